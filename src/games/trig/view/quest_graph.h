/* The graph paper of the Waves and Peel quests: a turntable on the left if there is room, a cursor
 * that reads the target, and a row of sliders below. */
#pragma once

#include "games/trig/view/quest_console.h"
#include "gfx/plot.h"
#include "ui/backdrop.h"

struct graph_view {
    struct console_view console;
    struct rect plot, turntable;
    struct rect words; /* a row for the equation and the cursor's reading */
    struct vec origin; /* in dots */
    double per_degree, per_unit;
    int reach; /* the plot shows heights from -reach to reach */
    struct backdrop *backdrop;
};

/* Lays out the area, and lists the controls; those of the cursor only if the target can be read. */
void trig_graph_update(struct graph_view *view, const struct quest_scene *quest, bool readable,
                       struct view_report *report);

/* After that, stretches the plot so that a curve this high fills more of it. */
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
