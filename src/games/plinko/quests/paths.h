/* Paths: load a hopper, and build a bucket that its balls will fill exactly. */
#pragma once

#include "games/plinko/quests/machine.h"

enum { HOPPER_MAX = 128, PLACES_MAX = 100 };

struct load {
    int places; /* in the bucket */
    int balls;  /* in the hopper */
};

struct bucket {
    struct machine machine;
    unsigned bins;    /* that empty into it */
    struct peg given; /* only the balls that meet this peg count */
    struct exact answer;
    struct load load;
};

extern const struct quest plinko_paths_quest;

/* "6/16" is taken as it stands, and any other share in hundredths or else in lowest terms. */
bool plinko_load_read(const char *typed, struct load *load, struct error *why);

/* How many balls reach the bucket. A part of a ball is rounded away from the brim, so that only a
 * right bucket is seen to fill exactly. */
int plinko_bucket_catch(const struct bucket *bucket);

/* The hopper's balls, and those that pass the given peg by. */
int plinko_bucket_pour(const struct bucket *bucket);
