/* The common mistakes of the Waves quest. */
#pragma once

#include "games/trig/quests/course.h"

/* Suspects each slip that, once undone, makes the plan that was spun fit the rings, or that one
 * flyer shows by itself. Where the value at fault is known, it becomes the console's faulty knob;
 * if no slip can be named, the result is then a sentence that says to check it, and otherwise "".
 */
const char *trig_waves_diagnose(struct course *course, struct verdict *verdict);
