/* What a failed orbit is told. Each miss is exact, but is measured where turning it into the right
 * aim takes the level's own maths. */
#include "games/pinball/quests/orbit.h"

#include <stdlib.h>

static void judge_chords(const struct orbit *orbit, struct verdict *verdict)
{
    const int chords = orbit->chords;
    if (chords % orbit->studs != 0)
        verdict_give(verdict, VERDICT_WRONG, "After %d chord%s the ball is %d° round from home.",
                     chords, text_plural(chords), 2 * orbit->aim * chords % FULL_TURN);
    else
        verdict_give(verdict, VERDICT_WRONG, "It is home, but not for the first time.");
    verdict_suspect(verdict, chords == FULL_TURN / gcd_int(orbit->aim, FULL_TURN), "whole_turn",
                    "Each chord goes round by twice the launch angle, not once.");
    verdict_suspect(verdict, chords == round_int((double)HALF_TURN / orbit->aim), "one_lap",
                    "That is about one lap, but this path needs more to close.");
}

/* 1 if the ball goes round anticlockwise, or -1. */
static int way_round(int aim)
{
    return aim > QUARTER_TURN ? -1 : 1;
}

/* As the ball goes round. */
static const char *side_of(int off)
{
    return off > 0 ? "past" : "short of";
}

/* It tells the first thing that went wrong on the way round. */
static void judge_polygon(const struct orbit *orbit, struct verdict *verdict)
{
    const int way = way_round(orbit->aim);
    const int each = orbit_chord_degrees(orbit->aim);
    const int gone = each * orbit->legs;
    int missed = FULL_TURN;
    for (int i = 0; i < GOLD_STUDS; i++) {
        const int along = wrap_int(way * orbit->gold[i], FULL_TURN);
        if (along % each != 0 || along > gone)
            missed = min_int(missed, along);
    }
    const int off = each * clamp_int((missed + each / 2) / each, 1, orbit->legs) - missed;
    const struct phrase target =
        missed == FULL_TURN ? phrase_of("home")
                            : phrase_of("the stud at %d°", wrap_int(way * missed, FULL_TURN));
    if (orbit->bombed && gone < missed)
        verdict_give(verdict, VERDICT_WRONG, "Chord %d hit the bomb at %d°.", orbit->legs,
                     wrap_int(way * gone, FULL_TURN));
    else if (gone < missed)
        verdict_give(verdict, VERDICT_WRONG, "The ball ran out after %d chords, %d° short of %s.",
                     orbit->legs, -off, target.text);
    else
        verdict_give(verdict, VERDICT_WRONG, "Chords of %d° land %d° %s %s.", each, abs(off),
                     side_of(off), target.text);
}

static void judge_star(const struct orbit *orbit, struct verdict *verdict)
{
    const int each = orbit_chord_degrees(orbit->aim);
    const int apart = FULL_TURN / orbit->studs;
    const int step = max_int((each + apart / 2) / apart, 1);
    const int off = each - step * apart;
    const bool skips_studs = off == 0 && gcd_int(step, orbit->studs) > 1;
    if (orbit->bombed)
        verdict_give(verdict, VERDICT_WRONG, "A chord of %d° hits the bomb, which starts at %d°.",
                     each, orbit->hub);
    else if (off != 0)
        verdict_give(verdict, VERDICT_WRONG, "A chord of %d° lands %d° %s the nearest stud.", each,
                     abs(off), side_of(off));
    else if (skips_studs)
        verdict_give(verdict, VERDICT_WRONG, "Chords of %d° come home after only %d studs.", each,
                     orbit->legs);
    else if (step == 1)
        verdict_give(verdict, VERDICT_WRONG, "Chords of %d° draw a polygon, not a star.", each);
    else
        verdict_give(verdict, VERDICT_WRONG,
                     "It is a star, but chords of %d° miss the ring by %d°.", each,
                     orbit->ring - each);
    /* Whoever chose this step would have gone the short way to it, anticlockwise. */
    const bool is_unhalved = orbit->aim == 2 * orbit_answer(orbit) && orbit->aim > QUARTER_TURN;
    verdict_suspect(verdict, skips_studs && !orbit->bombed && !is_unhalved, "shared_factor",
                    "Steps of %d miss studs: %d and %d share a factor.", step, step, orbit->studs);
}

static void judge_order(const struct orbit *orbit, struct verdict *verdict)
{
    const int off = 2 * (orbit->aim - orbit_answer(orbit));
    verdict_give(
        verdict, VERDICT_WRONG,
        "Counted anticlockwise, chord 1 lands %s stud %d. Over %d chords, that adds up to %d°.",
        side_of(off), orbit->step, orbit->studs, abs(off) * orbit->studs);
}

static void judge_laps(const struct orbit *orbit, struct verdict *verdict)
{
    const int each = orbit_chord_degrees(orbit->aim);
    const int off = each * orbit->studs - FULL_TURN * orbit->step;
    if (orbit->legs < orbit->studs)
        verdict_give(verdict, VERDICT_WRONG, "It is home after only %d chords of %d°, not %d.",
                     orbit->legs, each, orbit->studs);
    else
        verdict_give(verdict, VERDICT_WRONG, "%d chords of %d° end %d° %s home on lap %d.",
                     orbit->studs, each, abs(off), side_of(off), orbit->step);
}

/* Past 90°, a chord is not twice x, and the verdict's numbers need a reason. */
static void explain_clockwise(const struct orbit *orbit, struct verdict *verdict)
{
    const struct verdict told = *verdict;
    verdict_give(verdict, told.kind, "It ran clockwise, at 180 - %d = %d°. %s", orbit->aim,
                 acute_angle(orbit->aim), told.text);
}

static void diagnose_aim(const struct orbit *orbit, struct verdict *verdict)
{
    const int stage = orbit->table.stage;
    const int aim = orbit->aim;
    const int x = orbit_answer(orbit);
    /* The launcher starts upright, and a shot straight at a stud has a reason of its own. */
    if (aim == QUARTER_TURN || 2 * aim == orbit->gold[0] || 2 * aim == orbit->gold[1])
        return;
    verdict_suspect(verdict, aim == 2 * x, "whole_turn",
                    "You gave the angle at the centre: x is half of it.");
    verdict_suspect(verdict, stage != STARS && aim == QUARTER_TURN - x, "normal",
                    "You gave the angle to the radius, not to the tangent.");
    verdict_suspect(verdict, stage == GIVEN_ORDER && aim == HALF_TURN - x, "supplement",
                    "You gave 180° less the angle, so it went the other way round.");
    verdict_suspect(verdict, stage != STARS && aim == HALF_TURN - 2 * x, "corner_angle",
                    "You gave the angle between two chords.");
    verdict_suspect(verdict, stage == LAPS && aim * orbit->studs == HALF_TURN, "one_lap",
                    "That shares out only one lap.");
    verdict_suspect(verdict, stage == LAPS && aim * orbit->studs == FULL_TURN, "one_lap",
                    "That shares out only one lap, and does not halve it.");
    /* On a table of studs, the gap between two, whole or halved, is a mistake that has no name. */
    if (orbit_shows_studs(orbit) &&
        (aim * orbit->studs == FULL_TURN || aim * orbit->studs == HALF_TURN))
        verdict->suspects = 0;
}

void pinball_orbit_judge_miss(const struct orbit *orbit, struct verdict *verdict)
{
    static void (*const judges[])(const struct orbit *, struct verdict *) = {
        judge_polygon, judge_star, judge_order, judge_laps, judge_chords};
    judges[orbit->table.stage](orbit, verdict);
    if (orbit->aim > QUARTER_TURN && orbit->table.stage != GIVEN_ORDER)
        explain_clockwise(orbit, verdict);
    if (orbit->table.stage != CLOSING)
        diagnose_aim(orbit, verdict);
}
