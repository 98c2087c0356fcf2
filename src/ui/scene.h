/* A round on screen: its state, the events still being shown, and the clocks that a view may use.
 * The play screen and the replay viewer each keep one. */
#pragma once

#include "engine/round.h"
#include "engine/timeline.h"
#include "ui/controls.h"
#include "ui/drawing_storage.h"
#include "ui/frame.h"

struct view;
struct view_report;

enum { NO_EXPLANATION = -1 };

struct scene {
    const void *state; /* after every move so far, which may be ahead of the animation */
    const struct level *level;
    struct timeline timeline;
    struct rect field;
    enum glyph_tier tier;
    struct focus focus; /* a view may move it */

    int64_t play_ms;   /* play time, as moves are stamped */
    int64_t motion_ms; /* runs unless paused: for tweens and for motion that is the game */
    int64_t decor_ms;  /* rests soon after the last input, on a slow link and in reduced motion */
    int64_t explanation_ms; /* or NO_EXPLANATION */
    bool reduced_motion;
    bool replaying; /* there is no player: leave out cursors and prompts */
    bool shows_results;
    struct drawing_storage storage;

    /* The rest is for the screen. */
    int covered_rows; /* taken from the bottom of the field by the results */
    struct round *round;
    const struct view *view;
    void *self;
    struct message message; /* the latest, until the next input */
    struct tutorial *tutorial;
    bool ring;
};

/* The scene owns the round from here on. `view` is the game's; a quest is given its own. */
void scene_open(struct scene *scene, const struct view *view, struct round *round,
                const struct level *level);
void scene_close(struct scene *scene);

/* Plays a move at the current play time. If it is refused, scene->message says why. */
bool scene_move(struct scene *scene, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Puts a sentence on the message line until the next input. */
void scene_say(struct scene *scene, enum tone tone, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Tells the tutorial of something the player did that is not a move, an event or a control. */
void scene_did(struct scene *scene, const char *name);

/* The state before the oldest move still being shown, or else the current one. */
const void *scene_shown(const struct scene *scene);

/* The last cue of this type that has started, whether or not it is over; NULL if none has. */
const struct cue *scene_cue(const struct scene *scene, const struct event_type *type);

/* For the screen: queues the events of a move made in the state `before`. */
void scene_show(struct scene *scene, const struct events *events, const void *before);

/* For the screen: plays the timeouts that are due at the current play time. True if any were. */
bool scene_check_deadline(struct scene *scene);

/* For the screen: moves presentation time on, and tells the events that have come. */
void scene_advance(struct scene *scene, int64_t elapsed_ms, double speed);

/* For the screen: asks the view for its report. */
void scene_update(struct scene *scene, struct view_report *report);

void scene_draw(const struct scene *scene, struct canvas *canvas);
