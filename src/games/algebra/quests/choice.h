/* Some quests deal several problems, lettered from A, and the player chooses which go on the
 * desk. A choice has a bit for each letter. */
#pragma once

#include "games/algebra/quests/desk.h"

enum { NO_CHOICE = -1, CHOICES_MAX = 4 };

/* A wrong try that was no wrong line, for the results. */
struct misplan {
    struct phrase puzzle, wrong, right;
};

extern const struct event_type algebra_choice_event;

/* Reads such as "b", "AB" or "A and C". Anything else gives 0. */
unsigned algebra_choice_read(const char *typed);

/* Such as "A, B and C". */
struct phrase algebra_choice_text(unsigned choice);

/* Clears the desk for another problem of its kind, which must be one that it has taken before. */
void algebra_choice_set_out(struct desk *desk, const char *problem);

/* The desk's plan, with the letters as "chosen". Until there are some, it has no lines. */
json_t *algebra_choice_to_json(const struct desk *desk, unsigned choice);
