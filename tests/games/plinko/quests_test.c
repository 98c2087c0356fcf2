/* Each puzzle here is solved, and each slip made, without the game's own arithmetic. */
#include "engine/quest_round.h"
#include "games/plinko/chance_of_bin.h"
#include "games/plinko/quests/sleuth.h"
#include "games/plinko/quests/stall.h"
#include "games/plinko/rules/plinko.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

#include <string.h>

/* Bin 3 gets 24% from a top peg of 40, which sends the cat 42%, or a lower one of 30: 14%. */
static const char cat[] =
    "{\"start\": [[80], [30, 60]], \"pegs\": [[80], [30, 30]], \"rusted\": [], "
    "\"bins\": [3], \"cat\": {\"bin\": 1, \"under\": 42}}";

static const struct quest_example pours[] = {
    {"odds-1",
     cat,
     "peg 1 1 40\npeg 2 2 30", /* the top peg springs back */
     {{"peg 1 1 40", NULL},
      {"peg 2 2 48", "leans_ignored"},
      {"peg 2 2 70", "left_for_right"},
      {"peg 2 1 24", NULL}}},
    /* Made with the lower peg, but the top one does as well. */
    {"odds-1",
     "{\"pegs\": [[50], [50, 70]], \"rusted\": [], \"bins\": [3]}",
     "peg 1 1 70",
     {{"peg 2 2 30", "left_for_right"}, {"peg 2 2 35", "peg_for_bin"}}},
    {"odds-2",
     "{\"pegs\": [[60], [50, 75]], \"rusted\": [], \"bins\": [3]}",
     "peg 1 1 75\npeg 2 2 60",
     {{"peg 1 1 20\npeg 2 2 25", "added"},
      {"peg 1 1 75\npeg 2 2 40", "left_for_right"},
      {"peg 1 1 25\npeg 2 2 60", "left_for_right"},
      {"peg 1 1 25\npeg 2 2 40", "left_for_right"}}},
    {"odds-2",
     "{\"pegs\": [[60], [50, 90]], \"rusted\": [], \"bins\": [3]}",
     "peg 1 1 75\npeg 2 2 72",
     {{"peg 1 1 75\npeg 2 2 73", NULL}}},
    {"odds-3",
     "{\"pegs\": [[50], [20, 50]], \"rusted\": [[1, 1], [2, 2]], \"bins\": [2]}",
     "peg 2 1 20",
     {{"peg 2 1 70", "missed_path"}}},
    /* 3/8 and 1/4; the wrong plan gets only the first. */
    {"odds-5",
     "{\"pegs\": [[50], [25, 50]], \"rusted\": [[2, 2]], \"bins\": [1, 3]}",
     "peg 2 1 25",
     {{"peg 1 1 25", "peg_for_bin"}}},
};

/* Where one puzzle comes twice, it has more than one right plan. */
static const struct quest_example stalls[] = {
    {"stall-1",
     "{\"pegs\": [[50], [50, 50], [50, 50, 50]], \"prizes\": [-1, -1, -1, -1], "
     "\"cents\": 0, \"customers\": 40, \"profit\": 0}",
     "stock 1 5\nstock 2 15\nstock 3 15\nstock 4 5",
     {{"stock 1 10\nstock 2 10\nstock 3 10\nstock 4 10", "equal_bins"},
      {"stock 1 5\nstock 2 5\nstock 3 5\nstock 4 5", "missed_path"},
      {"stock 1 1\nstock 2 3\nstock 3 3\nstock 4 1", "not_scaled"}}},
    {"stall-2",
     "{\"pegs\": [[50], [50, 50], [50, 50, 50]], \"prizes\": [-1, -1, -1, -1], "
     "\"cents\": 600, \"customers\": 800, \"profit\": 0}",
     "prize 1 48",
     {{"prize 2 24", "equal_bins"}, {"prize 2 48", "missed_path"}, {"prize 1 6", "not_divided"}}},
    {"stall-2",
     "{\"pegs\": [[50], [50, 50], [50, 50, 50]], \"prizes\": [-1, -1, -1, -1], "
     "\"cents\": 600, \"customers\": 800, \"profit\": 0}",
     "prize 1 48\nprize 3 16",
     {{"prize 1 16", NULL}}},
    {"stall-3",
     "{\"pegs\": [[50], [50, 50], [50, 50, 50]], \"prizes\": [-1, 2, 0, 6], "
     "\"cents\": 0, \"customers\": 1000, \"profit\": 0}",
     "prize 1 10\nprice 2 3/4",
     {{"prize 1 10\nprice 4.5", "unweighted"},
      {"prize 1 10\nprice 2.25", "missed_path"},
      {"prize 1 10\nprice 2.76", NULL}}},
    {"stall-3",
     "{\"pegs\": [[50], [50, 50], [50, 50, 50]], \"prizes\": [-1, 2, 0, 6], "
     "\"cents\": 0, \"customers\": 1000, \"profit\": 0}",
     "prize 1 21\nprice 4.125",
     {{"prize 1 21\nprice 4", NULL}}},
    {"stall-4",
     "{\"pegs\": [[50], [25, 50]], \"prizes\": [-1, 0, 4], "
     "\"cents\": 0, \"customers\": 1000, \"profit\": 0}",
     "prize 1 16\nprice 7",
     {{"prize 1 16\nprice 5", "leans_ignored"}, {"prize 1 16\nprice 3", "left_for_right"}}},
    {"stall-5",
     "{\"pegs\": [[50], [50, 50], [50, 50, 50]], \"prizes\": [-1, -1, 0, 6], "
     "\"cents\": 275, \"customers\": 1000, \"profit\": 0}",
     "prize 1 10\nprize 2 2",
     {{"prize 1 1\nprize 2 1", "not_divided"}, {"prize 1 3\nprize 2 2", "unweighted"}}},
    {"stall-5",
     "{\"pegs\": [[50], [50, 50], [50, 50, 50]], \"prizes\": [-1, -1, 0, 6], "
     "\"cents\": 275, \"customers\": 1000, \"profit\": 0}",
     "prize 1 1\nprize 2 5",
     {{"prize 1 10\nprize 2 6", "missed_path"}}},
    {"stall-6",
     "{\"pegs\": [[50], [50, 50], [50, 50, 50]], \"prizes\": [-1, 2, 0, 6], "
     "\"cents\": 0, \"customers\": 1000, \"profit\": 250}",
     "prize 1 10\nprice 3",
     {{"prize 1 10\nprice 2.75", "profit"}}},
};

START_TEST(right_answers_win_and_slips_are_named)
{
    assert_examples(&plinko_rules, pours, COUNT_OF(pours), "drop");
    assert_examples(&plinko_rules, stalls, COUNT_OF(stalls), "open");
}
END_TEST

static const struct sleuth *sleuth_of(const struct round *round)
{
    return quest_round_board(round->state);
}

static struct round *open_case(int level, int seed)
{
    return open_round(&plinko_rules, phrase_of("sleuth-%d", level).text, text_grouped(seed).digits);
}

/* The share of a hatch's balls that reach a peg of the last row, by the open pegs' leans. */
static double share_reaching(const struct sleuth *sleuth, int hatch, int column)
{
    const struct board *board = &sleuth->machine.board;
    const double on_right = hatch == 1 ? board->right[0][0] / 100.0 : hatch == 2;
    if (board->rows == 2)
        return column ? on_right : 1 - on_right;
    const double leftmost = (1 - on_right) * (1 - board->right[1][0] / 100.0);
    const double rightmost = on_right * board->right[1][1] / 100.0;
    return column == 0 ? leftmost : column == 2 ? rightmost : 1 - leftmost - rightmost;
}

static double balls_reaching(const struct sleuth *sleuth, int column)
{
    double balls = 0;
    for (int hatch = 0; hatch < HATCHES; hatch++)
        balls += sleuth->tally.from[hatch] * share_reaching(sleuth, hatch, column);
    return balls;
}

/* The percentage that a pupil works out from the bin on one side of a cover, less what the next peg
 * puts there. */
static double read_bin(const struct sleuth *sleuth, const struct cover *cover, bool on_right)
{
    const int row = cover->peg.row;
    const int next = cover->peg.column + (on_right ? 1 : -1);
    double balls = sleuth->tally.bins[cover->peg.column + on_right];
    if (next >= 0 && next <= row) {
        const double lean = sleuth->machine.board.right[row][next] / 100.0;
        balls -= balls_reaching(sleuth, next) * (on_right ? 1 - lean : lean);
    }
    const double share = balls / balls_reaching(sleuth, cover->peg.column);
    return clamp(100 * (on_right ? share : 1 - share), 0, 100);
}

/* On the first cover that lacks balls, from the outer hatch that sends it more. */
static void drop_a_handful_well(struct round *round)
{
    const struct sleuth *sleuth = sleuth_of(round);
    const int column = plinko_sleuth_lacking(sleuth)->peg.column;
    const bool is_left = share_reaching(sleuth, 0, column) > share_reaching(sleuth, 2, column);
    play_moves(round, is_left ? "aim 1\nsample 10" : "aim 3\nsample 10");
}

static void spend_well(struct round *round)
{
    while (plinko_sleuth_lacking(sleuth_of(round))) {
        drop_a_handful_well(round);
        ck_assert_int_eq(round_status(round).measures.wrong_tries, 0);
    }
}

START_TEST(however_the_spare_balls_go_either_bin_gives_the_accepted_lean)
{
    struct rng rng = {7};
    for (int i = 0; i < 500; i++) {
        struct round *round = open_case(i % 5 + 1, i);
        const struct sleuth *sleuth = sleuth_of(round);
        play_moves(round, phrase_of("aim %d\nsample 10", rng_between(&rng, 1, 3)).text);
        spend_well(round);
        if (sleuth->tally.dropped < sleuth->bag && rng_below(&rng, 2))
            play_moves(round, phrase_of("aim %d\nsample 10", rng_between(&rng, 1, 3)).text);
        for (int cover = 0; cover < sleuth->cover_count; cover++)
            play_moves(round,
                       phrase_of("name %c %.0f", 'a' + cover,
                                 read_bin(sleuth, &sleuth->covers[cover], rng_below(&rng, 2)))
                           .text);
        play_moves(round, "reveal");
        ck_assert_msg(round_status(round).measures.puzzles_solved == 1, "seed %d", i);
        round_free(round);
    }
}
END_TEST

START_TEST(a_bag_that_is_just_tipped_in_costs_a_try_and_is_refilled)
{
    for (int i = 0; i < 100; i++) {
        struct round *round = open_case(i % 5 + 1, i);
        const struct sleuth *sleuth = sleuth_of(round);
        assert_slip(round, phrase_of("sample %d", sleuth->bag).text, NULL);
        assert_refused(round, "reveal", "must meet");
        play_moves(round, "sample 10");
        ck_assert_int_eq(sleuth->tally.dropped, 10);
        ck_assert_int_eq(round_status(round).measures.wrong_tries, 1);
        round_free(round);
    }
}
END_TEST

/* Each of these mistakes may happen to match another, and then goes unnamed. */
START_TEST(a_sleuths_slips_never_lift_a_cover_and_are_never_misnamed)
{
    static const char *const slips[] = {"count_for_share", "left_for_right", "whole_bag"};
    int named[COUNT_OF(slips)] = {0};
    for (int seed = 0; seed < 150; seed++) {
        const int slip = seed % 3;
        struct round *round = open_case(slip == 2 ? 3 : 1, seed);
        const struct sleuth *sleuth = sleuth_of(round);
        spend_well(round);
        const int *bins = sleuth->tally.bins + sleuth->covers->peg.column;
        const int balls = sleuth->tally.dropped;
        const int answers[] = {bins[1], round_int(100.0 * bins[0] / balls),
                               round_int(100.0 * bins[1] / balls)};
        play_moves(round, phrase_of("name a %d\nreveal", answers[slip]).text);
        assert_refused(round, "reveal", "just tried that");
        ck_assert_msg(round_status(round).measures.wrong_tries == 1, "seed %d", seed);
        ck_assert(round->slip_count == 0 || text_equal(round->slips[0], slips[slip]));
        named[slip] += round->slip_count > 0;
        round_free(round);
    }
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        ck_assert_int_gt(named[i], 25);
}
END_TEST

START_TEST(a_stall_opens_only_within_its_tasks_rules)
{
    struct round *round =
        open_quest_puzzle(&plinko_rules, "stall-3",
                          "{\"pegs\": [[50], [50, 50], [50, 50, 50]], \"prizes\": [-1, 2, 0, 6], "
                          "\"cents\": 0, \"customers\": 1000, \"profit\": 0}");
    play_moves(round, "prize 1 6");
    assert_refused(round, "open", "more than 6");
    assert_refused(round, "prize 2 9", "only bin 1");
    assert_refused(round, "stock 1 9", "prize BIN COINS");
    assert_refused(round, "price 66", "from 0 to 65");
    assert_refused(round, "prize 1 61", "at most 60");
    assert_refused(round, "price 0.123456", "four decimal places");
    play_moves(round, "prize 1 7");
    assert_refused(round, "open", "first set the price");
    round_free(round);
    round = open_round(&plinko_rules, "stall-5", "abc");
    assert_refused(round, "price 3", "not yours");
    assert_refused(round, "open", "still bare");
    round_free(round);
}
END_TEST

START_TEST(plans_outside_the_rules_are_refused_without_a_wrong_try)
{
    struct round *round = open_case(1, 0);
    assert_refused(round, "sample 15", "handfuls");
    assert_refused(round, "sample 400", "has only");
    assert_refused(round, "name b 40", "the cover is A");
    round_free(round);
    round = open_quest_puzzle(&plinko_rules, "odds-3",
                              "{\"pegs\": [[50], [20, 50]], \"rusted\": [[1, 1]], \"bins\": [2]}");
    assert_refused(round, "peg 1 1 40", "rusted");
    round_free(round);
    round = open_quest_puzzle(&plinko_rules, "odds-2",
                              "{\"pegs\": [[60], [50, 90]], \"rusted\": [], \"bins\": [3]}");
    play_moves(round, "peg 1 1 40\npeg 2 2 40");
    assert_refused(round, "peg 2 1 40", "such as 1,1 to 50");
    ck_assert_int_eq(round_status(round).measures.wrong_tries, 0);
    round_free(round);
}
END_TEST

static void assert_no_second_try(const struct quest_example *examples, size_t count,
                                 const char *commit)
{
    for (const struct quest_example *one = examples; one < examples + count; one++) {
        struct round *round = open_quest_puzzle(&plinko_rules, one->level, one->puzzle);
        const char *last_move = strrchr(one->wrong->moves, '\n');
        play_moves(round, one->wrong->moves);
        play_moves(round, commit);
        assert_refused(round, commit, "just tried that");
        play_moves(round, last_move ? last_move + 1 : one->wrong->moves);
        assert_refused(round, commit, "just tried that");
        ck_assert_int_eq(round_status(round).measures.wrong_tries, 1);
        round_free(round);
    }
}

START_TEST(the_plan_that_has_just_failed_costs_no_second_try)
{
    assert_no_second_try(pours, COUNT_OF(pours), "drop");
    assert_no_second_try(stalls, COUNT_OF(stalls), "open");
}
END_TEST

static void assert_remark(const char *level, const char *puzzle, const char *moves,
                          const char *remark)
{
    struct round *round = open_quest_puzzle(&plinko_rules, level, puzzle);
    play_moves(round, moves);
    ck_assert_str_eq(((const struct quest_round *)round->state)->remark, remark);
    round_free(round);
}

START_TEST(the_worked_solution_of_odds_finds_the_lean)
{
    assert_remark("odds-5",
                  "{\"pegs\": [[80], [25, 50]], \"start\": [[20], [25, 80]], \"rusted\": [], "
                  "\"bins\": [3, 2]}",
                  "hint\nhint\nhint",
                  "The orders leave 15% for bin 1. Say peg 1,1 sends p right, and peg 2,2 sends q. "
                  "Bin 3 gets p×q = 40%. Bin 1 gets (1−p)×75% = 15%. Take p = 80% and q = 50%.");
    /* Bin 2 takes one right turn: 1/2 of the balls from peg 2,1, and 1/4 from peg 2,2. */
    assert_remark("odds-4",
                  "{\"pegs\": [[20], [50, 50], [50, 50, 50]], \"rusted\": [], \"bins\": [2]}",
                  "hint\nhint\nhint",
                  "With peg 1,1 fully left, bin 2 gets 50%; fully right, 25%. 45% is 20% of the "
                  "way, so send 20% right.");
}
END_TEST

START_TEST(a_remark_tells_which_way_a_plan_is_out_but_not_how_far)
{
    assert_remark("odds-1", "{\"pegs\": [[50], [50, 70]], \"rusted\": [], \"bins\": [3]}",
                  "peg 2 2 35\ndrop",
                  "Bin 3 got less than 35%. You gave 35% to one peg, but a ball meets 2 pegs.");
    assert_remark("odds-2", "{\"pegs\": [[60], [50, 90]], \"rusted\": [], \"bins\": [3]}",
                  "peg 1 1 80\npeg 2 2 70\ndrop", "Bin 3 got more than 54%.");
    assert_remark("odds-1", cat, "peg 2 1 24\ndrop",
                  "Bin 3 got more than 24%. No path leads from peg 2,1 to bin 3.");
    assert_remark("odds-1", cat, "peg 1 1 10\ndrop", "Bin 3 got less than 24%, and the cat woke.");
    assert_remark(
        "odds-1", cat, "peg 1 1 40\ndrop",
        "The order was exact, but bin 1 got 42% or more, and the cat woke. Fill it another way.");
    assert_remark(
        "odds-1", cat, "peg 2 2 70\ndrop",
        "Bin 3 got more than 24%. You type the share sent right. Check which way each path turns.");
    /* 75% × 40% and 50% × 60% are both 30%: the lean is mirrored, or the top peg taken as even. */
    assert_remark(
        "odds-1",
        "{\"pegs\": [[25], [60, 25]], \"start\": [[25], [25, 25]], \"rusted\": [], \"bins\": [1]}",
        "peg 2 1 40\ndrop",
        "Bin 1 got more than 30%. Check which way each path turns, and multiply all its pegs' "
        "shares.");
    const char *puzzle = "{\"pegs\": [[50], [50, 50], [50, 50, 50]], \"prizes\": [-1, 2, 0, 6], "
                         "\"cents\": 0, \"customers\": 1000, \"profit\": 500}";
    assert_remark("stall-6", puzzle, "prize 1 10\nprice 1\nopen",
                  "In the long run, this stall loses money.");
    assert_remark("stall-6", puzzle, "prize 1 10\nprice 3\nopen",
                  "In the long run, this stall makes too little.");
    assert_remark("stall-6", puzzle, "prize 1 10\nprice 4\nopen",
                  "In the long run, this stall makes too much.");
}
END_TEST

/* Level 2 with each bin, and the others with the largest jackpot. */
START_TEST(every_plan_that_a_stalls_task_allows_can_win)
{
    static const int levels[] = {2, 3, 4, 6};
    for (int i = 0; i < 400; i++) {
        const int level = levels[i % 4];
        struct round *round =
            open_round(&plinko_rules, phrase_of("stall-%d", level).text, text_grouped(i).digits);
        const struct stall *stall = quest_round_board(round->state);
        const struct board *board = &stall->machine.board;
        if (level == 2) {
            const int bin = i / 4 % (board->rows + 1);
            play_moves(round, phrase_of("prize %d %g", bin + 1,
                                        exact_value(stall->price) / chance_of_bin(board, 0, 0, bin))
                                  .text);
        } else {
            double price = (double)stall->profit / stall->customers;
            play_moves(round, phrase_of("prize %d 60", __builtin_ctz(stall->loose) + 1).text);
            for (int bin = 0; bin <= board->rows; bin++)
                price += stall->piles[bin] * chance_of_bin(board, 0, 0, bin);
            play_moves(round, phrase_of("price %g", price).text);
        }
        play_moves(round, "open");
        ck_assert_msg(round_status(round).measures.puzzles_solved == 1, "seed %d", i);
        round_free(round);
    }
}
END_TEST

START_TEST(an_untouched_lean_is_no_slip)
{
    for (int i = 0; i < 200; i++) {
        struct round *round = open_case(i % 5 + 1, i);
        spend_well(round);
        assert_slip(round, "reveal", NULL);
        round_free(round);
    }
}
END_TEST

START_TEST(a_new_bag_ends_the_remark_on_the_last)
{
    for (int level = 1; level <= 5; level++) {
        struct round *round = open_case(level, level);
        const char *remark = ((const struct quest_round *)round->state)->remark;
        play_moves(round, phrase_of("sample %d", sleuth_of(round)->bag).text);
        assert_contains(remark, "ran out");
        play_moves(round, "sample 10");
        assert_contains(remark, "new bag");
        while (plinko_sleuth_lacking(sleuth_of(round)))
            drop_a_handful_well(round);
        assert_contains(remark, "enough balls met");
        round_free(round);
    }
}
END_TEST

START_TEST(a_sleuth_may_type_drop_for_sample)
{
    struct round *round = open_round(&plinko_rules, "sleuth-2", "abc");
    struct text move = {0};
    rules_spell_out(round->setup.rules, round->state, "Drop 50", &move);
    play_moves(round, text_string(&move));
    ck_assert_int_eq(sleuth_of(round)->tally.dropped, 50);
    text_free(&move);
    round_free(round);
}
END_TEST

START_TEST(an_order_for_two_pegs_cannot_be_copied_into_one)
{
    struct round *round = open_quest_puzzle(
        &plinko_rules, "odds-2", "{\"pegs\": [[60], [50, 90]], \"rusted\": [], \"bins\": [3]}");
    play_moves(round, "peg 1 1 100\npeg 2 2 54");
    assert_refused(round, "drop", "every ball the same way");
    round_free(round);
}
END_TEST

TEST_SUITE("plinko quests", an_order_for_two_pegs_cannot_be_copied_into_one,
           the_worked_solution_of_odds_finds_the_lean,
           a_remark_tells_which_way_a_plan_is_out_but_not_how_far,
           every_plan_that_a_stalls_task_allows_can_win, an_untouched_lean_is_no_slip,
           a_new_bag_ends_the_remark_on_the_last,
           a_sleuths_slips_never_lift_a_cover_and_are_never_misnamed,
           the_plan_that_has_just_failed_costs_no_second_try, a_sleuth_may_type_drop_for_sample,
           right_answers_win_and_slips_are_named,
           however_the_spare_balls_go_either_bin_gives_the_accepted_lean,
           a_bag_that_is_just_tipped_in_costs_a_try_and_is_refilled,
           a_stall_opens_only_within_its_tasks_rules,
           plans_outside_the_rules_are_refused_without_a_wrong_try)
