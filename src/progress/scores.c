#include "progress/scores.h"

#include "base/numbers.h"
#include "games/registry.h"
#include "progress/player_private.h"
#include "store/rounds.h"

#include <limits.h>

static int level_order(const struct catalog *catalog, const json_t *row)
{
    struct level level;
    return catalog_find(catalog, json_text_at(row, "level"), &level, NULL) && level.number > 0
               ? level.number
               : INT_MAX;
}

json_t *scores_boards(struct store *store, const struct rules *rules)
{
    const struct catalog *catalog = catalog_of(rules);
    json_t *rows = store_boards(store, rules->id);
    json_t *sorted = json_array();
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        const int order = level_order(catalog, row);
        json_object_set_new(row, "order", json_integer(order));
        size_t place = i;
        while (place > 0 && json_int_at(json_array_get(sorted, place - 1), "order") > order)
            place--;
        json_array_insert(sorted, place, row);
    }
    json_decref(rows);
    return sorted;
}

json_t *scores_leaderboard(struct store *store, const struct board_query *query, int most)
{
    json_t *rows = query->daily_seed
                       ? store_daily_leaderboard(store, query->game, query->daily_seed,
                                                 query->board, query->class_name, most)
                       : store_leaderboard(store, query->game, query->level, query->board,
                                           query->class_name, most);
    const json_t *above = NULL;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        const bool tied = above && json_int_at(above, "score") == json_int_at(row, "score");
        json_object_set_new(row, "rank",
                            json_integer(tied ? json_int_at(above, "rank") : (json_int_t)i + 1));
        above = row;
    }
    return rows;
}

json_t *scores_series(struct store *store, const char *profile_id, const char *game, int most)
{
    json_t *rows = store_recent_scores(store, profile_id, game, most);
    json_t *series = json_array();
    for (size_t i = json_array_size(rows); i-- > 0;)
        json_array_append(series, json_object_get(json_array_get(rows, i), "score"));
    json_decref(rows);
    return series;
}

json_t *scores_find_round(struct store *store, const char *id, struct error *error)
{
    json_t *rows = *id ? store_rounds_with_id(store, id) : NULL;
    const size_t count = json_array_size(rows);
    json_t *round = count == 1 ? json_incref(json_array_get(rows, 0)) : NULL;
    json_decref(rows);
    if (store_check(store, error) && !round)
        error_set(error,
                  count ? "more than one round has an id that starts \"%.40s\"; give more of it"
                        : "there is no round \"%.40s\"; `matharcade replay list` shows the ids",
                  id);
    return round;
}

/* Frees the rows and gives their count, or -1 if they could not be read. */
static int finish_list(struct player *player, json_t *rows, int most, struct error *error)
{
    const int count = (int)json_array_size(rows);
    json_decref(rows);
    if (!store_check(player->store, error))
        return -1;
    return min_int(count, most);
}

int player_boards(struct player *player, const char *game, struct board_name *boards, int most,
                  struct error *error)
{
    const struct game *known = registry_find(game, error);
    if (!known)
        return -1;
    json_t *rows = scores_boards(player_store(player), known->rules);
    for (size_t i = 0; i < json_array_size(rows) && i < (size_t)most; i++) {
        const json_t *row = json_array_get(rows, i);
        text_copy(boards[i].level, sizeof boards[i].level, json_text_at(row, "level"));
        text_copy(boards[i].board, sizeof boards[i].board, json_text_at(row, "board"));
    }
    return finish_list(player, rows, most, error);
}

int player_leaderboard(struct player *player, const struct board_query *query,
                       struct score_entry *entries, int most, struct error *error)
{
    json_t *rows = scores_leaderboard(player_store(player), query, most);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        struct score_entry *entry = &entries[i];
        *entry = (struct score_entry){
            .rank = json_int_at(row, "rank"),
            .score = json_int_at(row, "score"),
            .stars = json_int_at(row, "stars"),
            .finished_ms = json_int64_at(row, "finished_ms"),
            .mine = text_equal(json_text_at(row, "profile_id"), player->id),
        };
        text_copy(entry->round_id, sizeof entry->round_id, json_text_at(row, "id"));
        text_copy(entry->name, sizeof entry->name, json_text_at(row, "profile"));
    }
    return finish_list(player, rows, most, error);
}

int player_history(struct player *player, const char *game, struct past_round *rounds, int most,
                   struct error *error)
{
    json_t *rows = store_history(player_store(player), player->id, game, most);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        struct past_round *round = &rounds[i];
        *round = (struct past_round){
            .won = text_equal(json_text_at(row, "status"), "won"),
            .practice = json_int_at(row, "practice") != 0,
            .score = json_int_at(row, "score"),
            .stars = json_int_at(row, "stars"),
            .play_ms = json_int64_at(row, "play_ms"),
            .finished_ms = json_int64_at(row, "finished_ms"),
        };
        text_copy(round->id, sizeof round->id, json_text_at(row, "id"));
        text_copy(round->game, sizeof round->game, json_text_at(row, "game"));
        text_copy(round->level, sizeof round->level, json_text_at(row, "level"));
        text_copy(round->board, sizeof round->board, json_text_at(row, "board"));
    }
    return finish_list(player, rows, most, error);
}

int player_score_series(struct player *player, const char *game, int *scores, int most,
                        struct error *error)
{
    json_t *series = scores_series(player_store(player), player->id, game, most);
    for (size_t i = 0; i < json_array_size(series); i++)
        scores[i] = (int)json_integer_value(json_array_get(series, i));
    return finish_list(player, series, most, error);
}
