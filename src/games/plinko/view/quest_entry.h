/* Two ways to set a number besides its slider: typing it in any form, and dragging the thing
 * itself. */
#pragma once

#include "ui/drag.h"
#include "ui/scene.h"

/* Zeroed, nothing is being typed. */
struct typing {
    char text[13];
};

/* True if the input changed the text. Any other key or click ends it. */
bool plinko_typing_input(struct typing *typing, const struct input *input);

/* Whether it is a key that leaves one number for the next, or commits. */
bool plinko_typing_is_left(const struct input *input);

/* Where a whole number is typed. A percentage may also be typed as 3/4 or 0.75. */
struct whole_field {
    struct phrase move; /* all of it but the number */
    int most;
    bool is_percent;
    const int *share_of; /* optional: a count of balls may be typed as a share of this many */
};

/* Zeroed, nothing is being typed. */
struct whole_entry {
    struct typing typing;
    struct error fault; /* of the text, if `is_bad` */
    bool is_bad;
    bool is_ended;  /* the next digit starts afresh */
    size_t made_at; /* the round's count of moves after the last key */
};

/* Makes the field's move as the number is typed. True if it took the input, as it does a key that
 * would leave a bad number behind. */
bool plinko_whole_input(struct whole_entry *entry, struct scene *scene, const struct input *input,
                        const struct whole_field *field);

/* Ends the typing. False, with the reason on screen, if it is no number that the field takes. */
bool plinko_whole_end(struct whole_entry *entry, struct scene *scene);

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
