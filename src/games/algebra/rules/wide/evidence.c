#include "games/algebra/rules/wide/evidence.h"

#include "base/rng.h"

#include <string.h>

enum { SAMPLE_VALUE_MAX = 12, SAMPLE_TRIES = 400, BEST_MERIT = 16 };

/* As in ax + by = c. */
static bool is_in_columns(const struct statement *line, int index, struct row *row)
{
    const struct clause *clause = &line->clauses[index];
    return clause->count == SIDES && !clause->sides[1]->has_letter &&
           algebra_row_of(line, clause, row, NULL) &&
           algebra_rational_equal(row->of[2], rational_negated(clause->sides[1]->value.constant));
}

/* How many times the letters of `base` those of the row are; 0 if they are no multiple. */
static struct rational multiple_of(const struct row *base, const struct row *row)
{
    const int letter = base->of[0].top == 0;
    const struct rational times = algebra_rational_div(row->of[letter], base->of[letter]);
    return algebra_rational_equal(algebra_rational_mul(times, base->of[1 - letter]),
                                  row->of[1 - letter])
               ? times
               : rational_whole(0);
}

enum { SCALINGS_MAX = 5 };

/* What a pupil would multiply the two by: nothing; the least that matches a letter; or each by the
 * other's number of that letter. Returns how many ways there are. */
static int list_scalings(const struct row rows[2], struct rational scalings[SCALINGS_MAX][2])
{
    int count = 1;
    scalings[0][0] = scalings[0][1] = rational_whole(1);
    for (int letter = 0; letter < 2; letter++) {
        const struct rational first = rational_abs(rows[0].of[letter]);
        const struct rational second = rational_abs(rows[1].of[letter]);
        if (first.top == 0 || second.top == 0 || algebra_rational_equal(first, second))
            continue;
        const struct rational ratio = algebra_rational_div(second, first);
        scalings[count][0] = rational_whole(ratio.top);
        scalings[count++][1] = rational_whole(ratio.bottom);
        scalings[count][0] = second;
        scalings[count++][1] = first;
    }
    return count;
}

/* True if only one column is wrong, which it notes. A letter's must show one of two slips: its
 * terms were taken to cancel, or one of them was given the other sign. */
static bool is_blended(const struct row rows[2], struct blend *blend)
{
    int wrong = 0;
    struct rational crossed = {0};
    for (int i = 0; i <= COLUMN_RIGHT; i++) {
        const struct rational first = algebra_rational_mul(rows[0].of[i], blend->times[0]);
        const struct rational second = algebra_rational_mul(rows[1].of[i], blend->times[1]);
        if (algebra_rational_equal(algebra_rational_add(first, second), blend->row.of[i]))
            continue;
        wrong++;
        blend->column = i;
        crossed = first.top && second.top ? algebra_rational_sub(first, second) : crossed;
    }
    if (wrong != 1 || blend->column == COLUMN_RIGHT)
        return wrong == 1;
    const struct rational got = blend->row.of[blend->column];
    if (blend->row.of[1 - blend->column].top == 0)
        return algebra_rational_equal(rational_abs(got), rational_abs(crossed));
    return got.top == 0 && rational_is_valid(crossed) &&
           (crossed.top == 0 || (rational_is(rational_abs(blend->times[0]), 1) &&
                                 rational_is(rational_abs(blend->times[1]), 1)));
}

enum slip algebra_blend_right_slip(const struct row rows[2], const struct blend *blend)
{
    const struct rational *times = blend->times;
    const struct rational got = blend->row.of[COLUMN_RIGHT];
    if (times[0].top == 0 || times[1].top == 0)
        return algebra_rational_equal(got, rows[times[0].top == 0].of[COLUMN_RIGHT]) ? SLIP_ONE_SIDE
                                                                                     : SLIP_OTHER;
    struct rational scaled[2];
    struct rational unscaled[2];
    for (int i = 0; i < 2; i++) {
        scaled[i] = algebra_rational_mul(times[i], rows[i].of[COLUMN_RIGHT]);
        unscaled[i] = algebra_rational_div(scaled[i], rational_abs(times[i]));
    }
    bool is_mixed = false;
    bool is_unscaled = algebra_rational_equal(got, algebra_rational_add(unscaled[0], unscaled[1]));
    for (int i = 0; i < 2; i++) {
        const struct rational used = algebra_rational_sub(got, scaled[1 - i]);
        /* Adding for subtracting reverses the part that is taken away, and the other way round. */
        is_mixed |=
            times[1 - i].top > 0 && algebra_rational_equal(used, rational_negated(scaled[i]));
        is_unscaled |= algebra_rational_equal(used, unscaled[i]);
    }
    return is_mixed == is_unscaled ? SLIP_OTHER : is_mixed ? SLIP_MIXED_SIDES : SLIP_ONE_SIDE;
}

/* A way in which a slip accounts for the whole line is preferred. */
static bool find_sum(const struct row rows[2], struct blend *blend)
{
    enum { SIGNS = 3 }; /* the first or the second taken away, or neither */
    struct rational scalings[SCALINGS_MAX][2];
    const int count = list_scalings(rows, scalings);
    bool is_found = false;
    for (int way = 0; way < count * SIGNS; way++) {
        struct blend tried = {.row = blend->row};
        for (int i = 0; i < 2; i++) {
            const struct rational size = scalings[way / SIGNS][i];
            tried.times[i] = way % SIGNS == 2 - i ? rational_negated(size) : size;
        }
        if (!is_blended(rows, &tried))
            continue;
        if (!is_found || tried.column != COLUMN_RIGHT ||
            algebra_blend_right_slip(rows, blend) == SLIP_OTHER)
            *blend = tried;
        if (tried.column != COLUMN_RIGHT)
            return true;
        is_found = true;
    }
    return is_found;
}

bool algebra_blend_find(const struct statement *pair, const struct statement *line,
                        struct blend *blend)
{
    struct row rows[2];
    bool in_columns[2];
    for (int i = 0; i < 2; i++) {
        in_columns[i] = is_in_columns(pair, i, &rows[i]);
        if (!algebra_row_of(pair, &pair->clauses[i], &rows[i], NULL))
            return false;
    }
    for (int at = 0; at < line->count; at++) {
        if (!is_in_columns(line, at, &blend->row) || algebra_row_follows(rows, &blend->row))
            continue;
        blend->column = COLUMN_RIGHT;
        /* Of parallel equations, either may be meant: the one whose right side was kept is. */
        const int likelier =
            algebra_rational_equal(blend->row.of[COLUMN_RIGHT], rows[1].of[COLUMN_RIGHT]);
        for (int turn = 0; turn < 2; turn++) {
            const int i = turn ^ likelier;
            blend->times[i] = multiple_of(&rows[i], &blend->row);
            blend->times[1 - i] = rational_whole(0);
            if (in_columns[i] && blend->times[i].top != 0 &&
                (blend->times[i].bottom == 1 || rational_abs(blend->times[i]).top == 1))
                return true;
        }
        if (in_columns[0] && in_columns[1] && find_sum(rows, blend))
            return true;
    }
    return false;
}

bool algebra_blend_of_problem(const struct algebra_task *task, const char *above,
                              const struct statement *line, struct blend *blend)
{
    struct statement pair;
    struct maths_fault fault;
    return strchr(above, task->letters[0]) && strchr(above, task->letters[1]) &&
           algebra_task_parse(task, task->line, &pair, &fault) &&
           algebra_blend_find(&pair, line, blend);
}

struct blend_sum algebra_blend_sum(const struct row rows[2], const struct blend *blend)
{
    const int upper = blend->times[0].top < 0;
    struct blend_sum sum = {.subtracts = upper || blend->times[1].top < 0};
    for (int i = 0; i < 2; i++) {
        sum.times[i] = rational_abs(blend->times[i ^ upper]);
        for (int column = 0; column <= COLUMN_RIGHT; column++)
            sum.rows[i].of[column] = algebra_rational_mul(rows[i ^ upper].of[column], sum.times[i]);
    }
    return sum;
}

static struct phrase entry_text(const struct algebra_task *task, const struct row *row, int column)
{
    const struct rational value = row->of[column];
    if (column == COLUMN_RIGHT || value.top == 0)
        return algebra_rational_text(rational_negated(value), false);
    const struct polynomial term = algebra_polynomial_term(value, powers_of(column, 1));
    struct text text = {0};
    algebra_polynomial_write(&term, task->letters, false, &text);
    const struct phrase shown = phrase_of("%s", text_string(&text));
    text_free(&text);
    return shown;
}

struct phrase algebra_blend_fault(const struct algebra_task *task, const struct blend *blend)
{
    const struct blend_sum sum = algebra_blend_sum(task->rows, blend);
    const struct phrase lower = entry_text(task, &sum.rows[1], blend->column);
    return phrase_of(*lower.text == '-' ? "%s %c (%s) is not %s" : "%s %c %s is not %s",
                     entry_text(task, &sum.rows[0], blend->column).text, sum.subtracts ? '-' : '+',
                     lower.text, entry_text(task, &blend->row, blend->column).text);
}

/* Of two equations whose letters cancel: terms were moved, or both sides were scaled. */
static bool keeps_left_over(const struct statement *above, const struct clause *from,
                            const struct statement *line, const struct clause *to)
{
    const struct quotient gaps[] = {algebra_statement_gap(above, from, 0),
                                    algebra_statement_gap(line, to, 0)};
    const struct rational scale = algebra_rational_div(algebra_polynomial_factor(&gaps[1].top, 0),
                                                       algebra_polynomial_factor(&gaps[0].top, 0));
    if (gaps[0].top.count != 1 || gaps[1].top.count != 1 || gaps[0].top.terms[0].powers ||
        gaps[1].top.terms[0].powers)
        return false;
    struct quotient scaled = algebra_statement_value(above, from->sides[0]);
    const struct quotient left = algebra_statement_value(line, to->sides[0]);
    scaled.top = algebra_polynomial_scale(&scaled.top, scale);
    return rational_is(rational_abs(scale), 1) ||
           (algebra_quotient_equal(&scaled, &left) &&
            (from->sides[0]->has_letter || from->sides[1]->has_letter || scale.bottom == 1 ||
             rational_abs(scale).top == 1));
}

bool algebra_parallels_lead_to(const struct algebra_task *task, const char *above,
                               const struct statement *line)
{
    struct statement before;
    struct maths_fault fault;
    struct row known[2 + CLAUSES_MAX] = {task->rows[0], task->rows[1]};
    int count = 2;
    if (!algebra_task_parse(task, above, &before, &fault))
        before.count = 0;
    for (int i = 0; i < before.count; i++)
        count += algebra_row_of(&before, &before.clauses[i], &known[count], NULL) &&
                 (known[count].of[0].top || known[count].of[1].top);
    for (const struct clause *clause = line->clauses; clause < line->clauses + line->count;
         clause++) {
        struct row row;
        bool follows = false;
        algebra_row_of(line, clause, &row, NULL);
        for (int i = 0; i < before.count; i++)
            follows |= keeps_left_over(&before, &before.clauses[i], line, clause);
        for (int i = 0; i < count; i++)
            for (int j = 0; j < i; j++) {
                const struct row rows[] = {known[j], known[i]};
                follows |= algebra_solutions_of_rows(rows).extent == EXTENT_NONE &&
                           algebra_row_follows(rows, &row);
            }
        if (!follows)
            return false;
    }
    return true;
}

bool algebra_pair_clash(const struct algebra_task *task, unsigned reached,
                        const struct statement *line, struct rational point[2])
{
    struct row known[4];
    int count = 0;
    for (int i = 0; i < task->solutions.count; i++)
        if (reached & 1U << (STAGE_FOUND + i))
            known[count++] = (struct row){{rational_whole(i == 0), rational_whole(i == 1),
                                           rational_negated(task->solutions.values[i])}};
    for (int i = 0; i < 2 && task->solutions.extent != EXTENT_EVERY; i++)
        known[count++] = task->rows[i];
    for (int at = 0; at < line->count; at++) {
        struct row rows[2];
        if (!algebra_row_of(line, &line->clauses[at], &rows[1], NULL) ||
            algebra_row_follows(task->rows, &rows[1]))
            continue;
        for (int i = 0; i < count; i++) {
            rows[0] = known[i];
            const struct solutions met = algebra_solutions_of_rows(rows);
            point[0] = met.values[0];
            point[1] = met.values[1];
            if (met.count == 2 && point[0].bottom == 1 && point[1].bottom == 1 &&
                row_can_hold(point[0]) && row_can_hold(point[1]))
                return true;
        }
    }
    return false;
}

static struct rational quotient_at(const struct quotient *value, const struct sample *sample)
{
    return algebra_rational_div(algebra_polynomial_at(&value->top, sample->values),
                                algebra_polynomial_at(&value->bottom, sample->values));
}

struct rational algebra_sample_value(const struct sample *sample, const struct statement *line,
                                     const struct node *node)
{
    const struct quotient value = algebra_statement_value(line, node);
    return quotient_at(&value, sample);
}

/* Rolls every letter but the subject and one other, which is worked out to close the gap. */
static bool roll(const struct algebra_task *task, const struct polynomial *gap, int subject,
                 struct rng *rng, struct sample *sample)
{
    int count = 0;
    for (; task->letters[count]; count++)
        sample->values[count] = rational_whole(rng_between(rng, 2, SAMPLE_VALUE_MAX));
    sample->values[task->subject] = rational_whole(subject);
    const int open = rng_below(rng, count);
    if (open == task->subject || algebra_polynomial_degree(gap, open) != 1)
        return false;
    const struct quotient value = {algebra_polynomial_part(gap, open, 0),
                                   algebra_polynomial_part(gap, open, 1)};
    sample->values[open] = rational_negated(quotient_at(&value, sample));
    return row_can_hold(sample->values[open]) &&
           rational_is(quotient_at(&task->formula, sample), subject);
}

/* From 1 up, for being easy to follow. */
static int merit_of(const struct algebra_task *task, const struct sample *sample,
                    bool has_whole_sides)
{
    bool is_whole = true;
    bool is_positive = true;
    bool is_distinct = true;
    for (int i = 0; task->letters[i]; i++) {
        is_whole &= sample->values[i].bottom == 1;
        is_positive &= sample->values[i].top > 0;
        for (int j = 0; j < i; j++)
            is_distinct &= !algebra_rational_equal(sample->values[i], sample->values[j]);
    }
    return 1 + 8 * is_whole + 4 * is_positive + 2 * has_whole_sides + is_distinct;
}

bool algebra_sample_against(const struct algebra_task *task, const struct statement *line,
                            struct sample *sample)
{
    struct statement problem;
    struct maths_fault fault;
    if (line->count != 1 || !algebra_task_parse(task, task->line, &problem, &fault))
        return false;
    const struct quotient gap = algebra_statement_gap(&problem, problem.clauses, 0);
    const struct quotient sides[] = {algebra_statement_value(line, line->clauses[0].sides[0]),
                                     algebra_statement_value(line, line->clauses[0].sides[1])};
    struct rng rng = rng_from_seed(task->line, "sample");
    const int subject = rng_between(&rng, 3, 4);
    struct sample rolled;
    int best = 0;
    for (int i = 0; i < SAMPLE_TRIES && best < BEST_MERIT; i++) {
        if (!roll(task, &gap.top, subject, &rng, &rolled) ||
            !rational_is(quotient_at(&gap, &rolled), 0))
            continue;
        const struct rational left = quotient_at(&sides[0], &rolled);
        const struct rational right = quotient_at(&sides[1], &rolled);
        if (!row_can_hold(left) || !row_can_hold(right) || algebra_rational_equal(left, right))
            continue;
        const int merit = merit_of(task, &rolled, left.bottom == 1 && right.bottom == 1);
        if (merit > best) {
            best = merit;
            *sample = rolled;
        }
    }
    return best > 0;
}

struct phrase algebra_sample_text(const struct algebra_task *task, const struct sample *sample,
                                  bool has_subject)
{
    struct phrase all = {""};
    for (int i = 0; task->letters[i]; i++)
        if (has_subject || i != task->subject)
            all = phrase_of("%s%s%c=%s", all.text, *all.text ? " " : "", task->letters[i],
                            algebra_rational_text(sample->values[i], false).text);
    return all;
}

struct sides_at algebra_sides_at(const struct algebra_task *task, const char *equation,
                                 const struct rational *values)
{
    struct statement line;
    struct maths_fault fault;
    struct sample sample = {0};
    if (!algebra_task_parse(task, equation, &line, &fault) || line.count == 0)
        return (struct sides_at){0};
    memcpy(sample.values, values, strlen(task->letters) * sizeof *values);
    return (struct sides_at){algebra_sample_value(&sample, &line, line.clauses[0].sides[0]),
                             algebra_sample_value(&sample, &line, line.clauses[0].sides[1])};
}
