/* Odds: lean a few pegs so that bins get exactly the chances asked for, and the cat sleeps on. */
#pragma once

#include "games/plinko/quests/machine.h"

enum { ODDS_ONE_PEG, ODDS_TWO_PEGS, ODDS_RUST, ODDS_DEEP_RUST, ODDS_TWO_BINS };
enum { LEANS_MAX = 2, ORDERS_MAX = 2 };

struct order {
    int bin;
    struct exact chance;
};

struct cat {
    int bin;
    int limit; /* it wakes at this percentage of the balls; 0 if there is no cat */
};

struct odds {
    struct machine machine;
    unsigned rusted; /* pegs that will not move */
    int allowed;     /* how many of the others may change */
    struct order orders[ORDERS_MAX];
    int order_count;
    struct cat cat;
    struct board start, answer;
};

extern const struct quest plinko_odds_quest;

/* By a peg's number. */
int *plinko_odds_lean(struct board *board, int number);

struct exact plinko_odds_chance(const struct board *board, int bin);
bool plinko_odds_fills_orders(const struct odds *odds, const struct board *board);
bool plinko_odds_wakes_cat(const struct odds *odds, const struct board *board);

/* Works out the orders' chances, and how many pegs may change, from the start and the answer. */
void plinko_odds_settle(struct odds *odds);

/* The pegs of this board that are not as they started. */
unsigned plinko_odds_leaned(const struct odds *odds, const struct board *board);

/* Halves, quarters, eighths and so on as fractions, and the rest as percentages. */
struct phrase plinko_odds_text(struct exact chance);

/* True where no peg may lean all the way, as the other's lean could then be copied from the order.
 */
bool plinko_odds_bars_certainty(const struct odds *odds);

/* odds_deal.c */

json_t *plinko_odds_generate(int stage, struct rng *rng);

/* odds_advice.c */

void plinko_odds_diagnose(const struct odds *odds, const struct order *order,
                          struct verdict *verdict);
void plinko_odds_hint(const void *board, enum hint hint, struct text *out);
