/* Subject's cannon. What has been unwrapped becomes a train of gears, and the finished train works
 * out the dial's notch for each ship. */
#pragma once

#include "games/algebra/quests/subject.h"
#include "games/algebra/view/quests/picture.h"

/* The side without the subject, as what is done to its first letter, in order. */
void algebra_draw_gears(struct canvas *canvas, struct rect row, const struct algebra_task *task,
                        const char *text);

/* The quay and the water with the ships' ranges, on the scene's last row. */
void algebra_draw_sea(struct canvas *canvas, struct rect scene, const struct cannon *cannon);

/* The waiting ships that fit in `clear`. */
void algebra_draw_fleet(struct canvas *canvas, struct rect scene, struct rect clear,
                        const struct cannon *cannon);

/* How much of a whole volley's time it takes. */
double algebra_volley_share(const struct volley *volley);

/* `line` aimed it. The showing's progress is a share of a whole volley. */
void algebra_draw_volley(struct canvas *canvas, struct rect scene, const struct statement *line,
                         const struct volley *volley, const struct showing *showing);
