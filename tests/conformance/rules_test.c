/* What the rules of every registered game must do for an honest player. */
#include "base/utf8.h"
#include "conformance/rules_suite.h"
#include "engine/replay.h"
#include "support/embedded.h"
#include "support/random_moves.h"
#include "support/rounds.h"

#include <stdlib.h>

enum { SOLVED_SEEDS = 12, RANDOM_ROUNDS = 20, RANDOM_MOVES = 25 };

static void assert_words(const char *text, const char *what, const char *where)
{
    ck_assert_msg(text && *text && utf8_is_printable(text), "%s: %s is empty or not printable",
                  where, what);
}

static void check_verbs(const struct rules *rules)
{
    static const char *const reserved[] = {"help", "look", "quit", "timeout"};
    for (size_t i = 0; i < rules->verb_count; i++) {
        const struct verb *verb = &rules->verbs[i];
        assert_words(verb->name, "a verb", rules->id);
        assert_words(verb->help, "help", verb->name);
        for (size_t j = 0; j < sizeof reserved / sizeof *reserved; j++)
            ck_assert_str_ne(verb->name, reserved[j]);
        for (size_t j = 0; j < i; j++)
            ck_assert_str_ne(verb->name, rules->verbs[j].name);
    }
}

START_TEST(the_data_file_is_well_formed)
{
    const struct rules *rules = rules_at(_i);

    const struct catalog *catalog = catalog_of(rules);
    assert_embeds(catalog->data, rules->id);
    const json_t *help = json_object_get(catalog->data, "help");
    assert_words(catalog->title, "title", rules->id);
    assert_words(catalog->blurb, "blurb", rules->id);

    ck_assert_uint_gt(json_array_size(json_object_get(help, "keys")), 0);
    ck_assert_int_gt(catalog->level_count, 0);
    struct level level;
    for (int i = 0; level_to_try(catalog, i, &level); i++) {
        assert_words(level.title, "title", level.id);
        assert_words(level.about, "about", level.id);
        struct level found;
        ck_assert(catalog_find(catalog, level.id, &found, NULL));
        ck_assert_msg(found.number == level.number, "two levels have the id %s", level.id);
    }
    ck_assert(catalog_pack(catalog, NULL, &level) == (rules->read_pack != NULL));
    check_verbs(rules);
}
END_TEST

START_TEST(a_level_says_whether_its_seed_matters)
{
    const struct catalog *catalog = catalog_of(rules_at(_i));
    struct level level;
    for (int i = 0; level_to_try(catalog, i, &level); i++) {
        struct round *first = open_round(rules_at(_i), level.id, "0");
        bool varies = false;
        for (int seed = 1; seed <= 3 && !varies; seed++) {
            struct round *other = open_round(rules_at(_i), level.id, text_grouped(seed).digits);
            varies = !json_equal(first->puzzle, other->puzzle);
            round_free(other);
        }
        ck_assert_msg(varies == level.varies, "level %s", level.id);
        round_free(first);
    }
}
END_TEST

START_TEST(a_round_keeps_the_version_that_it_began_with)
{
    const struct rules *rules = rules_at(_i);
    struct rules later = *rules;
    later.version++;
    struct round *round = open_round(rules, "1", "abc");
    play_solution(round);
    json_t *replay = replay_record(round);
    struct round *imported = replay_run(&later, replay, NULL);
    json_t *again = replay_record(imported);
    ck_assert(json_equal(replay, again));
    json_decref(again);
    json_decref(replay);
    round_free(imported);
    round_free(round);
}
END_TEST

START_TEST(the_solver_earns_three_stars_and_doing_nothing_earns_none)
{
    const struct catalog *catalog = catalog_of(rules_at(_i));
    struct level level;
    for (int i = 0; level_to_try(catalog, i, &level); i++)
        for (int seed = 0; seed < SOLVED_SEEDS && !level.unscored; seed++) {
            struct round *round = open_round(rules_at(_i), level.id, text_grouped(seed).digits);
            struct round *idle = round_start(&round->setup, round->puzzle, NULL);
            ck_assert_int_eq(round_status(idle).outcome, OUTCOME_PLAYING);
            round_advance(idle, PLAY_TIME_MAX_MS, NULL);
            ck_assert_int_ne(round_status(idle).outcome, OUTCOME_WON);
            ck_assert_int_eq(round_status(idle).stars, 0);
            play_solution(round);
            const struct status status = round_status(round);
            ck_assert_msg(status.outcome == OUTCOME_WON && status.stars == STARS_MAX &&
                              status.score > 0,
                          "level %s, seed %d: %s with %d stars and score %d", level.id, seed,
                          outcome_name(status.outcome), status.stars, status.score);
            round_free(idle);
            round_free(round);
        }
}
END_TEST

static int count_flukes(const struct rules *rules, const char *level)
{
    struct rng rng = rng_from_seed(level, "flukes");
    struct round *first = open_round(rules, level, "flukes");
    int flukes = 0;
    for (int i = 0; i < RANDOM_ROUNDS; i++) {
        struct round *round = round_start(&first->setup, first->puzzle, NULL);
        for (int move = 0; move < RANDOM_MOVES; move++)
            play_random_move(round, &rng);
        const struct status status = round_status(round);
        flukes += status.outcome == OUTCOME_WON && status.stars == STARS_MAX;
        round_free(round);
    }
    round_free(first);
    return flukes;
}

START_TEST(playing_at_random_does_not_earn_three_stars)
{
    const struct rules *rules = rules_at(_i);
    /* Where the answer is one of a few, a guess is sometimes right. */
    const int level_percent = rules->from_memory ? 65 : 20;
    const int game_percent = rules->from_memory ? 40 : 5;
    const struct catalog *catalog = catalog_of(rules);
    struct level level;
    int flukes = 0;
    int rounds = 0;
    for (int i = 0; level_to_try(catalog, i, &level); i++) {
        /* A level that teaches the controls may be won by using them at all. */
        if (level.number == 1 && json_object_get(level.entry, "tutorial"))
            continue;
        const int here = count_flukes(rules, level.id);
        ck_assert_msg(here * 100 <= level_percent * RANDOM_ROUNDS,
                      "level %s: %d of %d random rounds earn three stars", level.id, here,
                      RANDOM_ROUNDS);
        flukes += here;
        rounds += RANDOM_ROUNDS;
    }
    ck_assert_int_le(flukes * 100, game_percent * rounds);
}
END_TEST

static void check_description(const struct round *round)
{
    struct text text = {0};
    round->setup.rules->describe(round->state, &text);
    ck_assert_msg(text.length > 1 && text.bytes[text.length - 1] == '\n',
                  "level %s: describe must give whole lines", round->setup.level);
    char *rest = NULL;
    for (char *line = strtok_r(text.bytes, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        assert_words(line, "the description", round->setup.level);
    text_free(&text);
    json_t *state = round->setup.rules->to_json(round->state);
    json_t *telemetry = round->setup.rules->telemetry(round->state);
    ck_assert(json_is_object(state) && json_is_object(telemetry));
    json_decref(state);
    json_decref(telemetry);
}

static void check_random_move(struct round *round, struct rng *rng)
{
    const size_t size = round->setup.rules->state_size;
    void *before = malloc(size);
    memcpy(before, round->state, size);
    const size_t move_count = round->move_count;
    struct text line = {0};
    struct events events = {0};
    struct error why = {{0}};
    random_move(round->setup.rules, rng, &line);
    if (!round_play(round, line.bytes, &events, &why)) {
        assert_words(why.text, "the refusal", line.bytes);
        ck_assert_msg(memcmp(before, round->state, size) == 0 && events.count == 0 &&
                          round->move_count == move_count,
                      "%s was refused, but changed the round", line.bytes);
    }
    for (size_t i = 0; i < events.count; i++)
        ck_assert(*events.items[i].type->name && utf8_is_printable(events.items[i].text));
    events_free(&events);
    text_free(&line);
    free(before);
}

static void check_replay(const struct round *round)
{
    const struct rules *rules = round->setup.rules;
    json_t *recorded = replay_record(round);
    char *text = json_canonical(recorded);
    json_t *loaded = json_loads(text, 0, NULL);
    struct error error = {{0}};
    struct round *again = replay_run(rules, loaded, &error);
    ck_assert_msg(again != NULL, "level %s: %s", round->setup.level, error.text);
    json_t *values[] = {rules->to_json(round->state), rules->to_json(again->state),
                        replay_record(again)};
    ck_assert_msg(json_equal(values[0], values[1]) && json_equal(values[2], recorded),
                  "level %s: the replay ends differently", round->setup.level);
    for (size_t i = 0; i < sizeof values / sizeof(json_t *); i++)
        json_decref(values[i]);
    round_free(again);
    json_decref(loaded);
    json_decref(recorded);
    free(text);
}

START_TEST(every_position_is_described_and_replays_and_refusals_change_nothing)
{
    const struct catalog *catalog = catalog_of(rules_at(_i));
    struct level level;
    for (int i = 0; level_to_try(catalog, i, &level); i++) {
        struct rng rng = rng_from_seed(level.id, "positions");
        struct round *round = open_round(rules_at(_i), level.id, "é😀");
        struct round *solved = open_round(rules_at(_i), level.id, "é😀");
        ck_assert_msg(json_equal(round->puzzle, solved->puzzle), "one seed gave two puzzles");
        for (int move = 0; move < RANDOM_MOVES; move++) {
            check_description(round);
            check_random_move(round, &rng);
        }
        check_replay(round);
        if (!level.unscored)
            play_solution(solved);
        check_description(solved);
        check_replay(solved);
        round_free(solved);
        round_free(round);
    }
}
END_TEST

EACH_GAME_SUITE("rules", the_data_file_is_well_formed, a_level_says_whether_its_seed_matters,
                a_round_keeps_the_version_that_it_began_with,
                the_solver_earns_three_stars_and_doing_nothing_earns_none,
                playing_at_random_does_not_earn_three_stars,
                every_position_is_described_and_replays_and_refusals_change_nothing)
