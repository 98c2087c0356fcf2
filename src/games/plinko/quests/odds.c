/* A puzzle is stored as its answer: the loose pegs are put back to even when it is opened. */
#include "games/plinko/quests/odds.h"

#include "base/numbers.h"

enum { ONE_PEG, TWO_PEGS, RUST, DEEP_RUST, TWO_BINS };
enum { ODDS_ROWS_MAX = 3, PER_MILLE = 1000 };

static int *lean_of(struct board *board, int number)
{
    const struct peg peg = plinko_board_peg(number);
    return &board->right[peg.row][peg.column];
}

unsigned plinko_odds_leaned(const struct odds *odds, const struct board *board)
{
    unsigned leaned = 0;
    for (int i = 0; i < plinko_board_peg_count(board); i++)
        if (board->right[plinko_board_peg(i).row][plinko_board_peg(i).column] != LEAN_EVEN)
            leaned |= 1U << i;
    return leaned & ~odds->rusted;
}

struct phrase plinko_odds_text(struct exact chance)
{
    return chance.bottom % 5 == 0 ? phrase_of("%.7g%%", exact_value(chance) * PERCENT)
                                  : exact_text(chance);
}

static struct exact chance_of(const struct board *board, int bin)
{
    return plinko_chance(board, TOP_PEG, BIN(bin));
}

static bool fills_orders(const struct odds *odds, const struct board *board)
{
    for (int i = 0; i < odds->order_count; i++)
        if (!exact_equal(chance_of(board, odds->orders[i].bin), odds->orders[i].chance))
            return false;
    return true;
}

/* Sets the board and the orders from the answer and the orders' bins. */
static void settle(struct odds *odds)
{
    odds->machine.board = odds->answer;
    for (int i = 0; i < plinko_board_peg_count(&odds->answer); i++)
        if (!(odds->rusted >> i & 1))
            *lean_of(&odds->machine.board, i) = LEAN_EVEN;
    odds->allowed = __builtin_popcount(plinko_odds_leaned(odds, &odds->answer));
    for (int i = 0; i < odds->order_count; i++)
        odds->orders[i].chance = chance_of(&odds->answer, odds->orders[i].bin);
}

static bool one_peg_does(const struct odds *odds)
{
    for (int i = 0; i < plinko_board_peg_count(&odds->answer); i++) {
        struct board board = odds->machine.board;
        for (int right = 0; !(odds->rusted >> i & 1) && right <= PERCENT; right++) {
            *lean_of(&board, i) = right;
            if (fills_orders(odds, &board))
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
    const int parts = odds->machine.stage == TWO_PEGS ? PERCENT * PERCENT : PER_MILLE;
    const bool in_percent = odds->orders[0].chance.bottom % 5 == 0;
    for (int i = 0; i < odds->order_count; i++) {
        const int64_t bottom = odds->orders[i].chance.bottom;
        if ((bottom % 5 == 0) != in_percent || (in_percent && parts % bottom != 0))
            return false;
    }
    return true;
}

static bool deal(struct odds *odds, int stage, int rows, struct rng *rng)
{
    const int wanted = stage == TWO_PEGS || stage == TWO_BINS ? 2 : 1;
    *odds = (struct odds){.machine.stage = stage, .order_count = 1 + (stage == TWO_BINS)};
    odds->answer =
        stage >= RUST ? plinko_board_of_quarters(rows, rng) : plinko_board_untouched(rows);
    const int pegs = plinko_board_peg_count(&odds->answer);
    odds->rusted = stage >= RUST ? (1U << pegs) - 1 : 0;
    for (int i = 0; i < wanted; i++) {
        const int number = rng_below(rng, pegs);
        /* One lean is always round, so that the other can be found by dividing. */
        *lean_of(&odds->answer, number) =
            stage == TWO_PEGS && i > 0 ? LEAN_STEP * rng_between(rng, 1, PERCENT / LEAN_STEP - 1)
                                       : deal_lean(rng);
        odds->rusted &= ~(1U << number);
    }
    const int edge = rows * rng_below(rng, 2);
    odds->orders[0].bin = stage == DEEP_RUST ? rng_between(rng, 1, 2) : stage == RUST ? 1 : edge;
    odds->orders[1].bin = rng_below(rng, 2) ? 1 : rows - edge;
    settle(odds);

    return odds->allowed == wanted && !fills_orders(odds, &odds->machine.board) && is_tidy(odds) &&
           (wanted == 1 || !one_peg_does(odds));
}

static json_t *generate(int stage, struct rng *rng)
{
    const int rows = stage == DEEP_RUST || (stage == TWO_PEGS && rng_below(rng, 5) < 2) ? 3 : 2;
    struct odds odds;
    while (!deal(&odds, stage, rows, rng))
        continue;
    const int bins[] = {odds.orders[0].bin + 1, odds.orders[1].bin + 1};
    return json_pack("{so so so}", "pegs", plinko_board_json(&odds.answer), "rusted",
                     plinko_pegs_json(odds.rusted), "bins", json_of_ints(bins, odds.order_count));
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct odds *odds = board;
    const json_t *list = json_object_get(puzzle, "bins");
    int bins[ORDERS_MAX] = {0};
    if (!plinko_machine_open(&odds->machine, stage, puzzle, ODDS_ROWS_MAX, error))
        return false;
    odds->answer = odds->machine.board;
    if (!plinko_pegs_read(json_object_get(puzzle, "rusted"), "rusted", &odds->answer, &odds->rusted,
                          error) ||
        !json_read_list(list, "bins", 1, ORDERS_MAX, &odds->order_count, error) ||
        !json_read_ints(list, "bins", odds->order_count, 1, odds->answer.rows + 1, bins, error))
        return false;
    for (int i = 0; i < odds->order_count; i++)
        odds->orders[i].bin = bins[i] - 1;
    settle(odds);
    return (odds->allowed >= 1 && odds->allowed <= LEANS_MAX) ||
           fail(error, "1 to %d pegs that are not rusted must lean", LEANS_MAX);
}

static bool fills_if_turned(const struct odds *odds, unsigned pegs)
{
    struct board turned = odds->machine.board;
    for (; pegs; pegs &= pegs - 1) {
        int *lean = lean_of(&turned, __builtin_ctz(pegs));
        *lean = PERCENT - *lean;
    }
    return fills_orders(odds, &turned);
}

static void diagnose(const struct odds *odds, const struct order *order, struct verdict *verdict)
{
    const struct board *board = &odds->machine.board;
    const unsigned leaned = plinko_odds_leaned(odds, board);
    bool one_turned = false;
    for (unsigned rest = leaned; rest; rest &= rest - 1)
        one_turned |= fills_if_turned(odds, 1U << __builtin_ctz(rest));
    struct paths paths = plinko_paths(board, TOP_PEG, BIN(order->bin));
    const int count = plinko_paths_count(paths);
    bool alone = false;
    bool copied = false;
    bool added = false;
    while (plinko_paths_next(&paths)) {
        struct exact sum = exact_of(0, 1);
        for (int row = 0; row < board->rows; row++) {
            const struct exact turn = plinko_paths_turn(&paths, row);
            const struct peg peg = {row, plinko_paths_column(&paths, row)};
            copied |= (leaned & plinko_peg_bit(peg)) && exact_equal(turn, order->chance);
            sum = exact_add(sum, turn);
        }
        alone |= exact_equal(plinko_paths_chance(&paths), order->chance);
        added |= exact_equal(sum, order->chance);
    }
    verdict_suspect(verdict, fills_if_turned(odds, leaned), "left_for_right",
                    "You leaned by the right amount, but the wrong way.");
    verdict_suspect(verdict, one_turned, "left_for_right",
                    "One peg leans by the right amount, but the wrong way.");
    verdict_suspect(verdict, count > 1 && alone, "missed_path",
                    "One path alone gives %s, but %d lead there.",
                    plinko_odds_text(order->chance).text, count);
    verdict_suspect(verdict, copied, "peg_for_bin", "You gave %s to one peg, but a ball meets %d.",
                    plinko_odds_text(order->chance).text, board->rows);
    verdict_suspect(verdict, added, "added", "The chances along a path multiply; you added them.");
}

static void drop(struct odds *odds, struct events *events, struct verdict *verdict)
{
    const struct board *board = &odds->machine.board;
    plinko_machine_run(&odds->machine, SHOW_BALLS, fills_orders(odds, board), events);
    verdict_give(verdict, VERDICT_RIGHT, "Level with the line: the odds are exactly as ordered!");
    for (const struct order *order = odds->orders; order < odds->orders + odds->order_count;
         order++) {
        const struct exact chance = chance_of(board, order->bin);
        if (exact_equal(chance, order->chance))
            continue;
        verdict_give(verdict, VERDICT_WRONG, "Bin %d gets %s than %s.", order->bin + 1,
                     exact_value(chance) > exact_value(order->chance) ? "more" : "less",
                     plinko_odds_text(order->chance).text);
        diagnose(odds, order, verdict);
        return;
    }
}

bool plinko_odds_bars_certainty(const struct odds *odds)
{
    return odds->machine.stage == TWO_PEGS;
}

static bool leans_too_far(const struct odds *odds)
{
    const struct board *board = &odds->machine.board;
    bool is_certain = false;
    for (int i = 0; i < plinko_board_peg_count(board); i++)
        is_certain |=
            board->right[plinko_board_peg(i).row][plinko_board_peg(i).column] % PERCENT == 0;
    return is_certain && plinko_odds_bars_certainty(odds);
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct odds *odds = board;
    struct board *pegs = &odds->machine.board;
    if (move->verb == MOVE_DROP) {
        if (!plinko_odds_leaned(odds, pegs))
            return fail(why, "first lean a peg");
        if (leans_too_far(odds))
            return fail(why, "here no peg may send every ball the same way");
        if (!plinko_machine_may_run(&odds->machine, "a peg", why))
            return false;
        drop(odds, events, verdict);
        return true;
    }
    const struct peg peg = {move->ints[0] - 1, move->ints[1] - 1};
    const int right = move->ints[2];
    if (!plinko_board_check_peg(pegs, peg, why))
        return false;
    if (odds->rusted & plinko_peg_bit(peg))
        return fail(why, "that peg is rusted, and will not move");
    if (pegs->right[peg.row][peg.column] != right)
        odds->machine.run = RUN_NONE;
    pegs->right[peg.row][peg.column] = right;
    if (__builtin_popcount(plinko_odds_leaned(odds, pegs)) > odds->allowed)
        return fail(why, "only %d peg%s may lean: first put one back to %d", odds->allowed,
                    text_plural(odds->allowed), LEAN_EVEN);
    struct event *event =
        events_add(events, &plinko_peg_event, "Peg %d,%d sends %d%% left and %d%% right.",
                   peg.row + 1, peg.column + 1, PERCENT - right, right);
    event_set(event, plinko_peg_fields, peg.row, peg.column);
    return true;
}

static void ask(const void *board, struct text *out)
{
    const struct odds *odds = board;
    text_add(out, "Lean %s%s so that ", odds->allowed == 1 ? "one peg" : "two pegs",
             plinko_odds_bars_certainty(odds) ? ", neither all the way," : "");
    for (int i = 0; i < odds->order_count; i++)
        text_add(out, i ? ", and bin %d gets %s" : "bin %d gets exactly %s of the balls",
                 odds->orders[i].bin + 1, plinko_odds_text(odds->orders[i].chance).text);
    text_add(out, odds->rusted ? ". Rusted pegs (#) are stuck." : ".");
}

static void describe(const void *board, struct text *out)
{
    const struct odds *odds = board;
    plinko_machine_describe(&odds->machine, 0, out);
    text_add(out, "The pegs that move, as row,column:");
    for (int i = 0; i < plinko_board_peg_count(&odds->answer); i++)
        if (!(odds->rusted >> i & 1))
            text_add(out, " %d,%d", plinko_board_peg(i).row + 1, plinko_board_peg(i).column + 1);
    text_add(out, ".\n");
}

/* The bin's chance with a letter for each peg that the answer leans. */
static void tell_equation(const struct odds *odds, struct text *out)
{
    const unsigned leaned = plinko_odds_leaned(odds, &odds->answer);
    for (unsigned rest = leaned; rest; rest &= rest - 1) {
        const struct peg peg = plinko_board_peg(__builtin_ctz(rest));
        text_add(out, rest == leaned ? "Say peg %d,%d sends p right" : ", and peg %d,%d sends q",
                 peg.row + 1, peg.column + 1);
    }
    text_add(out, ". Bin %d gets ", odds->orders[0].bin + 1);
    struct paths paths = plinko_paths(&odds->answer, TOP_PEG, BIN(odds->orders[0].bin));
    for (const char *plus = ""; plinko_paths_next(&paths); plus = " + ")
        for (int row = 0; row < odds->answer.rows; row++) {
            const unsigned bit =
                plinko_peg_bit((struct peg){row, plinko_paths_column(&paths, row)});
            text_add(out, "%s", row ? "×" : plus);
            if (leaned & bit)
                text_add(out, paths.path >> row & 1 ? "%c" : "(1−%c)",
                         leaned & (bit - 1) ? 'q' : 'p');
            else
                text_add(out, "%s", exact_text(plinko_paths_turn(&paths, row)).text);
        }
    text_add(out, " = %s.", plinko_odds_text(odds->orders[0].chance).text);
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "The bin's chance is the two turns on its path, multiplied. One is a half: what must the "
        "other be?",
        "The turns on the path multiply, and an even peg gives a half. Look for two leans that "
        "make the product the order.",
        "Write the bin's chance with p for the loose peg: multiply along each path, and add.",
        "Find what the bin gets with the loose peg fully left, then fully right. In between it "
        "changes evenly.",
        "An outer bin has only one path, so start there. All three bins add up to 1."};
    const struct odds *odds = board;
    if (hint == HINT_IDEA) {
        text_add(out, "%s", ideas[odds->machine.stage]);
        return;
    }
    if (hint == HINT_FIRST_STEP) {
        tell_equation(odds, out);
        return;
    }
    for (unsigned rest = plinko_odds_leaned(odds, &odds->answer); rest; rest &= rest - 1) {
        const struct peg peg = plinko_board_peg(__builtin_ctz(rest));
        text_add(out, "Peg %d,%d sends %d%% right. ", peg.row + 1, peg.column + 1,
                 odds->answer.right[peg.row][peg.column]);
    }
    for (int i = 0; i < odds->order_count; i++) {
        text_add(out, "%sBin %d gets ", i ? " " : "", odds->orders[i].bin + 1);
        plinko_paths_write_sum(plinko_paths(&odds->answer, TOP_PEG, BIN(odds->orders[i].bin)), out);
        text_add(out, " = %s.", plinko_odds_text(odds->orders[i].chance).text);
    }
}

/* With an rng, each lean is only near the answer's, as if judged by eye. */
static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct odds *odds = board;
    for (unsigned rest = plinko_odds_leaned(odds, &odds->answer); rest; rest &= rest - 1) {
        const struct peg peg = plinko_board_peg(__builtin_ctz(rest));
        const int off = rng ? LEAN_STEP * rng_between(rng, -4, 4) : 0;
        text_add(moves, "peg %d %d %d\n", peg.row + 1, peg.column + 1,
                 clamp_int(odds->answer.right[peg.row][peg.column] + off, 0, PERCENT));
    }
    text_add(moves, "drop\n");
}

static void solve(const void *board, struct text *moves)
{
    guess(board, NULL, moves);
}

static json_t *to_json(const void *board)
{
    return json_pack("{so}", "pegs", plinko_board_json(&((const struct machine *)board)->board));
}

const struct quest plinko_odds_quest = {
    .id = "odds",
    .verbs = QUEST_VERB(MOVE_PEG) | QUEST_VERB(MOVE_DROP),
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
