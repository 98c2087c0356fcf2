#include "engine/scheduler.h"

#include "base/numbers.h"

void scheduler_request(struct scheduler *scheduler, int64_t now_us)
{
    scheduler->due_us = min_int64(scheduler->due_us, max_int64(now_us, scheduler->beat_us));
}

void scheduler_hurry(struct scheduler *scheduler, int64_t now_us)
{
    scheduler->due_us = min_int64(scheduler->due_us, now_us);
}

bool scheduler_is_due(const struct scheduler *scheduler, int64_t now_us)
{
    return now_us >= scheduler->due_us;
}

void scheduler_drew(struct scheduler *scheduler, int64_t now_us, int64_t change_us,
                    int64_t interval_us)
{
    /* Counting from the last beat keeps the rate exact, although each wake-up is a little late. */
    const bool on_beat = now_us - scheduler->beat_us < interval_us / 2;
    if (now_us >= scheduler->beat_us)
        scheduler->beat_us = (on_beat ? scheduler->beat_us : now_us) + interval_us;
    scheduler->due_us = max_int64(change_us, scheduler->beat_us);
}

int64_t scheduler_timeout_us(const struct scheduler *scheduler, int64_t now_us)
{
    return scheduler->due_us == NEVER ? -1 : max_int64(0, scheduler->due_us - now_us);
}
