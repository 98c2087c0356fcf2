/* The moves and events of Pinball's quests, and what a board with a room begins with. */
#pragma once

#include "engine/givens.h"
#include "engine/quest.h"
#include "games/pinball/rules/pinball.h"

enum { MOVE_IMAGE = QUEST_FIRST_VERB, MOVE_CUP, MOVE_AIM, MOVE_MIRROR, MOVE_CHORDS, MOVE_LAUNCH };

struct table {
    int stage;
    struct room room;
    struct givens givens;
    struct shot shot; /* the last one */
    bool won;
};

/* Steps: a leg of the shot, a wall that is unfolded, a link of reasoning. */
extern const struct event_type pinball_roll_event, pinball_flip_event, pinball_reason_event;
/* Without fields. */
extern const struct event_type pinball_plan_event, pinball_halt_event;

/* Joins the corners with walls, all the way round. */
void pinball_table_enclose(struct table *table, const struct vec *corners, int count);

/* For shots that are worked out in whole degrees: starts one, and adds a leg to it. */
void pinball_table_serve(struct table *table);
void pinball_table_roll_to(struct table *table, struct vec point);

/* Reads an angle in any form, such as 60, 60° or pi/3. It must be a whole number of degrees. */
bool pinball_read_degrees(const char *typed, int low, int high, int *degrees, struct error *why);

/* Sets a launch angle, above 0° and below 180°, from an `aim` move. */
bool pinball_set_aim(int *aim, const struct move *move, struct events *events, struct error *why);
