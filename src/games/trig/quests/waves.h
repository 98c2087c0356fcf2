/* Waves: set each flyer's circle, so that their waves collect every ring and touch no mine. */
#pragma once

#include "games/trig/quests/course.h"

extern const struct quest trig_waves_quest;
