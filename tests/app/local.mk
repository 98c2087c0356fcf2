check_PROGRAMS += tests/app/screens_test
