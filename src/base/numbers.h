/* Small arithmetic that C lacks. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { PERCENT = 100 };

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int64_t min_int64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* Where the bounds cross, `low` wins. */
static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline double clamp(double value, double low, double high)
{
    return value < low ? low : value > high ? high : value;
}

/* The remainder from 0 to count - 1, also for negative values. */
static inline int wrap_int(int value, int count)
{
    return (value % count + count) % count;
}

/* The greatest common divisor, which is never negative. That of 0 and n is n's size. */
static inline int64_t gcd_int64(int64_t a, int64_t b)
{
    while (b != 0) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return llabs(a);
}

static inline int gcd_int(int a, int b)
{
    return (int)gcd_int64(a, b);
}

static inline double lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* For values well inside int's range; far cheaper than floor() in a plotting loop. */
static inline int floor_int(double value)
{
    const int whole = (int)value;
    return whole - (value < whole);
}

static inline int round_int(double value)
{
    return floor_int(value + 0.5);
}

static inline bool ints_contain(const int *values, int count, int value)
{
    for (int i = 0; i < count; i++)
        if (values[i] == value)
            return true;
    return false;
}
