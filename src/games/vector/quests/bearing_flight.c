/* Flying a course of `bearing`, and saying what went wrong. */
#include "games/vector/quests/bearing.h"

#include <limits.h>
#include <stdlib.h>

/* The hop on which the flight ended. */
struct attempt {
    int hop, fuel_left;
    struct pair offset;
    struct helm mine, right;
    bool is_logged_back;
};

static struct attempt attempt_at(const struct bearing *bearing, int via, int hop)
{
    const struct pair offset = bearing_hop_offset(bearing, via, hop);
    const struct helm right = vector_bearing_helm(offset);
    const struct helm *set = bearing->plan.hops;
    const int burnt = hop && !bearing_depot_refuels(bearing) ? set[0].fuel : 0;
    return (struct attempt){hop,
                            bearing->tank ? bearing->tank - burnt : INT_MAX,
                            offset,
                            {bearing->sets_heading ? set[hop].heading : right.heading,
                             bearing->sets_fuel ? set[hop].fuel : right.fuel},
                            right,
                            bearing_is_logged_back(bearing, via, hop)};
}

static bool is_exact(const struct attempt *attempt)
{
    return attempt->mine.heading == attempt->right.heading &&
           attempt->mine.fuel == attempt->right.fuel;
}

/* The tank is empty before the lane's end. */
static bool runs_dry(const struct attempt *attempt)
{
    return attempt->fuel_left < attempt->right.fuel && attempt->fuel_left <= attempt->mine.fuel;
}

/* A wrong heading this near may be a careless reading or rounding, so no slip is named. */
enum { NEAR_DEGREES = 5, HEADING_SLIPS_MAX = 5 };

static bool is_near(const struct attempt *attempt)
{
    return abs(turn_between(attempt->right.heading, attempt->mine.heading)) <= NEAR_DEGREES;
}

struct heading_slips {
    struct heading_slip {
        int heading;
        const char *id;
        struct phrase text;
    } items[HEADING_SLIPS_MAX];
    int count;
};

static void add_slip(struct heading_slips *slips, int heading, const char *id, const char *text)
{
    slips->items[slips->count++] =
        (struct heading_slip){wrap_int(heading, FULL_TURN), id, phrase_of("%s", text)};
}

static void add_bare_angle(struct heading_slips *slips, int angle)
{
    add_slip(slips, angle, "bare_angle",
             "That is only the small angle. A bearing is measured all the way from north.");
}

static void add_wrong_side(struct heading_slips *slips, struct slant slant)
{
    add_slip(
        slips, slant.from - slant.turn, "wrong_side",
        phrase_of("You turned the wrong way from due %s.", vector_compass_point(slant.from)).text);
}

/* The heading that each common mistake gives on a lane. Some are listed because they agree with
 * another, so that neither is named. */
static struct heading_slips slips_on(int stage, const struct attempt *attempt)
{
    static const char mirrored[] =
        "Taking it from 180 or 360 mirrors it. Turning round adds or takes 180.";
    const struct pair offset = attempt->offset;
    const int right = attempt->right.heading;
    const int other_axis = right + QUARTER_TURN - 2 * (right % QUARTER_TURN);
    const int back = right + HALF_TURN;
    const struct slant slant = vector_bearing_slant(offset);
    struct heading_slips slips = {0};
    if (stage == THREE_FIGURES || stage == TANGENT) {
        add_slip(&slips, -right, "anticlockwise",
                 "You measured anticlockwise. Bearings go clockwise from north.");
        /* West of north, it is what is left if the step of taking it from 360 is forgotten. */
        if (offset.x < 0 && offset.y > 0)
            add_bare_angle(&slips, acute_angle(right));
    }
    if (stage == THREE_FIGURES) {
        add_bare_angle(&slips, abs(slant.turn));
        add_wrong_side(&slips, slant);
        add_slip(&slips, other_axis, "wrong_axis",
                 phrase_of("Start at %s, the last letter, and turn from there.",
                           vector_compass_point(slant.from))
                     .text);
    } else if (stage == TANGENT) {
        add_slip(&slips, other_axis, "wrong_axis",
                 "That uses the triangle's other angle. Find the one from north or south.");
        if (right > QUARTER_TURN)
            add_bare_angle(&slips, QUARTER_TURN - acute_angle(right));
        if (offset.y < 0) {
            add_bare_angle(&slips, acute_angle(right));
            add_wrong_side(&slips, (struct slant){HALF_TURN, right - HALF_TURN});
        }
    } else if (attempt->is_logged_back) {
        add_slip(&slips, back, "not_reversed", "That is the bearing from the other end.");
        add_slip(&slips, FULL_TURN - back, "mirrored", mirrored);
        add_slip(&slips, HALF_TURN - back, "mirrored", mirrored);
    } else if (stage == RETURN_BEARING) {
        add_slip(&slips, back, "needless_reverse", "That lane was logged the way you fly it.");
    }
    return slips;
}

static void diagnose_heading(int stage, const struct attempt *attempt, struct verdict *verdict)
{
    const struct heading_slips slips = slips_on(stage, attempt);
    for (int i = 0; i < slips.count; i++)
        verdict_suspect(verdict, attempt->mine.heading == slips.items[i].heading, slips.items[i].id,
                        "%s", slips.items[i].text.text);
}

/* Whether the wrong number could have been worked out for, or copied from, another lane. */
static bool suits_another_lane(const struct bearing *bearing, const struct attempt *attempt)
{
    for (int lane = 0; lane < bearing_lane_count(bearing); lane++) {
        const struct pair offset = bearing_lane(bearing, lane);
        const struct helm other = vector_bearing_helm(offset);
        const int turn = wrap_int(attempt->mine.heading - other.heading, FULL_TURN);
        if (!pair_equal(offset, attempt->offset) &&
            (attempt->mine.heading == attempt->right.heading
                 ? attempt->mine.fuel == other.fuel
                 : turn == 0 || (turn == HALF_TURN && bearing->sky.stage == RETURN_BEARING)))
            return true;
    }
    return false;
}

bool vector_bearing_tells_slips(const struct bearing *bearing)
{
    for (int lane = 0; lane < bearing_lane_count(bearing); lane++) {
        struct attempt attempt = attempt_at(bearing, lane / COURSE_HOPS, lane % COURSE_HOPS);
        const struct heading_slips slips = slips_on(bearing->sky.stage, &attempt);
        attempt.mine = (struct helm){attempt.right.heading, bearing_sides_added(attempt.offset)};
        if (bearing->sets_fuel && suits_another_lane(bearing, &attempt))
            return false;
        for (int i = 0; i < slips.count; i++) {
            attempt.mine.heading = slips.items[i].heading;
            if (is_near(&attempt) || suits_another_lane(bearing, &attempt))
                return false;
        }
    }
    return true;
}

/* "north-east", or "due east". */
static struct phrase quarter_of(int heading)
{
    if (heading % QUARTER_TURN == 0)
        return phrase_of("due %s", vector_compass_point(heading));
    return phrase_of("%s-%s", abs(turn_between(0, heading)) < QUARTER_TURN ? "north" : "south",
                     heading < HALF_TURN ? "east" : "west");
}

static struct phrase heading_fault(const struct attempt *attempt)
{
    const struct phrase mine = quarter_of(attempt->mine.heading);
    const struct phrase right = quarter_of(attempt->right.heading);
    if (is_near(attempt))
        return phrase_of("is close, but docking needs the very degree");
    if (!text_equal(mine.text, right.text))
        return phrase_of("is %s, not %s", mine.text, right.text);
    return phrase_of(turn_between(attempt->right.heading, attempt->mine.heading) > 0
                         ? "turns too far clockwise"
                         : "is not far enough clockwise");
}

/* Where several thoughts give the heading, none is named, and the rule that they all break is
 * told. */
static void judge_heading(const struct bearing *bearing, const struct attempt *attempt,
                          struct text *told, struct verdict *verdict)
{
    const int stage = bearing->sky.stage;
    struct verdict trial = {0};
    if (!is_near(attempt))
        diagnose_heading(stage, attempt, &trial);
    text_add(told, " %s.", heading_fault(attempt).text);
    if (trial.suspects == 1 && !suits_another_lane(bearing, attempt))
        diagnose_heading(stage, attempt, verdict);
    else if (trial.suspects > 0)
        text_add(told, stage == RETURN_BEARING
                           ? " The way out is 180° round from the way back."
                           : " A bearing is the whole turn clockwise from north.");
}

static void diagnose_fuel(const struct bearing *bearing, const struct attempt *attempt,
                          struct verdict *verdict)
{
    const int fuel = attempt->mine.fuel;
    const bool may_be_slip = !suits_another_lane(bearing, attempt);
    verdict_suspect(verdict, may_be_slip && fuel == bearing_sides_added(attempt->offset),
                    "lengths_added",
                    "You added the two sides. Square them, add, then take the square root.");
    verdict_suspect(verdict, may_be_slip && fuel == bearing_squares_added(attempt->offset),
                    "root_missing", "You squared and added. Now take the square root.");
}

/* The heading is right, or so near it that a pupil would only nudge it and be dazzled again. */
static void judge_lane_in_glare(const struct bearing *bearing, const struct attempt *attempt,
                                struct text *told, struct verdict *verdict)
{
    const bool is_dazzled = bearing_is_in_glare(bearing, attempt->mine.heading);
    if (is_exact(attempt))
        verdict_suspect(verdict, true, "order", "That was worked out right, so try another depot.");
    else if (attempt->mine.heading == attempt->right.heading)
        text_add(told, " No load of fuel will help: try another depot.");
    else if (is_dazzled)
        text_add(told, " It is a little off, but the true bearing is in the glare too: try another "
                       "depot.");
    else
        text_add(told,
                 " %03d° just misses, and the true bearing is in the glare: try another depot.",
                 attempt->mine.heading);
}

/* What stopped the ship comes first, as the picture shows it, and then the number at fault. */
static void judge_failure(struct bearing *bearing, const struct attempt *attempt, struct text *told,
                          struct verdict *verdict)
{
    struct run *run = &bearing->sky.run;
    const bool is_dazzled = bearing_is_in_glare(bearing, attempt->mine.heading);
    const bool is_dry = !is_dazzled && runs_dry(attempt);
    text_add(told, "%s:", vector_bearing_hop_name(bearing->plan.via, attempt->hop).text);
    if (is_dazzled)
        text_add(told, " %03d° is into the glare.", attempt->mine.heading);
    if (is_dry)
        text_add(told, " the tank ran dry after %d.", attempt->fuel_left);
    if (is_near(attempt) && bearing_is_in_glare(bearing, attempt->right.heading)) {
        judge_lane_in_glare(bearing, attempt, told, verdict);
        return;
    }
    if (is_exact(attempt)) {
        if (bearing_depot_refuels(bearing))
            text_add(told, " The hop is %d long.", attempt->right.fuel);
        else
            text_add(told, " It needed %d: %d + %d is over %d.", attempt->right.fuel,
                     bearing->plan.hops[0].fuel, bearing->plan.hops[1].fuel, bearing->tank);
        verdict_suspect(verdict, true, "order", "That was worked out right, so try another depot.");
        return;
    }
    run->faulty_part = is_dry ? 0 : attempt->hop;
    if (is_dry && is_near(attempt)) {
        text_add(told, " This %s is too long: try another depot.",
                 bearing_depot_refuels(bearing) ? "hop" : "route");
        if (attempt->mine.heading == attempt->right.heading)
            diagnose_fuel(bearing, attempt, verdict);
    } else if (attempt->mine.heading != attempt->right.heading) {
        text_add(told, is_dazzled ? " It" : " %03d°", attempt->mine.heading);
        judge_heading(bearing, attempt, told, verdict);
    } else {
        run->faulty_field = bearing->sets_heading;
        diagnose_fuel(bearing, attempt, verdict);
        /* "Too much" or "too little" would lead to the answer by halving. */
        text_add(told, " %d is not the distance.%s", attempt->mine.fuel,
                 verdict->suspects == 1 ? ""
                                        : " Square the two sides, add, then take the square root.");
    }
}

/* Too big a load always carries the ship past the lane's end, if the tank can get it that far. */
static double distance_flown(const struct attempt *attempt)
{
    if (runs_dry(attempt))
        return attempt->fuel_left;
    if (attempt->mine.fuel == attempt->right.fuel)
        return pair_length(attempt->offset);
    return min_int(attempt->mine.fuel, max_int(attempt->fuel_left, attempt->right.fuel + 1));
}

/* False unless it docks. In the glare, the pilot gives up half-way. */
static bool fly(struct bearing *bearing, const struct attempt *attempt, struct events *events)
{
    struct sky *sky = &bearing->sky;
    const struct helm mine = attempt->mine;
    const struct vec whole = pair_vec(attempt->offset);
    const bool is_dazzled = bearing_is_in_glare(bearing, mine.heading);
    const bool docks = is_exact(attempt) && !is_dazzled && mine.fuel <= attempt->fuel_left;
    const struct vec way =
        mine.heading == attempt->right.heading ? vec_unit(whole) : bearing_way(mine.heading);
    const double distance = distance_flown(attempt) * (is_dazzled ? 0.5 : 1);
    sky->run.goal = vec_add(run_end(&sky->run), whole);
    vector_run_hop(sky, docks ? whole : vec_scale(way, distance), attempt->hop, events);
    return docks;
}

void vector_bearing_launch(struct bearing *bearing, struct events *events, struct verdict *verdict)
{
    const struct course *plan = &bearing->plan;
    vector_run_begin(&bearing->sky);
    for (int hop = 0; hop < COURSE_HOPS; hop++) {
        const struct attempt attempt = attempt_at(bearing, plan->via, hop);
        if (!fly(bearing, &attempt, events)) {
            vector_run_end(&bearing->sky, false, events);
            struct text told = {0};
            judge_failure(bearing, &attempt, &told, verdict);
            verdict_give(verdict, VERDICT_WRONG, "%s", text_string(&told));
            text_free(&told);
            return;
        }
    }
    vector_run_end(&bearing->sky, true, events);
    if (bearing_depot_refuels(bearing))
        verdict_give(verdict, VERDICT_RIGHT,
                     "Docked! By %c, hops of %d and %d both fit your tank of %d.", 'A' + plan->via,
                     plan->hops[0].fuel, plan->hops[1].fuel, bearing->tank);
    else if (bearing->tank)
        verdict_give(verdict, VERDICT_RIGHT, "Docked! By %c, it took %d + %d = %d of your %d fuel.",
                     'A' + plan->via, plan->hops[0].fuel, plan->hops[1].fuel,
                     plan->hops[0].fuel + plan->hops[1].fuel, bearing->tank);
    else
        verdict_give(verdict, VERDICT_RIGHT, "Docked, and clear of the glare!");
}
