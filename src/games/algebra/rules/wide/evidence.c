#include "games/algebra/rules/wide/evidence.h"

#include "base/rng.h"

#include <string.h>

enum { TIMES_MAX = 6, SAMPLE_TRIES = 400, BEST_MERIT = 16 };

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

static bool is_small_whole(struct rational value)
{
    return value.bottom == 1 && value.top != 0 && rational_abs(value).top <= TIMES_MAX;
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
        for (int i = 0; i < 2; i++) {
            blend->times[i] = multiple_of(&rows[i], &blend->row);
            blend->times[1 - i] = rational_whole(0);
            if (in_columns[i] && blend->times[i].top != 0)
                return true;
        }
        if (in_columns[0] && in_columns[1] &&
            algebra_row_multiples(rows, &blend->row, blend->times) &&
            is_small_whole(blend->times[0]) && is_small_whole(blend->times[1]))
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
            if (met.count == 2 && row_can_hold(point[0]) && row_can_hold(point[1]))
                return true;
        }
    }
    return false;
}

int algebra_sample_subject(const struct algebra_task *task, int index)
{
    const int band = SAMPLE_SUBJECT_MAX / FORMULA_SAMPLES;
    struct rng rng = rng_from_seed(task->line, "subjects");
    rng_skip(&rng, (uint32_t)index);
    return band * (index + 1) - rng_below(&rng, 2);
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
        sample->values[count] = rational_whole(rng_between(rng, 2, SAMPLE_SUBJECT_MAX));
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

bool algebra_sample_find(const struct algebra_task *task, const struct statement *line,
                         bool is_wrong, int index, struct sample *sample)
{
    struct statement problem;
    struct maths_fault fault;
    if (line->count != 1 || !algebra_task_parse(task, task->line, &problem, &fault))
        return false;
    const struct quotient gap = algebra_statement_gap(&problem, problem.clauses, 0);
    const struct quotient sides[] = {algebra_statement_value(line, line->clauses[0].sides[0]),
                                     algebra_statement_value(line, line->clauses[0].sides[1])};
    const int subject = algebra_sample_subject(task, index);
    struct rng rng = rng_from_seed(task->line, phrase_of("sample %d", index).text);
    struct sample rolled;
    int best = 0;
    for (int i = 0; i < SAMPLE_TRIES && best < BEST_MERIT; i++) {
        if (!roll(task, &gap.top, subject, &rng, &rolled) ||
            !rational_is(quotient_at(&gap, &rolled), 0))
            continue;
        const struct rational left = quotient_at(&sides[0], &rolled);
        const struct rational right = quotient_at(&sides[1], &rolled);
        if (!row_can_hold(left) || !row_can_hold(right) ||
            algebra_rational_equal(left, right) == is_wrong)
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
