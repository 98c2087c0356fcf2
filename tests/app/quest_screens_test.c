/* What the screens round a quest do: the example, the results, Continue and the map of topics. */
#include "base/alloc.h"
#include "engine/quest_round.h"
#include "games/vector/quests/tour.h"
#include "progress/earnings.h"
#include "progress/saving.h"
#include "progress/topics.h"
#include "support/arcade_driver.h"
#include "support/suite.h"

enum { TIMEOUT_MS = 60000 };

static void go_to_hub(struct driver *driver)
{
    ck_assert(player_wait_saved(driver->player, TIMEOUT_MS));
    driver_restart(driver, NULL);
}

static void launch_swapped(struct driver *driver)
{
    const struct quest_round *state = driver_round(driver)->state;
    const struct pair first = vector_tour_answer((const void *)&state->board).items[0];
    driver_move(driver, phrase_of("set 1 %d %d", first.y, first.x).text);
    driver_move(driver, "set 2 1 1");
    driver_move(driver, "launch");
    driver_settle(driver);
}

static int stars_on(const struct driver *driver, const char *level)
{
    return player_level_record(driver->player, "vector", level).stars;
}

START_TEST(a_first_level_opens_with_an_example_until_it_has_a_star)
{
    struct driver *driver = driver_play("vector", "beacons-1", NULL);
    assert_shows(driver, "Watch one first");
    driver_keys(driver, "Space");
    driver_wait(driver, 15000);
    assert_shows(driver, "Your turn");
    driver_keys(driver, "Space");
    assert_hides(driver, "Watch one first");
    ck_assert_uint_eq(driver_round(driver)->move_count, 0);
    driver_solve(driver);
    ck_assert_int_eq(stars_on(driver, "beacons-1"), 3);
    driver_keys(driver, "n");
    ck_assert_str_eq(driver_round(driver)->setup.level, "beacons-1");
    assert_hides(driver, "Watch one first");
    driver_close(driver);
}
END_TEST

START_TEST(the_results_keep_the_playfield_and_say_what_the_next_star_needs)
{
    struct driver *driver = driver_play("vector", "beacons-2", NULL);
    driver_move(driver, "hint");
    driver_solve(driver);
    driver_wait(driver, 3000);
    assert_shows(driver, "Leg 1");
    assert_shows(driver, "no wrong try and no hint");
    assert_shows(driver, driver_play_screen(driver)->level.takeaway);
    driver_keys(driver, "?");
    assert_shows(driver, "Solve three puzzles.");
    driver_close(driver);
}
END_TEST

START_TEST(a_line_typed_during_a_test_skips_it_and_loses_nothing)
{
    struct driver *driver = driver_play("algebra", "subject-2", "a");
    driver_move(driver, "choose a");
    driver_move(driver, "step 2a = r - 4b");
    assert_shows(driver, "Space skips");
    driver_type(driver, "a = (r");
    assert_shows(driver, "Next line ▸ a = (r");
    driver_close(driver);
}
END_TEST

START_TEST(being_told_to_wait_ends_with_the_run)
{
    struct driver *driver = driver_play("algebra", "subject-2", "a");
    driver_move(driver, "choose a");
    driver_move(driver, "step 2a = r - 4b");
    driver_keys(driver, "Left");
    assert_shows(driver, "Wait…");
    driver_settle(driver);
    assert_hides(driver, "Wait…");
    driver_close(driver);
}
END_TEST

START_TEST(a_typed_seed_is_practice)
{
    struct driver *driver = driver_play("vector", "beacons-1", "abc");
    assert_hides(driver, "Watch one first");
    driver_solve(driver);
    assert_shows(driver, "Practice");
    ck_assert_int_eq(stars_on(driver, "beacons-1"), 0);
    driver_close(driver);
}
END_TEST

START_TEST(continue_leads_on_through_the_quest_in_hand)
{
    struct driver *driver = driver_play("vector", "gale-1", NULL);
    driver_solve(driver);
    go_to_hub(driver);
    assert_shows(driver, "Gale 2");
    driver_keys(driver, "c");
    ck_assert_str_eq(driver_round(driver)->setup.level, "gale-2");
    driver_close(driver);
}
END_TEST

START_TEST(a_newcomer_is_offered_the_first_level_of_a_quest)
{
    struct driver *driver = driver_open("Ada", NULL);
    driver_keys(driver, "c");
    const struct level *level = &driver_play_screen(driver)->level;
    ck_assert_int_eq(level->kind, LEVEL_QUEST);
    ck_assert_int_eq(level->stage, 0);
    driver_close(driver);
}
END_TEST

START_TEST(a_restart_deals_anew_and_the_slip_is_kept_for_practice)
{
    struct driver *driver = driver_play("vector", "beacons-1", NULL);
    driver_keys(driver, "Esc");
    json_t *first = json_deep_copy(driver_round(driver)->puzzle);
    launch_swapped(driver);
    driver_keys(driver, "Esc Down Enter");
    driver_click_on(driver, "Restart]");
    ck_assert(!json_equal(first, driver_round(driver)->puzzle));
    json_decref(first);
    go_to_hub(driver);
    driver_keys(driver, "s");
    assert_shows(driver, " 1 × ");
    assert_shows(driver,
                 catalog_slip_about(catalog_of(registry_find("vector", NULL)->rules), "swapped"));
    driver_keys(driver, "p");
    ck_assert_str_eq(driver_round(driver)->setup.level, "beacons-1");
    driver_close(driver);
}
END_TEST

START_TEST(the_last_try_before_the_worked_solution_is_marked)
{
    struct driver *driver = driver_play("vector", "bearing-1", "x");
    driver_resize(driver, 60, 20);
    driver_type(driver, "a1 ");
    driver_settle(driver);
    assert_hides(driver, "Last try");
    driver_type(driver, "2 ");
    driver_settle(driver);
    assert_shows(driver, "Last try");
    driver_type(driver, "3 ");
    driver_settle(driver);
    assert_shows(driver, "Try a fresh one");
    assert_hides(driver, "Last try");
    driver_close(driver);
}
END_TEST

START_TEST(a_topic_is_mastered_by_two_stars_on_every_level)
{
    struct driver *driver = driver_play("vector", "bearing-1", NULL);
    const struct catalog *catalog = catalog_of(registry_find("vector", NULL)->rules);
    const int quest = driver_play_screen(driver)->level.quest;
    ck_assert_int_eq(topic_mastery(player_earnings(driver->player), catalog, quest),
                     TOPIC_NOT_BEGUN);
    for (int stage = 0; stage < catalog->quests[quest].level_count; stage++) {
        if (stage > 0) {
            ck_assert_int_eq(topic_mastery(player_earnings(driver->player), catalog, quest),
                             TOPIC_BEGUN);
            driver_keys(driver, "x");
        }
        driver_move(driver, "hint");
        driver_solve(driver);
    }
    go_to_hub(driver);
    driver_keys(driver, "s");
    assert_shows(driver, "1 mastered");
    assert_shows(driver, "★ Pythagoras and bearings");
    driver_close(driver);
}
END_TEST

START_TEST(a_late_space_does_not_spend_a_try_on_the_same_plan)
{
    struct driver *driver = driver_play("vector", "beacons-1", "abc");
    launch_swapped(driver);
    driver_keys(driver, "Space");
    ck_assert_int_eq(round_status(driver_round(driver)).measures.wrong_tries, 1);
    driver_keys(driver, "Right Space");
    ck_assert_int_eq(round_status(driver_round(driver)).measures.wrong_tries, 2);
    driver_close(driver);
}
END_TEST

static int focused_value(const struct driver *driver)
{
    const struct play *play = driver_play_screen(driver);
    return controls_focused(&play->report.controls, &play->scene.focus)->value;
}

START_TEST(a_typed_number_never_silently_becomes_another)
{
    struct driver *driver = driver_play("pinball", "orbit-4", "word");
    driver_keys(driver, "1 0 Space");
    driver_settle(driver);
    driver_keys(driver, "5 0");
    ck_assert_int_eq(focused_value(driver), 50);
    driver_keys(driver, "Enter 4 0 . 0");
    ck_assert_int_eq(focused_value(driver), 40);
    assert_hides(driver, "does not fit");
    static const char *const misfits[] = {"2 1 7", "2 7 . 6", "1 / 2", "- 5"};
    for (size_t i = 0; i < COUNT_OF(misfits); i++) {
        driver_keys(driver, "Enter");
        driver_keys(driver, misfits[i]);
        assert_shows(driver, "does not fit: give a whole number from 1 to");
        driver_keys(driver, "Enter Space");
        assert_shows(driver, "Space again runs");
        ck_assert_int_eq(round_status(driver_round(driver)).measures.wrong_tries, 1);
    }
    driver_keys(driver, "2 1 7 Backspace 5 0 Space");
    ck_assert_int_eq(round_status(driver_round(driver)).measures.puzzles_solved, 1);
    driver_close(driver);
}
END_TEST

START_TEST(enter_on_a_lone_slider_says_what_runs_it)
{
    struct driver *driver = driver_play("pinball", "orbit-4", "word");
    driver_keys(driver, "5 0 Enter");
    assert_shows(driver, "Press Space to run it.");
    ck_assert_int_eq(focused_value(driver), 50);
    driver_close(driver);
}
END_TEST

TEST_SUITE("quest screens", enter_on_a_lone_slider_says_what_runs_it,
           a_typed_number_never_silently_becomes_another,
           a_late_space_does_not_spend_a_try_on_the_same_plan,
           a_first_level_opens_with_an_example_until_it_has_a_star,
           the_results_keep_the_playfield_and_say_what_the_next_star_needs,
           a_line_typed_during_a_test_skips_it_and_loses_nothing,
           being_told_to_wait_ends_with_the_run, a_typed_seed_is_practice,
           continue_leads_on_through_the_quest_in_hand,
           a_newcomer_is_offered_the_first_level_of_a_quest,
           a_restart_deals_anew_and_the_slip_is_kept_for_practice,
           a_topic_is_mastered_by_two_stars_on_every_level,
           the_last_try_before_the_worked_solution_is_marked)
