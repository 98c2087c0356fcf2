/* A game's data file: everything about it that is not code.
 *
 *   title, blurb   what the hub shows
 *   help           {goal, maths, keys: [[key, what it does], ...]}
 *   levels         [{id, title, about, ...}], the rest being the game's own; a level may also
 *                  have "varies": true if the seed changes its puzzle, "tutorial" (see
 *                  ui/tutorial.h), or "unscored": true for free play
 *   endless        optional {title, about, ...}: numbered levels go on after the last one
 *   warm_up        optional {id, title, about, ...}: offered to a first-time player, never stored
 *   pack           optional {id, title, about, ...}: the level that plays a teacher's file
 *   extras         optional [{id, title, about, ...}]: levels outside the sequence
 *   quests         optional [{id, title, topic, ages: [lowest, highest], standards, levels}], each
 *                  level being {title, about, takeaway}; a game that has any has a gauntlet
 *   achievements    optional [{id, title, about, count, goal}]; see struct counts
 *   slips          optional [{id, about}]: the mistakes that the rules can name
 *   options        optional [{id, title, about, moves}]: switches in the settings, on at first;
 *                  reduced motion turns off one that "moves"
 *   drawings       optional {level}: where drawings are made
 *   moments        what the tests and the benchmark look at; see tests/support/moments.h
 */
#pragma once

#include "engine/rules.h"

enum { CATALOG_ACHIEVEMENTS_MAX = 16, CATALOG_SLIPS_MAX = 48 };
enum { CATALOG_QUESTS_MAX = 8, QUEST_LEVELS_MIN = 4, QUEST_LEVELS_MAX = 6 };

struct quest_entry {
    const char *id, *title, *topic;
    int ages[2];
    const json_t *standards, *levels;
    int level_count;
};

struct game_achievement {
    const char *id, *title, *about, *count;
    int goal;
};

struct slip_kind {
    const char *id, *about;
};

struct game_option {
    const char *id, *title, *about;
    bool moves;
};

struct catalog {
    const json_t *data;
    const char *game, *title, *blurb, *goal, *maths;
    const char *drawing_level; /* "" in a game without drawings */
    int level_count;           /* authored levels */
    int scored_level_count;    /* those that give stars, with the quests' and the gauntlet */
    bool endless;
    struct game_achievement achievements[CATALOG_ACHIEVEMENTS_MAX];
    struct slip_kind slips[CATALOG_SLIPS_MAX];
    struct game_option options[GAME_OPTIONS_MAX];
    struct quest_entry quests[CATALOG_QUESTS_MAX];
    int achievement_count, slip_count, option_count, quest_count, extra_count;
};

/* The files are compiled in and never change, so each is read once and kept for good. A faulty
 * one ends the program, saying what is wrong. */
const struct catalog *catalog_of(const struct rules *rules);

/* Checks all but what is the game's own. The catalog points into `data`. */
bool catalog_read(struct catalog *catalog, const char *game, const json_t *data,
                  struct error *error);

/* False if the game has no level with that number. */
bool catalog_level(const struct catalog *catalog, int number, struct level *level);

/* Each is false if the game has none. */
bool catalog_warm_up(const struct catalog *catalog, struct level *level);
bool catalog_extra(const struct catalog *catalog, int index, struct level *level);
bool catalog_gauntlet(const struct catalog *catalog, struct level *level);
bool catalog_quest_level(const struct catalog *catalog, int quest, int stage, struct level *level);

/* The level that many places further along its quest, or among the numbered levels. */
bool catalog_step(const struct catalog *catalog, const struct level *from, int places,
                  struct level *level);

/* Of a game's two rules, given either, those that play the level with this id. */
const struct rules *rules_for_level(const struct rules *rules, const char *id);

/* The level that plays this pack; for NULL, the one that all packs shared in format 1. */
bool catalog_pack(const struct catalog *catalog, const json_t *pack, struct level *level);

/* Finds a level by id, in either case, or by number. The error lists the levels there are. */
bool catalog_find(const struct catalog *catalog, const char *id, struct level *level,
                  struct error *error);

/* The id as people type it, which is "pack" for every pack. */
const char *catalog_typed_id(const struct catalog *catalog, const char *id);

/* What the slip is, in a few words; the id itself if the game does not declare it. */
const char *catalog_slip_about(const struct catalog *catalog, const char *id);

/* True for the id of one teacher's pack. */
bool level_id_is_one_pack(const char *id);

/* Writes "3 Uniform" for a numbered level, "Beacons 2: Negatives" for a quest's, and otherwise just
 * the title. */
void level_name(const struct catalog *catalog, const struct level *level, char *out, size_t size);
