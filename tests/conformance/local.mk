check_PROGRAMS += tests/conformance/rules_test tests/conformance/rules_fuzz_test
EXTRA_DIST += tests/conformance/rules_suite.h
check_PROGRAMS += tests/conformance/screens_test
