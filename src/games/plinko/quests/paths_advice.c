/* What Paths tells a player who needs help: the slip behind a wrong size, and the hints. */
#include "games/plinko/quests/paths.h"

enum slip {
    ONE_PEG,
    ADDED,
    MISSED_PATH,
    EQUAL_BINS,
    LEFT_FOR_RIGHT,
    LEANS_IGNORED,
    COMPLEMENT,
    NOT_GIVEN,
    SLIP_COUNT,
};

static const struct {
    const char *id, *text;
} slips[SLIP_COUNT] = {
    [ONE_PEG] = {"one_peg", "You took one peg's share, but every peg on the path takes its own."},
    [ADDED] = {"added", "You added along the path. Each peg takes a share of a share: multiply."},
    [MISSED_PATH] = {"missed_path", "You did not count every path to the bin."},
    [EQUAL_BINS] = {"equal_bins", "You shared the balls equally, but the bins are not alike."},
    [LEFT_FOR_RIGHT] = {"left_for_right", "You took left for right: ◂ marks the share going left."},
    [LEANS_IGNORED] = {"leans_ignored", "You sized it for even pegs, but these lean."},
    [COMPLEMENT] = {"complement", "You sized it for the balls that miss it."},
    [NOT_GIVEN] = {"not_given", "You started from the top. Start from the gold peg."}};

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
    while (plinko_paths_next(&paths)) {
        const struct exact one = plinko_paths_chance(&paths);
        one_path_out |= exact_equal(taken, one) || exact_equal(taken, exact_subtract(share, one));
        for (int row = hoist->given.row; row < paths.board->rows; row++) {
            turns = exact_add(turns, plinko_paths_turn(&paths, row));
            one_peg |= exact_equal(taken, plinko_paths_turn(&paths, row));
        }
    }
    /* A half is anyone's first guess; and among the wide bucket's many paths, too many guesses are
     * one path out. */
    return slip_if(one_peg && count == 1 && taken.bottom != 2, ONE_PEG) |
           slip_if(exact_equal(taken, turns), ADDED) |
           slip_if(one_path_out && count > 1 && !plinko_hoist_is_wide(hoist), MISSED_PATH);
}

/* The slips that give a bucket at that bin this share of the pour. */
static unsigned slips_of_bucket(const struct hoist *hoist, int bin, struct exact taken)
{
    const struct board *board = &hoist->machine.board;
    const struct board even = plinko_board_untouched(board->rows);
    const struct board misread = plinko_board_misread(board);
    const bool leans = plinko_board_pegs_changed(board) > 0;
    const unsigned bins = plinko_hoist_feeders(hoist, bin);
    const struct exact share = plinko_hoist_share(hoist, bin);
    const struct exact joint = exact_multiply(share, plinko_chance_to_reach(board, hoist->given));
    const bool from_top =
        exact_equal(taken, joint) || exact_equal(taken, plinko_chance(board, TOP_PEG, bins));
    return slips_in_paths(hoist, bin, taken) |
           slip_if(exact_equal(taken, exact_of(__builtin_popcount(bins), board->rows + 1)),
                   EQUAL_BINS) |
           slip_if(leans && exact_equal(taken, plinko_chance(&misread, hoist->given, bins)),
                   LEFT_FOR_RIGHT) |
           slip_if(leans && exact_equal(taken, plinko_chance(&even, hoist->given, bins)),
                   LEANS_IGNORED) |
           slip_if(exact_equal(taken, exact_subtract(exact_of(1, 1), share)), COMPLEMENT) |
           slip_if(hoist->given.row > 0 && from_top, NOT_GIVEN);
}

/* A slip must account for every bucket in use, but a path can be missed at one and not another. */
static unsigned slips_of_rig(const struct hoist *hoist, const struct rig *rig)
{
    unsigned fitting = ~0U;
    for (const struct bucket *bucket = rig->buckets; bucket < rig->buckets + BUCKETS_MAX;
         bucket++) {
        const struct exact taken = exact_of(bucket->size, rig->balls);
        if (bucket->size > 0)
            fitting &=
                slips_of_bucket(hoist, bucket->bin, taken) |
                slip_if(exact_equal(taken, plinko_hoist_share(hoist, bucket->bin)), MISSED_PATH);
    }
    return fitting;
}

bool plinko_hoist_rewards_a_slip(const struct hoist *hoist, const struct rig *win)
{
    return slips_of_rig(hoist, win) & ~slip_if(true, MISSED_PATH);
}

void plinko_hoist_diagnose(const struct hoist *hoist, struct verdict *verdict)
{
    const unsigned fitting = slips_of_rig(hoist, &hoist->rig);
    for (int slip = 0; slip < SLIP_COUNT; slip++)
        verdict_suspect(verdict, fitting >> slip & 1, slips[slip].id, "%s", slips[slip].text);
    if (verdict->suspects != 1)
        text_append(verdict->text, sizeof verdict->text, " Only a brim-full bucket pulls.");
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

static void tell_first_step(const struct hoist *hoist, int bin, struct text *out)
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
                 "Try bin %d. The top peg sends %s of the %d balls its way. What share of "
                 "those does the next peg send on?",
                 bin + 1, exact_text(plinko_paths_turn(&paths, 0)).text, hoist->hopper);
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
        "Each peg passes on a share of the balls that reach it. Multiply along the path to each "
        "outer bin. Which gets enough for the lift, and not too many?",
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
        tell_first_step(hoist, pair[is_second].bin, out);
    } else {
        if (hoist->machine.stage == PATHS_PASCAL)
            tell_pascal(hoist->machine.board.rows, "the bins", out);
        for (int i = 0; i < BUCKETS_MAX && wins->buckets[i].size > 0; i++)
            tell_size(hoist, wins->buckets[i], wins->balls, out);
        text_add(out, "A weight of %d reaches the ledge.", plinko_rig_weight(wins));
    }
}
