/* The names of people and drawings: how they are tidied and when two are the same. */
#pragma once

#include "base/bounds.h"
#include "base/json.h"

/* Room for a name and the " (2)" that tells apart two profiles which share it. */
enum { NAME_BYTES = NAME_MAX_BYTES + 16 };

/* Composes the characters (NFC), trims the ends and makes each run of spaces one. Refuses a name
 * that is empty, too long, or not printable. */
bool name_tidy(const char *typed, char name[NAME_BYTES], struct error *error);

/* Equal for names that differ only in case, width, spacing, the curl of an apostrophe or invisible
 * marks; "" if the text is not UTF-8. The caller frees it. */
char *name_key(const char *name);

/* A key without accents, which puts "Émilie" among the Es. The caller frees it. */
char *name_sort_key(const char *name);

/* The key as a value for a query. */
json_t *name_key_json(const char *name);

/* With no space at its ends and one plain space between its words. The caller frees it. */
char *name_single_spaced(const char *text);

bool name_equal(const char *a, const char *b);
