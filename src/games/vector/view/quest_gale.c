/* Gale on screen: a vector for each leg, the wind, and the probe. */
#include "games/vector/quests/gale.h"
#include "games/vector/view/quest_consoles.h"

#define PROBE RGB(0xb39dff)

static void update_gale(void *self, const struct quest_scene *quest, struct view_report *report)
{
    vector_console_offer_legs(self, quest, -PART_MAX, report);
}

/* The wind of the leg that is being flown or set. One that is to be found shows only in flight. */
static void draw_gusts(const struct sky_view *view, const struct quest_scene *quest,
                       struct canvas *canvas)
{
    enum { HASTE = 2 };
    const struct gale *gale = quest->board;
    const int leg = clamp_int(quest->planning  ? quest->scene->focus.index
                              : quest->running ? vector_sky_hop(quest)
                                               : gale->sky.run.hops - 1,
                              0, gale->sky.beacon_count - 1);
    const struct pair wind = gale->winds[leg];
    if (pair_is_zero(wind) || canvas->sparing || (gale->probe_count && quest->planning))
        return;
    const struct vec way = vec_unit(vec_of(wind.x, -wind.y));
    /* As characters, gusts look like pieces of arrow, so there are fewer. */
    for (int i = 0; i < GUSTS; i += canvas->tier == GLYPHS_FULL ? 1 : 3) {
        const struct vec at =
            vector_chart_gust_place(view->chart, way, quest->scene->decor_ms * HASTE, i);
        vector_chart_draw_gust(canvas, at, vec_scale(way, 1 + pair_length(wind) / 2));
    }
}

/* The course that the probe was set, and where it ended. The gap between them is for the player. */
static void draw_probe(const struct sky_view *view, const struct gale *gale, struct canvas *canvas)
{
    struct pair at = gale_from(gale, 0);
    for (int i = 0; i < gale->probe_count; i++) {
        const struct pair next = pair_add(at, gale->probe[i]);
        vector_chart_draw_arrow(canvas, (struct pen){.ink = PROBE, .covers = true},
                                sky_dots(view, at), sky_dots(view, next));
        at = next;
    }
    plot_glyph(canvas, sky_dots(view, at), U'◇', bold(PROBE));
    plot_glyph(canvas, sky_dots(view, gale->probe_end), U'◆', bold(PROBE));
}

/* After a flight in wind, its last leg is taken apart: the player's vector, then the wind. */
static void draw_wind_triangle(const struct sky_view *view, const struct gale *gale, bool labels,
                               struct canvas *canvas)
{
    const int leg = gale->sky.run.hops - 1;
    const struct run *run = &gale->sky.run;
    if (pair_is_zero(gale->winds[leg]))
        return;
    const struct pair end = pair_nearest(run_end(run));
    const struct vec from = sky_dots(view, gale_from(gale, leg));
    const struct vec tip = sky_dots(view, pair_sub(end, gale->winds[leg]));
    if (labels) {
        vector_sky_label(view, tip, sky_dots(view, end), SPACE_GUST, "wind", canvas);
        vector_sky_label(view, from, tip, COLOUR_BRIGHT, "your aim", canvas);
        return;
    }
    plot_line(canvas, &(struct pen){.ink = COLOUR_BRIGHT, .on = 2, .off = 2, .covers = true}, from,
              tip);
    vector_chart_draw_arrow(canvas, (struct pen){.ink = SPACE_GUST, .covers = true}, tip,
                            sky_dots(view, end));
}

static void draw_chart(const struct sky_view *view, const struct quest_scene *quest,
                       struct canvas *canvas)
{
    const struct gale *gale = quest->board;
    const bool ended = vector_sky_has_ended(quest);
    const struct rect clip = canvas_clip(canvas, view->chart);
    draw_gusts(view, quest, canvas);
    if (gale->probe_count && quest->planning)
        draw_probe(view, gale, canvas);
    /* Beside the probe, a second triangle would be a tangle, and would give the wind away. */
    const bool takes_apart = ended && (!gale->probe_count || gale->sky.run.arrived);
    if (takes_apart)
        draw_wind_triangle(view, gale, false, canvas);
    vector_sky_draw_run(view, quest, 0, canvas);
    if (takes_apart)
        draw_wind_triangle(view, gale, true, canvas);
    if (gale->probe_count && quest->planning) {
        const struct vec end = sky_dots(view, gale->probe_end);
        const struct vec calm = sky_dots(
            view, pair_sub(gale->probe_end, pair_scale(gale->winds[0], gale->probe_count)));
        vector_sky_label(view, end, end, PROBE, "it ended", canvas);
        if (gale->probe_count > 1)
            vector_sky_label(view, calm, calm, PROBE, "if no wind", canvas);
        vector_sky_label(view, sky_dots(view, gale_from(gale, 0)), sky_dots(view, gale->probe[0]),
                         PROBE, "probe set", canvas);
    }
    canvas->clip = clip;
}

static void draw_gale(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct sky_view *view = self;
    vector_sky_draw_backdrop(view, quest, canvas);
    draw_chart(view, quest, canvas);
    vector_console_draw_legs(view, quest, true, canvas);
}

const struct quest_view vector_gale_view = {SKY_VIEW, .update = update_gale,
                                            .act = vector_console_set_leg, .draw = draw_gale};
