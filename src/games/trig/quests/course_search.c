#include "games/trig/quests/course_search.h"

#include <string.h>

enum { HALF = TENTHS / 2, REACH = COURSE_REACH * TENTHS, NATURAL_REACH = REACH + TENTHS };

/* Wherever a mine may go, frequency 5 can be at the same height as 1. So it is no real choice. */
enum { TWIN_OF_ONE = 5 };

/* As it looks in the smallest window, where a unit is 4 dots up and 3.75° is one across. `arm` is
 * the flyer's direction at the spot. */
static enum pass pass_of(const struct flyer *flyer, struct vec arm, struct spot spot)
{
    const int *knob = flyer->knob;
    const double dots = 0.4 * fabs(knob[KNOB_MID] + knob[KNOB_AMP] * arm.y - spot.y * TENTHS);
    const double slope = 0.4 * knob[KNOB_AMP] * knob[KNOB_FREQ] * arm.x * 3.75 * PI / HALF_TURN;
    if ((dots > 1.99 && dots * dots > 2 * (1 + slope * slope)) ||
        (spot.turn && spot.turn * arm.y < 0.8))
        return PASS_CLEAR;
    return dots < 1e-6 && (!spot.turn || arm.x == 0) ? PASS_MEETS : PASS_GRAZES;
}

enum pass trig_plan_pass(const struct course *course, const struct plan *plan, struct spot spot)
{
    enum pass closest = PASS_CLEAR;
    for (int i = 0; i < course->flyer_count; i++) {
        const struct flyer *flyer = &plan->flyers[i];
        const enum pass pass = pass_of(flyer, trig_flyer_arm(flyer, spot.x), spot);
        closest = pass > closest ? pass : closest;
    }
    return closest;
}

static bool is_on_sliders(const struct search *search, const struct flyer *flyer)
{
    for (int i = 0; i < WAVE_KNOBS; i++)
        if (flyer->knob[i] % search->knobs[i].step != 0)
            return false;
    return true;
}

/* False if there are too many. A wave between the sliders' steps counts only for what it meets. */
static bool weigh(const struct course *course, struct search *search, int who, struct flyer flyer,
                  const struct vec *arms)
{
    struct candidate candidate = {flyer, 0, 0};
    for (int i = 0; i < course->ring_count; i++) {
        const enum pass pass = pass_of(&flyer, arms[i], course->rings[i]);
        if (pass == PASS_CLEAR && course->flyer_count == 1)
            return true;
        candidate.meets |= (unsigned)(pass == PASS_MEETS) << i;
        candidate.seems |= (unsigned)(pass != PASS_CLEAR) << i;
    }
    if (!is_on_sliders(search, &flyer))
        candidate.seems = candidate.meets;
    if (candidate.seems == 0)
        return true;
    if (search->candidate_counts[who] == CANDIDATES_MAX)
        return false;
    search->candidates[who][search->candidate_counts[who]++] = candidate;
    return true;
}

/* Tries each amplitude and midline, by halves, with the flyer's frequency and phase. */
static bool weigh_heights(const struct course *course, struct search *search, int who,
                          struct flyer flyer, struct flyer low, struct flyer high)
{
    struct vec arms[RINGS_MAX] = {{0}};
    for (int i = 0; i < course->ring_count; i++)
        arms[i] = trig_flyer_arm(&flyer, course->rings[i].x);
    /* A lone flyer must climb from one ring to the next, which rules out most at once. */
    if (course->flyer_count == 1 &&
        (arms[0].y - arms[1].y) * (course->rings[0].y - course->rings[1].y) <= 0)
        return true;
    for (int amp = low.knob[KNOB_AMP]; amp <= high.knob[KNOB_AMP]; amp += HALF) {
        /* Nor would anyone send it far off the course. */
        const int room = course->flyer_count == 1 ? NATURAL_REACH - amp : REACH;
        for (int mid = max_int(low.knob[KNOB_MID], -room);
             mid <= min_int(high.knob[KNOB_MID], room); mid += HALF) {
            flyer.knob[KNOB_AMP] = amp;
            flyer.knob[KNOB_MID] = mid;
            if (!weigh(course, search, who, flyer, arms))
                return false;
        }
    }
    return true;
}

static bool find_candidates(const struct course *course, struct search *search, int who,
                            struct flyer low)
{
    struct flyer high = low;
    for (int i = 0; i < WAVE_KNOBS; i++)
        if (!search->knobs[i].given) {
            low.knob[i] = search->knobs[i].low;
            high.knob[i] = i == KNOB_PHASE ? FULL_TURN - COURSE_STEP : search->knobs[i].high;
        }
    search->candidate_counts[who] = 0;
    for (int freq = low.knob[KNOB_FREQ]; freq <= high.knob[KNOB_FREQ]; freq++)
        for (int phase = low.knob[KNOB_PHASE]; phase <= high.knob[KNOB_PHASE]; phase += COURSE_STEP)
            if (!weigh_heights(course, search, who, (struct flyer){{0, freq, phase, 0}}, low, high))
                return false;
    return true;
}

static bool are_alike(const struct flyer *a, const struct flyer *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* Two flyers that only change places make one plan. */
static bool is_same_plan(const struct plan *a, const struct plan *b)
{
    return (are_alike(&a->flyers[0], &b->flyers[0]) && are_alike(&a->flyers[1], &b->flyers[1])) ||
           (are_alike(&a->flyers[0], &b->flyers[1]) && are_alike(&a->flyers[1], &b->flyers[0]));
}

/* A player would think of it: it is on the sliders, and hardly leaves the course. */
static bool is_likely(const struct search *search, const struct flyer *flyer)
{
    return is_on_sliders(search, flyer) && flyer->knob[KNOB_FREQ] != TWIN_OF_ONE &&
           flyer->knob[KNOB_AMP] + abs(flyer->knob[KNOB_MID]) <= NATURAL_REACH;
}

static bool add_fit(struct search *search, struct plan plan, bool is_true,
                    const struct plan *answer)
{
    for (int i = 0; i < search->fit_count; i++)
        if (is_same_plan(&search->fits[i].plan, &plan))
            return true;
    if (search->fit_count == FITS_MAX)
        return false;
    search->fits[search->fit_count++] =
        (struct fit){plan, is_true,
                     .is_natural = is_true && is_likely(search, &plan.flyers[0]) &&
                                   is_likely(search, &plan.flyers[1]),
                     .is_spared = is_same_plan(&plan, answer)};
    return true;
}

/* Whether some wave of flyer 2's seems to collect each set of rings. Few do, so this spares most
 * of the pairing. */
static void find_coverable(const struct search *search, bool coverable[1U << RINGS_MAX])
{
    for (int i = 0; i < search->candidate_counts[1]; i++) {
        const unsigned seems = search->candidates[1][i].seems;
        for (unsigned rings = seems; rings; rings = (rings - 1) & seems)
            coverable[rings] = true;
    }
    coverable[0] = true;
}

bool trig_course_search(const struct course *course, const struct plan *answer,
                        struct search *search)
{
    for (int i = 0; i < WAVE_KNOBS; i++)
        search->knobs[i] = trig_course_knob(course->console.stage, i);
    const bool is_alone = course->flyer_count == 1;
    const unsigned all = (1U << course->ring_count) - 1;
    search->fit_count = 0;
    /* A lone flyer's partner is the one that collects nothing. */
    search->candidates[1][0] = (struct candidate){0};
    search->candidate_counts[1] = 1;
    if (!find_candidates(course, search, 0, answer->flyers[0]))
        return false;
    /* Twins have the same candidates, so each pair of them need be tried only once. */
    const bool are_twins = course->console.stage == WAVES_MIDLINE;
    if (are_twins) {
        search->candidate_counts[1] = search->candidate_counts[0];
        memcpy(search->candidates[1], search->candidates[0],
               (size_t)search->candidate_counts[0] * sizeof(struct candidate));
    } else if (!is_alone && !find_candidates(course, search, 1, answer->flyers[1])) {
        return false;
    }
    bool coverable[1U << RINGS_MAX] = {0};
    find_coverable(search, coverable);
    for (int i = 0; i < search->candidate_counts[0]; i++) {
        const struct candidate *a = &search->candidates[0][i];
        if (!coverable[all & ~a->seems])
            continue;
        for (int k = are_twins ? i : 0; k < search->candidate_counts[1]; k++) {
            const struct candidate *b = &search->candidates[1][k];
            if ((a->seems | b->seems) == all &&
                ((!is_alone && (a->seems == all || b->seems == all)) ||
                 !add_fit(search, (struct plan){{a->flyer, b->flyer}}, (a->meets | b->meets) == all,
                          answer)))
                return false;
        }
    }
    return true;
}
