/* The hub: a card for each game, with its picture and the stars earned. */
#include "app/classroom/classroom.h"
#include "app/screens/screens.h"
#include "app/shell/logo.h"
#include "base/alloc.h"
#include "gfx/write.h"
#include "ui/grid.h"
#include "ui/view.h"

enum { COLUMNS = 3, CARD_ROWS_MIN = 7, CARD_ROWS_MAX = 18, CARD_COLUMNS_MAX = 50 };

/* Work that is set during a lesson shows with the next frame after this long. */
enum { SET_WORK_FRESH_MS = 5000, ONE_ROW_MESSAGE_COLUMNS = 78 };

struct hub {
    struct screen screen;
    struct grid grid;
    int drawn_selected, drawn_message_rows; /* in the last frame */
    int64_t selected_at_ms;                 /* on decoration's clock */
    int64_t set_work_fresh_ms;              /* until when */
    struct advice advice;
    struct rect banner_text;
    struct controls controls;
    struct focus focus;
};

static void scores_open(struct arcade *arcade)
{
    const struct hub *hub = (struct hub *)arcade->top;
    leaderboard_open(arcade, arcade_game_at(arcade, hub->grid.selected), "", "");
}

static bool has_games(const struct arcade *arcade)
{
    return arcade_game_count(arcade) > 0;
}

static bool can_switch_player(const struct arcade *arcade)
{
    return !arcade->options.kiosk;
}

static bool is_free_time(const struct arcade *arcade)
{
    return !arcade->lesson.attendance.room.focus;
}

static const struct {
    const char *label;
    uint32_t key;
    void (*open)(struct arcade *arcade);
    bool (*is_offered)(const struct arcade *arcade); /* NULL for always */
} doors[] = {
    {"Daily", 'd', daily_open, has_games},
    {"Scores", 'b', scores_open, arcade_has_leaderboard},
    {"Stats", 's', topics_open, NULL},
    {"Achievements", 'a', awards_open, NULL},
    {"Replays", 'r', history_open, is_free_time},
    {"Players", 'p', profiles_open, can_switch_player},
};

static int logo_rows(struct rect field)
{
    const int spare = field.h - 2 * CARD_ROWS_MIN;
    return spare >= 16 ? 7 : min_int(spare, 3);
}

/* Takes the row for Continue and set work, if there is either, off the foot of the field; or
 * off its top, in a window so narrow that the message may need a second row. */
static struct rect take_banner(const struct hub *hub, const struct arcade *arcade,
                               struct rect *field)
{
    const int rows =
        lesson_has_race(arcade) || arcade->set_work.count > 0 || hub->advice.reason != ADVICE_NONE;
    return rect_inset(field->w < ONE_ROW_MESSAGE_COLUMNS ? rect_take_top(field, rows)
                                                         : rect_take_bottom(field, rows),
                      1, 0);
}

static void add_banner_button(struct hub *hub, const struct canvas *canvas, struct rect *banner,
                              const char *name, uint32_t key, const char *label)
{
    struct control *button = controls_add_button(&hub->controls, name, key, "%s", label);
    button->area = rect_take_left(banner, control_width(button, canvas));
    button->ink = COLOUR_GOLD;
    rect_take_left(banner, 1);
}

static void lay_out(struct hub *hub, const struct arcade *arcade)
{
    const struct canvas *canvas = &arcade->canvas;
    const int count = arcade_game_count(arcade);
    const int rows = max_int(2, (count + COLUMNS - 1) / COLUMNS);
    struct rect field = frame_field(canvas);
    struct rect banner = take_banner(hub, arcade, &field);
    rect_take_top(&field, logo_rows(field));
    grid_lay_out(&hub->grid, field, count, min_int(field.w / COLUMNS, CARD_COLUMNS_MAX),
                 clamp_int(field.h / rows, CARD_ROWS_MIN, CARD_ROWS_MAX), COLUMNS);

    struct controls *controls = &hub->controls;
    controls->count = 0;
    if (lesson_has_race(arcade) || set_work_next(&arcade->set_work) ||
        hub->advice.reason != ADVICE_NONE)
        add_banner_button(hub, canvas, &banner, "continue", 'c', "Continue");
    if (arcade->set_work.count > 0)
        add_banner_button(hub, canvas, &banner, "work", 'w', "Set work");
    hub->banner_text = banner;
    for (size_t i = 0; i < COUNT_OF(doors); i++)
        if (!doors[i].is_offered || doors[i].is_offered(arcade))
            controls_add_button(controls, doors[i].label, doors[i].key, "%s", doors[i].label);
    controls_add_button(controls, "settings", 'o', "settings")->kind = CONTROL_LINK;
    if (has_games(arcade))
        controls_add_button(controls, "help", '?', "help")->kind = CONTROL_LINK;
    controls_add_button(controls, "quit", 'q', "quit")->kind = CONTROL_LINK;
    frame_lay_out(controls, canvas);
}

static void go_on(const struct hub *hub, struct arcade *arcade)
{
    const struct marked_assignment *next = set_work_next(&arcade->set_work);
    const struct game *game = next ? registry_find(next->assignment.game, NULL) : NULL;
    if (lesson_has_race(arcade))
        race_join(arcade);
    else if (game)
        work_page_play(arcade, &(struct round_setup){.rules = game->rules});
    else if (hub->advice.game)
        levels_open_and_play(arcade, hub->advice.game, hub->advice.level.id);
}

static void perform(struct hub *hub, struct arcade *arcade, const struct action *action)
{
    const struct game *game = arcade_game_at(arcade, hub->grid.selected);
    for (size_t i = 0; i < COUNT_OF(doors); i++)
        if (action_is(action, doors[i].label))
            doors[i].open(arcade);
    if (action_is(action, "continue"))
        go_on(hub, arcade);
    else if (action_is(action, "work"))
        work_page_open(arcade);
    else if (action_is(action, "play") && game)
        levels_open(arcade, game, NULL);
    else if (action_is(action, "settings"))
        settings_open(arcade);
    else if (action_is(action, "help"))
        help_open(arcade, game, NULL);
    else if (action_is(action, "quit"))
        arcade_pop(arcade);
}

static void hub_input(struct screen *screen, struct arcade *arcade, const struct input *input)
{
    struct hub *hub = (struct hub *)screen;
    const struct input command = input_as_command(*input);
    struct action action = {.name = "play"};
    lay_out(hub, arcade);
    const enum list_response response =
        has_games(arcade) ? grid_input(&hub->grid, &command) : LIST_IGNORED;
    if (response != LIST_IGNORED) {
        hub->selected_at_ms = arcade->decor_ms;
        hub->focus = (struct focus){0};
    }
    if (response == LIST_CHOSEN || (input_is_key(&command, K_ENTER) && !hub->focus.name) ||
        controls_input(&hub->controls, &hub->focus, &command, &action) == CONTROL_ACTED)
        perform(hub, arcade, &action);
}

static void draw_card(const struct hub *hub, const struct arcade *arcade, struct canvas *canvas,
                      int index)
{
    const struct game *game = arcade_game_at(arcade, index);
    const struct catalog *catalog = catalog_of(game->rules);
    const bool selected = index == hub->grid.selected;
    const struct rect card = grid_cell(&hub->grid, index);
    const struct rect picture = rect_inset(card, 1, 1);
    const struct rect clip = canvas_clip(canvas, picture);
    game->view->preview(canvas, picture, selected ? arcade->decor_ms - hub->selected_at_ms : 0);
    canvas->clip = clip;

    const colour accent = game->view->accent;
    canvas_box(canvas, card, selected, ink(selected ? accent : COLOUR_FAINT));
    char text[96];
    const char *pad = write_width(canvas, catalog->title) + 4 <= card.w ? " " : "";
    text_format(text, sizeof text, "%s%s%s", pad, catalog->title, pad);
    write_aligned(canvas, card, ALIGN_CENTRE, selected ? reversed(accent) : ink(accent), text);

    const int stars = player_game_stars(arcade->player, game->rules->id);
    const int possible = catalog->scored_level_count * STARS_MAX;
    if (stars <= possible)
        text_format(text, sizeof text, " ★ %d/%d ", stars, possible);
    else
        text_format(text, sizeof text, " ★ %d ", stars);
    write_aligned(canvas, rect_of(card.x, card.y + card.h - 1, card.w, 1), ALIGN_CENTRE,
                  ink(stars ? COLOUR_GOLD : COLOUR_MUTED), text);
}

static void draw_banner(const struct hub *hub, const struct arcade *arcade, struct canvas *canvas)
{
    const struct advice *advice = &hub->advice;
    const bool has_work = set_work_next(&arcade->set_work) != NULL;
    struct text summary = {0};
    if (lesson_has_race(arcade)) {
        text_add(&summary, "A race is on!");
    } else if (has_work || advice->reason == ADVICE_NONE) {
        work_page_describe(arcade, &summary);
    } else {
        const struct catalog *catalog = catalog_of(advice->game->rules);
        char name[96];
        level_name(catalog, &advice->level, name, sizeof name);
        text_add(&summary, "%s%s%s · %s", arcade->set_work.count > 0 ? "All done! " : "",
                 advice->reason == ADVICE_SLIPS ? "Practise " : "", name, catalog->title);
    }
    write_aligned(canvas, hub->banner_text, ALIGN_LEFT, ink(has_work ? COLOUR_GOLD : COLOUR_TEXT),
                  text_string(&summary));
    text_free(&summary);
}

static void describe_choice(const struct hub *hub, const struct arcade *arcade, char *out,
                            size_t size)
{
    const struct game *game = arcade_game_at(arcade, hub->grid.selected);
    const int streak = game ? player_streak(arcade->player, game->rules->id) : 0;
    if (text_equal(hub->focus.name, "work"))
        text_copy(out, size, "Enter opens the work that your teacher has set.");
    else if (game)
        text_format(out, size, streak > 0 ? "%s Streak: %d." : "%s", catalog_of(game->rules)->blurb,
                    streak);
    else
        text_copy(out, size, "Your teacher has put the games away for now.");
}

static void take_advice(struct hub *hub, struct arcade *arcade)
{
    hub->advice = arcade_advice(arcade);
    hub->set_work_fresh_ms = arcade->now_ms + SET_WORK_FRESH_MS;
}

static void follow_set_work(struct hub *hub, struct arcade *arcade)
{
    if (arcade->top != &hub->screen || arcade->now_ms < hub->set_work_fresh_ms)
        return;
    arcade_refresh_set_work(arcade);
    take_advice(hub, arcade);
}

static void hub_tick(struct screen *screen, struct arcade *arcade)
{
    struct hub *hub = (struct hub *)screen;
    const int turn = arcade->set_work_turn;
    lesson_follow(arcade);
    if (turn != arcade->set_work_turn)
        hub->set_work_fresh_ms = 0;
    if (arcade->top != screen)
        hub->set_work_fresh_ms = 0;
}

/* Returns the rows that its message takes. */
static int draw_frame(const struct hub *hub, struct arcade *arcade, struct canvas *canvas)
{
    char corner[128];
    arcade_describe_player(arcade, corner, sizeof corner);
    char title[64] = "matharcade";
    const int days = player_daily_streak(arcade->player);
    if (days > 1)
        text_format(title, sizeof title, "%d days in a row!", days);
    struct frame frame = {title, corner, "arrows, then Enter", .accent = COLOUR_ACCENT};
    describe_choice(hub, arcade, frame.message.text, sizeof frame.message.text);
    frame_draw(&frame, &hub->controls, canvas);
    controls_draw(&hub->controls, canvas, &hub->focus, COLOUR_ACCENT, NULL);
    arcade_decorate(arcade);
    return write_rows(canvas, frame_message_row(canvas).w, frame.message.text);
}

static void hub_draw(struct screen *screen, struct arcade *arcade, struct canvas *canvas)
{
    struct hub *hub = (struct hub *)screen;
    follow_set_work(hub, arcade);
    lay_out(hub, arcade);
    struct rect field = frame_field(canvas);
    if (take_banner(hub, arcade, &field).h > 0)
        draw_banner(hub, arcade, canvas);
    logo_draw(canvas, &field, logo_rows(field));
    for (int i = grid_first(&hub->grid); i < grid_end(&hub->grid); i++)
        draw_card(hub, arcade, canvas, i);
    grid_draw_scroll_marks(&hub->grid, canvas);
    hub->drawn_message_rows = draw_frame(hub, arcade, canvas);
    hub->drawn_selected = hub->grid.selected;
}

/* When the choice moves, two cards change. A second row of the message may have covered others. */
static bool hub_retouch(struct screen *screen, struct arcade *arcade, struct canvas *canvas)
{
    struct hub *hub = (struct hub *)screen;
    const int changed[] = {hub->drawn_selected, hub->grid.selected};
    if (changed[0] == changed[1] || hub->grid.count > hub->grid.columns * hub->grid.rows ||
        hub->drawn_message_rows > 1 || arcade->now_ms >= hub->set_work_fresh_ms)
        return false;
    for (size_t i = 0; i < COUNT_OF(changed); i++) {
        canvas_fill(canvas, grid_cell(&hub->grid, changed[i]), ' ',
                    (struct style){COLOUR_TEXT, COLOUR_PAPER, 0});
        draw_card(hub, arcade, canvas, changed[i]);
    }
    hub->drawn_message_rows = draw_frame(hub, arcade, canvas);
    hub->drawn_selected = hub->grid.selected;
    return true;
}

static void open_requested_round(struct hub *hub, struct arcade *arcade)
{
    struct round_setup setup = arcade->options.setup;
    const struct game *game = registry_find(setup.rules->id, NULL);
    arcade->options.setup.rules = NULL;
    hub->grid.selected = arcade_game_index(arcade, game);
    if (setup.origin == SEED_ASSIGNED) {
        work_page_play(arcade, &setup);
        return;
    }
    if (!*setup.level)
        text_copy(setup.level, sizeof setup.level,
                  player_level_up_next(arcade->player, catalog_of(game->rules)).id);
    if (setup.origin == SEED_DAILY) {
        daily_play(arcade, &setup);
    } else {
        levels_open(arcade, game, setup.level);
        resume_or_play(arcade, &setup, arcade->options.pack);
    }
}

void hub_open(struct arcade *arcade)
{
    static const struct screen_ops ops = {
        .input = hub_input, .draw = hub_draw, .retouch = hub_retouch, .tick = hub_tick};
    struct hub *hub = arcade_push(arcade, &ops, sizeof *hub);
    arcade_refresh_set_work(arcade);
    lesson_begin(arcade);
    /* Advice reads every game's data file, which a round that was asked for need not wait for. */
    if (!arcade->options.setup.rules)
        take_advice(hub, arcade);
    if (hub->advice.game)
        hub->grid.selected = arcade_game_index(arcade, hub->advice.game);
    if (set_work_next(&arcade->set_work))
        hub->focus.name = "work";
    if (arcade->options.daily && has_games(arcade))
        daily_open(arcade);
    if (arcade->options.setup.rules)
        open_requested_round(hub, arcade);
    else if (!arcade->options.daily)
        resume_offer_latest(arcade);
    arcade->options.daily = false;
}
