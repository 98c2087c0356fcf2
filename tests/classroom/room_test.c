/* The teacher runs the room through a connection of their own, while a pupil is at the kiosk. */
#include "app/classroom/classroom.h"
#include "app/screens/screens.h"
#include "classroom/activity.h"
#include "classroom/assignments.h"
#include "classroom/race.h"
#include "classroom/school.h"
#include "classroom/slip_reel.h"
#include "engine/quest_round.h"
#include "engine/replay.h"
#include "progress/resume.h"
#include "progress/saving.h"
#include "support/arcade_driver.h"
#include "support/rounds.h"
#include "support/suite.h"

enum { TIMEOUT_MS = 60000 };

static struct driver *pupil;
static struct store *teacher;
static char pin[PIN_DIGITS + 1];

static void log_in(void)
{
    driver_restart(pupil, &(struct app_options){.kiosk = true});
    const char *const answers[] = {"9A", "Ada", pin};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        driver_type(pupil, answers[i]);
        driver_keys(pupil, "Enter");
    }
    ck_assert_str_eq(player_name(pupil->player), "Ada Lovelace");
}

static void begin_lesson(void)
{
    pupil = driver_open(NULL, NULL);
    teacher = store_connect(pupil->database, TIMEOUT_MS, NULL);
    school_enrol(teacher);
    school_give_pin(teacher, "Ada Lovelace", pin);
    log_in();
}

static void end_lesson(void)
{
    store_close(teacher);
    driver_close(pupil);
}

static int64_t now(void)
{
    return lesson_now_ms(&pupil->arcade);
}

static void wait_a_second(void)
{
    ck_assert(player_wait_saved(pupil->player, TIMEOUT_MS));
    driver_wait(pupil, MS_PER_S);
}

static void play(const char *game, const char *level)
{
    play_open_level(&pupil->arcade, registry_find(game, NULL), level);
    driver_wait(pupil, 100);
}

static struct activity seen_by_teacher(const char *name)
{
    struct class_activity activity = {0};
    ck_assert(player_wait_saved(pupil->player, TIMEOUT_MS));
    ck_assert(activity_refresh(&activity, teacher, "9A", clock_unix_ms(), NULL));
    const struct activity found = activity.pupils[!text_equal(activity.pupils->name, name)];
    activity_free(&activity);
    return found;
}

START_TEST(a_pause_covers_the_screen_stops_the_clock_and_lapses)
{
    begin_lesson();
    play("vector", "beacons-2");
    ck_assert(room_pause(teacher, "9B", "", now(), NULL));
    wait_a_second();
    assert_hides(pupil, "Paused");
    ck_assert(room_pause(teacher, "9A", "Pens <down>; 'now'", now(), NULL));
    wait_a_second();
    assert_shows(pupil, "Pens <down>; 'now'");
    assert_hides(pupil, "Leg 1");
    const int64_t stopped_ms = driver_play_screen(pupil)->scene.play_ms;
    driver_keys(pupil, "Esc q Enter ! Space");
    driver_wait(pupil, 20000);
    assert_shows(pupil, "Paused by your teacher");
    ck_assert_int_eq(driver_play_screen(pupil)->scene.play_ms, stopped_ms);
    ck_assert_uint_eq(driver_round(pupil)->move_count, 0);
    ck_assert(room_resume(teacher, "9A", now(), NULL));
    wait_a_second();
    assert_shows(pupil, "Leg 1");

    ck_assert(room_pause(teacher, "9A", "", now() - PAUSE_LAPSES_MS + 5000, NULL));
    wait_a_second();
    assert_shows(pupil, "Eyes to the front");
    driver_wait(pupil, 5000);
    assert_shows(pupil, "Leg 1");
    end_lesson();
}
END_TEST

START_TEST(a_message_shows_for_half_a_minute_and_must_be_a_line_of_text)
{
    struct error error;
    begin_lesson();
    ck_assert(room_say(teacher, "9A", "Five minutes left", now(), NULL));
    wait_a_second();
    assert_shows(pupil, "Teacher: Five minutes left");
    driver_wait(pupil, MESSAGE_SHOWS_MS);
    assert_hides(pupil, "Five minutes");
    ck_assert(!room_say(teacher, "9A", "\033[2J", now(), &error));
    assert_contains(error.text, "printable");
    ck_assert(!room_say(teacher, "9A", "  ", now(), &error));
    assert_contains(error.text, "empty");
    end_lesson();
}
END_TEST

START_TEST(hiding_closes_and_keeps_a_round_and_bars_the_ways_back)
{
    begin_lesson();
    play("vector", "3");
    driver_move(pupil, "vector 1 1");
    json_t *hidden = json_pack("[s]", "vector");
    store_class_hide(teacher, "9A", hidden);
    json_decref(hidden);
    wait_a_second();
    ck_assert_ptr_null(driver_play_screen(pupil));
    assert_shows(pupil, "put this game away");
    play("vector", "3");
    ck_assert_ptr_null(driver_play_screen(pupil));
    log_in();
    assert_hides(pupil, "Resume?");
    struct saved_round saved;
    ck_assert(player_saved_round(pupil->player, 0, &saved));
    ck_assert_int_eq(saved.moves, 1);
    end_lesson();
}
END_TEST

START_TEST(enter_leads_from_a_won_set_level_to_the_next)
{
    begin_lesson();
    school_forget(school_assign(teacher, "vector", "3-4", NO_DUE_DAY, TIME_NORMAL));
    wait_a_second();
    driver_keys(pupil, "c");
    driver_solve(pupil);
    wait_a_second();
    assert_shows(pupil, "Go On");
    driver_keys(pupil, "Enter");
    wait_a_second();
    driver_keys(pupil, "Enter");
    ck_assert_str_eq(driver_round(pupil)->setup.level, "4");
    end_lesson();
}
END_TEST

START_TEST(new_work_arrives_and_focus_allows_nothing_else)
{
    begin_lesson();
    play("plinko", "2");
    school_forget(school_assign(teacher, "vector", "3", NO_DUE_DAY, TIME_NORMAL));
    wait_a_second();
    assert_shows(pupil, "has set you work");
    ck_assert(room_focus(teacher, "9A", true, NULL));
    wait_a_second();
    ck_assert_ptr_null(driver_play_screen(pupil));
    assert_hides(pupil, "Daily");
    driver_keys(pupil, "c");
    ck_assert_str_eq(driver_round(pupil)->setup.level, "3");
    ck_assert(room_focus(teacher, "9A", false, NULL));
    wait_a_second();
    ck_assert_ptr_nonnull(driver_play_screen(pupil));
    end_lesson();
}
END_TEST

START_TEST(a_new_pin_logs_out_whoever_used_the_old_one)
{
    begin_lesson();
    school_give_pin(teacher, "Ada Lovelace", pin);
    wait_a_second();
    ck_assert_ptr_null(pupil->arcade.top);
    assert_contains(pupil->arcade.farewell, "changed your PIN");
    end_lesson();
}
END_TEST

/* Each puzzle's answer is (-3,2). */
static void store_slips(const char *moves)
{
    struct round *round =
        open_quest_puzzle(registry_find("vector", NULL)->rules->quests, "beacons-2",
                          "{\"ship\": [0, 0], \"beacons\": [[-3, 2]]}");
    round->setup.origin = SEED_FRESH;
    play_moves(round, moves);
    player_save_round(pupil->player, round, 0);
    round_free(round);
}

START_TEST(the_live_view_knows_who_is_there_locked_out_or_slipping)
{
    begin_lesson();
    ck_assert(seen_by_teacher("Ada Lovelace").present);
    ck_assert(!seen_by_teacher("Carl Gauss").present);
    store_slips("set 1 3 2\nlaunch\nset 1 2 -3\nlaunch");
    const struct activity ada = seen_by_teacher("Ada Lovelace");
    ck_assert_str_eq(ada.slip, "swapped");

    driver_restart(pupil, &(struct app_options){.kiosk = true});
    ck_assert_int_eq(seen_by_teacher("Ada Lovelace").state, PUPIL_AWAY);
    for (int i = 0; i < PIN_TRIES; i++)
        ck_assert(
            !pin_check(teacher, school_id(teacher, "Ada Lovelace"), "x", clock_unix_ms(), NULL));
    ck_assert(seen_by_teacher("Ada Lovelace").locked_out);
    end_lesson();
}
END_TEST

static void solve_puzzle(void)
{
    const struct quest_round *state = driver_round(pupil)->state;
    if (state->phase != QUEST_PLANNING)
        driver_move(pupil, "next");
    struct text moves = {0};
    quest_round_quest(state)->solve(&state->board, &moves);
    char *rest = NULL;
    for (char *line = strtok_r(moves.bytes, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        driver_move(pupil, line);
    text_free(&moves);
    driver_settle(pupil);
    driver_wait(pupil, 100);
}

static struct race_standings standings_now(void)
{
    struct race race;
    struct race_standings standings;
    ck_assert(player_wait_saved(pupil->player, TIMEOUT_MS));
    ck_assert(store_race(teacher, "9A", &race));
    ck_assert(race_read_standings(teacher, &race, &standings, NULL));
    return standings;
}

START_TEST(a_race_scores_first_time_answers_survives_a_reconnect_and_ends)
{
    begin_lesson();
    play("vector", "beacons-2");
    driver_move(pupil, "set 1 1 1");
    ck_assert(race_start(teacher, "9A", &(struct race_plan){"vector", "beacons-2-3", .minutes = 2},
                         now(), NULL));
    wait_a_second();
    assert_shows(pupil, "A class race!");
    driver_keys(pupil, "Enter");
    assert_shows(pupil, "Right first time");
    driver_wait(pupil, RACE_COUNTDOWN_MS);
    solve_puzzle();
    driver_move(pupil, "hint");
    solve_puzzle();
    assert_shows(pupil, "4 points");
    solve_puzzle();
    ck_assert_str_eq(driver_round(pupil)->setup.level, "beacons-3");
    solve_puzzle();
    ck_assert_int_eq(standings_now().points, 10);

    log_in();
    assert_shows(pupil, "A class race!");
    driver_keys(pupil, "Enter");
    /* A new login takes its time from the real clock, which the test has run ahead of. */
    driver_wait(pupil, 2 * RACE_COUNTDOWN_MS);
    assert_shows(pupil, "10 points");
    solve_puzzle();
    driver_wait(pupil, 2 * MS_PER_MINUTE);
    ck_assert_ptr_null(driver_play_screen(pupil));
    assert_shows(pupil, "13 points: 5 solved, 4 of them first time");
    const struct race_standings standings = standings_now();
    ck_assert_int_eq(standings.points, 13);
    ck_assert_str_eq(standings.lanes->name, "Ada Lovelace");

    struct saved_round saved;
    driver_keys(pupil, "q");
    ck_assert(player_saved_round(pupil->player, 0, &saved));
    ck_assert_int_eq(saved.moves, 1);
    ck_assert(!seed_is_of_race(saved.seed));
    end_lesson();
}
END_TEST

START_TEST(a_pause_holds_the_race_and_only_quests_are_raced)
{
    struct error error;
    struct race race;
    begin_lesson();
    ck_assert(
        !race_start(teacher, "9A", &(struct race_plan){"vector", "3", .minutes = 1}, 0, &error));
    assert_contains(error.text, "not a quest's level");
    ck_assert(
        race_start(teacher, "9A", &(struct race_plan){"vector", "gale", .minutes = 1}, 1000, NULL));
    ck_assert(room_pause(teacher, "9A", "", 31000, NULL));
    struct class_room room = store_room(teacher, "9A");
    store_race(teacher, "9A", &race);
    ck_assert_int_eq(race_clock_at(&race, &room, 500000).left_ms, 40000);
    ck_assert(room_resume(teacher, "9A", 500000, NULL));
    room = store_room(teacher, "9A");
    store_race(teacher, "9A", &race);
    ck_assert_int_eq(race_clock_at(&race, &room, 510000).left_ms, 30000);
    ck_assert_int_eq(race_clock_at(&race, &room, 540000).phase, RACE_OVER);
    end_lesson();
}
END_TEST

static void score(const char *name, int puzzle, int points)
{
    struct race race;
    store_race(teacher, "9A", &race);
    json_t *change =
        json_pack("{ss ss si si si}", "race", race.id, "profile", school_id(teacher, name), "round",
                  0, "puzzle", puzzle, "points", points);
    store_race_points_add(teacher, change);
    json_decref(change);
}

START_TEST(nobody_is_shown_coming_last)
{
    begin_lesson();
    for (int teams = 0; teams <= 2; teams += 2) {
        ck_assert(race_start(teacher, "9A", &(struct race_plan){"vector", "gale", 1, teams, 0},
                             clock_unix_ms() - 20000, NULL));
        score("Ada Lovelace", 0, 1);
        score("Carl Gauss", 0, 3);
        score("Carl Gauss", 0, 3);
        ck_assert_int_eq(standings_now().points, 4);
        driver_restart(pupil, &(struct app_options){.watched_class = "9A", .watches_race = true});
        driver_wait(pupil, 1000);
        assert_shows(pupil, teams ? "Rockets" : "Carl Gauss");
        assert_hides(pupil, "Ada");
        driver_keys(pupil, "e Enter");
        driver_wait(pupil, 1000);
        assert_shows(pupil, "End now");
        driver_keys(pupil, "e y");
        driver_wait(pupil, 8000);
        assert_hides(pupil, "End now");
        assert_shows(pupil, teams ? "Rockets" : "Carl Gauss");
        assert_hides(pupil, teams ? "Comets" : "Ada");
    }
    end_lesson();
}
END_TEST

START_TEST(the_live_view_has_a_key_for_each_command)
{
    struct race race;
    begin_lesson();
    driver_restart(pupil, &(struct app_options){.watched_class = "9A"});
    assert_shows(pupil, "0 of 2 here");
    driver_keys(pupil, "p f s");
    driver_type(pupil, "Hello");
    driver_keys(pupil, "Enter");
    const struct class_room room = store_room(teacher, "9A");
    ck_assert(room_is_paused(&room, clock_unix_ms()) && room.focus);
    ck_assert_str_eq(room.said, "Hello");
    driver_keys(pupil, "r m t t Enter");
    ck_assert(store_race(teacher, "9A", &race));
    ck_assert_int_eq(race.teams, 3);
    ck_assert_int_eq(race.ends_ms - race.starts_ms, 600000);
    assert_shows(pupil, "Press Enter to join");
    end_lesson();
}
END_TEST

START_TEST(enter_follows_a_round_as_it_is_played)
{
    begin_lesson();
    driver_restart(pupil, &(struct app_options){.watched_class = "9A"});
    struct player *ada = player_open(pupil->database, NULL);
    ck_assert(player_choose(ada, "Ada Lovelace", NULL));
    struct round_setup setup = round_setup_default(registry_find("vector", NULL)->rules);
    struct round *round = player_start_round(ada, &setup, NULL, NULL);
    static const char *const moves[] = {"vector 2 1", "vector 3 -4"};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        play_moves(round, moves[i]);
        player_save_round(ada, round, 0);
        ck_assert(player_wait_saved(ada, TIMEOUT_MS));
        driver_wait(pupil, MS_PER_S);
        if (i == 0)
            driver_keys(pupil, "Enter");
        assert_shows(pupil, "Live · ");
        assert_shows(pupil, moves[i]);
    }
    round_free(round);
    player_close(ada, NULL);
    end_lesson();
}
END_TEST

START_TEST(the_slip_wall_plays_the_commonest_slip_and_then_the_right_answer)
{
    begin_lesson();
    store_slips("set 1 -3 2\nlaunch\nset 1 3 2\nlaunch\nset 1 2 -3\nlaunch\nlaunch");
    driver_restart(pupil, &(struct app_options){.watched_class = "9A"});
    driver_keys(pupil, "w");
    assert_shows(pupil, "Slip 1 of 2");
    assert_shows(pupil, "made 2 times");
    assert_shows(pupil, "(2,-3)");
    assert_hides(pupil, "Ada");
    driver_keys(pupil, "Space");
    driver_wait(pupil, 10000);
    assert_shows(pupil, "swapped");
    driver_keys(pupil, "Space");
    driver_wait(pupil, 10000);
    assert_shows(pupil, "put right");
    assert_shows(pupil, "(-3,2)");
    assert_hides(pupil, "(2,-3)");
    end_lesson();
}
END_TEST

START_TEST(a_classic_slip_is_put_right_on_its_own_problem)
{
    const struct rules *rules = registry_find("algebra", NULL)->rules;
    struct pack_report report = {0};
    json_t *pack = rules->read_pack(&(struct pack_file){"x + 1 = 5\n2x + 3 = 11\n", PACK_TEXT},
                                    &report, &(struct error){0});
    pack_report_free(&report);
    struct round_setup setup = round_setup_default(rules);
    struct round *round = round_generate(&setup, &(struct puzzle_sources){pack, NULL}, NULL);
    play_moves(round, "step x = 4\nstep 2x = 14");
    json_t *replay = replay_record(round);
    struct slip_reel reel;
    ck_assert(!slip_reel_make(&reel, rules, replay, "no_such_slip"));
    ck_assert(slip_reel_make(&reel, rules, replay, round->slips[0]));
    ck_assert_str_eq(reel.wrong.round->moves[reel.wrong.first].line, "step 2x = 14");
    ck_assert_str_eq(reel.right.round->moves[reel.right.round->move_count - 1].line, "step x = 4");
    ck_assert_int_eq(round_status(reel.right.round).measures.puzzles_solved, 2);
    slip_reel_free(&reel);
    json_decref(replay);
    json_decref(pack);
    round_free(round);
}
END_TEST

START_TEST(a_still_kiosk_wakes_once_a_second)
{
    begin_lesson();
    wait_a_second();
    driver_wait(pupil, 10000);
    const int frames = pupil->frames;
    driver_wait(pupil, 10000);
    ck_assert_int_eq(pupil->frames - frames, 10);
    end_lesson();
}
END_TEST

TEST_SUITE("room", a_still_kiosk_wakes_once_a_second,
           the_slip_wall_plays_the_commonest_slip_and_then_the_right_answer,
           a_classic_slip_is_put_right_on_its_own_problem,
           a_pause_covers_the_screen_stops_the_clock_and_lapses,
           a_message_shows_for_half_a_minute_and_must_be_a_line_of_text,
           hiding_closes_and_keeps_a_round_and_bars_the_ways_back,
           new_work_arrives_and_focus_allows_nothing_else,
           enter_leads_from_a_won_set_level_to_the_next,
           a_new_pin_logs_out_whoever_used_the_old_one,
           the_live_view_knows_who_is_there_locked_out_or_slipping,
           a_race_scores_first_time_answers_survives_a_reconnect_and_ends,
           a_pause_holds_the_race_and_only_quests_are_raced, nobody_is_shown_coming_last,
           the_live_view_has_a_key_for_each_command, enter_follows_a_round_as_it_is_played)
