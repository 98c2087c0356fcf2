/* Sleuth: spend a small bag of balls where they will tell most, then name a covered peg's lean. */
#pragma once

#include "games/plinko/quests/machine.h"

enum { COVERS_MAX = 2, HANDFUL = 10, BAG_MAX = 400, HATCHES = 3, SLEUTH_ROWS_MAX = 3 };

struct cover {
    struct peg peg;
    int step;   /* its lean is a multiple of this */
    int needed; /* once this many balls have met it, the evidence points to the truth */
    struct rng luck;
    int named; /* the percentage that the player says it sends right */
};

/* What has become of the balls of one bag. */
struct tally {
    int dropped, from[HATCHES], bins[BINS_MAX];
    int met[SLEUTH_ROWS_MAX][SLEUTH_ROWS_MAX], right[SLEUTH_ROWS_MAX][SLEUTH_ROWS_MAX];
    unsigned char hatches[BAG_MAX], paths[BAG_MAX]; /* a path starts as if from the top */
};

struct sleuth {
    struct machine machine;
    struct cover covers[COVERS_MAX];
    int cover_count;
    int bag;          /* balls in all */
    bool is_refilled; /* a bag has run out too soon */
    int hatch;        /* that the dropper is at, from 0 */
    struct tally tally;
};

extern const struct quest plinko_sleuth_quest;

/* The hatches are over the pegs of the top two rows, from the left. */
static inline struct peg plinko_hatch_peg(int hatch)
{
    return (struct peg){hatch != 1, hatch / 2};
}

/* The first cover that too few balls have met, or NULL. */
const struct cover *plinko_sleuth_lacking(const struct sleuth *sleuth);

/* True once a bag has run out too soon. The next move begins a new one. */
bool plinko_sleuth_is_spent(const struct sleuth *sleuth);

/* The balls that a bin would have by now, on average, if the covered pegs leant as named. */
double plinko_sleuth_forecast(const struct sleuth *sleuth, int bin);
