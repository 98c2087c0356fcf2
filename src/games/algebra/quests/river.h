/* Roots' river: a number line with rocks, and serpents whose roots become stones. A set of serpents
 * has a bit for each. */
#pragma once

#include "base/json.h"
#include "base/rng.h"
#include "games/algebra/rules/rational.h"

enum { SERPENTS = 4, ALL_SERPENTS = (1 << SERPENTS) - 1, AWAKE_MAX = 2, SERPENT_BYTES = 28 };
enum { ROCKS_MAX = 3, RIVER_REACH_MAX = 12 };

/* Besides the far bank, there is room for two stones that a wrong answer claims. */
enum { STONES_MAX = 1 + ROCKS_MAX + 2 * SERPENTS + 2 };

struct serpent {
    char text[SERPENT_BYTES];
    struct rational roots[2]; /* in rising order */
};

struct river {
    int reach; /* the banks are at this and its negative */
    int hop;   /* the frog's longest */
    int rocks[ROCKS_MAX], rock_count;
    struct serpent serpents[SERPENTS];
};

struct stones {
    struct rational at[STONES_MAX];
    int count;
};

/* It needs two roots, both between the banks. */
bool algebra_serpent_read(const char *problem, int reach, struct serpent *serpent,
                          struct error *error);
bool algebra_river_read(const json_t *puzzle, struct river *river, struct error *error);

/* Where the frog may land, in no order: the far bank, the rocks, and these serpents' roots. */
struct stones algebra_river_stones(const struct river *river, unsigned awake);

/* The nearest stone beyond `from`, which must be short of the far bank. */
struct rational algebra_stones_next(const struct stones *stones, struct rational from);

/* The stones that the frog lands on from there, each hop as long as it can be. */
struct stones algebra_river_hops(const struct river *river, const struct stones *stones,
                                 struct rational from);

/* How far the frog gets from the near bank. */
struct rational algebra_river_furthest(const struct river *river, const struct stones *stones);
bool algebra_river_is_bridged(const struct river *river, unsigned awake);

/* The fewest serpents that bridge it and include those awake; of equals, those with `liked`. */
unsigned algebra_river_plan(const struct river *river, unsigned awake, unsigned liked);

/* river_deal.c */
json_t *algebra_river_deal(int stage, struct rng *rng);
