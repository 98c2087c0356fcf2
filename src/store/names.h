/* The names of people and drawings: how they are tidied and when two are the same. */
#pragma once

#include "base/bounds.h"
#include "base/error.h"

/* Room for a name and the " (2)" that tells apart two profiles which share it. */
enum { NAME_BYTES = NAME_MAX_BYTES + 16 };

/* Composes the characters (NFC), trims the ends and makes each run of spaces one. Refuses a name
 * that is empty, too long, or not printable. */
bool name_tidy(const char *typed, char name[NAME_BYTES], struct error *error);

/* Equal for names that differ only in case, width, spacing or invisible marks; "" if the text is
 * not UTF-8. The caller frees it. */
char *name_key(const char *name);

bool name_equal(const char *a, const char *b);
