/* Bearing's puzzles. Depots are scattered until the chart is plain and just one route can be flown,
 * by too fine a margin for the eye. */
#include "games/vector/quests/bearing.h"

#include <ctype.h>
#include <stdlib.h>

enum { LANE_MAX = 30, GLARE_STEP = 10, GLARE_LAST = FULL_TURN - GLARE_DEGREES - GLARE_STEP };

const char *vector_compass_point(int degrees)
{
    static const char *const names[] = {"north", "east", "south", "west"};
    return names[wrap_int(degrees, FULL_TURN) / QUARTER_TURN];
}

static double bearing_of(struct pair offset)
{
    return QUARTER_TURN - vec_angle(pair_vec(offset));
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

static struct bearing empty_board(int stage)
{
    static const int depots[] = {
        [EXACT_FUEL] = 2, [THREE_FIGURES] = 2, [RETURN_BEARING] = 3, [TANGENT] = 2};
    return (struct bearing){
        .sky = {.stage = stage, .beacon_count = 1, .depot_count = depots[stage]},
        .sets_heading = stage != EXACT_FUEL,
        .sets_fuel = stage == EXACT_FUEL || stage == TANGENT,
        .plan.via = NO_DEPOT};
}

static struct course course_via(const struct bearing *bearing, int via)
{
    struct course course = {.via = via};
    for (int hop = 0; hop < COURSE_HOPS; hop++)
        course.hops[hop] = vector_bearing_helm(bearing_hop_offset(bearing, via, hop));
    return course;
}

static int fuel_via(const struct bearing *bearing, int via)
{
    const struct course course = course_via(bearing, via);
    return course.hops[0].fuel + course.hops[1].fuel;
}

/* Keeps one that can be flown as the answer, and returns how many there are. */
static int find_routes(struct bearing *bearing)
{
    int found = 0;
    for (int via = 0; via < bearing->sky.depot_count; via++) {
        const struct course course = course_via(bearing, via);
        if ((bearing->tank && fuel_via(bearing, via) > bearing->tank) ||
            bearing_is_in_glare(bearing, course.hops[0].heading) ||
            bearing_is_in_glare(bearing, course.hops[1].heading))
            continue;
        bearing->answer = course;
        found++;
    }
    return found;
}

static int lane_count(const struct bearing *bearing)
{
    return bearing->sky.depot_count * COURSE_HOPS;
}

static struct pair lane_at(const struct bearing *bearing, int lane)
{
    return bearing_hop_offset(bearing, lane / COURSE_HOPS, lane % COURSE_HOPS);
}

static bool is_triple(struct pair sides)
{
    const int length = round_int(pair_length(sides));
    return sides.x * sides.x + sides.y * sides.y == length * length;
}

/* In the smallest window, no place may crowd another, or a lane that is not its own. */
static bool is_plain(const struct bearing *bearing)
{
    const struct sky *sky = &bearing->sky;
    struct vec places[DEPOTS_MAX + 2] = {{0, 0}, pair_vec(bearing->beacon)};
    const int count = sky->depot_count + 2;
    double span = 0;
    for (int i = 2; i < count; i++)
        places[i] = pair_vec(sky->depots[i - 2]);
    for (int i = 0; i < count; i++)
        for (int k = 0; k < i; k++)
            span = fmax(
                span, fmax(fabs(places[i].x - places[k].x) / 1.6, fabs(places[i].y - places[k].y)));
    for (int depot = 2; depot < count; depot++)
        for (int end = 0; end < 2; end++)
            for (int i = 0; i < count; i++)
                if (i != depot && i != end &&
                    distance_to_segment(places[i], places[depot], places[end]) < span / 5)
                    return false;
    return true;
}

static bool is_slanting(struct pair offset)
{
    return offset.x != 0 && offset.y != 0;
}

/* Four triples close up in very few ways, so a lane may also run along a point of the compass. */
static struct pair random_lane(struct rng *rng)
{
    static const struct pair sides[] = {{3, 4},  {6, 8},   {5, 12},  {9, 12},  {8, 15}, {12, 16},
                                        {7, 24}, {15, 20}, {10, 24}, {20, 21}, {18, 24}};
    struct pair offset = RNG_PICK(rng, sides);
    if (rng_below(rng, 4) == 0)
        offset = (struct pair){rng_between(rng, 5, LANE_MAX), 0};
    if (rng_below(rng, 2))
        offset = (struct pair){offset.y, offset.x};
    offset.x *= rng_sign(rng);
    offset.y *= rng_sign(rng);
    return offset;
}

static bool draft_distances(struct bearing *bearing, struct rng *rng)
{
    enum { MARGIN_MAX = 8 };
    struct pair *depots = bearing->sky.depots;
    depots[0] = random_lane(rng);
    depots[1] = random_lane(rng);
    bearing->beacon = pair_add(depots[0], random_lane(rng));
    const struct pair last = pair_sub(bearing->beacon, depots[1]);
    if (!is_triple(last) || pair_length(last) > LANE_MAX)
        return false;
    int slanting = 0;
    for (int lane = 0; lane < lane_count(bearing); lane++) {
        slanting += is_slanting(lane_at(bearing, lane));
        for (int k = 0; k < lane; k++)
            if (round_int(pair_length(lane_at(bearing, lane))) ==
                round_int(pair_length(lane_at(bearing, k))))
                return false;
    }
    const int margin = abs(fuel_via(bearing, 0) - fuel_via(bearing, 1));
    if (slanting < lane_count(bearing) - 1 || margin < 2 || margin > MARGIN_MAX)
        return false;
    /* With some to spare, one hop's fuel does not follow from the other's. */
    bearing->tank = min_int(fuel_via(bearing, 0), fuel_via(bearing, 1)) + rng_below(rng, margin);
    return is_plain(bearing);
}

static bool draft_directions(struct bearing *bearing, struct rng *rng)
{
    enum { ACROSS = 36, UP = 24, OFF_POINT = 10, OFF_EDGE = 2, NEAR_GLARE = 15 };
    bearing->beacon = vector_random_pair(rng, ACROSS, UP);
    for (int i = 0; i < bearing->sky.depot_count; i++)
        bearing->sky.depots[i] = vector_random_pair(rng, ACROSS, UP);
    bearing->glare = GLARE_STEP * rng_between(rng, 1, GLARE_LAST / GLARE_STEP);
    if (pair_length(bearing->beacon) < UP || !is_plain(bearing))
        return false;
    for (int lane = 0; lane < lane_count(bearing); lane++) {
        const struct pair offset = lane_at(bearing, lane);
        const int heading = vector_bearing_helm(offset).heading;
        const int past = heading % QUARTER_TURN;
        if (past < OFF_POINT || past > QUARTER_TURN - OFF_POINT || past == QUARTER_TURN / 2 ||
            abs(heading - bearing->glare) < OFF_EDGE ||
            abs(heading - bearing->glare - GLARE_DEGREES) < OFF_EDGE ||
            vec_dot(pair_vec(offset), pair_vec(bearing->beacon)) <= 0)
            return false;
    }
    if (find_routes(bearing) != 1)
        return false;
    const int middle = bearing->glare + GLARE_DEGREES / 2;
    return min_int(abs(turn_between(middle, bearing->answer.hops[0].heading)),
                   abs(turn_between(middle, bearing->answer.hops[1].heading))) <=
           GLARE_DEGREES / 2 + NEAR_GLARE;
}

static bool rounds_plainly(double value)
{
    return fabs(value - floor(value) - 0.5) > 0.1;
}

/* Any two sides: triples alone have so few angles that they could be learnt by heart. */
static bool draft_sides(struct bearing *bearing, struct rng *rng)
{
    if (!draft_directions(bearing, rng))
        return false;
    for (int lane = 0; lane < lane_count(bearing); lane++) {
        const struct pair sides = lane_at(bearing, lane);
        if (max_int(abs(sides.x), abs(sides.y)) > LANE_MAX || !rounds_plainly(pair_length(sides)) ||
            !rounds_plainly(bearing_of(sides)))
            return false;
    }
    return true;
}

json_t *vector_bearing_generate(int stage, struct rng *rng)
{
    struct bearing bearing = empty_board(stage);
    while (!(stage == EXACT_FUEL ? draft_distances
             : stage == TANGENT  ? draft_sides
                                 : draft_directions)(&bearing, rng))
        continue;
    return json_pack("{so so si}", "beacon", vector_pair_json(bearing.beacon), "depots",
                     vector_pairs_json(bearing.sky.depots, bearing.sky.depot_count),
                     bearing.tank ? "tank" : "glare", bearing.tank ? bearing.tank : bearing.glare);
}

static char initial_of(int degrees)
{
    return (char)toupper(*vector_compass_point(degrees));
}

static void give_lane(struct bearing *bearing, int lane)
{
    struct givens *givens = &bearing->sky.givens;
    const struct pair offset = lane_at(bearing, lane);
    const struct slant slant = vector_bearing_slant(offset);
    const int depot = 'A' + lane / COURSE_HOPS;
    const bool is_onward = lane % COURSE_HOPS;
    const struct phrase name = phrase_of(is_onward ? "%c to ★" : "To %c", depot);
    switch (bearing->sky.stage) {
    case EXACT_FUEL:
    case TANGENT:
        if (!is_slanting(offset))
            givens_add(givens, name.text, "%d %c", abs(offset.x + offset.y),
                       initial_of(vector_bearing_helm(offset).heading));
        else
            givens_add(givens, name.text, "%d %c, %d %c", abs(offset.x), offset.x < 0 ? 'W' : 'E',
                       abs(offset.y), offset.y < 0 ? 'S' : 'N');
        break;
    case THREE_FIGURES:
        givens_add(givens, name.text, "%d° %c of %c", abs(slant.turn),
                   initial_of(slant.from + (slant.turn < 0 ? -QUARTER_TURN : QUARTER_TURN)),
                   initial_of(slant.from));
        break;
    default:
        givens_add(givens, phrase_of(is_onward ? "★ to %c" : "%c to ship", depot).text, "%03d°",
                   (vector_bearing_helm(offset).heading + HALF_TURN) % FULL_TURN);
    }
}

bool vector_bearing_open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct bearing *bearing = board;
    struct sky *sky = &bearing->sky;
    *bearing = empty_board(stage);
    if (!vector_read_pair(puzzle, "beacon", &bearing->beacon, error) ||
        !vector_read_pairs(puzzle, "depots", sky->depot_count, sky->depots, error) ||
        !(stage == EXACT_FUEL
              ? json_read_int_at(puzzle, "tank", 1, FUEL_MAX, &bearing->tank, error)
              : json_read_int_at(puzzle, "glare", 1, GLARE_LAST, &bearing->glare, error)))
        return false;
    sky->beacons[0] = pair_vec(bearing->beacon);
    for (int lane = 0; lane < lane_count(bearing); lane++) {
        const struct pair offset = lane_at(bearing, lane);
        if (stage == EXACT_FUEL ? pair_is_zero(offset) : !is_slanting(offset))
            return fail(error, stage == EXACT_FUEL
                                   ? "a depot must lie apart from the ship and the beacon"
                                   : "each hop must lie between two points of the compass");
        if (stage == EXACT_FUEL && !is_triple(offset))
            return fail(error, "each hop must be a whole number long");
        give_lane(bearing, lane);
    }
    if (bearing->tank)
        givens_add(&sky->givens, "Tank", "%d", bearing->tank);
    return find_routes(bearing) > 0 || fail(error, "no route can be flown");
}
