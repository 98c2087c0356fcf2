/* Mend's picture: the bird, the three branches before it, and its nest. */
#pragma once

#include "games/algebra/quests/mend.h"
#include "gfx/canvas.h"

/* A moment of a flight from a perch, or of rest on it. */
struct treetop {
    const struct tree *tree;
    int perch, pick;
    bool is_flying;
    enum flight flight;
    bool ends_in_dark;
    double progress;   /* of the flight */
    double wriggle;    /* a clock for worms and chicks, in seconds */
    int prize;         /* in the nest, or NO_PRIZE */
    double homecoming; /* from 0 to 1, once the bird is home */
};

/* Its step, its line and its wood. */
struct rect algebra_branch_place(struct rect area, int index);

void algebra_draw_treetop(struct canvas *canvas, struct rect area, const struct treetop *top);
