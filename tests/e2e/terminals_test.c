/* Every game on every kind of terminal. */
#include "base/alloc.h"
#include "games/registry.h"
#include "support/pty.h"
#include "support/suite.h"

static const struct terminal {
    const char *setting, *never_sent;
    bool ascii;
} terminals[] = {{"TERM=xterm-256color", NULL, false}, {"TERM=xterm-direct", "38;5", false},
                 {"TERM=xterm", "38;5", false},        {"TERM=tmux-256color", NULL, false},
                 {"TERM=screen", "38;5", false},       {"TERM=linux", "?1000", false},
                 {"TERM=putty-256color", NULL, false}, {"TERM=vt100", "?1000", true},
                 {"TERM=xterm-kitty", NULL, false},    {"LC_ALL=C", NULL, true},
                 {"LC_ALL=xx_XX.UTF-8", NULL, false},  {"LC_ALL=xx_XX", NULL, true},
                 {"NO_COLOR=1", "8;5;", false},        {"MATHARCADE_NO_SYNC=1", "?2026h", false}};

/* Keys that make a move, and what the screen then says. */
static const struct first_move {
    const char *game, *level, *keys, *shown;
} first_moves[] = {{"money", "medium", " ", "Keep your eye"},
                   {"plinko", "2", "\033[B+", "55% right"},
                   {"vector", "2", "\033[C\033[A", "Resultant (1,1)"},
                   {"pinball", "2", "\033[A", "angle: 20.0"},
                   {"trig", "2", "\033[C", "y = 1.1"},
                   {"algebra", "beginner", "-1\r", "Right: x = 12"}};

static void play_on(const struct first_move *move, const struct terminal *terminal)
{
    struct pty *pty = pty_new();
    pty_start(
        pty, WORDS("play", move->game, "--level", move->level, "--seed", "abc", "--profile", "Ada"),
        WORDS(terminal->setting));
    pty_wait_for(pty, "Ada");
    pty_type(pty, move->keys);
    pty_wait_for(pty, move->shown);
    pty_quit(pty);
    ck_assert_msg(pty_saved_round(pty, "Ada").moves > 0, "%s under %s", move->game,
                  terminal->setting);
    const char *sent = text_string(&pty->output);
    bool ascii = true;
    for (const char *byte = sent; *byte; byte++)
        ascii = ascii && (unsigned char)*byte < 128;
    ck_assert_msg(ascii == terminal->ascii, "wrong tier under %s", terminal->setting);
    if (terminal->never_sent)
        ck_assert_msg(!strstr(sent, terminal->never_sent), "under %s", terminal->setting);
    pty_free(pty);
}

START_TEST(every_game_takes_a_move_on_every_terminal)
{
    ck_assert_uint_eq(COUNT_OF(first_moves), registry_count());
    for (size_t game = 0; game < COUNT_OF(first_moves); game++)
        for (size_t i = 0; i < COUNT_OF(terminals); i++)
            play_on(&first_moves[game], &terminals[i]);
}
END_TEST

TEST_SUITE("terminals", every_game_takes_a_move_on_every_terminal)
