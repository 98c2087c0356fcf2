/* Reads the description of the terminal that ncurses has loaded. */
#pragma once

#include "term/painter.h"

/* Before ncurses starts: names the description to load for this TERM, and says how many colours the
 * terminal is taken to have. False if none is installed, not even a substitute. */
bool terminfo_choose(const char *name, struct abilities *abilities);

/* Once it has started: fills in the rest. */
void terminfo_describe(struct abilities *abilities);

bool terminfo_has_dim(bool with_colour);

/* Cuts the cases for the first sixteen colours out of the capabilities that set a colour: ncurses
 * interprets both afresh for every change. */
void terminfo_simplify_256_colours(void);

/* True if ncurses does with the default paper as with any other: it erases to the paper in use, and
 * need not swap ink and paper to reverse them. */
bool terminfo_treats_papers_alike(void);
