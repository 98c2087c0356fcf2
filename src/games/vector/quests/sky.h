/* What Vector Voyager's quests share: their moves, the sky of a puzzle, and the last flight. The
 * board of each quest that flies begins with its sky. */
#pragma once

#include "engine/givens.h"
#include "games/vector/quests/legs.h"

enum {
    MOVE_SET = QUEST_FIRST_VERB,
    MOVE_FIRE,
    MOVE_FIRST,
    MOVE_TARGET,
    MOVE_BEARING,
    MOVE_RANGE,
    MOVE_BURN,
    MOVE_UNDO,
    MOVE_LAUNCH
};

/* The smallest window shows this much of the lattice, and a puzzle keeps within it. */
enum { SKY_WIDTH = 16, SKY_HEIGHT = 10 };
enum { BEACONS_MAX = 3, ROCKS_MAX = 2, DEPOTS_MAX = 3, HOPS_MAX = 40 };

/* A route that a quest expects clears the rock by at least this much. */
#define ROCK_RADIUS 1.2
#define ROCK_CLEARANCE 0.25

struct run {
    struct vec points[HOPS_MAX + 1];
    int parts[HOPS_MAX];        /* which leg or thruster of the plan each hop belongs to */
    int hops;                   /* 0 before the first launch */
    int lit_after[BEACONS_MAX]; /* how many hops it took to reach each; 0 if it was not */
    struct vec goal;            /* what a miss is measured from */
    int faulty_part;            /* of the plan, for the cursor to go back to */
    struct pair rock;           /* the one that was hit */
    bool crashed, arrived;
};

struct sky {
    int stage;
    struct pair low; /* the corner of the part that must be in view */
    struct vec ship, beacons[BEACONS_MAX];
    int beacon_count;

    /* What keeps a miss from giving the answer away. */
    bool fog;         /* each beacon is hidden until it is reached */
    bool squall;      /* the grid goes, so that the gap can be seen but not counted */
    bool hides_stop;  /* the place where the ship stopped is not told */
    bool hides_burns; /* the trail is not marked at each hop, only where it turns */

    struct pair rocks[ROCKS_MAX];
    int rock_count;
    struct pair depots[DEPOTS_MAX]; /* the ship must stop at one of them on its way */
    int depot_count;
    struct legs legs; /* the plan, where that is a vector for each leg */
    struct givens givens;
    struct run run;
    int launches;
};

/* A hop is a step of the run; its end has no fields. */
extern const struct event_type vector_hop_event, vector_halt_event;

void vector_sky_note_rocks(struct sky *sky);
json_t *vector_sky_legs_json(const void *board);

/* Whether the points fit the smallest window; gives the corner that centres them in it. */
bool vector_sky_frame(const struct pair *points, int count, struct pair *low);

/* The first rock whose rim a straight hop comes within `spare` of, or NULL. */
const struct pair *vector_rock_in_way(const struct sky *sky, struct pair from, struct pair to,
                                      double spare);

void vector_run_begin(struct sky *sky);

/* Flies on by `step`. False, with the ship stopped at the rim, if a rock is in the way. */
bool vector_run_hop(struct sky *sky, struct vec step, int part, struct events *events);
void vector_run_end(struct sky *sky, bool arrived, struct events *events);

/* In fog, a miss is drawn as a ring round the ship that has the goal somewhere inside: a line would
 * give the answer away. Its radius, or 0 if there is none. */
double vector_run_ring(const struct sky *sky);

/* Says so, unless a slip is named. */
void vector_run_tell_ring(const struct sky *sky, const char *goal, struct verdict *verdict);

static inline struct vec run_end(const struct run *run)
{
    return run->points[run->hops];
}
