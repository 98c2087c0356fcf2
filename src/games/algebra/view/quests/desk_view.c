/* A quest whose board is only a desk: the line in large type, the working, the picture, and where
 * to type. */
#include "games/algebra/view/quests/entry.h"
#include "games/algebra/view/quests/lines.h"
#include "games/algebra/view/quests/views.h"
#include "ui/effects.h"

enum { VOLLEY_MS = 6500 };

struct desk_view {
    struct line_entry entry;
    struct rect middle;
};

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct desk_view *view = self;
    view->middle = algebra_entry_update(&view->entry, quest, "Test", report);
    report->keys = "↑ copies the line";
    text_copy(report->hint, sizeof report->hint,
              "Type the next line, or an operation such as -3 or /2.");
}

static struct rect take_headline(struct rect *area, const struct quest_scene *quest,
                                 const struct showing *showing)
{
    enum { PICTURE_ROWS = 7, ROOMY_ROWS = 22, VAST_ROWS = 32 };
    const int wanted = algebra_maths_rows(quest->scene->tier, showing_headline(showing), area->w);
    const bool is_tall =
        area->h >= ROOMY_ROWS || (wanted == MATHS_TALL_ROWS && area->h >= wanted + PICTURE_ROWS);
    const struct rect headline = rect_take_top(area, area->h >= VAST_ROWS ? maths_roomy_rows(wanted)
                                                     : is_tall            ? MATHS_TALL_ROWS
                                                                          : MATHS_LARGE_ROWS);
    *area = rect_centred(*area, 120, 26);
    return headline;
}

static bool take_input(void *self, const struct quest_scene *quest, const struct input *input)
{
    return algebra_entry_input(&((struct desk_view *)self)->entry, quest->board, input);
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    algebra_entry_act(&((struct desk_view *)self)->entry, quest, action);
}

static struct pacing pace(const void *board, const struct event *event)
{
    const struct desk *desk = board;
    if (event->type != &algebra_test_event)
        return (struct pacing){0};
    const struct algebra_test_fields test = event_get(event, algebra_test_fields);
    /* A wrong answer takes as long as a right one, so that the pace gives nothing away. */
    struct statement line;
    struct maths_fault fault;
    const bool ends = test.line ? test.ends
                                : algebra_task_parse(&desk->task, desk->wrong, &line, &fault) &&
                                      algebra_task_stages(&desk->task, &line, desk->reached) &
                                          stage_bit(STAGE_SOLVED);
    return (struct pacing){ends ? VOLLEY_MS : STEP_TEST_MS, .min_frames = 3,
                           .hold = HOLD_SKIPPABLE};
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct desk_view *view = self;
    struct showing showing = algebra_showing_of(quest);
    showing.prize = algebra_prize_of(quest);
    struct rect area = view->middle;
    struct row_list list = {0};
    algebra_list_working(&list, algebra_cross(canvas), &showing);
    const bool is_finished = desk_is_solved(showing.desk) && showing.is_answer;
    area.h += is_finished || quest->worked ? ENTRY_ROWS : 0;
    const struct rect whole = area;
    struct rect headline = take_headline(&area, quest, &showing);
    /* A worked solution's lines matter more than large type. */
    if (quest->worked && list.count > area.h) {
        area = whole;
        headline = rect_take_top(&area, list.count < area.h);
    }
    algebra_draw_maths(
        canvas, headline,
        bold(showing.is_running || showing.is_answer ? showing_ink(&showing) : COLOUR_BRIGHT),
        showing_headline(&showing));
    const struct rect clip = canvas_clip(canvas, area);
    const int columns = min_int(algebra_list_columns(canvas, &list), area.w / 2);
    algebra_draw_list(canvas, rect_take_left(&area, columns), &list);
    canvas_clip(canvas, area);
    algebra_picture_layers(canvas, area, &showing);
    canvas->clip = clip;
    const struct cue *right = quest_cue(quest, &quest_right_event);
    if (right)
        draw_burst(canvas,
                   &(struct burst){plot_cell_centre(headline.x + headline.w / 2, headline.y + 1),
                                   60, 14, 30, COLOUR_GOLD, U'✦'},
                   right->progress);
    algebra_entry_draw(&view->entry, quest, "Next line ▸", canvas);
}

const struct quest_view algebra_desk_view = {
    sizeof(struct desk_view), update, take_input, act, pace, draw, NULL};
