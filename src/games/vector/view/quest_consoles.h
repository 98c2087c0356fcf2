/* What the quests' consoles share. A console takes the plan, and the chart never previews it. */
#pragma once

#include "games/vector/view/quest_sky.h"

#define SKY_VIEW .size = sizeof(struct sky_view), .pace = vector_sky_pace, .close = vector_sky_close

extern const struct quest_view vector_tour_view, vector_gale_view, vector_thrust_view,
    vector_bearing_view, vector_drift_view;

static inline struct rect console_row(const struct sky_view *view, int row)
{
    return rect_row(view->console, row);
}

struct control *vector_console_slider(struct view_report *report, const char *label, int index,
                                      struct rect row, int low, int high, int value);

/* It comes after the sliders: after a miss, it puts the cursor on the part that failed. */
void vector_console_offer_launch(struct sky_view *view, const struct quest_scene *quest,
                                 struct view_report *report, const char *hint);

/* The console of a plan of legs, whose parts go down to `low`. With `in_turn`, leg 1 is for A. */
void vector_console_offer_legs(struct sky_view *view, const struct quest_scene *quest, int low,
                               struct view_report *report);
void vector_console_set_leg(void *self, const struct quest_scene *quest,
                            const struct action *action);
void vector_console_draw_legs(const struct sky_view *view, const struct quest_scene *quest,
                              bool in_turn, struct canvas *canvas);
