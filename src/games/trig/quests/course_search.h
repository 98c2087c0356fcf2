/* Finding every plan that collects a course's rings, or looks as if it does. */
#pragma once

#include "games/trig/quests/course.h"

enum { CANDIDATES_MAX = 320, FITS_MAX = 64 };

enum pass { PASS_CLEAR, PASS_GRAZES, PASS_MEETS };

/* A wave that seems to collect some rings, as sets of them. */
struct candidate {
    struct flyer flyer;
    unsigned meets, seems;
};

/* A plan that seems to collect every ring. */
struct fit {
    struct plan plan;
    bool is_true;
    bool is_natural; /* it is true, and its waves are likely ones */
    bool is_spared;  /* the mines keep clear of it */
    bool is_mined;
};

struct search {
    struct knob knobs[WAVE_KNOBS];
    struct candidate candidates[FLYERS_MAX][CANDIDATES_MAX];
    int candidate_counts[FLYERS_MAX];
    struct fit fits[FITS_MAX];
    int fit_count;
};

/* How the nearer of the flyers passes the spot. */
enum pass trig_plan_pass(const struct course *course, const struct plan *plan, struct spot spot);

/* `answer` has the values that are fixed, and is the one fit that is spared. False if there are too
 * many fits, or if one of two flyers could do it all. */
bool trig_course_search(const struct course *course, const struct plan *answer,
                        struct search *search);
