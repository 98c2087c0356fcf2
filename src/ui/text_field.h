/* One line of typed or pasted text, with a cursor. */
#pragma once

#include "base/bounds.h"
#include "base/input.h"
#include "gfx/canvas.h"

/* Zeroed, it is empty. */
struct text_field {
    char text[MOVE_MAX_BYTES + 1];
    size_t cursor; /* in bytes */
};

/* Takes characters, Backspace, Delete, Ctrl-U, left, right, Home and End. True if it was one. */
bool text_field_input(struct text_field *field, const struct input *input);

/* Leaves the cursor at the end. */
void text_field_set(struct text_field *field, const char *text);

/* Scrolls sideways to keep the cursor in `area`. */
void text_field_draw(const struct text_field *field, struct canvas *canvas, struct rect area,
                     struct style style);
