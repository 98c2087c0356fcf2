/* The board that all the quests are played on, and the moves and runs that they share. */
#pragma once

#include "engine/quest.h"
#include "games/money/quests/deck.h"

enum {
    MOVE_ROW = QUEST_FIRST_VERB,
    MOVE_SWAP,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_UNDO,
    MOVE_WIRE,
    MOVE_BID,
    MOVE_ACCUSE,
    MOVE_RUN
};

enum { DEALT_CARDS_MAX = 5, SHORT_CUT_CARDS = 2 };
enum { SWAPS_BID_MAX = DECK_MAX, TURNS_BID_MAX = 60, DEALERS = 4 };

enum show_task {
    TASK_END,     /* bet on the row that the cards leave */
    TASK_START,   /* set out the row that the cards bring home */
    TASK_UNDO,    /* undo the dealer's cards with fewer */
    TASK_MISSING, /* lay the one card that is face down */
    TASK_REPEAT,  /* bet on the row that the machine leaves */
    TASK_HOME,    /* bid the turns until all are home */
    TASK_BUILD,   /* wire a machine that takes a given number of turns */
    TASK_TIDY,    /* bid the fewest swaps, then make them */
    TASK_AUDIT,   /* accuse the dealers whose counts cannot be true */
};

struct dealer {
    struct row row;
    int claim;
    bool accused;
};

/* The latest run. It stays on show until the plan changes. */
struct run {
    bool shown;
    struct row from, to;
    struct deck deck; /* or else the machine ran, for `turns` */
    int turns;
    int checked; /* how many cups were lifted, or dealers audited */
    bool missed; /* by the last of them */
};

struct show {
    enum show_task task;
    int cups;
    struct row start, end; /* the true ones, whether or not the player is told them */
    struct deck dealt;
    int face_down; /* for TASK_MISSING */
    struct row machine;
    int turns;
    int soldered; /* for TASK_BUILD: the place whose wire cannot be moved */
    bool any_two; /* swaps need not be of neighbours */
    struct dealer dealers[DEALERS];

    struct row bet;
    struct deck laid;
    int bid;
    bool swapping; /* the bid is sealed */

    struct run run;
};

/* The curtain's step is 0 as it falls and 1 as it rises; the others count from 0. */
extern const struct event_type money_plan_event, money_curtain_event, money_card_event,
    money_turns_event, money_lift_event, money_audit_event;

extern const struct quest money_curtain_quest, money_rewind_quest, money_loops_quest,
    money_tidy_quest;

/* The player's answer is a row. */
static inline bool show_takes_row(const struct show *show)
{
    return show->task == TASK_END || show->task == TASK_START || show->task == TASK_REPEAT;
}

/* The cups stay down until they are checked, since the rows on the way are the player's work. */
static inline bool show_hides_prizes(const struct show *show)
{
    return show_takes_row(show) || show->task == TASK_UNDO || show->task == TASK_MISSING;
}

bool money_show_open(struct show *show, enum show_task task, const json_t *puzzle,
                     struct error *error);
bool money_show_read_cards(struct show *show, const json_t *puzzle, int most, struct error *error);
json_t *money_show_json(const void *board);

/* Whether the move's first two numbers are places in this row. */
bool money_show_has_places(const struct show *show, const struct move *move, struct error *why);
bool money_show_read_swap(const struct show *show, const struct move *move, struct card *card,
                          struct error *why);

/* Says what changed in the plan, and puts the last run away. Always true. */
bool money_show_planned(struct show *show, struct events *events, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool money_show_set_bet(struct show *show, const struct move *move, struct events *events,
                        struct error *why);
bool money_show_bet_is_full(const struct show *show, struct error *why);
void money_show_bet_moves(struct row row, struct text *moves);

void money_show_run_cards(struct show *show, struct row from, const struct deck *deck,
                          struct events *events);

static inline bool show_keeps_miss_covered(const struct show *show)
{
    return show->task == TASK_REPEAT && show->run.missed;
}

/* Lifts the cups from the left. It stops at the first that is not as wanted, so that a wrong try
 * does not give the whole answer away. After the machine that cup stays down, since one prize
 * would tell how far its whole loop has turned. */
void money_show_lift(struct show *show, struct row wanted, struct events *events,
                     struct verdict *verdict);
