#include "base/text.h"
#include "store/files.h"
#include "store/sql.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The copy starts empty and is thrown away on failure, so it needs no journal. */
static int copy_pages(const struct store *store, sqlite3 *copy)
{
    sqlite3_exec(copy, "PRAGMA journal_mode = OFF", NULL, NULL, NULL);
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", store->db, "main");
    if (!backup)
        return sqlite3_errcode(copy);
    const int code = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    return code;
}

static int copy_to_stream(const struct store *store, FILE *stream)
{
    sqlite3_int64 size = 0;
    unsigned char *bytes = sqlite3_serialize(store->db, "main", &size, 0);
    if (!bytes)
        return SQLITE_NOMEM;
    const bool written = fwrite(bytes, 1, (size_t)size, stream) == (size_t)size && !fflush(stream);
    sqlite3_free(bytes);
    return written ? SQLITE_DONE : SQLITE_IOERR;
}

static int copy_to_file(const struct store *store, const struct new_file *file)
{
    if (!file->temporary_path)
        return copy_to_stream(store, file->stream);
    char *absolute = realpath(file->temporary_path, NULL);
    sqlite3 *copy = NULL;
    int code = absolute ? sqlite3_open(absolute, &copy) : SQLITE_CANTOPEN;
    if (code == SQLITE_OK)
        code = copy_pages(store, copy);
    sqlite3_close(copy);
    free(absolute);
    return code;
}

bool store_backup(struct store *store, const char *path, struct error *error)
{
    if (store_is_at(store, path))
        return fail(error, "%s is the database itself; name another file", path);
    const bool to_stdout = text_equal(path, "-");
    struct new_file file = {0};
    /* A damaged copy must not replace a sound backup. */
    if (!store_verify(store, error) || (!to_stdout && !new_file_open(&file, path, error)))
        return false;
    const int code = to_stdout ? copy_to_stream(store, stdout) : copy_to_file(store, &file);
    if (code == SQLITE_DONE)
        return to_stdout || new_file_commit(&file, error);
    new_file_discard(&file);
    return fail(error, "cannot back up to %s: %s", path, sqlite3_errstr(code));
}
