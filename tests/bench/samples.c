#include "bench/samples.h"

#include "base/alloc.h"

#include <math.h>
#include <stdlib.h>

void samples_add(struct samples *samples, double value)
{
    samples->values =
        alloc_reserve(samples->values, &samples->capacity, samples->count + 1, sizeof value);
    samples->values[samples->count++] = value;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double samples_take(struct samples *samples, double share)
{
    double value = NAN;
    if (samples->count > 0) {
        qsort(samples->values, samples->count, sizeof value, compare);
        const size_t index = (size_t)((double)samples->count * share);
        value = samples->values[index < samples->count ? index : samples->count - 1];
    }
    free(samples->values);
    *samples = (struct samples){0};
    return value;
}
