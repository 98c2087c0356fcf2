/* Bearing's puzzles. Level 1 is built of Pythagorean triples. On the others, what bars each route
 * is drawn by lot, and its depot is placed so near to the limits that the eye cannot tell. */
#include "games/vector/quests/bearing.h"

#include <stdlib.h>

/* A route needs a little more than the tank holds, or leaves some spare. The spare varies, or the
 * tank less one hop would give the other. */
enum { OVER_MAX = 1, SPARE_MAX = 4 };

/* A route has one lane this near to an edge of the glare, in degrees. Its other lane is well clear,
 * or the edges would give both. */
enum { NEAR_EDGE = 3, WELL_CLEAR = 10 };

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

static bool leads_on(const struct bearing *bearing, struct pair lane)
{
    return vec_dot(pair_vec(lane), pair_vec(bearing->beacon)) > 0;
}

static double off_the_straight(const struct bearing *bearing, int via)
{
    return fabs(vec_cross(pair_vec(bearing->beacon), pair_vec(bearing->sky.depots[via])));
}

static bool straightest_is_open(const struct bearing *bearing)
{
    int straightest = 0;
    for (int via = 1; via < bearing->sky.depot_count; via++)
        if (off_the_straight(bearing, via) < off_the_straight(bearing, straightest))
            straightest = via;
    return !vector_bearing_bars(bearing, straightest);
}

/* The shorter sides of every triple in which both are under 25. */
static const struct pair triples[] = {{3, 4},  {6, 8},   {9, 12}, {12, 16}, {15, 20}, {18, 24},
                                      {5, 12}, {10, 24}, {8, 15}, {7, 24},  {20, 21}};

static struct pair random_triple(struct rng *rng)
{
    const struct pair sides = triples[rng_below(rng, COUNT_OF(triples))];
    struct pair lane = rng_below(rng, 2) ? sides : (struct pair){sides.y, sides.x};
    lane.x *= rng_sign(rng);
    lane.y *= rng_sign(rng);
    return lane;
}

static bool is_triple(struct pair lane)
{
    for (size_t i = 0; i < COUNT_OF(triples); i++)
        if (min_int(abs(lane.x), abs(lane.y)) == triples[i].x &&
            max_int(abs(lane.x), abs(lane.y)) == triples[i].y)
            return true;
    return false;
}

/* The tank holds anything from the open route's longer hop to just under the other route's. */
static bool draft_triples(struct bearing *bearing, int open, struct rng *rng)
{
    enum { GAP_MAX = 5 };
    const int barred = 1 - open;
    const struct pair out = random_triple(rng);
    const struct pair on = random_triple(rng);
    bearing->beacon = pair_add(out, on);
    bearing->sky.depots[open] = out;
    bearing->sky.depots[barred] = random_triple(rng);
    if (max_int(abs(bearing->beacon.x), abs(bearing->beacon.y)) > SKY_REACH ||
        !is_triple(bearing_hop_offset(bearing, barred, 1)) ||
        bearing_squares_added(out) == bearing_squares_added(on))
        return false;
    for (int lane = 0; lane < bearing_lane_count(bearing); lane++)
        if (!leads_on(bearing, bearing_lane(bearing, lane)))
            return false;
    const int need = vector_bearing_tank_needed(bearing, open);
    const int gap = vector_bearing_tank_needed(bearing, barred) - need;
    if (gap < 1 || gap > GAP_MAX)
        return false;
    bearing->tank = need + rng_between(rng, 0, gap - 1);
    return is_plain(bearing, bearing->sky.depot_count) && vector_bearing_tells_slips(bearing);
}

static void deal_triples(struct bearing *bearing, struct rng *rng)
{
    const int open = rng_between(rng, 0, 1);
    const bool is_lucky = rng_below(rng, 2) == 0;
    while (!draft_triples(bearing, open, rng) || straightest_is_open(bearing) != is_lucky)
        continue;
}

static bool rounds_plainly(double value)
{
    return fabs(value - floor(value) - 0.5) > 0.1;
}

static bool is_fair_lane(const struct bearing *bearing, struct pair lane)
{
    enum { SIDE_MIN = 3, OFF_POINT = 10 };
    if (min_int(abs(lane.x), abs(lane.y)) < SIDE_MIN || abs(lane.x) == abs(lane.y) ||
        max_int(abs(lane.x), abs(lane.y)) > SIDE_MAX || !leads_on(bearing, lane) ||
        (bearing->sets_fuel && !rounds_plainly(pair_length(lane))))
        return false;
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
    const int over = vector_bearing_tank_needed(bearing, via) - bearing->tank;
    /* The tank must give one verdict, whether the lengths are rounded or not. */
    if (bearing->tank && (over > OVER_MAX || over < -SPARE_MAX ||
                          (over > 0) != (pair_length(out) + pair_length(on) > bearing->tank)))
        return false;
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

/* A place that is likely to make a close call, and to be barred as it should be. */
static struct pair random_depot(const struct bearing *bearing, int bars, struct rng *rng)
{
    const int swerve =
        GLARE_DEGREES / 2 + (bars & BARRED_BY_GLARE ? -1 : 1) * rng_between(rng, 1, NEAR_EDGE);
    const int heading = bearing->glare + GLARE_DEGREES / 2 + rng_sign(rng) * swerve;
    const struct vec way = bearing_way(heading);
    const double share = rng_share(rng);
    const double length =
        bearing->tank ? length_for_total(
                            bearing, way,
                            bearing->tank + (bars & BARRED_BY_TANK ? OVER_MAX : -SPARE_MAX) * share)
                      : pair_length(bearing->beacon) * lerp(0.5, 1.1, share);
    const struct pair lane = pair_nearest(vec_scale(way, length));
    return rng_below(rng, 2) ? lane : pair_sub(bearing->beacon, lane);
}

/* False if this beacon and these limits seem to leave it no place. */
static bool place_depot(struct bearing *bearing, int via, int bars, struct rng *rng)
{
    enum { TRIES = 16 };
    for (int i = 0; i < TRIES; i++) {
        bearing->sky.depots[via] = random_depot(bearing, bars, rng);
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
    for (int lane = 0; lane < bearing_lane_count(bearing); lane++)
        for (int k = 0; k < lane; k++)
            if (bearing_squares_added(bearing_lane(bearing, lane)) ==
                bearing_squares_added(bearing_lane(bearing, k)))
                return true;
    return false;
}

/* The glare lies across the straight way, so that every route must skirt it. */
static bool draft(struct bearing *bearing, const int *bars, struct rng *rng)
{
    enum { GLARE_STEP = 5 };
    bearing->beacon = vector_random_pair(rng, SIDE_MAX * 4 / 3, SIDE_MAX);
    const double straight = pair_length(bearing->beacon);
    if (straight < SIDE_MAX * 0.8)
        return false;
    if (bearing->sets_fuel)
        bearing->tank = round_int(straight * lerp(1.2, 1.4, rng_share(rng)));
    const int centred = vector_bearing_helm(bearing->beacon).heading - GLARE_DEGREES / 2;
    bearing->glare = GLARE_STEP * (centred / GLARE_STEP + rng_between(rng, 0, 1));
    if (bearing->glare < 1 || bearing->glare > GLARE_LAST)
        return false;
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
    bars[open] = 0;
    bars[(open + step) % DEPOTS_MAX] = BARRED_BY_GLARE;
    bars[(open + 2 * step) % DEPOTS_MAX] = bearing->sky.stage == TANGENT       ? BARRED_BY_TANK
                                           : rng_below(rng, SECOND_ROUTE_ODDS) ? BARRED_BY_GLARE
                                                                               : 0;
}

static void deal_round_glare(struct bearing *bearing, struct rng *rng)
{
    int bars[DEPOTS_MAX] = {0};
    draw_lots(bearing, rng, bars);
    /* With the glare alone, a lone open route is the straightest no more often than by chance. */
    const bool needs_lot = !bearing->sets_fuel && !bars[0] + !bars[1] + !bars[2] == 1;
    const bool is_lucky = rng_below(rng, DEPOTS_MAX) == 0;
    while (!draft(bearing, bars, rng) || (needs_lot && straightest_is_open(bearing) != is_lucky))
        continue;
}

json_t *vector_bearing_generate(int stage, struct rng *rng)
{
    struct bearing bearing = vector_bearing_empty(stage);
    (stage == REFUEL ? deal_triples : deal_round_glare)(&bearing, rng);
    return json_pack("{so so so* so*}", "beacon", vector_pair_json(bearing.beacon), "depots",
                     vector_pairs_json(bearing.sky.depots, bearing.sky.depot_count), "tank",
                     bearing.tank ? json_integer(bearing.tank) : NULL, "glare",
                     bearing.glare ? json_integer(bearing.glare) : NULL);
}
