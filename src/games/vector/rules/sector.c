#include "games/vector/rules/sector.h"

#include "base/numbers.h"

bool vector_sector_contains(const struct sector *sector, struct pair point)
{
    return point.x >= sector->low.x && point.x <= sector->high.x && point.y >= sector->low.y &&
           point.y <= sector->high.y;
}

bool vector_sector_on_target(const struct sector *sector, struct pair point)
{
    return pair_length(pair_sub(point, sector->target.centre)) <= sector->target.radius;
}

bool vector_sector_allows(const struct sector *sector, struct pair vector)
{
    return sector->max_length == 0 || pair_length(vector) <= sector->max_length;
}

bool vector_sector_is_clear(const struct sector *sector, struct pair from, struct pair to)
{
    for (int i = 0; i < sector->asteroid_count; i++)
        if (vector_leg_hits(&sector->asteroids[i], from, to))
            return false;
    return true;
}

struct pair vector_sector_waypoint(const struct sector *sector, const struct plan *plan, int legs)
{
    struct pair at = sector->ship;
    for (int i = 0; i < legs; i++)
        at = pair_add(at, pair_add(plan->vectors[i], sector->wind));
    return at;
}

struct pair vector_sector_resultant(const struct sector *sector, const struct plan *plan)
{
    return pair_sub(vector_sector_waypoint(sector, plan, plan->count), sector->ship);
}

/* How far along a leg that starts outside the asteroid, and hits it, the rim is met. */
static double share_to_rim(const struct disc *asteroid, struct pair from, struct pair to)
{
    const struct vec along = pair_vec(pair_sub(to, from));
    const struct vec offset = pair_vec(pair_sub(asteroid->centre, from));
    const double length_squared = vec_dot(along, along);
    const double aside = vec_cross(along, offset);
    const double inside = asteroid->radius * asteroid->radius * length_squared - aside * aside;
    return clamp((vec_dot(offset, along) - sqrt(fmax(0, inside))) / length_squared, 0, 1);
}

/* The same for a pair of the field's edges; 1 if the leg stays between them. */
static double share_to_edge(int from, int to, int low, int high)
{
    const int edge = clamp_int(to, low, high);
    return edge == to ? 1 : (double)(edge - from) / (to - from);
}

static void fly_leg(const struct sector *sector, struct pair from, struct pair to,
                    struct flight *flight)
{
    double share = fmin(share_to_edge(from.x, to.x, sector->low.x, sector->high.x),
                        share_to_edge(from.y, to.y, sector->low.y, sector->high.y));
    if (!vector_sector_contains(sector, to))
        flight->ending = ENDS_OUTSIDE;
    for (int i = 0; i < sector->asteroid_count; i++) {
        const struct disc *asteroid = &sector->asteroids[i];
        if (vector_leg_hits(asteroid, from, to) && share_to_rim(asteroid, from, to) <= share) {
            share = share_to_rim(asteroid, from, to);
            flight->ending = ENDS_ON_ASTEROID;
        }
    }
    flight->end = vec_lerp(pair_vec(from), pair_vec(to), share);
    flight->legs++;
}

struct flight vector_sector_fly(const struct sector *sector, const struct plan *plan)
{
    struct flight flight = {ENDS_ADRIFT, 0, pair_vec(sector->ship)};
    struct pair at = sector->ship;
    for (int i = 0; i < plan->count && !flight_crashes(&flight); i++) {
        const struct pair next = pair_add(at, pair_add(plan->vectors[i], sector->wind));
        fly_leg(sector, at, next, &flight);
        at = next;
    }
    if (!flight_crashes(&flight) && vector_sector_on_target(sector, at))
        flight.ending = ENDS_ON_TARGET;
    return flight;
}

double vector_plan_fuel(const struct plan *plan)
{
    double fuel = 0;
    for (int i = 0; i < plan->count; i++)
        fuel += pair_length(plan->vectors[i]);
    return fuel;
}
