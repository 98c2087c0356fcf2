/* Sliders as a form: Up, Down, Enter and a comma choose one, and digits type its value. */
#pragma once

#include "ui/controls.h"

/* Zeroed, it has no sliders. */
struct slider_entry {
    struct controls sliders;
    struct focus typing_in;
    char typed[8];
    long overflow; /* the number, out of range, that the last key would have made; or 0 */
};

/* Takes the sliders from among the controls, and gives the first the focus if nothing has it. */
void slider_entry_update(struct slider_entry *entry, const struct controls *controls,
                         struct focus *focus);

/* Fills `action` when it returns CONTROL_ACTED. */
enum control_response slider_entry_input(struct slider_entry *entry, struct focus *focus,
                                         const struct input *input, struct action *action);

/* The next digit starts a new number. */
static inline void slider_entry_end_number(struct slider_entry *entry)
{
    entry->typing_in = (struct focus){0};
}
