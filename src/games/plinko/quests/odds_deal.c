/* Dealing Odds: boards with several ways to try, of which the cat or the pegs rule some out. */
#include "games/plinko/quests/odds.h"

enum { PER_MILLE = 1000, ROWS = 2, DEEP_ROWS = 3, ORDER_MIN = 6 };
enum { CAT_LIMIT_MIN = 10, CAT_LIMIT_MAX = 60 };

/* Drawn before the board, and kept however many boards are thrown out. Otherwise the answers that
 * make tidy numbers would come up most, and be worth guessing. */
struct draw {
    int choice; /* among the pegs; each dealer says what for */
    int lean;   /* the answer, where one peg changes */
};

static int deal_lean(struct rng *rng)
{
    const int kind = rng_below(rng, 10);
    return kind == 0 ? 25 : kind == 1 ? 75 : plinko_lean_in_tens(rng);
}

/* One that the arrows reach, with room to overshoot it. */
static int deal_answer(struct rng *rng)
{
    return LEAN_STEP * rng_between(rng, 2, PERCENT / LEAN_STEP - 2);
}

static struct board deal_board(struct rng *rng)
{
    struct board board = {.rows = ROWS};
    for (int i = 0; i < plinko_board_peg_count(&board); i++)
        *plinko_odds_lean(&board, i) = deal_lean(rng);
    return board;
}

/* True if it is a whole number of `parts`, and shown in percent, like the cat's limit. */
static bool is_tidy(struct exact chance, int parts)
{
    return chance.bottom % 5 == 0 && parts % chance.bottom == 0 &&
           chance.top * PERCENT >= ORDER_MIN * chance.bottom;
}

/* Gives the cat the lowest limit that the answer keeps under. */
static bool settle_cat(struct odds *odds)
{
    const struct exact share = plinko_odds_chance(&odds->answer, odds->cat.bin);
    odds->cat.limit = LEAN_STEP * (int)(share.top * (PERCENT / LEAN_STEP) / share.bottom + 1);
    return odds->cat.limit >= CAT_LIMIT_MIN && odds->cat.limit <= CAT_LIMIT_MAX;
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

/* One path to an outer bin. Where one of its pegs changes, the choice is that peg's row. */
static bool deal_path(struct odds *odds, struct draw draw, struct rng *rng)
{
    const int wanted = odds->machine.stage == ODDS_ONE_PEG ? 1 : 2;
    odds->start = odds->answer = deal_board(rng);
    const int side = rng_below(rng, 2);
    odds->orders->bin = ROWS * side;
    odds->cat.bin = rng_below(rng, 2) ? 1 : ROWS - odds->orders->bin;
    for (int row = 0; row < ROWS; row++)
        if (wanted == 2 || row == draw.choice)
            odds->answer.right[row][row * side] = wanted == 2 ? deal_answer(rng) : draw.lean;
    plinko_odds_settle(odds);
    const struct exact order = odds->orders->chance;
    return odds->allowed == wanted && is_tidy(order, PERCENT) && settle_cat(odds) &&
           cat_matters(odds, (int)(order.top * PERCENT / order.bottom));
}

/* True if this peg too can fill the order, at a lean that the arrows reach, but wakes the cat. */
static bool is_decoy(const struct odds *odds, int number)
{
    struct board plan = odds->start;
    int *lean = plinko_odds_lean(&plan, number);
    for (*lean = LEAN_STEP; *lean < PERCENT; *lean += LEAN_STEP)
        if (plinko_odds_fills_orders(odds, &plan))
            return plinko_odds_wakes_cat(odds, &plan);
    return false;
}

/* Several paths to an inner bin, and two loose pegs. The choice is the one that spares the cat. */
static bool deal_rust(struct odds *odds, struct draw draw, struct rng *rng)
{
    const bool is_deep = odds->machine.stage == ODDS_DEEP_RUST;
    odds->start = is_deep ? plinko_board_of_quarters(DEEP_ROWS, rng) : deal_board(rng);
    const int rows = odds->start.rows;
    const int pegs = plinko_board_peg_count(&odds->start);
    const int pair = rng_below(rng, pegs * pegs);
    const int loose[] = {pair / pegs, pair % pegs};
    if (loose[0] >= loose[1])
        return false;
    odds->rusted = (1U << pegs) - 1;
    for (int i = 0; i < 2; i++) {
        odds->rusted &= ~(1U << loose[i]);
        *plinko_odds_lean(&odds->start, loose[i]) = deal_lean(rng);
    }
    odds->answer = odds->start;
    *plinko_odds_lean(&odds->answer, loose[draw.choice]) = draw.lean;
    odds->orders->bin = rng_between(rng, 1, rows - 1);
    odds->cat.bin = rows * rng_below(rng, 2); /* one path, so that checking a plan is quick */
    plinko_odds_settle(odds);
    const struct exact order = odds->orders->chance;
    return is_tidy(order, is_deep ? PER_MILLE : PERCENT) &&
           !exact_equal(order, exact_of(draw.lean, PERCENT)) &&
           !plinko_odds_fills_orders(odds, &odds->start) && settle_cat(odds) &&
           is_decoy(odds, loose[!draw.choice]);
}

/* Two orders fix all three bins, so the outer ones' percentages stand for them. */
struct edges {
    int left, right;
};

/* True if, with this peg left alone, another would have to send over 100% one way. */
static bool must_change(const struct board *start, struct edges edges, int number)
{
    const int top = start->right[0][0];
    if (number == 0)
        return top < edges.right || PERCENT - top < edges.left;
    return number == 1
               ? (PERCENT - start->right[1][0]) * (PERCENT - edges.right) < edges.left * PERCENT
               : start->right[1][1] * (PERCENT - edges.left) < edges.right * PERCENT;
}

/* The plans that change two pegs, or 0 if fewer pegs would do. */
static int count_pairs(const struct odds *odds, struct edges edges)
{
    int pairs = 0;
    for (int top = edges.right; top <= PERCENT - edges.left; top++) {
        if (edges.right * PERCENT % top != 0 || edges.left * PERCENT % (PERCENT - top) != 0)
            continue;
        struct board plan = odds->start;
        plan.right[0][0] = top;
        plan.right[1][0] = PERCENT - edges.left * PERCENT / (PERCENT - top);
        plan.right[1][1] = edges.right * PERCENT / top;
        const int changed = __builtin_popcount(plinko_odds_leaned(odds, &plan));
        if (changed < 2)
            return 0;
        pairs += changed == 2;
    }
    return pairs;
}

/* Any two of the three pegs may change. The choice is the one that must, with either other. */
static bool deal_two_bins(struct odds *odds, struct draw draw, struct rng *rng)
{
    const int partner = (draw.choice + rng_between(rng, 1, 2)) % 3;
    odds->start = odds->answer = deal_board(rng);
    *plinko_odds_lean(&odds->answer, draw.choice) = deal_answer(rng);
    *plinko_odds_lean(&odds->answer, partner) = deal_answer(rng);
    const int top = odds->answer.right[0][0];
    const int left = (PERCENT - top) * (PERCENT - odds->answer.right[1][0]);
    const int right = top * odds->answer.right[1][1];
    const struct edges edges = {left / PERCENT, right / PERCENT};
    if (left % PERCENT != 0 || right % PERCENT != 0 ||
        !must_change(&odds->start, edges, draw.choice))
        return false;
    odds->order_count = 2;
    odds->orders[0].bin = ROWS * rng_below(rng, 2);
    odds->orders[1].bin = rng_below(rng, 2) ? 1 : ROWS - odds->orders[0].bin;
    plinko_odds_settle(odds);
    return is_tidy(odds->orders[0].chance, PERCENT) && is_tidy(odds->orders[1].chance, PERCENT) &&
           count_pairs(odds, edges) == 2;
}

json_t *plinko_odds_generate(int stage, struct rng *rng)
{
    static bool (*const dealers[])(struct odds *, struct draw, struct rng *) = {
        deal_path, deal_path, deal_rust, deal_rust, deal_two_bins};
    struct draw draw = {0};
    if (stage != ODDS_TWO_PEGS) {
        draw.choice = rng_below(rng, stage == ODDS_TWO_BINS ? 3 : 2);
        draw.lean = deal_answer(rng);
    }
    struct odds odds;
    do
        odds = (struct odds){.machine.stage = stage, .order_count = 1};
    while (!dealers[stage](&odds, draw, rng));
    const int bins[] = {odds.orders[0].bin + 1, odds.orders[1].bin + 1};
    json_t *puzzle =
        json_pack("{so so so so}", "pegs", plinko_board_json(&odds.answer), "rusted",
                  plinko_pegs_json(odds.rusted), "bins", json_of_ints(bins, odds.order_count),
                  "start", plinko_board_json(&odds.start));
    if (odds.cat.limit > 0)
        json_object_set_new(puzzle, "cat",
                            json_pack("{si si}", "bin", odds.cat.bin + 1, "under", odds.cat.limit));
    return puzzle;
}
