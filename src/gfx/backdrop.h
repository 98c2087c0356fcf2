/* What stands still in a playfield is painted once, on a canvas of its own, and copied per frame.
 */
#pragma once

#include "gfx/canvas.h"

/* Blanks the backdrop, large enough to be drawn on at the screen's own positions within `area`. */
void backdrop_begin(struct canvas *backdrop, struct rect area, enum glyph_tier tier, colour paper);

/* Copies what the backdrop has in `area`, within the canvas's clip. */
void backdrop_copy(struct canvas *canvas, const struct canvas *backdrop, struct rect area);
