/* A terminal that reads nothing for 10 s. It is a program of its own, to run beside the others. */
#include "base/alloc.h"
#include "support/pty.h"
#include "support/suite.h"

#include <poll.h>

enum { STALL_MS = 10000, LOOK_EVERY_MS = 50, BACKLOG_MAX_BYTES = 128 * 1024 };

/* The turntable moves without end, and fills a large window fast. */
static struct pty *start_moving(bool mute)
{
    struct pty *pty = pty_new();
    pty->mute = mute;
    pty_start(pty, WORDS("play", "trig", "--level", "5", "--profile", "Ada"), NULL);
    pty_resize(pty, 200, 60);
    pty_wait_for(pty, "Ada");
    pty_type(pty, "ss");
    pty_wait_for(pty, "Speed 3x");
    return pty;
}

/* One terminal had been answering queries; the other never has, so only the tty holds it back. */
START_TEST(play_goes_on_and_the_screen_catches_up)
{
    struct pty *ptys[] = {start_moving(false), start_moving(true)};
    poll(NULL, 0, STALL_MS);
    for (size_t i = 0; i < COUNT_OF(ptys); i++) {
        struct pty *pty = ptys[i];
        const size_t bytes_before = pty->output.length;
        pty_type(pty, " :amp 1 2.7\r");
        while (pty_saved_round(pty, "Ada").moves == 0) /* with the output still unread */
            poll(NULL, 0, LOOK_EVERY_MS);
        pty_wait_for(pty, "y = 2.7");
        ck_assert_uint_lt(pty->output.length - bytes_before, BACKLOG_MAX_BYTES);
        pty_quit(pty);
        pty_free(pty);
    }
}
END_TEST

TEST_SUITE("stall", play_goes_on_and_the_screen_catches_up)
