/* Each level's room and route, drawn to scale. */
#include "games/pinball/quests/chase.h"

#include <stdlib.h>
#include <string.h>

enum { HEIGHT = 60, SIDE = 60, CORNERS_MAX = 8, APART = 14, NARROWEST_TURN = 38 };
enum { DEALS_PER_KICK = 200, ROOM_SEARCHES = 40 };
/* At a serve, turns are of the answers, in degrees, and slides are of the targets, in the room's
 * units. The next kick's must be seen: at 80x24, a column is about two units. */
enum { TURN_MIN = 2, NEXT_TURN_MIN = 4, NEXT_SLIDE_MIN = 4, PLAIN_SLIDE = 10 };

struct range {
    int low, high;
};

struct layout {
    int forms, width;
    int clear; /* from the corners to P, Q and T */
    int walls[KICKERS + 1];
    const char *from; /* the corner that each kicker's angle is measured from */
    struct range start, lean, slope, angles[KICKERS];
};

/* The ball zigzags between floor and ceiling, or goes round the room. */
/* clang-format off */
static const struct layout boxes[] = {
    [ON_A_LINE] = {1, 104, 8, {0, 2, 0, 2}, "BCB",
                   {18, 18}, {90, 90}, {-9, 9}, {{56, 84}, {48, 84}, {56, 84}}},
    [PARALLEL_WALLS] = {2, 104, 16, {0, 2, 0, 2}, "BCB",
                        {12, 14}, {90, 90}, {0, 0}, {{56, 82}, {48, 82}, {56, 82}}},
    [TRIANGLES] = {2, 84, 22, {0, 1, 2, 3}, "BCD",
                   {36, 48}, {76, 100}, {-9, 9}, {{28, 48}, {36, 70}, {28, 48}}},
    [LINKED_TRIANGLES] = {1, 84, 20, {0, 1, 2, 3}, "BCD",
                          {30, 54}, {76, 100}, {-9, 9}, {{28, 48}, {36, 70}, {28, 48}}},
    [QUADRILATERALS] = {1, 104, 16, {0, 2, 0, 2}, "ACB",
                        {16, 16}, {80, 100}, {-9, 9}, {{98, 124}, {50, 82}, {56, 82}}},
};
static const struct layout polygons[CORNERS_MAX + 1] = {
    [5] = {1, SIDE, 19, {0, 2, 4, 1}, "BDA", {12, 26}, {90, 90}, {0, 0}, {{56, 80}, {58, 86}, {58, 86}}},
    [6] = {1, SIDE, 19, {0, 2, 4, 0}, "BDF", {38, 48}, {90, 90}, {0, 0}, {{56, 76}, {48, 72}, {48, 68}}},
    [8] = {1, SIDE, 18, {0, 2, 4, 6}, "BDF", {18, 44}, {90, 90}, {0, 0}, {{38, 52}, {38, 52}, {38, 52}}},
};
/* clang-format on */

/* NULL if the level has no such form. */
static const struct layout *layout_of(int stage, int form)
{
    if (stage != REGULAR_POLYGON)
        return form < boxes[stage].forms ? &boxes[stage] : NULL;
    return form <= CORNERS_MAX && polygons[form].forms ? &polygons[form] : NULL;
}

static bool is_in(struct range range, int value)
{
    return value >= range.low && value <= range.high;
}

static int pick_in(struct range range, struct rng *rng)
{
    return rng_between(rng, range.low, range.high);
}

/* The second form of the parallel walls measures x from the other side. */
static bool is_x_turned(const struct chase *chase)
{
    return chase->table.stage == PARALLEL_WALLS && chase->design.form == 1;
}

int pinball_chase_sense(const struct chase *chase, int kicker)
{
    const struct layout *layout = layout_of(chase->table.stage, chase->design.form);
    return layout->from[kicker] == 'A' + layout->walls[kicker] ||
                   (kicker == 0 && is_x_turned(chase))
               ? -1
               : 1;
}

struct contact pinball_chase_kick(const struct chase *chase, int kicker, int degrees)
{
    const struct contact stand = {SURFACE_WALL, .index = chase->walls[kicker]};
    const struct wall *wall = &chase->table.room.walls[stand.index];
    const int turn = pinball_chase_sense(chase, kicker) > 0 ? degrees : HALF_TURN - degrees;
    return pinball_room_cast(&chase->table.room, chase_point(chase, CHASE_ROUTE[kicker]),
                             vec_at_angle(vec_angle(vec_sub(wall->to, wall->from)) + turn), &stand);
}

static struct vec onwards(struct vec from, int heading, double distance)
{
    return vec_add(from, vec_scale(vec_at_angle(heading), distance));
}

/* The lines must not be parallel. */
static struct vec crossing(struct vec a, int a_heading, struct vec b, int b_heading)
{
    const struct vec along = vec_at_angle(b_heading);
    return onwards(a, a_heading,
                   vec_cross(vec_sub(b, a), along) / vec_cross(vec_at_angle(a_heading), along));
}

static void build_room(struct chase *chase, int width)
{
    const struct chase_design *design = &chase->design;
    const bool is_regular = chase->table.stage == REGULAR_POLYGON;
    const int sides = is_regular ? design->form : 4;
    const struct vec overhead = {width / 2.0, HEIGHT};
    struct vec *corners = chase->points;
    for (int i = 1; i < sides; i++)
        corners[i] = onwards(corners[i - 1], (i - 1) * FULL_TURN / sides, width);
    if (!is_regular) {
        corners[2] = crossing(corners[1], HALF_TURN - design->lean, overhead, design->slope);
        corners[3] = crossing(corners[0], QUARTER_TURN, overhead, design->slope);
    }
    pinball_table_enclose(&chase->table, corners, sides);
}

/* The kickers and the tube go where real shots at the answers go. */
static bool lay_route(struct chase *chase, const struct layout *layout)
{
    struct vec last = chase->points['L' - 'A'] = chase->table.room.launcher =
        vec_of(chase->design.start, 0);
    struct vec behind = {0, 0};
    for (int kicker = 0; kicker < KICKERS; kicker++) {
        const int degrees = chase->design.angles[kicker];
        const struct contact landing = pinball_chase_kick(chase, kicker, degrees);
        const struct wall *wall = &chase->table.room.walls[landing.index];
        const struct vec ahead = vec_unit(vec_sub(landing.at, last));
        if (!is_in(layout->angles[kicker],
                   kicker == 0 && is_x_turned(chase) ? HALF_TURN - degrees : degrees) ||
            landing.index != layout->walls[kicker + 1] ||
            vec_dot(ahead, behind) > vec_at_angle(NARROWEST_TURN).x ||
            fmin(vec_distance(landing.at, wall->from), vec_distance(landing.at, wall->to)) <
                layout->clear)
            return false;
        chase->walls[kicker + 1] = landing.index;
        last = chase->points[CHASE_ROUTE[kicker + 1] - 'A'] = landing.at;
        behind = vec_scale(ahead, -1);
    }
    return chase->walls[KICKERS] != 0 || last.x < chase->design.start - APART;
}

bool pinball_chase_construct(struct chase *chase)
{
    const struct chase_design *design = &chase->design;
    const struct layout *layout = layout_of(chase->table.stage, design->form);
    /* A ceiling that only looks level would tempt a pupil to reason from parallels. */
    if (!layout || !is_in(layout->start, design->start) || !is_in(layout->lean, design->lean) ||
        !is_in(layout->slope, design->slope) || (layout->slope.high > 0 && abs(design->slope) < 4))
        return false;
    build_room(chase, layout->width);
    return lay_route(chase, layout) && pinball_chase_reason(chase);
}

/* No answer may be had by leaving a kicker as it starts, or by copying without a reason. */
static bool is_telling(const struct chase *chase)
{
    const int *angles = chase->design.angles;
    bool telling = true;
    for (int kicker = 0; kicker < KICKERS; kicker++) {
        const bool is_a_sum = *pinball_chase_goal(chase, kicker)->sum;
        telling &=
            angles[kicker] != QUARTER_TURN && angles[kicker] != angles[(kicker + 1) % KICKERS];
        for (int i = 0; is_a_sum && i < chase->marked_count; i++)
            telling &= angles[kicker] != chase->marked[i].degrees;
    }
    return telling;
}

/* Keeps the room and the first `kept` angles. False if that makes no good puzzle. */
static bool deal_route(struct chase *chase, int kept, struct rng *rng)
{
    struct chase_design *design = &chase->design;
    const struct layout *layout = layout_of(chase->table.stage, design->form);
    int *angles = design->angles;
    for (int kicker = kept; kicker < KICKERS; kicker++)
        angles[kicker] = pick_in(layout->angles[kicker], rng);
    if (kept == 0 && is_x_turned(chase))
        angles[0] = HALF_TURN - angles[0];
    if (chase->table.stage == LINKED_TRIANGLES) {
        angles[1] = HALF_TURN - design->lean - angles[0];
        angles[2] = design->lean + design->slope - angles[1];
    }
    return pinball_chase_construct(chase) && is_telling(chase);
}

static struct chase_design deal_room(int stage, int form, struct rng *rng)
{
    const struct layout *layout = layout_of(stage, form);
    struct chase_design design = {.form = form};
    design.start = pick_in(layout->start, rng);
    design.lean = pick_in(layout->lean, rng);
    design.slope = pick_in(layout->slope, rng);
    return design;
}

struct chase_design pinball_chase_design(int stage, struct rng *rng)
{
    static const int sides[] = {5, 6, 8};
    const int form =
        stage == REGULAR_POLYGON ? RNG_PICK(rng, sides) : rng_below(rng, boxes[stage].forms);
    for (;;) {
        struct chase chase = {.table.stage = stage, .design = deal_room(stage, form, rng)};
        if (deal_route(&chase, 0, rng))
            return chase.design;
    }
}

/* The kicks that have landed show their answers, and a miss shows all that its working uses. */
static void note_told(struct chase *chase)
{
    for (int kicker = 0; kicker < KICKERS; kicker++)
        chase->is_told[chase->design.angles[kicker]] |=
            kicker < chase->passed ||
            pinball_chase_needs(chase, chase->passed, pinball_chase_goal(chase, kicker));
}

static double slide_of(const struct chase *from, const struct chase *to, int kicker)
{
    const char target = CHASE_ROUTE[kicker + 1];
    return vec_distance(chase_point(from, target), chase_point(to, target));
}

/* How plain it is that the targets have moved, or 0 if the figure will not do. */
static double rate_flight(const struct chase *from, const struct chase *to, bool is_last_resort)
{
    double rating = 0;
    for (int kicker = to->passed; kicker < KICKERS; kicker++) {
        const int answer = to->design.angles[kicker];
        const int turn = abs(answer - from->design.angles[kicker]);
        const double slide = slide_of(from, to, kicker);
        if (from->is_told[answer] || turn < TURN_MIN ||
            (kicker == to->passed && !is_last_resort &&
             (turn < NEXT_TURN_MIN || slide < NEXT_SLIDE_MIN)))
            return 0;
        rating += fmin(slide, PLAIN_SLIDE);
    }
    return rating;
}

/* With no kick left to take back, the room itself changes. */
void pinball_chase_flee(struct chase *chase)
{
    const int stage = chase->table.stage;
    const int *angles = chase->design.angles;
    struct rng rng = rng_from_seed(
        phrase_of("%d %d %d %d", angles[0], angles[1], angles[2], chase->aims[chase->passed]).text,
        "flee");
    struct chase best = {0};
    double highest = 0;
    note_told(chase);
    for (int kept = chase->passed; highest <= 0; kept--)
        for (int deal = 0; deal < DEALS_PER_KICK; deal++) {
            struct chase next = {.table.stage = stage,
                                 .design = kept < 0 ? deal_room(stage, chase->design.form, &rng)
                                                    : chase->design,
                                 .passed = max_int(kept, 0)};
            const double rating = deal_route(&next, next.passed, &rng)
                                      ? rate_flight(chase, &next, kept < -ROOM_SEARCHES)
                                      : 0;
            if (rating > highest) {
                highest = rating;
                best = next;
            }
        }
    for (int i = 0; i <= KICKERS; i++)
        best.was[i] = chase_point(chase, CHASE_ROUTE[i]);
    memcpy(best.is_told, chase->is_told, sizeof best.is_told);
    *chase = best;
}
