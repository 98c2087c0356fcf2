/* The quests and their moves. */
#include "engine/quest_round.h"
#include "games/pinball/quests/chase.h"
#include "games/pinball/quests/images.h"
#include "games/pinball/quests/orbit.h"
#include "games/pinball/quests/periscope.h"

#include <ctype.h>
#include <string.h>

static const struct verb verbs[] = {
    QUEST_SHARED_VERBS,
    [MOVE_IMAGE] = {"image",
                    "put the marker on that point",
                    {{"X", ARG_INT, -MARKER_REACH, MARKER_REACH},
                     {"Y", ARG_INT, -MARKER_REACH, MARKER_REACH}}},
    [MOVE_CUP] = {"cup", "choose the cup to kick to", {{"LETTER", .type = ARG_OPERATOR}}},
    [MOVE_AIM] = {"aim", "set the launch angle, in whole degrees", {{"DEGREES", .type = ARG_TEXT}}},
    [MOVE_MIRROR] = {"mirror",
                     "turn a mirror: 0 lies flat, 90 stands upright",
                     {{"N", ARG_INT, 1, PIVOTS_MAX}, {"DEGREES", .type = ARG_TEXT}}},
    [MOVE_CHORDS] = {"chords",
                     "charge the ball for that many chords",
                     {{"N", ARG_INT, 1, CHORDS_MAX}}},
    [MOVE_LAUNCH] = {.name = "launch", .help = "fire"},
};

static const struct quest *const quests[] = {&pinball_images_quest, &pinball_chase_quest,
                                             &pinball_periscope_quest, &pinball_orbit_quest};

QUEST_BOARD_FITS(images);
QUEST_BOARD_FITS(chase);
QUEST_BOARD_FITS(periscope);
QUEST_BOARD_FITS(orbit);

/* Numbers alone are the answer, and a point or a cup may be typed as it is shown. */
static void spell_out(const void *state, const char *typed, struct text *move)
{
    const struct quest_round *round = state;
    const struct quest *quest = quest_round_quest(round);
    const bool is_bare = typed_is_bare(typed) || strncmp(typed, "pi", 2) == 0;
    const bool is_point = quest == &pinball_images_quest;
    if (quest == &pinball_chase_quest && isalpha((unsigned char)typed[0]) && !typed[1])
        text_add(move, "cup ");
    else if (is_bare && quest == &pinball_periscope_quest)
        text_add(move, "%s",
                 ((const struct periscope *)quest_round_board(state))->count == 1 ? "mirror 1 "
                                                                                  : "mirror ");
    else if (is_bare)
        text_add(move, "%s",
                 is_point ? "image "
                 : quest == &pinball_orbit_quest && round->puzzles[round->current].stage == CLOSING
                     ? "chords "
                     : "aim ");
    for (; *typed; typed++)
        text_add(move, "%c", is_point && strchr("(,)", *typed) ? ' ' : *typed);
}

DEFINE_QUEST_RULES(pinball, 1, quests, verbs, spell_out);
