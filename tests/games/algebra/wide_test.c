/* The wider maths, against answers worked out by hand and by substitution. */
#include "games/algebra/rules/algebra.h"

#include "base/alloc.h"
#include "base/utf8.h"
#include "support/suite.h"

#include <math.h>

static struct algebra_task task_of(const char *problem)
{
    struct algebra_task task;
    struct error why;
    if (!algebra_task_read(problem, &task, &why))
        ck_abort_msg("%s: %s", problem, why.text);
    return task;
}

static struct judgement judged(const struct algebra_task *task, const char *line)
{
    struct judgement judgement;
    struct error why;
    if (!algebra_task_judge(task, task->line, 0, line, &judgement, &why))
        ck_abort_msg("%s: %s", line, why.text);
    return judgement;
}

/* 'A' for the answer, 'R' for a right line short of it, '~' for rounded and 'W' for wrong. */
static char mark_of(const struct algebra_task *task, const char *line)
{
    const struct judgement judgement = judged(task, line);
    return "RW~A"[judgement.stages & stage_bit(STAGE_SOLVED) ? 3 : judgement.ruling];
}

START_TEST(each_kind_takes_its_answer_in_any_form_and_any_valid_method)
{
    static const struct {
        const char *problem, *answer, *lines[9];
    } cases[] = {
        {"-2x + 3 < 11",
         "x > -4",
         {"A-4 < x", "R-2x < 8", "R-x < 4", "Rx > -8/2", "Wx < -4", "Wx ≥ -4", "Wno solution"}},
        {"1 ≤ 2x + 3 < 9",
         "-1 <= x < 3",
         {"A3 > x >= -1", "Ax >= -1 and x < 3", "R-2 <= 2x < 6", "Wx < 3"}},
        {"3x > 1", "x > 1/3", {"~x > 0.33"}},
        {"2x + 3y = 12; x - y = 1",
         "x = 3; y = 2",
         {"Ay = 2, x = 3", "AX = 3 and Y = 2", "Rx = 3", "R5y = 10", "Rx = y + 1", "Wx = 3; y = 1",
          "Wx + y = 4"}},
        {"x + y = 1; 2x + 2y = 5", "no solution", {"R0 = 3", "Wx = 1", "Winfinitely many"}},
        {"x + y = 1; 2x + 2y = 2", "infinitely many", {"R0 = 0", "Wx = 1; y = 0", "Wno solution"}},
        {"x² - 5x + 6 = 0",
         "x = 2 or x = 3",
         {"Ax = 3 or x = 2", "Ax = 2, 3", "R(x-2)(x-3) = 0", "R(x - 5/2)^2 = 1/4",
          "Rx = (5 ± sqrt(25 - 24))/2", "Rx - 2.5 = ±0.5", "Wx = 2", "Wx = 2 or x = 3 or x = 4"}},
        {"x^2 = 9", "x = -3 or x = 3", {"Ax = ±3", "Ax = +-3", "Rx = ±√9", "Wx = 3"}},
        {"x^2 + 6x + 9 = 0", "x = -3", {"Ax = -3 or x = -3"}},
        {"x^2 + 1 = 0", "no solution", {"Rx^2 = -1", "Wx = -1"}},
        {"2(x + 1) = 2x + 2", "every number", {"Aall real numbers", "R2 = 2", "Wx = 0"}},
        {"v = u + at for t",
         "t = (v - u)/a",
         {"At = v/a - u/a", "A(u - v)/(-a) = t", "Rat = v - u", "Wt = v - u/a", "Wt = t",
          "Wt^2 = (v-u)^2/a^2"}},
        {"A = (a + b)h/2 for a", "a = (2A - bh)/h", {"Aa = 2A/h - b", "Wa = 2a/h - b"}},
        {"C = 2πr for r", "r = C/(2pi)", {"Ar = c/(2π)"}},
        {"y = (x + 1)/(x - 2) for x",
         "x = (2y + 1)/(y - 1)",
         {"Ax = 2 + 3/(y - 1)", "Rxy - x = 2y + 1"}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct algebra_task task = task_of(cases[i].problem);
        ck_assert_str_eq(task.answer, cases[i].answer);
        ck_assert_int_eq(mark_of(&task, task.answer), 'A');
        for (const char *const *line = cases[i].lines; *line; line++)
            ck_assert_msg(mark_of(&task, *line + 1) == **line, "%s: %s", task.line, *line);
    }
}
END_TEST

START_TEST(a_lost_or_added_solution_is_told)
{
    static const char *const cases[][3] = {
        {"x^2 = 3x", "x = 3", "loses a solution"},
        {"x^2 = 3x", "x^2/x = 3", "loses a solution"},
        {"2x = 6", "x^2 = 9", "allows x = -3, which does not fit"},
        {"x^2 = 4", "x = 2 or x = -2 or x = 0", "allows x = 0"},
        {"2x = 6", "every number", "Not every number fits"},
        {"x + 1 < 4", "x <= 3", "allows x = 3"},
        {"x + 1 < 4", "x < 2", "leaves out x = 2"},
        {"x + 1 < 4", "x < 9", "allows x = 8"},
        {"x + 1 <= 4", "x < -9", "leaves out x = -9"},
        {"1 < x + 1 < 4", "x > 0", "allows x = 10"},
        {"2x = 6", "no solution", "loses a solution"},
        {"x^2 - 5x + 6 = 0", "(x - 1)(x - 6) = 0", "multiply out to x^2 - 7x + 6"},
        {"x + y = 5; x - y = 1", "3x + 3y = 14", "the first equation's times 3"},
        {"x + y = 5; x - y = 1", "2y = 5", "Subtracting gives that left side"},
        {"x + y = 5; x - y = 1", "x = 9", "x=9 and y=-4, which fit the first equation but not"},
        {"16 <= 3x + 1", "17 <= 3x", "x = 5,"},
        {"v = u + at for t", "v = at", "fit the formula, but your sides come to"},
        {"x^2 - 5x + 6 = 0", "x = 2 or x = 4", "x = 4, which does not fit"},
        {"x + y = 5; x - y = 1", "x = 4; y = 1", "the first equation, but not the second"},
        {"x + y = 5; x - y = 1", "y = 0; x = 1", "the second equation, but not the first"},
        {"x + y = 5; x - y = 1", "x = 0; y = 0", "neither"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct algebra_task task = task_of(cases[i][0]);
        assert_contains(judged(&task, cases[i][1]).fact, cases[i][2]);
    }
    const struct algebra_task task = task_of("x^2 = 3x");
    assert_contains(judged(&task, "x = 3").diagnosis.text, "Dividing by the letter");
}
END_TEST

#define ADDABLE "5x + 2y = -4; 3x + 2y = 4"
#define UNSCALED "5x + 3y = 12; 2x - 5y = -20"
#define PARALLEL "3x - 2y = 12; 6x - 4y = -44"
#define SUBSTITUTED "x - 3y = -1; y = 2x - 3"

START_TEST(a_slip_is_named_only_where_it_is_certain)
{
    /* The problem, the line above if it is another, the wrong line, its slip, and some words. */
    static const char *const cases[][5] = {
        {ADDABLE, NULL, "8x = 0", "other", "y terms do not cancel when you add: 2y + 2y is not 0"},
        {ADDABLE, NULL, "8x = 3", "other", "does not follow"},
        {ADDABLE, NULL, "2x = 0", "mixed_sides", "Subtracting gives that left side"},
        {"5x + 2y = 9; 3x - 2y = -1", NULL, "2x = 10", "other", "not cancel when you subtract"},
        {UNSCALED, "10x + 6y = 24; 10x - 25y = -100", "-19y = 124", "lost_minus",
         "6y - (-25y) is not -19y"},
        {UNSCALED, "10x - 25y = -100", "-19y = 124", "lost_minus", "negative adds"},
        {UNSCALED, "10x - 25y = -100", "19y = 124", "other", "Mind the signs"},
        {UNSCALED, NULL, "17y = 124", "other", "does not follow"},
        {SUBSTITUTED, NULL, "x - 6x - 9 = -1", "minus_bracket", "-3(2x - 3)"},
        {SUBSTITUTED, NULL, "x - 6x - 3 = -1", "bracket", "-3(2x - 3)"},
        {SUBSTITUTED, NULL, "x - 6x + 8 = -1", "other", "does not follow"},
        {"6(x - 7) + 5x = 11x - 42", NULL, "x = 0", "other", "loses a solution"},
        {"4(x + 6) + 6x = 10x + 24", NULL, "x = 0", "other", "loses a solution"},
        {"2(x + 3) = 2x + 6", NULL, "x = 0", "other", "loses a solution"},
        {"4(x + 6) + 6x = 10x + 24", NULL, "10x + 6 = 10x + 24", "bracket", "4(x + 6)"},
        {"6x - 3 = 3x + 9", NULL, "x = 12 - 3", "other", "does not balance"},
        {"6x - 6 = 5x - 5", NULL, "x - 6 = 5", "lost_minus", "minus"},
        {"2(x - 1) + 4x = 7x - 11", NULL, "x = -9", "other", "sign"},
        {PARALLEL, NULL, "6x - 4y = 12", "one_side", "first equation's times 2"},
        {PARALLEL, NULL, "3x - 2y = -44", "one_side", "second equation's times 1/2"},
        {PARALLEL, NULL, "0 = 56", "one_side", "2 times the first minus the second"},
        {PARALLEL, NULL, "0 = -20", "mixed_sides", "not one of each"},
        {UNSCALED, NULL, "31x = -8", "one_side", "5 times the first plus 3 times the second"},
        {"-9 = 2x - 23", NULL, "2x = 32", "other", "sign of each term"},
        {"x/2 + 6 = 10", NULL, "x = 2", "other", "from x/2, multiply by 2: do not divide"},
        {"3x + 2 < 14", NULL, "x < 12", "other", "from 3x, divide by 3."},
        {"2 - 3x < 14", NULL, "x > 12", "other", "from -3x, divide by -3."},
        {"1 <= 2x + 3 < 9", NULL, "-2 <= 2x < 9", "one_side", "subtract in all three"},
        {"1 <= 2x + 3 < 9", NULL, "-2 <= x < 6", "one_side", "divide all three"},
        {"1 <= 2x + 3 < 9", NULL, "-2 <= 2x < 7", "other", "allows"},
        {"1 < x - 3 < 9", NULL, "4 < x - 3 < 9", "one_side", "all three"},
        {"r = b(c + a) for a", NULL, "a = (r - c)/b", "bracket", "b(c + a)"},
        {"x^2 = 49", NULL, "x = 24.5", "wrong_inverse", "halving"},
        {"x^2 = 49", NULL, "x = 49", "one_side", "square root"},
        {"x^2 = 49", NULL, "x = 7", "lost_solution", "joined by \"or\""},
        {"x(x + 2) = 15", NULL, "x = 15 or x = 13", "other", "only if it is 0"},
        {"r = b(a + c) for a", NULL, "a = (r - c)/b", "bracket", "b(a + c)"},
        {"r = b(a + c) for a", NULL, "a = r - b - c", "wrong_inverse", "dividing undoes"},
        {"r + b = a(b + 5) + a for a", NULL, "r + b = ab + 5 + a", "bracket", "a(b + 5)"},
        {"x(x + 1) = 42", NULL, "x^2 + x + 42 = 0", "sign", "No number fits that line"},
        {"x(x + 1) = 42", "42 = x^2 + x", "x^2 + x + 42 = 0", "sign", "+42 becomes -42"},
        {"x^2 = 3x + 40", NULL, "x^2 + 3x + 40 = 0", "sign", "each term"},
        {"x^2 = 3x + 40", NULL, "x^2 + 3x - 40 = 0", "sign", "+3x becomes -3x"},
        {"x^2 - 7 = 93", NULL, "x^2 = 86", "sign", "-7 becomes +7"},
        {"x^2 - 7 = 93", NULL, "x^2 = 93", "one_side", "add 7 to both"},
        {"x^2 - 7 = 93", NULL, "x^2 = 87", "other", "No whole number or fraction"},
        {"x^2 - 7 = 93", "x^2 = 93 + 7", "x^2 = 86", "other", "No whole number or fraction"},
        {"(2x + 3)(x - 4) = 0", NULL, "x = -3 or x = 4", "one_side",
         "2x = -3 still needs dividing"},
        {"(2x + 3)(x - 4) = 0", "2x = -3 or x = 4", "x = -3 or x = 4", "one_side", "by 2"},
        {"(2x + 3)(x - 3) = 0", NULL, "x = -3", "other", "does not fit"},
        {"c = 3(d - t) for d", NULL, "d = (c + t)/3", "bracket", "3(d - t)"},
        {"c = 3(d - t) for d", NULL, "d = (c - t)/3", "other", "fit the formula"},
        {"a(s + b) = cs for s", NULL, "as + b = cs", "bracket", ""},
        {"as + b = cs + d for s", NULL, "as + cs = d - b", "sign", ""},
        {"as + b = cs + d for s", NULL, "as + cs + b = d", "sign", ""},
        {"as + b = cs + d for s", NULL, "d + b = as - cs", "sign", ""},
        {"as + b = cs + d for s", NULL, "as - cs = d", "other", "fit the formula"},
        {"bx - q = 6x for x", NULL, "x = q/(b + 6)", "sign", "changes its sign"},
        {"bx - q = 6x for x", NULL, "x = q/(b + 5)", "other", "fit the formula"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct algebra_task task = task_of(cases[i][0]);
        struct judgement got;
        char words[sizeof got.fact + sizeof got.diagnosis.text];
        ck_assert(algebra_task_judge(&task, cases[i][1] ? cases[i][1] : task.line, 0, cases[i][2],
                                     &got, NULL));
        text_format(words, sizeof words, "%s %s", got.fact, got.diagnosis.text);
        ck_assert_msg(text_equal(algebra_slip_key(got.diagnosis.slip), cases[i][3]) &&
                          strstr(words, cases[i][4]) &&
                          (task.kind != TASK_PAIR || !task.solutions.count || !strchr(words, '/')),
                      "%s to %s: %s", cases[i][0], cases[i][2], words);
    }
}
END_TEST

START_TEST(a_line_that_cannot_be_told_right_or_wrong_is_refused)
{
    static const char *const cases[][3] = {{PARALLEL, "3x - 2y = 99", "not one step"},
                                           {PARALLEL, "0 = 5", "not one step"},
                                           {PARALLEL, "0 = 0", "not one step"},
                                           {"x^2 - 9x + 20 = 0", "x=4,5", "\"or\""},
                                           {"x^2 - 9x + 20 = 0", "x=-4,7", "\"or\""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct algebra_task task = task_of(cases[i][0]);
        struct judgement got;
        struct error why;
        ck_assert_msg(!algebra_task_judge(&task, task.line, 0, cases[i][1], &got, &why), "%s",
                      cases[i][1]);
        assert_contains(why.text, cases[i][2]);
    }
    const struct algebra_task task = task_of("(2x - 9)^2 = 0");
    ck_assert_int_eq(mark_of(&task, "x=4,5"), 'A');
}
END_TEST

static void assert_working_stands(const struct algebra_task *task, char *lines)
{
    const char *above = task->line;
    for (const char *line; (line = strsep(&lines, "\n")) && *line; above = line) {
        struct judgement got;
        ck_assert_msg(algebra_task_judge(task, above, 0, line, &got, NULL) &&
                          got.ruling == RULING_RIGHT,
                      "%s: %s to %s", task->line, above, line);
    }
}

START_TEST(sound_working_on_parallel_lines_stands)
{
    char methods[][96] = {"6x - 4y = 24\n0 = 68\nno solution",
                          "3x - 2y = -22\n12 = -22",
                          "9x - 6y = -32",
                          "12x - 8y = 48\n12x - 8y = -88\n0 = -136",
                          "18x - 12y = 72; 18x - 12y = -132\n0 = 204",
                          "y = 1.5x - 6\n6x - 4(1.5x - 6) = -44\n6x - 6x + 24 = -44\n24 = -44",
                          "y = 1.5x - 6; y = 1.5x + 11\n1.5x - 6 = 1.5x + 11\n0 = 17"};
    struct algebra_task task = task_of(PARALLEL);
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        assert_working_stands(&task, methods[i]);
    struct rng rng = rng_from_seed("parallel", "");
    for (int i = 0; i < 200; i++) {
        int n[5];
        for (int j = 0; j < 5; j++)
            n[j] = rng_between(&rng, 1, 6) * (j == 1 && i % 3 ? -1 : 1);
        task = task_of(i % 2 ? phrase_of("%dx + %dy = %d; %dx + %dy = -7", n[0] * n[2], n[1] * n[2],
                                         n[4], n[0] * n[3], n[1] * n[3])
                                   .text
                             : phrase_of("y = %dx/%d + %d; %dy - %dx = -7", n[0], n[2], n[4],
                                         n[2] * n[3], n[0] * n[3])
                                   .text);
        struct text working = {0};
        algebra_task_work_out(&task, task.line, "", "\n", &working);
        assert_working_stands(&task, working.bytes);
        text_free(&working);
    }
}
END_TEST

START_TEST(a_guess_is_seldom_put_down_to_a_slip)
{
    struct rng rng = rng_from_seed("guesses", "");
    int guesses = 0;
    int named = 0;
    for (int i = 0; i < 200; i++) {
        const int x = rng_between(&rng, -9, 12);
        const int a = rng_between(&rng, 2, 9);
        const int b = rng_between(&rng, 1, 9);
        const int c = a + rng_between(&rng, 1, 4);
        const struct algebra_task task =
            task_of(i % 2 ? phrase_of("%dx - %d = %dx + %d", c, b, a, (c - a) * x - b).text
                          : phrase_of("%d(x + %d) = %dx + %d", a, b, c, (a - c) * x + a * b).text);
        for (int guess = -9; guess <= 12; guess++) {
            const enum slip slip = judged(&task, phrase_of("x = %d", guess).text).diagnosis.slip;
            guesses += guess != x;
            named += slip != SLIP_OTHER;
        }
    }
    ck_assert_int_lt(100 * named, 5 * guesses);
}
END_TEST

START_TEST(what_is_out_of_scope_is_refused_by_its_name)
{
    static const char *const cases[][2] = {{"x^3 = 8", "cubic"},
                                           {"x^2 = 2", "irrational"},
                                           {"x^2 < 4", "quadratic"},
                                           {"2^x = 8", "exponential"},
                                           {"1/x = 2", "rational equations"},
                                           {"|x| = 2", "absolute"},
                                           {"sin x = 1", "trigonometric"},
                                           {"√x = 2", "square roots"},
                                           {"x + y < 2", "two or more letters"},
                                           {"xy = 2; x = y", "not linear"},
                                           {"x + y + z = 1; x = y", "three or more"},
                                           {"A = r^2 for r", "square root"},
                                           {"v = u + at", "name the subject"},
                                           {"v = u for t", "no t"},
                                           {"x < 1 or x > 2", "\"or\""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct algebra_task task;
        struct error why;
        ck_assert_msg(!algebra_task_read(cases[i][0], &task, &why), "%s", cases[i][0]);
        assert_contains(why.text, cases[i][1]);
    }
}
END_TEST

/* Works a node out in floating point, without the polynomials. Letters count from a. */
static double value_of(const struct node *node, const double *letters)
{
    if (node->kind == NODE_NUMBER || node->kind == NODE_LETTER)
        return node->kind == NODE_NUMBER ? rational_real(node->value.constant)
                                         : letters[node->letter - 'a'];
    const double a = value_of(node->first, letters);
    const double b = node->second ? value_of(node->second, letters) : 0;
    const double results[] = {[NODE_NEGATE] = -a,
                              [NODE_BRACKET] = a,
                              [NODE_ADD] = a + b,
                              [NODE_SUBTRACT] = a - b,
                              [NODE_MULTIPLY] = a * b,
                              [NODE_DIVIDE] = node->kind == NODE_DIVIDE ? a / b : 0,
                              [NODE_POWER] = node->kind == NODE_POWER ? pow(a, b) : 0,
                              [NODE_ROOT] = 0};
    return results[node->kind];
}

static bool holds_at(const struct algebra_task *task, const char *text, const double *letters)
{
    struct statement line;
    struct maths_fault fault;
    if (!algebra_task_parse(task, text, &line, &fault))
        ck_abort_msg("%s: %s", text, fault.error.text);
    int holding = 0;
    for (const struct clause *clause = line.clauses; clause < line.clauses + line.count; clause++) {
        bool holds = true;
        for (int i = 0; i + 1 < clause->count; i++) {
            const double gap =
                value_of(clause->sides[i], letters) - value_of(clause->sides[i + 1], letters);
            holds &= strchr(fabs(gap) < 1e-7 ? "=lg"
                            : gap < 0        ? "<l"
                                             : ">g",
                            clause->relations[i]) != NULL;
        }
        holding += holds;
    }
    return line.joiner == TOKEN_OR ? holding > 0 : holding == line.count;
}

/* Makes a problem round a solution, which it leaves in the letters. */
static void invent(enum task_kind kind, struct rng *rng, double *letters, char *out, size_t size)
{
    int n[6];
    for (int i = 0; i < 6; i++) {
        n[i] = rng_between(rng, 1, 9);
        n[i] *= rng_sign(rng);
    }
    const int x = n[4];
    const int y = n[5];
    letters['x' - 'a'] = x;
    letters['y' - 'a'] = y;
    letters[1] = 1.37;
    letters[0] = (n[0] * x + 1.37 * y) / (n[1] * x + 0.5);
    if (kind == TASK_LINEAR)
        text_format(out, size, "%d(x + %d)/2 = %dx/2 + %d/2", n[0], n[1], n[0] + n[2],
                    n[0] * n[1] - n[2] * x);
    else if (kind == TASK_INEQUALITY && y > 0)
        text_format(out, size, "%d(x + %d) %s %dx + %d", n[0], n[1],
                    y % 2 ? "<=" : ">=", n[0] + n[2], n[0] * n[1] - n[2] * x);
    else if (kind == TASK_INEQUALITY)
        text_format(out, size, "%d < %d + %dx/3 <= %d", n[1] + n[0] * x / 3 + y - 1, n[1], n[0],
                    n[1] + n[0] * x / 3 + 2);
    else if (kind == TASK_PAIR)
        text_format(out, size, "%dx + %dy = %d; %dy = %d - %dx", n[0], n[1], n[0] * x + n[1] * y,
                    n[3], n[2] * x + n[3] * y, n[2]);
    else if (kind == TASK_QUADRATIC)
        text_format(out, size, "%dx^2 + %d = %dx", n[0], x * y, n[0] * x + y);
    else
        text_format(out, size, "a = (%dx + by)/(%dx + 0.5) for x", n[0], n[1]);
}

START_TEST(every_line_of_the_working_agrees_with_substitution)
{
    struct rng rng = rng_from_seed("wide", "");
    for (int i = 0; i < 1000; i++) {
        double letters[26] = {0};
        char problem[EQUATION_BYTES];
        invent((enum task_kind)(i % 5), &rng, letters, problem, sizeof problem);
        const struct algebra_task task = task_of(problem);
        struct text working = {0};
        algebra_task_work_out(&task, task.line, "", "\n", &working);
        const double x = letters['x' - 'a'];
        char *rest = working.bytes;
        int count = 0;
        for (const char *line; (line = strsep(&rest, "\n")) && strpbrk(line, "=<>"); count++)
            for (int half = 0; half <= (task.letters[1] ? 0 : 40); half++) {
                letters['x' - 'a'] = x + (half % 2 ? half : -half) / 2.0;
                const bool holds = holds_at(&task, line, letters);
                if (task.solutions.extent == EXTENT_SOME &&
                    (holds != holds_at(&task, task.line, letters) || (half == 0 && !holds)))
                    ck_abort_msg("%s to %s", problem, line);
            }
        ck_assert_msg(count > 0 && count < 10, "%s", problem);
        text_free(&working);
    }
}
END_TEST

static void try_everything_on(const struct algebra_task *task, const char *noise)
{
    struct judgement judgement;
    struct text working = {0};
    char out[EQUATION_BYTES];
    if (mark_of(task, task->answer) != 'A')
        ck_abort_msg("%s: %s", task->line, task->answer);
    algebra_task_work_out(task, task->line, "", "\n", &working);
    text_free(&working);
    algebra_task_operate(task, task->line, '/', "-2", ARITHMETIC_LEFT, out, NULL);
    if (algebra_task_judge(task, task->line, 0, noise, &judgement, NULL) &&
        judgement.ruling == RULING_RIGHT && !(judgement.stages & stage_bit(STAGE_SOLVED)))
        algebra_task_coach(task, judgement.line, judgement.stages);
}

START_TEST(fuzzed_text_is_refused_in_safe_words_or_can_be_solved)
{
    static const char *const pieces[] = {
        "x",      "x", "x", "y",  "2",         "0",          "3",    "+x", "-y", "+1",
        "-",      "/", "(", ")",  "(x+1)",     "(x-x)",      "^2",   "²",  "^6", "1/2",
        " 1 1/2", "√", "±", ".5", "999999999", "/999999937", "\xFF", ","};
    static const char *const joints[] = {"=", "=", "=", "=", "<", "≥", "; ", " or "};
    struct rng rng = rng_from_seed("wide fuzz", "");
    struct algebra_task last = task_of("x = 1");
    int accepted = 0;
    for (int i = 0; i < 60000; i++) {
        struct text text = {0};
        for (int side = rng_below(&rng, 3) ? 2 : 4; side > 0; side--) {
            for (int count = rng_between(&rng, 1, 3); count > 0; count--) {
                const char *piece =
                    pieces[rng_below(&rng, rng_below(&rng, 2) ? 10 : COUNT_OF(pieces))];
                for (int copies = rng_below(&rng, 60) ? 1 : 35; copies > 0; copies--)
                    text_add(&text, "%s", piece);
            }
            text_add(&text, "%s",
                     side == 1            ? ""
                     : side == 3 && i % 2 ? ";"
                                          : joints[rng_below(&rng, COUNT_OF(joints))]);
        }
        struct algebra_task task;
        struct judgement judgement;
        struct error why;
        algebra_task_judge(&last, last.line, 0, text.bytes, &judgement, NULL);
        text_add(&text, "%s", i % 4 == 0 ? " for x" : "");
        if (algebra_task_read(text.bytes, &task, &why)) {
            try_everything_on(&task, last.line);
            last = task;
            accepted++;
        } else if (!*why.text || !utf8_is_printable(why.text)) {
            ck_abort_msg("%s: %s", text.bytes, why.text);
        }
        text_free(&text);
    }
    ck_assert_int_gt(accepted, 1000);
}
END_TEST

TEST_SUITE("algebra wide maths", each_kind_takes_its_answer_in_any_form_and_any_valid_method,
           a_lost_or_added_solution_is_told, a_slip_is_named_only_where_it_is_certain,
           a_line_that_cannot_be_told_right_or_wrong_is_refused,
           sound_working_on_parallel_lines_stands, a_guess_is_seldom_put_down_to_a_slip,
           what_is_out_of_scope_is_refused_by_its_name,
           every_line_of_the_working_agrees_with_substitution,
           fuzzed_text_is_refused_in_safe_words_or_can_be_solved)
