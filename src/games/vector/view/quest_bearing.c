/* Bearing on screen: the lanes, the glare, and the heading or fuel of each hop. */
#include "games/vector/quests/bearing.h"
#include "games/vector/view/quest_consoles.h"
#include "gfx/write.h"

#define GLARE_NEAR RGB(0xd7af00)
#define GLARE_FAR RGB(0x875f00)

/* A hop has a row for its name, and one for each slider. A row to spare goes above them. */
static int row_of_hop(const struct sky_view *view, const struct bearing *bearing, int hop)
{
    const int rows = 1 + bearing->sets_heading + bearing->sets_fuel;
    return (view->console.h > COURSE_HOPS * rows) + hop * rows;
}

static void offer_hop(const struct sky_view *view, const struct bearing *bearing, int hop,
                      struct view_report *report)
{
    const struct helm helm = bearing->plan.hops[hop];
    const colour value = vector_chart_vector_colour(hop);
    int row = row_of_hop(view, bearing, hop);
    if (bearing->sets_heading) {
        struct control *slider = vector_console_slider(
            report, "steer", hop, console_row(view, ++row), 0, FULL_TURN - 1, helm.heading);
        slider->ink = value;
        text_format(slider->reading, sizeof slider->reading, "%03d", helm.heading);
    }
    if (bearing->sets_fuel) {
        struct control *slider = vector_console_slider(
            report, "fuel ", hop, console_row(view, ++row), 0, TANK_MAX, helm.fuel);
        slider->typed_high = FUEL_MAX; /* so that a forgotten square root can be flown, and named */
        slider->ink = value;
        text_format(slider->reading, sizeof slider->reading, "%3d", helm.fuel);
    }
}

static void update_bearing(void *self, const struct quest_scene *quest, struct view_report *report)
{
    const struct bearing *bearing = quest->board;
    const struct sky_view *view = self;
    vector_sky_lay_out(self, quest, CHART_MAP);
    for (int hop = 0; hop < COURSE_HOPS; hop++)
        offer_hop(view, bearing, hop, report);
    vector_console_offer_launch(
        self, quest, report,
        bearing->sky.stage == TANGENT ? "Pick a depot. Type each number, with Enter between."
        : bearing->sets_fuel          ? "Pick a depot. Type each hop's fuel, with Enter between."
                                      : "Pick a depot. Type each bearing, with Enter between.");
    for (int i = 0; i < bearing->sky.depot_count; i++) {
        struct control *key =
            controls_add_button(&report->controls, "via", (uint32_t)('a' + i), "Via %c", 'A' + i);
        key->index = i;
    }
}

/* A click on a depot's letter, or beside it, picks that depot. */
static bool input_bearing(void *self, const struct quest_scene *quest, const struct input *input)
{
    const struct sky_view *view = self;
    const struct sky *sky = quest->board;
    for (int i = 0; input->kind == INPUT_PRESS && i < sky->depot_count; i++) {
        const struct vec at = sky_dots(view, sky->depots[i]);
        if (input->y == plot_row(at) && abs(input->x - plot_column(at)) <= 1) {
            scene_move(quest->scene, "via %c", 'A' + i);
            return true;
        }
    }
    return false;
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

static uint32_t glare_glyph(const struct canvas *canvas)
{
    return canvas->tier == GLYPHS_ASCII ? '#' : U'░';
}

/* The barred headings, as a fan behind whatever is on the chart. It is short in any window, so that
 * a lane which skirts it is within a cell of its edge, whether inside or out. */
static void draw_fan(const struct sky_view *view, const struct bearing *bearing, struct pair from,
                     struct canvas *canvas)
{
    enum { REACH_ROWS = 5 };
    const struct rect chart = view->chart;
    const struct vec apex = sky_dots(view, from);
    const double reach = REACH_ROWS * DOTS_DOWN;
    for (int y = chart.y; y < chart.y + chart.h; y++)
        for (int x = chart.x; x < chart.x + chart.w; x++) {
            const struct cell *cell = canvas_cell(canvas, x, y);
            const struct vec way = vec_sub(plot_cell_centre(x, y), apex);
            if (!cell || cell->glyph != ' ' || vec_dot(way, way) > reach * reach)
                continue;
            const int heading = round_int(QUARTER_TURN - vec_angle(vec_of(way.x, -way.y)));
            if (bearing_is_in_glare(bearing, wrap_int(heading, FULL_TURN)))
                canvas_put(canvas, x, y, glare_glyph(canvas),
                           ink(vec_length(way) < reach * 0.6 ? GLARE_NEAR : GLARE_FAR));
        }
}

/* It bars the same headings wherever a hop starts. Its key is under the compass. */
static void draw_glare(const struct sky_view *view, const struct bearing *bearing,
                       struct canvas *canvas)
{
    const struct rect key = rect_of(view->chart.x + 1, view->chart.y + 4, 5, 1);
    for (int hop = 0; hop < (bearing->plan.via == NO_DEPOT ? 1 : COURSE_HOPS); hop++)
        draw_fan(view, bearing, bearing_hop_start(bearing, bearing->plan.via, hop), canvas);
    canvas_fill(canvas, key, glare_glyph(canvas), ink(GLARE_NEAR));
    write_text(canvas, key.x, key.y + 1, ink(GLARE_NEAR), "glare");
}

static void draw_tank(const struct sky_view *view, const struct bearing *bearing,
                      struct canvas *canvas)
{
    const int y = view->chart.y + (bearing->glare ? 7 : 4);
    write_text(canvas, view->chart.x + 1, y, ink(COLOUR_MUTED), "tank");
    write_format(canvas, view->chart.x + 2, y + 1, bold(COLOUR_GOLD), "%d", bearing->tank);
}

/* The route that is chosen. It shows nothing of the numbers set for it. */
static void draw_route(const struct sky_view *view, const struct bearing *bearing,
                       struct canvas *canvas)
{
    for (int hop = 0; hop < COURSE_HOPS; hop++) {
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
    if (bearing->glare)
        draw_glare(view, bearing, canvas);
    if (bearing->tank)
        draw_tank(view, bearing, canvas);
    if (quest->planning && bearing->plan.via != NO_DEPOT)
        draw_route(view, bearing, canvas);
    vector_sky_draw_run(view, quest, QUARTER_TURN, canvas);
    vector_sky_draw_depots(view, sky, 'A', canvas);
    for (int hop = 0; hop < COURSE_HOPS; hop++) {
        const struct rect row = console_row(view, row_of_hop(view, bearing, hop));
        const struct helm helm = bearing->plan.hops[hop];
        const struct style style = bold(vector_chart_vector_colour(hop));
        write_text(canvas, row.x, row.y, style,
                   vector_bearing_hop_name(bearing->plan.via, hop).text);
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
                                               .input = input_bearing, .act = act_bearing,
                                               .draw = draw_bearing};
