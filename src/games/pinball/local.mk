GAME_FILES += data/pinball.json
libarcade_a_SOURCES += \
	src/games/pinball/describe.c \
	src/games/pinball/invent.c \
	src/games/pinball/pinball.h \
	src/games/pinball/puzzle.c \
	src/games/pinball/room.c src/games/pinball/room.h \
	src/games/pinball/rules.c \
	src/games/pinball/solver.c \
	src/games/pinball/view.c src/games/pinball/view.h \
	src/games/pinball/view_backdrop.c \
	src/games/pinball/view_bounces.c \
	src/games/pinball/view_input.c \
	src/games/pinball/view_panel.c \
	src/games/pinball/view_preview.c \
	src/games/pinball/view_proof.c \
	src/games/pinball/view_table.c
