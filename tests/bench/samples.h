/* Measurements of one kind, and their percentiles. */
#pragma once

#include <stddef.h>

/* Zeroed, it is empty. */
struct samples {
    double *values;
    size_t count, capacity;
};

void samples_add(struct samples *samples, double value);

/* The value that `share` of them lie below, or NAN if there are none. Leaves the samples empty. */
double samples_take(struct samples *samples, double share);

static inline double samples_take_median(struct samples *samples)
{
    return samples_take(samples, 0.5);
}
