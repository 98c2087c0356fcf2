/* What the files of Vector Voyager's view share. */
#pragma once

#include "games/vector/rules/vector.h"
#include "gfx/viewport.h"
#include "ui/backdrop.h"
#include "ui/drag.h"
#include "ui/tween.h"
#include "ui/undo.h"
#include "ui/view.h"

#define SPACE_PAPER RGB(0x0a0a23)
#define SPACE_GRID RGB(0x3c3c62)
#define SPACE_AXIS RGB(0x5a5a8c)
#define SPACE_ROCK RGB(0x8a8a90)
#define SPACE_ROCK_SHADED RGB(0x606066)
#define SPACE_ROCK_PAPER RGB(0x242430)
#define SPACE_WIND RGB(0x108888)
#define SPACE_GUST RGB(0x60f0d8)
#define SPACE_SHIP RGB(0xe0f7fa)
#define SPACE_FLAME RGB(0xff8a3c)

/* The target's ring at its widest, against its true size. */
#define PULSE_GROWTH 1.25

struct chart_layout {

    struct viewport viewport;
    struct rect chart; /* the lattice, and its border where there is room for one */
    struct rect panel, list, sum;
    bool compact; /* no border and no list: the numbers and the sum lie on the chart */
};

struct held_vector {
    bool changed;
    struct pair offset; /* from the pointer to the vector that it sets */
    struct pair vector;
};

struct voyage_view {
    struct chart_layout layout;
    struct backdrop backdrop;

    struct plan plan; /* the state's, with the drag in progress */
    struct flight flight;
    int chosen; /* the plan's length stands for the next vector, which is not yet drawn */
    struct drag drag;
    struct held_vector held;
    struct undo undo;
    int asteroids_told;
    bool polar;           /* labels give length and angle */
    struct tween heading; /* of the waiting ship, in degrees */
};

static inline const struct sector *scene_sector(const struct scene *scene)
{
    return &((const struct voyage *)scene->state)->sector;
}

static inline struct vec chart_dots(const struct voyage_view *view, struct pair point)
{
    return viewport_to_dots(&view->layout.viewport, pair_vec(point));
}

/* True from the launch until its ending has been shown, and for good after an arrival. */
static inline bool chart_is_flying(const struct scene *scene)
{
    return scene_cue(scene, &vector_leg_event) || ((const struct voyage *)scene->state)->won;
}

/* backdrop.c */
void vector_chart_lay_out(struct voyage_view *view, const struct scene *scene);
void vector_chart_draw_backdrop(const struct voyage_view *view, const struct scene *scene,
                                struct canvas *canvas);

void vector_chart_draw_asteroid(struct canvas *canvas, struct vec centre, double radius);

/* Where one of the gusts has been blown to by now, in dots. `way` is a unit vector on screen. */
enum { GUSTS = 12 };
struct vec vector_chart_gust_place(struct rect area, struct vec way, int64_t ms, int index);
void vector_chart_draw_gust(struct canvas *canvas, struct vec at, struct vec half);

/* input.c */
bool vector_chart_input(void *self, struct scene *scene, const struct input *input);
void vector_chart_undo(struct voyage_view *view, struct scene *scene);

/* plan.c */
colour vector_chart_vector_colour(int index);
/* In dots. The head is one character, as dots that small make a blob. */
void vector_chart_draw_arrow(struct canvas *canvas, struct pen pen, struct vec from, struct vec to);
void vector_chart_draw_plan(const struct voyage_view *view, const struct scene *scene,
                            struct canvas *canvas);

/* labels.c: these come after the plan, and keep off it where they can. */
void vector_chart_draw_labels(const struct voyage_view *view, const struct scene *scene,
                              struct canvas *canvas);

/* flight.c */
struct pacing vector_chart_pace_leg(const struct sector *sector, const struct plan *plan,
                                    int index);
void vector_chart_draw_target(const struct voyage_view *view, const struct scene *scene,
                              struct canvas *canvas);
void vector_chart_draw_flight(const struct voyage_view *view, const struct scene *scene,
                              struct canvas *canvas);
void vector_chart_draw_explosion(struct canvas *canvas, struct vec at, double scale,
                                 double progress);
void vector_chart_draw_arrival(struct canvas *canvas, struct vec at, double scale, double progress);
void vector_chart_draw_ring(struct canvas *canvas, struct vec centre, double radius);
void vector_chart_draw_ship(struct canvas *canvas, struct vec at, double degrees, double size);

/* The angle that points along `course` and is nearest to `degrees`, so turns go the short way. */
double vector_chart_turn_towards(double degrees, struct pair course);

/* panel.c */
void vector_chart_draw_panel(const struct voyage_view *view, const struct scene *scene,
                             struct canvas *canvas);
void vector_chart_draw_sum(const struct voyage_view *view, const struct scene *scene,
                           struct canvas *canvas);

/* The vector on the list's top row: the list scrolls to keep the chosen one in sight. */
int vector_chart_first_listed(const struct voyage_view *view);

/* quest_consoles.c */
extern const struct view vector_quest_view;

/* preview.c */
void vector_chart_draw_preview(struct canvas *canvas, struct rect area, int64_t ms);
