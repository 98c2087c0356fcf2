/* Where changes (changes.h) wait while the database cannot take them: beside it if possible, else
 * in the user's state folder, else in the temporary folder. */
#pragma once

#include "base/text.h"
#include "store/store.h"

#define SIDE_FILE_ENDING ".pending"

/* Appends lines, each ending in \n, and returns once they are on the disk. */
bool side_file_append(const char *database_path, const char *lines, struct error *error);

/* Moves what the side files hold into the database. True if none is left. */
bool side_file_merge(struct store *store, struct error *error);

/* How much the side files hold. */
int64_t side_file_bytes(const char *database_path);

/* Makes the side files' changes, but leaves the files as they are. */
void side_file_apply(struct store *store);
