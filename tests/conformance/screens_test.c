/* What every registered game must do on screen. */
#include "app/screens/screens.h"
#include "base/alloc.h"
#include "base/rng.h"
#include "engine/scheduler.h"
#include "progress/resume.h"
#include "progress/saving.h"
#include "support/arcade_driver.h"
#include "support/suite.h"

#include <stdlib.h>

enum { STORM_EVENTS = 100000, STORM_DRAW_EVERY = 40, STORM_LEVELS = 10, COARSE_FRAME_MS = 250 };

/* Calls `visit` with a round of each authored level, and of one generated one, of each game. */
static void each_level(void (*visit)(const char *game, const struct level *level))
{
    for (size_t i = 0; i < registry_count(); i++) {
        const struct catalog *catalog = catalog_of(registry_at(i)->rules);
        struct level level;
        for (int number = 1; number <= catalog->level_count + 1; number++)
            if (catalog_level(catalog, number, &level))
                visit(catalog->game, &level);
    }
}

/* Time spent watching is play time in some games, so the clock is left out of the comparison. */
static void solve_at_two_sizes(const char *game, const struct level *level)
{
    static const struct {
        int columns, rows, frame_ms;
    } terminals[] = {{60, 20, 70}, {160, 48, 330}};
    struct status results[COUNT_OF(terminals)];
    for (size_t i = 0; i < COUNT_OF(terminals) && !level->unscored; i++) {
        struct driver *driver = driver_play(game, level->id, "sizes");
        driver->frame_ms = terminals[i].frame_ms;
        driver_resize(driver, terminals[i].columns, terminals[i].rows);
        driver_wait(driver, 1000);
        driver_solve(driver);
        results[i] = round_status(driver_round(driver));
        ck_assert_msg(results[i].stars == STARS_MAX, "%s %s:\n%s", game, level->id,
                      driver_screen(driver));
        if (!driver_round(driver)->setup.rules->has_allowance)
            ck_assert_int_eq(results[i].score, results[0].score);
        assert_shows(driver, text_grouped(results[i].score).digits);
        driver_close(driver);
    }
}

START_TEST(size_and_frame_rate_change_no_result)
{
    each_level(solve_at_two_sizes);
}
END_TEST

static void check_controls_fit(const char *game, const struct level *level)
{
    static const int sizes[][2] = {{60, 20}, {80, 24}, {160, 48}};
    struct driver *driver = driver_play(game, level->id, "controls");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        driver_resize(driver, sizes[i][0], sizes[i][1]);
        driver_wait(driver, 600);
        const struct controls *controls = &driver_play_screen(driver)->report.controls;
        for (const struct control *a = controls->items; a < controls->items + controls->count;
             a++) {
            const struct rect seen = rect_overlap(a->area, canvas_area(&driver->arcade.canvas));
            ck_assert_msg(seen.w > 0 && seen.h > 0 && seen.w == a->area.w, "%s is cut off:\n%s",
                          a->name, driver_screen(driver));
            for (const struct control *b = controls->items; b < a; b++) {
                const struct rect shared = rect_overlap(a->area, b->area);
                ck_assert_msg(shared.w * shared.h == 0 && (!a->key || a->key != b->key),
                              "%s and %s clash:\n%s", a->name, b->name, driver_screen(driver));
            }
        }
    }
    driver_close(driver);
}

START_TEST(every_control_has_its_own_place_and_key)
{
    each_level(check_controls_fit);
}
END_TEST

static void check_ascii(struct driver *driver)
{
    const char *screen = driver_screen(driver);
    for (const char *at = screen; *at; at++)
        if ((unsigned char)*at > 0x7F)
            ck_abort_msg("not ASCII:\n%s", screen);
}

static void play_in_ascii(const char *game, const struct level *level)
{
    struct driver *driver = driver_play(game, level->id, "ascii");
    driver->arcade.display.has_unicode = false;
    driver->frame_ms = COARSE_FRAME_MS;
    driver_keys(driver, "?");
    check_ascii(driver);
    driver_keys(driver, "Esc");
    check_ascii(driver);
    driver_solve(driver);
    check_ascii(driver);
    driver_close(driver);
}

START_TEST(the_ascii_tier_holds_only_ascii)
{
    each_level(play_in_ascii);
}
END_TEST

static void check_rest(const char *game, const struct level *level)
{
    struct driver *driver = driver_play(game, level->id, "rest");
    driver->frame_ms = COARSE_FRAME_MS;
    player_wait_saved(driver->player, 60000);
    driver_wait(driver, 5000);
    const struct play *play = driver_play_screen(driver);
    const bool must_move =
        play->report.moving || round_status(play->scene.round).deadline_ms != NO_DEADLINE;
    ck_assert_msg(must_move || driver->arcade.wake_ms == NEVER, "%s %s never rests", game,
                  level->id);
    driver_keys(driver, "Esc");
    /* A timed round wakes once more, to store its clock. */
    driver_wait(driver, 2 * SAVE_INTERVAL_MS);
    player_wait_saved(driver->player, 60000);
    driver_wait(driver, 2 * SAVE_INTERVAL_MS);
    ck_assert_msg(driver->arcade.wake_ms == NEVER, "%s %s moves while paused", game, level->id);
    driver_close(driver);
}

START_TEST(a_waiting_screen_asks_for_no_frames)
{
    each_level(check_rest);
}
END_TEST

static void watch_own_replay(const char *game, const struct level *level)
{
    if (level->unscored || level->number % 3 != 2)
        return;
    struct driver *driver = driver_play(game, level->id, "watch");
    driver->frame_ms = COARSE_FRAME_MS;
    driver_solve(driver);
    char ending[64];
    text_format(ending, sizeof ending, "The end: ★★★, score %s.",
                text_grouped(round_status(driver_round(driver)).score).digits);
    driver_keys(driver, "w s s");
    assert_shows(driver, "move 0 of");
    driver_wait(driver, 120000);
    assert_shows(driver, ending);
    driver_keys(driver, "Left");
    assert_hides(driver, ending);
    driver_keys(driver, "r Right");
    assert_shows(driver, "move 1 of");
    driver_close(driver);
}

START_TEST(the_viewer_plays_steps_and_goes_back)
{
    each_level(watch_own_replay);
}
END_TEST

static struct input random_input(struct rng *rng, const struct canvas *canvas)
{
    static const char characters[] = "     0123456789+-*/=().,xxabcdefgimnoprstuvwyzU[]<>!";
    struct input input = {.x = rng_between(rng, -1, canvas->width),
                          .y = rng_between(rng, -1, canvas->height)};
    const int kind = rng_below(rng, 100);
    if (kind < 35) {
        input.kind = (enum input_kind)rng_between(rng, INPUT_PRESS, INPUT_WHEEL);
        input.wheel = input.kind == INPUT_WHEEL ? 2 * rng_below(rng, 2) - 1 : 0;
    } else if (kind < 65) {
        input.key = (uint32_t)rng_between(rng, K_UP, K_ERASE_LINE);
    } else if (kind < 98) {
        input.key = (uint32_t)characters[rng_below(rng, sizeof characters - 1)];
    } else {
        input.kind = kind == 98 ? INPUT_KEY : INPUT_PASTE;
        input.key = (uint32_t)rng_between(rng, ' ', '~') + (rng_below(rng, 4) ? 0 : 0x4E00);
    }
    return input;
}

/* Returns how many moves the storm made. */
static size_t storm(const struct game *game, struct rng *rng)
{
    struct driver *driver = driver_open("Ada", NULL);
    struct arcade *arcade = &driver->arcade;
    const struct catalog *catalog = catalog_of(game->rules);
    size_t moves = 0;
    for (int i = 0, away = 0; i < STORM_EVENTS; i++) {
        const struct play *play = driver_play_screen(driver);
        away = play && arcade->top == &play->screen ? 0 : away + 1;
        if (!play || away > 20 || i % 2000 == 0) {
            struct level level;
            struct round_setup setup = round_setup_default(game->rules);
            moves += play ? play->scene.round->move_count : 0;
            if (catalog_level(
                    catalog,
                    rng_between(rng, 1, catalog->endless ? STORM_LEVELS : catalog->level_count),
                    &level))
                text_copy(setup.level, sizeof setup.level, level.id);
            setup.origin = SEED_TYPED;
            arcade_pop_to_hub(arcade);
            play_open(arcade, &setup, NULL);
            away = 0;
        }
        /* Random keys must not name files to write. */
        if (driver_play_screen(driver))
            driver_play_screen(driver)->scene.storage.write_file = NULL;
        if (i % 5000 == 0)
            arcade_resize(arcade, rng_between(rng, 60, 130), rng_between(rng, 20, 40),
                          driver->now_ms);
        struct input input = random_input(rng, &arcade->canvas);
        /* So that the storm mostly stays in the game. */
        if (input_is_key(&input, K_ESCAPE) && rng_below(rng, 20))
            input.key = K_ENTER;
        driver->now_ms += rng_below(rng, 60);
        if (i % STORM_DRAW_EVERY == 0)
            driver_input(driver, input);
        else
            arcade_input(arcade, &input, driver->now_ms);
    }
    driver_close(driver);
    return moves;
}

START_TEST(a_storm_of_keys_and_clicks_harms_no_game)
{
    struct rng rng = rng_from_seed("storm", "");
    for (size_t i = 0; i < registry_count(); i++)
        ck_assert_msg(storm(registry_at(i), &rng) > 0, "the storm never reached %s",
                      registry_at(i)->rules->id);
}
END_TEST

static void press_and_compare(struct driver *driver, const char *key)
{
    const struct canvas *canvas = &driver->arcade.canvas;
    const size_t size = (size_t)canvas->width * (size_t)canvas->height * sizeof *canvas->cells;
    driver_keys(driver, key);
    struct cell *retouched = alloc_copy(canvas->cells, size);
    arcade_draw(&driver->arcade, driver->now_ms);
    ck_assert_msg(memcmp(retouched, canvas->cells, size) == 0, "after %s, it differs from:\n%s",
                  key, driver_screen(driver));
    free(retouched);
}

static void compare_at_each_size(struct driver *driver, const char *const *keys)
{
    static const int sizes[][2] = {{60, 20}, {80, 24}, {160, 48}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        driver_resize(driver, sizes[i][0], sizes[i][1]);
        driver_wait(driver, 600);
        for (const char *const *key = keys; *key; key++)
            press_and_compare(driver, *key);
    }
    driver_close(driver);
}

static void type_on_the_command_line(const char *game, const struct level *level)
{
    static const char *const keys[] = {":", "s",  "e", "Backspace", "Enter",
                                       ":", "Up", "x", "Esc",       NULL};
    compare_at_each_size(driver_play(game, level->id, "typing"), keys);
}

START_TEST(a_retouched_frame_is_as_if_drawn_whole)
{
    static const char *const keys[] = {"Right", "Right", "Down",  "Left", "Tab", "Left",
                                       "Left",  "Up",    "Right", "x",    NULL};
    compare_at_each_size(driver_open("Ada", NULL), keys);
    each_level(type_on_the_command_line);
}
END_TEST

TEST_SUITE("screens conformance", a_retouched_frame_is_as_if_drawn_whole,
           size_and_frame_rate_change_no_result, every_control_has_its_own_place_and_key,
           the_ascii_tier_holds_only_ascii, a_waiting_screen_asks_for_no_frames,
           the_viewer_plays_steps_and_goes_back, a_storm_of_keys_and_clicks_harms_no_game)
