check_PROGRAMS += tests/games/plinko/rules_test
