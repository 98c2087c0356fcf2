#include "games/plinko/quests/paths.h"

#include <stdlib.h>
#include <string.h>

enum { ONE_PATH, TWO_PATHS, ALL_BUT_ONE, PASCAL, SAME_LEAN, GIVEN };
enum { FIRST_BALLS = 10 };

/* Chances that were added come to less. A larger number is a percentage without its sign. */
enum { BARE_SHARE_MAX = 5 };

static bool fits(int64_t places, int64_t balls)
{
    return places >= 0 && places <= PLACES_MAX && balls <= HOPPER_MAX;
}

bool plinko_load_read(const char *typed, struct load *load, struct error *why)
{
    struct exact share;
    if (!exact_read(typed, &share, why))
        return false;
    const char *slash = strchr(typed, '/');
    if (share.times_pi || share.top < 0 ||
        (!strpbrk(typed, "/%") && exact_value(share) > BARE_SHARE_MAX))
        return fail(why, "a share is from 0 to 1, such as 3/8, 0.375 or 37.5%%");
    const int64_t wanted = slash ? strtol(slash + 1, NULL, 10) : PERCENT;
    int64_t times = wanted <= HOPPER_MAX && wanted % share.bottom == 0 ? wanted / share.bottom : 1;
    if (times < 1 || !fits(share.top * times, share.bottom * times))
        times = 1;
    if (!fits(share.top, share.bottom))
        return fail(why, "%s needs too many balls: the bucket and the hopper hold at most %d",
                    typed, HOPPER_MAX);
    *load = (struct load){(int)(share.top * times), (int)(share.bottom * times)};
    return true;
}

static struct exact size_of(const struct bucket *bucket)
{
    return exact_of(bucket->load.places, bucket->load.balls);
}

int plinko_bucket_catch(const struct bucket *bucket)
{
    const int64_t parts = bucket->answer.top * bucket->load.balls;
    const int whole = (int)(parts / bucket->answer.bottom);
    return whole + (whole >= bucket->load.places && parts % bucket->answer.bottom != 0);
}

static bool is_out_by_a_hair(const struct bucket *bucket)
{
    return fabs(exact_value(size_of(bucket)) - exact_value(bucket->answer)) < 0.005;
}

double plinko_bucket_level(const struct bucket *bucket)
{
    if (exact_equal(size_of(bucket), bucket->answer))
        return 1;
    const double level = exact_value(bucket->answer) / exact_value(size_of(bucket));
    if (is_out_by_a_hair(bucket))
        return level < 1 ? 0.85 : 1.1;
    return level < 0.5 ? 0.25 : level < 1 ? 0.65 : level < 2 ? 1.4 : 2;
}

int plinko_bucket_pour(const struct bucket *bucket)
{
    const struct exact reach = plinko_chance_to_reach(&bucket->machine.board, bucket->given);
    return (int)fmin(POUR_MAX, round(bucket->load.balls / exact_value(reach)));
}

static unsigned all_bins(const struct board *board)
{
    return BIN(board->rows + 1) - 1;
}

static struct exact share_of_bins(const struct bucket *bucket)
{
    return exact_of(__builtin_popcount(bucket->bins), bucket->machine.board.rows + 1);
}

static struct exact chance_on(const struct bucket *bucket, struct board board)
{
    return plinko_chance(&board, bucket->given, bucket->bins);
}

static struct paths paths_of(const struct bucket *bucket)
{
    return plinko_paths(&bucket->machine.board, bucket->given, bucket->bins);
}

static struct board deal_board(int stage, struct rng *rng)
{
    const int more = rng_below(rng, 2);
    if (stage == PASCAL)
        return plinko_board_untouched(4 + more);
    if (stage == SAME_LEAN && more)
        return plinko_board_leaning(3, 20 * rng_between(rng, 1, 4));
    if (stage == SAME_LEAN) {
        const int rows = rng_between(rng, 3, 4);
        return plinko_board_leaning(rows, rng_below(rng, 2) ? 25 : 75);
    }
    const int rows = stage == GIVEN ? 4 : stage == ALL_BUT_ONE ? 3 : 2;
    struct board board = plinko_board_of_quarters(rows, rng);
    for (int i = 0; rows == 2 && more && i < plinko_board_peg_count(&board); i++)
        board.right[plinko_board_peg(i).row][plinko_board_peg(i).column] = plinko_lean_in_tens(rng);
    return board;
}

static void deal(struct bucket *bucket, int stage, struct rng *rng)
{
    const struct board board = bucket->machine.board = deal_board(stage, rng);
    const unsigned edge = BIN(board.rows * rng_below(rng, 2));
    if (stage == GIVEN) {
        bucket->given.row = rng_between(rng, 1, 2);
        bucket->given.column = rng_between(rng, 0, bucket->given.row);
    }
    const int inner = rng_between(rng, 1, board.rows - bucket->given.row - 1);
    bucket->bins = stage == ONE_PATH      ? edge
                   : stage == ALL_BUT_ONE ? all_bins(&board) & ~edge
                                          : BIN(bucket->given.column + inner);
    for (int i = 0; stage == PASCAL && i < 2; i++)
        bucket->bins |= rng_below(rng, 3) ? BIN(rng_below(rng, board.rows + 1)) : 0;
    bucket->answer = chance_on(bucket, board);
}

/* A puzzle on which a mistake would give the right answer teaches the mistake. */
static bool rewards_a_slip(const struct bucket *bucket, int stage)
{
    const struct board *board = &bucket->machine.board;
    return bucket->answer.bottom == 2 || exact_equal(bucket->answer, share_of_bins(bucket)) ||
           (stage != PASCAL &&
            exact_equal(bucket->answer, chance_on(bucket, plinko_board_untouched(board->rows)))) ||
           (stage == GIVEN &&
            exact_equal(bucket->answer, plinko_chance(board, TOP_PEG, bucket->bins)));
}

static json_t *generate(int stage, struct rng *rng)
{
    struct bucket bucket = {0};
    do
        deal(&bucket, stage, rng);
    while (rewards_a_slip(&bucket, stage));
    json_t *bins = json_array();
    for (unsigned rest = bucket.bins; rest; rest &= rest - 1)
        json_array_append_new(bins, json_integer(__builtin_ctz(rest) + 1));
    return json_pack("{so so so}", "pegs", plinko_board_json(&bucket.machine.board), "bins", bins,
                     "given", plinko_pegs_json(stage == GIVEN ? plinko_peg_bit(bucket.given) : 0));
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct bucket *bucket = board;
    const struct board *pegs = &bucket->machine.board;
    const json_t *list = json_object_get(puzzle, "bins");
    int bins[BINS_MAX] = {0};
    int count = 0;
    unsigned given = 0;
    if (!plinko_machine_open(&bucket->machine, stage, puzzle, QUEST_ROWS_MAX, error) ||
        !json_read_list(list, "bins", 1, pegs->rows, &count, error) ||
        !json_read_ints(list, "bins", count, 1, pegs->rows + 1, bins, error) ||
        !plinko_pegs_read(json_object_get(puzzle, "given"), "given", pegs, &given, error))
        return false;
    if (given & (given - 1))
        return fail(error, "only one peg can be given");
    for (int i = 0; i < count; i++)
        bucket->bins |= BIN(bins[i] - 1);
    bucket->given = plinko_board_peg(given ? __builtin_ctz(given) : 0);
    bucket->answer = chance_on(bucket, *pegs);
    bucket->load.balls = FIRST_BALLS;
    if (!fits(bucket->answer.top, bucket->answer.bottom))
        return fail(error, "the answer needs too many balls for the hopper");
    return (bucket->answer.top > 0 && plinko_chance_to_reach(pegs, bucket->given).top > 0) ||
           fail(error, "no ball can reach the bucket");
}

static void suspect_in_paths(const struct bucket *bucket, struct verdict *verdict)
{
    const struct exact size = size_of(bucket);
    const int count = plinko_paths_count(paths_of(bucket));
    struct exact turns = exact_of(0, 1);
    bool only_one = false;
    bool all_but_one = false;
    bool one_peg = false;
    for (struct paths paths = paths_of(bucket); plinko_paths_next(&paths);) {
        const struct exact one = plinko_paths_chance(&paths);
        only_one |= exact_equal(size, one);
        all_but_one |= exact_equal(size, exact_subtract(bucket->answer, one));
        for (int row = bucket->given.row; row < paths.board->rows; row++) {
            turns = exact_add(turns, plinko_paths_turn(&paths, row));
            one_peg |= exact_equal(size, plinko_paths_turn(&paths, row));
        }
    }
    /* A half is anyone's first guess. */
    verdict_suspect(verdict, one_peg && count == 1 && size.bottom != 2, "one_peg",
                    "You gave one peg's share, but a ball meets %d on its way.",
                    bucket->machine.board.rows - bucket->given.row);
    verdict_suspect(verdict, exact_equal(size, turns), "added",
                    "You added along the path. Each peg takes a share of a share: multiply.");
    /* Among the many paths of a complement, too many guesses are one path out. */
    verdict_suspect(verdict,
                    count > 1 && (only_one || all_but_one) && bucket->machine.stage != ALL_BUT_ONE,
                    "missed_path", "Your share %s, but %d lead to the bucket.",
                    only_one ? "counts just one path" : "leaves out a path", count);
}

static void diagnose(const struct bucket *bucket, struct verdict *verdict)
{
    const struct board *board = &bucket->machine.board;
    const struct exact size = size_of(bucket);
    const struct exact joint =
        exact_multiply(bucket->answer, plinko_chance_to_reach(board, bucket->given));
    suspect_in_paths(bucket, verdict);
    verdict_suspect(verdict, exact_equal(size, share_of_bins(bucket)), "equal_bins",
                    "You counted bins, but they are not equally likely.");
    verdict_suspect(verdict, exact_equal(size, chance_on(bucket, plinko_board_misread(board))),
                    "left_for_right", "You took left for right: ◂75 sends 75%% to the left.");
    verdict_suspect(verdict,
                    exact_equal(size, chance_on(bucket, plinko_board_untouched(board->rows))),
                    "leans_ignored", "You gave the share for even pegs, but these lean.");
    verdict_suspect(verdict, exact_equal(size, exact_subtract(exact_of(1, 1), bucket->answer)),
                    "complement", "You gave the share that misses the bucket.");
    verdict_suspect(verdict,
                    exact_equal(size, joint) ||
                        exact_equal(size, plinko_chance(board, TOP_PEG, bucket->bins)),
                    "not_given", "You gave a share of all the balls. Start from the gold peg.");
}

/* Something certain to check the working against, where no slip can be named. */
static void add_path_count(const struct bucket *bucket, struct verdict *verdict)
{
    const int stage = bucket->machine.stage;

    if (stage == ALL_BUT_ONE)
        text_append(verdict->text, sizeof verdict->text, " What share misses it?");
    else if (stage != ONE_PATH && stage != PASCAL)
        text_append(verdict->text, sizeof verdict->text, " Check each of the %d paths to it.",
                    plinko_paths_count(paths_of(bucket)));
}

static void drop(struct bucket *bucket, struct events *events, struct verdict *verdict)
{
    const struct exact size = size_of(bucket);
    const double gap = exact_value(size) - exact_value(bucket->answer);
    const bool right = exact_equal(size, bucket->answer);
    plinko_machine_run(&bucket->machine, plinko_bucket_pour(bucket), right, events);
    if (right) {
        verdict_give(verdict, VERDICT_RIGHT, "Full to the brim, and not one spilt: %d in every %d!",
                     bucket->load.places, bucket->load.balls);
        return;
    }
    verdict_give(verdict, VERDICT_WRONG, "A bucket for %d in %d %s%s.", bucket->load.places,
                 bucket->load.balls, gap < 0 ? "overflows" : "does not fill",
                 is_out_by_a_hair(bucket) ? ", by a hair: it must be exact" : "");
    diagnose(bucket, verdict);
    if (verdict->suspects != 1)
        add_path_count(bucket, verdict);
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct bucket *bucket = board;
    if (move->verb == MOVE_DROP) {
        if (bucket->load.places == 0)
            return fail(why, "first give the bucket room for some balls");
        if (!plinko_machine_may_run(&bucket->machine, "the bucket or the hopper", why))
            return false;
        drop(bucket, events, verdict);
        return true;
    }
    struct load load = {0};
    if (!plinko_load_read(move->text, &load, why))
        return false;
    plinko_machine_set(&bucket->machine, &bucket->load.places, load.places);
    plinko_machine_set(&bucket->machine, &bucket->load.balls, load.balls);
    events_add(events, &plinko_plan_event, "The bucket holds %d, and the hopper %d.", load.places,
               load.balls);
    return true;
}

static void ask(const void *board, struct text *out)
{
    const struct bucket *bucket = board;
    text_add(
        out,
        bucket->given.row > 0
            ? "Only balls that hit the gold peg count. Choose how many do, and build a bucket "
              "for just those that reach %s."
            : "Choose how many balls to pour. Build a bucket that holds just those that reach %s.",
        plinko_bins_text(bucket->bins).text);
}

static void describe(const void *board, struct text *out)
{
    const struct bucket *bucket = board;
    plinko_machine_describe(&bucket->machine, 0, out);
    if (bucket->given.row > 0)
        text_add(out, "The gold peg is peg %d of row %d.\n", bucket->given.column + 1,
                 bucket->given.row + 1);
    text_add(out, "The bucket holds %d, and the hopper %d: bucket %d/%d.\n", bucket->load.places,
             bucket->load.balls, bucket->load.places, bucket->load.balls);
}

static void tell_pascal(const struct bucket *bucket, bool whole, struct text *out)
{
    const int rows = bucket->machine.board.rows;
    const int row = whole ? rows : rows - 1;
    text_add(out, "The paths to %s number", whole ? "the bins" : "the last row's pegs");
    for (int column = 0; column <= row; column++)
        text_add(out, "%s %d", column ? "," : "", plinko_paths_to(row, column));
    if (whole)
        text_add(out, ". Of all %d, %d end in %s, so the share is %s.", 1 << rows,
                 plinko_paths_count(paths_of(bucket)), plinko_bins_text(bucket->bins).text,
                 exact_text(bucket->answer).text);
    else
        text_add(out, ". Each bin adds the two above it. There are %d paths in all.", 1 << rows);
}

static void tell_first_step(struct paths paths, bool is_missing, struct text *out)
{
    plinko_paths_next(&paths);
    text_add(out, is_missing ? "The path that misses goes" : "One path goes");
    for (int row = paths.from.row; row < paths.board->rows; row++)
        text_add(out, "%s %s", row > paths.from.row ? "," : "",
                 paths.path >> row & 1 ? "right" : "left");
    text_add(out, ". Its chance is ");
    plinko_paths_write_one(&paths, out);
    text_add(out, ".");
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "Each peg passes on a share of the balls that reach it. A share of a share: multiply along "
        "the path.",
        "Find every path to the bin. Multiply along each one, then add the paths up.",
        "Only one path misses the bucket. Find its chance, and take that from 1.",
        "With even pegs all paths are equally likely. Count those to the bucket, out of all paths.",
        "Every path to one bin has the same turns in another order. Find one path's chance, then "
        "count the paths.",
        "You know that the ball hit the gold peg, so nothing above it matters. Start there."};
    const struct bucket *bucket = board;
    const int stage = bucket->machine.stage;
    struct paths paths = paths_of(bucket);
    if (stage == ALL_BUT_ONE && bucket->answer.bottom > 1)
        paths.bins = all_bins(paths.board) & ~bucket->bins;
    if (hint == HINT_IDEA) {
        text_add(out, "%s", ideas[stage]);
    } else if (stage == PASCAL) {
        tell_pascal(bucket, hint == HINT_WORKED, out);
    } else if (hint == HINT_FIRST_STEP) {
        tell_first_step(paths, paths.bins != bucket->bins, out);
    } else if (stage == SAME_LEAN) {
        text_add(out, "There are %d paths, each with the chance ", plinko_paths_count(paths));
        plinko_paths_next(&paths);
        plinko_paths_write_one(&paths, out);
        text_add(out, ". Together they make %s.", exact_text(bucket->answer).text);
    } else {
        text_add(out, "%s",
                 paths.bins != bucket->bins ? "Take the path that misses from 1: 1 − "
                 : stage == ONE_PATH        ? "Multiply along the path: "
                                            : "Multiply along each path, and add: ");
        plinko_paths_write_sum(paths, out);
        text_add(out, " = %s.", exact_text(bucket->answer).text);
    }
}

static void solve(const void *board, struct text *moves)
{
    text_add(moves, "bucket %s\ndrop\n", exact_text(((const struct bucket *)board)->answer).text);
}

/* The right bottom, and a top that is near by eye. */
static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct exact answer = ((const struct bucket *)board)->answer;
    const int bottom = answer.bottom < 16 ? 16 : (int)answer.bottom;
    const int near = (int)(answer.top * bottom / answer.bottom);
    const int top =
        rng_between(rng, near > 4 ? near - 4 : 1, near + 4 < bottom ? near + 4 : bottom);
    text_add(moves, "bucket %d/%d\ndrop\n", top, bottom);
}

static json_t *to_json(const void *board)
{
    const struct load *load = &((const struct bucket *)board)->load;
    return json_pack("{si si}", "bucket", load->places, "hopper", load->balls);
}

const struct quest plinko_paths_quest = {
    .id = "paths",
    .verbs = QUEST_VERB(MOVE_BUCKET) | QUEST_VERB(MOVE_DROP),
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
