/* Random numbers for a problem, and writing them into it as a textbook would. */
#pragma once

#include "base/rng.h"

#include <stdbool.h>

struct dice {
    int a, b; /* from 2 to 6, and different */
    int c, d; /* from 1 to 9 */
    int x, y; /* from -9 to 9, but not 0 */
    int form; /* from 0 to 11, to share out among 2, 3 or 4 forms */
};

struct written {
    char text[64];
    bool has_zero; /* as a term, other than in "= 0": roll again */
};

struct dice algebra_roll(struct rng *rng);

/* Formats maths, and then turns "+ -3" into "- 3" and "1x" into "x". */
struct written algebra_written(const char *format, ...) __attribute__((format(printf, 1, 2)));
