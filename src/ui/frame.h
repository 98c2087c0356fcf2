/* The border that every screen shares: title, message line, button bar and key hints. */
#pragma once

#include "base/error.h"
#include "ui/controls.h"

enum { SCREEN_MIN_COLUMNS = 60, SCREEN_MIN_ROWS = 20, MESSAGE_BYTES = 384 };

enum tone { TONE_HINT, TONE_EVENT, TONE_GOOD, TONE_WARNING, TONE_TUTORIAL };

struct message {
    char text[MESSAGE_BYTES];
    enum tone tone;
};

/* Turns a refusal into a sentence, with a capital and a full stop. */
void message_from_error(struct message *message, const struct error *error);

struct frame {
    const char *title;
    const char *corner; /* top right; may be NULL */
    const char *keys;   /* bottom left; may be NULL */
    struct message message;
    colour accent;
};

/* Where a screen draws its own things: 78x19 at 80x24, and 58x15 at the smallest size. */
struct rect frame_field(const struct canvas *canvas);

/* The message line. A longer message takes the rule below it, then the field's last rows. */
struct rect frame_message_row(const struct canvas *canvas);

/* Puts the buttons that have no area in the bar, and such links in the bottom right corner. */
void frame_lay_out(struct controls *controls, const struct canvas *canvas);

/* Draw the controls afterwards. */
void frame_draw(const struct frame *frame, const struct controls *controls, struct canvas *canvas);

/* After the controls: puts a message that has run into the field in front of those that lie there.
 */
void frame_raise_message(const struct frame *frame, const struct controls *controls,
                         struct canvas *canvas);
