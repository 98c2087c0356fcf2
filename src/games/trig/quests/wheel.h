/* Wheel: plan the stops of a whole ride, between platforms that are known only by their numbers. */
#pragma once

#include "games/trig/quests/ferris.h"

extern const struct quest trig_wheel_quest;
