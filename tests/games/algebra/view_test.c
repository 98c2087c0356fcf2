#include "games/algebra/view/view.h"

#include "app/screens/screens.h"
#include "engine/scheduler.h"
#include "progress/saving.h"
#include "support/arcade_driver.h"
#include "support/rounds.h"
#include "support/suite.h"

static const struct algebra *state_of(const struct driver *driver)
{
    return driver_round(driver)->state;
}

static void enter(struct driver *driver, const char *line)
{
    driver_type(driver, line);
    driver_keys(driver, "Enter");
    driver_settle(driver);
}

static void click_out(struct driver *driver, const char *line)
{
    for (; *line; line++) {
        char key[8];
        text_format(key, sizeof key, "[%c]", *line);
        if (*line != ' ')
            driver_click_on(driver, *line == '-' ? "[−]" : *line == '/' ? "[÷]" : key);
    }
    driver_click_on(driver, "[Enter Go]");
    driver_settle(driver);
}

static void win(const char *level, void (*give)(struct driver *, const char *))
{
    struct driver *driver = driver_play("algebra", level, "win");
    driver->frame_ms = 100;
    while (!algebra_is_over(state_of(driver))) {
        struct equation line;
        algebra_current(state_of(driver), &line);
        give(driver, algebra_method_advise(&line).line);
    }
    driver_wait(driver, 3000);
    ck_assert_int_eq(round_status(driver_round(driver)).stars, 3);
    assert_shows(driver, "Best combo");
    driver_close(driver);
}

START_TEST(every_level_is_won_by_keyboard_and_by_mouse)
{
    static const char *const levels[] = {"beginner", "warrior", "master"};
    for (int i = 0; i < 3; i++) {
        win(levels[i], enter);
        win(levels[i], click_out);
    }
}
END_TEST

START_TEST(the_working_lines_up_and_a_wrong_line_can_be_mended)
{
    struct driver *driver = driver_play("algebra", "tutorial", NULL);
    assert_shows(driver, "type -3");
    enter(driver, "2x = 14");
    assert_shows(driver, "Sign not changed");
    assert_shows(driver, "<");
    driver_keys(driver, "Up Backspace Backspace");
    enter(driver, "*8");
    assert_shows(driver, "Column 6");
    ck_assert_int_eq(driver_find(driver, "▲").x, driver_find(driver, "*8").x);
    driver_keys(driver, "Delete");
    enter(driver, "");
    ck_assert_int_eq(driver_find(driver, "= 11").x, driver_find(driver, "= 8").x);
    enter(driver, "/2");
    ck_assert_int_eq(round_status(driver_round(driver)).outcome, OUTCOME_WON);
    driver_close(driver);
}
END_TEST

START_TEST(dialogs_hide_the_problem_and_stop_the_clock)
{
    struct driver *driver = driver_play("algebra", "tutorial", NULL);
    driver_keys(driver, "#");
    assert_hides(driver, "11");
    driver_wait(driver, 90000);
    enter(driver, "-3");
    assert_shows(driver, "Good plan");
    driver_keys(driver, "@ Esc @ 1");
    assert_shows(driver, "x is multiplied by 2, then increased by 3.");
    driver_click_on(driver, "Ask]");
    driver_click_on(driver, "Check a value");
    click_out(driver, "4");
    assert_shows(driver, "they balance!");
    enter(driver, "hint");
    assert_shows(driver, "Hint 1");
    ck_assert_int_lt(driver_round(driver)->now_ms, 5000);
    driver_close(driver);
}
END_TEST

START_TEST(the_clock_rings_twice_then_locks_and_the_screen_rests)
{
    struct driver *driver = driver_play("algebra", "beginner", "clock");
    struct play *play = driver_play_screen(driver);
    struct scene scene = play->scene;
    struct algebra_view view = {0};
    scene.self = &view;
    for (scene.play_ms = 0; scene.play_ms < STEP_MS; scene.play_ms += 500) {
        struct view_report report;
        scene.ring = false;
        scene_update(&scene, &report);
        ck_assert(scene.ring == (scene.play_ms == 50000 || scene.play_ms == 55000));
    }
    driver_wait(driver, 55000);
    assert_shows(driver, "HURRY");
    ck_assert_int_lt(driver->frames, 55 * 12);
    driver_wait(driver, 15000);
    assert_shows(driver, "locked at 0");
    player_wait_saved(driver->player, 60000);
    driver_wait(driver, 5000);
    ck_assert(driver->arcade.wake_ms == NEVER);
    driver_close(driver);
}
END_TEST

START_TEST(a_worms_number_is_off_the_screen_until_it_is_typed)
{
    struct driver *driver = driver_play("algebra", "warrior", "a");
    assert_shows(driver, "−2x − 1 = −13");
    enter(driver, "+1");
    driver_keys(driver, "Up");
    assert_shows(driver, "−2x = −??");
    assert_hides(driver, "−12");
    assert_hides(driver, "-12");
    driver_keys(driver, "Down");
    enter(driver, "12");
    assert_shows(driver, "−2x = −12");
    ck_assert_int_eq(state_of(driver)->tally.worms_caught, 1);
    driver_close(driver);
}
END_TEST

START_TEST(the_tutorial_waits_out_a_wrong_line_a_bare_answer_and_a_dialog)
{
    struct driver *driver = driver_play("algebra", "tutorial", NULL);
    driver_type(driver, "2x = 14");
    driver_keys(driver, "Enter");
    driver_settle(driver);
    assert_shows(driver, "First take 3");
    driver_keys(driver, "@");
    assert_hides(driver, "First take 3");
    driver_click_on(driver, "Esc back");
    driver_keys(driver, "4 Enter");
    assert_shows(driver, "Write the whole line: x = 4");
    driver_keys(driver, "x = 4");
    assert_hides(driver, "4x");
    driver_close(driver);
}
END_TEST

START_TEST(a_worms_number_may_be_typed_with_its_minus)
{
    struct driver *driver = driver_play("algebra", "warrior", "a");
    enter(driver, "+1");
    enter(driver, "-12");
    assert_shows(driver, "−2x = −12");
    ck_assert_int_eq(state_of(driver)->tally.worms_caught, 1);
    driver_close(driver);
}
END_TEST

START_TEST(a_resumed_pack_leads_to_no_next_level)
{
    struct driver *driver = driver_open("Ada", NULL);
    struct round_setup setup = round_setup_default(&algebra_rules);
    json_t *pack = json_pack("[s]", "2x + 3 = 11");
    text_copy(setup.level, sizeof setup.level, "pack");
    play_open(&driver->arcade, &setup, pack);
    enter(driver, "2x = 8");
    driver_restart(driver, NULL);
    driver_keys(driver, "Enter");
    enter(driver, "x = 4");
    driver_wait(driver, 3000);
    assert_shows(driver, "Play Again");
    assert_hides(driver, "Next Level");
    driver_close(driver);
    json_decref(pack);
}
END_TEST

START_TEST(the_tutorial_has_no_clock_and_its_wrong_lines_are_listed_at_the_end)
{
    struct driver *driver = driver_play("algebra", "tutorial", NULL);
    assert_hides(driver, "Time");
    driver_wait(driver, 70000);
    enter(driver, "2x = 14");
    enter(driver, "2x = 8");
    enter(driver, "x = 4");
    driver_wait(driver, 3000);
    ck_assert_int_eq(round_status(driver_round(driver)).score, 4000);
    ck_assert_int_eq(driver_find(driver, "✗ 2x = 14").y, driver_find(driver, "✓ 2x = 8").y);
    driver_close(driver);
}
END_TEST

START_TEST(the_last_answer_does_not_stay_under_the_next_problem)
{
    struct driver *driver = driver_play("algebra", "beginner", "abc");
    enter(driver, "-1");
    assert_hides(driver, "Solved");
    assert_shows(driver, "Problem 2 of 5");
    driver_close(driver);
}
END_TEST

START_TEST(a_long_correction_is_listed_whole)
{
    struct driver *driver = driver_play("algebra", "tutorial", "abc");
    driver_resize(driver, 60, 20);
    enter(driver, "2x + 3 + 10 + 20 + 30 + 40 = 12 + 100");
    enter(driver, "2x + 3 + 10 + 20 + 30 + 40 = 11 + 100");
    enter(driver, "x = 4");
    driver_wait(driver, 3000);
    assert_shows(driver, "✗ 2x + 3 + 10 + 20 + 30 + 40 = 12 + 100");
    assert_shows(driver, "✓ 2x + 3 + 10 + 20 + 30 + 40 = 11 + 100");
    driver_close(driver);
}
END_TEST

TEST_SUITE("algebra view", a_long_correction_is_listed_whole,
           the_tutorial_has_no_clock_and_its_wrong_lines_are_listed_at_the_end,
           the_last_answer_does_not_stay_under_the_next_problem,
           every_level_is_won_by_keyboard_and_by_mouse,
           the_working_lines_up_and_a_wrong_line_can_be_mended,
           dialogs_hide_the_problem_and_stop_the_clock,
           the_clock_rings_twice_then_locks_and_the_screen_rests,
           a_worms_number_is_off_the_screen_until_it_is_typed,
           the_tutorial_waits_out_a_wrong_line_a_bare_answer_and_a_dialog,
           a_worms_number_may_be_typed_with_its_minus, a_resumed_pack_leads_to_no_next_level)
