#include "games/algebra/view/quests/entry.h"

#include "games/algebra/view/keypad.h"
#include "games/algebra/view/typeset.h"
#include "gfx/write.h"

#include <string.h>

enum { ENTRY_COLUMNS = 76, PROMPT_COLUMNS = 12 };

struct rect algebra_entry_update(struct line_entry *entry, const struct quest_scene *quest,
                                 const char *enter_label, struct view_report *report)
{
    const struct desk *desk = quest->board;
    struct rect area = rect_inset(quest->area, 1, 0);
    const struct rect keypad = rect_centred(rect_take_bottom(&area, 1), ENTRY_COLUMNS, 1);
    entry->row = rect_centred(rect_take_bottom(&area, 1), ENTRY_COLUMNS, 1);
    report->typing = true;
    controls_add_button(&report->controls, "enter", K_ENTER, "%s", enter_label)->ink = COLOUR_GOLD;
    algebra_add_keypad(&desk->task, true, keypad, &report->controls);
    return area;
}

static const char *claim_text(const struct desk *desk, int index)
{
    return index == 0                     ? "no solution"
           : desk->task.kind == TASK_PAIR ? "infinitely many"
                                          : "every number";
}

void algebra_entry_add_claims(const struct desk *desk, struct controls *controls)
{
    for (int i = 0; i < 2; i++)
        controls_add_button(controls, "claim", 0, "%s", claim_text(desk, i))->index = i;
}

bool algebra_entry_input(struct line_entry *entry, const struct desk *desk,
                         const struct input *input)
{
    if (input_is_key(input, K_UP))
        text_field_set(&entry->field, *desk->wrong && !text_equal(entry->field.text, desk->wrong)
                                          ? desk->wrong
                                          : desk_last_line(desk));
    else if (input_is_key(input, K_DOWN))
        text_field_set(&entry->field, "");
    else if (!input_is_key(input, ' ') || !entry_is_empty(entry))
        return text_field_input(&entry->field, input);
    return true;
}

static void submit(struct line_entry *entry, const struct quest_scene *quest)
{
    const struct desk *desk = quest->board;
    const char *typed = algebra_maths_skip_spaces(entry->field.text);
    const char *verb = algebra_quest_implied_verb(quest->scene->state, typed);
    const char *work_it_out = desk_work_it_out(desk);
    if (!*typed) {
        scene_say(quest->scene, TONE_WARNING, "Type a line first.");
    } else if (typed[strspn(typed, "0123456789./, ")] == '\0' && text_equal(verb, "step ")) {
        scene_say(quest->scene, TONE_WARNING, "Write the whole line, with %c in it.",
                  task_letter(&desk->task));
        text_field_set(&entry->field, ""); /* or the line that is typed next would run on from it */
    } else if (scene_move(quest->scene, "%s%s", verb, typed)) {
        text_field_set(&entry->field, "");
        if (text_equal(verb, "both "))
            scene_say(quest->scene, TONE_EVENT, "%s, and type the line that results.", work_it_out);
    }
}

void algebra_entry_act(struct line_entry *entry, const struct quest_scene *quest,
                       const struct action *action)
{
    quest->scene->focus = (struct focus){0};
    if (action_is(action, "claim"))
        text_field_set(&entry->field, claim_text(quest->board, action->index));
    else if (!algebra_keypad_act(action, &entry->field))
        submit(entry, quest);
}

void algebra_entry_draw(const struct line_entry *entry, const struct quest_scene *quest,
                        const char *prompt, struct canvas *canvas)
{
    if (!quest->planning)
        return;
    struct rect row = entry->row;
    write_text(canvas, rect_take_left(&row, PROMPT_COLUMNS).x, row.y, bold(COLOUR_LETTER), prompt);
    text_field_draw(&entry->field, canvas, row,
                    (struct style){COLOUR_BRIGHT, COLOUR_PANEL, STYLE_BOLD});
}

int algebra_entry_letter(const struct line_entry *entry, const struct input *input, int count)
{
    for (int i = 0; i < count && entry_is_empty(entry); i++)
        if (input_is_key(input, (uint32_t)('a' + i)) || input_is_key(input, (uint32_t)('A' + i)))
            return i;
    return -1;
}
