/* The two axes are independent. On each, the most that n moving turns can cover is 1, 2, 3 ... 2,
 * 1; lowering the peak gives any shorter distance, and one more turn stops the ship. So the fewest
 * turns need no search. A rock is placed across the straight line, clear of a route on which the
 * shorter axis waits for the longer, or goes first. */
#include "games/vector/quests/drift.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { A_LINE, THE_PLANE, ROCKS, FEWEST_TURNS, TIGHT_AND_FAST };

/* From this distance on, the spare turns are too few to creep there a square at a time. */
enum { SPARE_TURNS = 2, DISTANCE_MIN = 8 };

struct speeds {
    int items[TURNS_MAX];
    int count; /* of the turns on which the ship moves */
};

static struct speeds speeds_for(int distance)
{
    struct speeds speeds = {0};
    int covered = 0;
    for (; covered < abs(distance); speeds.count++)
        covered += speeds.count / 2 + 1;
    for (int i = 0; i < speeds.count; i++)
        speeds.items[i] = min_int(i + 1, speeds.count - i);
    for (; covered > abs(distance); covered--) {
        int peak = 0;
        for (int i = 0; i < speeds.count; i++)
            peak = speeds.items[i] >= speeds.items[peak] ? i : peak;
        speeds.items[peak]--;
    }
    for (int i = 0; i < speeds.count && distance < 0; i++)
        speeds.items[i] *= -1;
    return speeds;
}

static int speed_at(const struct speeds *speeds, int turn)
{
    return turn >= 0 && turn < speeds->count ? speeds->items[turn] : 0;
}

/* The route in the fewest turns on which the shorter axis starts `delay` turns late; false if there
 * is none, or it comes too near the rock. */
static bool find_route(const struct drift *drift, int delay, struct burns *burns)
{
    const struct speeds x = speeds_for(drift->pad.x);
    const struct speeds y = speeds_for(drift->pad.y);
    struct pair at = {0, 0};
    struct pair velocity = {0, 0};
    bool clear = delay <= abs(x.count - y.count);
    burns->count = max_int(x.count, y.count) + 1;
    for (int turn = 0; turn < burns->count; turn++) {
        const struct pair next = {speed_at(&x, turn - (x.count < y.count ? delay : 0)),
                                  speed_at(&y, turn - (x.count < y.count ? 0 : delay))};
        burns->items[turn] = pair_sub(next, velocity);
        velocity = next;
        clear = clear && !vector_rock_in_way(&drift->sky, at, pair_add(at, next), ROCK_CLEARANCE);
        at = pair_add(at, next);
    }
    return clear;
}

static bool settle(struct drift *drift, int stage)
{
    const struct pair points[] = {{0, 0}, drift->pad};
    struct sky *sky = &drift->sky;
    sky->stage = stage;
    sky->rock_count = stage == ROCKS || stage == TIGHT_AND_FAST;
    if (!vector_sky_frame(points, 2, &sky->low) || pair_is_zero(drift->pad))
        return false;
    bool found = false;
    for (int delay = 0; delay < TURNS_MAX / 2 && !found; delay++)
        found = find_route(drift, delay, &drift->answer);
    drift->turns_allowed = drift->answer.count + (stage >= FEWEST_TURNS ? 0 : SPARE_TURNS);
    drift->shows_velocity = stage <= ROCKS;
    return found;
}

static json_t *generate(int stage, struct rng *rng)
{
    struct drift drift = {0};
    bool good = false;
    while (!good) {
        drift.pad = vector_random_pair(rng, stage == THE_PLANE ? 12 : SKY_WIDTH - 1,
                                       stage == THE_PLANE ? 5 : SKY_HEIGHT - 2);
        drift.pad.y *= stage != A_LINE;
        drift.sky.rocks[0] =
            pair_nearest(vec_scale(pair_vec(drift.pad), lerp(0.3, 0.7, rng_share(rng))));
        drift.sky.rocks[0].y += rng_between(rng, -1, 1);
        good = abs(drift.pad.x) >= DISTANCE_MIN && settle(&drift, stage) &&
               (!drift.sky.rock_count ||
                vector_rock_in_way(&drift.sky, (struct pair){0, 0}, drift.pad, 0));
    }
    return json_pack("{so so*}", "pad", vector_pair_json(drift.pad), "rock",
                     drift.sky.rock_count ? vector_pair_json(drift.sky.rocks[0]) : NULL);
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct drift *drift = board;
    struct sky *sky = &drift->sky;
    if (!vector_read_pair(puzzle, "pad", &drift->pad, error) ||
        ((stage == ROCKS || stage == TIGHT_AND_FAST) &&
         !vector_read_pair(puzzle, "rock", &sky->rocks[0], error)))
        return false;
    if (!settle(drift, stage))
        return fail(error, "no route reaches the pad within the chart");
    sky->beacons[sky->beacon_count++] = pair_vec(drift->pad);
    givens_add(&sky->givens, "Pad", "%s", PAIR(drift->pad));
    vector_sky_note_rocks(sky);
    return true;
}

static void tell_velocities(const struct burns *burns, bool across, struct text *out)
{
    int velocity = 0;
    int distance = 0;
    text_add(out, "%s velocities ", across ? "Across, the" : "Up, the");
    for (int turn = 0; turn < burns->count; turn++) {
        velocity += across ? burns->items[turn].x : burns->items[turn].y;
        distance += velocity;
        text_add(out, "%s%d", turn ? ", " : "", velocity);
    }
    text_add(out, " add up to %d", distance);
}

static void tell_rest(const struct drift *drift, struct pair end, struct verdict *verdict)
{
    const bool across = end.x != drift->pad.x;
    struct text sum = {0};
    tell_velocities(&drift->plan, across, &sum);
    verdict_give(verdict, VERDICT_WRONG, "The ship came to rest at %s. %s, not %d.", PAIR(end),
                 text_string(&sum), across ? drift->pad.x : drift->pad.y);
    text_free(&sum);
}

static void launch(struct drift *drift, struct events *events, struct verdict *verdict)
{
    struct sky *sky = &drift->sky;
    struct pair velocity = {0, 0};
    vector_run_begin(sky);
    for (int turn = 0; turn < drift->plan.count && !sky->run.crashed; turn++) {
        velocity = pair_add(velocity, drift->plan.items[turn]);
        vector_run_hop(sky, pair_vec(velocity), 0, events);
    }
    const struct pair end = pair_nearest(run_end(&sky->run));
    const bool is_there = !sky->run.crashed && pair_equal(end, drift->pad);
    vector_run_end(sky, is_there && pair_is_zero(velocity), events);
    if (sky->run.arrived)
        verdict_give(verdict, VERDICT_RIGHT, "A perfect landing, in %d turns!", drift->plan.count);
    else if (sky->run.crashed)
        verdict_give(verdict, VERDICT_WRONG, "The ship hit the rock on turn %d.", sky->run.hops);
    else if (pair_is_zero(velocity))
        tell_rest(drift, end, verdict);
    else
        verdict_give(verdict, VERDICT_WRONG, "The ship ended at %s, still moving at %s.", PAIR(end),
                     PAIR(velocity));
    verdict_suspect(verdict, is_there && !sky->run.arrived, "no_brake",
                    "The distance is right, but the velocity must end at (0,0).");
    verdict_suspect(verdict, !sky->run.crashed && pair_equal(velocity, drift->pad), "burn_as_move",
                    "Burns add up to the velocity, not to the distance.");
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct drift *drift = board;
    struct burns *plan = &drift->plan;
    if (move->verb == MOVE_BURN) {
        if (plan->count == drift->turns_allowed)
            return fail(why, "there is fuel for only %d turns: undo one first", plan->count);
        plan->items[plan->count++] = (struct pair){move->ints[0], move->ints[1]};
        events_add(events, &vector_set_event, "Turn %d burns %s.", plan->count,
                   PAIR(plan->items[plan->count - 1]));
        return true;
    }
    if (plan->count == 0)
        return fail(why, "the plan has no burns yet");
    if (move->verb == MOVE_LAUNCH) {
        launch(drift, events, verdict);
        return true;
    }
    plan->items[--plan->count] = (struct pair){0, 0};
    events_add(events, &vector_set_event, "Turn %d is taken back.", plan->count + 1);
    return true;
}

static void ask(const void *board, struct text *out)
{
    const struct drift *drift = board;
    text_add(out,
             "Each turn, burn to change velocity, then move by it. %sstop on the pad "
             "in at most %d turns.",
             drift->sky.rock_count ? "Miss the rock, and " : "From (0,0), ", drift->turns_allowed);
}

static void describe(const void *board, struct text *out)
{
    const struct drift *drift = board;
    struct pair velocity = {0, 0};
    givens_describe(&drift->sky.givens, out);
    for (int turn = 0; turn < drift->plan.count; turn++) {
        velocity = pair_add(velocity, drift->plan.items[turn]);
        text_add(out, "Turn %d burns %s", turn + 1, PAIR(drift->plan.items[turn]));
        text_add(out, drift->shows_velocity ? ", for a velocity of %s.\n" : ".\n", PAIR(velocity));
    }
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    const struct drift *drift = board;
    if (hint == HINT_IDEA) {
        text_add(out,
                 "The distance is all the velocities added up: 1, 2, 1, 0 covers 4. Speed up, then "
                 "slow to 0.%s",
                 drift->pad.y ? " Plan across and up separately." : "");
        return;
    }
    tell_velocities(&drift->answer, true, out);
    if (hint == HINT_WORKED && drift->pad.y) {
        text_add(out, ". ");
        tell_velocities(&drift->answer, false, out);
    }
    text_add(out, ". Each burn is the change from one velocity to the next.");
}

static void write_moves(const struct burns *burns, struct text *moves)
{
    for (int turn = 0; turn < burns->count; turn++)
        text_add(moves, "burn %d %d\n", burns->items[turn].x, burns->items[turn].y);
    text_add(moves, "launch\n");
}

static void solve(const void *board, struct text *moves)
{
    write_moves(&((const struct drift *)board)->answer, moves);
}

/* A proper landing, but near the pad by eye. */
static void guess(const void *board, struct rng *rng, struct text *moves)
{
    struct drift near = *(const struct drift *)board;
    near.pad.x += rng_between(rng, -3, 3);
    near.pad.y += near.pad.y ? rng_between(rng, -1, 1) : 0;
    find_route(&near, 0, &near.answer);
    write_moves(&near.answer, moves);
}

static json_t *to_json(const void *board)
{
    const struct drift *drift = board;
    return json_pack("{so}", "burns", vector_pairs_json(drift->plan.items, drift->plan.count));
}

const struct quest vector_drift_quest = {
    .id = "drift",
    .verbs = QUEST_VERB(MOVE_BURN) | QUEST_VERB(MOVE_UNDO) | QUEST_VERB(MOVE_LAUNCH),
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
