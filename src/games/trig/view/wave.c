/* The plot: its axes, the target, the player's wave and the cursor that sweeps along it. */
#include "games/trig/view/view.h"

#include "base/alloc.h"
#include "games/trig/rules/survey.h"
#include "gfx/write.h"

#include <stdlib.h>

#define GHOST RGB(0xe8e8f0)
#define GUIDE RGB(0x62627a)
#define GAP RGB(0xc04848)
#define GAP_PAPER RGB(0x40181c)
#define TRACED RGB(0x4fc3f7)

enum { SAMPLES_PER_DOT = 2, LINK_PITCH_DOTS = 12, QUARTERS = 4, STALE_SHARE = 6 };

/* Within this share of the target's reach, a stretch counts as matching. */
static const double close_share = 0.07;

/* From the wave's x and y to dots. */
struct axes {
    double left, width, middle, scale;
};

static struct axes axes_of(const struct trig_view *view)
{
    const struct rect plot = view->stage.plot;
    const double half = plot.h * DOTS_DOWN / 2.0;
    return (struct axes){plot.x * DOTS_ACROSS, plot.w * DOTS_ACROSS,
                         view->stage.beside ? view->wheel.origin.y : plot.y * DOTS_DOWN + half,
                         view->stage.beside ? view->wheel.scale : (half - 0.5) / view->peak};
}

static struct pose left_of(const struct trig_view *view, const struct trig *trig)
{
    struct pose left = trig_pose_of(&trig->target);
    for (int i = 0; i < view->pose.count && left.count < CIRCLES_MAX; i++) {
        left.arms[left.count] = view->pose.arms[i];
        left.arms[left.count++].amp *= -1;
    }
    return left;
}

static struct axes left_axes(const struct trig_view *view, const struct trig *trig)
{
    const struct pose left = left_of(view, trig);
    const double half = view->stage.plot.h * DOTS_DOWN / 2.0;
    struct axes axes = axes_of(view);
    axes.middle = view->stage.plot.y * DOTS_DOWN + half;
    /* In whole units, so that a smaller remainder mostly looks smaller. */
    axes.scale = (half - 1) / fmax(1, ceil(trig_pose_peak(&left) - 0.01));
    return axes;
}

/* The finest of 0.5, 1, 2, 3... that gives each line a row. */
static double grid_step(const struct axes *axes)
{
    return axes->scale >= 3 * DOTS_DOWN ? 0.5 : ceil(DOTS_DOWN / axes->scale);
}

static struct vec place(const struct axes *axes, double x, double y)
{
    return vec_of(axes->left + axes->width * x / (2 * PI), axes->middle - y * axes->scale);
}

/* The true shape whose first Fourier term is this arm. */
static double shape_height(enum trig_shape shape, const struct arm *first, double x)
{
    const double angle = remainder(first->freq * x + first->phase, 2 * PI);
    if (shape == SHAPE_SQUARE)
        return first->amp * (angle < 0 ? -PI / 4 : PI / 4);
    return first->amp * (shape == SHAPE_SAWTOOTH ? angle / 2 : PI / 4 * asin(sin(angle)));
}

/* For each column, whether the wave keeps close to the target at both its edges. Free it. */
static bool *find_matches(const struct trig_view *view, const struct pose *target)
{
    const int columns = view->stage.plot.w;
    const double tolerance = close_share * trig_pose_reach(target);
    bool *matches = alloc_zeroed((size_t)columns + 1, sizeof *matches);
    for (int edge = 0; edge <= columns && target->count > 0; edge++) {
        const double x = 2 * PI * edge / columns;
        matches[edge] =
            fabs(trig_pose_height(&view->pose, x) - trig_pose_height(target, x)) <= tolerance;
        if (edge > 0)
            matches[edge - 1] &= matches[edge];
    }
    return matches;
}

static void draw_curve(const struct axes *axes, const struct pose *pose, enum trig_shape shape,
                       int first_dot, int dots, struct pen *pen, struct canvas *canvas)
{
    struct vec last = {0};
    for (int i = 0; i <= dots * SAMPLES_PER_DOT; i++) {
        const double x = 2 * PI * (first_dot + (double)i / SAMPLES_PER_DOT) / axes->width;
        const struct vec next = place(axes, x,
                                      shape == SHAPE_NONE ? trig_pose_height(pose, x)
                                                          : shape_height(shape, pose->arms, x));
        if (i > 0)
            plot_line(canvas, pen, last, next);
        last = next;
    }
}

static void shade_gap(const struct trig_view *view, const struct axes *axes,
                      const struct pose *target, int column, struct canvas *canvas)
{
    const double x = 2 * PI * (column + 0.5) / view->stage.plot.w;
    const struct vec mine = place(axes, x, trig_pose_height(&view->pose, x));
    const struct vec wanted = place(axes, x, trig_pose_height(target, x));
    const struct pen pen = {.ink = GAP, .behind = true};
    for (int y = (int)fmin(mine.y, wanted.y) + 1; y < (int)fmax(mine.y, wanted.y); y++) {
        struct cell *cell = canvas_cell(canvas, plot_column(mine), y / DOTS_DOWN);
        /* Dots are hard to tell from the target's own, so they shade only where colour cannot. */
        if (canvas->few_colours && y % DOTS_DOWN == 1 + column % 2 * 2)
            plot_dot(canvas, &pen, vec_of(mine.x, y));
        else if (!canvas->few_colours && cell && y % DOTS_DOWN == DOTS_DOWN / 2)
            cell->style.paper = GAP_PAPER;
    }
}

/* Without Braille, dots would be lost among the wave's own marks. */
static void draw_target(const struct axes *axes, const struct pose *target, struct canvas *canvas)
{
    struct pen ghost = pen_dashed(GHOST, 1, 1);
    if (canvas->tier == GLYPHS_FULL) {
        draw_curve(axes, target, SHAPE_NONE, 0, (int)axes->width, &ghost, canvas);
        return;
    }
    for (int dot = 1; dot < (int)axes->width; dot += DOTS_ACROSS) {
        const double x = 2 * PI * dot / axes->width;
        plot_glyph(canvas, place(axes, x, trig_pose_height(target, x)), 'o', ink(GHOST));
    }
}

static void draw_scales(const struct trig_view *view, const struct axes *axes,
                        struct canvas *canvas)
{
    static const char *const labels[QUARTERS + 1] = {"0", "π/2", "π", "3π/2", "2π"};
    const struct rect plot = view->stage.plot;
    const struct style style = ink(COLOUR_MUTED);
    for (int quarter = 0; quarter <= QUARTERS; quarter++) {
        const int width = write_width(canvas, labels[quarter]);
        const int x = plot.x + plot.w * quarter / QUARTERS - width / 2 - (quarter == 0);
        write_text(canvas, min_int(x, plot.x + plot.w + 1 - width), plot.y + plot.h, style,
                   labels[quarter]);
    }
    canvas_fill(canvas, rect_of(plot.x - 1, plot.y, 1, plot.h), U'│', ink(COLOUR_FAINT));
    const double step = grid_step(axes);
    for (int line = -plot.h; line <= plot.h; line++) {
        const int y = plot_row(place(axes, 0, line * step));
        char number[16];
        if (y < plot.y || y >= plot.y + plot.h)
            continue;
        text_format(number, sizeof number, "%g", line * step);
        write_text(canvas, plot.x - 1 - write_width(canvas, number), y, style, number);
        canvas_put(canvas, plot.x - 1, y, U'┤', ink(COLOUR_FAINT));
    }
}

/* Behind the waves. Where it could be taken for the dotted target, only its crossings show. */
static void draw_grid(const struct trig_view *view, const struct axes *axes, struct canvas *canvas)
{
    const bool in_full = canvas->tier == GLYPHS_FULL && !canvas->few_colours;
    const int rows = view->stage.plot.h;
    const double step = grid_step(axes);
    struct pen axis = {.ink = TRIG_GRID, .on = 1, .off = in_full ? 0 : 3, .behind = true};
    plot_line(canvas, &axis, place(axes, 0, 0), place(axes, 2 * PI, 0));
    for (int line = -rows; line <= rows; line++) {
        const struct vec start = place(axes, 0, line * step);
        if (in_full)
            plot_line(canvas, &(struct pen){.ink = TRIG_GRID, .on = 1, .off = 1, .behind = true},
                      start, place(axes, 2 * PI, line * step));
        for (int quarter = 1; quarter < QUARTERS; quarter++) {
            const struct vec at = place(axes, quarter * PI / 2, line * step);
            const struct cell *cell = canvas_cell(canvas, plot_column(at), plot_row(at));
            if (in_full)
                plot_line(canvas, &axis, at, place(axes, quarter * PI / 2, (line + 1) * step));
            else if (cell && cell->glyph == ' ')
                plot_glyph(canvas, at, '+', ink(TRIG_GRID));
        }
    }
}

/* The target minus the player's wave, magnified to fill the plot. */
static void draw_left(const struct trig_view *view, const struct trig *trig, struct canvas *canvas)
{
    const struct rect plot = view->stage.plot;
    const struct pose left = left_of(view, trig);
    const struct axes axes = left_axes(view, trig);
    const struct rect clip = canvas_clip(canvas, plot);
    struct pen pen = pen_solid(COLOUR_GOLD);
    draw_curve(&axes, &left, SHAPE_NONE, 0, (int)axes.width, &pen, canvas);
    draw_grid(view, &axes, canvas);
    canvas->clip = clip;
    draw_scales(view, &axes, canvas);
}

/* The corner of the plot, this wide, where words hide least of the curve that is being read. */
static struct rect clearest_corner(struct rect plot, const struct axes *axes,
                                   const struct trig *trig, int width)
{
    enum { CORNERS = 4 };
    struct rect corners[CORNERS];
    int hidden[CORNERS] = {0};
    int best = 0;
    width = min_int(width, plot.w);
    for (int i = 0; i < CORNERS; i++)
        corners[i] = rect_of(i < 2 ? plot.x + plot.w - width : plot.x,
                             i % 2 ? plot.y + plot.h - 1 : plot.y, width, 1);
    for (int column = 0; column < plot.w; column++) {
        const double share = (column + 0.5) / plot.w;
        const int row = plot_row(place(axes, 0, trig_read_height(trig, share * FULL_TURN)));
        for (int i = 0; i < CORNERS; i++)
            hidden[i] += rect_contains(corners[i], plot.x + column, row);
    }
    for (int i = 1; i < CORNERS; i++)
        best = hidden[i] < hidden[best] ? i : best;
    return corners[best];
}

static bool row_is_blank(struct canvas *canvas, struct rect row)
{
    for (int x = row.x; x < row.x + row.w; x++) {
        const struct cell *cell = canvas_cell(canvas, x, row.y);
        if (!cell || cell->glyph != ' ')
            return false;
    }
    return true;
}

void trig_draw_cursor(const struct trig_view *view, const struct trig *trig, struct canvas *canvas)
{
    const struct rect plot = view->stage.plot;
    const struct axes axes = trig->shows_left ? left_axes(view, trig) : axes_of(view);
    const double height = trig_rounded(trig_read_height(trig, trig->cursor));
    struct vec at = place(&axes, 2 * PI * trig->cursor / FULL_TURN, height);
    at.x = fmin(at.x, axes.left + axes.width - 1);
    char reading[48];
    text_format(reading, sizeof reading, " %s x=%g° y=%g", trig->shows_left ? "left" : "target",
                trig->cursor, height);
    /* Beside the equation, unless that is too long. */
    const int width = write_width(canvas, reading);
    const struct rect beside = rect_of(plot.x + plot.w - width, view->stage.equation.y, width, 1);
    write_aligned(canvas,
                  row_is_blank(canvas, beside) ? beside : clearest_corner(plot, &axes, trig, width),
                  ALIGN_RIGHT, ink(TRIG_ACCENT), reading);
    const struct rect clip = canvas_clip(canvas, plot);
    plot_glyph(canvas, at, U'◇', bold(TRIG_ACCENT));
    canvas->clip = clip;
}

/* A strip under the plot says the same as the colours do. */
static void draw_strip(const struct trig_view *view, const struct pose *target, const bool *matches,
                       struct canvas *canvas)
{
    const struct rect plot = view->stage.plot;
    for (int column = 0; column < plot.w; column++) {
        const bool close = matches[column];
        canvas_put(canvas, plot.x + column, plot.y + plot.h, close ? U'━' : U'·',
                   ink(close           ? COLOUR_GOOD
                       : target->count ? GAP
                                       : COLOUR_FAINT));
    }
}

void trig_draw_wave_backdrop(const struct trig_view *view, const struct trig *trig,
                             struct canvas *canvas)
{
    if (trig->shows_left) {
        draw_left(view, trig, canvas);
        return;
    }
    const struct rect plot = view->stage.plot;
    const struct axes axes = axes_of(view);
    const struct pose target = trig_pose_of(&trig->target);
    const bool in_dots = canvas->tier == GLYPHS_FULL;
    bool *matches = find_matches(view, &target);
    const struct rect clip = canvas_clip(canvas, plot);

    struct pen guide = {.ink = GUIDE, .behind = true};
    if (target.count > 0)
        draw_target(&axes, &target, canvas);
    for (int column = 0; column < plot.w; column++) {
        const colour own =
            target.count ? TRACED : RGB(trig_drawing_hue(column * DRAWING_HUES / plot.w));
        struct pen pen = pen_solid(matches[column] ? COLOUR_GOOD : own);
        draw_curve(&axes, &view->pose, SHAPE_NONE, column * DOTS_ACROSS, DOTS_ACROSS, &pen, canvas);
    }
    if (trig->shape != SHAPE_NONE && (in_dots || !canvas->few_colours))
        draw_curve(&axes, &target, trig->shape, 0, plot.w * DOTS_ACROSS, &guide, canvas);
    for (int column = 0; column < plot.w && target.count > 0 && in_dots; column++)
        if (!matches[column])
            shade_gap(view, &axes, &target, column, canvas);
    draw_grid(view, &axes, canvas);
    canvas->clip = clip;
    draw_strip(view, &target, matches, canvas);
    draw_scales(view, &axes, canvas);
    free(matches);
}

/* The stretch ahead of the cursor is dim until it is traced again. */
static void dim_ahead(struct rect plot, int cursor, struct canvas *canvas)
{
    colour bright = COLOUR_KEEP;
    colour dim = COLOUR_KEEP;
    for (int ahead = 1; ahead <= plot.w / STALE_SHARE; ahead++)
        for (int y = plot.y; y < plot.y + plot.h; y++) {
            struct cell *cell = canvas_cell(canvas, plot.x + (cursor + ahead) % plot.w, y);
            const colour own = cell && cell->glyph != ' ' ? cell->style.ink : TRIG_GRID;
            if (own == TRIG_GRID || own == GHOST || own == GAP || own == GUIDE ||
                own == TRIG_ACCENT)
                continue;
            if (own != bright) {
                bright = own;
                dim = colour_mix(own, TRIG_PAPER, 0.375);
            }
            cell->style.ink = dim;
        }
}

void trig_draw_sweep(const struct trig_view *view, struct canvas *canvas)
{
    const struct axes axes = axes_of(view);
    const struct vec tip = trig_wheel_joint(view, view->pose.count);
    const struct vec cursor = place(&axes, view->x, trig_pose_height(&view->pose, view->x));
    if (!view->paused && view->speed <= NORMAL_SPEED) /* any faster, it would only flicker */
        dim_ahead(view->stage.plot, plot_column(cursor) - view->stage.plot.x, canvas);
    /* The link's dots keep to fixed columns: dashes that slid along would all be sent again. */
    const struct pen pen = {.ink = trig_circle_colour(view->selected), .behind = true};
    const int end = view->stage.beside ? (int)cursor.x : 0;
    for (int x = (int)tip.x / LINK_PITCH_DOTS * LINK_PITCH_DOTS + LINK_PITCH_DOTS; x < end;
         x += LINK_PITCH_DOTS)
        plot_dot(canvas, &pen, vec_of(x, cursor.y));
    const struct rect clip = canvas_clip(canvas, view->stage.plot);
    const struct cell *under = canvas_cell(canvas, plot_column(cursor), plot_row(cursor));
    if (under && under->style.ink != TRIG_ACCENT) /* the reading and its mark stay whole */
        plot_glyph(canvas, cursor, U'●', bold(COLOUR_BRIGHT));
    canvas->clip = clip;
}
