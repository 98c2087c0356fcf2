/* Each puzzle here is solved, and each slip made, by hand. */
#include "engine/quest_round.h"
#include "games/algebra/quests/desk.h"
#include "games/algebra/rules/algebra.h"
#include "games/algebra/rules/wide/evidence.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

#define PROBLEM(text) "{\"problem\": \"" text "\"}"

static const struct quest_example examples[] = {
    {"subject-2",
     PROBLEM("n = c + mr for r"),
     "step r = (n - c)/m",
     {{"step n/m = c + r", "one_term"}, {"step n = mr - c", NULL}, {"step nm = c + r", NULL}}},
    {"subject-2",
     PROBLEM("v = u + at for t"),
     "both - u\nstep v - u = at\nstep t = v/a - u/a",
     {{"step at = v + u", "sign"},
      {"step t = a/(v - u)", "upside_down"},
      {"step t = v/a - u", "one_term"},
      {"step t = v - u/a", "no_brackets"},
      {"step t = a(v - u)", "wrong_inverse"}}},
    {"subject-2",
     PROBLEM("y = 4(r - v) for r"),
     "step y = 4r - 4v\nstep r = (y + 4v)/4",
     {{"step y = 4r - v", "bracket"}, {"step r - 4v = y", "bracket"}, {"step y = 4r - 3v", NULL}}},
    {"subject-2",
     PROBLEM("a = b - cs for s"),
     "step s = (b - a)/c",
     {{"step cs = a - b", "lost_minus"}}},
    {"subject-3",
     PROBLEM("d = n/t for t"),
     "step t = n/d",
     {{"step t = d/n", "upside_down"}, {"step t = dn", "wrong_inverse"}, {"step t = n - d", NULL}}},
    {"subject-4",
     PROBLEM("a(s + b) = cs for s"),
     "step s = ab/(c - a)",
     {{"step as + b = cs", "bracket"}}},
    {"subject-4",
     PROBLEM("as + b = cs + d for s"),
     "step s = (d - b)/(a - c)",
     {{"step as + cs = d - b", "sign"},
      {"step as + cs + b = d", "sign"},
      {"step d + b = as - cs", "sign"},
      {"step as - cs = d", NULL}}},
};

START_TEST(right_working_solves_and_slips_are_named)
{
    assert_examples(&algebra_rules, examples, COUNT_OF(examples), NULL);
}
END_TEST

START_TEST(advice_on_roots_fits_the_line_above)
{
    static const char *const cases[][4] = {
        {"x^2 + 15x + 56 = 0", "(x + 7.5)^2 = 0.25", "x + 7.5 = 0.5", "put +- before"},
        {"x^2 = 4x", "(x - 2)^2 = 4", "x - 2 = 2", "put +- before"},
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
    static const char *const cases[][5] = {
        {"subject-2", "step 1 = 2", "n = c + mr for r", "✓ mr = n − c", "n = ca − x for a"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct driver *driver = play_small(cases[i][0]);
        repeat_move(driver, cases[i][1], 9);
        driver_keys(driver, "Space");
        driver_wait(driver, 2000);
        for (int part = 2; part < 5; part++)
            assert_shows(driver, cases[i][part]);
        assert_shows(driver, "(3 times)");
        assert_hides(driver, " more");
        assert_hides(driver, "the subject");
        assert_hides(driver, "cannon");
        driver_close(driver);
    }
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

/* The volley needs numbers for every formula that can be dealt. */
START_TEST(every_formula_has_whole_samples_that_fit_it)
{
    for (int seed = 0; seed < 240; seed++) {
        struct round *round = open_round(&algebra_rules, phrase_of("subject-%d", 1 + seed % 4).text,
                                         text_grouped(seed).digits);
        const struct algebra_task *task =
            &((const struct desk *)quest_round_board(round->state))->task;
        struct statement line;
        struct maths_fault fault;
        ck_assert(algebra_task_parse(task, task->answer, &line, &fault));
        for (int ship = 0; ship < FORMULA_SAMPLES; ship++) {
            struct sample sample;
            ck_assert_msg(algebra_sample_find(task, &line, false, ship, &sample), "%s", task->line);
            for (int i = 0; task->letters[i]; i++)
                ck_assert_msg(sample.values[i].bottom == 1, "%s", task->line);
        }
        round_free(round);
    }
}
END_TEST

TEST_SUITE("algebra quests", advice_on_roots_fits_the_line_above,
           a_lost_round_lists_each_problem_with_one_whole_correction,
           a_worked_solution_ends_with_all_its_lines_in_view,
           every_formula_has_whole_samples_that_fit_it, right_working_solves_and_slips_are_named)
