/* What controls do with input. controls_draw.c has their looks and places. */
#include "ui/controls.h"

#include <assert.h>

enum { PAGE_STEPS = 5 };

static struct control *add(struct controls *controls, struct control control)
{
    assert(controls->count < CONTROLS_MAX);
    controls->items[controls->count] = control;
    return &controls->items[controls->count++];
}

struct control *controls_add_button(struct controls *controls, const char *name, uint32_t key,
                                    const char *format, ...)
{
    struct control *button = add(controls, (struct control){.name = name, .key = key});
    va_list arguments;
    va_start(arguments, format);
    text_vformat(button->label, sizeof button->label, format, arguments);
    va_end(arguments);
    return button;
}

struct control *controls_add_slider(struct controls *controls, const char *name, struct rect area,
                                    int low, int high, int value)
{
    return add(controls, (struct control){CONTROL_SLIDER, name, .area = area, .low = low,
                                          .high = high, .value = value});
}

const struct control *controls_focused(const struct controls *controls, const struct focus *focus)
{
    for (int i = 0; i < controls->count; i++)
        if (text_equal(controls->items[i].name, focus->name) &&
            controls->items[i].index == focus->index)
            return &controls->items[i];
    return NULL;
}

/* One control on (1) or back (-1); past the end, no control has the focus. */
static void move_focus(const struct controls *controls, struct focus *focus, int step)
{
    const struct control *focused = controls_focused(controls, focus);
    int at = focused ? (int)(focused - controls->items) : step > 0 ? -1 : controls->count;
    *focus = (struct focus){0};
    for (at += step; at >= 0 && at < controls->count; at += step) {
        const struct control *control = &controls->items[at];
        if (control->kind != CONTROL_LINK && control->area.w > 0) {
            *focus = (struct focus){control->name, control->index, false};
            return;
        }
    }
}

static enum control_response act(const struct control *control, int value, bool final,
                                 struct action *action)
{
    *action = (struct action){control->name, control->index, control->move,
                              clamp_int(value, control->low, control->high), final};
    return CONTROL_ACTED;
}

static enum control_response nudge(const struct control *slider, int steps, struct action *action)
{
    if (clamp_int(slider->value + steps, slider->low, slider->high) == slider->value)
        return CONTROL_TOOK;
    return act(slider, slider->value + steps, true, action);
}

static int value_at(const struct control *slider, int x)
{
    const struct rect track = control_track(slider);
    const double share = (double)(x - track.x) / max_int(1, track.w - 1);
    return round_int(lerp(slider->low, slider->high, share));
}

static enum control_response press_slider(const struct control *slider, struct focus *focus, int x,
                                          struct action *action)
{
    const struct rect track = control_track(slider);
    *focus = (struct focus){slider->name, slider->index, x >= track.x && x < track.x + track.w};
    if (focus->dragging)
        return act(slider, value_at(slider, x), false, action);
    return nudge(slider, (x == track.x + track.w) - (x == track.x - 1), action);
}

static enum control_response mouse_input(const struct controls *controls, struct focus *focus,
                                         const struct input *input, struct action *action)
{
    if (input->kind == INPUT_DRAG || input->kind == INPUT_RELEASE) {
        const struct control *slider = focus->dragging ? controls_focused(controls, focus) : NULL;
        focus->dragging = slider && input->kind == INPUT_DRAG;
        return slider ? act(slider, value_at(slider, input->x), !focus->dragging, action)
                      : CONTROL_IGNORED;
    }
    focus->dragging = false;
    for (int i = 0; i < controls->count; i++) {
        const struct control *control = &controls->items[i];
        if (!rect_contains(control->area, input->x, input->y))
            continue;
        if (control->kind == CONTROL_SLIDER)
            return input->kind == INPUT_WHEEL ? nudge(control, input->wheel, action)
                                              : press_slider(control, focus, input->x, action);
        if (input->kind == INPUT_PRESS)
            return act(control, 0, true, action);
    }
    return CONTROL_IGNORED;
}

static int slider_steps(const struct control *slider, uint32_t key)
{
    switch (key) {
    case K_LEFT:
        return -1;
    case K_RIGHT:
        return 1;
    case K_PAGE_DOWN:
        return -PAGE_STEPS;
    case K_PAGE_UP:
        return PAGE_STEPS;
    case K_HOME:
        return slider->low - slider->high;
    case K_END:
        return slider->high - slider->low;
    default:
        return 0;
    }
}

static enum control_response key_input(const struct controls *controls, struct focus *focus,
                                       uint32_t key, struct action *action)
{
    if (key == K_TAB || key == K_BACKTAB) {
        move_focus(controls, focus, key == K_TAB ? 1 : -1);
        return CONTROL_TOOK;
    }
    const struct control *focused = controls_focused(controls, focus);
    if (focused && focused->kind == CONTROL_SLIDER && slider_steps(focused, key))
        return nudge(focused, slider_steps(focused, key), action);
    if (focused && focused->kind == CONTROL_BUTTON && key == K_ENTER)
        return act(focused, 0, true, action);
    if (key >= 'A' && key <= 'Z')
        key += 'a' - 'A';
    for (int i = 0; i < controls->count; i++)
        if (controls->items[i].key == key)
            return act(&controls->items[i], 0, true, action);
    return CONTROL_IGNORED;
}

enum control_response controls_input(const struct controls *controls, struct focus *focus,
                                     const struct input *input, struct action *action)
{
    if (input_is_mouse(input))
        return mouse_input(controls, focus, input, action);
    return input->kind == INPUT_KEY ? key_input(controls, focus, input->key, action)
                                    : CONTROL_IGNORED;
}
