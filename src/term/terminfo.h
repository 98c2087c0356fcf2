/* Reads the description of the terminal that ncurses has loaded. */
#pragma once

#include "term/painter.h"

/* Fills in all but the name. */
void terminfo_describe(struct abilities *abilities);

bool terminfo_has_dim(bool with_colour);
