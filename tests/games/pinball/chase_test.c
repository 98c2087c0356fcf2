/* Chase: its figures are true, and can be solved from their marks alone. */
#include "engine/quest_round.h"
#include "games/pinball/quests/chase.h"
#include "games/pinball/told.h"
#include "games/pinball/view/quest_table.h"
#include "support/arcade_driver.h"
#include "support/quest_examples.h"

#include <stdlib.h>

enum { LEVELS = 6, SEEDS = 30 };

/* It marks ALP 111°; DPL 62° and LPQ 40°; AQP 71° and PQT 47°. */
#define LINES "{\"form\": 0, \"lean\": 90, \"slope\": 7, \"start\": 18, \"angles\": [69, 78, 62]}"
/* It marks DPL 73°, PQT 44° and CTQ 110°, and x is ALP. */
#define PARALLELS                                                                                  \
    "{\"form\": 1, \"lean\": 90, \"slope\": 0, \"start\": 14, \"angles\": [107, 66, 70]}"
/* It marks the corners B 89°, C 95° and D 86°, and DTQ 60°. */
#define BOUNCES                                                                                    \
    "{\"form\": 0, \"lean\": 89, \"slope\": -4, \"start\": 42, \"angles\": [40, 51, 34]}"

static const struct quest_example examples[] = {
    {"chase-1",
     LINES,
     "angle x 69\nangle Y 78°\nangle z 62",
     {{"angle x 111", "supplement"},
      {"angle x 69\nangle y 118", "stopped_short"},
      {"angle x 69\nangle y 78\nangle z 118", "supplement"},
      {"angle x 70\nangle y 102", NULL},
      {"angle x 69\nangle y 78\nangle z 63", NULL}}},
    {"chase-2", PARALLELS, "angle z 70\nangle y 66\nangle x 107", {{"angle x 73", "supplement"}}},
    {"chase-4", BOUNCES, "angle x 40\nangle y 51\nangle z 34", {{"angle x 51", "stopped_short"}}},
};

START_TEST(right_answers_win_and_slips_are_named)
{
    assert_examples(&pinball_rules, examples, COUNT_OF(examples), "launch");
}
END_TEST

static struct round *open_chase(int level, int seed)
{
    return open_round(&pinball_rules, phrase_of("chase-%d", level).text, text_grouped(seed).digits);
}

static void assert_to_scale(const struct chase *chase, const struct chase_angle *angle)
{
    const struct vec vertex = chase_point(chase, angle->name[1]);
    const struct vec a = vec_unit(vec_sub(chase_point(chase, angle->name[0]), vertex));
    const struct vec b = vec_unit(vec_sub(chase_point(chase, angle->name[2]), vertex));
    ck_assert_double_eq_tol(acos(vec_dot(a, b)) * 180 / PI, angle->degrees, 1e-6);
}

START_TEST(every_angle_measures_what_is_said_of_it)
{
    for (int i = 0; i < LEVELS * SEEDS; i++) {
        struct round *round = open_chase(1 + i % LEVELS, i);
        const struct chase *chase = quest_round_board(round->state);
        for (int k = 0; k < chase->marked_count; k++)
            assert_to_scale(chase, &chase->marked[k]);
        for (int k = 0; k < chase->chain_count; k++)
            assert_to_scale(chase, &chase->chain[k].angle);
        round_free(round);
    }
}
END_TEST

/* The number after some words of the line mode, or 0. */
static int after(const char *told, const char *words)
{
    const char *at = strstr(told, words);
    return at ? (int)strtol(at + strlen(words), NULL, 10) : 0;
}

static struct phrase work_out(int level, const char *told)
{
#define GIVEN(name) after(told, "Angle " #name " is ")
    const int b = GIVEN(ABC);
    const int c = GIVEN(BCD);
    const int d = GIVEN(CDA);
    int x = 0;
    int y = 0;
    int z = 0;
    if (level == 1) {
        x = 180 - GIVEN(ALP);
        y = 180 - GIVEN(DPL) - GIVEN(LPQ);
        z = 180 - GIVEN(AQP) - GIVEN(PQT);
    } else if (level == 2) {
        x = strstr(told, "x is angle BLP") ? GIVEN(DPL) : 180 - GIVEN(DPL);
        y = GIVEN(CTQ) - GIVEN(PQT);
        z = 180 - GIVEN(CTQ);
    } else if (level == 3) {
        x = 180 - b - GIVEN(BPL);
        y = 180 - c - GIVEN(CQP);
        z = GIVEN(ATQ) ? GIVEN(ATQ) - d : 180 - d - GIVEN(DTQ);
    } else if (level == 4) {
        z = 180 - d - GIVEN(DTQ);
        y = 180 - c - z;
        x = 180 - b - y;
    } else if (level == 5) {
        x = 360 - GIVEN(DAB) - d - GIVEN(DPL);
        y = GIVEN(CTQ) - GIVEN(PQT);
        z = 360 - b - c - GIVEN(CTQ);
    } else {
        const int two_turns = 720 / after(told, ", with ");
        x = two_turns - GIVEN(LPC);
        y = two_turns - GIVEN(PQE);
        z = two_turns - GIVEN(QTA) - GIVEN(QTB) - GIVEN(QTG);
    }
#undef GIVEN
    return phrase_of("angle x %d\nangle y %d\nangle z %d", x, y, z);
}

START_TEST(the_line_mode_gives_enough_to_win)
{
    for (int i = 0; i < LEVELS * SEEDS; i++) {
        struct round *round = open_chase(1 + i % LEVELS, i);
        struct text told = {0};
        quest_round_describe(round->state, &told);
        play_moves(round, work_out(1 + i % LEVELS, text_string(&told)).text);
        play_moves(round, "launch");
        ck_assert_msg(round_status(round).measures.puzzles_solved == 1, "%s", text_string(&told));
        text_free(&told);
        round_free(round);
    }
}
END_TEST

START_TEST(a_miss_is_exact_but_only_for_the_first_kicker_that_is_wrong)
{
    assert_told("chase-1", LINES, "angle x 76\nangle y 50",
                "missed kicker P by 7°, on the side towards D: x needed to be 69°, not 76°", "78");
    assert_told("chase-1", LINES, "angle x 69\nangle y 61",
                "missed kicker Q by 17°, on the side towards B", "180 - 71");
    assert_told("chase-1", LINES, "angle x 69\nangle y 78\nangle z 60",
                "missed the tube by 2°, on the side towards C", "towards D");
}
END_TEST

static const struct chase *board_of(const struct round *round)
{
    return quest_round_board(round->state);
}

/* The kickers before that one are right. */
static void aim_to_miss(struct round *round, int kicker, int off)
{
    const struct chase *chase = board_of(round);
    for (int k = chase->passed; k <= kicker; k++) {
        const int aim = chase->design.angles[k] + (k == kicker ? off : 0);
        play_moves(round, phrase_of("angle %c %d", "xyz"[k], aim + (aim == 90)).text);
    }
}

static void miss_with(struct round *round, int kicker, int off)
{
    aim_to_miss(round, kicker, off);
    play_moves(round, "launch");
}

START_TEST(the_ball_stops_on_the_side_that_is_named)
{
    for (int i = 0; i < LEVELS * SEEDS; i++) {
        struct round *round = open_chase(1 + i % LEVELS, i);
        const struct chase *chase = board_of(round);
        const int kicker = i / LEVELS % KICKERS;
        miss_with(round, kicker, i / LEVELS % 2 ? 3 : -3);
        const char *side = strstr(((const struct quest_round *)round->state)->remark, "towards ");
        const struct vec target = chase_point(chase, "PQT"[kicker]);
        ck_assert_ptr_nonnull(side);
        ck_assert_double_gt(vec_dot(vec_sub(chase_point(chase, side[strlen("towards ")]), target),
                                    vec_sub(chase->table.shot.points[kicker + 1], target)),
                            0);
        round_free(round);
    }
}
END_TEST

START_TEST(what_a_miss_tells_is_no_use_after_the_serve)
{
    int taken_back = 0;
    for (int i = 0; i < LEVELS * SEEDS; i++) {
        const int level = 1 + i % LEVELS;
        const int kicker = i / LEVELS % KICKERS;
        struct round *round = open_chase(level, i);
        const struct chase *chase = board_of(round);
        const struct chase_design before = chase->design;
        struct text told = {0};
        miss_with(round, kicker, 5);
        play_moves(round, "serve");
        for (int k = 0; k < KICKERS; k++)
            ck_assert((chase->design.angles[k] == before.angles[k]) == (k < chase->passed));
        for (int k = 0; k < chase->marked_count; k++)
            assert_to_scale(chase, &chase->marked[k]);
        if (level == 4)
            ck_assert_int_eq(chase->passed, 0);
        else
            taken_back += chase->passed != kicker;
        quest_round_describe(round->state, &told);
        const struct phrase plan = work_out(level, text_string(&told));
        play_moves(round, strstr(plan.text, phrase_of("angle %c", "xyz"[chase->passed]).text));
        play_moves(round, "launch");
        ck_assert_int_eq(round_status(round).measures.puzzles_solved, 1);
        text_free(&told);
        round_free(round);
    }
    /* Now and then, a target has no place far enough away. */
    ck_assert_int_le(taken_back, LEVELS * SEEDS / 8);
}
END_TEST

/* The last text of that type of event, as a move gave it. */
static struct text told_by(struct round *round, const char *move, const struct event_type *type)
{
    struct events events = {0};
    struct text told = {0};
    ck_assert(round_play(round, move, &events, NULL));
    size_t i = events.count;
    while (i > 0 && events.items[i - 1].type != type)
        i--;
    ck_assert_uint_gt(i, 0);
    text_add(&told, "%s", events.items[i - 1].text);
    events_free(&events);
    return told;
}

/* Notes each answer in a working such as "z = 180 - 86 - 60 = 34° (triangle)." */
static void note_answers(const char *working, bool *is_told)
{
    for (const char *name = "xyz"; *name; name++) {
        const char *at = strstr(working, phrase_of("%c = ", *name).text);
        if (!at)
            continue;
        for (at = strstr(at, "°"); at[-1] != ' ';)
            at--;
        is_told[strtol(at, NULL, 10)] = true;
    }
}

START_TEST(targets_slide_far_and_no_answer_that_was_told_comes_back)
{
    enum { ROUNDS = LEVELS * KICKERS * KICKERS * SEEDS };
    int faint = 0;
    double slid = 0;
    for (int i = 0; i < ROUNDS; i++) {
        struct round *round = open_chase(1 + i % LEVELS, i);
        const struct chase *chase = board_of(round);
        bool is_told[180] = {0};
        for (int miss = 0, plan = i / LEVELS; miss < 2; miss++, plan /= KICKERS) {
            aim_to_miss(round, max_int(plan % KICKERS, chase->passed), 4);
            struct text working = told_by(round, "launch", &pinball_reason_event);
            note_answers(text_string(&working), is_told);
            text_free(&working);
            const struct chase before = *chase;
            ck_assert(is_told[before.design.angles[before.passed]]);
            play_moves(round, "serve");
            for (int k = chase->passed; k < KICKERS; k++)
                ck_assert_msg(!is_told[chase->design.angles[k]], "seed %d", i);
            const int next = chase->passed;
            const double slide =
                vec_distance(chase_point(chase, "PQT"[next]), chase_point(&before, "PQT"[next]));
            faint += abs(chase->design.angles[next] - before.design.angles[next]) < 4 || slide < 4;
            slid += slide;
        }
        round_free(round);
    }
    ck_assert_int_le(faint, ROUNDS / 200);
    ck_assert_double_gt(slid / (2 * ROUNDS), 10);
}
END_TEST

START_TEST(the_worked_solution_is_of_the_figure_on_show)
{
    for (int i = 0; i < LEVELS * SEEDS; i++) {
        struct round *round = open_chase(1 + i % LEVELS, i);
        const struct chase *chase = board_of(round);
        for (int miss = 0; miss < 2; miss++) {
            miss_with(round, i / LEVELS % KICKERS, 4);
            play_moves(round, "serve");
        }
        const struct chase_design shown = chase->design;
        const bool by_hint = i / LEVELS % 2;
        bool is_told[180] = {0};
        if (by_hint)
            play_moves(round, "hint\nhint");
        else
            aim_to_miss(round, chase->passed, 4);
        struct text working = told_by(round, by_hint ? "hint" : "launch", &quest_worked_event);
        note_answers(text_string(&working), is_told);
        ck_assert(is_told[shown.angles[0]] && is_told[shown.angles[1]] && is_told[shown.angles[2]]);
        ck_assert_mem_eq(&chase->design, &shown, sizeof shown);
        ck_assert(chase->table.won);
        text_free(&working);
        round_free(round);
    }
}
END_TEST

static void assert_refuses(struct round *round, const char *move, const char *reason)
{
    struct error why;
    ck_assert(!round_play(round, move, NULL, &why));
    assert_contains(why.text, reason);
}

START_TEST(the_ball_waits_in_a_kicker_that_is_not_set)
{
    struct round *round = open_quest_puzzle(&pinball_rules, "chase-1", LINES);
    assert_refuses(round, "launch", "L has the ball");
    assert_refuses(round, "serve", "only after a miss");
    play_moves(round, "angle x 69\nangle z 62\nlaunch");
    assert_refuses(round, "launch", "set y");
    assert_refuses(round, "angle x 50", "the ball is in P");
    play_moves(round, "angle y 78\nlaunch");
    ck_assert_int_eq(round_status(round).measures.puzzles_solved, 1);
    ck_assert_int_eq(round_status(round).measures.wrong_tries, 0);
    play_moves(round, "next\nangle x 1\nlaunch");
    assert_refuses(round, "angle x 50", "serve it first");
    round_free(round);
}
END_TEST

START_TEST(a_miss_stays_on_show_until_enter_serves)
{
    struct driver *driver = driver_play("pinball", "chase-1", "word");
    assert_shows(driver, "BLP x");
    driver_keys(driver, "8 4 Space");
    driver_settle(driver);
    assert_shows(driver, "P catches it");
    driver_keys(driver, "6 4 Space");
    driver_settle(driver);
    driver_keys(driver, "Space");
    assert_shows(driver, "180 - 76 - 44");
    driver_keys(driver, "Enter");
    driver_settle(driver);
    assert_hides(driver, "LPQ 44°");
    driver_keys(driver, "5 1");
    assert_state(driver_round(driver), "plan", "{\"angles\":[84,51,90]}");
    driver_close(driver);
}
END_TEST

START_TEST(ascii_has_arcs_and_no_ticks_in_the_picture)
{
    struct driver *driver = driver_play("pinball", "chase-3", "word");
    driver->arcade.options.glyphs_given = true;
    driver->arcade.options.glyphs = GLYPHS_ASCII;
    driver_keys(driver, "Down");
    assert_shows(driver, ")41 ");
    assert_shows(driver, "D 97/");
    driver_close(driver);
}
END_TEST

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

START_TEST(the_smallest_window_has_every_mark_in_the_picture_and_the_list)
{
    for (int i = 0; i < LEVELS * SEEDS; i++) {
        struct driver *driver = driver_play("pinball", phrase_of("chase-%d", 1 + i % LEVELS).text,
                                            text_grouped(i).digits);
        driver_resize(driver, 60, 20);
        const struct chase *chase = quest_round_board(driver_round(driver)->state);
        /* A polygon shows the mark of the kicker in hand. */
        for (int k = 0; k < chase->marked_count; k++) {
            const char *screen = driver_screen(driver);
            ck_assert_msg(count_of(screen, phrase_of("%d°", chase->marked[k].degrees).text) >= 2,
                          "%s", screen);
            driver_keys(driver, "Down");
        }
        driver_close(driver);
    }
}
END_TEST

START_TEST(the_working_of_a_miss_goes_back_to_the_marks)
{
    assert_told("chase-4", BOUNCES, "angle x 45",
                "z = 180 - 86 - 60 = 34° (triangle). CQP = 34° (in = out). y = 180 - 95 - 34 = 51° "
                "(triangle). BPL = 51° (in = out). x = 180 - 89 - 51 = 40°",
                "hits");
    assert_told("chase-4", BOUNCES, "angle x 40", "x = 180 - 89 - 51", "34");
    for (int i = 0; i < LEVELS * KICKERS * 4; i++) {
        struct driver *driver = driver_play("pinball", phrase_of("chase-%d", 1 + i % LEVELS).text,
                                            text_grouped(i).digits);
        const struct chase *chase = board_of(driver_round(driver));
        const int kicker = i / LEVELS % KICKERS;
        driver_resize(driver, 60, 20);
        for (int k = 0; k <= kicker; k++)
            driver_move(
                driver,
                phrase_of("angle %c %d", "xyz"[k], k < kicker ? chase->design.angles[k] : 20).text);
        driver_move(driver, "launch");
        driver_settle(driver);
        const char *screen = driver_screen(driver);
        ck_assert_ptr_nonnull(strstr(screen, pinball_chase_goal(chase, kicker)->sum));
        /* Whatever a sum takes away is on screen as a named angle, or is the whole turn. */
        for (const char *at = screen; (at = strstr(at, " - ")); at++) {
            const int term = after(at, " - ");
            bool is_named = term == 360;
            for (const char *name = "xyzABCDEFGHLPQT"; *name; name++)
                is_named |= strstr(screen, phrase_of("%c %d°", *name, term).text) != NULL;
            ck_assert_msg(is_named, "%d\n%s", term, screen);
        }
        driver_close(driver);
    }
}
END_TEST

START_TEST(a_click_chooses_a_kicker_and_its_letter_names_it_when_typed)
{
    struct driver *driver = driver_play("pinball", "chase-3", "a");
    const struct quest_host *host = driver_play_screen(driver)->scene.self;
    const struct vec q =
        table_dots(host->self, chase_point(quest_round_board(driver_round(driver)->state), 'Q'));
    driver_input(driver, (struct input){INPUT_PRESS, .x = plot_column(q), .y = plot_row(q)});
    driver_keys(driver, "4 1");
    driver_move(driver, "y = pi/3");
    assert_state(driver_round(driver), "plan", "{\"angles\":[90,60,41]}");
    driver_move(driver, "50");
    assert_shows(driver, "as in: angle x 60");
    driver_close(driver);
}
END_TEST

TEST_SUITE("pinball chase", right_answers_win_and_slips_are_named,
           every_angle_measures_what_is_said_of_it, the_line_mode_gives_enough_to_win,
           a_miss_is_exact_but_only_for_the_first_kicker_that_is_wrong,
           the_ball_stops_on_the_side_that_is_named, what_a_miss_tells_is_no_use_after_the_serve,
           the_ball_waits_in_a_kicker_that_is_not_set, a_miss_stays_on_show_until_enter_serves,
           ascii_has_arcs_and_no_ticks_in_the_picture,
           targets_slide_far_and_no_answer_that_was_told_comes_back,
           the_worked_solution_is_of_the_figure_on_show,
           the_working_of_a_miss_goes_back_to_the_marks,
           the_smallest_window_has_every_mark_in_the_picture_and_the_list,
           a_click_chooses_a_kicker_and_its_letter_names_it_when_typed)
