/* The contract between the play screen and a game's view, which turns input into moves and draws
 * the playfield. The frame, buttons, sliders, focus, pause, help and results are not its job. */
#pragma once

#include "ui/controls.h"
#include "ui/scene.h"

/* What a view tells the screen about itself. It starts zeroed each time. */
struct view_report {
    struct controls controls;
    char hint[MESSAGE_BYTES]; /* what to do now; shown when there is no newer message */
    enum tone hint_tone;
    char progress[64]; /* of the round, for the top border; or "" */
    const char *keys;  /* a few words on the keys that have no button */

    /* Frames come by themselves while events are being shown; otherwise only if asked for. */
    bool moving;    /* every frame */
    bool decorated; /* some frames, while scene->decor_ms runs */
    int wake_in_ms; /* one frame after this long, if above 0 */
    double speed;   /* of the timeline; 0 means 1 */

    bool typing;      /* letters are text: they keep their case, and h j k l and q mean nothing */
    bool types_ahead; /* typing goes on after this animation, so text skips it and is not lost */
    bool dialog;      /* the view's own dialog hides the puzzle: play time stops and it gets Esc */
    const char *unsaved; /* a sentence on what leaving now would lose, or NULL */

    /* An extra showing that the results card offers, during which scene->explanation_ms runs. */
    const char *explanation;
    uint32_t explanation_key;
    int explanation_ms; /* how long it moves for; it then stays until a key is pressed */
};

struct quest_view;

struct view {
    size_t size; /* of `self`: cursor, drag and layout, zeroed at the start of a round */
    colour paper, accent;

    /* Lays out scene->field and fills the report. Called before each input and each frame. */
    void (*update)(void *self, struct scene *scene, struct view_report *report);
    /* A key or mouse event that no control took (Tab comes here first). True if it was used. */
    bool (*input)(void *self, struct scene *scene, const struct input *input);
    /* A slider moved, or a button without a move was pressed. Optional if there is neither. */
    void (*act)(void *self, struct scene *scene, const struct action *action);
    /* How to show an event of the move just made, whether by key, by `:` or in a replay. */
    struct pacing (*pace)(void *self, const struct scene *scene, const struct event *event);
    /* Draws the playfield, clipped to scene->field. Controls are then drawn over it. */
    void (*draw)(const void *self, const struct scene *scene, struct canvas *canvas);
    /* Optional: frees what `self` holds. */
    void (*close)(void *self);
    /* Optional: the view of the game's quests (quest_view.h). */
    const struct view *quests;
    const struct quest_view *const *quest_views; /* in that view: one for each quest */

    /* The game's picture in the hub, from 17x4 cells up, after moving for `ms`. */
    void (*preview)(struct canvas *canvas, struct rect area, int64_t ms);
};
