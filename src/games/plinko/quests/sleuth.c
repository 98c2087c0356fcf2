/* A covered peg's turns are truly random, but are dealt only if their share stays nearest to its
 * lean from `needed` balls on. Open pegs keep to their leans within half a ball. So however the bag
 * is spent, luck cannot punish right reasoning. */
#include "games/plinko/quests/sleuth.h"

#include "base/numbers.h"

enum { ONE_PEG, MORE_BALLS, DEEPER, SHARED_BIN, TWO_PEGS };
enum { TOP_HATCH = 1, SPARE_BALLS = 2 * HANDFUL };

/* Balls by which a count that is worked out from the open pegs' leans can be off. */
enum { RECKONING_SLACK = 2 };

/* Of a step: far enough from halfway that rounding to a whole percentage cannot cross it. */
static const double leeway = 0.39;

static int truth(const struct sleuth *sleuth, const struct cover *cover)
{
    return sleuth->machine.board.right[cover->peg.row][cover->peg.column];
}

static int met_by(const struct sleuth *sleuth, const struct cover *cover)
{
    return sleuth->tally.met[cover->peg.row][cover->peg.column];
}

static int sent_right(const struct sleuth *sleuth, const struct cover *cover)
{
    return sleuth->tally.right[cover->peg.row][cover->peg.column];
}

static char letter_of(const struct sleuth *sleuth, const struct cover *cover)
{
    return (char)('A' + (cover - sleuth->covers));
}

static bool turns_right(struct rng luck, int number, int lean)
{
    rng_skip(&luck, (uint32_t)number);
    return rng_below(&luck, PERCENT) < lean;
}

static bool goes_right(const struct sleuth *sleuth, struct peg peg)
{
    const int lean = sleuth->machine.board.right[peg.row][peg.column];
    const int met = sleuth->tally.met[peg.row][peg.column];
    for (int i = 0; i < sleuth->cover_count; i++)
        if (plinko_peg_bit(sleuth->covers[i].peg) == plinko_peg_bit(peg))
            return turns_right(sleuth->covers[i].luck, met, lean);
    return ((met + 1) * lean + PERCENT / 2) / PERCENT > sleuth->tally.right[peg.row][peg.column];
}

static void drop_balls(struct sleuth *sleuth, int hatch, int count)
{
    struct tally *tally = &sleuth->tally;
    tally->from[hatch] += count;
    for (; count > 0; count--) {
        struct peg peg = plinko_hatch_peg(hatch);
        unsigned path = (unsigned)peg.column;
        for (; peg.row < sleuth->machine.board.rows; peg.row++) {
            const bool right = goes_right(sleuth, peg);
            tally->met[peg.row][peg.column]++;
            tally->right[peg.row][peg.column] += right;
            path |= (unsigned)right << peg.row;
            peg.column += right;
        }
        tally->bins[peg.column]++;
        tally->hatches[tally->dropped] = (unsigned char)hatch;
        tally->paths[tally->dropped++] = (unsigned char)path;
    }
}

const struct cover *plinko_sleuth_lacking(const struct sleuth *sleuth)
{
    for (int i = 0; i < sleuth->cover_count; i++)
        if (met_by(sleuth, &sleuth->covers[i]) < sleuth->covers[i].needed)
            return &sleuth->covers[i];
    return NULL;
}

bool plinko_sleuth_is_spent(const struct sleuth *sleuth)
{
    return sleuth->tally.dropped == sleuth->bag && plinko_sleuth_lacking(sleuth);
}

double plinko_sleuth_forecast(const struct sleuth *sleuth, int bin)
{
    struct board board = sleuth->machine.board;
    double balls = 0;
    for (int i = 0; i < sleuth->cover_count; i++)
        board.right[sleuth->covers[i].peg.row][sleuth->covers[i].peg.column] =
            sleuth->covers[i].named;
    for (int hatch = 0; hatch < HATCHES; hatch++) {
        const struct peg peg = plinko_hatch_peg(hatch);
        struct board below = {.rows = board.rows - peg.row};
        double shares[BINS_MAX];
        for (int row = 0; row < below.rows; row++)
            for (int column = 0; column <= row; column++)
                below.right[row][column] = board.right[row + peg.row][column + peg.column];
        plinko_board_shares(&below, shares);
        balls += bin < peg.column ? 0 : sleuth->tally.from[hatch] * shares[bin - peg.column];
    }
    return balls;
}

/* The share of a hatch's balls that meet the cover. */
static double reach(const struct sleuth *sleuth, int hatch, const struct cover *cover)
{
    struct board above = sleuth->machine.board;
    above.rows = cover->peg.row;
    return exact_value(plinko_chance(&above, plinko_hatch_peg(hatch), BIN(cover->peg.column)));
}

static int best_hatch(const struct sleuth *sleuth, const struct cover *cover)
{
    int best = 0;
    for (int hatch = 1; hatch < HATCHES; hatch++)
        if (reach(sleuth, hatch, cover) > reach(sleuth, best, cover))
            best = hatch;
    return best;
}

/* The case after a new bag has given each cover just enough, if it can, from its best hatch. */
static struct sleuth well_spent(const struct sleuth *sleuth)
{
    struct sleuth spent = *sleuth;
    spent.tally = (struct tally){0};
    for (const struct cover *cover;
         (cover = plinko_sleuth_lacking(&spent)) && spent.tally.dropped < spent.bag;)
        drop_balls(&spent, best_hatch(&spent, cover), HANDFUL);
    return spent;
}

static bool is_fair(const struct sleuth *sleuth, const struct cover *cover)
{
    const int slack = sleuth->machine.stage >= DEEPER ? RECKONING_SLACK : 0;
    const int lean = truth(sleuth, cover);
    for (int met = 1, right = 0; met <= sleuth->bag; met++) {
        right += turns_right(cover->luck, met - 1, lean);
        if (met >= cover->needed && fabs(PERCENT * right - (double)met * lean) + PERCENT * slack >=
                                        leeway * cover->step * met)
            return false;
    }
    return true;
}

static bool rounds_to(const struct cover *cover, double percent, double lean)
{
    return fabs(percent - lean) < cover->step / 2.0;
}

/* Whether a pupil who got that percentage would name that lean: as it is, or rounded as asked. */
static bool is_named_as(const struct cover *cover, double percent, int lean)
{
    return fabs(percent - lean) < 1 || (lean % cover->step == 0 && rounds_to(cover, percent, lean));
}

/* Whether dividing a bin under the cover by all the balls gives that lean. */
static bool whole_bag_gives(const struct sleuth *sleuth, const struct cover *cover, int lean)
{
    const struct tally *tally = &sleuth->tally;
    const double right_bin = (double)PERCENT * tally->bins[cover->peg.column + 1] / tally->dropped;
    const double left_bin = (double)PERCENT * tally->bins[cover->peg.column] / tally->dropped;
    return met_by(sleuth, cover) < tally->dropped &&
           (is_named_as(cover, right_bin, lean) ||
            (cover->peg.column == 0 && is_named_as(cover, PERCENT - left_bin, lean)));
}

static void add_cover(struct sleuth *sleuth, struct peg peg, int step, int needed, struct rng *rng)
{
    int *lean = &sleuth->machine.board.right[peg.row][peg.column];
    *lean = plinko_lean_in_tens(rng);
    if (step == LEAN_STEP && rng_below(rng, 3))
        *lean += *lean < LEAN_EVEN ? LEAN_STEP : -LEAN_STEP;
    sleuth->covers[sleuth->cover_count++] = (struct cover){peg, step, .needed = needed};
}

/* The open pegs of the last row send every ball away from the covers' bins, but for a shared one.
 */
static void deal_board(struct sleuth *sleuth, int stage, struct rng *rng)
{
    struct board *board = &sleuth->machine.board;
    const int side = rng_below(rng, 2);
    const int much = 10 * rng_between(rng, 6, 8);
    *board = plinko_board_untouched(stage == ONE_PEG ? 2 : 3);
    if (stage == ONE_PEG) {
        board->right[1][!side] = PERCENT * !side;
        add_cover(sleuth, (struct peg){1, side}, 10, HANDFUL * rng_between(rng, 4, 8), rng);
    } else if (stage == MORE_BALLS) {
        const int few = HANDFUL * rng_between(rng, 4, 6);
        for (int i = 0; i < COVERS_MAX; i++) {
            board->right[1][i] = PERCENT * i;
            add_cover(sleuth, (struct peg){2, 2 * i}, i == side ? 5 : 10, i == side ? 4 * few : few,
                      rng);
        }
    } else if (stage == TWO_PEGS) {
        board->right[2][1] = PERCENT * rng_below(rng, 2);
        for (int i = 0; i < COVERS_MAX; i++) {
            const int outwards = i == side ? much + 10 : much - 10;
            board->right[1][i] = i ? outwards : PERCENT - outwards;
            add_cover(sleuth, (struct peg){2, 2 * i}, 10, 90, rng);
        }
    } else {
        board->right[0][0] = 10 * rng_between(rng, 3, 7);
        for (int i = 0; i < 2; i++) {
            const int inwards = i == side ? much : much - 10 * rng_between(rng, 2, 4);
            board->right[1][i] = i ? PERCENT - inwards : inwards;
            board->right[2][i ? 2 : 0] = PERCENT * i;
        }
        if (stage == SHARED_BIN)
            board->right[2][side ? 2 : 0] = 25 * rng_between(rng, 1, 3);
        add_cover(sleuth, (struct peg){2, 1}, 10, HANDFUL * rng_between(rng, 11, 14), rng);
    }
}

static struct sleuth deal(int stage, struct rng *rng)
{
    struct sleuth sleuth = {.machine.stage = stage, .bag = BAG_MAX - SPARE_BALLS};
    deal_board(&sleuth, stage, rng);
    sleuth.bag = well_spent(&sleuth).tally.dropped + SPARE_BALLS;
    for (struct cover *cover = sleuth.covers; cover < sleuth.covers + sleuth.cover_count; cover++)
        do
            cover->luck.state = (uint32_t)rng_below(rng, INT32_MAX);
        while (!is_fair(&sleuth, cover));
    return sleuth;
}

/* A puzzle on which a mistake would do as well teaches the mistake. */
static bool rewards_a_slip(const struct sleuth *sleuth)
{
    struct sleuth careless = *sleuth;
    drop_balls(&careless, TOP_HATCH, sleuth->bag);
    const struct sleuth spent = well_spent(sleuth);
    const struct cover *last = &spent.covers[spent.cover_count - 1];
    return !plinko_sleuth_lacking(&careless) ||
           whole_bag_gives(&spent, last, truth(&spent, last)) ||
           rounds_to(last, sent_right(&spent, last), truth(&spent, last));
}

static json_t *generate(int stage, struct rng *rng)
{
    struct sleuth sleuth;
    do
        sleuth = deal(stage, rng);
    while (rewards_a_slip(&sleuth));
    json_t *covers = json_array();
    for (const struct cover *one = sleuth.covers; one < sleuth.covers + sleuth.cover_count; one++)
        json_array_append_new(covers, json_pack("{si si si si}", "column", one->peg.column + 1,
                                                "step", one->step, "needed", one->needed, "luck",
                                                (int)one->luck.state));
    return json_pack("{so so si}", "pegs", plinko_board_json(&sleuth.machine.board), "covers",
                     covers, "bag", sleuth.bag);
}

static bool read_cover(struct sleuth *sleuth, const json_t *entry, struct cover *cover,
                       struct error *error)
{
    const int rows = sleuth->machine.board.rows;
    const int first = cover == sleuth->covers ? 1 : cover[-1].peg.column + 2;
    int column = 1;
    int luck = 0;
    if (!json_read_int_at(entry, "column", first, rows, &column, error) ||
        !json_read_int_at(entry, "step", LEAN_STEP, 2 * LEAN_STEP, &cover->step, error) ||
        !json_read_int_at(entry, "needed", HANDFUL, BAG_MAX, &cover->needed, error) ||
        !json_read_int_at(entry, "luck", 0, INT32_MAX, &luck, error))
        return false;
    cover->peg = (struct peg){rows - 1, column - 1};
    cover->luck.state = (uint32_t)luck;
    cover->named = LEAN_EVEN;
    return is_fair(sleuth, cover) || fail(error, "the balls do not point to the covered lean");
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct sleuth *sleuth = board;
    const json_t *covers = json_object_get(puzzle, "covers");
    if (!plinko_machine_open(&sleuth->machine, stage, puzzle, SLEUTH_ROWS_MAX, error) ||
        !json_read_list(covers, "covers", 1, COVERS_MAX, &sleuth->cover_count, error) ||
        !json_read_int_at(puzzle, "bag", HANDFUL, BAG_MAX, &sleuth->bag, error))
        return false;
    if (sleuth->machine.board.rows < 2 || sleuth->bag % HANDFUL != 0)
        return fail(error, "there must be two rows or more, and the bag a multiple of %d", HANDFUL);
    for (int i = 0; i < sleuth->cover_count; i++)
        if (!read_cover(sleuth, json_array_get(covers, (size_t)i), &sleuth->covers[i], error))
            return false;
    sleuth->hatch = TOP_HATCH;
    sleuth->machine.is_sampled = true;
    const struct sleuth spent = well_spent(sleuth);
    return !plinko_sleuth_lacking(&spent) || fail(error, "the bag is too small for the covers");
}

static void tell_bins(const struct sleuth *sleuth, struct text *out)
{
    text_add(out, "After %d balls the bins hold", sleuth->tally.dropped);
    for (int bin = 0; bin <= sleuth->machine.board.rows; bin++)
        text_add(out, "%s %d", bin ? "," : "", sleuth->tally.bins[bin]);
    text_add(out, ". The bag has %d left.", sleuth->bag - sleuth->tally.dropped);
}

static bool sample(struct sleuth *sleuth, int count, struct events *events, struct verdict *verdict,
                   struct error *why)
{
    const int first = sleuth->tally.dropped;
    const int left = sleuth->bag - first;
    if (count > left)
        return left ? fail(why, "the bag has only %d balls left", left)
                    : fail(why, "the bag is empty: name the lean");
    if (count % HANDFUL != 0)
        return fail(why, "the balls come in handfuls of %d", HANDFUL);
    const bool lacked = plinko_sleuth_lacking(sleuth);
    drop_balls(sleuth, sleuth->hatch, count);
    sleuth->machine.run = RUN_NONE;
    sleuth->machine.pours++;
    struct text sentence = {0};
    tell_bins(sleuth, &sentence);
    struct event *event = events_add(events, &plinko_drop_event, "%s", text_string(&sentence));
    event_set(event, plinko_drop_fields, first, count);
    text_free(&sentence);
    if (plinko_sleuth_is_spent(sleuth))
        verdict_give(verdict, VERDICT_WRONG,
                     "The bag ran out, and too few balls met %c. Aim a new one where most will "
                     "reach it.",
                     letter_of(sleuth, plinko_sleuth_lacking(sleuth)));
    /* What was said of the last bag stays on show until something else is. */
    else if (sleuth->is_refilled && lacked && !plinko_sleuth_lacking(sleuth))
        verdict_give(verdict, VERDICT_STEP,
                     "This time enough balls met %s. Name the percent sent right.",
                     sleuth->cover_count > 1 ? "both covers" : "A");
    else if (sleuth->is_refilled && first == 0)
        verdict_give(verdict, VERDICT_STEP, "This is a new bag, so the counts start again.");
    return true;
}

static void diagnose(const struct sleuth *sleuth, const struct cover *cover,
                     struct verdict *verdict)
{
    if (cover->named == LEAN_EVEN) /* where the slider starts, and anyone's first guess */
        return;
    verdict_suspect(verdict, rounds_to(cover, cover->named, PERCENT - truth(sleuth, cover)),
                    "left_for_right", "You gave the share that it sends left.");
    verdict_suspect(verdict, whole_bag_gives(sleuth, cover, cover->named), "whole_bag",
                    "You divided by all the balls, but only some met that peg.");
    verdict_suspect(verdict, cover->named == sent_right(sleuth, cover), "count_for_share",
                    "Your %d is a count. Divide it by the balls that met the peg.", cover->named);
}

static bool reveal(struct sleuth *sleuth, struct events *events, struct verdict *verdict,
                   struct error *why)
{
    const struct cover *lacking = plinko_sleuth_lacking(sleuth);
    const struct cover *last = &sleuth->covers[sleuth->cover_count - 1];
    if (lacking)
        return fail(why, "a few balls can mislead: at least %d must meet %c", lacking->needed,
                    letter_of(sleuth, lacking));
    if (!plinko_machine_may_run(&sleuth->machine, "the percentage", why))
        return false;
    events_add(events, &plinko_lift_event, "You tug at the cover.");
    for (const struct cover *cover = sleuth->covers; cover <= last; cover++)
        if (!rounds_to(cover, cover->named, truth(sleuth, cover))) {
            sleuth->machine.run = RUN_WRONG;
            verdict_give(verdict, VERDICT_WRONG,
                         "Cover %c stays on: the bins do not point to %d%%.",
                         letter_of(sleuth, cover), cover->named);
            diagnose(sleuth, cover, verdict);
            return true;
        }
    sleuth->machine.run = RUN_RIGHT;
    verdict_give(verdict, VERDICT_RIGHT,
                 sleuth->cover_count > 1 ? "Case closed! A sends %d%% right, and B %d%%."
                                         : "Case closed! The peg sends %d%% right.",
                 truth(sleuth, sleuth->covers), truth(sleuth, last));
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct sleuth *sleuth = board;
    if (plinko_sleuth_is_spent(sleuth)) {
        sleuth->tally = (struct tally){0};
        sleuth->is_refilled = true;
    }
    if (move->verb == MOVE_SAMPLE)
        return sample(sleuth, move->ints[0], events, verdict, why);
    if (move->verb == MOVE_REVEAL)
        return reveal(sleuth, events, verdict, why);
    if (move->verb == MOVE_AIM) {
        sleuth->hatch = move->ints[0] - 1;
        events_add(events, &plinko_plan_event, "The dropper is at hatch %d.", move->ints[0]);
        return true;
    }
    const int cover = (move->word[0] | ' ') - 'a';
    if (move->word[1] || cover < 0 || cover >= sleuth->cover_count)
        return fail(why, "the cover is A%s", sleuth->cover_count > 1 ? " or B" : "");
    plinko_machine_set(&sleuth->machine, &sleuth->covers[cover].named, move->ints[1]);
    events_add(events, &plinko_plan_event, "You say that peg %c sends %d%% right.", 'A' + cover,
               move->ints[1]);
    return true;
}

static void ask(const void *board, struct text *out)
{
    const struct sleuth *sleuth = board;
    const struct cover *covers = sleuth->covers;
    if (sleuth->cover_count > 1 && covers[0].step != covers[1].step)
        text_add(out,
                 "Split the bag. Then name the share that A sends right, to the nearest %d%%, "
                 "and B, to the nearest %d%%.",
                 covers[0].step, covers[1].step);
    else
        text_add(out,
                 "Aim well: balls are few. Then name the share that %s covered peg sends right, to "
                 "the nearest %d%%.",
                 sleuth->cover_count > 1 ? "each" : "the", covers[0].step);
}

static void describe(const void *board, struct text *out)
{
    const struct sleuth *sleuth = board;
    const int *from = sleuth->tally.from;
    unsigned covered = 0;
    for (int i = 0; i < sleuth->cover_count && sleuth->machine.run != RUN_RIGHT; i++)
        covered |= plinko_peg_bit(sleuth->covers[i].peg);
    plinko_machine_describe(&sleuth->machine, covered, out);
    text_add(out,
             "Hatch 2 is over the top peg, and hatches 1 and 3 over the pegs of row 2. They have "
             "dropped %d, %d and %d, from the left. The dropper is at hatch %d.\n",
             from[0], from[1], from[2], sleuth->hatch + 1);
    tell_bins(sleuth, out);
    text_add(out, "\n");
    for (const struct cover *one = sleuth->covers; one < sleuth->covers + sleuth->cover_count;
         one++)
        text_add(out, "%c, peg %d of row %d, %s %d balls. You say that it sends %d%% right.\n",
                 letter_of(sleuth, one), one->peg.column + 1, one->peg.row + 1,
                 met_by(sleuth, one) < one->needed ? "has yet to meet" : "has met at least",
                 one->needed, one->named);
}

static void tell_working(const struct sleuth *sleuth, struct text *out)
{
    const struct sleuth spent = well_spent(sleuth);
    for (const struct cover *one = spent.covers; one < spent.covers + spent.cover_count; one++) {
        const int hatch = best_hatch(&spent, one);
        text_add(out,
                 "%sHatch %d sends %.0f%% of %d balls to %c. Of those %d, %d go right: %d÷%d "
                 "rounds to %d%%.",
                 one > spent.covers ? " " : "", hatch + 1, PERCENT * reach(&spent, hatch, one),
                 spent.tally.from[hatch], letter_of(&spent, one), met_by(&spent, one),
                 sent_right(&spent, one), sent_right(&spent, one), met_by(&spent, one),
                 truth(&spent, one));
    }
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "Drop straight onto the cover. The share of those balls that go right is close to its "
        "chance.",
        "The finer answer needs four times the balls, so give the other no more than it needs.",
        "Choose the hatch that sends most balls to the cover. Count only those: which two bins are "
        "they in?",
        "Two pegs feed one of the cover's bins, so use its other. The peg above tells how many met "
        "the cover.",
        "Give each cover its own hatch. The peg above tells how many met it, and its outer bin how "
        "many went that way."};
    const struct sleuth *sleuth = board;
    const struct cover *cover = sleuth->covers;
    const int hatch = best_hatch(sleuth, cover);
    if (hint == HINT_IDEA)
        text_add(out, "%s", ideas[sleuth->machine.stage]);
    else if (hint == HINT_WORKED)
        tell_working(sleuth, out);
    else if (met_by(sleuth, cover) < cover->needed)
        text_add(out, "From hatch %d, %.0f%% of the balls meet A, so %d are enough for it.",
                 hatch + 1, PERCENT * reach(sleuth, hatch, cover),
                 well_spent(sleuth).tally.from[hatch]);
    else
        text_add(out, "%d balls met A, and %d went right.", met_by(sleuth, cover),
                 sent_right(sleuth, cover));
}

/* With an rng, it aims well, but knows only the side that each peg favours. */
static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct sleuth spent = well_spent(board);
    for (int hatch = 0; hatch < HATCHES; hatch++)
        if (spent.tally.from[hatch] > 0)
            text_add(moves, "aim %d\nsample %d\n", hatch + 1, spent.tally.from[hatch]);
    for (int i = 0; i < spent.cover_count; i++) {
        const int step = spent.covers[i].step;
        const int lean = truth(&spent, &spent.covers[i]);
        const int off = rng ? step * rng_between(rng, 0, LEAN_EVEN / step) : 0;
        text_add(moves, "name %c %d\n", 'a' + i,
                 rng ? LEAN_EVEN + (lean < LEAN_EVEN ? -off : off) : lean);
    }
    text_add(moves, "reveal\n");
}

static void solve(const void *board, struct text *moves)
{
    guess(board, NULL, moves);
}

static json_t *to_json(const void *board)
{
    const struct sleuth *sleuth = board;
    const int named[] = {sleuth->covers[0].named, sleuth->covers[1].named};
    return json_pack("{si so so so}", "hatch", sleuth->hatch + 1, "dropped",
                     json_of_ints(sleuth->tally.from, HATCHES), "bins",
                     json_of_ints(sleuth->tally.bins, sleuth->machine.board.rows + 1), "named",
                     json_of_ints(named, sleuth->cover_count));
}

const struct quest plinko_sleuth_quest = {
    .id = "sleuth",
    .verbs = QUEST_VERB(MOVE_AIM) | QUEST_VERB(MOVE_SAMPLE) | QUEST_VERB(MOVE_NAME) |
             QUEST_VERB(MOVE_REVEAL),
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
