/* A profile's settings as they are stored. */
#pragma once

#include "progress/player.h"

json_t *settings_to_json(const struct settings *settings);

/* What is missing or not valid takes its default, so NULL gives the defaults. */
struct settings settings_from_json(const json_t *stored);
