#include "store/classes.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "store/profiles.h"
#include "store/schema.h"
#include "store/sql.h"

#include <stdlib.h>

#define SELECT_CLASSES                                                                             \
    "SELECT name, hidden, (SELECT count(*) FROM profiles WHERE class = classes.name) AS pupils"    \
    " FROM classes "

bool store_is_for_classes(struct store *store)
{
    return sql_number(store, "SELECT 1 FROM flags WHERE name = 'classes'", NULL);
}

void store_mark_for_classes(struct store *store)
{
    schema_share(store);
    sql_run(store, "INSERT OR IGNORE INTO flags VALUES ('classes')", NULL);
}

json_t *store_classes(struct store *store)
{
    return sql_rows(store, SELECT_CLASSES "ORDER BY CAST(name AS INTEGER), name_key", NULL);
}

json_t *store_class_named(struct store *store, const char *name)
{
    return sql_row(store, SELECT_CLASSES "WHERE name_key = ?",
                   json_pack("[o]", name_key_json(name)));
}

json_t *store_class_add(struct store *store, const char *name)
{
    sql_run(store, "INSERT OR IGNORE INTO classes (name, name_key) VALUES (?, ?)",
            json_pack("[so]", name, name_key_json(name)));
    return sql_row(store, "SELECT name FROM classes WHERE name_key = ?",
                   json_pack("[o]", name_key_json(name)));
}

void store_class_hide(struct store *store, const char *name, const json_t *hidden)
{
    sql_run(store, "UPDATE classes SET hidden = ? WHERE name = ?", json_pack("[Os]", hidden, name));
}

bool store_class_delete(struct store *store, const char *name, struct error *error)
{
    return store_erase(store, NULL, name, error);
}

static void sort_key(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    sqlite3_result_text(call, name_sort_key((const char *)sqlite3_value_text(*values)), -1, free);
}

json_t *store_pupils(struct store *store, const char *class_name)
{
    sqlite3_create_function(store->db, "sort_key", 1, SQLITE_UTF8, NULL, sort_key, NULL, NULL);
    return sql_rows(store,
                    "SELECT id, name, class, student_id FROM profiles"
                    " WHERE class = ?1 OR (?1 IS NULL AND class <> '')"
                    " ORDER BY CAST(class AS INTEGER), class, sort_key(name), student_id",
                    json_pack("[s?]", class_name));
}

void store_pupil_put(struct store *store, const json_t *pupil)
{
    json_t *stored = store_profile_with_id(store, json_text_at(pupil, "id"));
    const json_int_t now_ms = clock_unix_ms();
    /* The merge keeps the later name, and the teacher's list must win whatever the clock says. */
    const json_int_t after_ms = json_int64_at(stored, "named_ms") + 1;
    json_t *profile = json_pack("{sI sI s{} si sb}", "created_ms", now_ms, "named_ms",
                                (json_int_t)max_int64(now_ms, after_ms), "settings", "settings_ms",
                                0, "imported", false);
    json_object_update(profile, (json_t *)pupil);
    store_profile_merge(store, profile);
    json_decref(profile);
    json_decref(stored);
}

void store_pin_set(struct store *store, const char *profile, const char *hash)
{
    sql_run(store, "REPLACE INTO pins VALUES (?, ?, 0, 0)", json_pack("[ss]", profile, hash));
}

json_t *store_pin(struct store *store, const char *profile)
{
    return sql_row(store, "SELECT hash, failures, failed_ms FROM pins WHERE profile = ?",
                   json_pack("[s]", profile));
}

void store_pin_count(struct store *store, const char *profile, int failures, int64_t failed_ms)
{
    sql_run(store, "UPDATE pins SET failures = ?, failed_ms = ? WHERE profile = ?",
            json_pack("[iIs]", failures, (json_int_t)failed_ms, profile));
}
