/* A puzzle is stored as its start and one answer, from which the orders follow. */
#include "games/plinko/quests/odds.h"

#include "base/numbers.h"

enum { ODDS_ROWS_MAX = 3 };

int *plinko_odds_lean(struct board *board, int number)
{
    const struct peg peg = plinko_board_peg(number);
    return &board->right[peg.row][peg.column];
}

unsigned plinko_odds_leaned(const struct odds *odds, const struct board *board)
{
    unsigned leaned = 0;
    for (int i = 0; i < plinko_board_peg_count(board); i++) {
        const struct peg peg = plinko_board_peg(i);
        if (board->right[peg.row][peg.column] != odds->start.right[peg.row][peg.column])
            leaned |= 1U << i;
    }
    return leaned;
}

struct phrase plinko_odds_text(struct exact chance)
{
    return chance.bottom % 5 == 0 ? phrase_of("%.7g%%", exact_value(chance) * PERCENT)
                                  : exact_text(chance);
}

struct exact plinko_odds_chance(const struct board *board, int bin)
{
    return plinko_chance(board, TOP_PEG, BIN(bin));
}

bool plinko_odds_fills_orders(const struct odds *odds, const struct board *board)
{
    for (int i = 0; i < odds->order_count; i++)
        if (!exact_equal(plinko_odds_chance(board, odds->orders[i].bin), odds->orders[i].chance))
            return false;
    return true;
}

bool plinko_odds_wakes_cat(const struct odds *odds, const struct board *board)
{
    const struct exact share = plinko_odds_chance(board, odds->cat.bin);
    return odds->cat.limit > 0 && share.top * PERCENT >= odds->cat.limit * share.bottom;
}

void plinko_odds_settle(struct odds *odds)
{
    odds->machine.board = odds->start;
    odds->allowed = __builtin_popcount(plinko_odds_leaned(odds, &odds->answer));
    for (int i = 0; i < odds->order_count; i++)
        odds->orders[i].chance = plinko_odds_chance(&odds->answer, odds->orders[i].bin);
}

/* A puzzle need not have one. */
static bool read_cat(struct odds *odds, const json_t *cat, struct error *error)
{
    int bin = 1;
    if (cat && (!json_read_int_at(cat, "bin", 1, odds->answer.rows + 1, &bin, error) ||
                !json_read_int_at(cat, "under", 1, PERCENT, &odds->cat.limit, error)))
        return false;
    odds->cat.bin = bin - 1;
    return !plinko_odds_wakes_cat(odds, &odds->answer) || fail(error, "the answer wakes the cat");
}

/* Unless it is given, the pegs that are not rusted start even. */
static bool read_start(struct odds *odds, const json_t *start, struct error *error)
{
    odds->start = odds->answer;
    if (!start) {
        for (int i = 0; i < plinko_board_peg_count(&odds->answer); i++)
            if (!(odds->rusted >> i & 1))
                *plinko_odds_lean(&odds->start, i) = LEAN_EVEN;
        return true;
    }
    if (!plinko_board_read(start, "start", ODDS_ROWS_MAX, &odds->start, error))
        return false;
    if (odds->start.rows != odds->answer.rows)
        return fail(error, "start must have as many rows as pegs");
    return !(plinko_odds_leaned(odds, &odds->answer) & odds->rusted) ||
           fail(error, "the answer moves a rusted peg");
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
        !read_start(odds, json_object_get(puzzle, "start"), error) ||
        !read_cat(odds, json_object_get(puzzle, "cat"), error) ||
        !json_read_list(list, "bins", 1, ORDERS_MAX, &odds->order_count, error) ||
        !json_read_ints(list, "bins", odds->order_count, 1, odds->answer.rows + 1, bins, error))
        return false;
    for (int i = 0; i < odds->order_count; i++)
        odds->orders[i].bin = bins[i] - 1;
    plinko_odds_settle(odds);
    return (odds->allowed >= 1 && odds->allowed <= LEANS_MAX) ||
           fail(error, "1 to %d pegs that are not rusted must change", LEANS_MAX);
}

static void drop(struct odds *odds, struct events *events, struct verdict *verdict)
{
    const struct board *board = &odds->machine.board;
    const bool wakes = plinko_odds_wakes_cat(odds, board);
    plinko_machine_run(&odds->machine, SHOW_BALLS, plinko_odds_fills_orders(odds, board) && !wakes,
                       events);
    for (const struct order *order = odds->orders; order < odds->orders + odds->order_count;
         order++) {
        const struct exact chance = plinko_odds_chance(board, order->bin);
        if (exact_equal(chance, order->chance))
            continue;
        verdict_give(verdict, VERDICT_WRONG, "Bin %d got %s than %s%s.", order->bin + 1,
                     exact_value(chance) > exact_value(order->chance) ? "more" : "less",
                     plinko_odds_text(order->chance).text, wakes ? ", and the cat woke" : "");
        plinko_odds_diagnose(odds, order, verdict);
        return;
    }
    if (wakes)
        verdict_give(verdict, VERDICT_WRONG,
                     "The order was exact, but bin %d got %d%% or more, and the cat woke. Fill it "
                     "another way.",
                     odds->cat.bin + 1, odds->cat.limit);
    else
        verdict_give(verdict, VERDICT_RIGHT, "Level with the line: exactly as ordered%s!",
                     odds->cat.limit > 0 ? ", and the cat sleeps on" : "");
}

bool plinko_odds_bars_certainty(const struct odds *odds)
{
    return odds->machine.stage == ODDS_TWO_PEGS;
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

/* Where only one peg may change, choosing another lets go of the first. */
static void spring_back(struct odds *odds, struct peg chosen, struct events *events)
{
    const unsigned leaned = plinko_odds_leaned(odds, &odds->machine.board);
    const unsigned others = leaned & ~plinko_peg_bit(chosen);
    if (odds->allowed > 1 || !others || others == leaned)
        return;
    const int number = __builtin_ctz(others);
    const struct peg peg = plinko_board_peg(number);
    const int right = *plinko_odds_lean(&odds->start, number);
    *plinko_odds_lean(&odds->machine.board, number) = right;
    events_add(events, &plinko_plan_event, "Peg %d,%d springs back to %d%% right.", peg.row + 1,
               peg.column + 1, right);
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
    spring_back(odds, peg, events);
    const unsigned leaned = plinko_odds_leaned(odds, pegs);
    if (__builtin_popcount(leaned) > odds->allowed) {
        const struct peg other = plinko_board_peg(__builtin_ctz(leaned & ~plinko_peg_bit(peg)));
        return fail(why, "only %d pegs may change: first put one back, such as %d,%d to %d",
                    odds->allowed, other.row + 1, other.column + 1,
                    odds->start.right[other.row][other.column]);
    }
    struct event *event =
        events_add(events, &plinko_peg_event, "Peg %d,%d sends %d%% left and %d%% right.",
                   peg.row + 1, peg.column + 1, PERCENT - right, right);
    event_set(event, plinko_peg_fields, peg.row, peg.column);
    return true;
}

static void ask(const void *board, struct text *out)
{
    const struct odds *odds = board;
    text_add(out, "Change %s%s. ", odds->allowed == 1 ? "one peg" : "two pegs",
             plinko_odds_bars_certainty(odds) ? ", but not to 0 or 100"
             : odds->rusted                   ? ", not a rusted one (#)"
                                              : "");
    for (int i = 0; i < odds->order_count; i++)
        text_add(out, i ? ", and bin %d exactly %s" : "Bin %d must get exactly %s",
                 odds->orders[i].bin + 1, plinko_odds_text(odds->orders[i].chance).text);
    if (odds->cat.limit > 0)
        text_add(out, ", and the cat in bin %d under %d%%", odds->cat.bin + 1, odds->cat.limit);
    text_add(out, ".");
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
    .generate = plinko_odds_generate,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = plinko_odds_hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
