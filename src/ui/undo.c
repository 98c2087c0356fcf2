#include "ui/undo.h"

#include <assert.h>
#include <string.h>

static void keep_settled(struct undo *undo)
{
    if (undo->count == UNDO_STEPS)
        memmove(undo->earlier, undo->earlier + 1, (size_t)--undo->count * sizeof *undo->earlier);
    memcpy(undo->earlier[undo->count++], undo->settled, undo->size);
}

void undo_follow(struct undo *undo, const struct scene *scene, const void *setup, size_t size)
{
    assert(size <= UNDO_BYTES);
    if (undo->size == 0 || undo->moves != scene->round->move_count) {
        const bool changed =
            undo->size > 0 && !undo->going_back && memcmp(undo->settled, setup, size) != 0;
        if (changed && (undo->stepping == 0 || undo->stepping != undo->run))
            keep_settled(undo);
        undo->run = changed ? undo->stepping : 0;
        undo->moves = scene->round->move_count;
        undo->size = size;
        memcpy(undo->settled, setup, size);
    }
    undo->stepping = 0;
    undo->going_back = false;
}

void undo_step(struct undo *undo, int thing)
{
    undo->stepping = thing;
}

bool undo_take(struct undo *undo, struct scene *scene, void *setup)
{
    /* Steps there and back again changed nothing. */
    while (undo->count > 0 &&
           memcmp(undo->earlier[undo->count - 1], undo->settled, undo->size) == 0)
        undo->count--;
    undo->run = 0;
    undo->going_back = undo->count > 0;
    if (undo->going_back)
        memcpy(setup, undo->earlier[--undo->count], undo->size);
    else
        scene_say(scene, TONE_WARNING, "There is nothing to undo.");
    return undo->going_back;
}
