#include "games/trig/quests/waves_slips.h"

enum slip {
    PEAK_TO_PEAK,
    PEAK_FOR_AMPLITUDE,
    PERIOD_FOR_FREQUENCY,
    HALF_PERIOD,
    PEAK_FOR_PHASE,
    PHASE_SIGN,
    SINE_FOR_COSINE,
    SHIFT_FOR_PHASE,
    SLIP_COUNT
};

static const struct {
    int knob;
    const char *id, *advice;
} slips[SLIP_COUNT] = {
    {KNOB_AMP, "peak_to_peak", "Amp is only half of trough to peak."},
    {KNOB_AMP, "peak_for_amplitude", "Amp is measured from the midline, not from 0."},
    {KNOB_FREQ, "period_for_frequency", "That is a period: freq is 360° ÷ period."},
    {KNOB_FREQ, "half_period", "Peak to trough is only half of a period."},
    {KNOB_PHASE, "peak_for_phase", "Phase is not a peak's x: there, freq × x + phase = 90°."},
    {KNOB_PHASE, "phase_sign", "Adding phase slides a wave left, not right."},
    {KNOB_PHASE, "sine_for_cosine", "That phase suits a cosine. A sine peaks 90° later."},
    {KNOB_PHASE, "shift_for_phase", "Phase is the slide along x, times the freq."},
};

/* The value that was meant, if the flyer's came of that slip; else the flyer's own. */
static int meant(enum slip slip, const struct flyer *flyer)
{
    const int amp = flyer->knob[KNOB_AMP];
    const int freq = flyer->knob[KNOB_FREQ];
    const int phase = flyer->knob[KNOB_PHASE];
    const int mid = flyer->knob[KNOB_MID];
    switch (slip) {
    case PEAK_TO_PEAK:
        return amp % 2 == 0 && amp >= 2 * TENTHS ? amp / 2 : amp;
    case PEAK_FOR_AMPLITUDE:
        return amp - mid >= TENTHS ? amp - mid : amp;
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
    default:
        return wrap_int(freq * phase, FULL_TURN);
    }
}

/* A flyer that turns at a ring, or meets two, may be just as the player intended. */
static bool seems_aimed(const struct course *course, const struct flyer *flyer)
{
    int met = 0;
    for (const struct spot *ring = course->rings; ring < course->rings + course->ring_count; ring++)
        if (flyer->knob[KNOB_FREQ] <= FLYER_FREQ_MAX && trig_flyer_meets(flyer, *ring))
            met += 1 + (trig_flyer_angle(flyer, ring->x) % HALF_TURN == QUARTER_TURN);
    return met >= 2;
}

/* `who` is the set of flyers that made it. */
static bool explains(const struct course *course, enum slip slip, unsigned who)
{
    const int which = slips[slip].knob;
    struct plan plan = trig_course_plan(course, PLAN_SPUN);
    for (int i = 0; i < course->flyer_count; i++) {
        struct flyer *flyer = &plan.flyers[i];
        if (!(who & 1U << i))
            continue;
        if (!course->console.knobs[i * WAVE_KNOBS + which].touched || flyer->knob[which] == 0 ||
            (slip != HALF_PERIOD && seems_aimed(course, flyer)))
            return false;
        flyer->knob[which] = meant(slip, flyer);
    }
    return trig_course_fly(course, &plan).won;
}

void trig_waves_diagnose(const struct course *course, struct verdict *verdict)
{
    static const char *const culprits[] = {"", "Flyer 1: ", "Flyer 2: ", "Both flyers: "};
    const unsigned everyone = course->flyer_count > 1 ? 3 : 1;
    for (enum slip slip = 0; slip < SLIP_COUNT; slip++)
        for (unsigned who = 1; who <= everyone; who++)
            verdict_suspect(verdict, explains(course, slip, who), slips[slip].id, "%s%s",
                            culprits[course->flyer_count > 1 ? who : 0], slips[slip].advice);
}
