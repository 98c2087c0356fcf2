/* A quests' round as a puzzle: dealing it from a seed, and opening one that was dealt. */
#include "engine/quest_round.h"

#include <stdlib.h>
#include <string.h>

/* A worked solution is replaced by a fresh puzzle, but the last one ends the round. */
enum { DEALT = QUEST_PUZZLES + QUEST_WORKED_MAX - 1, REDEALS_MAX = 20 };

/* Adds the board's puzzle to a set, and says if it was new. Two puzzles are one if they read alike
 * and have one solution, whatever else they hold. */
static bool is_new(const struct quest *quest, const struct quest_board *board, json_t *seen)
{
    struct text look = {0};
    quest->ask(board, &look);
    quest->describe(board, &look);
    quest->solve(board, &look);
    const bool was_seen = json_object_get(seen, look.bytes);
    json_object_set_new(seen, look.bytes, json_true());
    text_free(&look);
    return !was_seen;
}

static json_t *deal(const struct quest *quest, int stage, struct rng *rng, json_t *seen)
{
    json_t *puzzle = NULL;
    for (int i = 0; i < REDEALS_MAX; i++) {
        json_decref(puzzle);
        puzzle = json_pack("{ss si}", "quest", quest->id, "stage", stage);
        json_object_update_new(puzzle, quest->generate(stage, rng));
        struct quest_board board = {0};
        if (!quest->open(&board, stage, puzzle, NULL) || is_new(quest, &board, seen))
            break;
    }
    return puzzle;
}

/* The gauntlet goes round the quests in turn, each climbing evenly from first level to last. */
json_t *quest_round_generate(const struct quest_set *set, const struct puzzle_request *request,
                             struct error *error)
{
    const struct catalog *catalog = catalog_of(set->rules);
    const struct level *level = request->level;
    if (catalog->quest_count != set->count) {
        error_set(error, "the data file has %d quests, and the rules %d", catalog->quest_count,
                  set->count);
        return NULL;
    }
    const bool gauntlet = level->kind == LEVEL_GAUNTLET;
    struct rng rng = rng_from_seed(request->seed, level->id);
    json_t *puzzles = json_array();
    json_t *seen = json_object();
    for (int i = 0; i < (gauntlet ? GAUNTLET_PUZZLES : DEALT); i++) {
        const int quest = gauntlet ? i % set->count : level->quest;
        const int stage =
            gauntlet ? i * catalog->quests[quest].level_count / GAUNTLET_PUZZLES : level->stage;
        json_array_append_new(puzzles, deal(set->quests[quest], stage, &rng, seen));
    }
    json_decref(seen);
    return json_pack("{sb so}", "gauntlet", gauntlet, "puzzles", puzzles);
}

bool quest_round_open_board(const struct quest_round *round, int index, struct quest_board *board,
                            struct error *error)
{
    json_t *puzzle = json_loads(round->puzzles[index].text, 0, NULL);
    memset(board, 0, sizeof *board);
    const bool opened = round->set->quests[round->puzzles[index].quest]->open(
        board, round->puzzles[index].stage, puzzle, error);
    json_decref(puzzle);
    return opened;
}

static bool read_puzzle(struct quest_round *round, int index, const json_t *puzzle,
                        struct error *error)
{
    const struct quest_set *set = round->set;
    int quest = 0;
    while (quest < set->count && !text_equal(set->quests[quest]->id, json_text_at(puzzle, "quest")))
        quest++;
    if (quest == set->count)
        return fail(error, "there is no quest \"%.40s\"", json_text_at(puzzle, "quest"));
    char *text = json_canonical(puzzle);
    const bool fits = strlen(text) < QUEST_PUZZLE_BYTES;
    text_copy(round->puzzles[index].text, QUEST_PUZZLE_BYTES, text);
    free(text);
    round->puzzles[index].quest = quest;
    return (fits || fail(error, "it is over %d bytes long", QUEST_PUZZLE_BYTES - 1)) &&
           json_read_int_at(puzzle, "stage", 0,
                            catalog_of(set->rules)->quests[quest].level_count - 1,
                            &round->puzzles[index].stage, error) &&
           quest_round_open_board(round, index, &round->board, error);
}

bool quest_round_start(const struct quest_set *set, void *state, const json_t *puzzle,
                       struct error *error)
{
    struct quest_round *round = state;
    const json_t *puzzles = json_object_get(puzzle, "puzzles");
    round->set = set;
    round->gauntlet = json_is_true(json_object_get(puzzle, "gauntlet"));
    int count = round->gauntlet ? GAUNTLET_PUZZLES : DEALT;
    if (!json_read_list(puzzles, "puzzles", count, count, &count, error))
        return false;
    /* Backwards, which leaves the first on the board. */
    for (int i = count - 1; i >= 0; i--) {
        struct error cause = {{0}};
        if (!read_puzzle(round, i, json_array_get(puzzles, (size_t)i), &cause))
            return fail(error, "puzzle %d: %s", i + 1, cause.text);
    }
    return true;
}

struct round *quest_example_round(const struct round *own)
{
    struct round_setup setup = round_setup_default(own->setup.rules);
    struct round *example = NULL;
    const struct quest *quest = quest_round_quest(own->state);
    json_t *seen = json_object();
    for (int i = 0; i < DEALT; i++) {
        struct quest_board board;
        if (quest_round_open_board(own->state, i, &board, NULL))
            is_new(quest, &board, seen);
    }
    text_copy(setup.level, sizeof setup.level, own->setup.level);
    for (int i = 0; i < REDEALS_MAX; i++) {
        round_free(example);
        example = round_generate(&setup, NULL, NULL);
        if (!example || is_new(quest, quest_round_board(example->state), seen))
            break;
        text_format(setup.inputs.seed, sizeof setup.inputs.seed, "example-%d", i);
    }
    json_decref(seen);
    return example;
}
