check_PROGRAMS += tests/games/money/rules_test tests/games/money/view_test
