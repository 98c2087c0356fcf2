dist_check_SCRIPTS += tests/cli/manual_test.sh
