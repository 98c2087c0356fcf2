#include "base/alloc.h"
#include "support/pty.h"
#include "support/suite.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

static struct pty *start_game(const char *game, const char *const *settings)
{
    struct pty *pty = pty_new();
    pty_start(pty, WORDS("play", game, "--profile", "Ada"), settings);
    pty_wait_for(pty, "Ada");
    return pty;
}

static void finish(struct pty *pty)
{
    pty_quit(pty);
    pty_free(pty);
}

START_TEST(a_name_survives_split_keys_a_huge_paste_and_a_restart)
{
    enum { PASTE_BYTES = 1 << 20 };
    char *paste = memset(alloc_zeroed(PASTE_BYTES + 1, 1), 'x', PASTE_BYTES);
    struct pty *pty = pty_new();
    pty_start(pty, NULL, WORDS("SSH_TTY=yes"));
    pty_wait_for(pty, "your name");
    pty_type(pty, "\033[200~\003");
    pty_type(pty, paste);
    pty_type(pty, "\033[201~\025");
    for (const char *byte = "Zo\033[1;5Cé\r"; *byte; byte++) {
        pty_type(pty, (char[]){*byte, 0});
        pty_pump(pty);
    }
    pty_wait_until_gone(pty, "your name");
    pty_quit(pty);
    pty_start(pty, NULL, NULL);
    pty_wait_for(pty, "Zoé");
    finish(pty);
    free(paste);
}
END_TEST

START_TEST(a_round_is_won_by_key_and_by_mouse)
{
    for (int by_mouse = 0; by_mouse <= 1; by_mouse++) {
        struct pty *pty = pty_new();
        pty_start(pty,
                  WORDS("play", "money", "--level", "easy", "--seed", "abc", "--profile", "Ada"),
                  NULL);
        pty_wait_for(pty, "Ada");
        pty_type(pty, " ");
        pty_wait_for(pty, "Where is the money");
        if (by_mouse)
            pty_click(pty, 20, 12);
        else
            pty_type(pty, "1");
        pty_wait_for(pty, "found it");
        pty_quit(pty);
        pty_free(pty);
    }
}
END_TEST

START_TEST(every_way_out_restores_the_terminal)
{
    static const int numbers[] = {SIGTERM, SIGINT, SIGHUP, SIGABRT};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct pty *pty = start_game("money", NULL);
        pty_type(pty, " ");
        pty_signal(pty, numbers[i]);
        ck_assert(WIFSIGNALED(pty_wait_status(pty)) == (numbers[i] == SIGABRT));
        pty_assert_restored(pty);
        pty_free(pty);
    }
    struct pty *pty = start_game("money", NULL);
    pty_hang_up(pty);
    ck_assert(WIFEXITED(pty_wait_status(pty)));
    pty_free(pty);
}
END_TEST

START_TEST(suspends_and_continues)
{
    struct pty *pty = start_game("money", NULL);
    pty_type(pty, "\032");
    ck_assert(WIFSTOPPED(pty_wait_status(pty)));
    pty_assert_restored(pty);
    pty_wait_until_gone(pty, "Ada");
    pty_signal(pty, SIGCONT);
    pty_wait_for(pty, "Ada");
    finish(pty);
}
END_TEST

START_TEST(follows_a_storm_of_resizes)
{
    static const int sizes[][2] = {{1, 1}, {500, 200}, {2, 90}, {300, 1}, {61, 21}, {1, 1}};
    struct pty *pty = start_game("money", WORDS("LINES=24", "COLUMNS=80"));
    for (size_t i = 0; i < 3 * COUNT_OF(sizes); i++) {
        pty_resize(pty, sizes[i % COUNT_OF(sizes)][0], sizes[i % COUNT_OF(sizes)][1]);
        pty_pump(pty);
    }
    pty_resize(pty, 59, 19);
    pty_wait_for(pty, "59x19");
    pty_resize(pty, 100, 30);
    pty_wait_for(pty, "Ada");
    finish(pty);
}
END_TEST

START_TEST(plays_where_nothing_answers)
{
    struct pty *pty = pty_new();
    pty->mute = true;
    pty_start(pty, WORDS("play", "money", "--profile", "Ada"), NULL);
    pty_wait_for(pty, "Ada");
    pty_type(pty, " ");
    pty_wait_for(pty, "Where is the money");
    finish(pty);
}
END_TEST

START_TEST(a_dumb_terminal_is_pointed_to_the_line_mode)
{
    struct pty *pty = pty_new();
    pty_start(pty, NULL, WORDS("TERM=dumb"));
    ck_assert_int_eq(WEXITSTATUS(pty_wait_status(pty)), 1);
    assert_contains(text_string(&pty->output), "--plain");
    pty_free(pty);
}
END_TEST

START_TEST(without_a_tty_it_points_to_the_line_mode)
{
    struct pty *pty = pty_new();
    char command[512];
    char said[512] = "";
    text_format(command, sizeof command,
                "TERM=xterm XDG_DATA_HOME=%s '" BUILD_DIR "/matharcade' play money </dev/null 2>&1",
                pty->home);
    FILE *stream = popen(command, "r"); /* NOLINT(cert-env33-c): the shell does the redirection */
    ck_assert_uint_gt(fread(said, 1, sizeof said - 1, stream), 0);
    const int status = pclose(stream);
    ck_assert_int_eq(WEXITSTATUS(status), 1);
    assert_contains(said, "not a terminal");
    assert_contains(said, "--plain");
    ck_assert_ptr_null(strchr(said, '\033'));
    pty_free(pty);
}
END_TEST

TEST_SUITE("arcade", a_name_survives_split_keys_a_huge_paste_and_a_restart,
           a_round_is_won_by_key_and_by_mouse, every_way_out_restores_the_terminal,
           suspends_and_continues, follows_a_storm_of_resizes, plays_where_nothing_answers,
           a_dumb_terminal_is_pointed_to_the_line_mode, without_a_tty_it_points_to_the_line_mode)
