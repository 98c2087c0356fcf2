/* Every quest on screen: the line in large type, the working, the picture, and where to type. */
#include "games/algebra/view/keypad.h"
#include "games/algebra/view/quests/picture.h"
#include "games/algebra/view/quests/recap.h"
#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"
#include "ui/quest_view.h"
#include "ui/sizes.h"

#include <string.h>

enum {
    STEP_TEST_MS = 1000,
    LAST_TEST_MS = 3000,
    VOLLEY_MS = 6500,
    WORM_TEST_MS = 2200,
    WORKING_COLUMNS = 22,
    ENTRY_COLUMNS = 76
};

struct desk_view {
    struct text_field field;
    struct rect middle, entry, keypad;
    struct recap recap; /* once the results are up */
};

static struct showing showing_of(const struct quest_scene *quest)
{
    const struct desk *desk = quest->board;
    const struct cue *cue = quest->running ? quest_cue(quest, &algebra_test_event) : NULL;
    const int last = desk->line_count - 1;
    if (cue) {
        const struct algebra_test_fields test = event_get(&cue->event, algebra_test_fields);
        if (test.line == 0)
            return (struct showing){
                desk,          desk->before,      desk->wrong,      last + 1,
                cue->progress, .is_tested = true, .is_wrong = true, .is_running = true};
        return (struct showing){desk,
                                test.line == last ? desk->before : desk->lines[test.line - 1],
                                desk->lines[test.line],
                                test.line,
                                cue->progress,
                                .is_tested = true,
                                .is_answer = test.ends,
                                .is_running = true};
    }
    if (quest->running)
        return (struct showing){desk, desk->lines[0], desk->lines[0], .progress = 1};
    if (*desk->wrong)
        return (struct showing){desk, desk->before,      desk->wrong,     last + 1,
                                1,    .is_tested = true, .is_wrong = true};
    if (*desk->pending)
        return (struct showing){desk, desk->lines[last], desk->pending, last + 1, .progress = 1};
    return (struct showing){desk,
                            desk->before,
                            desk->lines[last],
                            last,
                            1,
                            .is_tested = last > 0,
                            .is_answer = desk_is_solved(desk)};
}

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
    if (showing->is_answer && desk->task.kind == TASK_PAIR)
        return desk->task.answer;
    return showing->is_wrong ? showing->from : showing->line;
}

static const char *what_to_do(const struct desk *desk)
{
    if (desk_hides_worm(desk))
        return desk->worm.pick ? "Type this line as it should be, then Enter."
                               : "Pick the spoiled line with ↓ and ↑, or click it.";
    if (desk->task.kind == TASK_PAIR)
        return "Type an equation that follows, or two with ; between.";
    return desk->task.kind == TASK_QUADRATIC
               ? "Type the next line, then Enter."
               : "Type the next line, or an operation such as -3 or /2.";
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct desk_view *view = self;
    const struct desk *desk = quest->board;
    view->middle = rect_inset(quest->area, 1, 0);
    view->keypad = rect_take_bottom(&view->middle, 1);
    view->entry = rect_take_bottom(&view->middle, 1);
    view->keypad = rect_centred(view->keypad, ENTRY_COLUMNS, 1);
    view->entry = rect_centred(view->entry, ENTRY_COLUMNS, 1);
    const struct quest_round *round = quest->scene->state;
    if (quest->scene->shows_results && view->recap.total != round->wrong_tries)
        algebra_recap(quest->scene->round, &view->recap);
    report->typing = true;
    report->keys = desk_hides_worm(desk) ? "↑ ↓ pick a line" : "↑ copies the line";
    text_copy(report->hint, sizeof report->hint, what_to_do(desk));
    controls_add_button(&report->controls, "enter", K_ENTER, "Test")->ink = COLOUR_GOLD;
    if (desk->worm.count == 0 && desk->stage == (desk->task.kind == TASK_PAIR ? 4 : 5) &&
        desk->task.kind != TASK_QUADRATIC) {
        controls_add_button(&report->controls, "claim", 0, "no solution");
        controls_add_button(&report->controls, "claim", 0,
                            desk->task.kind == TASK_PAIR ? "infinitely many" : "every number")
            ->index = 1;
    }
    algebra_add_keypad(&desk->task, true, view->keypad, &report->controls);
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
    const struct showing showing = showing_of(quest);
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
    if (input_is_key(input, K_UP))
        text_field_set(&view->field, *desk->wrong && !text_equal(view->field.text, desk->wrong)
                                         ? desk->wrong
                                         : desk_last_line(desk));
    else if (input_is_key(input, K_DOWN))
        text_field_set(&view->field, "");
    else if (!input_is_key(input, ' ') || *view->field.text)
        return text_field_input(&view->field, input);
    return true;
}

static void submit(struct desk_view *view, const struct quest_scene *quest)
{
    const struct desk *desk = quest->board;
    const char *typed = algebra_maths_skip_spaces(view->field.text);
    const char *verb = algebra_quest_implied_verb(typed);
    if (!*typed) {
        scene_say(quest->scene, TONE_WARNING, "Type a line first.");
    } else if (typed[strspn(typed, "0123456789./")] == '\0' && *typed != '/') {
        scene_say(quest->scene, TONE_WARNING, "Write the whole line, with %c in it.",
                  task_letter(&desk->task));
    } else if (scene_move(quest->scene, "%s%s", verb, typed)) {
        text_field_set(&view->field, "");
        if (text_equal(verb, "both "))
            scene_say(quest->scene, TONE_EVENT, "Now work it out, and type the line that results.");
    }
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    struct desk_view *view = self;
    const struct desk *desk = quest->board;
    quest->scene->focus = (struct focus){0};
    if (action_is(action, "claim"))
        text_field_set(&view->field, action->index == 0             ? "no solution"
                                     : desk->task.kind == TASK_PAIR ? "infinitely many"
                                                                    : "every number");
    else if (!algebra_keypad_act(action, &view->field))
        submit(view, quest);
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

struct row_list {
    struct {
        char text[EQUATION_BYTES];
        uint32_t mark;
        colour ink;
    } rows[2 * (DESK_LINES_MAX + 2)];
    int count, kept; /* the first `kept` are the problem */
};

static bool is_given(const struct row_list *list, const char *equation)
{
    for (int i = 0; i < list->kept; i++)
        if (text_equal(list->rows[i].text, equation))
            return true;
    return false;
}

/* A pair takes two rows, but for an equation that it only copies from the problem. */
static void list_line(struct row_list *list, const char *line, uint32_t mark, colour value)
{
    const char *second = strstr(line, "; ");
    const int first_row = list->count;
    for (int i = 0; i <= (second != NULL); i++) {
        char *text = list->rows[list->count].text;
        text_format(text, EQUATION_BYTES, "%.*s",
                    second && i == 0 ? (int)(second - line) : EQUATION_MAX_CHARS,
                    i ? second + 2 : line);
        if (second && is_given(list, text) && (i == 0 || list->count > first_row))
            continue;
        list->rows[list->count].mark = list->count > first_row ? ' ' : mark;
        list->rows[list->count++].ink = value;
    }
}

static void list_working(struct row_list *list, uint32_t cross, const struct showing *showing)
{
    const struct desk *desk = showing->desk;
    const bool is_known = showing->is_tested && showing->progress >= 1;
    if (desk->task.kind == TASK_FORMULA)
        list_line(list, algebra_task_order(&desk->task).text, 0, COLOUR_LETTER);
    list_line(list, desk->lines[0], ' ', COLOUR_BRIGHT);
    list->kept = list->count;
    for (int i = 1; i < showing->sound_lines + (is_known && !showing->is_wrong); i++)
        list_line(list, desk->lines[i], U'✓', COLOUR_TEXT);
    if (is_known && showing->is_wrong)
        list_line(list, showing->line, cross, COLOUR_BAD);
    else if (showing->line == desk->pending)
        list_line(list, desk->pending, U'▸', COLOUR_GOLD);
}

/* The problem always stays in view, and a gap shows where lines have scrolled away. Takes its
 * columns off the area. */
static void draw_working(struct canvas *canvas, struct rect *area, const struct row_list *list)
{
    int width = WORKING_COLUMNS;
    for (int i = 0; i < list->count; i++)
        width = max_int(
            width, 3 + algebra_maths_width(canvas, list->rows[i].text, strlen(list->rows[i].text)));
    struct rect column = rect_take_left(area, min_int(width, area->w / 2));
    const struct rect clip = canvas_clip(canvas, column);
    rect_take_top(&column, list->count < column.h);
    const int skipped = list->count > column.h ? list->count - column.h + 1 : 0;
    for (int i = 0; i < list->count; i++) {
        const int y = rect_take_top(&column, 1).y;
        if (skipped > 0 && i == list->kept) {
            write_format(canvas, column.x + 2, y, ink(COLOUR_MUTED), "… %d more", skipped);
            i += skipped - 1;
        } else if (!list->rows[i].mark) {
            write_text(canvas, column.x + 2, y, bold(list->rows[i].ink), list->rows[i].text);
        } else {
            canvas_put(canvas, column.x, y, list->rows[i].mark,
                       ink(list->rows[i].ink == COLOUR_BAD ? COLOUR_BAD : COLOUR_GOOD));
            algebra_write_maths(canvas, column.x + 2, y, ink(list->rows[i].ink),
                                list->rows[i].text);
        }
    }
    canvas->clip = clip;
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    static void (*const pictures[])(struct canvas *, struct rect, const struct showing *) = {
        [TASK_LINEAR] = algebra_picture_pans,
        [TASK_INEQUALITY] = algebra_picture_range,
        [TASK_PAIR] = algebra_picture_crossing,
        [TASK_QUADRATIC] = algebra_picture_tiles,
        [TASK_FORMULA] = algebra_picture_layers};
    const struct desk_view *view = self;
    struct showing showing = showing_of(quest);
    showing.prize = prize_of(quest);
    if (quest->scene->shows_results && view->recap.total > 0) {
        algebra_draw_recap(canvas, rect_inset(quest->area, 1, 0), &view->recap);
        return;
    }
    struct rect area = view->middle;
    struct row_list list = {0};
    list_working(&list, algebra_cross(canvas), &showing);
    const bool is_finished = desk_is_solved(showing.desk) && showing.is_answer;
    area.h += is_finished || quest->worked ? view->entry.h + view->keypad.h : 0;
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
        draw_working(canvas, &area, &list);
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
    if (!quest->planning)
        return;
    struct rect entry = view->entry;
    write_text(canvas, rect_take_left(&entry, 12).x, entry.y, bold(COLOUR_LETTER),
               desk_hides_worm(showing.desk) ? "Should be ▸" : "Next line ▸");
    text_field_draw(&view->field, canvas, entry,
                    (struct style){COLOUR_BRIGHT, COLOUR_PANEL, STYLE_BOLD});
}

static const struct quest_view desk_view = {
    sizeof(struct desk_view), update, take_input, act, pace, draw, NULL};
static const struct quest_view *const views[] = {&desk_view, &desk_view, &desk_view,
                                                 &desk_view, &desk_view, &desk_view};

const struct view algebra_quest_view = QUEST_VIEW(ALGEBRA_PAPER, COLOUR_LETTER, views);
