/* The ways through a web, and keeping one open whatever the player does. */
#include "games/pinball/quests/chase.h"

/* After a miss, a longer way than this is left for a shorter one further back. */
enum { DETOUR_MAX = 4 };
enum { GIVEAWAY = 8 };

angle_set pinball_chase_known(const struct chase *chase)
{
    angle_set known = 0;
    for (int i = 0; i < chase->play.mark_count; i++)
        known |= angle_bit(chase->marks[i]);
    return known;
}

angle_set pinball_chase_clear(const struct chase *chase, const struct chase_play *play)
{
    angle_set blocked = 0;
    for (int i = 0; i < play->caved_count; i++)
        blocked |= pinball_web_angles_on(&chase->web, play->caved[i][0], play->caved[i][1]);
    return ~blocked;
}

bool pinball_chase_has_gem(const struct chase *chase, const struct trail *trail)
{
    bool has_gem = false;
    for (int i = 2; i < trail->count; i++)
        has_gem |= ints_contain(chase->gems, GEMS, trail->cups[i]);
    return has_gem;
}

bool pinball_chase_may_kick(const struct chase *chase, const struct chase_play *play, int to,
                            struct error *why)
{
    const struct trail *trail = &play->trail;
    const char from = WEB_LETTERS[trail_end(trail)];
    if (to == trail_end(trail))
        return fail(why, "the ball is in %c now: choose a cup next to it", from);
    if (!web_has_lane(&chase->web, trail_end(trail), to))
        return fail(why, "no lane runs from %c to a cup %c", from, WEB_LETTERS[to]);
    if (to == trail_behind(trail))
        return fail(why, "the ball came from %c, and cannot be kicked straight back",
                    WEB_LETTERS[to]);
    if (!angle_is_in(pinball_chase_clear(chase, play), chase_angle_to(chase, trail, to)))
        return fail(why, "the lane from %c to %c has caved in", from, WEB_LETTERS[to]);
    return to != chase->tube || pinball_chase_has_gem(chase, trail) ||
           fail(why, "the tube is shut until the ball has a gem");
}

struct walk {
    int behind, at;
    bool has_gem;
    struct route route;
};

/* Breadth first, and never twice through one angle. It stops once it has `wanted` routes. */
static void search(const struct chase *chase, const struct trail *trail, int kicks,
                   angle_set allowed, int wanted, struct routes *routes)
{
    enum { WALKS_MAX = 256 }; /* more than any web has of those that can still go on */
    struct walk walks[WALKS_MAX];
    int count = 1;
    walks[0] = (struct walk){trail_behind(trail), trail_end(trail),
                             .has_gem = pinball_chase_has_gem(chase, trail)};
    routes->count = 0;
    for (int i = 0; i < count && walks[i].route.kicks < min_int(kicks, KICKS_MAX); i++)
        for (int to = 0; to < WEB_CUPS; to++) {
            const struct walk *walk = &walks[i];
            const int angle = chase->web.angle_of[walk->behind][walk->at][to];
            if (angle == NO_ANGLE || !angle_is_in(allowed & ~walk->route.needs, angle))
                continue;
            struct walk next = {walk->at, to, walk->has_gem || ints_contain(chase->gems, GEMS, to),
                                walk->route};
            next.route.cups[next.route.kicks] = to;
            next.route.angles[next.route.kicks++] = angle;
            next.route.needs |= angle_bit(angle);
            if (to != chase->tube && count < WALKS_MAX)
                walks[count++] = next;
            else if (to == chase->tube && next.has_gem)
                routes->items[routes->count++] = next.route;
            if (routes->count == wanted)
                return;
        }
}

void pinball_chase_routes(const struct chase *chase, const struct trail *trail, int kicks,
                          angle_set allowed, struct routes *routes)
{
    search(chase, trail, kicks, allowed, ROUTES_MAX, routes);
}

/* It has no kicks if there is none. */
static struct route shortest(const struct chase *chase, const struct trail *trail, int kicks,
                             angle_set allowed)
{
    struct routes routes;
    search(chase, trail, kicks, allowed, 1, &routes);
    return routes.count > 0 ? routes.items[0] : (struct route){0};
}

bool pinball_chase_can_win(const struct chase *chase, angle_set allowed)
{
    return shortest(chase, &chase->play.trail, chase->play.kicks_left, allowed).kicks > 0;
}

/* Every lane that the ball could be put back on: but not into the tube or a gem. */
static int list_starts(const struct chase *chase, struct trail *starts)
{
    int count = 0;
    for (int from = 0; from < WEB_CUPS; from++)
        for (int to = 0; to < WEB_CUPS; to++)
            if (web_has_lane(&chase->web, from, to) && to != chase->tube &&
                !ints_contain(chase->gems, GEMS, to))
                starts[count++] = (struct trail){{from, to}, 2};
    return count;
}

bool pinball_chase_is_sturdy(const struct chase *chase)
{
    struct trail starts[WEB_CUPS * WEB_CUPS];
    angle_set lanes[WEB_CUPS * WEB_CUPS];
    const int start_count = list_starts(chase, starts);
    int lane_count = 0;
    for (int a = 0; a < WEB_CUPS; a++)
        for (int b = 0; b < a; b++)
            if (web_has_lane(&chase->web, a, b))
                lanes[lane_count++] = pinball_web_angles_on(&chase->web, a, b);
    struct route spare = {0};
    for (int a = 0; a < lane_count; a++)
        for (int b = 0; b < a; b++) {
            const angle_set blocked = lanes[a] | lanes[b];
            for (int i = 0; spare.kicks == 0 || (spare.needs & blocked); i++) {
                if (i == start_count)
                    return false;
                spare = shortest(chase, &starts[i], KICKS_MAX, ~blocked);
            }
        }
    return true;
}

static angle_set workable(const struct chase *chase, const struct facts *facts, angle_set known,
                          int steps, struct reach *reach)
{
    return pinball_facts_reach(facts, pinball_chase_taught(chase->stage), known, steps, reach) &
           pinball_chase_clear(chase, &chase->play);
}

/* Of those whose kicks each take at most so many steps. */
static struct route easiest(const struct chase *chase, int steps)
{
    struct facts facts;
    struct reach reach;
    struct routes routes;
    struct route best = {0};
    int least = OUT_OF_REACH;
    pinball_facts_list(&chase->web, &facts);
    pinball_chase_routes(chase, &chase->play.trail, chase->play.kicks_left,
                         workable(chase, &facts, pinball_chase_known(chase), steps, &reach),
                         &routes);
    for (const struct route *route = routes.items; route < routes.items + routes.count; route++) {
        int effort = route->kicks;
        for (int kick = 0; kick < route->kicks; kick++)
            effort += reach.steps[route->angles[kick]];
        if (effort < least) {
            least = effort;
            best = *route;
        }
    }
    return best;
}

struct route pinball_chase_best_route(const struct chase *chase)
{
    const struct route easy = easiest(chase, STEPS_MAX);
    return easy.kicks > 0 ? easy : easiest(chase, WORKING_MAX);
}

struct working pinball_chase_working(const struct chase *chase, int angle)
{
    const angle_set known = pinball_chase_known(chase);
    struct facts facts;
    struct reach reach;
    pinball_facts_list(&chase->web, &facts);
    if (!angle_is_in(pinball_facts_reach(&facts, pinball_chase_taught(chase->stage), known,
                                         WORKING_MAX, &reach),
                     angle))
        pinball_facts_reach(&facts, FACT_ANY, known, WORKING_MAX, &reach);
    return pinball_facts_working(&facts, &reach, angle);
}

void pinball_chase_mark(struct chase *chase, int angle)
{
    if (!angle_is_in(pinball_chase_known(chase), angle))
        chase->marks[chase->play.mark_count++] = angle;
}

/* Whether the told angle fits a next kick, or the tube is in reach with no working at all. */
static bool could_copy(const struct chase *chase, const struct chase_play *play, int told)
{
    const struct web *web = &chase->web;
    angle_set gifts = pinball_chase_known(chase);
    bool could = false;
    for (int angle = 0; angle < web->angle_count; angle++)
        if (web->angles[angle].degrees == HALF_TURN || web->angles[angle].degrees == told)
            gifts |= angle_bit(angle);
    for (int to = 0; to < WEB_CUPS; to++)
        could |= pinball_chase_may_kick(chase, play, to, NULL) &&
                 web->angles[chase_angle_to(chase, &play->trail, to)].degrees == told;
    return could ||
           shortest(chase, &play->trail, play->kicks_left, gifts & pinball_chase_clear(chase, play))
                   .kicks > 0;
}

void pinball_chase_rescue(struct chase *chase, int told)
{
    const struct chase_play *play = &chase->play;
    struct trail places[TRAIL_MAX + WEB_CUPS * WEB_CUPS];
    struct facts facts;
    struct reach reach;
    const int behind = play->trail.count - 1;
    for (int back = 0; back < behind; back++) {
        places[back] = play->trail;
        places[back].count -= back;
    }
    const int anywhere = behind + list_starts(chase, places + behind);
    pinball_facts_list(&chase->web, &facts);
    const angle_set clear = pinball_chase_clear(chase, play);
    const angle_set easy = workable(chase, &facts, pinball_chase_known(chase), STEPS_MAX, &reach);
    const struct {
        int places, kicks;
        angle_set allowed;
        bool is_last_resort;
    } tries[] = {{behind, DETOUR_MAX, easy, false},   {behind, DETOUR_MAX, clear, false},
                 {behind, KICKS_MAX, clear, false},   {anywhere, DETOUR_MAX, easy, false},
                 {anywhere, KICKS_MAX, clear, false}, {anywhere, KICKS_MAX, clear, true}};
    for (size_t i = 0; i < COUNT_OF(tries); i++)
        for (int place = 0; place < tries[i].places; place++) {
            struct chase_play there = *play;
            there.trail = places[place];
            const int kicks = shortest(chase, &there.trail, tries[i].kicks, tries[i].allowed).kicks;
            const int given_back = play->trail.count - there.trail.count;
            there.kicks_left = clamp_int(play->kicks_left + given_back, kicks, KICKS_MAX);
            if (kicks > 0 && (tries[i].is_last_resort || !could_copy(chase, &there, told))) {
                chase->play = there;
                return;
            }
        }
}

/* A mark that brings the route nearest, and gives away none of its angles if that can be helped. */
static int best_mark(const struct chase *chase, const struct facts *facts,
                     const struct route *route)
{
    const angle_set known = pinball_chase_known(chase);
    struct reach reach;
    int best = NO_ANGLE;
    int highest = -OUT_OF_REACH;
    for (int mark = 0; mark < chase->web.angle_count; mark++) {
        const struct web_angle *angle = &chase->web.angles[mark];
        if (angle_is_in(known, mark) || !angle->is_single)
            continue;
        const angle_set reached =
            workable(chase, facts, known | angle_bit(mark), STEPS_MAX, &reach);
        const angle_set fixed = pinball_facts_fixed(&chase->web, known | angle_bit(mark));
        int rating = 0;
        for (int kick = 0; kick < route->kicks; kick++) {
            const struct web_angle *needed = &chase->web.angles[route->angles[kick]];
            rating +=
                angle_is_in(reached, route->angles[kick])
                    ? 4
                    : angle_is_in(fixed, route->angles[kick]) + (needed->vertex == angle->vertex);
            rating -= needed->degrees == angle->degrees ? GIVEAWAY : 0;
        }
        if (rating > highest) {
            highest = rating;
            best = mark;
        }
    }
    return best;
}

void pinball_chase_uncover(struct chase *chase, int steps)
{
    struct chase_play *play = &chase->play;
    const int first = play->mark_count;
    const struct route route =
        shortest(chase, &play->trail, play->kicks_left, pinball_chase_clear(chase, play));
    struct facts facts;
    pinball_facts_list(&chase->web, &facts);
    /* With every single angle marked, any other is a step or two away. */
    while (route.kicks > 0 && easiest(chase, steps).kicks == 0)
        pinball_chase_mark(chase, best_mark(chase, &facts, &route));
    /* A later mark may have made an earlier one needless. */
    for (int i = play->mark_count - 2; i >= first; i--) {
        const int doubted = chase->marks[i];
        chase->marks[i] = chase->marks[--play->mark_count];
        if (easiest(chase, steps).kicks == 0)
            pinball_chase_mark(chase, doubted);
    }
}
