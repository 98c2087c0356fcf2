check_PROGRAMS += tests/base/base_test
