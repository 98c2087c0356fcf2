/* Bearing. Each puzzle here is solved, and each slip made, without the game's own arithmetic. */
#include "games/vector/flights.h"
#include "games/vector/quests/bearing.h"
#include "support/quest_examples.h"

#include <string.h>

/* By A the hops are 17 and 10. By B they are 13 and 20, which is too far. */
static const char kite[] = "{\"beacon\": [21, 0], \"depots\": [[15, 8], [5, -12]], \"tank\": 18}";
static const char kite_with_fuel_for_both[] =
    "{\"beacon\": [21, 0], \"depots\": [[15, 8], [5, -12]], \"tank\": 20}";

/* By A the bearings are 302 (32° N of W) and 201. B begins on 241, and C ends on 242. */
static const char glary[] =
    "{\"beacon\": [-24, -1], \"depots\": [[-19, 12], [-20, -11], [-5, 9]], \"glare\": 240}";

/* Only C is clear of the glare: 130, then 052, logged as 310 and 232. B begins on 057. */
static const char logged[] =
    "{\"beacon\": [30, 4], \"depots\": [[7, 14], [23, 15], [12, -10]], \"glare\": 55}";

/* B to the beacon is 197, logged as 017. Its mirror image, 163, is also the way from A. The
 * ship to B is 080, and is logged so. */
static const char twinned[] =
    "{\"beacon\": [24, -24], \"depots\": [[18, -4], [33, 6], [6, -14]], \"glare\": 120}";

/* By B: atan(24/19) is 51.63°, so 128 for 30.61; then 039.09 for 20.62. A needs 33 + 20, on 063 and
 * 156. C is 028 for 17, then 122, which is in the glare. */
static const char sided[] = "{\"beacon\": [37, -3], \"depots\": [[29, 15], [24, -19], [8, 15]], "
                            "\"tank\": 52, \"glare\": 65}";

/* By B: atan(10/15) is 33.69°, so 214 for 18.03; then atan(26/10) is 68.96°, so 291 for 27.86. */
static const char westward[] = "{\"beacon\": [-36, -5], \"depots\": [[-30, 9], [-10, -15], [-16, "
                               "13]], \"tank\": 47, \"glare\": 230}";

START_TEST(right_answers_dock_and_slips_are_named)
{
    static const struct quest_example examples[] = {
        {"bearing-1",
         kite,
         "via A\nfuel 1 17\nfuel 2 10",
         {{"via A\nfuel 1 23\nfuel 2 10", "lengths_added"},
          {"via A\nfuel 1 17\nfuel 2 14", "lengths_added"},
          {"via A\nfuel 1 289\nfuel 2 100", "root_missing"},
          {"via B\nfuel 1 13\nfuel 2 20", "order"},
          {"via A\nfuel 1 17\nfuel 2 11", NULL}}},
        /* Any route that the tank allows will do. */
        {"bearing-1", kite_with_fuel_for_both, "via B\nfuel 1 13\nfuel 2 20", {{0}}},
        {"bearing-2",
         glary,
         "via a\nheading 1 302\nheading 2 201",
         {{"via A\nheading 1 328", "wrong_axis"},
          {"via A\nheading 1 32", "bare_angle"},
          {"via A\nheading 1 238", "wrong_side"},
          {"via C\nheading 1 331\nheading 2 242", "order"},
          {"via A\nheading 1 241", NULL}}},
        /* 058 is also 90 - 32, not yet taken from 360. B is 29° S of W. */
        {"bearing-2",
         glary,
         "via A\nheading 1 302\nheading 2 201",
         {{"via A\nheading 1 058", NULL},
          {"via B\nheading 1 119", "anticlockwise"},
          {"via B\nheading 1 209", "wrong_axis"}}},
        {"bearing-3",
         logged,
         "via C\nheading 1 130\nheading 2 52",
         {{"via C\nheading 1 310", "not_reversed"},
          {"via C\nheading 1 130\nheading 2 232", "not_reversed"},
          {"via C\nheading 1 50", "mirrored"},
          {"via C\nheading 1 230", "mirrored"},
          {"via B\nheading 1 57", "order"}}},
        {"bearing-3",
         twinned,
         "via B\nheading 1 80\nheading 2 197",
         {{"via B\nheading 1 260", "needless_reverse"},
          {"via B\nheading 1 100", NULL},
          {"via B\nheading 1 80\nheading 2 163", NULL},
          {"via B\nheading 1 80\nheading 2 343", NULL}}},
        {"bearing-4",
         sided,
         "via B\nheading 1 128.37\nfuel 1 31\nheading 2 39\nfuel 2 21",
         {{"via B\nheading 1 142\nfuel 1 31\nfuel 2 21", "wrong_axis"},
          {"via B\nheading 1 52\nfuel 1 31\nfuel 2 21", "bare_angle"},
          {"via A\nheading 1 63\nfuel 1 33\nheading 2 156\nfuel 2 20", "order"},
          {"via C\nheading 1 28\nfuel 1 17\nheading 2 122\nfuel 2 34", "order"}}},
        {"bearing-4",
         westward,
         "via B\nheading 1 214\nfuel 1 18\nheading 2 291\nfuel 2 28",
         {{"via B\nheading 1 214\nfuel 1 18\nheading 2 291\nfuel 2 36", "lengths_added"},
          {"via B\nheading 1 214\nfuel 1 18\nheading 2 69\nfuel 2 28", NULL}}},
    };
    assert_examples(&vector_rules, examples, COUNT_OF(examples), "launch");
}
END_TEST

START_TEST(a_miss_is_told_as_the_sum_that_made_it)
{
    static const struct miss misses[] = {
        {"bearing-1", kite, "via A\nfuel 1 16\nfuel 2 10",
         "Ship to A: 16 is not the distance. Square the two sides"},
        {"bearing-1", kite, "via A\nfuel 1 18\nfuel 2 10",
         "Ship to A: 18 is not the distance. Square the two sides"},
        {"bearing-1", kite, "via B\nfuel 1 13\nfuel 2 20",
         "the tank ran dry after 18. The hop is 20 long."},
        {"bearing-1", kite, "via B\nfuel 1 13\nfuel 2 21",
         "B to beacon: the tank ran dry after 18. This hop is too long: try another depot."},
        {"bearing-1", kite, "via B\nfuel 1 13\nfuel 2 12", "B to beacon: 12 is not the distance"},
        {"bearing-2", glary, "via C\nheading 1 331\nheading 2 243",
         "C to beacon: 243° is into the glare. It is a little off, but the true bearing is in the "
         "glare too"},
        {"bearing-2", glary, "via C\nheading 1 331\nheading 2 239",
         "239° just misses, and the true bearing is in the glare"},
        {"bearing-2", glary, "via A\nheading 1 300",
         "Ship to A: 300° is into the glare. It is close"},
        {"bearing-4", sided, "via A\nheading 1 63\nfuel 1 33\nheading 2 157\nfuel 2 20",
         "A to beacon: the tank ran dry after 19. This route is too long: try another depot."},
        {"bearing-4", westward, "via B\nheading 1 214\nfuel 1 18\nheading 2 69\nfuel 2 28",
         "069° is north-east, not north-west. A bearing is the whole turn"},
        {"bearing-2", glary, "via A\nheading 1 320", "too far clockwise"},
        {"bearing-2", glary, "via C\nheading 1 315", "not far enough clockwise"},
        {"bearing-3", twinned, "via B\nheading 1 80\nheading 2 163",
         "163° is into the glare. It is south-east, not south-west. The way out is 180° round"},
        {"bearing-4", sided, "via B\nheading 1 129\nfuel 1 31\nfuel 2 21", "the very degree."},
        {"bearing-4", sided, "via A\nheading 1 63\nfuel 1 33\nheading 2 156\nfuel 2 20",
         "the tank ran dry after 19. It needed 20: 33 + 20 is over 52."},
        {"bearing-4", sided, "via C\nheading 1 28\nfuel 1 17\nheading 2 122\nfuel 2 34",
         "122° is into the glare"},
    };
    assert_misses_told(misses, COUNT_OF(misses));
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

static struct round *open_level(int level, int seed)
{
    return open_round(&vector_rules, phrase_of("bearing-%d", level).text,
                      text_grouped(seed).digits);
}

/* A hop, worked out with the C library's trigonometry. */
struct hop {
    double east, north;
    int heading, fuel;
};

static int heading_for(double east, double north)
{
    return (int)lround(atan2(east, north) * 180 / M_PI + 360) % 360;
}

static struct hop hop_of(const struct round *round, int via, int hop)
{
    const struct sky *sky = sky_of(round);
    const struct vec depot = pair_vec(sky->depots[via]);
    const struct vec way = hop ? vec_sub(sky->beacons[0], depot) : depot;
    return (struct hop){way.x, way.y, heading_for(way.x, way.y), (int)lround(hypot(way.x, way.y))};
}

static void launch_via(struct round *round, int via, const struct hop *hops)
{
    const int stage = sky_of(round)->stage;
    play_moves(round, phrase_of("via %c", 'A' + via).text);
    for (int i = 0; i < 2; i++) {
        if (stage == REFUEL || stage == TANGENT)
            play_moves(round, phrase_of("fuel %d %d", i + 1, hops[i].fuel).text);
        if (stage != REFUEL)
            play_moves(round, phrase_of("heading %d %d", i + 1, hops[i].heading).text);
    }
    play_moves(round, "launch");
}

static bool slipped(const struct round *round, const char *slip)
{
    return round->slip_count == 1 && text_equal(round->slips[0], slip);
}

START_TEST(every_route_is_a_close_call_and_not_all_can_be_flown)
{
    int with_two_routes = 0;
    for (int i = 0; i < SEEDS; i++) {
        const int level = i % 3 + 2;
        int winners = 0;
        for (int via = 0; via < 3; via++) {
            struct round *round = open_level(level, i);
            const struct bearing *bearing = (const void *)sky_of(round);
            const struct hop hops[] = {hop_of(round, via, 0), hop_of(round, via, 1)};
            const int over = bearing->tank ? hops[0].fuel + hops[1].fuel - bearing->tank : 0;
            const int middle = bearing->glare + 30;
            const int clear = min_int(abs(turn_between(middle, hops[0].heading)),
                                      abs(turn_between(middle, hops[1].heading))) -
                              30;
            ck_assert(over >= -4 && over <= 1);
            ck_assert(clear != 0 && abs(clear) <= 3);
            launch_via(round, via, hops);
            const bool won = sky_of(round)->run.arrived;
            ck_assert_int_eq(won, over <= 0 && clear > 0);
            ck_assert(won || slipped(round, "order"));
            winners += won;
            round_free(round);
        }
        ck_assert(winners == 1 || (winners == 2 && level < 4));
        with_two_routes += winners == 2;
    }
    ck_assert_int_ge(with_two_routes, 5);
}
END_TEST

START_TEST(level_one_has_exact_lanes_and_one_open_route_that_need_not_be_the_shorter)
{
    int shorter_is_open = 0;
    for (int i = 0; i < SEEDS; i++) {
        struct round *round = open_level(1, i);
        const struct bearing *bearing = (const void *)sky_of(round);
        int open = 0;
        int lengths[2] = {0};
        for (int via = 0; via < 2; via++) {
            const struct hop hops[] = {hop_of(round, via, 0), hop_of(round, via, 1)};
            for (int k = 0; k < 2; k++)
                ck_assert_int_eq(lround(pow(hops[k].east, 2) + pow(hops[k].north, 2)),
                                 lround(pow(hops[k].fuel, 2)));
            open += max_int(hops[0].fuel, hops[1].fuel) <= bearing->tank;
            lengths[via] = hops[0].fuel + hops[1].fuel;
        }
        ck_assert_int_eq(open, 1);
        shorter_is_open += lengths[bearing->answer.via] < lengths[1 - bearing->answer.via];
        round_free(round);
    }
    ck_assert_int_gt(shorter_is_open, SEEDS / 4);
    ck_assert_int_lt(shorter_is_open, SEEDS * 3 / 4);
}
END_TEST

START_TEST(the_log_says_which_way_each_lane_was_seen_and_every_route_has_one_to_turn_round)
{
    int as_flown = 0;
    for (int i = 0; i < SEEDS; i++) {
        struct round *round = open_level(3, i);
        const struct givens *log = &sky_of(round)->givens;
        for (int via = 0; via < 3; via++) {
            int backwards = 0;
            for (int hop = 0; hop < 2; hop++) {
                const char *name = log->items[2 * via + hop].name;
                const bool is_backwards = strstr(name, hop ? "★ to" : "to ship");
                ck_assert_int_eq(strtol(log->items[2 * via + hop].value, NULL, 10),
                                 (hop_of(round, via, hop).heading + 180 * is_backwards) % 360);
                backwards += is_backwards;
            }
            ck_assert_int_ge(backwards, 1);
            as_flown += 2 - backwards;
        }
        round_free(round);
    }
    ck_assert_int_gt(as_flown, SEEDS);
}
END_TEST

START_TEST(the_tank_does_not_give_the_second_hop)
{
    int with_spare[5] = {0};
    for (int i = 0; i < SEEDS; i++) {
        struct round *round = open_level(4, i);
        const struct bearing *bearing = (const void *)sky_of(round);
        const int via = bearing->answer.via;
        const int spare = bearing->tank - hop_of(round, via, 0).fuel - hop_of(round, via, 1).fuel;
        ck_assert(spare >= 0 && spare < 5);
        ck_assert_int_le(++with_spare[spare], SEEDS * 2 / 5);
        round_free(round);
    }
}
END_TEST

/* A hop of 8 across and 15 up or down: the angle from north or south is 28°, and the other 62°. */
START_TEST(in_every_quarter_a_slip_is_named_only_if_no_other_agrees)
{
    static const struct {
        int east, north, heading;
        const char *slip;
    } tries[] = {{1, 1, 62, "wrong_axis"},    {1, 1, 332, "anticlockwise"},
                 {1, -1, 28, "bare_angle"},   {1, -1, 62, "bare_angle"},
                 {1, -1, 118, "wrong_axis"},  {1, -1, 208, NULL},
                 {-1, -1, 28, "bare_angle"},  {-1, -1, 62, "bare_angle"},
                 {-1, -1, 242, "wrong_axis"}, {-1, -1, 152, NULL},
                 {-1, 1, 28, NULL},           {-1, 1, 62, "bare_angle"},
                 {-1, 1, 298, "wrong_axis"}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        const int x = tries[i].east;
        const int y = tries[i].north;
        char puzzle[128];
        text_format(puzzle, sizeof puzzle,
                    "{\"beacon\": [%d, %d], \"depots\": [[%d, %d], [%d, %d], [%d, %d]], \"tank\": "
                    "60, \"glare\": %d}",
                    30 * x, 20 * y, 8 * x, 15 * y, 25 * x, 3 * y, 2 * x, 18 * y, y > 0 ? 80 : 1);
        struct round *round = open_quest_puzzle(&vector_rules, "bearing-4", puzzle);
        launch_via(round, 0,
                   (struct hop[]){{.heading = tries[i].heading, .fuel = 17}, hop_of(round, 0, 1)});
        ck_assert_msg(tries[i].slip ? slipped(round, tries[i].slip) : round->slip_count == 0,
                      "try %zu", i);
        round_free(round);
    }
}
END_TEST

START_TEST(a_worked_root_is_called_about_only_if_it_is_rounded)
{
    struct round *round = open_quest_puzzle(&vector_rules, "bearing-4",
                                            "{\"beacon\": [30, 20], \"depots\": [[8, 15], [25, 3], "
                                            "[2, 18]], \"tank\": 60, \"glare\": 80}");
    struct text worked = {0};
    vector_bearing_quest.hint(sky_of(round), HINT_WORKED, &worked);
    assert_contains(text_string(&worked), "√289 = 17");
    assert_contains(text_string(&worked), "√509, about 23");
    text_free(&worked);
    round_free(round);
}
END_TEST

START_TEST(a_swapped_tangent_and_added_sides_are_always_named)
{
    for (int i = 0; i < SEEDS; i++) {
        struct round *round = open_level(4, i);
        const int via = ((const struct bearing *)sky_of(round))->answer.via;
        struct hop hops[] = {hop_of(round, via, 0), hop_of(round, via, 1)};
        struct hop *wrong = &hops[i % 2];
        const bool swaps = i % 4 < 2;
        if (swaps)
            wrong->heading = heading_for(copysign(wrong->north, wrong->east),
                                         copysign(wrong->east, wrong->north));
        else
            wrong->fuel = (int)(fabs(wrong->east) + fabs(wrong->north));
        launch_via(round, via, hops);
        ck_assert(slipped(round, swaps ? "wrong_axis" : "lengths_added"));
        round_free(round);
    }
}
END_TEST

START_TEST(a_click_picks_a_depot_and_a_typed_square_is_told_to_take_its_root)
{
    struct driver *driver = driver_play("vector", "bearing-1", "fox");
    const struct canvas *canvas = &driver->arcade.canvas;
    const struct round *round = driver_round(driver);
    for (int y = 4; y < canvas->height - 3; y++)
        for (int x = 0; x < canvas->width * 2 / 3; x++)
            if (canvas->cells[y * canvas->width + x].glyph == 'B')
                driver_click(driver, x, y);
    assert_shows(driver, "Ship to B");
    driver_type(driver, phrase_of("%.0f,1 ", pow(hop_of(round, 1, 0).fuel, 2)).text);
    driver_settle(driver);
    assert_shows(driver, "You squared and added.");
    driver_keys(driver, "7");
    const struct rect end = driver_find(driver, "▸   7");
    driver_click(driver, end.x - 1, end.y);
    assert_shows(driver, "▸  99");
    driver_close(driver);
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
}
END_TEST

/* It lies across the straight way, so the beacon is beyond its middle. */
START_TEST(the_glare_is_drawn_on_the_headings_that_it_bars)
{
    for (int i = 0; i < 10; i++) {
        struct driver *driver = driver_play("vector", "bearing-3", text_grouped(i).digits);
        const struct canvas *canvas = &driver->arcade.canvas;
        const int glare = ((const struct bearing *)sky_of(driver_round(driver)))->glare;
        struct vec fan = {0, 0};
        struct vec star = {0, 0};
        int cells = 0;
        for (int y = 4; y < canvas->height; y++)
            for (int x = 8; x < canvas->width * 2 / 3; x++) {
                const uint32_t glyph = canvas->cells[y * canvas->width + x].glyph;
                /* A cell is twice as tall as it is wide. */
                const struct vec at = vec_of(x, -2 * y);
                star = glyph == U'★' ? at : star;
                fan = glyph == U'░' ? vec_add(fan, at) : fan;
                cells += glyph == U'░';
            }
        ck_assert_int_ge(cells, 10);
        const struct vec onward = vec_sub(star, vec_scale(fan, 1.0 / cells));
        ck_assert_int_le(abs(turn_between(glare + 30, heading_for(onward.x, onward.y))), 20);
        driver_close(driver);
    }
}
END_TEST

START_TEST(the_smallest_window_holds_three_routes_both_limits_and_every_slider)
{
    struct driver *driver = driver_play("vector", "bearing-4", "a");
    driver_resize(driver, 60, 20);
    driver_keys(driver, "c 1 2 3 Enter 4 5 Enter 2 3 4 Enter 6 7");
    static const char *const parts[] = {"To A",  "C to ★", "tank",  "the glare",
                                        "▸ 123", "▸  45",  "▸ 234", "▸  67"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_shows(driver, parts[i]);
    driver_close(driver);
}
END_TEST

START_TEST(the_nearest_miss_is_drawn_clear_of_the_beacon)
{
    /* By A it is 335 for 21, then 242 for 32, with 31 left. By B it is 221 for 20, then 308 for 31.
     */
    static const char *const tries[] = {"a335,21,242,32 ", "b221,20,308,30 ", "b221,20,308,32 ",
                                        "b221,20,309,31 ", "b221,20,308,99 "};
    for (size_t i = 0; i < 2 * COUNT_OF(tries); i++) {
        struct driver *driver = driver_play("vector", "bearing-4", "owl");
        const struct canvas *canvas = &driver->arcade.canvas;
        if (i % 2)
            driver_resize(driver, 60, 20);
        driver_type(driver, tries[i / 2]);
        driver_settle(driver);
        assert_shows(driver, "to beacon:");
        const struct rect cross = driver_find(driver, "×");
        int stars = 0;
        for (int y = 3; y < canvas->height; y++)
            for (int x = 0; x < canvas->width / 2; x++)
                if (canvas->cells[y * canvas->width + x].glyph == U'★') {
                    stars++;
                    /* The ring's radius is just over two columns, or one row. */
                    ck_assert_msg(hypot(x - cross.x, 2 * (y - cross.y)) > 3, "try %zu", i);
                }
        ck_assert_int_eq(stars, 1);
        driver_close(driver);
    }
}
END_TEST

START_TEST(after_a_miss_the_focus_is_on_the_number_at_fault)
{
    struct driver *driver = driver_play("vector", "bearing-4", "owl");
    driver_type(driver, "b221,20,308,30 ");
    driver_settle(driver);
    driver_type(driver, "31 ");
    driver_settle(driver);
    assert_shows(driver, "Docked!");
    driver_close(driver);
}
END_TEST

TEST_SUITE("vector bearing", the_nearest_miss_is_drawn_clear_of_the_beacon,
           after_a_miss_the_focus_is_on_the_number_at_fault, right_answers_dock_and_slips_are_named,
           a_miss_is_told_as_the_sum_that_made_it, a_bearing_cannot_be_copied_from_the_angle_given,
           tangents_are_too_many_to_learn_by_heart,
           every_route_is_a_close_call_and_not_all_can_be_flown,
           level_one_has_exact_lanes_and_one_open_route_that_need_not_be_the_shorter,
           the_log_says_which_way_each_lane_was_seen_and_every_route_has_one_to_turn_round,
           the_tank_does_not_give_the_second_hop,
           in_every_quarter_a_slip_is_named_only_if_no_other_agrees,
           a_worked_root_is_called_about_only_if_it_is_rounded,
           a_swapped_tangent_and_added_sides_are_always_named,
           a_click_picks_a_depot_and_a_typed_square_is_told_to_take_its_root,
           a_course_that_is_not_whole_is_refused, the_glare_is_drawn_on_the_headings_that_it_bars,
           the_smallest_window_holds_three_routes_both_limits_and_every_slider)
