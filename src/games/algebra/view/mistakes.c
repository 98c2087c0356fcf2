/* When the round is over: each wrong line beside the line that put it right. */
#include "games/algebra/view/view.h"

#include "gfx/write.h"

void algebra_draw_mistakes(struct canvas *canvas, struct rect area, const struct mistake *mistakes,
                           int total)
{
    const struct rect clip = canvas_clip(canvas, area);
    area = rect_centred(area, 72, area.h);
    const int half = area.w / 2;
    const int y = rect_take_top(&area, 1).y;
    write_text(canvas, area.x, y, bold(COLOUR_TEXT), "You wrote");
    write_text(canvas, area.x + half, y, bold(COLOUR_TEXT), "A right line there");
    const int shown = min_int(MISTAKES_MAX, total <= area.h ? total : max_int(0, area.h - 1));
    const bool has_room = 2 * shown + (total > shown) <= area.h;
    for (const struct mistake *mistake = mistakes; mistake < mistakes + shown; mistake++) {
        if (has_room && (mistake == mistakes || !text_equal(mistake->above, mistake[-1].above)))
            algebra_write_maths(canvas, area.x + 2, rect_take_top(&area, 1).y, ink(COLOUR_MUTED),
                                mistake->above);
        const int row = rect_take_top(&area, 1).y;
        canvas_put(canvas, area.x, row, algebra_cross(canvas), bold(COLOUR_BAD));
        algebra_write_maths(canvas, area.x + 2, row, ink(COLOUR_BAD), mistake->wrong);
        canvas_fill(canvas, rect_of(area.x + half - 1, row, area.w, 1), ' ', ink(COLOUR_TEXT));
        canvas_put(canvas, area.x + half, row, U'✓', bold(COLOUR_GOOD));
        algebra_write_maths(canvas, area.x + half + 2, row, ink(COLOUR_GOOD), mistake->right);
    }
    if (total > shown)
        write_format(canvas, area.x, area.y, ink(COLOUR_MUTED), "and %d more", total - shown);
    canvas->clip = clip;
}
