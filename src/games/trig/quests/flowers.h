/* Flowers: design a flower that fits a bed, meets its bees and misses its wasp. */
#pragma once

#include "games/trig/quests/garden.h"

extern const struct quest trig_flowers_quest;
