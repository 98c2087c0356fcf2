#include "games/money/view/wiring.h"

#include "base/numbers.h"
#include "gfx/write.h"

#include <stdlib.h>

static void put_behind(struct canvas *canvas, int x, int y, uint32_t glyph, colour value)
{
    const struct cell *cell = canvas_cell(canvas, x, y);
    if (cell && cell->glyph == ' ')
        canvas_put(canvas, x, y, glyph, ink(value));
}

static void draw_across(struct canvas *canvas, int from_x, int to_x, int arrow_x, int y,
                        colour value)
{
    const int way = to_x > from_x ? 1 : -1;
    for (int x = from_x + way; x != to_x; x += way)
        put_behind(canvas, x, y, U'─', value);
    canvas_put(canvas, arrow_x, y, way > 0 ? '>' : '<', bold(value));
}

static void draw_down(struct canvas *canvas, int x, int from_y, int end_y, colour value)
{
    canvas_fill(canvas, rect_of(x, from_y, 1, max_int(0, end_y - from_y)), U'│', ink(value));
}

static void draw_corners(struct canvas *canvas, int from_x, int to_x, int y, colour value)
{
    canvas_put(canvas, from_x, y, to_x > from_x ? U'╰' : U'╯', ink(value));
    canvas_put(canvas, to_x, y, to_x > from_x ? U'╮' : U'╭', ink(value));
}

void money_ladder_draw_strand(const struct braid *braid, struct canvas *canvas, colour value,
                              const int *places, double steps, uint32_t letter)
{
    int x = plot_column(money_braid_point(braid, 0, places[0]));
    int y = plot_row(braid->origin);
    for (int step = 0; step + 0.5 <= steps; step++) {
        const struct vec rung = money_braid_point(braid, step + 0.5, places[step + 1]);
        if (plot_column(rung) == x)
            continue;
        draw_down(canvas, x, y, plot_row(rung), value);
        y = plot_row(rung);
        draw_across(canvas, x, plot_column(rung),
                    plot_column(rung) + (plot_column(rung) > x ? -1 : 1), y, value);
        if (letter)
            plot_glyph(canvas, rung, letter, bold(value));
        else
            draw_corners(canvas, x, plot_column(rung), y, value);
        x = plot_column(rung);
        y++;
    }
    draw_down(canvas, x, y, plot_row(money_braid_point(braid, steps, 0)), value);
}

static int left_end(const struct wire *wire)
{
    return min_int(wire->from_x, wire->to_x);
}

static int by_left_end(const void *a, const void *b)
{
    return left_end(*(struct wire *const *)a) - left_end(*(struct wire *const *)b);
}

struct circuit money_circuit_route(const struct braid *braid, struct row sends)
{
    struct circuit circuit = {.top = plot_row(braid->origin),
                              .bottom = plot_row(money_braid_point(braid, 1, 0)) - 1};
    struct wire *turning[CUPS_MAX];
    int count = 0;
    for (int from = 0; from < sends.cups; from++) {
        /* A wire leaves just left of its place and arrives just right, so none share a column. */
        const int to = sends.prize[from];
        const int aside = to != from;
        circuit.wires[from] =
            (struct wire){plot_column(money_braid_point(braid, 0, from)) - aside,
                          plot_column(money_braid_point(braid, 0, to)) + aside, circuit.top,
                          plot_column(money_braid_point(braid, 0, to + (to > from ? -0.5 : 0.5)))};
        if (aside)
            turning[count++] = &circuit.wires[from];
    }
    qsort(turning, (size_t)count, sizeof(struct wire *), by_left_end);
    int free_from[CUPS_MAX] = {0};
    int lane_of[CUPS_MAX];
    int lanes = 0;
    for (int i = 0; i < count; i++) {
        int lane = 0;
        while (free_from[lane] > left_end(turning[i]))
            lane++;
        free_from[lane] = max_int(turning[i]->from_x, turning[i]->to_x) + 2;
        lane_of[i] = lane;
        lanes = max_int(lanes, lane + 1);
    }
    const int rows = circuit.bottom - circuit.top + 1;
    circuit.fits = lanes <= rows;
    circuit.has_heads = lanes < rows;
    for (int i = 0; circuit.fits && i < count; i++)
        turning[i]->y += (2 * lane_of[i] + 1) * (rows - circuit.has_heads) / (2 * lanes);
    return circuit;
}

void money_circuit_draw_wire(const struct circuit *circuit, struct canvas *canvas, int from,
                             colour value)
{
    const struct wire *wire = &circuit->wires[from];
    draw_down(canvas, wire->from_x, circuit->top, wire->y, value);
    draw_down(canvas, wire->to_x, wire->y, circuit->bottom, value);
    canvas_put(canvas, wire->to_x, circuit->bottom, circuit->has_heads ? U'▾' : U'│', ink(value));
    if (wire->from_x == wire->to_x)
        return;
    draw_across(canvas, wire->from_x, wire->to_x, wire->arrow_x, wire->y, value);
    draw_corners(canvas, wire->from_x, wire->to_x, wire->y, value);
}

void money_circuit_draw_casing(const struct circuit *circuit, struct canvas *canvas,
                               struct rect band)
{
    const struct rect casing =
        rect_of(band.x, circuit->top, band.w, circuit->bottom - circuit->top + 1);
    canvas_box(canvas, casing, false, ink(COLOUR_MUTED));
    write_wrapped(canvas, rect_centred(casing, casing.w - 2, 2), ALIGN_CENTRE, ink(COLOUR_MUTED),
                  "Too many wires to draw here.\nGo by the numbers above.");
}

struct vec money_circuit_point(const struct circuit *circuit, int from, double share)
{
    const struct wire *wire = &circuit->wires[from];
    const struct vec corners[] = {
        plot_cell_centre(wire->from_x, circuit->top), plot_cell_centre(wire->from_x, wire->y),
        plot_cell_centre(wire->to_x, wire->y), plot_cell_centre(wire->to_x, circuit->bottom)};
    const int leg = min_int((int)(3 * share), 2);
    return vec_lerp(corners[leg], corners[leg + 1], 3 * share - leg);
}
