/* The balance, with a side of the line standing on each pan. */
#include "games/algebra/view/view.h"

#include "gfx/plot.h"
#include "gfx/write.h"

#include <string.h>

enum { ROWS_MAX = 13, COLUMNS_MAX = 60 };

struct side_text {
    char text[EQUATION_BYTES];
};

static struct side_text side_of(const char *line, int side)
{
    const size_t equals = strcspn(line, "=");
    struct side_text out;
    if (side == SIDE_LEFT)
        text_copy(out.text, equals + 1 - (line[equals - 1] == ' '), line);
    else
        text_copy(out.text, sizeof out.text, algebra_maths_skip_spaces(line + equals + 1));
    return out;
}

/* Breaks a side before a sign outside any bracket, so that it stacks up on a narrow pan. */
static int row_length(const char *text, int width)
{
    const int length = (int)strlen(text);
    int depth = 0;
    int found = length;
    for (int i = 0; i <= width && length > width; i++) {
        depth += (strchr("([{", text[i]) != NULL) - (strchr(")]}", text[i]) != NULL);
        if (i > 0 && depth == 0 && text[i] == ' ' && strchr("+-*", text[i + 1]))
            found = i;
    }
    return found;
}

static void draw_load(struct canvas *canvas, struct rect room, const char *text, colour value)
{
    int rows = 0;
    for (const char *at = text; *at; at = algebra_maths_skip_spaces(at + row_length(at, room.w)))
        rows += row_length(at, room.w) > room.w ? room.h + 1 : 1;
    if (rows > room.h) {
        write_aligned(canvas, rect_take_bottom(&room, 1), ALIGN_CENTRE, ink(COLOUR_STEEL), "■■■");
        return;
    }
    for (int y = room.y + room.h - rows; *text; y++) {
        const int length = row_length(text, room.w);
        char row[EQUATION_BYTES];
        text_copy(row, (size_t)length + 1, text);
        algebra_write_maths(canvas, room.x + (room.w - length) / 2, y, bold(value), row);
        text = algebra_maths_skip_spaces(text + length);
    }
}

/* A pan on a short post, whose foot is in the cell at (x, foot_y). */
static void draw_pan(struct canvas *canvas, struct rect pan, int foot_y)
{
    const struct style steel = ink(COLOUR_STEEL);
    const int middle = pan.x + pan.w / 2;
    canvas_fill(canvas, pan, U'─', steel);
    canvas_put(canvas, pan.x, pan.y, U'╰', steel);
    canvas_put(canvas, pan.x + pan.w - 1, pan.y, U'╯', steel);
    canvas_put(canvas, middle, pan.y, U'┬', steel);
    canvas_fill(canvas, rect_of(middle, pan.y + 1, 1, max_int(0, foot_y - pan.y - 1)), U'│', steel);
}

static void draw_stand(struct canvas *canvas, struct vec pivot, int rows)
{
    const double height = rows * DOTS_DOWN + 1;
    const struct vec corners[] = {pivot,
                                  {pivot.x + 0.8 * height, pivot.y + height},
                                  {pivot.x - 0.8 * height, pivot.y + height}};
    const struct pen pen = pen_solid(RGB(0x7c6bd6));
    plot_polygon(canvas, &pen, corners, 3, U'▒');
}

struct scales algebra_scales_in(struct rect area, int gap, double tilt)
{
    area = rect_centred(area, COLUMNS_MAX + 4 * (gap - 1), ROWS_MAX);
    const int stand_rows = area.h >= ROWS_MAX ? 4 : area.h >= 8 ? 2 : 1;
    const int post_rows = area.h >= ROWS_MAX ? 2 : area.h >= 7;
    const int pan_columns = ((area.w - 1) / 2 - gap) | 1;
    const int middle = area.x + area.w / 2;
    struct scales scales = {.area = area,
                            .pivot = plot_cell_centre(middle, area.y + area.h - 1 - stand_rows),
                            .arm = pan_columns / 2 + gap,
                            .post_rows = post_rows,
                            .drop = tilt * DOTS_DOWN * (post_rows ? post_rows : 0.5)};
    for (int side = 0; side < SIDES; side++) {
        const int direction = side == SIDE_LEFT ? -1 : 1;
        const int foot_y = plot_row(vec_of(0, scales.pivot.y - 0.5 - direction * scales.drop));
        scales.pans[side] = rect_of(middle + direction * scales.arm - pan_columns / 2,
                                    foot_y - 1 - post_rows, pan_columns, 1);
    }
    return scales;
}

void algebra_draw_scales(struct canvas *canvas, const struct scales *scales, colour beam, char sign)
{
    const struct rect area = scales->area;
    const struct rect clip = canvas_clip(canvas, area);
    const struct vec pivot = scales->pivot;
    const double drop = scales->drop;
    const int arm = scales->arm;
    draw_stand(canvas, pivot, area.y + area.h - 1 - plot_row(pivot));
    struct pen pen = pen_solid(beam);
    for (int thickness = 0; thickness <= (canvas->tier == GLYPHS_FULL); thickness++)
        plot_line(canvas, &pen, vec_of(pivot.x - arm * DOTS_ACROSS, pivot.y + drop - thickness),
                  vec_of(pivot.x + arm * DOTS_ACROSS, pivot.y - drop - thickness));
    for (int side = 0; side < SIDES; side++)
        draw_pan(canvas, scales->pans[side], scales->pans[side].y + 1 + scales->post_rows);
    canvas_put(canvas, area.x + area.w / 2, plot_row(pivot) - 2, (uint32_t)sign, bold(beam));
    canvas->clip = clip;
}

void algebra_draw_balance(struct canvas *canvas, struct rect area, const char *line, double tilt,
                          colour beam)
{
    const struct scales scales = algebra_scales_in(area, 1, tilt);
    const struct rect *pans = scales.pans;
    algebra_draw_scales(canvas, &scales, beam, "<=>"[beam != COLOUR_BAD ? 1 : tilt > 0 ? 2 : 0]);
    for (int side = 0; side < SIDES; side++)
        draw_load(canvas, rect_of(pans[side].x, area.y, pans[side].w, pans[side].y - area.y),
                  side_of(line, side).text, beam == COLOUR_BAD ? COLOUR_BAD : COLOUR_BRIGHT);
}
