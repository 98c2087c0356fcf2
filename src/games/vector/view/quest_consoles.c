#include "games/vector/view/quest_consoles.h"

#include "gfx/write.h"

enum { LEG_ROWS = 3 };

struct control *vector_console_slider(struct view_report *report, const char *label, int index,
                                      struct rect row, int low, int high, int value)
{
    struct control *slider =
        controls_add_labelled_slider(&report->controls, label, row, low, high, value, "");
    slider->index = index;
    return slider;
}

static void return_to_fault(struct sky_view *view, const struct quest_scene *quest,
                            const struct controls *controls)
{
    const struct sky *sky = quest->board;
    if (!quest->planning || view->launches_seen == sky->launches)
        return;
    view->launches_seen = sky->launches;
    for (const struct control *control = controls->items;
         control < controls->items + controls->count; control++)
        if (control->kind == CONTROL_SLIDER && control->index == sky->run.faulty_part) {
            quest->scene->focus = (struct focus){control->name, control->index, false};
            return;
        }
}

void vector_console_offer_launch(struct sky_view *view, const struct quest_scene *quest,
                                 struct view_report *report, const char *hint)
{
    return_to_fault(view, quest, &report->controls);
    controls_add_button(&report->controls, "launch", ' ', "Launch")->move = "launch";
    text_copy(report->hint, sizeof report->hint, hint);
    report->keys = "type or ← → set   ↑ ↓ choose";
    report->decorated = true;
}

/* Where rows are short, a leg has no heading, and its number stands beside its sliders. */
static bool has_headings(const struct sky_view *view, const struct legs *legs)
{
    return view->console.h >= legs->count * LEG_ROWS;
}

void vector_console_offer_legs(struct sky_view *view, const struct quest_scene *quest, int low,
                               struct view_report *report)
{
    const struct legs *legs = &((const struct sky *)quest->board)->legs;
    vector_sky_lay_out(view, quest);
    const bool headed = has_headings(view, legs);
    for (int leg = 0; leg < legs->count; leg++) {
        const struct pair vector = legs->items[leg];
        const colour value = vector_chart_vector_colour(leg);
        struct rect row = console_row(view, headed ? leg * LEG_ROWS + 1 : leg * (LEG_ROWS - 1));
        rect_take_left(&row, headed ? 0 : 2);
        vector_console_slider(report, "across", leg, row, low, PART_MAX, vector.x)->ink = value;
        row.y++;
        vector_console_slider(report, "up    ", leg, row, low, PART_MAX, vector.y)->ink = value;
    }
    vector_console_offer_launch(view, quest, report,
                                "Type each number, with Enter between. Space launches.");
}

void vector_console_set_leg(void *self, const struct quest_scene *quest,
                            const struct action *action)
{
    struct pair vector = ((const struct sky *)quest->board)->legs.items[action->index];
    (void)self;
    *(action_is(action, "across") ? &vector.x : &vector.y) = action->value;
    scene_move(quest->scene, "set %d %d %d", action->index + 1, vector.x, vector.y);
}

void vector_console_draw_legs(const struct sky_view *view, const struct quest_scene *quest,
                              bool in_turn, struct canvas *canvas)
{
    const struct legs *legs = &((const struct sky *)quest->board)->legs;
    const bool headed = has_headings(view, legs);
    for (int leg = 0; leg < legs->count; leg++) {
        const struct rect row = console_row(view, leg * (LEG_ROWS - !headed));
        const colour value = vector_chart_vector_colour(leg);
        const struct style style = leg == vector_sky_hop(quest) ? reversed(value) : bold(value);
        if (!headed && quest->planning) {
            write_format(canvas, row.x, row.y, style, "%d", leg + 1);
            continue;
        }
        write_format(canvas, row.x, row.y, style,
                     legs->count == 1 ? "Your vector"
                     : in_turn        ? "Leg %d, to %c"
                                      : "Leg %d",
                     leg + 1, 'A' + leg);
        write_aligned(canvas, row, ALIGN_RIGHT, bold(value), PAIR(legs->items[leg]));
    }
}

static const struct quest_view *const views[] = {&vector_tour_view, &vector_thrust_view,
                                                 &vector_gale_view, &vector_bearing_view,
                                                 &vector_drift_view};

const struct view vector_quest_view = QUEST_VIEW(SPACE_PAPER, COLOUR_ACCENT, views);
