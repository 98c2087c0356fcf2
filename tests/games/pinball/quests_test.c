/* Each puzzle here is solved, and each slip made, by arithmetic of its own. */
#include "engine/quest_round.h"
#include "games/pinball/quests/periscope.h"
#include "games/pinball/told.h"
#include "games/pinball/view/quest_table.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"
#include "support/rounds.h"
#include "support/suite.h"

#define BOX "\"corners\": [[0, 0], [12, 0], [12, 8], [0, 8]], \"ball\": [2, 3], \"target\": [10, 5]"

static const struct quest_example examples[] = {
    /* (18, -13) is in line with the image, but twice as far. */
    {"images-1",
     "{" BOX ", \"walls\": [0]}",
     "image 10 -5",
     {{"image 10 -3", "slid"},
      {"image -10 5", "wrong_line"},
      {"image 18 -13", NULL},
      {"image 10 5", NULL},
      {"image 10 11", "wrong_line"}}},
    {"images-2",
     "{" BOX ", \"walls\": [1]}",
     "image 14 5",
     {{"image 22 5", "slid"}, {"image 10 19", "wrong_line"}}},
    {"images-2",
     "{\"corners\": [[0, 0], [7, 0], [7, 5], [0, 5]], \"ball\": [1, 1], \"target\": [5, 3], "
     "\"walls\": [2]}",
     "image 5 7",
     {{"image 5 8", NULL}, {"image 1 9", "ball_mirrored"}}},
    {"images-3",
     "{\"corners\": [[7, 7], [-2, -2], [7, -2]], \"ball\": [2, -1], \"target\": [6, 2], \"walls\": "
     "[0]}",
     "image 2 6",
     {{"image -2 -6", "wrong_line"}}},
    {"images-5",
     "{" BOX ", \"walls\": [0, 2]}",
     "image 10 -11",
     {{"image 10 21", "wall_order"}, {"image 10 11", "one_wall"}}},
    {"periscope-1",
     "{\"headings\": [20, 110, 20], \"lengths\": [40, 40, 40]}",
     "mirror 1 245\nmirror 2 -115",
     {{"mirror 1 65\nmirror 2 155", "normal"},
      {"mirror 1 110", "whole_turn"},
      {"mirror 1 45", "start_ignored"},
      {"mirror 2 65", NULL}}},
    /* M2 is stuck at 20°, so 70° becomes 330°, which M3 turns to 40°. */
    {"periscope-6",
     "{\"headings\": [10, 70, 330, 40], \"lengths\": [40, 40, 40, 40]}",
     "mirror 1 40\nmirror 3 185",
     {{"mirror 1 40\nmirror 3 95", "normal"}, {"mirror 1 40\nmirror 3 55", NULL}}},
    {"periscope-2",
     "{\"headings\": [0, 70], \"lengths\": [40, 40]}",
     "mirror 1 35",
     {{"mirror 1 70", "whole_turn"}, {"mirror 1 125", "normal"}, {"mirror 1 36", NULL}}},
    {"periscope-3",
     "{\"headings\": [340, 60], \"lengths\": [40, 40]}",
     "mirror 1 20",
     {{"mirror 1 40", "start_ignored"}}},
    {"periscope-5",
     "{\"headings\": [316, 52], \"lengths\": [40, 40]}",
     "mirror 1 4\nmirror 2 142",
     {{"mirror 1 4\nmirror 2 52", "normal"}}},
};

START_TEST(right_answers_win_and_slips_are_named)
{
    assert_examples(&pinball_rules, examples, COUNT_OF(examples), "launch");
}
END_TEST

START_TEST(a_shot_at_the_image_bounces_where_geometry_says_and_stops_on_the_target)
{
    struct round *round =
        open_quest_puzzle(&pinball_rules, "images-1", "{" BOX ", \"walls\": [0]}");
    play_moves(round, "image 10 -5\nlaunch");
    const struct shot *shot = &((const struct table *)quest_round_board(round->state))->shot;
    ck_assert_int_eq(shot->legs, 2);
    ck_assert_double_lt(vec_distance(shot->points[1], vec_of(5, 0)), 1e-9);
    ck_assert_double_lt(vec_distance(shot->points[2], vec_of(10, 5)), 1e-9);
    round_free(round);
}
END_TEST

START_TEST(a_solved_periscope_obeys_the_law_of_reflection)
{
    for (int i = 0; i < 100; i++) {
        char level[16];
        text_format(level, sizeof level, "periscope-%d", 1 + i % 6);
        struct round *round = open_round(&pinball_rules, level, text_grouped(i).digits);
        play_moves(round, "hint\nhint\nhint");
        const struct periscope *periscope = quest_round_board(round->state);
        const struct vec *points = periscope->table.shot.points;
        ck_assert(periscope->table.won);
        for (int k = 0; k < periscope->count; k++) {
            const struct vec in = vec_unit(vec_sub(points[k + 1], points[k]));
            const struct vec out = vec_unit(vec_sub(points[k + 2], points[k + 1]));
            const struct vec face = vec_at_angle(periscope->mirrors[k]);
            ck_assert_double_eq_tol(vec_dot(in, face), vec_dot(out, face), 1e-9);
            ck_assert_double_eq_tol(vec_cross(in, face), -vec_cross(out, face), 1e-9);
        }
        round_free(round);
    }
}
END_TEST

START_TEST(a_click_puts_the_marker_on_a_point_of_the_grid)
{
    struct driver *driver = driver_play("pinball", "images-2", "a");
    assert_shows(driver, "(1, 2)");
    const struct rect target = driver_find(driver, "◉");
    driver_input(driver, (struct input){INPUT_PRESS, .x = target.x + 4, .y = target.y + 3});
    assert_state(driver_round(driver), "plan", "{\"image\":[3,-1]}");
    driver_close(driver);
}
END_TEST

START_TEST(a_dragged_mirror_points_at_the_pointer)
{
    struct driver *driver = driver_play("pinball", "periscope-3", "a");
    const struct quest_host *host = driver_play_screen(driver)->scene.self;
    const struct periscope *periscope = quest_round_board(driver_round(driver)->state);
    const struct vec pivot = table_dots(host->self, periscope->stations[1]);
    driver_input(driver,
                 (struct input){INPUT_PRESS, .x = plot_column(pivot), .y = plot_row(pivot)});
    driver_input(
        driver, (struct input){INPUT_DRAG, .x = plot_column(pivot) - 16, .y = plot_row(pivot) - 8});
    periscope = quest_round_board(driver_round(driver)->state);
    ck_assert_double_eq_tol(periscope->mirrors[0], 135, 4);
    driver_close(driver);
}
END_TEST

START_TEST(a_miss_gives_the_side_but_not_the_answer)
{
    assert_told("periscope-6", "{\"headings\": [10, 70, 330, 40], \"lengths\": [40, 40, 40, 40]}",
                "mirror 1 40\nmirror 3 10", "10° anticlockwise of the sensor", "330");
    /* From (2, 3), (10, -5) is 45° down and (10, -3) is 36.9° down. */
    const char *box = "{" BOX ", \"walls\": [0]}";
    assert_told("images-1", box, "image 10 -3",
                "the image of (10, 3), not of the target. The aim is 8° too far anticlockwise",
                "(10, -5)");
    assert_told("images-1", box, "image 8 -3", "the marker is too near", "(10, -5)");
}
END_TEST

START_TEST(a_mirror_takes_an_angle_past_180_or_below_0_as_typed)
{
    struct driver *driver = driver_play("pinball", "periscope-6", "a");
    const int stuck =
        ((const struct periscope *)quest_round_board(driver_round(driver)->state))->mirrors[1];
    driver_keys(driver, "2 1 9 Down - 3 5");
    driver_move(driver, "mirror 2 1");
    assert_shows(driver, "M2 is stuck");
    const struct periscope *periscope = quest_round_board(driver_round(driver)->state);
    ck_assert_int_eq(periscope->mirrors[0], 219);
    ck_assert_int_eq(periscope->mirrors[1], stuck);
    ck_assert_int_eq(periscope->mirrors[2], -35);
    driver_close(driver);
}
END_TEST

TEST_SUITE("pinball quests", a_miss_gives_the_side_but_not_the_answer,
           a_mirror_takes_an_angle_past_180_or_below_0_as_typed,
           a_dragged_mirror_points_at_the_pointer, right_answers_win_and_slips_are_named,
           a_shot_at_the_image_bounces_where_geometry_says_and_stops_on_the_target,
           a_solved_periscope_obeys_the_law_of_reflection,
           a_click_puts_the_marker_on_a_point_of_the_grid)
