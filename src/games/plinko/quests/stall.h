/* Stall: stock a fairground game, or choose its prizes and price, then let the customers play. */
#pragma once

#include "games/plinko/quests/machine.h"

enum { STALL_BINS_MAX = 5, PILE_MAX = 60, PRICE_STEPS = 4 /* to a coin */ };

/* Enough for a lone prize on the rarest bin, and for the price that the largest jackpot needs. */
enum { LONE_PRIZE_MAX = 250, PRICE_MAX = 65 };

enum stall_task {
    STOCK_SHELVES, /* with the toys that each bin will give away */
    PLACE_PRIZE,   /* one, on any bin, to suit the price */
    SET_JACKPOT,   /* the largest prize, and a price to suit it */
    SHARE_PRIZES,  /* among the loose bins, to suit the price */
};

struct stall {
    struct machine machine;
    enum stall_task task;
    int piles[BINS_MAX]; /* the coins that each bin pays, or the toys on its shelf */
    unsigned loose;      /* the bins whose piles the player sets */
    struct exact price;  /* of a go */
    int customers;
    int profit; /* that is wanted from all of them */
};

extern const struct quest plinko_stall_quest;

static inline int plinko_stall_pile_max(const struct stall *stall)
{
    return stall->task == PLACE_PRIZE ? LONE_PRIZE_MAX : PILE_MAX;
}

/* The move that bare numbers stand for. */
const char *plinko_stall_verb(const struct stall *stall);

bool plinko_price_read(const char *typed, struct exact *price, struct error *why);

/* How many customers' balls land in that bin on an average night: always a whole number. */
int plinko_stall_visits(const struct stall *stall, int bin);

/* The largest prize that is not the player's to set. */
int plinko_stall_prize_to_beat(const struct stall *stall);
