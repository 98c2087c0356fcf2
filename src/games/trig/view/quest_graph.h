/* The graph paper of the Waves and Peel quests: a turntable on the left if there is room, sliders
 * below, and a cursor that reads a curve. */
#pragma once

#include "games/trig/view/quest_console.h"
#include "gfx/plot.h"
#include "ui/backdrop.h"

struct graph_view {
    struct console_view console;
    struct rect plot, turntable;
    struct rect words; /* a row for the cursor's reading */
    struct vec origin; /* in dots */
    double per_degree, per_unit;
    int reach;       /* the plot shows heights from -reach to reach */
    bool is_lattice; /* points are read off it, so each 30° and each whole height is numbered */
    struct backdrop *backdrop;
};

/* The most rows that a plot in the area can have above its axis. */
int trig_graph_half_room(struct rect area, int rows_below);

/* At the top of the area, with `half` rows above the axis. The next row has the angles. */
void trig_graph_place_plot(struct graph_view *view, struct rect area, int half, int reach);

/* Shares the row among those of the knobs that can be turned. */
void trig_graph_place_sliders(struct graph_view *graph, const struct console *console, int first,
                              int knobs, struct rect row, colour value);

/* Lists the sliders, the Spin button and the keys. */
void trig_graph_report(struct graph_view *view, const struct quest_scene *quest, const char *hint,
                       struct view_report *report);

/* Stretches the plot so that a curve this high fills more of it. */
void trig_graph_magnify(struct graph_view *view, double height);

/* As in struct quest_view. */
bool trig_graph_input(void *self, const struct quest_scene *quest, const struct input *input);
void trig_graph_close(void *self);

struct vec trig_graph_place(const struct graph_view *view, double degrees, double height);

void trig_graph_draw_paper(const struct graph_view *view, struct canvas *canvas);
void trig_graph_draw_curve(const struct graph_view *view, const struct curve *curve, struct pen pen,
                           struct canvas *canvas);
/* A curve that is to be read. Without Braille its peaks and troughs are marked, so that ripples
 * smaller than a character can still be counted. */
void trig_graph_draw_target(const struct graph_view *view, const struct curve *curve, colour value,
                            struct canvas *canvas);
void trig_graph_draw_cursor(const struct graph_view *view, const struct quest_scene *quest,
                            const struct curve *curve, struct canvas *canvas);

/* A circle and its arm, on the turntable. Returns the arm's tip, as a point of the turntable. */
struct vec trig_graph_draw_circle(const struct graph_view *view, struct vec centre, double radius,
                                  double degrees, colour value, struct canvas *canvas);

/* An empty turntable, which gives away nothing of the circle to come. */
void trig_graph_draw_idle(const struct graph_view *view, const struct quest_scene *quest,
                          struct canvas *canvas);

/* The pen at the head of a wave, and its link to the turntable's point. */
void trig_graph_draw_pen(const struct graph_view *view, struct vec tip, double degrees,
                         struct canvas *canvas);
