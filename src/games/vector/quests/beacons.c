/* Beacons: a vector as the step from one point to another. Its moves and its words. */
#include "games/vector/quests/tour.h"

#include <stdlib.h>

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct tour *tour = board;
    if (move->verb == MOVE_SET) {
        if (tour_goes_only_forward(tour) && (move->ints[1] < 0 || move->ints[2] < 0))
            return fail(why, "this ship flies only right and up");
        return vector_legs_set(&tour->sky.legs, move, events, why);
    }
    if (!vector_legs_are_set(&tour->sky.legs, why))
        return false;
    vector_tour_launch(tour, events, verdict);
    return true;
}

static void ask(const void *board, struct text *out)
{
    static const char *const tasks[] = {
        "Light two beacons by stopping on them. You can fly only right and up. Leg 2 starts where "
        "leg 1 ends.",
        "Stop on every beacon, in an order that misses the rock. Left and down are negative.",
        "Stop on every beacon, in an order that misses the rocks. Each leg starts where the last "
        "one ended.",
        "Fog! Stop on all three beacons, in an order that the fuel allows. A leg of (3,-2) burns "
        "3 + 2 = 5.",
        "Stop on two beacons that the fuel allows, then fly back to base. A leg of (3,-2) burns "
        "3 + 2 = 5.",
    };
    const struct tour *tour = board;
    const struct part *parts = tour->parts;
    if (tour_star_count(tour))
        text_add(out,
                 "A is %d/%d of the way from the ship to P. B is %d/%d of the way from P to Q. "
                 "Stop on both, and miss the rock.",
                 parts[0].top, parts[0].bottom, parts[1].top, parts[1].bottom);
    else
        text_add(out, "%s", tasks[tour->sky.stage]);
}

static void tell_place(const struct sky *sky, const char *name, struct vec at, struct text *out)
{
    const struct pair gap = pair_nearest(vec_sub(at, sky->ship));
    text_add(out, "%s is %d %s the ship and %d to its %s.\n", name, abs(gap.y),
             gap.y < 0 ? "below" : "above", abs(gap.x), gap.x < 0 ? "left" : "right");
}

static void describe(const void *board, struct text *out)
{
    const struct sky *sky = board;
    givens_describe(&sky->givens, out);
    if (sky->givens.count == 0) {
        for (int i = 0; i < sky->beacon_count; i++)
            tell_place(sky, phrase_of("Beacon %c", 'A' + i).text, sky->beacons[i], out);
        for (int i = 0; i < sky->rock_count; i++)
            tell_place(sky, phrase_of("A rock of radius %g", ROCK_RADIUS).text,
                       pair_vec(sky->rocks[i]), out);
    } else if (sky->rock_count > 1) {
        text_add(out, "Each rock's radius is %g.\n", ROCK_RADIUS);
    }
    vector_legs_describe(&sky->legs, out);
}

static void tell_route(const struct tour *tour, struct text *out)
{
    for (int leg = 0; leg < tour->sky.legs.count; leg++)
        text_add(out, "%s%s", leg ? ", then " : "Fly to ",
                 vector_tour_name(tour, tour->route[leg]));
    text_add(out, ". ");
}

static void tell_leg(const struct tour *tour, int leg, struct text *out)
{
    const struct pair from = tour->places[tour_from(tour, leg)];
    const struct pair to = tour->places[tour->route[leg]];
    const struct pair way = pair_sub(to, from);
    text_add(out, "Leg %d is ", leg + 1);
    if (tour->sky.stage <= NEGATIVES)
        text_add(out, "%d %s and %d %s: %s. ", abs(way.x), way.x < 0 ? "left" : "right", abs(way.y),
                 way.y < 0 ? "down" : "up", PAIR(way));
    else if (pair_is_zero(from))
        text_add(out, "%s. ", PAIR(way));
    else if (tour->route[leg] == START)
        text_add(out, "%c's opposite, %s. ", 'A' + tour_from(tour, leg), PAIR(way));
    else
        text_add(out, "%s - %s = %s. ", PAIR(to), PAIR(from), PAIR(way));
}

/* Where a beacon is that the puzzle does not place outright. */
static void tell_hidden(const struct tour *tour, int beacon, struct text *out)
{
    const struct pair at = tour->places[beacon];
    text_add(out, "%c is ", 'A' + beacon);
    if (tour_star_count(tour)) {
        const struct pair from = beacon ? tour->stars[0] : tour->places[START];
        text_add(out, "%s + %d/%d of %s = ", PAIR(from), tour->parts[beacon].top,
                 tour->parts[beacon].bottom, PAIR(pair_sub(tour->stars[beacon], from)));
    } else if (beacon > 0) {
        text_add(out, "%c + %s = ", 'A' + beacon - 1, PAIR(pair_sub(at, tour->places[beacon - 1])));
    }
    text_add(out, "%s. ", PAIR(at));
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "Find a beacon that has another one right and up from it. For each leg, count squares "
        "across, then up, from where the last leg ended.",
        "Trace a route that misses the rock. For each leg, count across, then up, from where the "
        "last one ended. Left and down are negative.",
        "Trace a route that misses the rocks. The vector of a leg is its end minus its start, for "
        "x and for y.",
        "A leg is its end minus its start. Sketch the four points, and add up the fuel of the "
        "orders that look short.",
        "Add the vectors up to find where each beacon is. The way home from a beacon is the "
        "opposite of the way out to it.",
        "Find each beacon first: take the fraction of each part of the whole way, and add that to "
        "where the way starts.",
    };
    const struct tour *tour = board;
    const struct sky *sky = &tour->sky;
    const bool hidden = sky->stage >= THE_WAY_HOME;
    if (hint == HINT_IDEA) {
        text_add(out, "%s", ideas[sky->stage]);
    } else if (hint == HINT_FIRST_STEP && hidden) {
        tell_hidden(tour, sky->beacon_count - 2, out);
        text_add(out, "Find %c in the same way, then choose a route.", 'A' + sky->beacon_count - 1);
    } else if (hint == HINT_FIRST_STEP) {
        text_add(out, "Go to %c first. ", 'A' + tour->route[0]);
        tell_leg(tour, 0, out);
        text_add(out, "Leg 2 starts from %c.", 'A' + tour->route[0]);
    } else {
        for (int i = 0; hidden && i < sky->beacon_count; i++)
            tell_hidden(tour, i, out);
        tell_route(tour, out);
        for (int leg = 0; leg < sky->legs.count; leg++)
            tell_leg(tour, leg, out);
    }
}

static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct legs answer = vector_tour_answer(board);
    vector_legs_write_moves(&answer, rng, moves);
}

static void solve(const void *board, struct text *moves)
{
    guess(board, NULL, moves);
}

const struct quest vector_beacons_quest = {
    .id = "beacons",
    .verbs = QUEST_VERB(MOVE_SET) | QUEST_VERB(MOVE_LAUNCH),
    .generate = vector_tour_generate,
    .open = vector_tour_open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = vector_sky_legs_json,
};
