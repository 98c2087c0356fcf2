/* Two ways to set a number besides its slider: typing it in any form, and dragging the thing
 * itself. */
#pragma once

#include "ui/drag.h"

/* Zeroed, nothing is being typed. */
struct typing {
    char text[13];
};

/* True if the input changed the text. Any other key or click ends it. */
bool plinko_typing_input(struct typing *typing, const struct input *input);

/* Each column outwards or row upwards adds one to the value. */
struct pull {
    struct drag drag;
    int x, y, from;
    int outwards; /* 1 for right, -1 for left */
};

/* For a press, or a turn of the wheel, on something of that value. Returns its new value. */
int plinko_pull_grab(struct pull *pull, const struct input *input, int value, int outwards);

/* False unless the input carries on a drag. */
bool plinko_pull_follow(struct pull *pull, const struct input *input, int *value);
