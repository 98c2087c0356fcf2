/* A number that glides to each new value, such as a meter counting up. */
#pragma once

#include "gfx/easing.h"

#include <stdbool.h>

/* Zeroed, it jumps to its first target. */
struct tween {
    double value, from, to;
    int64_t start_ms;
    bool started;
};

/* Brings tween->value up to date, and returns true while it is still on its way. */
static inline bool tween_follow(struct tween *tween, double target, int64_t now_ms, int duration_ms)
{
    if (!tween->started || duration_ms <= 0)
        *tween = (struct tween){target, target, target, now_ms - duration_ms, true};
    const double share = duration_ms > 0 ? (double)(now_ms - tween->start_ms) / duration_ms : 1;
    tween->value = share >= 1 ? tween->to : lerp(tween->from, tween->to, ease_out(share));
    if (target != tween->to)
        *tween = (struct tween){tween->value, tween->value, target, now_ms, true};
    return tween->value != tween->to;
}
