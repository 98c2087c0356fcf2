/* How far a shot's aim was from one that hits. */
#include "games/pinball/rules/pinball.h"

/* The first standing target that this aim strikes, or -1. */
static int struck(const struct pinball *pinball, int tenths_off, target_set standing)
{
    const double aim =
        pinball_degrees_wrapped(pinball->aim + (double)tenths_off / TENTHS, FULL_TURN);
    struct shot shot;
    if (!pinball_room_allows_aim(&pinball->room, aim))
        return -1;
    pinball_room_shoot(&pinball->room, vec_at_angle(aim), standing, &shot);
    return shot.strike_count > 0 ? shot.strikes[0].target : -1;
}

/* Real shots are tried, as a wall or a corner may lie across the line to a target's image. */
void pinball_describe_miss(const struct pinball *pinball, struct text *out)
{
    for (int off = 1; off <= HALF_TURN * TENTHS; off++)
        for (int side = 1; side >= -1; side -= 2) {
            const int target = struck(pinball, side * off, pinball->standing);
            if (target < 0)
                continue;
            int far = off;
            while (far < HALF_TURN * TENTHS &&
                   struck(pinball, side * (far + 1), 1U << target) == target)
                far++;
            const int middle = (off + far) / 2;
            text_add(out, "Target %d needs %.1f° more %s.", target + 1, (double)middle / TENTHS,
                     side_of_turn(side));
            return;
        }
    text_add(out, "No aim hits target %d%s.", __builtin_ctz(pinball->standing) + 1,
             pinball->room.mirror_count ? " until a mirror turns" : "");
}
