/* Turns signals into input, and puts the terminal back if the program crashes. */
#pragma once

#include "base/input.h"

/* False, with errno set, if it cannot. `rescue` is called from the handler of a fatal signal. */
bool signals_catch(void (*rescue)(void));
void signals_release(void);

/* Readable once a signal has come, until signals_acknowledge. */
int signals_descriptor(void);
void signals_acknowledge(void);

/* Takes one waiting signal, as INPUT_QUIT, INPUT_REDRAW, INPUT_RESIZE or INPUT_SUSPEND. */
bool signals_take(enum input_kind *kind);

bool signals_want_quit(void);

/* Stops the job, as Ctrl-Z would, until it is continued. With no shell to continue it, it goes on
 * at once. Either way an INPUT_REDRAW follows. */
void signals_stop(void);
