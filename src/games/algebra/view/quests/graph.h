/* What the graphs of Pairs and Roots share. Neither shows the true graph before the right answer,
 * which could be read off it. */
#pragma once

#include "games/algebra/view/quests/picture.h"
#include "gfx/plot.h"

/* The two axes have scales of their own, as there are few rows. */
struct graph {
    struct rect area;
    struct vec origin, scale;
};

struct vec algebra_graph_dots(const struct graph *graph, double x, double y);
/* The same, but on the graph's edge if the point lies beyond it. */
struct vec algebra_graph_dots_within(const struct graph *graph, double x, double y);

void algebra_graph_draw_axes(struct canvas *canvas, const struct graph *graph);
/* Numbers the x axis in fives, as far as `reach`. */
void algebra_graph_number_axis(struct canvas *canvas, const struct graph *graph, int reach);

/* Beside the point, but clear of the axes and their numbers. */
void algebra_graph_draw_prize(struct canvas *canvas, const struct graph *graph, struct vec at,
                              const struct showing *showing);

/* The values of a clause's two sides at a point. Either may be invalid. */
struct sides_at algebra_graph_sides_at(const struct statement *line, int clause,
                                       const struct rational point[2]);

/* Such as "✗ `subject` 36, not -19", at the start of the row. */
void algebra_graph_write_check(struct canvas *canvas, struct rect row, const char *subject,
                               struct sides_at sides);
