/* The results, in a band under the playfield: stars that arrive one by one, the round's figures,
 * and what to do next. */
#include "app/play/play.h"
#include "app/screens/screens.h"
#include "app/shell/question.h"
#include "engine/replay.h"
#include "gfx/easing.h"
#include "gfx/write.h"
#include "progress/earnings.h"
#include "ui/effects.h"
#include "ui/sizes.h"
#include "ui/widgets.h"

#include <string.h>

enum { STAR_COLUMNS = 9, STAR_ROWS = 4, BAND_COLUMNS_MAX = 110, SEED_SHOWN_BYTES = 24 };
enum { CONCLUSION_ROWS_MAX = 2 };

/* A smaller window keeps its whole playfield, and has the results on its borders. */
enum { BAND_FROM_ROWS = SCREEN_MIN_ROWS + STAR_ROWS };
enum { STAR_EVERY_MS = 350, STAR_ARRIVES_MS = 450, SPARKS_MS = 700 };

/* A key still held from the last move must not dismiss them unseen. */
enum { DEAF_MS = 250 };

struct results {
    struct screen screen;
    struct play *play;
    struct status status;
    int64_t opened_ms;
    struct controls controls;
    struct focus focus;
};

static int arrival_ms(void)
{
    return STARS_MAX * STAR_EVERY_MS + SPARKS_MS;
}

/* The next level after a win, and in a quest the one before after a loss. After the warm-up comes
 * level 1; a teacher's pack or a set puzzle leads nowhere. */
static bool leads_on(const struct results *results, struct level *next)
{
    const struct play *play = results->play;
    const struct round_setup *setup = &play->scene.round->setup;
    const bool won = results->status.outcome == OUTCOME_WON;
    if (setup->origin == SEED_DAILY || round_setup_is_assigned(setup))
        return false;
    if (won ? play->reward.practice || (results->status.stars == 0 && play->level.number > 0)
            : play->level.kind != LEVEL_QUEST)
        return false;
    return catalog_step(catalog_of(play->game->rules), &play->level, won ? 1 : -1, next);
}

static void list_buttons(struct results *results, const struct arcade *arcade)
{
    const struct play *play = results->play;
    const struct round_setup *setup = &play->scene.round->setup;
    const bool narrow = field_is_narrow(frame_field(&arcade->canvas));
    const bool offers_new = play->level.varies && !round_setup_is_assigned(setup);
    struct controls *controls = &results->controls;
    struct level next;
    controls->count = 0;
    /* The list of set work lies under the round, and moves on to what is still to do. */
    if (round_setup_is_assigned(setup) && results->status.outcome == OUTCOME_WON)
        controls_add_button(controls, "go-on", 'x', "Go On");
    /* A streak is built round after round, so there a new one comes first. */
    if (offers_new && setup->rules->keeps_streak)
        controls_add_button(controls, "new", 'n', narrow ? "New" : "New Round");
    if (leads_on(results, &next) && results->status.outcome == OUTCOME_WON)
        controls_add_button(controls, "next", 'x', narrow ? "Next" : "Next Level");
    else if (leads_on(results, &next))
        controls_add_button(controls, "easier", 'e', narrow ? "Easier" : "Level Before");
    if (offers_new && !setup->rules->keeps_streak)
        controls_add_button(controls, "new", 'n', narrow ? "New" : "New Round");
    if (!play_restart_deals_anew(play))
        controls_add_button(controls, "again", 'r', narrow ? "Again" : "Play Again");
    if (play->report.explanation)
        controls_add_button(controls, "explanation", play->report.explanation_key, "%s",
                            play->report.explanation);
    controls_add_button(controls, "watch", 'w', "Watch");
    controls_add_button(controls, "help", '?', "help")->kind = CONTROL_LINK;
    controls_add_button(controls, "back", 'q', "back")->kind = CONTROL_LINK;
    frame_lay_out(controls, &arcade->canvas);
    if (!controls_focused(controls, &results->focus))
        results->focus = (struct focus){.name = controls->items[0].name};
}

static void perform(struct results *results, struct arcade *arcade, const struct action *action)
{
    struct play *play = results->play;
    struct level next;
    arcade->toasts.count = 0;
    if (action_is(action, "help")) {
        help_open(arcade, play->game, play->scene.round);
    } else if ((action_is(action, "next") || action_is(action, "easier")) &&
               leads_on(results, &next)) {
        play_replace(play, arcade, next.id, false);
    } else if (action_is(action, "new") || action_is(action, "again")) {
        play_replace(play, arcade, play->level.id, action_is(action, "again"));
    } else if (action_is(action, "watch")) {
        json_t *replay = replay_record(play->scene.round);
        viewer_open(arcade, replay, player_name(arcade->player));
        json_decref(replay);
    } else if (action_is(action, "explanation")) {
        play->scene.explanation_ms = 0;
        play->scene.message = (struct message){0};
        arcade_pop(arcade);
    } else {
        arcade_pop_to(arcade, play->screen.below);
    }
}

static void results_input(struct screen *screen, struct arcade *arcade, const struct input *input)
{
    struct results *results = (struct results *)screen;
    const struct input command = input_for_buttons(*input);
    if (input_is_key(&command, K_ENTER) && arcade->now_ms < results->opened_ms + DEAF_MS)
        return;
    struct action action;
    if (controls_input(&results->controls, &results->focus, &command, &action) == CONTROL_ACTED)
        perform(results, arcade, &action);
}

static void draw_stars(const struct results *results, struct canvas *canvas, struct rect area,
                       double age_ms)
{
    area = rect_centred(area, STARS_MAX * STAR_COLUMNS, min_int(area.h, STAR_ROWS));
    for (int i = 0; i < STARS_MAX; i++) {
        const struct rect place = rect_take_left(&area, STAR_COLUMNS);
        const double since_ms = age_ms - (i + 0.5) * STAR_EVERY_MS;
        const struct burst sparks = {
            plot_cell_centre(place.x + place.w / 2, place.y + 2), 17, 3, 14, COLOUR_GOLD, U'✦'};
        if (i < results->status.stars)
            draw_burst(canvas, &sparks, since_ms / SPARKS_MS);
        draw_big_star(canvas, place, i < results->status.stars,
                      share_between(since_ms, 0, STAR_ARRIVES_MS));
    }
}

static void describe_reward(const struct play *play, const struct arcade *arcade, struct text *out)
{
    const struct reward *reward = &play->reward;
    const struct rules *rules = play->scene.round->setup.rules;
    const int best = player_level_record(arcade->player, rules->id, play->level.id).best_score;
    if (reward->practice) {
        text_add(out, "Practice: no XP or high score");
        return;
    }
    if (reward->xp > 0 || rules->pay == PAY_THE_SCORE)
        text_add(out, "+%s XP   ", text_grouped(reward->xp).digits);
    if (rules->keeps_streak)
        text_add(out, "Streak %d   ", reward->streak);
    if (reward->high_score)
        text_add(out, "New high score!");
    else if (best > 0)
        text_add(out, "High score %s", text_grouped(best).digits);
    const int64_t total = earnings_game(player_earnings(arcade->player), rules->id).total_score;
    if (rules->pay == PAY_FOR_STARS && total > best && play->level.kind != LEVEL_PACK &&
        play->level.kind != LEVEL_WARM_UP)
        text_add(out, "   All levels %s", text_grouped(total).digits);
}

static const char *verdict_of(const struct status *status)
{
    static const char *const verdicts[] = {"Not this time", "Done!", "Well done!", "Brilliant!"};
    return verdicts[max_int(status->stars, status->outcome == OUTCOME_WON)];
}

/* "" once there is no more to earn. */
static void write_next_star(const struct status *status, char *out, size_t size)
{
    *out = '\0';
    if (*status->next_star && status->stars < STARS_MAX)
        text_format(out, size, "%s: %s", stars_text(status->stars + 1), status->next_star);
}

static void draw_figures(const struct results *results, const struct arcade *arcade,
                         struct canvas *canvas, struct rect area, const char *score)
{
    const struct status *status = &results->status;
    struct text text = {0};
    struct rect top = rect_take_top(&area, 1);
    rect_take_left(&top,
                   write_aligned(canvas, top, ALIGN_LEFT, bold(COLOUR_BRIGHT), score) + 2 - top.x);
    describe_reward(results->play, arcade, &text);
    /* The total comes last, and is left out rather than cut. */
    char *total = text.bytes ? strstr(text.bytes, "   All levels") : NULL;
    if (total && write_width(canvas, text.bytes) > top.w)
        *total = '\0';
    write_aligned(canvas, top, ALIGN_LEFT, ink(COLOUR_GOLD), text_string(&text));
    text_free(&text);

    char next_star[96];
    write_next_star(status, next_star, sizeof next_star);
    if (*next_star)
        write_format(canvas, area.x, rect_take_top(&area, 1).y, ink(COLOUR_GOLD), "For %s",
                     next_star);
    for (int i = 0; i < status->fact_count; i++)
        text_add(&text, "%s%s %s", i ? " · " : "", status->facts[i].label, status->facts[i].value);
    rect_take_top(&area,
                  write_wrapped(canvas, area, ALIGN_LEFT, ink(COLOUR_TEXT), text_string(&text)));
    if (area.h > 0)
        write_aligned(canvas, area, ALIGN_LEFT, ink(COLOUR_MUTED), status->reason);
    text_free(&text);
}

static void draw_band(const struct results *results, const struct arcade *arcade,
                      struct canvas *canvas, const char *score, double age_ms)
{
    const struct play *play = results->play;
    const struct round_setup *setup = &play->scene.round->setup;
    const int top = play->scene.field.y + play->scene.field.h;
    const struct style blank = {COLOUR_TEXT, play->scene.view->paper, 0};
    struct rect band = rect_of(1, top, canvas->width - 2, STAR_ROWS + 2);
    canvas_fill(canvas, rect_inset(band, -1, 0), U'│', ink(COLOUR_FAINT));
    canvas_fill(canvas, band, ' ', blank);
    const struct rect rule = rect_take_top(&band, 1);
    char text[96];
    canvas_fill(canvas, rule, U'─', ink(play->scene.view->accent));
    text_format(text, sizeof text, " %s ", verdict_of(&results->status));
    write_aligned(canvas, rule, ALIGN_CENTRE, bold(play->scene.view->accent), text);
    /* Now that the round is over, its seed gives nothing away, and a friend can try the same one.
     */
    text_format(text, sizeof text, " seed %s ", setup->inputs.seed);
    if (play->level.varies && !round_setup_is_assigned(setup) && !arcade->options.kiosk &&
        strlen(setup->inputs.seed) <= SEED_SHOWN_BYTES)
        write_aligned(canvas, rect_inset(rule, 1, 0), ALIGN_RIGHT, ink(COLOUR_MUTED), text);

    band = rect_centred(rect_inset(band, 1, 0), BAND_COLUMNS_MAX, band.h);
    const int rows =
        clamp_int(write_rows(canvas, band.w, play->conclusion), 1, CONCLUSION_ROWS_MAX);
    write_wrapped(canvas, rect_take_bottom(&band, rows), ALIGN_LEFT, bold(COLOUR_BRIGHT),
                  play->conclusion);
    const struct rect stars = rect_take_left(&band, STARS_MAX * STAR_COLUMNS + 1);
    draw_figures(results, arcade, canvas, band, score);
    draw_stars(results, canvas, stars, age_ms);
}

static void results_draw(struct screen *screen, struct arcade *arcade, struct canvas *canvas)
{
    struct results *results = (struct results *)screen;
    const struct status *status = &results->status;
    struct play *play = results->play;
    const bool has_band = canvas->height >= BAND_FROM_ROWS && !field_is_narrow(frame_field(canvas));
    const double age_ms =
        play->scene.reduced_motion ? arrival_ms() : (double)(arcade->now_ms - results->opened_ms);
    play->scene.covered_rows = has_band ? STAR_ROWS : 0;
    play->scene.shows_results = true;
    play_update(play, arcade);
    list_buttons(results, arcade);
    canvas_clear(canvas, play->scene.view->paper);
    scene_draw(&play->scene, canvas);

    char title[160];
    char score[64];
    char corner[96];
    char next_star[96];
    play_write_title(play, title, sizeof title);
    write_next_star(status, next_star, sizeof next_star);
    text_format(
        score, sizeof score, "Score %s",
        text_grouped(round_int(status->score * ease_out(age_ms / (STARS_MAX * STAR_EVERY_MS))))
            .digits);
    text_format(corner, sizeof corner, "%s %s",
                stars_text(min_int(status->stars, (int)(age_ms / STAR_EVERY_MS))), score);
    struct frame frame = {has_band ? title : verdict_of(status),
                          has_band ? play->player_text : corner, has_band ? NULL : next_star,
                          .message.tone = TONE_EVENT, .accent = play->scene.view->accent};
    text_copy(frame.message.text, sizeof frame.message.text, has_band ? "" : play->conclusion);
    frame_draw(&frame, &results->controls, canvas);
    if (has_band)
        draw_band(results, arcade, canvas, score, age_ms);
    controls_draw(&results->controls, canvas, &results->focus, frame.accent, NULL);
    if (age_ms < arrival_ms() && (status->stars > 0 || status->score > 0))
        arcade_wake_in(arcade, 0);
}

static void results_close(struct screen *screen, struct arcade *arcade)
{
    struct scene *scene = &((struct results *)screen)->play->scene;
    (void)arcade;
    scene->covered_rows = 0;
    scene->shows_results = false;
}

void results_open(struct arcade *arcade, struct play *play, bool again)
{
    static const struct screen_ops ops = {results_input, results_draw, .close = results_close};
    play_update(play, arcade);
    struct results *results = arcade_push(arcade, &ops, sizeof *results);
    results->play = play;
    results->status = round_status(play->scene.round);
    results->opened_ms = arcade->now_ms - (again ? arrival_ms() : 0);
    list_buttons(results, arcade);
}
