GAME_FILES += data/pinball.json
libarcade_a_SOURCES += \
	src/games/pinball/quests/chase.c src/games/pinball/quests/chase.h \
	src/games/pinball/quests/chase_deal.c src/games/pinball/quests/chase_rescue.c \
	src/games/pinball/quests/chase_deal.c src/games/pinball/quests/chase_routes.c \
	src/games/pinball/quests/chase_words.c \
	src/games/pinball/quests/images.c src/games/pinball/quests/images.h \
	src/games/pinball/quests/orbit.c src/games/pinball/quests/orbit.h \
	src/games/pinball/quests/orbit_misses.c src/games/pinball/quests/orbit_tables.c \
	src/games/pinball/quests/paper.c \
	src/games/pinball/quests/periscope.c src/games/pinball/quests/periscope.h \
	src/games/pinball/quests/quests.c \
	src/games/pinball/quests/table.c src/games/pinball/quests/table.h \
	src/games/pinball/quests/web.c src/games/pinball/quests/web.h \
	src/games/pinball/quests/web_facts.c src/games/pinball/quests/web_facts.h \
	src/games/pinball/rules/describe.c \
	src/games/pinball/rules/events.c src/games/pinball/rules/events.h \
	src/games/pinball/rules/folds.c src/games/pinball/rules/folds.h \
	src/games/pinball/rules/invent.c \
	src/games/pinball/rules/miss.c \
	src/games/pinball/rules/pinball.h \
	src/games/pinball/rules/puzzle.c \
	src/games/pinball/rules/room.c src/games/pinball/rules/room.h \
	src/games/pinball/rules/rules.c \
	src/games/pinball/rules/solver.c \
	src/games/pinball/rules/unfold.c \
	src/games/pinball/view/backdrop.c \
	src/games/pinball/view/bounces.c \
	src/games/pinball/view/chase_picture.c src/games/pinball/view/chase_picture.h \
	src/games/pinball/view/drawing.c src/games/pinball/view/drawing.h \
	src/games/pinball/view/input.c \
	src/games/pinball/view/panel.c \
	src/games/pinball/view/preview.c \
	src/games/pinball/view/proof.c \
	src/games/pinball/view/quest_chase.c \
	src/games/pinball/view/quest_images.c \
	src/games/pinball/view/quest_orbit.c \
	src/games/pinball/view/quest_periscope.c \
	src/games/pinball/view/quest_table.c src/games/pinball/view/quest_table.h \
	src/games/pinball/view/table.c \
	src/games/pinball/view/unfolding.c \
	src/games/pinball/view/view.c src/games/pinball/view/view.h

include tests/games/pinball/local.mk
