/* Decides when to draw: on a steady beat in motion, at once after input on a still screen, and
 * otherwise never. It reads no clock and does no sleeping itself. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define NEVER INT64_MAX

struct scheduler {
    int64_t beat_us; /* the earliest time for the next frame */
    int64_t due_us;  /* when the next frame is wanted, or NEVER */
};

/* Something changed: draw as soon as the beat allows. */
void scheduler_request(struct scheduler *scheduler, int64_t now_us);

/* A key was pressed: draw at once, between beats if need be. */
void scheduler_hurry(struct scheduler *scheduler, int64_t now_us);

bool scheduler_is_due(const struct scheduler *scheduler, int64_t now_us);

/* A frame was drawn at `now_us`, and the screen next changes by itself at `change_us`: now if it
 * is moving, NEVER if it is still. Frames that are already late are dropped, not caught up. */
void scheduler_drew(struct scheduler *scheduler, int64_t now_us, int64_t change_us,
                    int64_t interval_us);

/* How long to sleep for, or -1 for as long as nothing happens. */
int64_t scheduler_timeout_us(const struct scheduler *scheduler, int64_t now_us);
