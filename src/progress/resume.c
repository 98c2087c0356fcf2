#include "progress/resume.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "engine/ranking.h"
#include "engine/replay.h"
#include "progress/player_private.h"
#include "progress/record.h"

/* The index of the saved round, or else the length of the list. */
static size_t find_saved(const struct player *player, const char *id)
{
    size_t i = 0;
    while (i < json_array_size(player->saved) &&
           !text_equal(json_text_at(json_array_get(player->saved, i), "id"), id))
        i++;
    return i;
}

void player_forget_saved(struct player *player, const char *id)
{
    json_array_remove(player->saved, find_saved(player, id));
}

/* A round that nobody else was set, and that has no move, can simply be started afresh. */
static bool is_worth_saving(const struct round *round, int64_t play_ms)
{
    const struct round_setup *setup = &round->setup;
    const bool clock_has_run = setup->rules->timed && !setup->rules->from_memory && play_ms > 0;
    return round->move_count > 0 || setup->origin == SEED_DAILY || setup->origin == SEED_ASSIGNED ||
           clock_has_run;
}

static json_t *remember(struct player *player, const struct round *round, int64_t play_ms)
{
    const struct current_round *current = &player->current;
    char puzzle[CHECKSUM_BYTES];
    json_checksum(round->puzzle, puzzle);
    json_t *row = json_pack(
        "{ss sI sI sI ss ss ss si so so}", "id", current->id, "started_ms",
        (json_int_t)current->started_ms, "saved_ms", (json_int_t)clock_unix_ms(), "play_ms",
        (json_int_t)max_int64(play_ms, round->now_ms), "game", round->setup.rules->id, "level",
        round->setup.level, "puzzle", puzzle, "hints", round_status(round).hints, "telemetry",
        ranking_telemetry(round), "replay", replay_record(round));
    player_forget_saved(player, current->id);
    json_array_append(player->saved, row);
    return row;
}

void player_save_half_seen(struct player *player, const struct round *round, int64_t play_ms,
                           int unseen_ms)
{
    if (round_status(round).outcome != OUTCOME_PLAYING)
        return;
    const struct current_round *current = player_adopt(player, round);
    /* Free play is never stored as a round, but what has been made in it is not to be lost. */
    const bool is_free_play = *player->id && round_status(round).unscored;
    if (!(current->wanted || is_free_play) || !is_worth_saving(round, play_ms))
        return;
    json_t *row = remember(player, round, play_ms);
    if (unseen_ms > 0)
        json_object_set_new(json_object_get(row, "replay"), "unseen_ms", json_integer(unseen_ms));
    player_write(player, "save", row, current->id);
}

void player_save_round(struct player *player, const struct round *round, int64_t play_ms)
{
    player_save_half_seen(player, round, play_ms, 0);
}

/* `round` is NULL if the saved round could not be played back. */
static void give_up(struct player *player, const struct round *round, const char *saved_id,
                    int64_t started_ms)
{
    char id[STORE_ID_BYTES];
    if (round && (record_stakes_streak(round) || round->setup.origin == SEED_DAILY ||
                  (round->setup.origin == SEED_ASSIGNED && round->move_count > 0))) {
        player_store_round(player, round, saved_id, started_ms, id);
    } else if (find_saved(player, saved_id) < json_array_size(player->saved)) {
        player_write(player, "unsave", json_pack("{ss}", "replaces", saved_id), NULL);
        player_forget_saved(player, saved_id);
    }
    if (text_equal(player->current.id, saved_id))
        *player->current.id = '\0';
}

void player_discard_round(struct player *player, const char *id)
{
    json_t *row = json_incref(json_array_get(player->saved, find_saved(player, id)));
    if (!row)
        return;
    struct round *round = record_replay(json_object_get(row, "replay"), NULL);
    give_up(player, round, json_text_at(row, "id"), json_int64_at(row, "started_ms"));
    round_free(round);
    json_decref(row);
}

static bool is_daily(const json_t *row)
{
    return text_equal(json_text_at(json_object_get(row, "replay"), "origin"), "daily");
}

static bool is_in_the_way(const json_t *row, const struct round_setup *setup)
{
    const json_t *replay = json_object_get(row, "replay");
    const bool dodges_miss = setup->rules->pays_own_xp && replay_move_count(replay) > 0;
    /* The day's one ranked attempt outlasts ordinary play on its level. */
    const bool same_puzzle = is_daily(row)
                                 ? text_equal(json_text_at(replay, "seed"), setup->inputs.seed)
                                 : text_equal(json_text_at(row, "level"), setup->level);
    return text_equal(json_text_at(row, "game"), setup->rules->id) && (dodges_miss || same_puzzle);
}

void player_supersede(struct player *player, const struct round_setup *setup)
{
    for (size_t i = json_array_size(player->saved); i-- > 0;) {
        const json_t *row = json_array_get(player->saved, i);
        if (is_in_the_way(row, setup))
            player_discard_round(player, json_text_at(row, "id"));
    }
}

bool player_saved_in_the_way(const struct player *player, const struct round_setup *setup,
                             struct saved_round *saved)
{
    const size_t count = json_array_size(player->saved);
    for (size_t age = 0; age < count; age++)
        if (is_in_the_way(json_array_get(player->saved, count - 1 - age), setup))
            return player_saved_round(player, (int)age, saved);
    return false;
}

bool player_saved_round(const struct player *player, int index, struct saved_round *saved)
{
    const size_t count = json_array_size(player->saved);
    if (index < 0 || (size_t)index >= count)
        return false;
    const json_t *row = json_array_get(player->saved, count - 1 - (size_t)index);
    const json_t *replay = json_object_get(row, "replay");
    *saved = (struct saved_round){
        .daily = is_daily(row),
        .line_mode = json_is_true(json_object_get(replay, "line_mode")),
        .moves = (int)replay_move_count(replay),
        .unseen_ms = json_int_at(replay, "unseen_ms"),
        .play_ms = json_int64_at(row, "play_ms"),
        .saved_ms = json_int64_at(row, "saved_ms"),
    };
    text_copy(saved->id, sizeof saved->id, json_text_at(row, "id"));
    text_copy(saved->game, sizeof saved->game, json_text_at(row, "game"));
    text_copy(saved->level, sizeof saved->level, json_text_at(row, "level"));
    return true;
}

bool round_time_matters(const struct round *round, int64_t saved_play_ms)
{
    /* Without a deadline, no score depends on a wait longer than this and the cost of resuming. */
    enum { TIME_MATTERS_MS = 4000 };
    return round->setup.rules->timed &&
           (round_status(round).deadline_ms != NO_DEADLINE ||
            (round->move_count > 0 && saved_play_ms - round->now_ms <= TIME_MATTERS_MS));
}

struct round *player_resume_round(struct player *player, const char *id, int64_t *play_ms,
                                  struct error *error)
{
    player_refresh(player);
    json_t *old = json_incref(json_array_get(player->saved, find_saved(player, id)));
    if (!old) {
        error_set(error, "that round has since been finished or given up");
        return NULL;
    }
    struct round *round = record_replay(json_object_get(old, "replay"), error);
    if (round) {
        *play_ms =
            json_int64_at(old, "play_ms") + (round->setup.rules->timed ? SAVE_INTERVAL_MS : 0);
        /* Under a new id, so that a process which is still playing it keeps its own copy. */
        *player->current.id = '\0';
        player_adopt(player, round)->started_ms = json_int64_at(old, "started_ms");
        json_t *row = remember(player, round, *play_ms);
        json_object_set(row, "replaces", json_object_get(old, "id"));
        player_write(player, "save", row, NULL);
        player_forget_saved(player, json_text_at(old, "id"));
    }
    json_decref(old);
    return round;
}
