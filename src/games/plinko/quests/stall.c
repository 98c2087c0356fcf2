#include "games/plinko/quests/stall.h"

#include "base/numbers.h"

enum { STOCK_UP, ONE_PRIZE, FAIR_PRICE, LEANING, MISSING_PRIZES, PROFIT };
enum { PROFIT_MAX = 9000, PRICE_PARTS_MAX = 10000 };

/* Each bin's chance, as it is or as a mistake would have it. */
struct weights {
    struct exact of[BINS_MAX];
};

const char *plinko_stall_verb(const struct stall *stall)
{
    return stall->task == STOCK_SHELVES ? "stock" : stall->task == SET_JACKPOT ? "price" : "prize";
}

bool plinko_price_read(const char *typed, struct exact *price, struct error *why)
{
    if (!exact_read(typed, price, why))
        return false;
    if (price->times_pi || price->top < 0 || price->top > PRICE_MAX * price->bottom)
        return fail(why, "a price is from 0 to %d coins", PRICE_MAX);
    return price->bottom <= PRICE_PARTS_MAX || fail(why, "a price has at most four decimal places");
}

static int bins_of(const struct stall *stall)
{
    return stall->machine.board.rows + 1;
}

static struct weights weights_of(struct board board)
{
    struct weights weights = {0};
    for (int bin = 0; bin <= board.rows; bin++)
        weights.of[bin] = plinko_chance(&board, TOP_PEG, BIN(bin));
    return weights;
}

static struct weights equal_weights(const struct stall *stall)
{
    struct weights weights = {0};
    for (int bin = 0; bin < bins_of(stall); bin++)
        weights.of[bin] = exact_of(1, bins_of(stall));
    return weights;
}

static struct exact visits(const struct stall *stall, struct exact chance)
{
    return exact_multiply(chance, exact_of(stall->customers, 1));
}

int plinko_stall_visits(const struct stall *stall, int bin)
{
    return (int)visits(stall, plinko_chance(&stall->machine.board, TOP_PEG, BIN(bin))).top;
}

int plinko_stall_prize_to_beat(const struct stall *stall)
{
    int most = 0;
    for (int bin = 0; bin < bins_of(stall); bin++)
        most = max_int(most, stall->loose & BIN(bin) ? 0 : stall->piles[bin]);
    return most;
}

/* For each go. */
static struct exact payout(const struct stall *stall, const struct weights *weights)
{
    struct exact sum = exact_of(0, 1);
    for (int bin = 0; bin < bins_of(stall); bin++)
        sum = exact_add(sum, exact_multiply(weights->of[bin], exact_of(stall->piles[bin], 1)));
    return sum;
}

static struct exact price_needed(const struct stall *stall, const struct weights *weights)
{
    return exact_add(payout(stall, weights), exact_of(stall->profit, stall->customers));
}

/* Whether the plan would meet the goal, if those were the chances. */
static bool works_with(const struct stall *stall, struct weights weights)
{
    if (stall->task != STOCK_SHELVES)
        return exact_equal(stall->price, price_needed(stall, &weights));
    for (int bin = 0; bin < bins_of(stall); bin++)
        if (!exact_equal(visits(stall, weights.of[bin]), exact_of(stall->piles[bin], 1)))
            return false;
    return true;
}

/* Tries the piles of `rest` up to PILE_MAX. A jackpot's price must be a whole number of steps. */
static bool try_piles(struct stall *stall, unsigned rest, const struct weights *weights)
{
    if (!rest) {
        const struct exact needed = price_needed(stall, weights);
        if (stall->task != SET_JACKPOT)
            return exact_equal(stall->price, needed);
        stall->price = needed;
        return PRICE_STEPS % needed.bottom == 0 && needed.top <= PRICE_MAX * needed.bottom;
    }
    int *pile = &stall->piles[__builtin_ctz(rest)];
    const int least = stall->task == SET_JACKPOT ? plinko_stall_prize_to_beat(stall) + 1 : 1;
    for (*pile = least; *pile <= PILE_MAX; ++*pile)
        if (try_piles(stall, rest & (rest - 1), weights))
            return true;
    *pile = 0;
    return false;
}

/* Gives a stall that has no plan yet one that works, if there is any. */
static bool find_plan(struct stall *stall)
{
    const struct weights weights = weights_of(stall->machine.board);
    if (stall->task == SET_JACKPOT || stall->task == SHARE_PRIZES)
        return try_piles(stall, stall->loose, &weights);
    for (int bin = 0; bin < bins_of(stall); bin++) {
        if (stall->task == PLACE_PRIZE && try_piles(stall, BIN(bin), &weights))
            return true;
        if (stall->task == STOCK_SHELVES &&
            (stall->piles[bin] = plinko_stall_visits(stall, bin)) > PILE_MAX)
            return false;
    }
    return stall->task == STOCK_SHELVES;
}

static struct stall solved(const struct stall *stall)
{
    struct stall plan = *stall;
    for (int bin = 0; bin < bins_of(stall); bin++)
        plan.piles[bin] = stall->loose & BIN(bin) ? 0 : stall->piles[bin];
    find_plan(&plan);
    return plan;
}

static enum stall_task task_of(int stage)
{
    return stage == STOCK_UP         ? STOCK_SHELVES
           : stage == ONE_PRIZE      ? PLACE_PRIZE
           : stage == MISSING_PRIZES ? SHARE_PRIZES
                                     : SET_JACKPOT;
}

static void deal_prizes(struct stall *stall, struct rng *rng)
{
    const int rows = stall->machine.board.rows;
    stall->loose = BIN(rows * rng_below(rng, 2));
    if (stall->task == SHARE_PRIZES) {
        stall->loose |= BIN(rng_between(rng, 1, rows - 1));
        stall->price = exact_of(rng_between(rng, 12, 32), PRICE_STEPS);
    }
    for (int bin = 0; bin <= rows; bin++)
        if (!(stall->loose & BIN(bin)))
            stall->piles[bin] = bin % rows == 0 ? rng_between(rng, 4, 20) : rng_below(rng, 5);
}

static struct stall deal(int stage, struct rng *rng)
{
    static const int crowds[] = {200, 400, 800, 1000};
    struct stall stall = {.task = task_of(stage), .price = exact_of(0, 1), .customers = POUR_MAX};
    const int rows = stage == LEANING ? 2 : stage <= ONE_PRIZE ? rng_between(rng, 2, 4) : 3;
    struct board *board = &stall.machine.board;
    *board = stage == LEANING ? plinko_board_of_quarters(rows, rng) : plinko_board_untouched(rows);
    if (stage == LEANING)
        board->right[0][0] = plinko_lean_in_tens(rng);
    stall.loose = BIN(rows + 1) - 1;
    if (stage == STOCK_UP) {
        stall.customers = (1 << rows) * rng_between(rng, 3, 15);
    } else if (stage == ONE_PRIZE) {
        stall.customers = 800;
        /* Deeper boards have a bin with a chance of 3/8, whose prize must be whole too. */
        stall.price = exact_of(rows > 2 ? 3 * rng_between(rng, 1, 5) : rng_between(rng, 2, 15), 1);
    } else {
        deal_prizes(&stall, rng);
    }
    if (stage == PROFIT) {
        stall.customers = RNG_PICK(rng, crowds);
        stall.profit = stall.customers / PRICE_STEPS * rng_between(rng, 1, 10);
    }
    return stall;
}

static json_t *generate(int stage, struct rng *rng)
{
    struct stall stall;
    struct stall plan;
    do
        plan = stall = deal(stage, rng);
    while (!find_plan(&plan) || works_with(&plan, equal_weights(&plan)));
    json_t *prizes = json_array();
    for (int bin = 0; bin < bins_of(&stall); bin++)
        json_array_append_new(prizes, json_integer(stall.loose & BIN(bin) ? -1 : stall.piles[bin]));
    return json_pack("{so so si si si}", "pegs", plinko_board_json(&stall.machine.board), "prizes",
                     prizes, "cents", (int)(stall.price.top * PERCENT / stall.price.bottom),
                     "customers", stall.customers, "profit", stall.profit);
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct stall *stall = board;
    int cents = 0;
    stall->task = task_of(stage);
    if (!plinko_machine_open(&stall->machine, stage, puzzle, STALL_BINS_MAX - 1, error) ||
        !json_read_ints_at(puzzle, "prizes", bins_of(stall), -1, stage <= ONE_PRIZE ? -1 : PILE_MAX,
                           stall->piles, error) ||
        !json_read_int_at(puzzle, "cents", 0, PRICE_MAX * PERCENT, &cents, error) ||
        !json_read_int_at(puzzle, "customers", 1, POUR_MAX, &stall->customers, error) ||
        !json_read_int_at(puzzle, "profit", 0, stage == PROFIT ? PROFIT_MAX : 0, &stall->profit,
                          error))
        return false;
    stall->price = exact_of(cents, PERCENT);
    const struct weights weights = weights_of(stall->machine.board);
    for (int bin = 0; bin < bins_of(stall); bin++) {
        if (visits(stall, weights.of[bin]).bottom != 1)
            return fail(error, "the customers do not share out among the bins");
        stall->loose |= stall->piles[bin] < 0 ? BIN(bin) : 0;
        stall->piles[bin] = max_int(0, stall->piles[bin]);
    }
    const int loose = stall->task == SET_JACKPOT ? 1 : 2;
    if (stage > ONE_PRIZE && __builtin_popcount(stall->loose) != loose)
        return fail(error, "%d of the prizes must be left to the player", loose);
    struct stall plan = *stall;
    return find_plan(&plan) || fail(error, "no plan meets the stall's goal");
}

static void diagnose(const struct stall *stall, struct verdict *verdict)
{
    const struct board *board = &stall->machine.board;
    const struct weights weights = weights_of(*board);
    const struct exact paid = payout(stall, &weights);
    struct weights single = weights;
    struct weights certain = weights;
    bool counts_paths = stall->task == STOCK_SHELVES;
    for (int bin = 0; bin < bins_of(stall); bin++) {
        struct paths paths = plinko_paths(board, TOP_PEG, BIN(bin));
        if (plinko_paths_next(&paths))
            single.of[bin] = plinko_paths_chance(&paths);
        if (stall->loose & BIN(bin))
            certain.of[bin] = exact_of(1, 1);
        counts_paths &= stall->piles[bin] == plinko_paths_to(board->rows, bin);
    }
    verdict_suspect(verdict, counts_paths, "not_scaled",
                    "You stocked one toy for each path. Share all %d customers in that ratio.",
                    stall->customers);
    if (stall->machine.stage <= ONE_PRIZE)
        verdict_suspect(verdict, works_with(stall, equal_weights(stall)), "equal_bins",
                        "You counted bins, but they are not equally likely.");
    else
        verdict_suspect(verdict, works_with(stall, equal_weights(stall)), "unweighted",
                        "You took the plain mean. Weight each prize by its chance.");
    verdict_suspect(verdict, works_with(stall, single), "missed_path",
                    "You counted one path to each bin, but inner bins have more.");
    verdict_suspect(verdict, works_with(stall, weights_of(plinko_board_misread(board))),
                    "left_for_right", "You took left for right: ◂75 sends 75%% to the left.");
    verdict_suspect(verdict, works_with(stall, weights_of(plinko_board_untouched(board->rows))),
                    "leans_ignored", "Your plan suits even pegs, but these lean.");
    verdict_suspect(
        verdict,
        (stall->task == PLACE_PRIZE || stall->task == SHARE_PRIZES) && works_with(stall, certain),
        "not_divided", "Your plan suits a prize won on every go. Divide by its chance.");
    verdict_suspect(
        verdict,
        stall->profit > 0 &&
            (exact_equal(stall->price, paid) ||
             exact_equal(exact_add(stall->price, exact_of(stall->profit, stall->customers)), paid)),
        "profit", "The profit on each go must be added to the fair price.");
}

/* Two standard deviations of a night's takings. */
static int luck_of(const struct stall *stall, const struct weights *weights)
{
    const double mean = exact_value(payout(stall, weights));
    double variance = 0;
    for (int bin = 0; bin < bins_of(stall); bin++)
        variance +=
            exact_value(weights->of[bin]) * (stall->piles[bin] - mean) * (stall->piles[bin] - mean);
    return round_int(2 * sqrt(variance * stall->customers));
}

static void judge_shelves(const struct stall *stall, struct verdict *verdict)
{
    unsigned short_of = 0;
    unsigned over = 0;
    for (int bin = 0; bin < bins_of(stall); bin++) {
        short_of |= stall->piles[bin] < plinko_stall_visits(stall, bin) ? BIN(bin) : 0;
        over |= stall->piles[bin] > plinko_stall_visits(stall, bin) ? BIN(bin) : 0;
    }
    if (short_of || over)
        verdict_give(verdict, VERDICT_WRONG, "The toys %s at %s.",
                     short_of ? "run out" : "are left over",
                     plinko_bins_text(short_of ? short_of : over).text);
    else
        verdict_give(verdict, VERDICT_RIGHT,
                     "The last toy goes to the last customer! That is an average night: real ones "
                     "stray a little.");
}

static const char *fate_of(const struct stall *stall, const struct weights *weights)
{
    const int64_t margin = exact_subtract(stall->price, payout(stall, weights)).top;
    if (margin <= 0)
        return margin < 0 ? "loses money" : "only breaks even";
    if (stall->profit == 0)
        return "cheats the customers";
    return exact_subtract(stall->price, price_needed(stall, weights)).top > 0 ? "makes too much"
                                                                              : "makes too little";
}

static void judge_till(const struct stall *stall, struct verdict *verdict)
{
    const struct weights weights = weights_of(stall->machine.board);
    if (works_with(stall, weights))
        verdict_give(verdict, VERDICT_RIGHT,
                     "Exactly %d on an average night! A real one may be some %d up or down.",
                     stall->profit, luck_of(stall, &weights));
    else
        verdict_give(verdict, VERDICT_WRONG, "In the long run, this stall %s.",
                     fate_of(stall, &weights));
}

/* These rules are in the task, so a refusal gives nothing away. */
static bool is_ready(const struct stall *stall, struct error *why)
{
    const int beaten = plinko_stall_prize_to_beat(stall);
    int total = 0;
    for (unsigned rest = stall->loose; rest; rest &= rest - 1) {
        const int bin = __builtin_ctz(rest);
        total += stall->piles[bin];
        if (stall->task == SET_JACKPOT && stall->piles[bin] <= beaten)
            return fail(why, "the jackpot in bin %d must be more than %d", bin + 1, beaten);
        if (stall->task != PLACE_PRIZE && stall->piles[bin] == 0)
            return fail(why, "bin %d is still bare", bin + 1);
    }
    if (stall->task == SET_JACKPOT && stall->price.top == 0)
        return fail(why, "first set the price");
    return total > 0 || fail(why, "first put a prize on a bin");
}

static bool open_stall(struct stall *stall, struct events *events, struct verdict *verdict,
                       struct error *why)
{
    if (!is_ready(stall, why) || !plinko_machine_may_run(&stall->machine, "the stall", why))
        return false;
    const bool right = works_with(stall, weights_of(stall->machine.board));
    plinko_machine_run(&stall->machine, stall->customers, right, events);
    if (stall->task == STOCK_SHELVES)
        judge_shelves(stall, verdict);
    else
        judge_till(stall, verdict);
    if (!right)
        diagnose(stall, verdict);
    return true;
}

static bool set_price(struct stall *stall, const char *typed, struct events *events,
                      struct error *why)
{
    struct exact price;
    if (stall->task != SET_JACKPOT)
        return fail(why, "the price is not yours to set here");
    if (!plinko_price_read(typed, &price, why))
        return false;
    if (!exact_equal(price, stall->price))
        stall->machine.run = RUN_NONE;
    stall->price = price;
    events_add(events, &plinko_plan_event, "A go costs %s.", plinko_decimal_text(price).text);
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct stall *stall = board;
    if (move->verb == MOVE_OPEN)
        return open_stall(stall, events, verdict, why);
    if (move->verb == MOVE_PRICE)
        return set_price(stall, move->text, events, why);
    const int bin = move->ints[0] - 1;
    const bool stocks = stall->task == STOCK_SHELVES;
    if (stocks != (move->verb == MOVE_STOCK))
        return fail(why, "this stall takes %s", stocks ? "stock BIN TOYS" : "prize BIN COINS");
    if (!(stall->loose & BIN(bin)))
        return fail(why, "you may set only %s", plinko_bins_text(stall->loose).text);
    if (move->ints[1] > plinko_stall_pile_max(stall))
        return fail(why, "a prize here is at most %d", plinko_stall_pile_max(stall));
    for (int other = 0; stall->task == PLACE_PRIZE && other < bins_of(stall); other++)
        if (other != bin)
            plinko_machine_set(&stall->machine, &stall->piles[other], 0);
    plinko_machine_set(&stall->machine, &stall->piles[bin], move->ints[1]);
    events_add(events, &plinko_plan_event, stocks ? "Bin %d has %d in stock." : "Bin %d pays %d.",
               bin + 1, move->ints[1]);
    return true;
}

static void ask(const void *board, struct text *out)
{
    const struct stall *stall = board;
    if (stall->task == STOCK_SHELVES)
        text_add(out,
                 "%d customers each drop a ball, and win a toy from its bin. Stock each bin with "
                 "as many as you expect to go.",
                 stall->customers);
    else if (stall->task == PLACE_PRIZE)
        text_add(out,
                 "A go costs %s coins. Put one prize on any bin, so that the game is fair: no "
                 "profit and no loss.",
                 plinko_decimal_text(stall->price).text);
    else if (stall->task == SHARE_PRIZES)
        text_add(
            out,
            "A go costs %s coins. Give %s whole prizes, from 1 to %d, that make the game fair.",
            plinko_decimal_text(stall->price).text, plinko_bins_text(stall->loose).text, PILE_MAX);
    else
        text_add(out, "Give %s a whole jackpot from %d to %d. Then ",
                 plinko_bins_text(stall->loose).text, plinko_stall_prize_to_beat(stall) + 1,
                 PILE_MAX);
    if (stall->profit > 0)
        text_add(out, "price a go to expect a profit of %d from %d customers.", stall->profit,
                 stall->customers);
    else if (stall->task == SET_JACKPOT)
        text_add(out, "set a fair price for a go: no profit and no loss.");
}

static void describe(const void *board, struct text *out)
{
    const struct stall *stall = board;
    plinko_machine_describe(&stall->machine, 0, out);
    text_add(out,
             stall->task == STOCK_SHELVES ? "The bins have, in toys:" : "The bins pay, in coins:");
    for (int bin = 0; bin < bins_of(stall); bin++)
        text_add(out, "%s %d", bin ? "," : "", stall->piles[bin]);
    text_add(out, ".\n");
    if (stall->task == SET_JACKPOT)
        text_add(out, "Your price is %s.\n", plinko_decimal_text(stall->price).text);
}

static void tell_chances(const struct stall *stall, const struct weights *weights, struct text *out)
{
    text_add(out, "From the left, the bins' chances are");
    for (int bin = 0; bin < bins_of(stall); bin++)
        text_add(out, "%s %s", bin ? "," : "", exact_text(weights->of[bin]).text);
    text_add(out, ".");
}

static void tell_working(const struct stall *stall, const struct weights *weights, struct text *out)
{
    const struct stall plan = solved(stall);
    if (stall->task == STOCK_SHELVES) {
        tell_chances(stall, weights, out);
        text_add(out, " Those shares of %d customers are", stall->customers);
        for (int bin = 0; bin < bins_of(stall); bin++)
            text_add(out, "%s %d", bin ? "," : "", plan.piles[bin]);
        text_add(out, ".");
        return;
    }
    const char *joint = "With";
    for (int bin = 0; bin < bins_of(stall); bin++)
        if (stall->loose & BIN(bin) && plan.piles[bin] > 0) {
            text_add(out, "%s %d in bin %d", joint, plan.piles[bin], bin + 1);
            joint = " and";
        }
    joint = ", a go pays on average ";
    for (int bin = 0; bin < bins_of(stall); bin++)
        if (plan.piles[bin] > 0) {
            text_add(out, "%s%s×%d", joint, exact_text(weights->of[bin]).text, plan.piles[bin]);
            joint = " + ";
        }
    text_add(out, " = %s", plinko_decimal_text(payout(&plan, weights)).text);
    if (stall->profit > 0)
        text_add(out, ". Add %d÷%d for the profit: %s.", stall->profit, stall->customers,
                 plinko_decimal_text(plan.price).text);
    else
        text_add(out, ", which is the fair price.");
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "Find each bin's chance by counting paths. Expect that share of the customers there.",
        "The prize times the chance of winning it must equal the price. Pick a bin whose chance "
        "makes that easy.",
        "Choose the jackpot. Then multiply each prize by its bin's chance, and add: that is what a "
        "go pays on average.",
        "Find each bin's chance from its paths. Then multiply each prize by its chance, and add.",
        "Prizes times chances must add up to the price. Choose one prize, and see how much is left "
        "for the other.",
        "Find the fair price first. Then share the profit among the customers, and add it on."};
    const struct stall *stall = board;
    const struct weights weights = weights_of(stall->machine.board);
    if (hint == HINT_IDEA)
        text_add(out, "%s", ideas[stall->machine.stage]);
    else if (hint == HINT_WORKED)
        tell_working(stall, &weights, out);
    else
        tell_chances(stall, &weights, out);
}

/* With an rng, each number is only near to one that works. */
static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct stall plan = solved(board);
    const bool sets_price = plan.task == SET_JACKPOT;
    for (int bin = 0; bin < bins_of(&plan); bin++) {
        const int off = rng && !sets_price ? rng_between(rng, -3, 5) : 0;
        if (plan.loose & BIN(bin) && plan.piles[bin] > 0)
            text_add(moves, "%s %d %d\n", plan.task == STOCK_SHELVES ? "stock" : "prize", bin + 1,
                     clamp_int(plan.piles[bin] + off, 1, PILE_MAX));
    }
    const struct exact off = exact_of(rng ? rng_between(rng, -3, 5) : 0, PRICE_STEPS);
    if (sets_price)
        text_add(moves, "price %s\n", plinko_decimal_text(exact_add(plan.price, off)).text);
    text_add(moves, "open\n");
}

static void solve(const void *board, struct text *moves)
{
    guess(board, NULL, moves);
}

static json_t *to_json(const void *board)
{
    const struct stall *stall = board;
    json_t *piles = json_of_ints(stall->piles, bins_of(stall));
    return stall->task == STOCK_SHELVES
               ? json_pack("{so}", "stock", piles)
               : json_pack("{so ss}", "prizes", piles, "price", exact_text(stall->price).text);
}

const struct quest plinko_stall_quest = {
    .id = "stall",
    .verbs = QUEST_VERB(MOVE_STOCK) | QUEST_VERB(MOVE_PRIZE) | QUEST_VERB(MOVE_PRICE) |
             QUEST_VERB(MOVE_OPEN),
    .generate = generate,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
