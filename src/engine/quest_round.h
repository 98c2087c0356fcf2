/* The rules that every quest level and gauntlet is played by: a run of puzzles with wrong tries,
 * hints, worked solutions, replacements and stars. */
#pragma once

#include "base/alloc.h"
#include "engine/quest.h"
#include "engine/round.h"

#include <stddef.h>

enum { QUEST_PUZZLES = 3, QUEST_TRIES = 3, QUEST_WORKED_MAX = 3, QUEST_TWO_STAR_FAULTS = 2 };
enum { GAUNTLET_PUZZLES = 30, GAUNTLET_LIVES = 3, GAUNTLET_PUZZLES_PER_STAR = 10 };

/* A game's quests. */
struct quest_set {
    const struct rules *rules;
    const struct quest *const *quests;
    int count;
};

/* A finished puzzle stays on show. `next` brings on the next, and so does any other move. */
enum quest_phase { QUEST_PLANNING, QUEST_SOLVED, QUEST_WORKED };

enum quest_remark { SAID_NOTHING, SAID_HINT, SAID_WRONG, SAID_RIGHT };

struct quest_board {
    _Alignas(max_align_t) unsigned char bytes[QUEST_BOARD_BYTES];
};

struct quest_round {
    const struct quest_set *set;
    bool gauntlet;
    struct {
        int quest, stage;
        char text[QUEST_PUZZLE_BYTES];
    } puzzles[GAUNTLET_PUZZLES];
    int current;

    enum quest_phase phase;
    struct quest_board board;
    struct quest_board tried; /* as the player left it, once the worked solution has its place */
    int64_t opened_ms;
    int tries_here, hints_here;
    enum quest_remark said; /* the last thing told about this puzzle */
    char remark[REMARK_BYTES];

    int solved, worked, wrong_tries, hints, score, combo, best_combo;
};

/* A commit's events end with one of the first three. Those after "worked" are the solver's. */
extern const struct event_type quest_step_event, quest_right_event, quest_wrong_event,
    quest_hint_event, quest_worked_event, quest_puzzle_event;

const struct quest *quest_round_quest(const struct quest_round *round);
/* The board on show, from the state of a quests' round. */
const void *quest_round_board(const void *state);
bool quest_round_is_over(const struct quest_round *round);

/* For the help: how the round is won, and the idea behind the puzzle on show. */
const char *quest_round_goal(const struct quest_round *round);
const char *quest_round_takeaway(const struct quest_round *round);

/* Whether a round of this level opens with a worked example: a quest's first level, until it has a
 * star. A typed seed is for one who knows what they want. */
bool quest_opens_with_example(const struct level *level, const struct round_setup *setup,
                              int stars);

/* A round for that example, on a puzzle that is not in the player's own. Its hints are the
 * demonstration. */
struct round *quest_example_round(const struct round *own);

/* What the gauntlet's next puzzle will be multiplied by. */
int quest_round_multiplier(const struct quest_round *round);

/* One of the round's puzzles, with no plan yet. */
bool quest_round_open_board(const struct quest_round *round, int index, struct quest_board *board,
                            struct error *error);

json_t *quest_round_generate(const struct quest_set *set, const struct puzzle_request *request,
                             struct error *error);
bool quest_round_start(const struct quest_set *set, void *state, const json_t *puzzle,
                       struct error *error);
bool quest_round_apply(void *state, const struct move *move, struct events *events,
                       struct error *why);
bool quest_round_offers(const void *state, int verb);
void quest_round_status(const void *state, struct status *status);
void quest_round_describe(const void *state, struct text *out);
json_t *quest_round_to_json(const void *state);
bool quest_round_solve(const void *state, struct text *moves, struct error *error);
json_t *quest_round_telemetry(const void *state);

/* "quests" counts rounds won and "perfect_quests" those with three stars; "gauntlet" counts the
 * stars of gauntlets; a quest's id counts wins on its last level. */
void quest_round_count(const void *state, struct counts *counts);

/* Defines GAME_quest_rules, for GAME_rules.quests, from an array of quests in the data file's order
 * and the table of verbs. `shorthand` is as rules.spell_out. */
/* clang-format off */
#define DEFINE_QUEST_RULES(game, latest_version, quest_list, verb_table, shorthand)                \
    json_t *game##_data(void);                                                                     \
    extern const struct rules game##_rules, game##_quest_rules;                                    \
    static const struct quest_set quest_set = {&game##_quest_rules, quest_list,                    \
                                               (int)COUNT_OF(quest_list)};                         \
    static json_t *generate_round(const struct puzzle_request *request, struct error *error)       \
    {                                                                                              \
        return quest_round_generate(&quest_set, request, error);                                   \
    }                                                                                              \
    static bool start_round(void *state, const json_t *puzzle, const struct round_inputs *inputs,  \
                            struct error *error)                                                   \
    {                                                                                              \
        (void)inputs;                                                                              \
        return quest_round_start(&quest_set, state, puzzle, error);                                \
    }                                                                                              \
    const struct rules game##_quest_rules = {                                                      \
        .id = #game, .version = (latest_version), .data = game##_data, .verbs = (verb_table),      \
        .verb_count = COUNT_OF(verb_table), .state_size = sizeof(struct quest_round),              \
        .classic = &game##_rules, .once_only = true, .generate = generate_round,                   \
        .start = start_round, .apply = quest_round_apply, .offers = quest_round_offers,            \
        .status = quest_round_status, .describe = quest_round_describe,                            \
        .to_json = quest_round_to_json, .solve = quest_round_solve,                                \
        .telemetry = quest_round_telemetry, .count = quest_round_count, .spell_out = (shorthand)}
/* clang-format on */
