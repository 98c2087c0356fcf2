#include "games/pinball/view/drawing.h"

#include "base/alloc.h"
#include "gfx/write.h"
#include "ui/labels.h"

#include <stdlib.h>

enum {
    NUMBERS_APART_DOTS = 8,
    COST_OF_TEXT = 40,
    COST_OF_LINE = 4,
    TAG_TURN_DEGREES = 30,
    TAG_RINGS = 3
};

/* A line two dots thick; in the lower tiers, cells of `glyph`. */
static void thick_line(struct canvas *canvas, colour value, uint32_t glyph, struct vec from,
                       struct vec to)
{
    if (canvas->tier != GLYPHS_FULL) {
        const int steps = 1 + (int)(vec_distance(to, from) / DOTS_ACROSS);
        for (int i = 0; i <= steps; i++)
            plot_glyph(canvas, vec_lerp(from, to, (double)i / steps), glyph, ink(value));
        return;
    }
    struct pen pen = {.ink = value, .covers = true};
    const struct vec side =
        fabs(to.x - from.x) > fabs(to.y - from.y) ? vec_of(0, 0.5) : vec_of(0.5, 0);
    plot_line(canvas, &pen, vec_add(from, side), vec_add(to, side));
    plot_line(canvas, &pen, vec_sub(from, side), vec_sub(to, side));
}

/* A slanted line fills every cell that it crosses, so it looks heavier than a trail. */
void pinball_sloped_line(struct canvas *canvas, colour value, uint32_t square, struct vec from,
                         struct vec to)
{
    const struct vec along = vec_unit(vec_sub(to, from));
    const uint32_t slope = along.x * along.y < 0 ? '/' : '\\';
    thick_line(canvas, value, fabs(along.x * along.y) < 0.1 ? square : slope, from, to);
}

void pinball_draw_wall(struct canvas *canvas, const struct viewport *viewport, colour value,
                       const struct wall *wall)
{
    pinball_sloped_line(canvas, value, canvas->tier == GLYPHS_ASCII ? '#' : U'▒',
                        viewport_to_dots(viewport, wall->from),
                        viewport_to_dots(viewport, wall->to));
}

void pinball_draw_arc(struct canvas *canvas, colour value, struct vec centre, double radius,
                      double from_degrees, double to_degrees)
{
    enum { STEP_DEGREES = 24 };
    if (canvas->tier == GLYPHS_FULL) {
        plot_arc(canvas, &(struct pen){.ink = value}, centre, radius, from_degrees, to_degrees);
        return;
    }
    /* It stops short of the arms, so that two angles side by side stay two. */
    const int steps = 2 * max_int(1, round_int((to_degrees - from_degrees) / STEP_DEGREES));
    for (int i = 1; i < steps; i++) {
        const struct vec way = vec_at_angle(lerp(from_degrees, to_degrees, (double)i / steps));
        const struct vec at = dots_towards(centre, way, radius);
        const struct cell *cell = canvas_cell(canvas, plot_column(at), plot_row(at));
        if (cell && cell->glyph == ' ')
            plot_glyph(canvas, at, fabs(way.x) < 0.45 ? '~' : way.x > 0 ? ')' : '(', ink(value));
    }
}

void pinball_draw_path(struct canvas *canvas, const struct viewport *viewport, struct pen *pen,
                       const struct shot *shot, double from, double to)
{
    for (int leg = 0; leg < shot->legs; leg++) {
        const double start = fmax(from, shot->travelled[leg]);
        const double end = fmin(to, shot->travelled[leg + 1]);
        if (start < end)
            plot_line(canvas, pen, viewport_to_dots(viewport, pinball_shot_position(shot, start)),
                      viewport_to_dots(viewport, pinball_shot_position(shot, end)));
    }
}

/* The least round multiple of `unit` that is so many dots long. */
static int spacing(const struct viewport *viewport, int unit, double dots)
{
    static const int multiples[] = {1, 2, 4, 10, 20, 40};
    size_t i = 0;
    while (i + 1 < COUNT_OF(multiples) && multiples[i] * unit * viewport->scale < dots)
        i++;
    return multiples[i] * unit;
}

void pinball_draw_grid(struct canvas *canvas, const struct viewport *viewport, struct rect area,
                       int unit)
{
    /* Without Braille, a point on every row would drown the lines. */
    const int step =
        spacing(viewport, unit, canvas->tier == GLYPHS_FULL ? DOTS_DOWN : NUMBERS_APART_DOTS);
    const int numbered = spacing(viewport, unit, NUMBERS_APART_DOTS);
    const struct vec low = viewport_pick(viewport, area.x - 1, area.y + area.h);
    const struct vec high = viewport_pick(viewport, area.x + area.w, area.y - 1);
    for (int y = floor_int(low.y / step) * step; y < high.y; y += step)
        for (int x = floor_int(low.x / step) * step; x < high.x; x += step) {
            const struct vec at = viewport_to_dots(viewport, vec_of(x, y));
            if (!rect_contains(area, plot_column(at), plot_row(at)))
                continue;
            plot_glyph(canvas, at,
                       x == 0 && y == 0 ? U'┼'
                       : x == 0         ? U'│'
                       : y == 0         ? U'─'
                                        : U'·',
                       ink(PINBALL_GRID));
            if (x % numbered == 0 && plot_column(at) + (abs(x) > 99) <= area.x + area.w - 1)
                write_format(canvas, plot_column(at) - (x < 0 || x > 9), area.y + area.h,
                             ink(COLOUR_MUTED), "%d", x);
            if (y % numbered == 0)
                write_format(canvas, area.x - GRID_NUMBER_COLUMNS, plot_row(at), ink(COLOUR_MUTED),
                             "%3d", y);
        }
}

static int cost_of_cell(const struct labeller *labeller, int x, int y, bool beside)
{
    const struct cell *cell = canvas_cell(labeller->canvas, x, y);
    if (!cell)
        return beside ? 0 : COST_OF_TEXT;
    if (cell->style.flags)
        return beside ? 2 * COST_OF_LINE : COST_OF_TEXT;
    return beside || cell->glyph == ' ' || cell->style.ink == PINBALL_GRID ? 0 : COST_OF_LINE;
}

void pinball_tag(struct canvas *canvas, struct vec at, struct vec way, double gap,
                 struct style style, const char *text)
{
    const struct labeller labeller = {canvas, cost_of_cell, NULL};
    const double half_width = write_width(canvas, text) * DOTS_ACROSS / 2.0;
    const double degrees = vec_angle(way);
    struct rect best = {0};
    int least = COST_OF_TEXT;
    for (int turns = 0; turns < FULL_TURN / TAG_TURN_DEGREES && 3 * turns < least; turns++) {
        const int turn = (turns % 2 ? turns + 1 : -turns) / 2 * TAG_TURN_DEGREES;
        const struct vec side = vec_at_angle(degrees + turn);
        for (int ring = 0; ring < TAG_RINGS; ring++) {
            const struct rect area = label_area(
                canvas, dots_towards(at, side, gap + 2 * ring + half_width * fabs(side.x)), text);
            const int cost = 3 * turns + ring + label_cost(&labeller, area);
            if (cost < min_int(least, LABEL_TOO_COSTLY)) {
                least = cost;
                best = area;
            }
        }
    }
    if (best.w > 0)
        write_text(canvas, best.x, best.y, style, text);
}

struct wall pinball_box_of_rooms(const struct room *room, const struct folds *folds, int flips)
{
    struct wall box = {room->launcher, room->launcher};
    for (int copy = 0; copy <= flips; copy++)
        for (int i = 0; i < 2 * room->wall_count; i++) {
            const struct wall *wall = &room->walls[i / 2];
            const struct vec at = pinball_unfolded(folds, i % 2 ? wall->to : wall->from, copy);
            box.from = vec_of(fmin(box.from.x, at.x), fmin(box.from.y, at.y));
            box.to = vec_of(fmax(box.to.x, at.x), fmax(box.to.y, at.y));
        }
    return box;
}

static void draw_image(struct canvas *canvas, const struct viewport *viewport,
                       const struct folds *folds, double flips, struct pen pen, struct wall line)
{
    plot_line(canvas, &pen, viewport_to_dots(viewport, pinball_unfolded(folds, line.from, flips)),
              viewport_to_dots(viewport, pinball_unfolded(folds, line.to, flips)));
}

void pinball_draw_room(struct canvas *canvas, const struct viewport *viewport,
                       const struct room *room, const struct folds *folds, double flips,
                       struct pen pen)
{
    enum { ARC_PIECES = 8 };
    for (int i = 0; i < room->wall_count; i++)
        draw_image(canvas, viewport, folds, flips, pen, room->walls[i]);
    for (const struct arc *arc = room->arcs; arc < room->arcs + room->arc_count; arc++) {
        struct wall piece = {.to = arc->chord.from};
        for (int i = 1; i <= ARC_PIECES; i++) {
            const double degrees = lerp(arc->from_degrees, arc->to_degrees, (double)i / ARC_PIECES);
            piece = (struct wall){
                piece.to, vec_add(arc->centre, vec_scale(vec_at_angle(degrees), arc->radius))};
            draw_image(canvas, viewport, folds, flips, pen, piece);
        }
    }
    for (int i = 0; i < room->mirror_count; i++)
        draw_image(canvas, viewport, folds, flips, pen_solid(PINBALL_MIRROR),
                   room->mirrors[i].face);
}

void pinball_draw_mirrored_rooms(struct canvas *canvas, const struct viewport *viewport,
                                 const struct room *room, const struct folds *folds, double flips)
{
    for (int copy = 1; copy - 1 < flips; copy++)
        pinball_draw_room(canvas, viewport, room, folds, fmin(copy, flips),
                          pen_solid(flips < copy ? PINBALL_FLIPPING : PINBALL_IMAGE));
}
