#include "games/vector/quests/sky.h"

#include "base/numbers.h"

#include <string.h>

const struct event_type vector_hop_event = STEP_EVENT("leg");
const struct event_type vector_halt_event = {.name = "halt"};

void vector_sky_note_rocks(struct sky *sky)
{
    for (int i = 0; i < sky->rock_count; i++)
        givens_add(&sky->givens, "Rock", "%s", PAIR(sky->rocks[i]));
    if (sky->rock_count == 1)
        givens_add(&sky->givens, "Its radius", "%g", ROCK_RADIUS);
}

json_t *vector_sky_legs_json(const void *board)
{
    const struct legs *legs = &((const struct sky *)board)->legs;
    return json_pack("{so}", "vectors", vector_pairs_json(legs->items, legs->count));
}

bool vector_sky_frame(const struct pair *points, int count, struct pair *low)
{
    struct pair least = points[0];
    struct pair most = points[0];
    for (int i = 1; i < count; i++) {
        least = (struct pair){min_int(least.x, points[i].x), min_int(least.y, points[i].y)};
        most = (struct pair){max_int(most.x, points[i].x), max_int(most.y, points[i].y)};
    }
    const struct pair size = pair_sub(most, least);
    *low = (struct pair){least.x - (SKY_WIDTH - size.x) / 2, least.y - (SKY_HEIGHT - size.y) / 2};
    return size.x <= SKY_WIDTH && size.y <= SKY_HEIGHT;
}

const struct pair *vector_rock_in_way(const struct sky *sky, struct pair from, struct pair to,
                                      double spare)
{
    const struct pair *first = NULL;
    for (const struct pair *rock = sky->rocks; rock < sky->rocks + sky->rock_count; rock++)
        if (vector_leg_hits(&(struct disc){*rock, ROCK_RADIUS + spare}, from, to) &&
            (!first || pair_length(pair_sub(*rock, from)) < pair_length(pair_sub(*first, from))))
            first = rock;
    return first;
}

void vector_run_begin(struct sky *sky)
{
    sky->launches++;
    sky->run = (struct run){.points = {sky->ship}, .goal = sky->beacons[0]};
}

bool vector_run_hop(struct sky *sky, struct vec step, int part, struct events *events)
{
    enum { CRASH_STEPS = 16 };
    struct run *run = &sky->run;
    const struct vec from = run_end(run);
    struct vec to = vec_add(from, step);
    const struct pair *rock = vector_rock_in_way(sky, pair_nearest(from), pair_nearest(to), 0);
    run->crashed = rock != NULL;
    if (rock)
        run->rock = *rock;
    for (int i = 1; rock && i <= CRASH_STEPS; i++) {
        to = vec_add(from, vec_scale(step, (double)i / CRASH_STEPS));
        if (vec_distance(to, pair_vec(*rock)) < ROCK_RADIUS + ROCK_CLEARANCE)
            break;
    }
    run->parts[run->hops] = part;
    run->points[++run->hops] = to;
    events_add_step(events, &vector_hop_event, run->hops - 1, "The ship flies %s.",
                    sky->hides_stop ? "off in the wind"
                                    : phrase_of("to %s", vector_place_text(to).text).text);
    return !run->crashed;
}

void vector_run_end(struct sky *sky, bool arrived, struct events *events)
{
    sky->run.arrived = arrived;
    if (arrived && sky->beacon_count == 1)
        sky->run.lit_after[0] = sky->run.hops;
    events_add(events, &vector_halt_event, "%s",
               arrived            ? "It docks."
               : sky->run.crashed ? "It hits the rock."
                                  : "It fails to dock.");
}

double vector_run_ring(const struct sky *sky)
{
    enum { COARSENESS = 2 };
    const struct run *run = &sky->run;
    const double gap = vec_distance(run_end(run), run->goal);
    return sky->fog && !run->arrived && !run->crashed && gap > 0
               ? COARSENESS * (floor(gap / COARSENESS) + 1)
               : 0;
}

void vector_run_tell_ring(const struct sky *sky, const char *goal, struct verdict *verdict)
{
    const size_t length = strlen(verdict->text);
    if (verdict->suspects != 1 && vector_run_ring(sky) > 0)
        text_format(verdict->text + length, sizeof verdict->text - length,
                    " %s is under %g away, inside the dotted ring.", goal, vector_run_ring(sky));
}
