#include "term/pairs.h"

#include <string.h>

int pairs_find(struct pairs *pairs, int ink, int paper, bool *is_new)
{
    const uint64_t key = (uint64_t)(uint32_t)ink << 24 ^ (uint32_t)paper;
    size_t slot = (size_t)(key * 0x9E3779B97F4A7C15U >> 40) % PAIR_SLOTS;
    *is_new = false;
    for (; pairs->slots[slot]; slot = (slot + 1) % PAIR_SLOTS) {
        const int pair = pairs->slots[slot];
        if (pairs->colours[pair].ink == ink && pairs->colours[pair].paper == paper)
            return pair;
    }
    if (pairs->count >= pairs->limit || pairs->count >= PAIRS_MAX)
        return 0;
    const int pair = ++pairs->count;
    pairs->slots[slot] = (uint16_t)pair;
    pairs->colours[pair].ink = ink;
    pairs->colours[pair].paper = paper;
    *is_new = true;
    return pair;
}

int pairs_substitute(const struct pairs *pairs, int ink, int paper)
{
    int same_ink = 1;
    for (int pair = 1; pair <= pairs->count; pair++) {
        if (pairs->colours[pair].paper == paper && pairs->colours[pair].ink != paper)
            return pair;
        if (pairs->colours[pair].ink == ink)
            same_ink = pair;
    }
    return same_ink;
}

void pairs_clear(struct pairs *pairs)
{
    memset(pairs->slots, 0, sizeof pairs->slots);
    pairs->count = 0;
}
