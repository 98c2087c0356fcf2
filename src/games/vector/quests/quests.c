/* The quests and their moves. */
#include "base/numbers.h"
#include "engine/quest_round.h"
#include "games/vector/quests/bearing.h"
#include "games/vector/quests/drift.h"
#include "games/vector/quests/gale.h"
#include "games/vector/quests/thrust.h"
#include "games/vector/quests/tour.h"

#include <string.h>

static const struct verb verbs[] = {
    QUEST_SHARED_VERBS,
    [MOVE_SET] = {"set",
                  "set leg N's vector: DX across, DY up",
                  {{"N", ARG_INT, 1, LEGS_MAX},
                   {"DX", ARG_INT, -PART_MAX, PART_MAX},
                   {"DY", ARG_INT, -PART_MAX, PART_MAX}}},
    [MOVE_FIRE] = {"fire",
                   "set how many times a thruster burns",
                   {{"THRUSTER", .type = ARG_OPERATOR}, {"N", ARG_INT, -BURNS_MAX, BURNS_MAX}}},
    [MOVE_FIRST] = {"first",
                    "choose the thruster that fires first",
                    {{"THRUSTER", .type = ARG_OPERATOR}}},
    [MOVE_TARGET] = {"target", "choose the pirate to aim at", {{"PIRATE", .type = ARG_OPERATOR}}},
    [MOVE_BEARING] = {"bearing",
                      "aim that many degrees clockwise from north",
                      {{"DEGREES", .type = ARG_TEXT}}},
    [MOVE_RANGE] = {"range", "set how far the shot flies", {{"DISTANCE", ARG_INT, 0, RANGE_MAX}}},
    [MOVE_BURN] = {"burn",
                   "add a turn that changes the velocity by AX, AY",
                   {{"AX", ARG_INT, -1, 1}, {"AY", ARG_INT, -1, 1}}},
    [MOVE_UNDO] = {.name = "undo", .help = "take back the last turn"},
    [MOVE_LAUNCH] = {.name = "launch", .help = "fly the plan, or fire the shot"},
};

static const struct quest *const quests[] = {&vector_beacons_quest, &vector_thrust_quest,
                                             &vector_gale_quest, &vector_bearing_quest,
                                             &vector_drift_quest};

_Static_assert(2 * BURNS_MAX <= HOPS_MAX, "a run holds every burn of two thrusters");

QUEST_BOARD_FITS(tour);
QUEST_BOARD_FITS(gale);
QUEST_BOARD_FITS(thrust);
QUEST_BOARD_FITS(bearing);
QUEST_BOARD_FITS(drift);

/* A number alone is the aim, unless an aim has two. */
static void spell_out_aim(const struct bearing *bearing, const char *typed, struct text *move)
{
    if (typed_is_bare(typed) && bearing->sets_heading != bearing->sets_range)
        text_add(move, bearing->sets_heading ? "bearing " : "range ");
    text_add(move, "%s", typed);
}

/* A pair may be typed as it is shown, and alone it is the next burn or unset leg, or else leg 1. */
static void spell_out(const void *state, const char *typed, struct text *move)
{
    if (quest_round_quest(state) == &vector_bearing_quest) {
        spell_out_aim(quest_round_board(state), typed, move);
        return;
    }
    const uint64_t own = quest_round_quest(state)->verbs;
    const struct sky *sky = quest_round_board(state);
    if (typed_is_bare(typed) && own & QUEST_VERB(MOVE_SET))
        text_add(move, "set %d ", max_int(vector_legs_unset(&sky->legs), 0) + 1);
    else if (typed_is_bare(typed) && own & QUEST_VERB(MOVE_BURN))
        text_add(move, "burn ");
    for (; *typed; typed++)
        text_add(move, "%c", strchr("(,)", *typed) ? ' ' : *typed);
}

DEFINE_QUEST_RULES(vector, 1, quests, verbs, spell_out);
