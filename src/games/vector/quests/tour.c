#include "games/vector/quests/tour.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

/* A tour under way. */
struct progress {
    int leg, at, fuel;
    int route[LEGS_MAX];
};

const char *vector_tour_name(const struct tour *tour, int place)
{
    static const char *const names[PLACES] = {"A", "B", "C", "the ship"};
    return place == START && tour_comes_home(tour) ? "the base" : names[place];
}

static int fuel_for(struct pair vector)
{
    return abs(vector.x) + abs(vector.y);
}

static struct pair way_to(const struct tour *tour, const struct progress *now, int place)
{
    return pair_sub(tour->places[place], tour->places[now->at]);
}

/* Whether the next leg may end there, rocks and fuel aside. */
static bool is_open(const struct tour *tour, const struct progress *now, int place)
{
    if (tour_comes_home(tour) && now->leg == tour->sky.legs.count - 1)
        return place == START;
    for (int leg = 0; leg < now->leg; leg++)
        if (now->route[leg] == place)
            return false;
    const struct pair way = way_to(tour, now, place);
    return place < tour->sky.beacon_count &&
           (!tour_goes_only_forward(tour) || (way.x >= 0 && way.y >= 0));
}

static struct progress moved_to(const struct tour *tour, struct progress now, int place)
{
    now.fuel += fuel_for(way_to(tour, &now, place));
    now.route[now.leg++] = now.at = place;
    return now;
}

/* Tries every order. Where fuel is limited, the tank holds just what the cheapest needs. */
static void find_routes(struct tour *tour)
{
    const struct sky *sky = &tour->sky;
    const bool has_tank = sky->stage == THICK_FOG || sky->stage == THE_WAY_HOME;
    int least = 0;
    tour->route_count = 0;
    for (int order = 0; order < 1 << 2 * sky->legs.count; order++) {
        struct progress now = {.at = START};
        for (int rest = order; now.leg < sky->legs.count; rest /= PLACES) {
            const int place = rest % PLACES;
            if (!is_open(tour, &now, place) ||
                vector_rock_in_way(sky, tour->places[now.at], tour->places[place], ROCK_CLEARANCE))
                break;
            now = moved_to(tour, now, place);
        }
        if (now.leg < sky->legs.count)
            continue;
        if (tour->route_count == 0 || now.fuel < least) {
            least = now.fuel;
            memcpy(tour->route, now.route, sizeof now.route);
            tour->route_count *= !has_tank;
        }
        tour->route_count += !has_tank || now.fuel == least;
    }
    tour->tank = has_tank ? least : 0;
}

_Static_assert(PLACES == 4, "an order has two bits for each leg");

static bool is_on_chart(const struct sky *sky, struct pair at)
{
    at = pair_sub(at, sky->low);
    return at.x >= 0 && at.x <= SKY_WIDTH && at.y >= 0 && at.y <= SKY_HEIGHT;
}

bool vector_tour_settle(struct tour *tour)
{
    struct sky *sky = &tour->sky;
    /* A chart centred on hidden beacons would give them away. */
    sky->low = tour_goes_only_forward(tour) ? (struct pair){-2, -1}
                                            : (struct pair){-SKY_WIDTH / 2, -SKY_HEIGHT / 2};
    sky->ship = pair_vec(tour->places[START]);
    sky->fog = sky->stage >= THICK_FOG;
    sky->legs.count =
        tour_goes_only_forward(tour) ? min_int(sky->beacon_count, 2) : sky->beacon_count;
    bool valid = is_on_chart(sky, tour->places[START]);
    for (int i = 0; i < tour_star_count(tour); i++)
        valid = valid && is_on_chart(sky, tour->stars[i]);
    for (int i = 0; i < sky->beacon_count; i++) {
        sky->beacons[i] = pair_vec(tour->places[i]);
        valid = valid && is_on_chart(sky, tour->places[i]);
        for (int k = 0; k <= i; k++)
            valid = valid && !pair_equal(tour->places[i], tour->places[k == i ? START : k]);
    }
    if (valid)
        find_routes(tour);
    return valid && tour->route_count > 0;
}

struct legs vector_tour_answer(const struct tour *tour)
{
    struct legs legs = {.count = tour->sky.legs.count};
    for (int leg = 0; leg < legs.count; leg++)
        legs.items[leg] =
            pair_sub(tour->places[tour->route[leg]], tour->places[tour_from(tour, leg)]);
    return legs;
}

/* The open place nearest to where the vector leads; -1 at a dead end. */
static int nearest_open(const struct tour *tour, const struct progress *now, struct pair vector)
{
    int nearest = -1;
    for (int place = 0; place < PLACES; place++)
        if (is_open(tour, now, place) &&
            (nearest < 0 || pair_length(pair_sub(way_to(tour, now, place), vector)) <
                                pair_length(pair_sub(way_to(tour, now, nearest), vector))))
            nearest = place;
    return nearest;
}

/* Beacon A is measured from the start, and B from P, wherever the ship is by then. */
static void suspect_fraction(const struct tour *tour, const struct progress *now, struct pair given,
                             int place, struct verdict *verdict)
{
    const struct part part = tour->parts[place];
    const struct pair to_star = pair_sub(tour->stars[place], tour->places[now->at]);
    const struct phrase where = phrase_of("%c is %d/%d of the way from %s", 'A' + place, part.top,
                                          part.bottom, place ? "P to Q" : "the start to P");
    verdict_suspect(verdict, pair_equal(given, to_star), "whole_way", "That is star %c. %s.",
                    'P' + place, where.text);
    verdict_suspect(verdict,
                    pair_equal(pair_scale(given, part.bottom), pair_scale(to_star, part.top)),
                    "wrong_start", "You measured from %s, but %s.", vector_tour_name(tour, now->at),
                    where.text);
    verdict_suspect(verdict,
                    place > 0 && pair_equal(given, pair_sub(tour->places[place], tour->stars[0])),
                    "wrong_start", "That leads to B from P, but the ship was not at P.");
}

/* Each beacon is given by a vector from the one before it. */
static void suspect_chain(const struct tour *tour, const struct progress *now, struct pair given,
                          int place, struct verdict *verdict)
{
    if (place == START)
        verdict_suspect(verdict, pair_equal(given, way_to(tour, now, now->route[0])),
                        "last_leg_only",
                        "That undoes only the last leg. The way home undoes both.");
    else if (place > 0)
        verdict_suspect(verdict,
                        pair_equal(given, pair_sub(tour->places[place], tour->places[place - 1])),
                        "wrong_start", "That leads to %c from %c, but the ship was at %s.",
                        'A' + place, 'A' + place - 1, vector_tour_name(tour, now->at));
}

static void suspect_aim(const struct tour *tour, const struct progress *now, struct pair given,
                        int place, struct verdict *verdict)
{
    const struct pair right = way_to(tour, now, place);
    const struct pair start = tour->places[START];
    const char *name = vector_tour_name(tour, place);
    const char *from = vector_tour_name(tour, now->at);
    vector_suspect_parts(given, right, verdict);
    verdict_suspect(verdict, pair_equal(given, pair_scale(right, -1)), "backwards",
                    "That is the way from %s to %s. You need its opposite.", name, from);
    verdict_suspect(verdict, pair_equal(given, tour->places[place]), "position",
                    "That is where %s is, not how far it is from %s.", name, from);
    verdict_suspect(verdict,
                    !pair_is_zero(start) && pair_equal(given, pair_sub(tour->places[place], start)),
                    "old_start", "That leads to %s from the start, but the ship was at %s by then.",
                    name, from);
    verdict_suspect(verdict,
                    tour->sky.stage >= FROM_A_TO_B && place != START &&
                        pair_equal(given, pair_add(tour->places[place], tour->places[now->at])),
                    "points_added", "You added the two points. A leg is its end minus its start.");
    if (tour_comes_home(tour))
        suspect_chain(tour, now, given, place, verdict);
    if (place < tour_star_count(tour))
        suspect_fraction(tour, now, given, place, verdict);
}

/* The player may have meant any open place, so a slip is certain only if it fits just one of them,
 * and the ship is not a mere miscount from another. Returns the place that was most likely meant.
 */
static int diagnose(const struct tour *tour, const struct progress *now, struct pair given,
                    struct verdict *verdict)
{
    int meant = nearest_open(tour, now, given);
    if (fuel_for(pair_sub(way_to(tour, now, meant), given)) <= 1)
        return meant;
    for (int place = 0; place < PLACES; place++) {
        const int before = verdict->suspects;
        if (is_open(tour, now, place))
            suspect_aim(tour, now, given, place, verdict);
        meant = verdict->suspects > before ? place : meant;
    }
    return meant;
}

bool vector_tour_tells_slips(const struct tour *tour)
{
    struct progress now = {.at = START};
    while (now.leg < tour->sky.legs.count) {
        const struct pair way = way_to(tour, &now, tour->route[now.leg]);
        const struct pair slips[] = {
            {way.y, way.x}, {-way.x, way.y}, {way.x, -way.y}, {-way.x, -way.y}};
        for (size_t i = 0; i < (tour_goes_only_forward(tour) ? 1 : COUNT_OF(slips)); i++) {
            struct verdict verdict = {0};
            diagnose(tour, &now, slips[i], &verdict);
            if (verdict.suspects != 1)
                return false;
        }
        now = moved_to(tour, now, tour->route[now.leg]);
    }
    return true;
}

/* Such as "(2,-1) + (-5,3) = (-3,2)". */
static struct phrase sum_of(struct pair from, struct pair vector)
{
    return pair_is_zero(from)
               ? vector_pair_text(vector)
               : phrase_of("%s + %s = %s", PAIR(from), PAIR(vector), PAIR(pair_add(from, vector)));
}

/* The beacon, lit on this flight, that the vector leads to; or -1. */
static int lit_at_end(const struct tour *tour, const struct progress *now, struct pair vector)
{
    for (int leg = 0; leg < now->leg; leg++)
        if (pair_equal(vector, way_to(tour, now, now->route[leg])))
            return now->route[leg];
    return -1;
}

static void judge_failure(struct tour *tour, const struct progress *now, bool ran_dry,
                          struct verdict *verdict)
{
    struct run *run = &tour->sky.run;
    const struct pair given = tour->sky.legs.items[now->leg];
    const struct phrase sum = sum_of(tour->places[now->at], given);
    const int nearest = nearest_open(tour, now, given);
    const int leg = now->leg + 1;
    if (nearest < 0) {
        run->goal = run_end(run);
        verdict_give(verdict, VERDICT_WRONG,
                     "A dead end: no beacon lies right and up from %s. Start with another.",
                     vector_tour_name(tour, now->at));
        return;
    }
    if (pair_equal(given, way_to(tour, now, nearest))) {
        run->goal = run_end(run);
        if (ran_dry)
            verdict_give(verdict, VERDICT_WRONG, "Leg %d needed %d fuel, and only %d was left.",
                         leg, fuel_for(given), tour->tank - now->fuel);
        else
            verdict_give(verdict, VERDICT_WRONG, "Leg %d hit the rock at %s.", leg,
                         PAIR(run->rock));
        verdict_suspect(verdict, true, "order",
                        "It was aimed exactly at %s, so find another route.",
                        vector_tour_name(tour, nearest));
        return;
    }
    const int lit = nearest == START ? -1 : lit_at_end(tour, now, given);
    run->faulty_part = now->leg;
    const struct phrase how =
        run->crashed ? phrase_of("hit the rock at %s, bound for", PAIR(run->rock))
                     : phrase_of("%s", ran_dry ? "ran out of fuel, bound for" : "ended at");
    verdict_give(verdict, VERDICT_WRONG, "Leg %d %s %s, %s.", leg, how.text, sum.text,
                 nearest == START ? "not at the base"
                 : lit >= 0       ? phrase_of("but %c is already lit", 'A' + lit).text
                                  : "where no beacon is");
    run->goal = pair_vec(tour->places[lit >= 0 ? nearest : diagnose(tour, now, given, verdict)]);
    /* In fog, which beacon was meant is the player's to find. */
    if (tour->sky.fog)
        run->goal = pair_vec(tour->places[nearest]);
    vector_run_tell_ring(&tour->sky, nearest == START ? "The base" : "The nearest", verdict);
}

static void judge_success(const struct tour *tour, const struct progress *done,
                          struct verdict *verdict)
{
    const struct legs *legs = &tour->sky.legs;
    struct text sum = {0};
    for (int leg = 0; leg < legs->count; leg++)
        text_add(&sum, "%s%s", leg ? " + " : "", PAIR(legs->items[leg]));
    verdict_give(verdict, VERDICT_RIGHT, "%s In all, %s = %s.",
                 tour_comes_home(tour) ? "Home, on the last drop!"
                 : tour->tank          ? "Lit, on the last drop!"
                                       : "The beacons are lit!",
                 text_string(&sum), PAIR(pair_sub(tour->places[done->at], tour->places[START])));
    text_free(&sum);
}

void vector_tour_launch(struct tour *tour, struct events *events, struct verdict *verdict)
{
    struct sky *sky = &tour->sky;
    struct progress now = {.at = START};
    bool ran_dry = false;
    vector_run_begin(sky);
    while (now.leg < sky->legs.count) {
        const struct pair vector = sky->legs.items[now.leg];
        const int place = nearest_open(tour, &now, vector);
        const int left = tour->tank - now.fuel;
        ran_dry = tour->tank && fuel_for(vector) > left;
        const double share = ran_dry ? (double)left / fuel_for(vector) : 1;
        if (!vector_run_hop(sky, vec_scale(pair_vec(vector), share), now.leg, events) || ran_dry ||
            place < 0 || !pair_equal(vector, way_to(tour, &now, place)))
            break;
        if (place != START)
            sky->run.lit_after[place] = sky->run.hops;
        now = moved_to(tour, now, place);
    }
    vector_run_end(sky, now.leg == sky->legs.count, events);
    if (sky->run.arrived)
        judge_success(tour, &now, verdict);
    else
        judge_failure(tour, &now, ran_dry, verdict);
}
