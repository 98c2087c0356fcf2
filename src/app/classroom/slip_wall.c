/* For the projector: the class's commonest wrong answers, without names. Each is shown as it was
 * set up, so that the class can say what will happen; then it is run; then the right one is. */
#include "app/classroom/classroom.h"
#include "classroom/slip_reel.h"
#include "classroom/slips.h"
#include "store/work.h"
#include "ui/view.h"

#include <stdlib.h>

enum { SLIPS_MAX = 8, MOVE_GAP_MS = 600, STEP_MS_MAX = 250, LESSON_MS = 120 * MS_PER_MINUTE };

enum stage { STAGE_POSED, STAGE_WRONG, STAGE_RIGHT };

struct wall {
    struct screen screen;
    struct exhibit {
        const struct game *game;
        struct level_slip slip;
        struct slip_reel reel;
    } exhibits[SLIPS_MAX];
    int count, chosen;
    enum stage stage;
    struct level level;
    struct scene scene;
    struct view_report report;
    int64_t ticked_ms, moved_ms;
    struct controls controls;
    struct focus focus;
};

static const struct take *take_of(const struct wall *wall)
{
    const struct slip_reel *reel = &wall->exhibits[wall->chosen].reel;
    return wall->stage == STAGE_RIGHT ? &reel->right : &reel->wrong;
}

static bool has_moves_left(const struct wall *wall)
{
    return wall->stage != STAGE_POSED &&
           wall->scene.round->move_count < take_of(wall)->round->move_count;
}

/* A classic level would go on to its next problem, so it is stopped just short of that. */
static bool is_held(const struct wall *wall)
{
    return wall->stage == STAGE_RIGHT && !wall->scene.round->setup.rules->classic &&
           !has_moves_left(wall) && timeline_remaining_ms(&wall->scene.timeline) <= 2 * STEP_MS_MAX;
}

static void show(struct wall *wall, const struct arcade *arcade, int chosen, enum stage stage)
{
    wall->chosen = wrap_int(chosen, wall->count);
    wall->stage = stage;
    const struct game *game = wall->exhibits[wall->chosen].game;
    const struct take *take = take_of(wall);
    if (wall->scene.round)
        scene_close(&wall->scene);
    catalog_find(catalog_of(game->rules), take->round->setup.level, &wall->level, NULL);
    scene_open(&wall->scene, game->view, round_rewound(take->round, take->first), &wall->level);
    wall->scene.replaying = true;
    wall->scene.play_ms = wall->scene.round->now_ms;
    wall->ticked_ms = wall->moved_ms = arcade->now_ms;
}

static void update(struct wall *wall, const struct arcade *arcade)
{
    static const char *const labels[] = {"Run it", "The right one", "Next slip"};
    arcade_update_scene(arcade, &wall->scene, &wall->report);
    wall->controls.count = 0;
    controls_add_button(&wall->controls, "on", ' ', "%s", labels[wall->stage])->ink = COLOUR_GOLD;
    controls_add_button(&wall->controls, "previous", K_LEFT, "Prev");
    controls_add_button(&wall->controls, "next", K_RIGHT, "Next");
    controls_add_button(&wall->controls, "back", 'q', "back")->kind = CONTROL_LINK;
    frame_lay_out(&wall->controls, &arcade->canvas);
}

static void wall_tick(struct screen *screen, struct arcade *arcade)
{
    struct wall *wall = (struct wall *)screen;
    struct scene *scene = &wall->scene;
    if (!is_held(wall))
        scene_advance(scene, min_int64(arcade->now_ms - wall->ticked_ms, STEP_MS_MAX), 1);
    wall->ticked_ms = arcade->now_ms;
    if (has_moves_left(wall) && scene->timeline.count == 0 &&
        arcade->now_ms >= wall->moved_ms + MOVE_GAP_MS) {
        const struct recorded_move *move = &take_of(wall)->round->moves[scene->round->move_count];
        update(wall, arcade);
        scene->play_ms = move->at_ms;
        scene_move(scene, "%s", move->line);
        wall->moved_ms = arcade->now_ms;
    }
}

static void wall_input(struct screen *screen, struct arcade *arcade, const struct input *input)
{
    struct wall *wall = (struct wall *)screen;
    const struct input command = input_as_back_or_command(*input);
    struct action action;
    update(wall, arcade);
    if (controls_input(&wall->controls, &wall->focus, &command, &action) != CONTROL_ACTED)
        return;
    if (action_is(&action, "back"))
        arcade_pop(arcade);
    else if (action_is(&action, "on") && wall->stage != STAGE_RIGHT)
        show(wall, arcade, wall->chosen, wall->stage == STAGE_POSED ? STAGE_WRONG : STAGE_RIGHT);
    else
        show(wall, arcade, wall->chosen + (action_is(&action, "previous") ? -1 : 1), STAGE_POSED);
}

static void write_message(const struct wall *wall, struct message *message)
{
    const struct take *take = take_of(wall);
    if (wall->stage == STAGE_POSED) {
        struct text move = {0};
        slip_write_move(take->round, take->first, &move);
        message->tone = TONE_TUTORIAL;
        text_format(message->text, sizeof message->text,
                    "Somebody went on from here with \"%s\". What went wrong?", text_string(&move));
        text_free(&move);
    } else if (*wall->scene.message.text) {
        *message = wall->scene.message;
    } else if (wall->report.hint_tone != TONE_HINT) {
        message->tone = wall->report.hint_tone;
        text_copy(message->text, sizeof message->text, wall->report.hint);
    }
}

static void wall_draw(struct screen *screen, struct arcade *arcade, struct canvas *canvas)
{
    struct wall *wall = (struct wall *)screen;
    const struct exhibit *exhibit = &wall->exhibits[wall->chosen];
    const struct view *view = wall->scene.view;
    update(wall, arcade);
    canvas_clear(canvas, view->paper);
    scene_draw(&wall->scene, canvas);
    controls_draw_sliders(&wall->report.controls, canvas, view->accent);

    char title[64];
    char corner[48];
    text_format(title, sizeof title, "Slip %d of %d%s", wall->chosen + 1, wall->count,
                wall->stage == STAGE_RIGHT ? " · put right" : "");
    text_format(corner, sizeof corner, "made %d time%s", exhibit->slip.count,
                text_plural(exhibit->slip.count));
    struct frame frame = {
        title, corner,
        wall->stage == STAGE_POSED
            ? NULL
            : catalog_slip_about(catalog_of(exhibit->game->rules), exhibit->slip.slip),
        .accent = COLOUR_GOLD};
    write_message(wall, &frame.message);
    frame_draw(&frame, &wall->controls, canvas);
    controls_draw(&wall->controls, canvas, &wall->focus, view->accent, NULL);
    if (!is_held(wall) &&
        (wall->scene.timeline.count > 0 || wall->report.moving || has_moves_left(wall)))
        arcade_wake_in(arcade, 0);
}

static void wall_close(struct screen *screen, struct arcade *arcade)
{
    struct wall *wall = (struct wall *)screen;
    (void)arcade;
    if (wall->scene.round)
        scene_close(&wall->scene);
    for (int i = 0; i < wall->count; i++)
        slip_reel_free(&wall->exhibits[i].reel);
}

static void gather(struct wall *wall, struct store *store, const char *class_name, int64_t since_ms)
{
    const struct level_slips slips = store_class_slips(store, class_name, since_ms, SLIPS_MAX);
    for (int i = 0; i < slips.count; i++) {
        struct exhibit *exhibit = &wall->exhibits[wall->count];
        *exhibit =
            (struct exhibit){registry_find(slips.items[i].game, NULL), .slip = slips.items[i]};
        json_t *replay = store_any_replay(store, exhibit->slip.round_id);
        wall->count +=
            exhibit->game && replay &&
            slip_reel_make(&exhibit->reel, exhibit->game->rules, replay, exhibit->slip.slip);
        json_decref(replay);
    }
    free(slips.items);
}

void slip_wall_open(struct arcade *arcade, const char *class_name)
{
    static const struct screen_ops ops = {wall_input, wall_draw, .tick = wall_tick,
                                          .close = wall_close};
    struct store *store = player_store(arcade->player);
    struct wall *wall = arcade_push(arcade, &ops, sizeof *wall);
    struct error error;
    gather(wall, store, class_name, clock_unix_ms() - LESSON_MS);
    if (wall->count == 0)
        gather(wall, store, class_name, 0);
    if (store_check(store, &error) &&
        (wall->count > 0 || fail(&error, "this class has made no slips yet"))) {
        show(wall, arcade, 0, STAGE_POSED);
        return;
    }
    arcade_pop(arcade);
    arcade_warn(arcade, &error);
}
