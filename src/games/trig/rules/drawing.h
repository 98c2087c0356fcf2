/* A drawing from art mode, as a profile keeps it and as SVG. */
#pragma once

#include "base/text.h"
#include "games/trig/rules/trig.h"

struct drawing {
    struct wave wave;
    bool as_trace;        /* the tip's path in x and y, not its height over time */
    struct sketch sketch; /* if it has points, this is the picture */
};

/* A drawing's line passes through these colours (0xRRGGBB) once, on screen and in SVG. */
enum { DRAWING_HUES = 12 };
uint32_t trig_drawing_hue(int index);

/* {"circles": [{amp, freq, phase}], "view": "trace" or "wave"}, and any "sketch". Reading checks
 * every value. */
json_t *trig_drawing_to_json(const struct drawing *drawing);
bool trig_drawing_read(const json_t *saved, struct drawing *drawing, struct error *error);

/* The sketch if the pad is on show, and otherwise the circles; NULL if it is not a shape yet. */
json_t *trig_drawing_of(const struct trig *trig, bool as_trace, struct error *why);

/* Appends the lines of moves that put it on the pad or the turntable. */
void trig_drawing_moves(const struct trig *trig, const struct drawing *drawing, struct text *moves);

/* As in struct rules. */
bool trig_drawing_svg(const json_t *saved, const char *name, struct text *out, struct error *error);
