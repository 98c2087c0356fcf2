/* Par and the best fuel, exactly, by breadth-first search over the lattice. A plan with the fewest
 * vectors reaches each of its waypoints in the fewest too, so a point joins only one layer.
 * Of the last layer before the target, only the points that can see the target are searched. */
#include "games/vector/rules/sector.h"

#include <stddef.h>

enum { POINTS_MAX = (SECTOR_WIDTH + 1) * (SECTOR_HEIGHT + 1) };

struct stop {
    struct pair at;
    double fuel;
    int previous; /* an index into the stops */
    int tried;    /* how many stops had been reached when a way to it was last sought */
};

/* The stops are kept in order of layer, followed by those not yet reached. */
struct search {
    const struct sector *sector;
    struct stop stops[POINTS_MAX];
    int count;
    int layer_start, reached;
};

static void list_stops(struct search *search)
{
    const struct sector *sector = search->sector;
    search->stops[0] = (struct stop){.at = sector->ship};
    search->count = search->reached = 1;
    for (int y = sector->low.y; y <= sector->high.y; y++)
        for (int x = sector->low.x; x <= sector->high.x; x++) {
            const struct pair at = {x, y};
            if (!pair_equal(at, sector->ship) && vector_sector_is_clear(sector, at, at))
                search->stops[search->count++] = (struct stop){.at = at, .fuel = INFINITY};
        }
}

static struct pair vector_between(const struct sector *sector, struct pair from, struct pair to)
{
    return pair_sub(pair_sub(to, from), sector->wind);
}

/* Finds the cheapest way to a stop from the latest layer. False if there is none. */
static bool reach(const struct search *search, struct stop *stop)
{
    const struct sector *sector = search->sector;
    const struct pair to = stop->at;
    const struct disc *const first = sector->asteroids;
    const struct disc *const end = first + sector->asteroid_count;
    const struct disc *last_hit = NULL; /* neighbouring legs mostly hit the same one */
    if (stop->tried == search->reached)
        return stop->fuel < INFINITY;
    stop->tried = search->reached;
    for (int i = search->layer_start; i < search->reached; i++) {
        const struct stop *from = &search->stops[i];
        if (last_hit && vector_leg_hits(last_hit, from->at, to))
            continue;
        const struct pair vector = vector_between(sector, from->at, to);
        const double fuel = from->fuel + pair_length(vector);
        if (fuel >= stop->fuel || !vector_sector_allows(sector, vector))
            continue;
        const struct disc *asteroid = first;
        while (asteroid < end && !vector_leg_hits(asteroid, from->at, to))
            asteroid++;
        if (asteroid < end) {
            last_hit = asteroid;
        } else {
            stop->fuel = fuel;
            stop->previous = i;
        }
    }
    return stop->fuel < INFINITY;
}

/* The same by way of one more stop, which has joined no layer yet. */
static bool reach_in_two(struct search *search, struct stop *goal)
{
    const struct sector *sector = search->sector;
    for (int i = search->reached; i < search->count; i++) {
        struct stop *via = &search->stops[i];
        const struct pair vector = vector_between(sector, via->at, goal->at);
        if (vector_sector_is_clear(sector, via->at, goal->at) &&
            vector_sector_allows(sector, vector) && !vector_sector_on_target(sector, via->at) &&
            reach(search, via) && via->fuel + pair_length(vector) < goal->fuel) {
            goal->fuel = via->fuel + pair_length(vector);
            goal->previous = i;
        }
    }
    return goal->fuel < INFINITY;
}

/* The cheapest stop on the target that is one or two vectors beyond the latest layer, or NULL. */
static const struct stop *reach_target(struct search *search, bool in_two)
{
    const struct stop *best = NULL;
    for (int i = search->reached; i < search->count; i++) {
        struct stop *stop = &search->stops[i];
        if (vector_sector_on_target(search->sector, stop->at) &&
            (in_two ? reach_in_two(search, stop) : reach(search, stop)) &&
            (!best || stop->fuel < best->fuel))
            best = stop;
    }
    return best;
}

static void add_layer(struct search *search)
{
    int end = search->reached;
    for (int i = end; i < search->count; i++)
        if (reach(search, &search->stops[i])) {
            const struct stop found = search->stops[i];
            search->stops[i] = search->stops[end];
            search->stops[end++] = found;
        }
    search->layer_start = search->reached;
    search->reached = end;
}

bool vector_sector_best_plan(const struct sector *sector, struct plan *best)
{
    struct search search = {.sector = sector};
    list_stops(&search);
    for (int legs = 1; legs <= PLAN_MAX && search.layer_start < search.reached; legs++) {
        const struct stop *stop = reach_target(&search, legs > 1);
        if (stop) {
            *best = (struct plan){.count = legs};
            for (int i = legs - 1; i >= 0; i--) {
                const struct stop *from = &search.stops[stop->previous];
                best->vectors[i] = vector_between(sector, from->at, stop->at);
                stop = from;
            }
            return true;
        }
        if (legs > 1)
            add_layer(&search);
    }
    return false;
}
