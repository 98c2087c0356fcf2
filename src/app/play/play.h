/* The one play screen, as its own files and its overlays (pause, results) know it. */
#pragma once

#include "app/play/command_line.h"
#include "app/shell/arcade.h"
#include "engine/play_clock.h"
#include "ui/tutorial.h"
#include "ui/view.h"

/* After a stop, play time starts again only once the player has seen the puzzle. */
enum visibility { PUZZLE_HIDDEN, PUZZLE_DRAWN, PUZZLE_SENT, PUZZLE_SEEN };

enum play_exit { EXIT_BACK, EXIT_TO_LEVELS, EXIT_TO_HUB };

struct play {
    struct screen screen;
    const struct game *game;
    const json_t *pack;
    struct level level;
    struct scene scene;
    struct view_report report;
    struct tutorial tutorial;
    struct command_line command_line;
    bool waits_for_typing; /* the last frame had the `:` line, and no message that a key clears */
    enum play_exit exit;   /* while play_leave waits for an answer */

    struct play_clock clock;
    int64_t ticked_ms;
    bool paused;
    enum visibility visibility;
    uint64_t awaited_frame;
    bool was_watching; /* the last stop was for something that has to be watched */

    /* The HUD keeps these from the start, so as not to give the result away. */
    char player_text[96];
    int best_stars;
    char race_text[48]; /* follows the title in a race */

    size_t saved_moves;
    int64_t saved_play_ms, saved_at_ms;

    bool finished, announced;
    bool ending_read; /* a key has been pressed since the last animation ended */
    char conclusion[MESSAGE_BYTES];
    struct reward reward;
};

/* Pushes the screen, which owns the round from here on. */
struct play *play_push(struct arcade *arcade, struct round *round, const json_t *pack);

/* The topmost play screen, or NULL. */
struct play *play_find(const struct arcade *arcade);

/* Saves the round in progress when that is due. */
void play_keep_saved(struct play *play, struct arcade *arcade);
void play_save_on_leaving(struct play *play, struct arcade *arcade);

/* Closes the screen, which must be on top, asking first if that would lose something. */
void play_leave(struct play *play, struct arcade *arcade, enum play_exit exit);

/* Brings the scene and the report up to date with the screen's size and the settings. */
void play_update(struct play *play, struct arcade *arcade);

/* Replaces the screen, and those above it, with a new round of the level with this id. */
void play_replace(struct play *play, struct arcade *arcade, const char *level, bool same_seed);

/* In a quest, a retry has new numbers. On set work, the assignment decides. */
bool play_restart_deals_anew(const struct play *play);

extern const char play_wait_remark[];
void play_input(struct screen *screen, struct arcade *arcade, const struct input *input);
void play_write_title(const struct play *play, char *out, size_t size);
void play_draw(struct screen *screen, struct arcade *arcade, struct canvas *canvas);
bool play_retouch(struct screen *screen, struct arcade *arcade, struct canvas *canvas);

/* Does nothing unless the level opens with one. */
void demonstration_open(struct arcade *arcade, const struct play *play);

void pause_open(struct arcade *arcade, struct play *play);

/* With `again`, the stars have arrived already. */
void results_open(struct arcade *arcade, struct play *play, bool again);
