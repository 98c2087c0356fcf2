/* The classic levels' triangle of pegs, with its overlays and falling balls. */
#include "games/plinko/view/view.h"

#include "gfx/solid.h"
#include "gfx/write.h"

enum { PREVIEW_BALLS = 5, PREVIEW_ROW_MS = 260, PREVIEW_ROWS_MAX = 6 };

/* The count of paths goes on the blade, or where that has no row of its own, before the lean. */
static void draw_with_paths(const struct layout *layout, struct canvas *canvas,
                            struct paddle paddle)
{
    const int paths = plinko_paths_to(paddle.peg.row, paddle.peg.column);
    const struct vec at = plinko_layout_peg(layout, paddle.peg);
    char label[32];
    text_format(label, sizeof label, "%d", paths);
    if (layout->large) {
        paddle.bare = false;
        plinko_draw_paddle(layout, canvas, &paddle);
        write_text(canvas, plot_column(at) - write_width(canvas, label) / 2, plot_row(at),
                   bold(COLOUR_GOLD), label);
        return;
    }
    if (paddle.right == LEAN_EVEN)
        paddle.ink = COLOUR_GOLD;
    else
        text_format(label, sizeof label, "%d:%s", paths, plinko_lean_text(paddle.right).text);
    paddle.label = label;
    paddle.bare = true;
    plinko_draw_paddle(layout, canvas, &paddle);
}

static void draw_peg(const struct plinko_view *view, const struct scene *scene,
                     struct canvas *canvas, struct peg peg)
{
    const struct plinko *plinko = scene->state;
    const struct board *board = view->shows_hidden ? &view->hidden : &view->board;
    const struct paddle paddle = {
        peg,
        board->right[peg.row][peg.column],
        .ink = view->flow && view->tree.lit[peg.row][peg.column] ? COLOUR_GOLD : 0,
        .struck = view->cascade.struck[peg.row][peg.column],
        .chosen = plinko_has_cursor(plinko) && !scene->replaying && !plinko->won &&
                  !view->on_bins && peg.row == view->cursor.row &&
                  peg.column == view->cursor.column,
        .numbered = view->cascade.falling_count == 0 && !view->pascal,
        .bare = view->flow};
    if (view->pascal && !view->layout.fine)
        draw_with_paths(&view->layout, canvas, paddle);
    else
        plinko_draw_paddle(&view->layout, canvas, &paddle);
}

void plinko_draw_board(const struct plinko_view *view, const struct scene *scene,
                       struct canvas *canvas)
{
    const struct layout *layout = &view->layout;
    const struct cascade *cascade = &view->cascade;
    if (view->flow)
        plinko_draw_tree(layout, canvas, &view->tree);
    for (int i = 0; i < cascade->falling_count; i++) {
        const struct ball *ball = &cascade->falling[i];
        const int bin = plinko_path_column(ball->path, layout->rows);
        plinko_draw_ball(layout, canvas, ball, view->bars[bin].value * view->scale, PLINKO_BALL);
    }
    for (int i = 0; i < plinko_board_peg_count(&view->board); i++)
        draw_peg(view, scene, canvas, plinko_board_peg(i));
    canvas_put(canvas, layout->centre, layout->dropper, U'▼', ink(COLOUR_GOLD));
    if (cascade->waiting > 0)
        write_format(canvas, layout->centre + 2, layout->dropper, ink(COLOUR_MUTED), "%d",
                     cascade->waiting);
}

void plinko_draw_preview(struct canvas *canvas, struct rect area, int64_t ms)
{
    const int rows = clamp_int(area.h / 2 + 1, 3, PREVIEW_ROWS_MAX);
    const int row_step = area.h > 2 * rows + 2 ? 2 : 1;
    const int pitch = clamp_int(area.w / (rows + 1), 2, 4 * row_step) / 2 * 2;
    struct layout layout = {rows,   area.x + area.w / 2,  pitch,       area.y - row_step,
                            area.y, row_step * DOTS_DOWN, .bars = area};
    rect_take_top(&layout.bars, (rows - 1) * row_step + 1);

    const struct board board = plinko_board_untouched(rows);
    for (int i = 0; i < PREVIEW_BALLS; i++) {
        const double travelled = (double)ms / PREVIEW_ROW_MS + i * (rows + 1.0) / PREVIEW_BALLS;
        const int number = (int)(travelled / (rows + 1)) * PREVIEW_BALLS + i;
        const struct ball ball = {number, plinko_board_path(&board, (struct rng){1}, number),
                                  fmod(travelled, rows + 1)};
        plinko_draw_ball(&layout, canvas, &ball, 0, PLINKO_BALL);
    }
    for (int i = 0; i < plinko_board_peg_count(&board); i++) {
        const struct peg peg = plinko_board_peg(i);
        plot_glyph(canvas, plinko_layout_peg(&layout, peg),
                   canvas->tier == GLYPHS_FULL ? U'•' : 'o',
                   ink(plinko_lean_ink(LEAN_EVEN + 10 * (2 * peg.column - peg.row))));
    }
    for (int bin = 0; bin <= rows; bin++) {
        const struct rect bar = rect_of(plinko_layout_x(&layout, rows, bin) - pitch / 2 + 1,
                                        layout.bars.y, pitch - 1, layout.bars.h);
        solid_column(canvas, bar,
                     bar.h * 0.9 * plinko_paths_to(rows, bin) / plinko_paths_to(rows, rows / 2),
                     PLINKO_WALL);
    }
}
