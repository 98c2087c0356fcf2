/* The plan of `beacons` and `gale`: a vector for each leg, all set before one launch. */
#pragma once

#include "engine/quest.h"
#include "games/vector/quests/pairs.h"

/* A part goes far past any answer, so that every slip can be flown. */
enum { LEGS_MAX = 3, PART_MAX = 40 };

struct legs {
    struct pair items[LEGS_MAX];
    int count;
};

/* Makes the move `set`. */
bool vector_legs_set(struct legs *legs, const struct move *move, struct events *events,
                     struct error *why);

/* The first leg that is still (0,0), or -1. */
int vector_legs_unset(const struct legs *legs);
bool vector_legs_are_set(const struct legs *legs, struct error *why);

/* The slips that any vector may show. */
void vector_suspect_parts(struct pair given, struct pair right, struct verdict *verdict);

void vector_legs_describe(const struct legs *legs, struct text *out);

/* The moves that set them and launch. With `blur`, each part is as near as the eye can judge. */
void vector_legs_write_moves(const struct legs *legs, struct rng *blur, struct text *moves);

/* Appends, for example, "4 - (-2)". */
void vector_add_difference(struct text *out, int from, int take);
