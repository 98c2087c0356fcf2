/* Pairs' sea chart: three lanes, the reefs, and the points where a net can lie. */
#pragma once

#include "base/json.h"
#include "base/rng.h"
#include "base/text.h"

enum { LANES = 3, NETS = 2, REEFS_MAX = 3, CHART_ACROSS = 7, CHART_UP = 4, LANE_BYTES = 24 };
enum { ALL_LANES = (1 << LANES) - 1 };

/* What a pair of lanes calls for, easiest first. They are the levels too. */
enum pair_method { PAIR_SUBSTITUTE, PAIR_ADD, PAIR_SCALE_ONE, PAIR_SCALE_BOTH, PAIR_PARALLEL };

struct spot {
    int x, y;
};

/* ax + by = c. */
struct lane {
    int a, b, c;
    bool has_subject; /* it is written as x = ... or y = ... */
    char text[LANE_BYTES];
};

/* It covers both corners. Ships slip through it, but it tears a net. */
struct reef {
    struct spot low, high;
};

/* Two of its lanes are known by the third, the `spare`. */
struct chart {
    struct lane lanes[LANES];
    struct reef reefs[REEFS_MAX];
    int reef_count;
};

/* The first net takes two ships, and the second the spare. */
struct ambush {
    int spare;
    struct spot nets[NETS];
};

bool algebra_chart_read(const json_t *puzzle, struct chart *chart, struct error *error);
bool algebra_chart_has_reef(const struct chart *chart, struct spot spot);
bool algebra_chart_is_open(const struct chart *chart, struct spot spot);

/* A bit for each lane through the spot. */
unsigned algebra_chart_lanes_at(const struct chart *chart, struct spot spot);

/* False unless the two lanes cross at one whole point, which may be off the chart. */
bool algebra_chart_crossing(const struct chart *chart, int spare, struct spot *spot);
enum pair_method algebra_chart_method(const struct chart *chart, int spare);

/* The two lanes as a problem for the desk. */
struct phrase algebra_chart_pair(const struct chart *chart, int spare);

/* The plan with the friendliest pair; false if there is none. */
bool algebra_chart_ambush(const struct chart *chart, struct ambush *ambush);

/* chart_deal.c */
json_t *algebra_chart_deal(int stage, struct rng *rng);
struct spot algebra_chart_roll_spot(struct rng *rng);

/* The first (0) or second (1) lane of a pair. */
static inline int paired_lane(int spare, int which)
{
    return which + (which >= spare);
}

static inline bool spots_equal(struct spot a, struct spot b)
{
    return a.x == b.x && a.y == b.y;
}

static inline struct phrase spot_text(struct spot spot)
{
    return phrase_of("(%d, %d)", spot.x, spot.y);
}
