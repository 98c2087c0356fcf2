/* Tidied maths as a textbook prints it: large, with stacked fractions and raised powers. */
#pragma once

#include "gfx/canvas.h"

#define COLOUR_LETTER RGB(0x00e5ff)
#define COLOUR_WORM RGB(0x9be564)

enum { MATHS_LARGE_ROWS = 3, MATHS_TALL_ROWS = 7, MATHS_HUGE_ROWS = 11 };

/* On one row. In COLOUR_BRIGHT its letters are picked out; a ? always is. Returns the next column.
 */
int algebra_write_maths(struct canvas *canvas, int x, int y, struct style style, const char *text);

/* The same, but if the row is too short it leaves out the spaces round signs, and then ends in an
 * ellipsis. */
void algebra_write_maths_within(struct canvas *canvas, struct rect row, struct style style,
                                const char *text);

/* The columns that the first `bytes` of it take on one row. */
int algebra_maths_width(const struct canvas *canvas, const char *text, size_t bytes);

/* In the middle of the area, in the largest form that fits. */
void algebra_draw_maths(struct canvas *canvas, struct rect area, struct style style,
                        const char *text);

/* The rows that it would like at this width: MATHS_LARGE_ROWS or MATHS_TALL_ROWS. */
int algebra_maths_rows(enum glyph_tier tier, const char *text, int width);

/* The rows that let the same line be set twice as large. */
static inline int maths_roomy_rows(int wanted)
{
    return wanted == MATHS_TALL_ROWS ? MATHS_HUGE_ROWS : MATHS_TALL_ROWS;
}
