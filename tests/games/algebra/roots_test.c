/* Roots, on rivers whose stones were worked out without the game's arithmetic. */
#include "engine/quest_round.h"
#include "games/algebra/quests/roots.h"
#include "games/algebra/rules/algebra.h"
#include "games/algebra/rules/wide/evidence.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

/* The roots are -8 and -7; 0 and 3; -5 and 2; -1/2 and 7/2. The gaps are from -11 to -4 and from -4
 * to 4, so A is needed, with B or D. */
#define RIVER                                                                                      \
    "{\"reach\": 11, \"hop\": 4, \"rocks\": [-4, 4, 8], \"serpents\": [\"x^2 + 15x + 56 = 0\", "   \
    "\"x^2 = 3x\", \"x(x + 3) = 10\", \"4x^2 - 12x - 7 = 0\"]}"
#define FACTORS "choose A\nstep (x+7)(x+8)=0\n"
#define WAKE_A "choose A\nstep x = -7 or x = -8\n"
#define WAKE_B "choose B\nstep x = 0 or x = 3\n"
#define WAKE_C "choose C\nstep x = -5 or x = 2\n"
#define WAKE_D "choose D\nstep x = -0.5 or x = 7/2\n"

static const struct quest_example examples[] = {
    {"roots-2",
     RIVER,
     "choose B\nstep x(x - 3) = 0\nstep x = 3 or x = 0\n" WAKE_A,
     {{"choose B\nstep x = 3", "lost_solution"},
      {"choose B\nstep x(x + 3) = 0", "root_signs"},
      {"choose B\nstep (x - 3)(x - 3) = 0", NULL}}},
    {"roots-3",
     RIVER,
     FACTORS "step x+7=0\nstep x=-7\nstep x=-8\n" WAKE_D,
     {{"choose A\nstep x = -7", "lost_solution"},
      {FACTORS "step x^2 + 15x = -56\nstep x = -7", "lost_solution"},
      {FACTORS "step x = -7\nstep x = 8", "root_signs"},
      {FACTORS "step x = 7 or x = -7", NULL},
      {FACTORS "step (x + 7)(x + 7) = 0", NULL}}},
    {"roots-6",
     RIVER,
     "choose C\nstep x + 5 = 0 or x - 2 = 0\nstep x = 2\nstep x + 5 = 0\nboth - 5\n" WAKE_D WAKE_A,
     {{"choose C\nstep x^2 + 3 = 10", "bracket"}, {WAKE_A WAKE_C, NULL}, {WAKE_B WAKE_D, NULL}}},
};

START_TEST(either_pair_that_bridges_wins_and_slips_are_named)
{
    assert_examples(&algebra_rules, examples, COUNT_OF(examples), NULL);
}
END_TEST

START_TEST(stones_that_strand_the_frog_sink_so_waking_all_four_does_not_win)
{
    struct round *round = open_quest_puzzle(&algebra_rules, "roots-3", RIVER);
    play_moves(round, WAKE_B WAKE_C);
    assert_contains(((const struct quest_round *)round->state)->remark, "from -11 to -5");
    play_moves(round, WAKE_A "hint\nhint");
    assert_contains(((const struct quest_round *)round->state)->remark, "B has a root");
    play_moves(round, WAKE_C);
    ck_assert_int_eq(round_status(round).measures.puzzles_solved, 0);
    play_moves(round, WAKE_D WAKE_A);
    ck_assert_int_eq(round_status(round).measures.wrong_tries, 2);
    ck_assert_int_eq(round_status(round).measures.puzzles_solved, 1);
    ck_assert_uint_eq(round->slip_count, 0);
    round_free(round);
}
END_TEST

START_TEST(a_third_stranding_brings_the_worked_solution)
{
    struct round *round = open_quest_puzzle(&algebra_rules, "roots-3", RIVER);
    const struct quest_round *state = round->state;
    play_moves(round, WAKE_C "hint\nhint");
    assert_contains(state->remark, "No serpent fills every gap that C leaves");
    play_moves(round, WAKE_B WAKE_B WAKE_D WAKE_A WAKE_C);
    ck_assert_int_eq(state->phase, QUEST_WORKED);
    ck_assert_int_eq(round_status(round).measures.puzzles_solved, 0);
    round_free(round);
}
END_TEST

START_TEST(a_move_that_cannot_be_made_is_told_why)
{
    struct round *round = open_quest_puzzle(&algebra_rules, "roots-3", RIVER);
    assert_refused(round, "step x = 1", "first choose");
    assert_refused(round, "choose AB", "one serpent");
    assert_refused(round, "choose E", "one serpent");
    play_moves(round, WAKE_A "choose B");
    assert_refused(round, "choose A", "solved already");
    assert_refused(round, "step x=-7 x=-8", "put \"or\" between");
    assert_refused(round, "step x = (-7, -8)", "cannot hold a list");
    play_moves(round, "choose B");
    assert_refused(round, "step x = 0 or x = 3", "first choose");
    round_free(round);
}
END_TEST

enum { PARTS = 60 }; /* of a unit: every root is a whole number of them */

static bool is_root(const struct roots *roots, int serpent, int at)
{
    const struct rational x = algebra_rational_of(at, PARTS);
    const struct sides_at sides =
        algebra_sides_at(&roots->hand.desk.task, roots->river.serpents[serpent].text, &x);
    return algebra_rational_equal(sides.left, sides.right);
}

/* Walks the river, and counts the pairs of serpents that leave no gap too wide. */
static int count_ways(const struct roots *roots)
{
    const struct river *river = &roots->river;
    int last[SERPENTS][SERPENTS] = {{0}}; /* how far from the near bank */
    for (int walked = 1; walked <= 2 * river->reach * PARTS; walked++) {
        const int at = walked - river->reach * PARTS;
        const bool is_rock =
            at % PARTS == 0 && (at == river->reach * PARTS ||
                                ints_contain(river->rocks, river->rock_count, at / PARTS));
        unsigned here = 0;
        for (int i = 0; i < SERPENTS && PARTS / gcd_int(at, PARTS) <= 5; i++)
            here |= (unsigned)is_root(roots, i, at) << i;
        if (is_rock && here)
            return -1;
        for (int i = 0; i < SERPENTS; i++)
            for (int k = 0; k <= i; k++)
                if ((is_rock || here & (1U << i | 1U << k)) &&
                    walked - last[i][k] <= river->hop * PARTS)
                    last[i][k] = walked;
    }
    int ways = 0;
    for (int i = 0; i < SERPENTS; i++)
        for (int k = 0; k <= i; k++)
            ways += last[i][k] == 2 * river->reach * PARTS;
    return ways;
}

START_TEST(two_choices_of_six_often_work_and_never_more)
{
    enum { SEEDS = 16 };
    for (int level = 1; level <= 6; level++) {
        int with_two = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            struct round *round = open_round(&algebra_rules, phrase_of("roots-%d", level).text,
                                             text_grouped(seed).digits);
            const int ways = count_ways(quest_round_board(round->state));
            ck_assert(ways == 1 || ways == 2);
            with_two += ways == 2;
            round_free(round);
        }
        ck_assert_int_ge(with_two, SEEDS / 2);
    }
}
END_TEST

/* Its rocks are at -6, 1 and 4. A has the roots -7 and -5; B, -9 and 6; D, -2 and 8. */
static struct driver *play_small(void)
{
    struct driver *driver = driver_play("algebra", "roots-3", "a");
    driver_resize(driver, 60, 20);
    assert_shows(driver, "[D] x² − 6x − 16 = 0");
    return driver;
}

static void play(struct driver *driver, const char *move, const char *shown)
{
    driver_move(driver, move);
    driver_settle(driver);
    assert_shows(driver, shown);
}

START_TEST(following_one_factor_costs_nothing_and_asks_for_the_other)
{
    struct driver *driver = play_small();
    driver_click_on(driver, "[A]");
    play(driver, "step (x+7)(x+5)=0", "a side is 0");
    play(driver, "step x+7=0", "Solve it for x");
    play(driver, "step x=-7", "Now the other");
    play(driver, "step x=-5", "The frog waits at -5");
    driver_click_on(driver, "[B]");
    driver_click_on(driver, "Put B back");
    driver_click_on(driver, "[D]");
    play(driver, "step x=-2 or x=8", "across!");
    ck_assert_int_eq(round_status(driver_round(driver)).measures.wrong_tries, 0);
    driver_close(driver);
}
END_TEST

START_TEST(the_empty_rectangle_and_a_fractional_gap_give_their_numbers)
{
    struct driver *driver = play_small();
    play(driver, "choose D", "? × ? = −16 and ? + ? = −6");
    driver_close(driver);
    driver = driver_play("algebra", "roots-4", "cat");
    play(driver, "choose A", "? × ? = −196 and ? + ? = 0");
    play(driver, "step x = 7/2 or x = -7/2", "gap 4 1/2");
    driver_resize(driver, 60, 20);
    const char *first = strstr(driver_screen(driver), "4 1/2");
    ck_assert(first && strstr(first + 1, "4 1/2"));
    driver_close(driver);
}
END_TEST

START_TEST(a_false_stone_sinks_and_gives_its_value)
{
    struct driver *driver = play_small();
    driver_keys(driver, "a");
    play(driver, "step x = -8 or x = -5", "✗ x = −8 gives 3, not 0");
    assert_shows(driver, "✓ x = −5 gives 0");
    assert_hides(driver, "-7");
    play(driver, "step x = 999999999 or x = 1/999999999", "does not fit");
    driver_close(driver);
}
END_TEST

START_TEST(a_worked_solution_shows_the_lines_of_both_serpents)
{
    struct driver *driver = play_small();
    bool seen[2] = {false, false};
    driver_keys(driver, "! ! !");
    for (int ms = 0; ms < 16000; ms += 400) {
        driver_wait(driver, 400);
        seen[0] |= strstr(driver_screen(driver), "✓ (x + 7)(x + 5) = 0") != NULL;
        seen[1] |= seen[0] && strstr(driver_screen(driver), "✓ (x + 2)(x − 8) = 0");
    }
    ck_assert(seen[0] && seen[1]);
    driver_close(driver);
}
END_TEST

START_TEST(the_results_list_a_choice_that_stranded_the_frog)
{
    struct driver *driver = play_small();
    driver_keys(driver, "a");
    play(driver, "step x = -7 or x = -5", "waits");
    driver_keys(driver, "b");
    play(driver, "step x = -9 or x = 6", "stranded");
    for (int i = 0; i < 3 * QUEST_WORKED_MAX; i++)
        play(driver, "hint", "Roots");
    driver_keys(driver, "Space");
    driver_wait(driver, 2000);
    assert_shows(driver, "✗ stones at −9, −7, −5 and 6");
    assert_shows(driver, "✓ stones at −7, −5, −2 and 8");
    driver_close(driver);
}
END_TEST

TEST_SUITE("algebra roots", either_pair_that_bridges_wins_and_slips_are_named,
           stones_that_strand_the_frog_sink_so_waking_all_four_does_not_win,
           a_move_that_cannot_be_made_is_told_why, two_choices_of_six_often_work_and_never_more,
           following_one_factor_costs_nothing_and_asks_for_the_other,
           a_false_stone_sinks_and_gives_its_value, a_third_stranding_brings_the_worked_solution,
           the_empty_rectangle_and_a_fractional_gap_give_their_numbers,
           a_worked_solution_shows_the_lines_of_both_serpents,
           the_results_list_a_choice_that_stranded_the_frog)
