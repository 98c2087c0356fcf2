/* A game's data file: its title, levels, help and tutorial.
 *
 *   title, blurb   what the hub shows
 *   help           {goal, maths, keys: [[key, what it does], ...]}
 *   levels         [{id, title, about, ...}], the rest being the game's own; a level may also
 *                  have "tutorial" (see ui/tutorial.h), or "unscored": true for free play
 *   endless        optional {title, about, ...}: numbered levels go on after the last one
 *   warm_up        optional {id, title, about, ...}: offered to a first-time player, never stored
 *   pack           optional {id, title, about, ...}: the level that plays a teacher's file
 */
#pragma once

#include "engine/rules.h"

enum { LEVEL_ID_BYTES = 16, LEVEL_NUMBER_MAX = 9999 };

struct catalog {
    const json_t *data;
    const char *game, *title, *blurb;
    int level_count; /* authored levels */
    bool endless;
};

struct level {
    char id[LEVEL_ID_BYTES];
    int number; /* from 1; 0 for the warm-up and the pack, which stand outside the sequence */
    const char *title, *about;
    bool unscored;
    const json_t *entry;
};

/* The files are compiled in and never change, so each is parsed once and kept for good. */
const struct catalog *catalog_of(const struct rules *rules);

/* False if the game has no level with that number. */
bool catalog_level(const struct catalog *catalog, int number, struct level *level);

/* The "warm_up" or "pack" level; false if the game has none. */
bool catalog_extra(const struct catalog *catalog, const char *key, struct level *level);

/* Writes "3 Uniform" for a numbered level, and otherwise just the title. */
void level_name(const struct level *level, char *out, size_t size);

/* Finds a level by id, in either case, or by number. The error lists the levels there are. */
bool catalog_find(const struct catalog *catalog, const char *id, struct level *level,
                  struct error *error);
