/* What a move caused. Views animate events; the line mode and `sim` print their sentences. */
#pragma once

#include <stddef.h>

enum { EVENT_VALUES = 8, EVENT_TEXT_BYTES = 320 };

struct event {
    const char *type;            /* a string constant, such as "swap"; scripts rely on it */
    char text[EVENT_TEXT_BYTES]; /* a short sentence */
    double values[EVENT_VALUES]; /* for the game's view, which knows their meaning by type */
};

/* Zeroed, the list is empty. */
struct events {
    struct event *items;
    size_t count, capacity;
};

/* Returns the new event, for its values to be set. The pointer lasts until the next is added. */
struct event *events_add(struct events *events, const char *type, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

void events_free(struct events *events);
