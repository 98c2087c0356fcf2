/* Mend: the spoiled working. A bird pecks at the picked line, and may pull the worm out of it. */
#include "games/algebra/view/quests/picture.h"

#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"

#include <string.h>

enum { PAGE_COLUMNS = 54, EQUALS_COLUMN = 18, PECKS = 3 };

struct rect algebra_worm_row(struct rect area, const struct spoiled_working *worm, int index)
{
    const int pitch = area.h >= 2 * worm->count ? 2 : 1;
    const struct rect page = rect_centred(area, PAGE_COLUMNS, pitch * (worm->count - 1) + 1);
    return rect_of(page.x, page.y + index * pitch, page.w, 1);
}

/* From the end of the line to the beak. */
static void draw_worm(struct canvas *canvas, int from_x, int end_x, int y, double wriggle)
{
    for (int x = from_x; x < end_x; x++)
        canvas_put(canvas, x, y,
                   x + 1 == end_x                ? U'◉'
                   : canvas->tier != GLYPHS_FULL ? '~'
                   : sin(x + 30 * wriggle) > 0   ? U'▀'
                                                 : U'▄',
                   bold(COLOUR_WORM));
}

/* The bird hops from its perch to `hole_x`, pecks, and backs away with whatever it has found. */
static void draw_search(struct canvas *canvas, int hole_x, int perch_x, int y,
                        const struct showing *showing)
{
    const struct spoiled_working *worm = &showing->desk->worm;
    const double pecked = share_between(showing->progress, SUSPENSE / 2, SUSPENSE);
    const double out = share_between(showing->progress, SUSPENSE, 0.8);
    const double eaten = share_between(showing->progress, 0.8, 1);
    const double near = ease_out(2 * showing->progress / SUSPENSE) - ease_in_out(out);
    const int beak_x = round_int(lerp(perch_x, hole_x, near) + 2 * fabs(sin(PECKS * PI * pecked)));
    if (out > 0 && worm->tried != worm->spoiled) {
        write_text(canvas, min_int(hole_x + 1, perch_x - 13), y, ink(COLOUR_WARN), "no worm here");
    } else if (out > 0 && showing->is_wrong) {
        draw_worm(canvas, hole_x, round_int(lerp(beak_x, hole_x + 2, eaten)), y, out);
        write_text(canvas, hole_x + 3, y, ink(COLOUR_WARN), eaten < 1 ? "" : "holds on");
    } else if (out > 0) {
        draw_worm(canvas, round_int(lerp(hole_x, beak_x, eaten)), beak_x, y, out);
        draw_burst(canvas,
                   &(struct burst){plot_cell_centre(beak_x, y), 24, 6, 18, COLOUR_WORM, U'•'},
                   eaten);
    }
    algebra_draw_bird(canvas, beak_x, y);
}

void algebra_picture_worm(struct canvas *canvas, struct rect area, const struct showing *showing)
{
    const struct spoiled_working *worm = &showing->desk->worm;
    int hole_x = 0;
    for (int i = 0; i < worm->count; i++) {
        const struct rect row = algebra_worm_row(area, worm, i);
        const bool is_picked = i > 0 && i == worm->pick && (showing->is_tested || !worm->mended);
        const char *line = worm->lines[i];
        if (is_picked)
            canvas_fill(canvas, row, ' ', (struct style){COLOUR_TEXT, COLOUR_PANEL, 0});
        write_format(canvas, row.x, row.y, is_picked ? bold(COLOUR_GOLD) : ink(COLOUR_MUTED),
                     "%s %d", is_picked ? "▸" : " ", i + 1);
        const int end_x = algebra_write_maths(
            canvas,
            row.x +
                max_int(4, EQUALS_COLUMN - algebra_maths_width(canvas, line, strcspn(line, "="))),
            row.y, is_picked ? bold(COLOUR_BRIGHT) : ink(COLOUR_TEXT), line);
        hole_x = i == worm->tried ? end_x + 1 : hole_x;
    }
    const bool searches = showing->is_tested && (showing->is_running || worm->pick == worm->tried);
    const struct rect row =
        algebra_worm_row(area, worm, searches ? worm->tried : max_int(1, worm->pick));
    const int perch_x = row.x + row.w + 1 - BIRD_COLUMNS;
    if (searches)
        draw_search(canvas, hole_x, perch_x, row.y, showing);
    else
        algebra_draw_bird(canvas, perch_x, row.y);
}
