/* Thins out the colour changes in what ncurses writes. It resends both colours with each pair, and
 * starts from nothing for each attribute and each frame; here a change is sent only when a
 * character or an erasure would show it. */
#pragma once

#include "base/text.h"
#include "term/shades.h"

enum { SGR_COLOUR_MAX_BYTES = 20 };

struct sgr_state {
    char ink[SGR_COLOUR_MAX_BYTES], paper[SGR_COLOUR_MAX_BYTES]; /* SGR parameters, or empty */
    unsigned attributes;                                         /* bit N for SGR N */
};

/* Zeroed, it stands for a terminal that has just been sent SGR 0. */
struct sgr {
    struct sgr_state wanted, shown;
    const struct shades *shades;     /* what the numbers of the 256 colours stand for, or NULL */
    char page[SGR_COLOUR_MAX_BYTES]; /* the paper that the default stands for, or empty */
};

/* From now on the default paper stands for this one of the 256 colours; with -1, for itself. */
void sgr_set_page(struct sgr *sgr, int number);

/* Notes what an SGR sequence asks for, given its parameters up to the final 'm'. */
void sgr_read(struct sgr *sgr, const char *parameters);

/* True if a character, or a blank, would look as wanted without any change being sent. */
bool sgr_is_caught_up(const struct sgr *sgr, bool blank);

/* Appends the change that a character, or a blank or an erasure, needs. */
void sgr_catch_up(struct sgr *sgr, bool blank, struct text *out);
