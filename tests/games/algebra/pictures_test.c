/* What the quests' pictures show of an answer, and what they must keep back. */
#include "base/utf8.h"
#include "games/algebra/view/quests/picture.h"
#include "support/suite.h"

enum { COLUMNS = 56, ROWS = 13 };

struct trial {
    void (*picture)(struct canvas *, struct rect, const struct showing *);
    enum task_kind kind;
    const char *problem, *answer;
    bool is_wrong;
};

/* The picture's text; valid until the next call. */
static const char *drawn(struct trial trial, double progress)
{
    static struct text text;
    struct desk desk = {0};
    struct canvas canvas = {0};
    ck_assert(algebra_desk_set(&desk, 0, trial.problem, trial.kind, NULL));
    canvas_resize(&canvas, COLUMNS, ROWS);
    canvas_clear(&canvas, ALGEBRA_PAPER);
    trial.picture(&canvas, canvas_area(&canvas),
                  &(struct showing){&desk, desk.lines[0], trial.answer, 1, progress,
                                    .is_tested = true, .is_wrong = trial.is_wrong,
                                    .is_answer = !trial.is_wrong, .is_running = progress < 1});
    text.length = 0;
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        char glyph[UTF8_MAX_BYTES + 1];
        utf8_encode(canvas.cells[i].glyph, glyph);
        text_add(&text, "%s%s", glyph, (i + 1) % COLUMNS ? "" : "\n");
    }
    canvas_free(&canvas);
    return text_string(&text);
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

START_TEST(the_answer_weighs_both_sides_of_the_problem)
{
    static const char *const cases[][3] = {{"5x + 2 = 3x + 10", "x = 4", " weighs 22 "},
                                           {"8 - 3(x + 8) = -25", "x = 3", " weighs -25 "},
                                           {"(x + 1)/2 - x/3 = 2", "x = 9", " weighs 2 "}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct trial trial = {algebra_picture_pans, TASK_LINEAR, cases[i][0], cases[i][1],
                                    false};
        ck_assert_int_eq(count_of(drawn(trial, 1), cases[i][2]), 2);
    }
}
END_TEST

START_TEST(wrong_factors_cross_the_tiles_that_do_not_fit)
{
    struct trial trial = {algebra_picture_tiles, TASK_QUADRATIC, "x^2 + x - 6 = 0",
                          "(x - 3)(x + 2) = 0", true};
    assert_contains(drawn(trial, 1), "−3x + 2x is −x, not x");
    ck_assert_int_eq(count_of(drawn(trial, 1), "✗"), 2 + 1);
    ck_assert_int_eq(count_of(drawn(trial, SUSPENSE / 2), "✗"), 0);
    trial.answer = "(x + 4)(x - 3) = 0";
    assert_contains(drawn(trial, 1), "That makes −12, not −6");
    ck_assert_int_eq(count_of(drawn(trial, 1), "✗"), 1 + 1);
}
END_TEST

TEST_SUITE("algebra pictures", wrong_factors_cross_the_tiles_that_do_not_fit,
           the_answer_weighs_both_sides_of_the_problem)
