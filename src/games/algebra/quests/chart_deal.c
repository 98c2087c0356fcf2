/* Dealing a chart. Lane 1 is the spine: lanes 0 and 2 cross it in open water, and each other
 * wherever they happen to. The lanes are shuffled last. */
#include "games/algebra/quests/chart.h"

#include "base/numbers.h"
#include "games/algebra/quests/dice.h"

enum { SPINE = 1, FAR_OUT = 12, PLACINGS = 40 };

static struct lane roll_slope(int stage, bool has_subject, struct rng *rng)
{
    struct lane lane = {.has_subject = has_subject};
    do {
        lane.a = rng_between(rng, 1, stage == PAIR_SUBSTITUTE ? 3 : 5);
        lane.b = has_subject ? 1 : rng_between(rng, 1, stage == PAIR_SUBSTITUTE ? 3 : 5);
    } while (gcd_int(lane.a, lane.b) > 1);
    *(has_subject ? &lane.a : &lane.b) *= rng_sign(rng);
    return lane;
}

/* No pair is easier than the level's method, and two call for just that. So a friendly pair is
 * left, whichever is barred. */
static bool slopes_suit(const struct chart *chart, int stage)
{
    int fitting = 0;
    int parallel = 0;
    for (int spare = 0; spare < LANES; spare++) {
        const int method = (int)algebra_chart_method(chart, spare);
        if (method < (stage == PAIR_PARALLEL ? PAIR_SCALE_ONE : stage))
            return false;
        fitting += method == stage;
        parallel += method == PAIR_PARALLEL;
    }
    return stage == PAIR_PARALLEL ? parallel == 1 : fitting >= 2 && parallel == 0;
}

static void roll_slopes(struct chart *chart, int stage, struct rng *rng)
{
    do {
        const int plain = rng_below(rng, LANES);
        for (int i = 0; i < LANES; i++)
            chart->lanes[i] = roll_slope(stage, stage == PAIR_SUBSTITUTE && i != plain, rng);
        if (stage == PAIR_PARALLEL) {
            const int times = rng_between(rng, 2, 3);
            chart->lanes[2].a = times * chart->lanes[0].a;
            chart->lanes[2].b = times * chart->lanes[0].b;
        }
    } while (!slopes_suit(chart, stage));
}

struct spot algebra_chart_roll_spot(struct rng *rng)
{
    const int x = rng_between(rng, -CHART_ACROSS, CHART_ACROSS);
    return (struct spot){x, rng_between(rng, -CHART_UP, CHART_UP)};
}

static void lay_through(struct lane *lane, struct spot spot)
{
    lane->c = lane->a * spot.x + lane->b * spot.y;
}

/* The spot may be any point of it, so that a reef over a crossing looks like the others. */
static void add_reef(struct chart *chart, struct spot spot, struct rng *rng)
{
    const int across = rng_between(rng, 1, 2);
    const int x =
        clamp_int(spot.x - rng_between(rng, 0, across), -CHART_ACROSS, CHART_ACROSS - across);
    const int y = clamp_int(spot.y - rng_below(rng, 2), -CHART_UP, CHART_UP - 1);
    chart->reefs[chart->reef_count++] = (struct reef){{x, y}, {x + across, y + 1}};
}

static bool reefs_lie_apart(const struct chart *chart)
{
    for (const struct reef *a = chart->reefs; a < chart->reefs + chart->reef_count; a++)
        for (const struct reef *b = chart->reefs; b < a; b++)
            if (a->low.x <= b->high.x + 1 && b->low.x <= a->high.x + 1 &&
                a->low.y <= b->high.y + 1 && b->low.y <= a->high.y + 1)
                return false;
    return true;
}

/* `barred` is the spare of the pair whose crossing gets a reef if it needs one, or -1. */
static bool add_reefs(struct chart *chart, int barred, struct rng *rng)
{
    struct spot crossing;
    if (barred >= 0 && algebra_chart_crossing(chart, barred, &crossing) &&
        algebra_chart_is_open(chart, crossing))
        add_reef(chart, crossing, rng);
    while (chart->reef_count < REEFS_MAX)
        add_reef(chart, algebra_chart_roll_spot(rng), rng);
    return reefs_lie_apart(chart);
}

static bool place_triangle(struct chart *chart, int stage, struct rng *rng)
{
    const struct spot first = algebra_chart_roll_spot(rng);
    const struct lane *spine = &chart->lanes[SPINE];
    int steps = rng_between(rng, 1, 4);
    steps *= rng_sign(rng);
    const struct spot second = {first.x + steps * spine->b, first.y - steps * spine->a};
    lay_through(&chart->lanes[0], first);
    lay_through(&chart->lanes[SPINE], first);
    lay_through(&chart->lanes[2], second);
    /* Until both must be scaled, a barred pair has friendly numbers too. */
    struct spot third;
    if (stage < PAIR_SCALE_BOTH && (!algebra_chart_crossing(chart, SPINE, &third) ||
                                    abs(third.x) > FAR_OUT || abs(third.y) > FAR_OUT))
        return false;
    return abs(first.x - second.x) + abs(first.y - second.y) > 2 &&
           add_reefs(chart, rng_below(rng, 4) ? SPINE : -1, rng) &&
           algebra_chart_is_open(chart, first) && algebra_chart_is_open(chart, second);
}

/* Lanes 0 and 2 are one. Where the spine crosses them is barred, so the player must notice. */
static bool place_twins(struct chart *chart, struct rng *rng)
{
    const struct spot shared = algebra_chart_roll_spot(rng);
    lay_through(&chart->lanes[0], shared);
    lay_through(&chart->lanes[2], shared);
    lay_through(&chart->lanes[SPINE], algebra_chart_roll_spot(rng));
    return add_reefs(chart, 0, rng) && algebra_chart_ambush(chart, &(struct ambush){0});
}

static bool place_lanes(struct chart *chart, int stage, bool has_twins, struct rng *rng)
{
    chart->reef_count = 0;
    bool placed = has_twins ? place_twins(chart, rng) : place_triangle(chart, stage, rng);
    for (int i = 0; i < LANES; i++) {
        /* Where a letter is 0, any slip in its terms still gives a true line. */
        struct spot crossing;
        placed &= chart->lanes[i].c != 0 &&
                  (!algebra_chart_crossing(chart, i, &crossing) || crossing.x * crossing.y != 0);
    }
    return placed;
}

static json_t *write_chart(const struct chart *chart, struct rng *rng)
{
    json_t *lanes = json_array();
    json_t *reefs = json_array();
    for (int i = 0; i < LANES; i++) {
        const struct lane *lane = &chart->lanes[i];
        const struct written line =
            lane->has_subject ? algebra_written("y = %dx + %d", -lane->a, lane->c)
                              : algebra_written("%dx + %dy = %d", lane->a, lane->b, lane->c);
        json_array_insert_new(lanes, (size_t)rng_below(rng, i + 1), json_string(line.text));
    }
    for (int i = 0; i < chart->reef_count; i++) {
        const struct reef *reef = &chart->reefs[i];
        json_array_insert_new(
            reefs, (size_t)rng_below(rng, i + 1),
            json_pack("[iiii]", reef->low.x, reef->low.y, reef->high.x, reef->high.y));
    }
    return json_pack("{so so}", "lanes", lanes, "reefs", reefs);
}

json_t *algebra_chart_deal(int stage, struct rng *rng)
{
    const bool has_twins = stage == PAIR_PARALLEL && rng_below(rng, 2);
    struct chart chart = {0};
    for (;;) {
        roll_slopes(&chart, stage, rng);
        for (int i = 0; i < PLACINGS; i++)
            if (place_lanes(&chart, stage, has_twins, rng))
                return write_chart(&chart, rng);
    }
}
