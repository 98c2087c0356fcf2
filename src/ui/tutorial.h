/* Steps that point at a control and advance when the player uses it. A level lists them as
 *
 *   "tutorial": [{"text": "...", "point": CONTROL, "until": NAME}, ...]
 *
 * "point" is optional. NAME is a verb, an event type, a control, or a word given to scene_did. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

struct tutorial {
    const json_t *steps; /* NULL for none */
    size_t step;
};

bool tutorial_is_running(const struct tutorial *tutorial);

/* The current step's sentence and the control that it points at; "" where there is none. */
const char *tutorial_text(const struct tutorial *tutorial);
const char *tutorial_pointer(const struct tutorial *tutorial);

/* Moves past the next step that waits for `name`: a player who is ahead is not held back. */
void tutorial_notice(struct tutorial *tutorial, const char *name);
