GAME_FILES += data/vector.json
libarcade_a_SOURCES += \
	src/games/vector/describe.c \
	src/games/vector/generator.c \
	src/games/vector/puzzle.c \
	src/games/vector/rules.c \
	src/games/vector/sector.c \
	src/games/vector/sector.h \
	src/games/vector/solver.c \
	src/games/vector/vector.h \
	src/games/vector/view.c \
	src/games/vector/view.h \
	src/games/vector/view_backdrop.c \
	src/games/vector/view_flight.c \
	src/games/vector/view_input.c \
	src/games/vector/view_labels.c \
	src/games/vector/view_panel.c \
	src/games/vector/view_plan.c \
	src/games/vector/view_preview.c
