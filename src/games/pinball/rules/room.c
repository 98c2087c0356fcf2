#include "games/pinball/rules/room.h"

#include "base/numbers.h"

#include <stddef.h>
#include <stdint.h>

_Static_assert(WALLS_MAX <= 32, "a cast keeps a bit for each wall");

static const double corner_reach = 1e-6;
/* Surfaces overlap by this much, so that rounding opens no gap where two of them meet. */
static const double overlap = 1e-7;
/* A surface this near is the one that the launcher stands on. */
static const double underfoot = 1e-9;
/* Far more than any rounding: what is missed by this much needs no closer look. */
static const double clearance = 1e-4;
static const double nine_places = 1e9;

struct ray {
    struct vec from, direction;
};

struct arc pinball_arc_of(struct vec centre, double radius, double from_degrees, double to_degrees)
{
    return (struct arc){
        centre,
        radius,
        from_degrees,
        to_degrees,
        .middle = vec_at_angle((from_degrees + to_degrees) / 2),
        .chord = {vec_add(centre, vec_scale(vec_at_angle(from_degrees), radius)),
                  vec_add(centre, vec_scale(vec_at_angle(to_degrees), radius))},
    };
}

double pinball_degrees_wrapped(double degrees, int period)
{
    const double steps = fmod(floor(degrees * nine_places + 0.5), period * nine_places);
    return (steps < 0 ? steps + period * nine_places : fabs(steps)) / nine_places;
}

void pinball_mirror_turn(struct mirror *mirror, double degrees)
{
    mirror->degrees = pinball_degrees_wrapped(degrees, HALF_TURN);
    const struct vec arm = vec_scale(vec_at_angle(mirror->degrees), mirror->length / 2);
    mirror->face = (struct wall){vec_sub(mirror->centre, arm), vec_add(mirror->centre, arm)};
}

bool pinball_room_allows_aim(const struct room *room, double degrees)
{
    return degrees >= room->aim_low && degrees <= room->aim_high;
}

static void widen(struct vec *low, struct vec *high, struct vec point, double margin)
{
    *low = vec_of(fmin(low->x, point.x - margin), fmin(low->y, point.y - margin));
    *high = vec_of(fmax(high->x, point.x + margin), fmax(high->y, point.y + margin));
}

void pinball_room_bounds(const struct room *room, struct vec *low, struct vec *high)
{
    *low = *high = room->launcher;
    for (int i = 0; i < room->wall_count; i++) {
        widen(low, high, room->walls[i].from, 0);
        widen(low, high, room->walls[i].to, 0);
    }
    for (int i = 0; i < room->arc_count; i++)
        widen(low, high, room->arcs[i].centre, room->arcs[i].radius);
    for (int i = 0; i < room->target_count; i++)
        widen(low, high, room->targets[i].centre, room->targets[i].radius);
}

/* False only if the ray's line passes well clear of the wall. It spares most walls a division. */
static inline bool may_meet(const struct ray *ray, const struct wall *wall)
{
    const double line = vec_cross(ray->from, ray->direction);
    return (vec_cross(wall->from, ray->direction) - line) *
               (vec_cross(wall->to, ray->direction) - line) <=
           clearance * ROOM_REACH;
}

/* Each of these two returns true if it found a contact nearer than *nearest, and stored it. */
static bool meet_wall(const struct ray *ray, const struct wall *wall, struct contact *nearest)
{
    const struct vec along = vec_sub(wall->to, wall->from);
    const struct vec offset = vec_sub(wall->from, ray->from);
    const double slant = vec_cross(ray->direction, along);
    if (slant == 0)
        return false;
    const double distance = vec_cross(offset, along) / slant;
    if (distance <= underfoot || distance >= nearest->distance)
        return false;
    const double length = vec_length(along);
    const double place = vec_cross(offset, ray->direction) / slant * length;
    if (place < -overlap || place > length + overlap)
        return false;
    nearest->distance = distance;
    nearest->at = vec_lerp(wall->from, wall->to, clamp(place / length, 0, 1));
    nearest->normal = vec_of(-along.y / length, along.x / length);
    return true;
}

static bool meet_arc(const struct ray *ray, const struct arc *arc, bool starts_on_it,
                     struct contact *nearest)
{
    const struct vec offset = vec_sub(arc->centre, ray->from);
    const double abreast = vec_dot(offset, ray->direction);
    const double miss = vec_cross(offset, ray->direction);
    if (fabs(miss) >= arc->radius)
        return false;
    const double half = starts_on_it ? abreast : sqrt(arc->radius * arc->radius - miss * miss);
    const double chord_depth = vec_dot(vec_sub(arc->chord.from, arc->centre), arc->middle);
    for (int side = -1; side <= 1; side += 2) {
        const double distance = abreast + side * half;
        const struct vec at = vec_add(ray->from, vec_scale(ray->direction, distance));
        const struct vec spoke = vec_sub(at, arc->centre);
        if (distance <= underfoot || distance >= nearest->distance ||
            vec_dot(spoke, arc->middle) < chord_depth - overlap)
            continue;
        nearest->distance = distance;
        nearest->at = at;
        nearest->normal = vec_unit(spoke);
        return true;
    }
    return false;
}

static bool is_on(const struct contact *contact, enum surface surface, int index)
{
    return contact && contact->surface == surface && contact->index == index;
}

static void name_contact(struct contact *contact, enum surface surface, int index)
{
    contact->surface = surface;
    contact->index = index;
}

struct contact pinball_room_cast(const struct room *room, struct vec from, struct vec direction,
                                 const struct contact *leaving)
{
    const struct ray ray = {from, direction};
    struct contact nearest = {.distance = ROOM_REACH,
                              .at = vec_add(from, vec_scale(direction, ROOM_REACH))};
    /* Listed first, without a branch, as no processor can guess which they will be. */
    uint32_t in_line = 0;
    for (int i = room->wall_count - 1; i >= 0; i--)
        in_line = 2 * in_line + may_meet(&ray, &room->walls[i]);
    if (leaving && leaving->surface == SURFACE_WALL)
        in_line &= ~(UINT32_C(1) << leaving->index);
    for (; in_line; in_line &= in_line - 1) {
        const int wall = __builtin_ctz(in_line);
        if (meet_wall(&ray, &room->walls[wall], &nearest))
            name_contact(&nearest, SURFACE_WALL, wall);
    }
    for (int i = 0; i < room->arc_count; i++)
        if (meet_arc(&ray, &room->arcs[i], is_on(leaving, SURFACE_ARC, i), &nearest))
            name_contact(&nearest, SURFACE_ARC, i);
    for (int i = 0; i < room->mirror_count; i++)
        if (may_meet(&ray, &room->mirrors[i].face) && !is_on(leaving, SURFACE_MIRROR, i) &&
            meet_wall(&ray, &room->mirrors[i].face, &nearest))
            name_contact(&nearest, SURFACE_MIRROR, i);
    if (vec_dot(nearest.normal, direction) > 0)
        nearest.normal = vec_scale(nearest.normal, -1);
    return nearest;
}

static bool is_at_an_end(const struct wall *wall, struct vec point)
{
    const struct vec a = vec_sub(point, wall->from);
    const struct vec b = vec_sub(point, wall->to);
    return vec_dot(a, a) <= corner_reach * corner_reach ||
           vec_dot(b, b) <= corner_reach * corner_reach;
}

static bool is_corner(const struct room *room, struct vec point)
{
    bool found = false;
    for (int i = 0; i < room->wall_count; i++)
        found |= is_at_an_end(&room->walls[i], point);
    for (int i = 0; i < room->arc_count; i++)
        found |= room->arcs[i].to_degrees - room->arcs[i].from_degrees < FULL_TURN &&
                 is_at_an_end(&room->arcs[i].chord, point);
    for (int i = 0; i < room->mirror_count; i++)
        found |= is_at_an_end(&room->mirrors[i].face, point);
    return found;
}

static void add_strike(struct shot *shot, struct strike strike)
{
    int place = shot->strike_count++;
    for (; place > 0 && shot->strikes[place - 1].travelled > strike.travelled; place--)
        shot->strikes[place] = shot->strikes[place - 1];
    shot->strikes[place] = strike;
}

/* Returns the targets that still stand after the leg. */
static target_set strike_targets(const struct room *room, const struct ray *ray, double length,
                                 target_set standing, struct shot *shot)
{
    for (int i = 0; i < room->target_count; i++) {
        const struct target *target = &room->targets[i];
        const struct vec offset = vec_sub(target->centre, ray->from);
        const double abreast = clamp(vec_dot(offset, ray->direction), 0, length);
        const struct vec gap = vec_sub(offset, vec_scale(ray->direction, abreast));
        if (!target_is_in(standing, i) || vec_dot(gap, gap) > target->radius * target->radius)
            continue;
        standing &= ~(1U << i);
        add_strike(shot, (struct strike){i, shot->legs, shot->travelled[shot->legs] + abreast,
                                         vec_length(gap) / target->radius});
    }
    return standing;
}

static struct vec reflected(struct vec v, struct vec normal)
{
    return vec_sub(v, vec_scale(normal, 2 * vec_dot(v, normal)));
}

void pinball_room_shoot(const struct room *room, struct vec direction, target_set standing,
                        struct shot *shot)
{
    shot->legs = shot->strike_count = 0;
    shot->points[0] = room->launcher;
    shot->travelled[0] = 0;
    for (int leg = 0;; leg++) {
        const struct ray ray = {shot->points[leg], direction};
        const struct contact contact =
            pinball_room_cast(room, ray.from, direction, leg > 0 ? &shot->bounces[leg - 1] : NULL);
        standing = strike_targets(room, &ray, contact.distance, standing, shot);
        shot->legs++;
        shot->bounces[leg] = contact;
        shot->points[leg + 1] = contact.at;
        shot->travelled[leg + 1] = shot->travelled[leg] + contact.distance;
        if (standing == 0 && shot->strike_count > 0) {
            const double end = shot->strikes[shot->strike_count - 1].travelled;
            shot->points[leg + 1] = pinball_shot_position(shot, end);
            shot->travelled[leg + 1] = end;
            shot->ending = ENDING_CLEARED;
            return;
        }
        shot->ending = is_corner(room, contact.at) ? ENDING_CORNER : ENDING_SPENT;
        if (shot->ending == ENDING_CORNER || leg == room->max_bounces ||
            contact.surface == SURFACE_NONE)
            return;
        direction = reflected(direction, contact.normal);
    }
}

struct leg {
    struct ray ray;
    double length;
};

/* True if one of the legs strikes the target, and perhaps if one only just misses it. */
static bool pass_near(const struct leg *legs, int count, const struct target *target)
{
    const double reach = target->radius + clearance;
    for (const struct leg *leg = legs; leg < legs + count; leg++) {
        const struct vec offset = vec_sub(target->centre, leg->ray.from);
        if (fabs(vec_cross(offset, leg->ray.direction)) <= reach &&
            fabs(vec_dot(offset, leg->ray.direction) - leg->length / 2) <= leg->length / 2 + reach)
            return true;
    }
    return false;
}

bool pinball_room_may_be_cleared(const struct room *room, struct vec direction, bool by_curves)
{
    struct leg legs[BOUNCES_MAX + 1];
    struct contact last;
    int count = 0;
    legs[0] = (struct leg){{room->launcher, direction}, ROOM_REACH};
    for (; count < room->max_bounces; count++) {
        const struct ray *ray = &legs[count].ray;
        last = pinball_room_cast(room, ray->from, ray->direction, count > 0 ? &last : NULL);
        legs[count].length = last.distance;
        if (last.surface == SURFACE_ARC && !by_curves)
            break;
        legs[count + 1] =
            (struct leg){{last.at, reflected(ray->direction, last.normal)}, ROOM_REACH};
    }
    for (int i = 0; i < room->target_count; i++)
        if (!pass_near(legs, count + 1, &room->targets[i]))
            return false;
    return true;
}

static double angle_from_normal(const struct contact *contact, struct vec point)
{
    const struct vec arm = vec_sub(point, contact->at);
    return vec_angle(vec_of(vec_dot(arm, contact->normal), fabs(vec_cross(arm, contact->normal))));
}

double pinball_shot_angle_in(const struct shot *shot, int bounce)
{
    return angle_from_normal(&shot->bounces[bounce], shot->points[bounce]);
}

double pinball_shot_angle_out(const struct shot *shot, int bounce)
{
    return angle_from_normal(&shot->bounces[bounce], shot->points[bounce + 2]);
}

struct vec pinball_shot_position(const struct shot *shot, double travelled)
{
    for (int leg = 0; leg < shot->legs; leg++) {
        const double length = shot->travelled[leg + 1] - shot->travelled[leg];
        if (travelled < shot->travelled[leg + 1] && length > 0)
            return vec_lerp(shot->points[leg], shot->points[leg + 1],
                            (travelled - shot->travelled[leg]) / length);
    }
    return shot->points[shot->legs];
}
