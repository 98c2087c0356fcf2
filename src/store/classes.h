/* Classes, their pupils and the pupils' PINs. A pupil is a profile that has a class; a pupil's row
 * has id, name (as on the class list, so two may share it), class and student_id. */
#pragma once

#include "store/store.h"

/* A class database makes no profile in passing, and matches imports to its class lists. */
bool store_is_for_classes(struct store *store);

/* Not inside a transaction, where SQLite cannot start a write-ahead log. */
void store_mark_for_classes(struct store *store);

/* Rows of name, hidden (an array of game ids and "leaderboard") and pupils (how many), by name. */
json_t *store_classes(struct store *store);

/* The row of the class with this name, in any case; NULL if there is none. */
json_t *store_class_named(struct store *store, const char *name);

/* Adds the class unless it is there, and returns a row with its name as stored. */
json_t *store_class_add(struct store *store, const char *name);

void store_class_hide(struct store *store, const char *name, const json_t *hidden);

/* A transaction of its own. Leaves nothing of the class or its pupils in the database's files. */
bool store_class_delete(struct store *store, const char *name, struct error *error);

/* One class's pupils; for NULL those of every class; for "" the profiles that are in none. By
 * class, then name. */
json_t *store_pupils(struct store *store, const char *class_name);

/* Inside a transaction: adds or updates a pupil, given a row. Call store_profiles_relabel() before
 * committing. */
void store_pupil_put(struct store *store, const json_t *pupil);

/* Gives the pupil a PIN's hash, and lifts any lock. */
void store_pin_set(struct store *store, const char *profile, const char *hash);

/* A row of hash, failures and failed_ms; NULL if the pupil has no PIN. */
json_t *store_pin(struct store *store, const char *profile);

void store_pin_count(struct store *store, const char *profile, int failures, int64_t failed_ms);
