#include "engine/timeline.h"

#include "base/alloc.h"
#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double end_of(const struct cue *cue)
{
    return cue->start_ms + cue->pacing.duration_ms;
}

static void update_cue(struct cue *cue, double now_ms)
{
    cue->elapsed_ms = now_ms - cue->start_ms;
    cue->progress = cue_is_over(cue)       ? 1
                    : cue->elapsed_ms <= 0 ? 0
                                           : cue->elapsed_ms / cue->pacing.duration_ms;
}

static struct pacing adapt(const struct timeline *timeline, struct pacing pacing)
{
    if (timeline->reduced_motion && !pacing.essential)
        pacing.duration_ms = 0;
    else
        pacing.duration_ms =
            max_int(pacing.duration_ms, (int)ceil(pacing.min_frames * timeline->frame_ms));
    pacing.overlap_ms = clamp_int(pacing.overlap_ms, 0, pacing.duration_ms);
    return pacing;
}

static double end_of_all(const struct timeline *timeline)
{
    double last_ms = timeline->now_ms;
    for (size_t i = 0; i < timeline->count; i++)
        last_ms = fmax(last_ms, end_of(&timeline->cues[i]));
    return last_ms;
}

void timeline_add(struct timeline *timeline, const struct event *event, struct pacing pacing,
                  const void *before, size_t state_size)
{
    if (pacing.cuts)
        timeline_skip(timeline);
    double start_ms = pacing.waits ? end_of_all(timeline) : timeline->now_ms;
    if (timeline->count > 0) {
        const struct cue *last = &timeline->cues[timeline->count - 1];
        start_ms = fmax(start_ms, end_of(last) - last->pacing.overlap_ms);
    }
    timeline->cues = alloc_reserve(timeline->cues, &timeline->capacity, timeline->count + 1,
                                   sizeof *timeline->cues);
    struct cue *cue = &timeline->cues[timeline->count++];
    *cue = (struct cue){
        .event = *event,
        .pacing = adapt(timeline, pacing),
        .start_ms = start_ms,
        .before = before ? alloc_copy(before, state_size) : NULL,
    };
    update_cue(cue, timeline->now_ms);
}

void timeline_advance(struct timeline *timeline, double elapsed_ms)
{
    timeline->now_ms += elapsed_ms;
    for (size_t i = 0; i < timeline->count; i++)
        update_cue(&timeline->cues[i], timeline->now_ms);
}

int timeline_remaining_ms(const struct timeline *timeline)
{
    return (int)ceil(end_of_all(timeline) - timeline->now_ms);
}

void timeline_skip(struct timeline *timeline)
{
    /* The extra millisecond keeps rounding from leaving a cue a hair short of its end. */
    timeline_advance(timeline, end_of_all(timeline) + 1 - timeline->now_ms);
}

const struct cue *timeline_next_told(struct timeline *timeline)
{
    for (size_t i = 0; i < timeline->count; i++) {
        struct cue *cue = &timeline->cues[i];
        if (!cue->told && (cue->pacing.tells_end ? cue_is_over(cue) : cue->elapsed_ms >= 0)) {
            cue->told = true;
            return cue;
        }
    }
    return NULL;
}

void timeline_retire(struct timeline *timeline)
{
    size_t done = 0;
    for (size_t i = 0; i < timeline->count; i++) {
        if (!cue_is_over(&timeline->cues[i]) || !timeline->cues[i].told)
            break;
        if (i + 1 == timeline->count || timeline->cues[i + 1].before)
            done = i + 1;
    }
    if (done == 0)
        return;
    for (size_t i = 0; i < done; i++)
        free(timeline->cues[i].before);
    timeline->count -= done;
    memmove(timeline->cues, timeline->cues + done, timeline->count * sizeof *timeline->cues);
}

enum hold timeline_hold(const struct timeline *timeline)
{
    enum hold hold = HOLD_NONE;
    for (size_t i = 0; i < timeline->count; i++)
        if (!cue_is_over(&timeline->cues[i]) && timeline->cues[i].pacing.hold > hold)
            hold = timeline->cues[i].pacing.hold;
    return hold;
}

const void *timeline_shown_state(const struct timeline *timeline)
{
    return timeline->count > 0 ? timeline->cues[0].before : NULL;
}

void timeline_free(struct timeline *timeline)
{
    for (size_t i = 0; i < timeline->count; i++)
        free(timeline->cues[i].before);
    free(timeline->cues);
    *timeline = (struct timeline){0};
}
