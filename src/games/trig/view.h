/* What the files of Trig Turntable's view share. */
#pragma once

#include "games/trig/drawing.h"
#include "games/trig/trig.h"
#include "gfx/viewport.h"
#include "ui/list.h"
#include "ui/text_field.h"
#include "ui/tween.h"
#include "ui/undo.h"
#include "ui/view.h"

#define TRIG_PAPER RGB(0x0d1117)

enum { CROSS_COLUMNS = 3, TRACE_POINTS = 720 };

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
    int tier, few_colours;
};

/* The still part of the picture, drawn once for each change and copied into each frame. */
struct backdrop {
    struct backdrop_key key;
    struct canvas canvas;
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
    json_t *drawings; /* as the shelf lists them */
    struct list list;
    char name[NAME_MAX_BYTES + 1]; /* of the drawing on the turntable, or "" */
};

struct trig_view {
    bool started;
    struct stage stage;
    struct backdrop *backdrop;

    double x; /* radians, from 0 to 2π */
    int64_t turned_ms;
    bool paused;
    int speed; /* an index */

    int selected;
    enum dial dial;
    bool tabbed;  /* the last key was Tab */
    bool refocus; /* a move has changed the selected circle */

    /* A drag shows its value in `wave` before it becomes a move. */
    bool grabbing, previewing;
    int preview_steps;
    struct wave wave;
    struct locks locks;
    int match;
    struct tween meter;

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
};

/* view_pose.c */
colour circle_colour(int circle);
struct pose pose_of(const struct wave *wave);
struct pose pose_between(const struct pose *from, const struct pose *to, double share);
double pose_reach(const struct pose *pose);
double pose_height(const struct pose *pose, double x);
double pose_peak(const struct pose *pose);

/* The centre of a circle at x, in world units. One past the last circle, it is the tip. */
struct vec pose_joint(const struct pose *pose, int circle, double x);

/* view_layout.c */
void stage_lay_out(struct trig_view *view, const struct scene *scene);
void stage_add_sliders(const struct trig_view *view, const struct trig *trig,
                       struct controls *controls);

/* Where a circle's slider is, without its tick. */
struct rect stage_slider(const struct stage *stage, const struct trig *trig, int circle,
                         enum dial dial);
int stage_row(const struct stage *stage, int circle);
const char *slider_name(enum dial dial);

/* view_input.c */
bool turntable_input(void *self, struct scene *scene, const struct input *input);
void turntable_select(struct trig_view *view, struct scene *scene, int circle, enum dial dial);
void turntable_set(struct trig_view *view, struct scene *scene, int steps, bool final);
void turntable_load(struct scene *scene, const struct wave *wave);

/* view_draw.c */
void turntable_draw(const void *self, const struct scene *scene, struct canvas *canvas);

/* view_wheel.c. Positions are in dots. */
struct vec wheel_joint(const struct trig_view *view, int circle);
struct vec wheel_phase_dot(const struct trig_view *view, int circle);
void draw_wheel_backdrop(const struct trig_view *view, const struct trig *trig,
                         struct backdrop *backdrop);
void draw_wheel(const struct trig_view *view, const struct scene *scene, struct canvas *canvas);
void draw_turntable_preview(struct canvas *canvas, struct rect area, int64_t ms);

/* view_wave.c */
void draw_wave_backdrop(const struct trig_view *view, const struct trig *trig,
                        struct canvas *canvas);
void draw_sweep(const struct trig_view *view, struct canvas *canvas);

/* view_panel.c */
void draw_readouts(const struct trig_view *view, const struct trig *trig, struct canvas *canvas);

/* view_gallery.c */
void gallery_add_buttons(const struct scene *scene, struct controls *controls);
void gallery_update(struct gallery *gallery, const struct scene *scene, struct view_report *report);
void gallery_act(struct trig_view *view, struct scene *scene, const struct action *action);
bool gallery_input(struct trig_view *view, struct scene *scene, const struct input *input);
void gallery_draw(const struct gallery *gallery, const struct scene *scene, struct canvas *canvas);
