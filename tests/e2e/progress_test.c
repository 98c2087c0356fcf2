/* What one run of the program leaves for the next. */
#include "support/pty.h"
#include "support/suite.h"

#include <signal.h>
#include <sys/wait.h>

START_TEST(xp_and_the_round_are_there_on_the_next_start)
{
    struct pty *pty = pty_new();
    pty_start(pty, WORDS("play", "vector", "--level", "2", "--profile", "Ada"), NULL);
    pty_wait_for(pty, " 0 XP");
    pty_type(pty, ":vector 12 5\r  ");
    pty_wait_for(pty, "new stars");
    pty_quit(pty);

    pty_start(pty, NULL, NULL);
    pty_wait_for(pty, "★ 3/");
    assert_contains(pty_screen(pty), " 300 XP");
    pty_type(pty, "r");
    pty_wait_for(pty, "★★★");
    assert_contains(pty_screen(pty), "Vector Voyager");
    pty_quit(pty);
    pty_free(pty);
}
END_TEST

static struct pty *start_half_a_round(void)
{
    struct pty *pty = pty_new();
    pty_start(pty, WORDS("play", "vector", "--level", "3", "--profile", "Ada"), NULL);
    pty_wait_for(pty, "Ada");
    pty_type(pty, ":vector 8 4\r:vector 3 -1\r");
    pty_wait_for(pty, "= (11,3)");
    return pty;
}

static void assert_resumes(struct pty *pty)
{
    ck_assert(WIFEXITED(pty_wait_status(pty)));
    pty_start(pty, NULL, NULL);
    pty_wait_for(pty, "Resume?");
    pty_type(pty, "\r");
    pty_wait_for(pty, "(8,4) + (3,-1) = (11,3)");
    pty_quit(pty);
    pty_free(pty);
}

START_TEST(a_dropped_connection_offers_to_resume)
{
    struct pty *pty = start_half_a_round();
    pty_hang_up(pty);
    assert_resumes(pty);
}
END_TEST

START_TEST(sigterm_offers_to_resume)
{
    struct pty *pty = start_half_a_round();
    pty_signal(pty, SIGTERM);
    assert_resumes(pty);
}
END_TEST

START_TEST(the_line_mode_asks_before_it_gives_up_a_round)
{
    struct pty *pty = start_half_a_round();
    pty_quit(pty);
    pty_start(pty, WORDS("play", "vector", "--level", "3", "--plain"), NULL);
    pty_wait_for(pty, "Give it up?");
    pty_type(pty, "no\n");
    assert_resumes(pty);
}
END_TEST

START_TEST(the_line_mode_saves_the_clock_of_a_pick)
{
    struct pty *pty = pty_new();
    pty_start(pty, WORDS("play", "money", "--plain", "--profile", "Ada"), NULL);
    pty_type(pty, "shuffle\n");
    pty_wait_for(pty, "Where is the money?");
    while (pty_saved_round(pty, "Ada").moves == 0)
        pty_pump(pty);
    for (const int64_t first_ms = pty_saved_round(pty, "Ada").play_ms;
         pty_saved_round(pty, "Ada").play_ms <= first_ms;)
        pty_pump(pty);
    pty_type(pty, "quit\n");
    ck_assert_int_eq(pty_wait_status(pty), 0);
    pty_free(pty);
}
END_TEST

TEST_SUITE("progress", xp_and_the_round_are_there_on_the_next_start,
           a_dropped_connection_offers_to_resume, sigterm_offers_to_resume,
           the_line_mode_asks_before_it_gives_up_a_round, the_line_mode_saves_the_clock_of_a_pick)
