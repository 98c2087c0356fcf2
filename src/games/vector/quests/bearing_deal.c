/* Bearing's puzzles: raids that few orders survive, with limits so near the pirates that the eye
 * cannot tell. */
#include "games/vector/quests/bearing.h"

/* The shorter sides of every triple whose long side is from 10 to 30. */
static const struct pair triples[] = {{6, 8},  {9, 12},  {12, 16}, {15, 20}, {18, 24},
                                      {5, 12}, {10, 24}, {8, 15},  {7, 24},  {20, 21}};

static struct pair random_triple(struct rng *rng)
{
    const struct pair sides = RNG_PICK(rng, triples);
    struct pair place = rng_below(rng, 2) ? sides : (struct pair){sides.y, sides.x};
    place.x *= rng_sign(rng);
    place.y *= rng_sign(rng);
    return place;
}

static bool rounds_plainly(double value)
{
    return fabs(value - floor(value) - 0.5) > 0.1;
}

static struct pair random_place(int stage, struct rng *rng)
{
    enum { RANGE_MIN = 14, OFF_POINT = 10 };
    if (stage == PYTHAGORAS)
        return random_triple(rng);
    for (;;) {
        const struct pair place = vector_random_pair(rng, SIDE_MAX, SIDE_MAX);
        const struct aim aim = bearing_aim_at(place);
        const int slant = acute_angle(aim.heading);
        if (aim.range >= RANGE_MIN && slant >= OFF_POINT && slant <= QUARTER_TURN - OFF_POINT &&
            (stage != TANGENT ||
             (rounds_plainly(bearing_of(place)) && rounds_plainly(pair_length(place)))))
            return place;
    }
}

/* It must not crowd an earlier pirate in the smallest window, or repeat its sum. */
static bool stands_apart(const struct bearing *bearing, int pirate)
{
    enum { APART_DEGREES = 35 };
    const struct aim aim = bearing_aim_at(bearing->pirates[pirate].at);
    for (int i = 0; i < pirate; i++) {
        const struct aim other = bearing_aim_at(bearing->pirates[i].at);
        if (abs(turn_between(aim.heading, other.heading)) < APART_DEGREES ||
            (bearing->sets_range && aim.range == other.range) ||
            (bearing->sets_heading && acute_angle(aim.heading) == acute_angle(other.heading)))
            return false;
    }
    return true;
}

/* One pirate is within a few degrees of an edge, and none is on one. */
static bool glare_is_close_call(const struct bearing *bearing)
{
    enum { NEAR_EDGE = 3 };
    int least = GLARE_DEGREES;
    for (int i = 0; i < bearing->count; i++) {
        const int past = wrap_int(bearing_aim_at(bearing->pirates[i].at).heading - bearing->glare,
                                  GLARE_DEGREES);
        least = min_int(least, min_int(past, GLARE_DEGREES - past));
    }
    return least > 0 && least <= NEAR_EDGE;
}

/* On some turn a pirate is just out of reach, though neither of its sides is. No reach is a
 * pirate's distance. */
static bool reach_is_close_call(const struct bearing *bearing)
{
    enum { JUST_OVER = 2 };
    bool is_close = false;
    for (int i = 0; i < bearing->count; i++)
        for (int turn = 0; turn < bearing->count; turn++) {
            const struct pair at = bearing->pirates[i].at;
            const int over = bearing_aim_at(at).range - bearing->reaches[turn];
            if (over == 0)
                return false;
            is_close |= turn < bearing->pirates[i].due && over > 0 && over <= JUST_OVER &&
                        max_int(abs(at.x), abs(at.y)) <= bearing->reaches[turn];
        }
    return is_close;
}

/* Some first shot hits, and yet loses the raid. */
static bool has_trap(const struct bearing *bearing)
{
    for (int i = 0; i < bearing->count; i++)
        if (vector_bearing_can_zap(bearing, i, 0) && vector_bearing_orders(bearing, 1U << i) == 0)
            return true;
    return false;
}

static bool draft_limits(struct bearing *bearing, struct rng *rng)
{
    enum { GLARE_STEP = 5, REACH_MIN = 12, REACH_SPARE = 6 };
    int farthest = 0;
    for (int i = 0; i < bearing->count; i++)
        farthest = max_int(farthest, bearing_aim_at(bearing->pirates[i].at).range);
    for (int turn = 0; turn < bearing->count; turn++)
        bearing->reaches[turn] = rng_between(rng, REACH_MIN, farthest + REACH_SPARE);
    bearing->glare = GLARE_STEP * rng_between(rng, 0, FULL_TURN / GLARE_STEP - 1);
    if ((bearing->sets_heading && !glare_is_close_call(bearing)) ||
        (bearing->sets_range && !reach_is_close_call(bearing)))
        return false;
    /* The rockets alone allow 8 orders of four pirates, and 4 of three. */
    const int orders = vector_bearing_orders(bearing, 0);
    return orders > 0 && orders <= bearing->count / 2 && has_trap(bearing);
}

/* The rockets are due on turns 2, 3 and so on, and two of them on the last. */
static bool draft(struct bearing *bearing, int forward, struct rng *rng)
{
    enum { LIMIT_TRIES = 40 };
    for (int i = 0; i < bearing->count; i++) {
        const int swapped = rng_below(rng, i + 1);
        bearing->pirates[i].due = bearing->pirates[swapped].due;
        bearing->pirates[swapped].due = min_int(i + 2, bearing->count);
        bearing->pirates[i].is_logged_back = bearing->stage == RETURN_BEARING && i != forward;
        do
            bearing->pirates[i].at = random_place(bearing->stage, rng);
        while (!stands_apart(bearing, i));
    }
    if (!vector_bearing_tells_slips(bearing))
        return false;
    for (int i = 0; i < LIMIT_TRIES; i++)
        if (draft_limits(bearing, rng))
            return true;
    return false;
}

json_t *vector_bearing_generate(int stage, struct rng *rng)
{
    struct bearing bearing = vector_bearing_empty(stage);
    const int forward = rng_between(rng, 0, bearing.count - 1);
    while (!draft(&bearing, forward, rng))
        continue;
    struct pair places[PIRATES_MAX];
    int dues[PIRATES_MAX];
    for (int i = 0; i < bearing.count; i++) {
        places[i] = bearing.pirates[i].at;
        dues[i] = bearing.pirates[i].due;
    }
    return json_pack("{so so so* so* so*}", "pirates", vector_pairs_json(places, bearing.count),
                     "due", json_of_ints(dues, bearing.count), "reach",
                     bearing.sets_range ? json_of_ints(bearing.reaches, bearing.count) : NULL,
                     "glare", bearing.sets_heading ? json_integer(bearing.glare) : NULL, "forward",
                     stage == RETURN_BEARING ? json_integer(forward) : NULL);
}
