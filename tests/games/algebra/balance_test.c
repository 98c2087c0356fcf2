/* Balance, with crates whose weights were worked out without the game's arithmetic. */
#include "engine/quest_round.h"
#include "games/algebra/quests/balance.h"
#include "games/algebra/rules/algebra.h"
#include "games/algebra/rules/wide/evidence.h"
#include "games/algebra/view/quests/picture.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

#define YARD(target, a, b, c)                                                                      \
    "{\"target\": " #target ", \"crates\": [\"" a "\", \"" b "\", \"" c "\"]}"
/* The weights are 4, 6 and -2. */
#define PLAIN YARD(14, "3x = 12", "4x + 7 = 31", "x/2 + 3 = 2")
/* A fake, a wild crate, and 5. */
#define SPECIAL YARD(17, "6(x + 1) = 6x + 15", "2(x + 1) = 2x + 2", "2x = 10")
#define WEIGH_A "choose A\nstep x = 4\n"
#define WEIGH_B "choose B\nboth - 7\nstep 4x = 24\nboth / 4\nstep x = 6\n"
#define WEIGH_C "choose C\nstep x = -2\n"
#define WEIGH_WILD "choose B\nstep every number\nchoose C\nstep x = 5\n"

static const struct quest_example examples[] = {
    {"balance-1",
     PLAIN,
     WEIGH_A WEIGH_B "load ABA\nlaunch",
     {{"choose A\nstep x = 9", "wrong_inverse"},
      {"choose A\nstep x = 5", "arithmetic"},
      {WEIGH_A WEIGH_B "load AB\nlaunch", NULL},
      {WEIGH_A "load AAAA\nlaunch", NULL}}},
    {"balance-3",
     PLAIN,
     WEIGH_C WEIGH_B "load b, b, b, c, c\nchoose A\nlaunch",
     {{"choose B\nstep 4x = 38", "sign"},
      {"choose B\nboth - 7\nstep 4x = 38", "lost_minus"},
      {"choose B\nboth - 7\nstep 4 = 24", "lost_letter"},
      {"choose B\nstep 17x = 1", NULL}}},
    {"balance-6",
     SPECIAL,
     "choose A\nstep 6 = 15\nstep no solution\n" WEIGH_WILD "load BBC\nfill 6\nlaunch",
     {{"choose A\nstep every number", NULL},
      {"choose A\nstep x = 3", NULL},
      {WEIGH_WILD "load BC\nfill 17\nlaunch", NULL}}},
};

START_TEST(any_exact_load_wins_and_only_wrong_lines_are_slips)
{
    assert_examples(&algebra_rules, examples, COUNT_OF(examples), NULL);
}
END_TEST

START_TEST(a_move_that_cannot_be_made_is_told_why)
{
    struct round *round = open_quest_puzzle(&algebra_rules, "balance-6", SPECIAL);
    assert_refused(round, "step x = 1", "first choose");
    assert_refused(round, "choose D", "from A to C");
    assert_refused(round, "launch", "empty");
    assert_refused(round, "load A", "weighed first");
    assert_refused(round, "fill 3", "every number");
    play_moves(round, "choose A\nstep no solution\n" WEIGH_WILD "load B");
    assert_refused(round, "load CA", "fake");
    assert_refused(round, "load CD", "a letter for each");
    assert_refused(round, "load CCCCCC", "only 5");
    assert_refused(round, "launch", "cannot fly alone");
    play_moves(round, "load BC");
    assert_refused(round, "launch", "type a weight");
    ck_assert_str_eq(algebra_quest_implied_verb(round->state, "-3"), "fill ");
    ck_assert_str_eq(algebra_quest_implied_verb(round->state, "ccb"), "load ");
    round_free(round);
}
END_TEST

START_TEST(a_rounded_answer_costs_nothing_on_the_desk)
{
    struct desk desk = {0};
    struct events events = {0};
    struct verdict verdict = {0};
    ck_assert(algebra_desk_set(&desk, 0, "7x = 3", TASK_LINEAR, NULL));
    ck_assert(algebra_desk_apply(&desk, &(struct move){MOVE_STEP, .text = "x = 0.43"}, &events,
                                 &verdict, NULL));
    ck_assert(verdict.kind == VERDICT_STEP && !desk_is_solved(&desk));
    events_free(&events);
}
END_TEST

static const char *pending(const struct round *round)
{
    return ((const struct desk *)quest_round_board(round->state))->pending;
}

START_TEST(an_operation_leaves_the_arithmetic_to_the_pupil)
{
    struct round *round = open_quest_puzzle(&algebra_rules, "balance-5", PLAIN);
    play_moves(round, "choose B\nboth - 7");
    ck_assert_str_eq(pending(round), "4x + 7 - 7 = 31 - 7");
    play_moves(round, "choose C\nboth * 2");
    ck_assert_str_eq(pending(round), "2(x/2 + 3) = 2 * 2");
    round_free(round);
}
END_TEST

START_TEST(a_slip_is_not_taken_as_right_because_there_is_no_solution)
{
    static const char *const sound[] = {"step 6x + 6 = 6x + 15\nstep 6 = 15\nstep 0 = 9",
                                        "step x + 1 = x + 5/2", "step 2x + 5 = 2(x + 1)",
                                        "step 1 = 5/2", "both / 3\nstep 2 = 5"};
    for (size_t i = 0; i < COUNT_OF(sound); i++) {
        struct round *round = open_quest_puzzle(&algebra_rules, "balance-6", SPECIAL);
        play_moves(round, "choose A");
        assert_refused(round, "step 6x + 1 = 6x + 15", "not one step");
        play_moves(round, sound[i]);
        ck_assert_int_eq(round_status(round).measures.wrong_tries, 0);
        round_free(round);
    }
}
END_TEST

static int weight_by_trial(const struct hand *hand, int kind)
{
    for (int x = -20; x <= 20; x++) {
        const struct rational value = rational_whole(x);
        const struct sides_at sides =
            algebra_sides_at(&hand->desk.task, hand->cards[kind].problem, &value);
        if (algebra_rational_equal(sides.left, sides.right))
            return x;
    }
    return 0;
}

static int count_pairs(const struct ballast *ballast)
{
    int pairs = 0;
    for (int kind = 0; kind < CRATE_KINDS; kind++) {
        const int one = weight_by_trial(&ballast->hand, kind);
        const int other = weight_by_trial(&ballast->hand, (kind + 1) % CRATE_KINDS);
        bool works = false;
        ck_assert(one != 0 && ballast->target % one != 0);
        for (int crates = 2; crates <= HOLD_CRATES; crates++)
            for (int i = 1; i < crates; i++)
                works |= i * one + (crates - i) * other == ballast->target;
        pairs += works;
    }
    return pairs;
}

START_TEST(no_kind_does_it_alone_and_any_two_usually_do)
{
    enum { SEEDS = 30 };
    for (int level = 1; level <= 5; level++) {
        int with_all = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            struct round *round = open_round(&algebra_rules, phrase_of("balance-%d", level).text,
                                             text_grouped(seed).digits);
            const int pairs = count_pairs(quest_round_board(round->state));
            ck_assert_int_ge(pairs, 2);
            with_all += pairs == CRATE_KINDS;
            round_free(round);
        }
        ck_assert_int_gt(with_all, SEEDS / 2);
    }
}
END_TEST

static void play(struct driver *driver, const char *move)
{
    driver_move(driver, move);
    driver_settle(driver);
}

/* It needs 31. A is 2x - 3 = 7, B is 7 + 5x = 42 and C is 4x - 5 = 27: they weigh 5, 7 and 8. */
static struct driver *play_small(void)
{
    struct driver *driver = driver_play("algebra", "balance-2", "abc");
    driver_resize(driver, 60, 20);
    assert_shows(driver, "7 + 5x = 42");
    return driver;
}

static void click_all(struct driver *driver, const char *const *texts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        driver_click_on(driver, texts[i]);
        driver_settle(driver);
    }
}

START_TEST(a_puzzle_can_be_won_by_mouse_alone)
{
    static const char *const clicks[] = {"[B]",  "[x][", "[=]", "[7]",       "Test]",  "[C]",
                                         "[x][", "[=]",  "[8]", "Test]",     "[C]",    "[C]",
                                         "[B]",  "[B]",  "[C]", "│ B  │ B ", "Launch]"};
    struct driver *driver = play_small();
    driver_resize(driver, 80, 24);
    click_all(driver, clicks, COUNT_OF(clicks) - 2);
    const struct rect hold = driver_find(driver, clicks[COUNT_OF(clicks) - 2]);
    driver_click(driver, hold.x + 2, hold.y);
    click_all(driver, &clicks[COUNT_OF(clicks) - 1], 1);
    assert_shows(driver, "8 + 8 + 7 + 8 = 31. It floats level!");
    driver_close(driver);
}
END_TEST

START_TEST(a_click_on_a_pan_writes_out_taking_that_from_both_sides)
{
    struct driver *driver = play_small();
    driver_keys(driver, "a");
    driver_click_on(driver, "(-3)");
    ck_assert_str_eq(pending(driver_round(driver)), "2x - 3 + 3 = 7 + 3");
    driver_click_on(driver, "[x]");
    ck_assert_str_eq(pending(driver_round(driver)), "2x - 3 - x = 7 - x");
    driver_click_on(driver, "[x]");
    ck_assert_str_eq(pending(driver_round(driver)), "2x - 3 - 2x = 7 - 2x");
    play(driver, "step 2x = 10");
    play(driver, "both / 4");
    assert_shows(driver, " 10/4 ");
    assert_hides(driver, "5/2");
    driver_close(driver);
}
END_TEST

START_TEST(a_load_is_added_up_only_by_its_launch_and_a_miss_is_in_the_results)
{
    struct driver *driver = play_small();
    play(driver, "choose A");
    play(driver, "step x = 5");
    play(driver, "choose B");
    play(driver, "step x = 7");
    driver_keys(driver, "b b a a a Backspace");
    assert_hides(driver, "24");
    driver_keys(driver, "Space");
    driver_settle(driver);
    assert_shows(driver, "It shoots up! The load is 7 + 7 + 5 + 5 = 24");
    for (int i = 0; i < 3 * QUEST_WORKED_MAX; i++)
        play(driver, "hint");
    driver_keys(driver, "Space");
    driver_wait(driver, 2000);
    assert_shows(driver, "✗ 7 + 7 + 5 + 5 = 24  ✓ 5 + 5 + 7 + 7 + 7 = 31");
    driver_close(driver);
}
END_TEST

START_TEST(the_results_list_wrong_lines_in_every_window)
{
    static const int sizes[][2] = {{60, 20}, {100, 21}, {80, 24}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct driver *driver = driver_play("algebra", "balance-1", "abc");
        driver_resize(driver, sizes[i][0], sizes[i][1]);
        for (int move = 0; move < 9; move++) {
            if (move % QUEST_TRIES == 0)
                play(driver, "choose A");
            play(driver, "step x = 99");
        }
        driver_keys(driver, "Space");
        driver_wait(driver, 2000);
        assert_shows(driver, "Not this time");
        assert_shows(driver, "✗ x = 99 (3 times)  ✓ x = ");
        driver_close(driver);
    }
}
END_TEST

#define FAKE "3(x - 7) + 5x = 8x - 22"
#define WILD "2(x + 1) = 2x + 2"

static char sign_on_beam(const struct round *round)
{
    const struct showing showing =
        algebra_showing_of(&(struct quest_scene){.board = quest_round_board(round->state)});
    struct canvas canvas = {0};
    char sign = 0;
    canvas_resize(&canvas, 60, 12);
    canvas_clear(&canvas, ALGEBRA_PAPER);
    algebra_picture_pans(&canvas, canvas_area(&canvas), &showing);
    for (int i = 0; i < 60 * 12; i++)
        if (canvas.cells[i].glyph >= '<' && canvas.cells[i].glyph <= '?')
            sign = (char)canvas.cells[i].glyph;
    canvas_free(&canvas);
    return sign;
}

START_TEST(the_beam_shows_only_what_is_true)
{
    static const struct {
        const char *crate, *lines[2];
        char sign;
        const char *remark;
    } cases[] = {
        {FAKE, {"8x - 21 = 8x - 22"}, '?', "That follows. Keep going."},
        {FAKE, {"-21 = -22"}, '>', "ever be true?"},
        {FAKE, {"-22 = -21", "no solution"}, '<', "is a fake"},
        {FAKE, {"x = 5"}, '?', ""},
        {WILD, {"x = 5"}, '?', ""},
        {WILD, {"2x + 1 = 2x + 2"}, '<', ""},
        {WILD, {"0 = 0"}, '=', "For which numbers"},
        {WILD, {"0 = 0", "no solution"}, '=', ""},
        {"2x = 10", {"x + 1 = 6"}, '?', "That follows. Keep going."},
        {"2x = 10", {"x = 6"}, '<', ""},
        {"2x = 10", {"every number"}, '=', ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct round *round = open_quest_puzzle(
            &algebra_rules, "balance-6",
            phrase_of(YARD(14, "%s", "x = 2 + 2", "2x = 12"), cases[i].crate).text);
        play_moves(round, "choose A");
        for (int k = 0; k < 2 && cases[i].lines[k]; k++)
            play_moves(round, phrase_of("step %s", cases[i].lines[k]).text);
        assert_contains(((const struct quest_round *)round->state)->remark, cases[i].remark);
        ck_assert_msg(sign_on_beam(round) == cases[i].sign, "case %zu shows %c", i,
                      sign_on_beam(round));
        round_free(round);
    }
}
END_TEST

START_TEST(the_task_says_that_kinds_must_be_mixed)
{
    struct driver *driver = driver_play("algebra", "balance-6", "fig");
    assert_shows(driver, "all alike. Solve");
    driver_close(driver);
}
END_TEST

START_TEST(a_bare_number_does_not_run_into_the_next_line)
{
    struct driver *driver = play_small();
    driver_keys(driver, "a 5 Enter");
    assert_shows(driver, "Write the whole line");
    driver_keys(driver, "x = 5 Enter");
    driver_settle(driver);
    assert_shows(driver, "A weighs 5.");
    driver_close(driver);
}
END_TEST

TEST_SUITE("algebra balance", any_exact_load_wins_and_only_wrong_lines_are_slips,
           a_move_that_cannot_be_made_is_told_why, a_rounded_answer_costs_nothing_on_the_desk,
           an_operation_leaves_the_arithmetic_to_the_pupil,
           a_slip_is_not_taken_as_right_because_there_is_no_solution,
           no_kind_does_it_alone_and_any_two_usually_do, a_puzzle_can_be_won_by_mouse_alone,
           a_click_on_a_pan_writes_out_taking_that_from_both_sides,
           a_load_is_added_up_only_by_its_launch_and_a_miss_is_in_the_results,
           the_results_list_wrong_lines_in_every_window, the_beam_shows_only_what_is_true,
           the_task_says_that_kinds_must_be_mixed, a_bare_number_does_not_run_into_the_next_line)
