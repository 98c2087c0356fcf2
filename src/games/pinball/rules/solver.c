/* Finds a one-shot win by trying whole degrees of aim against ever finer settings of the mirrors.
 * A run of winning aims that is a degree wide always holds a whole degree. */
#include "games/pinball/rules/pinball.h"

#include "base/alloc.h"
#include "base/numbers.h"

static const int mirror_steps[] = {MIRROR_STEP, 5};

struct solution {
    bool found;
    int middle, width; /* of the run of winning aims, in tenths of a degree */
    int bounces;
    double mirrors[MIRRORS_MAX];
};

static bool clears(const struct room *room, struct vec direction, bool by_curves, struct shot *shot)
{
    if (!pinball_room_may_be_cleared(room, direction, by_curves))
        return false;
    pinball_room_shoot(room, direction, room_all_targets(room), shot);
    return shot->ending == ENDING_CLEARED;
}

/* The shot is only filled in if it wins. */
static bool wins(const struct room *room, double aim, struct shot *shot)
{
    return pinball_room_allows_aim(room, aim) && clears(room, vec_at_angle(aim), true, shot);
}

bool pinball_room_is_won_by(const struct room *room, double aim)
{
    struct shot shot;
    return wins(room, pinball_degrees_wrapped(aim, FULL_TURN), &shot);
}

static double aim_of(int tenths)
{
    return (double)wrap_int(tenths, FULL_TURN * TENTHS) / TENTHS;
}

/* Making one room may sweep the circle dozens of times, so its directions are kept. */
static struct vec direction_of(int tenths)
{
    static struct vec directions[FULL_TURN * TENTHS];
    struct vec *direction = &directions[tenths];
    if (direction->x == 0 && direction->y == 0)
        *direction = vec_at_angle(aim_of(tenths));
    return *direction;
}

/* How many tenths of a degree, from a winning aim, go on winning in one direction. */
static int run_length(const struct room *room, int tenths, int step)
{
    struct shot shot;
    int length = 0;
    while (length < HALF_TURN * TENTHS && wins(room, aim_of(tenths + (length + 1) * step), &shot))
        length++;
    return length;
}

static bool wins_at(const struct room *room, int tenths)
{
    struct shot shot;
    return pinball_room_allows_aim(room, (double)tenths / TENTHS) &&
           clears(room, direction_of(tenths), true, &shot);
}

/* Such a run holds a multiple of `width` + 1, so the aims between those need no look. */
bool pinball_room_has_a_run(const struct room *room, int width)
{
    for (int tenths = 0; tenths < FULL_TURN * TENTHS; tenths += width + 1)
        if (wins_at(room, tenths) &&
            run_length(room, tenths, -1) + run_length(room, tenths, 1) >= width)
            return true;
    return false;
}

/* It stops once too few aims are left to change the answer. */
bool pinball_room_has_more_wins(const struct room *room, int most)
{
    int wanted = most + 1;
    for (int left = FULL_TURN * TENTHS; wanted > 0 && left >= wanted; left--)
        wanted -= wins_at(room, left - 1);
    return wanted == 0;
}

/* A comfortable margin comes first, then the score. */
static bool is_better(const struct solution *a, const struct solution *b)
{
    if (!b->found || (a->width >= TENTHS) != (b->width >= TENTHS))
        return a->width >= b->width;
    return a->bounces != b->bounces ? a->bounces < b->bounces : a->width > b->width;
}

static void try_aims(const struct room *room, struct solution *best)
{
    struct shot shot;
    for (int tenths = 0; tenths < FULL_TURN * TENTHS; tenths += TENTHS) {
        if (!wins(room, aim_of(tenths), &shot))
            continue;
        const int low = tenths - run_length(room, tenths, -1);
        const int high = tenths + run_length(room, tenths, 1);
        struct solution found = {true, low + (high - low) / 2, .width = high - low};
        wins(room, aim_of(found.middle), &shot);
        found.bounces = shot_bounces(&shot);
        for (int i = 0; i < room->mirror_count; i++)
            found.mirrors[i] = room->mirrors[i].degrees;
        if (is_better(&found, best))
            *best = found;
        tenths = high / TENTHS * TENTHS;
    }
}

static bool meets_a_curve(const struct shot *shot)
{
    for (int i = 0; i < shot_bounces(shot); i++)
        if (shot->bounces[i].surface == SURFACE_ARC)
            return true;
    return false;
}

static bool wins_without_a_curve(const struct room *room, struct vec direction)
{
    struct shot shot;
    return clears(room, direction, false, &shot) && !meets_a_curve(&shot);
}

/* A shot that keeps out of the circle that the mirror sweeps is the same however that is turned. */
bool pinball_room_is_won_without_a_curve(struct room room)
{
    enum { SETTINGS = HALF_TURN / MIRROR_STEP };
    struct mirror turned[SETTINGS];
    struct room swept = room;
    swept.mirror_count = 0;
    swept.target_count = 1;
    swept.targets[0] = (struct target){room.mirrors[0].centre, room.mirrors[0].length / 2};
    for (int i = 0; i < SETTINGS; i++) {
        turned[i] = room.mirrors[0];
        pinball_mirror_turn(&turned[i], i * MIRROR_STEP);
    }
    for (int aim = 0; aim < FULL_TURN; aim++) {
        const struct vec direction = direction_of(aim * TENTHS);
        const bool varies =
            room.mirror_count > 0 && pinball_room_may_be_cleared(&swept, direction, false);
        for (int i = 0; i < (varies ? SETTINGS : 1); i++) {
            room.mirrors[0] = turned[i];
            if (pinball_room_allows_aim(&room, aim) && wins_without_a_curve(&room, direction))
                return true;
        }
    }
    return false;
}

static void try_mirrors(struct room room, int step, struct solution *best)
{
    const int positions = HALF_TURN / step;
    int settings = 1;
    for (int i = 0; i < room.mirror_count; i++)
        settings *= positions;
    for (int setting = 0; setting < settings; setting++) {
        for (int i = 0, rest = setting; i < room.mirror_count; i++, rest /= positions)
            pinball_mirror_turn(&room.mirrors[i], rest % positions * step);
        try_aims(&room, best);
    }
}

bool pinball_solve(const void *state, struct text *moves, struct error *error)
{
    const struct room *room = &((const struct pinball *)state)->room;
    struct solution best = {0};
    for (size_t i = 0; i < COUNT_OF(mirror_steps) && best.width < TENTHS; i++)
        try_mirrors(*room, mirror_steps[i], &best);
    if (!best.found)
        return fail(error, "no single shot was found that wins this room");
    for (int i = 0; i < room->mirror_count; i++)
        text_add(moves, "mirror %d %g\n", i + 1, best.mirrors[i]);
    text_add(moves, "aim %g\nlaunch\n", aim_of(best.middle));
    return true;
}
