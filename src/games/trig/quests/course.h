/* The course of the Waves quest: rings and mines at whole points of the graph, and what becomes of
 * the flyers that are sent through it along y = amp·sin(freq·x + phase) + mid. */
#pragma once

#include "games/trig/quests/console.h"

enum { WAVES_AMPLITUDE, WAVES_PERIOD, WAVES_MIDLINE, WAVES_PHASE, WAVES_ALL, WAVES_MARKED };

/* Each flyer's knobs, in order. Amplitude and midline are in tenths. */
enum { KNOB_AMP, KNOB_FREQ, KNOB_PHASE, KNOB_MID, WAVE_KNOBS };

enum { FLYERS_MAX = 2, RINGS_MAX = 5, MINES_MAX = 4, NOBODY = -1 };

/* The smallest window has a row for each whole height, and two columns for each step along. */
enum { COURSE_REACH = 4, COURSE_STEP = 15 };

/* A quicker flyer burns out at the start, so none can sweep the whole course. */
enum { FLYER_FREQ_MAX = 6 };

struct flyer {
    int knob[WAVE_KNOBS];
};

struct plan {
    struct flyer flyers[FLYERS_MAX];
};

struct spot {
    int x, y;
    int turn; /* 1 for a ring that only a peak collects, -1 for a trough, otherwise 0 */
};

struct course {
    struct console console; /* its answers are one plan that wins */
    int flyer_count, ring_count, mine_count;
    struct spot rings[RINGS_MAX], mines[MINES_MAX];
};

struct flight {
    int ends[FLYERS_MAX];   /* how far each flyer gets, in degrees */
    int struck[FLYERS_MAX]; /* the mine that stopped it, or NOBODY */
    int takers[RINGS_MAX];  /* the flyer that collects each ring, or NOBODY */
    int collected;
    bool won;
};

enum which_plan { PLAN_SET, PLAN_SPUN, PLAN_ANSWER };

int trig_course_flyers(int stage);

/* One of a flyer's knobs as that level has it, without a number or an answer. */
struct knob trig_course_knob(int stage, int which);

struct plan trig_course_plan(const struct course *course, enum which_plan which);
struct flight trig_course_fly(const struct course *course, const struct plan *plan);

/* The same, as if there were no mines. */
struct flight trig_course_fly_unmined(const struct course *course, const struct plan *plan);

/* Of the rings on this wave, the first where its arm is at that angle; or NULL. */
const struct spot *trig_course_ring_at(const struct course *course, const struct flyer *flyer,
                                       int angle);

/* Whether a ring on this wave is halfway from its midline to a turn. */
bool trig_course_has_half_ring(const struct course *course, const struct flyer *flyer);

/* The angle of the flyer's arm at x, from 0 to 359. */
int trig_flyer_angle(const struct flyer *flyer, int x);

/* Its direction there. */
struct vec trig_flyer_arm(const struct flyer *flyer, int x);

/* As in struct curve. */
double trig_flyer_height(const void *flyer, double degrees);

bool trig_flyer_meets(const struct flyer *flyer, struct spot spot);

/* Such as "y = 3 sin(2x + 90°) - 1". With `blanks`, the values to be set are named instead. */
void trig_flyer_equation(const struct course *course, int flyer, bool blanks, struct text *out);

/* Such as "(45°, -3)". */
struct phrase trig_spot_text(struct spot spot);

struct phrase trig_flyer_name(const struct course *course, int flyer);
void trig_spots_tell(const struct spot *spots, int count, struct text *out);

/* Lines for the rings, the mines, and what is fixed of each flyer. */
void trig_course_describe(const struct course *course, struct text *out);

/* As in struct quest. */
json_t *trig_course_deal(int stage, struct rng *rng);
bool trig_course_open(void *board, int stage, const json_t *puzzle, struct error *error);
