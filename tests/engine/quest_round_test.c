/* The round that all quests share, played on one small puzzle whose answer is (3,2). */
#include "engine/quest_round.h"
#include "games/registry.h"
#include "support/rounds.h"
#include "support/suite.h"

#define RIGHT "set 1 3 2\nlaunch\n"
#define WRONG "set 1 9 9\nlaunch\n"
#define SWAPPED "set 1 2 3\nlaunch\n"

static const struct rules *quest_rules(void)
{
    return registry_find("vector", NULL)->rules->quests;
}

static struct round *played(const char *moves)
{
    struct round *round =
        open_quest_puzzle(quest_rules(), "beacons-1", "{\"ship\": [0, 0], \"beacons\": [[3, 2]]}");
    play_moves(round, moves);
    return round;
}

START_TEST(stars_and_score_follow_wrong_tries_and_hints)
{
    static const struct {
        const char *moves;
        int stars, score;
    } rounds[] = {
        {RIGHT RIGHT RIGHT, 3, 3 * 620},
        {"hint\n" RIGHT RIGHT RIGHT, 2, 3 * 620 - 100},
        {WRONG RIGHT "hint\n" RIGHT RIGHT, 2, 3 * 620 - 200},
        {WRONG RIGHT WRONG RIGHT WRONG RIGHT, 1, 3 * 620 - 300},
        {"hint\nhint\nhint\n" RIGHT RIGHT RIGHT, 1, 3 * 620},
    };
    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        struct round *round = played(rounds[i].moves);
        const struct status status = round_status(round);
        ck_assert_int_eq(status.outcome, OUTCOME_WON);
        ck_assert_int_eq(status.stars, rounds[i].stars);
        ck_assert_int_eq(status.score, rounds[i].score);
        round_free(round);
    }
}
END_TEST

START_TEST(time_costs_points_and_never_stars)
{
    struct round *round =
        played("set 1 3 2\n@30000 launch\nnext\nset 1 3 2\n@900000 launch\n" RIGHT);
    ck_assert_int_eq(round_status(round).stars, 3);
    ck_assert_int_eq(round_status(round).score, 590 + 500 + 620);
    round_free(round);
}
END_TEST

START_TEST(a_third_wrong_try_is_worked_out_and_the_third_of_those_loses)
{
    struct round *round = played(WRONG WRONG);
    assert_refused(round, "next", "still to be solved");
    play_moves(round, WRONG);
    assert_state(round, "phase", "\"worked\"");
    assert_state(round, "solved", "0");
    play_moves(round, "next\n" RIGHT RIGHT "hint\nhint\nhint\n");
    ck_assert_int_eq(round_status(round).outcome, OUTCOME_PLAYING);
    play_moves(round, SWAPPED SWAPPED SWAPPED);
    const struct status status = round_status(round);
    ck_assert_int_eq(status.outcome, OUTCOME_LOST);
    ck_assert_int_eq(status.stars, 0);
    ck_assert_int_eq(status.measures.wrong_tries, 6);
    ck_assert_int_eq(status.measures.hints, 3);
    round_free(round);
}
END_TEST

START_TEST(a_slip_is_named_only_when_no_other_fits)
{
    struct verdict verdict = {0};
    verdict_suspect(&verdict, false, "a", "A.");
    verdict_suspect(&verdict, true, "b", "B.");
    ck_assert_int_eq(verdict.suspects, 1);
    ck_assert_str_eq(verdict.slip, "b");
    verdict_suspect(&verdict, true, "c", "C.");
    ck_assert_int_eq(verdict.suspects, 2);

    /* For (3,-3), both swapping the parts and flying backwards give (-3,3). */
    struct round *round =
        open_quest_puzzle(quest_rules(), "beacons-2", "{\"ship\": [0, 0], \"beacons\": [[3, -3]]}");
    assert_slip(round, "set 1 -3 3\nlaunch", NULL);
    round_free(round);
}
END_TEST

static void solve_one(struct round *round)
{
    const struct quest_round *state = round->state;
    struct text moves = {0};
    quest_round_quest(state)->solve(&state->board, &moves);
    play_moves(round, text_string(&moves));
    play_moves(round, "next");
    text_free(&moves);
}

START_TEST(the_gauntlet_has_three_lives_no_hints_and_a_combo)
{
    struct round *round = open_round(quest_rules(), "gauntlet", "abc");
    assert_refused(round, "hint", "no hints");
    for (int i = 0; i < 10; i++)
        solve_one(round);
    ck_assert_int_eq(round_status(round).score, 160 * (3 * 1 + 3 * 2 + 3 * 3 + 4));
    play_moves(round, "set 1 16 16\nset 2 1 1\nset 3 1 1\nlaunch\nlaunch");
    ck_assert_int_eq(quest_round_multiplier(round->state), 1);
    ck_assert_int_eq(round_status(round).outcome, OUTCOME_PLAYING);
    play_moves(round, "launch");
    ck_assert_int_eq(round_status(round).outcome, OUTCOME_WON);
    ck_assert_int_eq(round_status(round).stars, 1);
    ck_assert_str_eq(round_status(round).next_star, "solve 20 puzzles");
    ck_assert_int_eq(((const struct quest_round *)round->state)->phase, QUEST_WORKED);
    round_free(round);
}
END_TEST

START_TEST(an_unknown_move_is_told_only_the_moves_of_this_quest)
{
    struct round *round = open_round(quest_rules(), "beacons-1", "abc");
    struct error why;
    ck_assert(!round_play(round, "fly", NULL, &why));
    assert_contains(why.text, "launch");
    ck_assert_msg(!strstr(why.text, "burn"), "%s", why.text);
    round_free(round);
}
END_TEST

START_TEST(the_example_is_never_one_of_the_players_own_puzzles)
{
    struct round *own = open_round(quest_rules(), "beacons-1", SEED_DEFAULT);
    struct round *example = quest_example_round(own);
    const struct quest_round *shown = example->state;
    for (int i = 0; i < QUEST_PUZZLES; i++)
        ck_assert_str_ne(shown->puzzles->text,
                         ((const struct quest_round *)own->state)->puzzles[i].text);
    round_free(example);
    round_free(own);
}
END_TEST

TEST_SUITE("quest round", an_unknown_move_is_told_only_the_moves_of_this_quest,
           the_example_is_never_one_of_the_players_own_puzzles,
           stars_and_score_follow_wrong_tries_and_hints, time_costs_points_and_never_stars,
           a_third_wrong_try_is_worked_out_and_the_third_of_those_loses,
           a_slip_is_named_only_when_no_other_fits,
           the_gauntlet_has_three_lives_no_hints_and_a_combo)
