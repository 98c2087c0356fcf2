/* Dealing a course. Rings are hung on one plan's waves, every other plan that collects them is
 * found, and mines are laid across some of those. A course is thrown back if it offers no choice
 * where one is wanted, or if some plan would win or lose by too little to see. */
#include "games/trig/quests/course_search.h"

enum { HALF = TENTHS / 2, REACH = COURSE_REACH * TENTHS };
enum { SPOTS_MAX = FULL_TURN / COURSE_STEP, MINE_TRIES = 40 };

/* The points of a wave whose height needs no calculator. */
enum { PEAK = 1, TROUGH = 2, CROSSING = 4, HALF_HEIGHT = 8, TURNS = PEAK | TROUGH };

enum { QUARTERS = TURNS | CROSSING, ANY_POINT = QUARTERS | HALF_HEIGHT };

/* A course is dealt without its wishes after this many attempts, which keeps dealing quick. */
enum { WISHFUL_ATTEMPTS = 200, WINNERS_MAX = 3 };

static const struct recipe {
    int rings[FLYERS_MAX], mines;
    unsigned ring_points, mine_points;
    int new_knob;                 /* no plan wins that leaves it as it starts */
    int two_ways, traps, one_fit; /* how many courses in a hundred have each wish */
} recipes[] = {
    [WAVES_AMPLITUDE] = {{2, 2}, 3, TURNS | HALF_HEIGHT, TURNS, KNOB_AMP, 55, 0, 45},
    [WAVES_PERIOD] = {{2, 2}, 3, TURNS, TURNS, KNOB_FREQ, 50, 65, 0},
    [WAVES_MIDLINE] = {{2, 2}, 4, QUARTERS, QUARTERS, KNOB_MID, 50, 0, 0},
    [WAVES_PHASE] = {{2, 2}, 3, ANY_POINT, QUARTERS, KNOB_PHASE, 50, 0, 0},
    [WAVES_ALL] = {{3}, 3, ANY_POINT, ANY_POINT, KNOB_PHASE, 0, 45, 0},
    [WAVES_MARKED] = {{2}, 4, TURNS, ANY_POINT, KNOB_PHASE, 0, 40, 0},
};

struct wishes {
    bool two_ways; /* a second plan is left open */
    bool trap;     /* the slowest plan, which is the first that a player sees, is mined */
    bool one_fit;  /* the rings alone settle who takes which */
};

struct dealing {
    int stage;
    struct rng *rng;
    struct course course;
    struct plan answer;
    struct knob knobs[WAVE_KNOBS];
    struct search search;
};

static int pick_amp(const struct dealing *dealing)
{
    /* Whole amps have whole midlines. These shares even out the ease of dealing each. */
    static const int first_level[] = {10, 20, 20, 30, 30, 40, 40, 40};
    const int stage = dealing->stage;
    if (stage == WAVES_AMPLITUDE)
        return RNG_PICK(dealing->rng, first_level);
    const int step = stage == WAVES_PHASE ? TENTHS : dealing->knobs[KNOB_AMP].step;
    const int low = stage == WAVES_PERIOD ? TENTHS : stage == WAVES_MIDLINE ? 3 * HALF : 4 * HALF;
    return step * rng_between(dealing->rng, low / step, REACH / step);
}

static struct flyer pick_flyer(const struct dealing *dealing)
{
    static const int freqs[] = {1, 2, 2, 3, 3, 4, 6};
    static const int first_level[] = {1, 2, 2, 3};
    struct rng *rng = dealing->rng;
    const int stage = dealing->stage;
    const int amp = pick_amp(dealing);
    /* Its peaks and troughs are at whole heights. */
    const int mid = stage == WAVES_PHASE
                        ? 0
                        : REACH - amp - TENTHS * rng_between(rng, 0, 2 * (REACH - amp) / TENTHS);
    const int freq = !dealing->knobs[KNOB_FREQ].given ? RNG_PICK(rng, freqs)
                     : stage == WAVES_AMPLITUDE       ? RNG_PICK(rng, first_level)
                     : stage == WAVES_PHASE           ? rng_between(rng, 1, 2)
                                                      : rng_between(rng, 2, 3);
    const struct knob *phases = &dealing->knobs[KNOB_PHASE];
    /* From a peak at 0°, a period can be read straight off the axis. */
    const int phase = stage == WAVES_PERIOD ? QUARTER_TURN
                      : phases->given
                          ? 0
                          : phases->step * rng_between(rng, 1, phases->high / phases->step);
    return (struct flyer){{amp, freq, phase, mid}};
}

static bool pick_answer(struct dealing *dealing, struct wishes wishes)
{
    for (int i = 0; i < dealing->course.flyer_count; i++)
        dealing->answer.flyers[i] = pick_flyer(dealing);
    const int *first = dealing->answer.flyers[0].knob;
    int *second = dealing->answer.flyers[1].knob;
    /* Flyers that turn together can trade rings. */
    if ((dealing->stage == WAVES_AMPLITUDE && !wishes.one_fit) || dealing->stage == WAVES_MIDLINE)
        second[KNOB_FREQ] = first[KNOB_FREQ];
    /* Midlines that are drawn need a row each. */
    const int apart = dealing->knobs[KNOB_MID].given ? TENTHS : HALF;
    return dealing->stage >= WAVES_PHASE ||
           (abs(first[KNOB_MID] - second[KNOB_MID]) >= apart &&
            first[KNOB_AMP] != second[KNOB_AMP] && first[KNOB_AMP] + second[KNOB_AMP] > 3 * TENTHS);
}

static unsigned point_at(const struct flyer *flyer, int x)
{
    const int angle = trig_flyer_angle(flyer, x);
    if (angle % QUARTER_TURN == 0)
        return angle % HALF_TURN == 0 ? CROSSING : angle < HALF_TURN ? PEAK : TROUGH;
    return angle % HALF_TURN == 30 || angle % HALF_TURN == 150 ? HALF_HEIGHT : 0;
}

static bool is_crowded(const struct spot *spots, int count, struct spot spot)
{
    for (int i = 0; i < count; i++)
        if (abs(spots[i].x - spot.x) <= COURSE_STEP && spots[i].y == spot.y)
            return true;
    return false;
}

/* The first level keeps its flyers' lines clear, and the arrows on them. */
static bool is_on_a_line(const struct dealing *dealing, struct spot spot)
{
    const struct flyer *flyers = dealing->answer.flyers;
    return dealing->stage == WAVES_AMPLITUDE && (spot.y * TENTHS == flyers[0].knob[KNOB_MID] ||
                                                 spot.y * TENTHS == flyers[1].knob[KNOB_MID]);
}

/* A free place on the wave, at one of those kinds of point. */
static bool pick_spot(struct dealing *dealing, const struct flyer *flyer, unsigned points,
                      struct spot *picked)
{
    const struct course *course = &dealing->course;
    struct spot spots[SPOTS_MAX];
    int count = 0;
    for (int x = COURSE_STEP; x < FULL_TURN; x += COURSE_STEP) {
        if (!(point_at(flyer, x) & points))
            continue;
        const double rise = flyer->knob[KNOB_AMP] * trig_flyer_arm(flyer, x).y;
        const struct spot spot = {x, round_int((flyer->knob[KNOB_MID] + rise) / TENTHS), 0};
        if (abs(spot.y) <= COURSE_REACH && trig_flyer_meets(flyer, spot) &&
            !is_on_a_line(dealing, spot) && !is_crowded(course->rings, course->ring_count, spot) &&
            !is_crowded(course->mines, course->mine_count, spot))
            spots[count++] = spot;
    }
    if (count > 0)
        *picked = spots[rng_below(dealing->rng, count)];
    return count > 0;
}

/* A flyer's first ring is where it turns. If its midline is to be found, the second gives that.
 * A turn would settle a phase, so on that level flyer 2 begins with a crossing: up or down? */
static bool hang_rings(struct dealing *dealing, const struct flyer *flyer, int count)
{
    struct course *course = &dealing->course;
    unsigned points = dealing->stage == WAVES_PHASE && course->ring_count > 0 ? CROSSING : TURNS;
    for (int i = 0; i < count; i++) {
        struct spot *ring = &course->rings[course->ring_count];
        if (!pick_spot(dealing, flyer, points, ring))
            return false;
        const unsigned point = point_at(flyer, ring->x);
        course->ring_count++;
        if (dealing->stage == WAVES_MARKED)
            ring->turn = point == PEAK ? 1 : -1;
        points = recipes[dealing->stage].ring_points;
        if (i == 0 && !dealing->knobs[KNOB_MID].given)
            points &= ~(point | HALF_HEIGHT);
    }
    return true;
}

/* Any fit that is neither spared nor mined, and is natural or else only seems to fit; or NULL. */
static struct fit *pick_open_fit(struct dealing *dealing, bool natural)
{
    struct fit *picked = NULL;
    int count = 0;
    for (struct fit *fit = dealing->search.fits;
         fit < dealing->search.fits + dealing->search.fit_count; fit++)
        if (!fit->is_spared && !fit->is_mined && (natural ? fit->is_natural : !fit->is_true) &&
            rng_below(dealing->rng, ++count) == 0)
            picked = fit;
    return picked;
}

static bool try_mine(struct dealing *dealing, const struct flyer *target)
{
    struct course *course = &dealing->course;
    struct spot mine;
    if (!pick_spot(dealing, target, recipes[dealing->stage].mine_points, &mine))
        return false;
    for (const struct fit *fit = dealing->search.fits;
         fit < dealing->search.fits + dealing->search.fit_count; fit++) {
        const enum pass pass =
            fit->is_mined ? PASS_CLEAR : trig_plan_pass(course, &fit->plan, mine);
        if (fit->is_spared ? pass != PASS_CLEAR : fit->is_true && pass == PASS_GRAZES)
            return false;
    }
    for (struct fit *fit = dealing->search.fits;
         fit < dealing->search.fits + dealing->search.fit_count; fit++)
        fit->is_mined |= trig_plan_pass(course, &fit->plan, mine) == PASS_MEETS;
    course->mines[course->mine_count++] = mine;
    return true;
}

/* Once no plan is left to stop, a mine goes on any wave that collects a ring, or just off one. */
static bool lay_mine(struct dealing *dealing, const struct fit *first)
{
    for (int i = 0; i < MINE_TRIES; i++) {
        const int who = rng_below(dealing->rng, dealing->course.flyer_count);
        const struct fit *fit = first && !first->is_mined ? first : pick_open_fit(dealing, false);
        fit = fit ? fit : pick_open_fit(dealing, true);
        struct flyer target =
            dealing->search
                .candidates[who][rng_below(dealing->rng, dealing->search.candidate_counts[who])]
                .flyer;
        if (fit && i < MINE_TRIES / 2)
            target = fit->plan.flyers[who];
        else if (i >= MINE_TRIES * 3 / 4)
            target.knob[KNOB_AMP] += TENTHS * rng_sign(dealing->rng);
        if (try_mine(dealing, &target))
            return true;
    }
    return false;
}

static bool needs_new_knob(const struct dealing *dealing, const struct plan *plan)
{
    const int which = recipes[dealing->stage].new_knob;
    const int start = max_int(0, dealing->knobs[which].low);
    return plan->flyers[0].knob[which] != start ||
           (dealing->course.flyer_count > 1 && plan->flyers[1].knob[which] != start);
}

static bool is_ring_height(const struct course *course, int tenths)
{
    for (int i = 0; i < course->ring_count; i++)
        if (abs(course->rings[i].y) * TENTHS == tenths)
            return true;
    return false;
}

/* The first level must not fall to the slip that it is there to cure. */
static bool can_be_copied(const struct dealing *dealing, const struct plan *plan)
{
    return dealing->stage == WAVES_AMPLITUDE &&
           is_ring_height(&dealing->course, plan->flyers[0].knob[KNOB_AMP]) &&
           is_ring_height(&dealing->course, plan->flyers[1].knob[KNOB_AMP]);
}

static int speed_of(const struct fit *fit)
{
    return fit->plan.flyers[0].knob[KNOB_FREQ] + fit->plan.flyers[1].knob[KNOB_FREQ];
}

static const struct fit *slowest_fit(const struct dealing *dealing)
{
    const struct fit *slowest = NULL;
    for (const struct fit *fit = dealing->search.fits;
         fit < dealing->search.fits + dealing->search.fit_count; fit++)
        if (fit->is_natural && (!slowest || speed_of(fit) < speed_of(slowest)))
            slowest = fit;
    return slowest;
}

/* Either flyer could reach some ring, so that there is something to settle. */
static bool has_contested_ring(const struct search *search)
{
    unsigned reached[FLYERS_MAX] = {0};
    for (int who = 0; who < FLYERS_MAX; who++)
        for (int i = 0; i < search->candidate_counts[who]; i++)
            reached[who] |= search->candidates[who][i].meets;
    return reached[0] & reached[1];
}

/* The mines stop every plan that only seems to fit, and a natural one if there is one to spare. */
static bool lay_mines(struct dealing *dealing, struct wishes wishes)
{
    struct fit *other = pick_open_fit(dealing, true);
    if (wishes.one_fit ? dealing->search.fit_count > 1 || !has_contested_ring(&dealing->search)
                       : !other)
        return false;
    if (other)
        other->is_spared = wishes.two_ways;
    const struct fit *first = wishes.trap ? slowest_fit(dealing) : pick_open_fit(dealing, true);
    /* On the first level the flyers can only trade rings, so there is no third plan. */
    if (first ? first->is_spared : dealing->stage != WAVES_AMPLITUDE)
        return false;
    while (dealing->course.mine_count < recipes[dealing->stage].mines)
        if (!lay_mine(dealing, first))
            return false;
    int winners = 0;
    for (const struct fit *fit = dealing->search.fits;
         fit < dealing->search.fits + dealing->search.fit_count; fit++) {
        if (can_be_copied(dealing, &fit->plan) ||
            (!fit->is_mined && (!fit->is_true || !needs_new_knob(dealing, &fit->plan))))
            return false;
        winners += !fit->is_mined && fit->is_natural;
    }
    return winners <= WINNERS_MAX && (!first || first->is_mined);
}

/* A lone flyer's slower rival has a third of its frequency, and shares its turns and crossings. So
 * the mine must go at half height, which has to be whole. */
static bool can_trap(const struct dealing *dealing)
{
    const int *knob = dealing->answer.flyers->knob;
    return dealing->course.flyer_count > 1 ||
           (knob[KNOB_FREQ] % 3 == 0 && knob[KNOB_AMP] % (2 * TENTHS) == 0);
}

/* A quick test that spares most of the search: unless a lone flyer's first two rings are a multiple
 * of 90° apart, a second frequency seldom suits them. */
static bool may_offer_choice(const struct dealing *dealing)
{
    const int gap = dealing->course.rings[1].x - dealing->course.rings[0].x;
    return dealing->course.flyer_count > 1 || gap % QUARTER_TURN == 0;
}

static bool try_course(struct dealing *dealing, struct wishes wishes)
{
    dealing->course.ring_count = dealing->course.mine_count = 0;
    while (!pick_answer(dealing, wishes) || (wishes.trap && !can_trap(dealing)))
        continue;
    for (int i = 0; i < dealing->course.flyer_count; i++)
        if (!hang_rings(dealing, &dealing->answer.flyers[i], recipes[dealing->stage].rings[i]))
            return false;
    return may_offer_choice(dealing) &&
           trig_course_search(&dealing->course, &dealing->answer, &dealing->search) &&
           lay_mines(dealing, wishes);
}

static int compare_spots(const void *a, const void *b)
{
    const struct spot *first = a;
    const struct spot *second = b;
    return first->x != second->x ? first->x - second->x : second->y - first->y;
}

/* From left to right, which tells nothing of whose they are. */
static json_t *spots_to_json(struct spot *spots, int count)
{
    json_t *list = json_array();
    qsort(spots, (size_t)count, sizeof *spots, compare_spots);
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_pack("{si si}", "x", spots[i].x, "y", spots[i].y));
    return list;
}

json_t *trig_course_deal(int stage, struct rng *rng)
{
    struct dealing dealing = {
        stage, rng, .course = {.console.stage = stage, .flyer_count = trig_course_flyers(stage)}};
    struct course *course = &dealing.course;
    for (int i = 0; i < WAVE_KNOBS; i++)
        dealing.knobs[i] = trig_course_knob(stage, i);
    struct wishes wishes;
    wishes.two_ways = rng_below(rng, PERCENT) < recipes[stage].two_ways;
    wishes.trap = rng_below(rng, PERCENT) < recipes[stage].traps;
    wishes.one_fit = recipes[stage].one_fit > 0 && rng_below(rng, PERCENT) < recipes[stage].one_fit;
    for (int attempts = 1; !try_course(&dealing, wishes); attempts++)
        if (attempts == WISHFUL_ATTEMPTS)
            wishes = (struct wishes){0};
    json_t *flyers = json_array();
    for (int i = 0; i < course->flyer_count; i++) {
        const int *knob = dealing.answer.flyers[i].knob;
        json_array_append_new(flyers, json_pack("{si si si si}", "amp_tenths", knob[KNOB_AMP],
                                                "freq", knob[KNOB_FREQ], "phase", knob[KNOB_PHASE],
                                                "mid_tenths", knob[KNOB_MID]));
    }
    return json_pack("{so so so}", "flyers", flyers, "rings",
                     spots_to_json(course->rings, course->ring_count), "mines",
                     spots_to_json(course->mines, course->mine_count));
}
