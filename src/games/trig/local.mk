GAME_FILES += data/trig.json
libarcade_a_SOURCES += \
	src/games/trig/quests/console.c src/games/trig/quests/console.h \
	src/games/trig/quests/course.c src/games/trig/quests/course.h \
	src/games/trig/quests/course_deal.c \
	src/games/trig/quests/course_search.c src/games/trig/quests/course_search.h \
	src/games/trig/quests/ferris.c src/games/trig/quests/ferris.h \
	src/games/trig/quests/flowers.c src/games/trig/quests/flowers.h \
	src/games/trig/quests/garden.c src/games/trig/quests/garden.h \
	src/games/trig/quests/paper.c \
	src/games/trig/quests/peel.c src/games/trig/quests/peel.h \
	src/games/trig/quests/quests.c \
	src/games/trig/quests/waves.c src/games/trig/quests/waves.h \
	src/games/trig/quests/waves_slips.c src/games/trig/quests/waves_slips.h \
	src/games/trig/quests/wheel.c src/games/trig/quests/wheel.h \
	src/games/trig/quests/wheel_slips.c src/games/trig/quests/wheel_slips.h \
	src/games/trig/rules/circles.c \
	src/games/trig/rules/describe.c \
	src/games/trig/rules/drawing.c src/games/trig/rules/drawing.h \
	src/games/trig/rules/events.c src/games/trig/rules/events.h \
	src/games/trig/rules/pad.c \
	src/games/trig/rules/puzzle.c \
	src/games/trig/rules/rules.c \
	src/games/trig/rules/sketch.c src/games/trig/rules/sketch.h \
	src/games/trig/rules/solver.c \
	src/games/trig/rules/survey.c src/games/trig/rules/survey.h \
	src/games/trig/rules/trig.h \
	src/games/trig/rules/wave.c src/games/trig/rules/wave.h \
	src/games/trig/view/draw.c \
	src/games/trig/view/finale.c \
	src/games/trig/view/gallery.c \
	src/games/trig/view/input.c \
	src/games/trig/view/layout.c \
	src/games/trig/view/pad.c \
	src/games/trig/view/panel.c \
	src/games/trig/view/pose.c \
	src/games/trig/view/quest_console.c src/games/trig/view/quest_console.h \
	src/games/trig/view/quest_flowers.c \
	src/games/trig/view/quest_graph.c src/games/trig/view/quest_graph.h \
	src/games/trig/view/quest_peel.c \
	src/games/trig/view/quest_waves.c \
	src/games/trig/view/quest_wheel.c \
	src/games/trig/view/view.c src/games/trig/view/view.h \
	src/games/trig/view/wave.c \
	src/games/trig/view/wheel.c

include tests/games/trig/local.mk
