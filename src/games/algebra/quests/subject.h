/* Subject's board: a cannon whose range r is a formula in dials a, b and c. One dial may turn, and
 * the formula with that dial as its subject sets it for each ship. */
#pragma once

#include "games/algebra/quests/choice.h"
#include "games/algebra/rules/wide/evidence.h"

enum { DIALS_MAX = 3, NOTCH_MAX = 9, SHIPS = 3, SHIP_REACH = 60 };

struct cannon {
    struct desk desk; /* until a dial is chosen, its subject is r */
    struct quotient range;
    int dial_count;
    int settings[DIALS_MAX];
    int ships[SHIPS]; /* their ranges, rising */
    int chosen;
};

/* What the aim gives for one ship. */
struct shot {
    struct sample sample; /* the ship's range, and the dials as they stand */
    struct rational setting;
    bool has_notch;
    struct rational range; /* where it lands, if it has one */
    bool hits;
};

/* `aim` is what the chosen dial is said to equal. */
struct shot algebra_cannon_shoot(const struct cannon *cannon, const struct quotient *aim, int ship);

/* For a right formula on a dial that cannot hit every ship. */
struct misplan algebra_subject_misplan(const struct cannon *cannon);

static inline char dial_letter(int dial)
{
    return (char)('a' + dial);
}

static inline bool cannon_is_working(const struct cannon *cannon)
{
    return cannon->chosen != NO_CHOICE && !desk_is_solved(&cannon->desk);
}
