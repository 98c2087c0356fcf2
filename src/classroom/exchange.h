/* Files between a teacher and pupils who have databases of their own: assignment files going out,
 * and exports coming back. Both are in the export format (progress/export.h). */
#pragma once

#include "progress/import.h"

/* `assignments` is an array of the rows of store/assignments.h. */
bool exchange_write(struct store *store, const json_t *assignments, const char *path,
                    struct error *error);

struct arrival {
    struct import_counts counts;
    json_t *assignments; /* those that the file held, known or not */
    json_t *matched;     /* the pupils whose work it held */
    json_t *unmatched;   /* a sentence for each profile whose work was left out */
};

/* Imports a file of either kind. In a class database each profile is matched to a pupil and none
 * is added; `as_pupil`, unless NULL, is the name or ID of the pupil whose file it is. Free the
 * arrival whatever the result. */
bool exchange_import(struct store *store, const char *path, const char *as_pupil,
                     struct arrival *arrival, struct error *error);

void arrival_free(struct arrival *arrival);
