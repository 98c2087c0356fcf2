/* Paths: load a hopper, and build a bucket that its balls will fill exactly. */
#pragma once

#include "games/plinko/quests/machine.h"

/* More than any right answer needs: four rows of quarters give a mistake 256ths. */
enum { HOPPER_MAX = 256, PLACES_MAX = 256 };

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

/* How many balls reach the bucket. A part of a ball is rounded away from the brim. */
int plinko_bucket_catch(const struct bucket *bucket);

/* How full the bucket is shown to end, where 1 is the brim. A miss has only three sizes either way,
 * so that the answer cannot be read from it. */
double plinko_bucket_level(const struct bucket *bucket);

/* The hopper's balls, and those that pass the given peg by. */
int plinko_bucket_pour(const struct bucket *bucket);
