/* What Odds tells a player who needs help: the slip behind a wrong lean, and the hints. */
#include "games/plinko/quests/odds.h"

static bool fills_if_turned(const struct odds *odds, unsigned pegs)
{
    struct board turned = odds->machine.board;
    for (; pegs; pegs &= pegs - 1) {
        int *lean = plinko_odds_lean(&turned, __builtin_ctz(pegs));
        *lean = PERCENT - *lean;
    }
    return plinko_odds_fills_orders(odds, &turned);
}

static bool fills_if_the_rest_were_even(const struct odds *odds, unsigned leaned)
{
    struct board board = odds->machine.board;
    for (int i = 0; i < plinko_board_peg_count(&board); i++)
        if (!(leaned >> i & 1))
            *plinko_odds_lean(&board, i) = LEAN_EVEN;
    return plinko_odds_fills_orders(odds, &board);
}

/* True if a changed peg is on no path to any order, which is then said. */
static bool tell_of_idle_peg(const struct odds *odds, const struct order *order,
                             struct verdict *verdict)
{
    const struct board even = plinko_board_untouched(odds->start.rows);
    unsigned ordered = 0;
    for (int i = 0; i < odds->order_count; i++)
        ordered |= BIN(odds->orders[i].bin);
    for (unsigned rest = plinko_odds_leaned(odds, &odds->machine.board); rest; rest &= rest - 1) {
        const struct peg peg = plinko_board_peg(__builtin_ctz(rest));
        if (plinko_chance(&even, peg, ordered).top == 0) {
            text_append(verdict->text, sizeof verdict->text,
                        " No path leads from peg %d,%d to bin %d.", peg.row + 1, peg.column + 1,
                        order->bin + 1);
            return true;
        }
    }
    return false;
}

void plinko_odds_diagnose(const struct odds *odds, const struct order *order,
                          struct verdict *verdict)
{
    if (tell_of_idle_peg(odds, order, verdict))
        return;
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
    verdict_suspect(verdict, one_turned || fills_if_turned(odds, leaned), "left_for_right",
                    "You type the share sent right. Check which way each path turns.");
    verdict_suspect(verdict, count > 1 && alone, "missed_path",
                    "One path alone gives %s, but %d paths lead there.",
                    plinko_odds_text(order->chance).text, count);
    verdict_suspect(verdict, copied, "peg_for_bin",
                    "You gave %s to one peg, but a ball meets %d pegs.",
                    plinko_odds_text(order->chance).text, board->rows);
    verdict_suspect(verdict, fills_if_the_rest_were_even(odds, leaned), "leans_ignored",
                    "That would do if the other pegs were even, but they are not.");
    verdict_suspect(verdict, added, "added", "The chances along a path multiply; you added them.");
    if (verdict->suspects > 1)
        text_append(verdict->text, sizeof verdict->text,
                    " Check which way each path turns, and multiply all its pegs' shares.");
}

static struct phrase share_of_bin(const struct board *board, int bin)
{
    return phrase_of("%.7g%%", exact_value(plinko_odds_chance(board, bin)) * PERCENT);
}

/* The bin's chance on the answer's board, with a letter for each of those pegs. */
static void tell_equation(const struct odds *odds, int bin, unsigned lettered, struct text *out)
{
    struct paths paths = plinko_paths(&odds->answer, TOP_PEG, BIN(bin));
    for (const char *plus = ""; plinko_paths_next(&paths); plus = " + ")
        for (int row = 0; row < odds->answer.rows; row++) {
            const unsigned bit =
                plinko_peg_bit((struct peg){row, plinko_paths_column(&paths, row)});
            text_add(out, "%s", row ? "×" : plus);
            if (lettered & bit)
                text_add(out, paths.path >> row & 1 ? "%c" : "(1−%c)",
                         lettered & (bit - 1) ? 'q' : 'p');
            else
                text_add(out, "%g%%", exact_value(plinko_paths_turn(&paths, row)) * PERCENT);
        }
    text_add(out, " = %s", share_of_bin(&odds->answer, bin).text);
}

/* Two orders fix all three bins, and the outer ones have the easier equations. */
static void tell_equations(const struct odds *odds, struct text *out)
{
    const unsigned leaned = plinko_odds_leaned(odds, &odds->answer);
    int bins[ORDERS_MAX] = {odds->orders[0].bin, odds->orders[1].bin};
    for (int i = 0; odds->order_count == 2 && odds->answer.rows == 2 && i < 2; i++)
        if (bins[i] == 1) {
            bins[i] = 2 - bins[!i];
            text_add(out, "The orders leave %s for bin %d. ",
                     share_of_bin(&odds->answer, bins[i]).text, bins[i] + 1);
        }
    for (unsigned rest = leaned; rest; rest &= rest - 1) {
        const struct peg peg = plinko_board_peg(__builtin_ctz(rest));
        text_add(out, rest == leaned ? "Say peg %d,%d sends p right" : ", and peg %d,%d sends q",
                 peg.row + 1, peg.column + 1);
    }
    for (int i = 0; i < odds->order_count && i < ORDERS_MAX; i++) {
        text_add(out, ". Bin %d gets ", bins[i] + 1);
        tell_equation(odds, bins[i], leaned, out);
    }
    text_add(out, ".");
}

/* On three rows the equation is long, and the bin's two extremes are quicker. */
static void tell_extremes(const struct odds *odds, struct text *out)
{
    const int number = __builtin_ctz(plinko_odds_leaned(odds, &odds->answer));
    const struct peg peg = plinko_board_peg(number);
    struct board left = odds->answer;
    struct board right = odds->answer;
    *plinko_odds_lean(&left, number) = 0;
    *plinko_odds_lean(&right, number) = PERCENT;
    text_add(out, "With peg %d,%d fully left, bin %d gets %s; fully right, %s.", peg.row + 1,
             peg.column + 1, odds->orders->bin + 1, share_of_bin(&left, odds->orders->bin).text,
             share_of_bin(&right, odds->orders->bin).text);
}

static void tell_leans(const struct odds *odds, bool by_extremes, struct text *out)
{
    const unsigned leaned = plinko_odds_leaned(odds, &odds->answer);
    for (unsigned rest = leaned; rest; rest &= rest - 1) {
        const struct peg peg = plinko_board_peg(__builtin_ctz(rest));
        const int right = odds->answer.right[peg.row][peg.column];
        if (by_extremes)
            text_add(out, " %s is %d%% of the way, so send %d%% right",
                     plinko_odds_text(odds->orders->chance).text, right, right);
        else
            text_add(out, rest == leaned ? " Take p = %d%%" : " and q = %d%%", right);
    }
    text_add(out, ".");
}

void plinko_odds_hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "The two turns on the order's path multiply, so either peg can fill it: divide by the "
        "other's share. Then work out what each plan sends the cat.",
        "Find pairs of turns that multiply to the order. Which turn goes on the top peg decides "
        "what the cat gets.",
        "Call a loose peg p: multiply along each path, add, and solve. If that plan wakes the cat, "
        "use the other peg.",
        "Find what the bin gets with a loose peg fully left, then fully right: in between it "
        "changes evenly. Then check the cat.",
        "All three bins add up to 1, and an outer bin has one path. Keep one peg and divide. If "
        "that needs over 100%, keep another."};
    const struct odds *odds = board;
    if (hint == HINT_IDEA) {
        text_add(out, "%s", ideas[odds->machine.stage]);
        return;
    }
    const bool by_extremes = odds->answer.rows > 2 && odds->allowed == 1 && odds->order_count == 1;
    (by_extremes ? tell_extremes : tell_equations)(odds, out);
    if (hint == HINT_FIRST_STEP) {
        if (by_extremes)
            text_add(out, " How far from one to the other is the order?");
        return;
    }
    tell_leans(odds, by_extremes, out);
    if (odds->cat.limit > 0) {
        text_add(out, " The cat gets ");
        tell_equation(odds, odds->cat.bin, 0, out);
        text_add(out, ", under %d%%.", odds->cat.limit);
    }
}
