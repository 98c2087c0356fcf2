#include "games/plinko/view/quest_entry.h"

#include "base/exact.h"
#include "games/plinko/quests/machine.h"

#include <string.h>

bool plinko_typing_input(struct typing *typing, const struct input *input)
{
    size_t length = strlen(typing->text);
    const uint32_t key = input->kind == INPUT_KEY ? input->key : 0;
    if (key == K_BACKSPACE && length > 0) {
        length--;
    } else if (key == 0 || key > '9' || !strchr("0123456789/.,%", (int)key)) {
        *typing = (struct typing){0};
        return false;
    } else if (length + 1 < sizeof typing->text) {
        typing->text[length++] = (char)(key == ',' ? '.' : key);
    }
    typing->text[length] = '\0';
    return true;
}

bool plinko_typing_is_left(const struct input *input)
{
    return input_is_key(input, K_ENTER) || input_is_key(input, K_TAB) ||
           input_is_key(input, K_UP) || input_is_key(input, K_DOWN) || input_is_key(input, ' ');
}

static bool read_whole(const char *typed, const struct whole_field *field, int *value,
                       struct error *why)
{
    if (field->share_of && *typed)
        return plinko_count_read(typed, *field->share_of, field->most, value, why);
    struct exact number = exact_of(field->is_percent ? LEAN_EVEN : 0, 1);
    const bool is_number = !*typed || exact_read(typed, &number, NULL);
    if (is_number && field->is_percent && (strpbrk(typed, "/%") || exact_value(number) < 1))
        number = exact_multiply(number, exact_of(PERCENT, 1));
    if (!is_number || number.bottom != 1 || number.top > field->most)
        return fail(why, "%s is not taken: type a whole %s, 0 to %d.", typed,
                    field->is_percent ? "percentage" : "number", field->most);
    *value = (int)number.top;
    return true;
}

bool plinko_whole_end(struct whole_entry *entry, struct scene *scene)
{
    entry->is_ended = true;
    if (entry->is_bad)
        scene_say(scene, TONE_WARNING, "%s", entry->fault.text);
    else
        entry->typing = (struct typing){0};
    return !entry->is_bad;
}

bool plinko_whole_input(struct whole_entry *entry, struct scene *scene, const struct input *input,
                        const struct whole_field *field)
{
    if (plinko_typing_is_left(input) ||
        (input_is_key(input, ',') && !field->is_percent && !field->share_of))
        return !plinko_whole_end(entry, scene);
    const bool goes_on = !entry->is_ended && entry->made_at == scene->round->move_count;
    const bool mends = entry->is_bad && input_is_key(input, K_BACKSPACE);
    struct typing typing = goes_on || mends ? entry->typing : (struct typing){0};
    entry->is_ended = !plinko_typing_input(&typing, input);
    if (entry->is_ended)
        return false;
    int value = 0;
    entry->typing = typing;
    entry->is_bad = !read_whole(typing.text, field, &value, &entry->fault);
    if (!entry->is_bad)
        scene_move(scene, "%s %d", field->move.text, value);
    else if (!input_is_key(input, '/') && !input_is_key(input, '.'))
        scene_say(scene, TONE_WARNING, "%s", entry->fault.text);
    entry->made_at = scene->round->move_count;
    return true;
}

int plinko_pull_grab(struct pull *pull, const struct input *input, int value, int outwards)
{
    *pull = (struct pull){.x = input->x, .y = input->y, .from = value, .outwards = outwards};
    drag_hold(&pull->drag, input->kind == INPUT_PRESS);
    return value + input->wheel;
}

bool plinko_pull_follow(struct pull *pull, const struct input *input, int *value)
{
    if (input->kind == INPUT_PRESS)
        drag_hold(&pull->drag, false);
    *value = pull->from + (input->x - pull->x) * pull->outwards + pull->y - input->y;
    return drag_follow(&pull->drag, input) != DRAG_IGNORED;
}
