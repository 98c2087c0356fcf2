#include "engine/catalog.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LEVEL_NUMBER_DIGITS = 4 };

struct kept_catalog {
    struct catalog catalog;
    const struct kept_catalog *next;
};

const struct catalog *catalog_of(const struct rules *rules)
{
    static _Thread_local const struct kept_catalog *first;
    for (const struct kept_catalog *kept = first; kept; kept = kept->next)
        if (text_equal(kept->catalog.game, rules->id))
            return &kept->catalog;
    const json_t *data = json_loads((const char *)rules->data, 0, NULL);
    const struct kept_catalog parsed = {
        .catalog =
            {
                .data = data,
                .game = rules->id,
                .title = json_text_at(data, "title"),
                .blurb = json_text_at(data, "blurb"),
                .level_count = (int)json_array_size(json_object_get(data, "levels")),
                .endless = json_object_get(data, "endless") != NULL,
            },
        .next = first,
    };
    first = alloc_copy(&parsed, sizeof parsed);
    return &first->catalog;
}

static bool read_level(const json_t *entry, int number, struct level *level)
{
    *level = (struct level){
        .number = number,
        .title = json_text_at(entry, "title"),
        .about = json_text_at(entry, "about"),
        .unscored = json_is_true(json_object_get(entry, "unscored")),
        .entry = entry,
    };
    if (json_object_get(entry, "id"))
        text_copy(level->id, sizeof level->id, json_text_at(entry, "id"));
    else
        text_format(level->id, sizeof level->id, "%d", number);
    return entry != NULL;
}

bool catalog_level(const struct catalog *catalog, int number, struct level *level)
{
    const json_t *entry = NULL;
    if (number >= 1 && number <= catalog->level_count)
        entry = json_array_get(json_object_get(catalog->data, "levels"), (size_t)number - 1);
    else if (number >= 1 && number <= LEVEL_NUMBER_MAX)
        entry = json_object_get(catalog->data, "endless");
    return read_level(entry, number, level);
}

bool catalog_extra(const struct catalog *catalog, const char *key, struct level *level)
{
    return read_level(json_object_get(catalog->data, key), 0, level);
}

void level_name(const struct level *level, char *out, size_t size)
{
    if (level->id[0] >= '1' && level->id[0] <= '9')
        text_format(out, size, "%s %s", level->id, level->title);
    else
        text_copy(out, size, level->title);
}

static bool refuse_level(const struct catalog *catalog, const char *id, struct error *error)
{
    struct text known = {0};
    struct level level;
    for (int number = 1; number <= catalog->level_count; number++)
        if (catalog_level(catalog, number, &level))
            text_add(&known, "%s%s", number > 1 ? ", " : "", level.id);
    if (catalog->endless)
        text_add(&known, " and on up to %d", LEVEL_NUMBER_MAX);
    error_set(error, "%s has no level \"%.40s\"; its levels are %s", catalog->game, id,
              text_string(&known));
    text_free(&known);
    return false;
}

bool catalog_find(const struct catalog *catalog, const char *id, struct level *level,
                  struct error *error)
{
    for (int number = 1; number <= catalog->level_count; number++)
        if (catalog_level(catalog, number, level) && strcasecmp(level->id, id) == 0)
            return true;
    if ((catalog_extra(catalog, "warm_up", level) && strcasecmp(level->id, id) == 0) ||
        (catalog_extra(catalog, "pack", level) && strcasecmp(level->id, id) == 0))
        return true;
    const size_t digits = strspn(id, "0123456789");
    if (id[digits] == '\0' && digits <= LEVEL_NUMBER_DIGITS &&
        catalog_level(catalog, (int)strtol(id, NULL, 10), level))
        return true;
    return refuse_level(catalog, id, error);
}
