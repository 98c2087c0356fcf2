#include "games/pinball/view/chase_picture.h"

#include "gfx/write.h"

#include <string.h>

#define LANE RGB(0x8787af)
#define ASKED_GLOW RGB(0x5f2850)
#define REASON_GLOW RGB(0x3a2a58)

enum { COST_OF_NO_SIGN = 20, COST_OF_CROWDING = 24, COST_OF_LINE = 25, COST_OF_TEXT = 200 };

struct viewport pinball_chase_fit(const struct chase *chase, struct rect area)
{
    struct vec low = chase->web.points[0];
    struct vec high = low;
    for (int point = 1; point < WEB_POINTS; point++) {
        const struct vec at = chase->web.points[point];
        if (pinball_web_point(&chase->web, WEB_LETTERS[point]) == NO_POINT)
            continue;
        low = vec_of(fmin(low.x, at.x), fmin(low.y, at.y));
        high = vec_of(fmax(high.x, at.x), fmax(high.y, at.y));
    }
    return viewport_fit(area, low, high);
}

static struct vec dots_of(const struct chase_picture *picture, int point)
{
    return viewport_to_dots(&picture->viewport, picture->chase->web.points[point]);
}

static bool has_caved(const struct chase_play *play, int a, int b)
{
    bool caved = false;
    for (int i = 0; i < play->caved_count; i++)
        caved |= ints_contain(play->caved[i], 2, a) && ints_contain(play->caved[i], 2, b);
    return caved;
}

static void draw_lane(const struct chase_picture *picture, int a, int b, colour value,
                      struct canvas *canvas)
{
    plot_line(canvas, &(struct pen){.ink = value, .covers = true}, dots_of(picture, a),
              dots_of(picture, b));
}

/* Far enough from the row's edges that a thick line does not spill into the next. */
static struct vec within_row(struct vec at)
{
    const int top = plot_row(at) * DOTS_DOWN;
    return vec_of(at.x, clamp(at.y, top + 1, top + DOTS_DOWN - 1));
}

/* A line that stands out without colour, too: thick, or without Braille, made of `glyph`. */
static void draw_arm(const struct chase_picture *picture, int a, int b, colour value,
                     uint32_t glyph, struct canvas *canvas)
{
    if (canvas->tier == GLYPHS_FULL) {
        pinball_sloped_line(canvas, value, glyph, within_row(dots_of(picture, a)),
                            within_row(dots_of(picture, b)));
        return;
    }
    const struct rect clip = canvas->clip;
    draw_lane(picture, a, b, value, canvas);
    for (int y = clip.y; y < clip.y + clip.h; y++)
        for (int x = clip.x; x < clip.x + clip.w; x++) {
            struct cell *cell = canvas_cell(canvas, x, y);
            if (cell->style.ink == value && cell->glyph != ' ')
                cell->glyph = glyph;
        }
}

/* The lane's ends stay, as they are still the arms of angles. */
static void draw_rubble(const struct chase_picture *picture, int a, int b, double share,
                        struct canvas *canvas)
{
    const struct vec from = vec_lerp(dots_of(picture, a), dots_of(picture, b), 0.34);
    const struct vec to = vec_lerp(dots_of(picture, a), dots_of(picture, b), 0.66);
    const int stones = 1 + (int)(vec_distance(from, to) / DOTS_ACROSS);
    for (int i = 0; i < (stones + 1) * share; i++)
        plot_glyph(canvas, vec_lerp(from, to, (double)i / stones), U'▒', bold(COLOUR_WARN));
}

static void draw_lanes(const struct chase_picture *picture, struct canvas *canvas)
{
    const struct web *web = &picture->chase->web;
    const struct chase_play *play = picture->play;
    const int sides = pinball_web_sketch(web)->sides;
    for (int a = 0; a < WEB_POINTS; a++)
        for (int b = 0; b < a; b++)
            if (web_joins(web, a, b))
                draw_lane(picture, a, b,
                          !web_has_lane(web, a, b) || has_caved(play, a, b)       ? COLOUR_FAINT
                          : web->line_of[a][b] < (web->has_parallels ? 2 : sides) ? PINBALL_WALL
                                                                                  : LANE,
                          canvas);
    for (int i = 1; i < play->trail.count - 1; i++)
        draw_lane(picture, play->trail.cups[i - 1], play->trail.cups[i], PINBALL_OLD_TRAIL, canvas);
    draw_arm(picture, trail_behind(&play->trail), trail_end(&play->trail), PINBALL_TRAIL, 'o',
             canvas);
    if (play->target != NO_POINT)
        draw_arm(picture, trail_end(&play->trail), play->target, PINBALL_PLAN, '*', canvas);
    for (int rail = 0; web->has_parallels && rail < 2; rail++) {
        const char *letters = pinball_web_sketch(web)->lines[rail] + 1;
        const struct vec at = vec_lerp(dots_of(picture, pinball_web_point(web, letters[0])),
                                       dots_of(picture, pinball_web_point(web, letters[1])), 0.5);
        write_text(canvas, plot_column(at), plot_row(at), bold(PINBALL_WALL), ">>");
    }
    for (int i = 0; i < play->caved_count; i++)
        draw_rubble(picture, play->caved[i][0], play->caved[i][1], 1, canvas);
}

struct wedge {
    struct vec at;
    double from, sweep, radius;
};

static struct wedge wedge_of(const struct chase_picture *picture, int index)
{
    const struct web *web = &picture->chase->web;
    const struct web_angle *angle = &web->angles[index];
    const int turn = pinball_web_turn(web, angle->from, angle->vertex, angle->to);
    const double size = clamp(7 * picture->viewport.scale, 5, 14);
    return (struct wedge){
        dots_of(picture, angle->vertex),
        pinball_web_heading(web, angle->vertex, turn > 0 ? angle->from : angle->to), angle->degrees,
        size * (angle->degrees < 56   ? 1.4
                : angle->degrees > 89 ? 0.8
                                      : 1)};
}

static void draw_arc(struct wedge wedge, colour value, struct canvas *canvas)
{
    pinball_draw_arc(canvas, value, wedge.at, wedge.radius, wedge.from, wedge.from + wedge.sweep);
}

static void flood(struct wedge wedge, colour paper, struct canvas *canvas)
{
    const struct rect area = canvas->clip;
    for (int y = area.y; !canvas->few_colours && y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) {
            const struct vec way = vec_sub(plot_cell_centre(x, y), wedge.at);
            if (vec_length(way) <= wedge.radius &&
                wrap_int(round_int(vec_angle(vec_of(way.x, -way.y)) - wedge.from), FULL_TURN) <=
                    wedge.sweep)
                canvas_cell(canvas, x, y)->style.paper = paper;
        }
}

/* A filled wedge with a thick rim; without Braille, a rim of question marks. */
static void draw_asked(struct wedge wedge, struct canvas *canvas)
{
    enum { STEP_DEGREES = 6 };
    flood(wedge, ASKED_GLOW, canvas);
    for (int ring = 0; canvas->tier == GLYPHS_FULL && ring < 3; ring++)
        plot_arc(canvas, &(struct pen){.ink = PINBALL_PLAN}, wedge.at, wedge.radius - 0.6 * ring,
                 wedge.from, wedge.from + wedge.sweep);
    for (int turn = 2 * STEP_DEGREES;
         canvas->tier != GLYPHS_FULL && turn <= wedge.sweep - 2 * STEP_DEGREES;
         turn += STEP_DEGREES)
        plot_glyph(canvas, dots_towards(wedge.at, vec_at_angle(wedge.from + turn), wedge.radius),
                   '?', ink(PINBALL_PLAN));
}

static int cost_of_place(struct canvas *canvas, int x, int y, int width)
{
    int cost = 0;
    for (int column = x - 1; column <= x + width; column++) {
        const struct cell *cell = canvas_cell(canvas, column, y);
        const bool is_under = column >= x && column < x + width;
        if (cell ? cell->style.flags : is_under)
            cost += is_under || (cell->glyph >= '0' && cell->glyph <= '9') ? COST_OF_TEXT
                                                                           : COST_OF_CROWDING;
        else if (is_under && cell->glyph != ' ')
            cost += COST_OF_LINE;
    }
    return cost;
}

struct place {
    int x, y, cost;
};

/* Whether the place is past the far side of a triangle that has this corner. */
static bool is_outside(const struct chase_picture *picture, int index, struct vec at)
{
    const struct web_angle *angle = &picture->chase->web.angles[index];
    const struct vec from = dots_of(picture, angle->from);
    const struct vec side = vec_sub(dots_of(picture, angle->to), from);
    return web_joins(&picture->chase->web, angle->from, angle->to) &&
           vec_cross(side, vec_sub(at, from)) *
                   vec_cross(side, vec_sub(dots_of(picture, angle->vertex), from)) <
               0;
}

/* A size stays near the line that halves its angle, or it could be read as its neighbour's. If a
 * small triangle has no room for it, it is only listed. */
static struct place place_in(const struct chase_picture *picture, int angle, int width,
                             struct canvas *canvas)
{
    const struct wedge wedge = wedge_of(picture, angle);
    struct place best = {.cost = COST_OF_TEXT};
    for (int lean = -2; lean <= 2; lean++)
        for (int gap = 0; gap < 3 * DOTS_DOWN; gap++) {
            const struct vec way = vec_at_angle(wedge.from + wedge.sweep * (0.5 + 0.1 * lean));
            const struct vec at =
                dots_towards(wedge.at, way, wedge.radius + gap + width * fabs(way.x));
            const int x = round_int(at.x / DOTS_ACROSS - width / 2.0);
            const int cost =
                2 * gap + 3 * abs(lean) + cost_of_place(canvas, x, plot_row(at), width);
            const struct vec middle = vec_of(at.x, plot_cell_centre(x, plot_row(at)).y);
            if (cost < best.cost &&
                !is_outside(picture, angle, dots_towards(middle, way, DOTS_DOWN / 2.0)))
                best = (struct place){x, plot_row(at), cost};
        }
    return best;
}

/* The degree sign is left out where it would cover a lane, and in ASCII, where it is a tick that
 * would be lost among the lines. */
static void write_degrees(const struct chase_picture *picture, int angle, struct style style,
                          struct canvas *canvas)
{
    const struct phrase digits = phrase_of("%d", picture->chase->web.angles[angle].degrees);
    const int width = write_width(canvas, digits.text);
    const struct place bare = place_in(picture, angle, width, canvas);
    const struct place whole = place_in(picture, angle, width + 1, canvas);
    if (canvas->tier != GLYPHS_ASCII &&
        whole.cost < min_int(bare.cost + COST_OF_NO_SIGN, COST_OF_TEXT))
        write_format(canvas, whole.x, whole.y, style, "%s°", digits.text);
    else if (bare.cost < COST_OF_TEXT)
        write_text(canvas, bare.x, bare.y, style, digits.text);
}

/* The arms of every angle in the step: a line, a Z or a whole polygon. */
static void light_step(const struct chase_picture *picture, struct canvas *canvas)
{
    const struct web_fact *fact = &picture->lit->fact;
    for (int term = 0; term < fact->count; term++) {
        const struct web_angle *angle = &picture->chase->web.angles[fact->angles[term]];
        struct wedge wedge = wedge_of(picture, fact->angles[term]);
        draw_arm(picture, angle->vertex, angle->from, CHASE_REASON, '+', canvas);
        draw_arm(picture, angle->vertex, angle->to, CHASE_REASON, '+', canvas);
        draw_arc(wedge, COLOUR_BRIGHT, canvas);
        wedge.radius *= 2;
        flood(wedge, fact->angles[term] == picture->lit->angle ? ASKED_GLOW : REASON_GLOW, canvas);
    }
}

static colour tube_ink(const struct chase_play *play)
{
    return play->trail.has_gem ? COLOUR_GOLD : COLOUR_MUTED;
}

/* The ball and a gem sit beside their cup's letter. */
static void draw_cups(const struct chase_picture *picture, struct canvas *canvas)
{
    const struct chase *chase = picture->chase;
    const struct chase_play *play = picture->play;
    const bool has_gem = play->trail.has_gem;
    for (int point = 0; point < WEB_POINTS; point++) {
        const int x = plot_column(dots_of(picture, point));
        const int y = plot_row(dots_of(picture, point));
        const bool has_ball = point == trail_end(&play->trail) && picture->rolled <= 0;
        const bool is_gem = !has_gem && ints_contain(chase->gems, GEMS, point);
        const colour value = point == chase->tube    ? tube_ink(play)
                             : point == play->target ? PINBALL_PLAN
                             : has_ball              ? PINBALL_TRAIL
                             : is_gem                ? CHASE_GEM
                                                     : COLOUR_TEXT;
        if (pinball_web_point(&chase->web, WEB_LETTERS[point]) == NO_POINT)
            continue;
        canvas_put(canvas, x, y, (uint32_t)WEB_LETTERS[point],
                   point < WEB_CUPS ? reversed(value) : bold(COLOUR_MUTED));
        if (point == chase->tube) {
            canvas_put(canvas, x - 1, y, '[', reversed(value));
            canvas_put(canvas, x + 1, y, ']', reversed(value));
            if (has_ball)
                canvas_put(canvas, x - 2, y, U'★', bold(value));
        } else if (has_ball || is_gem) {
            canvas_put(canvas, x - 1, y, has_ball ? U'◉' : U'◆',
                       has_ball ? reversed(value) : bold(CHASE_GEM));
        }
    }
}

/* On the outer side if there is room, as anywhere further off it could be another cup's; failing
 * that, along its rail. */
static void name_tube(const struct chase_picture *picture, struct canvas *canvas)
{
    const struct vec at = dots_of(picture, picture->chase->tube);
    const char *state = picture->play->trail.has_gem ? "open" : "shut";
    const int width = write_width(canvas, state);
    const int x = plot_column(at);
    const int y = plot_row(at);
    const struct place places[] = {
        {.x = x - 1, y + (2 * (y - canvas->clip.y) < canvas->clip.h ? -1 : 1)},
        {.x = x + 3, y},
        {.x = x - 2 - width, y}};
    for (size_t i = 0;
         i < COUNT_OF(places) && trail_end(&picture->play->trail) != picture->chase->tube; i++)
        if (cost_of_place(canvas, places[i].x, places[i].y, width) < (i == 0 ? 1 : COST_OF_TEXT)) {
            write_text(canvas, places[i].x, places[i].y, bold(tube_ink(picture->play)), state);
            return;
        }
}

static void sign_dead_ends(const struct chase_picture *picture, struct canvas *canvas)
{
    const struct vec from = dots_of(picture, trail_end(&picture->play->trail));
    for (int cup = 0; cup < WEB_CUPS; cup++)
        if (pinball_chase_is_dead_end(picture->chase, picture->play, cup)) {
            const struct vec at = vec_lerp(from, dots_of(picture, cup), 0.55);
            write_text(canvas, plot_column(at) - 4, plot_row(at), reversed(COLOUR_WARN),
                       "dead end");
        }
}

/* A wrong kick leaves at the angle that was set, and hits the lane's side before its end. */
static struct vec end_of(const struct chase_picture *picture, const struct chase_kick *kick)
{
    const struct web *web = &picture->chase->web;
    const struct chase_play *play = &kick->before;
    const int cup = trail_end(&play->trail);
    const int behind = trail_behind(&play->trail);
    const int sense = pinball_web_turn(web, behind, cup, play->target) > 0 ? 1 : -1;
    const struct vec from = dots_of(picture, cup);
    const struct vec to = dots_of(picture, play->target);
    if (kick->lands)
        return to;
    return dots_towards(from,
                        vec_at_angle(pinball_web_heading(web, cup, behind) + sense * play->aim),
                        0.8 * vec_distance(from, to));
}

static void draw_stray(const struct chase_picture *picture, struct canvas *canvas)
{
    const struct chase_kick *kick = picture->kick ? picture->kick : chase_standing_miss(picture);
    if (!kick || kick->lands)
        return;
    const struct vec from = dots_of(picture, trail_end(&kick->before.trail));
    const struct vec to =
        vec_lerp(from, end_of(picture, kick), picture->kick ? picture->rolled : 1);
    plot_line(canvas, &(struct pen){.ink = COLOUR_WARN, .behind = true}, from, to);
    plot_glyph(canvas, to, 'x', ink(COLOUR_WARN));
}

/* It hops, as a new start need not lie along a lane. */
static struct vec retreating_ball(const struct chase_picture *picture)
{
    const struct vec from = end_of(picture, picture->kick);
    const struct vec to = dots_of(picture, picture->kick->rest);
    const double share = picture->retreated;
    return vec_sub(vec_lerp(from, to, share),
                   vec_of(0, 0.4 * share * (1 - share) * vec_distance(from, to)));
}

static void draw_kick(const struct chase_picture *picture, struct canvas *canvas)
{
    const struct chase *chase = picture->chase;
    const int cup = trail_end(&picture->play->trail);
    const int target = picture->play->target;
    const bool lands = picture->kick->lands;
    const bool takes_gem = ints_contain(chase->gems, GEMS, target) &&
                           !picture->play->trail.has_gem && picture->kick->rest == NO_POINT;
    struct vec ball =
        vec_lerp(dots_of(picture, cup), end_of(picture, picture->kick), picture->rolled);
    if (picture->kick->caves_in)
        draw_rubble(picture, cup, target, picture->settled, canvas);
    if (picture->retreated > 0) {
        plot_glyph(canvas, retreating_ball(picture), U'◉', reversed(PINBALL_TRAIL));
        return;
    }
    if (lands && (target == chase->tube || takes_gem))
        draw_burst(canvas,
                   &(struct burst){ball, 22, 4, 24, takes_gem ? CHASE_GEM : COLOUR_GOLD, U'✦'},
                   picture->settled);
    else
        draw_ripple(canvas, ball, 2, 9, lands ? PINBALL_TRAIL : COLOUR_WARN, picture->settled);
    if (lands && picture->rolled >= 1)
        ball.x -= DOTS_ACROSS;
    if (picture->rolled > 0)
        plot_glyph(canvas, ball, U'◉', bold(COLOUR_BRIGHT));
}

/* An angle that a lane runs through has no place of its own for a size, so it is only listed. */
static bool is_drawn(const struct chase_picture *picture, int mark)
{
    return picture->chase->web.angles[picture->chase->marks[mark]].is_single;
}

void pinball_chase_draw(const struct chase_picture *picture, struct canvas *canvas)
{
    const struct chase *chase = picture->chase;
    const struct chase_play *play = picture->play;
    const int asked = play->target == NO_POINT || picture->lit
                          ? NO_ANGLE
                          : chase_angle_to(chase, &play->trail, play->target);
    angle_set written = 0;
    draw_lanes(picture, canvas);
    draw_stray(picture, canvas);
    for (int i = 0; i < play->mark_count; i++)
        if (is_drawn(picture, i))
            draw_arc(wedge_of(picture, chase->marks[i]), chase_mark_ink(chase, i), canvas);
    if (picture->lit)
        light_step(picture, canvas);
    if (asked != NO_ANGLE) {
        struct wedge wedge = wedge_of(picture, asked);
        wedge.radius = 1.2 * fmax(wedge.radius, clamp(7 * picture->viewport.scale, 6, 14));
        draw_asked(wedge, canvas);
    }
    sign_dead_ends(picture, canvas);
    draw_cups(picture, canvas);
    for (int term = 0; picture->lit && term < picture->lit->fact.count; term++) {
        const int angle = picture->lit->fact.angles[term];
        write_degrees(picture, angle,
                      angle == picture->lit->angle ? reversed(PINBALL_PLAN) : bold(COLOUR_BRIGHT),
                      canvas);
        written |= angle_bit(angle);
    }
    for (int i = 0; i < play->mark_count; i++)
        if (is_drawn(picture, i) && !angle_is_in(written, chase->marks[i]))
            write_degrees(picture, chase->marks[i], bold(chase_mark_ink(chase, i)), canvas);
    name_tube(picture, canvas);
    if (picture->kick)
        draw_kick(picture, canvas);
}
