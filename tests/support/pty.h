/* Runs the real program as a job on a pseudo-terminal, and reads its screen through libvterm.
 * Every wait is for a condition, and fails the test with the screen if it never comes. */
#pragma once

#include "base/text.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

/* A list that ends in NULL, for arguments and for settings such as "TERM=vt100". */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct pty {
    const char *program; /* to run in place of matharcade, or NULL */
    bool mute;           /* answers no query */
    struct text output;  /* every byte since the start */
    int status;          /* the last from waitpid, or -1 while the job runs */
    pid_t job, shell;
    int master, slave, reports;
    size_t shown;
    VTerm *vterm;
    struct text screen;
    struct termios settings;
    char home[256];
};

/* Makes a home folder, and so a database, that lasts over every start until pty_free. */
struct pty *pty_new(void);
void pty_free(struct pty *pty);

/* At 80x24, under xterm-256color and C.UTF-8 unless `settings`, which may be NULL, differ. */
void pty_start(struct pty *pty, const char *const *arguments, const char *const *settings);

void pty_type(struct pty *pty, const char *bytes);
void pty_click(struct pty *pty, int x, int y);
void pty_drag(struct pty *pty, int from_x, int from_y, int to_x, int to_y);
void pty_resize(struct pty *pty, int columns, int rows);
void pty_signal(struct pty *pty, int number);
void pty_hang_up(struct pty *pty);

/* Reads what the program has written, waiting briefly for it. */
void pty_pump(struct pty *pty);
const char *pty_screen(struct pty *pty);
void pty_wait_for(struct pty *pty, const char *text);
void pty_wait_until_gone(struct pty *pty, const char *text);

/* Waits for the job to end or stop, and returns its status from waitpid. */
int pty_wait_status(struct pty *pty);

/* Settings, modes and cursor are as they were, and no reply is left for the shell. */
void pty_assert_restored(struct pty *pty);

/* Types Ctrl-C, which must end the job cleanly and restore the terminal. */
void pty_quit(struct pty *pty);

struct pty_saved {
    int moves;
    int64_t play_ms;
};

/* The round that this player has in progress, as the database has it now. */
struct pty_saved pty_saved_round(const struct pty *pty, const char *name);
