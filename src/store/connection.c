#include "store/connection.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "store/files.h"
#include "store/log.h"
#include "store/preview.h"
#include "store/schema.h"
#include "store/sql.h"

#include <ctype.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A login must not sleep through the gaps in a long job, as it would with SQLite's own handler. But
 * a year group's writers, for whom nobody waits, would starve the holder if they tried as often. */
enum { URGENT_POLL_MS = 4, BACKGROUND_POLL_MS = 64, DOUBLINGS_MAX = 6 };

static int wait_for_lock(void *context, int tries)
{
    struct store *store = context;
    if (tries == 0)
        store->waiting_since_us = clock_steady_us();
    if (clock_steady_us() - store->waiting_since_us >= (int64_t)store->timeout_ms * US_PER_MS)
        return false;
    (void)poll(NULL, 0,
               min_int(1 << min_int(tries, DOUBLINGS_MAX),
                       store->in_background ? BACKGROUND_POLL_MS : URGENT_POLL_MS));
    return true;
}

/* SQLite gives these the mode that the database had, so once read-only they would stay so. */
static void repair_log_modes(const char *path)
{
    static const char *const endings[] = {LOG_ENDING, LOG_INDEX_ENDING};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        char *beside = files_beside(path, endings[i]);
        struct stat status;
        if (lstat(beside, &status) == 0 && S_ISREG(status.st_mode) && !(status.st_mode & S_IWUSR))
            (void)chmod(beside, S_IRUSR | S_IWUSR);
        free(beside);
    }
}

void connection_close(struct store *store)
{
    preview_drop(store);
    sql_forget_statements(store);
    if (store->checkpoint_guard)
        sqlite3_db_config(store->checkpoint_guard, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_close(store->checkpoint_guard);
    if (store->db && connection_is_displaced(store))
        log_abandon(store);
    memset(store->log_files, 0, sizeof store->log_files);
    sqlite3_close(store->db);
    store->db = store->checkpoint_guard = NULL;
    store->ready = false;
}

/* SQLite would take 20 pages at once for each connection and each temporary table, and a lock for
 * each allocation, to count it. */
static void configure_sqlite(void)
{
    sqlite3_config(SQLITE_CONFIG_PAGECACHE, NULL, 0, 0);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

static void open_as(struct store *store, const char *name, int flags)
{
    static pthread_once_t configured = PTHREAD_ONCE_INIT;
    pthread_once(&configured, configure_sqlite);
    const int code = sqlite3_open_v2(name, &store->db, flags, NULL);
    store->stale = code != SQLITE_OK;
    if (store->stale) {
        struct error why;
        error_set(&why, "cannot be opened: %s", strerror(sqlite3_system_errno(store->db)));
        sqlite3_close(store->db);
        sqlite3_open(":memory:", &store->db); /* a handle that is safe to pass to SQLite */
        sql_fail(store, STORE_READ_ONLY, why.text);
        return;
    }
    sqlite3_extended_result_codes(store->db, true);
    sqlite3_busy_handler(store->db, wait_for_lock, store);
    log_take_over_checkpoints(store);
}

void connection_open(struct store *store)
{
    connection_close(store);
    if (stat(store->path, &store->opened) == 0 && (store->opened.st_mode & S_IWUSR))
        repair_log_modes(store->path);
    open_as(store, store->path, SQLITE_OPEN_READWRITE);
}

/* The name by which SQLite opens `path` and writes nothing in or beside it; the caller frees it. */
static char *read_only_uri(const char *path)
{
    struct text uri = {0};
    text_add(&uri, "file:");
    for (const char *at = path; *at; at++)
        text_add(&uri, isalnum((unsigned char)*at) ? "%c" : "%%%02X", (unsigned char)*at);
    /* Without a log, nobody has the file open and all is in it. */
    text_add(&uri, "?mode=ro&%s=1",
             files_exist_beside(path, LOG_ENDING) ? "readonly_shm" : "immutable");
    return uri.bytes;
}

/* An empty file needs no room, and lets this reader and a later writer see each other's locks. */
static void make_empty_beside(const char *path, const char *ending)
{
    char *beside = files_beside(path, ending);
    const int file = open(beside, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file >= 0)
        (void)close(file);
    free(beside);
}

void connection_open_to_read(struct store *store)
{
    connection_close(store);
    store->out_of_room = store->fault == STORE_FULL;
    store->failed = false;
    if (store->out_of_room) {
        make_empty_beside(store->path, LOG_ENDING);
        make_empty_beside(store->path, LOG_INDEX_ENDING);
    }
    char *uri = read_only_uri(store->path);
    open_as(store, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    free(uri);
}

bool connection_has_moved(const struct store *store)
{
    struct stat now;
    return stat(store->path, &now) != 0 || now.st_dev != store->opened.st_dev ||
           now.st_ino != store->opened.st_ino;
}

bool connection_is_displaced(const struct store *store)
{
    return connection_has_moved(store) || log_is_displaced(store);
}

void connection_follow(struct store *store)
{
    /* With a log it never does: this process's other connection would share the old one's. */
    const bool renew = connection_is_displaced(store)
                           ? !store->logged && access(store->path, F_OK) == 0
                           : store->stale;
    if (!renew || store->failed)
        return;
    connection_open(store);
    schema_check_header(store);
    store->stale = store->failed;
}
