/* Dealing and opening Chase's tables. */
#include "games/pinball/quests/chase.h"

#include <string.h>

enum { FORMS_MAX = 3, KICKS_MIN = 3, GIFTS_MAX = 1, GIVEN_MAX = 6 };
enum { COURSES_PER_WEB = 40, MARKINGS_PER_COURSE = 40 };

static const struct plan {
    int form_count, forms[FORMS_MAX];
    unsigned ideas[IDEAS_MAX]; /* no route can be worked out without either */
    int marks, kicks, steps;   /* the most of each; steps are for one kick */
} plans[] = {
    [ON_A_LINE] = {3, {WEB_RAILS, WEB_LADDER, WEB_GATE}, {FACT_LINE}, 5, 4, 1},
    [PARALLEL_RAILS] = {2, {WEB_ZIGZAG, WEB_GAP}, {FACT_PARALLEL}, 4, 4, 2},
    [TRIANGLES] = {2, {WEB_ZIGZAG, WEB_CROSS}, {FACT_TRIANGLE}, 5, 4, 2},
    [QUADRILATERALS] = {2, {WEB_LADDER, WEB_GAP}, {FACT_QUADRILATERAL}, 5, 4, 3},
    [REGULAR_POLYGON] = {2, {WEB_PENTAGON, WEB_HEXAGON}, {FACT_REGULAR | FACT_DIAGONAL}, 3, 4, 3},
    [ALL_TOGETHER] = {1, {WEB_CROSS}, {FACT_PARALLEL, FACT_TRIANGLE | FACT_QUADRILATERAL}, 4, 4, 3},
};

unsigned pinball_chase_taught(int stage)
{
    unsigned kinds = FACT_POINT;
    for (int i = 0; i <= stage; i++)
        kinds |= plans[i].ideas[0];
    return kinds;
}

unsigned pinball_chase_idea(int stage, int idea)
{
    return plans[stage].ideas[idea];
}

static void begin(struct chase *chase, int stage)
{
    chase->stage = stage;
    chase->web.has_parallels = plans[stage].ideas[0] == FACT_PARALLEL;
    chase->play = (struct chase_play){.trail.count = 2, .target = NO_POINT};
}

/* The ball, the gems and the tube each have a cup, and the ball has come along a lane. */
static bool is_course(const struct chase *chase)
{
    const struct trail *trail = &chase->play.trail;
    const int cups[] = {trail->cups[0], trail->cups[1], chase->gems[0], chase->gems[1],
                        chase->tube};
    for (int i = 0; i < (int)COUNT_OF(cups); i++)
        if (cups[i] == NO_POINT || cups[i] >= WEB_CUPS || ints_contain(cups, i, cups[i]))
            return false;
    return web_has_lane(&chase->web, cups[0], cups[1]);
}

static int pick_cup(const struct web *web, struct rng *rng)
{
    return pinball_web_point(web, WEB_LETTERS[rng_below(rng, WEB_CUPS)]);
}

/* False unless there is a choice to make at the first kick, and enough routes to choose from. */
static bool deal_course(struct chase *chase, struct rng *rng, struct routes *routes)
{
    do {
        for (int i = 0; i < GEMS; i++) {
            chase->play.trail.cups[i] = pick_cup(&chase->web, rng);
            chase->gems[i] = pick_cup(&chase->web, rng);
        }
        chase->tube = pick_cup(&chase->web, rng);
    } while (!is_course(chase) || chase->gems[0] > chase->gems[1]);
    chase->kicks = rng_between(rng, KICKS_MIN, plans[chase->stage].kicks);
    pinball_chase_routes(chase, &chase->play.trail, chase->kicks, EVERY_ANGLE, routes);
    bool has_choice = false;
    for (int i = 1; i < routes->count; i++)
        has_choice |= routes->items[i].cups[0] != routes->items[0].cups[0];
    return has_choice && routes->count > 2;
}

/* Marks beside the kicks of two routes, for a level whose facts go no further than that. */
static angle_set supplements(const struct facts *facts, const struct routes *routes,
                             struct rng *rng)
{
    const angle_set needs = routes->items[rng_below(rng, routes->count)].needs;
    const angle_set both = needs | routes->items[rng_below(rng, routes->count)].needs;
    angle_set beside = 0;
    for (const struct web_fact *fact = facts->items; fact < facts->items + facts->count; fact++)
        for (int term = 0; fact->kind == FACT_LINE && term < fact->count; term++)
            for (int other = 0; angle_is_in(both, fact->angles[term]) && other < fact->count;
                 other++)
                beside |= other == term ? 0 : angle_bit(fact->angles[other]);
    return beside;
}

/* No mark follows from the others, and none is a right angle, which is its own supplement. In the
 * first level one may follow by facts that come later: without that, few webs have two routes. */
static angle_set deal_marks(const struct chase *chase, const struct facts *facts, angle_set choice,
                            struct rng *rng)
{
    const struct web *web = &chase->web;
    int wanted = plans[chase->stage].marks - rng_below(rng, 2);
    int angles[WEB_ANGLES];
    int count = 0;
    angle_set known = 0;
    angle_set fixed = pinball_facts_fixed(web, known);
    for (int angle = 0; angle < web->angle_count; angle++)
        if (angle_is_in(choice, angle) && web->angles[angle].is_single &&
            web->angles[angle].degrees != QUARTER_TURN)
            angles[count++] = angle;
    while (count > 0 && wanted > 0) {
        const int pick = rng_below(rng, count);
        const int mark = angles[pick];
        angles[pick] = angles[--count];
        if (angle_is_in(fixed, mark))
            continue;
        known |= angle_bit(mark);
        struct reach reach;
        fixed = chase->stage == ON_A_LINE
                    ? pinball_facts_reach(facts, pinball_chase_taught(ON_A_LINE), known,
                                          WORKING_MAX, &reach)
                    : pinball_facts_fixed(web, known);
        wanted--;
    }
    return known;
}

/* A gift is marked, or straight on. The stock angles are the same in every web of a form. */
static bool needs_thought(const struct route *route, angle_set gifts, angle_set stock)
{
    int thoughts = 0;
    for (int kick = 0; kick < route->kicks; kick++)
        thoughts += !angle_is_in(gifts, route->angles[kick]);
    return route->kicks >= KICKS_MIN && route->kicks - thoughts <= GIFTS_MAX &&
           (route->needs & ~gifts & ~stock);
}

static int count_within(const struct routes *routes, angle_set allowed)
{
    int count = 0;
    for (int i = 0; i < routes->count; i++)
        count += !(routes->items[i].needs & ~allowed);
    return count;
}

/* The marks fix two routes or more, but not all. Those can be worked out, but none without the
 * level's ideas. */
static bool is_good_puzzle(const struct chase *chase, const struct facts *facts,
                           const struct routes *routes, angle_set known)
{
    const struct plan *plan = &plans[chase->stage];
    const angle_set fixed = pinball_facts_fixed(&chase->web, known);
    const unsigned taught = pinball_chase_taught(chase->stage);
    const int winners = count_within(routes, fixed);
    struct reach reach;
    if (winners < 2 || winners == routes->count ||
        count_within(routes, pinball_facts_reach(facts, taught, known, plan->steps, &reach)) < 2 ||
        count_within(routes, pinball_facts_reach(facts, taught, known, WORKING_MAX, &reach)) <
            winners)
        return false;
    const angle_set gifts = known | pinball_facts_reach(facts, FACT_POINT, 0, 1, &reach);
    const angle_set stock = pinball_facts_fixed(&chase->web, 0);
    for (const struct route *route = routes->items; route < routes->items + routes->count; route++)
        if (!(route->needs & ~fixed) &&
            (!needs_thought(route, gifts, stock) || pinball_chase_is_monotonous(chase, route)))
            return false;
    for (int idea = 0; idea < IDEAS_MAX && plan->ideas[idea]; idea++)
        if (count_within(routes, pinball_facts_reach(facts, FACT_ANY & ~plan->ideas[idea], known,
                                                     OUT_OF_REACH - 1, &reach)) > 0)
            return false;
    return true;
}

/* The marks, or none if this web gave no good puzzle. */
static angle_set deal_on_web(struct chase *chase, struct rng *rng)
{
    struct facts facts;
    struct routes routes;
    pinball_facts_list(&chase->web, &facts);
    for (int course = 0; course < COURSES_PER_WEB; course++) {
        if (!deal_course(chase, rng, &routes))
            continue;
        for (int marking = 0; marking < MARKINGS_PER_COURSE; marking++) {
            const angle_set known = deal_marks(
                chase, &facts,
                chase->stage == ON_A_LINE ? supplements(&facts, &routes, rng) : EVERY_ANGLE, rng);
            if (is_good_puzzle(chase, &facts, &routes, known))
                return known;
        }
    }
    return 0;
}

json_t *pinball_chase_generate(int stage, struct rng *rng)
{
    struct chase chase = {0};
    struct web *web = &chase.web;
    angle_set known = 0;
    begin(&chase, stage);
    web->form = plans[stage].forms[rng_below(rng, plans[stage].form_count)];
    web->is_upturned = rng_below(rng, 2);
    while (!known) {
        pinball_web_deal(web, rng);
        known = deal_on_web(&chase, rng);
    }
    json_t *marks = json_array();
    for (int angle = 0; angle < web->angle_count; angle++)
        if (angle_is_in(known, angle))
            json_array_append_new(marks, json_string(pinball_web_name(web, angle).text));
    return json_pack("{si sb so so so so so si}", "form", web->form, "upturned", web->is_upturned,
                     "headings", json_of_ints(web->headings, pinball_web_line_count(web)), "marks",
                     marks, "start", pinball_web_json_of_points(chase.play.trail.cups, 2), "gems",
                     pinball_web_json_of_points(chase.gems, GEMS), "tube",
                     pinball_web_json_of_points(&chase.tube, 1), "kicks", chase.kicks);
}

static bool read_points(const struct web *web, const json_t *value, const char *what, int count,
                        int *points, struct error *error)
{
    const char *letters = json_string_value(value);
    bool is_read = letters && strlen(letters) == (size_t)count;
    for (int i = 0; is_read && i < count; i++) {
        points[i] = pinball_web_point(web, letters[i]);
        is_read = points[i] != NO_POINT;
    }
    if (!is_read)
        error_set(error, "%s must be %d of the web's letters", what, count);
    return is_read;
}

static bool read_web(struct web *web, int stage, const json_t *puzzle, struct error *error)
{
    web->is_upturned = json_is_true(json_object_get(puzzle, "upturned"));
    return json_read_int_at(puzzle, "form", 0, WEB_FORMS - 1, &web->form, error) &&
           (ints_contain(plans[stage].forms, plans[stage].form_count, web->form) ||
            fail(error, "this level has no web of form %d", web->form)) &&
           json_read_ints_at(puzzle, "headings", pinball_web_line_count(web), 0, FULL_TURN - 1,
                             web->headings, error) &&
           (pinball_web_build(web) ||
            fail(error, "those headings make no web that is clear to see"));
}

static bool read_marks(struct chase *chase, const json_t *marks, struct error *error)
{
    int count = 0;
    if (!json_read_list(marks, "marks", 1, GIVEN_MAX, &count, error))
        return false;
    for (int i = 0; i < count; i++) {
        int points[3];
        if (!read_points(&chase->web, json_array_get(marks, (size_t)i), "a mark", 3, points, error))
            return false;
        const int angle = chase->web.angle_of[points[0]][points[1]][points[2]];
        if (angle == NO_ANGLE || !chase->web.angles[angle].is_single)
            return fail(error, "mark %d is not an angle between two lines side by side", i + 1);
        pinball_chase_mark(chase, angle);
    }
    chase->given_count = chase->play.mark_count;
    return true;
}

bool pinball_chase_open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct chase *chase = board;
    const struct web *web = &chase->web;
    begin(chase, stage);
    if (!read_web(&chase->web, stage, puzzle, error) ||
        !read_marks(chase, json_object_get(puzzle, "marks"), error) ||
        !read_points(web, json_object_get(puzzle, "start"), "start", 2, chase->play.trail.cups,
                     error) ||
        !read_points(web, json_object_get(puzzle, "gems"), "gems", GEMS, chase->gems, error) ||
        !read_points(web, json_object_get(puzzle, "tube"), "tube", 1, &chase->tube, error) ||
        !json_read_int_at(puzzle, "kicks", 1, plans[stage].kicks, &chase->kicks, error))
        return false;
    chase->play.kicks_left = chase->kicks;
    if (!is_course(chase))
        return fail(error, "the start must be a lane, and the gems and the tube three other cups");
    return pinball_chase_best_route(chase).kicks > 0 ||
           fail(error, "no route to the tube can be worked out from those marks");
}
