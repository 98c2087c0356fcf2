GAME_FILES += data/money.json
libarcade_a_SOURCES += \
	src/games/money/money.h \
	src/games/money/puzzle.c \
	src/games/money/rules.c \
	src/games/money/table.c src/games/money/table.h \
	src/games/money/view.c src/games/money/view.h \
	src/games/money/view_draw.c
