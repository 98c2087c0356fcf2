#include "replays/golden.h"

#include "games/registry.h"
#include "support/suite.h"
#include "support/text_files.h"

#include <glob.h>
#include <math.h>

static bool holds(json_t *actual, json_t *expected, bool may_grow, struct error *where);

static bool holds_members(json_t *actual, json_t *expected, struct error *where)
{
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (expected, key, member)
        if (!holds(json_object_get(actual, key), member, false, where))
            return fail(where, ".%s%s", key, where->text);
    return true;
}

/* Numbers must agree to the last bit. An object may have gained keys, and if `may_grow` a list may
 * have gained items at its end. */
static bool holds(json_t *actual, json_t *expected, bool may_grow, struct error *where)
{
    if (json_is_object(expected) && json_is_object(actual))
        return holds_members(actual, expected, where);
    if (json_is_number(expected) && json_is_number(actual))
        return json_number_value(actual) == json_number_value(expected) ||
               fail(where, " is %.17g, not %.17g", json_number_value(actual),
                    json_number_value(expected));
    if (!json_is_array(expected) || !json_is_array(actual))
        return json_equal(actual, expected) || fail(where, " differs");
    for (size_t i = 0; i < json_array_size(expected); i++)
        if (!holds(json_array_get(actual, i), json_array_get(expected, i), false, where))
            return fail(where, "[%zu]%s", i, where->text);
    return may_grow || json_array_size(actual) == json_array_size(expected) ||
           fail(where, " has more items");
}

/* Every golden replay, each with its "file" added. */
static json_t *load_goldens(void)
{
    json_t *goldens = json_array();
    glob_t files;
    ck_assert_int_eq(glob(SOURCE_DIR "/tests/replays/*.json", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct text text = {0};
        json_error_t end;
        ck_assert(text_file_read(files.gl_pathv[i], &text, NULL));
        for (const char *at = text_string(&text); at[strspn(at, "\n")]; at += end.position) {
            json_t *golden = json_loads(at, JSON_DISABLE_EOF_CHECK, &end);
            ck_assert_msg(golden, "%s: %s", files.gl_pathv[i], end.text);
            json_object_set_new(golden, "file", json_string(files.gl_pathv[i]));
            json_array_append_new(goldens, golden);
        }
        text_free(&text);
    }
    globfree(&files);
    return goldens;
}

static void check_golden(const json_t *expected)
{
    json_t *replay = json_object_get(expected, "replay");
    const char *path = json_text_at(expected, "file");
    const char *level = json_text_at(replay, "level");
    struct error error = {{0}};
    json_t *actual = golden_of(replay, &error);
    ck_assert_msg(actual != NULL, "%s, %s: %s", path, level, error.text);
    ck_assert_msg(
        holds(json_object_get(actual, "state"), json_object_get(expected, "state"), false, &error),
        "%s, %s: state%s", path, level, error.text);
    const json_t *events = json_object_get(actual, "events");
    const json_t *recorded = json_object_get(expected, "events");
    for (size_t i = 0; i < json_array_size(recorded); i++)
        if (!holds(json_array_get(events, i), json_array_get(recorded, i), true, &error))
            ck_abort_msg("%s, %s: events[%zu]%s", path, level, i, error.text);
    ck_assert_msg(json_array_size(events) == json_array_size(recorded), "%s, %s: more events", path,
                  level);
    json_decref(actual);
}

START_TEST(every_golden_replay_ends_as_recorded)
{
    json_t *goldens = load_goldens();
    for (size_t i = 0; i < json_array_size(goldens); i++)
        check_golden(json_array_get(goldens, i));
    json_decref(goldens);
}
END_TEST

static bool has_version(const json_t *goldens, const struct rules *rules, int version)
{
    for (size_t i = 0; i < json_array_size(goldens); i++) {
        const json_t *replay = json_object_get(json_array_get(goldens, i), "replay");
        if (text_equal(replay_game(replay), rules->id) &&
            rules_for_level(rules, json_text_at(replay, "level")) == rules &&
            json_int_at(replay, "rules") == version)
            return true;
    }
    return false;
}

START_TEST(every_version_of_every_game_has_a_golden_replay)
{
    json_t *goldens = load_goldens();
    for (size_t i = 0; i < registry_count(); i++) {
        for (const struct rules *rules = registry_at(i)->rules; rules; rules = rules->quests)
            for (int version = 1; version <= rules->version; version++)
                ck_assert_msg(has_version(goldens, rules, version),
                              "version %d has none: make -C build golden GAME=%s LEVEL=%s SEED=abc",
                              version, rules->id, rules->classic ? "gauntlet" : "1");
    }
    json_decref(goldens);
}
END_TEST

static bool has_event(const json_t *golden, const char *name)
{
    const json_t *events = json_object_get(golden, "events");
    for (size_t i = 0; i < json_array_size(events); i++)
        if (text_equal(json_string_value(json_array_get(json_array_get(events, i), 0)), name))
            return true;
    return false;
}

static bool has_stumble(const json_t *goldens, const char *game, const char *level)
{
    for (size_t i = 0; i < json_array_size(goldens); i++) {
        const json_t *golden = json_array_get(goldens, i);
        const json_t *replay = json_object_get(golden, "replay");
        if (text_equal(replay_game(replay), game) &&
            text_equal(json_text_at(replay, "level"), level) && has_event(golden, "wrong") &&
            has_event(golden, "right"))
            return true;
    }
    return false;
}

START_TEST(every_quest_level_has_one_with_a_miss_and_a_win)
{
    json_t *goldens = load_goldens();
    for (size_t i = 0; i < registry_count(); i++) {
        const struct catalog *catalog = catalog_of(registry_at(i)->rules);
        struct level level;
        for (int quest = 0; quest < catalog->quest_count; quest++)
            for (int stage = 0; catalog_quest_level(catalog, quest, stage, &level); stage++)
                ck_assert_msg(has_stumble(goldens, catalog->game, level.id),
                              "%s has none: make -C build golden GAME=%s LEVEL=%s SEED=abc",
                              level.id, catalog->game, catalog->quests[quest].id);
    }
    json_decref(goldens);
}
END_TEST

START_TEST(the_comparison_allows_a_new_key_but_not_one_bit)
{
    json_t *expected = json_pack("{s[f]}", "x", 0.1);
    json_t *grown = json_pack("{s[f] si}", "x", 0.1, "y", 2);
    json_t *drifted = json_pack("{s[f]}", "x", nextafter(0.1, 1));
    struct error where;
    ck_assert(holds(grown, expected, false, &where));
    ck_assert(!holds(expected, grown, false, &where));
    ck_assert(!holds(drifted, expected, false, &where));
    assert_contains(where.text, ".x[0] is 0.10000000000000002");
    json_decref(expected);
    json_decref(grown);
    json_decref(drifted);
}
END_TEST

TEST_SUITE("golden replays", every_golden_replay_ends_as_recorded,
           every_version_of_every_game_has_a_golden_replay,
           every_quest_level_has_one_with_a_miss_and_a_win,
           the_comparison_allows_a_new_key_but_not_one_bit)
