/* Strands and wires without Braille. Long slopes made of characters blur into each other, so these
 * run only across and down, and a line that goes down is unbroken where two cross. */
#pragma once

#include "games/money/quests/shuffle.h"
#include "games/money/view/braid.h"

/* As money_braid_draw_strand(), for a braid that runs down: each move is an arrow along a rung.
 * With a `letter`, that stands at the arrow's head. */
void money_ladder_draw_strand(const struct braid *braid, struct canvas *canvas, colour value,
                              const int *places, double steps, uint32_t letter);

/* A machine's wires, each with a row of its own for as far as it runs across. In cells. */
struct circuit {
    int top, bottom;
    bool fits;      /* there are rows enough for the wires */
    bool has_heads; /* and one more, for the arrows' heads at the bottom */
    struct wire {
        int from_x, to_x;
        int y;
        int arrow_x; /* between two places, where no wire goes down */
    } wires[CUPS_MAX];
};

/* In the braid's first step. `sends` has the place that each wire leads to. */
struct circuit money_circuit_route(const struct braid *braid, struct row sends);
void money_circuit_draw_wire(const struct circuit *circuit, struct canvas *canvas, int from,
                             colour value);
/* In place of wires that do not fit, across the columns of `band`. */
void money_circuit_draw_casing(const struct circuit *circuit, struct canvas *canvas,
                               struct rect band);
/* The point at `share` of the way along a wire, in dots. */
struct vec money_circuit_point(const struct circuit *circuit, int from, double share);
