/* A pupil's way through a quest's round. The solver never misses, so its replays leave unguarded
 * all that follows a miss: lanes that cave in, stones that sink, a new bag of balls. */
#pragma once

#include "engine/round.h"

/* Plays the round to its end. The first puzzle is guessed at until it is worked out, and the second
 * is solved at once. The rest are solved after a miss and a hint, if the solver's moves still do.
 */
void stumble_through(struct round *round);
