/* Bearing's puzzles. What bars each route is drawn by lot first. Its depot is then placed so near
 * to every limit, on one side or the other, that the eye cannot tell which. */
#include "games/vector/quests/bearing.h"

#include <stdlib.h>

/* A route needs at most this much more or less than the tank, and has one lane at most this many
 * degrees from an edge of the glare. Its other lane is well clear, or the edges would give both. */
enum { NEAR_FUEL = 1, NEAR_EDGE = 3, WELL_CLEAR = 10 };

/* Level 1 is worked without a calculator. */
enum { SIDE_MIN = 3, SIDE_MAX = 30, SIDE_MAX_BY_HAND = 20 };

static int side_max(const struct bearing *bearing)
{
    return bearing->sky.stage == ONE_TANK ? SIDE_MAX_BY_HAND : SIDE_MAX;
}

/* In the smallest window, no place may crowd another, or a lane that is not its own. */
static bool is_plain(const struct bearing *bearing, int depots)
{
    const struct sky *sky = &bearing->sky;
    struct vec places[DEPOTS_MAX + 2] = {{0, 0}, pair_vec(bearing->beacon)};
    const int count = depots + 2;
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

static bool rounds_plainly(double value)
{
    return fabs(value - floor(value) - 0.5) > 0.1;
}

static bool is_fair_lane(const struct bearing *bearing, struct pair lane)
{
    enum { OFF_POINT = 10 };
    if (min_int(abs(lane.x), abs(lane.y)) < SIDE_MIN || abs(lane.x) == abs(lane.y) ||
        max_int(abs(lane.x), abs(lane.y)) > side_max(bearing) ||
        vec_dot(pair_vec(lane), pair_vec(bearing->beacon)) <= 0 ||
        (bearing->sets_fuel && !rounds_plainly(pair_length(lane))))
        return false;
    if (!bearing->sets_heading)
        return true;
    const int slant = acute_angle(vector_bearing_helm(lane).heading);
    return slant >= OFF_POINT && slant <= QUARTER_TURN - OFF_POINT &&
           (bearing->sky.stage != TANGENT || rounds_plainly(bearing_of(lane)));
}

/* In degrees; negative inside the glare. */
static int clearance(const struct bearing *bearing, struct pair lane)
{
    return abs(turn_between(bearing->glare + GLARE_DEGREES / 2,
                            vector_bearing_helm(lane).heading)) -
           GLARE_DEGREES / 2;
}

static bool is_close_call(const struct bearing *bearing, int via)
{
    const struct pair out = bearing_hop_offset(bearing, via, 0);
    const struct pair on = bearing_hop_offset(bearing, via, 1);
    const int over = vector_bearing_fuel_via(bearing, via) - bearing->tank;
    /* The tank must give one verdict, whether the lengths are rounded or not. */
    if (bearing->tank && (abs(over) > NEAR_FUEL ||
                          (over > 0) != (pair_length(out) + pair_length(on) > bearing->tank)))
        return false;
    if (!bearing->glare)
        return true;
    const int least = abs(min_int(clearance(bearing, out), clearance(bearing, on)));
    return least > 0 && least <= NEAR_EDGE &&
           max_int(clearance(bearing, out), clearance(bearing, on)) >= WELL_CLEAR;
}

/* How long a lane in that direction is, if its route is `total` long: by the cosine rule. */
static double length_for_total(const struct bearing *bearing, struct vec way, double total)
{
    const struct vec straight = pair_vec(bearing->beacon);
    return (total * total - vec_dot(straight, straight)) / (2 * (total - vec_dot(straight, way)));
}

/* A place that is likely to make a close call, and to be barred as it should be. Its lane swerves
 * from the heading `middle`. */
static struct pair random_depot(const struct bearing *bearing, int middle, int bars,
                                struct rng *rng)
{
    enum { SWERVE_MIN = 20, SWERVE_MAX = 55 };
    const int swerve = bearing->glare ? GLARE_DEGREES / 2 + (bars & BARRED_BY_GLARE ? -1 : 1) *
                                                                rng_between(rng, 1, NEAR_EDGE)
                                      : rng_between(rng, SWERVE_MIN, SWERVE_MAX);
    const struct vec way = bearing_way(middle + rng_sign(rng) * swerve);
    const double share = rng_share(rng);
    const double length =
        bearing->tank
            ? length_for_total(bearing, way,
                               bearing->tank + (bars & BARRED_BY_TANK ? 1 : -1) * NEAR_FUEL * share)
            : pair_length(bearing->beacon) * lerp(0.5, 1.1, share);
    const struct pair lane = pair_nearest(vec_scale(way, length));
    return rng_below(rng, 2) ? lane : pair_sub(bearing->beacon, lane);
}

/* False if this beacon and these limits seem to leave it no place. */
static bool place_depot(struct bearing *bearing, int via, int bars, struct rng *rng)
{
    enum { TRIES = 16 };
    const int middle = bearing->glare ? bearing->glare + GLARE_DEGREES / 2
                                      : vector_bearing_helm(bearing->beacon).heading;
    for (int i = 0; i < TRIES; i++) {
        bearing->sky.depots[via] = random_depot(bearing, middle, bars, rng);
        if (is_fair_lane(bearing, bearing_hop_offset(bearing, via, 0)) &&
            is_fair_lane(bearing, bearing_hop_offset(bearing, via, 1)) &&
            is_close_call(bearing, via) && vector_bearing_bars(bearing, via) == bars &&
            is_plain(bearing, via + 1))
            return true;
    }
    return false;
}

/* Two lanes with the same sides, either way round, would be one sum. */
static bool repeats_a_triangle(const struct bearing *bearing)
{
    for (int lane = 0; lane < LANES; lane++)
        for (int k = 0; k < lane; k++) {
            const struct pair a = bearing_lane(bearing, lane);
            const struct pair b = bearing_lane(bearing, k);
            if (a.x * a.x + a.y * a.y == b.x * b.x + b.y * b.y)
                return true;
        }
    return false;
}

static double off_the_straight(const struct bearing *bearing, int via)
{
    return fabs(vec_cross(pair_vec(bearing->beacon), pair_vec(bearing->sky.depots[via])));
}

static double all_sides_added(const struct bearing *bearing, int via)
{
    return bearing_sides_added(bearing_hop_offset(bearing, via, 0)) +
           bearing_sides_added(bearing_hop_offset(bearing, via, 1));
}

/* Whether the route that has least of something is open. */
static bool least_is_open(const struct bearing *bearing,
                          double (*measure)(const struct bearing *, int via))
{
    int least = 0;
    for (int via = 1; via < DEPOTS_MAX; via++)
        if (measure(bearing, via) < measure(bearing, least))
            least = via;
    return !vector_bearing_bars(bearing, least);
}

/* Whether each way of picking the shortest route without the maths does just as well as that. */
static bool is_as_lucky(const struct bearing *bearing, bool is_lucky)
{
    return least_is_open(bearing, off_the_straight) == is_lucky &&
           (!bearing->tank || least_is_open(bearing, all_sides_added) == is_lucky);
}

/* The glare lies across the straight way, so that every route must skirt it. */
static bool draft(struct bearing *bearing, const int *bars, struct rng *rng)
{
    enum { GLARE_STEP = 5 };
    const int side = side_max(bearing);
    bearing->beacon = vector_random_pair(rng, side * 4 / 3, side);
    const double straight = pair_length(bearing->beacon);
    if (straight < side * 0.8)
        return false;
    if (bearing->sets_fuel)
        bearing->tank = round_int(straight * lerp(1.2, 1.4, rng_share(rng)));
    if (bearing->sets_heading) {
        const int centred = vector_bearing_helm(bearing->beacon).heading - GLARE_DEGREES / 2;
        bearing->glare = GLARE_STEP * (centred / GLARE_STEP + rng_between(rng, 0, 1));
        if (bearing->glare < 1 || bearing->glare > GLARE_LAST)
            return false;
    }
    for (int via = 0; via < DEPOTS_MAX; via++)
        if (!place_depot(bearing, via, bars[via], rng))
            return false;
    return !repeats_a_triangle(bearing) && vector_bearing_tells_slips(bearing);
}

/* One route is open, and each limit bars one. With a single limit, the third goes either way. */
static void draw_lots(const struct bearing *bearing, struct rng *rng, int *bars)
{
    enum { SECOND_ROUTE_ODDS = 4 };
    const int open = rng_between(rng, 0, DEPOTS_MAX - 1);
    const int step = rng_between(rng, 1, DEPOTS_MAX - 1);
    const int limit = bearing->sets_heading ? BARRED_BY_GLARE : BARRED_BY_TANK;
    bars[open] = 0;
    bars[(open + step) % DEPOTS_MAX] = limit;
    bars[(open + 2 * step) % DEPOTS_MAX] = bearing->sky.stage == TANGENT       ? BARRED_BY_TANK
                                           : rng_below(rng, SECOND_ROUTE_ODDS) ? limit
                                                                               : 0;
}

json_t *vector_bearing_generate(int stage, struct rng *rng)
{
    struct bearing bearing = vector_bearing_empty(stage);
    int bars[DEPOTS_MAX] = {0};
    draw_lots(&bearing, rng, bars);
    /* A lone open route seems the shortest no more often than by chance. With both limits, that is
     * nearly so already. */
    const bool needs_lot = stage != TANGENT && !bars[0] + !bars[1] + !bars[2] == 1;
    const bool is_lucky = rng_below(rng, DEPOTS_MAX) == 0;
    while (!draft(&bearing, bars, rng) || (needs_lot && !is_as_lucky(&bearing, is_lucky)))
        continue;
    return json_pack("{so so so* so*}", "beacon", vector_pair_json(bearing.beacon), "depots",
                     vector_pairs_json(bearing.sky.depots, DEPOTS_MAX), "tank",
                     bearing.tank ? json_integer(bearing.tank) : NULL, "glare",
                     bearing.glare ? json_integer(bearing.glare) : NULL);
}
