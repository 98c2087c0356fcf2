#include "ui/controls.h"

#include "base/json.h"
#include "support/suite.h"
#include "ui/grid.h"
#include "ui/text_field.h"
#include "ui/tutorial.h"

static struct input key(uint32_t value)
{
    return (struct input){.key = value};
}

static struct input mouse(enum input_kind kind, int x, int y)
{
    return (struct input){kind, .x = x, .y = y};
}

/* A slider from 0 to 20 whose track is columns 1 to 11 of row 0, and two buttons on row 1. */
static struct controls sample(void)
{
    const struct canvas canvas = {0};
    struct controls controls = {0};
    controls_add_slider(&controls, "size", rect_of(0, 0, 13, 1), 0, 20, 20);
    controls_add_button(&controls, "go", 'g', "Go");
    controls_add_button(&controls, "stop", 0, "Stop");
    controls_lay_out(&controls, &canvas, rect_of(0, 1, 40, 1), false);
    return controls;
}

static struct action send(struct focus *focus, struct input input)
{
    const struct controls controls = sample();
    struct action action = {.name = "none"};
    controls_input(&controls, focus, &input, &action);
    return action;
}

START_TEST(a_drag_is_final_only_on_release)
{
    struct focus focus = {0};
    struct action action = send(&focus, mouse(INPUT_PRESS, 6, 0));
    ck_assert(action.value == 10 && !action.final);
    action = send(&focus, mouse(INPUT_DRAG, -30, 9));
    ck_assert(action.value == 0 && !action.final);
    action = send(&focus, mouse(INPUT_RELEASE, 2, 1));
    ck_assert(action_is(&action, "size") && action.value == 2 && action.final);
    ck_assert_str_eq(send(&focus, mouse(INPUT_RELEASE, 2, 1)).name, "none");
}
END_TEST

START_TEST(tab_visits_each_control_and_then_the_playfield)
{
    struct focus focus = {0};
    send(&focus, key(K_TAB));
    ck_assert_int_eq(send(&focus, key(K_LEFT)).value, 19);
    ck_assert_str_eq(send(&focus, key(K_RIGHT)).name, "none"); /* already at its end */
    send(&focus, key(K_TAB));
    send(&focus, key(K_TAB));
    ck_assert_str_eq(send(&focus, key(K_ENTER)).name, "stop");
    send(&focus, key(K_TAB));
    ck_assert_ptr_null(focus.name);
    ck_assert_str_eq(send(&focus, key('G')).name, "go");
    ck_assert_str_eq(send(&focus, mouse(INPUT_PRESS, 8, 1)).name, "stop");
}
END_TEST

START_TEST(a_text_field_edits_whole_characters_and_stays_in_bounds)
{
    struct text_field field = {0};
    const uint32_t keys[] = {'a',  U'é',   U'数',    K_LEFT, K_BACKSPACE,
                             0x1B, K_HOME, K_DELETE, K_END,  '!'};
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++)
        text_field_input(&field, &(struct input){.key = keys[i]});
    ck_assert_str_eq(field.text, "数!");
    for (int i = 0; i < MOVE_MAX_BYTES; i++)
        text_field_input(&field, &(struct input){INPUT_PASTE, .key = U'数'});
    ck_assert_uint_eq(strlen(field.text), MOVE_MAX_BYTES);
}
END_TEST

START_TEST(a_grid_scrolls_to_its_selection)
{
    struct grid grid = {0};
    grid_lay_out(&grid, rect_of(0, 0, 30, 10), 8, 10, 5, 3);
    const uint32_t keys[] = {K_RIGHT, K_RIGHT, K_DOWN, K_DOWN, K_DOWN};
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++)
        grid_input(&grid, &(struct input){.key = keys[i]});
    ck_assert_int_eq(grid.selected, 7);
    grid_lay_out(&grid, rect_of(0, 0, 30, 10), 8, 10, 5, 3);
    ck_assert_int_eq(grid_input(&grid, &(struct input){INPUT_PRESS, .x = 12, .y = 0}), LIST_CHOSEN);
    ck_assert_int_eq(grid.selected, 4);
}
END_TEST

START_TEST(a_tutorial_skips_ahead_but_not_on_a_repeat)
{
    json_t *steps = json_pack("[{ss} {ss} {ss} {ss}]", "until", "drop", "until", "peg", "until",
                              "drop", "until", "won");
    struct tutorial tutorial = {steps, 0};
    tutorial_notice(&tutorial, "drop");
    tutorial_notice(&tutorial, "drop");
    ck_assert_uint_eq(tutorial.step, 1);
    tutorial_notice(&tutorial, "won");
    ck_assert(!tutorial_is_running(&tutorial));
    json_decref(steps);
}
END_TEST

TEST_SUITE("widgets", a_drag_is_final_only_on_release,
           tab_visits_each_control_and_then_the_playfield,
           a_text_field_edits_whole_characters_and_stays_in_bounds, a_grid_scrolls_to_its_selection,
           a_tutorial_skips_ahead_but_not_on_a_repeat)
