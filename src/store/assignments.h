/* Assignments, and what pupils have done. An assignment has id, class, number, game, due (a date
 * or null), time_percent, set_ms and tasks: an array of {level, seed, puzzle}. */
#pragma once

#include "store/store.h"

/* One class's, or for NULL all, in the order set. */
json_t *store_assignments(struct store *store, const char *class_name);

/* Inside a transaction, once its class exists. False if its id is already there. */
bool store_assignment_add(struct store *store, const json_t *assignment);

/* Inside a transaction: a number that the class has not had before. */
int store_assignment_number(struct store *store, const char *class_name);

void store_assignment_delete(struct store *store, const char *id);

/* What a profile has done on one puzzle, given by game, seed and checksum: attempts, hints,
 * play_ms, stars, best_score, won_day (of the first win, or null) and saved_id (of a round in
 * progress, or null). Attempts include those given up and those in progress. */
json_t *store_task_work(struct store *store, const char *profile, const char *game,
                        const char *seed, const char *puzzle);

/* A profile's latest rounds, finished or in progress, the latest first: rows of id, game, level,
 * status ("playing" while in progress), score, hints, play_ms, started_ms, at_ms and telemetry. */
json_t *store_activity(struct store *store, const char *profile, int most);

/* The replay of the first of those rows; NULL if there is none. */
json_t *store_latest_replay(struct store *store, const char *profile);

/* The slips that a class's rounds of a game report, finished or in progress, the commonest first:
 * slip, count and pupils. `profile` narrows it to one pupil, unless it is NULL. */
json_t *store_class_slips(struct store *store, const char *class_name, const char *profile,
                          const char *game);
