/* When the round is over: each wrong line beside the line that put it right. */
#include "games/algebra/view/view.h"

#include "gfx/write.h"

#include <string.h>

enum { MARK_COLUMNS = 2, TABLE_COLUMNS = 72 };

static int columns_of(const struct canvas *canvas, const char *line)
{
    return MARK_COLUMNS + algebra_maths_width(canvas, line, strlen(line));
}

/* Then the correction goes under the wrong line, with the whole width. */
static bool needs_two_rows(const struct canvas *canvas, const struct mistake *mistake, int width)
{
    return columns_of(canvas, mistake->wrong) >= width / 2 ||
           columns_of(canvas, mistake->right) > width - width / 2;
}

static int rows_of(const struct canvas *canvas, const struct mistake *mistakes, int count,
                   int width)
{
    int rows = count;
    for (int i = 0; i < count; i++)
        rows += needs_two_rows(canvas, &mistakes[i], width);
    return rows;
}

static void write_marked(struct canvas *canvas, struct rect row, uint32_t mark, colour value,
                         const char *line)
{
    canvas_put(canvas, rect_take_left(&row, MARK_COLUMNS).x, row.y, mark, bold(value));
    algebra_write_maths_within(canvas, row, ink(value), line);
}

void algebra_draw_mistakes(struct canvas *canvas, struct rect area, const struct mistake *mistakes,
                           int total)
{
    const struct rect clip = canvas_clip(canvas, area);
    area = rect_centred(area, TABLE_COLUMNS, area.h);
    const int half = area.w / 2;
    const int y = rect_take_top(&area, 1).y;
    write_text(canvas, area.x, y, bold(COLOUR_TEXT), "You wrote");
    write_text(canvas, area.x + half, y, bold(COLOUR_TEXT), "A right line there");
    int shown = min_int(MISTAKES_MAX, total);
    while (shown > 0 && rows_of(canvas, mistakes, shown, area.w) + (total > shown) > area.h)
        shown--;
    const bool has_room =
        shown + rows_of(canvas, mistakes, shown, area.w) + (total > shown) <= area.h;
    for (const struct mistake *mistake = mistakes; mistake < mistakes + shown; mistake++) {
        if (has_room && (mistake == mistakes || !text_equal(mistake->above, mistake[-1].above)))
            write_marked(canvas, rect_take_top(&area, 1), ' ', COLOUR_MUTED, mistake->above);
        struct rect row = rect_take_top(&area, 1);
        write_marked(canvas, row, algebra_cross(canvas), COLOUR_BAD, mistake->wrong);
        if (needs_two_rows(canvas, mistake, area.w))
            row = rect_take_top(&area, 1);
        else
            rect_take_left(&row, half);
        write_marked(canvas, row, U'✓', COLOUR_GOOD, mistake->right);
    }
    if (total > shown)
        write_format(canvas, area.x, area.y, ink(COLOUR_MUTED), "and %d more", total - shown);
    canvas->clip = clip;
}
