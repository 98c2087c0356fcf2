/* Stored rounds and the summaries kept of them. docs/formats.md names the columns.
 *
 * A listed round has id, profile (its name), game, level, board, status, practice, score, stars,
 * hints, play_ms, finished_ms and day. Lists leave out abandoned rounds. Where a function takes a
 * profile, it takes its id; a negative `most` means all. */
#pragma once

#include "store/store.h"

/* Inside a transaction: adds a round, given every column and "tallies", and counts it in the
 * summaries. False if its id is already there, which changes nothing. */
bool store_round_add(struct store *store, const json_t *round);

/* Rounds whose id starts so, at most two: listed rounds, with telemetry and replay. */
json_t *store_rounds_with_id(struct store *store, const char *start);

/* How the stored round with this round's id compares with it. */
enum round_match { ROUND_SAME, ROUND_OF_ANOTHER_PROFILE, ROUND_WITH_OTHER_MOVES };
enum round_match store_round_match(struct store *store, const json_t *round);

/* A profile's rounds, the latest first, with their telemetry. `game` may be NULL. */
json_t *store_history(struct store *store, const char *profile, const char *game, int most);

/* Rows of score: the same, for one game, without practice. */
json_t *store_recent_scores(struct store *store, const char *profile, const char *game, int most);

/* Streams the rounds of one profile, or of all if it is NULL, the latest first. */
bool store_each_round(struct store *store, const char *profile, row_visitor *visit, void *context);

/* The same in the order stored, with telemetry and replay. */
bool store_each_replay(struct store *store, const char *profile, row_visitor *visit, void *context);

/* Rows of game, level and board: the leaderboards that have an entry. `game` may be NULL. */
json_t *store_boards(struct store *store, const char *game);

/* Each player's best, the best first: id, profile, profile_id, score, stars and finished_ms.
 * `class_name` narrows it to one class, unless it is NULL. */
json_t *store_leaderboard(struct store *store, const char *game, const char *level,
                          const char *board, const char *class_name, int most);

/* The same for each player's first attempt at the daily puzzle with this seed. */
json_t *store_daily_leaderboard(struct store *store, const char *game, const char *seed,
                                const char *board, const char *class_name, int most);

/* A profile's rows of the tables with these names. Days and saved rounds come oldest first. */
json_t *store_totals(struct store *store, const char *profile);
json_t *store_days(struct store *store, const char *profile);
json_t *store_tallies(struct store *store, const char *profile);
json_t *store_saved_rounds(struct store *store, const char *profile);

/* Rows of game, status, score and stars: a profile's ranked attempts at one day's puzzles. */
json_t *store_daily_attempts(struct store *store, const char *profile, const char *seed);

/* The number of the profile's latest round. */
int64_t store_last_turn(struct store *store, const char *profile);
