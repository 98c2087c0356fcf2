/* Pairs' chart on screen: the fog, the reefs, the nets and the ships. */
#pragma once

#include "games/algebra/quests/pairs.h"
#include "gfx/canvas.h"

struct sea {
    struct rect area;  /* with the numbers on its left and bottom edges */
    struct rect water; /* without them */
    int across, down;  /* cells to a unit */
};

/* A moment on the chart. Each share is from 0 to 1. */
struct sea_moment {
    double laid[NETS]; /* how far each net has fallen */
    double haul;       /* how far the haul has run */
    double search;     /* how far a searchlight has swept, while a line is tested */
    unsigned found;    /* a bit for each of x and y that the working has found */
    bool marks_net;    /* that is in hand */
};

/* Until this share of a haul, a catch and a miss look the same. */
#define HAUL_SUSPENSE 0.2

/* The largest that fits, at the area's right. */
struct sea algebra_sea_fit(struct rect area);

/* False if the cell is not in the water. */
bool algebra_sea_spot_at(const struct sea *sea, int x, int y, struct spot *spot);

void algebra_draw_chart(struct canvas *canvas, const struct sea *sea, const struct pairs *pairs,
                        const struct sea_moment *moment);
void algebra_draw_chart_cursor(struct canvas *canvas, const struct sea *sea, struct spot spot);

colour algebra_lane_ink(int lane);

/* How far a ship has sailed at that share of the haul. They set out one after another. */
double algebra_ship_sailed(int lane, double haul);
