/* Bearing on screen: the lanes or the triangle, and the heading or fuel of each hop. */
#include "games/vector/quests/bearing.h"
#include "games/vector/view/quest_consoles.h"
#include "gfx/write.h"

#include <stdlib.h>

/* A hop has a row for its name, and one for each slider. */
static int row_of_hop(const struct bearing *bearing, int hop)
{
    return 1 + hop * (1 + bearing->sets_heading + bearing->sets_fuel);
}

static void offer_hop(const struct sky_view *view, const struct bearing *bearing, int hop,
                      struct view_report *report)
{
    const struct helm helm = bearing->plan.hops[hop];
    const colour value = vector_chart_vector_colour(hop);
    int row = row_of_hop(bearing, hop);
    if (bearing->sets_heading) {
        struct control *slider = vector_console_slider(
            report, "steer", hop, console_row(view, ++row), 0, FULL_TURN - 1, helm.heading);
        slider->ink = value;
        text_format(slider->reading, sizeof slider->reading, "%03d", helm.heading);
    }
    if (bearing->sets_fuel)
        vector_console_slider(report, "fuel ", hop, console_row(view, ++row), 0, FUEL_MAX,
                              helm.fuel)
            ->ink = value;
}

static void update_bearing(void *self, const struct quest_scene *quest, struct view_report *report)
{
    const struct bearing *bearing = quest->board;
    const struct sky_view *view = self;
    const int depots = bearing->sky.depot_count;
    vector_sky_lay_out(self, quest, depots ? CHART_MAP : CHART_COMPASS);
    for (int hop = 0; hop < bearing->hop_count; hop++)
        offer_hop(view, bearing, hop, report);
    vector_console_offer_launch(self, quest, report,
                                !depots ? "Type the heading, Enter, then the fuel. Space launches."
                                : bearing->sets_fuel
                                    ? "Pick a depot. Type each hop's fuel, with Enter between."
                                    : "Pick a depot. Type each bearing, with Enter between.");
    for (int i = 0; i < depots; i++) {
        struct control *key =
            controls_add_button(&report->controls, "via", (uint32_t)('a' + i), "Via %c", 'A' + i);
        key->index = i;
    }
}

static void act_bearing(void *self, const struct quest_scene *quest, const struct action *action)
{
    (void)self;
    if (action_is(action, "via"))
        scene_move(quest->scene, "via %c", 'A' + action->index);
    else
        scene_move(quest->scene, action_is(action, "steer") ? "heading %d %03d" : "fuel %d %d",
                   action->index + 1, action->value);
}

static void draw_triangle(const struct sky_view *view, const struct bearing *bearing,
                          struct canvas *canvas)
{
    const struct vec ship = view->viewport.origin;
    const struct vec corner = viewport_to_dots(&view->viewport, vec_of(0, bearing->beacon.y));
    const struct vec beacon = viewport_to_dots(&view->viewport, pair_vec(bearing->beacon));
    struct pen pen = {.ink = SPACE_GUST, .covers = true};
    plot_line(canvas, &pen, ship, corner);
    plot_line(canvas, &pen, corner, beacon);
}

/* Each stands outside the triangle, and names its side by the point of the compass. */
static void label_sides(const struct sky_view *view, const struct bearing *bearing,
                        struct canvas *canvas)
{
    enum { LABEL_COLUMNS = 4 };
    const struct pair offset = bearing->beacon;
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

/* The route that is chosen. It shows nothing of the numbers set for it. */
static void draw_route(const struct sky_view *view, const struct bearing *bearing,
                       struct canvas *canvas)
{
    for (int hop = 0; hop < bearing->hop_count; hop++) {
        const struct pair from = bearing_hop_start(bearing, bearing->plan.via, hop);
        struct pen pen = {.ink = vector_chart_vector_colour(hop), .covers = true};
        plot_line(
            canvas, &pen, sky_dots(view, from),
            sky_dots(view, pair_add(from, bearing_hop_offset(bearing, bearing->plan.via, hop))));
    }
}

static void draw_bearing(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct sky_view *view = self;
    const struct bearing *bearing = quest->board;
    const struct sky *sky = &bearing->sky;
    vector_sky_draw_backdrop(view, quest, canvas);
    if (!sky->depot_count)
        draw_triangle(view, bearing, canvas);
    else if (quest->planning && bearing->plan.via != NO_DEPOT)
        draw_route(view, bearing, canvas);
    vector_sky_draw_run(view, quest, QUARTER_TURN, canvas);
    vector_sky_draw_depots(view, sky, 'A', canvas);
    if (!sky->depot_count)
        label_sides(view, bearing, canvas);
    for (int hop = 0; hop < bearing->hop_count; hop++) {
        const struct rect row = console_row(view, row_of_hop(bearing, hop));
        const struct helm helm = bearing->plan.hops[hop];
        const struct style style = bold(vector_chart_vector_colour(hop));
        write_text(canvas, row.x, row.y, style,
                   vector_bearing_hop_name(bearing, bearing->plan.via, hop).text);
        if (quest->planning)
            continue;
        if (bearing->sets_heading)
            write_format(canvas, row.x, row.y + 1, style, "heading %03d°", helm.heading);
        if (bearing->sets_fuel)
            write_format(canvas, row.x, row.y + 1 + bearing->sets_heading, style, "fuel %d",
                         helm.fuel);
    }
}

const struct quest_view vector_bearing_view = {SKY_VIEW, .update = update_bearing,
                                               .act = act_bearing, .draw = draw_bearing};
