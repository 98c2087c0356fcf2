/* Chase's web on screen, at one moment of play. */
#pragma once

#include "games/pinball/quests/chase.h"
#include "games/pinball/view/quest_table.h"

#define CHASE_GEM RGB(0x5fffd7)
#define CHASE_REASON RGB(0xaf87ff)

struct chase_picture {
    const struct chase *chase;
    struct viewport viewport;
    const struct chase_play *play; /* during a kick, as it was before */
    const struct chase_kick *kick; /* that is being shown, or NULL */
    double rolled, settled;        /* how far its two ends have been shown, from 0 to 1 */
    double retreated;              /* and the ball's hop to its rest after it */
    const struct deduction *lit;   /* the step of its working that is on show, or NULL */
};

struct viewport pinball_chase_fit(const struct chase *chase, struct rect area);
void pinball_chase_draw(const struct chase_picture *picture, struct canvas *canvas);

/* The last kick, if it missed: that stays on show until the next cup is chosen. */
static inline const struct chase_kick *chase_standing_miss(const struct chase_picture *picture)
{
    const struct chase *chase = picture->chase;
    if (picture->kick || chase->kick_count == 0 || chase->play.target != NO_POINT)
        return NULL;
    const struct chase_kick *kick = chase_logged(chase, chase->kick_count - 1);
    return kick->lands ? NULL : kick;
}

/* The marks that play has added are told from those that were given. */
static inline colour chase_mark_ink(const struct chase *chase, int mark)
{
    return mark < chase->given_count ? COLOUR_GOLD : PINBALL_TRAIL;
}
