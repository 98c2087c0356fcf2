#include "classroom/marks.h"

#include "base/alloc.h"
#include "classroom/assignments.h"
#include "progress/calendar.h"
#include "store/assignments.h"
#include "store/classes.h"

#include <string.h>

#define GAME_WITH_SLIPS "algebra"

enum { MS_PER_TENTH_MINUTE = 6000 };

json_t *marks_of_task(struct store *store, const char *profile, const json_t *assignment,
                      const json_t *task)
{
    char puzzle[CHECKSUM_BYTES];
    json_checksum(json_object_get(task, "puzzle"), puzzle);
    return store_task_work(store, profile, json_text_at(assignment, "game"),
                           json_text_at(task, "seed"), puzzle);
}

static json_int_t total(const json_t *works, const char *key)
{
    json_int_t sum = 0;
    for (size_t i = 0; i < json_array_size(works); i++)
        sum += json_int64_at(json_array_get(works, i), key);
    return sum;
}

json_t *marks_of(struct store *store, const char *profile, const json_t *assignment, int today)
{
    const json_t *tasks = json_object_get(assignment, "tasks");
    const char *due = json_text_at(assignment, "due");
    char date[DATE_BYTES];
    calendar_format(today, date);
    json_t *works = json_array();
    size_t levels_done = 0;
    bool late = false;
    for (size_t i = 0; i < json_array_size(tasks); i++) {
        json_t *work = marks_of_task(store, profile, assignment, json_array_get(tasks, i));
        const char *won = json_text_at(work, "won_day");
        levels_done += *won != '\0';
        late = late || (*due && strcmp(*won ? won : date, due) > 0);
        json_array_append_new(works, work);
    }
    const json_int_t tenths =
        (total(works, "play_ms") + MS_PER_TENTH_MINUTE / 2) / MS_PER_TENTH_MINUTE;
    json_t *marks =
        json_pack("{si sb si sI sI sI sI sf sb}", "number", json_int_at(assignment, "number"),
                  "done", levels_done == json_array_size(tasks), "levels_done", (int)levels_done,
                  "stars", total(works, "stars"), "best_score", total(works, "best_score"),
                  "attempts", total(works, "attempts"), "hints", total(works, "hints"), "minutes",
                  (double)tenths / 10, "late", late);
    json_decref(works);
    return marks;
}

/* By the keys in algebra's telemetry, which never change. */
static const char *describe_slip(const char *key)
{
    static const char *const slips[][2] = {
        {"sign", "sign not changed when moving a term"},
        {"one_side", "operation on one side only"},
        {"one_term", "only one term divided or multiplied"},
        {"bracket", "bracket not fully expanded"},
        {"minus_bracket", "minus before a bracket"},
        {"unlike_terms", "unlike terms combined"},
        {"arithmetic", "arithmetic"},
        {"other", "none of the usual kinds"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        if (text_equal(slips[i][0], key))
            return slips[i][1];
    return key;
}

static json_t *class_slips(struct store *store, const char *class_name, const char *profile)
{
    json_t *slips = store_class_slips(store, class_name, profile, GAME_WITH_SLIPS);
    for (size_t i = 0; i < json_array_size(slips); i++) {
        json_t *slip = json_array_get(slips, i);
        json_object_set_new(slip, "about", json_string(describe_slip(json_text_at(slip, "slip"))));
        if (profile)
            json_object_del(slip, "pupils");
    }
    return slips;
}

json_t *marks_report(struct store *store, const char *class_name, int today, struct error *error)
{
    store_begin_reading(store);
    json_t *assignments = store_assignments(store, class_name);
    json_t *pupils = store_pupils(store, class_name);
    json_t *summaries = json_array();
    for (size_t i = 0; i < json_array_size(assignments); i++)
        json_array_append_new(summaries, assignment_summary(json_array_get(assignments, i)));
    for (size_t i = 0; i < json_array_size(pupils); i++) {
        json_t *pupil = json_array_get(pupils, i);
        json_t *marks = json_array();
        for (size_t j = 0; j < json_array_size(assignments); j++)
            json_array_append_new(marks, marks_of(store, json_text_at(pupil, "id"),
                                                  json_array_get(assignments, j), today));
        json_object_set_new(pupil, "assignments", marks);
        json_object_set_new(pupil, "slips",
                            class_slips(store, class_name, json_text_at(pupil, "id")));
        json_object_del(pupil, "id");
    }
    json_decref(assignments);
    json_t *report = json_pack("{ss so so so}", "class", class_name, "assignments", summaries,
                               "pupils", pupils, "slips", class_slips(store, class_name, NULL));
    if (store_commit(store, error))
        return report;
    json_decref(report);
    return NULL;
}
