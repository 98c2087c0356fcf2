/* The space that a ship crosses, and what becomes of a plan flown through it. */
#pragma once

#include "base/geometry.h"

#include <stdbool.h>

enum { SECTOR_WIDTH = 24, SECTOR_HEIGHT = 14, ASTEROIDS_MAX = 24, PLAN_MAX = 32 };

/* A lattice point, or a vector between two. */
struct pair {
    int x, y;
};

struct disc {
    struct pair centre;
    double radius;
};

struct sector {
    struct pair low, high; /* the field's corners, which belong to it */
    struct pair ship, wind;
    struct disc target;
    struct disc asteroids[ASTEROIDS_MAX];
    int asteroid_count;
    int max_length; /* of one vector; 0 for no limit */
};

/* The player's own vectors, without the wind. */
struct plan {
    struct pair vectors[PLAN_MAX];
    int count;
};

enum ending { ENDS_ADRIFT, ENDS_ON_TARGET, ENDS_ON_ASTEROID, ENDS_OUTSIDE };

struct flight {
    enum ending ending;
    int legs;       /* begun, the one that crashes included */
    struct vec end; /* where the ship stops, hits or leaves */
};

static inline struct pair pair_add(struct pair a, struct pair b)
{
    return (struct pair){a.x + b.x, a.y + b.y};
}

static inline struct pair pair_sub(struct pair a, struct pair b)
{
    return (struct pair){a.x - b.x, a.y - b.y};
}

static inline int pair_dot(struct pair a, struct pair b)
{
    return a.x * b.x + a.y * b.y;
}

static inline bool pair_equal(struct pair a, struct pair b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool pair_is_zero(struct pair pair)
{
    return pair.x == 0 && pair.y == 0;
}

static inline struct vec pair_vec(struct pair pair)
{
    return vec_of(pair.x, pair.y);
}

static inline double pair_length(struct pair pair)
{
    return vec_length(pair_vec(pair));
}

static inline bool sector_is_windy(const struct sector *sector)
{
    return !pair_is_zero(sector->wind);
}

static inline const char *flight_crash_text(const struct flight *flight)
{
    return flight->ending == ENDS_OUTSIDE ? "leaves the field" : "hits an asteroid";
}

static inline bool flight_crashes(const struct flight *flight)
{
    return flight->ending == ENDS_ON_ASTEROID || flight->ending == ENDS_OUTSIDE;
}

bool vector_sector_contains(const struct sector *sector, struct pair point);
bool vector_sector_on_target(const struct sector *sector, struct pair point);

/* False for a vector over the length limit. */
bool vector_sector_allows(const struct sector *sector, struct pair vector);

/* True if the segment passes nearer to the asteroid's centre than its radius. It compares squares
 * of whole numbers, so that a course which only touches the rim is safe. */
static inline bool vector_leg_hits(const struct disc *asteroid, struct pair from, struct pair to)
{
    const struct pair along = pair_sub(to, from);
    const struct pair offset = pair_sub(asteroid->centre, from);
    const double radius_squared = asteroid->radius * asteroid->radius;
    const int length_squared = pair_dot(along, along);
    const int ahead = pair_dot(offset, along);
    if (ahead > 0 && ahead < length_squared) {
        const double aside = along.x * offset.y - along.y * offset.x;
        return aside * aside < radius_squared * length_squared;
    }
    const struct pair nearest = ahead <= 0 ? offset : pair_sub(offset, along);
    return pair_dot(nearest, nearest) < radius_squared;
}

/* True if it hits no asteroid. */
bool vector_sector_is_clear(const struct sector *sector, struct pair from, struct pair to);

/* Where the first `legs` vectors and their wind lead, whatever is in the way. */
struct pair vector_sector_waypoint(const struct sector *sector, const struct plan *plan, int legs);

/* From the ship to the last waypoint, so with the wind. */
struct pair vector_sector_resultant(const struct sector *sector, const struct plan *plan);

struct flight vector_sector_fly(const struct sector *sector, const struct plan *plan);

/* Finds the plan with the fewest vectors, and among those the least fuel. False if none arrives.
 * The ship must be in the field, which is at most SECTOR_WIDTH by SECTOR_HEIGHT. */
bool vector_sector_best_plan(const struct sector *sector, struct plan *best);

/* A solvable sector with a par of 2 or more, harder as `stage` rises from 0. */
struct sector vector_sector_generate(const char *seed, int stage);

/* The sum of the vectors' lengths. */
double vector_plan_fuel(const struct plan *plan);
