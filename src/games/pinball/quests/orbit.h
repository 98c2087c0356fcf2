/* Orbit: on a round table, a shot at x° to the tangent moves 2x° round the rim with every chord. */
#pragma once

#include "games/pinball/quests/table.h"

enum { POLYGONS, STARS, GIVEN_ORDER, LAPS, CLOSING };
enum { CHORDS_MAX = 60, POLYGON_SIDES_MAX = 20, GOLD_STUDS = 2, BOMBS_MAX = 3 };

/* The table has radius 1. Places on its rim are degrees anticlockwise from the launcher, stud 0. */
struct orbit {
    struct table table;
    int studs, step; /* a right path goes on `step` studs with each chord */
    int gold[GOLD_STUDS], bombs[BOMBS_MAX], bomb_count; /* all that shows of a polygon, as places */
    int ring, hub;   /* a star's chords must go further round than one, but not the other */
    int aim, chords; /* the plan: one of the two is given */

    /* The last run, which is too long for table.shot. */
    int fired_at, legs;
    bool bombed;
};

extern const struct quest pinball_orbit_quest;

json_t *pinball_orbit_generate(int stage, struct rng *rng);
bool pinball_orbit_open(void *board, int stage, const json_t *puzzle, struct error *error);

/* A number of studs that suits the level. */
int pinball_orbit_deal_studs(int stage, struct rng *rng);

bool pinball_orbit_is_right(const struct orbit *orbit, int aim);

/* The verdict on a run that failed. */
void pinball_orbit_judge_miss(const struct orbit *orbit, struct verdict *verdict);

static inline int orbit_answer(const struct orbit *orbit)
{
    return HALF_TURN / orbit->studs * orbit->step;
}

/* How far round the centre each chord goes, the shorter way. */
static inline int orbit_chord_degrees(int aim)
{
    return 2 * acute_angle(aim);
}

static inline struct vec orbit_rim(int degrees)
{
    return vec_at_angle(degrees - QUARTER_TURN);
}

/* Whether all the studs are there to see, evenly spaced. */
static inline bool orbit_shows_studs(const struct orbit *orbit)
{
    return orbit->table.stage == STARS || orbit->table.stage == GIVEN_ORDER;
}
