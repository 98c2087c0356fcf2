GAME_FILES += data/plinko.json
libarcade_a_SOURCES += \
	src/games/plinko/quests/machine.c src/games/plinko/quests/machine.h \
	src/games/plinko/quests/odds.c src/games/plinko/quests/odds.h \
	src/games/plinko/quests/odds_advice.c \
	src/games/plinko/quests/odds_deal.c \
	src/games/plinko/quests/paper.c \
	src/games/plinko/quests/paths.c src/games/plinko/quests/paths.h \
	src/games/plinko/quests/paths_advice.c \
	src/games/plinko/quests/paths_deal.c \
	src/games/plinko/quests/quests.c \
	src/games/plinko/quests/sleuth.c src/games/plinko/quests/sleuth.h \
	src/games/plinko/quests/stall.c src/games/plinko/quests/stall.h \
	src/games/plinko/rules/board.c src/games/plinko/rules/board.h \
	src/games/plinko/rules/chances.c src/games/plinko/rules/chances.h \
	src/games/plinko/rules/describe.c \
	src/games/plinko/rules/events.c src/games/plinko/rules/events.h \
	src/games/plinko/rules/plinko.h \
	src/games/plinko/rules/puzzle.c \
	src/games/plinko/rules/rating.c \
	src/games/plinko/rules/rules.c \
	src/games/plinko/rules/solver.c \
	src/games/plinko/view/advice.c \
	src/games/plinko/view/bins.c \
	src/games/plinko/view/board.c \
	src/games/plinko/view/cascade.c \
	src/games/plinko/view/input.c \
	src/games/plinko/view/layout.c \
	src/games/plinko/view/machine.h \
	src/games/plinko/view/paddles.c \
	src/games/plinko/view/panel.c \
	src/games/plinko/view/quest_entry.c src/games/plinko/view/quest_entry.h \
	src/games/plinko/view/quest_lift.c src/games/plinko/view/quest_lift.h \
	src/games/plinko/view/quest_odds.c \
	src/games/plinko/view/quest_paths.c \
	src/games/plinko/view/quest_sleuth.c \
	src/games/plinko/view/quest_stage.c src/games/plinko/view/quest_stage.h \
	src/games/plinko/view/quest_stall.c \
	src/games/plinko/view/quest_till.c src/games/plinko/view/quest_till.h \
	src/games/plinko/view/stacks.c \
	src/games/plinko/view/view.c src/games/plinko/view/view.h

include tests/games/plinko/local.mk
