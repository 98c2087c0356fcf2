/* Mend on screen: the bird's line in large type, the treetop, and where to retype a branch. */
#include "games/algebra/view/quests/entry.h"
#include "games/algebra/view/quests/picture.h"
#include "games/algebra/view/quests/treetop.h"
#include "games/algebra/view/quests/views.h"

#include "base/clock.h"

enum { HOP_MS = 1300, PECK_MS = 2000, SNUG_ROWS = 12, ROOMY_ROWS = 22 };

struct mend_view {
    struct line_entry entry;
    struct rect headline, picture;
};

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct mend_view *view = self;
    const bool is_typing = !entry_is_empty(&view->entry);
    controls_add_button(&report->controls, "hop", is_typing ? 0 : ' ', "Hop")->move = "hop";
    view->picture =
        algebra_entry_update(&view->entry, quest, is_typing ? "Mend it" : "Edit the line", report);
    rect_take_top(&view->picture, view->picture.h > SNUG_ROWS);
    view->headline = rect_take_top(
        &view->picture, view->picture.h >= ROOMY_ROWS ? MATHS_TALL_ROWS : MATHS_LARGE_ROWS);
    report->keys = "↑ ↓ pick a branch";
    text_copy(report->hint, sizeof report->hint,
              "Each branch does a step to both sides. Is its line right?");
}

static bool take_input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct mend_view *view = self;
    const struct tree *tree = quest->board;
    const int step = input_is_key(input, K_DOWN) - input_is_key(input, K_UP);
    int chosen = step == 0 ? NO_BRANCH : clamp_int(tree->pick + step, 0, BRANCHES - 1);
    for (int i = 0; i < BRANCHES && input->kind == INPUT_PRESS; i++)
        if (rect_contains(algebra_branch_place(view->picture, i), input->x, input->y))
            chosen = i;
    if (chosen == NO_BRANCH)
        return algebra_entry_input(&view->entry, &tree->desk, input);
    if (chosen != tree->pick)
        scene_move(quest->scene, "pick %d", chosen + 1);
    return true;
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    struct mend_view *view = self;
    const struct tree *tree = quest->board;
    if (action_is(action, "enter") && entry_is_empty(&view->entry))
        text_field_set(&view->entry.field,
                       algebra_tree_line_text(tree_perch(tree)->branches[tree->pick].shown).text);
    else
        algebra_entry_act(&view->entry, quest, action);
}

static struct pacing pace(const void *board, const struct event *event)
{
    (void)board;
    if (event->type != &algebra_flight_event)
        return (struct pacing){0};
    const bool pecks = event_get(event, algebra_flight_fields).flight >= FLIGHT_CATCH;
    return (struct pacing){pecks ? PECK_MS : HOP_MS, .min_frames = 3, .hold = HOLD_SKIPPABLE};
}

static struct treetop treetop_of(const struct quest_scene *quest)
{
    const struct tree *tree = quest->board;
    const struct cue *right = quest_cue(quest, &quest_right_event);
    const struct cue *cue = quest_cue_to_come(quest, &algebra_flight_event);
    struct treetop top = {tree,
                          tree->hops,
                          tree->pick,
                          .wriggle = (double)quest->scene->decor_ms / MS_PER_S,
                          .prize = algebra_prize_of(quest),
                          .homecoming = right ? right->progress : 1};
    if (cue) {
        const struct algebra_flight_fields flight = event_get(&cue->event, algebra_flight_fields);
        top.perch = flight.perch;
        top.pick = flight.branch;
        top.is_flying = true;
        top.flight = (enum flight)flight.flight;
        top.ends_in_dark = flight.dark;
        top.progress = cue->progress;
    }
    return top;
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct mend_view *view = self;
    const struct treetop top = treetop_of(quest);
    const struct tree_line line = top.tree->perches[top.perch].line;
    algebra_draw_maths(canvas, view->headline,
                       bold(algebra_tree_steps(line) == 0 ? COLOUR_GOOD : COLOUR_BRIGHT),
                       algebra_tree_line_text(line).text);
    algebra_draw_treetop(canvas, view->picture, &top);
    algebra_entry_draw(&view->entry, quest, "Should be ▸", canvas);
}

const struct quest_view algebra_mend_view = {
    sizeof(struct mend_view), update, take_input, act, pace, draw, NULL};
