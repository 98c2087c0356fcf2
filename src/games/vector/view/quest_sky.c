#include "games/vector/view/quest_sky.h"

#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/axes.h"
#include "ui/effects.h"
#include "ui/labels.h"
#include "ui/panel.h"

#define FOG RGB(0x3a3f58)
#define FOG_THICK (-0.6)
#define FOG_THIN 0.7

enum { NARROW_CONSOLE = 21, CONSOLE_COLUMNS = 25, WIDE_CONSOLE = 34, SCALE_MAX = 12 };
enum { FOG_STEP_MS = 400, FEW_HOPS = 4 };
enum {
    HOP_MS = 520,
    HOP_MS_PER_UNIT = 70,
    QUICK_HOP_MS = 330,
    LONG_RUN_MS = 5000,
    HALT_MS = 900,
    PULSE_MS = 1800
};

static struct vec dots_of(const struct sky_view *view, struct vec world)
{
    return viewport_to_dots(&view->viewport, world);
}

/* Every lattice point has a cell of its own, so that squares can be counted. Room to spare shows
 * more of the sky. */
static void paint_lattice(struct sky_view *view, const struct sky *sky, struct rect area)
{
    struct canvas *canvas = &view->backdrop.canvas;
    view->scales = rect_of(area.x, area.y, area.w + 1, area.h);
    rect_take_left(&area, AXES_NUMBER_COLUMNS + 1);
    const int number_row = rect_take_bottom(&area, 1).y;
    const int step = clamp_int(min_int((area.w - 1) / 2 / SKY_WIDTH, (area.h - 1) / SKY_HEIGHT), 1,
                               SCALE_MAX / DOTS_DOWN);
    const int across = (area.w - 1) / 2 / step;
    const int down = (area.h - 1) / step;
    struct lattice lattice = {.low_x = sky->low.x - (across - SKY_WIDTH) / 2,
                              .low_y = sky->low.y - (down - SKY_HEIGHT) / 2};
    lattice.high_x = lattice.low_x + across;
    lattice.high_y = lattice.low_y + down;
    view->chart = rect_inset(area, -1, 0);
    view->clearing = 2 * step * DOTS_DOWN;
    view->viewport = lattice.viewport =
        (struct viewport){plot_cell_centre(area.x - lattice.low_x * 2 * step,
                                           area.y + area.h - 1 + lattice.low_y * step),
                          step * DOTS_DOWN};
    const struct rect clip = canvas_clip(canvas, view->chart);
    axes_draw_grid(canvas, &lattice, area, SPACE_AXIS);
    for (int i = 0; i < sky->rock_count; i++)
        vector_chart_draw_asteroid(canvas, sky_dots(view, sky->rocks[i]),
                                   ROCK_RADIUS * view->viewport.scale);
    canvas->clip = clip;
    axes_draw_numbers(canvas, &lattice, area.x - 1, number_row);
}

static void paint_backdrop(struct sky_view *view, const struct quest_scene *quest)
{
    const struct sky *sky = quest->board;
    struct rect area = quest->area;
    view->console = rect_take_right(
        &area,
        max_int(NARROW_CONSOLE, panel_width(quest->scene->field, CONSOLE_COLUMNS, WIDE_CONSOLE)));
    view->console.w -= view->console.w > NARROW_CONSOLE;
    rect_take_left(&view->console, 1);
    const bool roomy = area.h > SKY_HEIGHT + 4;
    rect_take_top(&view->console, roomy);
    const int givens = sky->givens.count;
    const struct rect notes =
        rect_take_top(&view->console, givens + (roomy && givens > 0 && givens < GIVENS_MAX));
    rect_take_right(&area, area.w > 2 * SKY_WIDTH + 8);
    paint_lattice(view, sky, area);
    quest_draw_givens(&view->backdrop.canvas, notes, &sky->givens);
}

static bool is_in_clearing(const struct sky_view *view, const struct sky *sky, struct vec at)
{
    for (int i = 0; i < sky->rock_count; i++)
        if (vec_distance(at, sky_dots(view, sky->rocks[i])) < view->clearing)
            return true;
    return vec_distance(at, dots_of(view, sky->ship)) <= view->clearing;
}

/* Banks that have drifted by `drift` columns. A `thinness` of 2 leaves none. */
static void draw_fog(const struct sky_view *view, const struct sky *sky, double drift,
                     double thinness, struct canvas *canvas)
{
    const struct rect chart = rect_inset(view->chart, 1, 0);
    for (int y = chart.y; y < chart.y + chart.h; y++)
        for (int x = chart.x; x < chart.x + chart.w; x++) {
            const struct cell *cell = canvas_cell(canvas, x, y);
            const bool is_letter = cell && cell->glyph >= 'A' && cell->glyph <= 'Z';
            if (!is_letter &&
                sin((x + drift) * 0.23 + y * 1.1) + sin(y * 0.7 - x * 0.11) > thinness &&
                !is_in_clearing(view, sky, plot_cell_centre(x, y)))
                canvas_put(canvas, x, y, canvas->tier == GLYPHS_ASCII ? '~' : U'░', ink(FOG));
        }
}

bool vector_sky_has_ended(const struct quest_scene *quest)
{
    return ((const struct sky *)quest->board)->run.hops > 0 &&
           (!quest->running || quest_cue(quest, &vector_halt_event));
}

static bool has_missed(const struct quest_scene *quest)
{
    return vector_sky_has_ended(quest) && !((const struct sky *)quest->board)->run.arrived;
}

static bool is_foggy(const struct quest_scene *quest)
{
    const struct sky *sky = quest->board;
    return sky->squall ? has_missed(quest)
                       : sky->fog && !(vector_sky_has_ended(quest) && sky->run.arrived);
}

static void paint_weather(struct sky_view *view, const struct quest_scene *quest)
{
    const struct sky *sky = quest->board;
    struct canvas *canvas = &view->weather.canvas;
    const struct {
        double drift, thinness;
    } fog = {floor((double)quest->scene->decor_ms / FOG_STEP_MS),
             /* Thinner, it lets the trail of a miss be read. */
             has_missed(quest) ? FOG_THIN : FOG_THICK};
    if (!backdrop_is_stale(&view->weather, quest->area, quest->scene->tier, SPACE_PAPER, &fog,
                           sizeof fog))
        return;
    backdrop_copy(canvas, &view->backdrop);
    if (sky->squall)
        canvas_fill(canvas, view->scales, ' ', ink(FOG));
    draw_fog(view, sky, fog.drift, fog.thinness, canvas);
    if (sky->squall)
        write_text(canvas, view->chart.x + 1, view->chart.y + view->chart.h, ink(COLOUR_MUTED),
                   "A squall hides the grid.");
}

void vector_sky_lay_out(struct sky_view *view, const struct quest_scene *quest)
{
    if (backdrop_is_stale(&view->backdrop, quest->area, quest->scene->tier, SPACE_PAPER, NULL, 0))
        paint_backdrop(view, quest);
    if (is_foggy(quest))
        paint_weather(view, quest);
}

void vector_sky_draw_backdrop(const struct sky_view *view, const struct quest_scene *quest,
                              struct canvas *canvas)
{
    backdrop_copy(canvas, is_foggy(quest) ? &view->weather : &view->backdrop);
}

void vector_sky_draw_depots(const struct sky_view *view, const struct sky *sky,
                            struct canvas *canvas)
{
    for (int i = 0; i < sky->depot_count; i++)
        plot_glyph(canvas, sky_dots(view, sky->depots[i]), (uint32_t)('P' + i),
                   reversed(COLOUR_BRIGHT));
}

int vector_sky_hop(const struct quest_scene *quest)
{
    const struct cue *hop = quest->running ? quest_cue(quest, &vector_hop_event) : NULL;
    return hop ? event_step(&hop->event) : -1;
}

static void draw_beacons(const struct sky_view *view, const struct quest_scene *quest,
                         struct canvas *canvas)
{
    const struct sky *sky = quest->board;
    const double pulse = (double)(quest->scene->decor_ms % PULSE_MS) / PULSE_MS;
    const struct cue *hop = quest_cue(quest, &vector_hop_event);
    const bool ended = vector_sky_has_ended(quest);
    const int flown = ended ? sky->run.hops : vector_sky_hop(quest);
    for (int i = 0; i < sky->beacon_count; i++) {
        const struct vec at = dots_of(view, sky->beacons[i]);
        const int lit_after = sky->run.lit_after[i];
        const bool is_lit = lit_after > 0 && lit_after <= flown;
        if (sky->fog && !is_lit && !(ended && sky->run.arrived))
            continue;
        if (is_lit && !ended && lit_after == flown)
            draw_ripple(canvas, at, DOTS_DOWN, 4 * DOTS_DOWN, COLOUR_GOLD, hop->progress * 2);
        if (canvas->tier == GLYPHS_FULL && (is_lit || sky->beacon_count == 1)) {
            vector_chart_draw_ring(canvas, at, lerp(3.2, 4.4, ease_there_and_back(pulse)));
        } else if (is_lit) {
            plot_glyph(canvas, vec_sub(at, vec_of(DOTS_ACROSS, 0)), '(', bold(COLOUR_GOLD));
            plot_glyph(canvas, vec_add(at, vec_of(DOTS_ACROSS, 0)), ')', bold(COLOUR_GOLD));
        }
        plot_glyph(canvas, at, sky->beacon_count > 1 ? (uint32_t)('A' + i) : U'★',
                   sky->beacon_count > 1 || canvas->tier != GLYPHS_FULL ? reversed(COLOUR_GOLD)
                                                                        : bold(COLOUR_GOLD));
    }
}

/* Draws the hops flown so far, and returns where the ship has got to. */
static struct vec draw_trail(const struct sky_view *view, const struct quest_scene *quest,
                             double *degrees, struct canvas *canvas)
{
    const struct sky *sky = quest->board;
    const struct run *run = &sky->run;
    const bool is_blurred = sky->hides_burns && has_missed(quest);
    const struct cue *cue = quest_cue(quest, &vector_hop_event);
    const int flying = vector_sky_has_ended(quest) ? run->hops : vector_sky_hop(quest);
    struct vec at = dots_of(view, sky->ship);
    for (int i = 0; i <= flying && i < run->hops; i++) {
        const struct vec from = dots_of(view, run->points[i]);
        const struct vec step = vec_sub(run->points[i + 1], run->points[i]);
        const bool is_stale = quest->planning;
        struct pen pen = {.ink =
                              is_stale ? COLOUR_MUTED : vector_chart_vector_colour(run->parts[i]),
                          .covers = true};
        const double share = i < flying             ? 1
                             : run->hops > FEW_HOPS ? cue->progress
                                                    : ease_in_out(cue->progress);
        at = vec_lerp(from, dots_of(view, run->points[i + 1]), share);
        *degrees = vec_length(step) > 0 ? vec_angle(step) : *degrees;
        if (share < 1 || run->hops > FEW_HOPS || is_blurred)
            plot_line(canvas, &pen, from, at);
        else
            vector_chart_draw_arrow(canvas, pen, from, at);
        if (i > 0 && !(is_blurred && run->parts[i] == run->parts[i - 1]))
            plot_glyph(canvas, from, U'•', bold(pen.ink));
        if (share < 1)
            plot_disc(canvas, &(struct pen){.ink = SPACE_FLAME, .covers = true},
                      vec_sub(at, vec_scale(vec_unit(vec_sub(at, from)), 4)), 1.6, '*');
    }
    return at;
}

void vector_sky_draw_run(const struct sky_view *view, const struct quest_scene *quest,
                         double degrees, struct canvas *canvas)
{
    const struct sky *sky = quest->board;
    const struct run *run = &sky->run;
    const struct rect clip = canvas_clip(canvas, view->chart);
    const struct cue *halt = quest_cue(quest, &vector_halt_event);
    double heading = degrees;
    const struct vec at = draw_trail(view, quest, &heading, canvas);
    const bool missed = has_missed(quest);
    if (missed && !run->crashed) {
        struct pen gap = {.ink = COLOUR_WARN, .on = 1, .off = 1, .covers = true};
        if (sky->fog)
            plot_arc(canvas, &gap, at, vector_run_ring(sky) * view->viewport.scale, 0, 360);
        else
            plot_line(canvas, &gap, at, dots_of(view, run->goal));
    }
    vector_chart_draw_ship(canvas, quest->planning ? dots_of(view, sky->ship) : at,
                           quest->planning ? degrees : heading, 3 + view->chart.h / 12.0);
    draw_beacons(view, quest, canvas);
    if (missed)
        plot_glyph(canvas, at, U'×', bold(COLOUR_WARN));
    if (halt && run->arrived)
        vector_chart_draw_arrival(canvas, at, DOTS_DOWN, halt->progress);
    else if (halt && run->crashed)
        vector_chart_draw_explosion(canvas, at, DOTS_DOWN, halt->progress);
    else if (halt)
        draw_ripple(canvas, at, DOTS_DOWN, 3 * DOTS_DOWN, COLOUR_WARN, halt->progress);
    canvas->clip = clip;
}

/* Text and the ship are never covered, and lines only if they must be. */
static int cost_of_cell(const struct labeller *labeller, int x, int y, bool beside)
{
    enum { COST_LINE = 6 };
    const struct cell *cell = canvas_cell(labeller->canvas, x, y);
    if (beside)
        return cell && cell->style.flags ? COST_LINE : 0;
    if (!cell || cell->style.flags || cell->style.ink == SPACE_SHIP)
        return LABEL_TOO_COSTLY;
    /* The gusts and the rings move, and a label must not move with them. */
    const colour value = cell->style.ink;
    return cell->glyph == ' ' || value == SPACE_AXIS || value == FOG || value == SPACE_WIND ||
                   value == COLOUR_GOLD
               ? 0
               : COST_LINE;
}

void vector_sky_label(const struct sky_view *view, struct vec from, struct vec to, colour value,
                      const char *text, struct canvas *canvas)
{
    const struct rect clip = canvas_clip(canvas, view->chart);
    label_beside(&(struct labeller){canvas, cost_of_cell, NULL}, from, to,
                 vec_distance(from, to) < 1 ? DOTS_DOWN : 0, bold(value), text);
    canvas->clip = clip;
}

struct pacing vector_sky_pace(const void *board, const struct event *event)
{
    const struct run *run = &((const struct sky *)board)->run;
    if (event->type == &vector_halt_event)
        return (struct pacing){HALT_MS, .hold = HOLD_SKIPPABLE};
    if (event->type != &vector_hop_event)
        return (struct pacing){0};
    const int i = event_step(event);
    const double units = fmin(vec_distance(run->points[i], run->points[i + 1]), SKY_WIDTH);
    return (struct pacing){run->hops > FEW_HOPS ? min_int(QUICK_HOP_MS, LONG_RUN_MS / run->hops)
                                                : HOP_MS + (int)(HOP_MS_PER_UNIT * units),
                           .min_frames = 3, .hold = HOLD_SKIPPABLE};
}

void vector_sky_close(void *self)
{
    struct sky_view *view = self;
    backdrop_free(&view->backdrop);
    backdrop_free(&view->weather);
}
