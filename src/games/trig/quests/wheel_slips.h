/* The common mistakes in a plan of stops. */
#pragma once

#include "games/trig/quests/ferris.h"

/* A slip is named only if it accounts for the whole of the failed ride. */
void trig_wheel_diagnose(const struct ferris *ferris, const struct ride *ride,
                         struct verdict *verdict);
