/* Particles. Each is a function of its progress, from 0 to 1, so it keeps no state, can be
 * scrubbed, and draws nothing before it starts or after it ends. Positions are in dots. */
#pragma once

#include "gfx/plot.h"

struct burst {
    struct vec centre;
    double radius; /* how far the fastest particle flies */
    double fall;   /* how far gravity has pulled them by the end */
    int count;
    colour ink;
    uint32_t glyph; /* every other particle is this character; 0 for dots only */
};

void draw_burst(struct canvas *canvas, const struct burst *burst, double progress);

/* A ring that widens from `from_radius` to `to_radius` as it fades. */
void draw_ripple(struct canvas *canvas, struct vec centre, double from_radius, double to_radius,
                 colour value, double progress);

/* A sideways offset, from -1 to 1, that swings `swings` times and dies away. */
double shake(double progress, int swings);
