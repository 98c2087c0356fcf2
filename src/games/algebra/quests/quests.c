/* The quests and their moves. */
#include "engine/quest_round.h"
#include "games/algebra/quests/balance.h"
#include "games/algebra/quests/mend.h"
#include "games/algebra/quests/pairs.h"
#include "games/algebra/quests/ranges.h"
#include "games/algebra/quests/roots.h"
#include "games/algebra/quests/subject.h"

#include <string.h>
#include <strings.h>

static const struct verb verbs[] = {
    QUEST_SHARED_VERBS,
    [MOVE_STEP] = {"step", "write the next line, such as 2x = 8", {{"LINE", .type = ARG_TEXT}}},
    [MOVE_BOTH] = {"both",
                   "write out an operation on both sides, such as - 3, to work out yourself",
                   {{"OP", .type = ARG_OPERATOR}, {"VALUE", .type = ARG_TEXT}}},
    [MOVE_PICK] = {"pick", "choose a branch, from the top", {{"N", ARG_INT, 1, BRANCHES}}},
    [MOVE_HOP] = {.name = "hop", .help = "trust the branch's line, and hop on it"},
    [MOVE_CHOOSE] = {"choose",
                     "put a lettered problem on the desk, or two lanes, such as AB",
                     {{"LETTERS", .type = ARG_TEXT}}},
    [MOVE_NET] = {"net", "lay a net at a point, such as (3, -2)", {{"POINT", .type = ARG_TEXT}}},
    [MOVE_LOAD] = {"load",
                   "put just these crates in the hold, such as AAB; or none",
                   {{"LETTERS", .type = ARG_TEXT}}},
    [MOVE_FILL] = {"fill",
                   "choose the weight of a crate that every number solves",
                   {{"KG", ARG_INT, -WEIGHT_MAX, WEIGHT_MAX}}},
    [MOVE_LAUNCH] = {.name = "launch", .help = "let the airship go"},
    [MOVE_HAUL] = {.name = "haul", .help = "let the ships sail, and haul in the nets"},
};

static const struct quest *const quests[] = {&algebra_balance_quest, &algebra_mend_quest,
                                             &algebra_ranges_quest,  &algebra_pairs_quest,
                                             &algebra_roots_quest,   &algebra_subject_quest};

QUEST_BOARD_FITS(tree);
QUEST_BOARD_FITS(pairs);
QUEST_BOARD_FITS(roots);
QUEST_BOARD_FITS(ranges);
QUEST_BOARD_FITS(ballast);
QUEST_BOARD_FITS(cannon);

static bool is_choice(const void *state, const char *typed)
{
    return quest_round_offers(state, MOVE_CHOOSE) && algebra_choice_read(typed);
}

static bool is_load(const void *state, const char *typed)
{
    return quest_round_offers(state, MOVE_LOAD) && algebra_cargo_is_typed(typed);
}

static bool is_fill(const void *state, const char *typed)
{
    const void *board = quest_round_board(state);
    return quest_round_offers(state, MOVE_FILL) && algebra_ballast_has_wild(board) &&
           !hand_is_working(board) && *typed && typed[strspn(typed, "-0123456789./")] == '\0';
}

const char *algebra_quest_implied_verb(const void *state, const char *typed)
{
    const size_t length = strcspn(typed, " ");
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (length == strlen(verbs[i].name) && strncasecmp(typed, verbs[i].name, length) == 0)
            return "";
    if (is_load(state, typed))
        return "load ";
    if (is_fill(state, typed))
        return "fill ";
    if (is_choice(state, typed))
        return "choose ";
    if (quest_round_offers(state, MOVE_NET) && strchr(typed, ',') && !strchr(typed, '='))
        return "net ";
    return quest_round_offers(state, MOVE_BOTH) && algebra_operation_is_typed(typed) ? "both "
                                                                                     : "step ";
}

/* A question is a hint here. A stray word is better answered with the list of moves. */
static void spell_out(const void *state, const char *typed, struct text *move)
{
    const bool is_stray = algebra_typed_is_stray(typed) && !is_choice(state, typed) &&
                          !is_load(state, typed) && !is_fill(state, typed);
    if (strncasecmp(typed, "ask", strlen("ask")) == 0 && !strchr(typed, '='))
        text_add(move, "hint");
    else
        text_add(move, "%s%s",
                 *typed == '@' || is_stray ? "" : algebra_quest_implied_verb(state, typed), typed);
}

DEFINE_QUEST_RULES(algebra, 1, quests, verbs, spell_out);
