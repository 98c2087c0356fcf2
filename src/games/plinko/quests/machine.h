/* What Plinko's quests share: the moves, and the machine that each is played on. */
#pragma once

#include "base/numbers.h"
#include "engine/quest.h"
#include "games/plinko/rules/chances.h"
#include "games/plinko/rules/events.h"

enum {
    MOVE_BUCKET = QUEST_FIRST_VERB,
    MOVE_HOPPER,
    MOVE_PEG,
    MOVE_DROP,
    MOVE_STOCK,
    MOVE_PRIZE,
    MOVE_PRICE,
    MOVE_OPEN,
    MOVE_AIM,
    MOVE_SAMPLE,
    MOVE_NAME,
    MOVE_REVEAL,
};

enum { QUEST_ROWS_MAX = 5, SHOW_BALLS = 120, POUR_MAX = 1000 };

/* What the last commit showed. It stays on screen until the plan changes. */
enum run { RUN_NONE, RUN_WRONG, RUN_RIGHT };

/* Every quest's board starts with one. */
struct machine {
    int stage;
    struct board board;
    enum run run;
    int pours;       /* so far */
    bool is_sampled; /* they gather evidence, and are not commits */
};

/* Neither has fields. The first changes the plan; the second raises a cover or the lift. */
extern const struct event_type plinko_plan_event, plinko_lift_event;

/* Reads rows of percentages sent right. */
bool plinko_board_read(const json_t *pegs, const char *what, int rows_max, struct board *board,
                       struct error *error);

/* Reads a puzzle's "pegs". */
bool plinko_machine_open(struct machine *machine, int stage, const json_t *puzzle, int rows_max,
                         struct error *error);

/* Pegs as bits, in the order of plinko_board_peg(), and as a list of [row, column] from 1. */
static inline unsigned plinko_peg_bit(struct peg peg)
{
    return 1U << (peg.row * (peg.row + 1) / 2 + peg.column);
}
json_t *plinko_pegs_json(unsigned pegs);
bool plinko_pegs_read(const json_t *list, const char *what, const struct board *board,
                      unsigned *pegs, struct error *error);

/* A line for each row. The leans of `covered` pegs are left out. */
void plinko_machine_describe(const struct machine *machine, unsigned covered, struct text *out);

/* Refuses a plan that has just failed. The key that skips a run also commits, so a late press
 * would cost another try. */
bool plinko_machine_may_run(const struct machine *machine, const char *what, struct error *why);

/* Ends a commit: pours that many balls, and keeps the outcome on show. */
void plinko_machine_run(struct machine *machine, int balls, bool right, struct events *events);

/* A board whose pegs are each a quarter, a half or three quarters. */
struct board plinko_board_of_quarters(int rows, struct rng *rng);

/* From 10 to 90 in tens, but never 50. */
int plinko_lean_in_tens(struct rng *rng);

/* The board as one who takes left for right reads it. */
struct board plinko_board_misread(const struct board *board);

/* Changes a part of the plan. The last run stays on show if that is the same number again. */
void plinko_machine_set(struct machine *machine, int *part, int value);

/* Such as "bin 2" or "bins 1, 2 and 4". */
struct phrase plinko_bins_text(unsigned bins);

/* A count of at most `most` balls, typed as it is or as a share of `all`: 3/8, 0.375 or 37.5%. */
bool plinko_count_read(const char *typed, int all, int most, int *count, struct error *why);
