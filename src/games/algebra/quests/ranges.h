/* Ranges: invaders and astronauts on a number line, and beams that each hit all the solutions of an
 * inequality. A set of places has a bit for each whole number on the line. */
#pragma once

#include "games/algebra/quests/hand.h"

enum { LINE_REACH = 8, BEAMS = 4, BATTERY_SHOTS = 2 };
enum { RANGES_ONE_STEP, RANGES_TWO_STEPS, RANGES_NEGATIVES, RANGES_DOUBLE };

struct ranges {
    struct hand hand; /* the beams, of which those solved have been fired */
    unsigned invaders, crew;
};

/* A beam that hits the crew cuts out: it zaps no invader, and its shot stays in the battery. */
struct battle {
    unsigned invaders; /* that are left */
    int shots;         /* that have been spent */
};

/* A STEP_EVENT with the beam's place among the solved. */
extern const struct event_type algebra_shot_event;

/* The places that a beam hits. */
unsigned algebra_ranges_hit(const struct ranges *ranges, int beam);

/* How things stand once that set of beams has been fired. */
struct battle algebra_ranges_battle(const struct ranges *ranges, unsigned fired);

/* Such as "-3, 1 and 4". */
struct phrase algebra_places_text(unsigned places);

/* After a shot that was a wrong try. */
struct misplan algebra_ranges_misplan(const struct ranges *ranges);

/* ranges_deal.c */
json_t *algebra_ranges_deal(int stage, struct rng *rng);

static inline unsigned place_bit(int value)
{
    return 1U << (value + LINE_REACH);
}
