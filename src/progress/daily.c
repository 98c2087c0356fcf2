#include "progress/daily.h"

#include "base/rng.h"
#include "progress/player_private.h"

const char *daily_state_name(enum daily_state state)
{
    static const char *const names[] = {"not yet", "in progress", "given up", "missed", "won"};
    return names[state];
}

void daily_seed(int day, char seed[DAILY_SEED_BYTES])
{
    char date[DATE_BYTES];
    calendar_format(day, date);
    text_format(seed, DAILY_SEED_BYTES, "daily-%s", date);
}

/* Where a game generates levels without end, the day's is the first of those: the authored ones
 * need not change with the seed. Otherwise the date picks a level. */
static void pick_level(const struct catalog *catalog, const char *seed, struct level *level)
{
    if (catalog->endless && catalog_level(catalog, catalog->level_count + 1, level))
        return;
    struct rng rng = rng_from_seed(seed, catalog->game);
    int number = rng_between(&rng, 1, catalog->level_count);
    while (catalog_level(catalog, number, level) && level->unscored && number > 1)
        number--;
}

struct round_setup daily_setup(const struct rules *rules, int day)
{
    struct round_setup setup = round_setup_default(rules);
    setup.origin = SEED_DAILY;
    daily_seed(day, setup.inputs.seed);
    const struct catalog *catalog = catalog_of(rules);
    struct level level = {.id = "1"};
    pick_level(catalog, setup.inputs.seed, &level);
    text_copy(setup.level, sizeof setup.level, level.id);
    return setup;
}

static bool is_of(const json_t *row, const char *game, const char *seed)
{
    return text_equal(json_text_at(row, "game"), game) &&
           text_equal(json_text_at(row, "seed"), seed);
}

struct daily_attempt player_daily_attempt(const struct player *player, const char *game,
                                          const char *seed)
{
    struct daily_attempt attempt = {.state = DAILY_UNTRIED};
    for (size_t i = 0; i < json_array_size(player->dailies); i++) {
        const json_t *row = json_array_get(player->dailies, i);
        if (!is_of(row, game, seed))
            continue;
        const char *status = json_text_at(row, "status");
        if (text_equal(status, "abandoned"))
            return (struct daily_attempt){.state = DAILY_GIVEN_UP};
        return (struct daily_attempt){.state = text_equal(status, "won") ? DAILY_WON : DAILY_LOST,
                                      .score = json_int_at(row, "score"),
                                      .stars = json_int_at(row, "stars")};
    }
    for (size_t i = 0; i < json_array_size(player->saved); i++) {
        const json_t *row = json_array_get(player->saved, i);
        const json_t *replay = json_object_get(row, "replay");
        if (is_of(replay, game, seed) && text_equal(json_text_at(replay, "origin"), "daily")) {
            attempt.state = DAILY_IN_PROGRESS;
            text_copy(attempt.saved_id, sizeof attempt.saved_id, json_text_at(row, "id"));
        }
    }
    return attempt;
}
