/* The small pictures in the quests: the prizes that answers uncover, Mend's bird,
 * Subject's cannon, ships, Roots' frog, and the figures and gunship of Ranges. */
#pragma once

#include "gfx/canvas.h"

enum { NO_PRIZE = -1, PRIZES = 8, PRIZE_COLUMNS = 9, PRIZE_ROWS = 4, BIRD_COLUMNS = 8 };

/* It rises out of the bottom of `place` amid sparks, as `risen` goes from 0 to 1. */
void algebra_draw_prize(struct canvas *canvas, struct rect place, int prize, double risen);

/* It faces right, with the tip of its beak at (x, y), and takes the rows above and below too. */
void algebra_draw_bird(struct canvas *canvas, int x, int y);

enum { CANNON_COLUMNS = 7, CANNON_ROWS = 2, SHIP_COLUMNS = 5, SHIP_ROWS = 3 };
enum { FROG_COLUMNS = 5, FROG_ROWS = 2 };
enum { FIGURE_COLUMNS = 5, FIGURE_ROWS = 3, GUNSHIP_COLUMNS = 13, GUNSHIP_ROWS = 2 };
enum figure_kind { FIGURE_INVADER, FIGURE_CREW, FIGURE_CHEERING, FIGURE_FALLEN };

/* Each from its top left. */
void algebra_draw_figure(struct canvas *canvas, int x, int y, enum figure_kind kind);
void algebra_draw_gunship(struct canvas *canvas, int x, int y);
void algebra_draw_cannon(struct canvas *canvas, int x, int y);
void algebra_draw_ship(struct canvas *canvas, int x, int y);
void algebra_draw_frog(struct canvas *canvas, int x, int y);
