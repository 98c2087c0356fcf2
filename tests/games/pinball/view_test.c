#include "games/pinball/view/view.h"

#include "support/arcade_driver.h"
#include "support/rounds.h"
#include "support/suite.h"

static const struct pinball_view *view_of(const struct driver *driver)
{
    return driver_play_screen(driver)->scene.self;
}

static void point_at(struct driver *driver, enum input_kind kind, double x, double y)
{
    const struct vec dots = view_dots(view_of(driver), vec_of(x, y));
    driver_input(driver, (struct input){kind, .x = plot_column(dots), .y = plot_row(dots)});
}

static void turn_by_keys(struct driver *driver, double degrees)
{
    int tenths = round_int(pinball_degrees_wrapped(degrees + HALF_TURN, FULL_TURN) * TENTHS) - 1800;
    const bool up = tenths > 0;
    for (tenths = up ? tenths : -tenths; tenths >= 50; tenths -= 50)
        driver_keys(driver, up ? "Up" : "Down");
    for (; tenths >= 5; tenths -= 5)
        driver_keys(driver, up ? "Left" : "Right");
    for (; tenths > 0; tenths--)
        driver_keys(driver, up ? "," : ".");
}

START_TEST(every_level_can_be_won_by_keys_alone)
{
    for (int level = 1; level <= 13; level++) {
        struct round *solved = open_round(&pinball_rules, text_grouped(level).digits, "keys");
        play_solution(solved);
        const struct pinball *goal = solved->state;
        struct driver *driver = driver_play("pinball", text_grouped(level).digits, "keys");
        turn_by_keys(driver, goal->aim - goal->first_aim);
        for (int i = 0; i < goal->room.mirror_count; i++) {
            driver_keys(driver, "m");
            turn_by_keys(driver, goal->room.mirrors[i].degrees - goal->first_mirrors[i]);
        }
        driver_keys(driver, "Space");
        driver_settle(driver);
        assert_shows(driver, "Brilliant");
        ck_assert_int_eq(strstr(driver_screen(driver), "[P Proof]") != NULL, level < 10);
        driver_close(driver);
        round_free(solved);
    }
}
END_TEST

START_TEST(the_tutorial_waits_for_the_aim_and_keys_turn_it)
{
    struct driver *driver = driver_play("pinball", "1", NULL);
    driver_keys(driver, "Up Up Up Left Left Left Left Left . . .");
    assert_shows(driver, "Launch angle: 37.2°");
    driver_keys(driver, "r u");
    assert_shows(driver, "Launch angle: 37.2°");
    driver_keys(driver, "u");
    assert_shows(driver, "Launch angle: 20.0°");
    assert_hides(driver, "▶[Space Launch]◀");
    driver_keys(driver, "r Down Down Down Down");
    assert_shows(driver, "▶[Space Launch]◀");
    driver_close(driver);
}
END_TEST

START_TEST(a_drag_fires_on_release_but_a_click_or_a_return_to_the_ball_does_not)
{
    struct driver *driver = driver_play("pinball", "2", NULL);
    point_at(driver, INPUT_PRESS, 12, 60);
    point_at(driver, INPUT_RELEASE, 12, 60);
    ck_assert_double_eq_tol(view_of(driver)->aim, 90, 3);
    point_at(driver, INPUT_PRESS, 12, 30);
    point_at(driver, INPUT_DRAG, -1, 30);
    ck_assert_double_gt(vec_at_angle(view_of(driver)->aim).x, 0.98);
    point_at(driver, INPUT_RELEASE, 12, 30);
    ck_assert_double_eq_tol(view_of(driver)->aim, 90, 3);
    assert_state(driver_round(driver), "shots", "0");

    point_at(driver, INPUT_PRESS, 12, 30);
    point_at(driver, INPUT_DRAG, 70, 70);
    point_at(driver, INPUT_RELEASE, 70, 70);
    driver_settle(driver);
    assert_shows(driver, "Brilliant");
    driver_close(driver);
}
END_TEST

START_TEST(the_prediction_follows_a_dragged_mirror_which_makes_one_move)
{
    struct driver *driver = driver_play("pinball", "6", NULL);
    driver_move(driver, "aim 355");
    ck_assert_int_eq(view_of(driver)->prediction.bounces[0].surface, SURFACE_WALL);
    point_at(driver, INPUT_PRESS, 100, 36);
    point_at(driver, INPUT_DRAG, 100, 40);
    point_at(driver, INPUT_DRAG, 83, 61);
    ck_assert_int_eq(view_of(driver)->prediction.bounces[0].surface, SURFACE_MIRROR);
    point_at(driver, INPUT_RELEASE, 83, 61);
    ck_assert_uint_eq(driver_round(driver)->move_count, 2);
    driver_click_on(driver, "Launch]");
    driver_settle(driver);
    assert_shows(driver, "Brilliant");
    driver_close(driver);
}
END_TEST

START_TEST(the_ball_keeps_its_speed_and_the_counters_wait_for_it)
{
    struct driver *driver = driver_play("pinball", "5", NULL);
    driver_move(driver, "aim 50");
    driver_keys(driver, "Space");
    driver_wait(driver, 400);
    ck_assert_double_eq_tol(view_of(driver)->flight.travelled, 50, 5);
    assert_shows(driver, "Bounces 0/3");
    assert_shows(driver, "Targets left 2");
    driver_wait(driver, 600);
    ck_assert_double_eq_tol(view_of(driver)->flight.travelled, 119, 5);
    assert_shows(driver, "Bounces 1/3");
    assert_shows(driver, "Targets left 1");
    assert_shows(driver, "1 40.0°=40.0°");
    assert_shows(driver, "40°");
    driver_close(driver);
}
END_TEST

START_TEST(the_proof_ends_with_the_targets_image_on_the_line_of_the_aim)
{
    struct driver *driver = driver_play("pinball", "4", NULL);
    driver_move(driver, "aim 19.107");
    driver_keys(driver, "Space");
    driver_settle(driver);
    driver_keys(driver, "p");
    assert_shows(driver, "Unfolded 0 of 3");
    driver_wait(driver, 7000);
    assert_shows(driver, "One straight line!");
    const struct rect from = driver_find(driver, "●");
    const struct rect to = driver_find(driver, "◉");
    ck_assert_double_eq_tol(vec_angle(vec_of(to.x - from.x, 2.0 * (from.y - to.y))), 19.1, 1.5);
    driver_keys(driver, "Space");
    assert_shows(driver, "[P Proof]");
    driver_close(driver);
}
END_TEST

START_TEST(undo_goes_back_through_the_aims_that_were_shot)
{
    struct driver *driver = driver_play("pinball", "2", NULL);
    driver_keys(driver, "Up Up Space");
    driver_settle(driver);
    driver_keys(driver, "Up Left u");
    assert_shows(driver, "Launch angle: 25.0°");
    assert_shows(driver, "Shots 1");
    driver_close(driver);
}
END_TEST

START_TEST(a_narrow_bounce_never_has_one_angle_labelled_alone)
{
    struct driver *driver = driver_play("pinball", "2", NULL);
    driver_move(driver, "aim 69");
    driver_keys(driver, "Space");
    driver_settle(driver);
    int labels = 0;
    for (const char *at = driver_screen(driver); (at = strstr(at, "21°")); at++)
        labels++;
    assert_shows(driver, "21.0°");
    ck_assert_int_ne(labels, 1);
    driver_close(driver);
}
END_TEST

/* The ceiling is y = 70, so (128, 30) has its image at (128, 110): atan(80 / 116) is 34.6°. */
START_TEST(a_shot_can_be_worked_out_from_the_grid_and_the_unfolded_room)
{
    struct driver *driver = driver_play("pinball", "2", NULL);
    assert_hides(driver, "(128, 30)");
    driver_keys(driver, "g Up");
    assert_shows(driver, "(12, 30)");
    assert_shows(driver, "T1 (128, 30)");
    driver_keys(driver, "f w w");
    driver_settle(driver);
    driver_keys(driver, "Up");
    assert_shows(driver, "(128, 110)");
    driver_keys(driver, "f");
    assert_shows(driver, "has 1 bounce to unfold");
    const struct rect image = driver_find(driver, "◉");
    driver_input(driver, (struct input){INPUT_PRESS, .x = image.x, .y = image.y});
    ck_assert_double_eq_tol(view_of(driver)->aim, 34.6, 2.5);
    driver_move(driver, "aim 34.6");
    driver_keys(driver, "Space");
    driver_settle(driver);
    ck_assert_int_eq(round_status(driver_round(driver)).stars, 3);
    driver_close(driver);
}
END_TEST

/* Off the floor and then the right wall, (79, 40) goes to (201, -40). */
START_TEST(a_click_on_a_mirrored_wall_unfolds_in_it)
{
    struct driver *driver = driver_play("pinball", "5", NULL);
    driver_keys(driver, "f");
    driver_settle(driver);
    const struct vec wall = viewport_to_dots(&view_of(driver)->unfolded, vec_of(140, -35));
    driver_input(driver, (struct input){INPUT_PRESS, .x = plot_column(wall), .y = plot_row(wall)});
    driver_settle(driver);
    assert_shows(driver, "(201, -40)");
    driver_close(driver);
}
END_TEST

START_TEST(a_miss_names_the_target_and_the_turn_that_hits_it)
{
    struct driver *driver = driver_play("pinball", "2", NULL);
    driver_move(driver, "aim 30");
    driver_keys(driver, "Space");
    driver_settle(driver);
    assert_shows(driver, "Target 1 needs 4.6° more anticlockwise.");
    driver_move(driver, "aim 40");
    driver_keys(driver, "Space");
    driver_settle(driver);
    assert_shows(driver, "Target 1 needs 5.4° more clockwise.");
    driver_close(driver);
    driver = driver_play("pinball", "6", NULL);
    driver_keys(driver, "Space");
    driver_settle(driver);
    assert_shows(driver, "No aim hits target 1 until a mirror turns.");
    driver_keys(driver, "Up");
    assert_shows(driver, "Press M to take hold of it");
    driver_close(driver);
}
END_TEST

static int cells_inked(const struct driver *driver, colour value)
{
    const struct canvas *canvas = &driver->arcade.canvas;
    int count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++)
        count += canvas->cells[i].glyph != ' ' && canvas->cells[i].style.ink == value;
    return count;
}

START_TEST(the_pentagon_is_true_and_its_flight_is_uncluttered)
{
    struct driver *driver = driver_play("pinball", "7", NULL);
    ck_assert_int_gt(cells_inked(driver, PINBALL_PROTRACTOR), 0);
    driver_keys(driver, "Space");
    driver_wait(driver, 1000);
    ck_assert_int_eq(cells_inked(driver, PINBALL_PROTRACTOR), 0);
    driver_settle(driver);
    assert_shows(driver, "2 27.0°=27.0°");
    assert_shows(driver, "3  9.0°= 9.0°");
    assert_hides(driver, "27°");
    driver_keys(driver, "b b b");
    assert_shows(driver, "Bounce 3]");
    assert_shows(driver, "9°");
    assert_hides(driver, "45°");
    driver_close(driver);
}
END_TEST

TEST_SUITE("pinball view", a_click_on_a_mirrored_wall_unfolds_in_it,
           a_shot_can_be_worked_out_from_the_grid_and_the_unfolded_room,
           a_miss_names_the_target_and_the_turn_that_hits_it,
           the_pentagon_is_true_and_its_flight_is_uncluttered, every_level_can_be_won_by_keys_alone,
           the_tutorial_waits_for_the_aim_and_keys_turn_it,
           a_drag_fires_on_release_but_a_click_or_a_return_to_the_ball_does_not,
           the_prediction_follows_a_dragged_mirror_which_makes_one_move,
           the_ball_keeps_its_speed_and_the_counters_wait_for_it,
           the_proof_ends_with_the_targets_image_on_the_line_of_the_aim,
           undo_goes_back_through_the_aims_that_were_shot,
           a_narrow_bounce_never_has_one_angle_labelled_alone)
