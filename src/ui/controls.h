/* Buttons and sliders. Their owner lists them afresh for each frame and input; only the focus
 * lasts. Each works by key, by Tab and Enter or arrows, and by mouse. */
#pragma once

#include "base/input.h"
#include "gfx/canvas.h"

enum { CONTROLS_MAX = 64 };

enum control_kind {
    CONTROL_BUTTON,
    CONTROL_SLIDER,
    CONTROL_LINK, /* a button without brackets, which Tab passes over */
};

struct control {
    enum control_kind kind;
    const char *name; /* a string constant that, with `index`, identifies it */
    int index;
    char label[32];
    struct rect area; /* one row; a button without one goes in the bar */
    colour ink;       /* or 0 for the accent */
    bool disabled;    /* dimmed, but it still acts, so that the player is told why not */

    uint32_t key;     /* a button's shortcut, in lower case, or 0 */
    const char *move; /* played when a view's button is pressed, in place of calling act */

    int low, high, value; /* a slider goes in steps of 1 */
    int typed_high;       /* if above `high`, a number may be typed up to this */
    char reading[16];     /* shown after the track; pad it to keep the track's length steady */
};

struct controls {
    struct control items[CONTROLS_MAX];
    int count;
};

/* Zeroed, no control has the focus. */
struct focus {
    const char *name;
    int index;
    bool dragging;
};

struct action {
    const char *name;
    int index;
    const char *move;
    int value;  /* a slider's new value */
    bool final; /* false during a drag: show the value, but make no move yet */
};

/* Each returns the new control, for more of it to be set. */
struct control *controls_add_button(struct controls *controls, const char *name, uint32_t key,
                                    const char *format, ...) __attribute__((format(printf, 4, 5)));
struct control *controls_add_slider(struct controls *controls, const char *name, struct rect area,
                                    int low, int high, int value);

/* A slider that is known by its label, and reads its value followed by `unit`. */
struct control *controls_add_labelled_slider(struct controls *controls, const char *label,
                                             struct rect area, int low, int high, int value,
                                             const char *unit);

/* Gives the buttons that have no area a place in `bar`, on its last rows. Returns how many rows
 * they need; those that do not fit stay hidden, but their keys work. */
int controls_lay_out(struct controls *controls, const struct canvas *canvas, struct rect bar,
                     bool centred);

enum control_response { CONTROL_IGNORED, CONTROL_TOOK, CONTROL_ACTED };

/* Fills `action` when it returns CONTROL_ACTED. */
enum control_response controls_input(const struct controls *controls, struct focus *focus,
                                     const struct input *input, struct action *action);

/* NULL if none of them has the focus. */
const struct control *controls_focused(const struct controls *controls, const struct focus *focus);

/* `pointer` names a control for the tutorial to point at, or is NULL. */
void controls_draw(const struct controls *controls, struct canvas *canvas,
                   const struct focus *focus, colour accent, const char *pointer);

/* The columns that a button takes. */
int control_width(const struct control *control, const struct canvas *canvas);

/* The cells of a slider's track, between its two arrows. */
struct rect control_track(const struct control *slider);

static inline bool action_is(const struct action *action, const char *name)
{
    return text_equal(action->name, name);
}

/* For a game that is only watched: its sliders show its values. The other controls are dropped. */
void controls_draw_sliders(struct controls *controls, struct canvas *canvas, colour accent);
