/* What Math Master's quests share: advice, the results' list and the worked solution. */
#include "engine/quest_round.h"
#include "games/algebra/quests/desk.h"
#include "games/algebra/rules/algebra.h"
#include "support/arcade_driver.h"
#include "support/suite.h"

START_TEST(advice_on_roots_fits_the_line_above)
{
    static const char *const cases[][4] = {
        {"x^2 + 15x + 56 = 0", "(x + 7.5)^2 = 0.25", "x + 7.5 = 0.5", "have the same square"},
        {"x^2 = 4x", "(x - 2)^2 = 4", "x - 2 = 2", "have the same square"},
        {"x^2 + 15x + 56 = 0", "x^2 + 15x = -56", "x = -7", "Give both solutions"},
        {"x^2 + 15x + 56 = 0", "(x + 7)(x + 8) = 0", "x = 7 or x = 8", "x + 7 is 0 when x is -7"},
        {"x^2 + 15x + 56 = 0", "x + 7 = 0 or x + 8 = 0", "x = -7 or x = 8",
         "x + 8 is 0 when x is -8"},
        {"2x^2 = 3x", "x(2x - 3) = 0", "x = 0 or x = -3/2", "2x - 3 is 0 when x is 3/2"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct algebra_task task;
        struct judgement judgement;
        ck_assert(algebra_task_read(cases[i][0], &task, NULL));
        ck_assert(algebra_task_judge(&task, cases[i][1], 0, cases[i][2], &judgement, NULL));
        assert_contains(judgement.diagnosis.text, cases[i][3]);
    }
}
END_TEST

static struct driver *play_small(const char *level)
{
    struct driver *driver = driver_play("algebra", level, "cat");
    driver_resize(driver, 60, 20);
    return driver;
}

static void repeat_move(struct driver *driver, const char *move, int times)
{
    for (int i = 0; i < times; i++) {
        driver_move(driver, move);
        driver_settle(driver);
    }
}

START_TEST(a_lost_round_lists_each_problem_with_one_whole_correction)
{
    struct driver *driver = play_small("subject-2");
    for (int i = 0; i < QUEST_WORKED_MAX; i++) {
        driver_move(driver, "choose a");
        repeat_move(driver, "step 1 = 2", QUEST_TRIES);
    }
    driver_keys(driver, "Space");
    driver_wait(driver, 2000);
    assert_shows(driver, "r = 2a − 4b for a");
    assert_shows(driver, "✓ 2a = r + 4b");
    assert_shows(driver, "r = ab − c for a");
    assert_shows(driver, "(3 times)");
    assert_hides(driver, " more");
    assert_hides(driver, "cannon");
    driver_close(driver);
}
END_TEST

START_TEST(a_worked_solution_ends_with_all_its_lines_in_view)
{
    static const char *const levels[] = {"pairs-1", "pairs-3", "pairs-4", "balance-5", "subject-4"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        struct driver *driver = play_small(levels[i]);
        repeat_move(driver, "hint", 3);
        assert_shows(driver, "worked solution");
        assert_hides(driver, " more");
        driver_close(driver);
    }
}
END_TEST

TEST_SUITE("algebra quests", advice_on_roots_fits_the_line_above,
           a_lost_round_lists_each_problem_with_one_whole_correction,
           a_worked_solution_ends_with_all_its_lines_in_view)
