/* The common mistakes of the Waves quest. */
#pragma once

#include "games/trig/quests/course.h"

/* Suspects each slip that, once undone, makes the plan that was spun fit the rings. If none can be
 * named, adds to `loss` which value to check, where that is known. */
void trig_waves_diagnose(const struct course *course, struct verdict *verdict, struct text *loss);
