GAME_FILES += data/money.json
libarcade_a_SOURCES += \
	src/games/money/quests/audit.c \
	src/games/money/quests/curtain.c \
	src/games/money/quests/deck.c src/games/money/quests/deck.h \
	src/games/money/quests/loops.c \
	src/games/money/quests/paper.c \
	src/games/money/quests/quests.c \
	src/games/money/quests/rewind.c \
	src/games/money/quests/show.c src/games/money/quests/show.h \
	src/games/money/quests/shuffle.c src/games/money/quests/shuffle.h \
	src/games/money/quests/tidy.c src/games/money/quests/tidy.h \
	src/games/money/rules/events.c src/games/money/rules/events.h \
	src/games/money/rules/money.h \
	src/games/money/rules/puzzle.c \
	src/games/money/rules/rules.c \
	src/games/money/view/braid.c src/games/money/view/braid.h \
	src/games/money/view/draw.c \
	src/games/money/view/recap.c \
	src/games/money/view/stage.c src/games/money/view/stage.h \
	src/games/money/view/stage_band.c \
	src/games/money/view/stage_input.c \
	src/games/money/view/stage_notes.c \
	src/games/money/view/stage_strands.c \
	src/games/money/view/table.c src/games/money/view/table.h \
	src/games/money/view/view.c src/games/money/view/view.h \
	src/games/money/view/wiring.c src/games/money/view/wiring.h

include tests/games/money/local.mk
