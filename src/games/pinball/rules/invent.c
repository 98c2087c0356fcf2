/* Endless rooms. A shot is played first and the targets are put on its path, so each room has a
 * solution; a room whose solution is too narrow, or too easy to find, is thrown away. */
#include "games/pinball/rules/pinball.h"

#include "base/numbers.h"
#include "base/rng.h"

enum { WIDTH = 140, HEIGHT = 70, CORNERS = 4, TARGET_RADIUS = 3, MIRROR_LENGTH = 18 };
enum { CUT_MIN = 14, CUT_MAX = 30, LAUNCHER_X = 12, ARCS_FROM_STAGE = 2 };
enum { SHOTS_PER_ROOM = 60, PROPS_MAX = 6, TARGET_GAP = 16, MARGIN_STEPS = 12 };

/* MARGIN_STEPS of these, to each side, must win too: 1.2° in all. */
static const double margin_step_degrees = 0.05;
/* In tenths of a degree. */
enum { WINS_MAX = FULL_TURN * TENTHS / 10, COMFORTABLE_RUN = 8 };

enum corner { CORNER_SQUARE, CORNER_CUT, CORNER_NOTCHED, CORNER_ROUND };

struct recipe {
    int targets, mirrors, obstacles, bounces;
    bool curved;
};

/* A room being built, with a circle round each thing that stands on its floor. */
struct site {
    struct room room;
    struct target props[PROPS_MAX];
    int prop_count;
};

static struct recipe recipe_for(int stage)
{
    return (struct recipe){
        .targets = min_int(2 + (stage + 5) / 6, 4),
        .mirrors = stage < 5 ? stage % 2 : 1 + stage % 2,
        .obstacles = stage < 6 ? 1 : 2,
        .bounces = min_int(3 + stage / 5, 5),
        .curved = stage >= ARCS_FROM_STAGE,
    };
}

static void add_wall(struct room *room, struct vec from, struct vec to)
{
    room->walls[room->wall_count++] = (struct wall){from, to};
}

/* Corners count anticlockwise from the bottom right. Returns where the outline enters and leaves.
 */
static struct wall add_corner(struct room *room, struct rng *rng, int index, enum corner kind)
{
    static const struct vec tips[CORNERS] = {{WIDTH, 0}, {WIDTH, HEIGHT}, {0, HEIGHT}, {0, 0}};
    const int quarter = FULL_TURN / CORNERS;
    const int before = kind == CORNER_SQUARE ? 0 : rng_between(rng, CUT_MIN, CUT_MAX);
    const int after =
        kind == CORNER_SQUARE || kind == CORNER_ROUND ? before : rng_between(rng, CUT_MIN, CUT_MAX);
    const struct vec onward = vec_scale(vec_at_angle(quarter * (index + 1)), after);
    const struct wall gap = {vec_sub(tips[index], vec_scale(vec_at_angle(quarter * index), before)),
                             vec_add(tips[index], onward)};
    const struct vec inner = vec_add(gap.from, onward);
    const int first_degrees = wrap_int(index - 1, CORNERS) * quarter;
    if (kind == CORNER_CUT) {
        add_wall(room, gap.from, gap.to);
    } else if (kind == CORNER_NOTCHED) {
        add_wall(room, gap.from, inner);
        add_wall(room, inner, gap.to);
    } else if (kind == CORNER_ROUND) {
        room->arcs[room->arc_count++] =
            pinball_arc_of(inner, before, first_degrees, first_degrees + quarter);
    }
    return gap;
}

static void add_outline(struct room *room, struct rng *rng, bool curved)
{
    const int surely_round = curved ? rng_below(rng, CORNERS) : -1;
    struct wall gaps[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        /* A notch on the left could swallow the launcher. */
        const int kind = rng_below(rng, i < 2 ? CORNER_NOTCHED + 1 : CORNER_CUT + 1);
        const bool round =
            i == surely_round || (curved && kind == CORNER_SQUARE && rng_below(rng, 2));
        gaps[i] = add_corner(room, rng, i, round ? CORNER_ROUND : (enum corner)kind);
    }
    for (int i = 0; i < CORNERS; i++)
        add_wall(room, gaps[i].to, gaps[(i + 1) % CORNERS].from);
}

/* For a point on the floor: whether a circle round it touches nothing but, perhaps, targets. */
static bool is_clear(const struct site *site, struct vec centre, double radius)
{
    const struct room *room = &site->room;
    bool clear = true;
    for (int i = 0; i < room->wall_count; i++)
        clear &= distance_to_segment(centre, room->walls[i].from, room->walls[i].to) > radius;
    for (const struct arc *arc = room->arcs; arc < room->arcs + room->arc_count; arc++) {
        const struct vec spoke = vec_sub(centre, arc->centre);
        clear &= vec_dot(spoke, arc->middle) < 0 || fabs(vec_length(spoke) - arc->radius) > radius;
    }
    for (const struct target *prop = site->props; prop < site->props + site->prop_count; prop++)
        clear &= vec_distance(centre, prop->centre) > radius + prop->radius;
    return clear;
}

/* Tries one place, between the corners' reach, for a thing of this radius. */
static bool claim_floor(struct site *site, struct rng *rng, int radius, struct vec *centre)
{
    const int room_to_pass = radius + TARGET_RADIUS;
    centre->x = rng_between(rng, CUT_MAX, WIDTH - CUT_MAX);
    centre->y = rng_between(rng, room_to_pass, HEIGHT - room_to_pass);
    if (!is_clear(site, *centre, room_to_pass))
        return false;
    site->props[site->prop_count++] = (struct target){*centre, radius};
    return true;
}

static bool add_obstacle(struct site *site, struct rng *rng, bool curved)
{
    struct room *room = &site->room;
    const int radius = rng_between(rng, 7, 11);
    struct vec centre;
    if (!claim_floor(site, rng, radius, &centre))
        return false;
    const int sides = rng_between(rng, 3, 4);
    const int turn = rng_below(rng, CORNERS) * FULL_TURN / CORNERS;
    if (curved && rng_below(rng, 2)) {
        room->arcs[room->arc_count++] = pinball_arc_of(centre, radius, 0, FULL_TURN);
        return true;
    }
    struct vec tips[CORNERS];
    for (int i = 0; i < sides; i++) {
        const struct vec arm =
            vec_scale(vec_at_angle(turn + (double)i * FULL_TURN / sides), radius);
        tips[i] = vec_add(centre, vec_of(round_int(arm.x), round_int(arm.y)));
    }
    for (int i = 0; i < sides; i++)
        add_wall(room, tips[i], tips[(i + 1) % sides]);
    return true;
}

static bool build_site(struct site *site, struct rng *rng, const struct recipe *recipe)
{
    *site = (struct site){.room = {.aim_high = FULL_TURN, .max_bounces = recipe->bounces}};
    struct room *room = &site->room;
    add_outline(room, rng, recipe->curved);
    room->launcher = vec_of(LAUNCHER_X, rng_between(rng, CUT_MAX - 4, HEIGHT - CUT_MAX + 4));
    site->props[site->prop_count++] = (struct target){room->launcher, 2 * LAUNCHER_X};
    for (int i = 0; i < recipe->obstacles; i++)
        if (!add_obstacle(site, rng, recipe->curved))
            return false;
    for (int i = 0; i < recipe->mirrors; i++) {
        struct mirror *mirror = &room->mirrors[room->mirror_count++];
        mirror->length = MIRROR_LENGTH;
        if (!claim_floor(site, rng, MIRROR_LENGTH / 2, &mirror->centre))
            return false;
    }
    return true;
}

static void spin_mirrors(struct room *room, struct rng *rng)
{
    for (int i = 0; i < room->mirror_count; i++)
        pinball_mirror_turn(&room->mirrors[i],
                            MIRROR_STEP * rng_below(rng, HALF_TURN / MIRROR_STEP));
}

/* The shot must meet every mirror, and a curve too unless two mirrors are enough to think about. */
static bool uses_the_room(const struct room *room, const struct shot *shot)
{
    unsigned mirrors = 0;
    bool curve = room->arc_count == 0 || room->mirror_count == MIRRORS_MAX;
    for (const struct contact *at = shot->bounces; at < shot->bounces + shot_bounces(shot); at++) {
        mirrors |= at->surface == SURFACE_MIRROR ? 1U << at->index : 0;
        curve |= at->surface == SURFACE_ARC;
    }
    return curve && mirrors + 1 == 1U << room->mirror_count;
}

/* Looks along a leg, from a random place, for a spot that suits a target. */
static bool add_target(struct site *site, struct rng *rng, const struct shot *shot, int leg)
{
    enum { SPOTS = 8 };
    struct room *room = &site->room;
    const int first = rng_below(rng, SPOTS);
    for (int spot = first; spot < first + SPOTS; spot++) {
        const struct vec on_path =
            vec_lerp(shot->points[leg], shot->points[leg + 1], (spot % SPOTS + 0.5) / SPOTS);
        const struct vec centre = vec_of(round_int(on_path.x), round_int(on_path.y));
        bool suits = is_clear(site, centre, TARGET_RADIUS + 2);
        for (int i = 0; i < room->target_count; i++)
            suits &= vec_distance(centre, room->targets[i].centre) >= TARGET_GAP;
        if (suits) {
            room->targets[room->target_count++] = (struct target){centre, TARGET_RADIUS};
            return true;
        }
    }
    return false;
}

/* Plays a random shot and lays targets on it. True if they leave the aim a margin. */
static bool lay_targets(struct site *site, struct rng *rng, const struct recipe *recipe)
{
    struct room *room = &site->room;
    const int aim = rng_below(rng, FULL_TURN);
    struct shot shot;
    room->target_count = 0;
    spin_mirrors(room, rng);
    pinball_room_shoot(room, vec_at_angle(aim), 0, &shot);
    if (shot_bounces(&shot) < recipe->bounces || !uses_the_room(room, &shot))
        return false;
    for (int i = 1; i <= recipe->targets; i++)
        if (!add_target(site, rng, &shot, i * recipe->bounces / recipe->targets))
            return false;
    for (int step = MARGIN_STEPS; step >= 0; step--) /* the edges are likeliest to fail */
        if (!pinball_room_is_won_by(room, aim - step * margin_step_degrees) ||
            !pinball_room_is_won_by(room, aim + step * margin_step_degrees))
            return false;
    return true;
}

/* A lone mirror is tried all round; two have too many settings to rule out. */
static bool curves_can_be_dodged(const struct room *room)
{
    return room->arc_count > 0 && room->mirror_count < MIRRORS_MAX &&
           pinball_room_is_won_without_a_curve(*room);
}

/* Checks that luck is not enough, and turns the mirrors to where no aim wins comfortably. */
static bool hide_solution(struct room *room, struct rng *rng)
{
    if (curves_can_be_dodged(room) || pinball_room_has_more_wins(room, WINS_MAX))
        return false;
    if (room->mirror_count == 0)
        return true;
    spin_mirrors(room, rng);
    return !pinball_room_has_a_run(room, COMFORTABLE_RUN) &&
           !pinball_room_has_more_wins(room, WINS_MAX);
}

static bool try_room(struct site *site, struct rng *rng, const struct recipe *recipe)
{
    if (!build_site(site, rng, recipe))
        return false;
    for (int i = 0; i < SHOTS_PER_ROOM; i++)
        if (lay_targets(site, rng, recipe))
            return hide_solution(&site->room, rng) && !pinball_room_is_won_by(&site->room, 0);
    return false;
}

void pinball_invent(struct pinball *pinball, const char *seed, int stage)
{
    struct rng rng = rng_for_level(seed, "pinball", stage);
    const struct recipe recipe = recipe_for(max_int(stage, 0));
    struct site site;
    bool made = false;
    while (!made)
        made = try_room(&site, &rng, &recipe);
    *pinball =
        (struct pinball){.room = site.room, .par = recipe.targets, .prediction = NO_PREDICTION};
}
