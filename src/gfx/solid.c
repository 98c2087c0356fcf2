#include "gfx/solid.h"

enum { EIGHTHS = 8, UPPER_HALF = 3, LOWER_HALF = 12, QUARTERS_ALL = 15 };

/* By bits: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
static const uint32_t quarter_glyphs[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

void solid_column(struct canvas *canvas, struct rect area, double cells, colour value)
{
    int eighths = round_int(clamp(cells, 0, area.h) * EIGHTHS);
    for (; eighths > 0; eighths -= EIGHTHS)
        canvas_fill(canvas, rect_take_bottom(&area, 1),
                    U'▁' + (uint32_t)min_int(eighths, EIGHTHS) - 1, ink(value));
}

void solid_bar(struct canvas *canvas, struct rect area, double cells, colour value)
{
    int eighths = round_int(clamp(cells, 0, area.w) * EIGHTHS);
    for (; eighths > 0; eighths -= EIGHTHS)
        canvas_fill(canvas, rect_take_left(&area, 1),
                    U'▏' + 1 - (uint32_t)min_int(eighths, EIGHTHS), ink(value));
}

static unsigned quarters_of(uint32_t glyph)
{
    if (glyph == U'▄') /* by far the commonest */
        return LOWER_HALF;
    if (glyph != ' ')
        for (unsigned quarters = QUARTERS_ALL; quarters > 0; quarters--)
            if (quarter_glyphs[quarters] == glyph)
                return quarters;
    return 0;
}

static void add_quarters(struct canvas *canvas, int x, int y, unsigned added, colour value)
{
    const struct cell *cell = canvas_cell(canvas, x, y);
    if (!cell)
        return;
    const unsigned old = quarters_of(cell->glyph);
    struct style style = ink(value);
    if (cell->style.ink != value && old == LOWER_HALF && added == UPPER_HALF &&
        !canvas->monochrome) {
        /* Shapes widen downwards, so this way round the ink is that of the cells to either side. */
        style = (struct style){cell->style.ink, value, 0};
        added = old;
    } else if (cell->style.ink != value && (old | added) == QUARTERS_ALL && !canvas->monochrome) {
        /* A cell has two colours: what was there becomes the paper under the new shape. */
        style.paper = cell->style.ink;
    } else if (cell->style.ink == value || canvas->monochrome) {
        added |= old;
    } else if (__builtin_popcount(old & ~added) > __builtin_popcount(added)) {
        return; /* with the paper that would be three colours, so the smaller part is left out */
    }
    canvas_put(canvas, x, y, quarter_glyphs[added], style);
}

void solid_span(struct canvas *canvas, int half_row, double from_x, double to_x, colour value)
{
    const int y = half_row / 2;
    const bool lower = half_row % 2 == 1;
    if (half_row < 0)
        return;
    if (canvas->tier != GLYPHS_FULL) {
        const int x = round_int(from_x);
        canvas_fill(canvas, rect_of(x, y, round_int(to_x) - x, lower), U'█', ink(value));
        return;
    }
    const int first = max_int(0, round_int(from_x * 2));
    const int end = round_int(to_x * 2);
    for (int x = first / 2; x * 2 < end; x++) {
        const unsigned halves = (x * 2 >= first ? 1U : 0U) | (x * 2 + 1 < end ? 2U : 0U);
        if (halves)
            add_quarters(canvas, x, y, lower ? halves << 2 : halves, value);
    }
}
