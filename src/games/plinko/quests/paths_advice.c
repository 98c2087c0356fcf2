/* What Paths tells a player who needs help: the slip behind a wrong size, and the hints. */
#include "games/plinko/quests/paths.h"

#include <string.h>

enum { CHECKED_REMARK_MAX = 140 }; /* letters, to fit three rows of the smallest window */

enum slip {
    ONE_PEG,
    ADDED,
    MISSED_PATH,
    EQUAL_BINS,
    LEFT_FOR_RIGHT,
    WRONG_SIDE,
    LEANS_IGNORED,
    COMPLEMENT,
    NOT_GIVEN,
    NOT_SCALED,
    WRONG_BIN,
    WRONG_SACK,
    OUT_OF_REACH,
    SLIP_COUNT,
};

static const struct {
    const char *id, *text;
    const char *check; /* what to look at, where another slip fits too */
} slips[SLIP_COUNT] = {
    [ONE_PEG] = {"one_peg", "That is one peg's share, but every peg on the path takes its own.",
                 "that every peg takes a share"},
    [ADDED] = {"added", "You added along the path. Each peg takes a share of a share: multiply.",
               "that you multiply along a path"},
    [MISSED_PATH] = {"missed_path", "You did not count every path to the bin.",
                     "that you count every path"},
    [EQUAL_BINS] = {"equal_bins", "You shared the balls equally, but the bins are not alike.",
                    "whether the bins are alike"},
    [LEFT_FOR_RIGHT] = {"left_for_right", "You took left for right: ◂ marks the share going left.",
                        "left and right"},
    [WRONG_SIDE] = {"left_for_right", "You took the wrong side of one peg on the path.",
                    "left and right"},
    [LEANS_IGNORED] = {"leans_ignored", "You sized it for even pegs, but these lean.",
                       "how each peg leans"},
    [COMPLEMENT] = {"complement", "You sized it for the balls that miss it.",
                    "which balls the bucket gets"},
    [NOT_GIVEN] = {"not_given", "You started from the top. Start from the gold peg.",
                   "that you start at the gold peg"},
    [NOT_SCALED] = {"not_scaled",
                    "You counted paths, not balls. Share the pour among all the paths.",
                    "how many balls take each path"},
    [WRONG_BIN] = {"wrong_bin", "That size is for another bin.", "which bin you worked out"},
    [WRONG_SACK] = {"wrong_sack", "That size is for another sack.", "which sack is loaded"},
    [OUT_OF_REACH] = {"out_of_reach", "No path from the gold peg leads to the empty one.",
                      "where the gold balls can go"}};

/* These can be made at one bucket and not at the other. */
static const unsigned local_slips =
    1U << ONE_PEG | 1U << MISSED_PATH | 1U << WRONG_SIDE | 1U << WRONG_BIN;

/* Sets of slips have a bit for each. */
static unsigned slip_if(bool fits, enum slip slip)
{
    return (unsigned)fits << slip;
}

static unsigned slips_in_paths(const struct hoist *hoist, int bin, struct exact taken)
{
    const struct exact share = plinko_hoist_share(hoist, bin);
    struct paths paths = plinko_hoist_paths(hoist, bin);
    const int count = plinko_paths_count(paths);
    struct exact turns = exact_of(0, 1);
    bool one_path_out = false;
    bool one_peg = false;
    bool wrong_side = false;
    while (plinko_paths_next(&paths)) {
        const struct exact one = plinko_paths_chance(&paths);
        one_path_out |= exact_equal(taken, one) || exact_equal(taken, exact_subtract(share, one));
        for (int row = hoist->given.row; row < paths.board->rows; row++) {
            const struct exact turn = plinko_paths_turn(&paths, row);
            const struct exact other_side = exact_subtract(exact_of(1, 1), turn);
            turns = exact_add(turns, turn);
            one_peg |= exact_equal(taken, turn) && (row == hoist->given.row || count == 1);
            wrong_side |= exact_equal(exact_multiply(taken, turn), exact_multiply(one, other_side));
        }
    }
    /* Among the wide bucket's many paths, too many guesses are one path out. */
    const bool is_wide = plinko_hoist_is_wide(hoist);
    return slip_if(one_peg, ONE_PEG) | slip_if(exact_equal(taken, turns), ADDED) |
           slip_if(wrong_side && count == 1 && !exact_equal(taken, share), WRONG_SIDE) |
           slip_if(one_path_out && count > 1 && !is_wide, MISSED_PATH);
}

/* A size that is right, but for another plan. */
static unsigned slips_in_placing(const struct hoist *hoist, struct bucket bucket, int balls)
{
    const struct exact share = plinko_hoist_share(hoist, bucket.bin);
    const struct exact taken = exact_of(bucket.size, balls);
    unsigned fitting = 0;
    /* Where all pegs lean alike, to size for the mirror bin is to take left for right. */
    const int mirror =
        hoist->machine.stage == PATHS_SAME_LEAN ? hoist->machine.board.rows - bucket.bin : -1;
    for (int bin = 0; bin <= hoist->machine.board.rows; bin++)
        fitting |= slip_if(bin != mirror && plinko_hoist_has_hook(hoist, bin) &&
                               exact_equal(taken, plinko_hoist_share(hoist, bin)),
                           WRONG_BIN);
    for (int i = 0; i < hoist->sack_count; i++)
        fitting |= slip_if(exact_equal(exact_of(bucket.size, hoist->sacks[i]), share), WRONG_SACK);
    return exact_equal(taken, share) ? 0 : fitting;
}

/* To the nearest ball: a bin's gold balls, if the pegs above the gold one took their shares too. */
static int size_from_top(const struct hoist *hoist, int bin, int balls)
{
    const struct exact reach = plinko_chance_to_reach(&hoist->machine.board, hoist->given);
    return round_int(balls * exact_value(exact_multiply(plinko_hoist_share(hoist, bin), reach)));
}

/* The slips that give a bucket its size, from a pour of that many balls. */
static unsigned slips_of_bucket(const struct hoist *hoist, struct bucket bucket, int balls)
{
    const int bin = bucket.bin;
    const struct exact taken = exact_of(bucket.size, balls);
    const struct board *board = &hoist->machine.board;
    const struct board even = plinko_board_untouched(board->rows);
    const struct board misread = plinko_board_misread(board);
    const bool leans = plinko_board_pegs_changed(board) > 0;
    const unsigned bins = plinko_hoist_feeders(hoist, bin);
    const struct exact share = plinko_hoist_share(hoist, bin);
    const bool from_top = bucket.size == size_from_top(hoist, bin, balls) ||
                          exact_equal(taken, plinko_chance(board, TOP_PEG, bins));
    return slips_in_paths(hoist, bin, taken) | slips_in_placing(hoist, bucket, balls) |
           slip_if(exact_equal(taken, exact_of(__builtin_popcount(bins), board->rows + 1)),
                   EQUAL_BINS) |
           slip_if(leans && exact_equal(taken, plinko_chance(&misread, hoist->given, bins)),
                   LEFT_FOR_RIGHT) |
           slip_if(leans && exact_equal(taken, plinko_chance(&even, hoist->given, bins)),
                   LEANS_IGNORED) |
           slip_if(exact_equal(taken, exact_subtract(exact_of(1, 1), share)), COMPLEMENT) |
           slip_if(hoist->machine.stage == PATHS_PASCAL &&
                       bucket.size == plinko_paths_to(board->rows, bin),
                   NOT_SCALED) |
           slip_if(hoist->given.row > 0 && from_top, NOT_GIVEN);
}

bool plinko_hoist_rewards_a_slip(const struct hoist *hoist, const struct rig *win)
{
    unsigned fitting = ~slip_if(true, MISSED_PATH);
    for (int i = 0; i < BUCKETS_MAX; i++)
        if (win->buckets[i].size > 0)
            fitting &= slips_of_bucket(hoist, win->buckets[i], win->balls);
    return fitting;
}

bool plinko_hoist_hides_a_slip(const struct hoist *hoist, const struct rig *win)
{
    return slips_of_bucket(hoist, (struct bucket){win->buckets->bin, hoist->low}, win->balls) ||
           slips_of_bucket(hoist, (struct bucket){win->buckets->bin, hoist->high}, win->balls);
}

/* The line mode gives the percent sent right, and a deep board's picture the larger side's. */
static bool is_on_a_peg(const struct board *board, int number)
{
    for (int i = 0; i < plinko_board_peg_count(board); i++) {
        const int right = board->right[plinko_board_peg(i).row][plinko_board_peg(i).column];
        if (number == right ||
            (board->rows > FRACTION_ROWS_MAX && number == max_int(right, PERCENT - right)))
            return true;
    }
    return false;
}

/* A half is anyone's first guess, so it tells of a slip only as a lone path's first step. */
static bool is_a_stray_half(const struct hoist *hoist, struct bucket bucket)
{
    return 2 * bucket.size == hoist->rig.balls &&
           (plinko_hoist_chooses_pour(hoist) ||
            plinko_paths_count(plinko_hoist_paths(hoist, bucket.bin)) > 1 ||
            hoist->machine.board.right[hoist->given.row][hoist->given.column] != LEAN_EVEN);
}

/* A size that is on the screen may just have been copied, which tells nothing of any reasoning;
 * but to copy a peg's share of a hundred balls is to take one peg's share. */
static unsigned slips_to_suspect(const struct hoist *hoist, struct bucket bucket)
{
    const int balls = hoist->rig.balls;
    const unsigned fitting = slips_of_bucket(hoist, bucket, balls);
    if (plinko_hoist_excess(hoist, bucket).top == 0)
        return fitting | local_slips;
    if (plinko_hoist_states(hoist, bucket.size) || bucket.size == balls)
        return 0;
    if (is_on_a_peg(&hoist->machine.board, bucket.size))
        return balls == PERCENT && fitting == slip_if(true, ONE_PEG) ? fitting : 0;
    /* With two hooks, the top peg's wrong side is the way to the other bin: one mistake, not two.
     */
    if (hoist->machine.stage == PATHS_ONE && fitting & slip_if(true, WRONG_BIN))
        return fitting & ~slip_if(true, WRONG_SIDE);
    return fitting;
}

/* A slip must account for every bucket in use. One that no gold ball can reach is a certain
 * mistake, whatever its size. */
static unsigned slips_of_rig(const struct hoist *hoist)
{
    unsigned fitting = ~0U;
    bool is_out_of_reach = false;
    bool is_a_guess = false;
    for (int i = 0; i < BUCKETS_MAX; i++) {
        const struct bucket bucket = hoist->rig.buckets[i];
        if (bucket.size == 0)
            continue;
        fitting &= slips_to_suspect(hoist, bucket);
        is_out_of_reach |= hoist->given.row > 0 && plinko_hoist_share(hoist, bucket.bin).top == 0;
        is_a_guess |= is_a_stray_half(hoist, bucket) && plinko_hoist_excess(hoist, bucket).top != 0;
    }
    if (is_a_guess && fitting == slip_if(true, ONE_PEG))
        fitting = 0;
    return is_out_of_reach && fitting != slip_if(true, NOT_GIVEN) ? slip_if(true, OUT_OF_REACH)
                                                                  : fitting;
}

bool plinko_hoist_shows_its_slip(const struct hoist *hoist, const struct rig *win)
{
    const bool is_given = hoist->machine.stage == PATHS_GIVEN;
    if (!is_given && hoist->machine.stage != PATHS_ONE)
        return true;
    const int right = hoist->machine.board.right[0][0];
    struct hoist slipped = *hoist;
    slipped.rig = (struct rig){.balls = win->balls};
    for (int i = 0; i < BUCKETS_MAX && win->buckets[i].size > 0; i++) {
        const int bin = win->buckets[i].bin;
        slipped.rig.buckets[0] = (struct bucket){
            bin, is_given ? size_from_top(hoist, bin, win->balls)
                          : win->balls * (bin > 0 ? right : PERCENT - right) / PERCENT};
        if (slips_of_rig(&slipped) != slip_if(true, is_given ? NOT_GIVEN : ONE_PEG))
            return false;
    }
    return true;
}

void plinko_hoist_diagnose(const struct hoist *hoist, struct verdict *verdict)
{
    const unsigned fitting = slips_of_rig(hoist);
    struct text checks = {0};
    for (int slip = 0; slip < SLIP_COUNT; slip++) {
        const int before = verdict->suspects;
        verdict_suspect(verdict, fitting >> slip & 1, slips[slip].id, "%s", slips[slip].text);
        if (verdict->suspects > before)
            text_add(&checks, "%s%s", before ? "; " : "", slips[slip].check);
    }
    if (verdict->suspects > 1 &&
        strlen(verdict->text) + strlen(text_string(&checks)) <= CHECKED_REMARK_MAX)
        text_append(verdict->text, sizeof verdict->text, " Check %s.", text_string(&checks));
    else if (verdict->suspects != 1)
        text_append(verdict->text, sizeof verdict->text, " Only a brim-full bucket pulls.");
    text_free(&checks);
}

/* The paths to that one bin, whichever bins feed the bucket. */
static struct paths paths_to_bin(const struct hoist *hoist, int bin)
{
    return plinko_paths(&hoist->machine.board, hoist->given, BIN(bin));
}

static void tell_pascal(int row, const char *ends, struct text *out)
{
    text_add(out, "The paths to %s number", ends);
    for (int column = 0; column <= row; column++)
        text_add(out, "%s %d", column ? "," : "", plinko_paths_to(row, column));
    text_add(out, ": %d in all. ", 1 << row);
}

static void tell_first_step(const struct hoist *hoist, int bin, int balls, struct text *out)
{
    struct paths paths = paths_to_bin(hoist, bin);
    const int count = plinko_paths_count(paths);
    if (hoist->machine.stage == PATHS_PASCAL) {
        tell_pascal(paths.board->rows - 1, "the last row's pegs", out);
        text_add(out, "Each bin has those of the two pegs above it.");
    } else if (!plinko_paths_next(&paths)) {
        text_add(out, "No ball reaches bin %d.", bin + 1);
    } else if (hoist->machine.stage == PATHS_ONE) {
        text_add(out,
                 "Try bin %d, with %d balls. The top peg sends %s of them its way. What share of "
                 "those does the next peg send on?",
                 bin + 1, balls, exact_text(plinko_paths_turn(&paths, 0)).text);
    } else {
        text_add(out, "Try %sbin %d. It has %d path%s, and %s takes ",
                 plinko_hoist_is_wide(hoist) ? "plugging " : "", bin + 1, count, text_plural(count),
                 count > 1 ? "the first" : "that");
        plinko_paths_write_one(&paths, out);
        text_add(out, " = %s of the balls.", exact_text(plinko_paths_chance(&paths)).text);
    }
}

static void tell_size(const struct hoist *hoist, struct bucket bucket, int balls, struct text *out)
{
    struct paths paths = paths_to_bin(hoist, bucket.bin);
    const int count = plinko_paths_count(paths);
    text_add(out, "Bin %d gets ", bucket.bin + 1);
    if (hoist->machine.stage == PATHS_PASCAL) {
        text_add(out, "%d/%d of %d, so %d. ", count, 1 << paths.board->rows, balls, bucket.size);
        return;
    }
    if (hoist->machine.stage == PATHS_SAME_LEAN && count > 1 && plinko_paths_next(&paths)) {
        text_add(out, "%d paths of ", count);
        plinko_paths_write_one(&paths, out);
    } else {
        plinko_paths_write_sum(paths, out);
    }
    text_add(out, " = %s", exact_text(plinko_chance(paths.board, paths.from, paths.bins)).text);
    if (plinko_hoist_is_wide(hoist))
        text_add(out, ". Plug it, and the bucket gets the other %s",
                 exact_text(plinko_hoist_share(hoist, bucket.bin)).text);
    text_add(out, " of %d, so %d. ", balls, bucket.size);
}

void plinko_paths_hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "Each peg passes on a share of the balls that reach it. Multiply along the path to an "
        "outer bin. Does it get enough for the lift, and not too many?",
        "Multiply along each path, and add the paths that meet. Then pick the bins whose balls "
        "make the weight.",
        "The bucket gets all that the plugged bin does not. Find one bin's share, and take it "
        "from 1.",
        "With even pegs all paths are equally likely, so count them. Then choose a pour that they "
        "share out in whole balls.",
        "Every path to a bin has the same turns in another order: find one, and count them. Then "
        "choose a pour that shares out in whole balls.",
        "The balls that count have all hit the gold peg, so nothing above it matters. Start "
        "there."};
    const struct hoist *hoist = board;
    struct rig wins[PLACINGS_MAX] = {0};
    plinko_hoist_wins(hoist, wins);
    if (hint == HINT_IDEA) {
        text_add(out, "%s", ideas[hoist->machine.stage]);
    } else if (hint == HINT_FIRST_STEP) {
        const struct bucket *pair = wins->buckets;
        const bool is_second = plinko_paths_count(paths_to_bin(hoist, pair[0].bin)) == 1;
        tell_first_step(hoist, pair[is_second].bin, wins->balls, out);
    } else {
        if (hoist->machine.stage == PATHS_PASCAL)
            tell_pascal(hoist->machine.board.rows, "the bins", out);
        for (int i = 0; i < BUCKETS_MAX && wins->buckets[i].size > 0; i++)
            tell_size(hoist, wins->buckets[i], wins->balls, out);
        text_add(out, "A weight of %d reaches the ledge.", plinko_rig_weight(wins));
    }
}
