/* Behind `make golden`: record FILE GAME LEVEL SEED [MOVES] writes a new golden replay. */
#include "games/registry.h"
#include "replays/golden.h"
#include "replays/stumble.h"
#include "support/text_files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_AT = 1, GAME_AT, LEVEL_AT, SEED_AT, MOVES_AT, EXACT_DIGITS = 17 };

static bool play(struct round *round, const char *path, struct error *error)
{
    struct text moves = {0};
    bool played = path ? text_file_read(path, &moves, error)
                       : round->setup.rules->solve(round->state, &moves, error);
    char *rest = moves.bytes;
    for (char *line = strsep(&rest, "\n"); played && line; line = strsep(&rest, "\n"))
        played = move_is_blank(line) || round_play(round, line, NULL, error);
    text_free(&moves);
    return played;
}

static void write_value(FILE *file, const char *before, const json_t *value)
{
    fputs(before, file);
    json_dumpf(value, file, JSON_COMPACT | JSON_REAL_PRECISION(EXACT_DIGITS));
}

static void write_golden(FILE *file, const json_t *golden)
{
    write_value(file, "{\"replay\":", json_object_get(golden, "replay"));
    write_value(file, ",\n\"state\":", json_object_get(golden, "state"));
    write_value(file, ",\n\"events\":", json_object_get(golden, "events"));
    fputs("}\n", file);
}

static bool save(const json_t *goldens, const char *path, struct error *error)
{
    FILE *file = fopen(path, "wx");
    if (!file)
        return fail(error, "%s: %s", path, strerror(errno));
    for (size_t i = 0; i < json_array_size(goldens); i++)
        write_golden(file, json_array_get(goldens, i));
    return fclose(file) == 0 || fail(error, "%s: %s", path, strerror(errno));
}

static struct round *deal(const struct rules *rules, const char *level, const char *seed,
                          struct error *error)
{
    struct round_setup setup = round_setup_default(rules);
    text_copy(setup.level, sizeof setup.level, level);
    text_copy(setup.inputs.seed, sizeof setup.inputs.seed, seed);
    return round_generate(&setup, NULL, error);
}

static bool add_golden(json_t *goldens, const struct round *round, struct error *error)
{
    json_t *replay = replay_record(round);
    json_t *golden = golden_of(replay, error);
    json_decref(replay);
    return json_array_append_new(goldens, golden) == 0;
}

static bool record_level(const struct rules *rules, char **words, json_t *goldens,
                         struct error *error)
{
    struct round *round = deal(rules, words[LEVEL_AT], words[SEED_AT], error);
    const bool recorded =
        round && play(round, words[MOVES_AT], error) && add_golden(goldens, round, error);
    round_free(round);
    return recorded;
}

static bool record_quest(const struct rules *rules, int quest, const char *seed, json_t *goldens,
                         struct error *error)
{
    bool recorded = true;
    struct level level;
    for (int stage = 0; recorded && catalog_quest_level(catalog_of(rules), quest, stage, &level);
         stage++) {
        struct round *round = deal(rules, level.id, seed, error);
        if (round)
            stumble_through(round);
        recorded = round && add_golden(goldens, round, error);
        round_free(round);
    }
    return recorded;
}

static bool record(int count, char **words, struct error *error)
{
    if (count <= SEED_AT)
        return fail(error, "usage: make golden GAME=G LEVEL=L SEED=S [MOVES=FILE]");
    const struct game *game = registry_find(words[GAME_AT], error);
    if (!game)
        return false;
    const struct catalog *catalog = catalog_of(game->rules);
    int quest = 0;
    while (quest < catalog->quest_count && !text_equal(catalog->quests[quest].id, words[LEVEL_AT]))
        quest++;
    json_t *goldens = json_array();
    const bool recorded = quest < catalog->quest_count
                              ? record_quest(game->rules, quest, words[SEED_AT], goldens, error)
                              : record_level(game->rules, words, goldens, error);
    const bool saved = recorded && save(goldens, words[FILE_AT], error);
    json_decref(goldens);
    return saved;
}

int main(int argc, char **argv)
{
    struct error error;
    if (record(argc, argv, &error))
        return EXIT_SUCCESS;
    fprintf(stderr, "%s\n", error.text);
    return EXIT_FAILURE;
}
