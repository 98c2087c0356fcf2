check_PROGRAMS += tests/games/trig/art_test tests/games/trig/rules_test tests/games/trig/view_test
check_PROGRAMS += tests/games/trig/quests_test tests/games/trig/waves_test
dist_check_SCRIPTS += tests/games/trig/line_mode_test.sh
