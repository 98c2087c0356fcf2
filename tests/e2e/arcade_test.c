#include "base/alloc.h"
#include "games/registry.h"
#include "support/pty.h"
#include "support/suite.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

static struct pty *start_game(const char *game, const char *const *settings)
{
    struct pty *pty = pty_new();
    pty_start(pty, WORDS("play", game, "--profile", "Ada"), settings);
    pty_wait_for(pty, "Ada");
    return pty;
}

static void quit(struct pty *pty)
{
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_wait_status(pty), 0);
    pty_assert_restored(pty);
}

static void finish(struct pty *pty)
{
    quit(pty);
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
    quit(pty);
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
        quit(pty);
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

START_TEST(every_game_draws_on_every_terminal)
{
    static const struct {
        const char *setting, *never_sent;
        bool ascii;
    } cases[] = {{"TERM=xterm-direct", NULL, false},
                 {"TERM=xterm", "38;5", false},
                 {"TERM=tmux-256color", NULL, false},
                 {"TERM=screen", "38;5", false},
                 {"TERM=linux", "?1000", false},
                 {"TERM=putty-256color", NULL, false},
                 {"TERM=vt100", "?1000", true},
                 {"TERM=xterm-kitty", NULL, false},
                 {"LC_ALL=C", NULL, true},
                 {"LC_ALL=xx_XX.UTF-8", NULL, false},
                 {"LC_ALL=xx_XX", NULL, true},
                 {"NO_COLOR=1", "8;5;", false},
                 {"MATHARCADE_NO_SYNC=1", "?2026h", false}};
    for (size_t game = 0; game < registry_count(); game++)
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            struct pty *pty = start_game(registry_at(game)->rules->id, WORDS(cases[i].setting));
            quit(pty);
            const char *sent = text_string(&pty->output);
            bool ascii = true;
            for (const char *byte = sent; *byte; byte++)
                ascii = ascii && (unsigned char)*byte < 128;
            ck_assert_msg(ascii == cases[i].ascii, "wrong tier under %s", cases[i].setting);
            if (cases[i].never_sent)
                ck_assert_msg(!strstr(sent, cases[i].never_sent), "under %s", cases[i].setting);
            pty_free(pty);
        }
}
END_TEST

TEST_SUITE("arcade", a_name_survives_split_keys_a_huge_paste_and_a_restart,
           a_round_is_won_by_key_and_by_mouse, every_way_out_restores_the_terminal,
           suspends_and_continues, follows_a_storm_of_resizes, plays_where_nothing_answers,
           a_dumb_terminal_is_pointed_to_the_line_mode, every_game_draws_on_every_terminal)
