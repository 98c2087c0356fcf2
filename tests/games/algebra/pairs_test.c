/* Pairs, on charts whose crossings were worked out without the game's arithmetic. */
#include "engine/quest_round.h"
#include "games/algebra/quests/pairs.h"
#include "games/algebra/rules/algebra.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

#include <stdlib.h>

#define CHART(a, b, c, reefs)                                                                      \
    "{\"lanes\": [\"" a "\", \"" b "\", \"" c "\"], \"reefs\": [" reefs "]}"

/* A and B cross at (3, 2), B and C at (-1, -2), and A and C at (-3, 6), off the chart. */
#define TRIANGLE CHART("2x + 3y = 12", "x - y = 1", "4x + y = -6", "")
#define REEFED CHART("2x + 3y = 12", "x - y = 1", "4x + y = -6", "[3, 2, 4, 3]")
/* A and B cross at (-6, 3). */
#define SCALED CHART("4x + 2y = -18", "6x + 4y = -24", "x + y = 1", "")
#define PARALLEL CHART("x + 2y = 4", "2x + 4y = -4", "x - y = 1", "")
#define TWINS CHART("x + 2y = 4", "3x + 6y = 12", "3x - y = 1", "")

static const struct quest_example examples[] = {
    {"pairs-3",
     TRIANGLE,
     "choose AB\nstep 3x - 3y = 3\nstep 5x = 15\nstep x = 3\nstep y = 2\nnet (-2, 2)\nhaul",
     {{"choose AB\nstep x = 2; y = 3", "swapped"},
      {"choose AB\nstep 5x = 14", NULL},
      {"choose AB\nstep 5x = 13", "one_side"},
      {"choose AB\nstep 5x = 9", "mixed_sides"},
      {"choose AB\nstep 5x = 15\nstep x = 10", "wrong_inverse"}}},
    {"pairs-3",
     TRIANGLE,
     "net 6, 0\nnet (−1,−2)\nhaul",
     {{"net 2,3\nnet -2,2\nhaul", "swapped"},
      {"net 0,4\nnet 1,-2\nhaul", "lost_minus"},
      {"net 2,3\nnet 5,1\nhaul", NULL},
      {"net 3,2\nnet 2,-2\nhaul", NULL},
      {"net 0,4\nnet 1,0\nhaul", NULL}}},
    {"pairs-3",
     SCALED,
     "choose a and b\nstep 8x + 4y = -36\nstep 2x = -12\nstep x = -6; y = 3\nnet 0,1\nhaul",
     {{"choose AB\nstep 8x + 4y = -18", "one_side"},
      {"choose AB\nstep 8x + 4y = -18; 6x + 4y = -24", "one_side"},
      {"choose AB\nstep 8x + 2y = -36", "one_term"},
      {"choose AB\nstep 8x + 2y = -37", NULL},
      {"choose AB\nstep 8x + 4y = -36\nstep 2x = -60", "mixed_sides"},
      {"choose AB\nstep 8x + 4y = -36\nstep 2x = 6", NULL}}},
    {"pairs-1",
     CHART("y = 3x + 9", "5x + 2y = -26", "y = x - 1", ""),
     "choose AB\nstep 5x + 2(3x + 9) = -26\nstep x = -4; y = -3\nnet 1,0\nhaul",
     {{"choose AB\nstep 5x + 6x + 9 = -26", "bracket"}}},
    {"pairs-3",
     REEFED,
     "choose AB\nstep x = 3; y = 2\nchoose AC\nstep y = 6\nchoose CB\nstep x = -1; y = -2\n"
     "net 5,1\nnet 0,4\nhaul",
     {{"net 0,4\nnet 1,0\nhaul", NULL}}},
    {"pairs-5",
     PARALLEL,
     "choose AB\nstep no solution\nchoose AC\nstep x = 2; y = 1\nchoose BC\nstep x = 0; y = "
     "-1\nhaul",
     {{"choose AB\nstep infinitely many", NULL}, {"net 0,2\nnet 1,0\nhaul", NULL}}},
    {"pairs-5", TWINS, "net -4,4\nnet 1,2\nhaul", {{"net 2,0\nnet 1,2\nhaul", NULL}}},
};

START_TEST(any_plan_that_catches_three_wins_and_slips_are_named)
{
    assert_examples(&algebra_rules, examples, COUNT_OF(examples), NULL);
}
END_TEST

static const struct pairs *board_of(const struct round *round)
{
    return quest_round_board(round->state);
}

START_TEST(a_barred_pair_says_why_and_lays_no_net)
{
    static const char *const cases[][3] = {
        {REEFED, "choose AB\nstep x = 3; y = 2", "on a reef"},
        {REEFED, "choose AC\nstep y = 6", "off the chart"},
        {TWINS, "choose AC\nstep x = 6/7", "between whole points"},
        {TWINS, "choose AB\nstep 0 = 0", "If 0 = 0 is always true"},
        {TWINS, "choose AB\nstep infinitely many", "one lane"},
        {PARALLEL, "choose AB\nstep no solution", "parallel"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct round *round = open_quest_puzzle(&algebra_rules, "pairs-5", cases[i][0]);
        play_moves(round, cases[i][1]);
        assert_contains(((const struct quest_round *)round->state)->remark, cases[i][2]);
        ck_assert_int_eq(board_of(round)->net_count, 0);
        ck_assert_int_eq(round_status(round).measures.wrong_tries, 0);
        round_free(round);
    }
}
END_TEST

START_TEST(a_move_that_cannot_be_made_is_told_why)
{
    static const char *const cases[][2] = {{"net 4,3", "reef"},
                                           {"net 0,5", "off the chart"},
                                           {"net 1/2,1", "between whole"},
                                           {"net (1,2,3)", "two numbers"},
                                           {"net (7,)", "two numbers"},
                                           {"net (y, x)", "two numbers"},
                                           {"net 7", "two numbers"},
                                           {"choose A", "two of"},
                                           {"choose AD", "two of"},
                                           {"choose AA", "two of"},
                                           {"haul", "both nets"},
                                           {"step x = 3", "first choose"}};
    struct round *round = open_quest_puzzle(&algebra_rules, "pairs-3", REEFED);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(round, cases[i][0], cases[i][1]);
    play_moves(round, "choose BC");
    assert_refused(round, "step x=7 y=-6", "put ; between");
    round_free(round);
}
END_TEST

START_TEST(a_new_point_spares_the_net_from_the_working_unless_that_is_named)
{
    struct round *round = open_quest_puzzle(&algebra_rules, "pairs-3", TRIANGLE);
    play_moves(round, "net 0,0\nchoose AB\nstep x = 3; y = 2\nnet 1,1");
    ck_assert(spots_equal(board_of(round)->nets[0], (struct spot){1, 1}));
    ck_assert(spots_equal(board_of(round)->nets[1], (struct spot){3, 2}));
    play_moves(round, "net 3,2\nnet 5,0");
    ck_assert(spots_equal(board_of(round)->nets[1], (struct spot){5, 0}));
    round_free(round);
}
END_TEST

/* By trying every point, with each lane's text put through the desk's own reader. */
static unsigned workable_spares(const struct pairs *pairs)
{
    struct pairs trial = *pairs;
    unsigned spares = 0;
    for (int x = -CHART_ACROSS; x <= CHART_ACROSS; x++)
        for (int y = -CHART_UP; y <= CHART_UP; y++) {
            unsigned missed = 0;
            trial.nets[0] = (struct spot){x, y};
            for (int lane = 0; lane < LANES; lane++) {
                const struct sides_at sides = algebra_pairs_sides_at(&trial, lane, 0);
                missed |= (unsigned)!algebra_rational_equal(sides.left, sides.right) << lane;
            }
            if (!algebra_chart_has_reef(&pairs->chart, trial.nets[0])) {
                ck_assert(missed != 0);
                spares |= __builtin_popcount(missed) == 1 ? missed : 0;
            }
        }
    return spares;
}

START_TEST(two_pairs_work_and_none_is_easier_than_its_level)
{
    enum { SEEDS = 30 };
    for (int stage = 0; stage <= PAIR_PARALLEL; stage++) {
        int with_one_barred = 0;
        int twins = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            struct round *round = open_round(&algebra_rules, phrase_of("pairs-%d", stage + 1).text,
                                             text_grouped(seed).digits);
            const unsigned spares = workable_spares(board_of(round));
            int easiest = PAIR_PARALLEL;
            for (int spare = 0; spare < LANES; spare++)
                if (spares >> spare & 1)
                    easiest =
                        min_int(easiest, (int)algebra_chart_method(&board_of(round)->chart, spare));
            struct spot crossing;
            for (int spare = 0; spare < LANES; spare++)
                ck_assert(!algebra_chart_crossing(&board_of(round)->chart, spare, &crossing) ||
                          (crossing.x != 0 && crossing.y != 0));
            twins += easiest == PAIR_PARALLEL;
            with_one_barred += __builtin_popcount(spares) == 2;
            ck_assert(__builtin_popcount(spares) >= (easiest == PAIR_PARALLEL ? 1 : 2));
            ck_assert(stage == PAIR_PARALLEL ? easiest >= PAIR_SCALE_ONE : easiest == stage);
            round_free(round);
        }
        ck_assert_int_gt(with_one_barred + twins, SEEDS / 2);
        ck_assert(stage == PAIR_PARALLEL ? twins > 5 && twins < SEEDS - 5 : twins == 0);
    }
}
END_TEST

/* Its lanes are 5x + y = 9, x - 2y = -7 and 4x + 3y = -17. A and B cross at (1, 4). */
static struct driver *play_small(void)
{
    struct driver *driver = driver_play("algebra", "pairs-3", "a");
    driver_resize(driver, 60, 20);
    assert_shows(driver, "4x + 3y = −17");
    return driver;
}

static void enter(struct driver *driver, const char *typed)
{
    driver_type(driver, typed);
    driver_keys(driver, "Enter");
    driver_settle(driver);
}

static bool shows_a_lane(const struct driver *driver)
{
    const struct canvas *canvas = &driver->arcade.canvas;
    int dotted = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        dotted += canvas->cells[i].glyph > 0x2800 && canvas->cells[i].glyph <= 0x28FF;
    return dotted > 0;
}

START_TEST(a_miss_gives_the_sides_but_no_lane_and_the_results_list_it)
{
    struct driver *driver = play_small();
    enter(driver, "2,-1");
    enter(driver, "(-2, -3)");
    driver_keys(driver, "Space");
    driver_settle(driver);
    assert_shows(driver, "B slipped past");
    assert_shows(driver, "B 4 ≠ -7");
    ck_assert(!shows_a_lane(driver));
    driver_keys(driver, "a b");
    assert_hides(driver, "slipped past");
    enter(driver, "2,-1");
    enter(driver, "1,4");
    driver_keys(driver, "Space");
    driver_wait(driver, 8000);
    ck_assert(shows_a_lane(driver));
    for (int i = 0; i < 4 * QUEST_WORKED_MAX; i++) {
        driver_move(driver, i % 4 ? "hint" : "next");
        driver_settle(driver);
    }
    driver_keys(driver, "Space");
    driver_wait(driver, 2000);
    assert_shows(driver, "✗ (2, −1) and (−2, −3)");
    assert_shows(driver, "✓ (1, 4) and (−2, −3)");
    assert_hides(driver, "smugglers");
    driver_close(driver);
}
END_TEST

START_TEST(lanes_and_nets_go_by_mouse_alone)
{
    struct driver *driver = play_small();
    driver_click_on(driver, "[A]");
    driver_click_on(driver, "[C]");
    const struct rect origin = driver_find(driver, "┼");
    driver_click(driver, origin.x + 2, origin.y - 4);
    driver_click(driver, origin.x - 4, origin.y + 3);
    driver_click_on(driver, "Haul]");
    ck_assert_int_eq(board_of(driver_round(driver))->spare, 1);
    ck_assert_int_eq(round_status(driver_round(driver)).measures.puzzles_solved, 1);
    driver_close(driver);
}
END_TEST

START_TEST(a_wrong_elimination_is_set_out_in_columns)
{
    struct driver *driver = play_small();
    driver_keys(driver, "a b");
    enter(driver, "11x = 25");
    assert_shows(driver, "10x + 2y = 18");
    assert_shows(driver, "18 + (−7) is not 25");
    enter(driver, "9x = 11");
    assert_shows(driver, "10x + x is not 9x");
    driver_close(driver);
}
END_TEST

START_TEST(the_rows_of_a_large_chart_are_evenly_spaced)
{
    struct driver *driver = play_small();
    driver_resize(driver, 160, 48);
    const struct rect origin = driver_find(driver, "┼");
    for (int y = -CHART_UP; y <= CHART_UP; y++) {
        const int x = origin.x - 7 * CHART_ACROSS - 2;
        ck_assert_int_eq(canvas_cell(&driver->arcade.canvas, x, origin.y - 3 * y)->glyph,
                         '0' + abs(y));
    }
    driver_close(driver);
}
END_TEST

TEST_SUITE("algebra pairs", any_plan_that_catches_three_wins_and_slips_are_named,
           a_barred_pair_says_why_and_lays_no_net, a_move_that_cannot_be_made_is_told_why,
           a_new_point_spares_the_net_from_the_working_unless_that_is_named,
           two_pairs_work_and_none_is_easier_than_its_level,
           a_miss_gives_the_sides_but_no_lane_and_the_results_list_it,
           lanes_and_nets_go_by_mouse_alone, a_wrong_elimination_is_set_out_in_columns,
           the_rows_of_a_large_chart_are_evenly_spaced)
