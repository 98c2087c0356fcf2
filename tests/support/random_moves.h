/* Seeded moves made from a game's table of verbs. */
#pragma once

#include "base/rng.h"
#include "engine/round.h"

/* Appends a well-formed move, without a time. The rules may still refuse it. */
void random_move(const struct rules *rules, struct rng *rng, struct text *line);

/* Tries one, shortly after the last. True if it was accepted. */
bool play_random_move(struct round *round, struct rng *rng);
