/* Curves for motion. Each takes and gives a share from 0 to 1. */
#pragma once

#include "base/geometry.h"
#include "base/numbers.h"

static inline double ease_in_out(double share)
{
    return (1 - cos(PI * clamp(share, 0, 1))) / 2;
}

static inline double ease_out(double share)
{
    const double rest = 1 - clamp(share, 0, 1);
    return 1 - rest * rest * rest;
}

/* Overshoots 1 a little, then settles. */
static inline double ease_spring(double share)
{
    const double rest = clamp(share, 0, 1) - 1;
    return 1 + rest * rest * (2.7 * rest + 1.7);
}

/* Up to 1 halfway, and back to 0. */
static inline double ease_there_and_back(double share)
{
    return sin(PI * clamp(share, 0, 1));
}

/* How far `value` has come from `from` to `to`. */
static inline double share_between(double value, double from, double to)
{
    return clamp((value - from) / (to - from), 0, 1);
}
