AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests $(DEPS_CFLAGS)
# Fused multiply-add would make a replay's result depend on the compiler.
AM_CFLAGS = -std=c11 -ffp-contract=off -Wall -Wextra -Wconversion -Wshadow $(HARDENING_CFLAGS)
AM_LDFLAGS = $(HARDENING_LDFLAGS)

noinst_LIBRARIES = libarcade.a
libarcade_a_SOURCES =
nodist_libarcade_a_SOURCES = $(GAME_FILES:.json=.c)
GAME_FILES =

check_PROGRAMS =
check_LIBRARIES =
dist_check_SCRIPTS =
TESTS = $(check_PROGRAMS) $(dist_check_SCRIPTS)
EXTRA_PROGRAMS =
EXTRA_DIST = $(GAME_FILES) build-aux/embed.awk
CLEANFILES = $(EXTRA_PROGRAMS) $(nodist_libarcade_a_SOURCES)

EMBED = $(MKDIR_P) data && LC_ALL=C $(AWK) -v name="$$(basename $@ .c)" -f $(srcdir)/build-aux/embed.awk
$(nodist_libarcade_a_SOURCES): build-aux/embed.awk
.json.c:
	$(AM_V_GEN)$(EMBED) $< >$@.tmp && mv $@.tmp $@

include src/base/local.mk
include src/engine/local.mk
include src/gfx/local.mk
include src/term/local.mk
include src/ui/local.mk
include src/games/local.mk
include src/store/local.mk
include src/progress/local.mk
include src/classroom/local.mk
include src/app/local.mk
include src/cli/local.mk
include tests/local.mk
include packaging/local.mk
