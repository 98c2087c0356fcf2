/* A failure or refusal in words: what, where, and what to do. */
#pragma once

#include <stdbool.h>

enum { ERROR_MAX_BYTES = 512 };

struct error {
    char text[ERROR_MAX_BYTES];
};

/* Control characters and invalid UTF-8 are replaced, so users' text is safe to quote. The
 * arguments may include error->text, to add context. A NULL error is ignored. */
void error_set(struct error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* For `return fail(error, ...)`. */
#define fail(...) (error_set(__VA_ARGS__), false)
