/* Pupils' PINs. Only a hash is stored, and wrong tries are counted in the database, so that they
 * add up across connections. */
#pragma once

#include "store/store.h"

enum { PIN_DIGITS = 6, PIN_TRIES = 5 };

/* Gives each of the pupils (store/classes.h) a new PIN, and adds it to their row as "pin". The
 * PINs work once pins_store() has stored them, all or none. */
bool pins_make(json_t *pupils, struct error *error);
bool pins_store(struct store *store, const json_t *pupils, struct error *error);

/* True for the right PIN, unless the name is locked. The error is written for the pupil. */
bool pin_check(struct store *store, const char *profile, const char *pin, int64_t now_ms,
               struct error *error);
