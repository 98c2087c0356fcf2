/* Ranges, on lines whose beams were worked out without the game's arithmetic. */
#include "engine/quest_round.h"
#include "games/algebra/quests/ranges.h"
#include "games/algebra/rules/algebra.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

#include <stdlib.h>

#define LINE(a, b, c, d)                                                                           \
    "{\"invaders\": [-7, -4, 4, 6], \"crew\": [-2, 1], \"beams\": [\"" a "\", \"" b "\", \"" c     \
    "\", \"" d "\"]}"
/* x > -4, which hits the crew; x <= -4; x > 1; x >= 4. */
#define TWO_PLANS LINE("-2x < 8", "2x - 3 <= -11", "5 - 3x < 2", "x + 1 >= 5")
/* x <= -2, which hits the crew; x <= -4; x > 1; x > 4, which falls short. */
#define ONE_PLAN LINE("3x <= -6", "2x - 3 <= -11", "5 - 3x < 2", "x + 1 > 5")
#define FIRE_B "choose B\nstep 2x <= -8\nstep -4 >= x\n"
#define FIRE_C "choose C\nstep x > 1\n"

static const struct quest_example examples[] = {
    {"ranges-3",
     TWO_PLANS,
     "choose A\nboth / -2\n" FIRE_B FIRE_C,
     {{"choose A\nstep x < -4", "not_flipped"},
      {"choose A\nstep x >= -4", "boundary"},
      {"choose A\nstep x < 4", "lost_minus"},
      {"choose A\nstep x > -4", NULL}}},
    {"ranges-2",
     TWO_PLANS,
     "choose D\nstep x >= 4\n" FIRE_B,
     {{"choose B\nstep 2x >= -8", "flipped"},
      {"choose B\nstep 2x <= -14", "sign"},
      {FIRE_C "choose D\nstep x >= 4", NULL}}},
};

START_TEST(either_plan_wins_and_only_wrong_lines_are_slips)
{
    assert_examples(&algebra_rules, examples, COUNT_OF(examples), NULL);
}
END_TEST

static const char *remark(const struct round *round)
{
    return ((const struct quest_round *)round->state)->remark;
}

START_TEST(the_worst_choices_cost_two_tries_and_still_win)
{
    struct round *round = open_quest_puzzle(&algebra_rules, "ranges-2", ONE_PLAN);
    play_moves(round, "choose A\nstep x <= -2");
    assert_contains(remark(round), "crew at -2!");
    play_moves(round, "choose D\nstep x > 4");
    assert_contains(remark(round), "no one safe beam hits -7, -4 and 4.");
    play_moves(round, FIRE_B);
    assert_contains(remark(round), "spare shot must hit 4.");
    play_moves(round, FIRE_C);
    ck_assert_int_eq(round_status(round).measures.wrong_tries, 2);
    ck_assert_int_eq(round_status(round).measures.puzzles_solved, 1);
    ck_assert_uint_eq(round->slip_count, 0);
    round_free(round);
}
END_TEST

START_TEST(a_move_that_cannot_be_made_is_told_why)
{
    struct round *round = open_quest_puzzle(&algebra_rules, "ranges-2", ONE_PLAN);
    assert_refused(round, "step x < 1", "first choose");
    assert_refused(round, "choose AB", "one beam");
    play_moves(round, FIRE_B "choose A\nchoose A");
    assert_refused(round, "choose B", "solved already");
    assert_refused(round, "step x <= -2", "first choose");
    round_free(round);
}
END_TEST

START_TEST(dividing_leaves_the_sign_to_the_pupil)
{
    struct round *round = open_quest_puzzle(&algebra_rules, "ranges-3", TWO_PLANS);
    play_moves(round, "choose A\nboth / -2");
    ck_assert_str_eq(((const struct desk *)quest_round_board(round->state))->pending,
                     "-2x/(-2) ? 8/(-2)");
    round_free(round);
}
END_TEST

/* Puts the number in for x, in a line whose parts have the forms ax + b and b - ax. */
static bool fits(const char *line, long x)
{
    long sides[3] = {0};
    long sign = 1;
    const char *relations[2] = {"", ""};
    int count = 0;
    for (const char *at = line; *at; at += strcspn(at, " "), at += *at == ' ') {
        if (strchr("<>", *at)) {
            relations[count++ % 2] = at;
        } else if (strchr("+-", *at) && at[1] == ' ') {
            sign = *at == '-' ? -1 : 1;
        } else {
            char *end = NULL;
            const long number = strtol(at, &end, 10);
            sides[count % 3] += sign * (end == at ? 1 : number) * (*end == 'x' ? x : 1);
            sign = 1;
        }
    }
    bool holds = true;
    for (int i = 0; i < count && i < 2; i++)
        holds &= sides[i] == sides[i + 1] ? relations[i][1] == '='
                                          : (sides[i] < sides[i + 1]) == (*relations[i] == '<');
    return holds;
}

static bool wins(const struct ranges *ranges, const struct card *one, const struct card *other)
{
    unsigned hit = 0;
    for (int x = -LINE_REACH; x <= LINE_REACH; x++)
        hit |= fits(one->problem, x) || fits(other->problem, x) ? place_bit(x) : 0;
    return (hit & (ranges->invaders | ranges->crew)) == ranges->invaders;
}

static int count_plans(const struct ranges *ranges)
{
    int plans = 0;
    for (int i = 0; i < BEAMS; i++)
        for (int k = 0; k < i; k++)
            plans += wins(ranges, &ranges->hand.cards[i], &ranges->hand.cards[k]);
    return plans;
}

START_TEST(one_or_two_choices_of_six_work)
{
    enum { SEEDS = 40 };
    for (int level = 1; level <= 4; level++) {
        int with_two = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            struct round *round = open_round(&algebra_rules, phrase_of("ranges-%d", level).text,
                                             text_grouped(seed).digits);
            const int plans = count_plans(quest_round_board(round->state));
            ck_assert(plans == 1 || plans == 2);
            with_two += plans == 2;
            round_free(round);
        }
        ck_assert(with_two >= SEEDS / 4 && with_two <= SEEDS * 3 / 4);
    }
}
END_TEST

START_TEST(a_wild_range_is_shown_up_at_its_own_end)
{
    struct driver *driver = driver_play("algebra", "ranges-2", "abc");
    driver_resize(driver, 60, 20);
    driver_click_on(driver, "[C]");
    driver_move(driver, "step x > 50");
    driver_settle(driver);
    const char *screen = driver_screen(driver);
    ck_assert_msg(strstr(screen, "50 is wrongly left out") ||
                      strstr(screen, "51 is wrongly let in"),
                  "%s", screen);
    assert_hides(driver, "✓");
    driver_click_on(driver, "Put C back");
    assert_shows(driver, "[C]");
    driver_close(driver);
}
END_TEST

START_TEST(a_worked_solution_ends_with_both_beams_in_view)
{
    struct driver *driver = driver_play("algebra", "ranges-3", "abc");
    driver_resize(driver, 60, 20);
    driver_keys(driver, "! ! !");
    driver_settle(driver);
    const char *first = strstr(driver_screen(driver), "✓ x ");
    ck_assert(first && strstr(first + 1, "✓ x "));
    driver_close(driver);
}
END_TEST

START_TEST(a_last_shot_is_asked_for_only_if_one_can_win)
{
    for (int seed = 0; seed < 40 * BEAMS; seed++) {
        struct round *round =
            open_round(&algebra_rules, phrase_of("ranges-%d", 1 + seed / BEAMS % 4).text,
                       text_grouped(seed / BEAMS).digits);
        const struct ranges *ranges = quest_round_board(round->state);
        const struct card *first = &ranges->hand.cards[seed % BEAMS];
        bool can_win = false;
        for (int i = 0; i < BEAMS; i++)
            can_win |= wins(ranges, first, &ranges->hand.cards[i]);
        play_moves(round, phrase_of("choose %c\nstep %s", 'A' + seed % BEAMS, first->answer).text);
        ck_assert_int_eq(strstr(remark(round), "last shot") != NULL, can_win);
        ck_assert_int_eq(round_status(round).measures.wrong_tries, !can_win);
        round_free(round);
    }
}
END_TEST

TEST_SUITE("algebra ranges", either_plan_wins_and_only_wrong_lines_are_slips,
           the_worst_choices_cost_two_tries_and_still_win, a_move_that_cannot_be_made_is_told_why,
           dividing_leaves_the_sign_to_the_pupil, one_or_two_choices_of_six_work,
           a_wild_range_is_shown_up_at_its_own_end, a_worked_solution_ends_with_both_beams_in_view,
           a_last_shot_is_asked_for_only_if_one_can_win)
