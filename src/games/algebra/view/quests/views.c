/* The quests' host, whose task and board give way to the list of wrong lines in the results. */
#include "games/algebra/view/quests/views.h"

#include "games/algebra/quests/desk.h"
#include "games/algebra/view/quests/recap.h"
#include "games/algebra/view/view.h"

struct recapping_host {
    struct quest_host host; /* first, so that the host's own functions take it as it is */
    struct recap recap;
};

static void update(void *self, struct scene *scene, struct view_report *report)
{
    struct recapping_host *view = self;
    const struct quest_round *round = scene->state;
    quest_host_update(&view->host, scene, report);
    if (scene->shows_results && view->recap.total != round->wrong_tries)
        algebra_recap(scene->round, &view->recap);
}

static void draw(const void *self, const struct scene *scene, struct canvas *canvas)
{
    const struct recapping_host *view = self;
    struct rect area = rect_inset(scene->field, 1, 0);
    rect_take_bottom(&area, 1);
    if (scene->shows_results && view->recap.total > 0)
        algebra_draw_recap(canvas, area, &view->recap);
    else
        quest_host_draw(&view->host, scene, canvas);
}

static const struct quest_view *const views[] = {&algebra_balance_view, &algebra_mend_view,
                                                 &algebra_ranges_view,  &algebra_pairs_view,
                                                 &algebra_roots_view,   &algebra_subject_view};

const struct view algebra_quest_view = {.size = sizeof(struct recapping_host),
                                        .paper = ALGEBRA_PAPER,
                                        .accent = COLOUR_LETTER,
                                        .update = update,
                                        .input = quest_host_input,
                                        .act = quest_host_act,
                                        .pace = quest_host_pace,
                                        .draw = draw,
                                        .close = quest_host_close,
                                        .quest_views = views};
