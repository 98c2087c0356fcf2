/* What classic levels and quests both draw: walls, a grid, labels and mirrored rooms. */
#pragma once

#include "games/pinball/rules/folds.h"
#include "gfx/viewport.h"

#define PINBALL_PAPER RGB(0x1a1a2e)
#define PINBALL_FLOOR RGB(0x0b0b16)
#define PINBALL_WALL RGB(0xffffff)
#define PINBALL_TRAIL RGB(0x00d7e7)
#define PINBALL_OLD_TRAIL RGB(0x008787)
#define PINBALL_PROTRACTOR RGB(0x9f87d7)
#define PINBALL_LAUNCHER RGB(0x5fd75f)
#define PINBALL_MIRROR RGB(0x3f9fff)
#define PINBALL_IN RGB(0x5fd75f)
#define PINBALL_OUT RGB(0x5fafff)
#define PINBALL_GRID RGB(0x4e4e6a)
#define PINBALL_IMAGE RGB(0x6c6c94)
#define PINBALL_FLIPPING RGB(0xaf87ff)

enum { GRID_NUMBER_COLUMNS = 4 };

/* A position so many dots away, in a direction of the world. */
static inline struct vec dots_towards(struct vec dots, struct vec direction, double distance)
{
    return vec_of(dots.x + direction.x * distance, dots.y - direction.y * distance);
}

/* The same, in slope characters unless it is about level or upright. */
void pinball_sloped_line(struct canvas *canvas, colour value, uint32_t square, struct vec from,
                         struct vec to);

void pinball_draw_wall(struct canvas *canvas, const struct viewport *viewport, colour value,
                       const struct wall *wall);

/* Marks an angle. Without Braille it is made of brackets, which no line is. */
void pinball_draw_arc(struct canvas *canvas, colour value, struct vec centre, double radius,
                      double from_degrees, double to_degrees);

/* The part of a shot between two distances from the launcher. */
void pinball_draw_path(struct canvas *canvas, const struct viewport *viewport, struct pen *pen,
                       const struct shot *shot, double from, double to);

/* Points at least `unit` apart all over `area`, and their numbers in the columns to its left and
 * the row below it. Draw it first. */
void pinball_draw_grid(struct canvas *canvas, const struct viewport *viewport, struct rect area,
                       int unit);

/* Writes text near a position, where it hides least. `way` is the side to prefer, in the world. */
void pinball_tag(struct canvas *canvas, struct vec at, struct vec way, double gap,
                 struct style style, const char *text);

/* The box round a room and its first `flips` mirror images, from its low corner to its high one. */
struct wall pinball_box_of_rooms(const struct room *room, const struct folds *folds, int flips);

/* The outline of the room that is `flips` walls away. */
void pinball_draw_room(struct canvas *canvas, const struct viewport *viewport,
                       const struct room *room, const struct folds *folds, double flips,
                       struct pen pen);

/* The images of a room, but not the room itself. */
void pinball_draw_mirrored_rooms(struct canvas *canvas, const struct viewport *viewport,
                                 const struct room *room, const struct folds *folds, double flips);
