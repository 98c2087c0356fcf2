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
    struct rational range; /* where it lands; invalid if it is not fired */
    bool lacks_notch, hits;
};

/* A shot at each ship in turn, as far as the first that fails. */
struct volley {
    struct shot shots[SHIPS];
    int count;
};

bool algebra_cannon_set_law(struct cannon *cannon, int stage, const char *law, struct error *error);

/* For a right formula on a dial that cannot hit every ship. */
struct misplan algebra_subject_misplan(const struct cannon *cannon);

/* volley.c */
/* A bit for each whole range that some notch of the dial gives. */
uint64_t algebra_cannon_reach(const struct cannon *cannon, int dial);
int algebra_cannon_hits(const struct cannon *cannon, int dial);

/* The side without the subject, or NULL. */
const struct node *algebra_aiming_side(const struct algebra_task *task,
                                       const struct statement *line);

/* `aim` is what the chosen dial is said to equal, on a notch or not. */
struct shot algebra_cannon_shoot(const struct cannon *cannon, const struct quotient *aim, int ship);

/* False unless the line is a finished formula. Only a right one is stopped by a missing notch: a
 * wrong one fires wherever it aims, so that the fault is seen to be the formula's. */
bool algebra_cannon_volley(const struct cannon *cannon, const char *text, bool is_right,
                           struct volley *volley);

/* A notch of the chosen dial and its range, with which the line fails. The other dials stay. */
bool algebra_cannon_counterexample(const struct cannon *cannon, const char *text,
                                   struct sample *sample);

/* subject_deal.c */
json_t *algebra_subject_deal(int stage, struct rng *rng);

static inline bool volley_sinks_all(const struct volley *volley)
{
    return volley->shots[SHIPS - 1].hits;
}

static inline char dial_letter(int dial)
{
    return (char)('a' + dial);
}

static inline bool cannon_is_working(const struct cannon *cannon)
{
    return cannon->chosen != NO_CHOICE && !desk_is_solved(&cannon->desk);
}
