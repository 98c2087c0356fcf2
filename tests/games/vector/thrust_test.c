/* Thrust. Each puzzle here is solved, and each slip made, without the game's own arithmetic. */
#include "games/vector/flights.h"
#include "games/vector/quests/thrust.h"
#include "support/quest_examples.h"

/* P is 4a, and 3b leads on. Q is 2b, a dead end, and R is on neither line. */
static const char depots[] = "{\"thrusters\": [[2, -1], [2, 1]], \"beacon\": [14, -1], "
                             "\"depots\": [[8, -4], [4, 2], [4, -3]]}";

/* R is 3b, and 2a leads on. Q is 3a, a dead end from which 2b matches the beacon's across. */
static const char decoy[] = "{\"thrusters\": [[3, 2], [3, -1]], \"beacon\": [15, 1], "
                            "\"depots\": [[6, 5], [9, 6], [9, -3]]}";

START_TEST(right_answers_dock_and_slips_are_named)
{
    static const struct quest_example examples[] = {
        {"thrust-1",
         depots,
         "fire a 4\nfire b 3",
         {{"fire a 4\nfire b 3\nfirst b", "order"},
          {"fire a 8\nfire b 3", "squares_as_burns"},
          {"fire a 4\nfire b 6", "squares_as_burns"},
          {"fire a 12\nfire b 10", NULL},
          {"fire a 5\nfire b 2\nfirst b", "one_part"}}},
        {"thrust-3",
         "{\"thrusters\": [[2, 1], [-1, 2]], \"beacon\": [7, 6], \"rock\": [8, 4]}",
         "fire a 4\nfire b 1\nfirst b",
         {{"fire a 4\nfire b 1", "order"},
          {"fire a 1\nfire b 4", "burns_swapped"},
          {"fire a 2\nfire b 2", "one_part"}}},
        {"thrust-4",
         "{\"thrusters\": [[2, 1], [-1, 2]], \"beacon\": [-4, 3], \"rock\": [-2, 4]}",
         "fire a -1\nfire b 2",
         {{"fire a 1\nfire b 2", "sign"}}},
        {"thrust-5",
         "{\"thrusters\": [[1, 2], [1, -1], [2, 1]], \"beacon\": [6, 3]}",
         "fire c 3",
         {{"fire a 3\nfire b 3", NULL}}},
        {"thrust-1",
         decoy,
         "fire a 2\nfire b 3\nfirst b",
         {{"fire a 3\nfire b 2", NULL}, {"fire a 3\nfire b 2\nfirst b", NULL}}},
        /* The swap also gets across right. */
        {"thrust-2",
         "{\"thrusters\": [[2, 0], [2, 1]], \"beacon\": [10, 1]}",
         "fire a 4\nfire b 1",
         {{"fire a 1\nfire b 4", NULL}}},
    };
    assert_examples(&vector_rules, examples, COUNT_OF(examples), "launch");
}
END_TEST

START_TEST(a_miss_is_told_as_the_sum_that_made_it)
{
    static const struct miss misses[] = {
        {"thrust-4", "{\"thrusters\": [[2, 1], [-1, 2]], \"beacon\": [-4, 3], \"rock\": [-2, 4]}",
         "fire a 3\nfire b -1", "3a - 1b = (6,3) + (1,-2) = (7,1)"},
        {"thrust-1", depots, "fire a 3\nfire b 3", "3a = (6,-3), and no depot is there."},
        {"thrust-1", decoy, "fire a 3\nfire b 2", "Depot Q is a dead end"},
        {"thrust-1", decoy, "fire a 1\nfire b 3\nfirst b", "Missed: 3b + 1a = (9,-3) + (3,2)"},
    };
    assert_misses_told(misses, COUNT_OF(misses));
}
END_TEST

START_TEST(a_rock_gives_no_multiple_away_and_a_mix_is_needed)
{
    static const char *const levels[] = {"thrust-2", "thrust-3", "thrust-4", "thrust-5"};
    for (int i = 0; i < 2 * SEEDS; i++) {
        struct round *round = open_round(&vector_rules, levels[i % 4], text_grouped(i).digits);
        const struct thrust *thrust = (const void *)sky_of(round);
        const struct pair rock = thrust->sky.rocks[0];
        const struct pair rest = pair_sub(thrust->beacon, rock);
        int burns = 0;
        for (int k = 0; k < thrust->count; k++) {
            const struct pair one = thrust->thrusters[k];
            burns += abs(thrust->answer[k]);
            ck_assert(!pair_equal(pair_scale(one, thrust->answer[k]), thrust->beacon));
            ck_assert(!thrust->sky.rock_count ||
                      (one.x * rock.y != one.y * rock.x && one.x * rest.y != one.y * rest.x));
        }
        ck_assert_int_ge(burns, 4);
        if (thrust->sky.rock_count) {
            char moves[64];
            text_format(moves, sizeof moves, "fire a %d\nfire b %d\nfirst %c\nlaunch",
                        thrust->answer[0], thrust->answer[1], 'b' - thrust->answer_first);
            assert_slip(round, moves, "order");
        }
        round_free(round);
    }
}
END_TEST

START_TEST(the_burns_of_a_miss_cannot_be_counted_along_its_trail)
{
    struct driver *driver = driver_play("vector", "thrust-1", "a");
    driver_move(driver, "fire a 8");
    driver_move(driver, "fire b 1");
    driver_move(driver, "launch");
    driver_settle(driver);
    assert_shows(driver, "no depot");
    assert_hides(driver, "•");
    driver_close(driver);
}
END_TEST

START_TEST(burns_are_typed_in_flying_order)
{
    static const char *const keys[] = {"f 3 Enter 2", "1 Enter f f f 3 Enter 2"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        struct driver *driver = driver_play("vector", "thrust-1", "a");
        driver_keys(driver, keys[i]);
        assert_shows(driver, "Burn 3b, then 2a");
        driver_close(driver);
    }
}
END_TEST

START_TEST(a_depot_needs_both_thrusters)
{
    struct round *round = open_quest_puzzle(&vector_rules, "thrust-1", depots);
    play_moves(round, "fire b 2");
    assert_refused(round, "launch", "thruster a is not set");
    round_free(round);
}
END_TEST

START_TEST(no_pair_of_thrusters_crowds_out_the_rest)
{
    enum { DEALS = 3 * SEEDS };
    json_t *counts = json_object();
    for (int i = 0; i < DEALS; i++) {
        struct round *round = open_round(&vector_rules, "thrust-1", text_grouped(i).digits);
        const struct pair *pair = ((const struct thrust *)sky_of(round))->thrusters;
        const int a = 10 * pair[0].x + pair[0].y;
        const int b = 10 * pair[1].x + pair[1].y;
        const struct phrase key = phrase_of("%d %d", a < b ? a : b, a < b ? b : a);
        const json_int_t count = json_integer_value(json_object_get(counts, key.text)) + 1;
        ck_assert_int_le(count, DEALS / 9);
        json_object_set_new(counts, key.text, json_integer(count));
        round_free(round);
    }
    json_decref(counts);
}
END_TEST

TEST_SUITE("vector thrust", no_pair_of_thrusters_crowds_out_the_rest,
           right_answers_dock_and_slips_are_named, a_miss_is_told_as_the_sum_that_made_it,
           a_rock_gives_no_multiple_away_and_a_mix_is_needed,
           the_burns_of_a_miss_cannot_be_counted_along_its_trail, burns_are_typed_in_flying_order,
           a_depot_needs_both_thrusters)
