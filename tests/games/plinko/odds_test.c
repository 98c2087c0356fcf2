/* Odds' dealt puzzles, each searched for all its plans without the game's own arithmetic. */
#include "engine/quest_round.h"
#include "games/plinko/chance_of_bin.h"
#include "games/plinko/quests/odds.h"
#include "games/plinko/rules/plinko.h"
#include "support/rounds.h"
#include "support/suite.h"

enum { LEVELS = 5, PLANS_MAX = 64 };

/* The boards that fill the orders by changing no more pegs than are allowed. */
struct plans {
    struct board winning[PLANS_MAX];
    int sparing, waking;
};

static struct odds deal(int level, int seed)
{
    struct round *round =
        open_round(&plinko_rules, phrase_of("odds-%d", level).text, text_grouped(seed).digits);
    const struct odds odds = *(const struct odds *)quest_round_board(round->state);
    round_free(round);
    return odds;
}

/* The weight keeps one order's excess from hiding the other's lack. */
static double error_of(const struct odds *odds, const struct board *board)
{
    double error = 0;
    for (int i = 0; i < odds->order_count; i++)
        error = error * sqrt(2) + chance_of_bin(board, 0, 0, odds->orders[i].bin) -
                exact_value(odds->orders[i].chance);
    return error;
}

/* The error changes evenly with a peg, so its two ends give the only lean that can do. */
static void finish_plan(const struct odds *odds, struct board board, int peg, struct plans *plans)
{
    int *lean = plinko_odds_lean(&board, peg);
    const int start = *lean;
    *lean = 0;
    const double at_left = error_of(odds, &board);
    *lean = 100;
    const double slope = error_of(odds, &board) - at_left;
    if (fabs(slope) < 1e-9)
        return;
    *lean = round_int(clamp(-100 * at_left / slope, 0, 100));
    if (*lean == start || fabs(error_of(odds, &board)) > 1e-9)
        return;
    if (odds->machine.stage == ODDS_TWO_PEGS && (*lean % 100 == 0 || board.right[0][0] % 100 == 0))
        return;
    ck_assert_int_eq(__builtin_popcount(plinko_odds_leaned(odds, &board)), odds->allowed);
    ck_assert_int_lt(plans->sparing, PLANS_MAX);
    if (odds->cat.limit > 0 &&
        100 * chance_of_bin(&board, 0, 0, odds->cat.bin) > odds->cat.limit - 1e-9)
        plans->waking++;
    else
        plans->winning[plans->sparing++] = board;
}

static void find_plans(const struct odds *odds, struct plans *plans)
{
    plans->sparing = plans->waking = 0;
    for (int last = 0; last < plinko_board_peg_count(&odds->start); last++) {
        if (odds->rusted >> last & 1)
            continue;
        finish_plan(odds, odds->start, last, plans);
        for (int first = 0; odds->allowed == 2 && first < last; first++) {
            struct board board = odds->start;
            for (int right = 0; right <= 100; right++) {
                *plinko_odds_lean(&board, first) = right;
                finish_plan(odds, board, last, plans);
            }
        }
    }
}

START_TEST(every_puzzle_offers_a_choice_of_plans)
{
    struct plans plans;
    for (int i = 0; i < 200 * LEVELS; i++) {
        const int level = i % LEVELS + 1;
        const struct odds odds = deal(level, i);
        find_plans(&odds, &plans);
        ck_assert_int_eq(odds.allowed, level == 2 || level == 5 ? 2 : 1);
        if (level == 2)
            ck_assert(plans.sparing >= 2 && plans.waking >= plans.sparing);
        else if (level == 5)
            ck_assert_int_eq(plans.sparing, 2);
        else
            ck_assert(plans.sparing == 1 && plans.waking == 1);
    }
}
END_TEST

/* A plan as the keys that enter it: the cursor skips rusted pegs. */
static struct phrase keys_of(const struct odds *odds, struct board plan)
{
    struct phrase keys = {0};
    const unsigned leaned = plinko_odds_leaned(odds, &plan);
    for (int i = 0; i < plinko_board_peg_count(&plan); i++) {
        if (leaned >> i & 1)
            text_append(keys.text, sizeof keys.text, "%d", *plinko_odds_lean(&plan, i));
        if (!(odds->rusted >> i & 1))
            text_append(keys.text, sizeof keys.text, ",");
    }
    return keys;
}

static int take_most_wins(json_t *wins)
{
    const char *best = json_object_iter_key(json_object_iter(wins));
    for (void *at = json_object_iter(wins); at; at = json_object_iter_next(wins, at))
        if (json_integer_value(json_object_iter_value(at)) > json_int_at(wins, best))
            best = json_object_iter_key(at);
    const int most = json_int_at(wins, best);
    json_object_set_new(wins, best, json_integer(0));
    return most;
}

/* The guesses are chosen with hindsight, and a puzzle that two of them win counts twice. */
START_TEST(no_three_guesses_win_more_than_15_percent_of_a_level)
{
    enum { SEEDS = 1000 };
    struct plans plans;
    for (int level = 1; level <= LEVELS; level++) {
        json_t *wins = json_object();
        for (int seed = 0; seed < SEEDS; seed++) {
            const struct odds odds = deal(level, seed);
            find_plans(&odds, &plans);
            for (int i = 0; i < plans.sparing; i++) {
                const struct phrase keys = keys_of(&odds, plans.winning[i]);
                json_object_set_new(wins, keys.text,
                                    json_integer(json_int_at(wins, keys.text) + 1));
            }
        }
        int won = 0;
        for (int guess = 0; guess < 3; guess++)
            won += take_most_wins(wins);
        ck_assert_msg(won <= SEEDS * 15 / 100, "odds-%d: %d of %d", level, won, SEEDS);
        json_decref(wins);
    }
}
END_TEST

TEST_SUITE("plinko odds", every_puzzle_offers_a_choice_of_plans,
           no_three_guesses_win_more_than_15_percent_of_a_level)
