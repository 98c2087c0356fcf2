/* Roots: a frog, a river, and serpents that leave a stone at each root. */
#pragma once

#include "games/algebra/quests/choice.h"
#include "games/algebra/quests/river.h"

struct roots {
    struct desk desk; /* first, as on every board */
    struct river river;
    int chosen;           /* the serpent on the desk, or NO_CHOICE */
    int woken[AWAKE_MAX]; /* in order */
    int woken_count;
};

/* A serpent rises, and the frog hops on: a STEP_EVENT with its place in `woken`. */
extern const struct event_type algebra_wake_event;

/* The set of the first `count` that were woken. */
unsigned algebra_roots_awake(const struct roots *roots, int count);

/* Where the frog stands after that many. */
struct rational algebra_roots_frog(const struct roots *roots, int count);

/* Two are awake, and the frog is not across. They sink when the next is chosen. */
bool algebra_roots_is_stranded(const struct roots *roots);

/* Puts a serpent on a desk that holds another, and writes the textbook's lines under it. */
void algebra_roots_work_out(const struct serpent *serpent, struct desk *desk);

/* Once the frog is stranded. */
struct misplan algebra_roots_misplan(const struct roots *roots);

static inline bool roots_is_working(const struct roots *roots)
{
    return roots->chosen != NO_CHOICE && !desk_is_solved(&roots->desk);
}
