/* Reads the description of the terminal that ncurses has loaded. */
#pragma once

#include "term/painter.h"

/* Fills in all but the name. */
void terminfo_describe(struct abilities *abilities);

bool terminfo_has_dim(bool with_colour);

/* Cuts the cases for the first sixteen colours, which are never used, out of the capabilities that
 * set a colour: ncurses interprets both afresh for every change. */
void terminfo_simplify_256_colours(void);
