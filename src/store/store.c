#include "store/store.h"

#include "base/alloc.h"
#include "base/clock.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "base/text.h"
#include "store/connection.h"
#include "store/erase.h"
#include "store/files.h"
#include "store/intake.h"
#include "store/log.h"
#include "store/preview.h"
#include "store/schema.h"
#include "store/side_file.h"
#include "store/sql.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ID_ALPHABET "0123456789abcdef"

/* Up to this size, checking every page adds nothing that one could feel to start-up. */
enum { VERIFY_AT_OPEN_MAX_BYTES = 1024 * 1024 };

enum { IDLE_AFTER_S = 3600, JOB_STEP_MS = 40, JOB_PAUSE_MS = 10 };

/* SQLite would create the file readable by all. */
static bool create_private(const char *path, struct error *error)
{
    struct stat status;
    if (stat(path, &status) == 0)
        return S_ISREG(status.st_mode) ||
               fail(error, "%s is not a file; name the database file with --db", path);
    files_make_folders(path);
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0)
        return fail(error, "cannot create the database %s: %s; name another with --db", path,
                    strerror(errno));
    (void)close(descriptor);
    return true;
}

struct store *store_connect(const char *path, int timeout_ms, struct error *error)
{
    /* An absolute path is never taken for ":memory:" or a URI, and names the side files. */
    char *absolute = realpath(path, NULL);
    if (!absolute) {
        error_set(error, "cannot open the database %s: %s", path, strerror(errno));
        return NULL;
    }
    struct store *store = alloc_zeroed(1, sizeof *store);
    store->path = absolute;
    store->timeout_ms = timeout_ms;
    connection_open(store);
    store->was_idle = !files_exist_beside(absolute, LOG_INDEX_ENDING) &&
                      clock_unix_ms() / MS_PER_S - store->opened.st_mtime > IDLE_AFTER_S;
    if (store_check(store, error))
        return store;
    store_close(store);
    return NULL;
}

struct store *store_twin(const struct store *store, int timeout_ms)
{
    struct store *twin = alloc_zeroed(1, sizeof *twin);
    *twin = (struct store){.path = alloc_string(store->path),
                           .timeout_ms = timeout_ms,
                           .in_background = true,
                           .logged = store->logged,
                           .out_of_room = store->out_of_room};
    connection_open(twin);
    memcpy(twin->log_files, store->log_files, sizeof twin->log_files);
    store_check(twin, NULL); /* it tries again for each transaction */
    return twin;
}

static void check_pages(struct store *store)
{
    /* Each page is read once, so keeping them all would only cost memory and time. */
    const int64_t usual_cache = sql_number(store, "PRAGMA cache_size", NULL);
    sql_script(store, "PRAGMA cache_size = 10");
    json_t *row = sql_row(store, "PRAGMA quick_check(1)", NULL);
    sql_formatted(store, "PRAGMA cache_size = %d", (int)usual_cache);
    sql_forget_statements(store); /* this one is larger than all the others together */
    if (row && !text_equal(json_text_at(row, "quick_check"), "ok"))
        sql_refuse(store, SCHEMA_DAMAGED);
    json_decref(row);
}

static bool cannot_be_written(const struct store *store)
{
    return store->failed && (store->fault == STORE_FULL || store->fault == STORE_READ_ONLY);
}

void store_take_in_side_files(struct store *store)
{
    /* What cannot be merged now stays for the next start. A lock will soon pass. */
    if (!side_file_merge(store, NULL) && store->fault != STORE_LOCKED)
        store->wants_preview = true;
    preview_refresh(store);
}

static void finish_jobs(struct store *store)
{
    intake_finish_abandoned(store, false, NULL);
    store_finish_erasing(store);
    store_check(store, NULL); /* the command in hand may still be possible */
}

struct store *store_open(const char *path, int timeout_ms, struct error *error)
{
    struct store *store =
        create_private(path, error) ? store_connect(path, timeout_ms, error) : NULL;
    if (!store)
        return NULL;
    const int64_t size = schema_check_header(store);
    if (!schema_ready(store) && cannot_be_written(store) && store->logged && !store->awaits_upgrade)
        connection_open_to_read(store);
    if (schema_ready(store) && size <= VERIFY_AT_OPEN_MAX_BYTES)
        check_pages(store);
    store->wants_preview = store->awaits_upgrade && cannot_be_written(store);
    if (store_check(store, error)) {
        if (timeout_ms == STORE_COMMAND_TIMEOUT_MS)
            finish_jobs(store);
        store_take_in_side_files(store);
    } else if (store->fault == STORE_BROKEN) {
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        store_close(store);
        return NULL;
    }
    preview_refresh(store);
    return store;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    connection_close(store);
    free(store->prepared);
    free(store->path);
    free(store);
}

const char *store_path(const struct store *store)
{
    return store->path;
}

void store_set_timeout(struct store *store, int timeout_ms)
{
    store->timeout_ms = timeout_ms;
}

void store_set_reporter(struct store *store, store_reporter *reporter)
{
    store->reporter = reporter;
}

void store_report(const struct store *store, const char *doing, int64_t done, int64_t total)
{
    if (store->reporter)
        store->reporter(doing, done, total);
}

const char *store_notice(const struct store *store)
{
    return store->notice;
}

bool store_check(struct store *store, struct error *error)
{
    if (!store->failed)
        return true;
    store->failed = false;
    return fail(error, "%s", store->error.text);
}

enum store_fault store_last_fault(const struct store *store)
{
    return store->fault;
}

void store_catch_up(struct store *store)
{
    if (sqlite3_get_autocommit(store->db))
        connection_follow(store);
    preview_refresh(store);
}

void store_renew(struct store *store)
{
    store->stale = true;
}

/* SQLite would go on writing to a file that no longer has a name. */
static void check_in_place(struct store *store)
{
    if (!connection_is_displaced(store))
        return;
    log_abandon(store);
    sql_fail(store, STORE_GONE, "has been removed or replaced while it was in use");
}

static void begin_writing(struct store *store, bool flushed)
{
    preview_drop(store);
    connection_follow(store);
    check_in_place(store);
    store->writing = true;
    store->unflushed = !flushed && schema_ready(store);
    if (store->unflushed)
        sql_script(store,
                   store->logged ? "PRAGMA synchronous = NORMAL" : "PRAGMA synchronous = FULL");
    sql_run(store, "BEGIN IMMEDIATE", NULL);
}

void store_begin(struct store *store)
{
    begin_writing(store, true);
}

void store_begin_unflushed(struct store *store)
{
    begin_writing(store, false);
}

void store_job_begin(struct store *store)
{
    store_begin_unflushed(store);
    store->step_began_us = clock_steady_us();
}

void store_job_step(struct store *store)
{
    if (!store->logged || store->failed ||
        clock_steady_us() - store->step_began_us < (int64_t)JOB_STEP_MS * US_PER_MS)
        return;
    sql_end(store);
    (void)poll(NULL, 0, JOB_PAUSE_MS);
    store_job_begin(store);
}

void store_begin_reading(struct store *store)
{
    store_catch_up(store);
    sql_run(store, "BEGIN", NULL);
}

void store_rollback(struct store *store)
{
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    if (store->unflushed)
        sqlite3_exec(store->db, SCHEMA_FLUSHED, NULL, NULL, NULL);
    store->failed = store->writing = store->unflushed = false;
}

bool store_commit(struct store *store, struct error *error)
{
    sql_run(store, "COMMIT", NULL);
    if (store->writing)
        check_in_place(store);
    const bool committed = store_check(store, error);
    store_rollback(store);
    return committed;
}

bool store_verify(struct store *store, struct error *error)
{
    store_report(store, "Checking the database", 0, 0);
    check_pages(store);
    return store_check(store, error);
}

static bool is_same_file(const char *first, const char *second)
{
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool store_is_at(const struct store *store, const char *path)
{
    static const char *const endings[] = {
        "", "-journal", LOG_ENDING, LOG_INDEX_ENDING, SIDE_FILE_ENDING, INTAKE_ENDING};
    bool ours = false;
    for (size_t i = 0; i < COUNT_OF(endings) && !ours; i++) {
        char *stem = alloc_string(path);
        char *ending = stem + max_int64(0, (int64_t)strlen(stem) - (int64_t)strlen(endings[i]));
        if (text_equal(ending, endings[i])) {
            *ending = '\0';
            ours = is_same_file(store->path, stem);
        }
        free(stem);
    }
    return ours;
}

void store_new_id(char id[STORE_ID_BYTES])
{
    random_text(id, STORE_ID_BYTES, ID_ALPHABET);
}

bool store_is_id(const char *text)
{
    return strlen(text) == STORE_ID_BYTES - 1 && strspn(text, ID_ALPHABET) == STORE_ID_BYTES - 1;
}
