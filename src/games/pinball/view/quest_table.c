#include "games/pinball/view/quest_table.h"

#include "gfx/write.h"
#include "ui/effects.h"
#include "ui/panel.h"

enum {
    NARROW_CONSOLE = 21,
    CONSOLE_COLUMNS = 24,
    WIDE_CONSOLE = 34,
    ROOMY_ROWS = 14,
    DIAL_ROWS = 5
};
enum { RUN_MS = 1100, MS_PER_LEG = 190, HALT_MS = 700, FLIP_MS = 900 };

void pinball_table_update(struct table_view *view, const struct quest_scene *quest, int note_rows,
                          const char *hint, struct view_report *report)
{
    struct rect area = rect_inset(quest->area, 1, 0);
    const bool roomy = area.h >= ROOMY_ROWS;
    view->console = rect_take_right(
        &area,
        max_int(NARROW_CONSOLE, panel_width(quest->scene->field, CONSOLE_COLUMNS, WIDE_CONSOLE)));
    rect_take_left(&view->console, 1);
    rect_take_top(&view->console, roomy);
    view->notes = rect_take_top(&view->console, note_rows + roomy);
    view->picture = area;
    controls_add_button(&report->controls, "launch", ' ', "Launch")->move = "launch";
    text_copy(report->hint, sizeof report->hint, hint);
    report->keys = "type or ← → set";
}

struct control *pinball_table_slider(struct table_view *view, struct view_report *report,
                                     const char *label, int low, int high, int value,
                                     const char *unit)
{
    struct control *slider = controls_add_labelled_slider(
        &report->controls, label, rect_take_top(&view->console, 1), low, high, value, unit);
    slider->ink = PINBALL_PLAN;
    return slider;
}

/* The ball keeps one speed, and a shot of many legs gets longer. */
struct pacing pinball_table_pace(const void *board, const struct event *event)
{
    const struct shot *shot = &((const struct table *)board)->shot;
    const bool won = ((const struct table *)board)->won;
    const int leg = event_step(event);
    struct pacing pacing = {.hold = HOLD_SKIPPABLE};
    if (event->type == &pinball_roll_event)
        pacing.duration_ms = round_int((RUN_MS + MS_PER_LEG * shot->legs) *
                                       (shot->travelled[leg + 1] - shot->travelled[leg]) /
                                       shot->travelled[shot->legs]);
    else if (event->type == &pinball_plan_event)
        pacing.hold = HOLD_NONE;
    else
        pacing.duration_ms = event->type == &pinball_halt_event ? HALT_MS : FLIP_MS / (won ? 1 : 2);
    return pacing;
}

double pinball_table_travelled(const struct quest_scene *quest)
{
    const struct shot *shot = &((const struct table *)quest->board)->shot;
    const double legs = quest_steps_shown(quest, &pinball_roll_event, shot->legs);
    const int leg = floor_int(legs);
    return leg >= shot->legs ? shot->travelled[shot->legs]
                             : lerp(shot->travelled[leg], shot->travelled[leg + 1], legs - leg);
}

bool pinball_table_has_stopped(const struct quest_scene *quest)
{
    const int legs = ((const struct table *)quest->board)->shot.legs;
    return legs > 0 && quest_steps_shown(quest, &pinball_roll_event, legs) >= legs;
}

void pinball_table_draw_walls(const struct table_view *view, const struct table *table,
                              struct canvas *canvas)
{
    for (const struct wall *wall = table->room.walls;
         wall < table->room.walls + table->room.wall_count; wall++)
        if (canvas->tier == GLYPHS_FULL)
            plot_line(canvas, &(struct pen){.ink = PINBALL_WALL, .covers = true},
                      table_dots(view, wall->from), table_dots(view, wall->to));
        else
            pinball_draw_wall(canvas, &view->viewport, PINBALL_WALL, wall);
}

void pinball_table_draw_trail(const struct table_view *view, const struct quest_scene *quest,
                              struct canvas *canvas)
{
    struct pen pen = pen_solid(quest->planning ? PINBALL_OLD_TRAIL : PINBALL_TRAIL);
    pinball_draw_path(canvas, &view->viewport, &pen, &((const struct table *)quest->board)->shot, 0,
                      pinball_table_travelled(quest));
}

void pinball_table_draw_halt(const struct quest_scene *quest, struct vec at, struct canvas *canvas)
{
    const bool won = ((const struct table *)quest->board)->won;
    const struct cue *halt = quest_cue(quest, &pinball_halt_event);
    if (halt && won)
        draw_burst(canvas, &(struct burst){at, 22, 4, 24, COLOUR_GOLD, U'✦'}, halt->progress);
    else if (halt)
        draw_ripple(canvas, at, 2, 9, COLOUR_WARN, halt->progress);
    plot_glyph(canvas, at, won ? U'★' : U'×', bold(won ? COLOUR_GOLD : COLOUR_WARN));
}

void pinball_table_draw_ball(const struct table_view *view, const struct quest_scene *quest,
                             struct canvas *canvas)
{
    const struct table *table = quest->board;
    const struct shot *shot = &table->shot;
    if (shot->legs == 0)
        return;
    const struct vec at =
        table_dots(view, pinball_shot_position(shot, pinball_table_travelled(quest)));
    const struct cue *roll = quest_cue(quest, &pinball_roll_event);
    if (!pinball_table_has_stopped(quest)) {
        if (roll)
            draw_ripple(canvas, table_dots(view, shot->points[event_step(&roll->event)]), 1, 5,
                        PINBALL_TRAIL, 2 * roll->progress);
        plot_glyph(canvas, at, U'●', bold(COLOUR_BRIGHT));
        return;
    }
    pinball_table_draw_halt(quest, at, canvas);
}

void pinball_table_draw_dial(const struct table_view *view, int degrees, struct canvas *canvas)
{
    const struct rect area = view->console;
    const int rows = min_int(area.h - 1, DIAL_ROWS);
    const double radius = (rows - 1) * DOTS_DOWN;
    const struct vec pivot = plot_cell_centre(area.x + area.w / 2, area.y + rows);
    if (rows < 2)
        return;
    struct pen floor = pen_solid(COLOUR_MUTED);
    struct pen plan = pen_solid(PINBALL_PLAN);
    plot_line(canvas, &floor, vec_of(pivot.x - radius, pivot.y), vec_of(pivot.x + radius, pivot.y));
    plot_arrow(canvas, &plan, pivot, dots_towards(pivot, vec_at_angle(degrees), radius), 3);
    pinball_draw_arc(canvas, PINBALL_PLAN, pivot, radius / 2, 0, degrees);
    plot_glyph(canvas, pivot, U'●', bold(PINBALL_LAUNCHER));
}

static const struct quest_view *const views[] = {&pinball_images_view, &pinball_chase_view,
                                                 &pinball_periscope_view, &pinball_orbit_view};

const struct view pinball_quest_view = QUEST_VIEW(PINBALL_PAPER, PINBALL_LAUNCHER, views);
