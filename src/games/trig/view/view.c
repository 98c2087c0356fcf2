/* The turntable's clock, controls and advice. */
#include "games/trig/view/view.h"

#include "base/alloc.h"
#include "games/trig/view/quest_console.h"
#include "ui/sizes.h"

#include <stdlib.h>
#include <string.h>

enum { TURN_MS = 5000, GLIDE_MS = 160, METER_MS = 250, LOCK_MS = 600, WON_MS = 1000 };
enum { REPLAY_STEP_MS = 200, OPENING_PRESET = 4 };

static const double speeds[] = {0.25, 0.5, 1, 2, 3};
/* Here no arm lies on its phase dot, so each can be picked up on a turntable that starts paused. */
static const double first_x = 0.55;

static void begin(struct trig_view *view, struct scene *scene)
{
    const struct trig *trig = scene->state;
    view->started = true;
    view->backdrop = alloc_zeroed(1, sizeof *view->backdrop);
    view->paused = scene->reduced_motion;
    view->speed = NORMAL_SPEED;
    view->x = first_x;
    view->turned_ms = scene->motion_ms;
    view->as_trace = trig->goal == TRIG_ART;
    if (trig->goal == TRIG_ART && trig->changes == 0 && !trig->sketching && !scene->replaying) {
        /* Art mode opens on something worth looking at; R still goes back to one circle. */
        trig_load(scene, &trig_preset(OPENING_PRESET)->wave);
        trig_select(view, scene, 0, DIAL_FREQ);
        scene_say(scene, TONE_EVENT, "Change it! N shows another; D lets you draw your own.");
    }
    view->kept = trig->wave;
}

/* A slider has the focus unless a button does, and its circle is the selected one. */
static void follow_focus(struct trig_view *view, struct scene *scene)
{
    for (enum dial dial = DIAL_AMP; dial < DIAL_COUNT; dial++)
        if (text_equal(scene->focus.name, trig_slider_name(dial))) {
            if (view->refocus)
                scene->focus.index = view->selected;
            view->selected = scene->focus.index;
            view->dial = dial;
        }
    if (!scene->focus.name)
        trig_select(view, scene, view->tabbed ? 0 : view->selected,
                    view->tabbed ? DIAL_AMP : view->dial);
    view->previewing &= view->drag.held || scene->focus.dragging;
    view->tabbed = view->refocus = false;
}

/* Takes the wave to show, and returns true while the picture is gliding to it. */
static bool follow_wave(struct trig_view *view, const struct scene *scene)
{
    const struct trig *trig = scene->state;
    struct wave wave = trig->wave;
    if (view->previewing)
        wave.circles[view->selected].steps[view->dial] = view->preview_steps;
    if (!trig_wave_equal(&wave, &view->wave)) {
        const bool jumps =
            scene->reduced_motion || wave.count < view->wave.count || view->drag.held;
        view->glide_from = view->pose;
        view->glide_start_ms = scene->motion_ms - (jumps ? GLIDE_MS : 0);
        view->wave = wave;
        view->locks = trig_locks(trig, &wave);
        view->match = trig_wave_match(&wave, &trig->target);
        const struct pose poses[] = {trig_pose_of(&wave), trig_pose_of(&trig->target)};
        view->peak = fmax(1, fmax(trig_pose_peak(&poses[0]), trig_pose_peak(&poses[1])));
    }
    const struct pose goal = trig_pose_of(&wave);
    view->glide_ms = (int)min_int64(scene->motion_ms - view->glide_start_ms, GLIDE_MS);
    view->pose =
        trig_pose_between(&view->glide_from, &goal, ease_out((double)view->glide_ms / GLIDE_MS));
    const bool counting = tween_follow(&view->meter, view->match, scene->motion_ms,
                                       scene->reduced_motion ? 0 : METER_MS);
    return counting || view->glide_ms < GLIDE_MS;
}

static void turn(struct trig_view *view, const struct scene *scene, bool turning)
{
    const double elapsed_ms = (double)(scene->motion_ms - view->turned_ms);
    view->turned_ms = scene->motion_ms;
    if (turning)
        view->x = fmod(view->x + 2 * PI * speeds[view->speed] * elapsed_ms / TURN_MS, 2 * PI);
}

static void list_controls(const struct trig_view *view, const struct scene *scene,
                          struct controls *controls)
{
    const struct trig *trig = scene->state;
    trig_stage_add_sliders(view, trig, controls);
    if (view->stage.speed.w > 0) {
        struct control *slider = controls_add_slider(controls, "rate", view->stage.speed, 0,
                                                     (int)COUNT_OF(speeds) - 1, view->speed);
        text_copy(slider->label, sizeof slider->label, "Speed");
        text_format(slider->reading, sizeof slider->reading, "%4gx", speeds[view->speed]);
    }
    controls_add_button(controls, "play", ' ', "%s", view->paused ? "Play " : "Pause");
    /* Art mode has more buttons than the smallest window has room for in full. */
    const bool brief = trig->goal == TRIG_ART && field_is_narrow(scene->field);
    controls_add_button(controls, "speed", 's', brief ? "%gx" : "Speed %gx", speeds[view->speed]);
    if (trig->circles_allowed > 1) {
        struct control *add = controls_add_button(controls, "add", '+', "Add");
        add->move = "add";
        add->disabled = trig->wave.count == trig->circles_allowed;
        controls_add_button(controls, "remove", '-', "Remove")->disabled = trig->wave.count == 1;
    }
    controls_add_button(controls, "reset", 'r', "Reset")->move = "reset";
    if (trig->goal == TRIG_ART) {
        controls_add_button(controls, "trace", 't', "%s",
                            view->as_trace ? "Wave"
                            : brief        ? "Path"
                                           : "Pattern");
        controls_add_button(controls, "preset", 'n', brief ? "Next" : "Preset");
        controls_add_button(controls, "sketch", 'd', "Draw")->move = "sketch";
        trig_gallery_add_buttons(scene, controls);
    } else {
        controls_add_button(controls, "left", 'w', "%s",
                            trig->shows_left ? "Both waves" : "What's left")
            ->move = "left";
        struct control *submit = controls_add_button(controls, "submit", K_ENTER, "Submit");
        submit->move = "submit";
        submit->disabled = trig->match < trig->threshold;
    }
}

static const char *advice_for(struct trig_view *view, const struct trig *trig)
{
    if (!trig_wave_equal(&trig->wave, &view->advised)) {
        view->advised = trig->wave;
        trig_advice(trig, view->advice);
    }
    return view->advice;
}

static void write_hint(struct trig_view *view, const struct trig *trig, char *hint, size_t size)
{
    const int stars = stars_for_match(trig->match);
    if (trig->changes == 0 || trig->won)
        return;
    if (trig->goal == TRIG_ART)
        trig_tell_petals(&view->wave, hint);
    else if (trig->match == PERCENT)
        text_copy(hint, size, "A perfect match! Press Enter to submit.");
    else if (trig->match >= trig->threshold)
        text_format(hint, size, "That earns %d star%s. Enter submits, or keep tuning.", stars,
                    text_plural(stars));
    else
        text_copy(hint, size, advice_for(view, trig));
}

static bool has_unsaved(const struct trig_view *view, const struct trig *trig)
{
    return (trig->goal == TRIG_ART && trig->wave.count > 1 &&
            !trig_wave_equal(&trig->wave, &view->kept)) ||
           (trig->sketch.count >= SHAPE_POINTS_MIN &&
            memcmp(trig->sketch.points, view->pad.kept.points, sizeof trig->sketch.points) != 0);
}

static void update(void *self, struct scene *scene, struct view_report *report)
{
    struct trig_view *view = self;
    const struct trig *trig = scene->state;
    if (!view->started)
        begin(view, scene);
    undo_follow(&view->undo, scene, &trig->wave, sizeof trig->wave);
    if (trig_has_finale(trig)) {
        report->explanation = "Pattern";
        report->explanation_key = 'p';
        report->explanation_ms = FINALE_MS;
        return;
    }
    if (view->gallery.sheet == SHEET_NONE && !scene->replaying && !trig->sketching)
        follow_focus(view, scene);
    view->selected = min_int(view->selected, trig->wave.count - 1);
    const bool turning = !view->paused && !view->drag.held && view->gallery.sheet == SHEET_NONE;
    report->moving = follow_wave(view, scene) || turning;
    turn(view, scene, turning);
    trig_stage_lay_out(view, scene);
    if (trig->sketching)
        trig_pad_update(view, scene, report);
    if (view->gallery.sheet != SHEET_NONE) {
        trig_gallery_update(&view->gallery, scene, report);
        return;
    }
    if (has_unsaved(view, trig))
        report->unsaved = "Your drawing is not saved. To keep it, stay and press V.";
    if (trig->sketching)
        return;
    list_controls(view, scene, &report->controls);
    write_hint(view, trig, report->hint, sizeof report->hint);
    report->keys = trig->goal == TRIG_ART      ? "←→ tune  Tab next  ↑↓ circle  U undo"
                   : trig->circles_allowed > 1 ? "←→ tune  ↑↓ circle  [ ] read  U undo"
                   : trig->dials > 1           ? "←→ tune  Tab next  [ ] read  U undo"
                                               : "←→ tune  [ ] read  U undo";
}

static void show_next_preset(struct trig_view *view, struct scene *scene)
{
    const struct preset *preset = trig_preset(view->next_preset++);
    trig_load(scene, &preset->wave);
    view->kept = preset->wave;
    trig_select(view, scene, 0, view->dial);
    text_copy(view->gallery.name, sizeof view->gallery.name, preset->name);
    scene_say(scene, TONE_EVENT, "%s. Now try changing a frequency.", preset->name);
}

static void act(void *self, struct scene *scene, const struct action *action)
{
    struct trig_view *view = self;
    for (enum dial dial = DIAL_AMP; dial < DIAL_COUNT; dial++)
        if (action_is(action, trig_slider_name(dial))) {
            trig_select(view, scene, action->index, dial);
            scene->focus.dragging = !action->final;
            trig_set(view, scene, action->value, action->final);
            return;
        }
    if (action_is(action, "play"))
        view->paused = !view->paused;
    else if (action_is(action, "speed"))
        view->speed = (view->speed + 1) % (int)COUNT_OF(speeds);
    else if (action_is(action, "rate"))
        view->speed = action->value;
    else if (action_is(action, "remove"))
        scene_move(scene, "remove %d", view->selected + 1);
    else if (action_is(action, "circles"))
        scene_move(scene, "circles %d", action->value);
    else if (action_is(action, "wipe"))
        trig_pad_replace(view, scene, &(struct sketch){.circles = view->pad.analysed.circles});
    else if (action_is(action, "trace"))
        view->as_trace = !view->as_trace;
    else if (action_is(action, "preset"))
        show_next_preset(view, scene);
    else
        trig_gallery_act(view, scene, action);
}

static struct pacing pace(void *self, const struct scene *scene, const struct event *event)
{
    struct trig_view *view = self;
    if (event->type == &trig_won_event)
        return (struct pacing){trig_has_finale(scene->state) ? FINALE_MS : WON_MS,
                               .hold = HOLD_SKIPPABLE, .bell = true};
    if (event->type == &trig_reading_event || event->type == &trig_left_event)
        return (struct pacing){.duration_ms = scene->replaying ? REPLAY_STEP_MS : 0};
    if (event->type == &trig_sketch_event)
        return (struct pacing){.quiet = true};
    if (event->type == &trig_lock_event)
        return (struct pacing){LOCK_MS, LOCK_MS, .quiet = !scene->replaying, .bell = true};
    view->selected = event_get(event, trig_circle_fields).index;
    view->refocus = true;
    /* The sliders show the change, which leaves the message line free for advice. */
    return (struct pacing){scene->replaying ? REPLAY_STEP_MS : 0, .quiet = !scene->replaying};
}

static void close_view(void *self)
{
    struct trig_view *view = self;
    if (view->backdrop)
        backdrop_free(&view->backdrop->still);
    free(view->backdrop);
    json_decref(view->gallery.drawings);
}

const struct view trig_view = {
    .size = sizeof(struct trig_view),
    .paper = TRIG_PAPER,
    .accent = TRIG_ACCENT,
    .update = update,
    .input = trig_input,
    .act = act,
    .pace = pace,
    .draw = trig_draw,
    .close = close_view,
    .quests = &trig_quest_view,
    .preview = trig_draw_preview,
};
