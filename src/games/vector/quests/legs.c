#include "games/vector/quests/legs.h"

bool vector_legs_set(struct legs *legs, const struct move *move, struct events *events,
                     struct error *why)
{
    const int leg = move->ints[0] - 1;
    if (leg >= legs->count)
        return fail(why, "this flight has only %d leg%s", legs->count, text_plural(legs->count));
    legs->items[leg] = (struct pair){move->ints[1], move->ints[2]};
    events_add_step(events, &vector_set_event, leg, "Leg %d is %s.", leg + 1,
                    PAIR(legs->items[leg]));
    return true;
}

int vector_legs_unset(const struct legs *legs)
{
    for (int leg = 0; leg < legs->count; leg++)
        if (pair_is_zero(legs->items[leg]))
            return leg;
    return -1;
}

bool vector_legs_are_set(const struct legs *legs, struct error *why)
{
    const int leg = vector_legs_unset(legs);
    if (leg < 0)
        return true;
    return legs->count == 1 ? fail(why, "your vector is still (0,0): set it first")
                            : fail(why, "leg %d is still (0,0): set it first", leg + 1);
}

void vector_suspect_parts(struct pair given, struct pair right, struct verdict *verdict)
{
    verdict_suspect(verdict, pair_equal(given, (struct pair){right.y, right.x}), "swapped",
                    "You swapped across and up: across comes first.");
    verdict_suspect(verdict, pair_equal(given, (struct pair){-right.x, right.y}), "sign",
                    "Check the sign across: left is negative.");
    verdict_suspect(verdict, pair_equal(given, (struct pair){right.x, -right.y}), "sign",
                    "Check the sign of the second number: down is negative.");
}

void vector_legs_describe(const struct legs *legs, struct text *out)
{
    for (int leg = 0; leg < legs->count; leg++)
        text_add(out, "Your leg %d is %s.\n", leg + 1, PAIR(legs->items[leg]));
}

void vector_legs_write_moves(const struct legs *legs, struct rng *blur, struct text *moves)
{
    for (int leg = 0; leg < legs->count; leg++) {
        struct pair vector = legs->items[leg];
        if (blur) {
            vector.x += rng_between(blur, -1, 1);
            vector.y += rng_between(blur, -1, 1);
        }
        text_add(moves, "set %d %d %d\n", leg + 1, vector.x, vector.y);
    }
    text_add(moves, "launch\n");
}

void vector_add_difference(struct text *out, int from, int take)
{
    text_add(out, take < 0 ? "%d - (%d)" : "%d - %d", from, take);
}
