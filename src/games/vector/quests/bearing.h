/* The board of `bearing`: a vector as a distance and a direction. The player picks a depot to fly
 * by, and gives each of the two hops its fuel, its heading or both. */
#pragma once

#include "base/angles.h"
#include "games/vector/quests/sky.h"

#include <stdlib.h>

enum { REFUEL, THREE_FIGURES, RETURN_BEARING, TANGENT };
enum { COURSE_HOPS = 2, NO_DEPOT = -1, SIDE_MAX = 30 };

/* A hop may be given more than any tank holds, so that a missing square root can be told. */
enum { TANK_MAX = 99, FUEL_MAX = 2 * SIDE_MAX * SIDE_MAX };
enum { GLARE_DEGREES = 60, GLARE_LAST = FULL_TURN - GLARE_DEGREES - 1 };

struct course {
    int via; /* which depot */
    struct helm {
        int heading, fuel;
    } hops[COURSE_HOPS];
};

struct bearing {
    struct sky sky;
    bool sets_heading, sets_fuel; /* the other is done for the player */
    struct pair beacon;           /* east and north of the ship, as the depots are */
    int tank;                     /* 0 for no limit */
    int glare;                    /* the first of the headings that cannot be flown; 0 for none */
    int route_count;              /* that can be flown */
    struct course answer, plan;
};

extern const struct quest vector_bearing_quest;

/* The unit vector on a bearing, with north up. */
static inline struct vec bearing_way(double degrees)
{
    return vec_at_angle(QUARTER_TURN - degrees);
}

static inline struct pair bearing_hop_start(const struct bearing *bearing, int via, int hop)
{
    return hop ? bearing->sky.depots[via] : (struct pair){0, 0};
}

static inline struct pair bearing_hop_offset(const struct bearing *bearing, int via, int hop)
{
    return pair_sub(hop + 1 < COURSE_HOPS ? bearing->sky.depots[via] : bearing->beacon,
                    bearing_hop_start(bearing, via, hop));
}

static inline int bearing_lane_count(const struct bearing *bearing)
{
    return bearing->sky.depot_count * COURSE_HOPS;
}

/* The lanes are A's two hops, then B's, then C's. */
static inline struct pair bearing_lane(const struct bearing *bearing, int lane)
{
    return bearing_hop_offset(bearing, lane / COURSE_HOPS, lane % COURSE_HOPS);
}

/* Otherwise the tank must last both hops. */
static inline bool bearing_depot_refuels(const struct bearing *bearing)
{
    return bearing->sky.stage == REFUEL;
}

/* Level 3 gives one hop of a route, or both, as seen from the far end. Which is for the player to
 * read, so that adding 180 to every number will not do. */
static inline bool bearing_is_logged_back(const struct bearing *bearing, int via, int hop)
{
    const struct pair depot = bearing->sky.depots[via];
    return bearing->sky.stage == RETURN_BEARING &&
           wrap_int(depot.x + depot.y, COURSE_HOPS + 1) != hop;
}

static inline int bearing_sides_added(struct pair offset)
{
    return abs(offset.x) + abs(offset.y);
}

static inline int bearing_squares_added(struct pair offset)
{
    return offset.x * offset.x + offset.y * offset.y;
}

/* In degrees, not rounded or wrapped. */
static inline double bearing_of(struct pair offset)
{
    return QUARTER_TURN - vec_angle(pair_vec(offset));
}

static inline bool bearing_is_in_glare(const struct bearing *bearing, int heading)
{
    return bearing->glare && heading >= bearing->glare && heading <= bearing->glare + GLARE_DEGREES;
}

/* A direction as level 2 gives it: `turn` degrees clockwise of the compass point `from`. */
struct slant {
    int from, turn;
};

struct slant vector_bearing_slant(struct pair offset);

/* The nearest whole heading and fuel. */
struct helm vector_bearing_helm(struct pair offset);

/* "north". */
const char *vector_compass_point(int degrees);

/* "Ship to A", or "A to beacon". */
struct phrase vector_bearing_hop_name(int via, int hop);

/* A board with no places or limits yet. */
struct bearing vector_bearing_empty(int stage);

/* What keeps a route from being flown, as a set. */
enum { BARRED_BY_TANK = 1, BARRED_BY_GLARE = 2 };
int vector_bearing_bars(const struct bearing *bearing, int via);
int vector_bearing_tank_needed(const struct bearing *bearing, int via);

bool vector_bearing_open(void *board, int stage, const json_t *puzzle, struct error *error);

/* bearing_deal.c. */
json_t *vector_bearing_generate(int stage, struct rng *rng);

/* bearing_flight.c. Whether no slip, on any lane, could pass for a near miss or for the answer to
 * another lane. */
bool vector_bearing_tells_slips(const struct bearing *bearing);
void vector_bearing_launch(struct bearing *bearing, struct events *events, struct verdict *verdict);
