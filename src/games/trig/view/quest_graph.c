#include "games/trig/view/quest_graph.h"

#include "base/utf8.h"
#include "games/trig/view/view.h"
#include "gfx/write.h"

#include <stdlib.h>

enum { TURN_COLUMNS = 48, NUMBER_COLUMNS = 4, TURNTABLE_COLUMNS_MIN = 16, GRID_DEGREES = 30 };
enum { SLIDER_COLUMNS_MAX = 36, SAMPLES_PER_DOT = 3 };

static const double cursor_step = (double)FULL_TURN / TURN_COLUMNS;

void trig_graph_place_sliders(struct graph_view *graph, const struct console *console, int first,
                              int knobs, struct rect row, colour value)
{
    struct console_view *view = &graph->console;
    int needs[KNOBS_MAX] = {0};
    int count = 0;
    int spare = row.w;
    for (int i = first; i < first + knobs; i++) {
        view->labels[i] = trig_quest_verbs[console->knobs[i].verb].name;
        view->inks[i] = value;
        needs[i] = console->knobs[i].given
                       ? 0
                       : utf8_width(view->labels[i]) + trig_reading_columns(&console->knobs[i]) + 5;
        count += needs[i] > 0;
        spare -= needs[i];
    }
    const int track = min_int(spare / max_int(1, count), SLIDER_COLUMNS_MAX - 12);
    const int gap = track > 6 ? 3 : 1;
    rect_take_left(&row, (spare - track * count + gap) / 2);
    for (int i = first; i < first + knobs; i++)
        if (needs[i] > 0) {
            view->rows[i] = rect_take_left(&row, needs[i] + track - gap);
            rect_take_left(&row, gap);
        }
}

/* Multiples of 7.5° fall on columns. */
static int plot_columns(struct rect area)
{
    return TURN_COLUMNS * max_int(1, area.w * 3 / 4 / TURN_COLUMNS) + 1;
}

static int spare_columns(struct rect area)
{
    return area.w - plot_columns(area) - NUMBER_COLUMNS - 2;
}

int trig_graph_half_room(struct rect area, int rows_below)
{
    const int spare = spare_columns(area);
    return min_int((area.h - rows_below - 1) / 2,
                   spare >= TURNTABLE_COLUMNS_MIN ? spare / 4 + 1 : area.h);
}

void trig_graph_place_plot(struct graph_view *view, struct rect area, int half, int reach)
{
    const int columns = plot_columns(area);
    const int spare = spare_columns(area);
    const bool has_turntable = spare >= TURNTABLE_COLUMNS_MIN;
    area.h = 2 * half + 1;
    view->turntable = rect_take_left(&area, has_turntable ? spare : 0);
    view->plot =
        rect_of(area.x + NUMBER_COLUMNS + (has_turntable ? 0 : spare / 2), area.y, columns, area.h);
    view->origin = plot_cell_centre(view->plot.x, area.y + half);
    view->per_degree = (double)(columns - 1) * DOTS_ACROSS / FULL_TURN;
    view->reach = reach;
    view->per_unit = (double)half * DOTS_DOWN / reach;
    if (!view->backdrop)
        view->backdrop = alloc_zeroed(1, sizeof *view->backdrop);
}

void trig_graph_magnify(struct graph_view *view, double height)
{
    const int half = view->plot.h / 2;
    view->reach = clamp_int((int)ceil(height - 1e-9), 1, GRAPH_REACH);
    /* Some row between the axis and the top must be at a whole or a half. */
    while (view->reach < GRAPH_REACH && gcd_int(2 * view->reach, half) == 1)
        view->reach++;
    view->reach += view->reach == GRAPH_REACH - 1;
    view->per_unit = (double)half * DOTS_DOWN / view->reach;
}

void trig_graph_report(struct graph_view *view, const struct quest_scene *quest, const char *hint,
                       struct view_report *report)
{
    report->decorated = true;
    trig_console_report(&view->console, quest, hint, report);
    if (!view->console.refused)
        report->keys = "type or ←→ set  ↑↓ choose  [ ] read";
}

bool trig_graph_input(void *self, const struct quest_scene *quest, const struct input *input)
{
    const struct graph_view *view = self;
    const double cursor = ((const struct console *)quest->board)->cursor;
    double steps = -1;
    if (input_is_key(input, ']'))
        steps = fmin(floor(cursor / cursor_step) + 1, TURN_COLUMNS);
    else if (input_is_key(input, '['))
        steps = fmax(ceil(cursor / cursor_step) - 1, 0);
    else if ((input->kind == INPUT_PRESS || input->kind == INPUT_DRAG) &&
             rect_contains(view->plot, input->x, input->y))
        steps = round_int((double)(input->x - view->plot.x) * TURN_COLUMNS / (view->plot.w - 1));
    if (steps < 0)
        return trig_console_input(self, quest, input);
    if (steps * cursor_step != cursor)
        scene_move(quest->scene, "at %g", steps * cursor_step);
    return true;
}

void trig_graph_close(void *self)
{
    struct graph_view *view = self;
    if (view->backdrop)
        backdrop_free(view->backdrop);
    free(view->backdrop);
}

struct vec trig_graph_place(const struct graph_view *view, double degrees, double height)
{
    return vec_of(view->origin.x + degrees * view->per_degree,
                  view->origin.y - height * view->per_unit);
}

/* Where the turntable's point (x, y) is: its heights are the graph's. */
static struct vec turntable_place(const struct graph_view *view, struct vec point)
{
    return vec_of(2 * view->turntable.x + view->turntable.w + point.x * view->per_unit,
                  view->origin.y - point.y * view->per_unit);
}

void trig_graph_draw_paper(const struct graph_view *view, struct canvas *canvas)
{
    const struct rect plot = view->plot;
    const int half = plot.h / 2;
    const int per_line = (plot.w - 1) * GRID_DEGREES / FULL_TURN;
    const bool is_wide = plot.w > 2 * TURN_COLUMNS;
    const int labelled = is_wide || view->is_lattice ? GRID_DEGREES : QUARTER_TURN;
    const int numbers_per_unit = view->reach < GRAPH_REACH && !view->is_lattice ? 2 : 1;
    for (int row = -half; row <= half; row++) {
        const int y = plot.y + half - row;
        const bool numbered = row * view->reach * numbers_per_unit % half == 0;
        if (row == 0)
            canvas_fill(canvas, rect_of(plot.x, y, plot.w, 1), U'─', ink(TRIG_GRID));
        for (int x = 0; x <= FULL_TURN; x += GRID_DEGREES) {
            const bool is_quarter = x % QUARTER_TURN == 0;
            const uint32_t glyph = row == 0                                         ? U'┼'
                                   : is_quarter && (x == 0 || !canvas->few_colours) ? U'┊'
                                   : numbered && (is_quarter || canvas->tier == GLYPHS_FULL) ? U'·'
                                                                                             : ' ';
            canvas_put(canvas, plot.x + x / GRID_DEGREES * per_line, y, glyph,
                       ink(glyph == U'·' ? COLOUR_FAINT : TRIG_GRID));
        }
        if (numbered)
            write_format(canvas, plot.x - NUMBER_COLUMNS - 1, y, ink(COLOUR_MUTED), "%4g",
                         (double)row * view->reach / half);
    }
    for (int x = 0; x <= FULL_TURN; x += labelled)
        write_format(canvas, plot.x + x / GRID_DEGREES * per_line - (x > 0), plot.y + plot.h,
                     ink(COLOUR_MUTED),
                     is_wide || !view->is_lattice || x % FULL_TURN == 0 ? "%d°" : "%d", x);
}

void trig_graph_draw_curve(const struct graph_view *view, const struct curve *curve, struct pen pen,
                           struct canvas *canvas)
{
    const int samples = (int)ceil(curve->end * view->per_degree * SAMPLES_PER_DOT);
    const struct rect clip = canvas_clip(canvas, view->plot);
    struct vec last = trig_graph_place(view, 0, curve->height(curve->owner, 0));
    for (int i = 1; i <= samples; i++) {
        const double x = curve->end * i / samples;
        const struct vec next = trig_graph_place(view, x, curve->height(curve->owner, x));
        plot_line(canvas, &pen, last, next);
        last = next;
    }
    canvas->clip = clip;
}

/* Lines of characters would pass for parts of the curve, so only their crossings stay. */
static void thin_grid(const struct graph_view *view, struct canvas *canvas)
{
    const struct rect plot = view->plot;
    const int per_line = max_int(1, (plot.w - 1) * GRID_DEGREES / FULL_TURN);
    for (int y = plot.y; y < plot.y + plot.h; y++)
        for (int x = 1; x < plot.w; x++)
            if (y != plot.y + plot.h / 2 || x % per_line != 0)
                canvas_put(canvas, plot.x + x, y, ' ', ink(TRIG_GRID));
}

void trig_graph_draw_target(const struct graph_view *view, const struct curve *curve, colour value,
                            struct canvas *canvas)
{
    enum { SAMPLES = 4 * FULL_TURN };
    if (canvas->tier == GLYPHS_FULL) {
        trig_graph_draw_curve(view, curve, (struct pen){.ink = value, .covers = true}, canvas);
        return;
    }
    const struct rect clip = canvas_clip(canvas, view->plot);
    thin_grid(view, canvas);
    trig_graph_draw_curve(view, curve, pen_solid(value), canvas);
    double here = curve->height(curve->owner, 0);
    double rise = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const double next = curve->height(curve->owner, curve->end * (i + 1) / SAMPLES);
        if (rise * (next - here) < 0)
            plot_glyph(canvas, trig_graph_place(view, curve->end * i / SAMPLES, here),
                       rise > 0 ? 'A' : 'v', bold(COLOUR_BRIGHT));
        rise = next == here ? rise : next - here;
        here = next;
    }
    canvas->clip = clip;
}

void trig_graph_draw_cursor(const struct graph_view *view, const struct quest_scene *quest,
                            const struct curve *curve, struct canvas *canvas)
{
    const double x = ((const struct console *)quest->board)->cursor;
    const double y = trig_rounded(curve->height(curve->owner, x));
    const struct vec at = trig_graph_place(view, x, y);
    char reading[48];
    if (!quest->planning)
        return;
    for (int row = view->plot.y; row < view->plot.y + view->plot.h; row++) {
        const struct cell *cell = canvas_cell(canvas, plot_column(at), row);
        if (cell &&
            (cell->glyph == ' ' || cell->style.ink == TRIG_GRID || cell->style.ink == COLOUR_FAINT))
            canvas_put(canvas, plot_column(at), row, U'│', ink(TRIG_ACCENT));
    }
    plot_glyph(canvas, at, U'◆', bold(TRIG_ACCENT));
    text_format(reading, sizeof reading, "◆ x=%g° y=%g", x, y);
    write_aligned(canvas, view->words, ALIGN_RIGHT, bold(TRIG_ACCENT), reading);
}

struct vec trig_graph_draw_circle(const struct graph_view *view, struct vec centre, double radius,
                                  double degrees, colour value, struct canvas *canvas)
{
    const struct vec tip = vec_add(centre, vec_scale(vec_at_angle(degrees), radius));
    const struct rect clip = canvas_clip(canvas, view->turntable);
    struct pen pen = pen_solid(value);
    plot_circle(canvas, &pen, turntable_place(view, centre), fabs(radius) * view->per_unit);
    plot_line(canvas, &pen, turntable_place(view, centre), turntable_place(view, tip));
    canvas->clip = clip;
    return tip;
}

void trig_graph_draw_idle(const struct graph_view *view, const struct quest_scene *quest,
                          struct canvas *canvas)
{
    enum { GROOVES = 3, MS_PER_DEGREE = 12 };
    const struct vec centre = turntable_place(view, vec_of(0, 0));
    const double radius = min_int(view->turntable.w, 2 * view->turntable.h) - 3;
    const double turned = (double)quest->scene->decor_ms / MS_PER_DEGREE;
    if (view->turntable.w == 0)
        return;
    for (int i = 0; i < (canvas->tier == GLYPHS_FULL ? GROOVES : 1); i++)
        plot_circle(canvas, &(struct pen){.ink = TRIG_GRID}, centre, radius * (1 - 0.22 * i));
    plot_arc(canvas, &(struct pen){.ink = TRIG_ACCENT}, centre, radius, turned, turned + 40);
    plot_glyph(canvas, centre, '?', bold(TRIG_ACCENT));
}

void trig_graph_draw_pen(const struct graph_view *view, struct vec tip, double degrees,
                         struct canvas *canvas)
{
    const struct vec from = turntable_place(view, tip);
    const struct vec head = trig_graph_place(view, degrees, tip.y);
    if (fabs(tip.y) > view->reach)
        return;
    if (view->turntable.w > 0) {
        const struct pen link = {.ink = COLOUR_MUTED, .behind = true};
        for (int x = (int)from.x / 6 * 6 + 6; x < head.x; x += 6)
            plot_dot(canvas, &link, vec_of(x, head.y));
        plot_glyph(canvas, from, U'●', bold(COLOUR_BRIGHT));
    }
    plot_glyph(canvas, head, U'●', bold(COLOUR_BRIGHT));
}
