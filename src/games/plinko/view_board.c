/* The triangle of pegs: where it stands, and how it looks. */
#include "games/plinko/view.h"

#include "gfx/solid.h"
#include "gfx/write.h"

#include <stdlib.h>

enum {
    LARGE_FROM_ROWS = 30,
    BAR_ROWS_MIN = 5,
    ROW_STEP_MAX = 5,
    PITCH_MAX = 20,
    PREVIEW_BALLS = 5,
    PREVIEW_ROW_MS = 260
};

struct layout layout_board(struct rect area, int rows, int footer_rows)
{
    struct layout layout = {.rows = rows, .centre = area.x + area.w / 2};
    rect_take_bottom(&area, footer_rows);
    const int bar_rows = max_int(BAR_ROWS_MIN, area.h * (rows > 4 ? 3 : 4) / 10);
    layout.row_step = clamp_int((area.h - 2 - bar_rows) / (rows - 1), 1, ROW_STEP_MAX);
    layout.pitch =
        clamp_int(area.w / (rows + 1), 2, min_int(PITCH_MAX, 4 * layout.row_step + 2)) / 2 * 2;
    layout.large = area.h >= LARGE_FROM_ROWS && layout.row_step >= 3;
    const int peg_rows = (rows - 1) * layout.row_step + 1;
    const int head_rows = clamp_int(area.h - peg_rows - bar_rows - 1, 1, layout.row_step);
    layout.top = area.y + head_rows;
    rect_take_top(&area, head_rows + peg_rows);
    rect_take_top(&area, area.h > bar_rows);
    const int width = layout.pitch * (rows + 1);
    layout.bars = rect_of(layout.centre - width / 2, area.y, width + 1, area.h);
    return layout;
}

int layout_x(const struct layout *layout, int row, int column)
{
    return layout->centre + (2 * column - row) * layout->pitch / 2;
}

static colour lean_ink(int right)
{
    if (right == LEAN_EVEN)
        return COLOUR_MUTED;
    return colour_mix(COLOUR_MUTED, right < LEAN_EVEN ? PLINKO_LEFT : PLINKO_RIGHT,
                      0.5 + abs(right - LEAN_EVEN) / 100.0);
}

static const double peg_radius_dots = 3.2;

static void draw_peg(const struct plinko_view *view, const struct scene *scene,
                     struct canvas *canvas, struct peg peg)
{
    const struct plinko *plinko = scene->state;
    const int right = view->board.right[peg.row][peg.column];
    const bool as_disc = view->layout.large && canvas->tier == GLYPHS_FULL;
    const bool chosen = plinko->goal != GOAL_WATCH && !scene->replaying &&
                        peg.row == view->cursor.row && peg.column == view->cursor.column;
    char label[16];
    if (view->pascal)
        text_format(label, sizeof label, "%d", paths_to(peg.row, peg.column));
    else if (right == LEAN_EVEN && as_disc)
        text_copy(label, sizeof label, chosen ? "50%" : "   ");
    else if (right == LEAN_EVEN)
        text_copy(label, sizeof label, canvas->tier == GLYPHS_FULL ? "●" : "o");
    else
        text_format(label, sizeof label, right < LEAN_EVEN ? "◂%d" : "%d▸",
                    max_int(right, PERCENT - right));

    const int width = write_width(canvas, label);
    const int x = layout_x(&view->layout, peg.row, peg.column) - width / 2;
    const int y = view->layout.top + peg.row * view->layout.row_step + as_disc;
    const colour own = view->pascal ? COLOUR_GOLD : lean_ink(right);
    const bool struck = view->cascade.struck[peg.row][peg.column];
    const struct pen pen = {struck ? colour_mix(own, COLOUR_GOLD, 0.75) : own, .covers = true};
    if (as_disc)
        plot_disc(canvas, &pen, vec_sub(plot_cell_centre(x + width / 2, y - 1), vec_of(0, 1.5)),
                  peg_radius_dots, 'o');
    if (*label != ' ')
        write_text(canvas, x, y, ink(pen.ink), label);
    if (chosen) {
        canvas_put(canvas, x - 1, y, '[', bold(COLOUR_GOLD));
        canvas_put(canvas, x + width, y, ']', bold(COLOUR_GOLD));
    }
}

void draw_board(const struct plinko_view *view, const struct scene *scene, struct canvas *canvas)
{
    const struct layout *layout = &view->layout;
    const struct cascade *cascade = &view->cascade;
    for (int i = 0; i < cascade->falling_count; i++)
        draw_ball(layout, canvas, &cascade->falling[i], cascade->crowded);
    canvas_put(canvas, layout->centre, scene->field.y, U'▼', ink(COLOUR_GOLD));
    if (cascade->waiting > 0)
        write_format(canvas, layout->centre + 2, scene->field.y, ink(COLOUR_MUTED), "%d",
                     cascade->waiting);
    for (int i = 0; i < board_peg_count(&view->board); i++)
        draw_peg(view, scene, canvas, board_peg(i));
}

void draw_preview(struct canvas *canvas, struct rect area, int64_t ms)
{
    const int rows = clamp_int(area.h / 2 + 1, 3, ROWS_MAX - 2);
    const int row_step = area.h > 2 * rows + 2 ? 2 : 1;
    const int pitch = clamp_int(area.w / (rows + 1), 2, 4 * row_step) / 2 * 2;
    struct layout layout = {rows, area.x + area.w / 2, pitch, area.y, row_step, .bars = area};
    rect_take_top(&layout.bars, (rows - 1) * row_step + 1);

    const struct board board = board_untouched(rows);
    for (int i = 0; i < PREVIEW_BALLS; i++) {
        const double travelled = (double)ms / PREVIEW_ROW_MS + i * (rows + 1.0) / PREVIEW_BALLS;
        const int number = (int)(travelled / (rows + 1)) * PREVIEW_BALLS + i;
        const struct ball ball = {number, board_path(&board, (struct rng){1}, number),
                                  fmod(travelled, rows + 1)};
        draw_ball(&layout, canvas, &ball, false);
    }
    for (int i = 0; i < board_peg_count(&board); i++) {
        const struct peg peg = board_peg(i);
        const int side = 2 * peg.column - peg.row;
        canvas_put(canvas, layout_x(&layout, peg.row, peg.column), area.y + peg.row * row_step,
                   canvas->tier == GLYPHS_FULL ? U'•' : 'o', ink(lean_ink(LEAN_EVEN + 10 * side)));
    }
    for (int bin = 0; bin <= rows; bin++) {
        const struct rect bar = rect_of(layout_x(&layout, rows, bin) - pitch / 2 + 1, layout.bars.y,
                                        pitch - 1, layout.bars.h);
        solid_column(canvas, bar, bar.h * 0.9 * paths_to(rows, bin) / paths_to(rows, rows / 2),
                     PLINKO_BAR);
    }
}
