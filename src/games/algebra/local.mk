GAME_FILES += data/algebra.json
libarcade_a_SOURCES += \
	src/games/algebra/algebra.h \
	src/games/algebra/describe.c \
	src/games/algebra/equation.c src/games/algebra/equation.h \
	src/games/algebra/investigate.c \
	src/games/algebra/method.c src/games/algebra/method.h \
	src/games/algebra/pack.c \
	src/games/algebra/puzzle.c \
	src/games/algebra/rational.c src/games/algebra/rational.h \
	src/games/algebra/rules.c \
	src/games/algebra/score.c \
	src/games/algebra/shorthand.c \
	src/games/algebra/slips.c src/games/algebra/slips.h \
	src/games/algebra/solver.c \
	src/games/algebra/stages.c src/games/algebra/stages.h \
	src/games/algebra/terms.c src/games/algebra/terms.h \
	src/games/algebra/tokens.c src/games/algebra/tokens.h \
	src/games/algebra/tutor.c \
	src/games/algebra/view.c src/games/algebra/view.h \
	src/games/algebra/view_balance.c \
	src/games/algebra/view_dialog.c \
	src/games/algebra/view_hud.c \
	src/games/algebra/view_input.c \
	src/games/algebra/view_lock.c \
	src/games/algebra/view_working.c \
	src/games/algebra/working.c \
	src/games/algebra/worm.c
