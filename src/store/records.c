#include "store/records.h"

#include "base/alloc.h"
#include "store/sql.h"

bool store_each_record(struct store *store, const char *profile, row_visitor *visit, void *context)
{
    static const char *const queries[] = {
        "SELECT 'profile' AS type, id, name, class, student_id, created_ms, named_ms, settings,"
        " settings_ms FROM profiles WHERE ?1 IS NULL OR id = ?1 ORDER BY id",

        "SELECT 'round' AS type, id, profile, turn, day, started_ms, finished_ms, replay"
        " FROM rounds WHERE profile BETWEEN coalesce(?1, '') AND coalesce(?1, '~')"
        " ORDER BY profile, turn, finished_ms, id",

        "SELECT 'streak' AS type, profile, game, wins FROM streaks"
        " WHERE wins > 0 AND (?1 IS NULL OR profile = ?1) ORDER BY profile, game",

        "SELECT 'drawing' AS type, profile, game, name, saved_ms, drawing FROM drawings"
        " WHERE ?1 IS NULL OR profile = ?1 ORDER BY profile, game, name_key",

        /* Where the pupils are, their marks need these. Work handed out to a player is not theirs
         * to hand back. */
        "SELECT 'assignment' AS type, * FROM assignments WHERE ?1 IS NULL"
        " AND class IN (SELECT class FROM profiles) ORDER BY class, number, id",
    };
    for (size_t i = 0; i < COUNT_OF(queries); i++)
        if (!sql_each(store, queries[i], json_pack("[s?]", profile), visit, context))
            return false;
    return true;
}
