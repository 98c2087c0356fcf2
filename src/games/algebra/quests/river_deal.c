/* Dealing a river: four serpents of the level's kind, then rocks that make the choice matter. */
#include "games/algebra/quests/river.h"

#include "base/numbers.h"
#include "games/algebra/quests/dice.h"

#include <math.h>

enum { SQUARES, COMMON_FACTOR, MONIC, DIFFERENCE, LEADING, REARRANGE };
enum { ROCK_TRIES = 30 };

static struct written write_rearranged(struct dice n)
{
    const int sum = n.x + n.y;
    const int product = n.x * n.y;
    if (n.form % 3 == 0)
        return algebra_written("x(x + %d) = %d", -sum, -product);
    if (n.form % 3 == 1)
        return algebra_written("x^2 = %dx + %d", sum, -product);
    return algebra_written("x^2 + %dx = %dx + %d", n.a - sum, n.a, -product);
}

static struct written write_problem(int stage, struct dice n, struct rng *rng)
{
    const int root = rng_between(rng, 1, 12);
    const int lead = n.a % (stage == DIFFERENCE ? 2 : 4) + 2;
    const bool is_lowest = algebra_rational_of(n.y, lead).bottom == lead;
    switch (stage) {
    case SQUARES:
        return n.form % 3 == 0   ? algebra_written("x^2 = %d", root * root)
               : n.form % 3 == 1 ? algebra_written("x^2 + %d = %d", n.y, root * root + n.y)
                                 : algebra_written("%dx^2 = %d", lead, lead * root * root);
    case COMMON_FACTOR:
        return n.form % 3 == 0 ? algebra_written("x^2 = %dx", n.x)
                               : algebra_written("%dx^2 + %dx = 0", n.form % 3 == 1 ? 1 : n.a,
                                                 (n.form % 3 == 1 ? 1 : n.a) * n.x);
    case MONIC:
        return algebra_written("x^2 + %dx + %d = 0", -n.x - n.y, n.x * n.y);
    case DIFFERENCE:
        return algebra_written("%dx^2 - %d = 0",
                               n.form % 3 == 0 || gcd_int(root, lead) > 1 ? 1 : lead * lead,
                               root * root);
    case LEADING:
        return is_lowest && abs(n.x) <= 5 && abs(n.y) <= 7
                   ? algebra_written("%dx^2 + %dx + %d = 0", lead, -lead * n.x - n.y, n.x * n.y)
                   : (struct written){0};
    default:
        return write_rearranged(n);
    }
}

static bool has_twin(const struct river *river, int index)
{
    const struct serpent *serpent = &river->serpents[index];
    for (const struct serpent *other = river->serpents; other < serpent; other++)
        if (algebra_rational_equal(other->roots[0], serpent->roots[0]) &&
            algebra_rational_equal(other->roots[1], serpent->roots[1]))
            return true;
    return false;
}

static void roll_serpents(struct river *river, int stage, struct rng *rng)
{
    for (int i = 0; i < SERPENTS;) {
        const struct dice dice = algebra_roll(rng);
        const struct written problem = write_problem(stage, dice, rng);
        i += *problem.text && !problem.has_zero &&
             algebra_serpent_read(problem.text, river->reach, &river->serpents[i], NULL) &&
             !has_twin(river, i);
    }
}

/* From left to right, clear of each other, the banks and every root. */
static bool roll_rocks(struct river *river, struct rng *rng)
{
    river->rock_count = 0;
    const struct stones roots = algebra_river_stones(river, ALL_SERPENTS);
    const int count = rng_between(rng, 1, ROCKS_MAX);
    for (int at = -river->reach; river->rock_count < count;) {
        at += rng_between(rng, 2, 2 * river->reach / count + 2);
        if (at > river->reach - 2)
            return false;
        for (int i = 0; i < roots.count; i++)
            if (fabs(rational_real(roots.at[i]) - at) < 1)
                return false;
        river->rocks[river->rock_count++] = at;
    }
    return true;
}

/* True if some root could be neither 1 more nor 1 less, so that its gap would tell what it is. */
static bool pins_a_root(const struct river *river, unsigned awake)
{
    const struct stones stones = algebra_river_stones(river, awake);
    for (int i = 1 + river->rock_count; i < stones.count; i++) {
        bool has_slack = false;
        for (int shift = -1; shift <= 1; shift += 2) {
            struct stones moved = stones;
            moved.at[i] = algebra_rational_add(moved.at[i], rational_whole(shift));
            has_slack |= rational_is(algebra_river_furthest(river, &moved), river->reach);
        }
        if (!has_slack)
            return true;
    }
    return false;
}

static bool has_ways(const struct river *river, int wanted)
{
    int ways = 0;
    for (unsigned set = 1; set < ALL_SERPENTS; set++) {
        if (__builtin_popcount(set) > AWAKE_MAX || !algebra_river_is_bridged(river, set))
            continue;
        if (__builtin_popcount(set) < AWAKE_MAX || pins_a_root(river, set))
            return false;
        ways++;
    }
    return ways == wanted;
}

static json_t *write_river(const struct river *river)
{
    json_t *serpents = json_array();
    for (int i = 0; i < SERPENTS; i++)
        json_array_append_new(serpents, json_string(river->serpents[i].text));
    return json_pack("{si si so so}", "reach", river->reach, "hop", river->hop, "rocks",
                     json_of_ints(river->rocks, river->rock_count), "serpents", serpents);
}

/* Of the six ways to choose two serpents, two work, or now and then only one. */
json_t *algebra_river_deal(int stage, struct rng *rng)
{
    const int ways = rng_below(rng, 4) ? 2 : 1;
    struct river river = {.reach = stage == LEADING ? 8 : 11, .hop = stage == LEADING ? 3 : 4};
    for (;;) {
        roll_serpents(&river, stage, rng);
        for (int i = 0; i < ROCK_TRIES; i++)
            if (roll_rocks(&river, rng) && has_ways(&river, ways))
                return write_river(&river);
    }
}
