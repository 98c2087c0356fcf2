/* What the files of the classic levels' view share. */
#pragma once

#include "games/plinko/rules/plinko.h"
#include "games/plinko/view/machine.h"
#include "ui/drag.h"
#include "ui/sizes.h"
#include "ui/tween.h"
#include "ui/undo.h"
#include "ui/view.h"

enum { TRAIL_BALLS = 400 };

enum { PATHS_KEPT = 512 };

/* Paths already worked out, which hold for one board and stream. */
struct path_cache {
    struct board board;
    struct rng stream;
    int numbers[PATHS_KEPT]; /* counted from 1 */
    uint16_t paths[PATHS_KEPT];
    int queue_first, queue_end; /* the numbers of the balls that `queued` counts, by bin */
    int queued[BINS_MAX];
    int trail_first, trail_count;  /* the first balls since the bins were emptied */
    int trail_points[TRAIL_BALLS]; /* their running total */
};

/* A bin's target as it is written, which seldom changes. */
struct share_label {
    double share;
    int pitch; /* that it was written for */
    char text[8];
};

struct plinko_view {
    struct layout layout;
    struct rect goal, lean, stats, chart; /* empty where they are folded away */
    struct cascade cascade;
    struct path_cache paths;
    struct board board; /* the state's, but for a lean that is being dragged */
    struct peg cursor;
    int drop_choice, speed_choice;
    bool theory, pascal, stats_toggled;
    double exact[BINS_MAX]; /* the shares that `board` gives */
    struct share_label targets[BINS_MAX];
    double scale; /* rows of a bin for all the balls */

    bool flow, on_bins; /* the overlay is on; the cursor is down among the bins */
    int flow_bin;
    struct tree tree;
    struct board tree_board; /* `tree` holds for this board and bin */
    int tree_bin;
    struct rect sum; /* for the flow's sum, while a tutorial has the message line */

    bool shows_hidden;
    struct board hidden;

    struct drag drag;
    bool previewing;
    int preview_lean, drag_x;
    struct undo undo;

    struct tween match, bars[BINS_MAX];
    int milestone; /* the highest reached since the bins were emptied */
    int64_t milestone_ms;
};

extern const struct view plinko_quest_view;

static inline bool plinko_has_cursor(const struct plinko *plinko)
{
    return plinko->goal == GOAL_MATCH || plinko->goal == GOAL_VALUE;
}

struct pacing plinko_cascade_pacing(int rows, int count);
void plinko_cascade_follow(struct cascade *cascade, struct path_cache *cache,
                           const struct scene *scene, double speed);

void plinko_draw_board(const struct plinko_view *view, const struct scene *scene,
                       struct canvas *canvas);
void plinko_draw_preview(struct canvas *canvas, struct rect area, int64_t ms);

/* The share of the balls that a bin's bar stands for. */
double plinko_bar_share(const struct plinko *plinko, const struct cascade *cascade, int bin);

/* It holds still while balls fall: it depends on where they will end up. */
double plinko_bar_scale(const struct plinko_view *view, const struct plinko *plinko);

void plinko_label_targets(struct plinko_view *view, const struct plinko *plinko);
void plinko_draw_bins(const struct plinko_view *view, const struct scene *scene,
                      struct canvas *canvas);

/* True while the match bar celebrates a milestone. */
bool plinko_milestone_is_showing(const struct plinko_view *view, const struct scene *scene);
void plinko_draw_panel(const struct plinko_view *view, const struct scene *scene,
                       struct canvas *canvas);

/* For the message line: the flow's sum, or what to do next; "" if there is nothing to say. */
void plinko_write_advice(const struct plinko_view *view, const struct plinko *plinko, int columns,
                         char *hint, size_t size);

/* Keeps the undo history up to date. */
void plinko_pegs_follow(struct plinko_view *view, struct scene *scene);
bool plinko_pegs_input(void *self, struct scene *scene, const struct input *input);

/* Leans the chosen peg: as a move if `final`, or else only on screen. */
bool plinko_pegs_set_lean(struct plinko_view *view, struct scene *scene, int right, bool final);
