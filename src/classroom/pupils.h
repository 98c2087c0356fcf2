/* Finding classes and pupils from what a teacher types or an export says. Rows are those of
 * store/classes.h. */
#pragma once

#include "store/names.h"
#include "store/store.h"

#define HIDDEN_LEADERBOARD "leaderboard"

enum { PUPIL_LABEL_BYTES = 2 * NAME_BYTES };

/* The class's row; NULL, with an error that lists the classes, if there is none. */
json_t *class_find(struct store *store, const char *name, struct error *error);

/* `what` is a game's id or HIDDEN_LEADERBOARD. A NULL class hides nothing. */
bool class_hides(const json_t *class_row, const char *what);

/* True for IDs that are equal but for leading zeros, which spreadsheets drop. "" agrees with none.
 */
bool pupil_ids_agree(const char *a, const char *b);

/* The one pupil with this ID, or else with this name; either may be "". A name that is somebody's
 * ID will do, and "Gauss, Carl" is "Carl Gauss". NULL, with why, for none or for several. The row
 * is lent. */
const json_t *pupil_find(const json_t *pupils, const char *student_id, const char *name,
                         struct error *error);

/* The pupil's name, with their ID if another of `pupils` has that name. */
void pupil_label(const json_t *pupils, const json_t *pupil, char label[PUPIL_LABEL_BYTES]);
