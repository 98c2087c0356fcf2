/* A bracket that is only half multiplied out, in a line of any kind. */
#include "games/algebra/rules/wide/task.h"

/* The value of `node`, were `part` of it worth `instead`. */
static struct quotient value_with(const struct statement *line, const struct node *node,
                                  const struct node *part, const struct quotient *instead)
{
    static const char signs[] = {
        [NODE_ADD] = '+', [NODE_SUBTRACT] = '-', [NODE_MULTIPLY] = '*', [NODE_DIVIDE] = '/'};
    node = algebra_node_unwrapped(node);
    if (node == part)
        return *instead;
    if (node->kind != NODE_NEGATE && (!node->second || node->kind == NODE_POWER))
        return algebra_statement_value(line, node);
    struct quotient first = value_with(line, node->first, part, instead);
    if (node->kind == NODE_NEGATE) {
        first.top = algebra_polynomial_scale(&first.top, rational_whole(-1));
        return first;
    }
    const struct quotient second = value_with(line, node->second, part, instead);
    return algebra_quotient_operate(&first, signs[node->kind], &second);
}

/* True if the wrong line has the sides of the line above, in either order, with that change. */
static bool is_rewritten_with(const struct statement *above, const struct node *part,
                              const struct quotient *instead, const struct statement *wrong)
{
    const int count = above->clauses[0].count;
    bool in_order = true;
    bool reversed = true;
    for (int i = 0; i < count; i++) {
        const struct quotient made = value_with(above, above->clauses[0].sides[i], part, instead);
        const struct quotient same = algebra_statement_value(wrong, wrong->clauses[0].sides[i]);
        const struct quotient opposite =
            algebra_statement_value(wrong, wrong->clauses[0].sides[count - 1 - i]);
        in_order &= algebra_quotient_equal(&made, &same);
        reversed &= algebra_quotient_equal(&made, &opposite);
    }
    return in_order || reversed;
}

/* What the subject is if the gap is 0. It is broken unless the gap is linear in the subject. */
static struct quotient subject_of(const struct algebra_task *task, const struct quotient *gap)
{
    const struct polynomial rest = algebra_polynomial_part(&gap->top, task->subject, 0);
    const struct polynomial top = algebra_polynomial_scale(&rest, rational_whole(-1));
    struct polynomial bottom = algebra_polynomial_part(&gap->top, task->subject, 1);
    bottom.broken |= algebra_polynomial_degree(&gap->top, task->subject) != 1;
    return algebra_quotient_of(&top, &bottom);
}

/* The same for a formula that was then rearranged rightly. Letters do not agree by chance. */
static bool is_rearranged_with(const struct algebra_task *task, const struct statement *above,
                               const struct node *part, const struct quotient *instead,
                               const struct statement *wrong)
{
    const struct quotient left = value_with(above, above->clauses[0].sides[0], part, instead);
    const struct quotient right = value_with(above, above->clauses[0].sides[1], part, instead);
    const struct quotient gaps[] = {algebra_quotient_operate(&left, '-', &right),
                                    algebra_statement_gap(wrong, wrong->clauses, 0)};
    const struct quotient made = subject_of(task, &gaps[0]);
    const struct quotient got = subject_of(task, &gaps[1]);
    return !quotient_is_broken(&made) && !quotient_is_broken(&got) && got.top.count > 0 &&
           algebra_quotient_equal(&made, &got);
}

/* `product` multiplies or divides a sum, and the wrong line does so to only a part of it. */
static bool is_half_expanded(const struct algebra_task *task, const struct statement *above,
                             const struct node *product, const struct statement *wrong)
{
    const bool sum_leads =
        product->kind == NODE_DIVIDE || !node_is_sum(algebra_node_unwrapped(product->second));
    const struct node *sum = algebra_node_unwrapped(sum_leads ? product->first : product->second);
    if (!node_is_sum(sum))
        return false;
    const struct node *head = sum;
    while (node_is_sum(head))
        head = head->first;
    const struct quotient factor =
        algebra_statement_value(above, sum_leads ? product->second : product->first);
    const struct quotient whole = algebra_statement_value(above, sum);
    struct quotient parts[2] = {algebra_statement_value(above, head)};
    parts[1] = algebra_quotient_operate(&whole, '-', &parts[0]);
    const struct quotient due = algebra_statement_value(above, product);
    for (int i = 0; i < 2; i++) {
        const struct quotient done =
            algebra_quotient_operate(&parts[i], product->kind == NODE_DIVIDE ? '/' : '*', &factor);
        const struct quotient made = algebra_quotient_operate(&done, '+', &parts[1 - i]);
        if (!algebra_quotient_equal(&made, &due) &&
            (is_rewritten_with(above, product, &made, wrong) ||
             ((i == 0 || algebra_polynomial_degree(&parts[i].top, task->subject) > 0) &&
              task->kind == TASK_FORMULA &&
              is_rearranged_with(task, above, product, &made, wrong))))
            return true;
    }
    return false;
}

/* A formula was rearranged as if what multiplies or divides the subject's bracket did otherwise. */
static bool is_wrongly_undone(const struct algebra_task *task, const struct statement *above,
                              const struct node *product, const struct statement *wrong)
{
    const bool leads = algebra_node_count_letter(product->first, task_letter(task)) > 0;
    const struct node *inner = leads ? product->first : product->second;
    const struct node *outer = leads ? product->second : product->first;
    if (task->kind != TASK_FORMULA || inner->kind != NODE_BRACKET ||
        (!leads && product->kind == NODE_DIVIDE) ||
        !algebra_node_count_letter(inner, task_letter(task)) ||
        algebra_node_count_letter(outer, task_letter(task)))
        return false;
    const struct quotient values[] = {algebra_statement_value(above, inner),
                                      algebra_statement_value(above, outer)};
    for (const char *sign = product->kind == NODE_DIVIDE ? "-*" : "+/"; *sign; sign++) {
        const struct quotient made = algebra_quotient_operate(&values[0], *sign, &values[1]);
        if (is_rearranged_with(task, above, product, &made, wrong))
            return true;
    }
    return false;
}

struct diagnosis algebra_diagnose_expanding(const struct algebra_task *task,
                                            const struct statement *above,
                                            const struct statement *wrong)
{
    if (above->count != 1 || wrong->count != 1 ||
        above->clauses[0].count != wrong->clauses[0].count)
        return (struct diagnosis){SLIP_OTHER, ""};
    for (const struct node *node = above->pool.nodes;
         node < above->pool.nodes + above->pool.node_count; node++) {
        if (node->kind != NODE_MULTIPLY && node->kind != NODE_DIVIDE)
            continue;
        if (is_wrongly_undone(task, above, node, wrong))
            return (struct diagnosis){SLIP_WRONG_INVERSE, WRONG_INVERSE_REMARK};
        if (!is_half_expanded(task, above, node, wrong))
            continue;
        struct diagnosis found = {SLIP_BRACKET, ""};
        struct text shown = {0};
        algebra_node_write(node, 0, NULL, &shown);
        text_format(found.text, sizeof found.text,
                    "Bracket not fully expanded: in %.64s, every term inside is %s.", shown.bytes,
                    node->kind == NODE_DIVIDE ? "divided" : "multiplied");
        text_free(&shown);
        return found;
    }
    return (struct diagnosis){SLIP_OTHER, ""};
}
