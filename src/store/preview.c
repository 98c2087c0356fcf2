#include "store/preview.h"

#include "store/schema.h"
#include "store/side_file.h"
#include "store/sql.h"

void preview_drop(struct store *store)
{
    if (!store->file_db)
        return;
    sql_forget_statements(store);
    sqlite3_close(store->db);
    store->db = store->file_db;
    store->file_db = NULL;
    store->previewed_bytes = 0;
}

static sqlite3 *copy_in_memory(const struct store *store)
{
    sqlite3_int64 size = 0;
    sqlite3 *copy = NULL;
    unsigned char *bytes = sqlite3_serialize(store->db, "main", &size, 0);
    if (!bytes)
        return NULL;
    /* Memory can have no write-ahead log. */
    bytes[HEADER_WRITE_VERSION] = bytes[HEADER_READ_VERSION] = VERSION_JOURNAL;
    const unsigned flags = SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE;
    if (sqlite3_open(":memory:", &copy) != SQLITE_OK)
        sqlite3_free(bytes);
    else if (sqlite3_deserialize(copy, "main", bytes, size, size, flags) == SQLITE_OK)
        return copy;
    sqlite3_close(copy);
    return NULL;
}

static void make_preview(struct store *store, int64_t waiting_bytes)
{
    sqlite3 *copy = copy_in_memory(store);
    if (!copy)
        return;
    sql_forget_statements(store);
    store->file_db = store->db;
    store->db = copy;
    store->previewed_bytes = waiting_bytes;
    side_file_apply(store);
    sql_script(store, "PRAGMA query_only = ON"); /* a write must never seem to have been kept */
    if (!store_check(store, NULL))
        preview_drop(store);
}

void preview_refresh(struct store *store)
{
    if (!store->wants_preview || store->failed || !sqlite3_get_autocommit(store->db))
        return;
    const int64_t waiting_bytes = side_file_bytes(store->path);
    if (waiting_bytes == store->previewed_bytes)
        return;
    preview_drop(store);
    store->wants_preview = waiting_bytes > 0;
    if (store->wants_preview)
        make_preview(store, waiting_bytes);
}
