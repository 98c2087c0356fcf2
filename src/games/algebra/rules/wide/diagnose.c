#include "games/algebra/rules/wide/diagnose.h"

/* Reads a single clause in one letter as a linear equation, whatever its relation. */
static bool as_linear(const struct statement *line, char letter, struct equation *equation)
{
    if (line->count != 1 || line->clauses[0].count != SIDES)
        return false;
    struct text text = {0};
    struct maths_fault fault;
    algebra_node_write(line->clauses[0].sides[0], 0, NULL, &text);
    text_add(&text, "=");
    algebra_node_write(line->clauses[0].sides[1], 0, NULL, &text);
    const bool parsed = algebra_equation_parse(text.bytes, letter, equation, &fault);
    text_free(&text);
    return parsed;
}

struct diagnosis algebra_diagnose_linear(const struct statement *above,
                                         const struct statement *wrong)
{
    struct equation before;
    struct equation after;
    if (!as_linear(above, ANY_LETTER, &before) || before.letter == ANY_LETTER ||
        !as_linear(wrong, before.letter, &after) ||
        algebra_rational_equal(algebra_equation_solution(&before),
                               algebra_equation_solution(&after)))
        return NO_DIAGNOSIS;
    const struct diagnosis found = algebra_slip_diagnose(&before, &after, ALGEBRA_LATEST_RULES);
    const bool is_a_guess = found.slip == SLIP_ARITHMETIC && algebra_equation_is_level(&before);
    return is_a_guess || text_equal(found.text, UNEXPLAINED_REMARK) ? NO_DIAGNOSIS : found;
}

/* Which way the clause leans with the letter: the sign of the letter's multiple in the gap. */
static int lean_of(const struct statement *line)
{
    const struct quotient gap =
        algebra_statement_gap(line, line->clauses, line->clauses[0].count - SIDES);
    return rational_sign(algebra_polynomial_factor(&gap.top, powers_of(0, 1)));
}

/* What was done to the middle of a double inequality was not done to an end, or to either. */
static struct diagnosis diagnose_ends(const struct statement *above, const struct statement *wrong)
{
    static const struct diagnosis faults[] = {
        {SLIP_ONE_SIDE, "Add or subtract in all three parts: the middle and both ends."},
        {SLIP_ONE_SIDE, "Multiply or divide all three parts: the middle and both ends."}};
    const struct linear from = algebra_statement_side(above, 1);
    const struct linear to = algebra_statement_side(wrong, 1);
    const struct rational scale = algebra_rational_div(to.slope, from.slope);
    /* If the middle is as it was, the step meant is the one that would clear its number. */
    const struct rational shift =
        algebra_rational_sub(algebra_linear_equal(from, to) ? rational_whole(0) : to.constant,
                             algebra_rational_mul(scale, from.constant));
    for (int way = 0; way < 4; way++) {
        const int fault = way % 2;
        int right = 0;
        int missed = 0;
        for (int end = 0; end <= 2; end += 2) {
            const struct linear old = algebra_statement_side(above, end);
            const struct linear got = algebra_statement_side(wrong, way < 2 ? end : 2 - end);
            const struct linear scaled = algebra_linear_scale(old, scale);
            const struct linear unscaled =
                algebra_linear_add(old, linear_constant(algebra_rational_div(shift, scale)));
            if (algebra_linear_equal(got, algebra_linear_add(scaled, linear_constant(shift))))
                right++;
            else
                missed += algebra_linear_equal(got, fault ? unscaled : scaled);
        }
        if (missed > 0 && right + missed == 2)
            return faults[fault];
    }
    return NO_DIAGNOSIS;
}

static struct diagnosis diagnose_inequality(const struct algebra_task *task,
                                            const struct statement *above,
                                            const struct statement *wrong)
{
    const struct solutions *due = &task->solutions;
    struct solutions got;
    if (!algebra_solutions_of_inequalities(wrong, &got, NULL) || wrong->count != 1 ||
        above->count != 1)
        return NO_DIAGNOSIS;
    struct solutions changed = got;
    changed.low.included = due->low.included;
    changed.high.included = due->high.included;
    if (algebra_solutions_equal(&changed, due))
        return (struct diagnosis){SLIP_BOUNDARY,
                                  "Keep < or <= as it is: it says whether the end counts."};
    if (above->clauses[0].count == CLAUSE_SIDES_MAX && wrong->clauses[0].count == CLAUSE_SIDES_MAX)
        return diagnose_ends(above, wrong);
    changed.low = got.high;
    changed.high = got.low;
    if (due->low.exists == due->high.exists || !algebra_solutions_equal(&changed, due) ||
        wrong->clauses[0].count != above->clauses[0].count)
        return algebra_diagnose_linear(above, wrong);
    const bool has_changed_sides =
        above->clauses[0].sides[0]->has_letter != wrong->clauses[0].sides[0]->has_letter &&
        above->clauses[0].sides[1]->has_letter != wrong->clauses[0].sides[1]->has_letter;
    if (lean_of(above) == lean_of(wrong))
        return (struct diagnosis){
            SLIP_FLIPPED,
            "The sign was turned round. Only multiplying or dividing by a negative does that."};
    return has_changed_sides
               ? (struct diagnosis){SLIP_NOT_FLIPPED,
                                    "When the sides change places, the sign turns round."}
               : (struct diagnosis){SLIP_NOT_FLIPPED,
                                    "Multiplying or dividing by a negative turns the sign round."};
}

static struct diagnosis diagnose_by_kind(const struct algebra_task *task,
                                         const struct statement *above,
                                         const struct statement *wrong)
{
    switch (task->kind) {
    case TASK_INEQUALITY:
        return diagnose_inequality(task, above, wrong);
    case TASK_PAIR:
        return algebra_diagnose_pair(task, above, wrong);
    case TASK_QUADRATIC:
        return algebra_diagnose_quadratic(task, above, wrong);
    case TASK_FORMULA:
        return algebra_diagnose_formula(task, above, wrong);
    default:
        return algebra_diagnose_linear(above, wrong);
    }
}

struct diagnosis algebra_task_diagnose(const struct algebra_task *task, const char *above,
                                       const struct statement *wrong)
{
    struct statement before;
    struct maths_fault fault;
    if (!algebra_task_parse(task, above, &before, &fault))
        return NO_DIAGNOSIS;
    const struct diagnosis found = diagnose_by_kind(task, &before, wrong);
    if (found.slip != SLIP_OTHER)
        return found;
    const struct diagnosis expanded = algebra_diagnose_expanding(task, &before, wrong);
    return expanded.slip == SLIP_OTHER ? found : expanded;
}
