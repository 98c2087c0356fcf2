/* The contract between the play screen and the view of one quest's board. What all quests share is
 * written here once: the task, the progress, hints, verdicts, worked solutions and going on. */
#pragma once

#include "engine/givens.h"
#include "engine/quest_round.h"
#include "ui/effects.h"
#include "ui/slider_entry.h"
#include "ui/view.h"

/* A board on screen. */
struct quest_scene {
    struct scene *scene;    /* for scene_move(), the clocks, the tier and the focus */
    const void *board;      /* as it is once all of `cues` are over */
    const struct cue *cues; /* this board's events that are still being shown */
    size_t cue_count;
    struct rect area; /* under the task: at least 58x12, and 78x16 or more at 80x24 */
    bool running;     /* a commit is being played out: its verdict must not show yet */
    bool planning;    /* the player may change the plan now, so cursors and controls show */
    bool worked;      /* the plan is the worked solution */
};

struct quest_view {
    size_t size; /* of `self`, which is zeroed for each puzzle and for its worked solution */

    /* As in struct view. Controls matter only while planning; the hint is for when nothing has been
     * said. Among sliders, Up and Down choose and digits type a value, unless `input` takes the
     * key. */
    void (*update)(void *self, const struct quest_scene *quest, struct view_report *report);
    /* Optional; these two are called only while planning. */
    bool (*input)(void *self, const struct quest_scene *quest, const struct input *input);
    void (*act)(void *self, const struct quest_scene *quest, const struct action *action);
    /* For the quest's own events. Give those of a run HOLD_SKIPPABLE. */
    struct pacing (*pace)(const void *board, const struct event *event);
    /* Clipped to quest->area. */
    void (*draw)(const void *self, const struct quest_scene *quest, struct canvas *canvas);
    /* Optional: frees what `self` holds. */
    void (*close)(void *self);
};

/* The last of the board's cues of this type that has started, or NULL. */
const struct cue *quest_cue(const struct quest_scene *quest, const struct event_type *type);

/* The first that is not over, whether or not it has started; or NULL. */
const struct cue *quest_cue_to_come(const struct quest_scene *quest, const struct event_type *type);

/* How many of `all` the steps of a run have been shown, with a fraction for one under way. */
double quest_steps_shown(const struct quest_scene *quest, const struct event_type *type, int all);

/* A row for each. */
void quest_draw_givens(struct canvas *canvas, struct rect area, const struct givens *givens);

/* Draws the burst while a right answer is being celebrated. */
void quest_celebrate(const struct quest_scene *quest, const struct burst *burst,
                     struct canvas *canvas);

struct quest_host {
    const struct quest_view *view; /* that `self` belongs to */
    void *self;
    int showing; /* which board that is */
    struct rect task;
    struct quest_scene quest;
    struct slider_entry sliders;
    size_t typed_at; /* the moves made by the last key in a slider */
    int wrong_tries; /* as of the last update */
    size_t wrong_at; /* the moves made by the last of those; 0 once anything else is done */
};

void quest_host_update(void *self, struct scene *scene, struct view_report *report);
bool quest_host_input(void *self, struct scene *scene, const struct input *input);
void quest_host_act(void *self, struct scene *scene, const struct action *action);
struct pacing quest_host_pace(void *self, const struct scene *scene, const struct event *event);
void quest_host_draw(const void *self, const struct scene *scene, struct canvas *canvas);
void quest_host_close(void *self);

/* The value of GAME_view.quests, from an array of quest views in the data file's order. */
/* clang-format off */
#define QUEST_VIEW(paper_colour, accent_colour, view_list)                                         \
    {sizeof(struct quest_host), paper_colour, accent_colour, quest_host_update, quest_host_input,  \
     quest_host_act, quest_host_pace, quest_host_draw, quest_host_close, .quest_views = (view_list)}
/* clang-format on */
