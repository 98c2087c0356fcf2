/* Subject, on cannons whose notches were worked out without the game's arithmetic. */
#include "engine/quest_round.h"
#include "games/algebra/quests/subject.h"
#include "games/algebra/rules/algebra.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

#include <limits.h>

#define CANNON(formula, dials, ships)                                                              \
    "{\"formula\": \"" formula "\", \"dials\": [" dials "], \"ships\": [" ships "]}"

/* c at 1, 3 and 6 hits all three. b would have to be 7/6 for the first, and a -30. */
#define TWO_LAYERS CANNON("r = a + bc", "5, 7, 6", "12, 26, 47")
#define FOR_A "choose a\nstep "
#define FOR_B "choose b\nstep "
#define FOR_C "choose c\nstep "

static const struct quest_example examples[] = {
    {"subject-2",
     TWO_LAYERS,
     "choose c\nboth - a\nstep r - a = bc\nstep c = r/b - a/b",
     {{FOR_C "bc = r + a", "sign"},
      {FOR_C "c = b/(r - a)", "upside_down"},
      {FOR_C "c = r/b - a", "one_term"},
      {FOR_C "c = r - a/b", "no_brackets"},
      {FOR_C "c = b(r - a)", "wrong_inverse"},
      {FOR_C "r = bc - a", NULL}}},
    {"subject-2",
     TWO_LAYERS,
     FOR_B "bc = r - a\n" FOR_C "c = (r - a)/b",
     {{FOR_B "b = (r - a)/c", NULL},
      {FOR_A "a = r - bc", NULL},
      {FOR_C "r/b = a + c", "one_term"}}},
    {"subject-2",
     CANNON("r = 4(a - b)", "5, 2", "4, 12, 28"),
     FOR_A "r = 4a - 4b\nstep a = (r + 4b)/4",
     {{FOR_A "r = 4a - b", "bracket"},
      {FOR_A "a - 4b = r", "bracket"},
      {FOR_A "r = 4a - 3b", NULL}}},
    {"subject-2",
     CANNON("r = a - bc", "9, 2, 3", "1, 5, 7"),
     FOR_C "c = (a - r)/b",
     {{FOR_C "bc = r - a", "lost_minus"}}},
    {"subject-3",
     CANNON("r = a/b", "8, 3", "2, 4, 8"),
     FOR_B "b = a/r",
     {{FOR_B "b = r/a", "upside_down"},
      {FOR_B "b = ra", "wrong_inverse"},
      {FOR_B "b = a - r", NULL}}},
    {"subject-4",
     CANNON("ab + b = r + 2a", "4, 5", "11, 20, 29"),
     FOR_A "a = (r - b)/(b - 2)",
     {{FOR_A "ab + 2a = r - b", "sign"}, {FOR_A "ab - 2a = r + b", "sign"}}},
};

START_TEST(the_dial_that_reaches_wins_and_slips_are_named)
{
    assert_examples(&algebra_rules, examples, COUNT_OF(examples), NULL);
}
END_TEST

START_TEST(a_dial_is_chosen_first_and_stays_a_letter)
{
    struct round *round = open_quest_puzzle(&algebra_rules, "subject-2", TWO_LAYERS);
    assert_refused(round, "step bc = r - a", "first choose a dial");
    assert_refused(round, "choose d", "a, b or c");
    play_moves(round, "choose c");
    assert_refused(round, "step c = (r - 5)/7", "keep every dial as a letter");
    assert_slip(round, "step c = (r - 6)/7", NULL);
    round_free(round);
}
END_TEST

/* By trying each notch in the formula as it is written. */
static int count_hits(const struct cannon *cannon, int dial)
{
    const struct algebra_task *task = &cannon->desk.task;
    int hits = 0;
    for (int i = 0; i < SHIPS * NOTCH_MAX; i++) {
        struct rational values[LETTERS_MAX];
        for (int place = 0; task->letters[place]; place++) {
            const char letter = task->letters[place];
            values[place] = rational_whole(letter == 'r'          ? cannon->ships[i % SHIPS]
                                           : letter == 'a' + dial ? i / SHIPS + 1
                                                                  : cannon->settings[letter - 'a']);
        }
        const struct sides_at sides = algebra_sides_at(task, task->line, values);
        hits += algebra_rational_equal(sides.left, sides.right);
    }
    return hits;
}

START_TEST(a_right_formula_wins_just_on_a_dial_with_a_notch_for_each_ship)
{
    for (int seed = 0; seed < 80; seed++) {
        const struct phrase level = phrase_of("subject-%d", 1 + seed % 4);
        int winners = 0;
        int dials = 1;
        for (int dial = 0; dial < dials; dial++) {
            struct round *round = open_round(&algebra_rules, level.text, text_grouped(seed).digits);
            const struct cannon *cannon = quest_round_board(round->state);
            struct text moves = {0};
            const bool reaches = count_hits(cannon, dial) == SHIPS;
            dials = cannon->dial_count;
            play_moves(round, phrase_of("choose %c", 'a' + dial).text);
            algebra_task_work_out(&cannon->desk.task, cannon->desk.task.line, "step ", "\n",
                                  &moves);
            play_moves(round, moves.bytes);
            ck_assert_int_eq(round_status(round).measures.puzzles_solved, reaches);
            ck_assert_int_eq(round_status(round).measures.wrong_tries, !reaches);
            ck_assert_uint_eq(round->slip_count, 0);
            winners += reaches;
            text_free(&moves);
            round_free(round);
        }
        ck_assert(winners > 0 && winners < dials);
    }
}
END_TEST

/* Seed "a" deals r = 2a + 4b, with a at 8, b at 7, and ships at 24, 40 and 52. */
START_TEST(the_volley_stops_at_the_first_shot_that_fails)
{
    struct driver *driver = driver_play("algebra", "subject-2", "a");
    driver_click_on(driver, "[a]");
    driver_move(driver, "step a = (r - 4b)/2");
    driver_wait(driver, 4000);
    assert_shows(driver, "No notch!");
    assert_shows(driver, "a = -2");
    assert_shows(driver, "has no notch");
    driver_keys(driver, "b");
    assert_hides(driver, "has no notch");
    driver_move(driver, "step b = (r + 2a)/4");
    driver_settle(driver);
    assert_shows(driver, "Miss: 56");
    assert_shows(driver, "b = 10");
    assert_shows(driver, "sets b to 10, and the shot lands at 56.");
    driver_move(driver, "step b = (r - 2a)/4");
    driver_wait(driver, 4000);
    assert_hides(driver, "sunk");
    driver_settle(driver);
    assert_shows(driver, "Hit!");
    assert_shows(driver, "with b at 2, 6 and 9");
    driver_close(driver);
}
END_TEST

START_TEST(a_wrong_line_is_shown_up_in_the_cannons_own_numbers)
{
    static const char *const cases[][2] = {
        {"bc = r + a", "r=47 a=5 b=7 c=6 fit the formula, but your sides come to 42 and 52."},
        {"c = (r + a)/b", "ship at 12, your formula sets c to 17/7, and the shot lands at 22."},
        {"c = r - 11", "ship at 26, your formula sets c to 15, and the shot lands at 110."},
        {"c = r/(a - 5)", "ship at 12, your formula cannot be worked out."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct round *round = open_quest_puzzle(&algebra_rules, "subject-2", TWO_LAYERS);
        play_moves(round, phrase_of(FOR_C "%s", cases[i][0]).text);
        assert_contains(((const struct quest_round *)round->state)->remark, cases[i][1]);
        round_free(round);
    }
}
END_TEST

START_TEST(a_layer_is_wide_enough_for_its_label)
{
    struct driver *driver = driver_play("algebra", "subject-2", "a");
    driver_resize(driver, 60, 20);
    driver_keys(driver, "a");
    driver_move(driver, "step a + (b + b - r/2) = 0");
    driver_settle(driver);
    assert_shows(driver, " + (b + b - r/2) ");
    driver_close(driver);
}
END_TEST

START_TEST(a_whole_formula_can_be_typed_before_a_dial_is_chosen)
{
    struct driver *driver = driver_play("algebra", "subject-2", "a");
    driver_type(driver, "b = (r - 2a)/4");
    driver_keys(driver, "Enter");
    driver_settle(driver);
    assert_shows(driver, "with b at 2, 6 and 9");
    driver_close(driver);
}
END_TEST

START_TEST(only_a_right_line_takes_a_layer_off)
{
    static const char *const moves[] = {"both - 4b", "step r + 4b = 2a"};
    struct driver *driver = driver_play("algebra", "subject-2", "a");
    driver_keys(driver, "a");
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        driver_move(driver, moves[i]);
        driver_settle(driver);
        assert_shows(driver, "━ + 4b ━");
        assert_shows(driver, "─ × 2 ─");
    }
    assert_shows(driver, ", against");
    driver_move(driver, "step r - 4b = 2a");
    driver_settle(driver);
    assert_shows(driver, "━ × 2 ━");
    driver_close(driver);
}
END_TEST

START_TEST(a_letter_in_two_places_is_one_core_until_it_is_factorised)
{
    struct driver *driver = driver_play("algebra", "subject-4", "a");
    driver_keys(driver, "a");
    assert_shows(driver, "r = ab + 5a − b");
    const char *layer = strstr(driver_screen(driver), "━ − b ━");
    ck_assert(layer && strstr(layer, " ab + 5a ") && !strstr(layer + 1, "━ − b ━"));
    driver_move(driver, "step r + b = a(b + 5)");
    driver_settle(driver);
    assert_shows(driver, " × (b + 5) ");
    driver_close(driver);
}
END_TEST

START_TEST(a_second_operation_says_that_it_replaces_the_first)
{
    struct driver *driver = driver_play("algebra", "subject-2", "a");
    driver_keys(driver, "a * 3 Enter");
    assert_shows(driver, "Now work it out");
    driver_keys(driver, "/ b Enter");
    assert_shows(driver, "That replaces your last operation.");
    driver_close(driver);
}
END_TEST

enum { RECIPES = 6 };

/* The dial that is least, or for an odd recipe greatest, by setting, alphabet or place written. */
static int pick_by(const struct cannon *cannon, int recipe)
{
    const char *law = cannon->desk.task.line;
    int best = 0;
    int least = INT_MAX;
    for (int dial = 0; dial < cannon->dial_count; dial++) {
        const int keys[] = {cannon->settings[dial], dial,
                            (int)((recipe % 2 ? strrchr : strchr)(law, 'a' + dial) - law)};
        const int key = recipe % 2 ? -keys[recipe / 2] : keys[recipe / 2];
        if (key < least) {
            least = key;
            best = dial;
        }
    }
    return best;
}

START_TEST(no_recipe_picks_the_dial_much_better_than_chance)
{
    enum { DEALS = 400 };
    for (int stage = 0; stage < 4; stage++) {
        struct rng rng = rng_from_seed("recipes", "test");
        int wins[RECIPES] = {0};
        double chance = 0;
        for (int deal = 0; deal < DEALS; deal++) {
            struct cannon cannon = {0};
            json_t *puzzle = algebra_subject_quest.generate(stage, &rng);
            ck_assert(algebra_subject_quest.open(&cannon, stage, puzzle, NULL));
            json_decref(puzzle);
            for (int dial = 0; dial < cannon.dial_count; dial++) {
                if (count_hits(&cannon, dial) < SHIPS)
                    continue;
                chance += 1.0 / cannon.dial_count;
                for (int recipe = 0; recipe < RECIPES; recipe++)
                    wins[recipe] += pick_by(&cannon, recipe) == dial;
            }
        }
        for (int recipe = 0; recipe < RECIPES; recipe++)
            ck_assert_msg(wins[recipe] < chance + 0.1 * DEALS,
                          "level %d: recipe %d wins %d, and chance %.0f", stage + 1, recipe,
                          wins[recipe], chance);
    }
}
END_TEST

TEST_SUITE("algebra subject", the_dial_that_reaches_wins_and_slips_are_named,
           a_dial_is_chosen_first_and_stays_a_letter,
           a_wrong_line_is_shown_up_in_the_cannons_own_numbers,
           a_layer_is_wide_enough_for_its_label,
           a_right_formula_wins_just_on_a_dial_with_a_notch_for_each_ship,
           the_volley_stops_at_the_first_shot_that_fails,
           a_letter_in_two_places_is_one_core_until_it_is_factorised,
           a_second_operation_says_that_it_replaces_the_first, only_a_right_line_takes_a_layer_off,
           a_whole_formula_can_be_typed_before_a_dial_is_chosen,
           no_recipe_picks_the_dial_much_better_than_chance)
