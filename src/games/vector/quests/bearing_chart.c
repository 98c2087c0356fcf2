/* Bearing's chart: its lanes, how they are given, and which routes can be flown. */
#include "games/vector/quests/bearing.h"

#include <ctype.h>
#include <stdlib.h>

const char *vector_compass_point(int degrees)
{
    static const char *const names[] = {"north", "east", "south", "west"};
    return names[wrap_int(degrees, FULL_TURN) / QUARTER_TURN];
}

struct helm vector_bearing_helm(struct pair offset)
{
    return (struct helm){wrap_int(round_int(bearing_of(offset)), FULL_TURN),
                         round_int(pair_length(offset))};
}

/* Either neighbouring point may be used, but east of north the angle given would be the answer. */
struct slant vector_bearing_slant(struct pair offset)
{
    const int heading = vector_bearing_helm(offset).heading;
    const int past = heading % QUARTER_TURN;
    return heading < QUARTER_TURN || heading % 2
               ? (struct slant){heading - past + QUARTER_TURN, past - QUARTER_TURN}
               : (struct slant){heading - past, past};
}

struct phrase vector_bearing_hop_name(int via, int hop)
{
    const char *depot = via == NO_DEPOT ? "depot" : (const char *const[]){"A", "B", "C"}[via];
    return hop ? phrase_of("%s to beacon", via == NO_DEPOT ? "Depot" : depot)
               : phrase_of("Ship to %s", depot);
}

struct bearing vector_bearing_empty(int stage)
{
    /* Small triples make hardly any chart of three routes. */
    const int depots = stage == REFUEL ? 2 : DEPOTS_MAX;
    return (struct bearing){.sky = {.stage = stage, .beacon_count = 1, .depot_count = depots},
                            .sets_heading = stage != REFUEL,
                            .sets_fuel = stage == REFUEL || stage == TANGENT,
                            .plan.via = NO_DEPOT};
}

static struct course course_via(const struct bearing *bearing, int via)
{
    struct course course = {.via = via};
    for (int hop = 0; hop < COURSE_HOPS; hop++)
        course.hops[hop] = vector_bearing_helm(bearing_hop_offset(bearing, via, hop));
    return course;
}

int vector_bearing_tank_needed(const struct bearing *bearing, int via)
{
    const struct course course = course_via(bearing, via);
    return bearing_depot_refuels(bearing) ? max_int(course.hops[0].fuel, course.hops[1].fuel)
                                          : course.hops[0].fuel + course.hops[1].fuel;
}

int vector_bearing_bars(const struct bearing *bearing, int via)
{
    const struct course course = course_via(bearing, via);
    const bool runs_dry = bearing->tank && vector_bearing_tank_needed(bearing, via) > bearing->tank;
    const bool is_dazzled = bearing_is_in_glare(bearing, course.hops[0].heading) ||
                            bearing_is_in_glare(bearing, course.hops[1].heading);
    return (runs_dry ? BARRED_BY_TANK : 0) | (is_dazzled ? BARRED_BY_GLARE : 0);
}

static char initial_of(int degrees)
{
    return (char)toupper(*vector_compass_point(degrees));
}

static void give_logged_lane(struct bearing *bearing, int via, int hop)
{
    const int heading = vector_bearing_helm(bearing_hop_offset(bearing, via, hop)).heading;
    const int depot = 'A' + via;
    if (bearing_is_logged_back(bearing, via, hop))
        givens_add(&bearing->sky.givens, phrase_of(hop ? "★ to %c" : "%c to ship", depot).text,
                   "%03d°", (heading + HALF_TURN) % FULL_TURN);
    else
        givens_add(&bearing->sky.givens, phrase_of(hop ? "%c to ★" : "Ship to %c", depot).text,
                   "%03d°", heading);
}

static void give_lane(struct bearing *bearing, int lane)
{
    struct givens *givens = &bearing->sky.givens;
    const struct pair offset = bearing_lane(bearing, lane);
    const struct slant slant = vector_bearing_slant(offset);
    const int depot = 'A' + lane / COURSE_HOPS;
    const bool is_onward = lane % COURSE_HOPS;
    const struct phrase name = phrase_of(is_onward ? "%c to ★" : "To %c", depot);
    switch (bearing->sky.stage) {
    case REFUEL:
    case TANGENT:
        givens_add(givens, name.text, "%d %c, %d %c", abs(offset.x), offset.x < 0 ? 'W' : 'E',
                   abs(offset.y), offset.y < 0 ? 'S' : 'N');
        break;
    case THREE_FIGURES:
        givens_add(givens, name.text, "%d° %c of %c", abs(slant.turn),
                   initial_of(slant.from + (slant.turn < 0 ? -QUARTER_TURN : QUARTER_TURN)),
                   initial_of(slant.from));
        break;
    default:
        give_logged_lane(bearing, lane / COURSE_HOPS, lane % COURSE_HOPS);
    }
}

bool vector_bearing_open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct bearing *bearing = board;
    struct sky *sky = &bearing->sky;
    *bearing = vector_bearing_empty(stage);
    if (!vector_read_pair(puzzle, "beacon", &bearing->beacon, error) ||
        !vector_read_pairs(puzzle, "depots", sky->depot_count, sky->depots, error) ||
        (bearing->sets_fuel &&
         !json_read_int_at(puzzle, "tank", 1, TANK_MAX, &bearing->tank, error)) ||
        (bearing->sets_heading &&
         !json_read_int_at(puzzle, "glare", 1, GLARE_LAST, &bearing->glare, error)))
        return false;
    sky->beacons[0] = pair_vec(bearing->beacon);
    for (int lane = 0; lane < bearing_lane_count(bearing); lane++) {
        const struct pair offset = bearing_lane(bearing, lane);
        if (offset.x == 0 || offset.y == 0)
            return fail(error, "each hop must lie between two points of the compass");
        give_lane(bearing, lane);
    }
    for (int via = 0; via < sky->depot_count; via++)
        if (!vector_bearing_bars(bearing, via) && bearing->route_count++ == 0)
            bearing->answer = course_via(bearing, via);
    return bearing->route_count > 0 || fail(error, "no route can be flown");
}
