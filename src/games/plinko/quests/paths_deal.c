/* Dealing Paths: a board and a ledge that only a few placings reach, all by the level's idea. */
#include "games/plinko/quests/paths.h"

/* Where the pour is fixed, a narrow window would tell a bucket's size. Where it is chosen, a wide
 * one could be reached from any bin. */
enum { WIDE_WINDOW = 15, NARROW_WINDOW = 3, ROUND = 5, RANKS = 3, SACK_LOW_MAX = 50 };

static const struct {
    int fewest_balls, most_balls;
    int most_wins;
} levels[] = {[PATHS_ONE] = {20, 200, 2},         [PATHS_TWO] = {48, 120, 2},
              [PATHS_ALL_BUT_ONE] = {64, 128, 2}, [PATHS_PASCAL] = {100, 300, 8},
              [PATHS_SAME_LEAN] = {130, 300, 3},  [PATHS_GIVEN] = {64, 128, 3}};

/* What is asked of a deal. It is drawn first, or the likeliest kind would crowd out the rest. */
struct wish {
    bool has_choice; /* more than one placing wins */
    int barred_rank; /* no win has this rank, so that no recipe by fullness can be trusted */
    int spare_sack;  /* no win uses this one */
};

static struct board deal_board(int stage, struct rng *rng)
{
    static const int leans[] = {20, 25, 40, 60, 75, 80};
    if (stage == PATHS_PASCAL)
        return plinko_board_untouched(rng_below(rng, 5) ? 5 : 4); /* four have few winning plans */
    if (stage == PATHS_SAME_LEAN)
        return plinko_board_leaning(3, RNG_PICK(rng, leans));
    const int rows = stage == PATHS_GIVEN ? 4 : stage == PATHS_ALL_BUT_ONE ? 3 : 2;
    struct board board = plinko_board_of_quarters(rows, rng);
    for (int i = 0; rows == 2 && i < plinko_board_peg_count(&board); i++)
        if (rng_below(rng, 2))
            board.right[plinko_board_peg(i).row][plinko_board_peg(i).column] = RNG_PICK(rng, leans);
    return board;
}

/* The least pour of which whole balls take every path, so that it can be followed peg by peg. */
static int least_pour(const struct hoist *hoist)
{
    int step = 1;
    struct paths paths = plinko_paths(&hoist->machine.board, hoist->given, ~0U);
    while (plinko_paths_next(&paths))
        step *= (int)exact_multiply(plinko_paths_chance(&paths), exact_of(step, 1)).bottom;
    return step;
}

/* Returns 0 if no pour suits the level. */
static int deal_pour(const struct hoist *hoist, struct rng *rng)
{
    const int stage = hoist->machine.stage;
    const int step = plinko_hoist_chooses_pour(hoist) ? 2 * ROUND : least_pour(hoist);
    const int fewest = (levels[stage].fewest_balls + step - 1) / step;
    const int most = levels[stage].most_balls / step;
    return fewest <= most ? step * rng_between(rng, fewest, most) : 0;
}

/* One sack wins with the fuller outer bin alone, one with the emptier alone, and the spare with
 * neither. They are in order of size. */
static bool deal_sacks(struct hoist *hoist, int spare, struct rng *rng)
{
    const struct exact left = plinko_hoist_share(hoist, 0);
    const struct exact right = plinko_hoist_share(hoist, hoist->machine.board.rows);
    const int step = least_pour(hoist);
    int seen[SACKS_MAX] = {0};
    hoist->low = ROUND * rng_between(rng, 1, SACK_LOW_MAX / ROUND);
    hoist->high = hoist->low + WIDE_WINDOW;
    for (int balls = step; balls <= levels[PATHS_ONE].most_balls; balls += step) {
        const int on_left = (int)(balls * left.top / left.bottom);
        const int on_right = (int)(balls * right.top / right.bottom);
        const int more = max_int(on_left, on_right);
        const int fewer = min_int(on_left, on_right);
        const bool fuller_wins = plinko_hoist_reaches_ledge(hoist, more);
        const bool emptier_wins = plinko_hoist_reaches_ledge(hoist, fewer);
        const int too_heavy = (more > hoist->high) + (fewer > hoist->high);
        if (balls < levels[PATHS_ONE].fewest_balls || (fuller_wins && emptier_wins) ||
            (!fuller_wins && !emptier_wins && too_heavy != spare))
            continue;
        const int place = fuller_wins ? spare == 0 : emptier_wins ? 1 + (spare < 2) : spare;
        if (rng_below(rng, ++seen[place]) == 0)
            hoist->sacks[place] = balls;
    }
    hoist->sack_count = SACKS_MAX;
    hoist->hopper = hoist->sacks[SACKS_MAX - 1];
    return seen[0] && seen[1] && seen[2];
}

static bool deal(struct hoist *hoist, int stage, struct wish wish, struct rng *rng)
{
    *hoist = (struct hoist){.machine = {stage, deal_board(stage, rng)}};
    if (stage == PATHS_ONE)
        return deal_sacks(hoist, wish.spare_sack, rng);
    if (stage == PATHS_GIVEN) {
        hoist->given.row = rng_between(rng, 1, 2);
        hoist->given.column = rng_between(rng, 0, hoist->given.row);
    }
    hoist->hopper = deal_pour(hoist, rng);
    if (hoist->hopper == 0)
        return false;
    if (plinko_hoist_chooses_pour(hoist)) {
        hoist->low = rng_between(rng, 2 * ROUND, hoist->hopper - NARROW_WINDOW);
        hoist->high = hoist->low + NARROW_WINDOW;
    } else {
        hoist->low = ROUND * rng_between(rng, 1, (hoist->hopper - WIDE_WINDOW) / ROUND);
        hoist->high = hoist->low + WIDE_WINDOW;
    }
    return true;
}

/* How many bins outside the rig would give more than its emptier bucket gets. */
static int rank_of(const struct hoist *hoist, const struct rig *rig)
{
    const int first = rig->buckets[0].bin;
    const int second = rig->buckets[1].bin;
    const double least = fmin(exact_value(plinko_hoist_share(hoist, first)),
                              exact_value(plinko_hoist_share(hoist, second)));
    int rank = 0;
    for (int bin = 0; bin <= hoist->machine.board.rows; bin++)
        rank += bin != first && bin != second && plinko_hoist_has_hook(hoist, bin) &&
                exact_value(plinko_hoist_share(hoist, bin)) > least;
    return rank;
}

static bool needs_the_idea(const struct hoist *hoist, const struct rig *win)
{
    bool adds_paths = false;
    for (int i = 0; i < BUCKETS_MAX; i++) {
        adds_paths |= plinko_paths_count(plinko_hoist_paths(hoist, win->buckets[i].bin)) > 1;
        if (!plinko_hoist_chooses_pour(hoist) && plinko_hoist_states(hoist, win->buckets[i].size))
            return false; /* it could be copied from the task */
    }
    return (hoist->machine.stage == PATHS_ONE ? !plinko_hoist_hides_a_slip(hoist, win)
                                              : adds_paths) &&
           !plinko_hoist_rewards_a_slip(hoist, win) && plinko_hoist_shows_its_slip(hoist, win);
}

static bool grants(const struct hoist *hoist, struct wish wish)
{
    struct rig wins[PLACINGS_MAX];
    const int count = plinko_hoist_wins(hoist, wins);
    if (count == 0 || (count > 1) != wish.has_choice ||
        count > levels[hoist->machine.stage].most_wins)
        return false;
    for (int i = 0; i < count; i++)
        if (rank_of(hoist, &wins[i]) == wish.barred_rank || !needs_the_idea(hoist, &wins[i]))
            return false;
    return true;
}

json_t *plinko_paths_generate(int stage, struct rng *rng)
{
    /* An even board's placings come in mirror pairs. */
    struct wish wish = {.has_choice =
                            stage == PATHS_PASCAL || stage == PATHS_ONE || rng_below(rng, 5) < 3};
    /* Few of its windows are out of the middle bins' reach, so it bars those less often. */
    wish.barred_rank =
        stage == PATHS_ONE ? RANKS : rng_below(rng, stage == PATHS_PASCAL ? 2 * RANKS : RANKS);
    /* If the middle sack is spare, the fuller bin takes the smallest and the other the largest.
     * Those are the likeliest plans already. */
    static const int spare_sacks[] = {0, 0, 1, 2, 2};
    wish.spare_sack = stage == PATHS_ONE ? RNG_PICK(rng, spare_sacks) : 0;
    struct hoist hoist;
    while (!deal(&hoist, stage, wish, rng) || !grants(&hoist, wish))
        continue;
    json_t *puzzle =
        json_pack("{so so si si si}", "pegs", plinko_board_json(&hoist.machine.board), "given",
                  plinko_pegs_json(stage == PATHS_GIVEN ? plinko_peg_bit(hoist.given) : 0),
                  "hopper", hoist.hopper, "low", hoist.low, "high", hoist.high);
    if (hoist.sack_count > 0)
        json_object_set_new(puzzle, "sacks", json_of_ints(hoist.sacks, hoist.sack_count));
    return puzzle;
}
