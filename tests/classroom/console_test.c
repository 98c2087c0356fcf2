/* The teacher's console, by its screens alone; and the guards on a teacher's login. */
#include "app/console/console.h"
#include "base/clock.h"
#include "base/utf8.h"
#include "classroom/classes.h"
#include "classroom/school.h"
#include "progress/calendar.h"
#include "progress/saving.h"
#include "store/groups.h"
#include "store/profiles.h"
#include "support/arcade_driver.h"
#include "support/suite.h"

#include <stdlib.h>

#define TEACHER "Ms Germain"

enum { TIMEOUT_MS = 60000, IDLE_MS = 10 * MS_PER_MINUTE };

static char passphrase[PASSPHRASE_BYTES];

static struct store *store_of(struct driver *driver)
{
    store_set_timeout(player_store(driver->player), TIMEOUT_MS);
    return player_store(driver->player);
}

static void enter(struct driver *driver, const char *text)
{
    driver_type(driver, text);
    driver_keys(driver, "Enter");
}

static void paste(struct driver *driver, const char *text)
{
    while (*text) {
        struct input input = {INPUT_PASTE, .gap = strchr("\t\n", *text) ? *text : '\0'};
        const uint32_t character = utf8_next(&text);
        input.key = input.gap ? ' ' : character;
        arcade_input(&driver->arcade, &input, driver->now_ms);
    }
}

static void try_login(struct driver *driver, const char *name, const char *typed)
{
    driver_restart(driver, &(struct app_options){.kiosk = true});
    enter(driver, "teacher");
    enter(driver, name);
    driver_type(driver, typed);
    assert_hides(driver, typed);
    driver_keys(driver, "Enter");
}

/* Logged in as the teacher of 9A. */
static struct driver *open_school(void)
{
    struct driver *driver = driver_open(NULL, NULL);
    school_enrol(store_of(driver));
    ck_assert(teacher_add(store_of(driver), TEACHER, (const char *[]){"9A"}, 1, passphrase, NULL));
    try_login(driver, TEACHER, passphrase);
    assert_shows(driver, "Your classes");
    return driver;
}

static void open_item(struct driver *driver, const char *item)
{
    arcade_pop_to(&driver->arcade, console_of(&driver->arcade)->classes_page);
    driver_keys(driver, "Enter");
    driver_click_on(driver, item);
}

static int class_size(struct driver *driver, const char *name)
{
    struct school_class found;
    return store_class_named(store_of(driver), name, &found) ? found.pupil_count : -1;
}

static void read_pin(struct driver *driver, const char *name, char pin[PIN_DIGITS + 1])
{
    assert_shows(driver, name);
    text_copy(pin, PIN_DIGITS + 1, strstr(driver_screen(driver), name) - 2 - PIN_DIGITS);
}

static bool admits(struct driver *driver, const char *name, const char *pin)
{
    return pin_check(store_of(driver), school_id(store_of(driver), name), pin, clock_unix_ms(),
                     NULL);
}

START_TEST(a_class_is_typed_or_pasted_and_its_pins_work)
{
    struct driver *driver = open_school();
    char pin[PIN_DIGITS + 1];
    driver_keys(driver, "n");
    enter(driver, "7C");
    enter(driver, "Zoë Ng");
    enter(driver, "Omar Khayyam");
    driver_keys(driver, "Enter");
    assert_shows(driver, "2 pupils added");
    driver_keys(driver, "a");
    paste(driver, "Surname\tForename\tNote\tID\nRiemann\tBernhard\t\t0041\nNg\tZoë\t\t7\n");
    driver_keys(driver, "Enter");
    assert_shows(driver, "1 pupil added");
    assert_shows(driver, "0041");
    ck_assert_int_eq(class_size(driver, "7C"), 3);

    driver_keys(driver, "c");
    read_pin(driver, "Bernhard Riemann", pin);
    ck_assert(admits(driver, "Bernhard Riemann", pin));
    for (int i = 0; i < PIN_TRIES; i++)
        admits(driver, "Bernhard Riemann", "wrong");
    ck_assert(!admits(driver, "Bernhard Riemann", pin));
    driver_keys(driver, "q y");
    assert_shows(driver, "locked out");
    driver_keys(driver, "u");
    ck_assert(admits(driver, "Bernhard Riemann", pin));

    driver_keys(driver, "e Right Down");
    enter(driver, "-Roch");
    ck_assert_int_eq(
        store_allowance(store_of(driver), school_id(store_of(driver), "Bernhard Riemann-Roch")),
        125);
    driver_keys(driver, "r y");
    ck_assert_int_eq(class_size(driver, "7C"), 2);
    try_login(driver, TEACHER, passphrase);
    assert_shows(driver, "7C");
    driver_close(driver);
}
END_TEST

START_TEST(work_is_tried_set_edited_and_withdrawn)
{
    struct driver *driver = open_school();
    open_item(driver, "Groups");
    driver_keys(driver, "n");
    driver_type(driver, "Support");
    driver_click_on(driver, "Carl Gauss");
    driver_keys(driver, "Enter");

    open_item(driver, "Set new work");
    enter(driver, "beacons");
    driver_keys(driver, "Enter");
    if (driver->arcade.top != &driver_play_screen(driver)->screen)
        driver_keys(driver, "Esc");
    ck_assert(!driver_play_screen(driver)->scene.storage.write_file);
    driver_solve(driver);
    driver_keys(driver, "q");
    assert_shows(driver, "Try and set");
    const struct profiles profiles = store_profiles(store_of(driver));
    ck_assert_int_eq(profiles.count, 3);
    free(profiles.items);
    ck_assert_str_eq(player_name(driver->player), "");

    driver_keys(driver, "Down o");
    driver_type(driver, "Homework");
    driver_keys(driver, "Tab Tab");
    enter(driver, "1/2");
    assert_shows(driver, "is not a date");
    driver_keys(driver, "Backspace Backspace Backspace Right Right Right Down Right Down Right");
    driver_click_on(driver, "The whole class");
    driver_click_on(driver, "Support");
    driver_keys(driver, "Enter");
    assert_shows(driver, "0 of 1");
    driver_keys(driver, "e");
    enter(driver, " 2");

    char due[DATE_BYTES];
    calendar_format(calendar_today() + 2, due);
    struct assignments set = store_assignments(store_of(driver), "9A");
    ck_assert_int_eq(set.count, 1);
    ck_assert_str_eq(set.items->title, "Homework 2");
    ck_assert_str_eq(set.items->due, due);
    ck_assert(set.items->pass == 2 && set.items->tries == 1 && set.items->task_count == 1);
    ck_assert_str_eq(set.items->tasks->level, "beacons-2");
    ck_assert(set.items->only_count == 1 && text_equal(set.items->only->group, "Support"));
    assignments_free(&set);

    driver_keys(driver, "t Enter");
    ck_assert_str_eq(driver_round(driver)->setup.level, "beacons-2");
    arcade_pop_to_hub(&driver->arcade);
    driver_keys(driver, "w y");
    set = store_assignments(store_of(driver), "9A");
    ck_assert_int_eq(set.count, 0);
    assignments_free(&set);
    driver_keys(driver, "s");
    assert_shows(driver, "0 of 1");
    driver_close(driver);
}
END_TEST

START_TEST(marks_lead_to_a_replay_and_a_class_is_put_away)
{
    struct driver *driver = open_school();
    char pin[PIN_DIGITS + 1];
    school_forget(school_assign(store_of(driver), "vector", "3-4", NO_DUE_DAY, TIME_NORMAL));
    open_item(driver, "Live lesson");
    driver_keys(driver, "i y");
    read_pin(driver, "Ada Lovelace", pin);
    driver_restart(driver, &(struct app_options){.kiosk = true});
    enter(driver, "9A");
    enter(driver, "Ada");
    enter(driver, pin);
    ck_assert_ptr_null(console_of(&driver->arcade));
    driver_keys(driver, "Enter Enter");
    driver_solve(driver);
    ck_assert(player_wait_saved(driver->player, TIMEOUT_MS));

    try_login(driver, TEACHER, passphrase);
    driver_resize(driver, 60, 20);
    open_item(driver, "Marks");
    assert_shows(driver, "Class average   50%"); /* three stars of six; Carl has not begun */
    driver_click_on(driver, "50%");
    assert_shows(driver, "★★★");
    driver_keys(driver, "Enter");
    assert_shows(driver, "Vector Voyager");
    assert_shows(driver, "Ada Lovelace");

    struct school_class stored;
    open_item(driver, "Hide games");
    driver_click_on(driver, "The leaderboard");
    driver_keys(driver, "Enter");
    store_class_named(store_of(driver), "9A", &stored);
    ck_assert(class_hides(&stored, HIDDEN_LEADERBOARD) && !class_hides(&stored, "vector"));
    driver_click_on(driver, "Rename");
    enter(driver, "x");
    driver_wait(driver, (int64_t)2 * MS_PER_S);
    ck_assert_int_eq(class_size(driver, "9Ax"), 2);
    driver_keys(driver, "End Enter y");
    assert_shows(driver, "· archived");
    assert_hides(driver, "Set new work");
    driver_close(driver);
}
END_TEST

/* Answers the puzzle on screen with the numbers of its first leg the wrong way round. */
static void swap_across_and_up(struct driver *driver)
{
    const struct round *round = driver_round(driver);
    struct text moves = {0};
    char move[64];
    char *rest = NULL;
    ck_assert(round->setup.rules->solve(round->state, &moves, NULL));
    const long across = strtol(strstr(moves.bytes, "set 1 ") + strlen("set 1 "), &rest, 10);
    text_format(move, sizeof move, "set 1 %ld %ld", strtol(rest, NULL, 10), across);
    text_free(&moves);
    driver_move(driver, move);
    driver_move(driver, "set 2 1 1");
    driver_move(driver, "launch");
    driver_settle(driver);
}

START_TEST(a_slip_leads_to_its_replay_and_to_work_that_practises_it)
{
    struct driver *driver = driver_play("vector", "beacons-1", "a");
    if (driver->arcade.top != &driver_play_screen(driver)->screen)
        driver_keys(driver, "Esc");
    swap_across_and_up(driver);
    driver_restart(driver, &(struct app_options){.console = true});
    driver_keys(driver, "n");
    enter(driver, "7C");
    enter(driver, "Ada");
    driver_keys(driver, "Enter");
    open_item(driver, "What to teach next");
    assert_shows(driver, "across and up swapped");
    assert_shows(driver, "Ada (1)");
    assert_shows(driver, "Puzzle  ");
    assert_shows(driver, "Answer  Your leg 1 is (");
    assert_hides(driver, "launch");
    driver_keys(driver, "Enter");
    assert_shows(driver, "Replay");
    assert_hides(driver, "Ada");
    driver_keys(driver, "q s Enter");
    struct assignments set = store_assignments(store_of(driver), "7C");
    ck_assert(set.count == 1 && set.items->task_count == 1);
    ck_assert_str_eq(set.items->tasks->level, "beacons-1");
    assignments_free(&set);
    driver_close(driver);
}
END_TEST

START_TEST(a_name_that_was_typed_is_gone_for_the_next_pupil)
{
    struct driver *driver = open_school();
    driver_restart(driver, &(struct app_options){.kiosk = true});
    enter(driver, "9A");
    enter(driver, "Ada");
    driver_keys(driver, "Esc");
    assert_shows(driver, "Carl Gauss");
    driver_close(driver);
}
END_TEST

START_TEST(a_teacher_reaches_no_other_class)
{
    struct driver *driver = open_school();
    assert_hides(driver, "9B");
    driver_keys(driver, "n");
    enter(driver, "9b");
    enter(driver, "Sam Lee");
    driver_keys(driver, "Enter");
    assert_shows(driver, "already has a class 9B");
    ck_assert_int_eq(class_size(driver, "9B"), 1);

    /* Listing another class's pupil would give power over their PIN. One's own may join. */
    driver_keys(driver, "Esc y n");
    enter(driver, "Club");
    paste(driver, "Name,ID\nEmmy Noether,03\n");
    driver_keys(driver, "Enter");
    assert_shows(driver, "another teacher's class");
    ck_assert_int_eq(class_size(driver, "Club"), -1);
    driver_keys(driver, "Esc y n");
    enter(driver, "Club");
    paste(driver, "Name,ID\nAda Lovelace,01\n");
    driver_keys(driver, "Enter");
    ck_assert(class_size(driver, "Club") == 1 && class_size(driver, "9A") == 2);

    ck_assert(teacher_remove(store_of(driver), TEACHER, (const char *[]){"Club"}, 1, NULL));
    driver_wait(driver, MS_PER_S);
    driver_keys(driver, "Down");
    assert_shows(driver, "Your classes");
    ck_assert(teacher_add(store_of(driver), TEACHER, NULL, 0, (char[PASSPHRASE_BYTES]){0}, NULL));
    driver_wait(driver, MS_PER_S);
    driver_keys(driver, "Enter");
    ck_assert_ptr_null(driver->arcade.top);
    try_login(driver, TEACHER, passphrase);
    assert_shows(driver, "do not go together");
    driver_close(driver);
}
END_TEST

START_TEST(guesses_are_slowed_but_lock_nobody_out)
{
    static const int waits_ms[] = {1000, 2000, 4000, 8000, 8000};
    struct driver *driver = open_school();
    char pin[PIN_DIGITS + 1];
    school_give_pin(store_of(driver), "Ada Lovelace", pin);
    try_login(driver, "Ada Lovelace", pin);
    assert_shows(driver, "do not go together");
    try_login(driver, TEACHER, "a-guess");
    for (size_t i = 0; i < COUNT_OF(waits_ms); i++) { /* each on a new connection */
        try_login(driver, TEACHER, "a-guess");
        driver_wait(driver, waits_ms[i] - 100);
        driver_keys(driver, "Enter");
        assert_shows(driver, "Checking");
        driver_wait(driver, 200);
        assert_shows(driver, "do not go together");
    }
    for (int i = 0; i < 100; i++)
        ck_assert_int_eq(teacher_take_try(store_of(driver), TEACHER, i, clock_unix_ms()), 8000);

    passphrase[0] += 'A' - 'a';
    *strchr(passphrase, '-') = ' ';
    try_login(driver, "ms germain", passphrase);
    ck_assert_ptr_null(console_of(&driver->arcade));
    driver_wait(driver, 8100);
    assert_shows(driver, "Your classes");
    driver_close(driver);
}
END_TEST

START_TEST(an_idle_console_logs_out_and_a_live_view_locks)
{
    struct driver *driver = open_school();
    open_item(driver, "Archive");
    driver_wait(driver, IDLE_MS - MS_PER_S);
    assert_shows(driver, "Archive this class?");
    driver_wait(driver, (int64_t)2 * MS_PER_S);
    ck_assert_ptr_null(driver->arcade.top);

    try_login(driver, TEACHER, passphrase);
    open_item(driver, "Live lesson");
    driver->frame_ms = MS_PER_MINUTE;
    driver_wait(driver, (int64_t)5 * IDLE_MS);
    assert_shows(driver, "Carl Gauss");
    assert_shows(driver, "Locked");
    driver_keys(driver, "p");
    enter(driver, "a-guess");
    driver_keys(driver, "Esc q Esc");
    assert_shows(driver, "Locked");
    assert_hides(driver, "PAUSED");
    driver_keys(driver, "p");
    enter(driver, passphrase);
    driver_wait(driver, MS_PER_MINUTE);
    driver_keys(driver, "p");
    assert_shows(driver, "PAUSED");

    for (int i = 0; i < 9; i++) { /* pupils' keys do not keep it open */
        ck_assert_ptr_nonnull(driver->arcade.top);
        driver_wait(driver, IDLE_MS + MS_PER_S);
        driver_keys(driver, "x Esc");
    }
    ck_assert_ptr_null(driver->arcade.top);
    driver_close(driver);
}
END_TEST

TEST_SUITE("console", a_class_is_typed_or_pasted_and_its_pins_work,
           work_is_tried_set_edited_and_withdrawn, marks_lead_to_a_replay_and_a_class_is_put_away,
           a_slip_leads_to_its_replay_and_to_work_that_practises_it,
           a_name_that_was_typed_is_gone_for_the_next_pupil, a_teacher_reaches_no_other_class,
           guesses_are_slowed_but_lock_nobody_out, an_idle_console_logs_out_and_a_live_view_locks)
