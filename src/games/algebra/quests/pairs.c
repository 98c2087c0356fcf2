/* Pairs: two linear equations in two letters. */
#include "games/algebra/quests/desk.h"
#include "games/algebra/quests/dice.h"

#include <stdlib.h>

enum { SUBSTITUTE, ADD, SCALE_ONE, SCALE_BOTH, PARALLEL };
enum { REACH = 7 };

static const char *const ideas[] = {
    "The first equation says what y is. Put that, in brackets, in place of y in the second.",
    "If a letter has opposite numbers, adding the equations removes it. If they are equal, "
    "subtracting does.",
    "Multiply one whole equation so that a letter's numbers match. Then add or subtract.",
    "Multiply each equation by the other's number for one letter. Then add or subtract.",
    "Eliminate as usual. If both letters vanish, what is left is never true (parallel) or always "
    "true (one line).",
};

static struct written write_pair(const int first[2], const int second[2], struct dice n, int shift)
{
    return algebra_written("%dx + %dy = %d; %dx + %dy = %d", first[0], first[1],
                           first[0] * n.x + first[1] * n.y, second[0], second[1],
                           second[0] * n.x + second[1] * n.y + shift);
}

static struct written write_problem(int stage, struct dice n, struct rng *rng)
{
    const int sign = rng_sign(rng);
    const int times = rng_between(rng, 2, 3);
    const int small = n.c % 3 + 1;
    if (abs(n.x) > REACH || abs(n.y) > REACH || n.x == n.y)
        return (struct written){0};
    if (stage == SUBSTITUTE)
        return algebra_written("y = %dx + %d; %dx + %dy = %d", small, n.y - small * n.x, n.a,
                               times - 1, n.a * n.x + (times - 1) * n.y);
    if (stage == ADD)
        return write_pair((int[]){n.a, small}, (int[]){n.b, n.form % 3 ? -small : small}, n, 0);
    if (stage == SCALE_BOTH) {
        const int other = times == 2 ? 3 + n.c % 2 * 2 : 4 + n.c % 2;
        /* Dividing an equation through would spare the scaling. */
        const bool has_factor = n.a % times == 0 || algebra_rational_of(n.b, other).bottom != other;
        const bool is_plain = has_factor || n.a % n.b == 0 || n.b % n.a == 0;
        return is_plain ? (struct written){0}
                        : write_pair((int[]){n.a, times}, (int[]){n.b, sign * other}, n, 0);
    }
    /* Most cross, or naming a special case would be a good bet. */
    if (stage == PARALLEL && n.form < 5)
        return write_pair((int[]){n.a, sign * small}, (int[]){n.a * times, sign * small * times}, n,
                          n.form < 2 ? 0 : (n.y > 0 ? -1 : 1) * sign * times * (n.a + small) * 2);
    const int second = stage == PARALLEL ? n.a * times + (n.form % 2 ? 1 : -1) : n.b;
    return second == n.a * times
               ? (struct written){0}
               : write_pair((int[]){n.a, sign * small},
                            (int[]){second, (stage == PARALLEL || n.form % 3 == 0 ? sign : -sign) *
                                                small * times},
                            n, 0);
}

static json_t *generate(int stage, struct rng *rng)
{
    return algebra_deal(stage, rng, write_problem);
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    return algebra_desk_open(board, stage, puzzle, TASK_PAIR, error);
}

static void ask(const void *board, struct text *out)
{
    text_add(out, "%s",
             ((const struct desk *)board)->stage == PARALLEL
                 ? "Find where the lines cross; or type \"no solution\" or \"infinitely many\"."
                 : "A prize is buried where two hidden lines cross. Work out x and y there.");
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    algebra_desk_hint(board, hint, ideas[((const struct desk *)board)->stage], out);
}

const struct quest algebra_pairs_quest = DESK_QUEST("pairs");
