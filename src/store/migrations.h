/* The schema, as the SQL that takes a file from each format to the next. docs/formats.md says what
 * the columns mean. A migration that has been released is never edited: add another. */
#pragma once

extern const char *const store_migrations[];

/* The current format, which is the number of migrations. */
extern const int store_format;
