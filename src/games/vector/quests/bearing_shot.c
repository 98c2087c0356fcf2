/* Firing one of Bearing's shots, and what comes of it. */
#include "games/vector/quests/bearing.h"

const struct event_type vector_shot_event = STEP_EVENT("shot");
const struct event_type vector_zap_event = STEP_EVENT("zap");
const struct event_type vector_fizzle_event = {.name = "fizzle"};
const struct event_type vector_impact_event = {.name = "impact"};
const struct event_type vector_rewind_event = {.name = "rewind"};

static struct shot take_aim(const struct bearing *bearing)
{
    const int target = bearing->target;
    const struct aim plan = bearing->pirates[target].plan;
    const struct aim right = bearing_aim_at(bearing->pirates[target].at);
    const struct aim aim = {bearing->sets_heading ? plan.heading : right.heading,
                            bearing->sets_range ? plan.range : right.range};
    return (struct shot){bearing->turn, target, aim,
                         aim.heading != right.heading || aim.range != right.range     ? SHOT_MISSES
                         : vector_bearing_is_in_glare(bearing, target, bearing->turn) ? SHOT_DAZZLED
                         : vector_bearing_is_out_of_reach(bearing, target, bearing->turn)
                             ? SHOT_FALLS_SHORT
                             : SHOT_ZAPS};
}

static void judge_barred(const struct bearing *bearing, struct verdict *verdict)
{
    const struct shot *shot = &bearing->last;
    if (shot->end == SHOT_DAZZLED)
        verdict_give(verdict, VERDICT_WRONG, "%c is on %03d°, and on turn %d the glare hides %s.",
                     'A' + shot->pirate, shot->aim.heading, shot->turn + 1,
                     vector_bearing_glare_text(bearing, shot->turn).text);
    else
        verdict_give(verdict, VERDICT_WRONG, "%c is %d away, and on turn %d you reach only %d.",
                     'A' + shot->pirate, shot->aim.range, shot->turn + 1,
                     bearing->reaches[shot->turn]);
    verdict_suspect(verdict, true, "order", "You worked it out right, so zap another one first.");
}

static int most_urgent(const struct bearing *bearing)
{
    int urgent = NO_PIRATE;
    for (int i = 0; i < bearing->count; i++)
        if (bearing_is_at_large(bearing, i) &&
            (urgent == NO_PIRATE || bearing->pirates[i].due < bearing->pirates[urgent].due))
            urgent = i;
    return urgent;
}

/* Why a rocket must now land, or "" while play can go on. There are as many turns as pirates, so no
 * turn can be let go by. */
static struct phrase why_lost(const struct bearing *bearing, int urgent)
{
    const int turn = bearing->turn;
    const int due = bearing->pirates[urgent].due;
    if (due <= turn)
        return phrase_of("%c had to be zapped by turn %d", 'A' + urgent, due);
    if (due == turn + 1 && !vector_bearing_can_zap(bearing, urgent, turn))
        return phrase_of("%c is due by turn %d and is then %s", 'A' + urgent, due,
                         vector_bearing_is_in_glare(bearing, urgent, turn) ? "in the glare"
                                                                           : "out of reach");
    for (int i = 0; i < bearing->count; i++)
        if (bearing_is_at_large(bearing, i) && vector_bearing_can_zap(bearing, i, turn))
            return phrase_of("%s", "");
    return phrase_of("on turn %d no pirate can be hit", turn + 1);
}

/* The shield takes the blow, and play goes back to the last turn from which it can be won. */
static void suffer_impact(struct bearing *bearing, int lander, const char *why,
                          struct events *events, struct verdict *verdict)
{
    bearing->lander = lander;
    events_add(events, &vector_impact_event, "A rocket hits the ship's shield.");
    while (vector_bearing_orders(bearing, bearing_zapped_before(bearing, bearing->turn)) == 0)
        bearing->turn--;
    events_add(events, &vector_rewind_event, "Time winds back to turn %d.", bearing->turn + 1);
    verdict_give(verdict, VERDICT_WRONG, "A good shot, but %s. A rocket lands! Back to turn %d.",
                 why, bearing->turn + 1);
    verdict_suspect(verdict, true, "order", "Plan all the turns before you fire.");
}

static void zap(struct bearing *bearing, struct events *events, struct verdict *verdict)
{
    const int pirate = bearing->target;
    events_add_step(events, &vector_zap_event, bearing->turn, "Pirate %c is zapped.", 'A' + pirate);
    bearing->zapped[bearing->turn++] = pirate;
    bearing->target = NO_PIRATE;
    const int urgent = most_urgent(bearing);
    if (urgent == NO_PIRATE) {
        verdict_give(verdict, VERDICT_RIGHT, "The sky is clear, and not one rocket got through!");
        return;
    }
    const struct phrase why = why_lost(bearing, urgent);
    if (*why.text)
        suffer_impact(bearing, urgent, why.text, events, verdict);
    else
        verdict_give(verdict, VERDICT_STEP, "%c is zapped! Choose your target for turn %d.",
                     'A' + pirate, bearing->turn + 1);
}

void vector_bearing_fire(struct bearing *bearing, struct events *events, struct verdict *verdict)
{
    bearing->shots_fired++;
    bearing->last = take_aim(bearing);
    bearing->lander = NO_PIRATE;
    events_add_step(events, &vector_shot_event, bearing->turn, "The ship fires at %c.",
                    'A' + bearing->target);
    if (bearing->last.end == SHOT_ZAPS) {
        zap(bearing, events, verdict);
        return;
    }
    events_add(events, &vector_fizzle_event, "The shot fizzles out.");
    if (bearing->last.end == SHOT_MISSES)
        vector_bearing_judge_miss(bearing, verdict);
    else
        judge_barred(bearing, verdict);
}
