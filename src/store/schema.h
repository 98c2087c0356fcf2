/* Recognising our file and bringing it up to date, for the files of this folder only. */
#pragma once

#include "store/store.h"

#define SCHEMA_DAMAGED                                                                             \
    "is damaged, and has been left as it is. Restore a backup, or move it aside to start afresh"

/* Two bytes of SQLite's header, and what they hold. */
enum { HEADER_WRITE_VERSION = 18, HEADER_READ_VERSION = 19, VERSION_JOURNAL = 1, VERSION_WAL = 2 };

/* Refuses a file whose header is not ours. It takes no lock and lets SQLite recover nothing, so
 * another program's file is never changed. Returns the file's size in bytes. */
int64_t schema_check_header(struct store *store);

/* Creates or upgrades the tables, once. False if the store has failed. */
bool schema_ready(struct store *store);

/* Runs the migrations after the file's version, in one transaction, after making a backup. */
void schema_migrate(struct store *store, const char *const *migrations, int count);

/* Readies the file for many players at once, by a write-ahead log. That needs them all on one
 * host, so a network filesystem is refused, now and whenever the file is opened. */
void schema_share(struct store *store);
