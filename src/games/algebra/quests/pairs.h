/* Pairs: three smugglers on hidden lanes, and two nets. */
#pragma once

#include "games/algebra/quests/chart.h"
#include "games/algebra/quests/choice.h"
#include "games/algebra/rules/wide/evidence.h"

struct pairs {
    struct desk desk; /* first, as on every board */
    struct chart chart;
    int spare; /* the lane that is not on the desk, or NO_CHOICE */
    struct spot nets[NETS];
    int net_count;
    int in_hand; /* the net that the next point is for */
    bool hauled; /* and nothing has been touched since */
};

/* A net is laid, as a STEP_EVENT with its index; the nets are hauled. */
extern const struct event_type algebra_net_event, algebra_haul_event;

/* A bit for each ship whose lane has a net on it. */
unsigned algebra_pairs_caught(const struct pairs *pairs);

/* What the two sides of a lane's equation come to at a net. */
struct sides_at algebra_pairs_sides_at(const struct pairs *pairs, int lane, int net);

/* After a haul that missed. */
struct misplan algebra_pairs_misplan(const struct pairs *pairs);

static inline bool pairs_is_working(const struct pairs *pairs)
{
    return pairs->spare != NO_CHOICE && !desk_is_solved(&pairs->desk);
}
