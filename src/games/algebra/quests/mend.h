/* Mend's board: a bird that hops through a tree of working, to its nest at x alone. */
#pragma once

#include "games/algebra/quests/branches.h"
#include "games/algebra/quests/choice.h"

enum { CHICKS = 2, SPARE_HOPS = 2, HOPS_MAX = 4 + SPARE_HOPS };

struct perch {
    struct tree_line line;
    struct branch branches[BRANCHES];
    int worms;   /* in the bird's beak when it landed */
    int left_by; /* the branch, once the bird has gone on */
    bool snapped[BRANCHES];
};

struct tree {
    struct desk desk; /* the bird's lines, and the last wrong one */
    int seed;
    struct perch perches[HOPS_MAX + 1];
    int hops, hops_allowed;
    int pick;
};

enum flight { FLIGHT_HOP, FLIGHT_SNAP, FLIGHT_CATCH, FLIGHT_MISS };

struct algebra_flight_fields {
    int perch, branch; /* from 0 */
    int flight;
    int dark; /* 1 if the last hop is spent, and the bird goes back to the start */
};

extern const struct event_type algebra_flight_event;

/* For a flight that ended in the dark. */
struct misplan algebra_mend_misplan(const struct tree *tree);

static inline const struct perch *tree_perch(const struct tree *tree)
{
    return &tree->perches[tree->hops];
}
