/* How saving is going, and pausing it. */
#pragma once

#include "progress/player.h"
#include "store/writer.h"

/* From memory. Nothing signals a change: while the state is not SAVE_DONE, look again shortly. */
struct save_status player_save_status(const struct player *player);

/* A line for the player, of at most 58 columns; NULL while nothing is wrong. */
const char *save_status_warning(struct save_status status);

/* Waits, for at most that long, until all is stored or known to be held up. True if stored. */
bool player_wait_saved(struct player *player, int most_ms);

/* Call these around a suspend: a process stopped inside a transaction locks out everyone else. */
void player_before_suspend(struct player *player);
void player_after_suspend(struct player *player);
