/* Maps a game's world (y up) onto cells, in true proportions. Drawing and mouse picking share
 * one, so moves are in world units and the terminal's size never changes a result. */
#pragma once

#include "gfx/plot.h"

struct viewport {
    struct vec origin; /* where the world's (0, 0) is, in dots */
    double scale;      /* dots per world unit */
};

/* The largest view, centred in `area`, that shows the world from `low` to `high`. */
struct viewport viewport_fit(struct rect area, struct vec low, struct vec high);

struct vec viewport_to_dots(const struct viewport *viewport, struct vec world);

/* The world position in the middle of a cell. */
struct vec viewport_pick(const struct viewport *viewport, int x, int y);
