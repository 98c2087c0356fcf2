/* The slips of a quadratic equation. */
#include "games/algebra/rules/wide/diagnose.h"

#include <string.h>

static const char *why_a_root_is_lost(const struct algebra_task *task,
                                      const struct statement *above, struct rational kept)
{
    const struct solutions *due = &task->solutions;
    if (algebra_line_is_factorised(above))
        return "Either factor may be 0. Give both, joined by \"or\".";
    if (above->count == 1) {
        const struct node *const *sides = above->clauses[0].sides;
        const bool is_one_square = algebra_node_count_letter(sides[0], task_letter(task)) +
                                       algebra_node_count_letter(sides[1], task_letter(task)) ==
                                   1;
        if (is_one_square || (kept.top != 0 && algebra_solutions_hold(due, rational_negated(kept))))
            return "A number and its negative have the same square: give both, joined by \"or\".";
        if (kept.top != 0 && algebra_solutions_hold(due, rational_whole(0)))
            return "Dividing by the letter loses 0: factorise instead.";
    }
    return "Give both solutions, joined by \"or\".";
}

/* A bracket of the line, or a side that it sets to 0, which is linear and 0 at this root. */
static const struct node *factor_with_root(const struct statement *line, struct rational root)
{
    for (const struct node *node = line->pool.nodes;
         node < line->pool.nodes + line->pool.node_count; node++) {
        bool is_factor = node->kind == NODE_BRACKET;
        for (int i = 0; i < line->count; i++)
            is_factor |= node == line->clauses[i].sides[0];
        if (!is_factor)
            continue;
        const struct polynomial value = algebra_statement_value(line, node).top;
        if (algebra_polynomial_degree(&value, 0) == 1 &&
            rational_is(algebra_polynomial_at(&value, &root), 0))
            return algebra_node_unwrapped(node);
    }
    return NULL;
}

/* `value` is the negative of a root. */
static struct diagnosis suspect_root_sign(const struct algebra_task *task,
                                          const struct statement *above, struct rational root,
                                          struct rational value)
{
    const struct node *factor = factor_with_root(above, root);
    if (!factor || !algebra_rational_equal(value, rational_negated(root)))
        return NO_DIAGNOSIS;
    struct diagnosis found = {SLIP_ROOT_SIGNS, ""};
    struct text shown = {0};
    algebra_node_write(factor, 0, NULL, &shown);
    text_format(found.text, sizeof found.text, "Mind the sign: %.64s is 0 when %c is %s.",
                shown.bytes, task_letter(task), algebra_rational_text(root, false).text);
    text_free(&shown);
    return found;
}

/* The root comes from ax = b, and `value` is b. */
static struct diagnosis suspect_undivided(const struct algebra_task *task,
                                          const struct statement *above, struct rational root,
                                          struct rational value)
{
    const struct node *factor = factor_with_root(above, root);
    struct polynomial part = {0};
    if (factor)
        part = algebra_statement_value(above, factor).top;
    for (int i = 0; i < above->count && !factor && above->count > 1; i++) {
        const struct polynomial gap = algebra_statement_gap(above, &above->clauses[i], 0).top;
        if (rational_is(algebra_polynomial_at(&gap, &root), 0))
            part = gap;
    }
    const struct rational times = algebra_polynomial_factor(&part, powers_of(0, 1));
    if (times.bottom != 1 || times.top < 2 || algebra_polynomial_degree(&part, 0) != 1 ||
        !algebra_rational_equal(value, algebra_rational_mul(root, times)))
        return NO_DIAGNOSIS;
    struct diagnosis found = {SLIP_ONE_SIDE, ""};
    const struct phrase shown = algebra_rational_text(times, false);
    text_format(found.text, sizeof found.text, "%s%c = %s still needs dividing by %s.", shown.text,
                task_letter(task), algebra_rational_text(value, false).text, shown.text);
    return found;
}

/* Every value that is wrong comes from a root that is missing, in just one way, and the same. */
static struct diagnosis diagnose_factors(const struct algebra_task *task,
                                         const struct statement *above, const struct solutions *got)
{
    const struct solutions *due = &task->solutions;
    struct diagnosis found = NO_DIAGNOSIS;
    for (const struct rational *value = got->values; value < got->values + got->count; value++) {
        if (algebra_solutions_hold(due, *value))
            continue;
        int ways = 0;
        for (int i = 0; i < 2 * due->count; i++) {
            const struct rational root = due->values[i / 2];
            const struct diagnosis way =
                (i % 2 ? suspect_undivided : suspect_root_sign)(task, above, root, *value);
            if (way.slip == SLIP_OTHER || algebra_solutions_hold(got, root))
                continue;
            found = found.slip == SLIP_OTHER ? way : found;
            if (way.slip != found.slip)
                return NO_DIAGNOSIS;
            ways++;
        }
        if (ways != 1)
            return NO_DIAGNOSIS;
    }
    return found;
}

/* What became of the terms of a quadratic between two lines. */
struct moves {
    int unchanged, dropped,
        garbled;            /* how many powers crossed with their signs, went, or neither */
    struct polynomial term; /* the highest of the first two kinds */
};

/* With `swap`, the wrong line's sides are taken the other way round. */
static struct moves trace_moves(const struct statement *above, const struct statement *wrong,
                                int swap)
{
    struct moves moves = {0};
    for (int power = 0; power <= 2; power++) {
        struct rational before[SIDES];
        struct rational after[SIDES];
        for (int i = 0; i < SIDES; i++) {
            const struct quotient old = algebra_statement_value(above, above->clauses[0].sides[i]);
            const struct quotient now =
                algebra_statement_value(wrong, wrong->clauses[0].sides[i ^ swap]);
            moves.garbled += !quotient_is_whole(&old) || !quotient_is_whole(&now);
            before[i] = algebra_polynomial_factor(&old.top, powers_of(0, power));
            after[i] = algebra_polynomial_factor(&now.top, powers_of(0, power));
        }
        if (algebra_rational_equal(algebra_rational_sub(before[0], before[1]),
                                   algebra_rational_sub(after[0], after[1])))
            continue;
        const int from = before[0].top == 0 || after[0].top != 0;
        const struct rational gained = algebra_rational_sub(after[1 - from], before[1 - from]);
        const bool has_left = before[from].top != 0 && after[from].top == 0;
        if (has_left && algebra_rational_equal(gained, before[from]))
            moves.unchanged++;
        else if (has_left && rational_is(gained, 0) && before[1 - from].top != 0)
            moves.dropped++;
        else
            moves.garbled++;
        moves.term = algebra_polynomial_term(before[from], powers_of(0, power));
    }
    return moves;
}

/* A quadratic was rearranged, and all is right but a term that left its side. */
static struct diagnosis diagnose_moving(const struct algebra_task *task,
                                        const struct statement *above,
                                        const struct statement *wrong)
{
    if (above->count != 1 || wrong->count != 1 || strchr(wrong->pool.text, '(') ||
        !strchr(wrong->pool.text, '^'))
        return NO_DIAGNOSIS;
    const struct moves ways[] = {trace_moves(above, wrong, 0), trace_moves(above, wrong, 1)};
    /* Pupils keep the highest power where it is. */
    const bool is_swapped =
        ways[0].garbled || (!ways[1].garbled && algebra_polynomial_degree(&ways[0].term, 0) == 2);
    const struct moves *moves = &ways[is_swapped];
    if (moves->garbled ||
        (moves->dropped ? moves->dropped + moves->unchanged > 1 : !moves->unchanged))
        return NO_DIAGNOSIS;
    if (moves->unchanged > 1)
        return (struct diagnosis){SLIP_SIGN, EACH_SIGN_REMARK};
    const int sign = rational_sign(moves->term.terms[0].factor);
    const struct polynomial size = algebra_polynomial_scale(&moves->term, rational_whole(sign));
    struct text shown = {0};
    algebra_polynomial_write(&size, task->letters, false, &shown);
    const struct diagnosis found = algebra_slip_of_term(moves->dropped ? SLIP_ONE_SIDE : SLIP_SIGN,
                                                        sign < 0, text_string(&shown));
    text_free(&shown);
    return found;
}

/* A lone square was undone by halving, or on its own side only. */
static struct diagnosis diagnose_square(const struct algebra_task *task,
                                        const struct statement *above, const struct solutions *got)
{
    const struct node *const *sides = above->clauses[0].sides;
    const struct rational *roots = task->solutions.values;
    if (task->solutions.count != 2 ||
        algebra_node_count_letter(sides[0], task_letter(task)) +
                algebra_node_count_letter(sides[1], task_letter(task)) !=
            1 ||
        sides[!sides[0]->has_letter]->kind != NODE_POWER)
        return NO_DIAGNOSIS;
    const struct polynomial base =
        algebra_statement_value(above, sides[!sides[0]->has_letter]->first).top;
    const struct rational root = algebra_polynomial_at(&base, roots);
    const struct rational square = algebra_rational_mul(root, root);
    bool is_halved = true;
    bool is_kept = true;
    for (int i = 0; i < got->count; i++) {
        const struct rational size = rational_abs(algebra_polynomial_at(&base, &got->values[i]));
        is_halved &= algebra_rational_equal(algebra_rational_add(size, size), square);
        is_kept &= algebra_rational_equal(size, square);
    }
    if (is_halved)
        return (struct diagnosis){
            SLIP_WRONG_INVERSE,
            "Wrong inverse: a square root undoes squaring, and halving does not."};
    return is_kept ? (struct diagnosis){SLIP_ONE_SIDE, "Take the square root of both sides."}
                   : NO_DIAGNOSIS;
}

/* As from x(x + 2) = 15 to x = 15 or x + 2 = 15. */
static bool splits_product(const struct statement *above, const struct solutions *got)
{
    const struct node *const *sides = above->clauses[0].sides;
    const struct node *product = sides[!sides[0]->has_letter];
    const struct node *number = sides[sides[0]->has_letter];
    if (number->has_letter || number->value.constant.top == 0 || product->kind != NODE_MULTIPLY ||
        !product->first->has_letter || !product->second->has_letter)
        return false;
    const struct polynomial factors[] = {algebra_statement_value(above, product->first).top,
                                         algebra_statement_value(above, product->second).top};
    for (const struct rational *value = got->values; value < got->values + got->count; value++)
        if (!algebra_rational_equal(algebra_polynomial_at(&factors[0], value),
                                    number->value.constant) &&
            !algebra_rational_equal(algebra_polynomial_at(&factors[1], value),
                                    number->value.constant))
            return false;
    return true;
}

struct diagnosis algebra_diagnose_quadratic(const struct algebra_task *task,
                                            const struct statement *above,
                                            const struct statement *wrong)
{
    const struct solutions *due = &task->solutions;
    const struct diagnosis moved = diagnose_moving(task, above, wrong);
    struct solutions got;
    if (moved.slip != SLIP_OTHER || !algebra_solutions_of_equations(wrong, &got, NULL) ||
        got.count == 0)
        return moved;
    if (got.count == 1 && due->count == 2 && algebra_solutions_hold(due, got.values[0])) {
        if (algebra_line_is_factorised(wrong))
            return NO_DIAGNOSIS;
        struct diagnosis lost = {SLIP_LOST_SOLUTION, ""};
        text_copy(lost.text, sizeof lost.text, why_a_root_is_lost(task, above, got.values[0]));
        return lost;
    }
    if (algebra_line_forks(above) && algebra_clause_solved_for(wrong->clauses)) {
        const struct diagnosis found = diagnose_factors(task, above, &got);
        if (found.slip != SLIP_OTHER)
            return found;
    }
    if (above->count == 1 && splits_product(above, &got))
        return (struct diagnosis){
            SLIP_OTHER, "A product splits like that only if it is 0: make one side 0 first."};
    const struct diagnosis squared =
        above->count == 1 ? diagnose_square(task, above, &got) : NO_DIAGNOSIS;
    if (squared.slip != SLIP_OTHER)
        return squared;
    bool negated = got.count == due->count;
    for (int i = 0; i < got.count; i++)
        negated &= algebra_solutions_hold(due, rational_negated(got.values[i]));
    if (!negated)
        return NO_DIAGNOSIS;
    if (algebra_line_is_factorised(wrong))
        return (struct diagnosis){
            SLIP_ROOT_SIGNS, "The numbers in the brackets are right, but their signs are not."};
    return (struct diagnosis){SLIP_ROOT_SIGNS, "The signs are the wrong way round."};
}
