/* Balls as they fall and as they lie, and the bins that hold them. */
#include "games/plinko/view/machine.h"
#include "gfx/write.h"

/* The usual stand-in, a capital O, would pass for a digit beside a lean. */
uint32_t plinko_ball_glyph(const struct canvas *canvas)
{
    return canvas->tier == GLYPHS_ASCII ? 'o' : U'●';
}

/* Where a ball touches the peg of that row; before the first, the dropper. */
static struct vec contact(const struct layout *layout, unsigned path, int row)
{
    if (row < 0)
        return plot_cell_centre(layout->centre, layout->dropper);
    return vec_sub(plinko_layout_peg(layout, (struct peg){row, plinko_path_column(path, row)}),
                   vec_of(0, layout->fine ? 1.5 : 3));
}

void plinko_draw_ball(const struct layout *layout, struct canvas *canvas, const struct ball *ball,
                      double stack_rows, colour value)
{
    const int row = floor_int(ball->rows_down) - 1;
    const double share = ball->rows_down - (row + 1);
    const bool into_bin = row + 1 == layout->rows;
    const struct vec from = contact(layout, ball->path, row);
    struct vec to = contact(layout, ball->path, row + 1);
    if (into_bin)
        to.y = plinko_layout_level(layout, stack_rows);
    /* A parabola: a small hop off the peg, then a quickening fall. */
    const double hop = row < 0 || into_bin ? 0 : 0.5;
    const struct vec at = {lerp(from.x, to.x, into_bin ? fmin(1, share * 2.5) : share),
                           lerp(from.y, to.y, share * ((1 + hop) * share - hop))};
    const struct pen pen = pen_solid(value);
    if (layout->fine)
        plot_disc(canvas, &pen, at, 0.9, U'•');
    else
        plot_glyph(canvas, at, plinko_ball_glyph(canvas), ink(value));
}

void plinko_draw_stack(struct canvas *canvas, struct rect area, double rows, colour value)
{
    int balls = rows > 0 ? max_int(1, round_int(fmin(rows, area.h) * area.w)) : 0;
    for (; balls > 0 && area.h > 0; balls -= area.w)
        canvas_fill(canvas, rect_centred(rect_take_bottom(&area, 1), balls, 1),
                    plinko_ball_glyph(canvas), ink(value));
}

void plinko_draw_walls(const struct layout *layout, struct canvas *canvas, unsigned marked)
{
    const struct rect bars = layout->bars;
    const int y = bars.y + bars.h;
    canvas_fill(canvas, rect_of(bars.x, y, bars.w, 1), U'─', ink(PLINKO_WALL));
    for (int wall = 0; wall <= layout->rows + 1; wall++) {
        const int x = bars.x + wall * layout->pitch;
        canvas_fill(canvas, rect_of(x, bars.y, 1, bars.h), U'│', ink(PLINKO_WALL));
        canvas_put(canvas, x, y,
                   wall == 0             ? U'╰'
                   : wall > layout->rows ? U'╯'
                                         : U'┴',
                   ink(PLINKO_WALL));
    }
    for (int bin = 0; bin <= layout->rows; bin++) {
        static const char *const numbers[BINS_MAX] = {"1", "2", "3",  "4",  "5",  "6", "7",
                                                      "8", "9", "10", "11", "12", "13"};
        const struct rect floor = plinko_layout_under(layout, bin, 0);
        if (marked & BIN(bin))
            write_aligned(canvas, floor, ALIGN_CENTRE, reversed(COLOUR_GOLD),
                          phrase_of(layout->fine ? "%d" : " %d ", bin + 1).text);
        else
            write_aligned(canvas, floor, ALIGN_CENTRE, ink(COLOUR_MUTED), numbers[bin]);
    }
}

double plinko_level_rows(double rows)
{
    return rows > 0 ? fmax(1, round(rows * DOTS_DOWN)) / DOTS_DOWN : 0;
}

void plinko_draw_level(const struct layout *layout, struct canvas *canvas, int bin, double rows,
                       colour value)
{
    const struct rect area = plinko_layout_bin(layout, bin);
    const struct vec from = {area.x * DOTS_ACROSS, plinko_layout_level(layout, rows)};
    const int y = plot_row(from);
    struct pen pen = {.ink = value, .behind = true};
    plot_line(canvas, &pen, from, vec_of(from.x + area.w * DOTS_ACROSS, from.y));
    const struct cell *wall = canvas_cell(canvas, area.x - 1, y);
    canvas_put(canvas, area.x - 1, y, wall && wall->glyph == U'┤' ? U'┼' : U'├', ink(value));
    canvas_put(canvas, area.x + area.w, y, U'┤', ink(value));
}
