/* Roots: a frog, a river, and serpents that leave a stone at each root. */
#pragma once

#include "games/algebra/quests/hand.h"
#include "games/algebra/quests/river.h"

struct roots {
    struct hand hand; /* the serpents, of which those solved are awake */
    struct river river;
};

/* A serpent rises, and the frog hops on: a STEP_EVENT with its place among the solved. */
extern const struct event_type algebra_wake_event;

/* Where the frog stands once that many are awake. */
struct rational algebra_roots_frog(const struct roots *roots, int count);

/* Two are awake, and the frog is not across. They sink when the next is chosen. */
bool algebra_roots_is_stranded(const struct roots *roots);

/* Once the frog is stranded. */
struct misplan algebra_roots_misplan(const struct roots *roots);
