/* The picture of a quest's sky, and the panel of numbers beside it. */
#pragma once

#include "games/vector/quests/sky.h"
#include "games/vector/view/view.h"
#include "ui/quest_view.h"

struct sky_view {
    struct backdrop backdrop;
    struct backdrop weather; /* the same under fog, which moves only now and then */
    int launches_seen;
    struct viewport viewport;
    struct rect chart, scales; /* the latter takes in the numbers along its edges */
    double clearing;           /* how far from the ship the fog begins, in dots */
    struct rect console;       /* the plan, under the puzzle's numbers */
};

void vector_sky_lay_out(struct sky_view *view, const struct quest_scene *quest);

void vector_sky_draw_depots(const struct sky_view *view, const struct sky *sky,
                            struct canvas *canvas);

/* What stands still; then the beacons, the flight and the ship, which waits pointing at `degrees`.
 */
void vector_sky_draw_backdrop(const struct sky_view *view, const struct quest_scene *quest,
                              struct canvas *canvas);
void vector_sky_draw_run(const struct sky_view *view, const struct quest_scene *quest,
                         double degrees, struct canvas *canvas);

/* Names a line, given in dots, where there is room beside it. Labels come last. */
void vector_sky_label(const struct sky_view *view, struct vec from, struct vec to, colour value,
                      const char *text, struct canvas *canvas);

static inline struct vec sky_dots(const struct sky_view *view, struct pair point)
{
    return viewport_to_dots(&view->viewport, pair_vec(point));
}

/* Whether a flight is on show, and over. */
bool vector_sky_has_ended(const struct quest_scene *quest);

/* The hop that is being flown, or -1. */
int vector_sky_hop(const struct quest_scene *quest);

struct pacing vector_sky_pace(const void *board, const struct event *event);
void vector_sky_close(void *self);
