/* Where the ball goes on from after a miss, so that a miss is never a short cut. */
#include "games/pinball/quests/chase.h"

enum { NEW_MARKS_MAX = 2 };
/* What counts against a way on. */
enum { COST_OF_KICK = 3, COST_OF_MARK = 4, COST_OF_MOVING = 8, COST_OF_NO_WAY = 1000 };

static angle_set angles_of_size(const struct web *web, int degrees)
{
    angle_set sized = 0;
    for (int angle = 0; angle < web->angle_count; angle++)
        sized |= web->angles[angle].degrees == degrees ? angle_bit(angle) : 0;
    return sized;
}

static angle_set angles_like(const struct web *web, angle_set told)
{
    angle_set alike = 0;
    for (int angle = 0; angle < web->angle_count; angle++)
        alike |= angle_is_in(told, angle) ? angles_of_size(web, web->angles[angle].degrees) : 0;
    return alike;
}

/* Whether a told size fits a next kick, or the tube is in reach with no working at all. */
static bool could_copy(const struct chase *chase, angle_set told)
{
    const angle_set alike = angles_like(&chase->web, told);
    for (int to = 0; to < WEB_CUPS; to++)
        if (pinball_chase_may_kick(chase, &chase->play, to, NULL) &&
            angle_is_in(alike, chase_angle_to(chase, &chase->play.trail, to)))
            return true;
    return pinball_chase_can_win(chase, &chase->play,
                                 pinball_chase_known(chase) | alike |
                                     angles_of_size(&chase->web, HALF_TURN));
}

/* The kinds of fact of each of the level's ideas that no way on can do without. */
static unsigned needed_ideas(const struct chase *chase, angle_set told)
{
    struct facts facts;
    struct reach reach;
    unsigned needed = 0;
    pinball_facts_list(&chase->web, &facts);
    for (int i = 0; i < IDEAS_MAX; i++) {
        const unsigned idea = pinball_chase_idea(chase->stage, i);
        const angle_set without = pinball_facts_reach(
            &facts, FACT_ANY & ~idea, pinball_chase_known(chase) | told, OUT_OF_REACH - 1, &reach);
        if (!pinball_chase_can_win(chase, &chase->play, without | angles_like(&chase->web, told)))
            needed |= idea;
    }
    return needed;
}

static void list_fixed_routes(const struct chase *chase, struct routes *routes)
{
    pinball_chase_routes(chase, &chase->play.trail, chase->play.kicks_left,
                         pinball_facts_fixed(&chase->web, pinball_chase_known(chase)) &
                             pinball_chase_clear(chase, &chase->play),
                         routes);
}

/* What the old way on took. */
struct demand {
    int kicks;
    unsigned ideas;
};

static bool is_as_hard(const struct chase *chase, struct demand demand, angle_set told)
{
    struct routes routes;
    list_fixed_routes(chase, &routes);
    for (const struct route *route = routes.items; route < routes.items + routes.count; route++)
        if (route->kicks < demand.kicks || pinball_chase_is_monotonous(chase, route))
            return false;
    return !could_copy(chase, told) && !(demand.ideas & ~needed_ideas(chase, told));
}

/* Where the ball is, then every lane but those into the tube or to a gem that it needs. */
static int list_starts(const struct chase *chase, struct trail *starts)
{
    const bool has_gem = chase->play.trail.has_gem;
    int count = 0;
    starts[count++] = chase->play.trail;
    for (int from = 0; from < WEB_CUPS; from++)
        for (int to = 0; to < WEB_CUPS; to++)
            if (web_has_lane(&chase->web, from, to) && to != chase->tube &&
                (has_gem || !ints_contain(chase->gems, GEMS, to)))
                starts[count++] = (struct trail){{from, to}, 2, has_gem};
    return count;
}

bool pinball_chase_cave_in(struct chase *chase, const struct working *working)
{
    struct routes routes;
    list_fixed_routes(chase, &routes);
    const struct demand demand = {routes.items[0].kicks, needed_ideas(chase, 0)};
    const int missed = chase_angle_to(chase, &chase->play.trail, chase->play.target);
    angle_set told = angle_bit(missed);
    for (int i = 0; i < working->count; i++)
        told |= angle_bit(working->steps[i].angle);

    struct chase caved = *chase;
    caved.play.caved[caved.play.caved_count][0] = trail_end(&caved.play.trail);
    caved.play.caved[caved.play.caved_count++][1] = caved.play.target;
    pinball_chase_mark(&caved, missed);

    struct trail starts[WEB_CUPS * WEB_CUPS];
    const int count = list_starts(chase, starts);
    int least = COST_OF_NO_WAY;
    for (int i = 0; i < count && (i == 0 || least > COST_OF_MOVING); i++) {
        struct chase there = caved;
        there.play.trail = starts[i];
        there.play.kicks_left = i == 0 ? caved.play.kicks_left : 0;
        if (!pinball_chase_make_way(&there))
            continue;
        const int added = there.play.mark_count - caved.play.mark_count;
        const int cost = (i == 0 ? 0 : COST_OF_MOVING) + added * COST_OF_MARK +
                         abs(there.play.kicks_left - caved.play.kicks_left) * COST_OF_KICK;
        if (cost < least && added <= NEW_MARKS_MAX && is_as_hard(&there, demand, told)) {
            least = cost;
            *chase = there;
        }
    }
    return least < COST_OF_NO_WAY;
}
