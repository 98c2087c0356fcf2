/* Odds: lean a few pegs so that bins get exactly the chances asked for. */
#pragma once

#include "games/plinko/quests/machine.h"

enum { LEANS_MAX = 2, ORDERS_MAX = 2 };

struct order {
    int bin;
    struct exact chance;
};

struct odds {
    struct machine machine;
    unsigned rusted; /* pegs that will not move; the others start even */
    int allowed;     /* how many of the others may lean */
    struct order orders[ORDERS_MAX];
    int order_count;
    struct board answer;
};

extern const struct quest plinko_odds_quest;

/* The pegs that the player has leaned on this board. */
unsigned plinko_odds_leaned(const struct odds *odds, const struct board *board);

/* Halves, quarters, eighths and so on as fractions, and the rest as percentages. */
struct phrase plinko_odds_text(struct exact chance);

/* True where no peg may lean all the way, as the other's lean could then be copied from the order.
 */
bool plinko_odds_bars_certainty(const struct odds *odds);
