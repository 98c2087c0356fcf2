/* A puzzle is made from its answer. A rock lies across the route of one order, but off the
 * thrusters' own lines, where its place would give a multiple away. The solver tries every mix of
 * burns, which also finds the fewest. */
#include "games/vector/quests/thrust.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { ONE_THRUSTER, TWO_THRUSTERS, SKEW_PAIR, REVERSE, FEWEST_BURNS };

static void set_stage(struct thrust *thrust, int stage)
{
    thrust->sky.stage = stage;
    thrust->count = stage == ONE_THRUSTER ? 1 : stage == FEWEST_BURNS ? THRUSTERS_MAX : 2;
    thrust->reverses = stage == REVERSE;
    thrust->sky.hides_burns = true;
    thrust->sky.rock_count = stage == SKEW_PAIR || stage == REVERSE;
}

static struct pair end_of(const struct thrust *thrust, const int *burns)
{
    struct pair end = {0, 0};
    for (int i = 0; i < thrust->count; i++)
        end = pair_add(end, pair_scale(thrust->thrusters[i], burns[i]));
    return end;
}

static int total_of(const int *burns)
{
    return abs(burns[0]) + abs(burns[1]) + abs(burns[2]);
}

static bool is_clear(const struct thrust *thrust, const int *burns, int first, double spare)
{
    const struct pair corner = pair_scale(thrust->thrusters[first], burns[first]);
    return !vector_rock_in_way(&thrust->sky, (struct pair){0, 0}, corner, spare) &&
           !vector_rock_in_way(&thrust->sky, corner, end_of(thrust, burns), spare);
}

/* Keeps the mix with the fewest burns, and returns how many mixes reach the beacon. */
static int search(struct thrust *thrust)
{
    const int low = thrust->reverses ? -BURNS_MAX : 0;
    const int high_b = thrust->count > 1 ? BURNS_MAX : 0;
    const int high_c = thrust->count > 2 ? BURNS_MAX : 0;
    int found = 0;
    for (int a = low; a <= BURNS_MAX; a++)
        for (int b = low; b <= high_b; b++)
            for (int c = 0; c <= high_c; c++) {
                const int burns[] = {a, b, c};
                if (pair_equal(end_of(thrust, burns), thrust->beacon) &&
                    (found++ == 0 || total_of(burns) < total_of(thrust->answer)))
                    memcpy(thrust->answer, burns, sizeof burns);
            }
    thrust->answer_first = !is_clear(thrust, thrust->answer, 0, ROCK_CLEARANCE);
    return found;
}

/* Checks the puzzle and works out all that follows from it. */
static bool settle(struct thrust *thrust)
{
    const int mixes = search(thrust);
    struct pair points[THRUSTERS_MAX + 2] = {
        {0, 0}, thrust->sky.rock_count ? thrust->sky.rocks[0] : thrust->beacon};
    for (int i = 0; i < thrust->count; i++) {
        const int k = (thrust->answer_first + i) % thrust->count;
        points[i + 2] =
            pair_add(points[i ? i + 1 : 0], pair_scale(thrust->thrusters[k], thrust->answer[k]));
    }
    thrust->fuel = thrust->sky.stage == FEWEST_BURNS ? total_of(thrust->answer) : 0;
    return mixes > (thrust->sky.stage == FEWEST_BURNS) &&
           vector_sky_frame(points, thrust->count + 2, &thrust->sky.low) &&
           is_clear(thrust, thrust->answer, thrust->answer_first, ROCK_CLEARANCE);
}

static bool are_apart(const struct thrust *thrust)
{
    for (int i = 0; i < thrust->count; i++)
        for (int k = 0; k < i; k++)
            if (vec_cross(pair_vec(thrust->thrusters[i]), pair_vec(thrust->thrusters[k])) == 0)
                return false;
    return true;
}

static bool place_rock(struct thrust *thrust, const int *burns, struct rng *rng)
{
    const double room = 2.5;
    const int blocked = rng_below(rng, 2);
    const struct pair corner = pair_scale(thrust->thrusters[blocked], burns[blocked]);
    const struct pair end = rng_below(rng, 2) ? thrust->beacon : (struct pair){0, 0};
    struct pair rock = pair_nearest(vec_lerp(pair_vec(corner), pair_vec(end), rng_share(rng)));
    rock.x += rng_between(rng, -1, 1);
    rock.y += rng_between(rng, -1, 1);
    thrust->sky.rocks[0] = rock;
    const struct pair rest = pair_sub(thrust->beacon, rock);
    for (int i = 0; i < thrust->count; i++)
        if (vec_cross(pair_vec(thrust->thrusters[i]), pair_vec(rock)) == 0 ||
            vec_cross(pair_vec(thrust->thrusters[i]), pair_vec(rest)) == 0)
            return false;
    /* The barred order hits squarely enough for the eye to tell. */
    return pair_length(rock) > room && pair_length(rest) > room &&
           !is_clear(thrust, burns, blocked, -ROCK_CLEARANCE);
}

/* With several thrusters, the answer must take two of them, and more burns than a glance can count.
 */
static bool needs_mixing(const struct thrust *thrust)
{
    enum { BURNS_MIN = 4 };
    const int *answer = thrust->answer;
    const int used = (answer[0] != 0) + (answer[1] != 0) + (answer[2] != 0);
    return thrust->count == 1 || (used > 1 && total_of(answer) >= BURNS_MIN);
}

static bool draft(struct thrust *thrust, const int *burns, struct rng *rng)
{
    const int stage = thrust->sky.stage;
    for (int i = 0; i < thrust->count; i++) {
        thrust->thrusters[i] = vector_random_pair(rng, 3, stage == ONE_THRUSTER ? 3 : 2);
        if (stage == FEWEST_BURNS)
            thrust->thrusters[i].x = abs(thrust->thrusters[i].x);
    }
    if (stage == TWO_THRUSTERS)
        thrust->thrusters[0].y = 0;
    thrust->beacon = end_of(thrust, burns);
    return are_apart(thrust) && pair_length(thrust->beacon) > 3 &&
           (!thrust->sky.rock_count || place_rock(thrust, burns, rng)) && settle(thrust) &&
           needs_mixing(thrust);
}

static json_t *generate(int stage, struct rng *rng)
{
    enum { DRAFTS_PER_ANSWER = 60 };
    struct thrust thrust = {0};
    int burns[THRUSTERS_MAX] = {0};
    set_stage(&thrust, stage);
    /* An answer is kept for several drafts, or the small ones, which always fit, would crowd out
     * the rest. */
    for (int drafts = 0; drafts == 0 || !draft(&thrust, burns, rng); drafts++) {
        if (drafts % DRAFTS_PER_ANSWER != 0)
            continue;
        for (int i = 0; i < thrust.count; i++)
            burns[i] = stage == ONE_THRUSTER ? rng_between(rng, 2, 8)
                                             : rng_between(rng, 1, stage == FEWEST_BURNS ? 3 : 5);
        burns[rng_below(rng, 2)] *= thrust.reverses ? -1 : 1;
    }
    return json_pack("{so so so*}", "thrusters", vector_pairs_json(thrust.thrusters, thrust.count),
                     "beacon", vector_pair_json(thrust.beacon), "rock",
                     thrust.sky.rock_count ? vector_pair_json(thrust.sky.rocks[0]) : NULL);
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct thrust *thrust = board;
    struct sky *sky = &thrust->sky;
    set_stage(thrust, stage);
    if (!vector_read_pairs(puzzle, "thrusters", thrust->count, thrust->thrusters, error) ||
        !vector_read_pair(puzzle, "beacon", &thrust->beacon, error) ||
        (sky->rock_count && !vector_read_pair(puzzle, "rock", &sky->rocks[0], error)))
        return false;
    sky->beacons[sky->beacon_count++] = pair_vec(thrust->beacon);
    givens_add(&sky->givens, "Beacon", "%s", PAIR(thrust->beacon));
    for (int i = 0; i < min_int(thrust->count, THRUSTERS_MAX); i++)
        givens_add(&sky->givens, (const char *const[]){"Thruster a", "Thruster b", "Thruster c"}[i],
                   "%s", PAIR(thrust->thrusters[i]));
    vector_sky_note_rocks(sky);
    if (!settle(thrust))
        return fail(error, "no mix of burns reaches the beacon within the chart");
    if (thrust->fuel)
        givens_add(&sky->givens, "Fuel", "%d burns", thrust->fuel);
    return true;
}

static void diagnose(const struct thrust *thrust, struct verdict *verdict)
{
    const int *mine = thrust->burns;
    const int *right = thrust->answer;
    const struct pair end = end_of(thrust, mine);
    const bool reaches = pair_equal(end, thrust->beacon);
    const bool swapped = thrust->count == 2 && mine[0] == right[1] && mine[1] == right[0];
    const bool unsigned_right =
        thrust->reverses && abs(mine[0]) == abs(right[0]) && abs(mine[1]) == abs(right[1]);
    verdict_suspect(verdict, reaches && thrust->sky.run.crashed, "order",
                    "Those burns add up. Fire the other thruster first.");
    verdict_suspect(verdict, !reaches && swapped, "burns_swapped",
                    "You gave a's burns to b, and b's to a.");
    verdict_suspect(verdict, !reaches && unsigned_right, "sign",
                    "The sizes are right. Check which thruster must fire in reverse.");
    verdict_suspect(verdict,
                    !reaches && !swapped && !unsigned_right && thrust->count > 1 &&
                        (end.x == thrust->beacon.x || end.y == thrust->beacon.y),
                    "one_part", "Those burns get %s right, but they must fit both parts.",
                    end.x == thrust->beacon.x ? "across" : "up");
}

/* Such as "4a - 2b = (8,4) + (2,-4) = (10,0)". */
static void tell_mix(const struct thrust *thrust, struct text *out)
{
    const int *burns = thrust->burns;
    for (int i = 0; i < thrust->count; i++)
        text_add(out, "%s%d%c",
                 i == 0         ? ""
                 : burns[i] < 0 ? " - "
                                : " + ",
                 i ? abs(burns[i]) : burns[i], 'a' + i);
    for (int i = 0; i < thrust->count && thrust->count > 1; i++)
        text_add(out, "%s%s", i ? " + " : " = ", PAIR(pair_scale(thrust->thrusters[i], burns[i])));
    text_add(out, " = %s", PAIR(end_of(thrust, burns)));
}

static void launch(struct thrust *thrust, struct events *events, struct verdict *verdict)
{
    struct sky *sky = &thrust->sky;
    vector_run_begin(sky);
    for (int i = 0; i < thrust->count; i++) {
        const int k = (thrust->first + i) % thrust->count;
        const struct pair step = pair_scale(thrust->thrusters[k], thrust->burns[k] < 0 ? -1 : 1);
        for (int burn = 0; burn < abs(thrust->burns[k]) && !sky->run.crashed &&
                           (!thrust->fuel || sky->run.hops < thrust->fuel);
             burn++)
            vector_run_hop(sky, pair_vec(step), k, events);
    }
    const struct pair end = pair_nearest(run_end(&sky->run));
    const bool ran_dry = thrust->fuel && total_of(thrust->burns) > thrust->fuel;
    vector_run_end(sky, !sky->run.crashed && !ran_dry && pair_equal(end, thrust->beacon), events);
    struct text mix = {0};
    tell_mix(thrust, &mix);
    if (sky->run.arrived)
        verdict_give(verdict, VERDICT_RIGHT, "Docked! %s.", text_string(&mix));
    else if (sky->run.crashed)
        verdict_give(verdict, VERDICT_WRONG, "The ship hit the rock.");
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
        if (total_of(thrust->burns) == 0)
            return fail(why, "no thruster is set to fire yet");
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
        "From (0,0), each burn moves the ship by the same vector. How many burns reach the beacon?",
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
    for (int i = 0; i < thrust->count; i++)
        text_add(out, "Thruster %c is set to %d%s.\n", 'a' + i, thrust->burns[i],
                 thrust->count > 1 && i == thrust->first ? ", and fires first" : "");
}

static void tell_first_step(const struct thrust *thrust, struct text *out)
{
    const struct pair *t = thrust->thrusters;
    const int last = thrust->count - 1;
    if (thrust->count == 1)
        text_add(out, "Each burn goes %d across, and you need %d. What is %d ÷ %d?", t[0].x,
                 thrust->beacon.x, thrust->beacon.x, t[0].x);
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
            thrust->count == 1
                ? "Three burns of (2,1) make (6,3): both parts are multiplied by the same number."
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
        for (int i = 0; i < thrust->count && thrust->count > 1; i++)
            text_add(out, "%s%s", i ? " + " : " = ",
                     PAIR(pair_scale(thrust->thrusters[i], thrust->answer[i])));
        text_add(out, " = %s.", PAIR(thrust->beacon));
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
        burns[i] = thrust->count == 1 ? rng_between(rng, 2, 8)
                                      : rng_between(rng, thrust->reverses ? -5 : 1, 5);
    write_moves(thrust, burns, thrust->sky.rock_count && rng_below(rng, 2), moves);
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
    .generate = generate,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
