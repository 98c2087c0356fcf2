/* The parser, the stages, the method and the slips, away from any round. */
#include "games/algebra/rules/algebra.h"

#include "base/alloc.h"
#include "base/utf8.h"
#include "support/suite.h"

static const struct equation *parsed(struct equation *equation, const char *text)
{
    struct maths_fault fault;
    ck_assert_msg(algebra_equation_parse(text, ANY_LETTER, equation, &fault), "%s: %s", text,
                  fault.error.text);
    return equation;
}

START_TEST(overflow_is_invalid_rather_than_wrapped)
{
    const struct rational huge = rational_whole(INT64_MAX);
    ck_assert(!rational_is_valid(algebra_rational_add(huge, rational_whole(1))));
    ck_assert(!rational_is_valid(algebra_rational_sub(rational_negated(huge), rational_whole(1))));
    ck_assert(!rational_is_valid(
        algebra_rational_mul(algebra_rational_mul(huge, huge), rational_whole(0))));
    ck_assert(!rational_is_valid(algebra_rational_div(rational_whole(0), rational_whole(0))));
    ck_assert(rational_is(algebra_rational_mul(huge, algebra_rational_of(2, INT64_MAX)), 2));
    ck_assert_str_eq(algebra_rational_text(algebra_rational_of(1, -8), true).text, "-0.125");
    ck_assert_str_eq(algebra_rational_text(algebra_rational_of(2, 6), true).text, "1/3");
}
END_TEST

START_TEST(maths_is_read_as_pupils_type_it)
{
    static const char *const cases[][3] = {
        {"2X=8", "2x = 8", "4"},
        {"x*2 =8", "x * 2 = 8", "4"},
        {"2 × x − 1 = 14 ÷ 2", "2 * x - 1 = 14/2", "4"},
        {"3( x-1 )=9", "3(x - 1) = 9", "4"},
        {"(x+1)/2=-3", "(x + 1)/2 = -3", "-7"},
        {".5y = 0,25", "0.5y = 0.25", "1/2"},
        {"4 = -n", "4 = -n", "-4"},
        {"2[x--3]=1", "2[x - -3] = 1", "-5/2"},
        {"½𝑥\u00a0– 1 = 0,125", "(1/2)x - 1 = 0.125", "9/4"},
        {"3/5 x=6", "(3/5)x = 6", "10"},
        {"1/2x = 4", "(1/2)x = 4", "8"},
        {"2/7(y + 3) = 2", "(2/7)(y + 3) = 2", "4"},
        {"x = -3 1/2", "x = -7/2", "-7/2"},
        {"1½x = 6", "(3/2)x = 6", "4"},
        {"x/1 1/2 = 4", "x/(3/2) = 4", "6"},
        {"1/2*x=+2", "1/2 * x = +2", "4"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct equation line;
        ck_assert_str_eq(parsed(&line, cases[i][0])->text, cases[i][1]);
        ck_assert_str_eq(algebra_rational_text(algebra_equation_solution(&line), false).text,
                         cases[i][2]);
    }
}
END_TEST

START_TEST(each_fault_has_its_message_and_column)
{
    static const struct {
        const char *text, *words;
        int column;
    } cases[] = {
        {"x/2(3+1) = 4", "ambiguous", 4},
        {"x = 1,000", "ambiguous", 6},
        {"2x + = 8", "missing", 6},
        {"2×x − = 8", "missing", 7},
        {"2(x + 1 = 8", "never closed", 2},
        {"2x) = 8", "never opened", 3},
        {"2x + 3", "equals sign", 7},
        {"x = 4 = 4", "too many", 7},
        {"x/(2-2) = 1", "division by zero", 2},
        {"x(x+1) = 2", "not linear", 2},
        {"x² = 4", "not linear", 2},
        {"8/x = 2", "not linear", 2},
        {"y = 4", "letter x", 1},
        {"x = 1 3/2", "two numbers", 7},
        {"x2 = 8", "before the letter", 2},
        {"x = 4$", "no meaning", 6},
        {"x = 18446744073709551620", "too large", 5},
        {"x = 9999999999*9999999999", "too large", 15},
        {"(((((((((((((((((x))))))))))))))))) = 1", "16", 17},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct equation line;
        struct maths_fault fault;
        ck_assert_msg(!algebra_equation_parse(cases[i].text, 'x', &line, &fault), "%s",
                      cases[i].text);
        assert_contains(fault.error.text, cases[i].words);
        ck_assert_msg(fault.column == cases[i].column, "%s", fault.error.text);
    }
}
END_TEST

START_TEST(stages_follow_how_a_line_is_written)
{
    /* Fractions, brackets, letter, constants, solved. */
    static const char *const cases[][2] = {{"2(x + 1) = x/3 + 4", "....."},
                                           {"(x + 1)/2 = 3", ".BL.."},
                                           {"5x = 2x + 12", "FB.C."},
                                           {"2x + 3 - 3 = 8", "FBL.."},
                                           {"x = 8/2", ".BLC."},
                                           {"x = 7 - 3", "FBLC."},
                                           {"-x = 4", "FBLC."},
                                           {"x = 6/4", ".BLC."},
                                           {"-3/2 = x", "FBLCS"},
                                           {"x = 1.5", "FBLCS"},
                                           {"x = (-3)/2", "FBLCS"},
                                           {"x = 4/1", ".BLC."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct equation line;
        char got[] = "FBLCS";
        for (enum stage stage = 0; stage < STAGE_COUNT; stage++)
            if (!(algebra_stages_of(parsed(&line, cases[i][0])) & stage_bit(stage)))
                got[stage] = '.';
        ck_assert_msg(text_equal(got, cases[i][1]), "%s is at %s", cases[i][0], got);
    }
}
END_TEST

START_TEST(common_slips_are_named)
{
    static const char *const cases[][3] = {
        {"2x + 3 = 11", "2x = 14", "sign"},
        {"2x + 3 = 11", "2x = 11 + 3", "sign"},
        {"2x + 3 = 11", "x = 7", "sign"},
        {"5x - 3 = 2x + 9", "7x - 3 = 9", "sign"},
        {"5x - 3 = 2x + 9", "7x = 6", "sign"},
        {"2x + 3 = 11", "2x = 11", "one_side"},
        {"2x + 3 = 11", "2x + 3 = 8", "one_side"},
        {"2x = 8", "x = 8", "one_side"},
        {"x/3 = 4", "x = 4", "one_side"},
        {"2x + 4 = 10", "x + 4 = 5", "one_term"},
        {"x/2 + 3 = 7", "x + 3 = 14", "one_term"},
        {"x/2 + x/3 = 5", "3x + 2x = 5", "one_side"},
        {"3(x - 2) = 9", "3x - 2 = 9", "bracket"},
        {"2(3(x - 1) + 4) = 20", "2(3x - 1 + 4) = 20", "bracket"},
        {"2(x + 1) = 3(x - 4)", "2x + 1 = 3x - 4", "bracket"},
        {"10 - (x + 3) = 2", "10 - x + 3 = 2", "minus_bracket"},
        {"-2(x - 3) = 8", "-2x - 6 = 8", "minus_bracket"},
        {"x - (x + 1)/2 = 3", "2x - x + 1 = 6", "minus_bracket"},
        {"2x + 3 = 11", "5x = 11", "unlike_terms"},
        {"2x + 3 = 11", "2x = 9", "arithmetic"},
        {"2x = 8", "x = 5", "arithmetic"},
        {"6x = -6", "x = 1", "arithmetic"},
        {"2x + 4 = 10", "2x = 2", "arithmetic"},
        {"2x + 3 = 11", "17x = 1", "other"},
        {"6x = 20 + 4", "6x = 16", "other"},
        {"6x = 20 + 4", "6x = 20", "other"},
        {"6x = 20 + 4", "6x = 25", "arithmetic"},
        {"5x - 2x = 9", "7x = 9", "lost_minus"},
        {"-9 = 2x - 23", "2x = 32", "other"},
        {"5(x + 9) = 2x + 66", "5x + 14 = 2x + 66", "bracket"},
        {"5(x + 9) = 2x + 66", "5x + 40 = 2x + 66", "arithmetic"},
        {"5(x + 9) = 2x + 66", "3x = 52", "other"},
        {"(x + 4)/4 = 2", "x + 4 = 6", "wrong_inverse"},
        {"(x + 4)/4 = 2", "x + 4 = 9", "arithmetic"},
        {"3(x + 4) = 21", "x + 4 = 18", "wrong_inverse"},
        {"x/4 = 3", "x = 7", "wrong_inverse"},
        {"3x = 12", "x = 1/4", "upside_down"},
        {"x + 3 = 12", "x = 4", "other"},
        {"2x + 3 = 11", "2x + 3 = 12", "other"},
        {"2(x - 9) = 6x + 2", "2x + 9 = 6x + 2", "bracket"},
        {"x + 3(-x + 4) = 6", "x + 3x + 12 = 6", "lost_minus"},
        {"x - 3x + 12 = 6", "4x + 12 = 6", "lost_minus"},
        {"7 - 6(x - 4) = 19", "1(x - 4) = 19", "unlike_terms"},
        {"10 - 2x = 4", "2x = -6", "lost_minus"},
        {"8x - 3 = 3x + 12", "5x + 3 = 12", "lost_minus"},
        {"7x - 9 = 3x - 17", "7x = 3x + 8", "arithmetic"},
        {"-2x = 6", "x = 3", "lost_minus"},
        {"4x + 7 - 7 = 31 - 7", "4 = 24", "lost_letter"},
        {"3x = 12", "x = 9", "wrong_inverse"},
        {"x/3 = 12", "x = 4", "wrong_inverse"},
        {"x/6 + x/3 = 4", "2x/9 = 4", "tops_and_bottoms"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct equation above;
        struct equation wrong;
        const struct diagnosis found = algebra_slip_diagnose(
            parsed(&above, cases[i][0]), parsed(&wrong, cases[i][1]), ALGEBRA_LATEST_RULES);
        ck_assert_msg(text_equal(algebra_slip_key(found.slip), cases[i][2]), "%s to %s: %s",
                      cases[i][0], cases[i][1], found.text);
    }
}
END_TEST

/* Writes a random linear expression, and returns its value at x, worked out in floating point. */
static double random_side(struct rng *rng, int depth, double x, struct text *out)
{
    const int number = rng_between(rng, 1, 9);
    const int shape = rng_below(rng, depth > 0 ? 8 : 3);
    if (shape < 3) {
        text_add(out, shape == 0 ? "%d" : shape == 1 ? "%dx" : "x*%d.5", number);
        return shape == 0 ? number : shape == 1 ? number * x : x * (number + 0.5);
    }
    if (shape == 3)
        text_add(out, "%d", number);
    text_add(out, shape == 4 ? "-(" : "(");
    double value = random_side(rng, depth - 1, x, out);
    const bool adds = rng_below(rng, 2);
    text_add(out, adds ? " + " : "−");
    value += (adds ? 1 : -1) * random_side(rng, depth - 1, x, out);
    text_add(out, ")");
    if (shape == 5)
        text_add(out, "/%d", number);
    return shape == 3 ? number * value : shape == 4 ? -value : shape == 5 ? value / number : value;
}

static double real(struct rational value)
{
    return (double)value.top / (double)value.bottom;
}

static void follow_advice(struct equation *line, struct rational solution)
{
    for (int lines = 0; !(algebra_stages_of(line) & stage_bit(STAGE_SOLVED)); lines++) {
        ck_assert_int_lt(lines, 20);
        const struct advice advice = algebra_method_advise(line);
        parsed(line, advice.line);
        ck_assert(algebra_rational_equal(algebra_linear_at(line->sides[0]->value, solution),
                                         algebra_linear_at(line->sides[1]->value, solution)));
        const bool one_sided = !strchr(strchr(line->text, '='), 'x') ||
                               strchr(line->text, 'x') > strchr(line->text, '=');
        ck_assert(one_sided == ((algebra_stages_of(line) & stage_bit(STAGE_LETTER)) != 0));
    }
    ck_assert(algebra_rational_equal(algebra_equation_solution(line), solution));
}

START_TEST(random_equations_agree_with_substitution_all_the_way_to_the_answer)
{
    struct rng rng = rng_from_seed("substitution", "");
    int solved = 0;
    for (int i = 0; i < 500; i++) {
        const int x = rng_between(&rng, -20, 20);
        struct text text = {0};
        const double left = random_side(&rng, 3, x, &text);
        text_add(&text, "=");
        const double right = random_side(&rng, 2, x, &text);
        struct equation line;
        struct route route;
        parsed(&line, text.bytes);
        ck_assert_double_eq_tol(real(algebra_linear_at(line.sides[0]->value, rational_whole(x))),
                                left, 1e-6);
        ck_assert_double_eq_tol(real(algebra_linear_at(line.sides[1]->value, rational_whole(x))),
                                right, 1e-6);
        if (algebra_method_route(text.bytes, &line, &route, NULL)) {
            follow_advice(&line, route.solution);
            solved++;
        }
        text_free(&text);
    }
    ck_assert_int_gt(solved, 400);
}
END_TEST

static void try_everything_on(const struct equation *line)
{
    struct equation again;
    struct route route;
    ck_assert_str_eq(parsed(&again, line->text)->text, line->text);
    ck_assert(algebra_linear_equal(again.sides[0]->value, line->sides[0]->value));
    if (!algebra_method_route(line->text, &again, &route, NULL))
        return;
    struct text words = {0};
    for (int number = 1; number <= QUESTION_COUNT; number++) {
        algebra_tutor_hint(line, number, &words);
        algebra_tutor_answer(line, number, &words);
    }
    ck_assert(utf8_is_printable(words.bytes));
    ck_assert(*algebra_slip_diagnose(line, parsed(&again, "7x = 1"), ALGEBRA_LATEST_RULES).text);
    text_free(&words);
}

START_TEST(fuzzed_text_is_refused_in_safe_words_or_reads_back_the_same)
{
    static const char *const pieces[] = {
        "x", "x", "2", "0",     "7",         "+",          "-",    "-",    "*",
        "/", "(", ")", "(x+1)", "+x",        "-3",         ".5",   ",",    " ",
        "÷", "½", "=", "^",     "999999999", "/999999937", "\xFF", "\033", "😀"};
    struct rng rng = rng_from_seed("fuzz", "");
    int accepted = 0;
    for (int i = 0; i < 60000; i++) {
        struct text text = {0};
        for (int side = 0; side < SIDES; side++) {
            for (int count = rng_between(&rng, 1, 4); count > 0; count--) {
                const char *piece = pieces[rng_below(&rng, COUNT_OF(pieces))];
                for (int copies = rng_below(&rng, 30) ? 1 : 95; copies > 0; copies--)
                    text_add(&text, "%s", piece);
            }
            text_add(&text, "%s", side == SIDE_LEFT ? "=" : "");
        }
        struct equation line;
        struct maths_fault fault;
        if (algebra_equation_parse(text.bytes, 'x', &line, &fault)) {
            try_everything_on(&line);
            accepted++;
        } else if (!*fault.error.text || !utf8_is_printable(fault.error.text) ||
                   fault.column > (int)utf8_length(text.bytes) + 1) {
            ck_abort_msg("%s: %s", text.bytes, fault.error.text);
        }
        text_free(&text);
    }
    ck_assert_int_gt(accepted, 1000);
}
END_TEST

TEST_SUITE("algebra maths", overflow_is_invalid_rather_than_wrapped,
           maths_is_read_as_pupils_type_it, each_fault_has_its_message_and_column,
           stages_follow_how_a_line_is_written, common_slips_are_named,
           random_equations_agree_with_substitution_all_the_way_to_the_answer,
           fuzzed_text_is_refused_in_safe_words_or_reads_back_the_same)
