libarcade_a_SOURCES += src/games/registry.c src/games/registry.h

include src/games/money/local.mk
include src/games/plinko/local.mk
include src/games/vector/local.mk
include src/games/pinball/local.mk
include src/games/trig/local.mk
include src/games/algebra/local.mk
