check_PROGRAMS += tests/replays/golden_test
tests_replays_golden_test_SOURCES = \
	tests/replays/golden_test.c tests/replays/golden.c tests/replays/golden.h
EXTRA_DIST += $(srcdir)/tests/replays/*.json

EXTRA_PROGRAMS += tests/replays/record
tests_replays_record_SOURCES = \
	tests/replays/record.c tests/replays/golden.c tests/replays/stumble.c tests/replays/stumble.h
tests_replays_record_LDADD = libarcade.a $(DEPS_LIBS)

# See golden.h.
.PHONY: golden
golden: tests/replays/record$(EXEEXT)
	tests/replays/record '$(srcdir)/tests/replays/$(GAME)-$(LEVEL)-$(SEED).json' \
		$(GAME) $(LEVEL) $(SEED) $(MOVES)
