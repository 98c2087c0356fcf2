/* Moves as text, `[@MS] verb arguments`, parsed and documented from a game's table of verbs. */
#pragma once

#include "base/bounds.h"
#include "base/error.h"
#include "base/text.h"

#include <stdint.h>

enum { MOVE_MAX_ARGS = 4, MOVE_WORD_BYTES = 16 };

/* Ten years: longer than any round, and far from overflowing anything that rules compute. */
#define PLAY_TIME_MAX_MS INT64_C(315360000000)

enum arg_type {
    ARG_INT,
    ARG_NUMBER,   /* a decimal, kept to nine places */
    ARG_OPERATOR, /* a word, or one symbol, which needs no space after it: `- 3` or `-3` */
    ARG_TEXT,     /* the rest of the line */
};

struct arg_spec {
    const char *name; /* as help shows it, such as "DEGREES"; NULL ends the list */
    enum arg_type type;
    int low, high; /* for ARG_INT and ARG_NUMBER, both included */
};

struct verb {
    const char *name;
    const char *help;
    struct arg_spec args[MOVE_MAX_ARGS];
};

/* The engine makes this move when a deadline passes; it is in no game's table. */
enum { VERB_TIMEOUT = -1 };

struct move {
    int verb;                      /* an index into the table, or VERB_TIMEOUT */
    int64_t at_ms;                 /* play time */
    int ints[MOVE_MAX_ARGS];       /* by argument position */
    double numbers[MOVE_MAX_ARGS]; /* by argument position */
    char word[MOVE_WORD_BYTES];    /* the ARG_OPERATOR */
    char text[MOVE_MAX_BYTES + 1]; /* the ARG_TEXT */
    char line[MOVE_MAX_BYTES + 1]; /* the move as recorded, without its time */
};

/* True for a line that holds no move: empty, or a # comment. */
bool move_is_blank(const char *line);

/* `default_ms` is the move's time when the line gives none. */
bool move_parse(const struct verb *verbs, size_t verb_count, const char *line, int64_t default_ms,
                struct move *move, struct error *why);

/* Appends, for example, "peg ROW COLUMN PERCENT_RIGHT". */
void verb_usage(const struct verb *verb, struct text *out);
