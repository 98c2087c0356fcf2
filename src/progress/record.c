#include "progress/record.h"

#include "engine/ranking.h"
#include "engine/replay.h"
#include "games/registry.h"
#include "progress/calendar.h"
#include "progress/tallies.h"

bool record_stakes_streak(const struct round *round)
{
    return round->setup.rules->pays_own_xp && !ranking_is_practice(&round->setup) &&
           round->move_count > 0;
}

static void add_result(json_t *record, const struct round *round)
{
    const struct status status = round_status(round);
    const bool practice = ranking_is_practice(&round->setup);
    const bool at_stake = record_stakes_streak(round);
    json_object_update_new(
        record,
        json_pack("{ss sb si si si so si sI so}", "status",
                  status.outcome == OUTCOME_PLAYING ? "abandoned" : outcome_name(status.outcome),
                  "practice", practice, "score", status.score, "stars", status.stars, "xp",
                  at_stake ? status.score : 0, "streak",
                  at_stake ? json_integer(ranking_streak_after(round)) : json_null(), "hints",
                  status.hints, "play_ms", (json_int_t)round->now_ms, "telemetry",
                  ranking_telemetry(round)));
}

json_t *record_of_round(const struct round *round, const struct round_stamp *stamp)
{
    const struct round_setup *setup = &round->setup;
    char date[DATE_BYTES];
    char board[BOARD_BYTES];
    char puzzle[CHECKSUM_BYTES];
    calendar_format(stamp->day, date);
    ranking_board(setup, board);
    json_checksum(round->puzzle, puzzle);
    json_t *replay = replay_record(round);
    json_t *record = json_pack(
        "{ss ss sI ss sI sI ss ss ss ss ss ss so}", "id", stamp->id, "profile", stamp->profile,
        "turn", (json_int_t)stamp->turn, "day", date, "started_ms", (json_int_t)stamp->started_ms,
        "finished_ms", (json_int_t)stamp->finished_ms, "game", setup->rules->id, "level",
        setup->level, "board", board, "origin", json_text_at(replay, "origin"), "seed",
        setup->inputs.seed, "puzzle", puzzle, "replay", replay);
    add_result(record, round);
    json_object_set_new(record, "tallies",
                        record_earns(record) ? tallies_of_round(record) : json_object());
    return record;
}

bool record_earns(const json_t *record)
{
    return !json_is_true(json_object_get(record, "practice")) &&
           !text_equal(json_text_at(record, "status"), "abandoned");
}

bool record_is_wanted(const struct round *round)
{
    const struct catalog *catalog = catalog_of(round->setup.rules);
    struct level warm_up;
    const bool is_warm_up =
        catalog_extra(catalog, "warm_up", &warm_up) && text_equal(warm_up.id, round->setup.level);
    return !is_warm_up && !round_status(round).unscored;
}

struct round *record_replay(const json_t *replay, struct error *error)
{
    const struct game *game = registry_find(replay_game(replay), error);
    return game ? replay_run(game->rules, replay, error) : NULL;
}
