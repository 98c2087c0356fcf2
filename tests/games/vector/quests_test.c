/* Each puzzle here is solved, and each slip made, by hand. */
#include "engine/quest_round.h"
#include "games/vector/quests/bearing.h"
#include "games/vector/quests/drift.h"
#include "games/vector/quests/thrust.h"
#include "games/vector/quests/tour.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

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

/* P is 4a, and 3b leads on. Q is 2b, a dead end, and R is on neither line. */
static const char depots[] = "{\"thrusters\": [[2, -1], [2, 1]], \"beacon\": [14, -1], "
                             "\"depots\": [[8, -4], [4, 2], [4, -3]]}";

/* By A it is 10 + 17, and by B 13 + 20. */
static const char kite[] = "{\"beacon\": [0, 21], \"depots\": [[8, 6], [-12, 5]], \"tank\": 28}";

/* By A the bearings are 124 (34° S of E) and 062; by B, 018 and 103, which is in the glare. */
static const char glary[] = "{\"beacon\": [26, 10], \"depots\": [[3, -2], [5, 15]], \"glare\": 70}";

/* Only C is clear of the glare: 027, then 117, logged as 207 and 297. A begins on 076. */
static const char logged[] =
    "{\"beacon\": [25, 0], \"depots\": [[20, 5], [5, -9], [5, 10]], \"glare\": 50}";

/* By A: atan(3/4) is 36.87°, so 143 for 5; then 22 E, 14 N is 057.53 for 26.08. B begins on 018. */
static const char sided[] = "{\"beacon\": [25, 10], \"depots\": [[3, -4], [5, 15]], \"glare\": 10}";

/* By A: atan(13/6) is 65.22°, so 295 for 14.32; then atan(7/11) is 32.47°, so 328 for 13.04. */
static const char westward[] =
    "{\"beacon\": [-20, 17], \"depots\": [[-13, 6], [2, 12]], \"glare\": 5}";

/* R is 3b, and 2a leads on. Q is 3a, a dead end from which 2b matches the beacon's across. */
static const char decoy[] = "{\"thrusters\": [[3, 2], [3, -1]], \"beacon\": [15, 1], "
                            "\"depots\": [[6, 5], [9, 6], [9, -3]]}";

/* B to the beacon is 197, logged as 017. Its mirror image, 163, is also the way from A. */
static const char twinned[] =
    "{\"beacon\": [24, -24], \"depots\": [[18, -4], [33, 6], [6, -14]], \"glare\": 120}";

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
    {"thrust-1",
     depots,
     "fire a 4\nfire b 3",
     {{"fire a 4\nfire b 3\nfirst b", "order"},
      {"fire a 8\nfire b 3", "squares_as_burns"},
      {"fire a 4\nfire b 6", "squares_as_burns"},
      {"fire a 12\nfire b 10", NULL},
      {"fire a 5\nfire b 2\nfirst b", "one_part"}}},
    {"gale-2",
     "{\"beacons\": [[5, 3], [-2, 4]], \"winds\": [[-2, 1], [-2, 1]], \"probe\": []}",
     "set 1 7 2\nset 2 -5 0",
     {{"set 1 5 3\nset 2 1 1", "wind_ignored"}, {"set 1 3 4\nset 2 1 1", "wind_added"}}},
    {"gale-5",
     "{\"beacons\": [[5, 3]], \"winds\": [[-2, 1]], \"probe\": [[1, 2], [3, 1]]}",
     "set 1 7 2",
     {{"set 1 9 1", "wind_not_shared"}}},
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
    {"bearing-1",
     kite,
     "via A\nfuel 1 10\nfuel 2 17",
     {{"via A\nfuel 1 14\nfuel 2 17", "lengths_added"},
      {"via A\nfuel 1 10\nfuel 2 23", "lengths_added"},
      {"via B\nfuel 1 13\nfuel 2 20", "order"},
      {"via A\nfuel 1 9\nfuel 2 17", NULL}}},
    /* Any route that the tank allows will do. */
    {"bearing-1",
     "{\"beacon\": [0, 21], \"depots\": [[8, 6], [-12, 5]], \"tank\": 33}",
     "via A\nfuel 1 10\nfuel 2 17",
     {{0}}},
    {"bearing-2",
     glary,
     "via a\nheading 1 124\nheading 2 062",
     {{"via A\nheading 1 236", "anticlockwise"},
      {"via A\nheading 1 34", "bare_angle"},
      {"via A\nheading 1 056", "wrong_side"},
      {"via B\nheading 1 18\nheading 2 103", "order"},
      {"via A\nheading 1 18", NULL}}},
    {"bearing-3",
     logged,
     "via C\nheading 1 27\nheading 2 117",
     {{"via C\nheading 1 207", "not_reversed"},
      {"via C\nheading 1 27\nheading 2 297", "not_reversed"},
      {"via C\nheading 1 153", "mirrored"},
      {"via A\nheading 1 76", "order"}}},
    {"bearing-3",
     twinned,
     "via B\nheading 1 80\nheading 2 197",
     {{"via B\nheading 1 80\nheading 2 163", NULL}, {"via B\nheading 1 80\nheading 2 343", NULL}}},
    {"bearing-4",
     sided,
     "via A\nheading 1 143.13\nfuel 1 5\nheading 2 58\nfuel 2 26",
     {{"via A\nheading 1 127\nfuel 1 5\nfuel 2 26", "ratio_inverted"},
      {"via A\nheading 1 37\nfuel 1 5\nfuel 2 26", "bare_angle"},
      {"via B\nheading 1 18\nfuel 1 16\nfuel 2 21", "order"}}},
    {"bearing-4",
     westward,
     "via A\nheading 1 295\nfuel 1 14\nheading 2 328\nfuel 2 13",
     {{"via A\nheading 1 295\nfuel 1 14\nheading 2 328\nfuel 2 18", "lengths_added"},
      {"via A\nheading 1 65\nfuel 1 14\nfuel 2 13", NULL}}},
    {"thrust-1",
     decoy,
     "fire a 2\nfire b 3\nfirst b",
     {{"fire a 3\nfire b 2", NULL}, {"fire a 3\nfire b 2\nfirst b", NULL}}},
    /* The swap also gets across right. */
    {"thrust-2",
     "{\"thrusters\": [[2, 0], [2, 1]], \"beacon\": [10, 1]}",
     "fire a 4\nfire b 1",
     {{"fire a 1\nfire b 4", NULL}}},
    {"drift-1",
     "{\"pad\": [4, 0]}",
     "burn 1 0\nburn 1 0\nburn -1 0\nburn -1 0",
     {{"burn 1 0\nburn 1 0\nburn -1 0", "no_brake"},
      {"burn 1 0\nburn 1 0\nburn 1 0\nburn 1 0", "burn_as_move"}}},
};

START_TEST(right_answers_dock_and_slips_are_named)
{
    assert_examples(&vector_rules, examples, COUNT_OF(examples), "launch");
}
END_TEST

static const struct sky *sky_of(const struct round *round)
{
    return quest_round_board(round->state);
}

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

enum { SEEDS = 100 };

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

static void throw_away_a_launch(struct driver *driver)
{
    for (int leg = 0; leg < sky_of(driver_round(driver))->legs.count; leg++)
        driver_move(driver, phrase_of("set %d 1 0", leg + 1).text);
    driver_move(driver, "launch");
    driver_settle(driver);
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

START_TEST(a_bearing_cannot_be_copied_from_the_angle_given)
{
    for (int i = 0; i < SEEDS; i++) {
        struct round *round = open_round(&vector_rules, "bearing-2", text_grouped(i).digits);
        const struct bearing *bearing = (const void *)sky_of(round);
        for (int hop = 0; hop < 2; hop++)
            ck_assert_int_ne(
                bearing->answer.hops[hop].heading,
                strtol(bearing->sky.givens.items[2 * bearing->answer.via + hop].value, NULL, 10));
        round_free(round);
    }
}
END_TEST

START_TEST(tangents_are_too_many_to_learn_by_heart)
{
    bool seen[QUARTER_TURN] = {false};
    int angles = 0;
    for (int i = 0; i < SEEDS; i++) {
        struct round *round = open_round(&vector_rules, "bearing-4", text_grouped(i).digits);
        const int angle =
            ((const struct bearing *)sky_of(round))->answer.hops[0].heading % QUARTER_TURN;
        angles += !seen[angle];
        seen[angle] = true;
        round_free(round);
    }
    ck_assert_int_ge(angles, 35);
}
END_TEST

START_TEST(a_miss_is_told_as_the_sum_that_made_it)
{
    static const struct {
        const char *level, *puzzle, *moves, *told;
    } misses[] = {
        {"beacons-1", stairs, "set 1 6 8\nset 2 6 4", "no beacon lies right and up from A"},
        {"beacons-3", rocky, "set 1 -7 9\nset 2 6 -1\nset 3 1 1",
         "Leg 2 ended at (-1,5) + (6,-1) = (5,4)"},
        {"beacons-4", foggy, "set 1 -4 -7\nset 2 6 1\nset 3 -13 3",
         "Leg 3 needed 16 fuel, and only 8 was left."},
        {"gale-1", "{\"beacons\": [[5, 3]], \"winds\": [[-2, 0]], \"probe\": []}", "set 1 6 1",
         "(6,1) + wind (-2,0) = (4,1)"},
        /* The wind is the puzzle here, so neither it nor the stop is told. */
        {"gale-4", "{\"beacons\": [[5, 3]], \"winds\": [[-2, 1]], \"probe\": [[1, 3]]}",
         "set 1 6 1", "The ship missed the beacon by about 1."},
        {"thrust-4", "{\"thrusters\": [[2, 1], [-1, 2]], \"beacon\": [-4, 3], \"rock\": [-2, 4]}",
         "fire a 3\nfire b -1", "3a - 1b = (6,3) + (1,-2) = (7,1)"},
        {"beacons-2", "{\"ship\": [0, 0], \"beacons\": [[3, -5], [0, 4], [5, 2]]}",
         "set 1 3 -5\nset 2 -3 9\nset 3 3 -9", "but A is already lit"},
        {"beacons-6", thirds, "set 1 6 -6\nset 2 1 1",
         "That is star Q. B is 2/3 of the way from P to Q."},
        {"beacons-6", thirds, "set 1 2 -7\nset 2 -8 -2",
         "That is star P. A is 2/3 of the way from the start to P."},
        {"thrust-1", depots, "fire a 3\nfire b 3", "3a = (6,-3), and no depot is there."},
        {"bearing-1", kite, "via A\nfuel 1 9\nfuel 2 17", "Ship to A: 9 is not the distance"},
        {"bearing-1", kite, "via A\nfuel 1 11\nfuel 2 17", "Ship to A: 11 is not the distance"},
        {"bearing-1", kite, "via B\nfuel 1 13\nfuel 2 20", "needed 20 fuel, and only 15 was left"},
        {"bearing-2", glary, "via A\nheading 1 140", "too far clockwise"},
        {"bearing-2", glary, "via B\nheading 1 5", "not far enough clockwise"},
        {"thrust-1", decoy, "fire a 3\nfire b 2", "Depot Q is a dead end"},
        {"thrust-1", decoy, "fire a 1\nfire b 3\nfirst b", "Missed: 3b + 1a = (9,-3) + (3,2)"},
        {"beacons-6", starry, "set 1 -10 4\nset 2 1 1", "Leg 1 hit the rock at (-1,-1), bound for"},
        {"beacons-3", rocky, "set 1 1 7\nset 2 -8 2\nset 3 -2 -6", "Leg 3 hit the rock at (-2,2)."},
        {"bearing-3", twinned, "via B\nheading 1 80\nheading 2 163",
         "163° is south-east, not south-west. The way out is 180° round"},
        {"bearing-4", westward, "via A\nheading 1 65\nfuel 1 14\nfuel 2 13",
         "065° is north-east, not north-west. A bearing is the whole turn"},
        {"bearing-4", sided, "via A\nheading 1 144\nfuel 1 5\nfuel 2 26",
         "the very degree. The fuel is right."},
        {"drift-2", "{\"pad\": [4, 2]}", "burn 1 1\nburn 1 0\nburn -1 0\nburn -1 -1",
         "Up, the velocities 1, 1, 1, 0 add up to 3, not 2."},
    };
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        struct round *round = open_quest_puzzle(&vector_rules, misses[i].level, misses[i].puzzle);
        play_moves(round, misses[i].moves);
        play_moves(round, "launch");
        const char *remark = ((const struct quest_round *)round->state)->remark;
        ck_assert_msg(strstr(remark, misses[i].told), "%s", remark);
        round_free(round);
    }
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

/* The route by a depot, worked out with the C library's trigonometry. */
static void launch_via(struct round *round, int via)
{
    const struct sky *sky = sky_of(round);
    const struct vec depot = pair_vec(sky->depots[via]);
    const struct vec hops[] = {depot, vec_sub(sky->beacons[0], depot)};
    play_moves(round, phrase_of("via %c", 'A' + via).text);
    for (int i = 0; i < 2; i++) {
        if (sky->stage == EXACT_FUEL || sky->stage == TANGENT)
            play_moves(round, phrase_of("fuel %d %.0f", i + 1, hypot(hops[i].x, hops[i].y)).text);
        if (sky->stage != EXACT_FUEL)
            play_moves(round, phrase_of("heading %d %.0f", i + 1,
                                        fmod(atan2(hops[i].x, hops[i].y) * 180 / M_PI + 360, 360))
                                  .text);
    }
    play_moves(round, "launch");
}

START_TEST(right_numbers_reach_the_beacon_by_just_one_depot)
{
    for (int i = 0; i < SEEDS; i++) {
        const int level = i % 4 + 1;
        int winners = 0;
        for (int via = 0; via < (level == 3 ? 3 : 2); via++) {
            struct round *round = open_round(&vector_rules, phrase_of("bearing-%d", level).text,
                                             text_grouped(i).digits);
            launch_via(round, via);
            const bool won = sky_of(round)->run.arrived;
            ck_assert(won || (round->slip_count == 1 && text_equal(round->slips[0], "order")));
            winners += won;
            round_free(round);
        }
        ck_assert_int_eq(winners, 1);
    }
}
END_TEST

START_TEST(distances_are_too_many_to_learn_by_heart)
{
    bool seen[FUEL_MAX][FUEL_MAX] = {{false}};
    int routes = 0;
    for (int i = 0; i < SEEDS; i++) {
        struct round *round = open_round(&vector_rules, "bearing-1", text_grouped(i).digits);
        const struct helm *hops = ((const struct bearing *)sky_of(round))->answer.hops;
        bool *is_seen =
            &seen[min_int(hops[0].fuel, hops[1].fuel)][max_int(hops[0].fuel, hops[1].fuel)];
        routes += !*is_seen;
        *is_seen = true;
        round_free(round);
    }
    ck_assert_int_ge(routes, 30);
}
END_TEST

START_TEST(a_course_that_is_not_whole_is_refused)
{
    struct round *round = open_quest_puzzle(&vector_rules, "bearing-1", kite);
    assert_refused(round, "launch", "choose a depot");
    assert_refused(round, "via C", "from A to B");
    play_moves(round, "via A\nfuel 1 10");
    assert_refused(round, "launch", "hop 2 has no fuel");
    round_free(round);
    round = open_quest_puzzle(&vector_rules, "thrust-1", depots);
    play_moves(round, "fire b 2");
    assert_refused(round, "launch", "thruster a is not set");
    round_free(round);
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
                 {"bearing-1", "4 2", "fuel 1 42"},     {"bearing-4", "Down 4 8", "fuel 1 48"}};
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        struct driver *driver = driver_play("vector", slips[i].level, "a");
        driver_keys(driver, slips[i].keys);
        const struct round *round = driver_round(driver);
        ck_assert_str_eq(round->moves[round->move_count - 1].line, slips[i].move);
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

START_TEST(the_glare_is_drawn_on_the_headings_that_it_bars)
{
    /* It bars 150° to 190°: below the ship, which is in the top left. */
    struct driver *driver = driver_play("vector", "bearing-3", "a");
    const struct canvas *canvas = &driver->arcade.canvas;
    int cells = 0;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 8; x < canvas->width; x++)
            if (canvas->cells[y * canvas->width + x].glyph == U'░') {
                ck_assert(y > 5 && x < canvas->width / 3);
                cells++;
            }
    ck_assert_int_ge(cells, 10);
    driver_close(driver);
}
END_TEST

TEST_SUITE("vector quests", burns_are_typed_in_flying_order,
           the_glare_is_drawn_on_the_headings_that_it_bars,
           right_numbers_reach_the_beacon_by_just_one_depot,
           distances_are_too_many_to_learn_by_heart, a_course_that_is_not_whole_is_refused,
           a_slider_takes_the_largest_slip, after_a_miss_the_cursor_is_on_the_leg_that_failed,
           fractions_and_rocks_are_given_in_words, right_answers_dock_and_slips_are_named,
           the_fewest_turns_are_those_worked_out_by_hand,
           expected_routes_clear_the_rock_by_a_quarter,
           a_rock_gives_no_multiple_away_and_a_mix_is_needed, no_pad_can_be_crept_up_to,
           the_burns_of_a_miss_cannot_be_counted_along_its_trail,
           a_bearing_cannot_be_copied_from_the_angle_given, tangents_are_too_many_to_learn_by_heart,
           a_miss_is_told_as_the_sum_that_made_it, the_probe_is_drawn_in_the_smallest_window,
           right_vectors_win_a_tour_only_in_a_well_chosen_order,
           a_tour_that_cannot_be_flown_is_refused, a_miss_leaves_hidden_beacons_hidden,
           a_miss_in_wind_cannot_be_put_right_by_counting_squares)
