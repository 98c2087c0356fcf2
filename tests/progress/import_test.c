#include "base/alloc.h"
#include "base/bounds.h"
#include "base/rng.h"
#include "progress/drawings.h"
#include "progress/export.h"
#include "progress/import.h"
#include "progress/players.h"
#include "support/suite.h"

#include <stdlib.h>

static struct text export_of(const char *database, const char *path)
{
    struct store *store = open_store(database);
    ck_assert(export_to_file(store, path, &(struct export_options){0}, NULL, NULL));
    store_close(store);
    return read_bytes(path);
}

/* Lines: header, profile, two rounds of money, one of plinko, a streak, a drawing, closing record.
 */
static struct text make_export(const char *database, const char *path)
{
    struct player *player = open_player(database, "Ada");
    win(player);
    win(player);
    solve_level(player, "plinko", "2");
    json_t *drawing = json_pack("[f]", 0.1);
    player_save_drawing(player, "trig", "Rose", drawing, NULL);
    json_decref(drawing);
    close_player(player);
    return export_of(database, path);
}

static void import_all(const char *database, const char *letters)
{
    struct store *store = open_store(database);
    for (; *letters; letters++) {
        struct import_counts counts;
        struct error error;
        ck_assert_msg(import_file(store, (char[]){*letters, 0}, NULL, &counts, &error), "%s",
                      error.text);
    }
    store_close(store);
}

static bool import_bytes(struct store *store, char *bytes, size_t count, struct error *error)
{
    FILE *stream = fmemopen(bytes, count, "r");
    struct import_counts counts;
    const bool merged = import_stream(store, stream, NULL, &counts, error);
    ck_assert_int_eq(fclose(stream), 0);
    return merged;
}

START_TEST(merging_is_the_same_in_any_order_and_keeps_namesakes_apart)
{
    enter_scratch_folder();
    struct text texts[] = {make_export("a.db", "a"), make_export("b.db", "b"), {0}, {0}, {0}};
    import_all("copy.db", "a");
    texts[2] = export_of("copy.db", "out");
    ck_assert_str_eq(texts[0].bytes, texts[2].bytes);
    import_all("one.db", "ab");
    import_all("two.db", "baab");
    texts[3] = export_of("one.db", "out");
    texts[4] = export_of("two.db", "out");
    ck_assert_str_eq(texts[3].bytes, texts[4].bytes);
    struct player *player = open_player("two.db", "Ada (2)");
    ck_assert(player_xp(player) == 510 && player_streak(player, "money") == 2);
    close_player(player);

    player = open_player("b.db", "Ada");
    win(player);
    close_player(player);
    import_all("b.db", "ab"); /* an older Ada, and an older export of this one */
    player = open_player("b.db", "Ada");
    ck_assert(player_xp(player) == 630 && player_streak(player, "money") == 3);
    close_player(player);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_free(&texts[i]);
}
END_TEST

static int streak_in(const char *database)
{
    struct player *player = open_player(database, "Ada");
    const int streak = player_streak(player, "money");
    close_player(player);
    return streak;
}

static void miss_in(const char *database)
{
    struct player *player = open_player(database, "Ada");
    pick(player, shuffled_round(player, SEED_FRESH), false);
    close_player(player);
}

START_TEST(a_miss_on_another_machine_ends_no_streak_here)
{
    enter_scratch_folder();
    struct text home = make_export("home.db", "h");
    import_all("school.db", "h");
    miss_in("school.db");
    struct text school = export_of("school.db", "s");
    import_all("home.db", "s");
    import_all("one.db", "hs");
    import_all("two.db", "sh");
    import_all("copy.db", "s");
    ck_assert(streak_in("home.db") == 2 && streak_in("one.db") == 2 && streak_in("two.db") == 2);
    ck_assert(streak_in("school.db") == 0 && streak_in("copy.db") == 0);
    miss_in("home.db");
    ck_assert_int_eq(streak_in("home.db"), 0);
    text_free(&home);
    text_free(&school);
}
END_TEST

START_TEST(cut_and_altered_files_are_refused_whole)
{
    static const struct {
        const char *from, *to, *reason;
    } edits[] = {
        {"\"score\":110", "\"score\":990", "line 4: score is recorded as 990"},
        {"\"name\":\"Ada\"", "\"name\":\"Eve\"", "line 8: the checksum"},
        {"\"level\":\"easy\"", "\"level\":\"hard\"", "line 3: the puzzle is not the one"},
        {"\"swap_ms\":1000", "\"swap_ms\":9000", "line 3: the puzzle is not the one"},
        {"\"level\":\"easy\"", "\"level\":\"EASY\"", "line 3: the level"},
        {"\"level\":\"2\"", "\"level\":\"x\"", "line 5: plinko has no level"},
        {"\"wins\":2", "\"wins\":9", "line 6: no round of this profile"},
        {"\"format\":1", "\"format\":2", "newer matharcade"},
        {"\"turn\":1", "\"turf\":1", "line 3: turn"},
    };
    enter_scratch_folder();
    struct text good = make_export("a.db", "a");
    struct store *store = open_store("db");
    struct error error;
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        char *edited = alloc_string(good.bytes);
        memcpy(strstr(edited, edits[i].from), edits[i].to, strlen(edits[i].from));
        ck_assert(!import_bytes(store, edited, good.length, &error));
        assert_contains(error.text, edits[i].reason);
        free(edited);
    }
    for (size_t length = 1; length < good.length - 1; length++)
        if (length % 23 == 0 || good.bytes[length] == '\n' || good.bytes[length - 1] == '\n')
            ck_assert(!import_bytes(store, good.bytes, length, NULL));
    char *endless = alloc_zeroed(EXPORT_LINE_MAX_BYTES + 1, 1);
    memset(endless, '[', EXPORT_LINE_MAX_BYTES + 1);
    ck_assert(!import_bytes(store, endless, EXPORT_LINE_MAX_BYTES + 1, &error));
    assert_contains(error.text, "8 MiB");
    ck_assert_int_eq(query_number("db", "SELECT count(*) FROM profiles"), 0);

    struct text notepad = {0};
    text_add(&notepad, "\xEF\xBB\xBF");
    for (size_t i = 0; i < good.length; i++)
        text_add(&notepad, "%s%c", good.bytes[i] == '\n' ? " \r\n\r" : "", good.bytes[i]);
    ck_assert(import_bytes(store, notepad.bytes, notepad.length, NULL));
    ck_assert_int_eq(query_number("db", "SELECT count(*) FROM rounds"), 3);
    store_close(store);
    free(endless);
    text_free(&notepad);
    text_free(&good);
}
END_TEST

START_TEST(random_damage_is_refused_or_changes_nothing)
{
    enter_scratch_folder();
    struct text good = make_export("a.db", "a");
    struct store *store = open_store("db");
    struct rng rng = rng_from_seed("importer", "");
    static const char bytes[] = "0123456789-e.\"\\{}[],:\n\xFF";
    for (int i = 0; i < 1500; i++) {
        char *damaged = alloc_string(good.bytes);
        for (int edits = rng_between(&rng, 1, 3); edits > 0; edits--)
            damaged[rng_below(&rng, (int)good.length)] = bytes[rng_below(&rng, sizeof bytes)];
        import_bytes(store, damaged, good.length, NULL);
        free(damaged);
    }
    store_close(store);
    import_all("db", "a");
    struct text again = export_of("db", "out");
    ck_assert_str_eq(again.bytes, good.bytes);
    text_free(&again);
    text_free(&good);
}
END_TEST

TEST_SUITE("import", merging_is_the_same_in_any_order_and_keeps_namesakes_apart,
           a_miss_on_another_machine_ends_no_streak_here, cut_and_altered_files_are_refused_whole,
           random_damage_is_refused_or_changes_nothing)
