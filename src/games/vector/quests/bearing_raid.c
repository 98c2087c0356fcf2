/* Bearing's raid: who can be zapped when, and the orders that save the ship. */
#include "games/vector/quests/bearing.h"

struct bearing vector_bearing_empty(int stage)
{
    /* With two numbers to find for each, three pirates are enough. */
    return (struct bearing){.stage = stage,
                            .sets_heading = stage != PYTHAGORAS,
                            .sets_range = stage == PYTHAGORAS || stage == TANGENT,
                            .count = PIRATES_MAX - (stage == TANGENT),
                            .target = NO_PIRATE,
                            .lander = NO_PIRATE};
}

bool vector_bearing_is_in_glare(const struct bearing *bearing, int pirate, int turn)
{
    const int heading = bearing_aim_at(bearing->pirates[pirate].at).heading;
    return bearing->sets_heading &&
           wrap_int(heading - bearing_glare_start(bearing, turn), FULL_TURN) <= GLARE_DEGREES;
}

bool vector_bearing_is_out_of_reach(const struct bearing *bearing, int pirate, int turn)
{
    return bearing->sets_range &&
           bearing_aim_at(bearing->pirates[pirate].at).range > bearing->reaches[turn];
}

bool vector_bearing_can_zap(const struct bearing *bearing, int pirate, int turn)
{
    return turn < bearing->pirates[pirate].due &&
           !vector_bearing_is_out_of_reach(bearing, pirate, turn) &&
           !vector_bearing_is_in_glare(bearing, pirate, turn);
}

static bool is_open_target(const struct bearing *bearing, unsigned zapped, int pirate)
{
    return !(zapped >> pirate & 1) &&
           vector_bearing_can_zap(bearing, pirate, __builtin_popcount(zapped));
}

int vector_bearing_orders(const struct bearing *bearing, unsigned zapped)
{
    const unsigned all = (1U << bearing->count) - 1;
    int ways_to[1 << PIRATES_MAX] = {0};
    ways_to[zapped] = 1;
    for (unsigned set = zapped; set < all; set++)
        for (int i = 0; ways_to[set] > 0 && i < bearing->count; i++)
            if (is_open_target(bearing, set, i))
                ways_to[set | 1U << i] += ways_to[set];
    return ways_to[all];
}

int vector_bearing_good_target(const struct bearing *bearing, unsigned zapped)
{
    int pirate = 0;
    while (pirate + 1 < bearing->count && !(is_open_target(bearing, zapped, pirate) &&
                                            vector_bearing_orders(bearing, zapped | 1U << pirate)))
        pirate++;
    return pirate;
}

bool vector_bearing_open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct bearing *bearing = board;
    struct pair places[PIRATES_MAX];
    int dues[PIRATES_MAX];
    int forward = 0;
    *bearing = vector_bearing_empty(stage);
    const int count = bearing->count;
    if (!vector_read_pairs(puzzle, "pirates", count, places, error) ||
        !json_read_ints_at(puzzle, "due", count, 1, count, dues, error) ||
        (bearing->sets_range &&
         !json_read_ints_at(puzzle, "reach", count, 1, REACH_MAX, bearing->reaches, error)) ||
        (bearing->sets_heading &&
         !json_read_int_at(puzzle, "glare", 0, FULL_TURN - 1, &bearing->glare, error)) ||
        (stage == RETURN_BEARING &&
         !json_read_int_at(puzzle, "forward", 0, count - 1, &forward, error)))
        return false;
    for (int i = 0; i < count; i++) {
        if (places[i].x == 0 || places[i].y == 0)
            return fail(error, "each pirate must lie between two points of the compass");
        bearing->pirates[i] =
            (struct pirate){.at = places[i],
                            .due = dues[i],
                            .is_logged_back = stage == RETURN_BEARING && i != forward};
    }
    return vector_bearing_orders(bearing, 0) > 0 || fail(error, "no order of shots saves the ship");
}
