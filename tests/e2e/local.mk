tests_support_libsupport_a_SOURCES += tests/support/pty.c tests/support/pty.h
check_PROGRAMS += tests/e2e/arcade_test tests/e2e/progress_test
check_PROGRAMS += tests/e2e/stall_test tests/e2e/terminals_test
