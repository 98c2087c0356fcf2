bin_PROGRAMS = matharcade
matharcade_SOURCES = src/cli/main.c
matharcade_LDADD = libarcade.a $(DEPS_LIBS)

libarcade_a_SOURCES += \
	src/cli/art.c \
	src/cli/class.c src/cli/class.h \
	src/cli/class_assign.c src/cli/class_cards.c src/cli/class_import.c src/cli/class_report.c \
	src/cli/commands.c src/cli/commands.h \
	src/cli/complete.c \
	src/cli/data.c src/cli/data.h \
	src/cli/profile.c src/cli/replay.c src/cli/scores.c src/cli/stats.c src/cli/transfer.c \
	src/cli/daily.c \
	src/cli/database_path.c src/cli/database_path.h \
	src/cli/doctor.c \
	src/cli/help.c src/cli/help.h \
	src/cli/kiosk.c \
	src/cli/line_mode.c src/cli/line_mode.h \
	src/cli/line_reader.c src/cli/line_reader.h \
	src/cli/list.c \
	src/cli/narration.c src/cli/narration.h \
	src/cli/options.c src/cli/options.h \
	src/cli/output.c src/cli/output.h \
	src/cli/play.c src/cli/play.h \
	src/cli/puzzle_choice.c src/cli/puzzle_choice.h \
	src/cli/watch.c \
	src/cli/sim.c
