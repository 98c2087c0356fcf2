/* Thrust on screen: each thruster as an arrow, and how often it burns. */
#include "games/vector/quests/thrust.h"
#include "games/vector/view/quest_consoles.h"
#include "gfx/write.h"

static const char *const labels[THRUSTERS_MAX] = {"a ×", "b ×", "c ×"};

static void update_thrust(void *self, const struct quest_scene *quest, struct view_report *report)
{
    const struct thrust *thrust = quest->board;
    vector_sky_lay_out(self, quest);
    for (int turn = 0; turn < thrust->count; turn++) {
        const int k = thrust_in_turn(thrust, turn);
        vector_console_slider(report, labels[k], k, console_row(self, turn + 2),
                              thrust->reverses ? -BURNS_MAX : 0, BURNS_MAX, thrust->burns[k])
            ->ink = vector_chart_vector_colour(k);
    }
    vector_console_offer_launch(self, quest, report,
                                thrust_has_order(thrust)
                                    ? "Set the burns. F changes the order. Space launches."
                                    : "Set how many times to burn. Space launches.");
    if (thrust_has_order(thrust))
        controls_add_button(&report->controls, "first", 'f', "Fire %c first", 'b' - thrust->first);
}

static void act_thrust(void *self, const struct quest_scene *quest, const struct action *action)
{
    (void)self;
    if (action_is(action, "first")) {
        const int first = thrust_in_turn(quest->board, 1);
        scene_move(quest->scene, "first %c", 'a' + first);
        quest->scene->focus = (struct focus){labels[first], first, false};
    } else {
        scene_move(quest->scene, "fire %c %d", 'a' + action->index, action->value);
    }
}

/* One burn of each, from the ship. The letters go on after the ship, which hides their tails. */
static void draw_thrusters(const struct sky_view *view, const struct thrust *thrust, bool letters,
                           struct canvas *canvas)
{
    const struct rect clip = canvas_clip(canvas, view->chart);
    for (int i = 0; i < thrust->count; i++) {
        const struct vec tip = sky_dots(view, thrust->thrusters[i]);
        struct pen pen = {.ink = vector_chart_vector_colour(i), .covers = true};
        if (letters)
            plot_glyph(canvas, tip, (uint32_t)('a' + i), reversed(pen.ink));
        else
            plot_line(canvas, &pen, view->viewport.origin, tip);
    }
    canvas->clip = clip;
}

static void draw_thrust(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct sky_view *view = self;
    const struct thrust *thrust = quest->board;
    vector_sky_draw_backdrop(view, quest, canvas);
    if (quest->planning)
        draw_thrusters(view, thrust, false, canvas);
    vector_sky_draw_run(view, quest, 0, canvas);
    if (quest->planning)
        draw_thrusters(view, thrust, true, canvas);
    vector_sky_draw_depots(view, &thrust->sky, canvas);
    const int y = view->console.y + 1;
    int x = write_text(canvas, view->console.x, y, bold(COLOUR_TEXT), "Burn ");
    for (int i = 0; i < thrust->count; i++) {
        const int k = thrust_in_turn(thrust, i);
        if (i > 0)
            x = write_text(canvas, x, y, bold(COLOUR_TEXT), thrust->count == 2 ? ", then " : ", ");
        x = write_format(canvas, x, y, bold(vector_chart_vector_colour(k)), "%d%c",
                         thrust->burns[k], 'a' + k);
    }
}

const struct quest_view vector_thrust_view = {SKY_VIEW, .update = update_thrust, .act = act_thrust,
                                              .draw = draw_thrust};
