/* Flowers: design a flower that fits a bed, meets its bees and misses its wasp. */
#pragma once

#include "games/trig/quests/garden.h"

extern const struct quest trig_flowers_quest;

/* Whether the design still fits if its last circle has these turns. */
bool trig_flowers_turns_win(const struct garden *garden, int turns);
