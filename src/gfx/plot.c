#include "gfx/plot.h"

#include <stdlib.h>

enum { BRAILLE_BLANK = 0x2800, ARC_STEP_DOTS = 3, ARC_STEPS_MAX = 2000 };

static const double barb_degrees = 28;

static bool is_braille(uint32_t glyph)
{
    return (glyph & ~0xFFU) == BRAILLE_BLANK;
}

static bool pen_may_enter(const struct pen *pen, const struct cell *cell)
{
    return cell && (!pen->behind || cell->glyph == ' ' ||
                    (is_braille(cell->glyph) && cell->style.ink == pen->ink));
}

static void set_dot(struct canvas *canvas, const struct pen *pen, int x, int y)
{
    static const uint32_t bits[DOTS_DOWN][DOTS_ACROSS] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    if (x < 0 || y < 0)
        return;
    struct cell *cell = canvas_cell(canvas, x / DOTS_ACROSS, y / DOTS_DOWN);
    if (!pen_may_enter(pen, cell))
        return;
    if (!is_braille(cell->glyph) || (pen->covers && cell->style.ink != pen->ink))
        canvas_put(canvas, x / DOTS_ACROSS, y / DOTS_DOWN, ' ', ink(pen->ink));
    cell->glyph = BRAILLE_BLANK | (is_braille(cell->glyph) ? cell->glyph : 0) |
                  bits[y % DOTS_DOWN][x % DOTS_ACROSS];
    cell->style.ink = pen->ink;
}

static void set_character(struct canvas *canvas, const struct pen *pen, struct vec at,
                          uint32_t glyph)
{
    if (pen_may_enter(pen, canvas_cell(canvas, plot_column(at), plot_row(at))))
        plot_glyph(canvas, at, glyph, ink(pen->ink));
}

/* 0 at the top of a cell, up to 1 at its bottom. */
static double depth_in_cell(struct vec at)
{
    return at.y / DOTS_DOWN - plot_row(at);
}

void plot_glyph(struct canvas *canvas, struct vec at, uint32_t glyph, struct style style)
{
    canvas_put(canvas, plot_column(at), plot_row(at), glyph, style);
}

void plot_dot(struct canvas *canvas, const struct pen *pen, struct vec at)
{
    if (canvas->tier == GLYPHS_FULL)
        set_dot(canvas, pen, floor_int(at.x), floor_int(at.y));
    else
        set_character(canvas, pen, at, depth_in_cell(at) < 0.35 ? '\'' : '.');
}

static bool dash_is_on(const struct pen *pen, double distance)
{
    return pen->off == 0 || (int)(pen->drawn + distance) % (pen->on + pen->off) < pen->on;
}

/* Narrows [*first, *last], shares of a line, to where start + share * change is in [low, high]. */
static void clip_axis(double start, double change, double low, double high, double *first,
                      double *last)
{
    if (change != 0) {
        const double enter = (low - start) / change;
        const double leave = (high - start) / change;
        *first = fmax(*first, fmin(enter, leave));
        *last = fmin(*last, fmax(enter, leave));
    } else if (start < low || start > high) {
        *last = -1;
    }
}

static uint32_t slope_character(struct vec along, struct vec at)
{
    const double run = fabs(along.x);
    const double rise = fabs(along.y);
    if (rise > run * 4)
        return '|';
    if (rise > run * 1.1)
        return (along.x > 0) == (along.y > 0) ? '\\' : '/';
    const double depth = depth_in_cell(at);
    if (rise < run * 0.02)
        return '-';
    return depth < 0.3 ? '\'' : depth < 0.65 ? '-' : rise < run * 0.4 ? '_' : '.';
}

/* Marks the line where it crosses the middle of each dot (or cell) along its main direction.
 * That gives one mark per column or row, also for a curve made of many short lines. */
static void trace(struct canvas *canvas, const struct pen *pen, struct vec from, struct vec along,
                  double first, double last)
{
    const bool in_dots = canvas->tier == GLYPHS_FULL;
    const bool steep = fabs(along.y) > fabs(along.x) * (in_dots ? 1 : 1.1);
    const double pitch = in_dots ? 1 : steep ? DOTS_DOWN : DOTS_ACROSS;
    const double start = (steep ? from.y : from.x) / pitch;
    const double change = (steep ? along.y : along.x) / pitch;
    const double length = pen->off ? vec_length(along) : 0;
    const double a = start + change * first;
    const double b = start + change * last;
    const int end = floor_int((a < b ? b : a) - 0.5);
    for (int step = -floor_int(0.5 - (a < b ? a : b)); step <= end; step++) {
        const double share = (step + 0.5 - start) / change;
        const struct vec at = vec_add(from, vec_scale(along, share));
        if (in_dots) {
            if (dash_is_on(pen, share * length))
                set_dot(canvas, pen, floor_int(at.x), floor_int(at.y));
        } else if (pen->off && pen->on == 1) {
            if (steep || pen->off < 3 || step % 2 == 0)
                plot_dot(canvas, pen, at);
        } else if (!pen->off || step % 3 != 2) {
            set_character(canvas, pen, at, slope_character(along, at));
        }
    }
}

void plot_line(struct canvas *canvas, struct pen *pen, struct vec from, struct vec to)
{
    const struct vec along = vec_sub(to, from);
    const struct rect clip = canvas->clip;
    double first = 0;
    double last = 1;
    if (!rect_contains(clip, plot_column(from), plot_row(from)) ||
        !rect_contains(clip, plot_column(to), plot_row(to))) {
        clip_axis(from.x, along.x, clip.x * DOTS_ACROSS, (clip.x + clip.w) * DOTS_ACROSS, &first,
                  &last);
        clip_axis(from.y, along.y, clip.y * DOTS_DOWN, (clip.y + clip.h) * DOTS_DOWN, &first,
                  &last);
    }
    if (first <= last && (along.x != 0 || along.y != 0))
        trace(canvas, pen, from, along, first, last);
    if (pen->off)
        pen->drawn = fmod(pen->drawn + vec_length(along), pen->on + pen->off);
}

static struct vec rotated(struct vec v, struct vec turn)
{
    return vec_of(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

/* Screen y points down, so anticlockwise is a negative angle. */
static struct vec screen_turn(double degrees)
{
    return vec_at_angle(-degrees);
}

void plot_arc(struct canvas *canvas, struct pen *pen, struct vec centre, double radius,
              double from_degrees, double to_degrees)
{
    const double sweep = to_degrees - from_degrees;
    const double length = fabs(sweep) * PI / 180 * radius;
    const int steps = (int)clamp(length / ARC_STEP_DOTS + fabs(sweep) / 45, 1, ARC_STEPS_MAX);
    const struct vec turn = screen_turn(sweep / steps);
    struct vec arm = vec_scale(screen_turn(from_degrees), radius);
    for (int i = 0; i < steps; i++) {
        const struct vec next = rotated(arm, turn);
        plot_line(canvas, pen, vec_add(centre, arm), vec_add(centre, next));
        arm = next;
    }
}

void plot_circle(struct canvas *canvas, struct pen *pen, struct vec centre, double radius)
{
    plot_arc(canvas, pen, centre, radius, 0, 360);
}

void plot_disc(struct canvas *canvas, const struct pen *pen, struct vec centre, double radius,
               uint32_t glyph)
{
    const bool in_dots = canvas->tier == GLYPHS_FULL;
    const struct vec pitch = in_dots ? vec_of(1, 1) : vec_of(DOTS_ACROSS, DOTS_DOWN);
    const int last_row = floor_int((centre.y + radius) / pitch.y);
    for (int y = floor_int((centre.y - radius) / pitch.y); y <= last_row; y++) {
        const double rise = (y + 0.5) * pitch.y - centre.y;
        if (fabs(rise) > radius)
            continue;
        const double half = sqrt(radius * radius - rise * rise);
        const int end = round_int((centre.x + half) / pitch.x);
        for (int x = round_int((centre.x - half) / pitch.x); x < end; x++)
            if (in_dots)
                set_dot(canvas, pen, x, y);
            else
                set_character(canvas, pen, plot_cell_centre(x, y), glyph);
    }
    /* However small it is, it shows. */
    if (in_dots)
        plot_dot(canvas, pen, centre);
    else
        set_character(canvas, pen, centre, glyph);
}

static bool polygon_contains(const struct vec *corners, int count, struct vec point)
{
    bool inside = false;
    for (int i = 0; i < count; i++) {
        const struct vec a = corners[i];
        const struct vec b = corners[(i + 1) % count];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            inside = !inside;
    }
    return inside;
}

void plot_polygon(struct canvas *canvas, const struct pen *pen, const struct vec *corners,
                  int count, uint32_t glyph)
{
    const bool in_dots = canvas->tier == GLYPHS_FULL;
    const struct vec pitch = in_dots ? vec_of(1, 1) : vec_of(DOTS_ACROSS, DOTS_DOWN);
    struct vec low = corners[0];
    struct vec high = corners[0];
    for (int i = 1; i < count; i++) {
        low = vec_of(fmin(low.x, corners[i].x), fmin(low.y, corners[i].y));
        high = vec_of(fmax(high.x, corners[i].x), fmax(high.y, corners[i].y));
    }
    for (int y = floor_int(low.y / pitch.y); y <= floor_int(high.y / pitch.y); y++)
        for (int x = floor_int(low.x / pitch.x); x <= floor_int(high.x / pitch.x); x++) {
            const struct vec at = {(x + 0.5) * pitch.x, (y + 0.5) * pitch.y};
            if (!polygon_contains(corners, count, at))
                continue;
            if (in_dots)
                set_dot(canvas, pen, x, y);
            else
                set_character(canvas, pen, at, glyph);
        }
}

void plot_arrow(struct canvas *canvas, struct pen *pen, struct vec from, struct vec to, double head)
{
    const struct vec back = vec_scale(vec_unit(vec_sub(from, to)), head);
    plot_line(canvas, pen, from, to);
    struct pen solid = *pen;
    solid.off = 0;
    if (canvas->tier == GLYPHS_FULL) {
        plot_line(canvas, &solid, to, vec_add(to, rotated(back, screen_turn(barb_degrees))));
        plot_line(canvas, &solid, to, vec_add(to, rotated(back, screen_turn(-barb_degrees))));
    } else if (fabs(back.x) >= fabs(back.y)) {
        set_character(canvas, pen, to, back.x < 0 ? '>' : '<');
    } else {
        set_character(canvas, pen, to, back.y < 0 ? 'v' : '^');
    }
}
