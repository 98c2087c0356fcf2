/* What each round adds to a player's running counts, on which achievements and statistics rest.
 * They are only ever added up, so the order in which rounds arrive does not matter. */
#pragma once

#include "base/json.h"

/* {name: amount} for a row of the rounds table that earns (record.h). */
json_t *tallies_of_round(const json_t *record);
