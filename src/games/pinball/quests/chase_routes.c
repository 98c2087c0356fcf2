/* The ways through a web, and keeping one open whatever the player does. */
#include "games/pinball/quests/chase.h"

/* After a miss, new marks are better than a longer way than this. */
enum { DETOUR_MAX = 4 };
enum { GIVEAWAY = 8 };

static angle_set known_in(const struct chase *chase, const struct chase_play *play)
{
    angle_set known = 0;
    for (int i = 0; i < play->mark_count; i++)
        known |= angle_bit(chase->marks[i]);
    return known;
}

angle_set pinball_chase_known(const struct chase *chase)
{
    return known_in(chase, &chase->play);
}

angle_set pinball_chase_clear(const struct chase *chase, const struct chase_play *play)
{
    angle_set blocked = 0;
    for (int i = 0; i < play->caved_count; i++)
        blocked |= pinball_web_angles_on(&chase->web, play->caved[i][0], play->caved[i][1]);
    return ~blocked;
}

struct chase_play pinball_chase_after(const struct chase *chase, const struct chase_play *play,
                                      int to)
{
    struct chase_play after = *play;
    after.trail.cups[after.trail.count++] = to;
    after.trail.has_gem |= ints_contain(chase->gems, GEMS, to);
    after.kicks_left--;
    return after;
}

bool pinball_chase_is_dead_end(const struct chase *chase, const struct chase_play *play, int to)
{
    const int angle = chase_angle_to(chase, &play->trail, to);
    if (angle == NO_ANGLE || !angle_is_in(play->dead_ends[chase_sense(&play->trail, to)], angle))
        return false;
    const struct chase_play after = pinball_chase_after(chase, play, to);
    return !pinball_chase_can_win(chase, &after,
                                  pinball_facts_fixed(&chase->web, known_in(chase, play)));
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
    if (pinball_chase_is_dead_end(chase, play, to))
        return fail(why, "%c has proved a dead end from here: choose another cup", WEB_LETTERS[to]);
    return to != chase->tube || trail->has_gem ||
           fail(why, "the tube is shut until the ball has a gem: choose another cup");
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
    walks[0] = (struct walk){trail_behind(trail), trail_end(trail), .has_gem = trail->has_gem};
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

bool pinball_chase_can_win(const struct chase *chase, const struct chase_play *play,
                           angle_set allowed)
{
    allowed &= pinball_chase_clear(chase, play);
    return shortest(chase, &play->trail, play->kicks_left, allowed).kicks > 0;
}

bool pinball_chase_is_monotonous(const struct chase *chase, const struct route *route)
{
    const struct web_angle *angles = chase->web.angles;
    for (const int *last = route->angles + 2; last < route->angles + route->kicks; last++)
        if (angles[last[0]].degrees == angles[last[-1]].degrees &&
            angles[last[0]].degrees == angles[last[-2]].degrees)
            return true;
    return false;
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
    if (!angle_is_in(pinball_chase_known(chase), angle) &&
        chase->web.angles[angle].degrees != HALF_TURN)
        chase->marks[chase->play.mark_count++] = angle;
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

bool pinball_chase_make_way(struct chase *chase)
{
    struct chase_play *play = &chase->play;
    const int had = play->kicks_left;
    const int fewest =
        shortest(chase, &play->trail, KICKS_MAX, pinball_chase_clear(chase, play)).kicks;
    if (fewest == 0)
        return false;
    play->kicks_left = max_int(fewest, DETOUR_MAX);
    const int easy = easiest(chase, STEPS_MAX).kicks;
    play->kicks_left = max_int(had, max_int(easy, fewest));
    if (easy == 0)
        pinball_chase_uncover(chase, STEPS_MAX);
    return true;
}
