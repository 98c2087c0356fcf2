/* A pupil's side of a race: the countdown, one round after another, and how they did. */
#include "app/classroom/classroom.h"
#include "app/play/play.h"
#include "classroom/race.h"
#include "gfx/write.h"
#include "progress/resume.h"
#include "ui/big_text.h"

enum { BLOCK_COLUMNS = 56, BLOCK_ROWS = 12 };

struct racing {
    struct screen screen;
    struct race_entry entry;
    bool wants_round;
    int points_shown; /* these wait for the run, so as not to give its verdict away */
    struct controls controls;
    struct focus focus;
};

static struct race_clock clock_of(const struct racing *racing, const struct arcade *arcade)
{
    const struct attendance *attendance = &arcade->lesson.attendance;
    if (!text_equal(attendance->race.id, racing->entry.race.id))
        return (struct race_clock){RACE_OVER, 0};
    return race_clock_at(&attendance->race, &attendance->room, lesson_now_ms(arcade));
}

static void start_round(struct racing *racing, struct arcade *arcade)
{
    struct error error;
    arcade_pop_to(arcade, &racing->screen);
    arcade->toasts.count = 0;
    racing->wants_round = false;
    struct round *round = race_next_round(&racing->entry, arcade->player, &error);
    if (round)
        *play_push(arcade, round, NULL)->race_text = ' ';
    else
        arcade_warn(arcade, &error);
}

static void racing_tick(struct screen *screen, struct arcade *arcade)
{
    struct racing *racing = (struct racing *)screen;
    const struct race_clock clock = clock_of(racing, arcade);
    struct play *play = play_find(arcade);
    const bool is_ours = play && *play->race_text; /* not so after Restart */
    if (is_ours)
        race_follow_round(&racing->entry, arcade->player, play->scene.round);
    if (clock.phase == RACE_OVER && play)
        arcade_pop_to(arcade, screen);
    else if (clock.phase == RACE_RUNNING &&
             (play ? !is_ours || play->announced : racing->wants_round && arcade->top == screen))
        start_round(racing, arcade);

    play = play_find(arcade);
    if (!play || play->scene.timeline.count == 0)
        racing->points_shown = racing->entry.points;
    if (play)
        text_format(play->race_text, sizeof play->race_text, " · %s · %d point%s",
                    text_minutes(seconds_left(clock.left_ms)).text, racing->points_shown,
                    text_plural(racing->points_shown));
    if (clock.phase != RACE_OVER)
        arcade_wake_in(arcade, (clock.left_ms - 1) % MS_PER_S + 1);
}

static void list_controls(struct racing *racing, const struct arcade *arcade)
{
    racing->controls.count = 0;
    if (clock_of(racing, arcade).phase == RACE_RUNNING)
        controls_add_button(&racing->controls, "race", K_ENTER, "Race on");
    controls_add_button(&racing->controls, "back", 'q', "back")->kind = CONTROL_LINK;
    frame_lay_out(&racing->controls, &arcade->canvas);
}

static void racing_input(struct screen *screen, struct arcade *arcade, const struct input *input)
{
    struct racing *racing = (struct racing *)screen;
    const struct input command = input_as_back_or_command(*input);
    struct action action;
    list_controls(racing, arcade);
    if (controls_input(&racing->controls, &racing->focus, &command, &action) != CONTROL_ACTED)
        return;
    if (action_is(&action, "back"))
        arcade_pop(arcade);
    else
        racing->wants_round = true;
}

static void describe(const struct race_entry *entry, enum race_phase phase, struct text *out)
{
    if (phase == RACE_COUNTDOWN)
        text_add(out,
                 "Right first time, without a hint: %d points.\nSolved any other way: %d. So think "
                 "first!",
                 RACE_FIRST_TIME_POINTS, RACE_SOLVED_POINTS);
    else
        text_add(out, "You have %d point%s: %d solved, %d of them first time.", entry->points,
                 text_plural(entry->points), entry->solved, entry->first_time);
    if (entry->race.teams && entry->team >= 0)
        text_add(out, "\n\nYou race for the %s.", race_team_name(entry->team));
    if (entry->race.goal)
        text_add(out, "\n\nThe whole class is after %d points.", entry->race.goal);
}

static void racing_draw(struct screen *screen, struct arcade *arcade, struct canvas *canvas)
{
    struct racing *racing = (struct racing *)screen;
    const struct race_clock clock = clock_of(racing, arcade);
    const int scale = 2;
    char big[16] = "Time!";
    if (clock.phase == RACE_COUNTDOWN)
        text_format(big, sizeof big, "%d", seconds_left(clock.left_ms));
    else if (clock.phase == RACE_RUNNING)
        text_copy(big, sizeof big, text_minutes(seconds_left(clock.left_ms)).text);
    struct rect block = rect_centred(frame_field(canvas), BLOCK_COLUMNS, BLOCK_ROWS);
    big_text_draw(canvas, (canvas->width - big_text_width(big, scale)) / 2,
                  rect_take_top(&block, big_text_rows(scale) + 1).y, scale, COLOUR_GOLD, big);
    struct text text = {0};
    describe(&racing->entry, clock.phase, &text);
    write_wrapped(canvas, block, ALIGN_CENTRE, bold(COLOUR_BRIGHT), text_string(&text));
    text_free(&text);

    text_add(&text, "Race · ");
    race_describe(&racing->entry.race, &text);
    struct frame frame = {text_string(&text), .accent = COLOUR_GOLD};
    if (clock.phase == RACE_OVER)
        frame.message = (struct message){"Look up for the podium.", TONE_HINT};
    list_controls(racing, arcade);
    frame_draw(&frame, &racing->controls, canvas);
    controls_draw(&racing->controls, canvas, &racing->focus, COLOUR_GOLD, NULL);
    text_free(&text);
}

/* A race's round is never resumed. Given up, it still brings its slips to the teacher. */
static void racing_close(struct screen *screen, struct arcade *arcade)
{
    struct saved_round saved;
    (void)screen;
    if (player_saved_round(arcade->player, 0, &saved) && seed_is_of_race(saved.seed))
        player_discard_round(arcade->player, saved.id);
}

void race_join(struct arcade *arcade)
{
    static const struct screen_ops ops = {racing_input, racing_draw, .tick = racing_tick,
                                          .close = racing_close};
    struct race_entry entry;
    struct error error;
    arcade_pop_to_hub(arcade);
    if (!race_enter(&entry, arcade->player, &arcade->lesson.attendance.race, &error)) {
        arcade_warn(arcade, &error);
        return;
    }
    struct racing *racing = arcade_push(arcade, &ops, sizeof *racing);
    racing->entry = entry;
    racing->wants_round = true;
}
