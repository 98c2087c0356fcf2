/* Playing a quest as a pupil does, who may be refused or wrong. */
#pragma once

#include "engine/quest_round.h"
#include "engine/round.h"

#include <stdlib.h>
#include <string.h>

/* Refused moves are passed over. It stops at the first wrong try, or where the puzzle ends. */
static inline void try_moves(struct round *round, const char *lines)
{
    const struct quest_round *state = round->state;
    const int wrong_tries = state->wrong_tries;
    char *const copy = alloc_string(lines);
    char *rest = copy;
    for (const char *line; (line = strsep(&rest, "\n")) && state->phase == QUEST_PLANNING &&
                           state->wrong_tries == wrong_tries;)
        if (*line)
            round_play(round, line, NULL, NULL);
    free(copy);
}
