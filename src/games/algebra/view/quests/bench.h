/* What the views of a hand of cards share: choosing one, typing its lines, and showing the line in
 * large type with the working in a trail under it. */
#pragma once

#include "games/algebra/quests/hand.h"
#include "games/algebra/view/quests/entry.h"
#include "games/algebra/view/quests/picture.h"

struct bench {
    struct line_entry entry;
    struct rect middle;
    struct desk earlier; /* a worked solution's first card, which the board has cleared away */
};

/* Without a label for Enter, nothing can be typed. */
void algebra_bench_update(struct bench *bench, const struct quest_scene *quest,
                          const char *enter_label, struct view_report *report);
void algebra_bench_choose(const struct quest_scene *quest, int card);
bool algebra_bench_input(struct bench *bench, const struct quest_scene *quest,
                         const struct input *input);
/* `self` is a bench, so this can be a view's `act`. */
void algebra_bench_act(void *self, const struct quest_scene *quest, const struct action *action);

/* For four cards that are set out two by two. */
struct rect algebra_bench_card_at(struct rect cards, int card);

/* Chooses one of those by its letter or a click. Any other input is typing. */
bool algebra_bench_pick(struct bench *bench, const struct quest_scene *quest, struct rect cards,
                        const struct input *input);

/* For the events of the desk and of choosing. */
struct pacing algebra_bench_pace(const struct hand *hand, const struct event *event, int answer_ms);

/* Gives the card on show, or NO_CHOICE. A worked solution goes through two. */
struct showing algebra_bench_showing(const struct bench *bench, const struct quest_scene *quest,
                                     int *card);

/* What is left of the area under the line and its trail. */
struct rect algebra_bench_rest(struct rect area, enum glyph_tier tier,
                               const struct showing *showing);
void algebra_bench_draw(struct canvas *canvas, struct rect area, const struct showing *showing);

/* Draws all the lines of a worked solution that has run. Returns the area that is left. */
struct rect algebra_bench_draw_worked(const struct bench *bench, const struct hand *hand,
                                      struct canvas *canvas);

colour algebra_card_ink(int card);
