/* What U takes back, by one rule in every game: the last change to the player's set-up, where a
 * run of small steps on one thing is one change. A view keeps the set-ups here, and gets back to
 * one by ordinary moves, so replays need know nothing of it. */
#pragma once

#include "ui/scene.h"

enum { UNDO_STEPS = 64, UNDO_BYTES = 272 };

/* Starts zeroed. A set-up is a struct without pointers, of at most UNDO_BYTES. */
struct undo {
    unsigned char earlier[UNDO_STEPS][UNDO_BYTES], settled[UNDO_BYTES];
    int count;
    size_t size, moves;
    int run, stepping; /* what the last move stepped, and what the next will; 0 for nothing */
    bool going_back;
};

/* Call in each update. Moves made since the last call are one change. */
void undo_follow(struct undo *undo, const struct scene *scene, const void *setup, size_t size);

/* Call before a move that is a small step. `thing` is above 0, and tells one from another. */
void undo_step(struct undo *undo, int thing);

/* Gives the set-up to which the view must now move, or tells the player that there is none. */
bool undo_take(struct undo *undo, struct scene *scene, void *setup);
