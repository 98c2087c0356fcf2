/* Bearing's picture: the ship in the middle, the pirates round it, and their rockets closing in. */
#pragma once

#include "games/vector/quests/bearing.h"
#include "ui/quest_view.h"

struct radar {
    struct rect area;
    struct vec centre; /* in dots, as the radius is */
    double radius;
};

struct radar vector_radar_in(struct rect area);

/* Where a pirate is drawn, in dots. */
struct vec vector_radar_place(const struct radar *radar, const struct bearing *bearing, int pirate);

/* How far the raid has got on screen, which is behind the board while shots are shown. */
struct raid_moment {
    const struct cue *cue; /* the one in hand, or NULL */
    struct shot shot;      /* the one that it belongs to, or else the last */
    double clock;          /* in turns */
    int zaps;
};

struct raid_moment vector_radar_moment(const struct quest_scene *quest);
void vector_radar_draw(const struct radar *radar, const struct quest_scene *quest,
                       const struct raid_moment *moment, struct canvas *canvas);
struct pacing vector_radar_pace(const void *board, const struct event *event);
