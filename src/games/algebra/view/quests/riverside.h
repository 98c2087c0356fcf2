/* Roots' river on screen: the banks, the stones, the serpents that are awake, and the frog. */
#pragma once

#include "games/algebra/quests/roots.h"
#include "gfx/canvas.h"

#define RIVER_WATER RGB(0x000087)

/* A moment on the river. Each share is from 0 to 1. */
struct river_moment {
    int woken;     /* how many serpents show */
    double waking; /* how far the last of them has risen, and the frog has then hopped */

    struct stones claimed; /* by an answer that is being tested, or was wrong */
    unsigned false_stones; /* a bit for each of those that is no root */
    double trying;         /* how far that test has run */
};

/* Until this share of a wrong answer's test, its stones fall as true ones do. */
#define STONES_FALLEN 0.25

/* The water's surface is on that row of the area. It needs one row above, and one below. */
void algebra_draw_river(struct canvas *canvas, struct rect area, int surface,
                        const struct roots *roots, const struct river_moment *moment);

colour algebra_serpent_ink(int serpent);
