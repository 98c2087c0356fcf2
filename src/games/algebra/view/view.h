/* What the parts of Math Master's view share. */
#pragma once

#include "games/algebra/rules/algebra.h"
#include "games/algebra/view/typeset.h"
#include "ui/text_field.h"
#include "ui/view.h"

#define ALGEBRA_PAPER RGB(0x0b1020)
#define COLOUR_OPERATION RGB(0xff79c6)
#define COLOUR_STEEL RGB(0xaab4c8)

enum { ALGEBRA_DIALOG_COLUMNS = 54, ALGEBRA_DIALOG_ROWS = 12 };

enum algebra_dialog { DIALOG_NONE, DIALOG_ASK, DIALOG_CHECK, DIALOG_PLAN };

struct algebra_layout {
    struct rect hud, time_bar, headline, working, entry, keypad, remark;
    struct rect balance, lock; /* empty when the line needs their room */
    struct rect dialog;        /* its inside */
    int hud_scale;             /* of its big digits; 0 for plain text */
};

struct algebra_view {
    struct algebra_layout layout;
    enum algebra_dialog dialog;
    struct text_field line;
    struct text_field reply; /* to a dialog */
    int fault_column;        /* in `line`, from 1; or 0 */
    int64_t heard_ms;        /* the play time up to which the bell has been rung */
};

/* The problem on screen, which stays for its celebration after the rules have moved on. */
struct algebra_page {
    const struct algebra *state;           /* whose sheet holds the working */
    const struct working_line *extra_line; /* the answer, if that sheet lacks it; or NULL */
    const struct step_record *steps;
    int steps_done, step_count, line_count;
    bool solved;
    double opening; /* how far the celebration has come, from 0 to 1 */
};

struct working_line algebra_page_line(const struct algebra_page *page, int index);

/* The latest cue of this type, even if it has yet to start; NULL if there is none. */
const struct cue *algebra_last_cue(const struct scene *scene, const struct event_type *type);

/* Its progress: 0 until it starts, and 1 once it is over or if there is none. */
double algebra_progress(const struct scene *scene, const struct event_type *type);

/* input.c */
void algebra_add_controls(const struct algebra_view *view, const struct scene *scene,
                          struct controls *controls);
bool algebra_input(void *self, struct scene *scene, const struct input *input);
void algebra_act(void *self, struct scene *scene, const struct action *action);

/* dialog.c */
void algebra_open_dialog(struct algebra_view *view, struct scene *scene,
                         enum algebra_dialog dialog);
void algebra_add_dialog_controls(const struct algebra_view *view, const struct algebra *algebra,
                                 struct controls *controls);
/* True if the action belongs to a dialog. */
bool algebra_dialog_act(struct algebra_view *view, struct scene *scene,
                        const struct action *action);
void algebra_draw_dialog(const struct algebra_view *view, const struct scene *scene,
                         struct canvas *canvas);

/* hud.c */
void algebra_draw_hud(const struct algebra_layout *layout, const struct scene *scene,
                      const struct algebra_page *page, struct canvas *canvas);

/* working.c */
void algebra_draw_working(struct rect area, const struct scene *scene,
                          const struct algebra_page *page, struct canvas *canvas);

/* The mark of a wrong line. In the lower tiers a cross would pass for x, or for times. */
static inline uint32_t algebra_cross(const struct canvas *canvas)
{
    return canvas->tier == GLYPHS_FULL ? U'✗' : '!';
}

/* mistakes.c */
/* `total` is how many were made, of which `mistakes` has the first MISTAKES_MAX. */
void algebra_draw_mistakes(struct canvas *canvas, struct rect area, const struct mistake *mistakes,
                           int total);

/* balance.c: `tilt` is from -1 to 1, and above 0 lowers the left pan. */
void algebra_draw_balance(struct canvas *canvas, struct rect area, const char *line, double tilt,
                          colour beam);

/* The same without a load. The pivot and the left end's drop are in dots. */
struct scales {
    struct rect area, pans[SIDES];
    struct vec pivot;
    double drop;
    int arm, post_rows;
};

/* Each pan begins `gap` columns from the middle. */
struct scales algebra_scales_in(struct rect area, int gap, double tilt);
void algebra_draw_scales(struct canvas *canvas, const struct scales *scales, colour beam,
                         char sign);

extern const struct view algebra_quest_view;

/* lock.c */
void algebra_draw_lock(struct canvas *canvas, struct rect area, const struct scene *scene,
                       const struct algebra_page *page);
