#include "store/rounds.h"

#include "base/text.h"
#include "store/sql.h"

#define LISTED                                                                                     \
    "SELECT rounds.id, label AS profile, game, level, board, status, practice, score, stars,"      \
    " hints, play_ms, finished_ms, day"
#define FINISHED                                                                                   \
    " FROM rounds JOIN profiles ON profiles.id = rounds.profile WHERE status <> 'abandoned'"
#define LATEST_FIRST " ORDER BY turn DESC, finished_ms DESC, rounds.id DESC"

static void count_round(struct store *store, json_t *round)
{
    sql_run(store,
            "INSERT INTO totals (profile, game, level, board, rounds, wins, stars, xp, score_sum,"
            " play_ms) VALUES (:profile, :game, :level, :board, 1, :status = 'won', :stars, :xp,"
            " :score, :play_ms) ON CONFLICT (profile, game, level, board) DO UPDATE SET"
            " rounds = rounds + 1, wins = wins + excluded.wins, stars = max(stars, :stars),"
            " xp = xp + :xp, score_sum = score_sum + :score, play_ms = play_ms + :play_ms",
            json_incref(round));
    sql_run(store,
            "UPDATE totals SET best_score = :score, best_stars = :stars, best_ms = :finished_ms,"
            " best_round = :id WHERE (profile, game, level, board) = (:profile, :game, :level,"
            " :board) AND (:status = 'won' OR :score > 0) AND (best_round IS NULL OR"
            " (-:score, :finished_ms, :id) < (-best_score, best_ms, best_round))",
            json_incref(round));
    sql_run(store,
            "INSERT INTO days VALUES (:profile, :day, 1)"
            " ON CONFLICT (profile, day) DO UPDATE SET rounds = rounds + 1",
            json_incref(round));
    const char *name = NULL;
    json_t *amount = NULL;
    json_object_foreach (json_object_get(round, "tallies"), name, amount)
        sql_run(store,
                "INSERT INTO tallies VALUES (?1, ?2, ?3)"
                " ON CONFLICT (profile, name) DO UPDATE SET total = total + ?3",
                json_pack("[ssO]", json_text_at(round, "profile"), name, amount));
}

bool store_round_add(struct store *store, const json_t *round)
{
    json_t *values = (json_t *)round; /* only its reference count changes */
    if (!sql_run(store,
                 "INSERT INTO rounds VALUES (:id, :profile, :turn, :day, :started_ms, :finished_ms,"
                 " :game, :level, :board, :origin, :seed, :puzzle, :status, :practice, :score,"
                 " :stars, :xp, :streak, :hints, :play_ms, :telemetry, :replay)"
                 " ON CONFLICT (id) DO NOTHING",
                 json_incref(values)))
        return false;
    if (!json_is_true(json_object_get(round, "practice")) &&
        !text_equal(json_text_at(round, "status"), "abandoned"))
        count_round(store, values);
    return true;
}

enum round_match store_round_match(struct store *store, const json_t *round)
{
    json_t *row =
        sql_row(store, "SELECT profile, replay <> :replay AS differs FROM rounds WHERE id = :id",
                json_incref((json_t *)round));
    const bool differs = json_int_at(row, "differs");
    const bool same_owner =
        text_equal(json_text_at(row, "profile"), json_text_at(round, "profile"));
    json_decref(row);
    if (differs)
        return ROUND_WITH_OTHER_MOVES;
    return same_owner ? ROUND_SAME : ROUND_OF_ANOTHER_PROFILE;
}

json_t *store_rounds_with_id(struct store *store, const char *start)
{
    return sql_rows(store,
                    LISTED ", telemetry, replay" FINISHED
                           " AND rounds.id BETWEEN lower(?1) AND lower(?1) || 'g' LIMIT 2",
                    json_pack("[s]", start));
}

json_t *store_history(struct store *store, const char *profile, const char *game, int most)
{
    return sql_rows(store,
                    game ? LISTED ", telemetry" FINISHED
                                  " AND rounds.profile = ?1 AND game = ?2" LATEST_FIRST " LIMIT ?3"
                         : LISTED ", telemetry" FINISHED " AND rounds.profile = ?1" LATEST_FIRST
                                  " LIMIT ?3",
                    json_pack("[ss?i]", profile, game, most));
}

json_t *store_recent_scores(struct store *store, const char *profile, const char *game, int most)
{
    return sql_rows(store,
                    "SELECT score FROM rounds WHERE profile = ? AND game = ? AND NOT practice"
                    " AND status <> 'abandoned'" LATEST_FIRST " LIMIT ?",
                    json_pack("[ssi]", profile, game, most));
}

bool store_each_round(struct store *store, const char *profile, row_visitor *visit, void *context)
{
    return sql_each(store,
                    profile ? LISTED FINISHED " AND rounds.profile = ?" LATEST_FIRST
                            : LISTED FINISHED " ORDER BY finished_ms DESC, turn DESC, rounds.id",
                    json_pack("[s?]", profile), visit, context);
}

bool store_each_replay(struct store *store, const char *profile, row_visitor *visit, void *context)
{
    return sql_each(store,
                    LISTED ", telemetry, replay" FINISHED
                           " AND (?1 IS NULL OR rounds.profile = ?1) ORDER BY rounds.rowid",
                    json_pack("[s?]", profile), visit, context);
}

json_t *store_boards(struct store *store, const char *game)
{
    return sql_rows(store,
                    "SELECT DISTINCT game, level, board FROM totals WHERE best_round NOT NULL AND"
                    " game BETWEEN coalesce(?1, '') AND coalesce(?1, '~')"
                    " ORDER BY game, level, board <> 'standard', board",
                    json_pack("[s?]", game));
}

json_t *store_leaderboard(struct store *store, const char *game, const char *level,
                          const char *board, const char *class_name, int most)
{
    return sql_rows(store,
                    "SELECT best_round AS id, label AS profile, profile AS profile_id,"
                    " best_score AS score, best_stars AS stars, best_ms AS finished_ms"
                    " FROM totals JOIN profiles ON profiles.id = totals.profile"
                    " WHERE game = ?1 AND level = ?2 AND board = ?3 AND best_round NOT NULL"
                    " AND (?4 IS NULL OR class = ?4)"
                    " ORDER BY best_score DESC, best_ms, best_round LIMIT ?5",
                    json_pack("[ssss?i]", game, level, board, class_name, most));
}

json_t *store_daily_leaderboard(struct store *store, const char *game, const char *seed,
                                const char *board, const char *class_name, int most)
{
    /* Merged machines can each bring a first attempt; min() picks the row of the earliest. */
    return sql_rows(store,
                    "SELECT first.id, label AS profile, profile AS profile_id, score, stars,"
                    " finished_ms FROM (SELECT min(started_ms || id), id, profile, board, status,"
                    " score, stars, finished_ms FROM rounds WHERE origin = 'daily' AND seed = ?2"
                    " AND game = ?1 GROUP BY profile) AS first"
                    " JOIN profiles ON profiles.id = first.profile WHERE board = ?3"
                    " AND status <> 'abandoned' AND (status = 'won' OR score > 0)"
                    " AND (?4 IS NULL OR class = ?4)"
                    " ORDER BY score DESC, finished_ms, first.id LIMIT ?5",
                    json_pack("[ssss?i]", game, seed, board, class_name, most));
}

json_t *store_totals(struct store *store, const char *profile)
{
    return sql_rows(store,
                    "SELECT game, level, board, rounds, wins, stars, xp, score_sum, play_ms,"
                    " best_score FROM totals WHERE profile = ?",
                    json_pack("[s]", profile));
}

json_t *store_days(struct store *store, const char *profile)
{
    return sql_rows(store, "SELECT day, rounds FROM days WHERE profile = ? ORDER BY day",
                    json_pack("[s]", profile));
}

json_t *store_tallies(struct store *store, const char *profile)
{
    return sql_rows(store, "SELECT name, total FROM tallies WHERE profile = ?",
                    json_pack("[s]", profile));
}

json_t *store_saved_rounds(struct store *store, const char *profile)
{
    return sql_rows(store, "SELECT * FROM saved_rounds WHERE profile = ? ORDER BY saved_ms",
                    json_pack("[s]", profile));
}

json_t *store_daily_attempts(struct store *store, const char *profile, const char *seed)
{
    return sql_rows(store,
                    "SELECT game, status, score, stars FROM rounds INDEXED BY rounds_daily"
                    " WHERE origin = 'daily' AND seed = ?2 AND profile = ?1"
                    " ORDER BY started_ms, id",
                    json_pack("[ss]", profile, seed));
}

int64_t store_last_turn(struct store *store, const char *profile)
{
    return sql_number(store, "SELECT max(turn) FROM rounds WHERE profile = ?",
                      json_pack("[s]", profile));
}
