/* The slips of each wider kind of problem. One is named only if it is what the wrong line shows. */
#include "games/algebra/rules/wide/evidence.h"

#include <string.h>

static const struct diagnosis unknown = {SLIP_OTHER, ""};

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

static struct diagnosis diagnose_linear(const struct statement *above,
                                        const struct statement *wrong)
{
    struct equation before;
    struct equation after;
    if (!as_linear(above, ANY_LETTER, &before) || before.letter == ANY_LETTER ||
        !as_linear(wrong, before.letter, &after) ||
        algebra_rational_equal(algebra_equation_solution(&before),
                               algebra_equation_solution(&after)))
        return unknown;
    const struct diagnosis found = algebra_slip_diagnose(&before, &after, ALGEBRA_LATEST_RULES);
    const bool is_a_guess = found.slip == SLIP_ARITHMETIC && algebra_equation_is_level(&before);
    return found.slip == SLIP_OTHER || is_a_guess ? unknown : found;
}

/* Which way the clause leans with the letter: the sign of the letter's multiple in the gap. */
static int lean_of(const struct statement *line)
{
    const struct quotient gap =
        algebra_statement_gap(line, line->clauses, line->clauses[0].count - SIDES);
    return rational_sign(algebra_polynomial_factor(&gap.top, powers_of(0, 1)));
}

static struct diagnosis diagnose_inequality(const struct algebra_task *task,
                                            const struct statement *above,
                                            const struct statement *wrong)
{
    const struct solutions *due = &task->solutions;
    struct solutions got;
    if (!algebra_solutions_of_inequalities(wrong, &got, NULL) || wrong->count != 1 ||
        above->count != 1)
        return unknown;
    struct solutions changed = got;
    changed.low.included = due->low.included;
    changed.high.included = due->high.included;
    if (algebra_solutions_equal(&changed, due))
        return (struct diagnosis){SLIP_BOUNDARY,
                                  "Keep < or <= as it is: it says whether the end counts."};
    changed.low = got.high;
    changed.high = got.low;
    if (due->low.exists == due->high.exists || !algebra_solutions_equal(&changed, due) ||
        wrong->clauses[0].count != above->clauses[0].count)
        return diagnose_linear(above, wrong);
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
            return "A number and its negative have the same square: put +- before the root.";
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
        return unknown;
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
        return unknown;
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
    struct diagnosis found = unknown;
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
                return unknown;
            ways++;
        }
        if (ways != 1)
            return unknown;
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
        return unknown;
    const struct moves ways[] = {trace_moves(above, wrong, 0), trace_moves(above, wrong, 1)};
    /* Pupils keep the highest power where it is. */
    const bool is_swapped =
        ways[0].garbled || (!ways[1].garbled && algebra_polynomial_degree(&ways[0].term, 0) == 2);
    const struct moves *moves = &ways[is_swapped];
    if (moves->garbled ||
        (moves->dropped ? moves->dropped + moves->unchanged > 1 : !moves->unchanged))
        return unknown;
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

static struct diagnosis diagnose_quadratic(const struct algebra_task *task,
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
            return unknown;
        struct diagnosis lost = {SLIP_LOST_SOLUTION, ""};
        text_copy(lost.text, sizeof lost.text, why_a_root_is_lost(task, above, got.values[0]));
        return lost;
    }
    if (algebra_line_forks(above) && algebra_clause_solved_for(wrong->clauses)) {
        const struct diagnosis found = diagnose_factors(task, above, &got);
        if (found.slip != SLIP_OTHER)
            return found;
    }
    bool negated = got.count == due->count;
    for (int i = 0; i < got.count; i++)
        negated &= algebra_solutions_hold(due, rational_negated(got.values[i]));
    if (!negated)
        return unknown;
    if (algebra_line_is_factorised(wrong))
        return (struct diagnosis){
            SLIP_ROOT_SIGNS, "The numbers in the brackets are right, but their signs are not."};
    return (struct diagnosis){SLIP_ROOT_SIGNS, "The signs are the wrong way round."};
}

/* A letter's negative term was subtracted as if it had no minus. */
static struct diagnosis diagnose_column(const struct statement *pair, const struct blend *blend)
{
    struct row rows[2];
    for (int i = 0; i < 2; i++)
        algebra_row_of(pair, &pair->clauses[i], &rows[i], NULL);
    const struct blend_sum sum = algebra_blend_sum(rows, blend);
    const struct rational upper = sum.rows[0].of[blend->column];
    const struct rational lower = sum.rows[1].of[blend->column];
    if (!sum.subtracts || lower.top >= 0 || blend->row.of[1 - blend->column].top != 0 ||
        !algebra_rational_equal(algebra_rational_add(upper, lower), blend->row.of[blend->column]))
        return unknown;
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
        return unknown;
    if (blend.column != COLUMN_RIGHT)
        return diagnose_column(pair, &blend);
    const struct rational *times = blend.times;
    const bool has_both_letters = blend.row.of[0].top && blend.row.of[1].top;
    struct rational given[2];
    struct rational scaled[2];
    for (int i = 0; i < 2; i++) {
        given[i] = rational_negated(pair->clauses[i].sides[1]->value.constant);
        scaled[i] = algebra_rational_mul(times[i], given[i]);
    }
    if (times[0].top == 0 || times[1].top == 0) {
        const int used = times[0].top == 0;
        if (!has_both_letters || !algebra_rational_equal(blend.row.of[2], given[used]))
            return unknown;
        return times[used].bottom == 1
                   ? unscaled
                   : (struct diagnosis){SLIP_ONE_SIDE, "Do the same to the right side too."};
    }
    if (wrong->count != 1 || has_both_letters || node_is_sum(wrong->clauses[0].sides[0]))
        return unknown;
    bool is_mixed = false;
    bool is_unscaled = false;
    for (int i = 0; i < 2; i++) {
        const struct rational used = algebra_rational_sub(blend.row.of[2], scaled[1 - i]);
        /* Adding for subtracting reverses the part that is taken away, and the other way round. */
        is_mixed |=
            times[1 - i].top > 0 && algebra_rational_equal(used, rational_negated(scaled[i]));
        is_unscaled |=
            algebra_rational_equal(used, algebra_rational_div(scaled[i], rational_abs(times[i])));
    }
    return is_mixed == is_unscaled ? unknown : is_mixed ? mixed : unscaled;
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
    struct diagnosis found = unknown;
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
            found = diagnose_linear(&line, wrong);
        if (found.slip != SLIP_BRACKET && found.slip != SLIP_MINUS_BRACKET)
            found = unknown;
        text_free(&value);
        text_free(&text);
    }
    return found;
}

static struct diagnosis diagnose_pair(const struct algebra_task *task,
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
    struct statement completed;
    const struct statement *pair = complete_pair(task, above, &completed) ? &completed : above;
    if (pair->count != 2)
        return diagnose_linear(above, wrong);
    const struct diagnosis found = diagnose_elimination(pair, wrong);
    return found.slip == SLIP_OTHER ? diagnose_substitution(task, pair, wrong) : found;
}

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
        return unknown;
    const struct quotient top = algebra_statement_value(above, fraction->first);
    const struct quotient other = algebra_statement_value(above, sides[1 - at]);
    const bool is_upside_down = makes(&other, '/', &top, got);
    if (!is_upside_down && !makes(&other, '*', &top, got))
        return unknown;
    struct diagnosis found = {is_upside_down ? SLIP_UPSIDE_DOWN : SLIP_WRONG_INVERSE, ""};
    text_format(found.text, sizeof found.text, "%s: %c is under the line, so multiply by %c first.",
                is_upside_down ? "Upside down" : "Wrong inverse", letter, letter);
    return found;
}

static struct diagnosis diagnose_formula(const struct algebra_task *task,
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
                                  "A / divides only what is next to it: put the sum in brackets."};
    if (!find_layers(task, wrong, &after))
        return unknown;
    const struct quotient got = algebra_quotient_operate(&after.other, '/', &after.multiple);
    if (gathers_unchanged(task, above, &after))
        return sign;
    if (!find_layers(task, above, &before))
        return after.rest.top.count > 0 ? unknown : diagnose_divisor(task, above, &got);
    if (after.rest.top.count > 0) {
        const struct quotient scale =
            algebra_quotient_operate(&after.multiple, '/', &before.multiple);
        return algebra_quotient_equal(&after.rest, &before.rest) &&
                       makes(&before.other, '*', &scale, &after.other)
                   ? one_term
                   : unknown;
    }
    const struct quotient added = algebra_quotient_operate(&before.other, '+', &before.rest);
    const struct quotient moved = algebra_quotient_operate(&before.other, '-', &before.rest);
    const struct quotient divided = algebra_quotient_operate(&before.other, '/', &before.multiple);
    if (makes(&added, '/', &before.multiple, &got))
        return sign;
    if (makes(&moved, '*', &before.multiple, &got) || makes(&moved, '-', &before.multiple, &got))
        return (struct diagnosis){
            SLIP_WRONG_INVERSE,
            "Wrong inverse: dividing undoes multiplying, and multiplying undoes dividing."};
    if (makes(&before.multiple, '/', &moved, &got))
        return (struct diagnosis){SLIP_UPSIDE_DOWN, "The fraction is upside down."};
    if (loses_minus(&before, &after, &moved))
        return (struct diagnosis){SLIP_LOST_MINUS, "A minus was dropped: it stays with its term."};
    return makes(&divided, '-', &before.rest, &got) ? one_term : unknown;
}

static struct diagnosis diagnose_by_kind(const struct algebra_task *task,
                                         const struct statement *above,
                                         const struct statement *wrong)
{
    switch (task->kind) {
    case TASK_INEQUALITY:
        return diagnose_inequality(task, above, wrong);
    case TASK_PAIR:
        return diagnose_pair(task, above, wrong);
    case TASK_QUADRATIC:
        return diagnose_quadratic(task, above, wrong);
    case TASK_FORMULA:
        return diagnose_formula(task, above, wrong);
    default:
        return diagnose_linear(above, wrong);
    }
}

struct diagnosis algebra_task_diagnose(const struct algebra_task *task, const char *above,
                                       const struct statement *wrong)
{
    struct statement before;
    struct maths_fault fault;
    if (!algebra_task_parse(task, above, &before, &fault))
        return unknown;
    const struct diagnosis found = diagnose_by_kind(task, &before, wrong);
    return found.slip == SLIP_OTHER ? algebra_diagnose_expanding(task, &before, wrong) : found;
}
