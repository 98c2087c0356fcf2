/* What every quest level must do: be solvable, vary, need its maths, and give nothing away. */
#include "conformance/rules_suite.h"
#include "engine/quest_round.h"
#include "gfx/write.h"
#include "support/arcade_driver.h"
#include "support/quest_tries.h"
#include "support/random_moves.h"
#include "support/rounds.h"
#include "support/text_files.h"

#include <ctype.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 200, DIFFERENT_MIN = 100, LUCKY_MAX = SEEDS * 2 / 100, RANDOM_MOVES = 12 };
enum { TWO_STARS_LUCKY_MAX = SEEDS * 8 / 100 };
enum { NARROWEST = SCREEN_MIN_COLUMNS - 4, WORDED_SEEDS = 20, GUESSES_MAX = 60 };

static const struct quest_round *state_of(const struct round *round)
{
    return round->state;
}

static bool may_still_be_perfect(const struct round *round)
{
    return !quest_round_is_over(state_of(round)) &&
           state_of(round)->wrong_tries + state_of(round)->hints == 0;
}

static struct text solution_of(const struct round *round)
{
    struct text moves = {0};
    quest_round_quest(state_of(round))->solve(&state_of(round)->board, &moves);
    return moves;
}

static struct text guess_at(const struct round *round, struct rng *rng)
{
    struct text moves = {0};
    quest_round_quest(state_of(round))->guess(&state_of(round)->board, rng, &moves);
    return moves;
}

struct sample {
    struct round *rounds[SEEDS];
    struct text answers[QUEST_PUZZLES][SEEDS];
};

/* Quicker than dealing the round again. */
static void put_back(struct round *round, const void *state)
{
    memcpy(round->state, state, sizeof(struct quest_round));
    round->status = rules_status(round->setup.rules, state);
}

static void take_sample(struct sample *sample, const struct rules *rules, const char *level)
{
    json_t *different = json_object();
    for (int seed = 0; seed < SEEDS; seed++) {
        struct round *round = sample->rounds[seed] =
            open_round(rules, level, text_grouped(seed).digits);
        char checksum[CHECKSUM_BYTES];
        json_checksum(round->puzzle, checksum);
        json_object_set_new(different, checksum, json_true());
        void *fresh = alloc_copy(round->state, sizeof(struct quest_round));
        for (int i = 0; i < QUEST_PUZZLES; i++) {
            sample->answers[i][seed] = solution_of(round);
            try_moves(round, text_string(&sample->answers[i][seed]));
            round_play(round, "next", NULL, NULL);
        }
        if (round_status(round).stars != STARS_MAX)
            ck_abort_msg("the solver fails on %s, seed %d", level, seed);
        put_back(round, fresh);
        free(fresh);
    }
    ck_assert_msg(json_object_size(different) >= DIFFERENT_MIN, "%s has too few rounds", level);
    json_decref(different);
}

static const char *commonest(const struct text *answers, int count)
{
    json_t *counts = json_object();
    const char *best = "";
    for (int i = 0; i < count; i++) {
        const char *answer = text_string(&answers[i]);
        json_object_set_new(counts, answer, json_integer(json_int_at(counts, answer) + 1));
        if (json_int_at(counts, answer) > json_int_at(counts, best))
            best = answer;
    }
    json_decref(counts);
    return best;
}

enum method { NEIGHBOUR, GUESSING, RANDOM, CONSTANT, LIKELIEST, METHOD_COUNT };

static bool wins_without_maths(const struct sample *sample, int seed, enum method method,
                               const char *const *usual, struct rng *rng)
{
    struct round *round = sample->rounds[seed];
    void *fresh = alloc_copy(round->state, sizeof(struct quest_round));
    for (int i = 0; state_of(round)->solved == i && may_still_be_perfect(round); i++) {
        struct text guess = method == GUESSING ? guess_at(round, rng) : (struct text){0};
        for (int k = 0; method == RANDOM && k < RANDOM_MOVES; k++) {
            random_move(round->setup.rules, rng, &guess);
            text_add(&guess, "\n");
        }
        try_moves(round, method == NEIGHBOUR ? text_string(&sample->answers[i][(seed + 1) % SEEDS])
                         : method == LIKELIEST ? usual[i]
                         : method == CONSTANT  ? usual[QUEST_PUZZLES]
                                               : text_string(&guess));
        round_play(round, "next", NULL, NULL);
        text_free(&guess);
    }
    const bool won = round_status(round).stars == STARS_MAX;
    put_back(round, fresh);
    free(fresh);
    return won;
}

/* As a pupil would who takes each miss and guesses again. */
static bool guesses_two_stars(struct round *round, struct rng *rng)
{
    const struct quest_round *state = state_of(round);
    void *fresh = alloc_copy(state, sizeof *state);
    for (int i = 0; i < GUESSES_MAX && !quest_round_is_over(state) &&
                    state->wrong_tries <= QUEST_TWO_STAR_FAULTS;
         i++) {
        while (round_play(round, "undo", NULL, NULL))
            continue;
        struct text guess = guess_at(round, rng);
        try_moves(round, text_string(&guess));
        round_play(round, "next", NULL, NULL);
        text_free(&guess);
    }
    const bool won = round_status(round).stars >= 2;
    put_back(round, fresh);
    free(fresh);
    return won;
}

static void check_needs_maths(const struct rules *rules, const char *level)
{
    static const char *const names[] = {"a neighbour's answers", "guesses", "random moves",
                                        "one constant answer", "the likeliest answers"};
    struct sample *sample = alloc_zeroed(1, sizeof *sample);
    struct rng rng = rng_from_seed(level, "guess");
    const char *usual[QUEST_PUZZLES + 1];
    take_sample(sample, rules, level);
    for (int i = 0; i < QUEST_PUZZLES; i++)
        usual[i] = commonest(sample->answers[i], SEEDS);
    usual[QUEST_PUZZLES] = commonest((const struct text *)sample->answers, QUEST_PUZZLES * SEEDS);
    for (enum method method = 0; method < METHOD_COUNT; method++) {
        int lucky = 0;
        for (int seed = 0; seed < SEEDS; seed++)
            lucky += wins_without_maths(sample, seed, method, usual, &rng);
        ck_assert_msg(lucky <= LUCKY_MAX, "%s: %s win %d of %d", level, names[method], lucky,
                      SEEDS);
    }
    int lucky = 0;
    for (int seed = 0; seed < SEEDS; seed++)
        lucky += guesses_two_stars(sample->rounds[seed], &rng);
    ck_assert_msg(lucky <= TWO_STARS_LUCKY_MAX, "%s: guessing again earns two stars in %d of %d",
                  level, lucky, SEEDS);
    for (int seed = 0; seed < SEEDS; seed++) {
        round_free(sample->rounds[seed]);
        for (int i = 0; i < QUEST_PUZZLES; i++)
            text_free(&sample->answers[i][seed]);
    }
    free(sample);
}

static void on_each_level(int game, void (*check)(const struct rules *rules, const char *level))
{
    const struct catalog *catalog = catalog_of(rules_at(game));
    struct level level;
    for (int quest = 0; quest < catalog->quest_count; quest++)
        for (int stage = 0; catalog_quest_level(catalog, quest, stage, &level); stage++)
            check(rules_at(game), level.id);
}

START_TEST(the_solver_wins_and_nothing_else_does)
{
    on_each_level(_i, check_needs_maths);
}
END_TEST

static void assert_fits(const char *text, int rows, const char *level)
{
    const struct canvas ascii = {.tier = GLYPHS_ASCII};
    if (!*text || write_rows(&ascii, NARROWEST, text) > rows)
        ck_abort_msg("%s: not 1 to %d rows: %s", level, rows, text);
}

static void check_task_and_hints(struct round *round, const char *level)
{
    struct text task = {0};
    quest_round_quest(state_of(round))->ask(&state_of(round)->board, &task);
    assert_fits(text_string(&task), 2, level);
    text_free(&task);
    for (int hint = HINT_IDEA; hint <= HINT_WORKED; hint++) {
        play_moves(round, "hint");
        assert_fits(state_of(round)->remark, hint == HINT_WORKED ? 4 : 3, level);
    }
}

static void check_hints(const struct rules *rules, const char *level)
{
    for (int seed = 0; seed < WORDED_SEEDS; seed++) {
        struct round *round = open_round(rules, level, text_grouped(seed).digits);
        struct text shown = {0};
        for (int i = 0; i < QUEST_WORKED_MAX; i++) {
            struct text fresh = solution_of(round);
            quest_round_describe(round->state, &fresh);
            ck_assert_msg(!text_equal(fresh.bytes, shown.bytes), "%s deals again: %s", level,
                          fresh.bytes);
            text_free(&shown);
            shown = fresh;
            check_task_and_hints(round, level);
            round_play(round, "next", NULL, NULL);
        }
        text_free(&shown);
        ck_assert(round_status(round).outcome == OUTCOME_LOST && round_status(round).stars == 0);
        round_free(round);
    }
}

START_TEST(taking_every_hint_ends_kindly_without_a_star)
{
    on_each_level(_i, check_hints);
}
END_TEST

static void check_wrong_tries(const struct rules *rules, const char *level)
{
    const struct catalog *catalog = catalog_of(rules);
    struct rng rng = rng_from_seed(level, "wrong");
    int wrong = 0;
    for (int seed = 0; seed < GUESSES_MAX; seed++) {
        struct round *round = open_round(rules, level, text_grouped(seed).digits);
        struct text guess = guess_at(round, &rng);
        try_moves(round, text_string(&guess));
        wrong += state_of(round)->wrong_tries;
        if (state_of(round)->wrong_tries > 0)
            assert_fits(state_of(round)->remark, 3, level);
        if (round->slip_count > 0 &&
            catalog_slip_about(catalog, round->slips[0]) == round->slips[0])
            ck_abort_msg("%s is not in the data file", round->slips[0]);
        text_free(&guess);
        round_free(round);
    }
    ck_assert_msg(wrong > GUESSES_MAX / 2, "%s: only %d guesses were wrong tries", level, wrong);
}

START_TEST(a_guess_is_played_out_and_answered)
{
    on_each_level(_i, check_wrong_tries);
}
END_TEST

/* The words of four letters or more, ticks and crosses, and the colours that rate. */
static void note_signs(const char *text, json_t *signs)
{
    for (const char *at = text; *at;) {
        size_t length = 0;
        while (islower((unsigned char)at[length]))
            length++;
        if (length >= 4)
            json_object_setn_new(signs, at, length, json_true());
        at += length ? length : 1;
    }
    json_object_set_new(signs, "✓", json_boolean(strstr(text, "✓")));
    json_object_set_new(signs, "✗", json_boolean(strstr(text, "✗")));
}

/* How the screen and the line mode stand just before the first commit among these moves; NULL
 * unless its verdict is the one wanted. */
static json_t *signs_before_commit(const struct rules *rules, const char *level, const char *moves,
                                   enum quest_remark wanted)
{
    struct round *round = open_round(rules, level, "oracle");
    try_moves(round, moves);
    size_t planned = 0;
    enum quest_remark said = SAID_NOTHING;
    for (; planned < round->move_count && said == SAID_NOTHING; planned++) {
        struct round *earlier = round_rewound(round, planned + 1);
        said = state_of(earlier)->said;
        round_free(earlier);
    }
    json_t *signs = said == wanted ? json_object() : NULL;
    struct driver *driver = signs ? driver_play(rules->id, level, "oracle") : NULL;
    for (size_t i = 0; driver && i + 1 < planned; i++) {
        driver_move(driver, round->moves[i].line);
        driver_settle(driver);
    }
    round_free(round);
    if (!driver)
        return NULL;
    driver_keys(driver, ": Esc");
    struct text told = {0};
    text_add(&told, "%s", driver_screen(driver));
    quest_round_describe(driver_round(driver)->state, &told);
    note_signs(text_string(&told), signs);
    const struct canvas *canvas = &driver->arcade.canvas;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        if (canvas->cells[i].style.ink == COLOUR_GOOD || canvas->cells[i].style.ink == COLOUR_BAD)
            json_object_set_new(signs, canvas->cells[i].style.ink == COLOUR_GOOD ? "GREEN" : "RED",
                                json_true());
    text_free(&told);
    driver_close(driver);
    return signs;
}

/* Some wrong plan must look like the right one: a plan of another shape may be put in other words.
 */
static void check_no_oracle(const struct rules *rules, const char *level)
{
    struct round *round = open_round(rules, level, "oracle");
    struct text solution = solution_of(round);
    json_t *right = signs_before_commit(rules, level, text_string(&solution), SAID_RIGHT);
    struct rng rng = rng_from_seed(level, "oracle");
    bool alike = false;
    for (int i = 0; i < GUESSES_MAX && !alike; i++) {
        struct text guess = guess_at(round, &rng);
        json_t *wrong = signs_before_commit(rules, level, text_string(&guess), SAID_WRONG);
        alike = json_equal(right, wrong);
        json_decref(wrong);
        text_free(&guess);
    }
    ck_assert_msg(alike, "%s: a right plan can be told from a wrong one", level);
    json_decref(right);
    text_free(&solution);
    round_free(round);
}

START_TEST(until_the_commit_right_and_wrong_look_alike)
{
    on_each_level(_i, check_no_oracle);
}
END_TEST

/* A wrong try, a worked solution and a win, each drawn as it runs. */
static void check_on_screen(const struct rules *rules, const char *level)
{
    struct rng rng = rng_from_seed(level, "screen");
    struct driver *driver = driver_play(rules->id, level, "screen");
    const int size = rng_below(&rng, 3);
    driver->frame_ms = 250;
    driver->arcade.options.glyphs_given = true;
    driver->arcade.options.glyphs = (enum glyph_tier)rng_below(&rng, 3);
    driver_resize(driver, (int[]){60, 80, 130}[size], (int[]){20, 24, 40}[size]);
    for (int i = 0; i < 3; i++) {
        struct text moves = i == 0   ? guess_at(driver_round(driver), &rng)
                            : i == 2 ? solution_of(driver_round(driver))
                                     : (struct text){0};
        if (i == 1)
            text_add(&moves, "hint\nhint\nhint\nnext");
        char *rest = moves.bytes;
        for (const char *line; (line = strsep(&rest, "\n")) && *line;) {
            driver_move(driver, line);
            driver_settle(driver);
        }
        text_free(&moves);
    }
    ck_assert_msg(state_of(driver_round(driver))->solved > 0, "%s", level);
    assert_shows(driver, "Next puzzle");
    driver_close(driver);
}

START_TEST(every_level_plays_on_screen)
{
    on_each_level(_i, check_on_screen);
}
END_TEST

static void check_hints_show(const struct rules *rules, const char *level)
{
    struct driver *driver = driver_play(rules->id, level, "hints");
    driver_resize(driver, SCREEN_MIN_COLUMNS, SCREEN_MIN_ROWS);
    for (int hint = HINT_IDEA; hint < HINT_WORKED; hint++) {
        driver_move(driver, "hint");
        const char *screen = driver_screen(driver);
        char *words = alloc_string(state_of(driver_round(driver))->remark);
        char *rest = words;
        for (const char *word; (word = strsep(&rest, " \n"));)
            if (!strstr(screen, word))
                ck_abort_msg("%s: no \"%s\" in:\n%s", level, word, screen);
        free(words);
    }
    driver_close(driver);
}

START_TEST(nothing_covers_a_hint_in_the_smallest_window)
{
    on_each_level(_i, check_hints_show);
}
END_TEST

START_TEST(every_slip_of_a_quest_has_a_test)
{
    const struct catalog *catalog = catalog_of(rules_at(_i));
    struct text pattern = {0};
    struct text tests = {0};
    glob_t files = {0};
    text_add(&pattern, "%s/tests/games/%s/*.c", SOURCE_DIR, catalog->game);
    glob(pattern.bytes, 0, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct text one = {0};
        ck_assert(text_file_read(files.gl_pathv[i], &one, NULL));
        text_add(&tests, "%s", text_string(&one));
        text_free(&one);
    }
    for (int i = 0; catalog->quest_count > 0 && i < catalog->slip_count; i++) {
        char quoted[SLIP_ID_BYTES + 2];
        text_format(quoted, sizeof quoted, "\"%s\"", catalog->slips[i].id);
        ck_assert_msg(strstr(text_string(&tests), quoted), "no test provokes %s", quoted);
    }
    globfree(&files);
    text_free(&pattern);
    text_free(&tests);
}
END_TEST

START_TEST(the_solver_runs_the_whole_gauntlet)
{
    struct level level;
    if (!catalog_gauntlet(catalog_of(rules_at(_i)), &level))
        return;
    struct round *round = open_round(rules_at(_i), level.id, "abc");
    play_solution(round);
    ck_assert(round_status(round).stars == STARS_MAX &&
              state_of(round)->solved == GAUNTLET_PUZZLES);
    round_free(round);
}
END_TEST

EACH_GAME_SUITE("quests", the_solver_wins_and_nothing_else_does,
                taking_every_hint_ends_kindly_without_a_star, a_guess_is_played_out_and_answered,
                until_the_commit_right_and_wrong_look_alike, every_level_plays_on_screen,
                nothing_covers_a_hint_in_the_smallest_window, every_slip_of_a_quest_has_a_test,
                the_solver_runs_the_whole_gauntlet)
