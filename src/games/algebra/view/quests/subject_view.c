/* Subject on screen: the formula in large type, the dials, the working, and the cannon. */
#include "games/algebra/view/quests/cannon.h"
#include "games/algebra/view/quests/dials.h"
#include "games/algebra/view/quests/entry.h"
#include "games/algebra/view/quests/lines.h"
#include "games/algebra/view/quests/views.h"

enum { VOLLEY_MS = 6500, ROOMY_ROWS = 22 };

struct subject_view {
    struct line_entry entry;
    struct rect headline, dials, scene;
};

static void lay_out(struct subject_view *view, const struct quest_scene *quest, struct rect area)
{
    const struct cannon *cannon = quest->board;
    area.h += quest->worked ? ENTRY_ROWS : 0;
    const bool is_roomy = area.h >= ROOMY_ROWS;
    /* A worked solution's lines matter more than large type. */
    const bool is_crowded =
        quest->worked && cannon->desk.line_count + MATHS_LARGE_ROWS + 2 > area.h;
    view->headline = rect_take_top(&area, is_roomy     ? MATHS_TALL_ROWS
                                          : is_crowded ? 1
                                                       : MATHS_LARGE_ROWS);
    area = rect_centred(area, 120, 26);
    view->dials = rect_take_top(&area, is_roomy || cannon->chosen == NO_CHOICE ? DIALS_MAX : 1);
    view->scene = area;
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct subject_view *view = self;
    const bool is_working = cannon_is_working(quest->board);
    lay_out(view, quest, algebra_entry_update(&view->entry, quest, "Test", report));
    report->keys = is_working ? "a letter and Enter: another dial" : "a letter chooses a dial";
    text_copy(report->hint, sizeof report->hint,
              is_working ? "Type the next line, or an operation such as -b or /2."
                         : "Which dial has a notch for each ship? Press its letter.");
}

static bool take_input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct subject_view *view = self;
    const struct cannon *cannon = quest->board;
    int dial = cannon_is_working(cannon)
                   ? NO_CHOICE
                   : algebra_entry_letter(&view->entry, input, cannon->dial_count);
    for (int i = 0; i < cannon->dial_count && input->kind == INPUT_PRESS; i++)
        if (rect_contains(algebra_dial_place(view->dials, cannon, i), input->x, input->y))
            dial = i;
    /* In "a=...", the a has gone to choose the dial. */
    if (input_is_key(input, '=') && cannon_is_working(cannon) && entry_is_empty(&view->entry))
        text_field_set(&view->entry.field, phrase_of("%c", dial_letter(cannon->chosen)).text);
    if (dial < 0)
        return algebra_entry_input(&view->entry, &cannon->desk, input);
    scene_move(quest->scene, "choose %c", dial_letter(dial));
    return true;
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    algebra_entry_act(&((struct subject_view *)self)->entry, quest, action);
}

static struct pacing pace(const void *board, const struct event *event)
{
    const struct desk *desk = board;
    if (event->type != &algebra_test_event)
        return (struct pacing){0};
    const struct algebra_test_fields test = event_get(event, algebra_test_fields);
    struct volley volley;
    const bool fires = algebra_cannon_volley(
        board, test.line ? desk->lines[test.line] : desk->wrong, test.line > 0, &volley);
    return (struct pacing){fires ? round_int(VOLLEY_MS * algebra_volley_share(&volley))
                                 : STEP_TEST_MS,
                           .min_frames = 3, .hold = HOLD_SKIPPABLE};
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct subject_view *view = self;
    const struct cannon *cannon = quest->board;
    struct showing showing = algebra_showing_of(quest);
    struct rect scene = view->scene;
    struct volley volley;
    showing.prize = algebra_prize_of(quest);
    /* A short volley keeps the speed of a whole one, so that the pace gives nothing away. */
    if (showing.is_tested &&
        algebra_cannon_volley(cannon, showing.line, !showing.is_wrong, &volley))
        showing.progress *= algebra_volley_share(&volley);
    algebra_draw_maths(canvas, view->headline,
                       bold(showing.is_running ? showing_ink(&showing) : COLOUR_BRIGHT),
                       showing_headline(&showing));
    algebra_draw_dials(canvas, view->dials, cannon);
    if (cannon->chosen != NO_CHOICE) {
        struct row_list list = {0};
        algebra_list_working(&list, algebra_cross(canvas), &showing);
        const int columns = min_int(algebra_list_columns(canvas, &list), scene.w / 2);
        algebra_draw_list(canvas, rect_take_left(&scene, columns), &list);
    }
    const struct rect clip = canvas_clip(canvas, scene);
    algebra_picture_layers(canvas, scene, &showing);
    canvas->clip = clip;
    algebra_entry_draw(&view->entry, quest,
                       cannon_is_working(cannon) ? "Next line ▸" : "Dial      ▸", canvas);
}

const struct quest_view algebra_subject_view = {
    sizeof(struct subject_view), update, take_input, act, pace, draw, NULL};
