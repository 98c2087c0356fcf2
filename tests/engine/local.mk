check_PROGRAMS += tests/engine/clocks_test tests/engine/round_test
