GAME_FILES += data/trig.json
libarcade_a_SOURCES += \
	src/games/trig/describe.c \
	src/games/trig/drawing.c src/games/trig/drawing.h \
	src/games/trig/puzzle.c \
	src/games/trig/rules.c \
	src/games/trig/solver.c \
	src/games/trig/view.c src/games/trig/view.h \
	src/games/trig/view_draw.c \
	src/games/trig/view_gallery.c \
	src/games/trig/view_input.c \
	src/games/trig/view_layout.c \
	src/games/trig/view_panel.c \
	src/games/trig/view_pose.c \
	src/games/trig/view_wave.c \
	src/games/trig/view_wheel.c \
	src/games/trig/wave.c src/games/trig/wave.h \
	src/games/trig/trig.h
