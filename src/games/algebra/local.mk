GAME_FILES += data/algebra.json
libarcade_a_SOURCES += \
	src/games/algebra/quests/balance.c src/games/algebra/quests/balance.h \
	src/games/algebra/quests/balance_deal.c \
	src/games/algebra/quests/branches.c src/games/algebra/quests/branches.h \
	src/games/algebra/quests/chart.c src/games/algebra/quests/chart.h \
	src/games/algebra/quests/chart_deal.c \
	src/games/algebra/quests/choice.c src/games/algebra/quests/choice.h \
	src/games/algebra/quests/desk.c src/games/algebra/quests/desk.h \
	src/games/algebra/quests/dice.c src/games/algebra/quests/dice.h \
	src/games/algebra/quests/hand.c src/games/algebra/quests/hand.h \
	src/games/algebra/quests/mend.c src/games/algebra/quests/mend.h \
	src/games/algebra/quests/pairs.c src/games/algebra/quests/pairs.h \
	src/games/algebra/quests/paper.c \
	src/games/algebra/quests/quests.c \
	src/games/algebra/quests/ranges.c src/games/algebra/quests/ranges.h \
	src/games/algebra/quests/ranges_deal.c \
	src/games/algebra/quests/river.c src/games/algebra/quests/river.h \
	src/games/algebra/quests/river_deal.c \
	src/games/algebra/quests/roots.c src/games/algebra/quests/roots.h \
	src/games/algebra/quests/subject.c src/games/algebra/quests/subject.h \
	src/games/algebra/quests/subject_deal.c \
	src/games/algebra/quests/volley.c \
	src/games/algebra/rules/algebra.h \
	src/games/algebra/rules/describe.c \
	src/games/algebra/rules/equation.c src/games/algebra/rules/equation.h \
	src/games/algebra/rules/events.c src/games/algebra/rules/events.h \
	src/games/algebra/rules/investigate.c \
	src/games/algebra/rules/method.c src/games/algebra/rules/method.h \
	src/games/algebra/rules/pack.c \
	src/games/algebra/rules/puzzle.c \
	src/games/algebra/rules/rational.c src/games/algebra/rules/rational.h \
	src/games/algebra/rules/rules.c \
	src/games/algebra/rules/score.c \
	src/games/algebra/rules/slips.c src/games/algebra/rules/slips.h \
	src/games/algebra/rules/solver.c \
	src/games/algebra/rules/stages.c src/games/algebra/rules/stages.h \
	src/games/algebra/rules/terms.c src/games/algebra/rules/terms.h \
	src/games/algebra/rules/tokens.c src/games/algebra/rules/tokens.h \
	src/games/algebra/rules/tutor.c \
	src/games/algebra/rules/wide/coach.c \
	src/games/algebra/rules/wide/diagnose.c src/games/algebra/rules/wide/diagnose.h \
	src/games/algebra/rules/wide/diagnose_formula.c \
	src/games/algebra/rules/wide/diagnose_pair.c \
	src/games/algebra/rules/wide/diagnose_quadratic.c \
	src/games/algebra/rules/wide/eliminating.c \
	src/games/algebra/rules/wide/evidence.c src/games/algebra/rules/wide/evidence.h \
	src/games/algebra/rules/wide/expanding.c \
	src/games/algebra/rules/wide/factorising.c \
	src/games/algebra/rules/wide/isolating.c \
	src/games/algebra/rules/wide/judge.c \
	src/games/algebra/rules/wide/lesson.h \
	src/games/algebra/rules/wide/operate.c \
	src/games/algebra/rules/wide/polynomial.c src/games/algebra/rules/wide/polynomial.h \
	src/games/algebra/rules/wide/progress.c \
	src/games/algebra/rules/wide/solutions.c \
	src/games/algebra/rules/wide/statement.c src/games/algebra/rules/wide/statement.h \
	src/games/algebra/rules/wide/task.c src/games/algebra/rules/wide/task.h \
	src/games/algebra/rules/wider.c \
	src/games/algebra/rules/working.c \
	src/games/algebra/rules/worksheet/columns.c src/games/algebra/rules/worksheet/columns.h \
	src/games/algebra/rules/worksheet/margins.c src/games/algebra/rules/worksheet/margins.h \
	src/games/algebra/rules/worksheet/notation.c src/games/algebra/rules/worksheet/notation.h \
	src/games/algebra/rules/worksheet/scan.h \
	src/games/algebra/rules/worksheet/worksheet.c src/games/algebra/rules/worksheet/worksheet.h \
	src/games/algebra/rules/worm.c \
	src/games/algebra/view/balance.c \
	src/games/algebra/view/cues.c \
	src/games/algebra/view/dialog.c \
	src/games/algebra/view/hud.c \
	src/games/algebra/view/input.c \
	src/games/algebra/view/keypad.c src/games/algebra/view/keypad.h \
	src/games/algebra/view/lock.c \
	src/games/algebra/view/mistakes.c \
	src/games/algebra/view/quests/airship.c src/games/algebra/view/quests/airship.h \
	src/games/algebra/view/quests/balance_view.c \
	src/games/algebra/view/quests/bench.c src/games/algebra/view/quests/bench.h \
	src/games/algebra/view/quests/cannon.c src/games/algebra/view/quests/cannon.h \
	src/games/algebra/view/quests/dials.c src/games/algebra/view/quests/dials.h \
	src/games/algebra/view/quests/entry.c src/games/algebra/view/quests/entry.h \
	src/games/algebra/view/quests/layers.c \
	src/games/algebra/view/quests/ledger.c \
	src/games/algebra/view/quests/lines.c src/games/algebra/view/quests/lines.h \
	src/games/algebra/view/quests/mend_view.c \
	src/games/algebra/view/quests/number_line.c src/games/algebra/view/quests/number_line.h \
	src/games/algebra/view/quests/pairs_view.c \
	src/games/algebra/view/quests/pans.c \
	src/games/algebra/view/quests/picture.h \
	src/games/algebra/view/quests/ranges_view.c \
	src/games/algebra/view/quests/recap.c src/games/algebra/view/quests/recap.h \
	src/games/algebra/view/quests/riverside.c src/games/algebra/view/quests/riverside.h \
	src/games/algebra/view/quests/roots_view.c \
	src/games/algebra/view/quests/sea.c src/games/algebra/view/quests/sea.h \
	src/games/algebra/view/quests/showing.c \
	src/games/algebra/view/quests/sprites.c src/games/algebra/view/quests/sprites.h \
	src/games/algebra/view/quests/subject_view.c \
	src/games/algebra/view/quests/tiles.c \
	src/games/algebra/view/quests/treetop.c src/games/algebra/view/quests/treetop.h \
	src/games/algebra/view/quests/views.c src/games/algebra/view/quests/views.h \
	src/games/algebra/view/typeset.c src/games/algebra/view/typeset.h \
	src/games/algebra/view/view.c src/games/algebra/view/view.h \
	src/games/algebra/view/working.c

include tests/games/algebra/local.mk
