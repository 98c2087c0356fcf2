/* The worked example that a quest opens with: the idea, and then one puzzle solved. */
#include "app/play/play.h"
#include "engine/quest_round.h"

enum { READ_IDEA_MS = 6000 };

struct demonstration {
    struct screen screen;
    struct scene scene;
    struct view_report report;
    struct controls controls;
    struct focus focus;
    int64_t opened_ms, ticked_ms;
    bool solving;
};

static void update(struct demonstration *demo, struct arcade *arcade)
{
    const bool is_over = demo->solving && demo->scene.timeline.count == 0;
    arcade_update_scene(arcade, &demo->scene, &demo->report);
    demo->controls.count = 0;
    controls_add_button(&demo->controls, "on", ' ', is_over ? "Your turn" : "Go on")->ink =
        COLOUR_GOLD;
    controls_add_button(&demo->controls, "skip", K_ESCAPE, "skip")->kind = CONTROL_LINK;
    frame_lay_out(&demo->controls, &arcade->canvas);
}

static void solve(struct demonstration *demo)
{
    for (int hint = HINT_FIRST_STEP; hint <= HINT_WORKED; hint++)
        scene_move(&demo->scene, "hint");
    demo->solving = true;
}

static void demonstration_tick(struct screen *screen, struct arcade *arcade)
{
    struct demonstration *demo = (struct demonstration *)screen;
    scene_advance(&demo->scene, arcade->now_ms - demo->ticked_ms, 1);
    demo->ticked_ms = arcade->now_ms;
    if (!demo->solving && arcade->now_ms >= demo->opened_ms + READ_IDEA_MS)
        solve(demo);
}

static void demonstration_input(struct screen *screen, struct arcade *arcade,
                                const struct input *input)
{
    struct demonstration *demo = (struct demonstration *)screen;
    struct action action = {0};
    update(demo, arcade);
    controls_input(&demo->controls, &demo->focus, input, &action);
    const bool goes_on = action_is(&action, "on") || input_is_key(input, K_ENTER);
    if (goes_on && !demo->solving) {
        solve(demo);
    } else if (goes_on && demo->scene.timeline.count > 0) {
        timeline_skip(&demo->scene.timeline);
    } else if (action.name || input->kind == INPUT_KEY) {
        arcade_pop(arcade);
        /* Someone who starts to type a move, or leaves, has seen enough. */
        if (input_is_key(input, ':') || input_is_key(input, 'q'))
            arcade->top->ops->input(arcade->top, arcade, input);
    }
}

static void demonstration_draw(struct screen *screen, struct arcade *arcade, struct canvas *canvas)
{
    struct demonstration *demo = (struct demonstration *)screen;
    const struct view *view = demo->scene.view;
    update(demo, arcade);
    canvas_clear(canvas, view->paper);
    scene_draw(&demo->scene, canvas);
    controls_draw_sliders(&demo->report.controls, canvas, view->accent);
    struct frame frame = {"Watch one first", "an example", .message.tone = TONE_TUTORIAL,
                          .accent = COLOUR_GOLD};
    text_copy(frame.message.text, sizeof frame.message.text, demo->report.hint);
    frame_draw(&frame, &demo->controls, canvas);
    controls_draw(&demo->controls, canvas, &demo->focus, view->accent, NULL);
    if (demo->scene.timeline.count > 0 || demo->report.moving)
        arcade_wake_in(arcade, 0);
    else if (!demo->solving)
        arcade_wake_in(arcade, demo->opened_ms + READ_IDEA_MS - arcade->now_ms);
}

static void demonstration_close(struct screen *screen, struct arcade *arcade)
{
    (void)arcade;
    scene_close(&((struct demonstration *)screen)->scene);
}

void demonstration_open(struct arcade *arcade, const struct play *play)
{
    static const struct screen_ops ops = {demonstration_input, demonstration_draw,
                                          .tick = demonstration_tick, .close = demonstration_close};
    const struct round_setup *setup = &play->scene.round->setup;
    struct round *round = quest_opens_with_example(&play->level, setup, play->best_stars)
                              ? quest_example_round(play->scene.round)
                              : NULL;
    if (!round)
        return;
    struct demonstration *demo = arcade_push(arcade, &ops, sizeof *demo);
    scene_open(&demo->scene, play->game->view, round, &play->level);
    demo->scene.replaying = true;
    demo->opened_ms = demo->ticked_ms = arcade->now_ms;
    update(demo, arcade);
    scene_move(&demo->scene, "hint");
}
