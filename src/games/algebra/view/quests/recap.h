/* A quest round's wrong lines, for its results. */
#pragma once

#include "engine/quest_round.h"
#include "engine/round.h"
#include "games/algebra/rules/tokens.h"
#include "gfx/canvas.h"

enum { STUMBLES_MAX = 12 };

/* One place in a puzzle's working, with each wrong line that was tried there. */
struct stumble {
    int puzzle;
    bool is_at_start; /* `above` is the problem */
    char problem[EQUATION_BYTES], answer[EQUATION_BYTES];
    char above[EQUATION_BYTES], right[EQUATION_BYTES];
    struct {
        char line[EQUATION_BYTES];
        int times;
    } wrong[QUEST_TRIES];
    int wrong_count, tries;
};

struct recap {
    struct stumble stumbles[STUMBLES_MAX];
    int count;
    int total; /* of wrong tries */
};

/* A board forgets the puzzles before it, so this plays the round's moves again. */
void algebra_recap(const struct round *round, struct recap *recap);

/* A line is never cut at the edge without a sign. What has no room is counted. */
void algebra_draw_recap(struct canvas *canvas, struct rect area, const struct recap *recap);
