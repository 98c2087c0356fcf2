/* Peeling: the player's wave is drawn across what is left, and then taken out of it. */
#include "games/trig/quests/peel.h"
#include "games/trig/view/quest_graph.h"
#include "games/trig/view/view.h"
#include "gfx/write.h"

#include <stdlib.h>

enum { PEEL_MS = 3000, TURN_MS = 5000 };

/* The share of a spin in which the wave is drawn; in the rest it is taken away. */
static const double drawn_at = 0.55;

/* So much of what was left, plus so much of a circle's wave. */
struct blend {
    const struct peel *peel;
    int peeled;
    double left;
    struct layer layer;
    double own;
};

static double blend_height(const void *owner, double degrees)
{
    const struct blend *blend = owner;
    return blend->left * trig_peel_left(blend->peel, blend->peeled, degrees) +
           blend->own * trig_layer_height(blend->layer, degrees);
}

static double rebuilt_height(const void *board, double degrees)
{
    const struct peel *peel = board;
    return trig_peel_left(peel, 0, degrees) - trig_peel_left(peel, peel->peeled, degrees);
}

/* The circle of the spin after this many were peeled: the next to come off, or a wrong one. */
static struct layer layer_after(const struct peel *peel, int peeled)
{
    for (int i = 0; i < peel->count; i++)
        if (peel->layers[i].peeled == peeled + 1)
            return peel->layers[i];
    return (struct layer){peel->console.knobs[PEEL_AMP].spun, peel->console.knobs[PEEL_FREQ].spun,
                          0};
}

static int peeled_on_show(const struct quest_scene *quest)
{
    const struct cue *spin = trig_spin_cue(quest);
    return spin ? event_step(&spin->event) : ((const struct peel *)quest->board)->peeled;
}

/* Whole numbers fall on rows. */
static void lay_out(struct graph_view *view, const struct quest_scene *quest)
{
    const struct console *console = quest->board;
    struct rect area = quest->area;
    int half = max_int(2, trig_graph_half_room(area, 3));
    while (half > 2 * GRAPH_REACH ? half % GRAPH_REACH != 0 : half % 2 != 0 && half % 3 != 0)
        half--;
    const int gap = area.h >= 2 * half + 6;
    area = rect_centred(area, area.w, 2 * half + 4 + 2 * gap);
    trig_graph_place_sliders(view, console, 0, console->count, rect_take_bottom(&area, 1),
                             trig_circle_colour(0));
    rect_take_bottom(&area, gap);
    view->words = rect_inset(rect_take_bottom(&area, 1), 1, 0);
    trig_graph_place_plot(view, area, half, GRAPH_REACH);
}

/* What is left of a sum is magnified. A square or sawtooth keeps its jumps, and so its size. */
static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    const struct peel *peel = quest->board;
    const int peeled = peeled_on_show(quest);
    int left = 0;
    for (int i = 0; i < peel->count; i++)
        if (!peel->layers[i].peeled || peel->layers[i].peeled > peeled)
            left += abs(peel->layers[i].amp);
    lay_out(self, quest);
    trig_graph_report(self, quest,
                      quest->scene->tier == GLYPHS_FULL
                          ? "[ and ] or a click read the graph. Type, then Space."
                          : "A is a peak, v a trough. [ ] or a click read the graph.",
                      report);
    controls_add_button(&report->controls, "peaks", 'e', "Peak/trough");
    controls_add_button(&report->controls, "zeros", 'z', "Zero");
    if (left > 0 && peel->console.stage < PEEL_SQUARE)
        trig_graph_magnify(self, from_tenths(left));
}

static void draw_blend(const struct graph_view *view, struct blend blend, double end,
                       struct pen pen, struct canvas *canvas)
{
    trig_graph_draw_curve(view, &(struct curve){blend_height, &blend, end}, pen, canvas);
}

/* The circles that have come off, each on the tip of the last. */
static struct vec draw_stack(const struct graph_view *view, const struct peel *peel, int peeled,
                             double degrees, struct canvas *canvas)
{
    struct graph_view whole = *view;
    struct vec tip = {0, 0};
    trig_graph_magnify(&whole, GRAPH_REACH);
    for (int i = 0; i < peeled; i++) {
        const struct layer layer = layer_after(peel, i);
        tip = trig_graph_draw_circle(&whole, tip, from_tenths(layer.amp), layer.freq * degrees,
                                     trig_circle_colour(i), canvas);
    }
    return tip;
}

static void draw_spin(const struct graph_view *view, const struct peel *peel, int peeled,
                      double progress, struct canvas *canvas)
{
    const struct layer layer = layer_after(peel, peeled);
    const double run = FULL_TURN * share_between(progress, 0, drawn_at);
    const double taken = ease_in_out(share_between(progress, drawn_at + 0.05, 0.92));
    const colour own = trig_circle_colour(peeled);
    const struct vec tip = trig_graph_draw_circle(view, vec_of(0, 0), from_tenths(layer.amp),
                                                  layer.freq * run, own, canvas);
    draw_blend(view, (struct blend){peel, peeled, 1, layer, -taken}, FULL_TURN,
               pen_solid(COLOUR_TEXT), canvas);
    if (taken < 1)
        draw_blend(view, (struct blend){peel, peeled, 0, layer, 1 - taken}, run, pen_solid(own),
                   canvas);

    if (run < FULL_TURN)
        trig_graph_draw_pen(view, tip, run, canvas);
}

static void write_peeled(const struct graph_view *view, const struct peel *peel, int peeled,
                         struct canvas *canvas)
{
    const int y = view->words.y;
    int x = write_text(canvas, view->words.x, y, ink(COLOUR_MUTED),
                       view->turntable.w > 0 ? "Peeled:" : "");
    for (int i = 0; i < peeled; i++) {
        const struct layer layer = layer_after(peel, i);
        x = write_format(canvas, x, y, bold(trig_circle_colour(i)), " %s%gsin",
                         i ? (layer.amp < 0 ? "- " : "+ ") : (layer.amp < 0 ? "-" : ""),
                         from_tenths(abs(layer.amp)));
        x = write_format(canvas, x, y, bold(trig_circle_colour(i)), layer.freq == 1 ? " x" : "%dx",
                         layer.freq);
    }
    for (int i = peeled; i < peel->count; i++)
        x = write_text(canvas, x, y, ink(COLOUR_MUTED), i ? " + ?" : " ?");
}

static void paint_curves(const struct graph_view *view, const struct peel *peel,
                         struct canvas *canvas)
{
    const struct blend whole = {peel, 0, .left = 1};
    const struct blend left = {peel, peel->peeled, .left = 1};
    if (peel->peeled == peel->count) {
        draw_blend(view, whole, FULL_TURN, pen_solid(COLOUR_MUTED), canvas);
        trig_graph_draw_curve(view, &(struct curve){rebuilt_height, peel, FULL_TURN},
                              pen_solid(COLOUR_GOLD), canvas);
        return;
    }
    if (peel->console.stage >= PEEL_SQUARE && !canvas->few_colours && canvas->tier == GLYPHS_FULL)
        draw_blend(view, whole, FULL_TURN, pen_solid(COLOUR_FAINT), canvas);
    if (peel->console.has_spun && !peel->console.was_right && canvas->tier == GLYPHS_FULL)
        draw_blend(view, (struct blend){peel, peel->peeled, 0, layer_after(peel, peel->peeled), 1},
                   FULL_TURN, pen_dashed(COLOUR_WARN, 1, 2), canvas);
    trig_graph_draw_target(view, &(struct curve){blend_height, &left, FULL_TURN}, COLOUR_TEXT,
                           canvas);
}

static void refresh_backdrop(const struct graph_view *view, const struct quest_scene *quest,
                             bool spinning, const struct canvas *screen)
{
    const struct peel *peel = quest->board;
    const struct knob *knobs = peel->console.knobs;
    const int key[] = {
        spinning,           peel->peeled, view->reach, knobs[PEEL_AMP].spun, knobs[PEEL_FREQ].spun,
        screen->few_colours};
    struct canvas *canvas = &view->backdrop->canvas;
    if (!backdrop_is_stale(view->backdrop, quest->area, screen->tier, TRIG_PAPER, key, sizeof key))
        return;
    canvas->few_colours = screen->few_colours;
    trig_graph_draw_paper(view, canvas);
    if (!spinning)
        paint_curves(view, peel, canvas);
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct graph_view *view = self;
    const struct peel *peel = quest->board;
    const struct cue *spin = trig_spin_cue(quest);
    const int peeled = peeled_on_show(quest);
    const struct blend left = {peel, peeled, .left = 1};
    const double turned = (double)(quest->scene->decor_ms % TURN_MS) * FULL_TURN / TURN_MS;
    refresh_backdrop(view, quest, spin != NULL, canvas);
    backdrop_copy(canvas, view->backdrop);
    if (spin)
        draw_spin(view, peel, peeled, spin->progress, canvas);
    else if (peeled == peel->count)
        trig_graph_draw_pen(view, draw_stack(view, peel, peeled, turned, canvas), turned, canvas);
    else if (peeled > 0)
        draw_stack(view, peel, peeled, turned, canvas);
    else
        trig_graph_draw_idle(view, quest, canvas);
    write_peeled(view, peel, peeled, canvas);
    trig_graph_draw_cursor(view, quest, &(struct curve){blend_height, &left, FULL_TURN}, canvas);
    trig_console_draw(&view->console, quest, canvas);
}

static struct pacing pace(const void *board, const struct event *event)
{
    (void)board;
    return trig_spin_pacing(event, PEEL_MS);
}

const struct quest_view trig_peel_view = {sizeof(struct graph_view), update, trig_graph_input,
                                          trig_console_act,          pace,   draw,
                                          trig_graph_close};
