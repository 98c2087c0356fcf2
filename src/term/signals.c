#include "term/signals.h"

#include "base/alloc.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { CRASH_STACK_BYTES = 65536 };

/* In the order that they are given. */
static const struct {
    int number;
    enum input_kind kind;
} caught[] = {{SIGHUP, INPUT_QUIT},    {SIGTERM, INPUT_QUIT},    {SIGINT, INPUT_QUIT},
              {SIGCONT, INPUT_REDRAW}, {SIGWINCH, INPUT_RESIZE}, {SIGTSTP, INPUT_SUSPEND}};

static const int fatal[] = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT,   SIGQUIT, SIGTRAP, SIGSYS,
                            SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU, SIGXFSZ};

static struct {
    atomic_uint waiting; /* a bit for each input kind */
    int wake[2];
    void (*rescue)(void);
    struct sigaction before_caught[COUNT_OF(caught)], before_fatal[COUNT_OF(fatal)];
    stack_t stack_before;
} plumbing;

static void note(int number)
{
    const int saved_errno = errno;
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        if (caught[i].number == number)
            atomic_fetch_or(&plumbing.waiting, 1U << caught[i].kind);
    if (number == SIGCONT) /* a stopped job is not told of a new size */
        atomic_fetch_or(&plumbing.waiting, 1U << INPUT_RESIZE);
    /* It fails only when the pipe is full, which wakes the loop as well. */
    (void)!write(plumbing.wake[1], "", 1);
    errno = saved_errno;
}

static void crash(int number)
{
    plumbing.rescue();
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        if (fatal[i] == number)
            sigaction(number, &plumbing.before_fatal[i], NULL);
    (void)raise(number);
}

static void handle(int number, void (*handler)(int), int flags, struct sigaction *before)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigfillset(&action.sa_mask);
    sigaction(number, &action, before);
}

bool signals_catch(void (*rescue)(void))
{
    static char crash_stack[CRASH_STACK_BYTES]; /* the crash may be a stack overflow */
    if (pipe(plumbing.wake) != 0)
        return false;
    for (int end = 0; end < 2; end++) {
        fcntl(plumbing.wake[end], F_SETFL, O_NONBLOCK);
        fcntl(plumbing.wake[end], F_SETFD, FD_CLOEXEC);
    }
    plumbing.rescue = rescue;
    plumbing.waiting = 0;
    sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack},
                &plumbing.stack_before);
    /* A request to quit must also end a call that is waiting to be in the foreground. */
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        handle(caught[i].number, note, caught[i].kind == INPUT_QUIT ? 0 : SA_RESTART,
               &plumbing.before_caught[i]);
    for (size_t i = 0; i < COUNT_OF(fatal); i++) {
        handle(fatal[i], crash, SA_ONSTACK, &plumbing.before_fatal[i]);
        if (plumbing.before_fatal[i].sa_handler == SIG_IGN)
            sigaction(fatal[i], &plumbing.before_fatal[i], NULL);
    }
    return true;
}

void signals_release(void)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i].number, &plumbing.before_caught[i], NULL);
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        sigaction(fatal[i], &plumbing.before_fatal[i], NULL);
    sigaltstack(&plumbing.stack_before, NULL);
    close(plumbing.wake[0]);
    close(plumbing.wake[1]);
}

int signals_descriptor(void)
{
    return plumbing.wake[0];
}

void signals_acknowledge(void)
{
    char bytes[256];
    (void)!read(plumbing.wake[0], bytes, sizeof bytes);
}

bool signals_take(enum input_kind *kind)
{
    for (size_t i = 0; plumbing.waiting && i < COUNT_OF(caught); i++) {
        const unsigned bit = 1U << caught[i].kind;
        *kind = caught[i].kind;
        if (atomic_fetch_and(&plumbing.waiting, ~bit) & bit)
            return true;
    }
    return false;
}

bool signals_want_quit(void)
{
    return plumbing.waiting & 1U << INPUT_QUIT;
}

void signals_stop(void)
{
    struct sigaction ours;
    handle(SIGTSTP, SIG_DFL, 0, &ours);
    kill(0, SIGTSTP); /* the whole job, or the shell goes on waiting for a wrapper script */
    sigaction(SIGTSTP, &ours, NULL);
    note(SIGCONT);
}
