/* The board of `gale`: one vector for each beacon, flown in turn with the wind added. */
#pragma once

#include "games/vector/quests/sky.h"

enum { GALE_LEGS_MAX = 2 };

struct gale {
    struct sky sky;
    struct pair beacons[GALE_LEGS_MAX], winds[GALE_LEGS_MAX];
    struct pair probe[GALE_LEGS_MAX]; /* the vectors that it was set */
    int probe_count;
    struct pair probe_end;
};

extern const struct quest vector_gale_quest;

/* Where a leg begins. */
static inline struct pair gale_from(const struct gale *gale, int leg)
{
    return leg > 0 ? gale->beacons[leg - 1] : (struct pair){0, 0};
}
