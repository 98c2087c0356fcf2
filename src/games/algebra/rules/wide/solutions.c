/* The sets of numbers that lines allow. */
#include "games/algebra/rules/wide/task.h"

#include "base/alloc.h"

#include <string.h>

#define TOO_LARGE "the numbers here are too large to work with exactly"

static void add_root(struct solutions *found, struct rational root)
{
    int at = 0;
    while (at < found->count && algebra_rational_compare(found->values[at], root) < 0)
        at++;
    if (at < found->count && algebra_rational_equal(found->values[at], root))
        return;
    memmove(&found->values[at + 1], &found->values[at],
            (size_t)(found->count++ - at) * sizeof root);
    found->values[at] = root;
}

static bool add_roots(const struct quotient *gap, struct solutions *found)
{
    const struct rational a = algebra_polynomial_factor(&gap->top, powers_of(0, 2));
    const struct rational b = algebra_polynomial_factor(&gap->top, powers_of(0, 1));
    const struct rational c = algebra_polynomial_factor(&gap->top, 0);
    struct rational roots[2] = {algebra_rational_div(rational_negated(c), b)};
    int count = b.top != 0;
    if (a.top != 0) {
        const struct rational middle =
            algebra_rational_div(b, algebra_rational_mul(a, rational_whole(-2)));
        const struct rational square =
            algebra_rational_sub(algebra_rational_mul(middle, middle), algebra_rational_div(c, a));
        const struct rational reach = algebra_rational_root(square);
        if (!rational_is_valid(square))
            return false;
        count = rational_is_valid(reach) ? 2 : 0;
        found->has_surds |= count == 0 && square.top > 0;
        roots[0] = algebra_rational_sub(middle, reach);
        roots[1] = algebra_rational_add(middle, reach);
    }
    for (int i = 0; i < count; i++) {
        if (!rational_is_valid(roots[i]))
            return false;
        if (!rational_is(algebra_polynomial_at(&gap->bottom, &roots[i]), 0))
            add_root(found, roots[i]);
    }
    return true;
}

bool algebra_solutions_of_equations(const struct statement *line, struct solutions *found,
                                    struct error *why)
{
    bool every = line->claim == EXTENT_EVERY;
    *found = (struct solutions){0};
    for (int i = 0; i < line->count; i++) {
        if (line->clauses[i].relations[0] != '=')
            return fail(why, "this is an equation: keep the equals sign");
        const struct quotient gap = algebra_statement_gap(line, &line->clauses[i], 0);
        const int degree = algebra_polynomial_degree(&gap.top, ALL_LETTERS);
        if (degree > 2)
            return fail(why, "%s are beyond this game",
                        degree == 3 ? "cubic equations" : "quartic equations and higher powers");
        if (quotient_is_broken(&gap) || !add_roots(&gap, found))
            return fail(why, TOO_LARGE);
        every |= gap.top.count == 0;
    }
    if (every || (found->count == 0 && !found->has_surds))
        *found = (struct solutions){.extent = every ? EXTENT_EVERY : EXTENT_NONE};
    return true;
}

/* `inward` is 1 for a lower bound and -1 for an upper one. */
static bool bound_allows(struct bound bound, int inward, struct rational value)
{
    const int side = bound.exists ? inward * algebra_rational_compare(value, bound.at) : 1;
    return side > 0 || (side == 0 && bound.included);
}

static bool narrow(const struct quotient *gap, char relation, struct solutions *found)
{
    const struct rational slope = algebra_polynomial_factor(&gap->top, powers_of(0, 1));
    const struct rational constant = algebra_polynomial_factor(&gap->top, 0);
    const int direction = relation == '>' || relation == TOKEN_AT_LEAST ? 1 : -1;
    const struct bound bound = {true, relation == TOKEN_AT_LEAST || relation == TOKEN_AT_MOST,
                                slope.top ? algebra_rational_div(rational_negated(constant), slope)
                                          : rational_whole(0)};
    const int inward = direction * rational_sign(slope);
    struct bound *old = inward > 0 ? &found->low : &found->high;
    if (quotient_is_broken(gap) || !rational_is_valid(bound.at))
        return false;
    if (inward == 0 && !bound_allows(bound, direction, constant))
        found->extent = EXTENT_NONE;
    if (inward != 0 && bound_allows(*old, inward, bound.at))
        *old = bound;
    return true;
}

bool algebra_solutions_of_inequalities(const struct statement *line, struct solutions *found,
                                       struct error *why)
{
    *found = (struct solutions){.extent = line->claim};
    if (line->joiner == TOKEN_OR)
        return fail(why, "inequalities joined by \"or\" are beyond this game");
    for (const struct clause *clause = line->clauses; clause < line->clauses + line->count;
         clause++)
        for (int i = 0; i + 1 < clause->count; i++) {
            const struct quotient gap = algebra_statement_gap(line, clause, i);
            if (clause->relations[i] == '=')
                return fail(why, "this is an inequality: use <, >, <= or >=");
            if (algebra_polynomial_degree(&gap.top, ALL_LETTERS) > 1 || !quotient_is_whole(&gap))
                return fail(why,
                            "quadratic and other non-linear inequalities are beyond this game");
            if (!narrow(&gap, clause->relations[i], found))
                return fail(why, TOO_LARGE);
        }
    const struct bound low = found->low;
    const struct bound high = found->high;
    if (found->extent == EXTENT_NONE ||
        (low.exists && high.exists &&
         !(bound_allows(low, 1, high.at) && bound_allows(high, -1, low.at))))
        *found = (struct solutions){.extent = EXTENT_NONE};
    else if (!low.exists && !high.exists)
        found->extent = EXTENT_EVERY;
    return true;
}

bool algebra_row_of(const struct statement *line, const struct clause *clause, struct row *row,
                    struct error *why)
{
    const struct quotient gap = algebra_statement_gap(line, clause, 0);
    if (clause->relations[0] != '=' || line->joiner == TOKEN_OR)
        return fail(why, "write equations, with ; between them");
    if (algebra_polynomial_degree(&gap.top, ALL_LETTERS) > 1 || !quotient_is_whole(&gap))
        return fail(why, "simultaneous equations that are not linear are beyond this game");
    bool fits = !quotient_is_broken(&gap);
    for (int i = 0; i < 3; i++) {
        row->of[i] = algebra_polynomial_factor(&gap.top, powers_of(i, i < 2));
        fits &= row_can_hold(row->of[i]);
    }
    return fits || fail(why, TOO_LARGE);
}

static struct rational minor_of(const struct row *a, const struct row *b, int first, int second)
{
    return algebra_rational_sub(algebra_rational_mul(a->of[first], b->of[second]),
                                algebra_rational_mul(a->of[second], b->of[first]));
}

static bool are_parallel(const struct row *a, const struct row *b)
{
    return rational_is(minor_of(a, b, 0, 1), 0);
}

static bool are_in_proportion(const struct row *a, const struct row *b)
{
    return are_parallel(a, b) && rational_is(minor_of(a, b, 0, 2), 0) &&
           rational_is(minor_of(a, b, 1, 2), 0);
}

struct solutions algebra_solutions_of_rows(const struct row rows[2])
{
    if (are_parallel(rows, rows + 1))
        return (struct solutions){.extent = are_in_proportion(rows, rows + 1) ? EXTENT_EVERY
                                                                              : EXTENT_NONE};
    const struct rational divisor = minor_of(rows, rows + 1, 0, 1);
    return (struct solutions){
        .count = 2,
        .values = {algebra_rational_div(minor_of(rows, rows + 1, 1, 2), divisor),
                   algebra_rational_div(minor_of(rows, rows + 1, 2, 0), divisor)}};
}

/* What is left when the letters cancel, both rows having been brought to a likely size. */
static bool is_eliminated_from(const struct row rows[2], struct rational left_over)
{
    const int letter = rows[0].of[0].top == 0;
    const struct rational first = rows[0].of[letter];
    const struct rational second = rows[1].of[letter];
    const struct rational gap = algebra_rational_sub(algebra_rational_div(rows[0].of[2], first),
                                                     algebra_rational_div(rows[1].of[2], second));
    /* Either row as it is; the least match; each times the other's number; a letter alone. */
    const struct rational sizes[] = {
        first,
        second,
        algebra_rational_mul(first, rational_whole(algebra_rational_div(second, first).top)),
        algebra_rational_mul(first, second),
        algebra_rational_mul(first, rows[1].of[1 - letter]),
        rational_whole(1),
        algebra_rational_div(first, rows[0].of[1 - letter])};
    for (size_t i = 0; i < COUNT_OF(sizes) && left_over.top != 0; i++)
        if (algebra_rational_equal(rational_abs(algebra_rational_mul(gap, sizes[i])),
                                   rational_abs(left_over)))
            return true;
    return false;
}

static bool follows_from_parallels(const struct row rows[2], const struct row *row)
{
    if (row->of[0].top == 0 && row->of[1].top == 0)
        return is_eliminated_from(rows, row->of[2]);
    const int letter = rows[0].of[0].top == 0;
    /* How much of the first goes with the second: none, one, or enough to match it. */
    const struct rational times[] = {
        {0, 1}, {1, 1}, {-1, 1}, algebra_rational_div(rows[1].of[letter], rows[0].of[letter])};
    bool follows = are_in_proportion(rows, row);
    for (size_t way = 0; way < COUNT_OF(times); way++) {
        struct row sum;
        for (int i = 0; i < 3; i++)
            sum.of[i] = algebra_rational_add(algebra_rational_mul(times[way], rows[0].of[i]),
                                             rows[1].of[i]);
        follows |= are_in_proportion(&sum, row);
    }
    return follows;
}

bool algebra_row_follows(const struct row rows[2], const struct row *row)
{
    const struct solutions point = algebra_solutions_of_rows(rows);
    if (point.extent != EXTENT_SOME)
        return point.extent == EXTENT_NONE ? follows_from_parallels(rows, row)
                                           : are_in_proportion(rows, row);
    struct rational sum = row->of[2];
    for (int i = 0; i < 2; i++)
        sum = algebra_rational_add(sum, algebra_rational_mul(row->of[i], point.values[i]));
    return rational_is(sum, 0);
}

bool algebra_solutions_hold(const struct solutions *solutions, struct rational value)
{
    if (solutions->low.exists || solutions->high.exists)
        return bound_allows(solutions->low, 1, value) && bound_allows(solutions->high, -1, value);
    for (int i = 0; i < solutions->count; i++)
        if (algebra_rational_equal(solutions->values[i], value))
            return true;
    return solutions->extent == EXTENT_EVERY;
}

static bool bounds_equal(struct bound a, struct bound b)
{
    return a.exists == b.exists &&
           (!a.exists || (a.included == b.included && algebra_rational_equal(a.at, b.at)));
}

bool algebra_solutions_equal(const struct solutions *a, const struct solutions *b)
{
    bool equal = a->extent == b->extent && a->count == b->count && !a->has_surds && !b->has_surds &&
                 bounds_equal(a->low, b->low) && bounds_equal(a->high, b->high);
    for (int i = 0; equal && i < a->count; i++)
        equal = algebra_rational_equal(a->values[i], b->values[i]);
    return equal;
}

bool algebra_solutions_witness(const struct solutions *due, const struct solutions *given,
                               struct rational *witness)
{
    enum { FAR_OUT = 10 };
    static const struct rational offsets[] = {{0, 1}, {-1, 1}, {1, 1}, {-1, 10}, {1, 10}};
    const struct bound places[] = {
        given->low, given->high, {true, .at = {FAR_OUT, 1}}, {true, .at = {-FAR_OUT, 1}},
        due->low,   due->high};
    /* A whole number beside one of the line's own ends is the easiest to check. */
    for (const struct bound *end = places; end < places + 2; end++)
        for (int step = -1; end->exists && end->at.bottom > 1 && step <= 1; step++) {
            *witness = rational_whole(end->at.top / end->at.bottom + step);
            if (algebra_solutions_hold(due, *witness) != algebra_solutions_hold(given, *witness))
                return true;
        }
    for (const struct bound *place = places; place < places + COUNT_OF(places); place++)
        for (size_t i = 0; place->exists && i < COUNT_OF(offsets); i++) {
            *witness = algebra_rational_add(place->at, offsets[i]);
            if (rational_is_valid(*witness) &&
                algebra_solutions_hold(due, *witness) != algebra_solutions_hold(given, *witness))
                return true;
        }
    return false;
}
