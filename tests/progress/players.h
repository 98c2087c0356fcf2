/* Shortcuts for tests of stored progress. Each fails the test when it cannot do as asked. */
#pragma once

#include "progress/player.h"
#include "store/store.h"

enum { PATIENT_MS = 120000 };

/* Makes an empty folder the current one, and the home of side files, until the test exits. */
void enter_scratch_folder(void);

struct player *open_player(const char *path, const char *name);
struct store *open_store(const char *path);
void close_player(struct player *player);

/* An easy round of the shell game, shuffled and waiting for the pick. */
struct round *shuffled_round(struct player *player, enum seed_origin origin);

/* Picks at once, rightly or wrongly, then finishes and frees the round. */
struct reward pick(struct player *player, struct round *round, bool rightly);

struct reward win(struct player *player);

/* Plays a game's solution to a level. */
struct reward solve_level(struct player *player, const char *game, const char *level);

/* Runs SQL on a connection of its own, and gives the first value of its last row, or 0. */
int64_t query_number(const char *path, const char *sql);

struct text read_bytes(const char *path);
void write_bytes(const char *path, const char *bytes, size_t count);
