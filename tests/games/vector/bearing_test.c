/* Bearing. Each puzzle here is solved, and each slip made, without the game's own arithmetic. */
#include "games/vector/flights.h"
#include "games/vector/quests/bearing.h"
#include "support/quest_examples.h"

/* A to D are 17, 20, 25 and 10 away. B is due by turn 2, whose reach is 19, so it goes first. C
 * must then be third, and A and D take turns 2 and 4 either way round. */
static const char reaching[] = "{\"pirates\": [[-8, 15], [12, 16], [7, -24], [8, -6]], "
                               "\"due\": [4, 2, 3, 4], \"reach\": [30, 19, 26, 29]}";

/* A is on 302 (32° N of W), B on 241 (29° S of W), C on 131 and D on 053. The glare starts on 240,
 * so it hides A and B on turn 1, then D, then C. */
#define GLARY                                                                                      \
    "{\"pirates\": [[-19, 12], [-20, -11], [15, -13], [20, 15]], \"due\": [4, 2, 3, 4], "          \
    "\"glare\": 240"
static const char glary[] = GLARY "}";

/* The same, given as 122, 061, 131 from the ship, and 233. */
static const char logged[] = GLARY ", \"forward\": 2}";

/* A: atan(24/19) is 51.63°, so 128 for 30.61. B: atan(10/15) is 33.69°, so 214 for 18.03.
 * C: atan(26/10) is 68.96°, so 291 for 27.86. The glare hides A first, then B and C. */
static const char sided[] = "{\"pirates\": [[24, -19], [-10, -15], [-26, 10]], \"due\": [2, 3, 3], "
                            "\"reach\": [29, 33, 20], \"glare\": 120}";

#define SHOT(pirate, aim) "target " pirate "\n" aim "\nlaunch\n"
#define ROUND_THE_GLARE                                                                            \
    SHOT("C", "bearing 131")                                                                       \
    SHOT("B", "bearing 241") SHOT("D", "bearing 53") "target a\nbearing 302"

START_TEST(right_answers_clear_the_sky_and_slips_are_named)
{
    static const struct quest_example examples[] = {
        {"bearing-1",
         reaching,
         SHOT("B", "range 20") SHOT("A", "range 17") SHOT("C", "range 25") "target D\nrange 10",
         {{"target A\nrange 23", "lengths_added"},
          {"target A\nrange 289", "root_missing"},
          {SHOT("B", "range 20") "target C\nrange 25", "order"},
          {"target A\nrange 18", NULL}}},
        {"bearing-1",
         reaching,
         SHOT("B", "range 20") SHOT("D", "range 10") SHOT("C", "range 25") "target A\nrange 17",
         {{0}}},
        {"bearing-2",
         glary,
         ROUND_THE_GLARE,
         {{"target A\nbearing 328", "wrong_axis"},
          {"target A\nbearing 32", "bare_angle"},
          {"target A\nbearing 238", "wrong_side"},
          {"target B\nbearing 119", "anticlockwise"},
          {"target B\nbearing 241", "order"},
          /* It is also 90 - 32, not yet taken from 360. */
          {"target A\nbearing 058", NULL}}},
        {"bearing-3",
         logged,
         ROUND_THE_GLARE,
         {{"target A\nbearing 122", "not_reversed"},
          {"target A\nbearing 58", "mirrored"},
          {"target A\nbearing 238", "mirrored"},
          {"target C\nbearing 311", "needless_reverse"},
          {"target C\nbearing 229", NULL},
          {"target A\nbearing 233", NULL}}},
        {"bearing-4",
         sided,
         SHOT("C", "bearing 291\nrange 28")
             SHOT("A", "bearing 128.37\nrange 31") "target B\nbearing 214\nrange 18",
         {{"target A\nbearing 142\nrange 31", "wrong_axis"},
          {"target A\nbearing 52\nrange 31", "bare_angle"},
          {"target C\nbearing 291\nrange 36", "lengths_added"},
          {"target A\nbearing 128\nrange 31", "order"},
          {"target C\nbearing 69\nrange 28", NULL}}},
    };
    assert_examples(&vector_rules, examples, COUNT_OF(examples), "launch");
}
END_TEST

START_TEST(a_failed_shot_is_told_in_its_own_numbers)
{
    static const struct miss misses[] = {
        {"bearing-1", reaching, "target A\nrange 16", "Missed A: 16 is not its distance. Square"},
        {"bearing-1", reaching, "target A\nrange 18", "Missed A: 18 is not its distance. Square"},
        {"bearing-1", reaching, SHOT("B", "range 20") "target C\nrange 25",
         "C is 25 away, and on turn 2 you reach only 19."},
        {"bearing-1", reaching, "target A\nrange 17",
         "B is due by turn 2 and is then out of reach. A rocket lands! Back to turn 1."},
        {"bearing-2", glary, "target B\nbearing 241",
         "B is on 241°, and on turn 1 the glare hides 240° to 330°."},
        {"bearing-2", glary, SHOT("C", "bearing 131") "target A\nbearing 302",
         "B had to be zapped by turn 2. A rocket lands! Back to turn 2."},
        {"bearing-2", glary, SHOT("D", "bearing 53") "target B\nbearing 241",
         "C is due by turn 3 and is then in the glare. A rocket lands! Back to turn 1."},
        {"bearing-2", glary, "target D\nbearing 37", "The 37° is from east, but a bearing is"},
        {"bearing-4", sided, "target A\nbearing 128\nrange 30", "Round to the nearest"},
        {"bearing-4", sided, "target A\nbearing 128\nrange 32", "32 is not its distance"},
        {"bearing-2", glary, "target A\nbearing 300", "300° is close, but"},
        {"bearing-2", glary, "target A\nbearing 320", "too far clockwise"},
        {"bearing-2", glary, "target A\nbearing 280", "not far enough clockwise"},
        {"bearing-4", sided, "target C\nbearing 69\nrange 28",
         "069° is north-east, not north-west. A bearing is the whole turn"},
    };
    assert_misses_told(misses, COUNT_OF(misses));
}
END_TEST

static const struct bearing *raid_of(const struct round *round)
{
    return quest_round_board(round->state);
}

START_TEST(after_an_impact_the_good_shots_and_every_aim_are_kept)
{
    struct round *round = open_quest_puzzle(&vector_rules, "bearing-2", glary);
    play_moves(round, SHOT("C", "bearing 131") SHOT("A", "bearing 302"));
    assert_refused(round, "target C", "already zapped");
    play_moves(round, SHOT("B", "bearing 241") "target A\nlaunch\n" SHOT("D", "bearing 53"));
    const struct quest_round *state = round->state;
    ck_assert(state->solved == 1 && state->wrong_tries == 1);
    round_free(round);
}
END_TEST

START_TEST(a_turn_on_which_nobody_can_be_hit_loses_the_raid)
{
    /* They are 17, 20, 25 and 10 away, and only D can be hit on turn 2. */
    static const struct miss stuck = {
        "bearing-1",
        "{\"pirates\": [[-8, 15], [12, 16], [7, -24], [8, -6]], \"due\": [4, 4, 4, 4], "
        "\"reach\": [30, 12, 30, 30]}",
        "target D\nrange 10", "on turn 2 no pirate can be hit"};
    assert_misses_told(&stuck, 1);
}
END_TEST

START_TEST(a_shot_that_is_not_whole_is_refused)
{
    struct round *round = open_quest_puzzle(&vector_rules, "bearing-4", sided);
    assert_refused(round, "launch", "choose a pirate");
    assert_refused(round, "range 5", "choose a pirate");
    assert_refused(round, "target D", "from A to C");
    play_moves(round, "target A");
    assert_refused(round, "launch", "the bearing of A");
    assert_refused(round, "bearing 361", "000 to 360");
    play_moves(round, "bearing 128");
    assert_refused(round, "launch", "the range of A");
    round_free(round);
}
END_TEST

START_TEST(a_typed_number_alone_is_the_aim)
{
    static const char *const meant[][2] = {
        {"bearing-1", "range 17"}, {"bearing-2", "bearing 17"}, {"bearing-4", "17"}};
    for (size_t i = 0; i < COUNT_OF(meant); i++) {
        struct round *round = open_round(&vector_rules, meant[i][0], "a");
        struct text move = {0};
        rules_spell_out(round->setup.rules, round->state, "17", &move);
        ck_assert_str_eq(text_string(&move), meant[i][1]);
        text_free(&move);
        round_free(round);
    }
}
END_TEST

static struct round *open_level(int level, int seed)
{
    return open_round(&vector_rules, phrase_of("bearing-%d", level).text,
                      text_grouped(seed).digits);
}

/* By the C library's trigonometry. */
static struct aim aim_for(double east, double north)
{
    return (struct aim){(int)lround(atan2(east, north) * 180 / M_PI + 360) % 360,
                        (int)lround(hypot(east, north))};
}

static void fire_at(struct round *round, int pirate, struct aim aim)
{
    play_moves(round, phrase_of("target %c", 'A' + pirate).text);
    if (raid_of(round)->sets_heading)
        play_moves(round, phrase_of("bearing %d", aim.heading).text);
    if (raid_of(round)->sets_range)
        play_moves(round, phrase_of("range %d", aim.range).text);
    play_moves(round, "launch");
}

static bool slipped(const struct round *round, const char *slip)
{
    return round->slip_count == 1 && text_equal(round->slips[0], slip);
}

/* Plays the order whose pirates are the digits of `code`, if it has each once. It must win exactly
 * when the rules, as the player is told them, say so. */
static bool order_wins(const struct round *fresh, int code)
{
    const struct bearing *raid = raid_of(fresh);
    int order[PIRATES_MAX] = {0};
    unsigned seen = 0;
    for (int turn = 0; turn < raid->count; turn++, code /= raid->count)
        seen |= 1U << (order[turn] = code % raid->count);
    if (__builtin_popcount(seen) < raid->count)
        return false;
    struct round *round = round_rewound(fresh, 0);
    const struct quest_round *state = round->state;
    bool should_win = true;
    for (int turn = 0; turn < raid->count; turn++) {
        const struct pirate *pirate = &raid->pirates[order[turn]];
        const struct aim aim = aim_for(pirate->at.x, pirate->at.y);
        const int into_glare = (aim.heading - raid->glare - 90 * turn + 720) % 360;
        should_win &= turn < pirate->due && (!raid->sets_heading || into_glare > 90) &&
                      (!raid->sets_range || aim.range <= raid->reaches[turn]);
        if (state->wrong_tries == 0)
            fire_at(round, order[turn], aim);
    }
    ck_assert_int_eq(state->solved, should_win);
    ck_assert(should_win || slipped(round, "order"));
    round_free(round);
    return should_win;
}

START_TEST(few_orders_win_and_every_one_that_keeps_the_rules_does)
{
    for (int i = 0; i < SEEDS; i++) {
        struct round *round = open_level(i % 4 + 1, i);
        const int count = raid_of(round)->count;
        int winners = 0;
        for (int code = 0; code < lround(pow(count, count)); code++)
            winners += order_wins(round, code);
        ck_assert(winners == 1 || (winners == 2 && count == 4));
        round_free(round);
    }
}
END_TEST

START_TEST(level_one_has_whole_distances_and_no_reach_gives_one_away)
{
    for (int i = 0; i < SEEDS; i++) {
        struct round *round = open_level(1, i);
        const struct bearing *raid = raid_of(round);
        for (int k = 0; k < raid->count; k++) {
            const struct pair at = raid->pirates[k].at;
            const int range = aim_for(at.x, at.y).range;
            ck_assert_int_eq(at.x * at.x + at.y * at.y - range * range, 0);
            for (int turn = 0; turn < raid->count; turn++)
                ck_assert_int_ne(raid->reaches[turn], range);
        }
        round_free(round);
    }
}
END_TEST

START_TEST(only_the_one_bearing_that_is_from_the_ship_can_be_copied)
{
    for (int i = 0; i < SEEDS; i++) {
        const int level = 2 + i % 2;
        struct round *round = open_level(level, i);
        const struct bearing *raid = raid_of(round);
        int copies = 0;
        for (int k = 0; k < raid->count; k++) {
            const struct phrase told = vector_bearing_sighting(raid, k);
            const int number = (int)strtol(strpbrk(told.text, "0123456789"), NULL, 10);
            const int heading = aim_for(raid->pirates[k].at.x, raid->pirates[k].at.y).heading;
            copies += number == heading;
            if (level == 3)
                ck_assert_int_eq(number,
                                 strstr(told.text, "to ship") ? (heading + 180) % 360 : heading);
        }
        ck_assert_int_eq(copies, level == 3);
        round_free(round);
    }
}
END_TEST

/* A pirate 8 across and 15 up or down: the angle from north or south is 28°, and the other 62°. */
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
        char puzzle[128];
        text_format(puzzle, sizeof puzzle,
                    "{\"pirates\": [[%d, %d], [25, 3], [-25, 3]], \"due\": [3, 3, 3], \"reach\": "
                    "[30, 30, 30], \"glare\": 5}",
                    8 * tries[i].east, 15 * tries[i].north);
        struct round *round = open_quest_puzzle(&vector_rules, "bearing-4", puzzle);
        fire_at(round, 0, (struct aim){tries[i].heading, 17});
        ck_assert_msg(tries[i].slip ? slipped(round, tries[i].slip) : round->slip_count == 0,
                      "try %zu", i);
        round_free(round);
    }
}
END_TEST

START_TEST(a_swapped_tangent_and_added_sides_are_always_named)
{
    for (int i = 0; i < SEEDS; i++) {
        struct round *round = open_level(4, i);
        const struct vec at = pair_vec(raid_of(round)->pirates[i % 3].at);
        struct aim aim = aim_for(at.x, at.y);
        if (i % 2)
            aim.heading = aim_for(copysign(at.y, at.x), copysign(at.x, at.y)).heading;
        else
            aim.range = (int)(fabs(at.x) + fabs(at.y));
        fire_at(round, i % 3, aim);
        ck_assert(slipped(round, i % 2 ? "wrong_axis" : "lengths_added"));
        round_free(round);
    }
}
END_TEST

START_TEST(the_hints_work_on_the_pirate_with_least_choice_and_then_on_all_in_order)
{
    struct round *round = open_quest_puzzle(&vector_rules, "bearing-4", sided);
    const struct quest_round *state = round->state;
    play_moves(round, "hint\nhint");
    assert_contains(state->remark, "can be hit only on turn 1.");
    play_moves(round, "hint");
    assert_contains(state->remark, "C: tan = 26/10 gives 69°, 360 - 69 = 291°; √776, about 28. A:");
    round_free(round);
}
END_TEST

/* On this seed the raid is `reaching`. */
START_TEST(a_click_picks_a_pirate_and_a_typed_square_is_told_to_take_its_root)
{
    struct driver *driver = driver_play("vector", "bearing-1", "x");
    driver_keys(driver, "2");
    assert_shows(driver, "Pick a pirate first");
    const struct rect pirate = driver_find(driver, "{B}");
    driver_click(driver, pirate.x + 1, pirate.y);
    driver_type(driver, "400 ");
    driver_settle(driver);
    assert_shows(driver, "Missed B: 400 is not its distance. You squared and added.");
    driver_type(driver, "a17b20 ");
    driver_settle(driver);
    assert_shows(driver, "zapped");
    driver_keys(driver, "Down Space");
    driver_settle(driver);
    assert_shows(driver, "A is zapped!");
    driver_close(driver);
}
END_TEST

START_TEST(a_pirate_is_back_on_the_radar_when_its_shot_is_taken_back)
{
    struct driver *driver = driver_play("vector", "bearing-1", "x");
    driver_type(driver, "a17 ");
    driver_settle(driver);
    assert_shows(driver, "Back to turn 1");
    assert_shows(driver, "{A}");
    driver_close(driver);
}
END_TEST

static struct vec middle_of(const struct canvas *canvas, uint32_t glyph)
{
    struct vec sum = {0, 0};
    int cells = 0;
    for (int y = 3; y < canvas->height - 4; y++)
        for (int x = 0; x < canvas->width * 5 / 9; x++)
            if (canvas->cells[y * canvas->width + x].glyph == glyph) {
                /* A cell is twice as tall as it is wide. */
                sum = vec_add(sum, vec_of(x, -2 * y));
                cells++;
            }
    ck_assert_int_gt(cells, 0);
    return vec_scale(sum, 1.0 / cells);
}

START_TEST(the_glare_is_drawn_where_it_is_and_moves_on_with_the_turn)
{
    for (int i = 0; i < 5; i++) {
        struct driver *driver = driver_play("vector", "bearing-3", text_grouped(i).digits);
        const struct canvas *canvas = &driver->arcade.canvas;
        const struct bearing *raid = raid_of(driver_round(driver));
        const struct vec ship = vec_lerp(middle_of(canvas, 'W'), middle_of(canvas, 'E'), 0.5);
        for (int turn = 0; turn < 3; turn++) {
            const struct vec way = vec_sub(middle_of(canvas, U'░'), ship);
            ck_assert_int_le(
                abs(turn_between(raid->glare + 45 + 90 * turn, aim_for(way.x, way.y).heading)), 15);
            const int pirate = vector_bearing_good_target(raid, bearing_zapped_before(raid, turn));
            const struct pair at = raid->pirates[pirate].at;
            driver_type(driver, phrase_of("%c%d ", 'a' + pirate, aim_for(at.x, at.y).heading).text);
            driver_settle(driver);
        }
        driver_close(driver);
    }
}
END_TEST

/* On this seed C is on 346 for 25. */
START_TEST(the_smallest_window_holds_it_all_and_a_miss_leaves_the_cursor_on_its_fault)
{
    static const char *const parts[] = {"{A}",          "{B}",   "{C}",    "23 W, 18 S",
                                        "055° to 145°", "reach", "by turn"};
    struct driver *driver = driver_play("vector", "bearing-4", "x");
    driver_resize(driver, 60, 20);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_shows(driver, parts[i]);
    static const char *const tries[] = {"c345,24 ", "346 ", "25 "};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        driver_type(driver, tries[i]);
        driver_settle(driver);
    }
    assert_shows(driver, "C is zapped!");
    driver_close(driver);
}
END_TEST

START_TEST(the_cursor_finds_the_fault_though_no_shot_is_animated)
{
    struct driver *driver = driver_play("vector", "bearing-4", "x");
    driver->arcade.options.reduced_motion = true;
    driver_type(driver, "c345,25 ");
    driver_settle(driver);
    driver_type(driver, "346 ");
    driver_settle(driver);
    assert_shows(driver, "C is zapped!");
    driver_close(driver);
}
END_TEST

TEST_SUITE("vector bearing", right_answers_clear_the_sky_and_slips_are_named,
           a_failed_shot_is_told_in_its_own_numbers,
           the_cursor_finds_the_fault_though_no_shot_is_animated,
           after_an_impact_the_good_shots_and_every_aim_are_kept,
           a_turn_on_which_nobody_can_be_hit_loses_the_raid, a_shot_that_is_not_whole_is_refused,
           a_typed_number_alone_is_the_aim, few_orders_win_and_every_one_that_keeps_the_rules_does,
           level_one_has_whole_distances_and_no_reach_gives_one_away,
           only_the_one_bearing_that_is_from_the_ship_can_be_copied,
           in_every_quarter_a_slip_is_named_only_if_no_other_agrees,
           a_swapped_tangent_and_added_sides_are_always_named,
           the_hints_work_on_the_pirate_with_least_choice_and_then_on_all_in_order,
           a_click_picks_a_pirate_and_a_typed_square_is_told_to_take_its_root,
           a_pirate_is_back_on_the_radar_when_its_shot_is_taken_back,
           the_glare_is_drawn_where_it_is_and_moves_on_with_the_turn,
           the_smallest_window_holds_it_all_and_a_miss_leaves_the_cursor_on_its_fault)
