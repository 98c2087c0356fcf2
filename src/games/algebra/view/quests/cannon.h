/* Subject's payoff. What has been unwrapped becomes a train of gears, and the finished train works
 * out how far the cannon fires. The ships lie where the problem's own formula puts them. */
#pragma once

#include "games/algebra/view/quests/picture.h"

/* The side without the subject, as what is done to its first letter, in order. */
void algebra_draw_gears(struct canvas *canvas, struct rect row, const struct algebra_task *task,
                        const char *text);

/* The quay and the numbered water, on the scene's last row. */
void algebra_draw_sea(struct canvas *canvas, struct rect scene);

/* The waiting ships that fit in `clear`. */
void algebra_draw_fleet(struct canvas *canvas, struct rect scene, struct rect clear,
                        const struct algebra_task *task);

/* A shot at each ship, aimed by `line`, which has the subject alone on one side. */
void algebra_draw_volley(struct canvas *canvas, struct rect scene, const struct statement *line,
                         const struct showing *showing);
