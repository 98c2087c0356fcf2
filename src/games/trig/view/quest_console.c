#include "games/trig/view/quest_console.h"

#include "base/utf8.h"
#include "games/trig/view/view.h"
#include "gfx/write.h"

#include <string.h>

static const char slider_name[] = "knob";

int trig_reading_columns(const struct knob *knob)
{
    static const int columns[] = {[UNIT_WHOLE] = 2,
                                  [UNIT_TENTHS] = 3,
                                  [UNIT_DEGREES] = 4,
                                  [UNIT_RADIANS] = 7,
                                  [UNIT_SECONDS] = 5};
    return columns[knob->unit] + (knob->low < 0);
}

static void return_to_fault(struct console_view *view, const struct quest_scene *quest)
{
    const struct console *console = quest->board;
    if (!quest->planning || !view->has_just_spun)
        return;
    view->has_just_spun = false;
    int knob = console->faulty_knob;
    while (knob + 1 < console->count && console->knobs[knob].given)
        knob++;
    quest->scene->focus = (struct focus){slider_name, knob, false};
}

void trig_console_report(struct console_view *view, const struct quest_scene *quest,
                         const char *hint, struct view_report *report)
{
    const struct console *console = quest->board;
    for (int i = 0; i < console->count; i++) {
        const struct knob *knob = &console->knobs[i];
        if (knob->given)
            continue;
        const int low = knob->low / knob->step;
        const int high = knob->high / knob->step;
        struct control *slider =
            controls_add_slider(&report->controls, slider_name, view->rows[i], low, high,
                                clamp_int(knob->value / knob->step, low, high));
        struct phrase reading = trig_value_text(knob->unit, knob->value);
        if (*view->typed && view->typing_in == i)
            text_format(reading.text, sizeof reading.text, "%s_", view->typed);
        slider->index = i;
        slider->ink = view->inks[i];
        text_copy(slider->label, sizeof slider->label, view->labels[i]);
        /* In ASCII, pi takes a column more than the slider has allowed for. */
        text_format(slider->reading, sizeof slider->reading, "%s%*s", reading.text,
                    max_int(0, trig_reading_columns(knob) - utf8_width(reading.text)), "");
    }
    return_to_fault(view, quest);
    controls_add_button(&report->controls, "spin", ' ', "Spin");
    text_copy(report->hint, sizeof report->hint,
              view->refused ? "That value was not taken. Type it again, or Backspace."
              : hint        ? hint
                            : "Type each value, with Enter between. Space spins.");
    report->keys = view->refused ? "Backspace rub out   ← → set" : "type or ← → set   ↑ ↓ choose";
}

static void forget_typed(struct console_view *view)
{
    *view->typed = '\0';
    view->refused = false;
}

/* False if what was typed is refused. */
static bool enter_typed(struct console_view *view, const struct quest_scene *quest)
{
    const struct console *console = quest->board;
    view->refused = *view->typed &&
                    !scene_move(quest->scene, "%s %s",
                                trig_knob_name(&console->knobs[view->typing_in]).text, view->typed);
    if (!view->refused)
        forget_typed(view);
    return !view->refused;
}

static bool goes_onward(uint32_t key)
{
    return key == K_ENTER || key == K_TAB || key == K_DOWN || key == ' ';
}

bool trig_console_input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct console_view *view = self;
    const struct focus *focus = &quest->scene->focus;
    if (input->kind != INPUT_KEY || !text_equal(focus->name, slider_name))
        return false;
    const uint32_t key = input->key == U'π' ? 'p' : input->key;
    const bool is_part = key > ' ' && key < 0x7F && strchr("0123456789-./pi", (int)key);
    if (!is_part && key != K_BACKSPACE) {
        if (view->refused && !goes_onward(key))
            forget_typed(view);
        return !enter_typed(view, quest);
    }
    if (view->typing_in != focus->index && !enter_typed(view, quest))
        forget_typed(view);
    if (view->refused && key != K_BACKSPACE)
        forget_typed(view);
    view->refused = false;
    view->typing_in = focus->index;
    const size_t length = strlen(view->typed);
    if (key == K_BACKSPACE)
        view->typed[length - (length > 0)] = '\0';
    else
        text_format(view->typed + length, sizeof view->typed - length,
                    input->key == U'π' ? "%ci" : "%c", (char)key);
    return true;
}

void trig_console_act(void *self, const struct quest_scene *quest, const struct action *action)
{
    struct console_view *view = self;
    const struct console *console = quest->board;
    if (action_is(action, slider_name) && (view->refused || action->index == view->typing_in))
        forget_typed(view);
    if (!enter_typed(view, quest))
        return;
    if (!action_is(action, slider_name)) {
        view->has_just_spun =
            scene_move(quest->scene, "%s", action->name) && action_is(action, "spin");
        return;
    }
    const struct knob *knob = &console->knobs[action->index];
    struct text move = {0};
    trig_knob_move(knob, action->value * knob->step, &move);
    if (action->value * knob->step != knob->value)
        scene_move(quest->scene, "%s", text_string(&move));
    text_free(&move);
}

void trig_console_draw(const struct console_view *view, const struct quest_scene *quest,
                       struct canvas *canvas)
{
    const struct console *console = quest->board;
    for (int i = 0; i < console->count; i++) {
        const struct knob *knob = &console->knobs[i];
        const struct rect row = view->rows[i];
        if (row.w == 0 || (quest->planning && !knob->given))
            continue;
        const int x = write_text(canvas, row.x, row.y, ink(COLOUR_MUTED), view->labels[i]);
        write_text(canvas, x + 1, row.y, bold(knob->given ? COLOUR_TEXT : view->inks[i]),
                   trig_value_text(knob->unit, knob->value).text);
    }
}

const struct cue *trig_spin_cue(const struct quest_scene *quest)
{
    return quest_cue_to_come(quest, &trig_spin_event);
}

double trig_spin_share(const struct quest_scene *quest)
{
    const struct cue *spin = trig_spin_cue(quest);
    return spin ? spin->progress : ((const struct console *)quest->board)->has_spun;
}

struct pacing trig_spin_pacing(const struct event *event, int duration_ms)
{
    return event->type == &trig_spin_event
               ? (struct pacing){duration_ms, .min_frames = 6, .hold = HOLD_SKIPPABLE}
               : (struct pacing){0};
}

static const struct quest_view *const views[] = {&trig_wheel_view, &trig_waves_view,
                                                 &trig_peel_view, &trig_flowers_view};

const struct view trig_quest_view = QUEST_VIEW(TRIG_PAPER, TRIG_ACCENT, views);
