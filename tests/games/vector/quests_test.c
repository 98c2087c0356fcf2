/* What holds across the quests. Each also has a file of its own. */
#include "games/vector/flights.h"

START_TEST(expected_routes_clear_the_rock_by_a_quarter)
{
    static const char *const levels[] = {"thrust-3",  "thrust-4",  "drift-3",  "drift-5",
                                         "beacons-2", "beacons-3", "beacons-6"};
    for (int i = 0; i < 200; i++) {
        struct round *round =
            open_round(&vector_rules, levels[(size_t)i % COUNT_OF(levels)], text_grouped(i).digits);
        play_moves(round, "hint\nhint\nhint");
        const struct sky *sky = sky_of(round);
        ck_assert(sky->rock_count && sky->run.arrived);
        for (int hop = 0; hop < sky->run.hops; hop++)
            for (int k = 0; k < sky->rock_count; k++)
                ck_assert(distance_to_segment(pair_vec(sky->rocks[k]), sky->run.points[hop],
                                              sky->run.points[hop + 1]) >= 1.2 + 0.25 - 1e-9);
        round_free(round);
    }
}
END_TEST

/* The largest slips: two legs and a sign wrong, a gap and its wind, the chart's width, two sides.
 */
START_TEST(a_slider_takes_the_largest_slip)
{
    static const struct {
        const char *level, *keys, *move;
    } slips[] = {{"beacons-5", "- 3 5", "set 1 -35 0"}, {"gale-3", "1 8", "set 1 18 0"},
                 {"thrust-1", "1 6", "fire a 16"},      {"thrust-4", "- 1 6", "fire a -16"},
                 {"bearing-1", "a 4 2", "range 42"},    {"bearing-4", "a Enter 4 8", "range 48"}};
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        struct driver *driver = driver_play("vector", slips[i].level, "a");
        driver_keys(driver, slips[i].keys);
        const struct round *round = driver_round(driver);
        ck_assert_str_eq(round->moves[round->move_count - 1].line, slips[i].move);
        driver_close(driver);
    }
}
END_TEST

TEST_SUITE("vector quests", expected_routes_clear_the_rock_by_a_quarter,
           a_slider_takes_the_largest_slip)
