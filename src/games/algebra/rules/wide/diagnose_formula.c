/* The slips of rearranging a formula. */
#include "games/algebra/rules/wide/diagnose.h"

/* The subject's side as (multiple × subject + rest)/below, and the other side. */
struct layers {
    struct quotient multiple, rest, other;
};

static bool find_layers(const struct algebra_task *task, const struct statement *line,
                        struct layers *layers)
{
    const struct clause *clause = line->clauses;
    const int side = algebra_node_count_letter(clause->sides[0], task_letter(task)) == 0;
    const struct quotient value = algebra_statement_value(line, clause->sides[side]);
    const struct polynomial multiple = algebra_polynomial_part(&value.top, task->subject, 1);
    const struct polynomial rest = algebra_polynomial_part(&value.top, task->subject, 0);
    *layers = (struct layers){algebra_quotient_of(&multiple, &value.bottom),
                              algebra_quotient_of(&rest, &value.bottom),
                              algebra_statement_value(line, clause->sides[1 - side])};
    return multiple.count > 0 &&
           algebra_node_count_letter(clause->sides[1 - side], task_letter(task)) == 0 &&
           algebra_polynomial_degree(&value.bottom, task->subject) == 0 &&
           algebra_polynomial_degree(&value.top, task->subject) == 1;
}

static bool makes(const struct quotient *a, char sign, const struct quotient *b,
                  const struct quotient *result)
{
    const struct quotient made = algebra_quotient_operate(a, sign, b);
    return algebra_quotient_equal(&made, result);
}

/* True for a + b/c or a/b + c where brackets round the sum would give the formula. */
static bool lacks_brackets(const struct algebra_task *task, const struct statement *wrong)
{
    const struct node *const *sides = wrong->clauses[0].sides;
    const int at = sides[0]->kind != NODE_LETTER;
    const struct node *sum = sides[1 - at];
    if (sides[at]->kind != NODE_LETTER || sides[at]->letter != task_letter(task) ||
        !node_is_sum(sum))
        return false;
    const char sign = sum->kind == NODE_ADD ? '+' : '-';
    const bool ends_in_fraction = sum->second->kind == NODE_DIVIDE;
    if (!ends_in_fraction && sum->first->kind != NODE_DIVIDE)
        return false;
    const struct node *fraction = ends_in_fraction ? sum->second : sum->first;
    const struct quotient loose =
        algebra_statement_value(wrong, ends_in_fraction ? sum->first : sum->second);
    struct quotient top = algebra_statement_value(wrong, fraction->first);
    struct quotient bottom = algebra_statement_value(wrong, fraction->second);
    if (ends_in_fraction)
        top = algebra_quotient_operate(&loose, sign, &top);
    else
        bottom = algebra_quotient_operate(&bottom, sign, &loose);
    return makes(&top, '/', &bottom, &task->formula);
}

/* As from a = b - cs to cs = a - b, whose other side is `moved`. */
static bool loses_minus(const struct layers *before, const struct layers *after,
                        const struct quotient *moved)
{
    struct quotient size = before->multiple;
    size.top = algebra_polynomial_scale(&size.top, rational_whole(-1));
    return size.top.count == 1 && size.top.terms[0].factor.top > 0 &&
           algebra_quotient_equal(&size, &after->multiple) &&
           algebra_quotient_equal(moved, &after->other);
}

/* The subject was on both sides, and is now on one. Its terms, or the others, were added together
 * as they stood. The line may have gone on from there to the answer. */
static bool gathers_unchanged(const struct algebra_task *task, const struct statement *above,
                              const struct layers *after)
{
    struct quotient multiples[SIDES];
    struct quotient rests[SIDES];
    for (int i = 0; i < SIDES; i++) {
        const struct quotient side = algebra_statement_value(above, above->clauses[0].sides[i]);
        if (!quotient_is_whole(&side) || algebra_polynomial_degree(&side.top, task->subject) != 1)
            return false;
        multiples[i] =
            (struct quotient){algebra_polynomial_part(&side.top, task->subject, 1), side.bottom};
        rests[i] =
            (struct quotient){algebra_polynomial_part(&side.top, task->subject, 0), side.bottom};
    }
    const struct quotient rest = algebra_quotient_operate(&after->other, '-', &after->rest);
    const struct quotient got = algebra_quotient_operate(&rest, '/', &after->multiple);
    const struct quotient all_rests = algebra_quotient_operate(&rests[0], '+', &rests[1]);
    const struct quotient all_multiples =
        algebra_quotient_operate(&multiples[0], '+', &multiples[1]);
    for (int i = 0; i < SIDES; i++) {
        const struct quotient moved = algebra_quotient_operate(&rests[1 - i], '-', &rests[i]);
        const struct quotient kept =
            algebra_quotient_operate(&multiples[i], '-', &multiples[1 - i]);
        if (makes(&moved, '/', &all_multiples, &got) ||
            (rests[1 - i].top.count > 0 && makes(&all_rests, '/', &kept, &got)))
            return got.top.count > 0;
    }
    return got.top.count > 0 && makes(&all_rests, '/', &all_multiples, &got);
}

/* From a = b/s, where the subject s is under the line, to s = `got`. */
static struct diagnosis diagnose_divisor(const struct algebra_task *task,
                                         const struct statement *above, const struct quotient *got)
{
    const struct node *const *sides = above->clauses[0].sides;
    const char letter = task_letter(task);
    const int at = algebra_node_count_letter(sides[0], letter) == 0;
    const struct node *fraction = algebra_node_unwrapped(sides[at]);
    if (fraction->kind != NODE_DIVIDE || fraction->second->kind != NODE_LETTER ||
        fraction->second->letter != letter || algebra_node_count_letter(fraction->first, letter) ||
        algebra_node_count_letter(sides[1 - at], letter))
        return NO_DIAGNOSIS;
    const struct quotient top = algebra_statement_value(above, fraction->first);
    const struct quotient other = algebra_statement_value(above, sides[1 - at]);
    const bool is_upside_down = makes(&other, '/', &top, got);
    if (!is_upside_down && !makes(&other, '*', &top, got))
        return NO_DIAGNOSIS;
    struct diagnosis found = {is_upside_down ? SLIP_UPSIDE_DOWN : SLIP_WRONG_INVERSE, ""};
    text_format(found.text, sizeof found.text, "%s: %c is under the line, so multiply by %c first.",
                is_upside_down ? "Upside down" : "Wrong inverse", letter, letter);
    return found;
}

struct diagnosis algebra_diagnose_formula(const struct algebra_task *task,
                                          const struct statement *above,
                                          const struct statement *wrong)
{
    static const struct diagnosis one_term = {SLIP_ONE_TERM,
                                              "A term was missed: multiply or divide every term."};
    static const struct diagnosis sign = {
        SLIP_SIGN, "A term changes its sign when it moves to the other side."};
    struct layers before;
    struct layers after;
    if (lacks_brackets(task, wrong))
        return (struct diagnosis){SLIP_NO_BRACKETS,
                                  "The / sign divides only the nearest term: bracket the sum."};
    if (!find_layers(task, wrong, &after))
        return NO_DIAGNOSIS;
    const struct quotient got = algebra_quotient_operate(&after.other, '/', &after.multiple);
    if (gathers_unchanged(task, above, &after))
        return sign;
    if (!find_layers(task, above, &before))
        return after.rest.top.count > 0 ? NO_DIAGNOSIS : diagnose_divisor(task, above, &got);
    if (after.rest.top.count > 0) {
        const struct quotient scale =
            algebra_quotient_operate(&after.multiple, '/', &before.multiple);
        return algebra_quotient_equal(&after.rest, &before.rest) &&
                       makes(&before.other, '*', &scale, &after.other)
                   ? one_term
                   : NO_DIAGNOSIS;
    }
    const struct quotient added = algebra_quotient_operate(&before.other, '+', &before.rest);
    const struct quotient moved = algebra_quotient_operate(&before.other, '-', &before.rest);
    const struct quotient divided = algebra_quotient_operate(&before.other, '/', &before.multiple);
    if (makes(&added, '/', &before.multiple, &got))
        return sign;
    if (makes(&moved, '*', &before.multiple, &got) || makes(&moved, '-', &before.multiple, &got))
        return (struct diagnosis){SLIP_WRONG_INVERSE, WRONG_INVERSE_REMARK};
    if (makes(&before.multiple, '/', &moved, &got))
        return (struct diagnosis){SLIP_UPSIDE_DOWN, "The fraction is upside down."};
    if (loses_minus(&before, &after, &moved))
        return (struct diagnosis){SLIP_LOST_MINUS, "A minus was dropped: it stays with its term."};
    return makes(&divided, '-', &before.rest, &got) ? one_term : NO_DIAGNOSIS;
}
