/* Thins out the colour changes in what ncurses writes. It resends both colours with each pair, and
 * starts from nothing for each attribute and each frame; here a change is sent only when a
 * character or an erasure would show it. */
#pragma once

#include "base/text.h"

enum { SGR_COLOUR_MAX_BYTES = 20 };

struct sgr_state {
    char ink[SGR_COLOUR_MAX_BYTES], paper[SGR_COLOUR_MAX_BYTES]; /* SGR parameters, or empty */
    unsigned attributes;                                         /* bit N for SGR N */
};

/* Zeroed, it stands for a terminal that has just been sent SGR 0. */
struct sgr {
    struct sgr_state wanted, shown;
};

/* Appends `bytes`, a string of whole sequences, to `out` with the same effect on the screen. */
void sgr_filter(struct sgr *sgr, const char *bytes, struct text *out);
