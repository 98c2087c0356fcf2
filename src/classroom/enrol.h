/* Brings the database's pupils into line with a class list, without ever making one twice. */
#pragma once

#include "store/store.h"

/* Takes the pupils of roster_read(), in a transaction of its own, which a dry run undoes. Returns
 * a row for each, and for each pupil of those classes whom the list leaves out: name, class,
 * student_id and change, which is "new", "updated" (with "was", the row before), "unchanged" or
 * "not listed". NULL, with nothing changed, if it cannot tell who is who. */
json_t *enrol(struct store *store, const json_t *lines, bool dry_run, struct error *error);
