/* Each of these pushes a screen. */
#pragma once

#include "app/arcade.h"

/* Asks a first-time player's name, then gives way to the hub. */
void welcome_open(struct arcade *arcade);

/* The first time, it also opens the round that the command line asked for. */
void hub_open(struct arcade *arcade);

void levels_open(struct arcade *arcade, const struct game *game);
void settings_open(struct arcade *arcade);
void help_open(struct arcade *arcade, const struct game *game);

/* Plays a replay by the player with this name. If it does not hold up, a toast says why. */
void viewer_open(struct arcade *arcade, const json_t *replay, const char *player);

/* Starts a round, with a new seed if the setup's origin is SEED_FRESH. `pack` may be NULL. If
 * that fails, a toast says why and nothing is pushed. */
void play_open(struct arcade *arcade, const struct round_setup *setup, const json_t *pack);

/* The same, for a fresh round of the level with this id. */
void play_open_level(struct arcade *arcade, const struct game *game, const char *level);

/* A level opens once the scored level before it has a star. */
bool level_is_unlocked(const struct arcade *arcade, const struct catalog *catalog, int number);

/* The first scored level without a star, or else the last. */
struct level level_up_next(const struct arcade *arcade, const struct catalog *catalog);
