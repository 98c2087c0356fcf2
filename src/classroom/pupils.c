#include "classroom/pupils.h"

#include "base/text.h"
#include "store/classes.h"

#include <string.h>
#include <strings.h>

json_t *class_find(struct store *store, const char *name, struct error *error)
{
    json_t *row = store_class_named(store, name);
    if (row)
        return row;
    json_t *classes = store_classes(store);
    struct text names = {0};
    for (size_t i = 0; i < json_array_size(classes); i++)
        text_add(&names, "%s%s", i ? ", " : "the classes are ",
                 json_text_at(json_array_get(classes, i), "name"));
    if (store_check(store, error))
        error_set(error, "there is no class \"%.64s\" in %s; %s", name, store_path(store),
                  names.length ? names.bytes : "add one with: matharcade class import FILE");
    text_free(&names);
    json_decref(classes);
    return NULL;
}

bool class_hides(const json_t *class_row, const char *what)
{
    const json_t *hidden = json_object_get(class_row, "hidden");
    for (size_t i = 0; i < json_array_size(hidden); i++)
        if (text_equal(json_string_value(json_array_get(hidden, i)), what))
            return true;
    return false;
}

bool pupil_ids_agree(const char *a, const char *b)
{
    return *a && *b && strcasecmp(a + strspn(a, "0"), b + strspn(b, "0")) == 0;
}

static void surname_last(const char *name, char out[NAME_BYTES])
{
    const char *comma = strchr(name, ',');
    if (comma)
        text_format(out, NAME_BYTES, "%s %.*s", comma + 1, (int)(comma - name), name);
    else
        text_copy(out, NAME_BYTES, name);
}

static bool names_agree(const char *a, const char *b)
{
    char plain_a[NAME_BYTES];
    char plain_b[NAME_BYTES];
    surname_last(a, plain_a);
    surname_last(b, plain_b);
    return name_equal(plain_a, plain_b);
}

/* How surely the pupil is the one meant; 0 if they are not. */
static int likeness(const json_t *pupil, const char *student_id, const char *name)
{
    const char *own_id = json_text_at(pupil, "student_id");
    const bool named = names_agree(json_text_at(pupil, "name"), name);
    if (pupil_ids_agree(own_id, *student_id ? student_id : name))
        return 2 + named;
    return named && (!*student_id || !*own_id);
}

const json_t *pupil_find(const json_t *pupils, const char *student_id, const char *name,
                         struct error *error)
{
    const json_t *found = NULL;
    int best = 0;
    int equals = 0;
    for (size_t i = 0; i < json_array_size(pupils); i++) {
        const int score = likeness(json_array_get(pupils, i), student_id, name);
        equals = score > best ? 1 : equals + (score == best);
        if (score > best) {
            best = score;
            found = json_array_get(pupils, i);
        }
    }
    if (found && equals == 1)
        return found;
    error_set(error, "\"%.64s\"%s%.64s %s", name, *student_id ? " with the ID " : "", student_id,
              found ? "could be more than one pupil" : "is not on the class list");
    return NULL;
}

void pupil_label(const json_t *pupils, const json_t *pupil, char label[PUPIL_LABEL_BYTES])
{
    const char *name = json_text_at(pupil, "name");
    int namesakes = 0;
    for (size_t i = 0; i < json_array_size(pupils); i++)
        namesakes += strcasecmp(json_text_at(json_array_get(pupils, i), "name"), name) == 0;
    if (namesakes > 1)
        text_format(label, PUPIL_LABEL_BYTES, "%s (%s)", name, json_text_at(pupil, "student_id"));
    else
        text_copy(label, PUPIL_LABEL_BYTES, name);
}
