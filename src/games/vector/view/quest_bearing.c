/* Bearing's console: the pirates with the player's aim for each, the turns, and the sliders. */
#include "games/vector/view/quest_consoles.h"
#include "games/vector/view/quest_radar.h"
#include "gfx/write.h"
#include "ui/panel.h"

enum { CONSOLE_COLUMNS = 29, WIDE_CONSOLE = 36, DUE_COLUMN = 17, GLARE_COLUMN = 7 };

struct bearing_view {
    struct radar radar;
    struct rect pirates, turns, sliders; /* the first two have a row of headings */
    int shots_seen;
};

static void lay_out(struct bearing_view *view, const struct quest_scene *quest)
{
    const struct bearing *bearing = quest->board;
    struct rect area = quest->area;
    struct rect console = rect_take_right(
        &area, max_int(CONSOLE_COLUMNS,
                       panel_width(quest->scene->field, CONSOLE_COLUMNS + 2, WIDE_CONSOLE)));
    const int table_rows = bearing->count + 1;
    const int slider_rows = bearing->sets_heading + bearing->sets_range;
    const int spare = console.h - 2 * table_rows - slider_rows;
    console.w--;
    rect_take_top(&console, max_int(0, (spare - 2) / 2));
    view->radar = vector_radar_in(area);
    view->pirates = rect_take_top(&console, table_rows);
    rect_take_top(&console, spare > 1);
    view->sliders = rect_take_top(&console, slider_rows);
    rect_take_top(&console, spare > 0);
    view->turns = rect_take_top(&console, table_rows);
}

static void offer_sliders(const struct bearing_view *view, const struct bearing *bearing,
                          struct view_report *report)
{
    const struct aim plan = bearing->pirates[bearing->target].plan;
    const colour value = vector_chart_vector_colour(bearing->target);
    if (bearing->sets_heading) {
        struct control *slider = vector_console_slider(
            report, "bearing", 0, rect_row(view->sliders, 0), 0, FULL_TURN - 1, plan.heading);
        slider->ink = value;
        text_format(slider->reading, sizeof slider->reading, "%03d", plan.heading);
    }
    if (bearing->sets_range) {
        struct control *slider = vector_console_slider(
            report, "range  ", 0, rect_row(view->sliders, bearing->sets_heading), 0, REACH_MAX,
            plan.range);
        slider->typed_high = RANGE_MAX;
        slider->ink = value;
        text_format(slider->reading, sizeof slider->reading, "%3d", plan.range);
    }
}

/* After a miss, the cursor goes to the wrong number. */
static void return_to_fault(struct bearing_view *view, const struct quest_scene *quest)
{
    const struct bearing *bearing = quest->board;
    if (!quest->planning || view->shots_seen == bearing->shots_fired)
        return;
    view->shots_seen = bearing->shots_fired;
    quest->scene->focus = bearing->last.end == SHOT_MISSES && bearing_last_heading_is_right(bearing)
                              ? (struct focus){.name = "range  "}
                              : (struct focus){0};
}

static void update_bearing(void *self, const struct quest_scene *quest, struct view_report *report)
{
    const struct bearing *bearing = quest->board;
    const bool has_target = bearing->target != NO_PIRATE;
    lay_out(self, quest);
    return_to_fault(self, quest);
    if (has_target)
        offer_sliders(self, bearing, report);
    controls_add_button(&report->controls, "launch", ' ', "Fire")->move = "launch";
    for (int i = 0; i < bearing->count; i++)
        if (bearing_is_at_large(bearing, i))
            controls_add_button(&report->controls, "target", (uint32_t)('a' + i), "Aim")->index = i;
    text_copy(report->hint, sizeof report->hint,
              !has_target ? "Pick a pirate. You can aim at them all before you fire."
              : bearing->stage == TANGENT ? "Type its bearing, Enter, then its range. Space fires."
              : bearing->sets_range       ? "Type its distance. Fire, or pick another pirate."
                                          : "Type its bearing. Fire, or pick another pirate.");
    report->keys = "↑ ↓ pirate   type or ← → set";
    report->decorated = true;
}

static bool choose(const struct quest_scene *quest, int pirate)
{
    quest->scene->focus = (struct focus){0};
    scene_move(quest->scene, "target %c", 'A' + pirate);
    return true;
}

static int next_at_large(const struct bearing *bearing, int step)
{
    int pirate = bearing->target == NO_PIRATE && step < 0 ? 0 : bearing->target;
    do
        pirate = wrap_int(pirate + step, bearing->count);
    while (!bearing_is_at_large(bearing, pirate));
    return pirate;
}

static bool is_click_on(const struct bearing_view *view, const struct bearing *bearing, int pirate,
                        const struct input *input)
{
    const struct vec at = vector_radar_place(&view->radar, bearing, pirate);
    return input->kind == INPUT_PRESS &&
           (rect_contains(rect_row(view->pirates, pirate + 1), input->x, input->y) ||
            (input->y == plot_row(at) && abs(input->x - plot_column(at)) <= 1));
}

static bool input_bearing(void *self, const struct quest_scene *quest, const struct input *input)
{
    const struct bearing *bearing = quest->board;
    const int step = input_is_key(input, K_DOWN) - input_is_key(input, K_UP);
    if (step)
        return choose(quest, next_at_large(bearing, step));
    for (int i = 0; i < bearing->count; i++)
        if (bearing_is_at_large(bearing, i) && is_click_on(self, bearing, i, input))
            return choose(quest, i);
    if (bearing->target != NO_PIRATE || input->kind != INPUT_KEY || input->key < '0' ||
        input->key > '9')
        return false;
    scene_say(quest->scene, TONE_WARNING, "Pick a pirate first: press its letter.");
    return true;
}

static void act_bearing(void *self, const struct quest_scene *quest, const struct action *action)
{
    (void)self;
    if (action_is(action, "target"))
        choose(quest, action->index);
    else
        scene_move(quest->scene, action_is(action, "bearing") ? "bearing %03d" : "range %d",
                   action->value);
}

static void draw_pirates(struct rect table, const struct quest_scene *quest,
                         const struct raid_moment *moment, struct canvas *canvas)
{
    const struct bearing *bearing = quest->board;
    const unsigned zapped = bearing_zapped_before(bearing, moment->zaps);
    const int target = moment->cue ? moment->shot.pirate : bearing->target;
    write_text(canvas, table.x + 1, table.y, ink(COLOUR_MUTED), "pirate");
    write_text(canvas, table.x + DUE_COLUMN - 4, table.y, ink(COLOUR_MUTED), "by turn");
    write_aligned(canvas, rect_row(table, 0), ALIGN_RIGHT, ink(COLOUR_MUTED), "aim");
    for (int i = 0; i < bearing->count; i++) {
        const struct rect row = rect_row(table, i + 1);
        const bool is_gone = zapped >> i & 1;
        const struct style style = is_gone ? ink(SPACE_AXIS) : bold(vector_chart_vector_colour(i));
        write_format(canvas, row.x, row.y, style, "%s%s", i == target ? "▸" : " ",
                     vector_bearing_sighting(bearing, i).text);
        write_format(canvas, row.x + DUE_COLUMN, row.y, is_gone ? style : bold(SPACE_FLAME), "%d",
                     bearing->pirates[i].due);
        write_aligned(canvas, row, ALIGN_RIGHT, is_gone ? style : ink(COLOUR_TEXT),
                      is_gone ? "zapped" : vector_bearing_plan_text(bearing, i).text);
    }
}

static void draw_turns(struct rect table, const struct bearing *bearing,
                       const struct raid_moment *moment, struct canvas *canvas)
{
    const int reach_x = table.x + GLARE_COLUMN + (bearing->sets_heading ? 15 : 0);
    write_text(canvas, table.x + 1, table.y, ink(COLOUR_MUTED), "turn");
    if (bearing->sets_heading)
        write_text(canvas, table.x + GLARE_COLUMN, table.y, ink(COLOUR_MUTED), "glare");
    if (bearing->sets_range)
        write_text(canvas, reach_x, table.y, ink(COLOUR_MUTED), "reach");
    for (int turn = 0; turn < bearing->count; turn++) {
        const int y = table.y + 1 + turn;
        const struct style style = turn < moment->zaps    ? ink(SPACE_AXIS)
                                   : turn == moment->zaps ? bold(COLOUR_GOLD)
                                                          : ink(COLOUR_TEXT);
        write_format(canvas, table.x, y, style, "%s%d", turn == moment->zaps ? "▸" : " ", turn + 1);
        if (bearing->sets_heading)
            write_text(canvas, table.x + GLARE_COLUMN, y, style,
                       vector_bearing_glare_text(bearing, turn).text);
        if (bearing->sets_range)
            write_format(canvas, reach_x, y, style, "%d", bearing->reaches[turn]);
    }
}

static void draw_bearing(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct bearing_view *view = self;
    const struct raid_moment moment = vector_radar_moment(quest);
    vector_radar_draw(&view->radar, quest, &moment, canvas);
    draw_pirates(view->pirates, quest, &moment, canvas);
    draw_turns(view->turns, quest->board, &moment, canvas);
}

const struct quest_view vector_bearing_view = {.size = sizeof(struct bearing_view),
                                               .update = update_bearing,
                                               .input = input_bearing,
                                               .act = act_bearing,
                                               .pace = vector_radar_pace,
                                               .draw = draw_bearing};
