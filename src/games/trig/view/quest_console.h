/* The knobs of a quest as sliders, which also take typed values such as 2.5 or 5pi/6. */
#pragma once

#include "games/trig/quests/console.h"
#include "ui/quest_view.h"

/* Each quest's `self` begins with one. */
struct console_view {
    struct rect rows[KNOBS_MAX]; /* the quest's view places them; empty leaves a knob out */
    const char *labels[KNOBS_MAX];
    colour inks[KNOBS_MAX];
    char typed[10]; /* it becomes a move when the player leaves the knob, or spins */
    int typing_in;
    bool has_just_spun;
    bool refused; /* it stays for Backspace to mend, until another is typed */
};

extern const struct view trig_quest_view;
extern const struct quest_view trig_wheel_view, trig_waves_view, trig_peel_view, trig_flowers_view;

/* Lists the sliders and the Spin button. The hint may be NULL, for the usual one. */
void trig_console_report(struct console_view *view, const struct quest_scene *quest,
                         const char *hint, struct view_report *report);

/* As in struct quest_view. */
bool trig_console_input(void *self, const struct quest_scene *quest, const struct input *input);
void trig_console_act(void *self, const struct quest_scene *quest, const struct action *action);

/* Writes the value of each knob that has no slider just now. */
void trig_console_draw(const struct console_view *view, const struct quest_scene *quest,
                       struct canvas *canvas);

/* The columns that a knob's reading needs. */
int trig_reading_columns(const struct knob *knob);

/* The spin that is being shown or is about to be; NULL once all are over. */
const struct cue *trig_spin_cue(const struct quest_scene *quest);

/* How much of the last spin has been shown, from 0 to 1; 0 if there has been none. */
double trig_spin_share(const struct quest_scene *quest);

struct pacing trig_spin_pacing(const struct event *event, int duration_ms);
