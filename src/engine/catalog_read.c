/* Reading and checking a data file. */
#include "engine/catalog.h"

#include "base/alloc.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_text(const json_t *object, const char *key, const char **out, struct error *error)
{
    *out = json_text_at(object, key);
    return **out || fail(error, "%s must be some text", key);
}

static bool read_id(const json_t *object, size_t size, const char **out, struct error *error)
{
    *out = json_text_at(object, "id");
    const size_t length = strspn(*out, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return (length > 0 && length < size && !(*out)[length]) ||
           fail(error, "an id must be 1 to %zu lower-case letters, digits, - or _", size - 1);
}

static bool check_level(const json_t *entry, struct error *error)
{
    const char *text = NULL;
    return read_text(entry, "title", &text, error) && read_text(entry, "about", &text, error) &&
           (!json_object_get(entry, "id") || read_id(entry, LEVEL_ID_BYTES, &text, error));
}

static bool read_authored(struct catalog *catalog, int index, const json_t *entry,
                          struct error *error)
{
    struct level level;
    struct level found;
    return check_level(entry, error) && catalog_level(catalog, index + 1, &level) &&
           catalog_find(catalog, level.id, &found, error) &&
           (found.number == level.number || fail(error, "level %d has its id", found.number));
}

static bool read_extra(struct catalog *catalog, int index, const json_t *entry, struct error *error)
{
    const char *id = NULL;
    (void)catalog;
    (void)index;
    return check_level(entry, error) && read_id(entry, LEVEL_ID_BYTES, &id, error);
}

static bool read_achievement(struct catalog *catalog, int index, const json_t *entry,
                             struct error *error)
{
    struct game_achievement *achievement = &catalog->achievements[index];
    return read_text(entry, "id", &achievement->id, error) &&
           read_text(entry, "title", &achievement->title, error) &&
           read_text(entry, "about", &achievement->about, error) &&
           read_text(entry, "count", &achievement->count, error) &&
           json_read_int(json_object_get(entry, "goal"), "goal", 1, INT32_MAX, &achievement->goal,
                         error);
}

static bool read_slip(struct catalog *catalog, int index, const json_t *entry, struct error *error)
{
    struct slip_kind *slip = &catalog->slips[index];
    return read_id(entry, SLIP_ID_BYTES, &slip->id, error) &&
           read_text(entry, "about", &slip->about, error);
}

static bool read_option(struct catalog *catalog, int index, const json_t *entry,
                        struct error *error)
{
    struct game_option *option = &catalog->options[index];
    option->moves = json_is_true(json_object_get(entry, "moves"));
    return read_id(entry, GAME_OPTION_ID_BYTES, &option->id, error) &&
           read_text(entry, "title", &option->title, error) &&
           read_text(entry, "about", &option->about, error);
}

static bool read_quest(struct catalog *catalog, int index, const json_t *entry, struct error *error)
{
    enum { AGE_MAX = 19, STANDARDS_MAX = 16 };
    struct quest_entry *quest = &catalog->quests[index];
    quest->standards = json_object_get(entry, "standards");
    quest->levels = json_object_get(entry, "levels");
    int standards = 0;
    bool valid =
        read_id(entry, LEVEL_ID_BYTES - strlen("-1"), &quest->id, error) &&
        read_text(entry, "title", &quest->title, error) &&
        read_text(entry, "topic", &quest->topic, error) &&
        json_read_ints(json_object_get(entry, "ages"), "ages", 2, 1, AGE_MAX, quest->ages, error) &&
        json_read_list(quest->standards, "standards", 1, STANDARDS_MAX, &standards, error) &&
        json_read_list(quest->levels, "levels", QUEST_LEVELS_MIN, QUEST_LEVELS_MAX,
                       &quest->level_count, error);
    for (size_t i = 0; valid && i < (size_t)standards; i++)
        valid = json_is_string(json_array_get(quest->standards, i)) ||
                fail(error, "a standard must be text");
    for (size_t i = 0; valid && i < (size_t)quest->level_count; i++) {
        const char *takeaway = NULL;
        valid = check_level(json_array_get(quest->levels, i), error) &&
                read_text(json_array_get(quest->levels, i), "takeaway", &takeaway, error);
    }
    return valid;
}

static bool read_lists(struct catalog *catalog, struct error *error)
{
    const struct {
        const char *key;
        int fewest, most, *count;
        bool (*read)(struct catalog *catalog, int index, const json_t *entry, struct error *error);
    } lists[] = {
        {"levels", 1, LEVEL_NUMBER_MAX, &catalog->level_count, read_authored},
        {"achievements", 0, CATALOG_ACHIEVEMENTS_MAX, &catalog->achievement_count,
         read_achievement},
        {"slips", 0, CATALOG_SLIPS_MAX, &catalog->slip_count, read_slip},
        {"options", 0, GAME_OPTIONS_MAX, &catalog->option_count, read_option},
        {"extras", 0, CATALOG_QUESTS_MAX, &catalog->extra_count, read_extra},
        {"quests", 0, CATALOG_QUESTS_MAX, &catalog->quest_count, read_quest},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const json_t *list = json_object_get(catalog->data, lists[i].key);
        if ((list || lists[i].fewest > 0) && !json_read_list(list, lists[i].key, lists[i].fewest,
                                                             lists[i].most, lists[i].count, error))
            return false;
        for (int item = 0; item < *lists[i].count; item++)
            if (!lists[i].read(catalog, item, json_array_get(list, (size_t)item), error))
                return fail(error, "item %d of %s: %s", item + 1, lists[i].key, error->text);
    }
    return true;
}

static void count_scored_levels(struct catalog *catalog)
{
    struct level level;
    int count = catalog_gauntlet(catalog, &level);
    for (int number = 1; number <= catalog->level_count; number++)
        count += catalog_level(catalog, number, &level) && !level.unscored;
    for (int i = 0; i < catalog->quest_count; i++)
        count += catalog->quests[i].level_count;
    catalog->scored_level_count = count;
}

bool catalog_read(struct catalog *catalog, const char *game, const json_t *data,
                  struct error *error)
{
    *catalog =
        (struct catalog){.data = data,
                         .game = game,
                         .drawing_level = json_text_at(json_object_get(data, "drawings"), "level"),
                         .endless = json_object_get(data, "endless") != NULL};
    static const char *const lone_levels[] = {"endless", "warm_up", "pack"};
    for (size_t i = 0; i < COUNT_OF(lone_levels); i++) {
        const json_t *entry = json_object_get(data, lone_levels[i]);
        if (entry && !check_level(entry, error))
            return fail(error, "%s: %s", lone_levels[i], error->text);
    }
    const json_t *help = json_object_get(data, "help");
    const bool read = read_text(data, "title", &catalog->title, error) &&
                      read_text(data, "blurb", &catalog->blurb, error) &&
                      read_text(help, "goal", &catalog->goal, error) &&
                      read_text(help, "maths", &catalog->maths, error) &&
                      read_lists(catalog, error);
    if (read)
        count_scored_levels(catalog);
    return read;
}

struct kept_catalog {
    json_t *(*source)(void);
    struct catalog catalog;
    const struct kept_catalog *next;
};

const struct catalog *catalog_of(const struct rules *rules)
{
    static _Thread_local const struct kept_catalog *first;
    for (const struct kept_catalog *kept = first; kept; kept = kept->next)
        if (kept->source == rules->data)
            return &kept->catalog;
    struct kept_catalog *parsed = alloc_zeroed(1, sizeof *parsed);
    struct error error;
    const json_t *data = rules->data();
    if (!(data ? catalog_read(&parsed->catalog, rules->id, data, &error)
               : fail(&error, "it is not valid JSON"))) {
        (void)fprintf(stderr, "data/%s.json: %s\n", rules->id, error.text);
        abort();
    }
    parsed->source = rules->data;
    parsed->next = first;
    first = parsed;
    return &parsed->catalog;
}
