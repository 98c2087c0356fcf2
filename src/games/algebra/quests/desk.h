/* A problem, and the lines that the pupil has written under it. Every quest's board is one, or
 * begins with one. */
#pragma once

#include "engine/quest.h"
#include "games/algebra/rules/wide/task.h"

enum {
    MOVE_STEP = QUEST_FIRST_VERB,
    MOVE_BOTH,
    MOVE_PICK,
    MOVE_HOP,
    MOVE_CHOOSE,
    MOVE_NET,
    MOVE_LOAD,
    MOVE_FILL,
    MOVE_LAUNCH,
    MOVE_HAUL
};
enum { DESK_LINES_MAX = 14 };

struct desk {
    struct algebra_task task;
    int stage;
    char lines[DESK_LINES_MAX][EQUATION_BYTES]; /* the problem, and the latest right lines */
    int line_count;
    unsigned reached;
    char pending[EQUATION_BYTES]; /* an operation on the last line, still to be worked out; or "" */
    char before[EQUATION_BYTES];  /* what was on show when the last line was offered */
    char wrong[EQUATION_BYTES];   /* that line, if it was wrong */
    char fork[EQUATION_BYTES];    /* a quadratic's line whose parts may be followed singly, or "" */
    bool has_root;                /* one of them has been followed to its end, */
    struct rational root;         /* which is this */
};

struct algebra_test_fields {
    int line; /* its place among the desk's lines, or 0 for a wrong one */
    int ends; /* 1 if it finishes the problem */
};

/* A line is put to the test, with algebra_test_fields; an operation is written out. */
extern const struct event_type algebra_test_event, algebra_operation_event;

extern const struct quest algebra_balance_quest, algebra_mend_quest, algebra_ranges_quest,
    algebra_pairs_quest, algebra_roots_quest, algebra_subject_quest;
extern const struct rules algebra_quest_rules;

/* The parts of struct quest that all share. */
bool algebra_desk_set(struct desk *desk, int stage, const char *problem, enum task_kind kind,
                      struct error *error);
bool algebra_desk_apply(void *board, const struct move *move, struct events *events,
                        struct verdict *verdict, struct error *why);
void algebra_desk_describe(const void *board, struct text *out);
void algebra_desk_hint(const struct desk *desk, enum hint hint, const char *idea, struct text *out);
void algebra_desk_guess(const void *board, struct rng *rng, struct text *moves);
json_t *algebra_desk_to_json(const void *board);

/* Plays out a wrong line, whose verdict the caller gives. */
void algebra_desk_reject(struct desk *desk, const char *line, struct events *events);

/* The verb that a typed line leaves out, with its space; "" if it is a whole move. */
const char *algebra_quest_implied_verb(const void *state, const char *typed);

static inline const char *desk_last_line(const struct desk *desk)
{
    return desk->lines[desk->line_count - 1];
}

/* How a request to work out the next operation begins. Ask before making it. */
static inline const char *desk_work_it_out(const struct desk *desk)
{
    return *desk->pending ? "That replaces your last operation. Work it out" : "Now work it out";
}

static inline bool desk_is_solved(const struct desk *desk)
{
    return desk->reached & stage_bit(STAGE_SOLVED);
}
