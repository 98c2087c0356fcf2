/* Small things to draw that keep no state. */
#pragma once

#include "gfx/canvas.h"

/* A bar filled to `share`, from 0 to 1. */
void draw_meter(struct canvas *canvas, struct rect area, double share, colour value);

/* A box with a title, of at most this size, in the middle of `within`. Returns its inside, less a
 * column on each side. */
struct rect draw_dialog(struct canvas *canvas, struct rect within, int width, int height,
                        const char *title, colour accent);

/* Such as "★★☆". */
const char *stars_text(int stars);

/* A star, solid or in outline, that has arrived by `share` (0 to 1). It wants 9x4 cells. */
void draw_big_star(struct canvas *canvas, struct rect area, bool earned, double share);
