/* Sliders as a form: Up, Down, Enter and a comma choose one, and digits type its value. */
#pragma once

#include "ui/controls.h"

/* Zeroed, it has no sliders. */
struct slider_entry {
    struct controls sliders;
    struct focus typing_in;
    char typed[8];
    bool is_past_point;
    /* Why a slider does not hold what was typed in it, until it is set again; or empty. */
    char doubt[128];
    struct focus doubted;
};

/* Takes the sliders from among the controls, and gives the first the focus if nothing has it. */
void slider_entry_update(struct slider_entry *entry, const struct controls *controls,
                         struct focus *focus);

/* Fills `action` when it returns CONTROL_ACTED. */
enum control_response slider_entry_input(struct slider_entry *entry, struct focus *focus,
                                         const struct input *input, struct action *action);

/* For a slider that has been set in another way. */
void slider_entry_trust(struct slider_entry *entry, const char *name, int index);

/* The next digit starts a new number. */
static inline void slider_entry_end_number(struct slider_entry *entry)
{
    entry->typing_in = (struct focus){0};
}
