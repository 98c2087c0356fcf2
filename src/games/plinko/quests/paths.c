#include "games/plinko/quests/paths.h"

#include <ctype.h>

int plinko_hoist_buckets(const struct hoist *hoist)
{
    return hoist->machine.stage == PATHS_ONE || plinko_hoist_is_wide(hoist) ? 1 : BUCKETS_MAX;
}

bool plinko_hoist_is_wide(const struct hoist *hoist)
{
    return hoist->machine.stage == PATHS_ALL_BUT_ONE;
}

bool plinko_hoist_chooses_pour(const struct hoist *hoist)
{
    return hoist->machine.stage == PATHS_PASCAL || hoist->machine.stage == PATHS_SAME_LEAN;
}

bool plinko_hoist_has_hook(const struct hoist *hoist, int bin)
{
    const int last = hoist->machine.board.rows;
    return hoist->machine.stage == PATHS_ONE ? bin == 0 || bin == last : bin >= 0 && bin <= last;
}

static bool has_sack(const struct hoist *hoist, int balls)
{
    for (int i = 0; i < hoist->sack_count; i++)
        if (hoist->sacks[i] == balls)
            return true;
    return false;
}

bool plinko_hoist_can_pour(const struct hoist *hoist, int balls)
{
    return hoist->sack_count > 0              ? has_sack(hoist, balls)
           : plinko_hoist_chooses_pour(hoist) ? balls <= hoist->hopper
                                              : balls == hoist->hopper;
}

bool plinko_hoist_states(const struct hoist *hoist, int number)
{
    return number == hoist->low || number == hoist->high || number == hoist->hopper ||
           has_sack(hoist, number);
}

struct phrase plinko_hoist_sacks_text(const struct hoist *hoist)
{
    struct phrase out = {0};
    for (int i = 0; i < hoist->sack_count; i++)
        text_append(out.text, sizeof out.text, "%s%d", text_choice_separator(i, hoist->sack_count),
                    hoist->sacks[i]);
    return out;
}

unsigned plinko_hoist_feeders(const struct hoist *hoist, int bin)
{
    return plinko_hoist_is_wide(hoist) ? BIN(hoist->machine.board.rows + 1) - 1 - BIN(bin)
                                       : BIN(bin);
}

struct paths plinko_hoist_paths(const struct hoist *hoist, int bin)
{
    return plinko_paths(&hoist->machine.board, hoist->given, plinko_hoist_feeders(hoist, bin));
}

struct exact plinko_hoist_share(const struct hoist *hoist, int bin)
{
    return plinko_chance(&hoist->machine.board, hoist->given, plinko_hoist_feeders(hoist, bin));
}

struct exact plinko_hoist_excess(const struct hoist *hoist, struct bucket bucket)
{
    const struct exact share = plinko_hoist_share(hoist, bucket.bin);
    return exact_of(share.top * hoist->rig.balls - share.bottom * bucket.size, share.bottom);
}

int plinko_rig_weight(const struct rig *rig)
{
    return rig->buckets[0].size + rig->buckets[1].size;
}

static bool is_amiss(const struct hoist *hoist, struct bucket bucket)
{
    return bucket.size > 0 && plinko_hoist_excess(hoist, bucket).top != 0;
}

int plinko_hoist_pull(const struct hoist *hoist)
{
    const struct rig *rig = &hoist->rig;
    return is_amiss(hoist, rig->buckets[0]) || is_amiss(hoist, rig->buckets[1])
               ? 0
               : plinko_rig_weight(rig);
}

bool plinko_hoist_reaches_ledge(const struct hoist *hoist, int weight)
{
    return weight >= hoist->low && weight <= hoist->high;
}

/* Finds the pour and the sizes for a rig whose buckets are placed. One bin twice is one bucket. */
static bool size_to_win(const struct hoist *hoist, const struct exact *shares, struct rig *rig)
{
    struct bucket *buckets = rig->buckets;
    const struct exact first = shares[buckets[0].bin];
    const bool is_pair = buckets[0].bin != buckets[1].bin;
    const struct exact second = is_pair ? shares[buckets[1].bin] : exact_of(0, 1);
    if (first.top == 0 || (is_pair && second.top == 0) || first.bottom > hoist->hopper)
        return false;
    const int step = (int)first.bottom;
    for (rig->balls = step; rig->balls <= hoist->hopper; rig->balls += step) {
        buckets[0].size = (int)(rig->balls * first.top / first.bottom);
        buckets[1].size = (int)(rig->balls * second.top / second.bottom);
        if (plinko_hoist_can_pour(hoist, rig->balls) && rig->balls % second.bottom == 0 &&
            plinko_hoist_reaches_ledge(hoist, plinko_rig_weight(rig)))
            return true;
    }
    return false;
}

int plinko_hoist_wins(const struct hoist *hoist, struct rig wins[PLACINGS_MAX])
{
    const int bins = hoist->machine.board.rows + 1;
    struct exact shares[BINS_MAX] = {0};
    int count = 0;
    for (int bin = 0; bin < bins; bin++)
        shares[bin] = plinko_hoist_share(hoist, bin);
    for (int apart = 0; apart < (plinko_hoist_buckets(hoist) > 1 ? bins : 1); apart++)
        for (int bin = 0; bin + apart < bins; bin++) {
            struct rig rig = {.buckets = {{.bin = bin}, {.bin = bin + apart}}};
            if (plinko_hoist_has_hook(hoist, bin) && size_to_win(hoist, shares, &rig))
                wins[count++] = rig;
        }
    return count;
}

/* A puzzle need not have any. */
static bool read_sacks(struct hoist *hoist, const json_t *list, struct error *error)
{
    if (list && hoist->machine.stage != PATHS_ONE)
        return fail(error, "only the first level has sacks");
    return !list || (json_read_list(list, "sacks", 2, SACKS_MAX, &hoist->sack_count, error) &&
                     json_read_ints(list, "sacks", hoist->sack_count, 1, hoist->hopper,
                                    hoist->sacks, error));
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct hoist *hoist = board;
    const struct board *pegs = &hoist->machine.board;
    struct rig wins[PLACINGS_MAX] = {0};
    unsigned given = 0;
    if (!plinko_machine_open(&hoist->machine, stage, puzzle, QUEST_ROWS_MAX, error) ||
        !plinko_pegs_read(json_object_get(puzzle, "given"), "given", pegs, &given, error) ||
        !json_read_int_at(puzzle, "hopper", 1, HOPPER_MAX, &hoist->hopper, error) ||
        !json_read_int_at(puzzle, "low", 1, HOPPER_MAX, &hoist->low, error) ||
        !json_read_int_at(puzzle, "high", hoist->low, HOPPER_MAX, &hoist->high, error) ||
        !read_sacks(hoist, json_object_get(puzzle, "sacks"), error))
        return false;
    if (given & (given - 1))
        return fail(error, "only one peg can be given");
    hoist->given = plinko_board_peg(given ? __builtin_ctz(given) : 0);
    hoist->rig.buckets[1].bin = pegs->rows;
    hoist->rig.balls = hoist->sack_count > 0              ? hoist->sacks[0]
                       : plinko_hoist_chooses_pour(hoist) ? 0
                                                          : hoist->hopper;
    if (plinko_chance_to_reach(pegs, hoist->given).top == 0)
        return fail(error, "no ball can reach the given peg");
    return plinko_hoist_wins(hoist, wins) > 0 || fail(error, "no buckets can make the weight");
}

/* It tells which way each bucket is out, but not how far. */
static void judge_buckets(const struct hoist *hoist, struct verdict *verdict)
{
    bool is_rounded = true;
    verdict->kind = VERDICT_WRONG;
    for (int i = 0; i < BUCKETS_MAX; i++) {
        const struct bucket bucket = hoist->rig.buckets[i];
        if (!is_amiss(hoist, bucket))
            continue;
        const double excess = exact_value(plinko_hoist_excess(hoist, bucket));
        is_rounded &= fabs(excess) < 1;
        text_append(verdict->text, sizeof verdict->text, "%s%s %s.", *verdict->text ? " " : "",
                    plinko_hoist_buckets(hoist) > 1
                        ? phrase_of("Bin %d's bucket", bucket.bin + 1).text
                        : "The bucket",
                    excess > 0                                       ? "overflows, and tips"
                    : plinko_hoist_share(hoist, bucket.bin).top == 0 ? "stays empty"
                                                                     : "does not fill");
    }
    if (is_rounded)
        text_append(verdict->text, sizeof verdict->text,
                    " A pour of %d does not share out in whole balls.", hoist->rig.balls);
    else
        plinko_hoist_diagnose(hoist, verdict);
}

static bool drop(struct hoist *hoist, struct events *events, struct verdict *verdict,
                 struct error *why)
{
    if (hoist->rig.balls == 0)
        return fail(why, "first choose how many balls to pour");
    if (plinko_rig_weight(&hoist->rig) == 0)
        return fail(why, "first say how many balls a bucket holds");
    if (!plinko_machine_may_run(&hoist->machine, "a bucket", why))
        return false;
    const int pull = plinko_hoist_pull(hoist);
    plinko_machine_run(&hoist->machine, SHOW_BALLS, plinko_hoist_reaches_ledge(hoist, pull),
                       events);
    events_add(events, &plinko_lift_event, "%s",
               pull ? "The catch lets go, and the lift rises." : "The lift stays down.");
    if (pull == 0)
        judge_buckets(hoist, verdict);
    else if (plinko_hoist_reaches_ledge(hoist, pull))
        verdict_give(verdict, VERDICT_RIGHT,
                     "Full to the brim: %d balls haul the lift to the ledge!", pull);
    else
        verdict_give(verdict, VERDICT_WRONG, "Full to the brim, but %d is too %s.", pull,
                     pull < hoist->low ? "light: the lift stops short"
                                       : "heavy: the lift bangs the roof");
    return true;
}

static void tell_bucket(const struct hoist *hoist, int number, struct text *out)
{
    const struct bucket bucket = hoist->rig.buckets[number];
    text_add(out, "Bucket %c is under %s %d, and holds %d.", 'A' + number,
             plinko_hoist_is_wide(hoist) ? "every bin but" : "bin", bucket.bin + 1, bucket.size);
}

/* A bucket that is not in use makes way. */
static bool hang(struct hoist *hoist, const struct move *move, struct events *events,
                 struct error *why)
{
    const int count = plinko_hoist_buckets(hoist);
    const int number = tolower((unsigned char)*move->word) - 'a';
    const int bin = move->ints[1] - 1;
    int size = 0;
    if (number < 0 || number >= count || move->word[1])
        return fail(why, count > 1 ? "the buckets are A and B" : "the bucket is A");
    if (bin > hoist->machine.board.rows)
        return fail(why, "the bins are 1 to %d", hoist->machine.board.rows + 1);
    if (!plinko_hoist_has_hook(hoist, bin))
        return fail(why, "bin %d has no hook: use an outer bin", bin + 1);
    if (!plinko_count_read(move->text, hoist->rig.balls, hoist->hopper, &size, why))
        return false;
    struct bucket *bucket = &hoist->rig.buckets[number];
    struct bucket *other = &hoist->rig.buckets[1 - number];
    if (other->bin == bin && other->size > 0)
        return fail(why, "bucket %c is under bin %d already", 'B' - number, bin + 1);
    if (other->bin == bin)
        other->bin = bucket->bin;
    if (size > 0)
        plinko_machine_set(&hoist->machine, &bucket->bin, bin);
    plinko_machine_set(&hoist->machine, &bucket->size, size);
    bucket->bin = bin;
    struct text told = {0};
    tell_bucket(hoist, number, &told);
    events_add(events, &plinko_plan_event, "%s", text_string(&told));
    text_free(&told);
    return true;
}

static bool load(struct hoist *hoist, int balls, struct events *events, struct error *why)
{
    if (hoist->sack_count == 0 && !plinko_hoist_chooses_pour(hoist))
        return fail(why, "here the pour is always %d balls", hoist->hopper);
    if (!plinko_hoist_can_pour(hoist, balls))
        return hoist->sack_count > 0
                   ? fail(why, "a sack holds %s balls", plinko_hoist_sacks_text(hoist).text)
                   : fail(why, "the hopper holds at most %d", hoist->hopper);
    plinko_machine_set(&hoist->machine, &hoist->rig.balls, balls);
    events_add(events, &plinko_plan_event, "The hopper has %d to pour.", balls);
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    return move->verb == MOVE_DROP     ? drop(board, events, verdict, why)
           : move->verb == MOVE_HOPPER ? load(board, move->ints[0], events, why)
                                       : hang(board, move, events, why);
}

static void ask(const void *board, struct text *out)
{
    const struct hoist *hoist = board;
    text_add(out, "The lift needs %d to %d balls. ", hoist->low, hoist->high);
    if (hoist->given.row > 0)
        text_add(out, "%d hit the [gold] peg, and only they count. Fill 1 or 2 buckets exactly.",
                 hoist->hopper);
    else if (plinko_hoist_chooses_pour(hoist))
        text_add(out, "Pour up to %d, so that one or two buckets fill exactly to the brim.",
                 hoist->hopper);
    else if (plinko_hoist_is_wide(hoist))
        text_add(out, "Plug one bin, and size the bucket so that the others fill it exactly.");
    else if (plinko_hoist_buckets(hoist) > 1)
        text_add(out, "Hang one or two buckets, each sized to fill exactly to the brim.");
    else if (hoist->sack_count > 0)
        text_add(out, "Pick a sack, and bin 1 or %d. Size the bucket to fill exactly to the brim.",
                 hoist->machine.board.rows + 1);
    else
        text_add(out, "Hang the bucket under bin 1 or %d, sized to fill exactly to the brim.",
                 hoist->machine.board.rows + 1);
}

static void describe(const void *board, struct text *out)
{
    const struct hoist *hoist = board;
    plinko_machine_describe(&hoist->machine, 0, out);
    if (hoist->given.row > 0)
        text_add(out, "The gold peg is peg %d of row %d.\n", hoist->given.column + 1,
                 hoist->given.row + 1);
    else if (hoist->sack_count > 0)
        text_add(out, "A sack holds %s balls. The hopper has %d: hopper BALLS changes that.\n",
                 plinko_hoist_sacks_text(hoist).text, hoist->rig.balls);
    else
        text_add(out, "The hopper has %d to pour%s.\n", hoist->rig.balls,
                 plinko_hoist_chooses_pour(hoist) ? ": hopper BALLS changes that" : "");
    for (int i = 0; i < plinko_hoist_buckets(hoist); i++) {
        tell_bucket(hoist, i, out);
        text_add(out, " Set it with: bucket %c %s SIZE.\n", 'a' + i,
                 plinko_hoist_is_wide(hoist) ? "PLUGGED_BIN" : "BIN");
    }
}

/* With an rng: a placing that wins, but sizes that are only near, as if judged by eye. */
static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct hoist *hoist = board;
    struct rig wins[PLACINGS_MAX] = {0};
    plinko_hoist_wins(hoist, wins);
    if (hoist->sack_count > 0 || plinko_hoist_chooses_pour(hoist))
        text_add(moves, "hopper %d\n", wins->balls);
    for (int i = 0; i < BUCKETS_MAX && wins->buckets[i].size > 0; i++)
        text_add(moves, "bucket %c %d %d\n", 'a' + i, wins->buckets[i].bin + 1,
                 clamp_int(wins->buckets[i].size + (rng ? rng_between(rng, -4, 4) : 0), 1,
                           hoist->hopper));
    text_add(moves, "drop\n");
}

static void solve(const void *board, struct text *moves)
{
    guess(board, NULL, moves);
}

static json_t *to_json(const void *board)
{
    const struct hoist *hoist = board;
    json_t *buckets = json_array();
    for (int i = 0; i < plinko_hoist_buckets(hoist); i++)
        json_array_append_new(buckets, json_pack("{si si}", "bin", hoist->rig.buckets[i].bin + 1,
                                                 "size", hoist->rig.buckets[i].size));
    return json_pack("{so si}", "buckets", buckets, "hopper", hoist->rig.balls);
}

const struct quest plinko_paths_quest = {
    .id = "paths",
    .verbs = QUEST_VERB(MOVE_BUCKET) | QUEST_VERB(MOVE_HOPPER) | QUEST_VERB(MOVE_DROP),
    .generate = plinko_paths_generate,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = plinko_paths_hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
