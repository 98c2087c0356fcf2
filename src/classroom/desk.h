/* What a teacher has set, and hidden, for the person at the keyboard. */
#pragma once

#include "engine/round.h"
#include "store/store.h"

/* Zeroed, it is that of somebody who has no teacher. */
struct desk {
    json_t *class_row; /* NULL unless they are a pupil in a class database */
    /* Each with "marks" (marks.h), and each of its tasks with "work". Those still to do come first,
     * by due date. Outside a class database they are all those that were imported. */
    json_t *assignments;
};

/* After a failure the desk is as it was. */
bool desk_refresh(struct desk *desk, struct store *store, const char *profile, struct error *error);

/* The most urgent assignment that is not done, or NULL. */
const json_t *desk_next(const struct desk *desk);

/* The setup for another go at one of an assignment's tasks. */
bool desk_task_setup(const json_t *assignment, const json_t *task, struct round_setup *setup,
                     struct error *error);

/* Completes a setup for the most urgent task in its game: of its level, or if that is "", one that
 * is not done. Returns the task's puzzle, which is lent; NULL, with why, if there is none. */
const json_t *desk_next_puzzle(const struct desk *desk, struct round_setup *setup,
                               struct error *error);

void desk_free(struct desk *desk);
