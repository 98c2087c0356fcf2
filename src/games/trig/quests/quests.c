/* The quests and their moves. */
#include "engine/quest_round.h"
#include "games/trig/quests/flowers.h"
#include "games/trig/quests/peel.h"
#include "games/trig/quests/waves.h"
#include "games/trig/quests/wheel.h"

const struct verb trig_quest_verbs[] = {
    QUEST_SHARED_VERBS,
    [MOVE_STOP] = {"stop",
                   "set stop N: an angle such as 150 or 5pi/6, or a time in seconds",
                   {{"N", ARG_INT, 1, STOPS}, {"WHERE", .type = ARG_TEXT}}},
    [MOVE_AMP] = {"amp",
                  "set the amplitude; with two flyers, say whose: amp B 3",
                  {{"A", .type = ARG_TEXT}}},
    [MOVE_FREQ] = {"freq",
                   "set the frequency: how many waves fit in 360°",
                   {{"F", .type = ARG_TEXT}}},
    [MOVE_PHASE] = {"phase", "set the angle that the arm starts at", {{"ANGLE", .type = ARG_TEXT}}},
    [MOVE_MID] = {"mid", "set the height of the midline", {{"M", .type = ARG_TEXT}}},
    [MOVE_RADIUS] = {"radius",
                     "set circle N's radius",
                     {{"N", ARG_INT, 1, ROTORS_MAX}, {"R", .type = ARG_TEXT}}},
    [MOVE_TURNS] = {"turns",
                    "set circle N's frequency; below 0 it turns backwards",
                    {{"N", ARG_INT, 1, ROTORS_MAX}, {"F", .type = ARG_TEXT}}},
    [MOVE_SPIN] = {.name = "spin", .help = "run the plan"},
    SURVEY_VERBS,
};

static const struct quest *const quests[] = {&trig_wheel_quest, &trig_waves_quest, &trig_peel_quest,
                                             &trig_flowers_quest};

QUEST_BOARD_FITS(course);
QUEST_BOARD_FITS(ferris);
QUEST_BOARD_FITS(garden);
QUEST_BOARD_FITS(peel);

/* A number alone is for the first knob that can be turned. */
static void spell_out(const void *state, const char *typed, struct text *move)
{
    const struct console *console = quest_round_board(state);
    const struct knob *knob = console->knobs;
    while (knob->given)
        knob++;
    if (typed_is_bare(typed))
        text_add(move, "%s ", trig_knob_name(knob).text);
    text_add(move, "%s", typed);
}

DEFINE_QUEST_RULES(trig, 1, quests, trig_quest_verbs, spell_out);
