/* What the four quests share: a console of knobs, which the player sets and then spins. Each board
 * begins with one. */
#pragma once

#include "base/exact.h"
#include "base/numbers.h"
#include "engine/quest.h"
#include "games/trig/rules/survey.h"
#include "games/trig/rules/wave.h"

enum {
    MOVE_STOP = QUEST_FIRST_VERB,
    MOVE_AMP,
    MOVE_FREQ,
    MOVE_PHASE,
    MOVE_MID,
    MOVE_RADIUS,
    MOVE_TURNS,
    MOVE_SPIN,
    MOVE_SURVEY /* the first of SURVEY_VERBS */
};

#define SURVEY_VERB_SET                                                                            \
    (QUEST_VERB(MOVE_SURVEY + SURVEY_AT) | QUEST_VERB(MOVE_SURVEY + SURVEY_PEAKS) |                \
     QUEST_VERB(MOVE_SURVEY + SURVEY_ZEROS))

enum { KNOBS_MAX = 8, TENTHS = 10 };
enum { GRAPH_REACH = 6 }; /* waves are drawn from this far below zero to this far above */

/* An angle is kept in degrees, however it is shown. */
enum unit { UNIT_WHOLE, UNIT_TENTHS, UNIT_DEGREES, UNIT_RADIANS, UNIT_SECONDS };

struct knob {
    int verb;
    int number; /* of its stop, circle or flyer, from 1; 0 if the verb takes none */
    enum unit unit;
    int low, high, step; /* of its slider; a typed value may lie between or beyond */
    int answer;
    bool given;   /* it is set to the answer, and cannot be turned */
    bool touched; /* the player has set it */
    int value;
    int spun; /* the value at the last spin */
};

struct console {
    int stage;
    int count;
    struct knob knobs[KNOBS_MAX];
    bool has_spun, was_right;
    int faulty_knob; /* of the last spin, for the focus to go back to; else 0 */
    double cursor;   /* on the graph, in degrees */
};

/* A spin's step is the wheel's stop, or how many circles were peeled before it. */
extern const struct event_type trig_knob_event, trig_spin_event;
extern const struct verb trig_quest_verbs[];

void trig_console_add(struct console *console, struct knob knob);

/* Makes the move of a knob. */
bool trig_console_turn(struct console *console, const struct move *move, struct events *events,
                       struct error *why);

/* Keeps the plan as the one that is being shown. */
void trig_console_spin(struct console *console, bool right);

/* A value as it is shown, such as "2.5", "135°", "3π/4" or "20 s". */
struct phrase trig_value_text(enum unit unit, int value);

/* Flyers go by letter, since a number on the graph would pass for a height. */
static inline char flyer_letter(int flyer)
{
    return (char)('A' + flyer);
}

/* How the knob's moves begin, such as "stop 2", "amp" or "amp B". */
struct phrase trig_knob_name(const struct knob *knob);

/* Appends the move that sets the knob, without a newline. */
void trig_knob_move(const struct knob *knob, int value, struct text *move);

/* As in struct quest, for any board that begins with a console. */
void trig_console_describe(const void *board, struct text *out);
void trig_console_solve(const void *board, struct text *moves);
void trig_console_guess(const void *board, struct rng *rng, struct text *moves);
json_t *trig_console_to_json(const void *board);

static inline double sine_of(double degrees)
{
    return vec_at_angle(degrees).y;
}

static inline double from_tenths(int tenths)
{
    return (double)tenths / TENTHS;
}
