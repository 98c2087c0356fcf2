/* Deals Balance: three weights, a target that takes two of them, and an equation for each. */
#include "games/algebra/quests/balance.h"
#include "games/algebra/quests/dice.h"

enum crate { CRATE_PLAIN, CRATE_FAKE, CRATE_WILD };

static const struct written roll_again;

static struct written write_first_steps(int stage, int x, struct dice n)
{
    if (stage == BALANCE_ONE_STEP)
        return n.form % 3 == 0   ? algebra_written("%dx = %d", n.a, n.a * x)
               : n.form % 3 == 1 ? algebra_written("x + %d = %d", n.c + n.d, x + n.c + n.d)
               : x > n.c         ? algebra_written("x - %d = %d", n.c, x - n.c)
                                 : roll_again;
    return n.form % 3 == 0   ? algebra_written("%d + %dx = %d", n.c, n.a, n.a * x + n.c)
           : n.form % 3 == 1 ? algebra_written("%dx + %d = %d", n.a, n.c, n.a * x + n.c)
           : n.a * x > n.c   ? algebra_written("%dx - %d = %d", n.a, n.c, n.a * x - n.c)
                             : roll_again;
}

static struct written write_brackets(int x, struct dice n)
{
    return n.form % 3 == 0 ? algebra_written("%d(x + %d) = %d", n.a, n.y, n.a * (x + n.y))
           : n.form % 3 == 1
               ? algebra_written("%d(x + %d) = %dx + %d", n.a, n.y, n.b, n.a * (x + n.y) - n.b * x)
               : algebra_written("%d - %d(x + %d) = %d", n.c + n.d, n.a, n.y,
                                 n.c + n.d - n.a * (x + n.y));
}

static struct written write_fractions(int x, struct dice n)
{
    if (n.form % 4 == 0 && x % n.a == 0)
        return algebra_written("x/%d + %d = %d", n.a, n.c, x / n.a + n.c);
    if (n.form % 4 == 1 && (x + n.y) % n.a == 0)
        return algebra_written("(x + %d)/%d = %d", n.y, n.a, (x + n.y) / n.a);
    if (n.form % 4 == 2 && x % (n.a + 1) == 0)
        return algebra_written("%dx/%d - %d = %d", n.a, n.a + 1, n.c, x / (n.a + 1) * n.a - n.c);
    if (n.form % 4 == 3 && x % n.a == 0 && x % n.b == 0)
        return algebra_written("x/%d + x/%d = %d", n.a, n.b, x / n.a + x / n.b);
    return roll_again;
}

/* All three look alike until the bracket is expanded and the terms are collected. */
static struct written write_special(enum crate crate, int x, struct dice n)
{
    const int more = crate == CRATE_PLAIN ? n.form % 2 * 2 - 1 : 0;
    const int gap = crate == CRATE_PLAIN ? -more * x : crate == CRATE_FAKE ? n.x : 0;
    return algebra_written("%d(x + %d) + %dx = %dx + %d", n.a, n.y, n.b, n.a + n.b + more,
                           n.a * n.y + gap);
}

static struct written write_crate(int stage, enum crate crate, int x, struct dice n)
{
    switch (stage) {
    case BALANCE_ONE_STEP:
    case BALANCE_TWO_STEPS:
        return write_first_steps(stage, x, n);
    case BALANCE_BOTH_SIDES:
        return algebra_written("%dx + %d = %dx + %d", n.a, n.y, n.b, (n.a - n.b) * x + n.y);
    case BALANCE_BRACKETS:
        return write_brackets(x, n);
    case BALANCE_FRACTIONS:
        return write_fractions(x, n);
    default:
        return write_special(crate, x, n);
    }
}

static bool makes(int target, int first, int second)
{
    for (int i = 0; i <= HOLD_CRATES; i++)
        for (int k = 0; i + k <= HOLD_CRATES; k++)
            if (i * first + k * second == target)
                return true;
    return false;
}

/* How many pairs make the target, of which the first two must be one; 0 if one kind does it alone.
 */
static int count_pairs(const int weights[CRATE_KINDS], int target)
{
    int pairs = 0;
    for (int i = 0; i < CRATE_KINDS; i++) {
        const int next = weights[(i + 1) % CRATE_KINDS];
        if (weights[i] == next || target % weights[i] == 0)
            return 0;
        pairs += makes(target, weights[i], next);
    }
    return makes(target, weights[0], weights[1]) ? pairs : 0;
}

json_t *algebra_balance_deal(int stage, struct rng *rng)
{
    static const enum crate specials[][CRATE_KINDS] = {{CRATE_PLAIN, CRATE_PLAIN, CRATE_FAKE},
                                                       {CRATE_PLAIN, CRATE_PLAIN, CRATE_WILD},
                                                       {CRATE_PLAIN, CRATE_WILD, CRATE_FAKE}};
    const enum crate *kinds = RNG_PICK(rng, specials);
    const int pairs = rng_below(rng, 5) > 0 ? 3 : 2;
    const int balloon = stage >= BALANCE_BOTH_SIDES ? rng_below(rng, CRATE_KINDS + 1) : CRATE_KINDS;
    int weights[CRATE_KINDS];
    int target = 0;
    do {
        for (int i = 0; i < CRATE_KINDS; i++)
            weights[i] = i == balloon ? -rng_between(rng, 2, 9) : rng_between(rng, 2, 12);
        target = rng_between(rng, 9, 36);
    } while (count_pairs(weights, target) != pairs);
    json_t *crates = json_array();
    for (int i = 0; i < CRATE_KINDS; i++) {
        struct written crate;
        do
            crate = write_crate(stage, kinds[i], weights[i], algebra_roll(rng));
        while (!*crate.text || crate.has_zero);
        json_array_insert_new(crates, (size_t)rng_below(rng, i + 1), json_string(crate.text));
    }
    return json_pack("{si so}", "target", target, "crates", crates);
}
