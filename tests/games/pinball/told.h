/* What a launch says, and what it keeps back. */
#pragma once

#include "games/pinball/rules/pinball.h"
#include "support/rounds.h"
#include "support/suite.h"

static inline void assert_told(const char *level, const char *puzzle, const char *plan,
                               const char *said, const char *kept)
{
    struct round *round = open_quest_puzzle(&pinball_rules, level, puzzle);
    struct events events = {0};
    struct text told = {0};
    play_moves(round, plan);
    ck_assert(round_play(round, "launch", &events, NULL));
    for (size_t i = 0; i < events.count; i++)
        text_add(&told, "%s\n", events.items[i].text);
    ck_assert_msg(strstr(text_string(&told), said) && !strstr(text_string(&told), kept), "%s",
                  text_string(&told));
    text_free(&told);
    events_free(&events);
    round_free(round);
}
