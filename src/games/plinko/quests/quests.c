/* The quests and their moves. */
#include "engine/quest_round.h"
#include "games/plinko/quests/odds.h"
#include "games/plinko/quests/paths.h"
#include "games/plinko/quests/sleuth.h"
#include "games/plinko/quests/stall.h"

#include <string.h>
#include <strings.h>

static const struct verb verbs[] = {
    QUEST_SHARED_VERBS,
    [MOVE_BUCKET] = {"bucket",
                     "hang A or B at a bin, sized as a count or a share; 0 leaves it out",
                     {{"WHICH", .type = ARG_OPERATOR},
                      {"BIN", ARG_INT, 1, QUEST_ROWS_MAX + 1},
                      {"SIZE", .type = ARG_TEXT}}},
    [MOVE_HOPPER] = {"hopper", "choose how many to pour", {{"BALLS", ARG_INT, 0, HOPPER_MAX}}},
    [MOVE_PEG] = {"peg",
                  "lean a peg, to any whole percentage",
                  {{"ROW", ARG_INT, 1, QUEST_ROWS_MAX},
                   {"COLUMN", ARG_INT, 1, QUEST_ROWS_MAX},
                   {"PERCENT_RIGHT", ARG_INT, 0, PERCENT}}},
    [MOVE_DROP] = {.name = "drop", .help = "pour the balls"},
    [MOVE_STOCK] = {"stock",
                    "put that many toys on a bin's shelf",
                    {{"BIN", ARG_INT, 1, STALL_BINS_MAX}, {"TOYS", ARG_INT, 0, PILE_MAX}}},
    [MOVE_PRIZE] = {"prize",
                    "set what a bin pays",
                    {{"BIN", ARG_INT, 1, STALL_BINS_MAX}, {"COINS", ARG_INT, 0, LONE_PRIZE_MAX}}},
    [MOVE_PRICE] = {"price", "set what a go costs, such as 2.75", {{"COINS", .type = ARG_TEXT}}},
    [MOVE_OPEN] = {.name = "open", .help = "let the customers play"},
    [MOVE_AIM] = {"aim",
                  "move the dropper to a hatch, counted from the left",
                  {{"HATCH", ARG_INT, 1, HATCHES}}},
    [MOVE_SAMPLE] = {"sample",
                     "drop that many balls from the bag, in tens",
                     {{"N", ARG_INT, 1, BAG_MAX}}},
    [MOVE_NAME] = {"name",
                   "say how the peg under cover A or B leans",
                   {{"COVER", .type = ARG_OPERATOR}, {"PERCENT_RIGHT", ARG_INT, 0, PERCENT}}},
    [MOVE_REVEAL] = {.name = "reveal", .help = "lift the cover"},
};

static const struct quest *const quests[] = {&plinko_paths_quest, &plinko_odds_quest,
                                             &plinko_stall_quest, &plinko_sleuth_quest};

QUEST_BOARD_FITS(hoist);
QUEST_BOARD_FITS(odds);
QUEST_BOARD_FITS(stall);
QUEST_BOARD_FITS(sleuth);

/* A number alone is the quest's plan. Sleuth's task says to drop balls, so that word works too. */
static void spell_out(const void *state, const char *typed, struct text *move)
{
    const struct quest *quest = quest_round_quest(state);
    if (quest == &plinko_sleuth_quest && strncasecmp(typed, "drop ", strlen("drop ")) == 0) {
        text_add(move, "sample %s", typed + strlen("drop "));
        return;
    }
    const char *verb = quest == &plinko_paths_quest   ? "bucket a"
                       : quest == &plinko_odds_quest  ? "peg"
                       : quest == &plinko_stall_quest ? plinko_stall_verb(quest_round_board(state))
                                                      : "name a";
    if (typed_is_bare(typed))
        text_add(move, "%s ", verb);
    text_add(move, "%s", typed);
}

DEFINE_QUEST_RULES(plinko, 1, quests, verbs, spell_out);
