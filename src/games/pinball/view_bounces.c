/* The law of reflection at each bounce: a flash, the normal, and the two equal angles. */
#include "games/pinball/view.h"

#include "gfx/easing.h"

enum { SPARKS = 5, SPARK_DEGREES = 36, CROWDED_DOTS = 14 };

static double arc_dots(const struct pinball_view *view)
{
    return clamp(9 * view->backdrop.viewport.scale, 7, 14);
}

/* 1 if the ball came in anticlockwise of the normal, and -1 if clockwise. */
static int incoming_side(const struct shot *shot, int bounce)
{
    const struct contact *contact = &shot->bounces[bounce];
    return vec_cross(contact->normal, vec_sub(shot->points[bounce], contact->at)) < 0 ? -1 : 1;
}

/* Whether a later bounce is so near that this one is better left to the side list. */
static bool is_crowded(const struct pinball_view *view, const struct shot *shot, int bounce)
{
    for (int later = bounce + 1; later < view->flight.bounces; later++) {
        const struct vec gap = vec_sub(shot->bounces[later].at, shot->bounces[bounce].at);
        if (vec_length(gap) * view->backdrop.viewport.scale < CROWDED_DOTS)
            return true;
    }
    return false;
}

static void draw_flash(struct canvas *canvas, struct vec at, double normal_degrees, double reach)
{
    struct pen pen = pen_solid(COLOUR_BRIGHT);
    for (int i = 0; i < SPARKS; i++) {
        const struct vec direction =
            vec_at_angle(normal_degrees + SPARK_DEGREES * (i - (SPARKS - 1) / 2.0));
        plot_line(canvas, &pen, dots_towards(at, direction, reach / 2),
                  dots_towards(at, direction, reach));
    }
}

void pinball_draw_angles(const struct pinball_view *view, const struct shot *shot,
                         struct canvas *canvas)
{
    const double radius = arc_dots(view);
    for (int i = 0; i < view->flight.bounces; i++) {
        if (is_crowded(view, shot, i))
            continue;
        const struct vec at = view_dots(view, shot->bounces[i].at);
        const double normal = vec_angle(shot->bounces[i].normal);
        const double grown = share_between(view->flight.bounce_ms[i], 0, BOUNCE_MS);
        const double sweep = incoming_side(shot, i) * shot_angle_in(shot, i) * grown;
        struct pen dashed = {.ink = COLOUR_MUTED, .on = 2, .off = 2};
        struct pen in = pen_solid(PINBALL_IN);
        struct pen out = pen_solid(flight_out_colour(&view->flight, i));
        plot_line(canvas, &dashed, at, dots_towards(at, shot->bounces[i].normal, 2 * radius));
        plot_arc(canvas, &in, at, radius, normal, normal + sweep);
        plot_arc(canvas, &out, at, radius, normal, normal - sweep);
        if (grown < 1)
            draw_flash(canvas, at, normal, radius * (0.4 + grown));
    }
}

/* Tries inside the angle, ever further out, and then between the path and the wall. */
static void label_angle(struct canvas *canvas, struct vec at, double normal, double sweep,
                        double radius, colour value)
{
    static const double reaches[] = {1.6, 2, 2.5};
    const double outside = (sweep + copysign(90, sweep)) / 2;
    char text[16];
    text_format(text, sizeof text, "%d°", round_int(fabs(sweep)));
    for (int i = 0; i < 6; i++) {
        const struct vec direction = vec_at_angle(normal + (i < 3 ? sweep / 2 : outside));
        if (pinball_label(canvas, dots_towards(at, direction, radius * reaches[i % 3]), bold(value),
                          text))
            return;
    }
}

void pinball_label_angles(const struct pinball_view *view, const struct shot *shot,
                          struct canvas *canvas)
{
    for (int i = view->flight.bounces - 1; i >= 0; i--) {
        const struct vec at = view_dots(view, shot->bounces[i].at);
        if (shot->bounces[i].surface != SURFACE_MIRROR && i < 9)
            plot_glyph(canvas, at, (uint32_t)('1' + i), bold(PINBALL_TRAIL));
        if (is_crowded(view, shot, i) || view->flight.bounce_ms[i] < BOUNCE_MS)
            continue;
        const double normal = vec_angle(shot->bounces[i].normal);
        const double sweep = incoming_side(shot, i) * shot_angle_in(shot, i);
        label_angle(canvas, at, normal, sweep, arc_dots(view), PINBALL_IN);
        label_angle(canvas, at, normal, -sweep, arc_dots(view),
                    flight_out_colour(&view->flight, i));
    }
}
