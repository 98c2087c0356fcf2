check_PROGRAMS += tests/ui/controls_test
