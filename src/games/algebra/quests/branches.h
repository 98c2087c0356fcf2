/* Mend's tree: from any line of working grow three next lines, some of them spoiled by worms.
 * They grow in play, so this is part of the rules: stored rounds depend on every draw. */
#pragma once

#include "base/rng.h"
#include "base/text.h"
#include "games/algebra/rules/equation.h"

enum { BRANCHES = 3, NO_BRANCH = -1 };

/* slope·x + constant + times·(x + inside). */
struct tree_side {
    int slope, constant, times, inside;
};

struct tree_line {
    struct tree_side sides[SIDES];
};

enum deed_kind { DEED_TAKE_LETTERS, DEED_TAKE_NUMBER, DEED_DIVIDE, DEED_EXPAND };

/* What is done to a line. */
struct deed {
    enum deed_kind kind;
    int amount;
    int side; /* that it tidies; the sum to be worked out is on the other */
};

enum spoil { SPOIL_NONE, SPOIL_SUM, SPOIL_SIGN, SPOIL_ONE_SIDE, SPOIL_INVERSE, SPOIL_BRACKET };

struct branch {
    struct deed deed;
    struct tree_line sound, shown;
    enum spoil spoil;
};

/* The quest's levels, by the worms that live in them. */
enum orchard { ORCHARD_SUMS, ORCHARD_SIGNS, ORCHARD_LOPSIDED, ORCHARD_BRACKETS, ORCHARD_ANY };

/* Such as "3x + 3 = 15". */
struct phrase algebra_tree_line_text(struct tree_line line);

/* Such as "-2x", "÷3" or "expand". */
struct phrase algebra_deed_text(struct deed deed);

struct tree_line algebra_tree_line_expanded(struct tree_line line);

/* How many deeds it takes, by the textbook, to get x alone. */
int algebra_tree_steps(struct tree_line line);

/* One branch always leads a step nearer x. A bird that eats whenever it can on the way finds
 * `worms_wanted`, and one that has let too many go by is offered a worm on a longer way. */
void algebra_tree_grow(struct tree_line line, enum orchard orchard, int worms_wanted,
                       struct rng *rng, struct branch branches[BRANCHES]);
