/* Pegs as tilting paddles, and the probability tree that joins them. */
#include "games/plinko/view/machine.h"
#include "gfx/write.h"

#include <stdlib.h>

#define RUST RGB(0xb5764a)

colour plinko_lean_ink(int right)
{
    if (right == LEAN_EVEN)
        return COLOUR_MUTED;
    return colour_mix(COLOUR_MUTED, right < LEAN_EVEN ? PLINKO_LEFT : PLINKO_RIGHT,
                      0.6 + abs(right - LEAN_EVEN) / 100.0);
}

struct phrase plinko_lean_text(int right)
{
    if (right == LEAN_EVEN)
        return (struct phrase){"50%"};
    return phrase_of(right < LEAN_EVEN ? "◂%d" : "%d▸", max_int(right, PERCENT - right));
}

/* Without a row for numbers, a level blade can do without its 50%, to leave the balls in view. */
static bool shows_label(const struct layout *layout, const struct paddle *paddle)
{
    return !layout->fine && (layout->large || paddle->right != LEAN_EVEN || paddle->chosen ||
                             paddle->bare || paddle->numbered);
}

/* The end that most balls roll off is the lower. */
static void draw_blade(const struct layout *layout, struct canvas *canvas,
                       const struct paddle *paddle, colour value)
{
    const struct vec pivot = plinko_layout_peg(layout, paddle->peg);
    const double lean = (double)(paddle->right - LEAN_EVEN) / LEAN_EVEN;
    const int side = (lean > 0) - (lean < 0);
    const int cells = layout->fine                   ? 0
                      : !shows_label(layout, paddle) ? 1
                      : layout->pitch >= 12          ? 3
                                                     : 2;
    const struct rect blade_row =
        rect_of(plot_column(pivot) - cells, plot_row(pivot), 2 * cells + 1, 1);
    if (canvas->tier != GLYPHS_FULL) {
        canvas_fill(canvas, blade_row, (uint32_t) "/-\\"[side + 1], ink(value));
        return;
    }
    if (side == 0 && !layout->fine) { /* most blades, and whole cells are quicker than dots */
        canvas_fill(canvas, blade_row, layout->large ? U'⠶' : U'⠤', ink(value));
        return;
    }
    const double drop = layout->fine     ? 1.2 * lean
                        : !layout->large ? 1.2 * side + 0.7 * lean
                                         : 1.4 * side + 2 * lean;
    const struct vec arm = {layout->fine ? 0.3 * layout->pitch : 2 * cells + 0.9, drop};
    struct pen pen = {.ink = value, .covers = true};
    for (int i = 0; i <= layout->large; i++) {
        const struct vec middle = {pivot.x, pivot.y + 0.5 - i};
        plot_line(canvas, &pen, vec_sub(middle, arm), vec_add(middle, arm));
    }
}

void plinko_draw_paddle(const struct layout *layout, struct canvas *canvas,
                        const struct paddle *paddle)
{
    const colour own = paddle->ink      ? paddle->ink
                       : paddle->rusted ? RUST
                                        : plinko_lean_ink(paddle->right);
    const colour blade = paddle->struck        ? COLOUR_BRIGHT
                         : paddle->chosen      ? COLOUR_GOLD
                         : own == COLOUR_MUTED ? PLINKO_WALL
                                               : own;
    if (!paddle->bare || layout->fine)
        draw_blade(layout, canvas, paddle, layout->fine && paddle->ink ? paddle->ink : blade);
    if (!shows_label(layout, paddle))
        return;
    const struct vec pivot = plinko_layout_peg(layout, paddle->peg);
    const struct phrase lean = plinko_lean_text(paddle->right);
    const char *label = paddle->label ? paddle->label : lean.text;
    const int width = write_width(canvas, label);
    const int x = plot_column(pivot) - width / 2;
    const int y = plot_row(pivot) + (layout->large && !paddle->bare);
    if (paddle->numbered && layout->large) /* stray dots would read as part of the number */
        canvas_fill(canvas, rect_of(x - 1, y, width + 2, 1), ' ', ink(own));
    write_text(canvas, x, y, paddle->chosen ? reversed(COLOUR_GOLD) : ink(own), label);
    if (paddle->chosen && (layout->large || paddle->bare || paddle->numbered)) {
        canvas_put(canvas, x - 1, y, '[', bold(COLOUR_GOLD));
        canvas_put(canvas, x + width, y, ']', bold(COLOUR_GOLD));
    }
}

struct tree plinko_tree_of(struct paths paths)
{
    struct tree tree = {0};
    while (plinko_paths_next(&paths))
        for (int row = paths.from.row; row < paths.board->rows; row++)
            tree.lit[row][plinko_paths_column(&paths, row)] |= 1U << (paths.path >> row & 1);
    return tree;
}

void plinko_draw_tree(const struct layout *layout, struct canvas *canvas, const struct tree *tree)
{
    /* Unlit branches are clutter where rows touch, or without Braille. Lit ones go last, to win
     * their cells. */
    for (unsigned lit = tree->only_lit || layout->row_dots < 2 * DOTS_DOWN ||
                        canvas->tier != GLYPHS_FULL;
         lit <= 1; lit++)
        for (int i = 0; i < layout->rows * (layout->rows + 1); i++) {
            const struct peg peg = plinko_board_peg(i / 2);
            const struct peg next = {peg.row + 1, peg.column + i % 2};
            if ((tree->lit[peg.row][peg.column] >> i % 2 & 1U) != lit)
                continue;
            struct vec to = plinko_layout_peg(layout, next);
            if (next.row == layout->rows)
                to.y = layout->bars.y * DOTS_DOWN + 1;
            struct pen pen = lit ? pen_solid(COLOUR_GOLD) : pen_dashed(COLOUR_FAINT, 1, 2);
            plot_line(canvas, &pen, plinko_layout_peg(layout, peg), to);
        }
}
