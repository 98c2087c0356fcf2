/* Orbit: each table is solved, and each slip made, by arithmetic of its own. */
#include "engine/quest_round.h"
#include "games/pinball/quests/orbit.h"
#include "games/pinball/told.h"
#include "games/pinball/view/quest_table.h"
#include "gfx/write.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"

#include <stdlib.h>

#define PENTAGON "{\"studs\": 5, \"step\": 1, \"gold\": [216, 288], \"bombs\": [36, 96]}"
#define NONAGON "{\"studs\": 9, \"step\": 1, \"gold\": [80, 200], \"bombs\": [60, 304]}"
/* Steps of 3, 4 and 5 studs fit, and only 4 shares no factor with 15. */
#define STAR "{\"studs\": 15, \"step\": 4, \"ring\": 65, \"hub\": 130}"

static const struct quest_example examples[] = {
    {"orbit-1",
     PENTAGON,
     "aim 36",
     {{"aim 72", "whole_turn"}, {"aim 54", "normal"}, {"aim 18", NULL}, {"aim 1", NULL}}},
    /* 40° is twice the answer, but it is also the shot straight at a stud. */
    {"orbit-1",
     NONAGON,
     "aim 160",
     {{"aim 40", NULL}, {"aim 140", "corner_angle"}, {"aim 4", NULL}}},
    {"orbit-2",
     "{\"studs\": 5, \"step\": 2, \"ring\": 60, \"hub\": 160}",
     "aim 72",
     {{"aim 36", NULL}}},
    {"orbit-2",
     STAR,
     "aim 132",
     {{"aim 36", "shared_factor"}, {"aim 96", "whole_turn"}, {"aim 24", NULL}, {"aim 84", NULL}}},
    {"orbit-3", "{\"studs\": 10, \"step\": 7}", "aim 126", {{"aim 54", "supplement"}}},
    {"orbit-4",
     "{\"studs\": 9, \"step\": 4}",
     "aim 80",
     {{"aim 20", NULL}, {"aim 160", "whole_turn"}}},
    /* 36° is both 360 ÷ 10 and 90 - 54. */
    {"orbit-4",
     "{\"studs\": 10, \"step\": 3}",
     "aim 54",
     {{"aim 36", NULL}, {"aim 18", "one_lap"}}},
    {"orbit-3", "{\"studs\": 10, \"step\": 3}", "aim 54", {{"aim 36", NULL}}},
    {"orbit-4",
     "{\"studs\": 15, \"step\": 4}",
     "aim 48",
     {{"aim 24", "one_lap"}, {"aim 42", "normal"}}},
    /* 130° runs clockwise in steps of 10 studs, which nobody chose. */
    {"orbit-2",
     "{\"studs\": 36, \"step\": 13, \"ring\": 115, \"hub\": 145}",
     "aim 65",
     {{"aim 130", "whole_turn"}, {"aim 60", "shared_factor"}}},
    {"orbit-5",
     "{\"studs\": 9, \"step\": 2}",
     "chords 9",
     {{"chords 5", "one_lap"}, {"chords 18", NULL}}},
    {"orbit-5", "{\"studs\": 10, \"step\": 3}", "chords 10", {{"chords 20", "whole_turn"}}},
    /* 2 × 28 = 56, and 45 × 56 = 7 × 360. */
    {"orbit-5", "{\"studs\": 45, \"step\": 7}", "chords 45", {{"chords 60", NULL}}},
};

START_TEST(right_answers_win_and_slips_are_named)
{
    assert_examples(&pinball_rules, examples, COUNT_OF(examples), "launch");
}
END_TEST

START_TEST(a_miss_is_exact_but_does_not_give_the_aim)
{
    /* Bounces at 46° and 92°; the other way round, at 314°, 268°, 222° and 176°. */
    assert_told("orbit-1", NONAGON, "aim 23", "land 12° past the stud at 80°", " 3°");
    assert_told("orbit-1", NONAGON, "aim 157",
                "180 - 157 = 23°. Chords of 46° land 22° short of the stud at 200°", " 3°");
    assert_told("orbit-1", NONAGON, "aim 10", "Chord 3 hit the bomb at 60°", "Chord 4");
    assert_told("orbit-1", NONAGON, "aim 1", "40° short of the stud at 80°", "Chord 21");
    assert_told("orbit-2", STAR, "aim 58", "4° short of the nearest stud", " 48°");
    assert_told("orbit-2", STAR, "aim 24", "miss the ring by 17°", "too");
    assert_told("orbit-2", STAR, "aim 84", "hits the bomb", "Chord 2");
    assert_told("orbit-3", "{\"studs\": 10, \"step\": 7}", "aim 89",
                "short of stud 7. Over 10 chords, that adds up to 740°", " 37°");
    assert_told("orbit-4", "{\"studs\": 9, \"step\": 4}", "aim 83",
                "9 chords of 166° end 54° past home on lap 4", " 3°");
    /* 9 × 160 = 4 × 360. */
    assert_told("orbit-4", "{\"studs\": 18, \"step\": 5}", "aim 100",
                "clockwise, at 180 - 100 = 80°. It is home after only 9 chords of 160°, not 18",
                "right");
    assert_told("orbit-5", "{\"studs\": 9, \"step\": 2}", "chords 40", "320° round from home", "9");
    assert_told("orbit-5", "{\"studs\": 9, \"step\": 2}", "chords 18", "not for the first time",
                "9");
}
END_TEST

/* Follows the ball, for one lap or until it is home, with what the screen shows. */
static bool wins_by_walking(const struct orbit *orbit, int each)
{
    const bool is_star = orbit->table.stage == STARS;
    int studs = 0;
    int gone = 0;
    do {
        gone += each;
        for (int i = 0; i < orbit->bomb_count; i++)
            if (gone == orbit->bombs[i])
                return false;
        if (is_star && gone * orbit->studs % 360 != 0)
            return false;
        studs += is_star || gone == orbit->gold[0] || gone == orbit->gold[1];
    } while (gone % 360 != 0);
    return is_star ? studs == orbit->studs && gone > 360 && each > orbit->ring && each < orbit->hub
                   : studs == 2 && gone == 360;
}

START_TEST(polygons_and_stars_vary_and_each_has_one_answer)
{
    enum { DEALS = 200, DIFFERENT_MIN = 150 };
    for (int stage = POLYGONS; stage <= STARS; stage++) {
        struct rng rng = rng_from_seed("orbit", "variety");
        json_t *different = json_object();
        for (int i = 0; i < DEALS; i++) {
            struct orbit orbit = {0};
            char checksum[CHECKSUM_BYTES];
            json_t *puzzle = pinball_orbit_generate(stage, &rng);
            ck_assert(pinball_orbit_open(&orbit, stage, puzzle, NULL));
            json_checksum(puzzle, checksum);
            json_object_set_new(different, checksum, puzzle);
            int answers = 0;
            for (int aim = 1; aim <= 90; aim++) {
                const bool wins = wins_by_walking(&orbit, 2 * aim);
                answers += wins;
                if (pinball_orbit_is_right(&orbit, aim) != wins)
                    ck_abort_msg("stage %d, deal %d, aim %d", stage, i, aim);
            }
            ck_assert_int_eq(answers, 1);
        }
        ck_assert_uint_ge(json_object_size(different), DIFFERENT_MIN);
        json_decref(different);
    }
}
END_TEST

START_TEST(every_miss_fits_the_smallest_window)
{
    const struct canvas ascii = {.tier = GLYPHS_ASCII};
    for (int i = 0; i < 4 * 10; i++) {
        struct round *round = open_round(&pinball_rules, phrase_of("orbit-%d", 1 + i % 4).text,
                                         text_grouped(i).digits);
        struct orbit orbit = *(const struct orbit *)quest_round_board(round->state);
        for (orbit.aim = 1; orbit.aim < 180; orbit.aim++) {
            struct verdict verdict = {0};
            struct events events = {0};
            struct text told = {0};
            pinball_orbit_quest.apply(&orbit, &(struct move){.verb = MOVE_LAUNCH}, &events,
                                      &verdict, NULL);
            text_add(&told, "%s %s", verdict.text, verdict.suspects == 1 ? verdict.slip_text : "");
            if (write_rows(&ascii, 56, text_string(&told)) > 3)
                ck_abort_msg("%s", text_string(&told));
            text_free(&told);
            events_free(&events);
        }
        round_free(round);
    }
}
END_TEST

/* Whether the text is near that place on the rim: on its row, or at the top on the row above. */
static bool is_labelled(struct driver *driver, int place, const char *text)
{
    const struct table_view *view =
        ((const struct quest_host *)driver_play_screen(driver)->scene.self)->self;
    const struct vec at = table_dots(view, orbit_rim(place));
    const int y = plot_row(at) - (abs(place - 180) <= 20);
    struct text row = {0};
    for (int x = max_int(0, plot_column(at) - 10); x <= plot_column(at) + 10; x++) {
        const uint32_t glyph = canvas_cell(&driver->arcade.canvas, x, y)->glyph;
        text_add(&row, "%c", glyph < 128 ? (char)glyph : ' ');
    }
    const bool found = strstr(text_string(&row), text);
    text_free(&row);
    return found;
}

START_TEST(each_label_is_beside_what_it_names)
{
    for (int i = 0; i < 60; i++) {
        struct driver *driver = driver_play("pinball", "orbit-1", text_grouped(i).digits);
        driver_resize(driver, i % 2 ? 60 : 80, i % 2 ? 20 : 24);
        const struct orbit *orbit = quest_round_board(driver_round(driver)->state);
        const char *screen = driver_screen(driver);
        for (int k = 0; k < GOLD_STUDS + orbit->bomb_count; k++) {
            const int place = k < GOLD_STUDS ? orbit->gold[k] : orbit->bombs[k - GOLD_STUDS];
            ck_assert_msg(is_labelled(driver, place, phrase_of(" %d ", place).text), "%d\n%s",
                          place, screen);
        }
        driver_close(driver);
    }
}
END_TEST

START_TEST(a_small_table_marks_x_and_explains_its_ring)
{
    for (int i = 0; i < 30; i++) {
        struct driver *driver = driver_play("pinball", "orbit-2", text_grouped(i).digits);
        driver_resize(driver, 60, 20);
        assert_shows(driver, "cuts the ring │");
        assert_shows(driver, "hits the bomb");
        ck_assert(is_labelled(driver, 40, "x") || is_labelled(driver, 50, "x"));
        driver_close(driver);
    }
}
END_TEST

START_TEST(nothing_overprints_the_angles_of_a_shot)
{
    for (int i = 0; i < 2 * 179; i++) {
        const int aim = 1 + i / 2;
        struct driver *driver =
            driver_play("pinball", phrase_of("orbit-%d", aim % 3 ? 1 + aim % 4 : 1).text, "fig");
        driver->frame_ms = 1000;
        driver_resize(driver, i % 2 ? 60 : 80, i % 2 ? 20 : 24);
        driver_move(driver, phrase_of("aim %d", aim).text);
        driver_move(driver, "launch");
        driver_settle(driver);
        assert_shows(driver, phrase_of("x=%d°", aim).text);
        driver_close(driver);
    }
}
END_TEST

TEST_SUITE("pinball orbit", nothing_overprints_the_angles_of_a_shot,
           every_miss_fits_the_smallest_window, each_label_is_beside_what_it_names,
           a_small_table_marks_x_and_explains_its_ring, right_answers_win_and_slips_are_named,
           a_miss_is_exact_but_does_not_give_the_aim,
           polygons_and_stars_vary_and_each_has_one_answer)
