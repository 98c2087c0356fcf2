/* Play time: a stopwatch that runs only while the player can see the puzzle and act on it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it is stopped at 0. */
struct play_clock {
    int64_t banked_ms;  /* play time when it last started or stopped */
    int64_t started_ms; /* wall time when it last started */
    bool running;
};

int64_t play_clock_read(const struct play_clock *clock, int64_t wall_ms);
void play_clock_run(struct play_clock *clock, bool running, int64_t wall_ms);
