/* What the files of Trig Turntable's view share. */
#pragma once

#include "games/trig/rules/drawing.h"
#include "games/trig/rules/trig.h"
#include "gfx/viewport.h"
#include "ui/backdrop.h"
#include "ui/drag.h"
#include "ui/list.h"
#include "ui/text_field.h"
#include "ui/tween.h"
#include "ui/undo.h"
#include "ui/view.h"

#define TRIG_PAPER RGB(0x0d1117)
#define TRIG_ACCENT RGB(0xff87d7)
#define TRIG_GRID RGB(0x3a3a44)

enum { CROSS_COLUMNS = 3, TRACE_POINTS = 720, PAD_TRACE_POINTS = 480, FINALE_MS = 10000 };

enum { NORMAL_SPEED = 2 }; /* the index of 1x */

/* Parts that are not shown are empty. */
struct stage {
    struct rect wheel;  /* the circles, and in art mode their trace */
    struct rect plot;   /* the wave; its scales lie to the left and below */
    struct rect status; /* the match meter or the circle counter */
    struct rect speed;  /* a slider, where there is room */
    struct rect equation;
    struct rect heading; /* names the sliders where they have no room for labels */
    struct rect rows;    /* a row of sliders for each circle */
    int first, shown;    /* the circles that have their sliders in view */
    int pitch;           /* rows to a circle: 1, or more if its sliders are one above another */
    int beside;          /* 1 if the wheel and the plot share their heights */
};

/* The circles as drawn, which may be between two places on the grid. Phases are in radians. */
struct pose {
    int count;
    struct arm {
        double amp, freq, phase;
    } arms[CIRCLES_MAX];
};

/* All that the still part of the picture depends on. Only ints, so that memcmp can compare it. */
struct backdrop_key {
    struct wave wave;
    struct stage stage;
    int glide_ms, selected, reach_thousandths, meter_tenths;
    int few_colours, shows_left;
    int cursor_thousandths, changes;
};

/* The still part of the picture, drawn once for each change and copied into each frame. */
struct still_picture {
    struct backdrop still;
    struct vec trace[TRACE_POINTS + 1]; /* in dots */
};

enum sheet {
    SHEET_NONE,
    SHEET_SAVE,
    SHEET_EXPORT,
    SHEET_OPEN,
    SHEET_REPLACE_DRAWING,
    SHEET_REPLACE_FILE,
    SHEET_DELETE,
};

/* Art mode's dialogs. */
struct gallery {
    enum sheet sheet;
    struct text_field field;
    json_t *drawings; /* as the storage lists them */
    struct list list;
    char name[NAME_MAX_BYTES + 1]; /* of the drawing on the turntable, or "" */
};

struct pad {
    struct rect area, likeness;
    struct viewport viewport;
    int pen[2];
    struct drag drag;
    struct sketch analysed; /* the sketch that the next two are of */
    struct epicycles epicycles;
    struct vec trace[PAD_TRACE_POINTS + 1];
    double drawn;          /* how much of the trace shows, from 0 to 1 */
    struct sketch kept;    /* the last one saved, exported or opened */
    struct sketch earlier; /* what U brings back, just after a wipe or an opening */
};

struct trig_view {
    bool started;
    struct stage stage;
    struct still_picture *backdrop;

    double x; /* radians, from 0 to 2π */
    int64_t turned_ms;
    bool paused;
    int speed; /* an index */

    int selected;
    enum dial dial;
    bool tabbed;  /* the last key was Tab */
    bool refocus; /* a move has changed the selected circle */

    /* A drag shows its value in `wave` before it becomes a move. */
    struct drag drag;
    bool previewing;
    int preview_steps;
    struct wave wave;
    struct locks locks;
    int match;
    struct tween meter;
    struct wave advised; /* the wave that `advice` is about */
    char advice[ADVICE_BYTES];

    struct pose pose, glide_from;
    int64_t glide_start_ms;
    int glide_ms;
    double reach; /* the wheel's radius in world units */
    double peak;  /* of the wave and the target */
    struct viewport wheel;

    struct undo undo;
    struct wave kept; /* in art mode, the last drawing that can be had again */

    bool as_trace;
    int next_preset;
    struct gallery gallery;
    struct pad pad;
};

/* pose.c */
colour trig_circle_colour(int circle);
struct pose trig_pose_of(const struct wave *wave);
struct pose trig_pose_between(const struct pose *from, const struct pose *to, double share);
double trig_pose_reach(const struct pose *pose);
double trig_pose_height(const struct pose *pose, double x);
double trig_pose_peak(const struct pose *pose);

/* The centre of a circle at x, in world units. One past the last circle, it is the tip. */
struct vec trig_pose_joint(const struct pose *pose, int circle, double x);

/* layout.c */
void trig_stage_lay_out(struct trig_view *view, const struct scene *scene);
void trig_stage_add_sliders(const struct trig_view *view, const struct trig *trig,
                            struct controls *controls);

/* Where a circle's slider is, without its tick. */
struct rect trig_stage_slider(const struct stage *stage, const struct trig *trig, int circle,
                              enum dial dial);
int trig_stage_row(const struct stage *stage, int circle);
const char *trig_slider_name(enum dial dial);

/* input.c */
bool trig_input(void *self, struct scene *scene, const struct input *input);
void trig_select(struct trig_view *view, struct scene *scene, int circle, enum dial dial);
void trig_set(struct trig_view *view, struct scene *scene, int steps, bool final);
void trig_load(struct scene *scene, const struct wave *wave);

/* Plays lines of moves until one is refused, and frees them. */
void trig_play_lines(struct scene *scene, struct text *moves);

/* draw.c */
void trig_draw(const void *self, const struct scene *scene, struct canvas *canvas);

/* wheel.c. Positions are in dots. */
struct vec trig_wheel_joint(const struct trig_view *view, int circle);
struct vec trig_wheel_phase_dot(const struct trig_view *view, int circle);
void trig_draw_wheel_backdrop(const struct trig_view *view, const struct trig *trig,
                              struct still_picture *backdrop);
void trig_draw_wheel(const struct trig_view *view, const struct scene *scene,
                     struct canvas *canvas);
void trig_draw_preview(struct canvas *canvas, struct rect area, int64_t ms);

/* wave.c */
void trig_draw_wave_backdrop(const struct trig_view *view, const struct trig *trig,
                             struct canvas *canvas);
void trig_draw_cursor(const struct trig_view *view, const struct trig *trig, struct canvas *canvas);
void trig_draw_sweep(const struct trig_view *view, struct canvas *canvas);

/* panel.c */
void trig_draw_readouts(const struct trig_view *view, const struct trig *trig,
                        struct canvas *canvas);

/* finale.c. `progress` is from 0 to 1. */
void trig_draw_finale(const struct trig *trig, double progress, struct rect area,
                      struct canvas *canvas);

/* pad.c */
void trig_pad_update(struct trig_view *view, struct scene *scene, struct view_report *report);
bool trig_pad_input(struct trig_view *view, struct scene *scene, const struct input *input);
void trig_pad_replace(struct trig_view *view, struct scene *scene, const struct sketch *sketch);
void trig_pad_draw(const struct trig_view *view, const struct scene *scene, struct canvas *canvas);

static inline bool trig_has_finale(const struct trig *trig)
{
    return trig->won && trig->shape == SHAPE_SQUARE;
}

/* gallery.c */
void trig_gallery_add_buttons(const struct scene *scene, struct controls *controls);
void trig_gallery_update(struct gallery *gallery, const struct scene *scene,
                         struct view_report *report);
void trig_gallery_act(struct trig_view *view, struct scene *scene, const struct action *action);
bool trig_gallery_input(struct trig_view *view, struct scene *scene, const struct input *input);
void trig_gallery_draw(const struct gallery *gallery, const struct scene *scene,
                       struct canvas *canvas);
