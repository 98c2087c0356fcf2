/* The person at the keyboard: their profile in an open database, their settings and what they
 * have earned. Screens and the line mode keep progress only through this. */
#pragma once

#include "engine/round.h"

struct player;

enum { ROUND_ID_BYTES = 33, REWARD_ACHIEVEMENTS_MAX = 8 };

struct settings {
    char glyphs[8]; /* "auto", or a glyph tier's name */
    bool colour, colour_blind, reduced_motion, bell, worms;
    int time_percent; /* as in struct round_inputs */
};

struct level_record {
    int stars;      /* the most earned */
    int best_score; /* on the standard leaderboard; 0 if none */
};

/* What a finished round brought. */
struct reward {
    char round_id[ROUND_ID_BYTES];
    bool practice;
    bool high_score; /* better than the player's earlier rounds on its leaderboard */
    int xp;
    int streak;    /* afterwards, in a game that pays its own XP */
    int new_level; /* the player level just reached, or 0 */
    const char *achievements[REWARD_ACHIEVEMENTS_MAX]; /* the titles of those just earned */
    int achievement_count;
};

/* Opens the database, creating it if need be. No profile is chosen yet. */
struct player *player_open(const char *database_path, struct error *error);

/* Waits for what is still being saved. False, with the reason, if it could not be kept at all. */
bool player_close(struct player *player, struct error *error);

/* Chooses the profile with this name, and makes it if it is new. */
bool player_choose(struct player *player, const char *name, struct error *error);

/* Chooses the profile that was used last; false if there is none. */
bool player_choose_latest(struct player *player);

/* "" until a profile is chosen. */
const char *player_name(const struct player *player);

/* The chosen profile's, or the defaults. */
const struct settings *player_settings(const struct player *player);
void player_set_settings(struct player *player, const struct settings *settings);

/* These answer from memory, so they may be called for every frame. */
int64_t player_xp(const struct player *player);
int player_level(const struct player *player);
int player_streak(const struct player *player, const char *game);
int player_game_stars(const struct player *player, const char *game);
bool player_has_played(const struct player *player, const char *game);
struct level_record player_level_record(const struct player *player, const char *game,
                                        const char *level);

/* Starts a round with the player's streak and settings as its inputs. `pack` may be NULL. */
struct round *player_start_round(struct player *player, const struct round_setup *setup,
                                 const json_t *pack, struct error *error);

/* Counts a finished round and stores it with its replay. It never waits for the disk. */
struct reward player_finish_round(struct player *player, const struct round *round);
