GAME_FILES += data/vector.json
libarcade_a_SOURCES += \
	src/games/vector/quests/beacons.c \
	src/games/vector/quests/bearing.c src/games/vector/quests/bearing.h \
	src/games/vector/quests/bearing_deal.c \
	src/games/vector/quests/bearing_log.c \
	src/games/vector/quests/bearing_raid.c \
	src/games/vector/quests/bearing_shot.c \
	src/games/vector/quests/bearing_slips.c \
	src/games/vector/quests/drift.c src/games/vector/quests/drift.h \
	src/games/vector/quests/gale.c src/games/vector/quests/gale.h \
	src/games/vector/quests/legs.c src/games/vector/quests/legs.h \
	src/games/vector/quests/pairs.c src/games/vector/quests/pairs.h \
	src/games/vector/quests/paper.c \
	src/games/vector/quests/quests.c \
	src/games/vector/quests/sky.c src/games/vector/quests/sky.h \
	src/games/vector/quests/thrust.c src/games/vector/quests/thrust.h \
	src/games/vector/quests/thrust_deal.c \
	src/games/vector/quests/tour.c src/games/vector/quests/tour.h \
	src/games/vector/quests/tour_deal.c \
	src/games/vector/rules/describe.c \
	src/games/vector/rules/events.c src/games/vector/rules/events.h \
	src/games/vector/rules/generator.c \
	src/games/vector/rules/puzzle.c \
	src/games/vector/rules/rating.c \
	src/games/vector/rules/rules.c \
	src/games/vector/rules/sector.c src/games/vector/rules/sector.h \
	src/games/vector/rules/solver.c \
	src/games/vector/rules/vector.h \
	src/games/vector/view/backdrop.c \
	src/games/vector/view/flight.c \
	src/games/vector/view/input.c \
	src/games/vector/view/labels.c \
	src/games/vector/view/panel.c \
	src/games/vector/view/plan.c \
	src/games/vector/view/preview.c \
	src/games/vector/view/quest_bearing.c \
	src/games/vector/view/quest_consoles.c src/games/vector/view/quest_consoles.h \
	src/games/vector/view/quest_drift.c \
	src/games/vector/view/quest_gale.c \
	src/games/vector/view/quest_radar.c src/games/vector/view/quest_radar.h \
	src/games/vector/view/quest_sky.c src/games/vector/view/quest_sky.h \
	src/games/vector/view/quest_thrust.c \
	src/games/vector/view/quest_tour.c \
	src/games/vector/view/view.c src/games/vector/view/view.h

include tests/games/vector/local.mk
