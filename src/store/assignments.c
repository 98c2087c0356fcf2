#include "store/assignments.h"

#include "store/sql.h"

json_t *store_assignments(struct store *store, const char *class_name)
{
    return sql_rows(store,
                    "SELECT * FROM assignments WHERE ?1 IS NULL OR class = ?1"
                    " ORDER BY class, number, set_ms",
                    json_pack("[s?]", class_name));
}

bool store_assignment_add(struct store *store, const json_t *assignment)
{
    sql_run(store,
            "UPDATE classes SET last_assignment = max(last_assignment, :number)"
            " WHERE name = :class",
            json_incref((json_t *)assignment));
    return sql_run(store,
                   "INSERT INTO assignments VALUES (:id, :class, :number, :game, :due,"
                   " :time_percent, :set_ms, :tasks) ON CONFLICT (id) DO NOTHING",
                   json_incref((json_t *)assignment));
}

int store_assignment_number(struct store *store, const char *class_name)
{
    return (int)sql_number(store, "SELECT last_assignment + 1 FROM classes WHERE name = ?",
                           json_pack("[s]", class_name));
}

void store_assignment_delete(struct store *store, const char *id)
{
    sql_run(store, "DELETE FROM assignments WHERE id = ?", json_pack("[s]", id));
}

json_t *store_task_work(struct store *store, const char *profile, const char *game,
                        const char *seed, const char *puzzle)
{
    return sql_row(store,
                   "SELECT count(*) AS attempts, sum(hints) AS hints, sum(play_ms) AS play_ms,"
                   " max(stars) AS stars, max(score) AS best_score, min(won_day) AS won_day,"
                   " max(saved_id) AS saved_id FROM ("
                   "SELECT hints, play_ms, iif(status = 'abandoned', 0, stars) AS stars,"
                   " iif(status = 'abandoned', 0, score) AS score,"
                   " iif(status = 'won', day, NULL) AS won_day, NULL AS saved_id"
                   " FROM rounds INDEXED BY rounds_by_puzzle"
                   " WHERE profile = ?1 AND game = ?2 AND seed = ?3 AND puzzle = ?4"
                   " UNION ALL SELECT hints, play_ms, 0, 0, NULL, id FROM saved_rounds"
                   " WHERE profile = ?1 AND game = ?2 AND puzzle = ?4"
                   " AND json_extract(replay, '$.seed') = ?3)",
                   json_pack("[ssss]", profile, game, seed, puzzle));
}

json_t *store_activity(struct store *store, const char *profile, int most)
{
    return sql_rows(
        store,
        "SELECT * FROM (SELECT id, game, level, status, score, hints, play_ms, started_ms,"
        " finished_ms AS at_ms, telemetry FROM rounds WHERE profile = ?1"
        " ORDER BY turn DESC, finished_ms DESC LIMIT ?2)"
        " UNION ALL SELECT id, game, level, 'playing',"
        " json_extract(replay, '$.result.score'), hints, play_ms, started_ms, saved_ms, telemetry"
        " FROM saved_rounds WHERE profile = ?1 ORDER BY at_ms DESC, started_ms DESC"
        " LIMIT ?2",
        json_pack("[si]", profile, most));
}

json_t *store_latest_replay(struct store *store, const char *profile)
{
    json_t *latest = store_activity(store, profile, 1);
    const char *id = json_text_at(json_array_get(latest, 0), "id");
    json_t *row = sql_row(store, "SELECT replay FROM rounds WHERE id = ?", json_pack("[s]", id));
    if (!row)
        row = sql_row(store, "SELECT replay FROM saved_rounds WHERE id = ?", json_pack("[s]", id));
    json_t *replay = json_incref(json_object_get(row, "replay"));
    json_decref(row);
    json_decref(latest);
    return replay;
}

json_t *store_class_slips(struct store *store, const char *class_name, const char *profile,
                          const char *game)
{
    return sql_rows(store,
                    "WITH pupils AS (SELECT id FROM profiles WHERE class = ?1"
                    " AND id BETWEEN coalesce(?2, '') AND coalesce(?2, '~'))"
                    " SELECT slips.key AS slip, sum(slips.value) AS count,"
                    " count(DISTINCT profile) AS pupils FROM ("
                    "SELECT profile, telemetry FROM rounds WHERE profile IN pupils AND game = ?3"
                    " UNION ALL SELECT profile, telemetry FROM saved_rounds"
                    " WHERE profile IN pupils AND game = ?3),"
                    " json_each(telemetry, '$.slips') AS slips WHERE slips.value > 0"
                    " GROUP BY slips.key ORDER BY count DESC, slip",
                    json_pack("[ss?s]", class_name, profile, game));
}
