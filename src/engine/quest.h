/* The contract between the engine and one quest: a generator, a verdict with its diagnosis, and a
 * solver, all for a single puzzle. The round of puzzles, hints and stars is quest_round.h's job.
 * docs/quests.md says what makes a good one. */
#pragma once

#include "base/rng.h"
#include "engine/rules.h"

enum { QUEST_BOARD_BYTES = 8192, QUEST_PUZZLE_BYTES = 640, REMARK_BYTES = EVENT_TEXT_BYTES };

/* One table of verbs serves all of a game's quests, and begins with QUEST_SHARED_VERBS. */
enum { QUEST_HINT, QUEST_NEXT, QUEST_FIRST_VERB };

/* clang-format off */
#define QUEST_SHARED_VERBS                                                                         \
    [QUEST_HINT] = {.name = "hint", .help = "get the idea, then the first step, then all of it"},  \
    [QUEST_NEXT] = {.name = "next", .help = "go on to the next puzzle"}
/* clang-format on */

#define QUEST_BOARD_FITS(tag)                                                                      \
    _Static_assert(sizeof(struct tag) <= QUEST_BOARD_BYTES, #tag " is too big for a board")
#define QUEST_VERB(verb) (UINT64_C(1) << (verb))

enum verdict_kind {
    VERDICT_NONE, /* the move only changed the plan */
    VERDICT_STEP, /* a commit that is right, with more to do */
    VERDICT_RIGHT,
    VERDICT_WRONG,
};

/* It starts zeroed. */
struct verdict {
    enum verdict_kind kind;
    char text[REMARK_BYTES]; /* what is certain */
    int suspects;            /* how many slips would give the player's answer */
    const char *slip;
    char slip_text[REMARK_BYTES];
};

enum hint { HINT_IDEA = 1, HINT_FIRST_STEP, HINT_WORKED };

/* A board is one puzzle and the player's plan for it: plain data without pointers, of a size that
 * QUEST_BOARD_FITS() checks. A stage is a level's place in its quest, from 0. */
struct quest {
    const char *id; /* as in the data file */
    uint64_t verbs; /* QUEST_VERB() of each of its own */
    /* A verdict stays up until the next, or until one of these verbs starts another plan. */
    uint64_t replanning_verbs;

    /* An object of under QUEST_PUZZLE_BYTES as text, to which "quest" and "stage" are added. */
    json_t *(*generate)(int stage, struct rng *rng);
    /* Fills a zeroed board. An imported puzzle may hold anything: check every type and range. */
    bool (*open)(void *board, int stage, const json_t *puzzle, struct error *error);
    /* Makes a move of its own verbs. A commit adds the events of its run, and gives the verdict.
     * Until then, nothing may tell right from wrong. */
    bool (*apply)(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why);
    /* Only for a quest whose puzzle changes in play. It makes the board as if freshly opened on
     * the puzzle as it now stands, so that the worked solution is of what the player sees. */
    void (*clear_plan)(void *board);
    /* The task, in at most two rows of the smallest window. */
    void (*ask)(const void *board, struct text *out);
    /* For the line mode: every number that the picture gives, and the plan. Lines end in \n. */
    void (*describe)(const void *board, struct text *out);
    /* At most three rows of the smallest window, or four for the worked solution. The board is
     * freshly opened for that, and otherwise as the player has it. */
    void (*hint)(const void *board, enum hint hint, struct text *out);
    /* Lines of moves that solve a freshly opened board. */
    void (*solve)(const void *board, struct text *moves);
    /* The same for an answer picked at random, without the maths, from those that look plausible.
     * Tests use it. */
    void (*guess)(const void *board, struct rng *rng, struct text *moves);
    /* The plan, for `sim`. */
    json_t *(*to_json)(const void *board);
};

void verdict_give(struct verdict *verdict, enum verdict_kind kind, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Call it for each common mistake, with whether making it on this puzzle gives the player's wrong
 * answer. Only if exactly one does is it named. `slip` is a constant, declared in the data file. */
void verdict_suspect(struct verdict *verdict, bool fits, const char *slip, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* A named slip is told after the verdict's text, unless this has put it in the midst. */
void verdict_tell_slip_now(struct verdict *verdict, struct text *out);
