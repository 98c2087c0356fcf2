#include "games/algebra/view/quests/bench.h"

#include "games/algebra/view/quests/lines.h"
#include "gfx/write.h"

#include <string.h>

enum { CHOICE_MS = 900, PICTURE_ROWS = 6, ROOMY_ROWS = 22, MARK_COLUMNS = 4 };

void algebra_bench_update(struct bench *bench, const struct quest_scene *quest,
                          const char *enter_label, struct view_report *report)
{
    const struct hand *hand = quest->board;
    struct rect area = rect_inset(quest->area, 1, 0);
    rect_take_bottom(&area, ENTRY_ROWS);
    bench->middle = rect_centred(area, 140, 30);
    if (enter_label)
        algebra_entry_update(&bench->entry, quest, enter_label, report);
    if (quest->worked && bench->earlier.line_count == 0)
        algebra_hand_work_out(hand, hand->solved[0], &bench->earlier);
    if (hand_is_working(hand))
        controls_add_button(&report->controls, "back", 0, "Put %c back", 'A' + hand->chosen);
}

void algebra_bench_choose(const struct quest_scene *quest, int card)
{
    quest->scene->focus = (struct focus){0};
    scene_move(quest->scene, "choose %c", 'A' + card);
}

bool algebra_bench_input(struct bench *bench, const struct quest_scene *quest,
                         const struct input *input)
{
    const struct hand *hand = quest->board;
    return (!hand_is_working(hand) && input_is_key(input, K_UP)) ||
           algebra_entry_input(&bench->entry, &hand->desk, input);
}

struct rect algebra_bench_card_at(struct rect cards, int card)
{
    return rect_of(cards.x + card % 2 * cards.w / 2, cards.y + card / 2 * cards.h / 2, cards.w / 2,
                   cards.h > 0);
}

bool algebra_bench_pick(struct bench *bench, const struct quest_scene *quest, struct rect cards,
                        const struct input *input)
{
    const struct hand *hand = quest->board;
    int card = algebra_entry_letter(&bench->entry, input, hand->count);
    for (int i = 0; i < hand->count && input->kind == INPUT_PRESS; i++)
        card = rect_contains(algebra_bench_card_at(cards, i), input->x, input->y) ? i : card;
    if (card < 0)
        return algebra_bench_input(bench, quest, input);
    algebra_bench_choose(quest, card);
    return true;
}

void algebra_bench_act(void *self, const struct quest_scene *quest, const struct action *action)
{
    struct bench *bench = self;
    const struct hand *hand = quest->board;
    if (action_is(action, "back")) {
        text_field_set(&bench->entry.field, "");
        algebra_bench_choose(quest, hand->chosen);
    } else if (action_is(action, "enter") && entry_is_empty(&bench->entry) &&
               !hand_is_working(hand)) {
        scene_say(quest->scene, TONE_WARNING, "Press a letter from A to %c, or click its card.",
                  'A' + hand->count - 1);
    } else {
        /* With no card on the desk there is no line to mend, and text would block the letters. */
        const bool is_spent = action_is(action, "enter") && !hand_is_working(hand);
        algebra_entry_act(&bench->entry, quest, action);
        if (is_spent)
            text_field_set(&bench->entry.field, "");
    }
}

struct pacing algebra_bench_pace(const struct hand *hand, const struct event *event, int answer_ms)
{
    struct pacing pacing = {CHOICE_MS, .min_frames = 3, .hold = HOLD_SKIPPABLE};
    if (event->type == &algebra_test_event)
        pacing.duration_ms = event_get(event, algebra_test_fields).ends ? answer_ms : STEP_TEST_MS;
    /* Only in a worked solution is a card solved by the time that its choice is shown. */
    else if (event->type != &algebra_choice_event || !desk_is_solved(&hand->desk))
        return (struct pacing){0};
    return pacing;
}

struct showing algebra_bench_showing(const struct bench *bench, const struct quest_scene *quest,
                                     int *card)
{
    const struct hand *hand = quest->board;
    struct quest_scene part = *quest;
    size_t first = 0;
    int to_come = 0;
    for (size_t i = 0; i < quest->cue_count && quest->worked; i++) {
        if (quest->cues[i].event.type != &algebra_choice_event)
            continue;
        if (quest->cues[i].elapsed_ms >= 0)
            first = i;
        else if (to_come++ == 0)
            part.cue_count = i;
    }
    if (first > 0) {
        part.cues += first;
        part.cue_count -= first;
    }
    if (to_come > 0)
        part.board = &bench->earlier;
    *card = to_come == 0 ? hand->chosen : to_come == 1 ? hand->solved[0] : NO_CHOICE;
    return algebra_showing_of(&part);
}

/* Sets the lines one after another, but for `skipped` after the problem. Returns the rows needed.
 */
static int flow_trail(struct canvas *canvas, struct rect area, const struct row_list *list,
                      int skipped, bool draws)
{
    int rows = 0;
    for (int first = 0, end = 0; first < list->count; first = end, rows++) {
        int starts[COUNT_OF(list->rows) + 1] = {0};
        for (; end < list->count; end++) {
            const char *text = list->rows[end].text;
            const int width =
                end == 0 || end > skipped
                    ? algebra_maths_width(canvas, text, strlen(text)) + (end > 0 ? MARK_COLUMNS : 0)
                : end == 1 ? write_width(canvas, "  …")
                           : 0;
            if (end > first && starts[end] + width > area.w)
                break;
            starts[end + 1] = starts[end] + width;
        }
        for (int i = first; draws && rows < area.h && i < end; i++) {
            const colour value = list->rows[i].ink;
            const int y = area.y + rows;
            int x = area.x + max_int(0, area.w - starts[end]) / 2 + starts[i];
            if (i == 1 && skipped > 0)
                write_text(canvas, x, y, ink(COLOUR_MUTED), "  …");
            if (i > 0 && i <= skipped)
                continue;
            if (i > 0) {
                canvas_put(canvas, x + 2, y, list->rows[i].mark,
                           ink(value == COLOUR_TEXT ? COLOUR_GOOD : value));
                x += MARK_COLUMNS;
            }
            algebra_write_maths_within(canvas, rect_of(x, y, area.x + area.w - x, 1), ink(value),
                                       list->rows[i].text);
        }
    }
    return rows;
}

/* The latest lines, after the problem if there is room for it. */
static void draw_trail(struct canvas *canvas, struct rect area, const struct showing *showing)
{
    struct row_list list = {0};
    algebra_list_working(&list, algebra_cross(canvas), showing);
    if (list.count < 2)
        return;
    int skipped = 0;
    while (skipped < list.count - 2 && flow_trail(canvas, area, &list, skipped, false) > area.h)
        skipped++;
    if (flow_trail(canvas, area, &list, skipped, false) > area.h)
        *list.rows[0].text = '\0';
    flow_trail(canvas, area, &list, skipped, true);
}

static struct rect take_headline(struct rect *area, enum glyph_tier tier,
                                 const struct showing *showing)
{
    const bool is_tall =
        area->h >= ROOMY_ROWS ||
        (area->h > MATHS_TALL_ROWS + PICTURE_ROWS &&
         algebra_maths_rows(tier, showing_headline(showing), area->w) == MATHS_TALL_ROWS);
    return rect_take_top(area, is_tall ? MATHS_TALL_ROWS : MATHS_LARGE_ROWS);
}

static struct rect take_trail(struct rect *area)
{
    return rect_take_top(area, area->h > PICTURE_ROWS + 3 ? 2 : 1);
}

struct rect algebra_bench_rest(struct rect area, enum glyph_tier tier,
                               const struct showing *showing)
{
    take_headline(&area, tier, showing);
    take_trail(&area);
    return area;
}

void algebra_bench_draw(struct canvas *canvas, struct rect area, const struct showing *showing)
{
    algebra_draw_maths(
        canvas, take_headline(&area, canvas->tier, showing),
        bold(showing->is_running || showing->is_answer ? showing_ink(showing) : COLOUR_BRIGHT),
        showing_headline(showing));
    draw_trail(canvas, take_trail(&area), showing);
}

struct rect algebra_bench_draw_worked(const struct bench *bench, const struct hand *hand,
                                      struct canvas *canvas)
{
    const struct desk *const desks[] = {&bench->earlier, &hand->desk};
    struct rect area = bench->middle;
    area.h += ENTRY_ROWS;
    for (size_t i = 0; i < COUNT_OF(desks); i++) {
        struct row_list list = {0};
        algebra_list_working(&list, algebra_cross(canvas),
                             &(struct showing){desks[i], .sound_lines = desks[i]->line_count});
        list.rows[0].ink = algebra_card_ink(hand->solved[i]);
        rect_take_top(&area, flow_trail(canvas, area, &list, 0, true));
    }
    return area;
}

colour algebra_card_ink(int card)
{
    static const colour inks[CHOICES_MAX] = {RGB(0xffaf3c), RGB(0x5fd7ff), RGB(0xff87d7),
                                             RGB(0xb79cff)};
    return inks[card];
}
