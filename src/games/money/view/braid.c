#include "games/money/view/braid.h"

#include "gfx/easing.h"

enum { CURVE_PIECES = 8, CURVE_FROM_DOTS = 8 };

struct vec money_braid_point(const struct braid *braid, double step, double place)
{
    return vec_add(braid->origin,
                   vec_add(vec_scale(braid->step, step), vec_scale(braid->across, place)));
}

void money_braid_draw_strand(const struct braid *braid, struct canvas *canvas, struct pen pen,
                             const int *places, double steps)
{
    /* A curve needs room. */
    const int pieces = vec_length(braid->step) >= CURVE_FROM_DOTS ? CURVE_PIECES : 1;
    struct vec from = money_braid_point(braid, 0, places[0]);
    for (int piece = 0; piece < steps * pieces; piece++) {
        const int step = piece / pieces;
        const double at = fmin(steps, (piece + 1.0) / pieces);
        const double share = pieces > 1 ? ease_in_out(at - step) : at - step;
        const struct vec to =
            money_braid_point(braid, at, lerp(places[step], places[step + 1], share));
        plot_line(canvas, &pen, from, to);
        from = to;
    }
}
