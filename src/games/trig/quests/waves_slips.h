/* The common mistakes of the Waves quest. */
#pragma once

#include "games/trig/quests/course.h"

/* Suspects each slip that, once undone, turns the plan that was spun into one that wins. */
void trig_waves_diagnose(const struct course *course, struct verdict *verdict);
