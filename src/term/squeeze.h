/* Shortens what ncurses writes to an ANSI terminal. ncurses counts a cell as one byte, so to save
 * a move it repeats cells that have not changed, at three bytes and two colours each. Here those
 * are left out, and a move is sent only when a character needs it, in its shortest form. */
#pragma once

#include "term/ansi.h"
#include "term/sgr.h"

enum { SQUEEZE_GAP_MAX_BYTES = 3 }; /* any more, and a move is as short */

/* Zeroed, it stands for a terminal that has just been sent SGR 0. */
struct squeeze {
    struct sgr sgr;
    struct place wanted; /* where ncurses takes the cursor to be */
    bool is_lost;        /* `wanted` is unknown, so all is sent as it is until the next CUP */
    struct place shown;
    bool is_placed;                  /* `shown` can be relied on */
    char gap[SQUEEZE_GAP_MAX_BYTES]; /* what was left out since `shown`, if it is that cheap */
    int gap_length;
};

/* Which cells differ from the last frame, row by row. */
struct changes {
    const bool *cells;
    int width, height;
};

/* Appends one frame to `out`, with the same effect on the screen. The tty must pass line feeds on
 * as they are. */
void squeeze_frame(struct squeeze *squeeze, const char *bytes, struct changes changes,
                   struct text *out);
