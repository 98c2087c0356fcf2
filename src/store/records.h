/* The rows that an export holds: those from which all the others follow. */
#pragma once

#include "store/store.h"

/* Streams profiles, rounds, streaks, drawings and assignments, each with its "type", in an order
 * that depends only on what they hold. `profile` is an id, or NULL for everyone's. */
bool store_each_record(struct store *store, const char *profile, row_visitor *visit, void *context);
