#include "games/vector/view/quest_radar.h"

#include "games/vector/view/view.h"
#include "gfx/easing.h"
#include "gfx/write.h"

#define GLARE_NEAR RGB(0xd7af00)
#define GLARE_FAR RGB(0x875f00)
#define ROCKET_FAR RGB(0xd75f5f)

/* As shares of the radius. Near the pirates only the middle of the glare is drawn, so that the
 * eye cannot settle a close call. */
#define PIRATES_FROM 0.62
#define PIRATES_TO 0.92
#define GLARE_TO 0.62

/* The share of an impact for which the rocket flies, before it explodes. */
#define IMPACT_AT 0.4

enum { SHOT_MS = 600, ZAP_MS = 900, FIZZLE_MS = 600, IMPACT_MS = 1500, REWIND_MS = 700 };
enum { LEAST_MISS_DOTS = 6, RIM_STEP = 10, PULSE_MS = 1200 };

struct radar vector_radar_in(struct rect area)
{
    const int half_rows = (area.h - 1) / 2;
    return (struct radar){area, plot_cell_centre(area.x + area.w / 2, area.y + half_rows),
                          fmin((half_rows + 0.4) * DOTS_DOWN, (area.w / 2.0 - 2) * DOTS_ACROSS)};
}

static struct vec way_of(double heading)
{
    return vec_at_angle(heading - QUARTER_TURN);
}

static struct vec place_on(const struct radar *radar, double heading, double dots)
{
    return vec_add(radar->centre, vec_scale(way_of(heading), dots));
}

/* Not to scale: a near pirate would have no room for its rocket, and a far one could be measured.
 */
static double dots_out(const struct radar *radar, const struct bearing *bearing, int range)
{
    int farthest = 1;
    for (int i = 0; i < bearing->count; i++)
        farthest = max_int(farthest, bearing_aim_at(bearing->pirates[i].at).range);
    return radar->radius * lerp(PIRATES_FROM, PIRATES_TO, (double)range / farthest);
}

struct vec vector_radar_place(const struct radar *radar, const struct bearing *bearing, int pirate)
{
    const struct aim aim = bearing_aim_at(bearing->pirates[pirate].at);
    const struct vec at = place_on(radar, aim.heading, dots_out(radar, bearing, aim.range));
    return plot_cell_centre(plot_column(at), plot_row(at));
}

struct pacing vector_radar_pace(const void *board, const struct event *event)
{
    const struct event_type *type = event->type;
    const int duration_ms = type == &vector_shot_event     ? SHOT_MS
                            : type == &vector_zap_event    ? ZAP_MS
                            : type == &vector_fizzle_event ? FIZZLE_MS
                            : type == &vector_impact_event ? IMPACT_MS
                            : type == &vector_rewind_event ? REWIND_MS
                                                           : 0;
    (void)board;
    return duration_ms ? (struct pacing){duration_ms, .min_frames = 3, .hold = HOLD_SKIPPABLE}
                       : (struct pacing){0};
}

static const struct cue *cue_in_hand(const struct quest_scene *quest)
{
    for (const struct cue *cue = quest->cues; cue && cue < quest->cues + quest->cue_count; cue++)
        if (!cue_is_over(cue) && vector_radar_pace(quest->board, &cue->event).duration_ms > 0)
            return cue;
    return NULL;
}

static bool is_showing(const struct raid_moment *moment, const struct event_type *type)
{
    return moment->cue && moment->cue->event.type == type;
}

struct raid_moment vector_radar_moment(const struct quest_scene *quest)
{
    const struct bearing *bearing = quest->board;
    struct raid_moment moment = {cue_in_hand(quest), bearing->last, bearing->turn, bearing->turn};
    const bool zaps = is_showing(&moment, &vector_zap_event);
    if (zaps || is_showing(&moment, &vector_shot_event)) {
        const int turn = event_step(&moment.cue->event);
        const int pirate = bearing->zapped[turn];
        /* Only a worked solution shows several shots in a row, and they all hit. */
        if (turn != bearing->last.turn)
            moment.shot =
                (struct shot){turn, pirate, bearing_aim_at(bearing->pirates[pirate].at), SHOT_ZAPS};
        moment.zaps = turn + zaps;
        moment.clock = turn + (zaps ? ease_in_out(moment.cue->progress) : 0);
    } else if (moment.cue && bearing->lander != NO_PIRATE) {
        const int due = bearing->pirates[bearing->lander].due;
        moment.clock = is_showing(&moment, &vector_impact_event)
                           ? lerp(bearing->last.turn + 1, due,
                                  share_between(moment.cue->progress, 0, IMPACT_AT))
                           : lerp(due, bearing->turn, ease_in_out(moment.cue->progress));
        moment.zaps = min_int(bearing->last.turn + 1, (int)moment.clock);
    }
    return moment;
}

static void draw_rim(const struct radar *radar, const struct bearing *bearing,
                     struct canvas *canvas)
{
    const struct rect area = radar->area;
    if (canvas->tier == GLYPHS_FULL)
        for (int degrees = 0; degrees < FULL_TURN; degrees += RIM_STEP)
            plot_dot(canvas, &(struct pen){.ink = SPACE_AXIS, .behind = true},
                     place_on(radar, degrees, radar->radius));
    for (int i = 0; i < 4; i++)
        plot_glyph(canvas, place_on(radar, i * QUARTER_TURN, radar->radius), U"NESW"[i],
                   i ? ink(COLOUR_MUTED) : bold(COLOUR_BRIGHT));
    if (bearing->sets_range)
        write_text(canvas, area.x + 1, area.y + area.h - 1, ink(SPACE_AXIS), "not to scale");
}

static uint32_t glare_glyph(const struct canvas *canvas)
{
    return canvas->tier == GLYPHS_ASCII ? '#' : U'░';
}

static void draw_glare(const struct radar *radar, double start, struct canvas *canvas)
{
    const double reach = radar->radius * GLARE_TO;
    const struct vec first = way_of(start);
    const struct vec last = way_of(start + GLARE_DEGREES);
    const struct vec corner = {reach, reach};
    const struct vec low = vec_sub(radar->centre, corner);
    const struct vec high = vec_add(radar->centre, corner);
    for (int y = plot_row(low); y <= plot_row(high); y++)
        for (int x = plot_column(low); x <= plot_column(high); x++) {
            const struct vec way = vec_sub(plot_cell_centre(x, y), radar->centre);
            const double share = vec_dot(way, way) / (reach * reach);
            if (share <= 1 && vec_cross(first, way) >= 0 && vec_cross(way, last) >= 0)
                canvas_put(canvas, x, y, glare_glyph(canvas),
                           ink(share < 0.4 ? GLARE_NEAR : GLARE_FAR));
        }
    for (int degrees = RIM_STEP; degrees < GLARE_DEGREES; degrees += RIM_STEP)
        plot_glyph(canvas, place_on(radar, start + degrees, radar->radius), glare_glyph(canvas),
                   ink(GLARE_FAR));
}

/* It has a start, so that it can be seen on the first turn. */
static void draw_rocket(const struct radar *radar, struct vec from, int due, double clock,
                        struct canvas *canvas)
{
    const struct vec at = vec_lerp(from, radar->centre, fmin(1, (clock + 1) / (due + 1)));
    const bool is_last_chance = clock > due - 1.5;
    if (canvas->tier == GLYPHS_FULL)
        plot_line(canvas, &(struct pen){.ink = SPACE_AXIS, .on = 1, .off = 2, .behind = true}, at,
                  radar->centre);
    vector_chart_draw_arrow(
        canvas, (struct pen){.ink = is_last_chance ? COLOUR_GOLD : ROCKET_FAR, .covers = true},
        from, at);
}

/* The target's two sides, as a right-angled triangle. */
static void draw_sides(const struct radar *radar, const struct bearing *bearing,
                       struct canvas *canvas)
{
    const struct pair sides = bearing->pirates[bearing->target].at;
    const struct vec at = vector_radar_place(radar, bearing, bearing->target);
    const struct vec corner = {radar->centre.x, at.y};
    struct pen pen = {.ink = vector_chart_vector_colour(bearing->target), .covers = true};
    plot_line(canvas, &pen, radar->centre, corner);
    plot_line(canvas, &pen, corner, at);
    const int beside = plot_column(corner) + (sides.x < 0 ? 2 : -3);
    write_format(canvas, beside, plot_row(vec_lerp(radar->centre, corner, 0.65)), bold(pen.ink),
                 "%2d", abs(sides.y));
    write_format(canvas, plot_column(vec_lerp(corner, at, 0.4)) - 1,
                 plot_row(at) + (sides.y > 0 ? -1 : 1), bold(pen.ink), " %d ", abs(sides.x));
}

/* One degree or one unit is less than a cell, so a near miss is widened until it cannot pass for a
 * hit. */
static struct vec end_of_shot(const struct radar *radar, const struct bearing *bearing,
                              const struct shot *shot)
{
    const struct vec pirate = vector_radar_place(radar, bearing, shot->pirate);
    const struct aim right = bearing_aim_at(bearing->pirates[shot->pirate].at);
    const double whole = vec_distance(radar->centre, pirate);
    if (shot->end == SHOT_ZAPS)
        return pirate;
    if (shot->end == SHOT_DAZZLED)
        return vec_lerp(radar->centre, pirate, 0.5);
    const int turn = turn_between(right.heading, shot->aim.heading);
    const double least_turn = LEAST_MISS_DOTS / whole * HALF_TURN / M_PI;
    const int flown =
        bearing->sets_range ? min_int(shot->aim.range, bearing->reaches[shot->turn]) : right.range;
    const double over = fmin(whole * (flown - right.range) / right.range, 2 * LEAST_MISS_DOTS);
    return turn ? place_on(radar, right.heading + copysign(fmax(abs(turn), least_turn), turn),
                           fmin(whole + over, radar->radius))
                : vec_lerp(radar->centre, pirate,
                           1 + copysign(fmax(fabs(over), LEAST_MISS_DOTS), over) / whole);
}

/* A failed shot stays in view while its pirate is the target. */
static void draw_shot(const struct radar *radar, const struct bearing *bearing,
                      const struct raid_moment *moment, struct canvas *canvas)
{
    const struct shot *shot = &moment->shot;
    if (shot->end == SHOT_NONE)
        return;
    const struct vec end = end_of_shot(radar, bearing, shot);
    if (is_showing(moment, &vector_shot_event)) {
        const struct vec at = vec_lerp(radar->centre, end, moment->cue->progress);
        struct pen pen = {.ink = SPACE_GUST, .covers = true};
        plot_line(canvas, &pen, radar->centre, at);
        plot_disc(canvas, &pen, at, 1.6, 'o');
    } else if (is_showing(moment, &vector_zap_event)) {
        vector_chart_draw_explosion(canvas, end, radar->radius / 10, moment->cue->progress);
    } else if (shot->end != SHOT_ZAPS && shot->pirate == bearing->target) {
        plot_line(canvas, &(struct pen){.ink = SPACE_WIND, .covers = true}, radar->centre, end);
        if (moment->cue)
            draw_ripple(canvas, end, 2, 2 * DOTS_DOWN, COLOUR_WARN, moment->cue->progress);
        plot_glyph(canvas, end, 'x', bold(COLOUR_WARN));
    }
}

static void draw_pirate(const struct quest_scene *quest, struct vec at, int pirate,
                        struct canvas *canvas)
{
    const struct bearing *bearing = quest->board;
    const colour value = vector_chart_vector_colour(pirate);
    const bool is_target = quest->planning && pirate == bearing->target;
    const bool is_bright = quest->scene->decor_ms % PULSE_MS < PULSE_MS / 2;
    const struct style wings = is_target ? bold(is_bright ? COLOUR_BRIGHT : value) : ink(value);
    plot_glyph(canvas, vec_sub(at, vec_of(DOTS_ACROSS, 0)), is_target ? '[' : '{', wings);
    plot_glyph(canvas, at, (uint32_t)('A' + pirate), reversed(value));
    plot_glyph(canvas, vec_add(at, vec_of(DOTS_ACROSS, 0)), is_target ? ']' : '}', wings);
}

/* Until it fires it faces north, or it would show how good the bearing is. */
static void draw_ship(const struct radar *radar, const struct quest_scene *quest,
                      const struct raid_moment *moment, struct canvas *canvas)
{
    const bool is_firing = moment->cue && moment->cue->elapsed_ms >= 0;
    struct vec at = radar->centre;
    if (is_showing(moment, &vector_impact_event) && moment->cue->progress >= IMPACT_AT) {
        const double blast = share_between(moment->cue->progress, IMPACT_AT, 1);
        vector_chart_draw_explosion(canvas, at, radar->radius / 6, blast);
        at.x += 2 * shake(blast, 4);
    }
    vector_chart_draw_ship(canvas, at, QUARTER_TURN - (is_firing ? moment->shot.aim.heading : 0),
                           2.5 + radar->radius / 24);
    quest_celebrate(quest, &(struct burst){at, radar->radius, 0, 44, COLOUR_GOLD, U'✦'}, canvas);
}

void vector_radar_draw(const struct radar *radar, const struct quest_scene *quest,
                       const struct raid_moment *moment, struct canvas *canvas)
{
    const struct bearing *bearing = quest->board;
    const unsigned zapped = bearing_zapped_before(bearing, moment->zaps);
    struct vec places[PIRATES_MAX] = {0};
    for (int i = 0; i < bearing->count; i++)
        places[i] = vector_radar_place(radar, bearing, i);
    const struct rect clip = canvas_clip(canvas, radar->area);
    if (bearing->sets_heading)
        draw_glare(radar, bearing->glare + moment->clock * GLARE_DEGREES, canvas);
    draw_rim(radar, bearing, canvas);
    for (int i = 0; i < bearing->count; i++)
        if (!(zapped >> i & 1))
            draw_rocket(radar, places[i], bearing->pirates[i].due, moment->clock, canvas);
    if (bearing->sets_range && quest->planning && bearing->target != NO_PIRATE)
        draw_sides(radar, bearing, canvas);
    draw_shot(radar, bearing, moment, canvas);
    for (int i = 0; i < bearing->count; i++)
        if (!(zapped >> i & 1))
            draw_pirate(quest, places[i], i, canvas);
    draw_ship(radar, quest, moment, canvas);
    canvas->clip = clip;
}
