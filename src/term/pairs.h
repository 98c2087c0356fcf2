/* Numbers the pairs of ink and paper in use, as ncurses wants them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PAIRS_MAX = 2047, PAIR_SLOTS = 4096 };

/* Zeroed but for `limit`, it is empty. */
struct pairs {
    int limit, count;
    uint16_t slots[PAIR_SLOTS]; /* a hash table of pair numbers */
    struct {
        int ink, paper;
    } colours[PAIRS_MAX + 1];
};

/* The pair's number, from 1 up to the limit, or 0 if there is no room for another. */
int pairs_find(struct pairs *pairs, int ink, int paper, bool *is_new);

/* For when there is no room: a pair with the same paper, or else the same ink, or else any. */
int pairs_substitute(const struct pairs *pairs, int ink, int paper);

void pairs_clear(struct pairs *pairs);
