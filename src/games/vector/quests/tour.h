/* The board of `beacons`: the player picks an order for the beacons, and a vector for each leg.
 * Every leg must end on a beacon that is not lit yet. */
#pragma once

#include "games/vector/quests/sky.h"

enum { ON_THE_GRID, NEGATIVES, FROM_A_TO_B, THICK_FOG, THE_WAY_HOME, PART_OF_THE_WAY };

/* A place is a beacon's index, or the start. */
enum { START = BEACONS_MAX, PLACES, STARS = 2 };

struct tour {
    struct sky sky;
    struct pair places[PLACES];
    int tank; /* 0 for no limit */

    /* Beacon A lies part of the way from the start to star P, and B from P to Q. */
    struct pair stars[STARS];
    struct part {
        int top, bottom;
    } parts[STARS];

    int route[LEGS_MAX]; /* where each leg of the cheapest tour ends */
    int route_count;     /* how many tours succeed */
};

extern const struct quest vector_beacons_quest;

static inline bool tour_goes_only_forward(const struct tour *tour)
{
    return tour->sky.stage == ON_THE_GRID;
}

static inline bool tour_comes_home(const struct tour *tour)
{
    return tour->sky.stage == THE_WAY_HOME;
}

static inline int tour_star_count(const struct tour *tour)
{
    return tour->sky.stage == PART_OF_THE_WAY ? STARS : 0;
}

/* Where a leg of the route begins. */
static inline int tour_from(const struct tour *tour, int leg)
{
    return leg > 0 ? tour->route[leg - 1] : START;
}

/* "A", or "the base". */
const char *vector_tour_name(const struct tour *tour, int place);

/* Works out the rest from the stage, the places and the rocks. False if no tour succeeds, or the
 * places do not suit the chart. */
bool vector_tour_settle(struct tour *tour);

/* The route's vectors. */
struct legs vector_tour_answer(const struct tour *tour);

/* Whether each common slip, made on any leg of the route, would be named. */
bool vector_tour_tells_slips(const struct tour *tour);

void vector_tour_launch(struct tour *tour, struct events *events, struct verdict *verdict);

/* As JSON: tour_deal.c. */
json_t *vector_tour_generate(int stage, struct rng *rng);
bool vector_tour_open(void *board, int stage, const json_t *puzzle, struct error *error);
