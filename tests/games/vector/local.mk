check_PROGRAMS += tests/games/vector/rules_test tests/games/vector/solver_test \
	tests/games/vector/view_test
check_PROGRAMS += tests/games/vector/beacons_test tests/games/vector/bearing_test \
	tests/games/vector/drift_test tests/games/vector/gale_test \
	tests/games/vector/quests_test tests/games/vector/thrust_test
EXTRA_DIST += tests/games/vector/flights.h
