/* A round's life on screen: its start, its clocks and its end. */
#include "app/play/play.h"

#include "app/classroom/classroom.h"
#include "app/play/drawing_storage.h"
#include "app/screens/screens.h"
#include "engine/quest_round.h"

void play_update(struct play *play, struct arcade *arcade)
{
    struct scene *scene = &play->scene;
    arcade_update_scene(arcade, scene, &play->report);

    struct controls *controls = &play->report.controls;
    /* In a dialog that takes text, a question mark is text. */
    if (!play->report.dialog || !play->report.typing)
        controls_add_button(controls, "help", '?', "help")->kind = CONTROL_LINK;
    controls_add_button(controls, "menu", K_ESCAPE, play->report.dialog ? "back" : "menu")->kind =
        CONTROL_LINK;
    if (scene->explanation_ms != NO_EXPLANATION)
        controls->count = 0;
    frame_lay_out(controls, &arcade->canvas);
}

static void follow_visibility(struct play *play, struct arcade *arcade, bool stopped)
{
    if (stopped)
        play->visibility = PUZZLE_HIDDEN;
    if (play->visibility == PUZZLE_DRAWN) {
        play->visibility = PUZZLE_SENT;
        play->awaited_frame = arcade->display.frames_sent;
    }
    if (play->visibility == PUZZLE_SENT && arcade->display.frames_seen >= play->awaited_frame) {
        play->visibility = PUZZLE_SEEN;
        play->was_watching = false;
        if (play->scene.round->setup.rules->timed)
            arcade_wake_in(arcade, 0);
    }
}

/* Too many for the rows that are left share one, so that the XP's toast is not pushed off. */
static void announce_achievements(const struct reward *reward, struct toasts *toasts,
                                  int64_t now_ms)
{
    const int count = reward->achievement_count;
    if (count > 1 && toasts->count + count > TOASTS_MAX) {
        toasts_add(toasts, now_ms, COLOUR_ACCENT, "Achievements: %s, and %d more",
                   reward->achievements[0], count - 1);
        return;
    }
    for (int i = 0; i < count; i++)
        toasts_add(toasts, now_ms, COLOUR_ACCENT, "Achievement: %s", reward->achievements[i]);
}

static void announce(struct play *play, struct arcade *arcade)
{
    const struct reward *reward = &play->reward;
    const struct status status = round_status(play->scene.round);
    struct toasts *toasts = &arcade->toasts;
    if (reward->xp > 0)
        toasts_add(
            toasts, arcade->now_ms, COLOUR_GOLD, "+%s XP · %s", text_grouped(reward->xp).digits,
            play->scene.round->setup.rules->pay == PAY_THE_SCORE ? status.reason : "new stars");
    if (reward->new_level)
        toasts_add(toasts, arcade->now_ms, COLOUR_GOOD, "You are now level %d!", reward->new_level);
    announce_achievements(reward, toasts, arcade->now_ms);
    arcade_describe_player(arcade, play->player_text, sizeof play->player_text);
    play->best_stars = max_int(play->best_stars, reward->practice ? 0 : status.stars);
    play->announced = true;
    text_copy(play->conclusion, sizeof play->conclusion,
              *play->level.takeaway                    ? play->level.takeaway
              : play->scene.message.tone == TONE_EVENT ? play->scene.message.text
                                                       : "");
    results_open(arcade, play, false);
}

/* A quest that is lost ends on a worked solution or a diagnosis, which the results would cover. */
static bool ending_needs_reading(const struct play *play)
{
    const struct round *round = play->scene.round;
    return round->setup.rules->classic &&
           ((const struct quest_round *)round->state)->said != SAID_RIGHT;
}

/* The result is kept the moment it is known, but told only when its animation is over. */
static void follow_outcome(struct play *play, struct arcade *arcade)
{
    if (!play->finished && round_status(play->scene.round).outcome != OUTCOME_PLAYING) {
        play->finished = true;
        play->reward = player_finish_round(arcade->player, play->scene.round);
    }
    if (play->finished && !play->announced && play->scene.timeline.count == 0 &&
        arcade->top == &play->screen && (play->ending_read || !ending_needs_reading(play))) {
        announce(play, arcade);
        arcade_wake_in(arcade, 0);
    }
}

static bool is_paused(const struct play *play, const struct arcade *arcade)
{
    const bool looked_away = arcade->away || arcade->now_ms < arcade->steady_ms;
    return arcade->top != &play->screen || !arcade_is_big_enough(arcade) ||
           (play->scene.round->setup.rules->timed && looked_away);
}

static void play_tick(struct screen *screen, struct arcade *arcade)
{
    struct play *play = (struct play *)screen;
    struct scene *scene = &play->scene;
    const bool was_showing = scene->timeline.count > 0;
    scene->play_ms = play_clock_read(&play->clock, arcade->now_ms);
    scene_advance(scene, play->paused ? 0 : arcade->now_ms - play->ticked_ms, play->report.speed);
    play->ticked_ms = arcade->now_ms;
    if (scene_check_deadline(scene) || (was_showing && scene->timeline.count == 0))
        arcade_wake_in(arcade, 0);
    arcade->ring |= scene->ring;
    scene->ring = false;
    follow_outcome(play, arcade);

    const enum hold hold = timeline_hold(&scene->timeline);
    if (hold == HOLD_NONE && text_equal(scene->message.text, play_wait_remark))
        scene->message = (struct message){0};
    play->paused = is_paused(play, arcade);
    play->was_watching |= hold == HOLD_MUST_WATCH;
    follow_visibility(play, arcade,
                      play->paused || arcade->away || hold != HOLD_NONE || play->report.dialog);
    play_clock_run(&play->clock, play->visibility == PUZZLE_SEEN && !play->finished,
                   arcade->now_ms);
    play_keep_saved(play, arcade);
}

static void play_close(struct screen *screen, struct arcade *arcade)
{
    play_save_on_leaving((struct play *)screen, arcade);
    scene_close(&((struct play *)screen)->scene);
}

static const struct screen_ops play_ops = {.input = play_input,
                                           .draw = play_draw,
                                           .retouch = play_retouch,
                                           .tick = play_tick,
                                           .close = play_close};

struct play *play_find(const struct arcade *arcade)
{
    struct screen *screen = arcade->top;
    while (screen && screen->ops != &play_ops)
        screen = screen->below;
    return (struct play *)screen;
}

struct play *play_push(struct arcade *arcade, struct round *round, const json_t *pack)
{
    struct play *play = arcade_push(arcade, &play_ops, sizeof *play);
    play->game = registry_find(round->setup.rules->id, NULL);
    play->pack = pack;
    play->ticked_ms = arcade->now_ms;
    play->clock.banked_ms = round->now_ms;
    catalog_find(catalog_of(play->game->rules), round->setup.level, &play->level, NULL);
    scene_open(&play->scene, play->game->view, round, &play->level);
    play->scene.storage =
        drawing_storage(arcade->player, play->game->rules->id, !arcade->options.kiosk);

    arcade_describe_player(arcade, play->player_text, sizeof play->player_text);
    play->best_stars =
        player_level_record(arcade->player, play->game->rules->id, play->level.id).stars;
    if (play->best_stars == 0)
        play->tutorial.steps = json_object_get(play->level.entry, "tutorial");
    play->scene.tutorial = &play->tutorial;
    play->saved_moves = round->move_count;
    return play;
}

static void push_or_warn(struct arcade *arcade, struct round *round, const json_t *pack,
                         const struct error *error)
{
    if (round)
        demonstration_open(arcade, play_push(arcade, round, pack));
    else
        arcade_warn(arcade, error);
}

void play_open(struct arcade *arcade, const struct round_setup *setup, const json_t *pack)
{
    struct round_setup seeded = *setup;
    if (seeded.origin == SEED_FRESH)
        round_setup_fresh_seed(&seeded);
    struct error error;
    const bool allowed = arcade_allows(arcade, seeded.rules->id, seeded.inputs.seed, &error);
    push_or_warn(arcade, allowed ? player_start_round(arcade->player, &seeded, pack, &error) : NULL,
                 pack, &error);
}

void play_open_puzzle(struct arcade *arcade, const struct round_setup *setup, const json_t *puzzle,
                      const json_t *pack)
{
    struct error error;
    push_or_warn(arcade, player_start_puzzle(arcade->player, setup, puzzle, &error), pack, &error);
}

void play_open_level(struct arcade *arcade, const struct game *game, const char *level)
{
    struct round_setup setup = round_setup_default(game->rules);
    text_copy(setup.level, sizeof setup.level, level);
    resume_or_play(arcade, &setup, NULL);
}

bool play_restart_deals_anew(const struct play *play)
{
    const struct round_setup *setup = &play->scene.round->setup;
    return setup->rules->classic && !round_setup_is_assigned(setup);
}

void play_replace(struct play *play, struct arcade *arcade, const char *level, bool same_seed)
{
    struct round_setup setup = play->scene.round->setup;
    const json_t *pack = text_equal(level, setup.level) ? play->pack : NULL;
    const bool is_set = same_seed && round_setup_is_assigned(&setup);
    const bool had_moves = play->scene.round->move_count > 0;
    text_copy(setup.level, sizeof setup.level, level);
    if (!same_seed)
        setup.origin = SEED_FRESH;
    else
        round_setup_repeat(&setup);
    setup.line_mode = false;
    if (!same_seed)
        setup.inputs.version = 0;
    setup.inputs.options = (struct game_options){0}; /* the settings decide, not the last round */

    /* The seed alone may not give the same puzzle: a fresh one also followed the player's slips. */
    json_t *puzzle = same_seed ? json_incref(play->scene.round->puzzle) : NULL;
    const bool restarts = text_equal(setup.level, play->level.id);
    const struct screen *below = play->screen.below;
    arcade_pop_to(arcade, below);
    if (is_set)
        work_play_again(arcade, &setup, had_moves);
    else if (puzzle)
        play_open_puzzle(arcade, &setup, puzzle, pack);
    else if (restarts)
        play_open(arcade, &setup, pack);
    else
        resume_or_play(arcade, &setup, pack);
    json_decref(puzzle);
    if (restarts && arcade->top != below && arcade->top->below != below)
        arcade_pop(arcade); /* the demonstration, which they have seen */
}
