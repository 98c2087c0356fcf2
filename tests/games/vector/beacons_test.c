/* Beacons. Each puzzle here is solved, and each slip made, without the game's own arithmetic. */
#include "games/vector/flights.h"
#include "games/vector/quests/tour.h"
#include "support/quest_examples.h"

/* Only C has another beacon right and up from it. */
static const char stairs[] = "{\"ship\": [0, 0], \"beacons\": [[6, 8], [12, 4], [10, 1]]}";

/* The rocks bar the ship from C, and B from C, which leaves B, A, C. */
static const char rocky[] = "{\"ship\": [6, -4], \"beacons\": [[7, 3], [-1, 5], [-3, -1]], "
                            "\"rocks\": [[2, -3], [-2, 2]]}";

/* B, A, C burns 8 + 7 + 11 = 26. The next best, A, B, C, burns 11 + 7 + 16. */
static const char foggy[] = "{\"ship\": [4, 3], \"beacons\": [[0, -4], [6, -3], [-7, 0]]}";

/* The loop through B and C burns 18; those through A burn 24 and 28. */
static const char loop[] = "{\"ship\": [0, 0], \"beacons\": [[-6, 1], [4, 2], [3, 5]]}";

/* A is (2,2) and B is (-5,1). The rock bars the ship from B. */
static const char starry[] = "{\"ship\": [5, -4], \"stars\": [[1, 4], [-7, 0]], "
                             "\"parts\": [[3, 4], [3, 4]], \"rocks\": [[-1, -1]]}";

/* The base to A is (-6,-3), A to B (13,0) and B to C (-3,-2). */
static const char chain[] = "{\"ship\": [0, 0], \"beacons\": [[-6, -3], [7, -3], [4, -5]]}";

/* A is (-3,-2) and B is (3,-3). */
static const char thirds[] = "{\"ship\": [1, 4], \"stars\": [[-5, -5], [7, -2]], "
                             "\"parts\": [[2, 3], [2, 3]], \"rocks\": [[-1, 1]]}";

START_TEST(right_answers_dock_and_slips_are_named)
{
    static const struct quest_example examples[] = {
        {"beacons-1",
         stairs,
         "set 1 10 1\nset 2 2 3",
         {{"set 1 1 10\nset 2 2 3", "swapped"},
          {"set 1 10 1\nset 2 12 4", "position"},
          {"set 1 6 8\nset 2 6 4", NULL}}},
        /* Any order that is clear will do. (3,4) is A swapped, but also B miscounted. */
        {"beacons-2",
         "{\"ship\": [0, 0], \"beacons\": [[4, 3], [2, 4], [-5, -1]]}",
         "set 1 2 4\nset 2 -7 -5\nset 3 9 4",
         {{"set 1 3 4\nset 2 1 1\nset 3 1 1", NULL}, {"set 1 2 4\nset 2 2 -1\nset 3 -2 1", NULL}}},
        {"beacons-3",
         rocky,
         "set 1 -7 9\nset 2 8 -2\nset 3 -10 -4",
         {{"set 1 7 9\nset 2 8 -2\nset 3 -10 -4", "sign"},
          {"set 1 -7 9\nset 2 -8 2\nset 3 -10 -4", "backwards"},
          {"set 1 -7 9\nset 2 7 3\nset 3 -10 -4", "position"},
          {"set 1 -7 9\nset 2 1 7\nset 3 -9 3", "old_start"},
          {"set 1 1 7\nset 2 -8 2\nset 3 -2 -6", "order"}}},
        {"beacons-4",
         foggy,
         "set 1 2 -6\nset 2 -6 -1\nset 3 -7 4",
         {{"set 1 -4 -7\nset 2 6 1\nset 3 -13 3", "order"}}},
        {"beacons-5",
         loop,
         "set 1 4 2\nset 2 -1 3\nset 3 -3 -5",
         {{"set 1 4 2\nset 2 -1 3\nset 3 3 5", "backwards"},
          {"set 1 -6 1\nset 2 10 1\nset 3 -4 -2", "order"}}},
        {"beacons-5", loop, "set 1 3 5\nset 2 1 -3\nset 3 -4 -2", {{0}}},
        {"beacons-6",
         starry,
         "set 1 -3 6\nset 2 -7 -1",
         {{"set 1 -4 8\nset 2 -7 -1", "whole_way"},
          {"set 1 2 2\nset 2 -7 -1", "position"},
          {"set 1 -10 5\nset 2 7 1", "order"}}},
        {"beacons-3",
         "{\"ship\": [-7, 4], \"beacons\": [[7, 1], [2, -4], [4, 3]]}",
         "set 1 14 -3\nset 2 -5 -5\nset 3 2 7",
         {{"set 1 0 5\nset 2 1 1\nset 3 1 1", "points_added"}}},
        {"beacons-5",
         chain,
         "set 1 7 -3\nset 2 -3 -2\nset 3 -4 5",
         {{"set 1 13 0\nset 2 -3 -2\nset 3 -10 2", "wrong_start"},
          {"set 1 7 -3\nset 2 -3 -2\nset 3 3 2", "last_leg_only"},
          {"set 1 19 3\nset 2 1 1\nset 3 1 1", NULL}}},
        {"beacons-6",
         thirds,
         "set 1 2 -7\nset 2 -6 1",
         {{"set 1 6 -6\nset 2 1 1", "whole_way"},
          {"set 1 4 -4\nset 2 1 1", "wrong_start"},
          {"set 1 8 2\nset 2 1 1", "wrong_start"}}},
    };
    assert_examples(&vector_rules, examples, COUNT_OF(examples), "launch");
}
END_TEST

START_TEST(a_miss_is_told_as_the_sum_that_made_it)
{
    static const struct miss misses[] = {
        {"beacons-1", stairs, "set 1 6 8\nset 2 6 4", "no beacon lies right and up from A"},
        {"beacons-3", rocky, "set 1 -7 9\nset 2 6 -1\nset 3 1 1",
         "Leg 2 ended at (-1,5) + (6,-1) = (5,4)"},
        {"beacons-4", foggy, "set 1 -4 -7\nset 2 6 1\nset 3 -13 3",
         "Leg 3 needed 16 fuel, and only 8 was left."},
        {"beacons-2", "{\"ship\": [0, 0], \"beacons\": [[3, -5], [0, 4], [5, 2]]}",
         "set 1 3 -5\nset 2 -3 9\nset 3 3 -9", "but A is already lit"},
        {"beacons-6", thirds, "set 1 6 -6\nset 2 1 1",
         "That is star Q. B is 2/3 of the way from P to Q."},
        {"beacons-6", thirds, "set 1 2 -7\nset 2 -8 -2",
         "That is star P. A is 2/3 of the way from the start to P."},
        {"beacons-6", starry, "set 1 -10 4\nset 2 1 1", "Leg 1 hit the rock at (-1,-1), bound for"},
        {"beacons-3", rocky, "set 1 1 7\nset 2 -8 2\nset 3 -2 -6", "Leg 3 hit the rock at (-2,2)."},
    };
    assert_misses_told(misses, COUNT_OF(misses));
}
END_TEST

static void launch_through(struct round *round, const int *order)
{
    const struct sky *sky = sky_of(round);
    struct vec at = sky->ship;
    struct text moves = {0};
    for (int leg = 0; leg < sky->legs.count; leg++) {
        const bool is_home = sky->stage == THE_WAY_HOME && leg == 2;
        const struct vec to = is_home ? sky->ship : sky->beacons[order[leg]];
        text_add(&moves, "set %d %g %g\n", leg + 1, to.x - at.x, to.y - at.y);
        at = to;
    }
    text_add(&moves, "launch");
    play_moves(round, text_string(&moves));
    text_free(&moves);
}

START_TEST(right_vectors_win_a_tour_only_in_a_well_chosen_order)
{
    static const int orders[][3] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1},
                                    {2, 0, 1}, {1, 2, 0}, {2, 1, 0}};
    static const struct {
        const char *level;
        int orders, winners_max;
    } tours[] = {{"beacons-2", 6, 2},
                 {"beacons-3", 6, 1},
                 {"beacons-4", 6, 1},
                 {"beacons-5", 6, 2},
                 {"beacons-6", 2, 1}};
    for (int i = 0; i < SEEDS; i++) {
        const size_t k = (size_t)i % COUNT_OF(tours);
        int winners = 0;
        for (int order = 0; order < tours[k].orders; order++) {
            struct round *round = open_round(&vector_rules, tours[k].level, text_grouped(i).digits);
            launch_through(round, orders[order]);
            const bool won = sky_of(round)->run.arrived;
            ck_assert(won || (round->slip_count == 1 && text_equal(round->slips[0], "order")));
            winners += won;
            round_free(round);
        }
        ck_assert(winners >= 1 && winners <= tours[k].winners_max);
    }
}
END_TEST

START_TEST(a_tour_that_cannot_be_flown_is_refused)
{
    struct round *round = open_quest_puzzle(&vector_rules, "beacons-1", stairs);
    assert_refused(round, "set 1 -1 2", "only right and up");
    assert_refused(round, "set 3 1 2", "only 2 legs");
    play_moves(round, "set 1 10 1");
    assert_refused(round, "launch", "leg 2 is still (0,0)");
    round_free(round);
}
END_TEST

static int count_beacons(const struct driver *driver, uint32_t name)
{
    const struct canvas *canvas = &driver->arcade.canvas;
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->cells[i].glyph == name &&
                 canvas->cells[i].style.flags == reversed(COLOUR_GOLD).flags;
    return count;
}

START_TEST(a_miss_leaves_hidden_beacons_hidden)
{
    static const char *const levels[] = {"beacons-3", "beacons-4", "beacons-5"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        struct driver *driver = driver_play("vector", levels[i], "a");
        throw_away_a_launch(driver);
        for (uint32_t name = 'A'; name <= 'C'; name++)
            ck_assert_int_eq(count_beacons(driver, name), i == 0);
        if (i > 0)
            assert_shows(driver, "dotted ring");
        driver_close(driver);
    }
}
END_TEST

START_TEST(after_a_miss_the_cursor_is_on_the_leg_that_failed)
{
    /* A is (3,-5). */
    struct driver *driver = driver_play("vector", "beacons-2", "word");
    const char *const tries[][2] = {
        {"1 Enter 1 Enter 1 Enter 1 Enter 1 Enter 1 Space", "set 1 3 1"},
        {"Enter - 5 Enter Enter Enter Space", "set 2 3 1"}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        driver_keys(driver, tries[i][0]);
        driver_settle(driver);
        driver_keys(driver, "3");
        const struct round *round = driver_round(driver);
        ck_assert_str_eq(round->moves[round->move_count - 1].line, tries[i][1]);
    }
    driver_close(driver);
}
END_TEST

START_TEST(fractions_and_rocks_are_given_in_words)
{
    struct driver *driver = driver_play("vector", "beacons-6", "word");
    assert_shows(driver, "of the way from the ship to P");
    assert_shows(driver, "Its radius");
    driver_close(driver);
}
END_TEST

TEST_SUITE("vector beacons", right_answers_dock_and_slips_are_named,
           a_miss_is_told_as_the_sum_that_made_it,
           right_vectors_win_a_tour_only_in_a_well_chosen_order,
           a_tour_that_cannot_be_flown_is_refused, a_miss_leaves_hidden_beacons_hidden,
           after_a_miss_the_cursor_is_on_the_leg_that_failed,
           fractions_and_rocks_are_given_in_words)
