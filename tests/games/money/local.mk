check_PROGRAMS += tests/games/money/quests_test tests/games/money/rules_test tests/games/money/view_test tests/games/money/wiring_test
