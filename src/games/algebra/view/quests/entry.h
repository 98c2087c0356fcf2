/* Where a quest's lines are typed: the field, its keypad and its buttons. */
#pragma once

#include "games/algebra/quests/desk.h"
#include "ui/quest_view.h"
#include "ui/text_field.h"

enum { ENTRY_ROWS = 2 };

struct line_entry {
    struct text_field field;
    struct rect row;
};

/* Adds the keypad and the button for Enter. Returns the area that is left above them. */
struct rect algebra_entry_update(struct line_entry *entry, const struct quest_scene *quest,
                                 const char *enter_label, struct view_report *report);

/* Buttons that type the two answers that are in words. */
void algebra_entry_add_claims(const struct desk *desk, struct controls *controls);

bool algebra_entry_input(struct line_entry *entry, const struct desk *desk,
                         const struct input *input);
void algebra_entry_act(struct line_entry *entry, const struct quest_scene *quest,
                       const struct action *action);
void algebra_entry_draw(const struct line_entry *entry, const struct quest_scene *quest,
                        const char *prompt, struct canvas *canvas);

/* Which of `count` letters from A is pressed while nothing is typed; or -1. */
int algebra_entry_letter(const struct line_entry *entry, const struct input *input, int count);

static inline bool entry_is_empty(const struct line_entry *entry)
{
    return !*entry->field.text;
}
