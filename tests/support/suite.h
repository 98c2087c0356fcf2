/* What every test program shares: main() runs test_suite() and reports as TAP. */
#pragma once

#include "base/error.h"

/* check has a fail() too, long deprecated; ours is the one to keep. */
#pragma push_macro("fail")
#undef fail
#include <check.h>
#pragma pop_macro("fail")

Suite *test_suite(void);

/* A suite of one case, with a timeout that a busy machine under the sanitizers can meet. */
Suite *suite_of(const char *name, const TTest *const *tests, size_t count);

/* Defines test_suite() from the tests listed. */
#define TEST_SUITE(name, ...)                                                                      \
    Suite *test_suite(void)                                                                        \
    {                                                                                              \
        const TTest *const tests[] = {__VA_ARGS__};                                                \
        return suite_of(name, tests, sizeof tests / sizeof(const TTest *));                        \
    }

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in:\n%s", part, text)
