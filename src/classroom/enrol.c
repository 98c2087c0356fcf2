#include "classroom/enrol.h"

#include "base/alloc.h"
#include "base/text.h"
#include "classroom/pupils.h"
#include "store/classes.h"
#include "store/profiles.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

/* A row of the list or of the database, with its keys worked out once. */
struct person {
    const json_t *row;
    char *name, *class_name, *id;
    uint64_t name_hash, id_hash; /* the latter without leading zeros, or 0 for no ID */
    bool class_is_listed;
    bool repeats;           /* an earlier line of the list */
    struct person *partner; /* the same pupil on the other side */
};

struct people {
    struct person *items;
    size_t count;
};

static struct people people_of(const json_t *rows)
{
    const struct people people = {alloc_zeroed(json_array_size(rows) + 1, sizeof *people.items),
                                  json_array_size(rows)};
    for (size_t i = 0; i < people.count; i++) {
        const json_t *row = json_array_get(rows, i);
        people.items[i] = (struct person){.row = row,
                                          .name = name_key(json_text_at(row, "name")),
                                          .class_name = name_key(json_text_at(row, "class")),
                                          .id = name_key(json_text_at(row, "student_id"))};
        struct person *person = &people.items[i];
        const char *bare_id = person->id + strspn(person->id, "0");
        person->name_hash = XXH64(person->name, strlen(person->name), 0);
        person->id_hash = *person->id ? XXH64(bare_id, strlen(bare_id), 0) : 0;
    }
    return people;
}

static void people_free(struct people *people)
{
    for (size_t i = 0; i < people->count; i++) {
        free(people->items[i].name);
        free(people->items[i].class_name);
        free(people->items[i].id);
    }
    free(people->items);
}

/* Rules out nearly every pair at once, as a long list has a hundred million of them. */
static bool may_be_related(const struct person *a, const struct person *b)
{
    return a->name_hash == b->name_hash || (a->id_hash && a->id_hash == b->id_hash);
}

static bool same_id(const struct person *a, const struct person *b)
{
    return *a->id && text_equal(a->id, b->id);
}

static bool same_class(const struct person *a, const struct person *b)
{
    return text_equal(a->class_name, b->class_name);
}

static bool same_name(const struct person *a, const struct person *b)
{
    return text_equal(a->name, b->name);
}

/* Some schools number each class from 1, so an ID need only be unique within a class. */
static bool check_pair(struct person *later, const struct person *earlier, struct error *error)
{
    const char *problem = NULL;
    if (same_id(later, earlier) && same_name(later, earlier) && same_class(later, earlier))
        later->repeats = true;
    else if (same_id(later, earlier) && same_class(later, earlier))
        problem = "has the ID of another pupil; correct one of them";
    else if (same_id(later, earlier) && same_name(later, earlier))
        problem = "is in another class too; a pupil can be in only one";
    else if (same_name(later, earlier) && same_class(later, earlier) &&
             (!*later->id || !*earlier->id))
        problem = "is listed twice; give two pupils with one name an ID each, or remove a line";
    return !problem ||
           fail(error, "line %d (see line %d): %s %s", json_int_at(later->row, "line"),
                json_int_at(earlier->row, "line"), json_text_at(later->row, "name"), problem);
}

static bool check_list(struct people *listed, struct error *error)
{
    for (size_t later = 1; later < listed->count; later++)
        for (size_t earlier = 0; earlier < later; earlier++)
            if (may_be_related(&listed->items[later], &listed->items[earlier]) &&
                !check_pair(&listed->items[later], &listed->items[earlier], error))
                return false;
    return true;
}

/* The grounds for taking a line to be a stored pupil, the surest first. */
enum ground { ID_AND_NAME, ID_IN_CLASS, NAME_IN_CLASS, MOVED, GROUND_COUNT };

static bool is_match(enum ground ground, const struct person *line, const struct person *stored)
{
    if (ground == ID_IN_CLASS)
        return same_id(line, stored) && same_class(line, stored);
    if (ground == ID_AND_NAME)
        return *line->id && same_name(line, stored) && pupil_ids_agree(line->id, stored->id);
    const bool named = same_name(line, stored) && (!*line->id || !*stored->id);
    if (ground == NAME_IN_CLASS)
        return named && same_class(line, stored);
    /* Only a list that covers a pupil's old class can show that they have left it. */
    return (named || same_id(line, stored)) && (stored->class_is_listed || !*stored->class_name);
}

static bool has_unmatched_namesake(const struct people *people, const struct person *person)
{
    for (size_t i = 0; i < people->count; i++)
        if (!people->items[i].partner && !people->items[i].repeats &&
            same_name(&people->items[i], person) && same_class(&people->items[i], person))
            return true;
    return false;
}

/* A known ID under a new name is a change of name, unless the class has been numbered afresh. */
static bool check_not_renumbered(const struct person *line, const struct people *listed,
                                 const struct people *stored, struct error *error)
{
    const struct person *was = line->partner;
    if (!was || same_name(line, was) ||
        (!has_unmatched_namesake(listed, was) && !has_unmatched_namesake(stored, line)))
        return true;
    return fail(error,
                "line %d: %s has the ID that %s had; give each pupil their old ID, or leave out "
                "the ID column",
                json_int_at(line->row, "line"), json_text_at(line->row, "name"),
                json_text_at(was->row, "name"));
}

static bool match_line(enum ground ground, struct person *line, struct people *stored,
                       struct error *error)
{
    for (size_t i = 0; i < stored->count; i++) {
        struct person *candidate = &stored->items[i];
        if (!may_be_related(line, candidate) || candidate->partner ||
            !is_match(ground, line, candidate))
            continue;
        if (line->partner)
            return fail(error, "line %d: %s could be either of two pupils; give the ID and class",
                        json_int_at(line->row, "line"), json_text_at(line->row, "name"));
        line->partner = candidate;
    }
    if (line->partner)
        line->partner->partner = line;
    return true;
}

static bool match_all(struct people *listed, struct people *stored, struct error *error)
{
    json_t *classes = json_object();
    for (size_t i = 0; i < listed->count; i++)
        json_object_set_new(classes, listed->items[i].class_name, json_true());
    for (size_t i = 0; i < stored->count; i++)
        stored->items[i].class_is_listed = json_object_get(classes, stored->items[i].class_name);
    json_decref(classes);
    for (enum ground ground = 0; ground < GROUND_COUNT; ground++)
        for (size_t i = 0; i < listed->count; i++) {
            struct person *line = &listed->items[i];
            if (line->partner || line->repeats)
                continue;
            if (!match_line(ground, line, stored, error) ||
                !check_not_renumbered(line, listed, stored, error))
                return false;
        }
    return true;
}

/* A list without IDs, or whose spreadsheet has dropped their zeros, leaves the stored ID be. */
static const char *id_to_keep(const struct person *line, const json_t *was)
{
    const char *listed = json_text_at(line->row, "student_id");
    const char *stored = json_text_at(was, "student_id");
    const bool poorer = pupil_ids_agree(listed, stored) && strlen(listed) < strlen(stored);
    return !*listed || poorer ? stored : listed;
}

static json_t *put_line(struct store *store, const struct person *line)
{
    const json_t *was = line->partner ? line->partner->row : NULL;
    char new_id[STORE_ID_BYTES];
    store_new_id(new_id);
    json_t *class_row = store_class_add(store, json_text_at(line->row, "class"));
    json_t *pupil = json_pack("{ss ss ss ss}", "id", was ? json_text_at(was, "id") : new_id, "name",
                              json_text_at(line->row, "name"), "class",
                              json_text_at(class_row, "name"), "student_id", id_to_keep(line, was));
    json_decref(class_row);
    const bool unchanged = json_equal(pupil, was);
    if (!unchanged)
        store_pupil_put(store, pupil);
    json_object_update_new(pupil, json_pack("{ss sO*}", "change",
                                            unchanged ? "unchanged"
                                            : was     ? "updated"
                                                      : "new",
                                            "was", unchanged ? NULL : was));
    return pupil;
}

static json_t *put_all(struct store *store, const struct people *listed,
                       const struct people *stored)
{
    json_t *changes = json_array();
    for (size_t i = 0; i < listed->count; i++)
        if (!listed->items[i].repeats)
            json_array_append_new(changes, put_line(store, &listed->items[i]));
    for (size_t i = 0; i < stored->count; i++)
        if (stored->items[i].class_is_listed && !stored->items[i].partner) {
            json_t *absent = json_deep_copy(stored->items[i].row);
            json_object_set_new(absent, "change", json_string("not listed"));
            json_array_append_new(changes, absent);
        }
    store_profiles_relabel(store);
    return changes;
}

static json_t *take_list(struct store *store, const json_t *lines, bool dry_run,
                         struct error *error)
{
    store_begin(store);
    json_t *rows = store_pupils(store, NULL);
    json_t *classless = store_pupils(store, "");
    json_array_extend(rows, classless);
    json_decref(classless);
    struct people listed = people_of(lines);
    struct people stored = people_of(rows);
    const bool clear = check_list(&listed, error) && match_all(&listed, &stored, error);
    json_t *changes = clear ? put_all(store, &listed, &stored) : NULL;
    const bool done = clear && (dry_run ? store_check(store, error) : store_commit(store, error));
    store_rollback(store);
    people_free(&listed);
    people_free(&stored);
    json_decref(rows);
    if (done)
        return changes;
    json_decref(changes);
    return NULL;
}

json_t *enrol(struct store *store, const json_t *lines, bool dry_run, struct error *error)
{
    /* A file cannot change its kind inside a transaction, nor should it for a list that fails. */
    if (!dry_run && !store_is_for_classes(store)) {
        json_t *trial = take_list(store, lines, true, error);
        if (!trial)
            return NULL;
        json_decref(trial);
        store_mark_for_classes(store);
    }
    return take_list(store, lines, dry_run, error);
}
