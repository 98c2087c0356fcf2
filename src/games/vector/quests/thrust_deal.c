/* A puzzle is made from its answer. A rock lies across the route of one order, but off the
 * thrusters' own lines, where its place would give a multiple away. The solver tries every mix of
 * burns, which also finds the fewest. */
#include "games/vector/quests/thrust.h"

#include "base/alloc.h"
#include "base/numbers.h"

#include <string.h>

enum { ANSWER_MAX = 9, DRAFTS_PER_CHOICE = 60 };

static void set_stage(struct thrust *thrust, int stage)
{
    thrust->sky.stage = stage;
    thrust->count = stage == FEWEST_BURNS ? THRUSTERS_MAX : 2;
    thrust->reverses = stage == REVERSE;
    thrust->sky.hides_burns = true;
    thrust->sky.depot_count = stage == ONE_AT_A_TIME ? DEPOTS_MAX : 0;
    thrust->sky.rock_count = stage == SKEW_PAIR || stage == REVERSE;
}

int vector_thrust_depot(const struct thrust *thrust, int thruster, int burns)
{
    for (int i = 0; i < thrust->sky.depot_count; i++)
        if (pair_equal(thrust->sky.depots[i], pair_scale(thrust->thrusters[thruster], burns)))
            return i;
    return -1;
}

static bool is_clear(const struct thrust *thrust, const int *burns, int first, double spare)
{
    const struct pair corner = pair_scale(thrust->thrusters[first], burns[first]);
    return (!thrust->sky.depot_count || vector_thrust_depot(thrust, first, burns[first]) >= 0) &&
           !vector_rock_in_way(&thrust->sky, (struct pair){0, 0}, corner, spare) &&
           !vector_rock_in_way(&thrust->sky, corner, thrust_end(thrust, burns), spare);
}

/* Keeps the mix with the fewest burns, and returns how many mixes reach the beacon. */
static int search(struct thrust *thrust)
{
    const int low = thrust->reverses ? -ANSWER_MAX : 0;
    const int high_c = thrust->count > 2 ? ANSWER_MAX : 0;
    int found = 0;
    for (int a = low; a <= ANSWER_MAX; a++)
        for (int b = low; b <= ANSWER_MAX; b++)
            for (int c = 0; c <= high_c; c++) {
                const int burns[] = {a, b, c};
                if (pair_equal(thrust_end(thrust, burns), thrust->beacon) &&
                    (found++ == 0 || thrust_total(burns) < thrust_total(thrust->answer)))
                    memcpy(thrust->answer, burns, sizeof burns);
            }
    thrust->answer_first = !is_clear(thrust, thrust->answer, 0, ROCK_CLEARANCE);
    return found;
}

/* Checks the puzzle and works out all that follows from it. */
static bool settle(struct thrust *thrust)
{
    const int mixes = search(thrust);
    struct pair points[THRUSTERS_MAX + 2 + DEPOTS_MAX] = {
        {0, 0}, thrust->sky.rock_count ? thrust->sky.rocks[0] : thrust->beacon};
    for (int i = 0; i < thrust->count; i++) {
        const int k = (thrust->answer_first + i) % thrust->count;
        points[i + 2] =
            pair_add(points[i ? i + 1 : 0], pair_scale(thrust->thrusters[k], thrust->answer[k]));
    }
    memcpy(points + thrust->count + 2, thrust->sky.depots, sizeof thrust->sky.depots);
    thrust->fuel = thrust->sky.stage == FEWEST_BURNS ? thrust_total(thrust->answer) : 0;
    return mixes > (thrust->sky.stage == FEWEST_BURNS) &&
           vector_sky_frame(points, thrust->count + 2 + thrust->sky.depot_count,
                            &thrust->sky.low) &&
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

/* One depot leads on to the beacon. One is a dead end on the other thruster's line, and one is a
 * square off a line. */
static bool place_depots(struct thrust *thrust, const int *burns, struct rng *rng)
{
    const struct pair *thrusters = thrust->thrusters;
    struct pair *depots = thrust->sky.depots;
    const int first = rng_below(rng, 2);
    const int good = rng_below(rng, DEPOTS_MAX);
    const int dead = (good + 1 + rng_below(rng, 2)) % DEPOTS_MAX;
    struct pair *astray = &depots[DEPOTS_MAX - good - dead];
    depots[good] = pair_scale(thrusters[first], burns[first]);
    depots[dead] = pair_scale(thrusters[!first], burns[!first] + rng_sign(rng));
    *astray = thrusters[rng_below(rng, 2)];
    *astray = pair_scale(*astray, rng_between(rng, 2, 5));
    astray->y += rng_sign(rng);
    const struct pair others[] = {{0, 0}, thrust->beacon, thrusters[0], thrusters[1]};
    for (int i = 0; i < DEPOTS_MAX; i++) {
        if (pair_length(pair_sub(depots[i], depots[(i + 1) % DEPOTS_MAX])) < 2)
            return false;
        for (size_t k = 0; k < COUNT_OF(others); k++)
            if (pair_length(pair_sub(depots[i], others[k])) < 2)
                return false;
    }
    return vec_cross(pair_vec(*astray), pair_vec(thrusters[0])) != 0 &&
           vec_cross(pair_vec(*astray), pair_vec(thrusters[1])) != 0;
}

/* The answer must take two thrusters, and more burns than a glance can count. */
static bool needs_mixing(const struct thrust *thrust)
{
    enum { BURNS_MIN = 4 };
    const int *answer = thrust->answer;
    const int used = (answer[0] != 0) + (answer[1] != 0) + (answer[2] != 0);
    return used > 1 && thrust_total(answer) >= BURNS_MIN;
}

static void pick_thrusters(struct thrust *thrust, struct rng *rng)
{
    const int stage = thrust->sky.stage;
    for (int i = 0; i < thrust->count; i++) {
        thrust->thrusters[i] = vector_random_pair(rng, 3, 2);
        if (stage == ONE_AT_A_TIME || stage == FEWEST_BURNS)
            thrust->thrusters[i].x = abs(thrust->thrusters[i].x);
    }
    if (stage == TWO_THRUSTERS)
        thrust->thrusters[0].y = 0;
}

static void pick_burns(const struct thrust *thrust, int *burns, struct rng *rng)
{
    const int stage = thrust->sky.stage;
    for (int i = 0; i < thrust->count; i++)
        burns[i] = rng_between(rng, stage == ONE_AT_A_TIME ? 2 : 1, stage == FEWEST_BURNS ? 3 : 5);
    burns[rng_below(rng, 2)] *= thrust->reverses ? -1 : 1;
}

static bool draft(struct thrust *thrust, const int *burns, struct rng *rng)
{
    thrust->beacon = thrust_end(thrust, burns);
    return are_apart(thrust) && pair_length(thrust->beacon) > 3 &&
           (!thrust->sky.rock_count || place_rock(thrust, burns, rng)) &&
           (!thrust->sky.depot_count || place_depots(thrust, burns, rng)) && settle(thrust) &&
           needs_mixing(thrust);
}

/* An answer is kept for several drafts, or the small ones, which always fit, would crowd out the
 * rest. */
static bool draft_for_burns(struct thrust *thrust, struct rng *rng)
{
    int burns[THRUSTERS_MAX] = {0};
    pick_burns(thrust, burns, rng);
    for (int i = 0; i < DRAFTS_PER_CHOICE; i++) {
        pick_thrusters(thrust, rng);
        if (draft(thrust, burns, rng))
            return true;
    }
    return false;
}

/* With depots, few thrusters fit a long answer on the chart, so it is the thrusters that are kept.
 * The longer of two answers is tried, since the short ones fit more often. */
static bool draft_for_thrusters(struct thrust *thrust, struct rng *rng)
{
    pick_thrusters(thrust, rng);
    for (int i = 0; i < DRAFTS_PER_CHOICE; i++) {
        int burns[THRUSTERS_MAX] = {0};
        int other[THRUSTERS_MAX] = {0};
        pick_burns(thrust, burns, rng);
        pick_burns(thrust, other, rng);
        if (draft(thrust, thrust_total(other) > thrust_total(burns) ? other : burns, rng))
            return true;
    }
    return false;
}

json_t *vector_thrust_generate(int stage, struct rng *rng)
{
    struct thrust thrust = {0};
    set_stage(&thrust, stage);
    while (!(thrust.sky.depot_count ? draft_for_thrusters : draft_for_burns)(&thrust, rng))
        continue;
    return json_pack(
        "{so so so* so*}", "thrusters", vector_pairs_json(thrust.thrusters, thrust.count), "beacon",
        vector_pair_json(thrust.beacon), "rock",
        thrust.sky.rock_count ? vector_pair_json(thrust.sky.rocks[0]) : NULL, "depots",
        thrust.sky.depot_count ? vector_pairs_json(thrust.sky.depots, DEPOTS_MAX) : NULL);
}

bool vector_thrust_open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct thrust *thrust = board;
    struct sky *sky = &thrust->sky;
    set_stage(thrust, stage);
    if (!vector_read_pairs(puzzle, "thrusters", thrust->count, thrust->thrusters, error) ||
        !vector_read_pair(puzzle, "beacon", &thrust->beacon, error) ||
        (sky->rock_count && !vector_read_pair(puzzle, "rock", &sky->rocks[0], error)) ||
        (sky->depot_count && !vector_read_pairs(puzzle, "depots", DEPOTS_MAX, sky->depots, error)))
        return false;
    sky->beacons[sky->beacon_count++] = pair_vec(thrust->beacon);
    givens_add(&sky->givens, "Beacon", "%s", PAIR(thrust->beacon));
    for (int i = 0; i < min_int(thrust->count, THRUSTERS_MAX); i++)
        givens_add(&sky->givens, (const char *const[]){"Thruster a", "Thruster b", "Thruster c"}[i],
                   "%s", PAIR(thrust->thrusters[i]));
    for (int i = 0; i < sky->depot_count; i++)
        givens_add(&sky->givens, phrase_of("Depot %c", 'P' + i).text, "%s", PAIR(sky->depots[i]));
    vector_sky_note_rocks(sky);
    if (!settle(thrust))
        return fail(error, "no mix of burns reaches the beacon within the chart");
    if (thrust->fuel)
        givens_add(&sky->givens, "Fuel", "%d burns", thrust->fuel);
    return true;
}
