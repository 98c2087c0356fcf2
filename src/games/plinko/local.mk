GAME_FILES += data/plinko.json
libarcade_a_SOURCES += \
	src/games/plinko/board.c src/games/plinko/board.h \
	src/games/plinko/describe.c \
	src/games/plinko/plinko.h \
	src/games/plinko/puzzle.c \
	src/games/plinko/rules.c \
	src/games/plinko/solver.c \
	src/games/plinko/view.c src/games/plinko/view.h \
	src/games/plinko/view_balls.c \
	src/games/plinko/view_bins.c \
	src/games/plinko/view_board.c \
	src/games/plinko/view_input.c \
	src/games/plinko/view_panel.c
