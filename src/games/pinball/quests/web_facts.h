/* The angle facts that hold in a web, and what they make of some known angles. */
#pragma once

#include "games/pinball/quests/web.h"

enum { WEB_FACTS = 96, TERMS_MAX = 4, WORKING_MAX = 6, OUT_OF_REACH = 99 };

/* Kinds of fact, as bits. */
enum {
    FACT_POINT = 1, /* angles side by side, or all round a point */
    FACT_LINE = 2,
    FACT_PARALLEL = 4,
    FACT_TRIANGLE = 8,
    FACT_QUADRILATERAL = 16,
    FACT_REGULAR = 32,
    FACT_DIAGONAL = 64,
    FACT_ANY = 127
};

/* The angles add up to `whole`. If that is 0, the first is the sum of the others. */
struct web_fact {
    unsigned kind;
    int whole, count;
    int angles[TERMS_MAX];
    int shape; /* of the sketch, for a polygon */
};

struct facts {
    struct web_fact items[WEB_FACTS];
    int count;
};

/* For each angle, the fewest steps from the known ones, and the fact that takes the last. */
struct reach {
    int steps[WEB_ANGLES], by[WEB_ANGLES];
};

struct deduction {
    int angle;
    struct web_fact fact;
};

/* In order. A known angle needs none. */
struct working {
    struct deduction steps[WORKING_MAX];
    int count;
};

void pinball_facts_list(const struct web *web, struct facts *facts);

/* Uses only those kinds of fact. Returns the angles that take at most `most` steps. */
angle_set pinball_facts_reach(const struct facts *facts, unsigned kinds, angle_set known, int most,
                              struct reach *reach);

/* Empty if the angle is more than WORKING_MAX steps away. */
struct working pinball_facts_working(const struct facts *facts, const struct reach *reach,
                                     int angle);

/* The angles that can have only one size, by any reasoning at all. */
angle_set pinball_facts_fixed(const struct web *web, angle_set known);

/* Such as "triangle ABE", "180 - 70 - 45", and "AEB = 180 - 70 - 45 = 65° (triangle ABE)". */
struct phrase pinball_deduction_reason(const struct web *web, const struct deduction *step);
struct phrase pinball_deduction_sum(const struct web *web, const struct deduction *step);
struct phrase pinball_deduction_told(const struct web *web, const struct deduction *step);

/* Adds a sentence for each step, to follow another; or for as many of the last as fit in `room`
 * bytes. */
void pinball_working_tell(const struct web *web, const struct working *working, size_t room,
                          struct text *out);

/* Whether working part of the way, and stopping, gives so many degrees. */
bool pinball_working_passes(const struct web *web, const struct working *working, int degrees);
