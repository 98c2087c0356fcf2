/* Thrust's moves, its flight and its words. */
#include "games/vector/quests/thrust.h"

#include "base/numbers.h"

/* Whether the first thruster stops short of, past or beside every depot. */
static bool is_stranded(const struct thrust *thrust)
{
    return thrust->sky.depot_count &&
           vector_thrust_depot(thrust, thrust->first, thrust->burns[thrust->first]) < 0;
}

/* Whether the first thruster stops on or next to a depot, which may then be what was meant. */
static bool stops_by_depot(const struct thrust *thrust)
{
    const struct pair stop =
        pair_scale(thrust->thrusters[thrust->first], thrust->burns[thrust->first]);
    for (int i = 0; i < thrust->sky.depot_count; i++)
        if (pair_length(pair_sub(stop, thrust->sky.depots[i])) <= 1)
            return true;
    return false;
}

/* Whether the burns of the hop that failed are one part of its right vector, and no miscount. */
static bool counts_squares(const struct thrust *thrust)
{
    const int k = is_stranded(thrust) ? thrust->first : !thrust->first;
    const int mine = thrust->burns[k];
    const struct pair hop = pair_scale(thrust->thrusters[k], thrust->answer[k]);
    return thrust->sky.depot_count && thrust->first == thrust->answer_first &&
           !(is_stranded(thrust) && stops_by_depot(thrust)) && mine > thrust->answer[k] + 1 &&
           (mine == abs(hop.x) || mine == abs(hop.y));
}

static void diagnose(const struct thrust *thrust, struct verdict *verdict)
{
    const int *mine = thrust->burns;
    const int *right = thrust->answer;
    const struct pair end = thrust_end(thrust, mine);
    const bool reaches = pair_equal(end, thrust->beacon);
    const bool swapped = thrust->count == 2 && mine[0] == right[1] && mine[1] == right[0];
    const bool unsigned_right =
        thrust->reverses && abs(mine[0]) == abs(right[0]) && abs(mine[1]) == abs(right[1]);
    verdict_suspect(verdict, reaches && (thrust->sky.run.crashed || is_stranded(thrust)), "order",
                    "Those burns add up. Fire the other thruster first.");
    if (reaches)
        return;
    const bool fits_one_part = end.x == thrust->beacon.x || end.y == thrust->beacon.y;
    /* Aiming for another depot gives a swap by chance, and so does being one out on each. */
    if (swapped && (thrust->sky.depot_count || abs(right[0] - right[1]) == 1))
        return;
    verdict_suspect(verdict, swapped, "burns_swapped", "You gave a's burns to b, and b's to a.");
    verdict_suspect(verdict, unsigned_right, "sign",
                    "The sizes are right. Check which thruster must fire in reverse.");
    verdict_suspect(verdict, fits_one_part && !is_stranded(thrust), "one_part",
                    "That gets %s right, but both parts must fit.",
                    end.x == thrust->beacon.x ? "across" : "up");
    verdict_suspect(verdict, counts_squares(thrust), "squares_as_burns",
                    "You counted squares, not burns. Divide by the squares in one burn.");
}

/* Such as "4a - 2b = (8,4) + (2,-4) = (10,0)". */
static void tell_mix(const struct thrust *thrust, struct text *out)
{
    const int *burns = thrust->burns;
    for (int i = 0; i < thrust->count; i++) {
        const int k = thrust_in_turn(thrust, i);
        text_add(out, "%s%d%c",
                 i == 0         ? ""
                 : burns[k] < 0 ? " - "
                                : " + ",
                 i ? abs(burns[k]) : burns[k], 'a' + k);
    }
    for (int i = 0; i < thrust->count; i++) {
        const int k = thrust_in_turn(thrust, i);
        text_add(out, "%s%s", i ? " + " : " = ", PAIR(pair_scale(thrust->thrusters[k], burns[k])));
    }
    text_add(out, " = %s", PAIR(thrust_end(thrust, burns)));
}

static void launch(struct thrust *thrust, struct events *events, struct verdict *verdict)
{
    struct sky *sky = &thrust->sky;
    vector_run_begin(sky);
    for (int i = 0; i < (is_stranded(thrust) ? 1 : thrust->count); i++) {
        const int k = thrust_in_turn(thrust, i);
        const struct pair step = pair_scale(thrust->thrusters[k], thrust->burns[k] < 0 ? -1 : 1);
        for (int burn = 0; burn < abs(thrust->burns[k]) && !sky->run.crashed &&
                           (!thrust->fuel || sky->run.hops < thrust->fuel);
             burn++)
            vector_run_hop(sky, pair_vec(step), k, events);
    }
    const struct pair end = pair_nearest(run_end(&sky->run));
    const bool ran_dry = thrust->fuel && thrust_total(thrust->burns) > thrust->fuel;
    vector_run_end(sky,
                   !sky->run.crashed && !ran_dry && !is_stranded(thrust) &&
                       pair_equal(end, thrust->beacon),
                   events);
    const int depot = vector_thrust_depot(thrust, thrust->first, thrust->burns[thrust->first]);
    const bool is_dead_end = depot >= 0 && thrust->first != thrust->answer_first;
    sky->run.faulty_part = thrust_in_turn(thrust, depot >= 0 && !is_dead_end);
    struct text mix = {0};
    tell_mix(thrust, &mix);
    if (sky->run.arrived)
        verdict_give(verdict, VERDICT_RIGHT, "Docked! %s.", text_string(&mix));
    else if (sky->run.crashed)
        verdict_give(verdict, VERDICT_WRONG, "The ship hit the rock at %s.", PAIR(sky->run.rock));
    else if (is_stranded(thrust))
        verdict_give(verdict, VERDICT_WRONG, "%d%c = %s, and no depot is there.",
                     thrust->burns[thrust->first], 'a' + thrust->first, PAIR(end));
    else if (is_dead_end)
        verdict_give(verdict, VERDICT_WRONG,
                     "Depot %c is a dead end: no number of %c's reaches ★ from it.", 'P' + depot,
                     'a' + thrust_in_turn(thrust, 1));
    else if (ran_dry)
        verdict_give(verdict, VERDICT_WRONG, "The fuel ran out after %d burns.", thrust->fuel);
    else
        verdict_give(verdict, VERDICT_WRONG, "Missed: %s.", text_string(&mix));
    text_free(&mix);
    if (!sky->run.arrived)
        diagnose(thrust, verdict);
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct thrust *thrust = board;
    if (move->verb == MOVE_LAUNCH) {
        if (thrust_total(thrust->burns) == 0)
            return fail(why, "no thruster is set to fire yet");
        for (int i = 0; thrust->sky.depot_count && i < thrust->count; i++)
            if (thrust->burns[i] == 0)
                return fail(why, "thruster %c is not set to fire yet", 'a' + i);
        launch(thrust, events, verdict);
        return true;
    }
    const int k = (move->word[0] | ('a' - 'A')) - 'a';
    if (k < 0 || k >= thrust->count || move->word[1])
        return fail(why, "name a thruster, from a to %c", 'a' + thrust->count - 1);
    if (move->verb == MOVE_FIRST) {
        thrust->first = k;
        events_add(events, &vector_set_event, "Thruster %c fires first.", 'a' + k);
        return true;
    }
    if (move->ints[1] < 0 && !thrust->reverses)
        return fail(why, "these thrusters have no reverse");
    thrust->burns[k] = move->ints[1];
    events_add(events, &vector_set_event, "Thruster %c is set to %d.", 'a' + k, move->ints[1]);
    return true;
}

static void ask(const void *board, struct text *out)
{
    static const char *const tasks[] = {
        "From (0,0), burn one thruster to stop on a depot. Then burn the other, from there to the "
        "beacon.",
        "From (0,0), mix burns of a and b so that they add up to the beacon.",
        "From (0,0), mix a and b to reach the beacon, in an order that misses the rock.",
        "A negative number fires a thruster in reverse. From (0,0), reach the beacon and miss the "
        "rock.",
    };
    const struct thrust *thrust = board;
    if (thrust->fuel)
        text_add(out,
                 "From (0,0), several mixes reach the beacon, but there is fuel for only %d burns.",
                 thrust->fuel);
    else
        text_add(out, "%s", tasks[thrust->sky.stage]);
}

static void describe(const void *board, struct text *out)
{
    const struct thrust *thrust = board;
    givens_describe(&thrust->sky.givens, out);
    for (int i = 0; i < thrust->count; i++) {
        const int k = thrust_in_turn(thrust, i);
        text_add(out, "Thruster %c is set to %d%s.\n", 'a' + k, thrust->burns[k],
                 i ? "" : ", and fires first");
    }
}

static void tell_first_step(const struct thrust *thrust, struct text *out)
{
    const struct pair *t = thrust->thrusters;
    const int last = thrust->count - 1;
    const int first = thrust->answer_first;
    const struct pair depot = pair_scale(t[first], thrust->answer[first]);
    if (thrust->sky.depot_count)
        text_add(
            out, "%d burns of %c make %s, which is a depot. From there, the beacon is %s away.",
            thrust->answer[first], 'a' + first, PAIR(depot), PAIR(pair_sub(thrust->beacon, depot)));
    else if (thrust->sky.stage == TWO_THRUSTERS)
        text_add(out, "Only b goes up or down: %d ÷ %d = %d burns. What is left across for a?",
                 thrust->beacon.y, t[1].y, thrust->answer[1]);
    else
        text_add(out, "Try %d of %c. That makes %s, and leaves %s for the rest.",
                 thrust->answer[last], 'a' + last, PAIR(pair_scale(t[last], thrust->answer[last])),
                 PAIR(pair_sub(thrust->beacon, pair_scale(t[last], thrust->answer[last]))));
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    const struct thrust *thrust = board;
    if (hint == HINT_IDEA) {
        text_add(
            out, "%s",
            thrust->sky.depot_count
                ? "Three burns of (2,1) make (6,3): both parts are multiplied. Find a depot that "
                  "one thruster reaches, and the other can leave for the beacon."
                : "Take burns of one thruster away from the beacon's vector, until what is left is "
                  "a multiple of another.");
    } else if (hint == HINT_FIRST_STEP) {
        tell_first_step(thrust, out);
    } else {
        for (int i = 0; i < thrust->count; i++)
            text_add(out, "%s%d×%s",
                     i == 0                  ? ""
                     : thrust->answer[i] < 0 ? " - "
                                             : " + ",
                     i ? abs(thrust->answer[i]) : thrust->answer[i], PAIR(thrust->thrusters[i]));
        for (int i = 0; i < thrust->count; i++)
            text_add(out, "%s%s", i ? " + " : " = ",
                     PAIR(pair_scale(thrust->thrusters[i], thrust->answer[i])));
        text_add(out, " = %s.", PAIR(thrust->beacon));
        if (thrust->sky.depot_count)
            text_add(out, " Fire %c first, to stop on depot %c.", 'a' + thrust->answer_first,
                     'P' + vector_thrust_depot(thrust, thrust->answer_first,
                                               thrust->answer[thrust->answer_first]));
        if (thrust->sky.rock_count)
            text_add(out, " The other order runs into the rock, so %c fires first.",
                     'a' + thrust->answer_first);
    }
}

static void write_moves(const struct thrust *thrust, const int *burns, int first,
                        struct text *moves)
{
    for (int i = 0; i < thrust->count; i++)
        text_add(moves, "fire %c %d\n", 'a' + i, burns[i]);
    if (first > 0)
        text_add(moves, "first %c\n", 'a' + first);
    text_add(moves, "launch\n");
}

static void solve(const void *board, struct text *moves)
{
    const struct thrust *thrust = board;
    write_moves(thrust, thrust->answer, thrust->answer_first, moves);
}

static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct thrust *thrust = board;
    int burns[THRUSTERS_MAX] = {0};
    for (int i = 0; i < thrust->count; i++)
        burns[i] = rng_between(rng, thrust->reverses ? -5 : 1, 5);
    write_moves(thrust, burns, thrust_has_order(thrust) && rng_below(rng, 2), moves);
}

static json_t *to_json(const void *board)
{
    const struct thrust *thrust = board;
    return json_pack("{so si}", "burns", json_of_ints(thrust->burns, thrust->count), "first",
                     thrust->first + 1);
}

const struct quest vector_thrust_quest = {
    .id = "thrust",
    .verbs = QUEST_VERB(MOVE_FIRE) | QUEST_VERB(MOVE_FIRST) | QUEST_VERB(MOVE_LAUNCH),
    .generate = vector_thrust_generate,
    .open = vector_thrust_open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
