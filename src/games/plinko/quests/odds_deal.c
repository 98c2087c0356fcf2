/* Dealing Odds: first boards where a cat rules out some ways to fill the order, then rusted ones.
 */
#include "games/plinko/quests/odds.h"

enum { PER_MILLE = 1000, CAT_ROWS = 2, CAT_LIMIT_MIN = 10, CAT_LIMIT_MAX = 60, ORDER_MIN = 6 };

static bool one_peg_does(const struct odds *odds)
{
    for (int i = 0; i < plinko_board_peg_count(&odds->answer); i++) {
        struct board board = odds->machine.board;
        for (int right = 0; !(odds->rusted >> i & 1) && right <= PERCENT; right++) {
            *plinko_odds_lean(&board, i) = right;
            if (plinko_odds_fills_orders(odds, &board))
                return true;
        }
    }
    return false;
}

static int deal_lean(struct rng *rng)
{
    const int kind = rng_below(rng, 10);
    return kind == 0 ? 25 : kind == 1 ? 75 : plinko_lean_in_tens(rng);
}

/* The orders are all short percentages, or all fractions of a power of two. */
static bool is_tidy(const struct odds *odds)
{
    const bool in_percent = odds->orders[0].chance.bottom % 5 == 0;
    for (int i = 0; i < odds->order_count; i++) {
        const int64_t bottom = odds->orders[i].chance.bottom;
        if ((bottom % 5 == 0) != in_percent || (in_percent && PER_MILLE % bottom != 0))
            return false;
    }
    return true;
}

static bool deal_rust(struct odds *odds, int stage, struct rng *rng)
{
    const int rows = stage == ODDS_DEEP_RUST ? 3 : 2;
    const int wanted = stage == ODDS_TWO_BINS ? 2 : 1;
    *odds = (struct odds){.machine.stage = stage, .order_count = wanted};
    odds->start = odds->answer = plinko_board_of_quarters(rows, rng);
    const int pegs = plinko_board_peg_count(&odds->answer);
    odds->rusted = (1U << pegs) - 1;
    for (int i = 0; i < wanted; i++) {
        const int number = rng_below(rng, pegs);
        *plinko_odds_lean(&odds->answer, number) = deal_lean(rng);
        *plinko_odds_lean(&odds->start, number) = LEAN_EVEN;
        odds->rusted &= ~(1U << number);
    }
    const int edge = rows * rng_below(rng, 2);
    odds->orders[0].bin = stage == ODDS_DEEP_RUST ? rng_between(rng, 1, 2)
                          : stage == ODDS_RUST    ? 1
                                                  : edge;
    odds->orders[1].bin = rng_below(rng, 2) ? 1 : rows - edge;
    plinko_odds_settle(odds);
    return odds->allowed == wanted && !plinko_odds_fills_orders(odds, &odds->start) &&
           is_tidy(odds) && (wanted == 1 || !one_peg_does(odds));
}

/* The start, but with these percentages turning towards the order's bin, which is an outer one. */
static struct board with_turns(const struct odds *odds, int top, int lower)
{
    struct board board = odds->start;
    const bool on_right = odds->orders->bin > 0;
    board.right[0][0] = on_right ? top : PERCENT - top;
    board.right[1][on_right] = on_right ? lower : PERCENT - lower;
    return board;
}

/* Of the plans that fill the order, at least half must wake the cat. Two pegs leave a choice. */
static bool cat_matters(const struct odds *odds, int order)
{
    int sparing = 0;
    int waking = 0;
    for (int top = order + 1; top < PERCENT; top++) {
        if (order * PERCENT % top != 0)
            continue;
        const struct board plan = with_turns(odds, top, order * PERCENT / top);
        const int changed = __builtin_popcount(plinko_odds_leaned(odds, &plan));
        if (changed < odds->allowed)
            return false;
        if (changed == odds->allowed)
            ++*(plinko_odds_wakes_cat(odds, &plan) ? &waking : &sparing);
    }
    return sparing >= odds->allowed && waking >= sparing;
}

/* `pegs` are the ones to change: bit 0 for the top one, and bit 1 for the next on the path. */
static bool deal_cat(struct odds *odds, int stage, unsigned pegs, struct rng *rng)
{
    *odds = (struct odds){.machine.stage = stage, .order_count = 1, .start.rows = CAT_ROWS};
    for (int i = 0; i < plinko_board_peg_count(&odds->start); i++)
        *plinko_odds_lean(&odds->start, i) = deal_lean(rng);
    const int side = rng_below(rng, 2);
    odds->orders->bin = CAT_ROWS * side;
    odds->cat.bin = rng_below(rng, 2) ? 1 : CAT_ROWS - odds->orders->bin;
    odds->answer = odds->start;
    for (int row = 0; row < CAT_ROWS; row++)
        if (pegs >> row & 1)
            odds->answer.right[row][row * side] =
                LEAN_STEP * rng_between(rng, 2, PERCENT / LEAN_STEP - 2);
    plinko_odds_settle(odds);
    const struct exact order = exact_multiply(odds->orders->chance, exact_of(PERCENT, 1));
    const struct exact share = plinko_odds_chance(&odds->answer, odds->cat.bin);
    odds->cat.limit = LEAN_STEP * (int)(share.top * (PERCENT / LEAN_STEP) / share.bottom + 1);
    return odds->allowed == __builtin_popcount(pegs) && order.bottom == 1 &&
           order.top >= ORDER_MIN &&
           odds->orders->chance.bottom % 5 ==
               0 && /* so that it is shown in percent, like the cat's */
           odds->cat.limit >= CAT_LIMIT_MIN &&
           odds->cat.limit <= CAT_LIMIT_MAX && cat_matters(odds, (int)order.top);
}

json_t *plinko_odds_generate(int stage, struct rng *rng)
{
    const bool has_cat = stage < ODDS_RUST;
    /* Drawn first, so that neither peg is the better bet. */
    const unsigned pegs = stage == ODDS_ONE_PEG ? 1U << rng_below(rng, 2) : 3;
    struct odds odds;
    while (!(has_cat ? deal_cat(&odds, stage, pegs, rng) : deal_rust(&odds, stage, rng)))
        continue;
    const int bins[] = {odds.orders[0].bin + 1, odds.orders[1].bin + 1};
    json_t *puzzle =
        json_pack("{so so so}", "pegs", plinko_board_json(&odds.answer), "rusted",
                  plinko_pegs_json(odds.rusted), "bins", json_of_ints(bins, odds.order_count));
    if (has_cat)
        json_object_update_new(puzzle,
                               json_pack("{so s{si si}}", "start", plinko_board_json(&odds.start),
                                         "cat", "bin", odds.cat.bin + 1, "under", odds.cat.limit));
    return puzzle;
}
