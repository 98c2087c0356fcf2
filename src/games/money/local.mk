GAME_FILES += data/money.json
libarcade_a_SOURCES += \
	src/games/money/money.h \
	src/games/money/puzzle.c \
	src/games/money/rules.c
