/* Mend, played from what its state shows: a line is sound if the known answer fits it. */
#include "engine/quest_round.h"
#include "games/algebra/quests/mend.h"
#include "games/algebra/rules/algebra.h"
#include "support/arcade_driver.h"
#include "support/rounds.h"
#include "support/suite.h"

enum { LEVELS = 5, SEEDS = 200 };

static const struct tree *tree_of(const struct round *round)
{
    return quest_round_board(round->state);
}

static struct rational solution_of(const char *text)
{
    struct equation line;
    struct maths_fault fault;
    ck_assert_msg(algebra_equation_parse(text, 'x', &line, &fault), "%s", text);
    return algebra_equation_solution(&line);
}

static struct phrase shown_on(const struct round *round, int branch)
{
    return algebra_tree_line_text(tree_perch(tree_of(round))->branches[branch].shown);
}

/* Picks the branch of that deed, and returns it; or NO_BRANCH. */
static int pick_by(struct round *round, const char *deed)
{
    for (int i = 0; i < BRANCHES; i++)
        if (text_equal(algebra_deed_text(tree_perch(tree_of(round))->branches[i].deed).text,
                       deed)) {
            play_moves(round, phrase_of("pick %d", i + 1).text);
            return i;
        }
    return NO_BRANCH;
}

/* 5x + 3 = 2x + 15, with -2x picked, in the first tree where that branch says `shown`. */
static struct round *open_tree(const char *level, const char *shown)
{
    for (int worms = 0; worms < 200; worms++) {
        struct round *round = open_quest_puzzle(
            &algebra_rules, level,
            phrase_of("{\"left\": [5, 3, 0, 0], \"right\": [2, 15, 0, 0], \"worms\": %d}", worms)
                .text);
        const int branch = pick_by(round, "-2x");
        if (branch != NO_BRANCH && text_equal(shown_on(round, branch).text, shown))
            return round;
        round_free(round);
    }
    ck_abort_msg("no tree has %s", shown);
    return NULL;
}

static void take(struct round *round, const char *deed, const char *line)
{
    const int branch = pick_by(round, deed);
    ck_assert_msg(branch != NO_BRANCH, "no branch for %s", deed);
    const bool is_sound = text_equal(shown_on(round, branch).text, line);
    play_moves(round, is_sound ? "hop" : phrase_of("step %s", line).text);
}

START_TEST(a_branch_holds_just_when_its_line_keeps_the_solution)
{
    struct rng rng = rng_from_seed("mend", "walk");
    int held = 0;
    int snapped = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct round *round =
            open_round(&algebra_rules, phrase_of("mend-%d", seed % LEVELS + 1).text,
                       text_grouped(seed).digits);
        const struct rational answer = solution_of(tree_of(round)->desk.lines[0]);
        while (round_status(round).measures.wrong_tries == 0 && tree_of(round)->hops < 2) {
            const int branch = rng_below(&rng, BRANCHES);
            const struct phrase shown = shown_on(round, branch);
            const bool is_sound = algebra_rational_equal(answer, solution_of(shown.text));
            play_moves(round, phrase_of("pick %d", branch + 1).text);
            if (!round_play(round, "hop", NULL, &(struct error){{0}}))
                break;
            ck_assert_msg(round_status(round).measures.wrong_tries == !is_sound, "%s", shown.text);
            ck_assert_uint_eq(round->slip_count, 0);
            held += is_sound;
            snapped += !is_sound;
        }
        round_free(round);
    }
    ck_assert(held > SEEDS / 2 && snapped > SEEDS / 2);
}
END_TEST

START_TEST(a_mended_branch_gives_its_worm_and_the_bird_gets_home)
{
    static const char *const mends[] = {"step 3x + 3 = 15", "step 15=3+3x"};
    for (size_t i = 0; i < COUNT_OF(mends); i++) {
        struct round *round = open_tree("mend-2", "7x + 3 = 15");
        play_moves(round, mends[i]);
        ck_assert_int_eq(tree_perch(tree_of(round))->worms, 1);
        take(round, "-3", "3x = 12");
        take(round, "÷3", "x = 4");
        ck_assert_int_eq(round_status(round).measures.puzzles_solved, 1);
        ck_assert_int_eq(round_status(round).measures.wrong_tries, 0);
        round_free(round);
    }
}
END_TEST

START_TEST(a_wrong_mend_is_diagnosed_from_the_line_that_the_bird_is_on)
{
    struct round *round = open_tree("mend-3", "5x + 3 = 15");
    assert_slip(round, "step 7x + 3 = 15", "sign");
    round_free(round);
    round = open_tree("mend-3", "3x + 3 = 15");
    assert_slip(round, "step 5x + 3 = 15", "one_side");
    assert_slip(round, "step 3x = 15", NULL);
    round_free(round);
}
END_TEST

START_TEST(a_copy_or_a_short_cut_catches_no_worm_and_tells_nothing)
{
    static const char *const shown[] = {"7x + 3 = 15", "3x + 3 = 15"};
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        struct round *round = open_tree("mend-2", shown[i]);
        assert_refused(round, phrase_of("step %s", shown[i]).text, "says that already");
        assert_refused(round, "step x = 4", "chicks");
        assert_refused(round, "step 9 = x", "chicks");
        play_moves(round, "step 3x = 12\nstep 5x + 3 = 2x + 15\nstep 5x - 2x + 3 = 15");
        ck_assert_int_eq(tree_of(round)->hops, 0);
        ck_assert_int_eq(round_status(round).measures.wrong_tries, 0);
        round_free(round);
    }
}
END_TEST

START_TEST(a_snapped_branch_costs_one_try_and_can_be_mended)
{
    struct round *round = open_tree("mend-2", "7x + 3 = 15");
    assert_slip(round, "hop", NULL);
    assert_refused(round, "hop", "snapped");
    play_moves(round, "step 3x + 3 = 15");
    ck_assert_int_eq(tree_perch(tree_of(round))->worms, 1);
    round_free(round);
}
END_TEST

START_TEST(night_sends_a_wandering_bird_back_to_the_start)
{
    struct round *round = open_tree("mend-2", "3x + 3 = 15");
    take(round, "-2x", "3x + 3 = 15");
    take(round, "-3", "3x = 12");
    take(round, "-12", "3x - 12 = 0");
    take(round, "+12", "3x = 12");
    ck_assert_int_eq(round_status(round).measures.wrong_tries, 0);
    take(round, "-12", "3x - 12 = 0");
    ck_assert_int_eq(round_status(round).measures.wrong_tries, 1);
    ck_assert(tree_of(round)->hops == 0 && tree_perch(tree_of(round))->worms == 0);
    round_free(round);
}
END_TEST

START_TEST(a_branch_is_clicked_and_its_line_is_edited)
{
    struct driver *driver = driver_play("algebra", "mend-2", "abc");
    const struct phrase line = shown_on(driver_round(driver), 2);
    driver_click_on(driver, "−10x");
    ck_assert_str_eq(driver_round(driver)->moves[0].line, "pick 3");
    driver_click_on(driver, "Edit the line");
    assert_shows(driver, phrase_of("Should be ▸ %s", line.text).text);
    driver_keys(driver, "Enter");
    assert_shows(driver, "says that already");
    driver_close(driver);
}
END_TEST

TEST_SUITE("algebra mend", a_branch_holds_just_when_its_line_keeps_the_solution,
           a_mended_branch_gives_its_worm_and_the_bird_gets_home,
           a_wrong_mend_is_diagnosed_from_the_line_that_the_bird_is_on,
           a_copy_or_a_short_cut_catches_no_worm_and_tells_nothing,
           a_snapped_branch_costs_one_try_and_can_be_mended,
           night_sends_a_wandering_bird_back_to_the_start,
           a_branch_is_clicked_and_its_line_is_edited)
