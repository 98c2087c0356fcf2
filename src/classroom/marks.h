/* How pupils stand with their assignments. A round counts for a task only if it was played on that
 * task's own seed and puzzle. */
#pragma once

#include "store/store.h"

/* For one assignment: number, done, levels_done, stars, best_score, attempts, hints, minutes and
 * late. Stars and best_score add up the best of each level. The caller checks the store. */
json_t *marks_of(struct store *store, const char *profile, const json_t *assignment, int today);

/* The row of store_task_work() for one task. */
json_t *marks_of_task(struct store *store, const char *profile, const json_t *assignment,
                      const json_t *task);

/* {class, assignments, pupils, slips}, as the database is at one moment; docs/classroom.md lists
 * the keys. NULL if it cannot be read. */
json_t *marks_report(struct store *store, const char *class_name, int today, struct error *error);
