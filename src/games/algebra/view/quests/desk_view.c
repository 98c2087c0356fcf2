/* A quest whose board is only a desk: the line in large type, the working, the picture, and where
 * to type. */
#include "games/algebra/view/quests/entry.h"
#include "games/algebra/view/quests/lines.h"
#include "games/algebra/view/quests/views.h"
#include "ui/effects.h"

enum { LAST_TEST_MS = 3000, VOLLEY_MS = 6500, WORM_TEST_MS = 2200 };
enum { NONE_OR_ALL_STAGE = 5 };

struct desk_view {
    struct line_entry entry;
    struct rect middle;
};

/* They come in turn, so that a round has no two alike. A worked solution earns none. */
static int prize_of(const struct quest_scene *quest)
{
    const struct quest_round *round = quest->scene->state;
    struct rng rng = rng_from_seed(quest->scene->round->setup.inputs.seed, "prizes");
    return quest->worked ? NO_PRIZE : (rng_below(&rng, PRIZES) + round->current) % PRIZES;
}

/* The spoiled working stays up while its own line is being rewritten. */
static bool shows_worm(const struct showing *showing)
{
    const struct desk *desk = showing->desk;
    return desk_hides_worm(desk) ||
           (desk->worm.count > 0 &&
            !(showing->is_wrong && showing->sound_lines > desk->worm.spoiled) &&
            (showing->sound_lines < desk->worm.spoiled ||
             (showing->is_running && showing->sound_lines == desk->worm.spoiled)));
}

static const char *headline_of(const struct showing *showing)
{
    const struct desk *desk = showing->desk;
    if (showing->is_running)
        return showing->line;
    if (shows_worm(showing))
        return desk->worm.lines[desk->worm.mended ? 0 : desk->worm.pick];
    return showing->is_wrong ? showing->from : showing->line;
}

static const char *what_to_do(const struct desk *desk)
{
    if (desk_hides_worm(desk))
        return desk->worm.pick ? "Type this line as it should be, then Enter."
                               : "Pick the spoiled line with ↓ and ↑, or click it.";
    return "Type the next line, or an operation such as -3 or /2.";
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct desk_view *view = self;
    const struct desk *desk = quest->board;
    view->middle = algebra_entry_update(&view->entry, quest, "Test", report);
    report->keys = desk_hides_worm(desk) ? "↑ ↓ pick a line" : "↑ copies the line";
    text_copy(report->hint, sizeof report->hint, what_to_do(desk));
    if (desk->worm.count == 0 && desk->stage == NONE_OR_ALL_STAGE && desk->task.kind == TASK_LINEAR)
        algebra_entry_add_claims(desk, &report->controls);
}

static struct rect take_headline(struct rect *area, const struct quest_scene *quest,
                                 const struct showing *showing)
{
    enum { PICTURE_ROWS = 7, ROOMY_ROWS = 22, VAST_ROWS = 32 };
    const int wanted = algebra_maths_rows(quest->scene->tier, headline_of(showing), area->w);
    const bool is_tall =
        area->h >= ROOMY_ROWS || (wanted == MATHS_TALL_ROWS && area->h >= wanted + PICTURE_ROWS);
    const struct rect headline = rect_take_top(area, area->h >= VAST_ROWS ? maths_roomy_rows(wanted)
                                                     : is_tall            ? MATHS_TALL_ROWS
                                                                          : MATHS_LARGE_ROWS);
    *area = rect_centred(*area, 120, 26);
    return headline;
}

static bool pick(const struct desk_view *view, const struct quest_scene *quest,
                 const struct input *input)
{
    const struct spoiled_working *worm = &((const struct desk *)quest->board)->worm;
    const struct showing showing = algebra_showing_of(quest);
    struct rect area = view->middle;
    take_headline(&area, quest, &showing);
    const int step = input_is_key(input, K_DOWN) - input_is_key(input, K_UP);
    int chosen = step == 0 ? 0 : clamp_int(worm->pick + step, 1, worm->count - 1);
    for (int i = 1; i < worm->count && input->kind == INPUT_PRESS; i++)
        if (rect_contains(algebra_worm_row(area, worm, i), input->x, input->y))
            chosen = i;
    if (chosen > 0 && chosen != worm->pick)
        scene_move(quest->scene, "pick %d", chosen + 1);
    return chosen > 0;
}

static bool take_input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct desk_view *view = self;
    const struct desk *desk = quest->board;
    if (desk_hides_worm(desk) && pick(view, quest, input))
        return true;
    return algebra_entry_input(&view->entry, desk, input);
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
    const bool is_worms =
        desk_hides_worm(desk) || (desk->worm.count > 0 && test.line == desk->worm.spoiled);
    /* A wrong answer takes as long as a right one, so that the pace gives nothing away. */
    struct statement line;
    struct maths_fault fault;
    const bool ends = test.line ? test.ends
                                : algebra_task_parse(&desk->task, desk->wrong, &line, &fault) &&
                                      algebra_task_stages(&desk->task, &line, desk->reached) &
                                          stage_bit(STAGE_SOLVED);
    const int last_ms = desk->task.kind == TASK_FORMULA ? VOLLEY_MS : LAST_TEST_MS;
    return (struct pacing){is_worms ? WORM_TEST_MS
                           : ends   ? last_ms
                                    : STEP_TEST_MS,
                           .min_frames = 3, .hold = HOLD_SKIPPABLE};
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    static void (*const pictures[])(struct canvas *, struct rect, const struct showing *) = {
        [TASK_LINEAR] = algebra_picture_pans,
        [TASK_INEQUALITY] = algebra_picture_range,
        [TASK_FORMULA] = algebra_picture_layers};
    const struct desk_view *view = self;
    struct showing showing = algebra_showing_of(quest);
    showing.prize = prize_of(quest);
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
        headline_of(&showing));
    const struct rect clip = canvas_clip(canvas, area);
    if (shows_worm(&showing)) {
        algebra_picture_worm(canvas, area, &showing);
    } else {
        const int columns = min_int(algebra_list_columns(canvas, &list), area.w / 2);
        algebra_draw_list(canvas, rect_take_left(&area, columns), &list);
        canvas_clip(canvas, area);
        pictures[showing.desk->task.kind](canvas, area, &showing);
    }
    canvas->clip = clip;
    const struct cue *right = quest_cue(quest, &quest_right_event);
    if (right)
        draw_burst(canvas,
                   &(struct burst){plot_cell_centre(headline.x + headline.w / 2, headline.y + 1),
                                   60, 14, 30, COLOUR_GOLD, U'✦'},
                   right->progress);
    algebra_entry_draw(&view->entry, quest,
                       desk_hides_worm(showing.desk) ? "Should be ▸" : "Next line ▸", canvas);
}

const struct quest_view algebra_desk_view = {
    sizeof(struct desk_view), update, take_input, act, pace, draw, NULL};
