#include "gfx/viewport.h"

struct viewport viewport_fit(struct rect area, struct vec low, struct vec high)
{
    /* One dot less, so that the world's far edges fall inside the area too. */
    const double across = fmax(1, area.w * DOTS_ACROSS - 1);
    const double down = fmax(1, area.h * DOTS_DOWN - 1);
    const double scale =
        fmin(across / fmax(high.x - low.x, 1e-9), down / fmax(high.y - low.y, 1e-9));
    const struct vec middle = vec_lerp(low, high, 0.5);
    return (struct viewport){
        .origin = {(area.x + area.w / 2.0) * DOTS_ACROSS - middle.x * scale,
                   (area.y + area.h / 2.0) * DOTS_DOWN + middle.y * scale},
        .scale = scale,
    };
}

struct vec viewport_to_dots(const struct viewport *viewport, struct vec world)
{
    return vec_add(viewport->origin, vec_scale(vec_of(world.x, -world.y), viewport->scale));
}

struct vec viewport_pick(const struct viewport *viewport, int x, int y)
{
    const struct vec offset = vec_sub(plot_cell_centre(x, y), viewport->origin);
    return vec_of(offset.x / viewport->scale, -offset.y / viewport->scale);
}
