/* Drift. Each puzzle here is solved, and each slip made, without the game's own arithmetic. */
#include "games/vector/flights.h"
#include "games/vector/quests/drift.h"
#include "support/quest_examples.h"

START_TEST(right_answers_dock_and_slips_are_named)
{
    static const struct quest_example examples[] = {
        {"drift-1",
         "{\"pad\": [4, 0]}",
         "burn 1 0\nburn 1 0\nburn -1 0\nburn -1 0",
         {{"burn 1 0\nburn 1 0\nburn -1 0", "no_brake"},
          {"burn 1 0\nburn 1 0\nburn 1 0\nburn 1 0", "burn_as_move"}}},
    };
    assert_examples(&vector_rules, examples, COUNT_OF(examples), "launch");
}
END_TEST

START_TEST(a_miss_is_told_as_the_sum_that_made_it)
{
    static const struct miss misses[] = {
        {"drift-2", "{\"pad\": [4, 2]}", "burn 1 1\nburn 1 0\nburn -1 0\nburn -1 -1",
         "Up, the velocities 1, 1, 1, 0 add up to 3, not 2."},
    };
    assert_misses_told(misses, COUNT_OF(misses));
}
END_TEST

START_TEST(the_fewest_turns_are_those_worked_out_by_hand)
{
    static const struct {
        const char *puzzle;
        int turns;
    } pads[] = {{"{\"pad\": [9, 0]}", 6},
                {"{\"pad\": [12, 5]}", 7},
                {"{\"pad\": [-4, 10]}", 7},
                {"{\"pad\": [13, 1]}", 8}};
    for (size_t i = 0; i < COUNT_OF(pads); i++) {
        struct round *round = open_quest_puzzle(&vector_rules, "drift-4", pads[i].puzzle);
        ck_assert_int_eq(((const struct drift *)sky_of(round))->turns_allowed, pads[i].turns);
        round_free(round);
    }
}
END_TEST

START_TEST(no_pad_can_be_crept_up_to)
{
    static const char *const levels[] = {"drift-1", "drift-2", "drift-3"};
    for (int i = 0; i < SEEDS; i++) {
        struct round *round = open_round(&vector_rules, levels[i % 3], text_grouped(i).digits);
        const struct drift *drift = (const void *)sky_of(round);
        /* At speed 1, a turn for each square and one to stop. */
        ck_assert_int_lt(drift->turns_allowed, abs(drift->pad.x) + 1);
        round_free(round);
    }
}
END_TEST

TEST_SUITE("vector drift", right_answers_dock_and_slips_are_named,
           a_miss_is_told_as_the_sum_that_made_it, the_fewest_turns_are_those_worked_out_by_hand,
           no_pad_can_be_crept_up_to)
