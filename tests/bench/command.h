/* Running a command to its end, without a terminal. */
#pragma once

#include <stdbool.h>

struct command_result {
    bool clean; /* exit status 0, and nothing on standard error */
    double ms, peak_mib;
};

/* Its output is dropped, but its errors are shown. `input` must fit in a pipe. */
struct command_result command_run(const char *const *words, const char *input);

/* The same with no input. Unless it is clean, the benchmark ends. */
struct command_result command_must(const char *const *words);
