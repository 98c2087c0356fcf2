check_PROGRAMS += tests/games/pinball/chase_test tests/games/pinball/orbit_test \
	tests/games/pinball/quests_test \
	tests/games/pinball/rooms_test tests/games/pinball/rules_test \
	tests/games/pinball/view_test
EXTRA_DIST += tests/games/pinball/told.h
