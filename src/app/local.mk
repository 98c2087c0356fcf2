libarcade_a_SOURCES += \
	src/app/app.c src/app/app.h \
	src/app/arcade.c src/app/arcade.h \
	src/app/awards.c \
	src/app/class_watch.c \
	src/app/classroom.c src/app/classroom.h \
	src/app/command_line.c src/app/command_line.h \
	src/app/daily.c \
	src/app/drawing_shelf.c src/app/drawing_shelf.h \
	src/app/help.c \
	src/app/history.c \
	src/app/hub.c \
	src/app/leaderboard.c \
	src/app/levels.c \
	src/app/login.c \
	src/app/logo.c src/app/logo.h \
	src/app/page.c src/app/page.h \
	src/app/pause.c \
	src/app/pin.c \
	src/app/play.c src/app/play.h \
	src/app/play_draw.c \
	src/app/play_input.c \
	src/app/play_save.c \
	src/app/profiles.c \
	src/app/prompt.c \
	src/app/question.c src/app/question.h \
	src/app/results.c \
	src/app/resume.c \
	src/app/screens.h \
	src/app/set_work.c \
	src/app/settings.c \
	src/app/stats.c \
	src/app/toasts.c src/app/toasts.h \
	src/app/viewer.c \
	src/app/welcome.c
