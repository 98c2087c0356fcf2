/* The tty itself: its size, its modes, and output that does not block. */
#pragma once

#include "base/text.h"
#include "term/painter.h"

struct tty {
    int output;
    struct text queued; /* for the caller to add to; tty_flush sends it */
    size_t sent;
    bool hung_up;
    const struct abilities *abilities;
};

void tty_open(struct tty *tty, const struct abilities *abilities);
void tty_close(struct tty *tty);

void tty_size(int *columns, int *rows);

/* Makes the tty raw and queues the sequences that set the terminal up. It may be repeated, as it
 * must be after a shell has had the terminal. False if a request to quit came first. */
bool tty_enter(struct tty *tty);
bool tty_is_entered(void);

/* Leaving takes two steps. Between them, what the terminal still sends can be read and dropped. */
void tty_queue_leave(struct tty *tty);
void tty_restore(void);

/* Both steps, safely within a signal handler. */
void tty_rescue(void);

void tty_queue(struct tty *tty, const char *bytes);

/* Writes as much as the tty will take now. */
void tty_flush(struct tty *tty);

static inline bool tty_is_behind(const struct tty *tty)
{
    return tty->queued.length > 0;
}

/* Sleeps until there are bytes to read (true), or for a signal, room to write or the timeout,
 * which is -1 for none. */
bool tty_wait(struct tty *tty, int64_t timeout_us);

/* After tty_wait gave true. Nothing is read if the terminal has hung up. */
size_t tty_read(struct tty *tty, char *bytes, size_t size);
