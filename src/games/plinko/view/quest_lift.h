/* The lift of Paths: its shaft, its passenger, and the ledge that they are waiting to reach. */
#pragma once

#include "games/plinko/quests/paths.h"
#include "ui/quest_view.h"

/* The rope comes down the left edge of `area`, as far as `beam_y`. `hauled` goes from 0 to 1. */
void plinko_draw_lift(const struct quest_scene *quest, struct rect area, int beam_y, double hauled,
                      struct canvas *canvas);
