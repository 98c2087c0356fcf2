#include "progress/standing.h"

#include "base/alloc.h"
#include "base/numbers.h"
#include "games/registry.h"
#include "progress/record.h"
#include "store/rounds.h"
#include "store/streaks.h"

#include <stdlib.h>
#include <string.h>

enum { XP_STEP_PER_LEVEL = 500 };

static bool is_of_level(const struct total *total, const char *game, const char *level)
{
    return text_equal(total->level, level) && text_equal(total->game, game);
}

static struct total *insert_total(struct standing *standing, size_t place, const json_t *row)
{
    standing->totals = alloc_reserve(standing->totals, &standing->total_capacity,
                                     standing->total_count + 1, sizeof *standing->totals);
    struct total *total = &standing->totals[place];
    memmove(total + 1, total, (standing->total_count++ - place) * sizeof *total);
    *total = (struct total){0};
    text_copy(total->game, sizeof total->game, json_text_at(row, "game"));
    text_copy(total->level, sizeof total->level, json_text_at(row, "level"));
    text_copy(total->board, sizeof total->board, json_text_at(row, "board"));
    return total;
}

static struct total *total_for(struct standing *standing, const json_t *record)
{
    size_t place = standing->total_count;
    for (size_t i = 0; i < standing->total_count; i++) {
        struct total *total = &standing->totals[i];
        if (!is_of_level(total, json_text_at(record, "game"), json_text_at(record, "level")))
            continue;
        if (text_equal(total->board, json_text_at(record, "board")))
            return total;
        place = i;
    }
    return insert_total(standing, place, record);
}

static void count_day(struct standing *standing, const char *date, int rounds)
{
    int day = 0;
    if (!calendar_parse(date, &day))
        return;
    size_t place = standing->day_count;
    while (place > 0 && standing->days[place - 1].day > day)
        place--;
    if (place > 0 && standing->days[place - 1].day == day) {
        standing->days[place - 1].rounds += rounds;
        return;
    }
    standing->days = alloc_reserve(standing->days, &standing->day_capacity, standing->day_count + 1,
                                   sizeof *standing->days);
    struct day_played *slot = &standing->days[place];
    memmove(slot + 1, slot, (standing->day_count++ - place) * sizeof *slot);
    *slot = (struct day_played){day, rounds};
}

static void set_number(json_t **object, const char *key, int64_t number)
{
    if (!*object)
        *object = json_object();
    json_object_set_new(*object, key, json_integer(number));
}

static void load_total(struct standing *standing, const json_t *row)
{
    struct total *total = insert_total(standing, standing->total_count, row);
    total->rounds = json_int_at(row, "rounds");
    total->wins = json_int_at(row, "wins");
    total->stars = json_int_at(row, "stars");
    total->best_score = json_int_at(row, "best_score");
    total->xp = json_int64_at(row, "xp");
    total->score_sum = json_int64_at(row, "score_sum");
    total->play_ms = json_int64_at(row, "play_ms");
}

static void load_day(struct standing *standing, const json_t *row)
{
    count_day(standing, json_text_at(row, "day"), json_int_at(row, "rounds"));
}

static void load_tally(struct standing *standing, const json_t *row)
{
    set_number(&standing->tallies, json_text_at(row, "name"), json_int64_at(row, "total"));
}

static void load_rows(struct standing *standing, json_t *rows,
                      void (*load)(struct standing *, const json_t *))
{
    for (size_t i = 0; i < json_array_size(rows); i++)
        load(standing, json_array_get(rows, i));
    json_decref(rows);
}

struct standing standing_load(struct store *store, const char *profile_id)
{
    struct standing standing = {.last_turn = store_last_turn(store, profile_id)};
    load_rows(&standing, store_totals(store, profile_id), load_total);
    load_rows(&standing, store_days(store, profile_id), load_day);
    load_rows(&standing, store_tallies(store, profile_id), load_tally);
    for (size_t i = 0; i < registry_count(); i++) {
        const struct rules *rules = registry_at(i)->rules;
        if (rules->pays_own_xp)
            set_number(&standing.streaks, rules->id, store_streak(store, profile_id, rules->id));
    }
    return standing;
}

void standing_free(struct standing *standing)
{
    free(standing->totals);
    free(standing->days);
    json_decref(standing->tallies);
    json_decref(standing->streaks);
    *standing = (struct standing){0};
}

void standing_count(struct standing *standing, const json_t *record)
{
    standing->last_turn = max_int64(standing->last_turn, json_int64_at(record, "turn"));
    if (json_is_integer(json_object_get(record, "streak")))
        set_number(&standing->streaks, json_text_at(record, "game"),
                   json_int64_at(record, "streak"));
    if (!record_earns(record))
        return;
    struct total *total = total_for(standing, record);
    total->rounds++;
    total->wins += text_equal(json_text_at(record, "status"), "won");
    total->stars = max_int(total->stars, json_int_at(record, "stars"));
    total->best_score = max_int(total->best_score, json_int_at(record, "score"));
    total->xp += json_int64_at(record, "xp");
    total->score_sum += json_int64_at(record, "score");
    total->play_ms += json_int64_at(record, "play_ms");
    count_day(standing, json_text_at(record, "day"), 1);
    const char *name = NULL;
    json_t *amount = NULL;
    json_object_foreach (json_object_get(record, "tallies"), name, amount)
        set_number(&standing->tallies, name,
                   standing_tally(standing, name) + json_integer_value(amount));
}

const struct total *standing_total(const struct standing *standing, const char *game,
                                   const char *level, const char *board)
{
    for (size_t i = 0; i < standing->total_count; i++)
        if (is_of_level(&standing->totals[i], game, level) &&
            text_equal(standing->totals[i].board, board))
            return &standing->totals[i];
    return NULL;
}

int standing_level_stars(const struct standing *standing, const char *game, const char *level)
{
    int stars = 0;
    for (size_t i = 0; i < standing->total_count; i++)
        if (is_of_level(&standing->totals[i], game, level))
            stars = max_int(stars, standing->totals[i].stars);
    return stars;
}

/* Joins the boards of the level at *next, and steps past them. */
static struct total join_boards(const struct standing *standing, size_t *next)
{
    struct total level = standing->totals[(*next)++];
    for (; *next < standing->total_count; ++*next) {
        const struct total *board = &standing->totals[*next];
        if (!is_of_level(board, level.game, level.level))
            break;
        level.rounds += board->rounds;
        level.wins += board->wins;
        level.stars = max_int(level.stars, board->stars);
        level.best_score = max_int(level.best_score, board->best_score);
        level.xp += board->xp;
        level.score_sum += board->score_sum;
        level.play_ms += board->play_ms;
    }
    return level;
}

static int64_t xp_of_level(const struct total *level)
{
    const struct game *game = registry_find(level->game, NULL);
    return game && game->rules->pays_own_xp ? level->xp : (int64_t)level->stars * XP_PER_STAR;
}

struct game_stats standing_game(const struct standing *standing, const char *game)
{
    struct game_stats stats = {0};
    int64_t score_sum = 0;
    for (size_t next = 0; next < standing->total_count;) {
        const struct total level = join_boards(standing, &next);
        if (game && !text_equal(level.game, game))
            continue;
        stats.rounds += level.rounds;
        stats.wins += level.wins;
        stats.stars += level.stars;
        stats.high_score = max_int(stats.high_score, level.best_score);
        stats.total_score += level.best_score;
        stats.xp += xp_of_level(&level);
        stats.play_ms += level.play_ms;
        score_sum += level.score_sum;
    }
    if (stats.rounds)
        stats.average_score = (int)((score_sum + stats.rounds / 2) / stats.rounds);
    char problems[GAME_ID_BYTES + sizeof ".problems"];
    text_format(problems, sizeof problems, "%s.problems", game ? game : "");
    stats.problems_solved = standing_tally(standing, problems);
    return stats;
}

int64_t standing_tally(const struct standing *standing, const char *name)
{
    return json_int64_at(standing->tallies, name);
}

int standing_daily_streak(const struct standing *standing, int today)
{
    return calendar_streak(standing->days, standing->day_count, today);
}

struct level_progress level_progress_at(int64_t xp)
{
    struct level_progress progress = {1, xp, XP_STEP_PER_LEVEL};
    while (progress.earned_xp >= progress.needed_xp) {
        progress.earned_xp -= progress.needed_xp;
        progress.needed_xp += XP_STEP_PER_LEVEL;
        progress.level++;
    }
    return progress;
}
