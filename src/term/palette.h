/* Maps a cell's RGB style to what a terminal can show. */
#pragma once

#include "gfx/canvas.h"

enum colour_depth { DEPTH_NONE, DEPTH_8, DEPTH_256, DEPTH_DIRECT };

enum { STYLE_DIM = 8 }; /* beside the canvas's own flags */

struct palette_rules {
    enum colour_depth depth;
    bool colour_blind;
    bool has_dim; /* faint text can be shown, at this depth */
};

/* Colours are the terminal's numbers, or -1 for its own default. */
struct look {
    int ink, paper;
    uint32_t flags;
};

/* With colour, ink and paper that differ never come out the same. */
struct look palette_look(struct palette_rules rules, struct style style);

/* Moves reds to vermilion and greens to blue-green, after Okabe and Ito's palette. */
colour palette_for_colour_blind(colour value);
