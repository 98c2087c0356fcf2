check_PROGRAMS += tests/games/plinko/odds_test tests/games/plinko/paths_test \
	tests/games/plinko/quests_test tests/games/plinko/rules_test tests/games/plinko/view_test
EXTRA_DIST += tests/games/plinko/chance_of_bin.h
