/* Dealing and opening Orbit's tables, and which shots each accepts. */
#include "games/pinball/quests/orbit.h"

#include <stdlib.h>

/* Each label needs a row of its own in the smallest window, and the tangent has home's. */
enum { PLACES_APART = 30, HOME_APART = 40 };
enum { RING_MIN = 40, HUB_MIN = 90, LIMIT_STEP = 5, CHOICES_MAX = 4 };

/* Numbered studs need room, and a path of few chords would be seen to close. */
static const struct {
    int least, most;
} stud_counts[] = {[POLYGONS] = {4, POLYGON_SIDES_MAX},
                   [STARS] = {5, 36},
                   [GIVEN_ORDER] = {5, 20},
                   [LAPS] = {5, 45},
                   [CLOSING] = {9, CHORDS_MAX}};

static const int primes_of_180[BOMBS_MAX] = {2, 3, 5};

static bool is_star(int studs, int step)
{
    return step > 1 && step < studs - 1 && gcd_int(step, studs) == 1;
}

static bool suits(int stage, int studs, int step)
{
    return HALF_TURN % studs == 0 && (stage == POLYGONS ? step == 1 : is_star(studs, step)) &&
           (stage == GIVEN_ORDER || 2 * step < studs);
}

static bool has_a_path(int stage, int studs)
{
    bool found = false;
    for (int step = 1; step < studs && !found; step++)
        found = suits(stage, studs, step);
    return found;
}

int pinball_orbit_deal_studs(int stage, struct rng *rng)
{
    int studs = 0;
    do
        studs = rng_between(rng, stud_counts[stage].least, stud_counts[stage].most);
    while (!has_a_path(stage, studs));
    return studs;
}

static bool is_polygon_right(const struct orbit *orbit, int each)
{
    bool right = FULL_TURN % each == 0 && FULL_TURN / each <= POLYGON_SIDES_MAX;
    for (int i = 0; i < GOLD_STUDS; i++)
        right &= orbit->gold[i] % each == 0;
    for (int i = 0; i < orbit->bomb_count; i++)
        right &= orbit->bombs[i] % each != 0;
    return right;
}

/* Clockwise is as good as anticlockwise, unless an order is given. */
bool pinball_orbit_is_right(const struct orbit *orbit, int aim)
{
    const int stage = orbit->table.stage;
    const int each = orbit_chord_degrees(aim);
    const int apart = FULL_TURN / orbit->studs;
    if (stage == POLYGONS)
        return is_polygon_right(orbit, each);
    if (stage == STARS)
        return each % apart == 0 && is_star(orbit->studs, each / apart) && each > orbit->ring &&
               each < orbit->hub;
    return stage == GIVEN_ORDER ? aim == orbit_answer(orbit) : each == 2 * orbit_answer(orbit);
}

static bool are_apart(const int *places, int count)
{
    bool apart = true;
    for (int i = 0; i < count; i++)
        for (int k = -1; k < i; k++)
            apart &= abs(turn_between(k < 0 ? 0 : places[k], places[i])) >=
                     (k < 0 ? HOME_APART : PLACES_APART);
    return apart;
}

/* The studs lie on no smaller polygon, and a bomb lies on each larger one. Beyond a hexagon,
 * neither stud is a single chord from home. */
static json_t *hide_polygon(int sides, struct rng *rng)
{
    const int each = FULL_TURN / sides;
    const int margin = sides > 6 ? 2 : 1;
    int places[GOLD_STUDS + BOMBS_MAX];
    int count = 0;
    do {
        count = 0;
        while (count < GOLD_STUDS)
            places[count++] = each * rng_between(rng, margin, sides - margin);
        for (const int *prime = primes_of_180; prime < primes_of_180 + BOMBS_MAX; prime++)
            if (each / 2 % *prime == 0) {
                places[count] = each * rng_below(rng, sides);
                places[count++] += each / *prime * rng_between(rng, 1, *prime - 1);
            }
    } while (places[0] > places[1] || gcd_int(gcd_int(places[0], places[1]), FULL_TURN) != each ||
             !are_apart(places, count));
    return json_pack("{si si so so}", "studs", sides, "step", 1, "gold",
                     json_of_ints(places, GOLD_STUDS), "bombs",
                     json_of_ints(places + GOLD_STUDS, count - GOLD_STUDS));
}

/* A few steps fit between ring and hub. Just one of them makes a star, and none touches either. */
static json_t *fence_star(int studs, struct rng *rng)
{
    const int apart = FULL_TURN / studs;
    for (;;) {
        const int ring = LIMIT_STEP * rng_between(rng, RING_MIN / LIMIT_STEP, 30);
        const int hub = LIMIT_STEP * rng_between(rng, HUB_MIN / LIMIT_STEP, 35);
        const int choices = hub / apart - ring / apart;
        int stars = 0;
        int star = 0;
        for (int step = ring / apart + 1; step * apart < hub; step++) {
            stars += is_star(studs, step);
            star = is_star(studs, step) ? step : star;
        }
        if (stars == 1 && choices > 1 && choices <= CHOICES_MAX && ring % apart && hub % apart)
            return json_pack("{si si si si}", "studs", studs, "step", star, "ring", ring, "hub",
                             hub);
    }
}

json_t *pinball_orbit_generate(int stage, struct rng *rng)
{
    int studs = pinball_orbit_deal_studs(stage, rng);
    /* Few studs make few puzzles, which would keep coming back. */
    if (stage != POLYGONS && stage != CLOSING)
        studs = max_int(studs, pinball_orbit_deal_studs(stage, rng));
    if (stage == POLYGONS || stage == STARS)
        return (stage == POLYGONS ? hide_polygon : fence_star)(studs, rng);
    int step = 1;
    while (!suits(stage, studs, step))
        step = rng_between(rng, 2, studs - 1);
    return json_pack("{si si}", "studs", studs, "step", step);
}

static bool read_obstacles(struct orbit *orbit, const json_t *puzzle, struct error *error)
{
    if (orbit->table.stage == STARS)
        return json_read_int_at(puzzle, "ring", 1, HALF_TURN - 1, &orbit->ring, error) &&
               json_read_int_at(puzzle, "hub", 1, HALF_TURN - 1, &orbit->hub, error);
    return orbit->table.stage != POLYGONS ||
           (json_read_ints_at(puzzle, "gold", GOLD_STUDS, 1, FULL_TURN - 1, orbit->gold, error) &&
            json_read_list(json_object_get(puzzle, "bombs"), "bombs", 1, BOMBS_MAX,
                           &orbit->bomb_count, error) &&
            json_read_ints_at(puzzle, "bombs", orbit->bomb_count, 1, FULL_TURN - 1, orbit->bombs,
                              error));
}

static void list_givens(struct orbit *orbit)
{
    struct givens *givens = &orbit->table.givens;
    const int stage = orbit->table.stage;
    if (stage == POLYGONS) {
        struct text bombs = {0};
        for (int i = 0; i < orbit->bomb_count; i++)
            text_add(&bombs, "%s%d°", i ? " " : "", orbit->bombs[i]);
        givens_add(givens, "Studs", "%d° %d°", orbit->gold[0], orbit->gold[1]);
        givens_add(givens, orbit->bomb_count > 1 ? "Bombs" : "Bomb", "%s", text_string(&bombs));
        text_free(&bombs);
    } else if (stage == CLOSING) {
        givens_add(givens, "Launch angle", "%d°", orbit->aim);
    } else {
        givens_add(givens, stage == LAPS ? "Chords" : "Studs", "%d", orbit->studs);
    }
    if (stage == LAPS)
        givens_add(givens, "Laps", "%d", orbit->step);
    if (stage == GIVEN_ORDER)
        givens_add(givens, "Order", "0, %d, %d…", orbit->step, 2 * orbit->step % orbit->studs);
}

bool pinball_orbit_open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct orbit *orbit = board;
    orbit->table.stage = stage;
    if (!json_read_int_at(puzzle, "studs", stud_counts[stage].least, stud_counts[stage].most,
                          &orbit->studs, error) ||
        !json_read_int_at(puzzle, "step", 1, orbit->studs - 1, &orbit->step, error) ||
        !read_obstacles(orbit, puzzle, error))
        return false;
    if (!suits(stage, orbit->studs, orbit->step) ||
        !pinball_orbit_is_right(orbit, orbit_answer(orbit)))
        return fail(error, "%d studs in steps of %d do not suit this table", orbit->studs,
                    orbit->step);
    orbit->table.room.launcher = orbit_rim(0);
    orbit->aim = stage == CLOSING ? orbit_answer(orbit) : QUARTER_TURN;
    orbit->chords = stage == CLOSING ? 1 : stage == POLYGONS ? POLYGON_SIDES_MAX : orbit->studs;
    list_givens(orbit);
    return true;
}
