/* Plinko's classic levels: their layout and controls. */
#include "games/plinko/view/view.h"

#include "base/alloc.h"
#include "gfx/write.h"
#include "ui/effects.h"
#include "ui/panel.h"
#include "ui/tutorial.h"

#include <string.h>

enum { PANEL_COLUMNS = 22, WIDE_PANEL_COLUMNS = 32, CORNER_COLUMNS = 20, SUM_ROWS = 3 };
enum {
    GLIDE_MS = 250,
    WON_MS = 900,
    DROPS_WAITING_MAX = 4,
    MILESTONE_BALLS = 25,
    CHART_ROWS_MAX = 10
};

/* The first of each is the one that a round starts with. */
static const int drop_sizes[] = {50, 1, 10};
static const int sandbox_drop_sizes[] = {100, 1000, 1};
static const int speeds[] = {1, 3, 10};
static const int milestones[] = {50, 75, 90, 95};

static int drop_size(const struct plinko_view *view, const struct plinko *plinko)
{
    if (plinko->goal == GOAL_SANDBOX)
        return sandbox_drop_sizes[view->drop_choice];
    /* The first level starts with a single ball, which can be followed by eye. */
    return drop_sizes[(view->drop_choice + (plinko->goal == GOAL_WATCH)) %
                      (int)COUNT_OF(drop_sizes)];
}

/* A narrow window has no panel: the meter and slider take the corners above the triangle. */
static struct rect lay_out(struct plinko_view *view, const struct scene *scene)
{
    const struct plinko *plinko = scene->state;
    const bool has_values = plinko->goal == GOAL_VALUE;
    const bool keeps_numbers =
        scene->field.w - PANEL_COLUMNS - 2 >= LABELLED_PITCH * plinko_bins(plinko);
    const bool has_panel =
        !field_is_narrow(scene->field) && (keeps_numbers || plinko->goal == GOAL_SANDBOX);
    const bool is_taught = scene->tutorial && tutorial_is_running(scene->tutorial);
    struct rect area = scene->field;
    view->sum = rect_inset(rect_take_bottom(&area, view->flow && is_taught ? SUM_ROWS : 0), 1, 0);
    struct rect panel =
        rect_of(area.x + area.w - CORNER_COLUMNS - 2, area.y, CORNER_COLUMNS + 1, area.h);
    if (has_panel) {
        rect_take_right(&area, 1);
        panel =
            rect_take_right(&area, panel_width(scene->field, PANEL_COLUMNS, WIDE_PANEL_COLUMNS));
    }
    view->layout = plinko_layout_board(
        area, plinko->board.rows, (struct margins){1, 4 + 2 * (plinko->goal == GOAL_SANDBOX), 1});
    view->lean = view->stats = view->chart = rect_of(0, 0, 0, 0);

    const int gap = has_panel && (!has_values || area.h > 20);
    view->goal =
        has_panel ? rect_take_top(&panel, 3) : rect_of(area.x + 1, area.y, CORNER_COLUMNS, 3);
    rect_take_top(&panel, has_panel);
    if (plinko->goal != GOAL_WATCH) {
        view->lean = rect_take_top(&panel, 3);
        rect_take_top(&panel, gap);
    }
    if (has_panel != view->stats_toggled)
        view->stats = rect_take_top(&panel, has_values ? 6 : 5);
    if (has_values && view->stats.h > 0)
        view->chart = rect_take_top(&panel, min_int(panel.h - 3, CHART_ROWS_MAX));
    rect_take_top(&panel, 1);
    return has_panel ? rect_take_top(&panel, 1) : rect_of(0, 0, 0, 0);
}

static void list_controls(struct plinko_view *view, const struct scene *scene, struct rect overlays,
                          struct controls *controls)
{
    const struct plinko *plinko = scene->state;
    const struct rect flow =
        rect_of(overlays.x, overlays.y + 1, overlays.w > 0 ? 8 : 0, overlays.h);
    const struct rect lean = view->lean;
    if (plinko->goal == GOAL_SANDBOX)
        controls_add_slider(controls, "rows",
                            rect_of(view->goal.x, view->goal.y + 1, view->goal.w, 1), ROWS_MIN,
                            ROWS_MAX, plinko->board.rows);
    if (lean.h > 0 && !plinko->won)
        controls_add_slider(controls, "lean", rect_of(lean.x, lean.y + 1, lean.w, 1), 0,
                            PERCENT / LEAN_STEP,
                            view->board.right[view->cursor.row][view->cursor.column] / LEAN_STEP);
    controls_add_button(controls, "drop", ' ', "Drop %d", drop_size(view, plinko));
    controls_add_button(controls, "balls", 'n', "Balls");
    controls_add_button(controls, "speed", 's', "Speed %dx", speeds[view->speed_choice]);
    controls_add_button(controls, "stats", 'i', "Stats");
    controls_add_button(controls, "theory", 't', "Theory")->area = rect_take_left(&overlays, 10);
    rect_take_left(&overlays, 1);
    controls_add_button(controls, "pascal", 'p', "Pascal")->area = rect_take_left(&overlays, 10);
    controls_add_button(controls, "flow", 'f', "Flow")->area = flow;
    controls_add_button(controls, "reset", 'r', "Empty")->move = "reset";
    if (plinko_has_cursor(plinko))
        controls_add_button(controls, "submit", K_ENTER, "Submit")->disabled =
            view->cascade.landed < plinko->balls || !plinko_can_submit(plinko, NULL);
}

static void follow_hidden_board(struct plinko_view *view, const struct scene *scene)
{
    const struct plinko *plinko = scene->state;
    view->shows_hidden =
        plinko->won && view->cascade.landed >= plinko->balls && scene->level &&
        (view->shows_hidden ||
         plinko_hidden_board(plinko, scene->level, scene->round->setup.inputs.seed, &view->hidden));
    view->flow = view->flow && !view->shows_hidden;
}

static void follow_flow(struct plinko_view *view)
{
    view->flow_bin = min_int(view->flow_bin, view->board.rows);
    if (!view->flow || (view->tree_bin == view->flow_bin &&
                        memcmp(&view->tree_board, &view->board, sizeof view->board) == 0))
        return;
    view->tree = plinko_tree_of(plinko_paths(&view->board, TOP_PEG, BIN(view->flow_bin)));
    view->tree_board = view->board;
    view->tree_bin = view->flow_bin;
}

/* Returns true while the meter or a bar is still on its way. */
static bool follow_meters(struct plinko_view *view, struct scene *scene)
{
    const struct plinko *plinko = scene->state;
    const int glide_ms = scene->reduced_motion ? 0 : GLIDE_MS;
    const int match = plinko_match(plinko, view->cascade.bins);
    bool moving = tween_follow(&view->match, match, scene->motion_ms, glide_ms);
    for (int bin = 0; bin < plinko_bins(plinko); bin++)
        moving |= tween_follow(&view->bars[bin], plinko_bar_share(plinko, &view->cascade, bin),
                               scene->motion_ms, glide_ms);

    if (view->cascade.landed < MILESTONE_BALLS || plinko->goal == GOAL_VALUE ||
        plinko->goal == GOAL_SANDBOX) {
        view->milestone = 0;
        return moving;
    }
    for (size_t i = 0; i < COUNT_OF(milestones); i++)
        if (view->match.value >= milestones[i] && view->milestone < milestones[i]) {
            view->milestone = milestones[i];
            view->milestone_ms = scene->motion_ms;
            scene->ring = true;
        }
    return moving || plinko_milestone_is_showing(view, scene);
}

static void update(void *self, struct scene *scene, struct view_report *report)
{
    struct plinko_view *view = self;
    const struct plinko *plinko = scene->state;
    view->board = plinko->board;
    plinko_pegs_follow(view, scene);
    view->previewing = view->previewing && (view->drag.held || scene->focus.dragging);
    if (view->previewing && plinko->goal == GOAL_SANDBOX)
        view->board = plinko_board_leaning(plinko->board.rows, view->preview_lean);
    else if (view->previewing)
        view->board.right[view->cursor.row][view->cursor.column] = view->preview_lean;
    report->speed = speeds[view->speed_choice];
    plinko_cascade_follow(&view->cascade, &view->paths, scene, report->speed);
    report->moving = follow_meters(view, scene);
    list_controls(view, scene, lay_out(view, scene), &report->controls);
    plinko_board_shares(&view->board, view->exact);
    view->scale = plinko_bar_scale(view, plinko);
    plinko_label_targets(view, plinko);
    follow_hidden_board(view, scene);
    follow_flow(view);
    plinko_write_advice(view, plinko, scene->field.w, report->hint, sizeof report->hint);
    if (view->flow && (view->on_bins || !plinko_has_cursor(plinko)))
        report->keys = plinko_has_cursor(plinko) ? "← → choose a bin   ↑ pegs" : "← → choose a bin";
    else if (plinko->goal == GOAL_SANDBOX)
        report->keys = "← → lean   ↑ ↓ rows";
    else if (plinko->goal != GOAL_WATCH)
        report->keys = field_is_narrow(scene->field) ? "arrows choose   - + lean   U undo"
                                                     : "arrows choose a peg   - + lean it   U undo";
}

static void act(void *self, struct scene *scene, const struct action *action)
{
    struct plinko_view *view = self;
    if (action_is(action, "lean")) {
        plinko_pegs_set_lean(view, scene, action->value * LEAN_STEP, action->final);
    } else if (action_is(action, "rows") && action->value != view->board.rows) {
        scene_move(scene, "rows %d", action->value);
    } else if (action_is(action, "flow")) {
        view->on_bins = view->flow = !view->flow;
    } else if (action_is(action, "drop") &&
               view->cascade.waiting <
                   DROPS_WAITING_MAX * max_int(drop_sizes[0], drop_size(view, scene->state))) {
        scene_move(scene, "drop %d", drop_size(view, scene->state));
    } else if (action_is(action, "submit")) {
        timeline_skip(&scene->timeline); /* so that a refusal's figures are those on screen */
        scene_move(scene, "submit");
    }
    view->drop_choice =
        (view->drop_choice + action_is(action, "balls")) % (int)COUNT_OF(drop_sizes);
    view->speed_choice = (view->speed_choice + action_is(action, "speed")) % (int)COUNT_OF(speeds);
    view->theory ^= action_is(action, "theory");
    view->pascal ^= action_is(action, "pascal");
    view->stats_toggled ^= action_is(action, "stats");
}

static struct pacing pace(void *self, const struct scene *scene, const struct event *event)
{
    const struct plinko *plinko = scene->state;
    struct plinko_view *view = self;
    if (event->type == &plinko_drop_event)
        return plinko_cascade_pacing(plinko->board.rows,
                                     event_get(event, plinko_drop_fields).count);
    if (event->type == &plinko_won_event)
        return (struct pacing){WON_MS * speeds[view->speed_choice], .hold = HOLD_SKIPPABLE,
                               .waits = true, .bell = true};
    if (event->type == &plinko_peg_event)
        view->cursor = (struct peg){event_get(event, plinko_peg_fields).row,
                                    event_get(event, plinko_peg_fields).column};
    return (struct pacing){.cuts = true};
}

static void draw(const void *self, const struct scene *scene, struct canvas *canvas)
{
    const struct plinko_view *view = self;
    const struct rect bars = view->layout.bars;
    const struct cue *won = scene_cue(scene, &plinko_won_event);
    plinko_draw_board(view, scene, canvas);
    plinko_draw_bins(view, scene, canvas);
    plinko_draw_panel(view, scene, canvas);
    if (view->sum.h > 0) {
        char sum[MESSAGE_BYTES];
        plinko_write_advice(view, scene->state, scene->field.w, sum, sizeof sum);
        write_wrapped(canvas, view->sum, ALIGN_LEFT, ink(COLOUR_GOLD), sum);
    }
    if (won) {
        const struct burst burst = {
            plot_cell_centre(view->layout.centre, bars.y), bars.w, 8, 48, COLOUR_GOLD, U'✦'};
        draw_burst(canvas, &burst, won->progress);
    }
}

const struct view plinko_view = {
    .size = sizeof(struct plinko_view),
    .paper = PLINKO_PAPER,
    .accent = PLINKO_ACCENT,
    .update = update,
    .input = plinko_pegs_input,
    .act = act,
    .pace = pace,
    .draw = draw,
    .quests = &plinko_quest_view,
    .preview = plinko_draw_preview,
};
