/* Checking and merging one record of an export, for import.c. */
#pragma once

#include "progress/import.h"

struct importer {
    struct store *store;
    struct import_hooks hooks;
    struct import_counts counts;
    json_t *owners; /* {a profile's id in the file: its id in the database, or "" to skip} */
    json_t *levels; /* see puzzle_check() */
};

/* The record may hold anything, and may be changed. */
bool import_record(struct importer *importer, json_t *record, struct error *error);
