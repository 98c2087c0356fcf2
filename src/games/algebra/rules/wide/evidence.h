/* Numbers that put a line of a pair, or of a formula, to the test. The verdict and the picture both
 * rest on them, so they always agree. */
#pragma once

#include "games/algebra/rules/wide/task.h"

enum { COLUMN_RIGHT = 2 }; /* of a row, after one for each letter */

/* An equation that is made of multiples of a pair's, in every column but one. */
struct blend {
    struct row row;
    struct rational times[2]; /* one may be 0; if neither is, they are such as a pupil would use */
    int column;               /* that is wrong; a letter's only if both equations were used */
};

/* The two rows as they are set out to be added or subtracted. */
struct blend_sum {
    struct row rows[2];
    struct rational times[2];
    bool subtracts;
};
struct blend_sum algebra_blend_sum(const struct row rows[2], const struct blend *blend);

/* Such as "6y - (-25y) is not -19y", for the column that is wrong. */
struct phrase algebra_blend_fault(const struct algebra_task *task, const struct blend *blend);

/* What the wrong right side shows: SLIP_ONE_SIDE if right sides were left unscaled,
 * SLIP_MIXED_SIDES if they were added for subtracted or the other way round, else SLIP_OTHER. */
enum slip algebra_blend_right_slip(const struct row rows[2], const struct blend *blend);

/* Finds the first in the line. `pair` has two clauses. */
bool algebra_blend_find(const struct statement *pair, const struct statement *line,
                        struct blend *blend);

/* The same for the problem's pair, but only while the line above still has both letters. After that
 * the pupil is no longer eliminating. */
bool algebra_blend_of_problem(const struct algebra_task *task, const char *above,
                              const struct statement *line, struct blend *blend);

/* For a pair of parallel lines: whether each equation of the line is a likely step from the pair,
 * or from the line above. */
bool algebra_parallels_lead_to(const struct algebra_task *task, const char *above,
                               const struct statement *line);

/* Whole values that a wrong equation of the line leads to: with a value already found, or else with
 * one of the pair. They fail at least one of the pair. */
bool algebra_pair_clash(const struct algebra_task *task, unsigned reached,
                        const struct statement *line, struct rational point[2]);

/* What the sides of one equation come to, with a value for each letter. Either may be invalid. */
struct sides_at {
    struct rational left, right;
};
struct sides_at algebra_sides_at(const struct algebra_task *task, const char *equation,
                                 const struct rational *values);

/* A value for each letter, with which the formula holds. */
struct sample {
    struct rational values[LETTERS_MAX];
};

/* One with which the line can be worked out, and fails. Whole numbers are preferred. */
bool algebra_sample_against(const struct algebra_task *task, const struct statement *line,
                            struct sample *sample);

struct rational algebra_sample_value(const struct sample *sample, const struct statement *line,
                                     const struct node *node);

/* Such as "n=14 c=2 m=3". */
struct phrase algebra_sample_text(const struct algebra_task *task, const struct sample *sample,
                                  bool has_subject);
