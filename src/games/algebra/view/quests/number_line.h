/* Ranges' picture: the number line, who stands on it, the gunship and its beams. */
#pragma once

#include "games/algebra/quests/ranges.h"
#include "games/algebra/view/quests/picture.h"

/* `shots` is how many have been shown, with a fraction for one under way. `showing` is the line
 * that is held against the numbers, or NULL. */
void algebra_draw_number_line(struct canvas *canvas, struct rect area, const struct ranges *ranges,
                              double shots, const struct showing *showing);
