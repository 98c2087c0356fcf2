check_PROGRAMS += tests/term/term_test
