/* The stage that every quest is shown on. Time runs down it: the start, then the cards beside the
 * curtain or the machine, then the cups, and under them the bet or the target. */
#pragma once

#include "games/money/quests/show.h"
#include "games/money/view/braid.h"
#include "games/money/view/table.h"
#include "ui/drag.h"
#include "ui/quest_view.h"

/* Scrap paper on the curtain: a line between each card and the next. The rules never see it. */
struct notes {
    char letters[DEALT_CARDS_MAX - 1][CUPS_MAX];
    bool writing;
    int line, place;
};

struct stage {
    struct table table;
    struct rect margin; /* for the cards, and the rows' names */
    struct rect top, band, cups, numbers, bottom;

    int cursor; /* a place, or a dealer */
    bool holding;
    int held; /* a prize on its way to a place, or the first place of a pair */
    struct drag drag;
    struct notes notes;
    struct canvas curves; /* the wires of a machine that is running; or else it has no cells */
};

/* stage.c */
void money_stage_lay_out(struct stage *stage, const struct quest_scene *quest);
void money_stage_draw(const void *self, const struct quest_scene *quest, struct canvas *canvas);
struct pacing money_stage_pace(const void *board, const struct event *event);

/* The place whose column the mouse is in, or -1. */
int money_stage_place_at(const struct stage *stage, const struct input *input);
colour money_prize_colour(int prize);
void money_stage_draw_prize(struct canvas *canvas, struct rect cell, int prize);

/* stage_band.c: what stands between the start and the cups. */
void money_band_keep_curves(struct stage *stage, const struct quest_scene *quest);
void money_band_draw(const struct stage *stage, const struct quest_scene *quest,
                     struct canvas *canvas);
void money_band_draw_curtain(const struct stage *stage, const struct quest_scene *quest,
                             struct canvas *canvas);
/* The machine's turns so far: it speeds up, and slows for the last. */
double money_band_turns(const struct quest_scene *quest);
int money_band_dealer_row(const struct stage *stage, int dealer);
/* It is 0 if the cards outnumber the rows. */
int money_band_rows_a_card(const struct stage *stage, const struct show *show);
/* Where the prizes stand once this card is played. */
int money_band_card_row(const struct stage *stage, const struct show *show, int card);

/* stage_strands.c: the way that each prize went through the cards of a run. */
void money_strands_draw(const struct stage *stage, const struct quest_scene *quest,
                        struct canvas *canvas);

/* stage_notes.c */
int money_notes_lines(const struct show *show);
void money_notes_toggle(struct notes *notes, const struct show *show);
bool money_notes_input(struct stage *stage, const struct show *show, const struct input *input);
/* Draws as many lines as the curtain still reaches. */
void money_notes_draw(const struct stage *stage, const struct show *show, struct rect cloth,
                      struct canvas *canvas);

/* A braid that runs down the stage's places from this row. */
static inline struct braid stage_braid(const struct stage *stage, double row, double rows_a_step)
{
    return (struct braid){
        vec_of(money_table_centre(&stage->table, 0) * DOTS_ACROSS, row * DOTS_DOWN),
        vec_of(0, rows_a_step * DOTS_DOWN), vec_of(stage->table.pitch * DOTS_ACROSS, 0)};
}

/* A worked solution is shuffled in the open. */
static inline bool prizes_are_hidden(const struct quest_scene *quest)
{
    return show_hides_prizes(quest->board) && !quest->worked;
}

static inline bool show_has_machine(const struct show *show)
{
    return show->task == TASK_REPEAT || show->task == TASK_HOME || show->task == TASK_BUILD;
}

static inline bool show_takes_bid(const struct show *show)
{
    return show->task == TASK_HOME || (show->task == TASK_TIDY && !show->swapping);
}

static inline bool show_takes_pair(const struct show *show)
{
    return !show_takes_row(show) && !show_takes_bid(show) && show->task != TASK_AUDIT;
}
