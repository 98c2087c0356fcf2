/* The board of `bearing`: a vector as a distance and a direction. Pirates have fired rockets at the
 * ship. One shot a turn must zap each in time, and the turn decides which of them can be hit. */
#pragma once

#include "base/angles.h"
#include "games/vector/quests/sky.h"

#include <stdlib.h>

enum { PYTHAGORAS, THREE_FIGURES, RETURN_BEARING, TANGENT };
enum { PIRATES_MAX = 4, NO_PIRATE = -1, SIDE_MAX = 30 };

/* A shot may be set far past any reach, so that a missing square root can be told. */
enum { REACH_MAX = 99, RANGE_MAX = 2 * SIDE_MAX * SIDE_MAX };

/* The glare is this wide, and moves on by as much each turn. */
enum { GLARE_DEGREES = QUARTER_TURN };

/* In a plan, 0 is a number that has not been given: no pirate is due north. */
struct aim {
    int heading, range;
};

struct pirate {
    struct pair at; /* east and north of the ship */
    int due;        /* its rocket lands as this many turns end */
    bool is_logged_back;
    struct aim plan;
};

enum shot_end { SHOT_NONE, SHOT_ZAPS, SHOT_MISSES, SHOT_DAZZLED, SHOT_FALLS_SHORT };

struct shot {
    int turn, pirate;
    struct aim aim;
    enum shot_end end;
};

/* Turns count from 0 here, and from 1 on screen. */
struct bearing {
    int stage;
    bool sets_heading, sets_range; /* the other is done for the player */
    struct pirate pirates[PIRATES_MAX];
    int count;
    int reaches[PIRATES_MAX]; /* on each turn, if the player sets the range */
    int glare;                /* where it starts on the first turn, if they set the heading */

    int turn;
    int zapped[PIRATES_MAX]; /* on each turn; those that were taken back stay, to be shown */
    int target;
    int shots_fired;
    struct shot last;
    int lander; /* whose rocket landed after the last shot */
};

extern const struct quest vector_bearing_quest;

/* A shot's flight is followed by a zap or a fizzle. A zap may be followed by an impact, and that by
 * a rewind. The first two have the turn as their step. */
extern const struct event_type vector_shot_event, vector_zap_event, vector_fizzle_event,
    vector_impact_event, vector_rewind_event;

static inline int bearing_squares_added(struct pair offset)
{
    return offset.x * offset.x + offset.y * offset.y;
}

/* In degrees, not rounded or wrapped. */
static inline double bearing_of(struct pair offset)
{
    return QUARTER_TURN - vec_angle(pair_vec(offset));
}

/* The nearest whole heading and range. */
static inline struct aim bearing_aim_at(struct pair offset)
{
    return (struct aim){wrap_int(round_int(bearing_of(offset)), FULL_TURN),
                        round_int(pair_length(offset))};
}

/* A set of pirates has a bit for each. */
static inline unsigned bearing_zapped_before(const struct bearing *bearing, int turn)
{
    unsigned zapped = 0;
    for (int i = 0; i < turn; i++)
        zapped |= 1U << bearing->zapped[i];
    return zapped;
}

static inline bool bearing_is_at_large(const struct bearing *bearing, int pirate)
{
    return !(bearing_zapped_before(bearing, bearing->turn) >> pirate & 1);
}

static inline int bearing_glare_start(const struct bearing *bearing, int turn)
{
    return (bearing->glare + turn * GLARE_DEGREES) % FULL_TURN;
}

static inline bool bearing_last_heading_is_right(const struct bearing *bearing)
{
    const struct shot *shot = &bearing->last;
    return shot->aim.heading == bearing_aim_at(bearing->pirates[shot->pirate].at).heading;
}

/* bearing_raid.c. A board with no pirates placed, and no limits. */
struct bearing vector_bearing_empty(int stage);
bool vector_bearing_open(void *board, int stage, const json_t *puzzle, struct error *error);

bool vector_bearing_is_in_glare(const struct bearing *bearing, int pirate, int turn);
bool vector_bearing_is_out_of_reach(const struct bearing *bearing, int pirate, int turn);

/* In time, in reach and out of the glare. */
bool vector_bearing_can_zap(const struct bearing *bearing, int pirate, int turn);

/* In how many orders the rest can be zapped, once these have been. */
int vector_bearing_orders(const struct bearing *bearing, unsigned zapped);

/* A pirate to zap next, on the way to a win. There must be an order left. */
int vector_bearing_good_target(const struct bearing *bearing, unsigned zapped);

/* bearing_log.c. A direction as level 2 gives it: `turn` degrees clockwise of the compass point
 * `from`. */
struct slant {
    int from, turn;
};

struct slant vector_bearing_slant(struct pair offset);

/* "north". */
const char *vector_compass_point(int degrees);

/* What the player is told of a pirate: "A: 8 E, 15 N", or "B to ship 248°". */
struct phrase vector_bearing_sighting(const struct bearing *bearing, int pirate);

/* "250° to 340°". */
struct phrase vector_bearing_glare_text(const struct bearing *bearing, int turn);

/* Those of its numbers that the player sets: "124°", "25" or "124°, 25", with ? for a missing one.
 */
struct phrase vector_bearing_plan_text(const struct bearing *bearing, int pirate);

/* A line for each turn's limits. */
void vector_bearing_list_turns(const struct bearing *bearing, struct text *out);

/* bearing_deal.c. */
json_t *vector_bearing_generate(int stage, struct rng *rng);

/* bearing_shot.c. Fires at the target. */
void vector_bearing_fire(struct bearing *bearing, struct events *events, struct verdict *verdict);

/* bearing_slips.c. The verdict on a last shot that missed. */
void vector_bearing_judge_miss(const struct bearing *bearing, struct verdict *verdict);

/* Whether no slip could pass for a near miss, or for the answer to another pirate. */
bool vector_bearing_tells_slips(const struct bearing *bearing);
