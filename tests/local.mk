# Each NAME_test.c is one program: it defines test_suite() and is listed in its folder's local.mk.
check_LIBRARIES += tests/support/libsupport.a
tests_support_libsupport_a_SOURCES = \
	tests/support/main.c tests/support/suite.h \
	tests/support/rounds.c tests/support/rounds.h
AM_CPPFLAGS += $(TEST_CFLAGS) -DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"'
LDADD = tests/support/libsupport.a libarcade.a $(DEPS_LIBS) $(TEST_LIBS)
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh

include tests/games/money/local.mk
