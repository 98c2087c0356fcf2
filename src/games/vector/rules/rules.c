#include "games/vector/rules/vector.h"

#include "base/alloc.h"
#include "base/numbers.h"

enum { VECTOR, SET, DELETE, UNDO, CLEAR, LAUNCH };
enum { ARRIVAL_POINTS = 400, PAR_POINTS = 500, FUEL_POINTS = 500, FIRST_LAUNCH_POINTS = 100 };

json_t *vector_data(void);

static const struct verb verbs[] = {
    [VECTOR] = {"vector",
                "add a vector to the plan: DX to the right, DY up",
                {{"DX", ARG_INT, -COMPONENT_MAX, COMPONENT_MAX},
                 {"DY", ARG_INT, -COMPONENT_MAX, COMPONENT_MAX}}},
    [SET] = {"set",
             "change vector N",
             {{"N", ARG_INT, 1, PLAN_MAX},
              {"DX", ARG_INT, -COMPONENT_MAX, COMPONENT_MAX},
              {"DY", ARG_INT, -COMPONENT_MAX, COMPONENT_MAX}}},
    [DELETE] = {"delete", "remove vector N", {{"N", ARG_INT, 1, PLAN_MAX}}},
    [UNDO] = {.name = "undo", .help = "remove the last vector"},
    [CLEAR] = {.name = "clear", .help = "remove every vector"},
    [LAUNCH] = {.name = "launch", .help = "fly the plan; after a crash or a miss it stays"},
};

static void tell_change(const struct voyage *voyage, const struct event_type *type, int index,
                        const char *change, struct events *events)
{
    struct text forecast = {0};
    vector_forecast(voyage, &forecast);
    struct event *event = events_add(events, type, "%s %s", change, text_string(&forecast));
    event_set(event, step_fields, index);
    text_free(&forecast);
}

static bool check_number(const struct plan *plan, int number, struct error *why)
{
    if (plan->count == 0)
        return fail(why, "the plan is empty: draw a vector first");
    return number <= plan->count ||
           fail(why, "there is no vector %d: the plan has %d", number, plan->count);
}

static bool put_vector(struct voyage *voyage, int index, struct pair vector, struct events *events,
                       struct error *why)
{
    struct plan *plan = &voyage->plan;
    const bool is_new = index == plan->count;
    if (index == PLAN_MAX)
        return fail(why, "a plan holds at most %d vectors: change or delete one", PLAN_MAX);
    if (!vector_sector_allows(&voyage->sector, vector))
        return fail(why, "%s is %.2f long, and here a vector may be at most %d",
                    vector_pair_text(vector).text, pair_length(vector), voyage->sector.max_length);
    plan->vectors[index] = vector;
    plan->count += is_new;
    char change[96];
    text_format(change, sizeof change, "Vector %d is %s, length %.2f.", index + 1,
                vector_pair_text(vector).text, pair_length(vector));
    tell_change(voyage, is_new ? &vector_vector_event : &vector_set_event, index, change, events);
    return true;
}

static bool remove_vector(struct voyage *voyage, const struct event_type *type, int number,
                          struct events *events, struct error *why)
{
    struct plan *plan = &voyage->plan;
    if (!check_number(plan, number, why))
        return false;
    for (int i = number; i < plan->count; i++)
        plan->vectors[i - 1] = plan->vectors[i];
    plan->vectors[--plan->count] = (struct pair){0, 0};
    char change[32];
    text_format(change, sizeof change, "Vector %d is removed.", number);
    tell_change(voyage, type, plan->count, change, events);
    return true;
}

static void tell_legs(const struct voyage *voyage, int legs, struct events *events)
{
    const struct sector *sector = &voyage->sector;
    for (int i = 0; i < legs; i++) {
        char wind[64] = "";
        if (sector_is_windy(sector))
            text_format(wind, sizeof wind, " + wind %s", vector_pair_text(sector->wind).text);
        events_add_step(
            events, &vector_leg_event, i, "Vector %d: %s + %s%s = %s.", i + 1,
            vector_pair_text(vector_sector_waypoint(sector, &voyage->plan, i)).text,
            vector_pair_text(voyage->plan.vectors[i]).text, wind,
            vector_pair_text(vector_sector_waypoint(sector, &voyage->plan, i + 1)).text);
    }
}

static void tell_ending(const struct voyage *voyage, const struct flight *flight,
                        struct events *events)
{
    const struct sector *sector = &voyage->sector;
    const struct pair end = vector_sector_waypoint(sector, &voyage->plan, voyage->plan.count);
    struct event *event = NULL;
    if (flight_crashes(flight))
        event = events_add(events, &vector_crash_event,
                           "Crash! Vector %d %s at %s. Adjust the plan.", flight->legs,
                           flight_crash_text(flight), vector_place_text(flight->end).text);
    else if (flight->ending == ENDS_ADRIFT)
        event = events_add(events, &vector_miss_event,
                           "Missed: the ship stops at %s, with %s still to go.",
                           vector_pair_text(end).text,
                           vector_pair_text(pair_sub(sector->target.centre, end)).text);
    else
        event = events_add(events, &vector_won_event,
                           "The ship arrives, with %d vector%s and %.2f fuel burnt.", flight->legs,
                           text_plural(flight->legs), vector_plan_fuel(&voyage->plan));
    event_set(event, step_fields, flight->legs - 1);
}

static bool launch(struct voyage *voyage, struct events *events, struct error *why)
{
    if (!check_number(&voyage->plan, 1, why))
        return false;
    if (!vector_has_fuel_for(voyage, &voyage->plan))
        return fail(why, "the plan needs %.2f fuel and the tank holds %.2f: find a shorter way",
                    vector_plan_fuel(&voyage->plan), voyage->tank);
    const struct flight flight = vector_sector_fly(&voyage->sector, &voyage->plan);
    voyage->launches++;
    voyage->crashes += flight_crashes(&flight);
    voyage->won = flight.ending == ENDS_ON_TARGET;
    tell_legs(voyage, flight.legs, events);
    tell_ending(voyage, &flight, events);
    return true;
}

static bool apply(void *state, const struct move *move, struct events *events, struct error *why)
{
    struct voyage *voyage = state;
    const int *args = move->ints;
    switch (move->verb) {
    case VECTOR:
        return put_vector(voyage, voyage->plan.count, (struct pair){args[0], args[1]}, events, why);
    case SET:
        return check_number(&voyage->plan, args[0], why) &&
               put_vector(voyage, args[0] - 1, (struct pair){args[1], args[2]}, events, why);
    case DELETE:
        return remove_vector(voyage, &vector_delete_event, args[0], events, why);
    case UNDO:
        return remove_vector(voyage, &vector_undo_event, voyage->plan.count, events, why);
    case CLEAR:
        voyage->plan = (struct plan){0};
        events_add(events, &vector_clear_event, "The plan is empty.");
        return true;
    default:
        return launch(voyage, events, why);
    }
}

static void status(const void *state, struct status *status)
{
    const struct voyage *voyage = state;
    const double fuel = vector_plan_fuel(&voyage->plan);
    status_add_fact(status, "Vectors", "%d (par %d)", voyage->plan.count, voyage->par);
    status_add_fact(status, "Fuel", "%.2f (best %.2f)", fuel, voyage->rated_fuel);
    status_add_fact(status, "Launches", "%d", voyage->launches);
    status->measures.wrong_tries = voyage->launches - voyage->won;
    if (!voyage->won)
        return;
    const int for_vectors = PAR_POINTS * voyage->par / voyage->plan.count;
    const int for_fuel = fuel <= voyage->rated_fuel + FUEL_SLACK
                             ? FUEL_POINTS
                             : (int)(FUEL_POINTS * voyage->rated_fuel / fuel + FUEL_SLACK);
    const int for_arriving = ARRIVAL_POINTS + (voyage->launches == 1 ? FIRST_LAUNCH_POINTS : 0);
    status->outcome = OUTCOME_WON;
    status->stars = vector_stars(voyage, &voyage->plan);
    if (status->stars == 1)
        text_format(status->next_star, sizeof status->next_star, "only %d vector%s", voyage->par,
                    text_plural(voyage->par));
    else
        text_format(status->next_star, sizeof status->next_star, "at most %.2f fuel",
                    vector_star_fuel(voyage));
    status->score = for_arriving + for_vectors + for_fuel;
    text_format(status->reason, sizeof status->reason, "%s %d + vectors %d + fuel %d",
                voyage->launches == 1 ? "first launch" : "arrival", for_arriving, for_vectors,
                for_fuel);
}

static bool solve(const void *state, struct text *moves, struct error *error)
{
    const struct voyage *voyage = state;
    struct plan best;
    if (!vector_sector_best_plan(&voyage->sector, &best))
        return fail(error, "no course reaches the target");
    for (int i = 0; i < best.count; i++)
        text_add(moves, "vector %d %d\n", best.vectors[i].x, best.vectors[i].y);
    text_add(moves, "launch\n");
    return true;
}

static json_t *telemetry(const void *state)
{
    const struct voyage *voyage = state;
    return json_pack("{si si si si sb}", "vectors", voyage->plan.count, "par", voyage->par,
                     "launches", voyage->launches, "crashes", voyage->crashes, "windy",
                     sector_is_windy(&voyage->sector));
}

static void count(const void *state, struct counts *counts)
{
    const struct voyage *voyage = state;
    counts_add(counts, "par", voyage->plan.count <= voyage->par && voyage->launches == 1);
    counts_add(counts, "windy", sector_is_windy(&voyage->sector) && voyage->crashes == 0);
}

/* A vector may be typed as it is shown: (4,3). */
static void spell_out(const void *state, const char *typed, struct text *move)
{
    (void)state;
    text_add(move, "%s", typed_is_bare(typed) ? "vector " : "");
    for (; *typed; typed++)
        text_add(move, "%c", *typed == '(' || *typed == ',' || *typed == ')' ? ' ' : *typed);
}

const struct rules vector_rules = {
    .id = "vector",
    .version = 2,
    .data = vector_data,
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .state_size = sizeof(struct voyage),
    .quests = &vector_quest_rules,
    .generate = vector_generate,
    .start = vector_start,
    .apply = apply,
    .status = status,
    .describe = vector_describe,
    .to_json = vector_to_json,
    .spell_out = spell_out,
    .solve = solve,
    .telemetry = telemetry,
    .count = count,
};
