#include "classroom/activity.h"

#include "base/alloc.h"
#include "base/numbers.h"
#include "store/assignments.h"
#include "store/classes.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS_READ = 40 };

static bool is_won(const json_t *round)
{
    return text_equal(json_text_at(round, "status"), "won");
}

/* A round can hold many tries: Vector's launches, Pinball's shots or algebra's wrong lines. */
static int tries_in(const json_t *telemetry)
{
    return max_int(1 + json_int_at(telemetry, "misses"),
                   json_int_at(telemetry, "launches") + json_int_at(telemetry, "shots"));
}

static void count_tries(struct activity *pupil, const json_t *rounds)
{
    for (size_t i = 0; i < json_array_size(rounds); i++) {
        const json_t *round = json_array_get(rounds, i);
        if (!text_equal(json_text_at(round, "game"), pupil->game) ||
            !text_equal(json_text_at(round, "level"), pupil->level))
            continue;
        if (i > 0 && is_won(round))
            return;
        const json_t *telemetry = json_object_get(round, "telemetry");
        const int tries = tries_in(telemetry);
        pupil->attempts += tries;
        pupil->vain_attempts += max_int(1, tries - json_int_at(telemetry, "problems_solved"));
        pupil->hints += json_int_at(round, "hints");
    }
}

/* A round that was resumed after a break counts only the time that it has been played. */
static int64_t start_of(const json_t *round)
{
    const int64_t played_from_ms = json_int64_at(round, "at_ms") - json_int64_at(round, "play_ms");
    const int64_t started_ms = json_int64_at(round, "started_ms");
    return played_from_ms - started_ms > AWAY_MS ? played_from_ms : started_ms;
}

static int64_t last_progress_ms(const json_t *rounds)
{
    int64_t since_ms = json_int64_at(json_array_get(rounds, 0), "at_ms");
    for (size_t i = 0; i < json_array_size(rounds); i++) {
        const json_t *round = json_array_get(rounds, i);
        if (since_ms - json_int64_at(round, "at_ms") > AWAY_MS)
            break;
        if (is_won(round))
            return json_int64_at(round, "at_ms");
        since_ms = min_int64(since_ms, start_of(round));
    }
    return since_ms;
}

static void compare_with_earlier(struct activity *pupil, const struct class_activity *earlier,
                                 const json_t *latest)
{
    for (int i = 0; i < earlier->count; i++) {
        const struct activity *before = &earlier->pupils[i];
        if (!text_equal(before->round_id, pupil->round_id))
            continue;
        pupil->progress_ms = pupil->best_score > before->best_score ? json_int64_at(latest, "at_ms")
                                                                    : before->progress_ms;
        pupil->best_score = max_int(pupil->best_score, before->best_score);
    }
}

static enum pupil_state state_of(const struct activity *pupil, const json_t *latest, int64_t now_ms)
{
    if (now_ms - json_int64_at(latest, "at_ms") > AWAY_MS)
        return PUPIL_AWAY;
    if (is_won(latest))
        return PUPIL_WON;
    const bool stuck = pupil->vain_attempts >= STUCK_ATTEMPTS || pupil->hints >= STUCK_HINTS ||
                       now_ms - pupil->progress_ms >= STUCK_MS;
    return stuck ? PUPIL_STUCK : PUPIL_TRYING;
}

static void read_rounds(struct activity *pupil, struct store *store,
                        const struct class_activity *earlier, int64_t now_ms)
{
    json_t *rounds = store_activity(store, pupil->profile, ROUNDS_READ);
    const json_t *latest = json_array_get(rounds, 0);
    pupil->state = PUPIL_NOT_BEGUN;
    if (latest) {
        text_copy(pupil->round_id, sizeof pupil->round_id, json_text_at(latest, "id"));
        text_copy(pupil->game, sizeof pupil->game, json_text_at(latest, "game"));
        text_copy(pupil->level, sizeof pupil->level, json_text_at(latest, "level"));
        pupil->best_score = json_int_at(latest, "score");
        pupil->progress_ms = last_progress_ms(rounds);
        count_tries(pupil, rounds);
        compare_with_earlier(pupil, earlier, latest);
        pupil->state = state_of(pupil, latest, now_ms);
    }
    json_decref(rounds);
}

static int alias_of(const json_t *pupils, const char *profile)
{
    int alias = 0;
    for (size_t i = 0; i < json_array_size(pupils); i++)
        alias += strcmp(json_text_at(json_array_get(pupils, i), "id"), profile) <= 0;
    return alias;
}

/* The longest stuck first. The others keep to the class list, so that rows stay put. */
static int by_need(const void *first, const void *second)
{
    const struct activity *a = first;
    const struct activity *b = second;
    if (a->state != b->state)
        return a->state < b->state ? -1 : 1;
    if (a->state == PUPIL_STUCK && a->progress_ms != b->progress_ms)
        return a->progress_ms < b->progress_ms ? -1 : 1;
    return a->place - b->place;
}

bool activity_refresh(struct class_activity *activity, struct store *store, const char *class_name,
                      int64_t now_ms, struct error *error)
{
    store_begin_reading(store);
    json_t *rows = store_pupils(store, class_name);
    struct class_activity fresh = {alloc_zeroed(json_array_size(rows) + 1, sizeof *fresh.pupils),
                                   (int)json_array_size(rows)};
    for (int i = 0; i < fresh.count; i++) {
        const json_t *row = json_array_get(rows, (size_t)i);
        struct activity *pupil = &fresh.pupils[i];
        text_copy(pupil->profile, sizeof pupil->profile, json_text_at(row, "id"));
        pupil_label(rows, row, pupil->name);
        pupil->place = i;
        pupil->alias = alias_of(rows, pupil->profile);
        read_rounds(pupil, store, activity, now_ms);
    }
    json_decref(rows);
    qsort(fresh.pupils, (size_t)fresh.count, sizeof *fresh.pupils, by_need);
    const bool read = store_commit(store, error);
    activity_free(read ? activity : &fresh);
    if (read)
        *activity = fresh;
    return read;
}

void activity_free(struct class_activity *activity)
{
    free(activity->pupils);
    *activity = (struct class_activity){0};
}
