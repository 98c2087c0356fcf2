#include "progress/players.h"
#include "progress/resume.h"
#include "store/migrations.h"
#include "store/schema.h"
#include "support/suite.h"

#include <sys/stat.h>
#include <unistd.h>

static void assert_refused_untouched(const char *path, const char *reason)
{
    struct text before = read_bytes(path);
    struct error error;
    ck_assert_ptr_null(store_open(path, 0, &error));
    assert_contains(error.text, reason);
    struct text after = read_bytes(path);
    ck_assert(before.length == after.length && !memcmp(before.bytes, after.bytes, after.length));
    text_free(&before);
    text_free(&after);
}

static void make_database(void)
{
    enter_scratch_folder();
    struct player *player = open_player("db", "Ada");
    win(player);
    close_player(player);
}

START_TEST(foreign_damaged_and_newer_files_are_left_alone)
{
    make_database();
    write_bytes("note", "x", 1);
    assert_refused_untouched("note", "not a matharcade database");
    query_number("other", "PRAGMA journal_mode = WAL; CREATE TABLE things (x)");
    assert_refused_untouched("other", "not a matharcade database");
    struct text bytes = read_bytes("db");
    write_bytes("cut", bytes.bytes, bytes.length / 2);
    assert_refused_untouched("cut", "damaged");
    memset(bytes.bytes + bytes.length / 2, 'x', 8192);
    write_bytes("scribbled", bytes.bytes, bytes.length);
    assert_refused_untouched("scribbled", "damaged");
    text_free(&bytes);
    query_number("db", "PRAGMA user_version = 999");
    assert_refused_untouched("db", "newer");
}
END_TEST

START_TEST(a_backup_is_whole_and_private)
{
    make_database();
    struct store *store = open_store("db");
    ck_assert(store_backup(store, "copy", NULL) && !store_backup(store, "./db", NULL));
    store_close(store);
    ck_assert_int_eq(query_number("copy", "SELECT xp FROM rounds"), 100);
    struct stat status;
    ck_assert(stat("copy", &status) == 0 && (status.st_mode & 0777) == 0600);
    ck_assert(stat("db", &status) == 0 && (status.st_mode & 0777) == 0600);
}
END_TEST

START_TEST(a_migration_backs_up_first_and_is_all_or_nothing)
{
    make_database();
    const char *migrations[16] = {0};
    struct store *store = open_store("db");
    migrations[store_format] = "DELETE FROM rounds; nonsense";
    schema_migrate(store, migrations, store_format + 1);
    ck_assert(!store_check(store, NULL));
    ck_assert_int_eq(query_number("db", "SELECT count(*) FROM rounds"), 1);
    migrations[store_format] = "UPDATE rounds SET xp = 7";
    schema_migrate(store, migrations, store_format + 1);
    ck_assert(store_check(store, NULL));
    store_close(store);
    char backup[32];
    text_format(backup, sizeof backup, "db.format-%d.bak", store_format);
    ck_assert_int_eq(query_number(backup, "SELECT xp FROM rounds"), 100);
    ck_assert_int_eq(query_number("db", "PRAGMA user_version"), store_format + 1);
}
END_TEST

/* tests/progress/commands_test.sh checks the rest of what these hold. */
START_TEST(a_round_saved_in_any_released_format_resumes)
{
    enter_scratch_folder();
    for (int format = 1; format <= store_format; format++) {
        struct text path = {0};
        text_add(&path, SOURCE_DIR "/tests/fixtures/format-%d.db", format);
        struct text bytes = read_bytes(path.bytes);
        write_bytes("db", bytes.bytes, bytes.length);
        struct player *player = open_player("db", "Ada");
        struct saved_round saved;
        int64_t play_ms = 0;
        ck_assert(player_saved_round(player, 0, &saved));
        struct round *round = player_resume_round(player, saved.id, &play_ms, NULL);
        ck_assert_ptr_nonnull(round);
        ck_assert_str_eq(round->moves[0].line, "vector 1 2");
        round_free(round);
        close_player(player);
        text_free(&bytes);
        text_free(&path);
    }
}
END_TEST

TEST_SUITE("files", foreign_damaged_and_newer_files_are_left_alone, a_backup_is_whole_and_private,
           a_round_saved_in_any_released_format_resumes,
           a_migration_backs_up_first_and_is_all_or_nothing)
