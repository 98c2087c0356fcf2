/* Ranges: linear inequalities. */
#include "games/algebra/quests/desk.h"
#include "games/algebra/quests/dice.h"

enum { ONE_STEP, TWO_STEPS, NEGATIVES, DOUBLE };

static const char *const ideas[] = {
    "Solve it as you would an equation, and keep the sign as it is. Type <= for \"at most\" and >= "
    "for \"at least\".",
    "Undo the last thing first. Adding, subtracting and dividing by a positive all keep the sign.",
    "2 < 5, but -2 > -5. So multiplying or dividing by a negative turns the sign round.",
    "Do the same to all three parts, until x is alone in the middle.",
};

static struct written write_problem(int stage, struct dice n, struct rng *rng)
{
    static const char *const signs[] = {"<", "<=", ">", ">="};
    const int pick = rng_below(rng, 4);
    const char *sign = signs[pick];
    if (stage == ONE_STEP)
        return n.form % 2 ? algebra_written("x + %d %s %d", n.y, sign, n.x + n.y)
                          : algebra_written("%dx %s %d", n.a, sign, n.a * n.x);
    /* Some have no negative to divide by, so that turning the sign is a decision. */
    if (stage == TWO_STEPS || (stage == NEGATIVES && n.form % 4 == 0))
        return algebra_written("%dx + %d %s %d", n.a, n.y, sign, n.a * n.x + n.y);
    if (stage == NEGATIVES)
        return n.form % 4 == 1
                   ? algebra_written("%d - %dx %s %d", n.c, n.a, sign, n.c - n.a * n.x)
                   : algebra_written("-%dx + %d %s %d", n.a, n.y, sign, n.y - n.a * n.x);
    if (n.x + n.c + 1 > 9)
        return (struct written){0};
    return algebra_written("%d %s %dx + %d %s %d", n.a * n.x + n.y, signs[pick % 2], n.a, n.y,
                           signs[pick / 2], n.a * (n.x + n.c + 1) + n.y);
}

static json_t *generate(int stage, struct rng *rng)
{
    return algebra_deal(stage, rng, write_problem);
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    return algebra_desk_open(board, stage, puzzle, TASK_INEQUALITY, error);
}

static void ask(const void *board, struct text *out)
{
    text_add(out, "Get x alone%s to launch the numbers that fit. Type <= for \"at most\".",
             ((const struct desk *)board)->stage == DOUBLE ? " in the middle" : "");
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    algebra_desk_hint(board, hint, ideas[((const struct desk *)board)->stage], out);
}

const struct quest algebra_ranges_quest = DESK_QUEST("ranges");
