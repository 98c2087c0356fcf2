/* Why a wrong line is wrong: each common slip is made on the line above, to see which fits. */
#pragma once

#include "games/algebra/rules/equation.h"

enum slip {
    SLIP_SIGN,
    SLIP_ONE_SIDE,
    SLIP_ONE_TERM,
    SLIP_BRACKET,
    SLIP_MINUS_BRACKET,
    SLIP_UNLIKE_TERMS,
    SLIP_ARITHMETIC,
    SLIP_OTHER, /* replays record these numbers, so later slips come after it */
    SLIP_LOST_MINUS,
    SLIP_LOST_LETTER,
    SLIP_WRONG_INVERSE,
    SLIP_TOPS_AND_BOTTOMS,
    SLIP_NOT_FLIPPED,
    SLIP_FLIPPED,
    SLIP_BOUNDARY,
    SLIP_LOST_SOLUTION,
    SLIP_ROOT_SIGNS,
    SLIP_SWAPPED,
    SLIP_UPSIDE_DOWN,
    SLIP_MIXED_SIDES,
    SLIP_NO_BRACKETS,
    SLIP_COUNT,
};

#define ROUNDED_REMARK "That is rounded. Give the exact answer, as a fraction."
#define UNEXPLAINED_REMARK "That does not follow from the line above. Try one small step."
#define WRONG_INVERSE_REMARK                                                                       \
    "Wrong inverse: dividing undoes multiplying, and multiplying undoes dividing."
#define EACH_SIGN_REMARK                                                                           \
    "Sign not changed: each term that moves to the other side changes its sign."

/* With SLIP_OTHER, any text is advice that is true whatever the pupil did. */
struct diagnosis {
    enum slip slip;
    char text[224];
};

/* The versions of the classic rules. */
enum { ALGEBRA_FIRST_RULES = 1, ALGEBRA_LATEST_RULES = 2 };

/* The first rules knew only the slips up to SLIP_OTHER, and named them more freely. */
struct diagnosis algebra_slip_diagnose(const struct equation *above, const struct equation *wrong,
                                       int version);

/* SLIP_SIGN or SLIP_ONE_SIDE, for a term that left its side. `size` is the term without its sign.
 */
struct diagnosis algebra_slip_of_term(enum slip slip, bool negative, const char *size);

/* Its key in the telemetry, such as "one_side". */
const char *algebra_slip_key(enum slip slip);
