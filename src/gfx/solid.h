/* Solid shapes in block glyphs: bars in eighths of a cell, other shapes in quarters. */
#pragma once

#include "gfx/canvas.h"

/* Fills `area` from the bottom (or the left) for `cells`, which need not be whole. */
void solid_column(struct canvas *canvas, struct rect area, double cells, colour value);
void solid_bar(struct canvas *canvas, struct rect area, double cells, colour value);

/* Fills one half-row of a shape, between two x positions counted in cells. Half-row 2y is the top
 * of row y, and as high as a cell is wide. Later shapes cover earlier ones. The lower tiers fill
 * whole cells, going by the bottom half of each row. */
void solid_span(struct canvas *canvas, int half_row, double from_x, double to_x, colour value);
