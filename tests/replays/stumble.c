#include "replays/stumble.h"

#include "support/quest_tries.h"

enum { GUESSES_MAX = 8 };

static bool is_lucky(const struct round *round, const struct text *moves)
{
    struct round *trial = round_rewound(round, round->move_count);
    try_moves(trial, text_string(moves));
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
            try_moves(round, text_string(&moves));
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
    try_moves(round, text_string(&moves));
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
