check_PROGRAMS += tests/games/algebra/pack_test tests/games/algebra/pictures_test \
	tests/games/algebra/wide_test tests/games/algebra/quests_test \
	tests/games/algebra/maths_test tests/games/algebra/rules_test \
	tests/games/algebra/problems_test tests/games/algebra/view_test \
	tests/games/algebra/mend_test tests/games/algebra/pairs_test tests/games/algebra/roots_test \
	tests/games/algebra/ranges_test tests/games/algebra/balance_test tests/games/algebra/subject_test
