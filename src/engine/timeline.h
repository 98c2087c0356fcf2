/* Presentation time: when each event of the moves just made is shown. Speed, skipping, reduced
 * motion and slow links are dealt with here, once for every game. */
#pragma once

#include "engine/event.h"

#include <stdbool.h>
#include <stdint.h>

enum hold {
    HOLD_NONE,       /* the player carries on meanwhile */
    HOLD_SKIPPABLE,  /* input and play time wait, and Space or Enter skips to the end */
    HOLD_MUST_WATCH, /* input and play time wait; watching it is the game */
};

/* How a view shows one event. Zeroed, the event is instant and its sentence is displayed. */
struct pacing {
    int duration_ms;
    int overlap_ms; /* the next event may start this long before the end */
    int min_frames; /* on a slow link, stretch it to get this many */
    enum hold hold;
    bool cuts;      /* events of earlier moves finish at once */
    bool waits;     /* it starts only when every earlier event is over, overlap or not */
    bool essential; /* it keeps its duration under reduced motion; others become instant */
    bool quiet;     /* its sentence is not displayed */
    bool tells_end; /* its sentence is displayed as it ends, not as it starts */
    bool bell;      /* rings with the sentence, if the player has sound on */
};

/* An event with its place in time. */
struct cue {
    struct event event;
    struct pacing pacing;
    double start_ms;   /* on the timeline */
    double elapsed_ms; /* below 0 before it starts, above the duration once it is over */
    double progress;   /* from 0 to 1 */
    bool told;         /* timeline_next_told has returned it */
    void *before;      /* on a move's first cue: a copy of the state before that move */
};

/* Zeroed, it is empty. A move's cues stay until all of them, and all earlier ones, are over. */
struct timeline {
    struct cue *cues;
    size_t count, capacity;
    double now_ms;
    bool reduced_motion;
    double frame_ms; /* how far apart frames currently reach the player */
};

/* Queues an event. Pass the state before the move with its first event, and NULL with the rest. */
void timeline_add(struct timeline *timeline, const struct event *event, struct pacing pacing,
                  const void *before, size_t state_size);

/* Moves time on. Take the cues to tell, then call timeline_retire. */
void timeline_advance(struct timeline *timeline, double elapsed_ms);

/* How long until everything queued is over. */
int timeline_remaining_ms(const struct timeline *timeline);

/* Finishes everything queued. */
void timeline_skip(struct timeline *timeline);

/* Returns each cue once, in order, as the time comes to tell it; NULL when there is none. */
const struct cue *timeline_next_told(struct timeline *timeline);

/* Drops the moves that have been shown and told in full. */
void timeline_retire(struct timeline *timeline);

/* The strongest hold among the cues that are not over. */
enum hold timeline_hold(const struct timeline *timeline);

/* The state before the oldest move still being shown, or NULL if there is none. */
const void *timeline_shown_state(const struct timeline *timeline);

void timeline_free(struct timeline *timeline);

static inline bool cue_is_over(const struct cue *cue)
{
    return cue->elapsed_ms >= cue->pacing.duration_ms;
}

static inline bool cue_is_running(const struct cue *cue)
{
    return cue->elapsed_ms >= 0 && !cue_is_over(cue);
}
