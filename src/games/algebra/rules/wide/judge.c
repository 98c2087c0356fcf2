/* Whether a line is right and, if not, what is certain about it. */
#include "games/algebra/rules/wide/evidence.h"

#include <ctype.h>
#include <string.h>

#define ALLOWS_REMARK "That allows %c = %s, which does not fit the problem."
#define UNFOUNDED_REMARK "That does not follow from the two equations."

__attribute__((format(printf, 2, 3))) static void rule_wrong(struct judgement *judgement,
                                                             const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    judgement->ruling = RULING_WRONG;
    text_vformat(judgement->fact, sizeof judgement->fact, format, arguments);
    va_end(arguments);
}

static bool includes(const struct solutions *all, const struct solutions *some)
{
    bool included =
        all->extent == EXTENT_EVERY || (some->extent != EXTENT_EVERY && !some->has_surds);
    for (int i = 0; included && i < some->count; i++)
        included = algebra_solutions_hold(all, some->values[i]);
    return included;
}

static void rule_wrong_factors(const struct algebra_task *task, const struct statement *line,
                               struct judgement *judgement)
{
    const struct node *const *sides = line->clauses[0].sides;
    const struct quotient product = algebra_statement_value(line, sides[!sides[0]->has_letter]);
    struct text expanded = {0};
    algebra_quotient_write(&product, task->letters, false, &expanded);
    rule_wrong(judgement, "Those factors multiply out to %.64s.", text_string(&expanded));
    text_free(&expanded);
}

static void rule_wrong_roots(const struct algebra_task *task, const struct solutions *got,
                             struct judgement *judgement)
{
    if (got->extent == EXTENT_NONE)
        rule_wrong(judgement, "No number fits that line, but the problem can be solved.");
    else if (got->count == 0)
        rule_wrong(judgement, "No whole number or fraction fits that line.");
    else
        rule_wrong(judgement, "That line has other solutions than the problem.");
    for (int i = got->count - 1; i >= 0; i--)
        if (!algebra_solutions_hold(&task->solutions, got->values[i]))
            rule_wrong(judgement, "That line gives %c = %s, which does not fit the problem.",
                       task_letter(task), algebra_rational_text(got->values[i], false).text);
}

static void rule_wrong_extra(const struct algebra_task *task, const struct statement *line,
                             const struct solutions *got, struct judgement *judgement)
{
    if (line->claim == EXTENT_EVERY)
        rule_wrong(judgement, "Not every number fits the problem.");
    else if (got->extent == EXTENT_EVERY)
        rule_wrong(judgement,
                   "Every number fits that line, but not every number fits the problem.");
    else
        rule_wrong(judgement, "That allows a number which does not fit the problem.");
    for (int i = 0; i < got->count; i++)
        if (!algebra_solutions_hold(&task->solutions, got->values[i]))
            rule_wrong(judgement, ALLOWS_REMARK, task_letter(task),
                       algebra_rational_text(got->values[i], line->pool.has_decimal).text);
}

static bool judge_equations(const struct algebra_task *task, const struct statement *line,
                            struct judgement *judgement, struct error *why)
{
    const struct solutions *due = &task->solutions;
    struct solutions got;
    if (!algebra_solutions_of_equations(line, &got, why))
        return false;
    if (algebra_solutions_equal(due, &got))
        return true;
    if (task->kind == TASK_QUADRATIC && algebra_line_is_factorised(line) && !includes(due, &got) &&
        !includes(&got, due))
        rule_wrong_factors(task, line, judgement);
    else if (line->claim == EXTENT_NONE)
        rule_wrong(judgement, "That loses a solution: there is a number that fits.");
    else if (includes(&got, due) && (due->extent != EXTENT_NONE || got.extent == EXTENT_EVERY ||
                                     (line->count > 0 && algebra_clause_solved_for(line->clauses))))
        rule_wrong_extra(task, line, &got, judgement);
    else if (includes(due, &got) && got.count > 0)
        rule_wrong(judgement, "That line loses a solution: another value works too.");
    else if (task->kind == TASK_LINEAR)
        rule_wrong(judgement, "That line does not balance.");
    else
        rule_wrong_roots(task, &got, judgement);
    return true;
}

static bool judge_inequalities(const struct algebra_task *task, const struct statement *line,
                               struct judgement *judgement, struct error *why)
{
    struct solutions got;
    struct rational witness;
    if (!algebra_solutions_of_inequalities(line, &got, why))
        return false;
    if (algebra_solutions_equal(&task->solutions, &got))
        return true;
    if (!algebra_solutions_witness(&task->solutions, &got, &witness))
        rule_wrong(judgement, "That line has other solutions than the problem.");
    else
        rule_wrong(judgement,
                   algebra_solutions_hold(&got, witness)
                       ? ALLOWS_REMARK
                       : "That leaves out %c = %s, which fits the problem.",
                   task_letter(task), algebra_rational_text(witness, true).text);
    return true;
}

/* If the line gives both values, says which equation they fail. */
static bool rule_wrong_point(const struct algebra_task *task, const struct statement *line,
                             struct judgement *judgement)
{
    struct row given[2];
    if (line->count != 2 || !algebra_clause_solved_for(line->clauses) ||
        !algebra_clause_solved_for(line->clauses + 1) ||
        !algebra_row_of(line, line->clauses, given, NULL) ||
        !algebra_row_of(line, line->clauses + 1, given + 1, NULL) ||
        algebra_solutions_of_rows(given).count != 2)
        return false;
    static const char *const facts[2][2] = {
        {"Those values fit neither equation.",
         "Those values fit the second equation, but not the first."},
        {"Those values fit the first equation, but not the second.",
         "That loses a solution: other values fit both equations too."}};
    rule_wrong(judgement, "%s",
               facts[algebra_row_follows(given, &task->rows[0])]
                    [algebra_row_follows(given, &task->rows[1])]);
    return true;
}

static const char *equations_failed(const struct algebra_task *task, const struct rational point[2])
{
    const struct row given[] = {{{{1, 1}, {0, 1}, rational_negated(point[0])}},
                                {{{0, 1}, {1, 1}, rational_negated(point[1])}}};
    return algebra_row_follows(given, &task->rows[0]) ? "fit the first equation but not the second"
           : algebra_row_follows(given, &task->rows[1])
               ? "fit the second equation but not the first"
               : "fit neither equation";
}

/* Such as "3 times the first". */
static struct phrase multiple_text(const struct blend *blend, int index)
{
    const struct rational size = rational_abs(blend->times[index]);
    const char *which = index ? "second" : "first";
    return rational_is(size, 1)
               ? phrase_of("the %s", which)
               : phrase_of("%s times the %s", algebra_rational_text(size, false).text, which);
}

static void rule_wrong_sum(const struct algebra_task *task, const struct blend *blend,
                           struct judgement *judgement)
{
    const bool subtracts = algebra_blend_sum(task->rows, blend).subtracts;
    const int upper = blend->times[0].top < 0;
    const bool is_scaled = !rational_is(rational_abs(blend->times[0]), 1) ||
                           !rational_is(rational_abs(blend->times[1]), 1);
    if (blend->column == COLUMN_RIGHT && is_scaled)
        rule_wrong(judgement, "The left side is %s %s %s, but the right is not.",
                   multiple_text(blend, upper).text, subtracts ? "minus" : "plus",
                   multiple_text(blend, 1 - upper).text);
    else if (blend->column == COLUMN_RIGHT)
        rule_wrong(judgement, "%s gives that left side, but not that right.",
                   subtracts ? "Subtracting" : "Adding");
    else if (blend->row.of[1 - blend->column].top != 0)
        rule_wrong(judgement, "The %c terms do not cancel when you %s: %s.",
                   task->letters[blend->column], subtracts ? "subtract" : "add",
                   algebra_blend_fault(task, blend).text);
    else
        rule_wrong(judgement, "Mind the signs: %s.", algebra_blend_fault(task, blend).text);
}

/* Says more, if it can, of a line that does not follow from a pair. */
static void show_up_equation(const struct algebra_task *task, const char *above, unsigned reached,
                             const struct statement *line, struct judgement *judgement)
{
    struct blend blend;
    struct rational point[2];
    if (rule_wrong_point(task, line, judgement))
        return;
    if (!algebra_blend_of_problem(task, above, line, &blend)) {
        if (algebra_pair_clash(task, reached, line, point))
            rule_wrong(judgement, "With the rest, that gives %c=%s and %c=%s, which %s.",
                       task->letters[0], algebra_rational_text(point[0], false).text,
                       task->letters[1], algebra_rational_text(point[1], false).text,
                       equations_failed(task, point));
    } else if (blend.times[0].top && blend.times[1].top) {
        rule_wrong_sum(task, &blend, judgement);
    } else {
        const int used = blend.times[0].top == 0;
        rule_wrong(judgement, "The left side is the %s equation's times %s, but the right is not.",
                   used ? "second" : "first", algebra_rational_text(blend.times[used], false).text);
    }
}

static bool judge_pair(const struct algebra_task *task, const struct statement *line,
                       struct judgement *judgement, struct error *why)
{
    if (line->claim != EXTENT_SOME && line->claim != task->solutions.extent)
        rule_wrong(judgement, line->claim != EXTENT_NONE
                                  ? "These two equations are not the same line."
                              : task->solutions.extent == EXTENT_EVERY
                                  ? "That loses every solution: one equation is a multiple of the "
                                    "other, right side and all."
                                  : "That loses a solution: these lines do meet.");
    for (int i = 0; i < line->count; i++) {
        struct row row;
        if (!algebra_row_of(line, &line->clauses[i], &row, why))
            return false;
        /* What is parallel to two parallel lines can be judged only with the line above. */
        if (task->solutions.extent == EXTENT_NONE
                ? algebra_solutions_of_rows((struct row[]){task->rows[0], row}).extent ==
                      EXTENT_SOME
                : !algebra_row_follows(task->rows, &row))
            rule_wrong(judgement, UNFOUNDED_REMARK);
    }
    return true;
}

/* The top of the gap with the formula in place of the subject, cleared of fractions. */
static struct polynomial substitute(const struct algebra_task *task, const struct polynomial *gap)
{
    struct polynomial sum = {0};
    struct polynomial bottoms = algebra_polynomial_term(rational_whole(1), 0);
    for (int power = algebra_polynomial_degree(gap, task->subject); power >= 0; power--) {
        const struct polynomial part = algebra_polynomial_part(gap, task->subject, power);
        const struct polynomial term = algebra_polynomial_mul(&part, &bottoms);
        sum = algebra_polynomial_mul(&sum, &task->formula.top);
        algebra_polynomial_add(&sum, &term, rational_whole(1));
        bottoms = algebra_polynomial_mul(&bottoms, &task->formula.bottom);
    }
    return sum;
}

static void rule_wrong_formula(const struct algebra_task *task, const struct statement *line,
                               struct judgement *judgement)
{
    struct sample sample;
    if (!algebra_sample_against(task, line, &sample)) {
        rule_wrong(judgement, "That is not the same formula.");
        return;
    }
    struct phrase sides[SIDES];
    for (int i = 0; i < SIDES; i++)
        sides[i] = algebra_rational_text(
            algebra_sample_value(&sample, line, line->clauses[0].sides[i]), false);
    rule_wrong(judgement, "%s fit the formula, but your sides come to %s and %s.",
               algebra_sample_text(task, &sample, true).text, sides[0].text, sides[1].text);
}

static bool judge_formula(const struct algebra_task *task, const struct statement *line,
                          struct judgement *judgement, struct error *why)
{
    if (line->count != 1 || line->clauses[0].relations[0] != '=')
        return fail(why, "write one equation");
    const struct quotient gap = algebra_statement_gap(line, line->clauses, 0);
    const struct polynomial left_over = substitute(task, &gap.top);
    if (quotient_is_broken(&gap) || left_over.broken)
        return fail(why, "that line divides by zero, or is too large to work with exactly");
    /* Each power of the subject below the line may be a factor above it that has yet to cancel. */
    const int spare = algebra_polynomial_degree(&gap.top, task->subject) -
                      algebra_polynomial_degree(&gap.bottom, task->subject);
    if (left_over.count > 0)
        rule_wrong_formula(task, line, judgement);
    else if (gap.top.count == 0 || spare > 1)
        rule_wrong(judgement, "That allows values which do not fit the formula.");
    return true;
}

static bool is_near_answer(const struct solutions *due, struct rational given, bool *rounded)
{
    const struct rational ends[] = {due->low.at, due->high.at};
    for (int i = 0; i < (due->count ? due->count : 2); i++) {
        const struct rational exact = due->count ? due->values[i] : ends[i];
        *rounded |= algebra_rational_is_rounding(given, exact);
        if (algebra_rational_equal(given, exact) || algebra_rational_is_rounding(given, exact))
            return true;
    }
    return false;
}

static bool is_rounded(const struct algebra_task *task, const struct statement *line)
{
    bool rounded = false;
    for (const struct clause *clause = line->clauses; clause < line->clauses + line->count;
         clause++) {
        const char letter = algebra_clause_solved_for(clause);
        struct solutions due = task->solutions;
        if (task->kind == TASK_PAIR)
            due =
                (struct solutions){.count = 1, .values = {due.values[letter == task->letters[1]]}};
        for (int i = 0; i < clause->count; i++)
            if (!letter || (!clause->sides[i]->has_letter &&
                            !is_near_answer(&due, clause->sides[i]->value.constant, &rounded)))
                return false;
    }
    return rounded && line->pool.has_decimal;
}

/* Every false line has the same solutions as every other, so a slip shows only in the gap between
 * the sides. That changes size only when both sides are multiplied or divided. */
static bool keeps_gap(const struct algebra_task *task, const char *above,
                      const struct statement *line)
{
    struct statement before;
    struct maths_fault fault;
    if (!algebra_task_parse(task, above, &before, &fault) || before.count != 1 || line->count != 1)
        return true;
    const struct linear old = algebra_statement_side(&before, SIDE_LEFT);
    const struct linear sides[] = {algebra_statement_side(line, SIDE_LEFT),
                                   algebra_statement_side(line, SIDE_RIGHT)};
    const struct rational scale = algebra_rational_div(
        algebra_rational_sub(sides[0].constant, sides[1].constant),
        algebra_rational_sub(old.constant, algebra_statement_side(&before, SIDE_RIGHT).constant));
    return rational_is(rational_abs(scale), 1) ||
           rational_is(rational_abs(algebra_rational_mul(scale, old.slope)), 1) ||
           algebra_linear_equal(algebra_linear_scale(old, scale), sides[0]) ||
           algebra_linear_equal(algebra_linear_scale(old, rational_negated(scale)), sides[1]);
}

/* Where a line may hold two equations, two equals signs most likely lack what goes between. */
static bool refuse_unread(const struct algebra_task *task, const char *typed,
                          const struct maths_fault *fault, struct error *why)
{
    const char *first = strchr(typed, '=');
    const bool is_unparted = first && strchr(first + 1, '=') && !strpbrk(typed, ";,") &&
                             !strstr(typed, " or ") && !strstr(typed, " and ");
    if (is_unparted && task->kind == TASK_PAIR)
        return fail(why, "put ; between two equations, as in %c = 1; %c = 2", task->letters[0],
                    task->letters[1]);
    if (is_unparted && task->kind == TASK_QUADRATIC)
        return fail(why, "put \"or\" between two equations, as in %c = 1 or %c = 2",
                    task_letter(task), task_letter(task));
    return fail(why, "%s", fault->error.text);
}

/* True for x=4,5, where the comma may part two roots as well as mark a decimal. */
static bool may_list_roots(const struct algebra_task *task, const char *typed)
{
    const char *comma = strchr(typed, ',');
    if (task->kind != TASK_QUADRATIC || !comma || !isdigit((unsigned char)comma[1]))
        return false;
    struct text list = {0};
    struct statement line;
    struct maths_fault fault;
    text_add(&list, "%.*s or %s", (int)(comma - typed), typed, comma + 1);
    const bool is_list = algebra_task_parse(task, list.bytes, &line, &fault) && line.count == 2;
    text_free(&list);
    return is_list;
}

/* A reason that blames no slip is told as part of the fact. */
static void explain(const struct algebra_task *task, const char *above, unsigned reached,
                    const struct statement *line, struct judgement *judgement)
{
    struct diagnosis *found = &judgement->diagnosis;
    if (task->kind == TASK_PAIR)
        show_up_equation(task, above, reached, line, judgement);
    *found = algebra_task_diagnose(task, above, line);
    if (found->slip != SLIP_OTHER || !*found->text)
        return;
    const size_t used = strlen(judgement->fact);
    if (used + 1 + strlen(found->text) < sizeof judgement->fact)
        text_format(judgement->fact + used, sizeof judgement->fact - used, " %s", found->text);
    *found->text = '\0';
}

/* Anything follows from a problem with no solution, so a line there has to be a likely step. */
static bool judge_step(const struct algebra_task *task, const char *above, unsigned reached,
                       const struct statement *line, struct judgement *judgement, struct error *why)
{
    if (task->kind == TASK_LINEAR && !keeps_gap(task, above, line))
        return fail(why,
                    "that is not one step from the line above: check it, or take smaller steps");
    if (task->kind != TASK_PAIR || algebra_parallels_lead_to(task, above, line))
        return true;
    rule_wrong(judgement, UNFOUNDED_REMARK);
    explain(task, above, reached, line, judgement);
    return judgement->diagnosis.slip != SLIP_OTHER ||
           fail(why, "that is not one step from the equations: check it, or take smaller steps");
}

bool algebra_task_judge(const struct algebra_task *task, const char *above, unsigned reached,
                        const char *typed, struct judgement *judgement, struct error *why)
{
    static bool (*const judges[])(const struct algebra_task *, const struct statement *,
                                  struct judgement *,
                                  struct error *) = {[TASK_LINEAR] = judge_equations,
                                                     [TASK_INEQUALITY] = judge_inequalities,
                                                     [TASK_PAIR] = judge_pair,
                                                     [TASK_QUADRATIC] = judge_equations,
                                                     [TASK_FORMULA] = judge_formula};
    struct statement line;
    struct maths_fault fault;
    *judgement = (struct judgement){.diagnosis.slip = SLIP_OTHER};
    if (!algebra_task_parse(task, typed, &line, &fault))
        return refuse_unread(task, typed, &fault, why);
    if (!judges[task->kind](task, &line, judgement, why))
        return false;
    text_copy(judgement->line, sizeof judgement->line, line.pool.text);
    if (judgement->ruling == RULING_RIGHT) {
        if (task->solutions.extent == EXTENT_NONE &&
            !judge_step(task, above, reached, &line, judgement, why))
            return false;
        if (judgement->ruling == RULING_RIGHT)
            judgement->stages = algebra_task_stages(task, &line, reached);
    } else if (is_rounded(task, &line)) {
        judgement->ruling = RULING_ROUNDED;
        text_copy(judgement->fact, sizeof judgement->fact, ROUNDED_REMARK);
    } else if (may_list_roots(task, typed)) {
        return fail(
            why, "put \"or\" between two answers, as in %c = 1 or %c = 2, or a point in a decimal",
            task_letter(task), task_letter(task));
    } else {
        explain(task, above, reached, &line, judgement);
    }
    return true;
}
