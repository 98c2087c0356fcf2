/* What the tests of Vector Voyager's quests share. */
#pragma once

#include "engine/quest_round.h"
#include "games/vector/quests/sky.h"
#include "support/arcade_driver.h"
#include "support/rounds.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 100 };

static inline const struct sky *sky_of(const struct round *round)
{
    return quest_round_board(round->state);
}

/* A wrong plan, and part of what is said when it is launched. */
struct miss {
    const char *level, *puzzle, *moves, *told;
};

static inline void assert_misses_told(const struct miss *misses, size_t count)
{
    for (const struct miss *miss = misses; miss < misses + count; miss++) {
        struct round *round = open_quest_puzzle(&vector_rules, miss->level, miss->puzzle);
        play_moves(round, miss->moves);
        play_moves(round, "launch");
        assert_contains(((const struct quest_round *)round->state)->remark, miss->told);
        round_free(round);
    }
}

static inline void throw_away_a_launch(struct driver *driver)
{
    for (int leg = 0; leg < sky_of(driver_round(driver))->legs.count; leg++)
        driver_move(driver, phrase_of("set %d 1 0", leg + 1).text);
    driver_move(driver, "launch");
    driver_settle(driver);
}
