#include "games/plinko/view/quest_entry.h"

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
