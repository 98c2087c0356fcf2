/* Turns canvases into the bytes that show them. The only user of ncurses, which here writes to
 * memory: a frame then leaves in one write, which need never block. */
#pragma once

#include "base/error.h"
#include "term/palette.h"

enum { CONTROLS_MAX_BYTES = 96 };

/* What terminfo says of the terminal. */
struct abilities {
    char name[64]; /* xterm-256color, if the one asked for is not installed */
    enum colour_depth depth;
    bool is_ansi;       /* it can be sent a status query */
    bool is_xterm_like; /* and xterm's private modes */
    char enter[CONTROLS_MAX_BYTES], leave[CONTROLS_MAX_BYTES];
};

struct painter;

/* The locale must be set first, and signals caught: ncurses takes those that are not. */
struct painter *painter_new(const char *terminal_name, struct abilities *abilities,
                            struct error *error);
void painter_free(struct painter *painter);

void painter_set_colours(struct painter *painter, enum colour_depth depth, bool colour_blind);

/* Makes the next frame clear the screen and draw everything. */
void painter_forget(struct painter *painter);

/* Appends what turns the last frame into this one: nothing, if they look the same. */
void painter_paint(struct painter *painter, const struct canvas *canvas, struct text *out);
