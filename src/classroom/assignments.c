#include "classroom/assignments.h"

#include "base/alloc.h"
#include "base/clock.h"
#include "base/rng.h"
#include "games/registry.h"
#include "progress/calendar.h"
#include "progress/record.h"
#include "store/assignments.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SEED_RANDOM_BYTES = 17, WEEKDAY_SHORTEST = 3, LEVEL_WORD_BYTES = 48 };

static const char *const weekdays[DAYS_PER_WEEK] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                    "Friday", "Saturday", "Sunday"};

bool assignment_parse_due(const char *typed, int today, int *day, struct error *error)
{
    if (calendar_parse(typed, day))
        return true;
    for (int ahead = 0; ahead <= DAYS_PER_WEEK; ahead++) {
        *day = today + ahead;
        const bool near = ahead <= 1 && strcasecmp(typed, ahead ? "tomorrow" : "today") == 0;
        if (near || (ahead > 0 && strlen(typed) >= WEEKDAY_SHORTEST &&
                     strncasecmp(typed, weekdays[calendar_weekday(*day)], strlen(typed)) == 0))
            return true;
    }
    char example[DATE_BYTES];
    calendar_format(*day, example);
    return fail(error,
                "\"%.40s\" is not a date that can be read in only one way; write the year first, "
                "as in %s, or a weekday, as in friday",
                typed, example);
}

static bool add_task(const struct assignment_request *request, const struct level *level,
                     json_t *tasks, struct error *error)
{
    for (size_t i = 0; i < json_array_size(tasks); i++)
        if (text_equal(json_text_at(json_array_get(tasks, i), "level"), level->id))
            return true;
    if (json_array_size(tasks) == ASSIGNMENT_LEVELS_MAX)
        return fail(error, "an assignment has at most %d levels", ASSIGNMENT_LEVELS_MAX);
    struct round_setup setup = round_setup_default(request->rules);
    char secret[SEED_RANDOM_BYTES];
    random_text(secret, sizeof secret, "abcdefghijklmnopqrstuvwxyz");
    text_format(setup.inputs.seed, sizeof setup.inputs.seed, SEED_ASSIGNED_PREFIX "%s", secret);
    text_copy(setup.level, sizeof setup.level, level->id);
    json_t *options = json_pack("{sO*}", "pack", request->pack);
    struct round *round = round_generate(&setup, options, error);
    json_decref(options);
    const bool marked =
        round && (record_is_wanted(round) ||
                  fail(error, "level %s has no score, so it cannot be set", level->id));
    if (marked)
        json_array_append_new(tasks, json_pack("{ss ss sO}", "level", level->id, "seed",
                                               setup.inputs.seed, "puzzle", round->puzzle));
    round_free(round);
    return marked;
}

static bool find_level(const struct catalog *catalog, const char *start, size_t length,
                       struct level *level, struct error *error)
{
    char word[LEVEL_WORD_BYTES];
    const size_t indent = strspn(start, " ");
    while (length > indent && start[length - 1] == ' ')
        length--;
    text_format(word, sizeof word, "%.*s", (int)(length - indent), start + indent);
    return catalog_find(catalog, word, level, error);
}

/* One level, or two with a dash or "to" between them. A level's own id may have a dash in it. */
static bool add_range(const struct assignment_request *request, const struct catalog *catalog,
                      const char *range, json_t *tasks, struct error *error)
{
    static const char *const dashes[] = {"-", "–", "..", " to "};
    struct level first;
    struct level last;
    if (find_level(catalog, range, strlen(range), &first, error))
        return add_task(request, &first, tasks, error);
    for (size_t i = 0; i < COUNT_OF(dashes); i++) {
        const char *dash = strstr(range, dashes[i]);
        if (!dash)
            continue;
        const char *rest = dash + strlen(dashes[i]);
        if (!find_level(catalog, range, (size_t)(dash - range), &first, error) ||
            !find_level(catalog, rest, strlen(rest), &last, error))
            return false;
        if (first.number == 0 || last.number < first.number)
            return fail(error, "\"%.40s\" is not a range from an earlier level to a later", range);
        bool added = true;
        for (int number = first.number; added && number <= last.number; number++)
            if (catalog_level(catalog, number, &first) && !first.unscored)
                added = add_task(request, &first, tasks, error);
        return added;
    }
    return false;
}

static bool add_levels(const struct assignment_request *request, json_t *tasks, struct error *error)
{
    const struct catalog *catalog = catalog_of(request->rules);
    char *list = alloc_string(request->levels);
    char *rest = list;
    bool added = true;
    while (added && rest)
        added = add_range(request, catalog, strsep(&rest, ","), tasks, error);
    free(list);
    return added;
}

json_t *assignment_make(const struct assignment_request *request, struct error *error)
{
    char id[STORE_ID_BYTES];
    char due[DATE_BYTES];
    store_new_id(id);
    calendar_format(request->due_day, due);
    json_t *assignment =
        json_pack("{ss ss ss? si sI s[]}", "id", id, "game", request->rules->id, "due",
                  request->due_day == NO_DUE_DAY ? NULL : due, "time_percent",
                  request->time_percent, "set_ms", (json_int_t)clock_unix_ms(), "tasks");
    json_t *tasks = json_object_get(assignment, "tasks");
    if (add_levels(request, tasks, error) &&
        (json_array_size(tasks) > 0 || fail(error, "none of those levels has a score")))
        return assignment;
    json_decref(assignment);
    return NULL;
}

void assignment_set(struct store *store, json_t *assignment, const char *class_name)
{
    json_object_update_new(assignment, json_pack("{ss si}", "class", class_name, "number",
                                                 store_assignment_number(store, class_name)));
    store_assignment_add(store, assignment);
}

static const char *level_at(const json_t *tasks, size_t index)
{
    return json_text_at(json_array_get(tasks, index), "level");
}

static bool follows(const struct catalog *catalog, const char *id, const char *next_id)
{
    struct level level;
    struct level next;
    return *next_id && catalog_find(catalog, id, &level, NULL) && level.number > 0 &&
           catalog_find(catalog, next_id, &next, NULL) && next.number == level.number + 1;
}

void assignment_title(const json_t *assignment, struct text *out)
{
    const struct game *game = registry_find(json_text_at(assignment, "game"), NULL);
    if (!game) {
        text_add(out, "%s", json_text_at(assignment, "game"));
        return;
    }
    const struct catalog *catalog = catalog_of(game->rules);
    text_add(out, "%s", catalog->title);
    const json_t *tasks = json_object_get(assignment, "tasks");
    for (size_t first = 0, last = 0; first < json_array_size(tasks); first = ++last) {
        while (follows(catalog, level_at(tasks, last), level_at(tasks, last + 1)))
            last++;
        text_add(out, "%s%s", first ? ", " : " ", level_at(tasks, first));
        if (last > first)
            text_add(out, "-%s", level_at(tasks, last));
    }
}

void assignment_due(const json_t *assignment, struct text *out)
{
    int day = 0;
    if (calendar_parse(json_text_at(assignment, "due"), &day))
        text_add(out, "%.3s %s", weekdays[calendar_weekday(day)], json_text_at(assignment, "due"));
}

json_t *assignment_summary(const json_t *assignment)
{
    const json_t *tasks = json_object_get(assignment, "tasks");
    json_t *levels = json_array();
    for (size_t i = 0; i < json_array_size(tasks); i++)
        json_array_append_new(levels, json_string(level_at(tasks, i)));
    struct text title = {0};
    assignment_title(assignment, &title);
    json_t *summary =
        json_pack("{ss si ss ss so sO si}", "class", json_text_at(assignment, "class"), "number",
                  json_int_at(assignment, "number"), "title", text_string(&title), "game",
                  json_text_at(assignment, "game"), "levels", levels, "due",
                  json_object_get(assignment, "due"), "time_percent",
                  json_int_at(assignment, "time_percent"));
    text_free(&title);
    return summary;
}

bool assignment_setup(const json_t *assignment, const json_t *task, struct round_setup *setup,
                      struct error *error)
{
    const struct game *game = registry_find(json_text_at(assignment, "game"), error);
    if (!game)
        return false;
    *setup = round_setup_default(game->rules);
    setup->origin = SEED_ASSIGNED;
    setup->inputs.time_percent = json_int_at(assignment, "time_percent");
    return json_read_string(json_object_get(task, "level"), "level", setup->level,
                            sizeof setup->level, error) &&
           json_read_string(json_object_get(task, "seed"), "seed", setup->inputs.seed,
                            sizeof setup->inputs.seed, error);
}
