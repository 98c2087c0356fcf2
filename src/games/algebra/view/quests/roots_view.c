/* Roots on screen: the river with the serpents' cards under it. While one is being solved, the
 * working and its tiles take the sky. */
#include "games/algebra/view/quests/entry.h"
#include "games/algebra/view/quests/lines.h"
#include "games/algebra/view/quests/riverside.h"
#include "games/algebra/view/quests/views.h"
#include "gfx/write.h"

enum { ANSWER_MS = 3200, WAKE_MS = 3200, CHOICE_MS = 900 };
enum { DESK_ROWS = 7, STRIP_ROWS = 3, CARD_ROWS = 2, CARD_COLUMNS = 36 };

struct roots_view {
    struct line_entry entry;
    struct rect middle;
    struct desk earlier; /* a worked solution's first serpent, which the board has cleared away */
};

struct roots_layout {
    struct rect desk, river, cards; /* all but the river may be empty */
    int surface;
};

static struct roots_layout lay_out(struct rect area, bool shows_desk)
{
    struct roots_layout layout = {0};
    area = rect_centred(area, 140, 30);
    if (!shows_desk || area.h >= DESK_ROWS + STRIP_ROWS + CARD_ROWS)
        layout.cards = rect_take_bottom(&area, area.h >= 20 ? 2 * CARD_ROWS : CARD_ROWS);
    if (shows_desk)
        layout.desk = rect_take_top(&area, max_int(DESK_ROWS, area.h / 2 + 2));
    layout.river = area;
    layout.surface = area.y + area.h / 2;
    return layout;
}

static struct rect card_at(struct rect cards, int serpent)
{
    cards = rect_centred(cards, 2 * CARD_COLUMNS + 4, cards.h);
    return rect_of(cards.x + serpent % 2 * cards.w / 2, cards.y + serpent / 2 * cards.h / 2,
                   cards.w / 2, cards.h > 0);
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct roots_view *view = self;
    const struct roots *roots = quest->board;
    const bool is_working = roots_is_working(roots);
    view->middle = algebra_entry_update(&view->entry, quest, "Test", report);
    if (quest->worked && view->earlier.line_count == 0) {
        view->earlier = roots->desk;
        algebra_roots_work_out(&roots->river.serpents[roots->woken[0]], &view->earlier);
    }
    report->keys = is_working ? "A-D another   ↑ copies the line" : "A B C D choose a serpent";
    text_copy(report->hint, sizeof report->hint,
              is_working ? "Type lines (^2 squares), and end like x = 1 or x = -4."
                         : "Whose roots could fill the gaps? Press its letter.");
    if (is_working)
        controls_add_button(&report->controls, "back", 0, "Put %c back", 'A' + roots->chosen);
}

static void choose(const struct quest_scene *quest, int serpent)
{
    quest->scene->focus = (struct focus){0};
    scene_move(quest->scene, "choose %c", 'A' + serpent);
}

static bool take_input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct roots_view *view = self;
    const struct roots *roots = quest->board;
    const struct rect cards = lay_out(view->middle, roots_is_working(roots)).cards;
    int serpent = algebra_entry_letter(&view->entry, input, SERPENTS);
    for (int i = 0; i < SERPENTS && input->kind == INPUT_PRESS; i++)
        serpent = rect_contains(card_at(cards, i), input->x, input->y) ? i : serpent;
    if (serpent >= 0)
        choose(quest, serpent);
    else if (roots_is_working(roots) || !input_is_key(input, K_UP))
        return algebra_entry_input(&view->entry, &roots->desk, input);
    return true;
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    struct roots_view *view = self;
    const struct roots *roots = quest->board;
    if (action_is(action, "back"))
        choose(quest, roots->chosen);
    else if (action_is(action, "enter") && entry_is_empty(&view->entry) && !roots_is_working(roots))
        scene_say(quest->scene, TONE_WARNING, "First press a serpent's letter, or click it.");
    else
        algebra_entry_act(&view->entry, quest, action);
}

/* The values in a line that has the form of an answer. */
static struct stones claim_of(const struct algebra_task *task, const char *text)
{
    struct statement line;
    struct maths_fault fault;
    struct solutions given;
    struct stones claim = {0};
    if (algebra_task_parse(task, text, &line, &fault) &&
        algebra_task_stages(task, &line, 0) & stage_bit(STAGE_SOLVED) &&
        algebra_solutions_of_equations(&line, &given, NULL))
        for (int i = 0; i < min_int(given.count, 2); i++)
            if (row_can_hold(given.values[i]))
                claim.at[claim.count++] = given.values[i];
    return claim;
}

static struct pacing pace(const void *board, const struct event *event)
{
    const struct roots *roots = board;
    struct pacing pacing = {WAKE_MS, .min_frames = 3, .hold = HOLD_SKIPPABLE};
    if (event->type == &algebra_test_event) {
        const struct algebra_test_fields test = event_get(event, algebra_test_fields);
        const bool sinks = !test.line && claim_of(&roots->desk.task, roots->desk.wrong).count > 0;
        pacing.duration_ms = sinks       ? ANSWER_MS
                             : test.ends ? (int)(ANSWER_MS * STONES_FALLEN)
                                         : STEP_TEST_MS;
    } else if (event->type == &algebra_choice_event && desk_is_solved(&roots->desk)) {
        pacing.duration_ms = CHOICE_MS; /* of a worked solution */
    } else if (event->type != &algebra_wake_event) {
        return (struct pacing){0};
    }
    return pacing;
}

/* The part of the scene that is about one serpent. A worked solution has two such parts. */
static struct quest_scene part_on_show(const struct roots_view *view,
                                       const struct quest_scene *quest, int *serpent)
{
    const struct roots *roots = quest->board;
    struct quest_scene part = *quest;
    *serpent = roots->chosen;
    for (size_t i = quest->cue_count; i > 0 && quest->worked; i--) {
        if (quest->cues[i - 1].event.type != &algebra_choice_event)
            continue;
        if (quest->cues[i - 1].elapsed_ms < 0) {
            *serpent = roots->woken[0];
            part.board = &view->earlier;
            part.cue_count = i - 1;
        } else {
            part.cues += i - 1;
            part.cue_count -= i - 1;
        }
        break;
    }
    return part;
}

static struct river_moment moment_of(const struct quest_scene *quest, const struct showing *showing)
{
    const struct roots *roots = quest->board;
    const struct desk *desk = showing->desk;
    const struct cue *wake = quest_cue_to_come(quest, &algebra_wake_event);
    struct river_moment moment = {roots->woken_count, 1, .trying = showing->progress};
    if (wake) {
        moment.woken = event_step(&wake->event) + cue_is_running(wake);
        moment.waking = cue_is_running(wake) ? wake->progress : 1;
    }
    if (showing->is_wrong || (showing->is_answer && showing->is_running))
        moment.claimed = claim_of(&desk->task, showing->line);
    if (showing->is_answer)
        moment.trying *= STONES_FALLEN;
    for (int i = 0; i < moment.claimed.count; i++)
        moment.false_stones |=
            (unsigned)!algebra_solutions_hold(&desk->task.solutions, moment.claimed.at[i]) << i;
    if (moment.claimed.count == 0 && desk->has_root && quest->planning && !desk_is_solved(desk))
        moment.claimed = (struct stones){{desk->root}, 1};
    return moment;
}

/* Such as "✗ x = -2 gives 20, not 0". */
static void draw_checks(struct canvas *canvas, struct rect area, const struct algebra_task *task,
                        const struct river_moment *moment)
{
    for (int i = 0; i < moment->claimed.count; i++) {
        const struct sides_at sides = algebra_sides_at(task, task->line, &moment->claimed.at[i]);
        const bool holds = !(moment->false_stones >> i & 1);
        const struct style style = bold(holds ? COLOUR_GOOD : COLOUR_BAD);
        struct rect row = rect_take_top(&area, 1);
        if (!rational_is_valid(sides.left) || !rational_is_valid(sides.right))
            continue;
        canvas_put(canvas, rect_take_left(&row, 2).x, row.y, holds ? U'✓' : algebra_cross(canvas),
                   style);
        algebra_write_maths_within(
            canvas, row, style,
            phrase_of("x = %s gives %s%s%s",
                      algebra_rational_text(moment->claimed.at[i], false).text,
                      algebra_rational_text(sides.left, false).text, holds ? "" : ", not ",
                      holds ? "" : algebra_rational_text(sides.right, false).text)
                .text);
    }
}

static void draw_desk(struct canvas *canvas, struct rect area, const struct showing *showing,
                      const struct river_moment *moment)
{
    struct row_list list = {0};
    algebra_list_working(&list, algebra_cross(canvas), showing);
    area = rect_centred(area, 100, area.h);
    const int columns = min_int(algebra_list_columns(canvas, &list), area.w / 2);
    algebra_draw_list(canvas, rect_take_left(&area, columns), &list);
    const struct rect clip = canvas_clip(canvas, area);
    if (showing->is_wrong && moment->claimed.count > 0)
        draw_checks(canvas, rect_centred(area, 34, 2), &showing->desk->task, moment);
    else
        algebra_picture_tiles(canvas, area, showing);
    canvas->clip = clip;
}

static void draw_cards(struct canvas *canvas, struct rect cards, const struct roots *roots,
                       unsigned awake, int chosen)
{
    canvas_fill(canvas, cards, ' ', (struct style){COLOUR_TEXT, RIVER_WATER, 0});
    for (int i = 0; i < SERPENTS && cards.h > 0; i++) {
        struct rect card = card_at(cards, i);
        const colour value = algebra_serpent_ink(i);
        const bool is_awake = awake >> i & 1;
        if (card.w >= CARD_COLUMNS)
            write_text(canvas, rect_take_left(&card, 8).x + 1, card.y, bold(value),
                       is_awake ? "" : "\\/\\/◉z");
        write_format(canvas, rect_take_left(&card, 4).x, card.y,
                     i == chosen && !is_awake ? reversed(value) : bold(value),
                     is_awake      ? "✓%c "
                     : i == chosen ? "▸%c "
                                   : "[%c]",
                     'A' + i);
        algebra_write_maths_within(canvas, card, is_awake ? ink(value) : bold(value),
                                   roots->river.serpents[i].text);
    }
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct roots_view *view = self;
    const struct roots *roots = quest->board;
    int serpent = NO_CHOICE;
    const struct quest_scene part = part_on_show(view, quest, &serpent);
    const struct showing showing = algebra_showing_of(&part);
    const struct river_moment moment = moment_of(quest, &showing);
    const bool tries_stones = showing.is_running && moment.claimed.count > 0;
    const bool has_begun =
        !quest->worked || !quest->running || quest_cue(quest, &algebra_choice_event);
    const struct roots_layout layout = lay_out(
        view->middle, serpent != NO_CHOICE && has_begun && !showing.is_answer && !tries_stones);
    algebra_draw_river(canvas, layout.river, layout.surface, roots, &moment);
    if (algebra_roots_is_stranded(roots) && !quest->running) /* any may be chosen again */
        draw_cards(canvas, layout.cards, roots, 0, NO_CHOICE);
    else
        draw_cards(canvas, layout.cards, roots, algebra_roots_awake(roots, moment.woken), serpent);
    if (layout.desk.h > 0)
        draw_desk(canvas, layout.desk, &showing, &moment);
    const struct rect river = layout.river;
    quest_celebrate(quest,
                    &(struct burst){plot_cell_centre(river.x + river.w - 6, layout.surface - 1), 40,
                                    10, 30, COLOUR_GOLD, U'✦'},
                    canvas);
    algebra_entry_draw(&view->entry, quest, roots_is_working(roots) ? "Next line ▸" : "Serpent   ▸",
                       canvas);
}

const struct quest_view algebra_roots_view = {
    sizeof(struct roots_view), update, take_input, act, pace, draw, NULL};
