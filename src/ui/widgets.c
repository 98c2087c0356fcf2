#include "ui/widgets.h"

#include "gfx/easing.h"
#include "gfx/plot.h"
#include "gfx/solid.h"
#include "gfx/write.h"

enum { STAR_CORNERS = 10, STAR_SPRITE_ROWS = 3 };

void draw_meter(struct canvas *canvas, struct rect area, double share, colour value)
{
    const double cells = clamp(share, 0, 1) * area.w;
    if (canvas->tier == GLYPHS_FULL && !canvas->few_colours)
        canvas_fill(canvas, area, ' ', (struct style){COLOUR_FAINT, COLOUR_PANEL, 0});
    else
        canvas_fill(canvas, area, U'░', ink(COLOUR_FAINT));
    solid_bar(canvas, area, cells, value);
}

struct rect draw_dialog(struct canvas *canvas, struct rect within, int width, int height,
                        const char *title, colour accent)
{
    const struct rect box = rect_centred(within, width, height);
    canvas_fill(canvas, box, ' ', (struct style){COLOUR_TEXT, canvas->cells[0].style.paper, 0});
    canvas_box(canvas, box, false, ink(accent));
    if (*title) {
        char padded[128];
        text_format(padded, sizeof padded, " %s ", title);
        write_aligned(canvas, rect_inset(box, 2, 0), ALIGN_CENTRE, bold(accent), padded);
    }
    return rect_inset(box, 2, 1);
}

const char *stars_text(int stars)
{
    static const char *const texts[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    return texts[clamp_int(stars, 0, 3)];
}

static void draw_star_sprite(struct canvas *canvas, struct rect area, bool lit)
{
    static const char *const sprites[2][STAR_SPRITE_ROWS] = {{"  ..  ", ".    .", " .  . "},
                                                             {"__/\\__", "\\****/", "/_/\\_\\"}};
    area = rect_centred(area, 6, STAR_SPRITE_ROWS);
    for (int row = 0; row < STAR_SPRITE_ROWS; row++)
        write_text(canvas, area.x, area.y + row, lit ? bold(COLOUR_GOLD) : ink(COLOUR_FAINT),
                   sprites[lit][row]);
}

static void star_corners(struct rect area, double share, struct vec corners[STAR_CORNERS])
{
    const double radius = area.h * DOTS_DOWN * 0.54 * ease_spring(share);
    const struct vec centre = {(area.x + area.w / 2.0) * DOTS_ACROSS,
                               (area.y + area.h * 0.55) * DOTS_DOWN};
    for (int i = 0; i < STAR_CORNERS; i++) {
        const double degrees = -90 + 360.0 * i / STAR_CORNERS - 72 * (1 - ease_out(share));
        corners[i] = vec_add(centre, vec_scale(vec_at_angle(degrees), radius * (i % 2 ? 0.45 : 1)));
    }
}

void draw_big_star(struct canvas *canvas, struct rect area, bool earned, double share)
{
    const bool lit = earned && share > 0;
    if (canvas->tier != GLYPHS_FULL) {
        draw_star_sprite(canvas, area, lit);
        return;
    }
    struct vec corners[STAR_CORNERS];
    star_corners(area, lit ? share : 1, corners);
    struct pen pen = pen_solid(lit ? COLOUR_GOLD : COLOUR_FAINT);
    if (lit)
        plot_polygon(canvas, &pen, corners, STAR_CORNERS, '*');
    else
        for (int i = 0; i < STAR_CORNERS; i++)
            plot_line(canvas, &pen, corners[i], corners[(i + 1) % STAR_CORNERS]);
}
