/* Balance's airship, with its hold, over the sea. */
#pragma once

#include "games/algebra/quests/balance.h"
#include "gfx/canvas.h"

enum { AIRSHIP_COLUMNS = 27, AIRSHIP_ROWS = 8 };

/* Where it is moored in that part of the sky. */
struct rect algebra_airship_berth(struct rect sky);

/* The place of one crate in the hold of a ship that stands at `ship`. */
struct rect algebra_airship_slot(struct rect ship, int index);

/* With the first `count` crates of the cargo. */
void algebra_draw_airship(struct canvas *canvas, struct rect ship, const struct ballast *ballast,
                          int count);

/* The sea on the bottom row, and clouds that have drifted by a share of their way. */
void algebra_draw_sky(struct canvas *canvas, struct rect area, double drifted);

/* From the berth across the area. All flights start alike. */
void algebra_draw_flight(struct canvas *canvas, struct rect area, struct rect berth,
                         const struct ballast *ballast, double progress);
