check_PROGRAMS += tests/games/money/rules_test
