/* Gale. Each puzzle here is solved, and each slip made, without the game's own arithmetic. */
#include "games/vector/flights.h"
#include "support/quest_examples.h"

START_TEST(right_answers_dock_and_slips_are_named)
{
    static const struct quest_example examples[] = {
        {"gale-2",
         "{\"beacons\": [[5, 3], [-2, 4]], \"winds\": [[-2, 1], [-2, 1]], \"probe\": []}",
         "set 1 7 2\nset 2 -5 0",
         {{"set 1 5 3\nset 2 1 1", "wind_ignored"}, {"set 1 3 4\nset 2 1 1", "wind_added"}}},
        {"gale-5",
         "{\"beacons\": [[5, 3]], \"winds\": [[-2, 1]], \"probe\": [[1, 2], [3, 1]]}",
         "set 1 7 2",
         {{"set 1 9 1", "wind_not_shared"}}},
    };
    assert_examples(&vector_rules, examples, COUNT_OF(examples), "launch");
}
END_TEST

START_TEST(a_miss_is_told_as_the_sum_that_made_it)
{
    static const struct miss misses[] = {
        /* The stop, (4,1), would give the correction. */
        {"gale-1", "{\"beacons\": [[5, 3]], \"winds\": [[-2, 0]], \"probe\": []}", "set 1 6 1",
         "(6,1) + wind (-2,0) does not make (5,3)."},
        /* The wind is the puzzle here, so it is not told either. */
        {"gale-4", "{\"beacons\": [[5, 3]], \"winds\": [[-2, 1]], \"probe\": [[1, 3]]}",
         "set 1 6 1", "The ship missed the beacon by about 1."},
    };
    assert_misses_told(misses, COUNT_OF(misses));
}
END_TEST

START_TEST(a_miss_in_wind_cannot_be_put_right_by_counting_squares)
{
    struct driver *driver = driver_play("vector", "gale-1", "a");
    assert_shows(driver, "┼");
    throw_away_a_launch(driver);
    assert_hides(driver, "┼");
    assert_shows(driver, "×");
    assert_shows(driver, "★");
    driver_close(driver);
}
END_TEST

START_TEST(the_probe_is_drawn_in_the_smallest_window)
{
    for (int i = 0; i < 10; i++) {
        struct driver *driver =
            driver_play("vector", i % 2 ? "gale-4" : "gale-5", text_grouped(i).digits);
        driver_resize(driver, 60, 20);
        driver_settle(driver);
        assert_shows(driver, "◇");
        assert_shows(driver, "◆");
        driver_close(driver);
    }
}
END_TEST

TEST_SUITE("vector gale", right_answers_dock_and_slips_are_named,
           a_miss_is_told_as_the_sum_that_made_it,
           a_miss_in_wind_cannot_be_put_right_by_counting_squares,
           the_probe_is_drawn_in_the_smallest_window)
