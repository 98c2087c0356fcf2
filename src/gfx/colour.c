#include "gfx/colour.h"

#include "base/numbers.h"

enum { MIX_STEPS = 8 };

static uint32_t mix_channel(int from, int to, int step)
{
    return (uint32_t)(from + (to - from) * step / MIX_STEPS);
}

colour colour_mix(colour from, colour to, double share)
{
    const int step = round_int(clamp(share, 0, 1) * MIX_STEPS);
    return RGB(mix_channel(colour_red(from), colour_red(to), step) << 16 |
               mix_channel(colour_green(from), colour_green(to), step) << 8 |
               mix_channel(colour_blue(from), colour_blue(to), step));
}

colour colour_rating(double share)
{
    return share < 0.5 ? colour_mix(COLOUR_BAD, COLOUR_GOLD, share * 2)
                       : colour_mix(COLOUR_GOLD, COLOUR_GOOD, share * 2 - 1);
}
