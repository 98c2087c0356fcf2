#include "ui/slider_entry.h"

#include <stdlib.h>
#include <string.h>

static struct focus focus_on(const struct control *slider)
{
    return (struct focus){slider->name, slider->index, false};
}

void slider_entry_update(struct slider_entry *entry, const struct controls *controls,
                         struct focus *focus)
{
    struct controls *sliders = &entry->sliders;
    sliders->count = 0;
    for (int i = 0; i < controls->count; i++)
        if (controls->items[i].kind == CONTROL_SLIDER)
            sliders->items[sliders->count++] = controls->items[i];
    if (sliders->count > 0 && !focus->name)
        *focus = focus_on(sliders->items);
}

static bool is_digit(uint32_t key)
{
    return key >= '0' && key <= '9';
}

void slider_entry_trust(struct slider_entry *entry, const char *name, int index)
{
    if (text_equal(entry->doubted.name, name) && entry->doubted.index == index)
        *entry->doubt = '\0';
}

static void doubt(struct slider_entry *entry, const struct control *slider, const char *typed)
{
    entry->doubted = focus_on(slider);
    text_format(entry->doubt, sizeof entry->doubt,
                "%s does not fit: give a whole number from %d to %d.", typed, slider->low,
                slider->high);
}

/* A digit that would take the value past the slider's end starts a new number. */
static int type_whole_part(struct slider_entry *entry, const struct control *slider, uint32_t key)
{
    size_t length = strlen(entry->typed);
    if (key == K_BACKSPACE)
        length -= length > 0;
    else
        entry->typed[length++] = (char)key;
    entry->typed[length] = '\0';
    const int high = max_int(slider->high, slider->typed_high);
    long value = strtol(entry->typed, NULL, 10);
    if (is_digit(key) &&
        (length + 1 == sizeof entry->typed || value > high || value < min_int(slider->low, 0))) {
        doubt(entry, slider, entry->typed);
        text_format(entry->typed, sizeof entry->typed, "%c", (char)key);
        value = (long)key - '0';
    }
    return clamp_int((int)value, slider->low, high);
}

static int type_key(struct slider_entry *entry, const struct control *slider, uint32_t key)
{
    const bool goes_on = key != '-' && text_equal(entry->typing_in.name, slider->name) &&
                         entry->typing_in.index == slider->index;
    entry->typing_in = focus_on(slider);
    if (!goes_on)
        *entry->typed = '\0';
    if (!goes_on || key == K_BACKSPACE) {
        slider_entry_trust(entry, slider->name, slider->index);
        entry->is_past_point = false;
    }
    entry->is_past_point |= key == '.' || key == '/';
    if (!entry->is_past_point)
        return type_whole_part(entry, slider, key);
    if (key != '.' && key != '0')
        doubt(entry, slider, "A fraction");
    return slider->value;
}

enum control_response slider_entry_input(struct slider_entry *entry, struct focus *focus,
                                         const struct input *input, struct action *action)
{
    const struct controls *sliders = &entry->sliders;
    const struct control *focused = controls_focused(sliders, focus);
    if (input->kind != INPUT_KEY || sliders->count == 0)
        return CONTROL_IGNORED;
    const uint32_t key = input->key;
    if (focused &&
        (is_digit(key) || key == K_BACKSPACE || key == '-' || key == '.' || key == '/')) {
        *action = (struct action){focused->name, focused->index,
                                  .value = type_key(entry, focused, key), .final = true};
        return action->value != focused->value ? CONTROL_ACTED : CONTROL_TOOK;
    }
    slider_entry_end_number(entry);
    const int step = (key == K_DOWN || key == K_ENTER || key == ',') - (key == K_UP);
    if (step == 0)
        return CONTROL_IGNORED;
    const int next = focused ? wrap_int((int)(focused - sliders->items) + step, sliders->count) : 0;
    *focus = focus_on(&sliders->items[next]);
    return CONTROL_TOOK;
}
