/* The slips of a pair of equations. */
#include "games/algebra/rules/wide/diagnose.h"

/* A letter's negative term was subtracted as if it had no minus. */
static struct diagnosis diagnose_column(const struct row rows[2], const struct blend *blend)
{
    const struct blend_sum sum = algebra_blend_sum(rows, blend);
    const struct rational upper = sum.rows[0].of[blend->column];
    const struct rational lower = sum.rows[1].of[blend->column];
    if (!sum.subtracts || lower.top >= 0 || blend->row.of[1 - blend->column].top != 0 ||
        !algebra_rational_equal(algebra_rational_add(upper, lower), blend->row.of[blend->column]))
        return NO_DIAGNOSIS;
    return (struct diagnosis){SLIP_LOST_MINUS, "Taking away a negative adds."};
}

/* The left side was rightly scaled, or a letter eliminated, but the numbers on the right were
 * treated otherwise. A substitution can give the same line by other slips, so it must look like an
 * elimination. */
static struct diagnosis diagnose_elimination(const struct statement *pair,
                                             const struct statement *wrong)
{
    static const struct diagnosis unscaled = {
        SLIP_ONE_SIDE, "When you multiply an equation, multiply its right side too."};
    static const struct diagnosis mixed = {SLIP_MIXED_SIDES,
                                           "Add both sides, or subtract both: not one of each."};
    struct blend blend;
    if (!algebra_blend_find(pair, wrong, &blend))
        return NO_DIAGNOSIS;
    struct row rows[2];
    for (int i = 0; i < 2; i++)
        algebra_row_of(pair, &pair->clauses[i], &rows[i], NULL);
    if (blend.column != COLUMN_RIGHT)
        return diagnose_column(rows, &blend);
    const enum slip slip = algebra_blend_right_slip(rows, &blend);
    const struct rational *times = blend.times;
    const bool has_both_letters = blend.row.of[0].top && blend.row.of[1].top;
    if (slip == SLIP_OTHER)
        return NO_DIAGNOSIS;
    if (times[0].top == 0 || times[1].top == 0) {
        if (!has_both_letters)
            return NO_DIAGNOSIS;
        return times[times[0].top == 0].bottom == 1
                   ? unscaled
                   : (struct diagnosis){SLIP_ONE_SIDE, "Do the same to the right side too."};
    }
    if (wrong->count != 1 || has_both_letters || node_is_sum(wrong->clauses[0].sides[0]))
        return NO_DIAGNOSIS;
    return slip == SLIP_MIXED_SIDES ? mixed : unscaled;
}

static bool misses_a_term(const struct row *row, const struct row *scaled, int missed)
{
    const struct rational times = algebra_rational_div(scaled->of[1 - missed], row->of[1 - missed]);
    return rational_is_valid(times) && times.bottom == 1 && times.top > 1 &&
           row->of[missed].top != 0 && row->of[COLUMN_RIGHT].top != 0 &&
           algebra_rational_equal(scaled->of[missed], row->of[missed]) &&
           algebra_rational_equal(scaled->of[COLUMN_RIGHT],
                                  algebra_rational_mul(times, row->of[COLUMN_RIGHT]));
}

/* One letter and the right side were multiplied, but not the other letter. */
static struct diagnosis diagnose_scaling(const struct algebra_task *task,
                                         const struct statement *wrong)
{
    struct row scaled;
    for (int clause = 0; clause < wrong->count; clause++)
        for (int i = 0; i < 4 && algebra_row_of(wrong, &wrong->clauses[clause], &scaled, NULL); i++)
            if (misses_a_term(&task->rows[i / 2], &scaled, i % 2) &&
                !algebra_row_follows(task->rows, &scaled))
                return (struct diagnosis){SLIP_ONE_TERM,
                                          "When you multiply an equation, multiply every term."};
    return NO_DIAGNOSIS;
}

/* After one equation was scaled on a line of its own, the pupil works from it and the other. */
static bool complete_pair(const struct algebra_task *task, const struct statement *above,
                          struct statement *pair)
{
    struct statement problem;
    struct maths_fault fault;
    struct row rows[2];
    if (above->count != 1 || !algebra_row_of(above, above->clauses, &rows[0], NULL) ||
        !rows[0].of[0].top || !rows[0].of[1].top ||
        !algebra_task_parse(task, task->line, &problem, &fault))
        return false;
    for (int i = 0; i < 2; i++) {
        rows[1] = task->rows[i];
        if (algebra_solutions_of_rows(rows).extent != EXTENT_EVERY)
            continue;
        struct text text = {0};
        text_add(&text, "%s; ", above->pool.text);
        algebra_node_write(problem.clauses[1 - i].sides[0], 0, NULL, &text);
        text_add(&text, " = ");
        algebra_node_write(problem.clauses[1 - i].sides[1], 0, NULL, &text);
        const bool parsed = algebra_task_parse(task, text.bytes, pair, &fault);
        text_free(&text);
        return parsed;
    }
    return false;
}

/* One equation gives a letter, which was put into the other with its bracket expanded at once. */
static struct diagnosis diagnose_substitution(const struct algebra_task *task,
                                              const struct statement *pair,
                                              const struct statement *wrong)
{
    struct diagnosis found = NO_DIAGNOSIS;
    for (int i = 0; i < 2 * SIDES && found.slip == SLIP_OTHER; i++) {
        const struct node *alone = pair->clauses[i / SIDES].sides[i % SIDES];
        const struct clause *other = &pair->clauses[1 - i / SIDES];
        if (alone->kind != NODE_LETTER)
            continue;
        struct text value = {0};
        struct text text = {0};
        struct statement line;
        struct maths_fault fault;
        algebra_node_write(pair->clauses[i / SIDES].sides[1 - i % SIDES], 0, NULL, &value);
        algebra_node_write(other->sides[0], alone->letter, value.bytes, &text);
        text_add(&text, " = ");
        algebra_node_write(other->sides[1], alone->letter, value.bytes, &text);
        if (algebra_task_parse(task, text.bytes, &line, &fault))
            found = algebra_diagnose_linear(&line, wrong);
        if (found.slip != SLIP_BRACKET && found.slip != SLIP_MINUS_BRACKET)
            found = NO_DIAGNOSIS;
        text_free(&value);
        text_free(&text);
    }
    return found;
}

struct diagnosis algebra_diagnose_pair(const struct algebra_task *task,
                                       const struct statement *above, const struct statement *wrong)
{
    bool swapped = wrong->count == 2 && task->solutions.count == 2;
    for (int i = 0; swapped && i < wrong->count; i++) {
        const struct clause *clause = &wrong->clauses[i];
        const char letter = algebra_clause_solved_for(clause);
        swapped = letter && algebra_rational_equal(
                                clause->sides[clause->sides[0]->has_letter]->value.constant,
                                task->solutions.values[letter == task->letters[0]]);
    }
    if (swapped)
        return (struct diagnosis){SLIP_SWAPPED, "The two values are swapped."};
    const struct diagnosis scaling = diagnose_scaling(task, wrong);
    if (scaling.slip != SLIP_OTHER)
        return scaling;
    struct statement completed;
    const struct statement *pair = complete_pair(task, above, &completed) ? &completed : above;
    if (pair->count != 2)
        return algebra_diagnose_linear(above, wrong);
    const struct diagnosis found = diagnose_elimination(pair, wrong);
    return found.slip == SLIP_OTHER ? diagnose_substitution(task, pair, wrong) : found;
}
