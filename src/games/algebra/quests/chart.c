#include "games/algebra/quests/chart.h"

#include "base/numbers.h"
#include "games/algebra/rules/wide/task.h"

#include <limits.h>
#include <string.h>

enum { LANE_NUMBER_MAX = 999 };

static bool read_lane(const json_t *value, struct lane *lane, struct error *error)
{
    struct statement line;
    struct maths_fault fault;
    struct row row;
    if (!json_read_string(value, "a lane", lane->text, sizeof lane->text, error))
        return false;
    if (!algebra_statement_parse(lane->text, (struct reading_rules){.letters = "xy"}, &line,
                                 &fault))
        return fail(error, "a lane: %s", fault.error.text);
    if (line.count != 1 || strlen(line.pool.text) >= sizeof lane->text)
        return fail(error, "a lane is one short equation");
    if (!algebra_row_of(&line, line.clauses, &row, error))
        return false;
    for (int i = 0; i < 3; i++)
        if (row.of[i].bottom != 1 || llabs(row.of[i].top) > LANE_NUMBER_MAX ||
            (i < 2 && row.of[i].top == 0))
            return fail(error, "a lane needs both x and y, and whole numbers up to %d",
                        LANE_NUMBER_MAX);
    *lane = (struct lane){(int)row.of[0].top, (int)row.of[1].top, (int)-row.of[2].top,
                          .has_subject = line.clauses[0].sides[0]->kind == NODE_LETTER};
    text_copy(lane->text, sizeof lane->text, line.pool.text);
    return true;
}

static bool is_on_chart(struct spot spot)
{
    return abs(spot.x) <= CHART_ACROSS && abs(spot.y) <= CHART_UP;
}

static bool read_reef(const json_t *value, struct reef *reef, struct error *error)
{
    int ends[4];
    if (!json_read_ints(value, "a reef", 4, -CHART_ACROSS, CHART_ACROSS, ends, error))
        return false;
    *reef = (struct reef){{ends[0], ends[1]}, {ends[2], ends[3]}};
    return (is_on_chart(reef->low) && is_on_chart(reef->high) && ends[0] <= ends[2] &&
            ends[1] <= ends[3]) ||
           fail(error, "a reef is its lower left and upper right corners, on the chart");
}

bool algebra_chart_read(const json_t *puzzle, struct chart *chart, struct error *error)
{
    const json_t *lanes = json_object_get(puzzle, "lanes");
    const json_t *reefs = json_object_get(puzzle, "reefs");
    int count = 0;
    if (!json_read_list(lanes, "lanes", LANES, LANES, &count, error) ||
        !json_read_list(reefs, "reefs", 0, REEFS_MAX, &chart->reef_count, error))
        return false;
    for (int i = 0; i < LANES; i++)
        if (!read_lane(json_array_get(lanes, (size_t)i), &chart->lanes[i], error))
            return false;
    for (int i = 0; i < chart->reef_count; i++)
        if (!read_reef(json_array_get(reefs, (size_t)i), &chart->reefs[i], error))
            return false;
    return algebra_chart_ambush(chart, &(struct ambush){0}) ||
           fail(error, "no two nets catch all three ships");
}

bool algebra_chart_has_reef(const struct chart *chart, struct spot spot)
{
    for (const struct reef *reef = chart->reefs; reef < chart->reefs + chart->reef_count; reef++)
        if (spot.x >= reef->low.x && spot.x <= reef->high.x && spot.y >= reef->low.y &&
            spot.y <= reef->high.y)
            return true;
    return false;
}

bool algebra_chart_is_open(const struct chart *chart, struct spot spot)
{
    return is_on_chart(spot) && !algebra_chart_has_reef(chart, spot);
}

unsigned algebra_chart_lanes_at(const struct chart *chart, struct spot spot)
{
    unsigned lanes = 0;
    for (int i = 0; i < LANES; i++) {
        const struct lane *lane = &chart->lanes[i];
        lanes |= (unsigned)(lane->a * spot.x + lane->b * spot.y == lane->c) << i;
    }
    return lanes;
}

bool algebra_chart_crossing(const struct chart *chart, int spare, struct spot *spot)
{
    const struct lane *first = &chart->lanes[paired_lane(spare, 0)];
    const struct lane *second = &chart->lanes[paired_lane(spare, 1)];
    const int under = first->a * second->b - second->a * first->b;
    const int x = first->c * second->b - second->c * first->b;
    const int y = first->a * second->c - second->a * first->c;
    if (under == 0 || x % under != 0 || y % under != 0)
        return false;
    *spot = (struct spot){x / under, y / under};
    return true;
}

static bool one_divides(int a, int b)
{
    return a % b == 0 || b % a == 0;
}

enum pair_method algebra_chart_method(const struct chart *chart, int spare)
{
    const struct lane *first = &chart->lanes[paired_lane(spare, 0)];
    const struct lane *second = &chart->lanes[paired_lane(spare, 1)];
    if (first->a * second->b == second->a * first->b)
        return PAIR_PARALLEL;
    if (first->has_subject || second->has_subject)
        return PAIR_SUBSTITUTE;
    if (abs(first->a) == abs(second->a) || abs(first->b) == abs(second->b))
        return PAIR_ADD;
    return one_divides(first->a, second->a) || one_divides(first->b, second->b) ? PAIR_SCALE_ONE
                                                                                : PAIR_SCALE_BOTH;
}

struct phrase algebra_chart_pair(const struct chart *chart, int spare)
{
    return phrase_of("%s; %s", chart->lanes[paired_lane(spare, 0)].text,
                     chart->lanes[paired_lane(spare, 1)].text);
}

/* The open point on all of these lanes that has the smallest numbers. */
static bool find_spot(const struct chart *chart, unsigned lanes, const struct spot *taken,
                      struct spot *found)
{
    int least = INT_MAX;
    for (struct spot at = {-CHART_ACROSS, 0}; at.x <= CHART_ACROSS; at.x++)
        for (at.y = -CHART_UP; at.y <= CHART_UP; at.y++)
            if ((algebra_chart_lanes_at(chart, at) & lanes) == lanes &&
                algebra_chart_is_open(chart, at) && !(taken && spots_equal(at, *taken)) &&
                abs(at.x) + abs(at.y) < least) {
                least = abs(at.x) + abs(at.y);
                *found = at;
            }
    return least < INT_MAX;
}

bool algebra_chart_ambush(const struct chart *chart, struct ambush *ambush)
{
    bool found = false;
    for (int spare = LANES - 1; spare >= 0; spare--) {
        struct ambush plan = {.spare = spare};
        if ((found &&
             algebra_chart_method(chart, spare) >= algebra_chart_method(chart, ambush->spare)) ||
            !find_spot(chart, ALL_LANES & ~(1U << spare), NULL, &plan.nets[0]) ||
            !find_spot(chart, 1U << spare, &plan.nets[0], &plan.nets[1]))
            continue;
        *ambush = plan;
        found = true;
    }
    return found;
}
