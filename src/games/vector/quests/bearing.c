/* Bearing's moves and its words. */
#include "games/vector/quests/bearing.h"

#include "base/exact.h"

#include <ctype.h>
#include <stdlib.h>

static bool set_heading(struct bearing *bearing, int hop, const char *typed, struct events *events,
                        struct error *why)
{
    struct exact number;
    if (!bearing->sets_heading)
        return fail(why, "the heading is locked on here: just load the fuel");
    if (!exact_read(typed, &number, why))
        return false;
    const struct exact degrees = exact_degrees(number);
    if (exact_value(degrees) < 0 || exact_value(degrees) > FULL_TURN ||
        (degrees.bottom != 1 && bearing->sky.stage != TANGENT))
        return fail(why, "a heading is a whole number of degrees from 000 to 360");
    bearing->plan.hops[hop].heading = round_int(exact_value(degrees)) % FULL_TURN;
    events_add(events, &vector_set_event, "Hop %d heads on %03d°.", hop + 1,
               bearing->plan.hops[hop].heading);
    return true;
}

static bool set_depot(struct bearing *bearing, const char *name, struct events *events,
                      struct error *why)
{
    const int via = toupper((unsigned char)name[0]) - 'A';
    if (via < 0 || via >= bearing->sky.depot_count || name[1])
        return fail(why, "name a depot, from A to %c", 'A' + bearing->sky.depot_count - 1);
    bearing->plan.via = via;
    events_add(events, &vector_set_event, "The route is by depot %c.", 'A' + via);
    return true;
}

static bool is_ready(const struct bearing *bearing, struct error *why)
{
    if (bearing->plan.via == NO_DEPOT)
        return fail(why, "choose a depot first");
    for (int hop = 0; bearing->sets_fuel && hop < COURSE_HOPS; hop++)
        if (bearing->plan.hops[hop].fuel == 0)
            return fail(why, "hop %d has no fuel yet: load some first", hop + 1);
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct bearing *bearing = board;
    if (move->verb == MOVE_VIA)
        return set_depot(bearing, move->word, events, why);
    if (move->verb == MOVE_LAUNCH) {
        if (!is_ready(bearing, why))
            return false;
        vector_bearing_launch(bearing, events, verdict);
        return true;
    }
    const int hop = move->ints[0] - 1;
    if (move->verb == MOVE_HEADING)
        return set_heading(bearing, hop, move->text, events, why);
    if (!bearing->sets_fuel)
        return fail(why, "the fuel is loaded for you here: just set the heading");
    bearing->plan.hops[hop].fuel = move->ints[1];
    events_add(events, &vector_set_event, "Hop %d has %d fuel.", hop + 1, move->ints[1]);
    return true;
}

static void ask(const void *board, struct text *out)
{
    const struct bearing *bearing = board;
    if (bearing->sky.stage == REFUEL)
        text_add(out,
                 "Fly to ★ by a depot, which refills your tank of %d. Load each hop with exactly "
                 "its length.",
                 bearing->tank);
    else if (bearing->sky.stage == TANGENT)
        text_add(out,
                 "Calculator: fly to ★ by a depot, on %d fuel in all. Keep out of the glare: %03d° "
                 "to %03d°. Round to whole numbers.",
                 bearing->tank, bearing->glare, bearing->glare + GLARE_DEGREES);
    else
        text_add(out, "%s. Keep out of the sun's glare: %03d° to %03d°.",
                 bearing->sky.stage == THREE_FIGURES
                     ? "Fly to ★ by a depot, giving each hop's bearing"
                     : "Fly to ★ by a depot. Some lanes are logged backwards",
                 bearing->glare, bearing->glare + GLARE_DEGREES);
}

static void describe(const void *board, struct text *out)
{
    const struct bearing *bearing = board;
    givens_describe(&bearing->sky.givens, out);
    for (int hop = 0; hop < COURSE_HOPS; hop++) {
        text_add(out, "Hop %d, %s", hop + 1, vector_bearing_hop_name(bearing->plan.via, hop).text);
        if (bearing->sets_heading)
            text_add(out, ", heading %03d°", bearing->plan.hops[hop].heading);
        text_add(out, bearing->sets_fuel ? ", fuel %d.\n" : ".\n", bearing->plan.hops[hop].fuel);
    }
}

static struct phrase root_of(struct pair offset)
{
    const int square = bearing_squares_added(offset);
    const int fuel = vector_bearing_helm(offset).fuel;
    return phrase_of(fuel * fuel == square ? "√%d = %d" : "√%d, about %d", square, fuel);
}

static void tell_distance(struct pair offset, struct text *out)
{
    text_add(out, "%d² + %d² = %d, and %s. ", abs(offset.x), abs(offset.y),
             bearing_squares_added(offset), root_of(offset).text);
}

static void tell_tangent(struct pair offset, struct text *out)
{
    const int right = vector_bearing_helm(offset).heading;
    const int from = offset.y < 0 ? HALF_TURN : right > HALF_TURN ? FULL_TURN : 0;
    text_add(out, "tan = %d/%d gives %d°, ", abs(offset.x), abs(offset.y), abs(right - from));
    if (from)
        text_add(out, "%d %c %d = ", from, right < from ? '-' : '+', abs(right - from));
    text_add(out, "%s%03d°; fuel %s. ", from ? "" : "so ", right, root_of(offset).text);
}

static void tell_hop(const struct bearing *bearing, int via, int hop, struct text *out)
{
    const struct pair offset = bearing_hop_offset(bearing, via, hop);
    const int right = vector_bearing_helm(offset).heading;
    const struct slant slant = vector_bearing_slant(offset);
    text_add(out, "%s: ", vector_bearing_hop_name(via, hop).text);
    if (bearing->sky.stage == REFUEL)
        tell_distance(offset, out);
    else if (bearing->sky.stage == TANGENT)
        tell_tangent(offset, out);
    else if (bearing->sky.stage == THREE_FIGURES)
        text_add(out, "%s is %03d°, and %d %c %d = %03d°. ", vector_compass_point(slant.from),
                 slant.from, slant.from, slant.turn < 0 ? '-' : '+', abs(slant.turn), right);
    else if (!bearing_is_logged_back(bearing, via, hop))
        text_add(out, "%03d°, as logged. ", right);
    else
        text_add(out, "%d %c 180 = %03d°. ", (right + HALF_TURN) % FULL_TURN,
                 right < HALF_TURN ? '-' : '+', right);
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "Pythagoras: square a hop's two sides, add, and take the square root. For 9 E, 40 N: 81 + "
        "1600 = 1681, and √1681 = 41. Neither hop may be longer than the tank.",
        "North is 000°, east 090°, south 180° and west 270°. For 20° S of E, start at east and "
        "turn 20° towards south: 110°. Check both hops against the glare.",
        "Read which way each lane was logged. If you will fly it the other way, add or take 180°. "
        "Then check both hops against the glare.",
        "Tan of the angle from north or south is east-west ÷ north-south. Turn that far from 000°, "
        "180° or 360°. Pythagoras gives the fuel. Check glare and tank.",
    };
    const struct bearing *bearing = board;
    const struct course *answer = &bearing->answer;
    if (hint == HINT_IDEA) {
        text_add(out, "%s", ideas[bearing->sky.stage]);
    } else if (hint == HINT_FIRST_STEP) {
        tell_hop(bearing, 0, 0, out);
        text_add(out, "Do the other hops in the same way, then choose.");
    } else {
        tell_hop(bearing, answer->via, 0, out);
        tell_hop(bearing, answer->via, 1, out);
        if (bearing_depot_refuels(bearing))
            text_add(out, "Neither is over %d.", bearing->tank);
        else if (bearing->tank)
            text_add(out, "That is %d of the %d fuel, clear of the glare.",
                     vector_bearing_tank_needed(bearing, answer->via), bearing->tank);
        else
            text_add(out, "Neither is in the glare.");
    }
}

static void write_moves(const struct bearing *bearing, const struct course *course,
                        struct text *moves)
{
    text_add(moves, "via %c\n", 'A' + course->via);
    for (int hop = 0; hop < COURSE_HOPS; hop++) {
        if (bearing->sets_heading)
            text_add(moves, "heading %d %03d\n", hop + 1, course->hops[hop].heading);
        if (bearing->sets_fuel)
            text_add(moves, "fuel %d %d\n", hop + 1, course->hops[hop].fuel);
    }
    text_add(moves, "launch\n");
}

static void solve(const void *board, struct text *moves)
{
    write_moves(board, &((const struct bearing *)board)->answer, moves);
}

/* As near as the eye can judge. */
static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct bearing *bearing = board;
    struct course course = {.via = rng_between(rng, 0, bearing->sky.depot_count - 1)};
    for (int i = 0; i < COURSE_HOPS; i++) {
        struct helm *hop = &course.hops[i];
        *hop = vector_bearing_helm(bearing_hop_offset(bearing, course.via, i));
        hop->heading = wrap_int(hop->heading + rng_between(rng, -5, 5), FULL_TURN);
        hop->fuel = max_int(1, hop->fuel + rng_between(rng, -2, 2));
    }
    write_moves(board, &course, moves);
}

static json_t *to_json(const void *board)
{
    const struct bearing *bearing = board;
    const struct helm *hops = bearing->plan.hops;
    return json_pack("{si so so}", "via", bearing->plan.via + 1, "headings",
                     json_of_ints((const int[]){hops[0].heading, hops[1].heading}, COURSE_HOPS),
                     "fuel", json_of_ints((const int[]){hops[0].fuel, hops[1].fuel}, COURSE_HOPS));
}

const struct quest vector_bearing_quest = {
    .id = "bearing",
    .verbs = QUEST_VERB(MOVE_VIA) | QUEST_VERB(MOVE_HEADING) | QUEST_VERB(MOVE_FUEL) |
             QUEST_VERB(MOVE_LAUNCH),
    .generate = vector_bearing_generate,
    .open = vector_bearing_open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
