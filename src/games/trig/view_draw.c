/* Each frame: a copy of the backdrop, and what moves over it. */
#include "games/trig/view.h"

#include "ui/effects.h"

#include <string.h>

static void refresh_backdrop(const struct trig_view *view, const struct trig *trig,
                             const struct canvas *screen)
{
    struct backdrop *backdrop = view->backdrop;
    struct canvas *canvas = &backdrop->canvas;
    const struct backdrop_key key = {view->wave,
                                     view->stage,
                                     view->glide_ms,
                                     view->selected,
                                     round_int(view->reach * 1000),
                                     round_int(view->meter.value * 10),
                                     (int)screen->tier,
                                     screen->monochrome};
    if (canvas->width != screen->width || canvas->height != screen->height)
        canvas_resize(canvas, screen->width, screen->height);
    else if (memcmp(&key, &backdrop->key, sizeof key) == 0)
        return;
    backdrop->key = key;
    canvas->tier = screen->tier;
    canvas->monochrome = screen->monochrome;
    canvas_clear(canvas, TRIG_PAPER);
    draw_wheel_backdrop(view, trig, backdrop);
    if (!view->as_trace)
        draw_wave_backdrop(view, trig, canvas);
    draw_readouts(view, trig, canvas);
}

void turntable_draw(const void *self, const struct scene *scene, struct canvas *canvas)
{
    const struct trig_view *view = self;
    const struct rect area = canvas->clip;
    refresh_backdrop(view, scene->state, canvas);
    for (int y = area.y; y < area.y + area.h; y++) {
        const int first = y * canvas->width + area.x;
        memcpy(&canvas->cells[first], &view->backdrop->canvas.cells[first],
               (size_t)area.w * sizeof *canvas->cells);
    }
    if (!view->as_trace)
        draw_sweep(view, canvas);
    draw_wheel(view, scene, canvas);

    const struct cue *won = scene_cue(scene, "won");
    const struct rect plot = view->stage.plot;
    if (won) {
        const struct burst burst = {plot_cell_centre(plot.x + plot.w / 2, plot.y + plot.h / 2),
                                    plot.w,
                                    8,
                                    48,
                                    COLOUR_GOLD,
                                    U'✦'};
        draw_burst(canvas, &burst, won->progress);
    }
    if (view->gallery.sheet != SHEET_NONE)
        gallery_draw(&view->gallery, scene, canvas);
}
