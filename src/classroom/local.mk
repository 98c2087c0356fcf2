libarcade_a_SOURCES += \
	src/classroom/activity.c src/classroom/activity.h \
	src/classroom/assignments.c src/classroom/assignments.h \
	src/classroom/audience.c src/classroom/audience.h \
	src/classroom/class_work.c src/classroom/class_work.h \
	src/classroom/classes.c src/classroom/classes.h \
	src/classroom/collect.c src/classroom/collect.h \
	src/classroom/enrol.c src/classroom/enrol.h \
	src/classroom/exchange.c src/classroom/exchange.h \
	src/classroom/groups.c src/classroom/groups.h \
	src/classroom/headings.c src/classroom/headings.h \
	src/classroom/level_list.c src/classroom/level_list.h \
	src/classroom/list_table.c src/classroom/list_table.h \
	src/classroom/list_words.c src/classroom/list_words.h \
	src/classroom/marks.c src/classroom/marks.h \
	src/classroom/name_columns.c src/classroom/name_columns.h \
	src/classroom/name_likeness.c src/classroom/name_likeness.h \
	src/classroom/non_pupils.c src/classroom/non_pupils.h \
	src/classroom/pins.c src/classroom/pins.h \
	src/classroom/preview.c src/classroom/preview.h \
	src/classroom/pupils.c src/classroom/pupils.h \
	src/classroom/race.c src/classroom/race.h \
	src/classroom/record_checks.c src/classroom/record_checks.h \
	src/classroom/report.c src/classroom/report.h \
	src/classroom/report_csv.c src/classroom/report_csv.h \
	src/classroom/report_json.c \
	src/classroom/room.c src/classroom/room.h \
	src/classroom/roster.c src/classroom/roster.h \
	src/classroom/secret_hash.c src/classroom/secret_hash.h \
	src/classroom/set_work.c src/classroom/set_work.h \
	src/classroom/sheet.c src/classroom/sheet.h \
	src/classroom/slip_examples.c \
	src/classroom/slip_reel.c src/classroom/slip_reel.h \
	src/classroom/slips.c src/classroom/slips.h \
	src/classroom/teachers.c src/classroom/teachers.h \
	src/classroom/terms.c src/classroom/terms.h \
	src/classroom/tries.c src/classroom/tries.h

# In a folder of its own, as each file directly in data/ is a game.
EXTRA_DIST += data/classroom/list_words.json
nodist_libarcade_a_SOURCES += data/list_words.c
data/list_words.c: data/classroom/list_words.json
	$(AM_V_GEN)$(EMBED) $(srcdir)/data/classroom/list_words.json >$@.tmp && mv $@.tmp $@
