/* Each frame: a copy of the backdrop, and what moves over it. */
#include "games/trig/view/view.h"

#include "ui/backdrop.h"
#include "ui/effects.h"

#include <string.h>

static void refresh_backdrop(const struct trig_view *view, const struct trig *trig,
                             const struct canvas *screen, struct rect field)
{
    struct still_picture *backdrop = view->backdrop;
    struct canvas *canvas = &backdrop->still.canvas;
    const struct backdrop_key key = {view->wave,
                                     view->stage,
                                     view->glide_ms,
                                     view->selected,
                                     round_int(view->reach * 1000),
                                     round_int(view->meter.value * 10),
                                     screen->few_colours,
                                     trig->shows_left,
                                     round_int(trig->cursor * 1000),
                                     trig->changes};
    if (!backdrop_is_stale(&backdrop->still, field, screen->tier, TRIG_PAPER, &key, sizeof key))
        return;
    canvas->few_colours = screen->few_colours;

    trig_draw_wheel_backdrop(view, trig, backdrop);
    if (!view->as_trace)
        trig_draw_wave_backdrop(view, trig, canvas);
    trig_draw_readouts(view, trig, canvas);
    if (trig->goal != TRIG_ART)
        trig_draw_cursor(view, trig, canvas);
}

static void draw_turntable(const struct trig_view *view, const struct scene *scene,
                           struct canvas *canvas)
{
    const struct trig *trig = scene->state;
    refresh_backdrop(view, scene->state, canvas, scene->field);
    backdrop_copy(canvas, &view->backdrop->still);
    if (!view->as_trace && !trig->shows_left)
        trig_draw_sweep(view, canvas);
    trig_draw_wheel(view, scene, canvas);

    const struct cue *won = scene_cue(scene, &trig_won_event);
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
}

static double finale_progress(const struct scene *scene)
{
    const struct cue *won = scene_cue(scene, &trig_won_event);
    if (scene->explanation_ms != NO_EXPLANATION && !scene->reduced_motion)
        return fmin(1, (double)scene->explanation_ms / FINALE_MS);
    return won ? won->progress : 1;
}

void trig_draw(const void *self, const struct scene *scene, struct canvas *canvas)
{
    const struct trig_view *view = self;
    const struct trig *trig = scene->state;
    if (trig_has_finale(trig))
        trig_draw_finale(trig, finale_progress(scene), scene->field, canvas);
    else if (trig->sketching)
        trig_pad_draw(view, scene, canvas);
    else
        draw_turntable(view, scene, canvas);
    if (view->gallery.sheet != SHEET_NONE)
        trig_gallery_draw(&view->gallery, scene, canvas);
}
