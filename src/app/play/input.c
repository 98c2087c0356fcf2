/* Who gets each key and click: the `:` line, the screen, a control or the game's view. */
#include "app/play/play.h"

#include "app/screens/screens.h"

#include <string.h>

const char play_wait_remark[] = "Wait… or press Space to skip.";

static bool is_press(const struct input *input)
{
    return input->kind == INPUT_KEY || input->kind == INPUT_PRESS;
}

/* What a line of working can begin with. */
static bool is_text(const struct input *input)
{
    return input->kind == INPUT_KEY && input->key > ' ' && input->key < '~' &&
           !strchr("?!:", (int)input->key);
}

static bool is_held(const struct play *play)
{
    return timeline_hold(&play->scene.timeline) != HOLD_NONE || play->was_watching ||
           play->finished;
}

static void input_while_held(struct play *play, const struct input *input)
{
    struct scene *scene = &play->scene;
    const bool skips =
        input_is_key(input, ' ') || input_is_key(input, K_ENTER) || input->kind == INPUT_PRESS;
    if (play->finished && scene->timeline.count == 0)
        play->ending_read |= is_press(input);
    else if (play->was_watching && is_press(input))
        scene_say(scene, TONE_WARNING, "Wait…");
    else if (skips)
        timeline_skip(&scene->timeline);
    else if (is_press(input))
        scene_say(scene, TONE_WARNING, "%s", play_wait_remark);
}

static void perform(struct play *play, const struct action *action)
{
    struct scene *scene = &play->scene;
    if (action->move) {
        scene_move(scene, "%s", action->move);
        return;
    }
    const size_t step = play->tutorial.step;
    scene->view->act(scene->self, scene, action);
    /* A control and the move that it makes may share a name, but are one step. */
    if (action->final && play->tutorial.step == step)
        scene_did(scene, action->name);
}

static void input_to_view(struct play *play, const struct input *input)
{
    struct scene *scene = &play->scene;
    const struct control *focused = controls_focused(&play->report.controls, &scene->focus);
    /* Back on the playfield, Enter belongs to the game again. */
    if (is_press(input) && focused && focused->kind == CONTROL_BUTTON)
        scene->focus = (struct focus){0};
    scene->view->input(scene->self, scene, input);
}

static void route(struct play *play, struct arcade *arcade, const struct input *input)
{
    struct scene *scene = &play->scene;
    const bool views_turn = input_is_key(input, K_TAB) || input_is_key(input, K_BACKTAB) ||
                            (play->report.dialog && input_is_key(input, K_ESCAPE));
    if (views_turn && !is_held(play) && scene->view->input(scene->self, scene, input))
        return;

    struct action action = {0};
    struct focus focus = scene->focus;
    const enum control_response response =
        controls_input(&play->report.controls, &focus, input, &action);
    if (action_is(&action, "menu") && play->report.dialog && input_is_mouse(input)) {
        scene->view->input(scene->self, scene, &(struct input){INPUT_KEY, .key = K_ESCAPE});
    } else if (action_is(&action, "menu")) {
        pause_open(arcade, play);
    } else if (action_is(&action, "help")) {
        help_open(arcade, play->game, play->scene.round);
    } else if (input_is_key(input, 'q') && !play->report.typing && !play->report.dialog) {
        play_leave(play, arcade, EXIT_BACK);
        return;
    } else if (is_held(play)) {
        input_while_held(play, input);
    } else if (input_is_key(input, ':') && !play->report.dialog) {
        command_line_open(&play->command_line);
    } else {
        scene->focus = focus;
        if (response == CONTROL_ACTED)
            perform(play, &action);
        else if (response == CONTROL_IGNORED && (input->kind != INPUT_PASTE || play->report.typing))
            input_to_view(play, input);
    }
    play_update(play, arcade); /* a dialog that the view has just opened stops the clock now */
}

void play_input(struct screen *screen, struct arcade *arcade, const struct input *input)
{
    struct play *play = (struct play *)screen;
    struct scene *scene = &play->scene;
    if (play->paused && arcade->away)
        return; /* the puzzle was hidden: this input only brings it back */
    if (is_press(input))
        scene->message = (struct message){0};
    play_update(play, arcade);
    if (play->report.types_ahead && is_text(input)) {
        timeline_skip(&scene->timeline);
        play_update(play, arcade);
    }

    if (scene->explanation_ms != NO_EXPLANATION) {
        if (is_press(input)) {
            scene->explanation_ms = NO_EXPLANATION;
            results_open(arcade, play, true);
        }
    } else if (play->command_line.open) {
        command_line_input(&play->command_line, scene, input);
    } else {
        const struct input command = play->report.typing ? *input : input_as_command(*input);
        route(play, arcade, &command);
    }
}
