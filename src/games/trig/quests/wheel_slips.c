#include "games/trig/quests/wheel_slips.h"

#include <stdlib.h>

enum mistake { OTHER_SOLUTION, WRONG_SIGN, SINE_FOR_COSINE, START_IGNORED, RIDE_FOR_STOP };

/* The angle that was meant, if making this mistake gave that one. */
static int meant(const struct ferris *ferris, enum mistake mistake, int angle)
{
    const int acute = angle % QUARTER_TURN;
    if (mistake == SINE_FOR_COSINE)
        return acute == 0 ? angle : angle + QUARTER_TURN - 2 * acute;
    if (mistake == START_IGNORED)
        return angle - ferris->start;
    const bool across = ferris->console.stage == WHEEL_COSINE;
    return (mistake == WRONG_SIGN) == across ? HALF_TURN - angle : -angle;
}

static bool gives(const struct ferris *ferris, enum mistake mistake, int platform, int angle)
{
    const int further = trig_ferris_further(ferris, platform);
    if (mistake == RIDE_FOR_STOP)
        return further && angle == further;
    return trig_ferris_is_measured(ferris, platform) &&
           trig_ferris_meets(ferris, platform, meant(ferris, mistake, angle));
}

/* Whether the stops could have been meant for the platforms in this order, with the mistake made at
 * the first that failed and at none that worked. */
static bool explains(const struct ferris *ferris, const struct ride *ride, const int angles[STOPS],
                     const int order[STOPS], enum mistake mistake)
{
    const int fault = trig_ride_first_fault(ride);
    int planned[STOPS] = {0}; /* by platform */
    for (int stop = 0; stop < STOPS; stop++) {
        const int platform = order[stop];
        const int angle = planned[platform] = angles[stop];
        const int further = trig_ferris_further(ferris, platform);
        const bool right = trig_ferris_meets(ferris, platform, angle);
        const bool slipped = !right && gives(ferris, mistake, platform, angle);
        const bool follows = further && angle == (planned[platform - 1] + further) % FULL_TURN;
        if (!(ride->halts[stop].serves ? right
              : stop == fault          ? slipped
                                       : right || slipped || follows))
            return false;
    }
    return true;
}

static bool was_made(const struct ferris *ferris, const struct ride *ride, const int angles[STOPS],
                     enum mistake mistake)
{
    for (int order = 0; order < RIDE_ORDERS; order++)
        if (explains(ferris, ride, angles, trig_ride_orders[order], mistake))
            return true;
    return false;
}

/* Whether, each with `shift` added, they reach all the platforms in some order. */
static bool reach_all(const struct ferris *ferris, const int angles[STOPS], int shift)
{
    int reached = 0;
    for (int platform = 0; platform < STOPS; platform++) {
        bool met = false;
        for (int stop = 0; stop < STOPS; stop++)
            met |= trig_ferris_meets(ferris, platform, angles[stop] + shift);
        reached += met;
    }
    return reached == STOPS;
}

/* Whether they are all on one side, along which no ride is short enough. */
static bool needs_other_side(const struct ferris *ferris, const int angles[STOPS])
{
    int sides = 0;
    for (int stop = 0; stop < STOPS; stop++) {
        const double across = vec_at_angle(angles[stop]).x;
        sides |= across > 0 ? SIDE_RIGHT : across < 0 ? SIDE_LEFT : 0;
    }
    return sides != SIDE_EITHER && trig_ferris_shortest(ferris, (enum sides)sides).made < STOPS;
}

/* For a mistake that would give the same stops, but is never sure enough to be named itself. */
static void cast_doubt(struct verdict *verdict, bool fits)
{
    verdict->suspects += fits && verdict->suspects > 0;
}

static void diagnose_angles(const struct ferris *ferris, const struct ride *ride,
                            const int angles[STOPS], struct verdict *verdict)
{
    const int stage = ferris->console.stage;
    const int stop = trig_ride_first_fault(ride) + 1;
    if (reach_all(ferris, angles, 0)) { /* the fault is in the route */
        verdict_suspect(verdict,
                        trig_ferris_has_floors(ferris) && ride->served == STOPS &&
                            needs_other_side(ferris, angles),
                        "one_solution",
                        "You kept to one side, but the car passes each floor twice a turn.");
        return;
    }
    verdict_suspect(verdict, was_made(ferris, ride, angles, OTHER_SOLUTION), "other_solution",
                    "Stop %d is the other angle with that %s.", stop,
                    stage == WHEEL_QUARTERS ? "height"
                    : stage == WHEEL_COSINE ? "cosine"
                                            : "sine");
    verdict_suspect(verdict, was_made(ferris, ride, angles, WRONG_SIGN), "wrong_sign",
                    "Stop %d is the right distance from the hub, but on its other side.", stop);
    const bool swapped = was_made(ferris, ride, angles, SINE_FOR_COSINE);
    verdict_suspect(verdict, swapped && stage < WHEEL_COSINE, "thirty_for_sixty",
                    "Stop %d mixes up 30° and 60°: the sine of 30° is ½.", stop);
    verdict_suspect(verdict, swapped && stage >= WHEEL_COSINE, "sine_for_cosine",
                    "Stop %d swaps sine and cosine: sine gives up, and cosine across.", stop);
    verdict_suspect(verdict, was_made(ferris, ride, angles, RIDE_FOR_STOP), "ride_for_stop",
                    "Stop %d is a ride's length. Add it to the angle where the rider gets on.",
                    stop);
    if (!ferris->period) { /* the stops may have been counted from the car */
        cast_doubt(verdict, reach_all(ferris, angles, ferris->start));
        return;
    }
    /* This moves every stop, so it is not named if several worked. */
    const bool all_shifted = reach_all(ferris, angles, -ferris->start) && ride->served <= 1;
    verdict_suspect(verdict, all_shifted, "start_ignored",
                    "You counted from three o'clock, but the car starts at the bottom.");
    cast_doubt(verdict, !all_shifted && (reach_all(ferris, angles, -ferris->start) ||
                                         was_made(ferris, ride, angles, START_IGNORED)));
    /* Below the hub, the right acute angle measured from the bottom gives the same time. */
    if (swapped && angles[stop - 1] > HALF_TURN) {
        const int from_bottom = abs(angles[stop - 1] - ferris->start);
        cast_doubt(verdict, true);
        text_append(verdict->text, sizeof verdict->text,
                    " Stop %d is %d° from the bottom, so %d° below the hub.", stop, from_bottom,
                    QUARTER_TURN - from_bottom);
    }
}

void trig_wheel_diagnose(const struct ferris *ferris, const struct ride *ride,
                         struct verdict *verdict)
{
    int typed[STOPS];
    int angles[STOPS];
    bool whole = true;
    for (int stop = 0; stop < STOPS; stop++) {
        const struct knob *knob = &ferris->console.knobs[stop];
        const double angle = trig_ferris_angle(ferris, knob->spun);
        if (!knob->touched)
            return;
        typed[stop] = knob->spun;
        angles[stop] = wrap_int((int)angle, FULL_TURN);
        whole &= angle == floor(angle);
    }
    if (ferris->period && (reach_all(ferris, typed, 0) || reach_all(ferris, typed, ferris->start)))
        verdict_suspect(
            verdict, ride->served <= STOPS / 2 && !(whole && reach_all(ferris, angles, 0)),
            "angle_for_time", "You gave angles, but these stops are times: 360° takes %d s.",
            ferris->period);
    else if (whole)
        diagnose_angles(ferris, ride, angles, verdict);
}
