/* What the views of Plinko's quests share: the machine beside its panel, and the pour. */
#pragma once

#include "games/plinko/quests/machine.h"
#include "games/plinko/view/machine.h"
#include "ui/quest_view.h"

/* The `self` of every quest's view starts with one. */
struct stage {
    struct layout layout;
    struct rect panel;
    struct cascade cascade;
    unsigned char paths[POUR_MAX];
    int loaded;        /* how many of those there are */
    int loaded_for;    /* the machine's `pours` at the time */
    int count;         /* of the balls on show, or 0 */
    double elapsed_ms; /* of the pour that is under way, */
    double stream_ms;  /* which leaves the dropper in this long */
    int poured_from;   /* those before this one had landed when it began */
};

void plinko_stage_lay_out(struct stage *stage, const struct quest_scene *quest, int panel_columns,
                          struct margins margins);

/* True once for each pour of the machine. The stage is then empty, for the caller to load. */
bool plinko_stage_wants_balls(struct stage *stage, const struct quest_scene *quest);

/* Loads balls that split between the paths as evenly as their chances say, in random order. */
void plinko_stage_load(struct stage *stage, const struct board *board, int count);

/* Brings the cascade up to date with the first `count` balls. */
void plinko_stage_pour(struct stage *stage, const struct quest_scene *quest, int count);

/* Pours SHOW_BALLS for each commit. They fall by chance, so counting them gives no exact share. */
void plinko_stage_pour_show(struct stage *stage, const struct quest_scene *quest);

/* True while the plan is the one that has just failed. The commit's button is then greyed out, and
 * does nothing, so that a late press to skip the run leaves the diagnosis on show. */
bool plinko_stage_has_failed(const struct quest_scene *quest);

/* How far the last event of that type has got: 0 before it starts, and 1 if it is long over. */
double plinko_stage_progress(const struct quest_scene *quest, const struct event_type *type);

struct pacing plinko_stage_pace(const void *board, const struct event *event);

/* The tree, with the paths to `lit` bins lit once the puzzle is finished. */
void plinko_stage_draw_tree(const struct stage *stage, const struct quest_scene *quest,
                            struct peg from, unsigned lit, struct canvas *canvas);
void plinko_stage_draw_dropper(const struct stage *stage, struct canvas *canvas);
void plinko_stage_draw_balls(const struct stage *stage, struct canvas *canvas);

/* It hides the balls in a bin, whose number would give an answer away. */
void plinko_stage_draw_shutter(struct canvas *canvas, struct rect area);

/* How much of the outcome shows by now: none until half the balls have landed. */
double plinko_stage_revealed(const struct stage *stage);

/* A peg as it plainly stands, for the caller to change and draw. */
struct paddle plinko_stage_paddle(const struct board *board, int number);

/* Sparks, while a right answer is being celebrated. */
void plinko_stage_celebrate(const struct quest_scene *quest, struct vec centre,
                            struct canvas *canvas);

/* How to read this board's open pegs, on the top rows of `area`. It is terse where that is narrow.
 */
enum { LEGEND_COLUMNS = 16, TERSE_LEGEND_COLUMNS = 13 };
void plinko_stage_draw_legend(struct canvas *canvas, struct rect area, const struct board *board,
                              unsigned covered);

extern const struct quest_view plinko_paths_view, plinko_odds_view, plinko_stall_view,
    plinko_sleuth_view;
