#include "games/algebra/quests/river.h"

#include "games/algebra/rules/wide/task.h"

#include <limits.h>
#include <string.h>

enum { ROOT_BOTTOM_MAX = 12 };

bool algebra_serpent_read(const char *problem, int reach, struct serpent *serpent,
                          struct error *error)
{
    struct algebra_task task;
    if (!algebra_task_read(problem, &task, error))
        return false;
    if (task.kind != TASK_QUADRATIC || task.solutions.count != 2 || task_letter(&task) != 'x' ||
        strlen(task.line) >= sizeof serpent->text)
        return fail(error, "a serpent is a short quadratic in x, with two roots");
    text_copy(serpent->text, sizeof serpent->text, task.line);
    for (int i = 0; i < 2; i++) {
        const struct rational root = serpent->roots[i] = task.solutions.values[i];
        if (root.bottom > ROOT_BOTTOM_MAX || llabs(root.top) >= reach * root.bottom)
            return fail(error, "a serpent's roots must be simple, and between the banks");
    }
    return true;
}

bool algebra_river_read(const json_t *puzzle, struct river *river, struct error *error)
{
    const json_t *serpents = json_object_get(puzzle, "serpents");
    const json_t *rocks = json_object_get(puzzle, "rocks");
    int count = 0;
    if (!json_read_int_at(puzzle, "reach", 2, RIVER_REACH_MAX, &river->reach, error) ||
        !json_read_int_at(puzzle, "hop", 1, RIVER_REACH_MAX, &river->hop, error) ||
        !json_read_list(rocks, "rocks", 1, ROCKS_MAX, &river->rock_count, error) ||
        !json_read_ints(rocks, "rocks", river->rock_count, 1 - river->reach, river->reach - 1,
                        river->rocks, error) ||
        !json_read_list(serpents, "serpents", SERPENTS, SERPENTS, &count, error))
        return false;
    for (int i = 0; i < SERPENTS; i++) {
        char problem[SERPENT_BYTES];
        if (!json_read_string(json_array_get(serpents, (size_t)i), "a serpent", problem,
                              sizeof problem, error) ||
            !algebra_serpent_read(problem, river->reach, &river->serpents[i], error))
            return false;
    }
    return __builtin_popcount(algebra_river_plan(river, 0, 0)) == AWAKE_MAX ||
           fail(error, "the river must take two serpents to cross, no more and no fewer");
}

struct stones algebra_river_stones(const struct river *river, unsigned awake)
{
    struct stones stones = {{rational_whole(river->reach)}, 1};
    for (int i = 0; i < river->rock_count; i++)
        stones.at[stones.count++] = rational_whole(river->rocks[i]);
    for (int i = 0; i < 2 * SERPENTS; i++)
        if (awake >> i / 2 & 1)
            stones.at[stones.count++] = river->serpents[i / 2].roots[i % 2];
    return stones;
}

struct rational algebra_stones_next(const struct stones *stones, struct rational from)
{
    struct rational next = stones->at[0];
    for (int i = 1; i < stones->count; i++)
        if (algebra_rational_compare(stones->at[i], from) > 0 &&
            algebra_rational_compare(stones->at[i], next) < 0)
            next = stones->at[i];
    return next;
}

struct stones algebra_river_hops(const struct river *river, const struct stones *stones,
                                 struct rational from)
{
    struct stones hops = {0};
    for (;;) {
        const struct rational limit = algebra_rational_add(from, rational_whole(river->hop));
        struct rational best = from;
        for (int i = 0; i < stones->count; i++)
            if (algebra_rational_compare(stones->at[i], best) > 0 &&
                algebra_rational_compare(stones->at[i], limit) <= 0)
                best = stones->at[i];
        if (algebra_rational_equal(best, from))
            return hops;
        from = hops.at[hops.count++] = best;
    }
}

struct rational algebra_river_furthest(const struct river *river, const struct stones *stones)
{
    const struct rational bank = rational_whole(-river->reach);
    const struct stones hops = algebra_river_hops(river, stones, bank);
    return hops.count > 0 ? hops.at[hops.count - 1] : bank;
}

bool algebra_river_is_bridged(const struct river *river, unsigned awake)
{
    const struct stones stones = algebra_river_stones(river, awake);
    return rational_is(algebra_river_furthest(river, &stones), river->reach);
}

unsigned algebra_river_plan(const struct river *river, unsigned awake, unsigned liked)
{
    unsigned plan = ALL_SERPENTS;
    int least = INT_MAX;
    for (unsigned set = 0; set <= ALL_SERPENTS; set++) {
        const int cost = 2 * __builtin_popcount(set) + !(set & liked);
        if ((set & awake) == awake && cost < least && algebra_river_is_bridged(river, set)) {
            least = cost;
            plan = set;
        }
    }
    return plan;
}
