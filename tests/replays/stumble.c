#include "replays/stumble.h"

#include "engine/quest_round.h"

#include <stdlib.h>
#include <string.h>

enum { GUESSES_MAX = 8 };

/* Passes over refused moves, and stops at a wrong try or the puzzle's end. */
static void attempt(struct round *round, const struct text *moves)
{
    const struct quest_round *state = round->state;
    const int wrong_tries = state->wrong_tries;
    char *const lines = alloc_string(text_string(moves));
    char *rest = lines;
    for (const char *line; (line = strsep(&rest, "\n")) && state->phase == QUEST_PLANNING &&
                           state->wrong_tries == wrong_tries;)
        if (*line)
            round_play(round, line, NULL, NULL);
    free(lines);
}

static bool is_lucky(const struct round *round, const struct text *moves)
{
    struct round *trial = round_rewound(round, round->move_count);
    attempt(trial, moves);
    const bool wins = ((const struct quest_round *)trial->state)->phase == QUEST_SOLVED;
    round_free(trial);
    return wins;
}

static void guess(struct round *round, int misses, struct rng *rng)
{
    const struct quest_round *state = round->state;
    for (int i = 0; i < GUESSES_MAX && state->phase == QUEST_PLANNING && state->tries_here < misses;
         i++) {
        struct text moves = {0};
        quest_round_quest(state)->guess(&state->board, rng, &moves);
        if (!is_lucky(round, &moves))
            attempt(round, &moves);
        text_free(&moves);
    }
}

static void solve(struct round *round)
{
    const struct quest_round *state = round->state;
    const struct quest *quest = quest_round_quest(state);
    struct quest_board board = state->board;
    struct text moves = {0};
    if (quest->clear_plan)
        quest->clear_plan(&board);
    else
        quest_round_open_board(state, state->current, &board, NULL);
    /* Where moves add to a plan, the wrong one must go first. */
    while (round_play(round, "undo", NULL, NULL))
        continue;
    quest->solve(&board, &moves);
    attempt(round, &moves);
    text_free(&moves);
}

void stumble_through(struct round *round)
{
    const struct quest_round *state = round->state;
    struct rng rng = rng_from_seed(round->setup.inputs.seed, "stumble");
    while (!quest_round_is_over(state)) {
        if (state->current == 1)
            solve(round);
        guess(round, state->current == 0 ? QUEST_TRIES : 1, &rng);
        while (state->phase == QUEST_PLANNING) {
            round_play(round, "hint", NULL, NULL);
            if (state->phase == QUEST_PLANNING)
                solve(round);
        }
        round_play(round, "next", NULL, NULL);
    }
}
