/* Each quest's picture of the line on show. */
#pragma once

#include "games/algebra/quests/desk.h"
#include "games/algebra/rules/wide/evidence.h"
#include "games/algebra/view/quests/sprites.h"
#include "games/algebra/view/view.h"
#include "gfx/easing.h"
#include "ui/quest_view.h"

/* A moment in the testing of a line. At rest, the last test stays as it ended. */
struct showing {
    const struct desk *desk;
    const char *from; /* the line before */
    const char *line;
    int sound_lines; /* of the desk's, before `line` */
    double progress; /* of the test, from 0 to 1 */
    bool is_tested;  /* or else it is the problem, or an operation still to be worked out */
    bool is_wrong, is_answer;
    bool is_running;
    int prize; /* that the answer uncovers, or NO_PRIZE */
};

struct showing algebra_showing_of(const struct quest_scene *quest);

enum { STEP_TEST_MS = 1000 };

/* They come in turn, so that a round has no two alike. A worked solution earns none. */
int algebra_prize_of(const struct quest_scene *quest);

/* Until this share of a test, a right line and a wrong one look the same. */
#define SUSPENSE 0.45

static inline colour showing_ink(const struct showing *showing)
{
    if (!showing->is_tested || showing->progress < SUSPENSE)
        return COLOUR_GOLD;
    return showing->is_wrong ? COLOUR_BAD : showing->is_answer ? COLOUR_GOOD : COLOUR_GOLD;
}

/* The line to set in large type: a wrong one gives way to the line that it came from. */
static inline const char *showing_headline(const struct showing *showing)
{
    return showing->is_wrong && !showing->is_running ? showing->from : showing->line;
}

/* At the end of a right answer's test: centred on column `x` and down from row `y`, or as near to
 * that as the area allows. */
static inline void showing_draw_prize(struct canvas *canvas, struct rect area, int x, int y,
                                      const struct showing *showing)
{
    const struct rect place = rect_of(
        max_int(area.x, min_int(x - PRIZE_COLUMNS / 2, area.x + area.w - PRIZE_COLUMNS)),
        max_int(area.y, min_int(y, area.y + area.h - PRIZE_ROWS)), PRIZE_COLUMNS, PRIZE_ROWS);
    if (showing->is_answer && showing->prize != NO_PRIZE)
        algebra_draw_prize(canvas, place, showing->prize,
                           share_between(showing->progress, 0.75, 1));
}

void algebra_picture_pans(struct canvas *canvas, struct rect area, const struct showing *showing);
/* The label of the box or weight in that cell, if the last right line has it too; or "". */
struct phrase algebra_pans_thing_at(struct rect area, const struct showing *showing, int x, int y);
/* False, with nothing drawn, unless the line is a pair's wrong scaling, sum or difference. */
bool algebra_picture_ledger(struct canvas *canvas, struct rect area, const struct showing *showing);
void algebra_picture_tiles(struct canvas *canvas, struct rect area, const struct showing *showing);
void algebra_picture_layers(struct canvas *canvas, struct rect area, const struct showing *showing);
