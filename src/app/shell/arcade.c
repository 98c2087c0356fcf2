#include "app/shell/arcade.h"

#include "base/alloc.h"
#include "base/clock.h"
#include "engine/scheduler.h"
#include "gfx/write.h"
#include "progress/saving.h"

#include <stdlib.h>

enum {
    DECOR_RESTS_AFTER_MS = 4500, /* so that the screen is still by 5 s */
    DECOR_FRAME_MS = 33,
    SLOW_LINK_FRAME_MS = 50,
    SAVE_WATCH_MS = 400,
    RESIZE_PAUSE_MS = 500,
    CORNER_NAME_BYTES = 20,
};

static bool reduces_motion(const struct arcade *arcade)
{
    return arcade->options.reduced_motion || player_settings(arcade->player)->reduced_motion;
}

struct settings arcade_settings(const struct arcade *arcade)
{
    struct settings settings = *player_settings(arcade->player);
    enum glyph_tier tier = arcade->display.glyphs;
    if (arcade->options.glyphs_given)
        tier = arcade->options.glyphs;
    else
        glyph_tier_parse(settings.glyphs, &tier);
    text_copy(settings.glyphs, sizeof settings.glyphs,
              glyph_tier_name(arcade->display.has_unicode ? tier : GLYPHS_ASCII));
    settings.colour = settings.colour && arcade->display.has_colour && !arcade->options.no_colour;
    settings.reduced_motion = reduces_motion(arcade);
    return settings;
}

static bool shows_few_colours(const struct display *display, int colour_bits)
{
    const bool raised = colour_bits > COLOUR_BITS_FEW && display->takes_more_colours;
    return colour_bits == COLOUR_BITS_FEW || (display->has_few_colours && !raised);
}

static void apply_look(struct arcade *arcade)
{
    const struct settings settings = arcade_settings(arcade);
    glyph_tier_parse(settings.glyphs, &arcade->canvas.tier);
    arcade->canvas.monochrome = !settings.colour;
    arcade->canvas.few_colours =
        !settings.colour || shows_few_colours(&arcade->display, settings.colour_bits);
}

void arcade_open(struct arcade *arcade, struct player *player, const struct app_options *options,
                 const struct display *display, int columns, int rows, int64_t now_ms,
                 void (*open_first)(struct arcade *arcade))
{
    *arcade = (struct arcade){
        .player = player,
        .options = *options,
        .display = *display,
        .now_ms = now_ms,
        .input_ms = now_ms,
    };
    canvas_resize(&arcade->canvas, columns, rows);
    if (options->keeps_nothing)
        toasts_add(&arcade->toasts, now_ms, COLOUR_WARN,
                   "Nothing is kept after you quit: there is nowhere to save.");
    open_first(arcade);
    apply_look(arcade);
}

void arcade_close(struct arcade *arcade)
{
    arcade_pop_to(arcade, NULL);

    attendance_end(&arcade->lesson.attendance);
    set_work_free(&arcade->set_work);
    canvas_free(&arcade->canvas);
}

void *arcade_push(struct arcade *arcade, const struct screen_ops *ops, size_t size)
{
    struct screen *screen = alloc_zeroed(1, size);
    *screen = (struct screen){ops, arcade->top};
    arcade->top = screen;
    arcade->since_frame = SINCE_MUCH;
    return screen;
}

void arcade_pop(struct arcade *arcade)
{
    struct screen *screen = arcade->top;
    arcade->top = screen->below;
    arcade->since_frame = SINCE_MUCH;
    if (screen->ops->close)
        screen->ops->close(screen, arcade);
    free(screen);
}

void arcade_pop_to(struct arcade *arcade, const struct screen *screen)
{
    while (arcade->top && arcade->top != screen)
        arcade_pop(arcade);
}

void arcade_pop_to_hub(struct arcade *arcade)
{
    while (arcade->top->below && arcade->top != arcade->hub)
        arcade_pop(arcade);
}

void arcade_describe_player(const struct arcade *arcade, char *out, size_t size)
{
    char name[CORNER_NAME_BYTES + 1];
    text_copy(name, sizeof name, player_name(arcade->player));
    text_format(out, size, "%s%s  Lv %d  %s XP%s", name,
                text_equal(name, player_name(arcade->player)) ? "" : "…",
                player_level(arcade->player), text_grouped(player_xp(arcade->player)).digits,
                arcade->options.keeps_nothing ? "  not kept" : "");
}

void arcade_update_scene(const struct arcade *arcade, struct scene *scene,
                         struct view_report *report)
{
    scene->field = frame_field(&arcade->canvas);
    rect_take_bottom(&scene->field, scene->covered_rows);
    scene->tier = arcade->canvas.tier;
    scene->decor_ms = arcade->decor_ms;
    scene->reduced_motion = reduces_motion(arcade);
    scene->timeline.frame_ms = arcade->display.frame_ms;
    scene_update(scene, report);
}

void arcade_warn(struct arcade *arcade, const struct error *error)
{
    struct message message;
    message_from_error(&message, error);
    toasts_add(&arcade->toasts, arcade->now_ms, COLOUR_WARN, "%s", message.text);
}

bool arcade_is_big_enough(const struct arcade *arcade)
{
    return arcade->canvas.width >= SCREEN_MIN_COLUMNS && arcade->canvas.height >= SCREEN_MIN_ROWS;
}

void arcade_wake_in(struct arcade *arcade, int64_t delay_ms)
{
    arcade->wake_ms = min_int64(arcade->wake_ms, arcade->now_ms + max_int64(delay_ms, 0));
}

static bool is_decorating(const struct arcade *arcade)
{
    return arcade->now_ms < arcade->input_ms + DECOR_RESTS_AFTER_MS && !arcade->away &&
           arcade->display.frame_ms <= SLOW_LINK_FRAME_MS && !arcade->display.is_narrow &&
           !reduces_motion(arcade);
}

void arcade_decorate(struct arcade *arcade)
{
    if (is_decorating(arcade))
        arcade_wake_in(arcade, DECOR_FRAME_MS);
}

void arcade_tick(struct arcade *arcade, int64_t now_ms)
{
    if (is_decorating(arcade))
        arcade->decor_ms +=
            min_int64(now_ms, arcade->input_ms + DECOR_RESTS_AFTER_MS) - arcade->now_ms;
    arcade->now_ms = now_ms;
    for (struct screen *screen = arcade->top, *below = NULL; screen; screen = below) {
        below = screen->below;
        if (screen->ops->tick)
            screen->ops->tick(screen, arcade);
    }
}

void arcade_resize(struct arcade *arcade, int columns, int rows, int64_t now_ms)
{
    arcade_tick(arcade, now_ms);
    canvas_resize(&arcade->canvas, columns, rows);
    arcade->since_frame = SINCE_MUCH;
    arcade->steady_ms = now_ms + RESIZE_PAUSE_MS;
    arcade_tick(arcade, now_ms);
}

void arcade_input(struct arcade *arcade, const struct input *input, int64_t now_ms)
{
    arcade_tick(arcade, now_ms);
    arcade->input_ms = now_ms;
    const bool is_lone_key =
        arcade->since_frame == SINCE_NOTHING && input->kind == INPUT_KEY && !arcade->away;
    arcade->since_frame = is_lone_key ? SINCE_ONE_KEY : SINCE_MUCH;
    const bool for_screen =
        input->kind == INPUT_KEY || input->kind == INPUT_PASTE || input_is_mouse(input);
    if (input->kind == INPUT_QUIT)
        arcade_pop_to(arcade, NULL);
    else if (for_screen && arcade->top && !arcade->farewell && arcade_is_big_enough(arcade))
        arcade->top->ops->input(arcade->top, arcade, input);
    arcade->away = input->kind == INPUT_FOCUS_LOST || input->kind == INPUT_SUSPEND;
    apply_look(arcade);
    arcade_tick(arcade, now_ms);
}

static void draw_too_small(struct canvas *canvas)
{
    char text[128];
    canvas_clear(canvas, COLOUR_PAPER);
    text_format(text, sizeof text, "Paused. Make the window at least %dx%d (it is %dx%d).",
                SCREEN_MIN_COLUMNS, SCREEN_MIN_ROWS, canvas->width, canvas->height);
    const struct rect area =
        rect_centred(canvas_area(canvas), canvas->width, write_rows(canvas, canvas->width, text));
    write_wrapped(canvas, area, ALIGN_CENTRE, ink(COLOUR_WARN), text);
}

/* Draws the nearest whole screen, then each overlay above it. */
static void draw_stack(struct arcade *arcade, struct canvas *canvas)
{
    struct screen *screen = arcade->top;
    while (screen->ops->overlay && screen->below)
        screen = screen->below;
    canvas_clear(canvas, COLOUR_PAPER);
    screen->ops->draw(screen, arcade, canvas);
    while (screen != arcade->top) {
        const struct screen *drawn = screen;
        for (screen = arcade->top; screen->below != drawn;)
            screen = screen->below;
        canvas_dim(canvas, canvas_area(canvas));
        arcade->wake_ms = NEVER; /* what lies under a dialog keeps still */
        screen->ops->draw(screen, arcade, canvas);
    }
}

static void follow_saving(struct arcade *arcade)
{
    const struct save_status status = player_save_status(arcade->player);
    const char *warning = save_status_warning(status);
    /* Each save tries the database again first, which is no news. */
    const bool retrying = arcade->saves_aside && status.state == SAVE_DELAYED;
    if (warning && warning != arcade->save_warning && !retrying)
        toasts_add(&arcade->toasts, arcade->now_ms, COLOUR_WARN, "%s", warning);
    else if (arcade->save_warning && status.state == SAVE_DONE)
        toasts_add(&arcade->toasts, arcade->now_ms, COLOUR_GOOD, "Your progress is saved again.");
    if (status.state != SAVE_WORKING && !retrying) {
        arcade->save_warning = warning;
        arcade->saves_aside = status.state == SAVE_SIDE_FILE;
    }
    if (status.state == SAVE_WORKING || status.state == SAVE_DELAYED)
        arcade_wake_in(arcade, SAVE_WATCH_MS);
}

static void follow_idleness(struct arcade *arcade)
{
    const int64_t left_ms =
        arcade->input_ms + (int64_t)KIOSK_IDLE_MINUTES * MS_PER_MINUTE - arcade->now_ms;
    arcade_wake_in(arcade, left_ms);
    if (left_ms <= 0)
        arcade->farewell = "Logged out after half an hour without a key. Log in again to carry on.";
}

/* On a screen that had no change of its own due. */
static bool retouch_top(struct arcade *arcade, int64_t due_ms)
{
    struct screen *top = arcade->top;
    return arcade->since_frame == SINCE_ONE_KEY && arcade->now_ms < due_ms && top->ops->retouch &&
           top->ops->retouch(top, arcade, &arcade->canvas);
}

void arcade_draw(struct arcade *arcade, int64_t now_ms)
{
    struct canvas *canvas = &arcade->canvas;
    const int64_t due_ms = arcade->wake_ms;
    arcade->wake_ms = NEVER;
    arcade_tick(arcade, now_ms);
    canvas->sparing = arcade->display.is_narrow;
    if (!arcade_is_big_enough(arcade)) {
        draw_too_small(canvas);
    } else if (arcade->top) {
        if (!retouch_top(arcade, min_int64(due_ms, arcade->wake_ms)))
            draw_stack(arcade, canvas);
        follow_saving(arcade);
        arcade->wake_ms = min_int64(arcade->wake_ms, toasts_draw(&arcade->toasts, canvas, now_ms));
    }
    arcade->since_frame = SINCE_NOTHING;
    if (arcade->idle_ms)
        arcade_wake_in(arcade, arcade->idle_ms - now_ms);
    else if (arcade->options.kiosk)
        follow_idleness(arcade);
    if (arcade->lesson.look_ms)
        arcade_wake_in(arcade, arcade->lesson.look_ms - now_ms);
    if (arcade->farewell)
        arcade_pop_to(arcade, NULL); /* which saves the round in progress */
}
