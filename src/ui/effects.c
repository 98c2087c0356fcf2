#include "ui/effects.h"

#include "base/rng.h"
#include "gfx/easing.h"

static colour faded(const struct canvas *canvas, colour value, double progress)
{
    return colour_mix(value, canvas->cells[0].style.paper,
                      progress < 0.6   ? 0
                      : progress < 0.8 ? 0.25
                                       : 0.5);
}

static bool holds_writing(struct canvas *canvas, struct vec at)
{
    const struct cell *cell = canvas_cell(canvas, plot_column(at), plot_row(at));
    return cell && cell->glyph > ' ' && cell->glyph <= '~';
}

void draw_burst(struct canvas *canvas, const struct burst *burst, double progress)
{
    if (progress <= 0 || progress >= 1 || canvas->sparing)
        return;
    struct rng rng = rng_from_seed("", "burst");
    const struct pen pen = pen_solid(faded(canvas, burst->ink, progress));
    for (int i = 0; i < burst->count; i++) {
        const double degrees = 360 * (i + rng_share(&rng)) / burst->count;
        const double reach = burst->radius * lerp(0.4, 1, rng_share(&rng));
        if (progress > lerp(0.7, 1, rng_share(&rng)))
            continue;
        struct vec at =
            vec_add(burst->centre, vec_scale(vec_at_angle(degrees), reach * ease_out(progress)));
        at.y += burst->fall * progress * progress;
        if (holds_writing(canvas, at))
            continue;
        if (burst->glyph && i % 2 == 0)
            plot_glyph(canvas, at, burst->glyph, ink(pen.ink));
        else
            plot_dot(canvas, &pen, at);
    }
}

void draw_ripple(struct canvas *canvas, struct vec centre, double from_radius, double to_radius,
                 colour value, double progress)
{
    if (progress <= 0 || progress >= 1 || canvas->sparing)
        return;
    struct pen pen = pen_dashed(faded(canvas, value, progress), 1, progress > 0.5);
    plot_circle(canvas, &pen, centre, lerp(from_radius, to_radius, ease_out(progress)));
}

double shake(double progress, int swings)
{
    progress = clamp(progress, 0, 1);
    return sin(progress * swings * 2 * PI) * (1 - progress);
}
