#include "games/algebra/quests/choice.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const struct event_type algebra_choice_event = {.name = "choice"};

unsigned algebra_choice_read(const char *typed)
{
    unsigned choice = 0;
    for (const char *at = typed; *at; at++) {
        const int letter = toupper((unsigned char)*at) - 'A';
        if (strncasecmp(at, " and ", strlen(" and ")) == 0)
            at += strlen(" and");
        else if (letter >= 0 && letter < CHOICES_MAX && !(choice >> letter & 1))
            choice |= 1U << letter;
        else if (!strchr(" ,", *at))
            return 0;
    }
    return choice;
}

struct phrase algebra_choice_text(unsigned choice)
{
    struct phrase list = {""};
    for (int letter = 0, listed = 0; letter < CHOICES_MAX; letter++)
        if (choice >> letter & 1)
            text_append(list.text, sizeof list.text, "%s%c",
                        text_separator(listed++, __builtin_popcount(choice)), 'A' + letter);
    return list;
}

void algebra_choice_set_out(struct desk *desk, const char *problem)
{
    const int stage = desk->stage;
    const enum task_kind kind = desk->task.kind;
    memset(desk, 0, sizeof *desk);
    algebra_desk_set(desk, stage, problem, kind, NULL);
}

json_t *algebra_choice_to_json(const struct desk *desk, unsigned choice)
{
    char letters[CHOICES_MAX + 1] = "";
    for (int letter = 0; letter < CHOICES_MAX; letter++)
        if (choice >> letter & 1)
            text_append(letters, sizeof letters, "%c", 'A' + letter);
    json_t *plan = algebra_desk_to_json(desk);
    if (!choice)
        json_array_clear(json_object_get(plan, "lines"));
    json_object_set_new(plan, "chosen", json_string(letters));
    return plan;
}
