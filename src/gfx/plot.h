/* Lines and curves in Braille dots; in the lower tiers, in slope characters.
 *
 * Positions are in dots, from the canvas's top left with y down: a cell is 2 by 4 of them, which
 * makes them square. A cell has one ink, the last used. Dots replace text, so write labels last. */
#pragma once

#include "base/geometry.h"
#include "gfx/canvas.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

struct pen {
    colour ink;
    int on, off;  /* a dash pattern in dots; solid if `off` is 0 */
    bool covers;  /* removes other colours' dots from the cells it enters, rather than tint them */
    bool behind;  /* leaves alone the cells that hold text or another colour's dots */
    double drawn; /* the length so far, so that dashes carry on from one line to the next */
};

static inline struct pen pen_solid(colour value)
{
    return (struct pen){.ink = value};
}

static inline struct pen pen_dashed(colour value, int on, int off)
{
    return (struct pen){.ink = value, .on = on, .off = off};
}

/* The middle of a cell. */
static inline struct vec plot_cell_centre(int x, int y)
{
    return vec_of((x + 0.5) * DOTS_ACROSS, (y + 0.5) * DOTS_DOWN);
}

static inline int plot_column(struct vec dot)
{
    return floor_int(dot.x / DOTS_ACROSS);
}

static inline int plot_row(struct vec dot)
{
    return floor_int(dot.y / DOTS_DOWN);
}

void plot_dot(struct canvas *canvas, const struct pen *pen, struct vec at);
void plot_line(struct canvas *canvas, struct pen *pen, struct vec from, struct vec to);

/* Degrees run anticlockwise as seen on screen, from the +x direction. */
void plot_arc(struct canvas *canvas, struct pen *pen, struct vec centre, double radius,
              double from_degrees, double to_degrees);
void plot_circle(struct canvas *canvas, struct pen *pen, struct vec centre, double radius);

/* A filled circle; in the lower tiers, cells of `glyph`. */
void plot_disc(struct canvas *canvas, const struct pen *pen, struct vec centre, double radius,
               uint32_t glyph);

/* A filled polygon; in the lower tiers, cells of `glyph`. */
void plot_polygon(struct canvas *canvas, const struct pen *pen, const struct vec *corners,
                  int count, uint32_t glyph);

/* A line with a head at `to`, whose barbs are `head` dots long. */
void plot_arrow(struct canvas *canvas, struct pen *pen, struct vec from, struct vec to,
                double head);

/* One character in the cell that holds the position. */
void plot_glyph(struct canvas *canvas, struct vec at, uint32_t glyph, struct style style);
