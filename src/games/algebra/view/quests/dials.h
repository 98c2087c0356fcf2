/* Subject's dials and the ships' ranges: all the numbers that the choice of a dial needs. */
#pragma once

#include "games/algebra/quests/subject.h"
#include "gfx/canvas.h"

/* With a row for each dial, they show their notches; otherwise they share the first row. */
void algebra_draw_dials(struct canvas *canvas, struct rect area, const struct cannon *cannon);

struct rect algebra_dial_place(struct rect area, const struct cannon *cannon, int dial);
