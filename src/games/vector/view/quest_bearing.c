/* Bearing on screen: the triangle or the angle that is given, the heading and the fuel. */
#include "games/vector/quests/bearing.h"
#include "games/vector/view/quest_consoles.h"
#include "gfx/write.h"

#include <stdlib.h>

static void update_bearing(void *self, const struct quest_scene *quest, struct view_report *report)
{
    const struct bearing *bearing = quest->board;
    vector_sky_lay_out(self, quest,
                       bearing->sets_fuel
                           ? max_int(abs(bearing->offset.x), abs(bearing->offset.y)) * 1.2
                           : bearing->answer_fuel);
    if (bearing->sets_heading) {
        struct control *slider = vector_console_slider(report, "steer", 0, console_row(self, 2), 0,
                                                       FULL_TURN - 1, bearing->heading);
        text_format(slider->reading, sizeof slider->reading, "%03d", bearing->heading);
    }
    if (bearing->sets_fuel)
        vector_console_slider(report, "fuel ", 0, console_row(self, 5), 0, FUEL_MAX, bearing->fuel);
    vector_console_offer_launch(report,
                                !bearing->sets_fuel ? "Type the heading. Space launches."
                                : !bearing->sets_heading
                                    ? "Type how much fuel to load. Space launches."
                                    : "Type the heading, Enter, then the fuel. Space launches.");
}

static void act_bearing(void *self, const struct quest_scene *quest, const struct action *action)
{
    (void)self;
    scene_move(quest->scene, action_is(action, "steer") ? "heading %03d" : "fuel %d",
               action->value);
}

static void draw_triangle(const struct sky_view *view, const struct bearing *bearing,
                          struct canvas *canvas)
{
    const struct vec ship = view->viewport.origin;
    const struct vec corner = viewport_to_dots(&view->viewport, vec_of(0, bearing->offset.y));
    const struct vec beacon = viewport_to_dots(&view->viewport, pair_vec(bearing->offset));
    struct pen pen = {.ink = SPACE_GUST, .covers = true};
    plot_line(canvas, &pen, ship, corner);
    plot_line(canvas, &pen, corner, beacon);
}

/* Each stands outside the triangle, and names its side by the point of the compass. */
static void label_sides(const struct sky_view *view, const struct bearing *bearing,
                        struct canvas *canvas)
{
    enum { LABEL_COLUMNS = 4 };
    const struct pair offset = bearing->offset;
    const struct vec corner = sky_dots(view, (struct pair){0, offset.y});
    const int axis = plot_column(corner);
    const int middle =
        plot_column(vec_lerp(corner, sky_dots(view, offset), 0.5)) - LABEL_COLUMNS / 2;
    write_format(canvas, axis + (offset.x > 0 ? -LABEL_COLUMNS - 1 : 2),
                 plot_row(vec_lerp(view->viewport.origin, corner, 0.7)), bold(SPACE_GUST), "%2d %c",
                 abs(offset.y), offset.y > 0 ? 'N' : 'S');
    write_format(canvas,
                 offset.x > 0 ? max_int(middle, axis + 2)
                              : min_int(middle, axis - LABEL_COLUMNS - 1),
                 clamp_int(plot_row(corner) + (offset.y > 0 ? -1 : 1), view->chart.y,
                           view->chart.y + view->chart.h - 1),
                 bold(SPACE_GUST), "%2d %c", abs(offset.x), offset.x > 0 ? 'E' : 'W');
}

/* The angle that the puzzle gives: from a point of the compass, or from north to the way out. */
static void draw_angle(const struct sky_view *view, const struct bearing *bearing,
                       struct canvas *canvas)
{
    const int from = bearing->sky.fog ? 0 : bearing->from;
    const double radius = bearing->answer_fuel * view->viewport.scale;
    struct pen pen = {.ink = SPACE_GUST, .covers = true};
    plot_arc(canvas, &pen, view->viewport.origin, radius * 0.5,
             QUARTER_TURN - max_int(from, from + bearing->turn),
             QUARTER_TURN - min_int(from, from + bearing->turn));
    /* In fog it is the way that the ship came, and leads to nothing. */
    pen.on = pen.off = bearing->sky.fog ? 2 : 0;
    plot_line(canvas, &pen, view->viewport.origin,
              viewport_to_dots(&view->viewport, vec_scale(bearing_way(from + bearing->turn),
                                                          bearing->answer_fuel * 0.85)));
}

/* A narrow angle has no room inside, so its size stands on the compass line, by the arc. */
static void label_angle(const struct sky_view *view, const struct bearing *bearing,
                        struct canvas *canvas)
{
    enum { NARROW_DEGREES = 32, ASIDE_DEGREES = 4 };
    const int from = bearing->sky.fog ? 0 : bearing->from;
    const double degrees = abs(bearing->turn) >= NARROW_DEGREES ? bearing->turn / 2.0
                           : bearing->turn < 0                  ? ASIDE_DEGREES
                                                                : -ASIDE_DEGREES;
    const struct vec at = viewport_to_dots(
        &view->viewport, vec_scale(bearing_way(from + degrees), bearing->answer_fuel * 0.7));
    write_format(canvas, plot_column(at) - 1, plot_row(at), bold(SPACE_GUST),
                 bearing->sky.fog ? "%03d°" : "%d°", abs(bearing->turn));
}

static void draw_bearing(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct sky_view *view = self;
    const struct bearing *bearing = quest->board;
    const struct style style = bold(vector_chart_vector_colour(0));
    vector_sky_draw_backdrop(view, quest, canvas);
    if (bearing->sets_fuel)
        draw_triangle(view, bearing, canvas);
    else
        draw_angle(view, bearing, canvas);
    vector_sky_draw_run(view, quest,
                        !bearing->sets_heading
                            ? vec_angle(bearing->sky.beacons[0])
                            : QUARTER_TURN - (bearing->sky.fog ? bearing->turn : 0),
                        canvas);
    if (bearing->sets_fuel)
        label_sides(view, bearing, canvas);
    else
        label_angle(view, bearing, canvas);
    write_format(canvas, view->console.x, view->console.y + 1, style,
                 bearing->sets_heading ? "Heading %03d°" : "Heading locked on", bearing->heading);
    write_format(canvas, view->console.x, view->console.y + 4, style,
                 bearing->sets_fuel ? "Fuel for %d" : "Fuel loaded", bearing->fuel);
}

const struct quest_view vector_bearing_view = {SKY_VIEW, .update = update_bearing,
                                               .act = act_bearing, .draw = draw_bearing};
