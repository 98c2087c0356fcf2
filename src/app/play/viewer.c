/* The replay viewer: a finished round, played again through its game's own view. */
#include "app/screens/screens.h"
#include "base/alloc.h"
#include "engine/replay.h"
#include "progress/scores.h"
#include "store/work.h"
#include "ui/view.h"
#include "ui/widgets.h"

/* Long thinking is cut short, and moves that a script made all at once are spread out. */
enum { GAP_MS_MAX = 2500, SCRIPTED_GAP_MS = 700, FOLLOW_MS = 500 };

static const double speeds[] = {1, 2, 4, 0.5};

struct viewer {
    struct screen screen;
    const struct game *game;
    struct round *recording;
    char player[NAME_MAX_BYTES + 1];
    struct level level;
    struct scene scene;
    struct view_report report;
    struct controls controls;
    struct focus focus;

    bool playing;
    bool stepping; /* paused, but one move is being shown */
    size_t speed_choice;
    double waited_ms; /* since the last move */
    int64_t ticked_ms;
    bool was_hidden;

    char followed[STORE_ID_BYTES]; /* the profile whose latest round this keeps up with, or "" */
    int64_t read_ms;
};

static size_t moves_shown(const struct viewer *viewer)
{
    return viewer->scene.round->move_count;
}

static bool is_at_end(const struct viewer *viewer)
{
    return moves_shown(viewer) >= viewer->recording->move_count;
}

/* Starts again, and goes at once to just after `count` moves. */
static void seek(struct viewer *viewer, size_t count)
{
    struct round *round = round_rewound(viewer->recording, count);
    if (viewer->scene.round)
        scene_close(&viewer->scene);
    scene_open(&viewer->scene, viewer->game->view, round, &viewer->level);
    viewer->scene.replaying = true;
    viewer->waited_ms = 0;
}

static void update(struct viewer *viewer, struct arcade *arcade)
{
    arcade_update_scene(arcade, &viewer->scene, &viewer->report);
    struct controls *controls = &viewer->controls;
    controls->count = 0;
    controls_add_button(controls, "play", ' ', viewer->playing ? "Pause" : "Play ");
    controls_add_button(controls, "previous", K_LEFT, "Prev")->disabled = moves_shown(viewer) == 0;
    controls_add_button(controls, "next", K_RIGHT, "Next")->disabled = is_at_end(viewer);
    controls_add_button(controls, "speed", 's', "Speed %gx", speeds[viewer->speed_choice]);
    controls_add_button(controls, "restart", 'r', "Start");
    controls_add_button(controls, "close", 'q', "back")->kind = CONTROL_LINK;
    frame_lay_out(controls, &arcade->canvas);
}

static void show_next_move(struct viewer *viewer, struct arcade *arcade)
{
    const struct recorded_move *move = &viewer->recording->moves[moves_shown(viewer)];
    update(viewer, arcade);
    viewer->scene.play_ms = move->at_ms;
    viewer->scene.message = (struct message){0};
    viewer->waited_ms = 0;
    if (!scene_move(&viewer->scene, "%s", move->line))
        viewer->playing = false;
}

static void wait_for_next_move(struct viewer *viewer, struct arcade *arcade, double elapsed_ms)
{
    struct scene *scene = &viewer->scene;
    const int64_t gap_ms =
        viewer->recording->moves[moves_shown(viewer)].at_ms - scene->round->now_ms;
    const double wait_ms = gap_ms ? (double)min_int64(gap_ms, GAP_MS_MAX) : SCRIPTED_GAP_MS;
    if (timeline_hold(&scene->timeline) == HOLD_NONE && (gap_ms || scene->timeline.count == 0))
        viewer->waited_ms += elapsed_ms;
    if (viewer->waited_ms >= wait_ms)
        show_next_move(viewer, arcade);
    else
        scene->play_ms =
            scene->round->now_ms + (int64_t)((double)gap_ms * viewer->waited_ms / wait_ms);
}

static bool load(struct viewer *viewer, const json_t *replay, struct error *error)
{
    struct level level;
    const struct game *game = registry_find(replay_game(replay), error);
    struct round *recording = game ? replay_run(game->rules, replay, error) : NULL;
    if (!recording ||
        !catalog_find(catalog_of(game->rules), recording->setup.level, &level, error)) {
        round_free(recording);
        return false;
    }
    const struct round *before = viewer->recording;
    const bool goes_on = before && json_equal(before->puzzle, recording->puzzle) &&
                         before->move_count <= recording->move_count;
    round_free(viewer->recording);
    viewer->game = game;
    viewer->recording = recording;
    viewer->level = level;
    if (!goes_on)
        seek(viewer, 0);
    return true;
}

/* A teacher who has stepped back is left in peace until they reach the end again. */
static void keep_up(struct viewer *viewer, struct arcade *arcade)
{
    if (arcade->now_ms >= viewer->read_ms && is_at_end(viewer)) {
        struct store *store = player_store(arcade->player);
        json_t *replay = store_latest_replay(store, viewer->followed);
        viewer->read_ms = arcade->now_ms + FOLLOW_MS;
        if (store_check(store, NULL) && replay && load(viewer, replay, NULL) &&
            !is_at_end(viewer)) {
            viewer->playing = true;
            viewer->waited_ms = GAP_MS_MAX;
            viewer->ticked_ms = arcade->now_ms;
        }
        json_decref(replay);
    }
    if (is_at_end(viewer))
        arcade_wake_in(arcade, viewer->read_ms - arcade->now_ms);
}

static void viewer_tick(struct screen *screen, struct arcade *arcade)
{
    struct viewer *viewer = (struct viewer *)screen;
    if (*viewer->followed)
        keep_up(viewer, arcade);
    const double speed = speeds[viewer->speed_choice];
    const bool running = (viewer->playing || viewer->stepping) && !viewer->was_hidden;
    const int64_t elapsed_ms = running ? arcade->now_ms - viewer->ticked_ms : 0;
    viewer->ticked_ms = arcade->now_ms;
    viewer->was_hidden = arcade->top != screen || !arcade_is_big_enough(arcade);
    scene_advance(&viewer->scene, elapsed_ms, speed);
    if (viewer->playing && !is_at_end(viewer)) {
        wait_for_next_move(viewer, arcade, (double)elapsed_ms * speed);
    } else if (viewer->scene.timeline.count == 0) {
        /* A view's own glides get a moment to settle after the last event. */
        viewer->waited_ms += (double)elapsed_ms;
        if (viewer->waited_ms >= SCRIPTED_GAP_MS)
            viewer->playing = viewer->stepping = false;
    }
}

static void perform(struct viewer *viewer, struct arcade *arcade, const struct action *action)
{
    if (action_is(action, "speed")) {
        viewer->speed_choice = (viewer->speed_choice + 1) % COUNT_OF(speeds);
        return;
    }
    viewer->playing = action_is(action, "play") && !viewer->playing;
    viewer->stepping = action_is(action, "next");
    if (action_is(action, "restart") ||
        (viewer->playing && is_at_end(viewer) && viewer->scene.timeline.count == 0)) {
        seek(viewer, 0);
    } else if (action_is(action, "previous") && moves_shown(viewer) > 0) {
        seek(viewer, moves_shown(viewer) - 1);
    } else if (viewer->stepping) {
        timeline_skip(&viewer->scene.timeline);
        scene_advance(&viewer->scene, 0, 1);
        if (!is_at_end(viewer))
            show_next_move(viewer, arcade);
    }
}

static void viewer_input(struct screen *screen, struct arcade *arcade, const struct input *input)
{
    struct viewer *viewer = (struct viewer *)screen;
    const struct input command = input_as_back_or_command(*input);
    struct action action;
    update(viewer, arcade);
    if (controls_input(&viewer->controls, &viewer->focus, &command, &action) != CONTROL_ACTED)
        return;
    if (action_is(&action, "close"))
        arcade_pop(arcade);
    else
        perform(viewer, arcade, &action);
}

static void write_message(const struct viewer *viewer, struct message *message)
{
    const struct status status = round_status(viewer->recording);
    if (is_at_end(viewer) && !(*viewer->followed && status.outcome == OUTCOME_PLAYING) &&
        !viewer->playing && !viewer->stepping && viewer->scene.timeline.count == 0) {
        message->tone = TONE_GOOD;
        text_format(message->text, sizeof message->text, "The end: %s, score %s.",
                    status.outcome == OUTCOME_PLAYING ? "not finished" : stars_text(status.stars),
                    text_grouped(status.score).digits);
    } else {
        *message = viewer->scene.message;
        if (!*message->text && viewer->report.hint_tone != TONE_HINT) {
            message->tone = viewer->report.hint_tone;
            text_copy(message->text, sizeof message->text, viewer->report.hint);
        }
    }
}

static void viewer_draw(struct screen *screen, struct arcade *arcade, struct canvas *canvas)
{
    struct viewer *viewer = (struct viewer *)screen;
    const struct view *view = viewer->game->view;
    const size_t shown = moves_shown(viewer);
    update(viewer, arcade);
    canvas_clear(canvas, view->paper);
    scene_draw(&viewer->scene, canvas);
    controls_draw_sliders(&viewer->report.controls, canvas, view->accent);

    char title[160];
    char progress[128];
    text_format(title, sizeof title, "%s · %s · %s",
                *viewer->followed && is_at_end(viewer) ? "Live" : "Replay",
                catalog_of(viewer->game->rules)->title, viewer->level.title);
    text_format(progress, sizeof progress, "move %zu of %zu%s%s", shown,
                viewer->recording->move_count, shown ? ": " : "",
                shown ? viewer->recording->moves[shown - 1].line : "");
    struct frame frame = {title, *viewer->player ? viewer->player : NULL, progress,
                          .accent = view->accent};
    write_message(viewer, &frame.message);
    frame_draw(&frame, &viewer->controls, canvas);
    controls_draw(&viewer->controls, canvas, &viewer->focus, view->accent, NULL);
    if (viewer->playing || viewer->stepping)
        arcade_wake_in(arcade, 0);
}

static void viewer_close(struct screen *screen, struct arcade *arcade)
{
    struct viewer *viewer = (struct viewer *)screen;
    (void)arcade;
    if (viewer->scene.round)
        scene_close(&viewer->scene);
    round_free(viewer->recording);
}

static struct viewer *open_or_warn(struct arcade *arcade, const json_t *replay, const char *player)
{
    static const struct screen_ops ops = {viewer_input, viewer_draw, .tick = viewer_tick,
                                          .close = viewer_close};
    struct viewer *viewer = arcade_push(arcade, &ops, sizeof *viewer);
    struct error error;
    if (!load(viewer, replay, &error)) {
        arcade_pop(arcade);
        arcade_warn(arcade, &error);
        return NULL;
    }
    viewer->playing = true;
    viewer->ticked_ms = arcade->now_ms;
    text_copy(viewer->player, sizeof viewer->player, player);
    return viewer;
}

void viewer_open(struct arcade *arcade, const json_t *replay, const char *player)
{
    open_or_warn(arcade, replay, player);
}

void viewer_follow(struct arcade *arcade, const char *profile, const char *name)
{
    struct store *store = player_store(arcade->player);
    struct error error;
    struct viewer *viewer = NULL;
    json_t *replay = store_latest_replay(store, profile);
    if (store_check(store, &error) && (replay || fail(&error, "%s has not played yet", name)))
        viewer = open_or_warn(arcade, replay, name);
    else
        arcade_warn(arcade, &error);
    json_decref(replay);
    if (viewer) {
        text_copy(viewer->followed, sizeof viewer->followed, profile);
        seek(viewer, viewer->recording->move_count);
    }
}

void viewer_open_stored(struct arcade *arcade, const char *round_id)
{
    struct error error;
    struct stored_round stored;
    const bool found = scores_find_round(player_store(arcade->player), round_id, &stored, &error);
    /* Somebody else's round could give away the answer to set work. */
    const bool own = text_equal(stored.profile, player_name(arcade->player));
    if (found &&
        (own || !arcade->options.kiosk || fail(&error, "you can watch only your own rounds")))
        viewer_open(arcade, stored.replay, stored.profile);
    else
        arcade_warn(arcade, &error);
    stored_round_free(&stored);
}
