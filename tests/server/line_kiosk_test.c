/* The kiosk on a pty as a pupil with a screen reader meets it, and names that are hard to draw. */
#include "base/clock.h"
#include "classroom/activity.h"
#include "classroom/assignments.h"
#include "classroom/enrol.h"
#include "classroom/marks.h"
#include "classroom/race.h"
#include "classroom/school.h"
#include "games/registry.h"
#include "progress/resume.h"
#include "support/pty.h"
#include "support/rosters.h"
#include "support/rounds.h"
#include "support/suite.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum { PATH_BYTES = 320, TIMEOUT_MS = 60000 };

struct lesson {
    struct pty *pty;
    struct store *store;
    char database[PATH_BYTES], pin[PIN_DIGITS + 1];
    size_t heard; /* of the pty's output */
};

static void open_lesson(struct lesson *lesson)
{
    *lesson = (struct lesson){.pty = pty_new()};
    text_format(lesson->database, PATH_BYTES, "%s/class.db", lesson->pty->home);
    lesson->store = store_open(lesson->database, TIMEOUT_MS, NULL);
    school_enrol(lesson->store);
    school_give_pin(lesson->store, "Ada Lovelace", lesson->pin);
}

static void close_lesson(struct lesson *lesson)
{
    store_close(lesson->store);
    pty_free(lesson->pty);
}

static void connect_with(struct lesson *lesson, const char *const *settings)
{
    pty_start(lesson->pty, WORDS("--kiosk", "--db", lesson->database), settings);
    lesson->heard = 0;
}

/* Waits for text that comes after what was last heard. */
static void hear(struct lesson *lesson, const char *text)
{
    const int64_t deadline_us = clock_steady_us() + (int64_t)TIMEOUT_MS * US_PER_MS / 2;
    const char *found = NULL;
    while (!(found = strstr(text_string(&lesson->pty->output) + lesson->heard, text))) {
        ck_assert_msg(clock_steady_us() < deadline_us, "no \"%s\" in:\n%s", text,
                      pty_screen(lesson->pty));
        pty_pump(lesson->pty);
    }
    lesson->heard = (size_t)(found - lesson->pty->output.bytes) + strlen(text);
}

static void say(struct lesson *lesson, const char *line, const char *reply)
{
    pty_type(lesson->pty, line);
    pty_type(lesson->pty, "\r");
    hear(lesson, reply);
}

static void assert_never_said(const struct lesson *lesson, const char *text)
{
    ck_assert_msg(!strstr(lesson->pty->output.bytes, text), "\"%s\" was said", text);
}

static void log_in(struct lesson *lesson)
{
    connect_with(lesson, WORDS("TERM=dumb"));
    hear(lesson, "Your class?");
    say(lesson, "9a", "Your name?");
    say(lesson, "ada", "Your PIN, Ada Lovelace?");
    say(lesson, lesson->pin, "Hello, Ada Lovelace.");
}

static void log_out(struct lesson *lesson)
{
    pty_type(lesson->pty, "quit\r");
    ck_assert_int_eq(pty_wait_status(lesson->pty), 0);
    pty_assert_restored(lesson->pty);
}

static void win_first_flight(struct lesson *lesson)
{
    struct round *round = open_round(registry_find("vector", NULL)->rules, "1", SEED_DEFAULT);
    play_solution(round);
    for (size_t i = 0; i < round->move_count; i++)
        say(lesson, round->moves[i].line, "\n");
    round_free(round);
    hear(lesson, "You won!");
    hear(lesson, "What next?");
}

START_TEST(set_work_is_played_and_marked_without_an_escape_code)
{
    struct lesson lesson;
    open_lesson(&lesson);
    struct assignment *work = school_assign(lesson.store, "vector", "1,4", NO_DUE_DAY, TIME_NORMAL);
    log_in(&lesson);
    hear(&lesson, "0 of 2 done");
    say(&lesson, "Continue", "Vector Voyager, level 1");
    win_first_flight(&lesson);
    say(&lesson, "work", "done, with 3 stars");
    say(&lesson, "play vector 4", "That level is locked");
    say(&lesson, "2", "Vector Voyager, level 4");
    say(&lesson, "quit", "What next?");
    say(&lesson, "play vector 1", "Vector Voyager, level 1");
    win_first_flight(&lesson);
    log_out(&lesson);
    struct marks marks = marks_of(lesson.store, school_id(lesson.store, "Ada Lovelace"), work, 0);
    ck_assert_int_eq(marks.stars, 3);
    marks_free(&marks);
    assert_never_said(&lesson, "\033");
    assert_never_said(&lesson, "Seed");
    assert_never_said(&lesson, lesson.pin);
    school_forget(work);
    close_lesson(&lesson);
}
END_TEST

START_TEST(a_round_that_is_cut_off_continues)
{
    struct lesson lesson;
    open_lesson(&lesson);
    log_in(&lesson);
    say(&lesson, "play plinko", "Probability Plinko, level 1");
    say(&lesson, "drop 49", "49 balls land");
    pty_hang_up(lesson.pty);
    pty_wait_status(lesson.pty);
    log_in(&lesson);
    say(&lesson, "continue", "Probability Plinko, level 1");
    say(&lesson, "drop 1", "You won!");
    pty_quit(lesson.pty);
    close_lesson(&lesson);
}
END_TEST

START_TEST(wrong_pins_add_up_over_both_logins)
{
    struct lesson lesson;
    open_lesson(&lesson);
    const char *wrong = text_equal(lesson.pin, "000000") ? "111111" : "000000";
    connect_with(&lesson, NULL);
    pty_wait_for(lesson.pty, "Screen reader? Type plain");
    pty_type(lesson.pty, "9a\rada\r");
    say(&lesson, wrong, "");
    pty_wait_for(lesson.pty, "4 tries left");
    pty_quit(lesson.pty);

    connect_with(&lesson, NULL);
    pty_wait_for(lesson.pty, "Your class");
    say(&lesson, "plain", "Your class?");
    say(&lesson, "9", "could be any of these:\r\n  9A\r\n  9B");
    say(&lesson, "9A", "Your name?");
    say(&lesson, "emmy", "Nothing matches");
    say(&lesson, "2", "Your PIN, Carl Gauss?");
    say(&lesson, "back", "Your name?");
    say(&lesson, "love", "Your PIN, Ada");
    say(&lesson, "12", "Your PIN has 6 digits");
    say(&lesson, wrong, "3 tries left");
    say(&lesson, wrong, "2 tries left");
    say(&lesson, wrong, "1 try left");
    say(&lesson, wrong, "Locked for 1 minute");
    say(&lesson, lesson.pin, "Too many wrong PINs");
    pty_quit(lesson.pty);
    assert_never_said(&lesson, "Hello");
    close_lesson(&lesson);
}
END_TEST

START_TEST(there_is_no_shell_file_seed_or_hidden_game)
{
    struct lesson lesson;
    open_lesson(&lesson);
    json_t *hidden = json_pack("[s]", "money");
    store_class_hide(lesson.store, "9A", hidden);
    json_decref(hidden);
    log_in(&lesson);
    const char *const others[] = {"!sh", "export all.jsonl", "solve vector", "class list",
                                  "\032\034sh"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        say(&lesson, others[i], "That is not one of these");
    say(&lesson, "play algebra --pack class.db", "no such level");
    say(&lesson, "play algebra pack", "no such level");
    say(&lesson, "play vector --seed abc", "no such level");
    say(&lesson, "99999999999999999999", "No set work has that number");
    say(&lesson, "games", "play vector");
    assert_never_said(&lesson, "Follow The Money");
    say(&lesson, "play money", "put that game away");
    log_out(&lesson);
    close_lesson(&lesson);
}
END_TEST

START_TEST(a_drawing_is_saved_but_never_written_to_a_file)
{
    struct lesson lesson;
    open_lesson(&lesson);
    struct player *ada = player_open(lesson.database, NULL);
    ck_assert(player_choose(ada, "Ada Lovelace", NULL));
    struct round_setup setup = round_setup_default(registry_find("trig", NULL)->rules);
    text_copy(setup.level, sizeof setup.level, "5");
    round_setup_fresh_seed(&setup);
    struct round *before_free_play = player_start_round(ada, &setup, NULL, NULL);
    play_solution(before_free_play);
    player_finish_round(ada, before_free_play);
    round_free(before_free_play);
    ck_assert(player_close(ada, NULL));

    char export[PATH_BYTES];
    text_format(export, sizeof export, "export! %s/picture.svg", lesson.pty->home);
    log_in(&lesson);
    say(&lesson, "play trig 6", "save NAME");
    say(&lesson, export, "this login writes no files");
    say(&lesson, "save wave", "Saved as");
    ck_assert_int_ne(access(strchr(export, '/'), F_OK), 0);
    assert_never_said(&lesson, "export FILE");
    pty_quit(lesson.pty);
    close_lesson(&lesson);
}
END_TEST

static bool is_in_the_live_view(const struct lesson *lesson)
{
    struct class_activity activity = {0};
    ck_assert(activity_refresh(&activity, lesson->store, "9A", clock_unix_ms(), NULL));
    bool present = false;
    for (int i = 0; i < activity.count; i++)
        present |= activity.pupils[i].present;
    activity_free(&activity);
    return present;
}

START_TEST(the_teacher_runs_the_room)
{
    struct lesson lesson;
    open_lesson(&lesson);
    ck_assert(!is_in_the_live_view(&lesson));
    log_in(&lesson);
    hear(&lesson, "What next?");
    ck_assert(is_in_the_live_view(&lesson));
    ck_assert(room_say(lesson.store, "9A", "Two minutes left", clock_unix_ms(), NULL));
    hear(&lesson, "Your teacher says: Two minutes left");

    say(&lesson, "play plinko", "The bins hold");
    ck_assert(room_pause(lesson.store, "9A", "Look here", clock_unix_ms(), NULL));
    say(&lesson, "drop 50", "Paused by your teacher: Look here");
    ck_assert(room_resume(lesson.store, "9A", clock_unix_ms(), NULL));
    hear(&lesson, "The pause is over.");
    hear(&lesson, "The bins hold 0, 0, 0, 0");

    ck_assert(room_focus(lesson.store, "9A", true, NULL));
    say(&lesson, "drop 50", "set work only");
    hear(&lesson, "What next?");
    assert_never_said(&lesson, "balls land");
    say(&lesson, "play vector", "set work only");
    school_forget(school_assign(lesson.store, "vector", "1", NO_DUE_DAY, TIME_NORMAL));
    say(&lesson, "continue", "Your teacher has set you work");
    win_first_flight(&lesson);

    school_give_pin(lesson.store, "Ada Lovelace", lesson.pin);
    say(&lesson, "work", "changed your PIN");
    ck_assert_int_eq(pty_wait_status(lesson.pty), 0);
    ck_assert(!is_in_the_live_view(&lesson));
    close_lesson(&lesson);
}
END_TEST

START_TEST(a_pause_stops_the_clock)
{
    enum { PAUSE_MS = 500 };
    struct lesson lesson;
    open_lesson(&lesson);
    log_in(&lesson);
    const int64_t began_us = clock_steady_us();
    say(&lesson, "play plinko", "The bins hold");
    ck_assert(room_pause(lesson.store, "9A", "", clock_unix_ms(), NULL));
    say(&lesson, "", "Paused by your teacher");
    poll(NULL, 0, PAUSE_MS);
    ck_assert(room_resume(lesson.store, "9A", clock_unix_ms(), NULL));
    hear(&lesson, "The pause is over.");
    say(&lesson, "drop 1", "Match");
    say(&lesson, "quit", "What next?");
    const int64_t in_all_ms = (clock_steady_us() - began_us) / US_PER_MS;
    log_out(&lesson);

    struct player *ada = player_open(lesson.database, NULL);
    struct saved_round saved;
    ck_assert(player_choose(ada, "Ada Lovelace", NULL) && player_saved_round(ada, 0, &saved));
    ck_assert_int_le(saved.play_ms, in_all_ms - PAUSE_MS);
    player_close(ada, NULL);
    close_lesson(&lesson);
}
END_TEST

/* Reads each "Beacon A is 3 above the ship and 2 to its right", as a pupil would, and flies to the
 * one that has another right and up from it. */
static void light_beacons(struct lesson *lesson)
{
    enum { BEACONS = 3 };
    long up[BEACONS];
    long across[BEACONS];
    for (int i = 0; i < BEACONS; i++) {
        hear(lesson, phrase_of("Beacon %c is ", 'A' + i).text);
        const size_t sentence = lesson->heard;
        hear(lesson, "to its right");
        char *rest = NULL;
        up[i] = strtol(lesson->pty->output.bytes + sentence, &rest, 10);
        across[i] = strtol(rest + strcspn(rest, "0123456789"), NULL, 10);
    }
    struct phrase moves = {""};
    for (int i = 0; i < BEACONS; i++)
        for (int k = 0; k < BEACONS; k++)
            if (across[k] > across[i] && up[k] > up[i])
                moves = phrase_of("set 1 %ld %ld\rset 2 %ld %ld\rlaunch", across[i], up[i],
                                  across[k] - across[i], up[k] - up[i]);
    say(lesson, moves.text, "You have 3 points.");
}

START_TEST(a_race_is_joined_and_scored)
{
    struct lesson lesson;
    open_lesson(&lesson);
    log_in(&lesson);
    say(&lesson, "race", "no race just now");
    const struct race_plan plan = {"vector", "beacons-1", .minutes = RACE_MINUTES};
    ck_assert(race_start(lesson.store, "9A", &plan, clock_unix_ms() - RACE_COUNTDOWN_MS, NULL));
    say(&lesson, "race", "A class race!");
    hear(&lesson, "quit: leave the round");
    light_beacons(&lesson);
    say(&lesson, "quit", "To go on with the race");
    say(&lesson, "race", "quit: leave the round");
    ck_assert(race_stop(lesson.store, "9A", clock_unix_ms(), NULL));
    say(&lesson, "look", "The time is up!\r\nYou have 3 points.");
    log_out(&lesson);

    struct race race;
    struct race_standings standings;
    ck_assert(store_race(lesson.store, "9A", &race));
    ck_assert(race_read_standings(lesson.store, &race, &standings, NULL));
    ck_assert_int_eq(standings.points, 3);
    close_lesson(&lesson);
}
END_TEST

static void list_names(struct lesson *lesson, const char *const *settings, const char *expected)
{
    connect_with(lesson, settings);
    pty_wait_for(lesson->pty, "Your class");
    pty_type(lesson->pty, "7c\r");
    pty_wait_for(lesson->pty, expected);
}

START_TEST(names_are_in_utf8_or_come_with_an_id)
{
    struct lesson lesson;
    struct roster listed;
    struct enrolment changes;
    open_lesson(&lesson);
    ck_assert(roster_read("Name,Class,ID\nОлена,7C,0041\nمريم,7C,0042\nZoë Ng,7C,0043\n", NULL,
                          &listed, NULL));
    ck_assert(enrol(lesson.store, &listed, false, &changes, NULL));
    free(changes.items);
    free(listed.items);

    list_names(&lesson, WORDS("LC_ALL=", "LANG="), "Олена");
    assert_never_said(&lesson, "0041");
    pty_quit(lesson.pty);
    list_names(&lesson, WORDS("LC_ALL=", "LANG=C"), "Олена");
    pty_quit(lesson.pty);
    list_names(&lesson, WORDS("TERM=linux"), "???? (0042)");
    pty_quit(lesson.pty);
    list_names(&lesson, WORDS("LC_ALL=C"), "????? (0041)");
    pty_wait_for(lesson.pty, "Zoe Ng  ");
    pty_type(lesson.pty, "42\r");
    pty_wait_for(lesson.pty, "Your PIN");
    pty_wait_for(lesson.pty, " ???? (0042)");
    pty_quit(lesson.pty);
    close_lesson(&lesson);
}
END_TEST

TEST_SUITE("line kiosk", the_teacher_runs_the_room, a_pause_stops_the_clock,
           a_race_is_joined_and_scored, set_work_is_played_and_marked_without_an_escape_code,
           a_round_that_is_cut_off_continues, wrong_pins_add_up_over_both_logins,
           there_is_no_shell_file_seed_or_hidden_game,
           a_drawing_is_saved_but_never_written_to_a_file, names_are_in_utf8_or_come_with_an_id)
