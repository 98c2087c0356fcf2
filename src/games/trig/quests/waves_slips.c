#include "games/trig/quests/waves_slips.h"

enum slip {
    DOUBLED, /* with nothing to show how, so it has no name */
    PEAK_TO_PEAK,
    PEAK_FOR_AMPLITUDE,
    HALF_HEIGHT,
    PERIOD_FOR_FREQUENCY,
    HALF_PERIOD,
    PEAK_FOR_PHASE,
    PHASE_SIGN,
    SINE_FOR_COSINE,
    SHIFT_FOR_PHASE,
    MID_SIGN,
    SLIP_COUNT
};

static const struct {
    int knob;
    const char *id, *advice;
} slips[SLIP_COUNT] = {
    {KNOB_AMP, NULL, NULL},
    {KNOB_AMP, "peak_to_peak", "Amp is only half of trough to peak."},
    {KNOB_AMP, "peak_for_amplitude", "Amp is measured from the midline, not from 0."},
    {KNOB_AMP, "half_height", "One ring is only halfway from the midline to a turn."},
    {KNOB_FREQ, "period_for_frequency", "That is a period: freq is 360° ÷ period."},
    {KNOB_FREQ, "half_period", "Peak to trough is only half of a period."},
    {KNOB_PHASE, "peak_for_phase", "Phase is not a peak's x: there, freq × x + phase = 90°."},
    {KNOB_PHASE, "phase_sign", "Adding phase slides a wave left, not right."},
    {KNOB_PHASE, "sine_for_cosine", "That phase suits a cosine. A sine peaks 90° later."},
    {KNOB_PHASE, "shift_for_phase", "Phase is the slide along x, times the freq."},
    {KNOB_MID, "wrong_sign", "Mid has the wrong sign: + lifts a wave, - lowers it."},
};

/* For when the value at fault is known, but not the slip. */
static const char *const checks[WAVE_KNOBS] = {
    [KNOB_AMP] = " Check amp: it goes from the midline to a peak.",
    [KNOB_PHASE] = " Check phase: at a peak, freq × x + phase = 90°."};

/* Sets of flyers, and a value for when there is no telling which, or no need. */
enum { FLYER_A = 1, FLYER_B = 2, BOTH_FLYERS = 3, EITHER_FLYER };

/* The flyers that the player may have meant. */
struct intents {
    int count;
    struct flyer flyers[RINGS_MAX];
};

/* The value that was meant, if the flyer's came of that slip; else the flyer's own. */
static int meant(enum slip slip, const struct flyer *flyer)
{
    const int amp = flyer->knob[KNOB_AMP];
    const int freq = flyer->knob[KNOB_FREQ];
    const int phase = flyer->knob[KNOB_PHASE];
    switch (slip) {
    case DOUBLED:
    case PEAK_TO_PEAK:
        return amp % 2 == 0 && amp >= 2 * TENTHS ? amp / 2 : amp;
    case HALF_HEIGHT:
        return 2 * amp;
    case PERIOD_FOR_FREQUENCY:
        return freq > FLYER_FREQ_MAX ? FULL_TURN / freq : freq;
    case HALF_PERIOD:
        return freq % 2 == 0 ? freq / 2 : freq;
    case PEAK_FOR_PHASE:
        return wrap_int(QUARTER_TURN - freq * phase, FULL_TURN);
    case PHASE_SIGN:
        return wrap_int(-phase, FULL_TURN);
    case SINE_FOR_COSINE:
        return wrap_int(phase + QUARTER_TURN, FULL_TURN);
    case SHIFT_FOR_PHASE:
        return wrap_int(freq * phase, FULL_TURN);
    default:
        return -flyer->knob[KNOB_MID];
    }
}

/* Whether the wave that was meant has the rings that this slip measures from. */
static bool could_measure(const struct course *course, enum slip slip, const struct flyer *flyer)
{
    const bool has_peak = trig_course_ring_at(course, flyer, QUARTER_TURN);
    const bool has_trough = trig_course_ring_at(course, flyer, 3 * QUARTER_TURN);
    switch (slip) {
    case PEAK_TO_PEAK:
        return has_peak && has_trough;
    case HALF_PERIOD:
        return has_trough && (has_peak || trig_flyer_angle(flyer, 0) == QUARTER_TURN);
    case HALF_HEIGHT:
        return trig_course_has_half_ring(course, flyer);
    default:
        return true;
    }
}

/* The flyer as it would be to meet each ring whose height was copied as its amp. */
static struct intents uncopied(const struct course *course, const struct flyer *flyer)
{
    struct intents intents = {0};
    const int mid = flyer->knob[KNOB_MID];
    for (const struct spot *ring = course->rings; ring < course->rings + course->ring_count;
         ring++) {
        const double sine = trig_flyer_arm(flyer, ring->x).y;
        if (mid == 0 || sine == 0 || abs(ring->y) * TENTHS != flyer->knob[KNOB_AMP])
            continue;
        struct flyer mended = *flyer;
        mended.knob[KNOB_AMP] = round_int((ring->y * TENTHS - mid) / sine);
        if (mended.knob[KNOB_AMP] >= TENTHS && mended.knob[KNOB_AMP] != flyer->knob[KNOB_AMP] &&
            trig_flyer_meets(&mended, *ring))
            intents.flyers[intents.count++] = mended;
    }
    return intents;
}

static bool collects(const struct flyer *flyer, struct spot ring)
{
    return flyer->knob[KNOB_FREQ] <= FLYER_FREQ_MAX && trig_flyer_meets(flyer, ring);
}

/* The flyer at half its freq, if its period is just the gap from a ring where it turns to a ring of
 * the other kind. Its phase was worked out from the wrong freq, so it is worked out again. */
static struct intents slowed(const struct course *course, const struct flyer *flyer)
{
    struct intents intents = {0};
    const int freq = flyer->knob[KNOB_FREQ];
    for (int angle = QUARTER_TURN; freq % 2 == 0 && angle < FULL_TURN; angle += HALF_TURN) {
        const struct spot *ring = trig_course_ring_at(course, flyer, angle);
        if (!ring)
            continue;
        struct flyer mended = *flyer;
        mended.knob[KNOB_FREQ] = freq / 2;
        mended.knob[KNOB_PHASE] = wrap_int(angle - freq / 2 * ring->x, FULL_TURN);
        const struct spot *other = trig_course_ring_at(course, &mended, FULL_TURN - angle);
        if (other && abs(other->x - ring->x) * freq == FULL_TURN)
            intents.flyers[intents.count++] = mended;
    }
    return intents;
}

/* One of two flyers may be just as the player intended if it turns at a ring that the other leaves
 * to it, or meets two such. */
static bool seems_aimed(const struct course *course, const struct plan *plan, int who)
{
    const struct flyer *flyer = &plan->flyers[who];
    int met = 0;
    for (const struct spot *ring = course->rings; ring < course->rings + course->ring_count; ring++)
        if (collects(flyer, *ring) && !collects(&plan->flyers[!who], *ring))
            met += 1 + (trig_flyer_angle(flyer, ring->x) % HALF_TURN == QUARTER_TURN);
    return course->flyer_count > 1 && met >= 2;
}

static bool seems_copied(const struct course *course, const struct plan *plan)
{
    for (int i = 0; i < course->flyer_count; i++)
        if (uncopied(course, &plan->flyers[i]).count > 0 && !seems_aimed(course, plan, i))
            return true;
    return false;
}

static struct intents undo(const struct course *course, const struct plan *plan, int who,
                           enum slip slip)
{
    const int which = slips[slip].knob;
    const struct flyer *flyer = &plan->flyers[who];
    if (!course->console.knobs[who * WAVE_KNOBS + which].touched || flyer->knob[which] == 0)
        return (struct intents){0};
    if (slip == PEAK_FOR_AMPLITUDE)
        return uncopied(course, flyer);
    if (slip == HALF_PERIOD && !course->console.knobs[KNOB_PHASE].given &&
        slowed(course, flyer).count > 0)
        return slowed(course, flyer);
    struct flyer mended = *flyer;
    mended.knob[which] = meant(slip, flyer);
    return (struct intents){mended.knob[which] != flyer->knob[which] &&
                                could_measure(course, slip, &mended) &&
                                (slip == HALF_PERIOD || !seems_aimed(course, plan, who)),
                            {mended}};
}

/* `culprits` is the set of flyers that made it. Mines are left out, since a player who slips may
 * also choose the wrong one of the plans that fit. */
static bool explains(const struct course *course, const struct plan *plan, enum slip slip,
                     unsigned culprits)
{
    struct intents intents[FLYERS_MAX];
    for (int i = 0; i < FLYERS_MAX; i++)
        intents[i] = culprits & 1U << i ? undo(course, plan, i, slip)
                                        : (struct intents){1, {plan->flyers[i]}};
    for (int i = 0; i < intents[0].count; i++)
        for (int k = 0; k < intents[1].count; k++)
            if (trig_course_fly_unmined(
                    course, &(struct plan){{intents[0].flyers[i], intents[1].flyers[k]}})
                    .won)
                return true;
    return false;
}

/* The set of flyers that made the slip. */
static unsigned blame(const struct course *course, const struct plan *plan, enum slip slip)
{
    const bool first = explains(course, plan, slip, FLYER_A);
    if (course->flyer_count == 1)
        return first ? EITHER_FLYER : 0;
    if (explains(course, plan, slip, FLYER_B))
        return first ? EITHER_FLYER : FLYER_B;
    return first ? FLYER_A : explains(course, plan, slip, BOTH_FLYERS) ? BOTH_FLYERS : 0;
}

/* Two slips leave a mark on one flyer that is plain however wrong the rest of the plan is: a period
 * that reaches a ring, and an amp that is just the drop between two rings, about their middle. */
static unsigned blame_alone(const struct course *course, const struct plan *plan, enum slip slip)
{
    unsigned culprits = 0;
    if (slip != PEAK_TO_PEAK && slip != PERIOD_FOR_FREQUENCY)
        return 0;
    for (int who = 0; who < course->flyer_count; who++) {
        const struct intents intents = undo(course, plan, who, slip);
        for (int i = 0; intents.count > 0 && i < course->ring_count; i++)
            culprits |= (unsigned)collects(intents.flyers, course->rings[i]) << who;
    }
    return culprits && course->flyer_count == 1 ? EITHER_FLYER : culprits;
}

/* Returns the set of a flyer's knobs that are suspected. */
static unsigned suspect(struct course *course, const struct plan *plan,
                        unsigned (*find)(const struct course *, const struct plan *, enum slip),
                        struct verdict *verdict)
{
    static const char *const names[] = {[FLYER_A] = "Flyer A: ",
                                        [FLYER_B] = "Flyer B: ",
                                        [BOTH_FLYERS] = "Both flyers: ",
                                        [EITHER_FLYER] = ""};
    unsigned knobs = 0;
    for (enum slip slip = 0; slip < SLIP_COUNT; slip++) {
        const unsigned culprits = find(course, plan, slip);
        if (!culprits)
            continue;
        if (slips[slip].id)
            verdict_suspect(verdict, true, slips[slip].id, "%s%s", names[culprits],
                            slips[slip].advice);
        /* A copied height is as likely, even if the player had not yet shared the rings well. */
        if (slip == PEAK_TO_PEAK && seems_copied(course, plan))
            verdict_suspect(verdict, true, slips[PEAK_FOR_AMPLITUDE].id, "%s",
                            slips[PEAK_FOR_AMPLITUDE].advice);
        knobs |= 1U << slips[slip].knob;
        course->console.faulty_knob = (culprits == FLYER_B) * WAVE_KNOBS +
                                      (knobs == 1U << slips[slip].knob ? slips[slip].knob : 0);
    }
    return knobs;
}

const char *trig_waves_diagnose(struct course *course, struct verdict *verdict)
{
    const struct plan plan = trig_course_plan(course, PLAN_SPUN);
    if (trig_course_fly_unmined(course, &plan).won)
        return "";
    unsigned knobs = suspect(course, &plan, blame, verdict);
    if (!knobs)
        knobs = suspect(course, &plan, blame_alone, verdict);
    for (int i = 0; i < WAVE_KNOBS; i++)
        if (verdict->suspects != 1 && knobs == 1U << i && checks[i])
            return checks[i];
    return "";
}
