/* Private files that appear whole or not at all. */
#pragma once

#include "base/error.h"

#include <stdio.h>

struct new_file {
    FILE *stream;
    char *path, *temporary_path;
};

/* Makes the folders above `path`, for their owner only. A failure shows when the file is opened. */
void files_make_folders(const char *path);

/* True if the file is on a network filesystem, or on FUSE, which often is one. */
bool files_are_remote(const char *path);

/* Opens a temporary file beside `path`. A device or a pipe is written to directly, and
 * `temporary_path` is then NULL. */
bool new_file_open(struct new_file *file, const char *path, struct error *error);

/* Puts the file on the disk and gives it its name. After a failure the old file is as it was. */
bool new_file_commit(struct new_file *file, struct error *error);

void new_file_discard(struct new_file *file);
