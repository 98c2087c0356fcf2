/* Text on the canvas. Widths are in columns, as the text comes out in the canvas's glyph tier. */
#pragma once

#include "gfx/canvas.h"

enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

int write_width(const struct canvas *canvas, const char *text);

/* These three return the column after the text. */
int write_text(struct canvas *canvas, int x, int y, struct style style, const char *text);
int write_format(struct canvas *canvas, int x, int y, struct style style, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

/* One line, on the top row of `area`; what does not fit ends in an ellipsis. */
int write_aligned(struct canvas *canvas, struct rect area, enum align align, struct style style,
                  const char *text);

/* Breaks at spaces and at \n. Returns the rows needed, which may be more than were drawn. */
int write_wrapped(struct canvas *canvas, struct rect area, enum align align, struct style style,
                  const char *text);

/* The rows that write_wrapped needs at this width. */
int write_rows(const struct canvas *canvas, int width, const char *text);
