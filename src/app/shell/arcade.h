/* The stack of screens and what they share. It is handed input and the time, and draws on a
 * canvas, so it runs the same on a terminal (app.c) and in tests. */
#pragma once

#include "app/app.h"
#include "app/shell/toasts.h"
#include "base/input.h"
#include "classroom/room.h"
#include "classroom/set_work.h"
#include "games/registry.h"
#include "ui/scene.h"

struct arcade;
struct screen;

struct screen_ops {
    /* Keys, mouse and pasted text, to the top screen only. It may pop itself, and then return. */
    void (*input)(struct screen *screen, struct arcade *arcade, const struct input *input);
    /* Draws the whole screen, and asks for the next frame if it needs one. */
    void (*draw)(struct screen *screen, struct arcade *arcade, struct canvas *canvas);
    /* Optional. The canvas holds the screen's last frame, and only one key has come since. It does
     * as `draw` by changing what that key changed; or is false, for the frame to be drawn whole. */
    bool (*retouch)(struct screen *screen, struct arcade *arcade, struct canvas *canvas);
    /* Optional. Every screen in the stack gets it around each input and frame. It may push, and
     * pop itself or those above it. */
    void (*tick)(struct screen *screen, struct arcade *arcade);
    /* Optional: frees what the screen holds, but not the screen. */
    void (*close)(struct screen *screen, struct arcade *arcade);
    bool overlay; /* drawn over the screen below, which is dimmed */
};

/* The first member of each screen's own struct. */
struct screen {
    const struct screen_ops *ops;
    struct screen *below;
};

/* What the terminal can do, and how the link to it stands. */
struct display {
    enum glyph_tier glyphs;
    bool has_unicode, has_colour;
    bool has_few_colours;    /* eight at most, unless the player asks for more */
    bool takes_more_colours; /* if the player does */
    double frame_ms;
    bool is_narrow; /* the link has no room for decoration */
    uint64_t frames_sent, frames_seen;
};

/* A pupil's screen as part of their class's room. */
struct lesson {
    struct attendance attendance;
    int64_t look_ms;                 /* when the room is next read; 0 outside a class */
    int64_t unix_offset_ms;          /* from the arcade's clock to the room's */
    char invited_to[STORE_ID_BYTES]; /* the race */
};

/* What has happened since the canvas was drawn. */
enum since_frame { SINCE_MUCH, SINCE_NOTHING, SINCE_ONE_KEY };

enum { KIOSK_IDLE_MINUTES = 30 };

struct arcade {
    struct player *player;
    struct app_options options;
    struct display display;
    struct canvas canvas;
    enum since_frame since_frame;
    struct screen *top;       /* NULL once the player has quit */
    const struct screen *hub; /* what stands in for the first screen as the hub; or NULL */
    struct toasts toasts;

    struct set_work set_work;
    int set_work_turn; /* one more whenever the teacher has changed it */
    struct lesson lesson;
    const char *save_warning; /* the one last told */
    bool saves_aside;         /* the player knows of the side file */

    int64_t now_ms;
    int64_t wake_ms;      /* when the screen next changes by itself, or NEVER */
    int64_t input_ms;     /* the time of the last input */
    int64_t decor_ms;     /* decoration's clock, which runs while arcade_is_decorating */
    int64_t steady_ms;    /* when the window will have kept its size for long enough to play on */
    bool away;            /* the window lost the focus, or the program is suspended */
    const char *farewell; /* why the pupil has been logged out, or NULL */
    int64_t idle_ms;      /* unless 0, when a screen deals with idleness, in the kiosk's stead */
    bool ring;            /* the next frame rings the bell */
};

/* `open_first` pushes the first screen. */
void arcade_open(struct arcade *arcade, struct player *player, const struct app_options *options,
                 const struct display *display, int columns, int rows, int64_t now_ms,
                 void (*open_first)(struct arcade *arcade));
void arcade_close(struct arcade *arcade);

void arcade_tick(struct arcade *arcade, int64_t now_ms);
void arcade_resize(struct arcade *arcade, int columns, int rows, int64_t now_ms);
void arcade_input(struct arcade *arcade, const struct input *input, int64_t now_ms);

/* Draws arcade->canvas and sets arcade->wake_ms. */
void arcade_draw(struct arcade *arcade, int64_t now_ms);

/* Pushes a zeroed screen of `size` bytes and returns it. */
void *arcade_push(struct arcade *arcade, const struct screen_ops *ops, size_t size);
void arcade_pop(struct arcade *arcade);

/* Pops the screens above this one; with NULL, all of them, which quits. */
void arcade_pop_to(struct arcade *arcade, const struct screen *screen);

/* Pops all that is above the hub. */
void arcade_pop_to_hub(struct arcade *arcade);

/* Asks for a frame after this long; 0 is the next frame. */
void arcade_wake_in(struct arcade *arcade, int64_t delay_ms);

/* Asks for the next frame of decoration, unless that has come to rest. */
void arcade_decorate(struct arcade *arcade);

bool arcade_is_big_enough(const struct arcade *arcade);

/* The profile's settings, with the command line's options and the terminal's limits applied. */
struct settings arcade_settings(const struct arcade *arcade);

/* The player's name, level and XP, for a frame's corner. */
void arcade_describe_player(const struct arcade *arcade, char *out, size_t size);

/* Gives a scene the screen's size, clocks and settings, and asks its view for a report. */
void arcade_update_scene(const struct arcade *arcade, struct scene *scene,
                         struct view_report *report);

/* Shows a failure as a toast. */
void arcade_warn(struct arcade *arcade, const struct error *error);

/* As input_as_command, for a screen that Esc leaves just as Q does. */
static inline struct input input_as_back_or_command(struct input input)
{
    if (input_is_key(&input, K_ESCAPE))
        input.key = 'q';
    return input_as_command(input);
}
