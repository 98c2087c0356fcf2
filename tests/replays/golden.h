/* A golden replay is a round that every later build must play to the same end:
 * {"replay": ..., "state": ..., "events": [[type, value...], ...]}, with every bit of each number.
 * Sentences are left out, so they may be reworded. To add one, which then stays for good:
 *
 *     make -C build golden GAME=money LEVEL=easy SEED=abc [MOVES=/path/to/moves.txt]
 *
 * Without MOVES it records the solver's. If LEVEL is a quest's id, the file has one replay after
 * another: each of its levels, played with wrong tries and hints. */
#pragma once

#include "engine/replay.h"

/* Plays the replay and returns its golden record; NULL if it no longer plays to its result. */
json_t *golden_of(json_t *replay, struct error *error);
