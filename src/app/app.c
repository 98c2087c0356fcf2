/* The main loop, which joins the arcade to the terminal and the real clock. */
#include "app/app.h"

#include "app/screens/screens.h"
#include "base/clock.h"
#include "engine/scheduler.h"
#include "progress/saving.h"
#include "term/term.h"

#include <stdio.h>

struct loop {
    struct term *term;
    struct arcade arcade;
    struct scheduler scheduler;
};

static int64_t now_ms(void)
{
    return clock_steady_us() / US_PER_MS;
}

static struct display read_display(const struct term *term)
{
    return (struct display){
        .glyphs = term_glyphs(term),
        .has_unicode = term_has_unicode(term),
        .has_colour = term_has_colour(term),
        .has_few_colours = term_depth(term, DEPTH_NONE) <= DEPTH_8,
        .takes_more_colours = term_depth(term, DEPTH_256) > DEPTH_8,
        .frame_ms = (double)term_frame_us(term) / US_PER_MS,
        .is_narrow = term_is_narrow(term),
        .frames_sent = term_frames_sent(term),
        .frames_seen = term_frames_seen(term),
    };
}

static void follow_size(struct loop *loop)
{
    int columns = 0;
    int rows = 0;
    term_size(loop->term, &columns, &rows);
    if (columns != loop->arcade.canvas.width || rows != loop->arcade.canvas.height)
        arcade_resize(&loop->arcade, columns, rows, now_ms());
}

static void handle_input(struct loop *loop, const struct input *input)
{
    if (input->kind == INPUT_SUSPEND && loop->arcade.options.kiosk)
        return;
    loop->arcade.display = read_display(loop->term);
    arcade_input(&loop->arcade, input, now_ms());
    if (input->kind == INPUT_SUSPEND) {
        player_before_suspend(loop->arcade.player);
        term_suspend(loop->term);
        player_after_suspend(loop->arcade.player);
        arcade_input(&loop->arcade, &(struct input){.kind = INPUT_FOCUS_GAINED}, now_ms());
    }
    follow_size(loop);
    /* A key is answered at once; a drag or a resize comes in floods, and waits for the beat. */
    if (input->kind == INPUT_KEY || input->kind == INPUT_PRESS)
        scheduler_hurry(&loop->scheduler, clock_steady_us());
    else
        scheduler_request(&loop->scheduler, clock_steady_us());
}

static enum colour_depth depth_of(int colour_bits)
{
    return colour_bits == COLOUR_BITS_FEW        ? DEPTH_8
           : colour_bits == COLOUR_BITS_256      ? DEPTH_256
           : colour_bits == COLOUR_BITS_MILLIONS ? DEPTH_DIRECT
                                                 : DEPTH_NONE;
}

static void follow_settings(struct loop *loop)
{
    const struct settings settings = arcade_settings(&loop->arcade);
    const enum palette palette = !settings.colour        ? PALETTE_NONE
                                 : settings.colour_blind ? PALETTE_COLOUR_BLIND
                                                         : PALETTE_NORMAL;
    term_set_colours(loop->term, palette, depth_of(settings.colour_bits));
    if (loop->arcade.ring && settings.bell)
        term_bell(loop->term);
    loop->arcade.ring = false;
}

static void present(struct loop *loop, int64_t now_us)
{
    struct arcade *arcade = &loop->arcade;
    arcade_draw(arcade, now_us / US_PER_MS);
    follow_settings(loop);
    term_present(loop->term, &arcade->canvas);
    scheduler_drew(&loop->scheduler, now_us,
                   arcade->wake_ms == NEVER ? NEVER : arcade->wake_ms * US_PER_MS,
                   term_beat_us(loop->term));
}

/* A reaction clock starts when its frame is seen, and may then want frames of its own. */
static void follow_link(struct loop *loop)
{
    struct arcade *arcade = &loop->arcade;
    const int64_t wake_ms = arcade->wake_ms;
    arcade->display = read_display(loop->term);
    arcade_tick(arcade, now_ms());
    if (arcade->wake_ms < wake_ms)
        scheduler_request(&loop->scheduler, clock_steady_us());
}

static void run_once(struct loop *loop)
{
    if (scheduler_is_due(&loop->scheduler, clock_steady_us()) && term_is_ready(loop->term))
        present(loop, clock_steady_us());
    follow_link(loop);

    const int64_t timeout_us =
        term_is_ready(loop->term) ? scheduler_timeout_us(&loop->scheduler, clock_steady_us()) : -1;
    /* Only what one read brought, so that a long paste still leaves time for frames. */
    struct input input;
    for (bool has_input = loop->arcade.top && term_wait(loop->term, timeout_us, &input); has_input;
         has_input = loop->arcade.top && term_take(loop->term, &input))
        handle_input(loop, &input);
    loop->arcade.display = read_display(loop->term);
}

bool app_run(struct player *player, const struct app_options *options, struct error *error)
{
    struct loop loop = {.term = term_open(options->fps, error)};
    if (!loop.term)
        return false;
    int columns = 0;
    int rows = 0;
    term_size(loop.term, &columns, &rows);
    const struct display display = read_display(loop.term);
    arcade_open(&loop.arcade, player, options, &display, columns, rows, now_ms(),
                first_screen_open);
    while (loop.arcade.top)
        run_once(&loop);
    arcade_close(&loop.arcade);
    term_close(loop.term);
    if (loop.arcade.farewell)
        puts(loop.arcade.farewell);
    return true;
}
