#include "engine/play_clock.h"

int64_t play_clock_read(const struct play_clock *clock, int64_t wall_ms)
{
    return clock->banked_ms + (clock->running ? wall_ms - clock->started_ms : 0);
}

void play_clock_run(struct play_clock *clock, bool running, int64_t wall_ms)
{
    *clock = (struct play_clock){play_clock_read(clock, wall_ms), wall_ms, running};
}
