/* The profiles in a player's database, for the picker. player_choose() switches and makes them. */
#pragma once

#include "progress/player.h"
#include "store/names.h"

enum { RECENT_PROFILES = 5 };

struct profile_entry {
    char id[ROUND_ID_BYTES], name[NAME_BYTES];
};

/* Fills `found` with up to `most` profiles whose name contains `part` in any case ("" for all),
 * the last used first. Returns how many, or -1 if the database cannot be read just now. */
int player_find_profiles(struct player *player, const char *part, struct profile_entry *found,
                         int most, struct error *error);

/* Like player_choose(), but refuses a name that is taken. */
bool player_add_profile(struct player *player, const char *name, struct error *error);

/* These two write at once, and are refused if the database stays locked for a second. Deleting
 * the chosen profile leaves none chosen. */
bool player_rename_profile(struct player *player, const char *id, const char *name,
                           struct error *error);
bool player_delete_profile(struct player *player, const char *id, struct error *error);

/* Leaves no profile chosen. */
void player_leave(struct player *player);
