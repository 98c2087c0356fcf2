# Each NAME_test.c is one program: it defines test_suite() and is listed in its folder's local.mk.
check_LIBRARIES += tests/support/libsupport.a
tests_support_libsupport_a_SOURCES = \
	tests/support/arcade_driver.c tests/support/arcade_driver.h \
	tests/support/canvas_text.c tests/support/canvas_text.h \
	tests/support/folders.c tests/support/folders.h \
	tests/support/main.c tests/support/suite.h \
	tests/support/moments.c tests/support/moments.h \
	tests/support/quest_examples.c tests/support/quest_examples.h \
	tests/support/random_moves.c tests/support/random_moves.h \
	tests/support/rosters.h \
	tests/support/rounds.c tests/support/rounds.h \
	tests/support/embedded.h tests/support/quest_tries.h tests/support/text_files.h
AM_CPPFLAGS += $(TEST_CFLAGS) -DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"'
LDADD = tests/support/libsupport.a libarcade.a $(DEPS_LIBS) $(TEST_LIBS)
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
AM_TESTS_ENVIRONMENT = \
	export LSAN_OPTIONS='suppressions=$(abs_srcdir)/tests/support/leaks.supp:print_suppressions=0';
EXTRA_DIST += tests/support/leaks.supp
dist_check_SCRIPTS += tests/layers_test.sh
EXTRA_DIST += tests/support/commands.sh

if !HAVE_TEST_LIBRARIES
# Naming check-am through a variable adds to automake's rule, where naming it would replace it.
before_tests = check-am
$(before_tests): missing-test-libraries
missing-test-libraries:
	@echo "make check needs the check and vterm libraries (on Debian: check libvterm-dev)." >&2
	@echo "Install them and run configure again." >&2; exit 1
endif

include tests/base/local.mk
include tests/classroom/local.mk
include tests/cli/local.mk
include tests/engine/local.mk
include tests/gfx/local.mk
include tests/conformance/local.mk
include tests/replays/local.mk
include tests/ui/local.mk
include tests/app/local.mk
include tests/term/local.mk
include tests/e2e/local.mk
include tests/store/local.mk
include tests/progress/local.mk
include tests/server/local.mk
include tests/bench/local.mk

EXTRA_PROGRAMS += tests/support/picture
.PHONY: picture
picture: tests/support/picture$(EXEEXT)
	tests/support/picture
