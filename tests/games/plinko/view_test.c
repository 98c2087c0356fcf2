#include "games/plinko/view/view.h"

#include "engine/quest_round.h"
#include "games/plinko/quests/paths.h"
#include "games/plinko/quests/sleuth.h"
#include "support/arcade_driver.h"
#include "support/rounds.h"
#include "support/suite.h"

#include <string.h>

static const struct plinko_view *view_of(const struct driver *driver)
{
    return driver_play_screen(driver)->scene.self;
}

START_TEST(the_tutorial_leads_to_three_stars)
{
    struct driver *driver = driver_play("plinko", "1", NULL);
    assert_shows(driver, "▶[Space Drop 1]◀");
    driver_keys(driver, "Space");
    assert_shows(driver, "▶[N Balls]◀");
    driver_keys(driver, "n n Space");
    assert_hides(driver, "Brilliant");
    driver_settle(driver);
    assert_shows(driver, "Brilliant");
    driver_close(driver);
}
END_TEST

START_TEST(keys_drag_wheel_and_slider_all_lean_pegs)
{
    struct driver *driver = driver_play("plinko", "2", "keys");
    driver_keys(driver, "- - Down Right + + Space + u");
    assert_state(driver_round(driver), "pegs", "[[40],[50,60],[50,50,50],[50,50,50,50]]");
    assert_shows(driver, "[60▸]");

    const struct layout layout = view_of(driver)->layout;
    const int x = plinko_layout_x(&layout, 2, 0);
    const int y = plot_row(plinko_layout_peg(&layout, (struct peg){2, 0}));
    const struct rect lean = view_of(driver)->lean;
    const size_t moves = driver_round(driver)->move_count;
    driver_drag(driver, x, y, x - 4, y);
    ck_assert_uint_eq(driver_round(driver)->move_count, moves + 1);
    driver_input(driver, (struct input){INPUT_WHEEL, .x = x + layout.pitch, .y = y, .wheel = 1});
    driver_click(driver, x + 2 * layout.pitch, y);
    driver_drag(driver, lean.x + 5, lean.y + 1, 79, 0);
    assert_state(driver_round(driver), "pegs", "[[40],[50,60],[30,55,100],[50,50,50,50]]");
    driver_close(driver);
}
END_TEST

START_TEST(the_bins_follow_the_balls_of_which_at_most_100_fall_at_once)
{
    struct driver *driver = driver_play("plinko", "8", "many");
    driver_move(driver, "drop 300");
    ck_assert_int_eq(view_of(driver)->cascade.landed, 0);
    int most = 0;
    for (int i = 0; i < 80; i++) {
        driver_wait(driver, 100);
        const struct cascade *cascade = &view_of(driver)->cascade;
        ck_assert_int_eq(cascade->waiting + cascade->falling_count + cascade->landed, 300);
        most = max_int(most, cascade->falling_count);
    }
    ck_assert_int_eq(most, 100);
    const struct plinko *plinko = driver_round(driver)->state;
    ck_assert_mem_eq(view_of(driver)->cascade.bins, plinko->bins, sizeof plinko->bins);

    driver_keys(driver, "Space +");
    ck_assert_int_eq(view_of(driver)->cascade.falling_count + view_of(driver)->cascade.landed, 0);
    driver_close(driver);
}
END_TEST

START_TEST(overlays_show_theory_and_pascals_triangle)
{
    struct driver *driver = driver_play("plinko", "3", "overlays");
    driver_keys(driver, "t");
    assert_shows(driver, "31%");
    driver_keys(driver, "2 p");
    assert_shows(driver, "◂80");
    const struct vec middle = plinko_layout_peg(&view_of(driver)->layout, (struct peg){4, 2});
    ck_assert_uint_eq(
        canvas_cell(&driver->arcade.canvas, plot_column(middle), plot_row(middle))->glyph, '6');
    driver_keys(driver, "Enter");
    assert_shows(driver, "You need 100 balls");
    driver_close(driver);
}
END_TEST

START_TEST(undo_takes_back_a_peg_at_a_time)
{
    struct driver *driver = driver_play("plinko", "2", NULL);
    driver_keys(driver, "- - - Down + + u");
    assert_shows(driver, "◂65");
    assert_hides(driver, "60▸");
    driver_keys(driver, "u u");
    assert_hides(driver, "◂65");
    assert_shows(driver, "nothing to undo");
    driver_close(driver);
}
END_TEST

/* Drops overlap, and the queue behind them is counted a ball at a time. */
START_TEST(bars_only_ever_grow_to_the_bins_through_many_drops)
{
    struct driver *driver = driver_play("plinko", "8", "abc");
    const struct plinko *plinko = driver_round(driver)->state;
    const struct cascade *cascade = &view_of(driver)->cascade;
    int last[BINS_MAX] = {0};
    driver_keys(driver, "s s");
    for (int frame = 0; frame < 400; frame++) {
        if (frame % 20 == 0 && frame < 120)
            driver_move(driver, frame % 40 ? "drop 3" : "drop 700");
        driver_wait(driver, 17);
        int sum = 0;
        for (int bin = 0; bin < BINS_MAX; bin++) {
            ck_assert(last[bin] <= cascade->bins[bin] && cascade->bins[bin] <= plinko->bins[bin]);
            sum += last[bin] = cascade->bins[bin];
        }
        ck_assert_int_eq(sum, cascade->landed);
    }
    ck_assert_int_eq(cascade->landed, 3 * 703);
    driver_close(driver);
}
END_TEST

START_TEST(the_flow_writes_the_sum_of_a_bins_paths)
{
    struct driver *driver = driver_play("plinko", "sandbox", NULL);
    driver_move(driver, "rows 2");
    driver_move(driver, "lean 25");
    driver_keys(driver, "f Right");
    assert_shows(driver, "Bin 2: 3/4×1/4 + 1/4×3/4 = 3/8");
    driver_move(driver, "rows 12");
    driver_move(driver, "lean 50");
    const struct rect bin = plinko_layout_bin(&view_of(driver)->layout, 6);
    driver_click(driver, bin.x, bin.y);
    assert_shows(driver, "Bin 7, 924 paths: 22.6%×1/2 + 22.6%×1/2 = 22.6%"); /* 924 / 4096 */
    driver_close(driver);
}
END_TEST

START_TEST(bins_show_their_targets_and_ties_for_fullest)
{
    struct driver *driver = driver_play("plinko", "3", NULL);
    assert_shows(driver, "16.7%");
    assert_shows(driver, " 3,4 ");
    driver_close(driver);
}
END_TEST

static int count_glyphs(struct driver *driver, struct rect area, colour value)
{
    int count = 0;
    driver_screen(driver);
    for (int i = 0; i < area.w * area.h; i++) {
        const struct cell *cell =
            canvas_cell(&driver->arcade.canvas, area.x + i % area.w, area.y + i / area.w);
        count += cell->style.ink == value && cell->glyph != ' ';
    }
    return count;
}

START_TEST(the_band_narrows_and_no_stack_hides_the_target)
{
    struct driver *driver = driver_play("plinko", "3", "band");
    driver_resize(driver, 120, 50);
    int band[2];
    for (int i = 0; i < 2; i++) {
        driver_move(driver, i ? "drop 1000" : "drop 100");
        driver_settle(driver);
        const struct rect bin = plinko_layout_bin(&view_of(driver)->layout, 2);
        band[i] = count_glyphs(driver, bin, COLOUR_TEXT);
        ck_assert_int_ge(count_glyphs(driver, rect_inset(bin, -1, 0), PLINKO_TARGET), 2);
    }
    ck_assert(band[1] > 0 && 2 * band[1] <= band[0]);
    driver_close(driver);
}
END_TEST

/* Each row of this board shares its balls equally, to within the steps of 5. */
START_TEST(a_right_board_with_unlucky_balls_is_told_to_drop_more)
{
    static const char *const pegs[] = {"2 1 35", "2 2 65", "3 1 25", "3 3 75", "4 1 20", "4 2 40",
                                       "4 3 60", "4 4 80", "5 1 15", "5 2 35", "5 4 65", "5 5 85"};
    struct driver *driver = driver_play("plinko", "3", "abc");
    for (size_t i = 0; i < COUNT_OF(pegs); i++) {
        char move[32];
        text_format(move, sizeof move, "peg %s", pegs[i]);
        driver_move(driver, move);
    }
    driver_move(driver, "drop 100");
    driver_settle(driver);
    ck_assert_int_lt(plinko_stars(driver_round(driver)->state), STARS_MAX);
    assert_shows(driver, "The board is right, and these balls unlucky: drop more.");
    driver_close(driver);
}
END_TEST

START_TEST(a_win_shows_the_hidden_board)
{
    struct driver *driver = driver_play("plinko", "6", "abc");
    ck_assert(!view_of(driver)->shows_hidden);
    driver_solve(driver);
    ck_assert(view_of(driver)->shows_hidden);
    assert_shows(driver, "The hidden board");
    ck_assert_int_eq(plinko_board_pegs_changed(&view_of(driver)->hidden), 4);
    driver_close(driver);
}
END_TEST

START_TEST(leans_keep_their_numbers_at_every_width)
{
    struct driver *driver = driver_play("plinko", "8", "abc");
    driver_move(driver, "peg 8 3 15");
    for (int columns = 60; columns <= 84; columns++) {
        driver_resize(driver, columns, 20 + columns % 6);
        assert_shows(driver, "◂85");
    }
    driver_close(driver);
}
END_TEST

START_TEST(quests_are_played_by_mouse_alone)
{
    struct driver *driver = driver_play("plinko", "paths-2", "abc");
    const struct rect bucket = driver_find(driver, "◂A▸");
    driver_drag(driver, bucket.x, bucket.y, bucket.x + 18, bucket.y);
    for (int i = 0; i < 3; i++)
        driver_click_on(driver, "+10");
    const struct rect other = driver_find(driver, " B ");
    driver_click(driver, other.x, other.y);
    driver_click_on(driver, "+10");
    driver_click_on(driver, "+10");
    driver_click_on(driver, "-1 +");
    driver_input(driver, (struct input){INPUT_WHEEL, .x = other.x, .y = other.y, .wheel = -1});
    driver_click_on(driver, "Pour");
    driver_settle(driver);
    assert_shows(driver, "48 balls haul"); /* of 60, a half and 3/5 × 1/2 */
    driver_close(driver);

    driver = driver_play("plinko", "stall-3", "abc");
    const struct rect pile = driver_find(driver, "[pays 0]");
    const struct rect sign = driver_find(driver, "[0] a go");
    driver_drag(driver, pile.x + 3, pile.y - 2, pile.x + 8, pile.y - 4);
    driver_drag(driver, sign.x, sign.y, sign.x + 10, sign.y);
    driver_click_on(driver, "Open the stall");
    driver_settle(driver);
    assert_shows(driver, "Exactly 0"); /* (4 + 3 × 1 + 3 × 2 + 7) / 8 = 10/4 */
    assert_shows(driver, "Till 0 ");
    driver_close(driver);

    driver = driver_play("plinko", "sleuth-1", "abc");
    driver_click_on(driver, "\\1/");
    driver_click_on(driver, "Drop 50");
    driver_settle(driver);
    assert_shows(driver, "Dropped 50 | 0 | 0");
    driver_close(driver);

    driver = driver_play("plinko", "odds-2", "abc");
    const struct rect peg = driver_find(driver, "[◂75 25▸]");
    driver_drag(driver, peg.x + 4, peg.y, peg.x + 7, peg.y);
    assert_shows(driver, "[◂60 40▸]");
    driver_click_on(driver, "Put back");
    assert_shows(driver, "[◂75 25▸]");
    driver_close(driver);

    driver = driver_play("plinko", "paths-1", "abc");
    driver_click_on(driver, "104");
    assert_shows(driver, "╲ 104 balls ╱");
    assert_shows(driver, "[104]");
    driver_close(driver);
}
END_TEST

static int count_on_screen(struct driver *driver, const char *glyph)
{
    int count = 0;
    for (const char *at = driver_screen(driver); (at = strstr(at, glyph)); at++)
        count++;
    return count;
}

START_TEST(level_pegs_keep_their_numbers_on_a_tight_board_at_rest)
{
    struct driver *driver = driver_play("plinko", "8", "abc");
    ck_assert_int_ge(count_on_screen(driver, "50%"), 8 * 9 / 2);
    driver_close(driver);
}
END_TEST

START_TEST(a_sleuths_stacks_show_only_once_the_cover_is_off)
{
    struct driver *driver = driver_play("plinko", "sleuth-1", "abc");
    driver_keys(driver, "Left f");
    driver_settle(driver);
    const struct sleuth *sleuth = quest_round_board(driver_round(driver)->state);
    char text[32];
    text_format(text, sizeof text, "▒ %d ▒", sleuth->tally.bins[1]);
    assert_shows(driver, text);
    assert_hides(driver, "●●");
    driver_keys(driver, "0 Space");
    driver_settle(driver);
    assert_shows(driver, "50, 0 and 0 balls");
    assert_hides(driver, "●●");
    text_format(text, sizeof text, "name a %d", 100 * sleuth->tally.bins[1] / 50);
    driver_move(driver, text);
    driver_move(driver, "reveal");
    driver_settle(driver);
    assert_shows(driver, "●●●●");
    assert_hides(driver, "▒");
    driver_close(driver);
}
END_TEST

static struct driver *run_plan(const char *level, const char *seed, const char *keys)
{
    struct driver *driver = driver_play("plinko", level, seed);
    driver_keys(driver, keys);
    driver_keys(driver, "Space");
    driver_settle(driver);
    return driver;
}

/* Bins 1 and 3 get 1/8 and 3/8 of a sack of 64, 72 or 104. The ledge is at 10 to 25. */
START_TEST(a_bucket_is_sized_in_any_form_and_only_a_win_opens_the_shutters)
{
    static const struct {
        const char *keys, *shown;
        bool is_right;
    } rigs[] = {{"Right 2 4", "\\o/", true},
                {"Right 3 / 8", "\\o/", true},
                {"Enter Enter 2 / 1 6", "\\o/", true},
                {"Enter Enter 0 , 1 2 5", "\\o/", true},
                {"3 7 . 5 % Right", "\\o/", true},
                {"Right 2 2 Up Up Up Down Enter Enter Enter", "\\o/", true},
                {"9", "┃▒▒short▒▒┃", false},
                {"7", "╱  over!  ╱", false},
                {"8", "stops short", false},
                {"Enter Right 2 7", "BANG!", false}};
    for (size_t i = 0; i < COUNT_OF(rigs); i++) {
        struct driver *driver = run_plan("paths-1", "abc", rigs[i].keys);
        assert_shows(driver, rigs[i].shown);
        ck_assert_int_eq(count_on_screen(driver, "▒") == 0, rigs[i].is_right);
        driver_close(driver);
    }
}
END_TEST

static void assert_same_picture(const char *level, const char *seed, const char *near,
                                const char *far, struct rect area)
{
    struct driver *drivers[] = {run_plan(level, seed, near), run_plan(level, seed, far)};
    for (int i = 0; i < 2; i++)
        driver_screen(drivers[i]);
    for (int at = 0; at < area.w * area.h; at++) {
        const int x = area.x + at % area.w;
        const int y = area.y + at / area.w;
        const uint32_t glyph = canvas_cell(&drivers[0]->arcade.canvas, x, y)->glyph;
        ck_assert_uint_eq(canvas_cell(&drivers[1]->arcade.canvas, x, y)->glyph, glyph);
    }
    for (int i = 0; i < 2; i++) {
        assert_shows(drivers[i], "short");
        driver_close(drivers[i]);
    }
}

START_TEST(a_near_miss_looks_like_a_far_one)
{
    assert_same_picture("paths-1", "abc", "1 1", "6 0", rect_of(1, 4, 60, 12));
    assert_same_picture("odds-1", "fox", "Down 3 1", "Down 9 9", rect_of(1, 13, 56, 5));
}
END_TEST

/* The bins take 9, 27, 27 and 9 toys. */
START_TEST(spare_toys_look_alike_however_many_they_are)
{
    struct driver *driver = run_plan("stall-1", "word", "1 0 Down 6 0 Down 2 7 Down 8");
    ck_assert_int_eq(count_on_screen(driver, "spare"), 2);
    ck_assert_int_eq(count_on_screen(driver, "out!"), 1);
    assert_shows(driver, "│█████████│█████████│         │");
    driver_close(driver);
}
END_TEST

START_TEST(a_wrong_nights_till_never_shows_a_number)
{
    struct driver *driver = driver_play("plinko", "stall-6", "word");
    driver_keys(driver, "1 1 Down 1 Space");
    for (int frame = 0; frame < 60; frame++) {
        driver_wait(driver, 100);
        ck_assert_int_eq(count_on_screen(driver, "Till ─") + count_on_screen(driver, "Till short"),
                         1);
    }
    assert_shows(driver, "Till short");
    driver_close(driver);
}
END_TEST

START_TEST(a_small_window_keeps_every_peg_whole)
{
    struct driver *driver = driver_play("plinko", "stall-2", "word");
    driver_resize(driver, 60, 20);
    driver_keys(driver, "1 9 2");
    assert_shows(driver, "[192]");
    ck_assert_int_eq(count_on_screen(driver, " ⠤50%⠤"), 10);
    driver_close(driver);
    driver = driver_play("plinko", "paths-6", "abc");
    driver_resize(driver, 60, 20);
    assert_shows(driver, "[75▸]");
    driver_close(driver);
    driver = driver_play("plinko", "odds-4", "fig");
    driver_resize(driver, 60, 20);
    assert_shows(driver, "#25 75# ◂25 75▸ ");
    assert_shows(driver, "│(=-.-=)│");
    driver_close(driver);
}
END_TEST

START_TEST(a_small_window_keeps_the_legend_and_clear_labels)
{
    static const char *const levels[] = {"paths-3", "paths-5"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        struct driver *driver = driver_play("plinko", levels[i], "fox");
        driver_resize(driver, 60, 20);
        assert_shows(driver, "◂75 75% left");
        assert_hides(driver, "60▸");
        assert_shows(driver, " ⣀◂75⠒ ");
        assert_hides(driver, "⠁");
        driver_close(driver);
    }
}
END_TEST

START_TEST(the_gold_balls_are_counted_at_the_gold_peg)
{
    for (int seed = 0; seed < 12; seed++) {
        struct driver *driver = driver_play("plinko", "paths-6", text_grouped(seed).digits);
        const struct hoist *hoist = quest_round_board(driver_round(driver)->state);
        const struct phrase lean =
            plinko_lean_text(hoist->machine.board.right[hoist->given.row][hoist->given.column]);
        driver_resize(driver, 60, 20);
        ck_assert_int_eq(driver_find(driver, phrase_of("%d gold", hoist->hopper).text).y,
                         driver_find(driver, phrase_of("[%s]", lean.text).text).y);
        driver_close(driver);
    }
}
END_TEST

START_TEST(a_bucket_out_of_the_gold_balls_reach_is_shown_empty)
{
    struct driver *driver = run_plan("paths-6", "fox", "Enter 1");
    assert_shows(driver, "┃ empty ┃");
    assert_shows(driver, "No path from the gold peg");
    driver_close(driver);
}
END_TEST

/* Bin 1 gets its 54% from either peg on its path, but the lower one leaves the cat 36%. */
START_TEST(the_cat_wakes_or_sleeps_on_as_its_share_says)
{
    struct driver *driver = run_plan("odds-1", "fig", "Down 1 0");
    assert_shows(driver, "HISS!");
    assert_shows(driver, "You woke my cat!");
    assert_hides(driver, "36%");
    driver_keys(driver, "Up 1 0 Space");
    driver_settle(driver);
    assert_shows(driver, "(=-.-=)");
    assert_shows(driver, " 9% ");
    assert_shows(driver, "\\o/");
    driver_close(driver);
}
END_TEST

/* The order is 11% in bin 3. */
START_TEST(a_peg_shows_what_was_typed_and_a_win_is_level_with_the_line)
{
    for (int rows = 20; rows <= 48; rows += 2) {
        struct driver *driver = driver_play("plinko", "odds-2", "c");
        driver_resize(driver, 80, rows);
        driver_keys(driver, "2 0 Down Down 5 5");
        assert_shows(driver, " ◂80 20▸");
        assert_shows(driver, "[◂45 55▸]");
        driver_keys(driver, "Space");
        driver_settle(driver);
        struct canvas *canvas = &driver->arcade.canvas;
        const struct rect wall = driver_find(driver, "┤ ");
        const uint32_t top = canvas_cell(canvas, wall.x - 2, wall.y)->glyph;
        const uint32_t above = canvas_cell(canvas, wall.x - 2, wall.y - 1)->glyph;
        ck_assert(top >= U'▁' && top <= U'█');
        ck_assert(above < U'▁' || above > U'█');
        driver_close(driver);
    }
}
END_TEST

START_TEST(a_half_typed_number_is_not_run)
{
    static const struct {
        const char *level, *keys;
    } tries[] = {{"paths-2", "3 / Space"},
                 {"paths-2", ". 3 3 3 Space"},
                 {"stall-3", "9 Down 7 5 Space"},
                 {"stall-3", "9 Down 7 5 Enter"},
                 {"paths-2", ". 3 3 3 Enter"},
                 {"stall-2", "7 . 5 Space Space"},
                 {"odds-2", "6 7 . 5 Space Space"},
                 {"odds-2", "1 2 0 Down Space"},
                 {"sleuth-1", "Left f Space 6 2 . 5 Space Space"},
                 {"paths-2", "3 0 0"}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        struct driver *driver = driver_play("plinko", tries[i].level, "abc");
        driver_keys(driver, tries[i].keys);
        ck_assert_int_eq(round_status(driver_round(driver)).measures.wrong_tries, 0);
        ck_assert_int_eq(driver_play_screen(driver)->scene.message.tone, TONE_WARNING);
        driver_close(driver);
    }
}
END_TEST

/* The order is 11% in bin 3. */
START_TEST(any_whole_lean_is_taken_as_it_is_typed)
{
    static const char *const plans[] = {"2 0 Down Down 5 5 Space", "2 2 Down Down 5 0 Space",
                                        "1 / 5 Down Down 0 . 5 5 Space",
                                        "6 7 . 5 Down 2 0 % Down Down 5 5 0 Space Backspace Space"};
    for (size_t i = 0; i < COUNT_OF(plans); i++) {
        struct driver *driver = driver_play("plinko", "odds-2", "c");
        driver_keys(driver, plans[i]);
        const struct measures measures = round_status(driver_round(driver)).measures;
        ck_assert_msg(measures.puzzles_solved == 1 && measures.wrong_tries == 0, "%s", plans[i]);
        driver_close(driver);
    }
}
END_TEST

START_TEST(the_flows_sum_shows_beside_a_tutorial)
{
    struct driver *driver = driver_play("plinko", "2", NULL);
    driver_keys(driver, "f");
    assert_shows(driver, "Bin 1: 1/2×1/2×1/2×1/2 = 1/16");
    assert_shows(driver, "These pegs can lean");
    driver_close(driver);
}
END_TEST

START_TEST(a_late_space_keeps_the_try_and_the_diagnosis)
{
    static const struct {
        const char *level, *keys, *verdict;
    } tries[] = {{"paths-2", "5 9 Space", "does not fill"},
                 {"odds-2", "5 Space", " than "},
                 {"stall-2", "1 Space", "cheats"},
                 {"sleuth-1", "Left f Space 0", "stays on"}};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        struct driver *driver = driver_play("plinko", tries[i].level, "abc");
        driver_keys(driver, tries[i].keys);
        for (int press = 0; press < 3; press++) {
            driver_settle(driver);
            driver_keys(driver, "Space");
        }
        assert_shows(driver, tries[i].verdict);
        ck_assert_int_eq(round_status(driver_round(driver)).measures.wrong_tries, 1);
        driver_close(driver);
    }
}
END_TEST

TEST_SUITE("plinko view", a_bucket_out_of_the_gold_balls_reach_is_shown_empty,
           the_cat_wakes_or_sleeps_on_as_its_share_says,
           a_small_window_keeps_the_legend_and_clear_labels,
           the_gold_balls_are_counted_at_the_gold_peg,
           a_peg_shows_what_was_typed_and_a_win_is_level_with_the_line,
           any_whole_lean_is_taken_as_it_is_typed,
           a_bucket_is_sized_in_any_form_and_only_a_win_opens_the_shutters,
           a_near_miss_looks_like_a_far_one, spare_toys_look_alike_however_many_they_are,
           a_wrong_nights_till_never_shows_a_number, a_small_window_keeps_every_peg_whole,
           a_half_typed_number_is_not_run, the_flows_sum_shows_beside_a_tutorial,
           a_late_space_keeps_the_try_and_the_diagnosis,
           level_pegs_keep_their_numbers_on_a_tight_board_at_rest,
           a_sleuths_stacks_show_only_once_the_cover_is_off,
           leans_keep_their_numbers_at_every_width, the_flow_writes_the_sum_of_a_bins_paths,
           bins_show_their_targets_and_ties_for_fullest,
           the_band_narrows_and_no_stack_hides_the_target,
           a_right_board_with_unlucky_balls_is_told_to_drop_more, a_win_shows_the_hidden_board,
           quests_are_played_by_mouse_alone, bars_only_ever_grow_to_the_bins_through_many_drops,
           the_tutorial_leads_to_three_stars, keys_drag_wheel_and_slider_all_lean_pegs,
           the_bins_follow_the_balls_of_which_at_most_100_fall_at_once,
           overlays_show_theory_and_pascals_triangle, undo_takes_back_a_peg_at_a_time)
