/* The play screen's picture, and when it next needs one. */
#include "app/play/play.h"

#include "engine/ranking.h"
#include "gfx/write.h"
#include "ui/widgets.h"

static void choose_message(const struct play *play, struct message *message)
{
    const struct scene *scene = &play->scene;
    const bool teaching =
        tutorial_is_running(&play->tutorial) && !play->finished && !play->report.dialog;
    if (*scene->message.text && (!teaching || scene->message.tone == TONE_WARNING)) {
        *message = scene->message;
    } else if (teaching) {
        message->tone = TONE_TUTORIAL;
        text_copy(message->text, sizeof message->text, tutorial_text(&play->tutorial));
    } else {
        message->tone = play->report.hint_tone;
        text_copy(message->text, sizeof message->text,
                  *play->report.hint ? play->report.hint : play->level.about);
    }
}

void play_write_title(const struct play *play, char *out, size_t size)
{
    const struct round_setup *setup = &play->scene.round->setup;
    char level[64];
    level_name(catalog_of(play->game->rules), &play->level, level, sizeof level);
    const bool is_quest = play->level.kind == LEVEL_QUEST;
    text_format(out, size, "%s%s%s%s", is_quest ? "" : catalog_of(play->game->rules)->title,
                is_quest ? "" : " · ", level,
                *play->race_text                 ? play->race_text
                : ranking_is_practice(setup)     ? " (practice)"
                : setup->origin == SEED_DAILY    ? " (daily)"
                : setup->origin == SEED_ASSIGNED ? " (set work)"
                                                 : "");
}

static void draw_frame(struct play *play, struct canvas *canvas, bool hidden)
{
    char title[160];
    char corner[160];
    play_write_title(play, title, sizeof title);
    const bool rated = play->level.number > 0 && !play->level.unscored;
    const char *stars = rated ? stars_text(play->best_stars) : play->report.progress;
    text_format(corner, sizeof corner, "%s%s%s", stars, *stars ? "  " : "", play->player_text);
    const bool fits = write_width(canvas, title) + write_width(canvas, corner) + 8 <= canvas->width;

    struct frame frame = {title, fits ? corner : stars, play->report.keys,
                          .accent = play->game->view->accent};
    if (play->scene.explanation_ms != NO_EXPLANATION)
        frame.keys = "any key goes back";
    else if (play->command_line.open)
        frame.keys = "Enter plays the move   Esc cancels";
    if (!hidden)
        choose_message(play, &frame.message);
    frame_draw(&frame, &play->report.controls, canvas);
    controls_draw(&play->report.controls, canvas, &play->scene.focus, frame.accent,
                  play->finished ? NULL : tutorial_pointer(&play->tutorial));
    frame_raise_message(&frame, &play->report.controls, canvas);
}

static void ask_for_frames(const struct play *play, struct arcade *arcade)
{
    const struct scene *scene = &play->scene;
    const struct view_report *report = &play->report;
    if (play->paused) {
        if (arcade->now_ms < arcade->steady_ms)
            arcade_wake_in(arcade, arcade->steady_ms - arcade->now_ms);
        return;
    }
    const bool in_explanation =
        scene->explanation_ms != NO_EXPLANATION && scene->explanation_ms < report->explanation_ms;
    if (report->moving || scene->timeline.count > 0 || in_explanation)
        arcade_wake_in(arcade, 0);
    if (report->decorated)
        arcade_decorate(arcade);
    if (report->wake_in_ms > 0)
        arcade_wake_in(arcade, report->wake_in_ms);
    const int64_t deadline_ms = round_status(scene->round).deadline_ms;
    if (play->clock.running && deadline_ms != NO_DEADLINE)
        arcade_wake_in(arcade, deadline_ms - scene->play_ms);
}

void play_draw(struct screen *screen, struct arcade *arcade, struct canvas *canvas)
{
    struct play *play = (struct play *)screen;
    struct scene *scene = &play->scene;
    const bool hidden = play->paused && play->scene.round->setup.rules->timed && !play->announced;
    play_update(play, arcade);
    canvas_clear(canvas, scene->view->paper);
    if (hidden) {
        play->report.controls.count = 0;
        if (arcade->top == screen)
            write_aligned(canvas, rect_centred(scene->field, scene->field.w, 1), ALIGN_CENTRE,
                          bold(COLOUR_TEXT), arcade->away ? "Paused until you are back" : "Paused");
    } else {
        scene_draw(scene, canvas);
    }
    draw_frame(play, canvas, hidden);
    const bool is_typing = play->command_line.open && !hidden;
    if (is_typing)
        command_line_draw(&play->command_line, scene, canvas);
    play->waits_for_typing = is_typing && !*scene->message.text;
    if (play->visibility == PUZZLE_HIDDEN)
        play->visibility = PUZZLE_DRAWN;
    ask_for_frames(play, arcade);
}

bool play_retouch(struct screen *screen, struct arcade *arcade, struct canvas *canvas)
{
    const struct play *play = (struct play *)screen;
    if (!play->waits_for_typing || !play->command_line.open || play->paused)
        return false;
    command_line_draw(&play->command_line, &play->scene, canvas);
    ask_for_frames(play, arcade);
    return true;
}
