#include "games/algebra/rules/algebra.h"

#include "base/alloc.h"
#include "support/rounds.h"
#include "support/suite.h"

static struct round *open_problem(const char *problem, int time_percent, bool worms)
{
    struct round_setup setup = round_setup_default(&algebra_rules);
    setup.inputs.time_percent = time_percent;
    json_t *puzzle = json_pack("{s[s] sb}", "problems", problem, "worms", worms);
    struct round *round = round_start(&setup, puzzle, NULL);
    json_decref(puzzle);
    ck_assert_ptr_nonnull(round);
    return round;
}

static struct round *open_plain(const char *problem)
{
    return open_problem(problem, TIME_NORMAL, false);
}

static void assert_told(struct round *round, const char *move, const char *type, const char *words)
{
    struct events events = {0};
    struct error why;
    ck_assert_msg(round_play(round, move, &events, &why), "%s: %s", move, why.text);
    ck_assert_str_eq(events.items[0].type->name, type);
    assert_contains(events.items[0].text, words);
    events_free(&events);
}

START_TEST(scores_match_those_worked_out_by_hand)
{
    static const struct {
        const char *moves;
        int time_percent, score, stars;
    } cases[] = {
        {"@6000 step 2x = 8\n@36000 step x = 4", 100, 3400, 3},
        {"@70000 step 2x = 8\n@70000 step x = 4", 100, 2000, 2},
        {"step x = 4", 100, 3000, 2},
        {"@59999 step 2x = 8\n@119999 step x = 4", 100, 1001, 1},
        {"@60000 step x = 4", 100, 1000, 1},
        {"@3000 step 2x + 2 = 10\n@6000 both - 2\n@6000 step x = 8/2\n@12000 step 4 = x", 100, 3800,
         3},
        {"step x = 1\nstep x = 2\nstep x = 4", 100, 3000, 2},
        {"step x = 1\nstep x = 2\nstep x = 3\nstep x = 4", 100, 0, 0},
        {"step x = 1\nstep x = 2\nstep x = 3\nstep 2x = 8\nstep x = 4", 100, 2000, 2},
        {"hint\nhint\nstep 2x = 8\nstep x = 4", 100, 4000, 3},
        {"hint\nhint\nhint\nstep 2x = 8\nstep x = 4", 100, 3000, 2},
        {"ask 1\ncheck 5\nask 2\ncheck 4\nstep 2x = 8\nstep x = 4", 100, 3900, 3},
        {"plan + 3\nplan - 3\n@60000 step 2x = 8\n@120000 step x = 4", 100, 100, 0},
        {"@9000 step 2x = 8\n@98999 step x = 4", 150, 2901, 2},
        {"@60000 step 2x = 8\n@180000 step x = 4", 200, 1500, 1},
        {"@900000 step 2x = 8\nstep x = 4", TIME_OFF, 4000, 3},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct round *round = open_problem("2x + 3 = 11", cases[i].time_percent, false);
        play_moves(round, cases[i].moves);
        const struct status status = round_status(round);
        ck_assert_msg(status.outcome == OUTCOME_WON && status.score == cases[i].score &&
                          status.stars == cases[i].stars,
                      "%s\nscores %d with %d stars", cases[i].moves, status.score, status.stars);
        round_free(round);
    }
}
END_TEST

START_TEST(different_methods_all_earn_full_marks)
{
    static const struct {
        const char *problem, *moves;
        int steps;
    } cases[] = {
        {"x + 3 = 7", "both - 3", 1},
        {"x + 3 = 7", "step x = 7 - 3\nstep x = 4", 1},
        {"x = 4", "step x = 4", 1},
        {"x/2 + 3 = 7", "both * 2\nboth - 6", 2},
        {"x/2 + 3 = 7", "both - 3\nboth × 2", 2},
        {"5y - 3 = 2y + 9", "both - 2y\nboth + 3\nboth / 3", 3},
        {"5y - 3 = 2y + 9", "both add 3\nboth subtract 2Y\nboth divide by 3", 3},
        {"3(x - 1) = x + 4", "step 3x - 3 = x + 4\nboth -x\nboth +3\nstep x = 3,5", 4},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct round *round = open_plain(cases[i].problem);
        assert_state(round, "steps", text_grouped(cases[i].steps).digits);
        play_moves(round, cases[i].moves);
        ck_assert_int_eq(round_status(round).outcome, OUTCOME_WON);
        ck_assert_int_eq(round_status(round).score, 2000 * cases[i].steps);
        round_free(round);
    }
}
END_TEST

START_TEST(operations_write_the_line_as_a_pupil_would)
{
    static const char *const cases[][3] = {
        {"2x + 3 = 11", "both / 2", "x + 3/2 = 11/2"},
        {"2x + 3 = 11", "both / 2*3", "/(2 * 3) on both sides"},
        {"2x + 3 = 11", "both - 2x", "3 = 11 - 2x"},
        {"2x + 3 = 11", "both - (2x + 3)", "0 = 8 - 2x"},
        {"3(x - 1) + 2 = 11", "both - 2", "3(x - 1) = 9"},
        {"(x + 1)/2 = (x - 1)/3", "both * 6", "3(x + 1) = 2(x - 1)"},
        {"0.5x + 1 = 3.25", "both - 1", "0.5x = 2.25"},
        {"2x/3 + 1 = 5", "both / -2/3", "-x - 3/2 = -15/2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct round *round = open_plain(cases[i][0]);
        assert_told(round, cases[i][1], "line", cases[i][2]);
        round_free(round);
    }
}
END_TEST

START_TEST(unreadable_lines_cost_nothing_and_wrong_ones_break_the_combo)
{
    struct round *round = open_plain("2x + 3 = 11");
    play_moves(round, "step 2x+2=10\nstep 2x + 2 = 10");
    assert_refused(round, "step 2x = = 8", "column 6");
    assert_refused(round, "step 0 = 0", "loses the solution");
    assert_refused(round, "both * 0", "loses the solution");
    assert_refused(round, "both / 0", "division by zero");
    assert_refused(round, "both * x", "not linear");
    assert_refused(round, "both * 999999999999999999", "too large");
    assert_refused(round, "both - 2x + 3", "one thing at a time");
    assert_refused(round, "both % 2", "not an operation");
    assert_state(round, "combo", "1");
    assert_told(round, "step 2x = 12", "miss", "+2 becomes -2");
    assert_told(round, "step 0 = 1", "miss", "");
    assert_state(round, "combo", "0");
    assert_state(round, "lines", "[\"2x + 3 = 11\",\"2x + 2 = 10\",\"2x + 2 = 10\"]");
    json_t *telemetry = algebra_telemetry(round->state);
    ck_assert_int_eq(json_int_at(json_object_get(telemetry, "slips"), "sign"), 1);
    ck_assert_int_eq(json_int_at(telemetry, "misses"), 2);
    json_decref(telemetry);
    round_free(round);
}
END_TEST

START_TEST(a_full_sheet_keeps_the_problem_and_the_latest_lines)
{
    struct round *round = open_plain("2x + 3 = 11");
    for (int i = 0; i < 150; i++)
        play_moves(round, "both + 1");
    const struct sheet *sheet = &((const struct algebra *)round->state)->sheet;
    ck_assert_str_eq(sheet->lines[0].text, "2x + 3 = 11");
    ck_assert_str_eq(sheet->lines[1].text, "2x + 55 = 63");
    ck_assert_str_eq(sheet->lines[sheet->line_count - 1].text, "2x + 153 = 161");
    round_free(round);
}
END_TEST

START_TEST(help_is_about_the_players_own_line)
{
    struct round *round = open_plain("3(n - 1) + 2 = 11");
    assert_told(round, "ask 1", "answer",
                "n is decreased by 1, then multiplied by 3, then increased by 2.");
    assert_told(round, "plan * 5", "plan", "a simpler way to get n alone");
    assert_told(round, "plan expand brackets", "plan", "+100");
    assert_refused(round, "plan - 2", "already");
    play_moves(round, "step 3n - 1 = 11");
    assert_told(round, "ask 2", "answer", "Terms in n: 3n. Plain numbers: -1, 11.");
    assert_told(round, "ask 3", "answer", "adding undoes that. (That cost 50");
    assert_told(round, "check 1/2", "check", "left side is 1/2 and the right is 11");
    assert_told(round, "hint", "hint", "n term on its own");
    assert_told(round, "hint", "hint", "add 1 to both sides");
    assert_told(round, "hint", "hint", "3n = 12");
    assert_refused(round, "hint", "used up");
    ck_assert_int_eq(round_status(round).measures.hints, 3);
    round_free(round);
}
END_TEST

START_TEST(a_worm_hides_a_new_number_and_never_blocks_a_step)
{
    struct round *round = open_problem("5x - 3 = 2x + 90", TIME_NORMAL, true);
    assert_refused(round, "catch 3", "no worm");
    assert_told(round, "both + 3", "line", "5x = 2x + ??");
    struct text text = {0};
    algebra_describe(round->state, &text);
    ck_assert_ptr_null(strstr(text.bytes, "93"));
    text_free(&text);
    assert_told(round, "catch -93", "wriggle", "");
    assert_told(round, "catch 93", "caught", "93");
    ck_assert_int_eq(round_status(round).score, 2000);
    play_moves(round, "both - 2x");
    assert_state(round, "worm", "\"?x = 93\"");
    play_moves(round, "hint");
    assert_refused(round, "catch 3", "no worm");
    round_free(round);

    round = open_problem("2x + 3 = 11", TIME_NORMAL, true);
    play_moves(round, "step 2x = 8");
    assert_state(round, "worm", "null");
    /* The first release sent a worm here, and its scripts catch it. */
    assert_told(round, "catch 8", "caught", "was 8");
    assert_refused(round, "catch 8", "no worm");
    round_free(round);

    round = open_problem("2x + 3 = 11", TIME_NORMAL, true);
    play_moves(round, "both - 3\ncatch 1\ncatch 2");
    assert_told(round, "catch 3", "escaped", "was 8");
    round_free(round);
}
END_TEST

START_TEST(a_rounded_answer_is_no_miss_but_in_the_first_rules)
{
    for (int version = ALGEBRA_FIRST_RULES; version <= ALGEBRA_LATEST_RULES; version++) {
        struct round_setup setup = round_setup_default(&algebra_rules);
        setup.inputs.version = version;
        json_t *puzzle = json_pack("{s[ss]}", "problems", "7x = 3", "6x = 20 + 4");
        struct round *round = round_start(&setup, puzzle, NULL);
        const bool is_first = version == ALGEBRA_FIRST_RULES;
        assert_told(round, "step x = 0.43", is_first ? "miss" : "rounded",
                    is_first ? "" : "fraction");
        play_moves(round, "step x = 0.4\nstep x = 0.428\nstep x = 3/7");
        ck_assert_int_eq(round_status(round).score, is_first ? 0 : 2000);
        assert_slip(round, "step 6x = 16", is_first ? "sign" : "other");
        round_free(round);
        json_decref(puzzle);
    }
}
END_TEST

START_TEST(wider_problems_are_scored_by_their_steps)
{
    static const struct {
        const char *problem, *moves;
        int score;
    } cases[] = {
        {"-2x + 3 < 11", "both - 3\nboth / -2", 4000},
        {"-2x + 3 < 11", "plan - 3\ncheck 0\nask 3\nstep x < -4\nstep x > -4", 3100},
        {"2x + 3y = 12; x - y = 1", "step 5y = 10\nstep y = 2\nstep x = 3", 6000},
        {"2x + 3y = 12; x - y = 1", "step x = 3; y = 2", 4000},
        {"x^2 - 5x + 6 = 0", "step (x - 2)(x - 3) = 0\nhint\nstep x = 3 or x = 2", 4000},
        {"v = u + at for t", "both - u\nboth / a", 4000},
        {"x + 1 = x", "step no solution", 3000},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct round *round = open_plain(cases[i].problem);
        play_moves(round, cases[i].moves);
        ck_assert_msg(round_status(round).outcome == OUTCOME_WON &&
                          round_status(round).score == cases[i].score,
                      "%s scores %d", cases[i].moves, round_status(round).score);
        round_free(round);
        round = open_plain(cases[i].problem);
        play_solution(round);
        ck_assert_int_eq(round_status(round).score,
                         2000 * ((const struct algebra *)round->state)->total_steps);
        round_free(round);
    }
}
END_TEST

TEST_SUITE("algebra rules", a_rounded_answer_is_no_miss_but_in_the_first_rules,
           wider_problems_are_scored_by_their_steps, scores_match_those_worked_out_by_hand,
           different_methods_all_earn_full_marks, operations_write_the_line_as_a_pupil_would,
           unreadable_lines_cost_nothing_and_wrong_ones_break_the_combo,
           a_full_sheet_keeps_the_problem_and_the_latest_lines, help_is_about_the_players_own_line,
           a_worm_hides_a_new_number_and_never_blocks_a_step)
