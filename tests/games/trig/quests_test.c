/* Each puzzle here is solved, and each slip made, by plain arithmetic. */
#include "engine/quest_round.h"
#include "games/trig/rules/trig.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define RIDE(platforms, rest)                                                                      \
    "{\"hub\": 12, \"radius\": 10, \"platforms\": " platforms ", " rest "}"
#define PLAN(a, b, c, d) "stop 1 " #a "\nstop 2 " #b "\nstop 3 " #c "\nstop 4 " #d
#define BED(freqs, fence) "{\"radii\": [7, 4], \"freqs\": " freqs ", " fence "}"
#define FITTED "radius 1 7\nradius 2 4\n"

/* Mia goes from 17 m to 3.3 m, and Sam from 19.1 m to the top. */
static const char sine_ride[] = RIDE("[30, 300, 45, 90]", "\"start\": 0, \"power\": 360");
/* Mia goes from 20.7 m to 17 m, and Sam from 4.9 m to 7 m. */
static const char floors[] = RIDE("[60, 30, 315, 330]", "\"start\": 0, \"power\": 360");
static const char short_ride[] = RIDE("[330, 60, 300, 90]", "\"start\": 270, \"power\": 180");
static const char midways[] = RIDE("[135, 180, 90, 315]", "\"start\": 0, \"power\": 360");
/* Mia gets on at 5π/6 and rides 17π/12; Sam gets on at 4π/3 and rides π/6. */
static const char radian_ride[] = RIDE("[150, 45, 240, 270]", "\"start\": 90, \"power\": 360");
/* Mia goes from 7 m to 3.3 m, and Sam from 19.1 m to 20.7 m. It turns 15° in 4 s. */
static const char low_floors[] = RIDE("[330, 300, 45, 60]", "\"period\": 96, \"power\": 360");
/* Tips every 4 posts meet the bees, and tips every 2 would wake the wasp. */
static const char five_petals[] =
    BED("[1, -4]", "\"posts\": 20, \"bees\": [4, 8, 16], \"wasp\": 10");

static const struct quest_example examples[] = {
    {"wheel-1",
     RIDE("[180, 90, 0, 270]", "\"start\": 270, \"power\": 540"),
     PLAN(360, pi, 270, 90),
     {{PLAN(0, 0, 270, 90), "other_solution"}, {PLAN(0, 180, 90, 90), "wrong_sign"}}},
    {"wheel-2",
     sine_ride,
     PLAN(30, 45, 90, -60),
     {{PLAN(60, 45, 90, 330), "thirty_for_sixty"},
      {PLAN(30, 45, 90, 60), "wrong_sign"},
      {PLAN(150, 45, 90, 300), "other_solution"},
      {PLAN(60, 45, 90, 301), NULL},
      {"stop 1 60", NULL},
      {PLAN(30, 300, 45, 90), NULL}}},
    {"wheel-3",
     floors,
     PLAN(60, 150, 225, 330),
     {{PLAN(60, 315, 330, 30), "one_solution"},
      {PLAN(60, 150, 135, 330), "wrong_sign"},
      {PLAN(225, 330, 60, 150), NULL}}},
    {"wheel-3", floors, PLAN(120, 150, 315, 330), {{NULL}}},
    {"wheel-4",
     RIDE("[120, 330, 45, 180]", "\"start\": 0, \"power\": 360"),
     PLAN(45, 120, 180, 330),
     {{PLAN(45, 150, 180, 300), "sine_for_cosine"},
      {PLAN(45, 240, 180, 330), "other_solution"},
      {PLAN(45, 60, 180, 210), "wrong_sign"}}},
    {"wheel-1", midways, PLAN(90, 135, 180, 315), {{PLAN(90, 45, 180, 315), NULL}}},
    /* A ride added to a wrong start is the same slip. No sine gives the end of one. */
    {"wheel-5",
     radian_ride,
     "stop 1 5pi/6\nstop 2 4pi/3\nstop 3 3pi/2\nstop 4 pi/4",
     {{"stop 1 pi/6\nstop 2 4pi/3\nstop 3 3pi/2\nstop 4 19pi/12", "other_solution"},
      {PLAN(150, 240, 270, 135), NULL},
      {PLAN(150, 240, 270, 255), "ride_for_stop"},
      {PLAN(150, 240, 30, 255), "ride_for_stop"}}},
    /* 12 s is 45° from the bottom: the wrong sign for 45°, or the start ignored. */
    {"wheel-6",
     low_floors,
     PLAN(16, 36, 40, 88),
     {{PLAN(16, 36, 40, 80), NULL},
      {PLAN(8, 36, 40, 88), NULL},
      {PLAN(16, 12, 40, 88), NULL},
      {PLAN(16, 36, 32, 88), NULL}}},
    /* From the bottom it is 17 m up after 20 s and 40 s, 7 m after 10 s and 50 s, 20.7 m after 25 s
     * and 35 s, and 3.3 m after 5 s and 55 s. */
    {"wheel-6",
     RIDE("[60, 30, 330, 300]", "\"period\": 60, \"power\": 360"),
     PLAN(10, 25, 40, 55),
     {{PLAN(10, 25, 65, 80), "one_solution"},
      {PLAN(10, 25, 40, 54), NULL},
      {PLAN(70, 25, 40, 55), NULL}}},
    /* It turns 5° a second. */
    {"wheel-6",
     RIDE("[30, 90, 315, 0]", "\"period\": 72, \"power\": 180"),
     PLAN(9, 18, 24, 36),
     {{PLAN(6, 18, 45, 72), "start_ignored"},
      {PLAN(45, 90, 120, 180), "angle_for_time"},
      {PLAN(315, 0, 30, 90), "angle_for_time"}}},
    {"peel-2",
     "{\"amps_tenths\": [30, -20], \"freqs\": [1, 4]}",
     "amp -2\nfreq 4\nspin\namp 3\nfreq 1",
     {{"amp 6", "peak_to_peak"},
      {"amp 2\nfreq 4", "upside_down"},
      {"amp 5", "whole_height"},
      {"amp -2\nfreq 90", "period_for_frequency"},
      {"amp 3\nfreq 2", NULL}}},
    {"peel-4",
     "{\"amps_tenths\": [45, 15, 9], \"freqs\": [2, 6, 10]}",
     "amp 1.5\nfreq 6\nspin\namp 0.9\nfreq 10",
     {{"amp 1.5\nfreq 3", NULL}}},
    {"flowers-1",
     "{\"radii\": [7, 3], \"freqs\": [1, -4]}",
     "radius 1 7\nradius 2 3",
     {{"radius 1 10\nradius 2 4", "reach_for_radius"},
      {"radius 1 7\nradius 2 6", "peak_to_peak"},
      {"radius 1 7\nradius 2 3\nturns 2 1", NULL}}},
    {"flowers-1",
     "{\"radii\": [7, 3], \"freqs\": [1, -4]}",
     "radius 1 7\nradius 2 3\nturns 2 9",
     {{NULL}}},
    {"flowers-2", five_petals, FITTED "turns 2 6", {{FITTED "turns 2 5", "petals_for_frequency"}}},
    {"flowers-2", five_petals, FITTED "turns 2 -14", {{FITTED "turns 2 11", NULL}}},
    {"flowers-2",
     five_petals,
     "radius 1 4\nradius 2 7\nturns 2 6",
     {{"radius 1 3\nradius 2 11", "reach_for_radius"}}},
    {"flowers-3",
     five_petals,
     FITTED "turns 2 -4",
     {{FITTED "turns 2 -5", "petals_for_frequency"},
      {FITTED "turns 2 6", "direction"},
      {FITTED "turns 2 4", "direction"}}},
    {"flowers-4",
     BED("[3, -15]", "\"posts\": 24, \"bees\": [8, 12, 20], \"wasp\": 2"),
     FITTED "turns 2 21",
     {{FITTED "turns 2 9", "factor_ignored"}}},
    /* Circle 2 gains 8 turns. With 12 more that makes 4 petals, and with 16 it makes 8. */
    {"flowers-5",
     "{\"radii\": [9, 3, 2], \"freqs\": [1, 9, -11], \"posts\": 16, \"bees\": [8, 12], \"wasp\": "
     "6}",
     "radius 1 8\nradius 2 5\nturns 3 13",
     {{"radius 1 12\nturns 3 17", "factor_ignored"}, {"radius 1 12\nturns 3 12", NULL}}},
};

START_TEST(right_answers_win_and_slips_are_named)
{
    assert_examples(&trig_rules, examples, COUNT_OF(examples), "spin");
}
END_TEST

static void assert_tells(struct round *round, const char *move, const char *sentence)
{
    struct events events = {0};
    ck_assert(round_play(round, move, &events, NULL));
    ck_assert_str_eq(events.items[events.count - 1].text, sentence);
    events_free(&events);
}

START_TEST(what_is_left_to_peel_can_be_read)
{
    struct round *round =
        open_quest_puzzle(&trig_rules, "peel-1", "{\"amps_tenths\": [40, 10], \"freqs\": [1, 6]}");
    assert_refused(round, "amp pi", "not an angle");
    assert_tells(round, "at pi/2", "At 90° the height is 4.");
    play_moves(round, "amp 4\nspin");
    assert_tells(round, "at 15", "At 15° the height is 1.");
    assert_refused(round, "spin", "peeled already");
    round_free(round);
}
END_TEST

START_TEST(a_typed_value_is_entered_by_spinning_unless_it_is_refused)
{
    struct driver *driver = driver_play("trig", "wheel-2", "abc");
    driver_keys(driver, "1 . 5 Space");
    assert_shows(driver, "whole degrees");
    ck_assert_uint_eq(driver_round(driver)->move_count, 0);
    driver_keys(driver, "Backspace Backspace Backspace p i / 7 Backspace 3");
    driver_click_on(driver, "[Space Spin]");
    assert_state(driver_round(driver), "plan",
                 "{\"stop 1\":60,\"stop 2\":0,\"stop 3\":0,\"stop 4\":0}");
    driver_close(driver);
}
END_TEST

START_TEST(a_miss_says_what_is_wrong_with_the_players_own_plan)
{
    static const char sum[] = "{\"amps_tenths\": [30, -20], \"freqs\": [1, 4]}";
    static const struct {
        const char *level, *puzzle, *moves, *sentence;
    } misses[] = {
        {"wheel-6", low_floors, PLAN(16, 36, 40, 80),
         "Stop 4 was wasted: the car had stopped 7 m up already. Stop 4 is 60° from the bottom, so "
         "30° below the hub."},
        {"peel-2", sum, "amp -1.5\nfreq 4",
         "Frequency 4 is right, but the amplitude is too small to cancel it."},
        {"flowers-3", five_petals, "radius 1 8\nradius 2 3",
         "Your radii differ by 5, so the flower cannot drink from the pond."},
        {"flowers-3", five_petals, "radius 1 9\nradius 2 6",
         "Your radii add up to 15, so the petals run over the fence."},
        {"flowers-2", five_petals, FITTED "turns 2 8",
         "Yours has 7 petals, and misses the bee on post 4."},
        {"flowers-2", five_petals, FITTED "turns 2 11",
         "Yours has 10 petals, and one wakes the wasp on post 10."},
        {"wheel-2", sine_ride, PLAN(30, 180, 200, 300), "Stop 2 missed: it was 12 m up, falling."},
        {"wheel-2", sine_ride, PLAN(30, 90, 45, 300),
         "Stop 2 is where Sam gets off, but Sam was not on board."},
        {"wheel-2", sine_ride, PLAN(30, 30, 45, 90),
         "Stop 2 was wasted: the car had been there already."},
        {"wheel-2", sine_ride, PLAN(45, 40, 90, 300),
         "The power ran out, and stop 2 would have missed: it is 18.4 m up, rising."},
        {"wheel-2", short_ride, PLAN(300, 330, 60, 0),
         "The power ran out, and stop 4 would have missed: it is 12 m up, rising."},
        {"wheel-2", short_ride, PLAN(300, 330, 30, 90),
         "Stop 3 missed: it was 17 m up, rising. Stop 3 mixes up 30° and 60°: the sine of 30° is "
         "½."},
        {"wheel-1", midways, PLAN(45, 90, 180, 315), "Stop 1 missed: it was midway, top right."},
        {"wheel-2", sine_ride, PLAN(30, 300, 45, 90),
         "The power ran out: those stops, in that order, take 450°."},
    };
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        struct round *round = open_quest_puzzle(&trig_rules, misses[i].level, misses[i].puzzle);
        play_moves(round, misses[i].moves);
        assert_tells(round, "spin", misses[i].sentence);
        round_free(round);
    }
}
END_TEST

START_TEST(a_small_number_is_not_taken_for_degrees_on_the_level_of_radians)
{
    struct round *round = open_round(&trig_rules, "wheel-5", "abc");
    assert_refused(round, "stop 1 2", "multiple of pi");
    assert_refused(round, "stop 1 2/3", "multiple of pi");
    assert_refused(round, "stop 1 5.5", "about 1.75π");
    assert_refused(round, "stop 1 7.85", "about 2.50π");
    assert_refused(round, "stop 1 0.83pi", "exact fraction of pi");
    play_moves(round, "stop 1 120\nstop 2 0");
    assert_state(round, "plan", "{\"stop 1\":120,\"stop 2\":0,\"stop 3\":0,\"stop 4\":0}");
    round_free(round);
}
END_TEST

START_TEST(after_a_miss_the_platforms_stay_hidden_and_typing_starts_at_the_faulty_stop)
{
    struct driver *driver = driver_play("trig", "wheel-2", "abc");
    driver_keys(driver, "1 Enter 2 Enter 3 Enter 4 Space");
    driver_settle(driver);
    assert_shows(driver, "Stop 1 missed");
    ck_assert_ptr_null(strstr(driver_screen(driver), "═"));
    driver_keys(driver, "1 0 Enter 2 0 Enter");
    assert_state(driver_round(driver), "plan",
                 "{\"stop 1\":10,\"stop 2\":20,\"stop 3\":3,\"stop 4\":4}");
    const json_t *puzzle =
        json_array_get(json_object_get(driver_round(driver)->puzzle, "puzzles"), 0);
    const int platform =
        (int)json_integer_value(json_array_get(json_object_get(puzzle, "platforms"), 0));
    driver_move(driver, phrase_of("stop 1 %d", platform).text);
    driver_keys(driver, "Space");
    driver_settle(driver);
    driver_keys(driver, "7 Enter");
    assert_state(
        driver_round(driver), "plan",
        phrase_of("{\"stop 1\":%d,\"stop 2\":7,\"stop 3\":3,\"stop 4\":4}", platform).text);
    driver_close(driver);
}
END_TEST

static size_t count_answers(const char *level)
{
    enum { SEEDS = 100 };
    json_t *answers = json_object();
    for (int seed = 0; seed < SEEDS; seed++) {
        struct round *round = open_round(&trig_rules, level, text_grouped(seed).digits);
        struct text moves = {0};
        quest_round_quest(round->state)->solve(quest_round_board(round->state), &moves);
        json_object_set_new(answers, text_string(&moves), json_true());
        text_free(&moves);
        round_free(round);
    }
    const size_t count = json_object_size(answers);
    json_decref(answers);
    return count;
}

START_TEST(rides_have_many_different_answers)
{
    ck_assert_uint_gt(count_answers("wheel-1"), 75);
    ck_assert_uint_gt(count_answers("wheel-3"), 75);
}
END_TEST

static const json_t *first_puzzle(const struct round *round)
{
    return json_array_get(json_object_get(round->puzzle, "puzzles"), 0);
}

static int int_in(const json_t *puzzle, const char *key, size_t index)
{
    return (int)json_integer_value(json_array_get(json_object_get(puzzle, key), index));
}

/* Each stop of a right plan is moved all round the wheel. */
START_TEST(a_slip_is_never_laid_on_a_stop_that_worked)
{
    static const int right[] = {300, 330, 60, 90};
    int named = 0;
    for (int i = 0; i < 4 * 24; i++) {
        struct round *round = open_quest_puzzle(&trig_rules, "wheel-2", short_ride);
        struct events events = {0};
        for (int stop = 0; stop < 4; stop++)
            play_moves(
                round,
                phrase_of("stop %d %d", stop + 1, stop == i % 4 ? i / 4 * 15 : right[stop]).text);
        ck_assert(round_play(round, "spin", &events, NULL));
        named += round->slip_count > 0;
        for (size_t stop = 0; round->slip_count > 0 && stop + 1 < events.count; stop++)
            if (strstr(events.items[stop].text, " gets on.") ||
                strstr(events.items[stop].text, " gets off."))
                ck_assert_ptr_null(strstr(events.items[events.count - 1].text,
                                          phrase_of("Stop %zu", stop + 1).text));
        events_free(&events);
        round_free(round);
    }
    ck_assert_int_gt(named, 4);
}
END_TEST

START_TEST(on_the_level_of_radians_a_ride_is_given_only_in_radians)
{
    struct round *round = open_quest_puzzle(&trig_rules, "wheel-5", radian_ride);
    struct text told = {0};
    quest_round_describe(round->state, &told);
    ck_assert_ptr_nonnull(strstr(text_string(&told),
                                 "Mia gets on at 17 m up, falling; and off 17π/12 further round."));
    text_free(&told);
    round_free(round);
}
END_TEST

START_TEST(no_one_bee_gives_the_petals_and_no_factor_cancels_before_it_is_taught)
{
    for (int seed = 0; seed < 100; seed++) {
        struct round *round = open_round(&trig_rules, seed % 2 ? "flowers-2" : "flowers-3",
                                         text_grouped(seed).digits);
        const json_t *bed = first_puzzle(round);
        const int posts = (int)json_int_at(bed, "posts");
        ck_assert_int_eq(int_in(bed, "freqs", 0), 1);
        ck_assert_int_gt(gcd_int(posts, int_in(bed, "bees", 0)),
                         posts / abs(int_in(bed, "freqs", 1) - 1));
        round_free(round);
    }
}
END_TEST

START_TEST(a_flower_is_refused_for_its_true_fault)
{
    struct round *round = open_quest_puzzle(&trig_rules, "flowers-3", five_petals);
    assert_refused(round, "radius 2 -3", "from 1 to 20");
    play_moves(round, "radius 1 4\nradius 2 7\nturns 2 -4");
    assert_refused(round, "spin", "circle 1 the bigger radius");
    struct text task = {0};
    quest_round_quest(round->state)->ask(quest_round_board(round->state), &task);
    assert_contains(text_string(&task), "circle 1 the bigger");
    text_free(&task);
    round_free(round);
}
END_TEST

START_TEST(a_refused_value_is_mended_by_backspace_or_typed_afresh)
{
    struct driver *driver = driver_play("trig", "peel-1", "cat");
    driver_keys(driver, "3 . 4 1 Enter Space");
    assert_shows(driver, "one decimal place");
    ck_assert_uint_eq(driver_round(driver)->move_count, 0);
    driver_keys(driver, "Backspace Enter 1 / 2 Enter 2 Enter");
    assert_state(driver_round(driver), "plan", "{\"amp\":3.4,\"freq\":2}");
    driver_close(driver);
}
END_TEST

START_TEST(a_served_platform_has_no_arrow_in_ascii)
{
    struct driver *driver = driver_play("trig", "wheel-2", "cat");
    driver->arcade.options.glyphs_given = true;
    driver->arcade.options.glyphs = GLYPHS_ASCII;
    driver->frame_ms = 500;
    driver_resize(driver, 60, 20);
    driver_begin_solving(driver, 5);
    driver_settle(driver);
    assert_shows(driver, "rising ok");
    driver_close(driver);
}
END_TEST

static int count_on_graph(struct driver *driver, uint32_t glyph)
{
    const struct canvas *canvas = &driver->arcade.canvas;
    const int bottom = driver_find(driver, "180'").y;
    int count = 0;
    for (int i = 3 * canvas->width; i < bottom * canvas->width; i++)
        count += canvas->cells[i].glyph == glyph;
    return count;
}

START_TEST(a_ripple_can_be_counted_in_ascii_in_the_smallest_window)
{
    for (int seed = 0; seed < 12; seed++) {
        struct driver *driver = driver_play("trig", "peel-3", text_grouped(seed).digits);
        driver->arcade.options.glyphs_given = true;
        driver->arcade.options.glyphs = GLYPHS_ASCII;
        driver->frame_ms = 500;
        driver_resize(driver, 60, 20);
        driver_begin_solving(driver, 6);
        driver_settle(driver);
        const json_t *sum =
            json_array_get(json_object_get(driver_round(driver)->puzzle, "puzzles"), 0);
        const json_int_t freq =
            json_integer_value(json_array_get(json_object_get(sum, "freqs"), 2));
        ck_assert_int_eq(count_on_graph(driver, 'A'), freq);
        ck_assert_int_eq(count_on_graph(driver, 'v'), freq);
        assert_shows(driver, "-0.5");
        driver_close(driver);
    }
}
END_TEST

TEST_SUITE("trig quests", a_slip_is_never_laid_on_a_stop_that_worked,
           on_the_level_of_radians_a_ride_is_given_only_in_radians,
           no_one_bee_gives_the_petals_and_no_factor_cancels_before_it_is_taught,
           a_flower_is_refused_for_its_true_fault,
           a_refused_value_is_mended_by_backspace_or_typed_afresh,
           a_served_platform_has_no_arrow_in_ascii, rides_have_many_different_answers,
           a_ripple_can_be_counted_in_ascii_in_the_smallest_window,
           a_miss_says_what_is_wrong_with_the_players_own_plan,
           a_small_number_is_not_taken_for_degrees_on_the_level_of_radians,
           after_a_miss_the_platforms_stay_hidden_and_typing_starts_at_the_faulty_stop,
           right_answers_win_and_slips_are_named, what_is_left_to_peel_can_be_read,
           a_typed_value_is_entered_by_spinning_unless_it_is_refused)
