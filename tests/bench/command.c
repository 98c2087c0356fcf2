#include "bench/command.h"

#include "base/clock.h"
#include "bench/bench.h"

#include <fcntl.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

struct command_result command_run(const char *const *words, const char *input)
{
    int in[2];
    int errors[2];
    if (pipe2(in, O_CLOEXEC) != 0 || pipe2(errors, O_CLOEXEC) != 0 ||
        write(in[1], input, strlen(input)) < 0)
        bench_fail("cannot make a pipe");
    const int64_t start_us = clock_steady_us();
    const pid_t child = fork();
    if (child == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
        dup2(errors[1], STDERR_FILENO);
        execvp(words[0], (char *const *)words);
        _exit(127);
    }
    close(in[0]);
    close(in[1]);
    close(errors[1]);
    bool silent = true;
    char bytes[512];
    for (ssize_t count; (count = read(errors[0], bytes, sizeof bytes)) > 0; silent = false)
        (void)!write(STDERR_FILENO, bytes, (size_t)count);
    close(errors[0]);
    int status = -1;
    struct rusage usage = {0};
    if (child > 0)
        wait4(child, &status, 0, &usage);
    return (struct command_result){silent && status == 0, bench_ms_since(start_us),
                                   (double)usage.ru_maxrss / 1024};
}

struct command_result command_must(const char *const *words)
{
    const struct command_result result = command_run(words, "");
    if (!result.clean)
        bench_fail("%s %s failed", words[0], words[1]);
    return result;
}
