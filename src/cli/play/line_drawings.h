/* Saving, opening and exporting in the line mode, for a round that has a drawing. */
#pragma once

#include "cli/play/line_mode.h"

/* Lists the commands, if the round has a use for them. */
void line_drawings_help(const struct line_talk *talk, const struct round *round);

/* Whether the line is one of them, and the round has a drawing. */
bool line_drawings_takes(const struct round *round, const char *line);

/* Opening a drawing plays moves, stamped `at_ms`. */
bool line_drawings_obey(struct player *player, struct round *round, const char *line, int64_t at_ms,
                        const struct line_talk *talk, struct error *why);
