/* Roots on screen: the river with the serpents' cards under it. While one is being solved, the
 * working and its tiles take the sky. */
#include "games/algebra/view/quests/bench.h"
#include "games/algebra/view/quests/lines.h"
#include "games/algebra/view/quests/riverside.h"
#include "games/algebra/view/quests/views.h"
#include "gfx/write.h"

enum { ANSWER_MS = 3200, WAKE_MS = 3200 };
enum { DESK_ROWS = 7, STRIP_ROWS = 3, CARD_ROWS = 2, CARD_COLUMNS = 36 };

struct roots_layout {
    struct rect desk, river, cards; /* all but the river may be empty */
    int surface;
};

static struct roots_layout lay_out(struct rect area, bool shows_desk)
{
    struct roots_layout layout = {0};
    if (!shows_desk || area.h >= DESK_ROWS + STRIP_ROWS + CARD_ROWS)
        layout.cards = rect_take_bottom(&area, area.h >= 20 ? 2 * CARD_ROWS : CARD_ROWS);
    if (shows_desk)
        layout.desk = rect_take_top(&area, max_int(DESK_ROWS, area.h / 2 + 2));
    layout.river = area;
    layout.surface = area.y + area.h / 2;
    return layout;
}

static struct rect card_grid(struct rect cards)
{
    return rect_centred(cards, 2 * CARD_COLUMNS + 4, cards.h);
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    const bool is_working = hand_is_working(quest->board);
    algebra_bench_update(self, quest, "Test", report);
    report->keys = is_working ? "A-D another   ↑ copies the line" : "A B C D choose a serpent";
    text_copy(report->hint, sizeof report->hint,
              is_working ? "Type lines (^2 squares), and end like x = 1 or x = -4."
                         : "Whose roots could fill the gaps? Press its letter.");
}

static bool take_input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct bench *bench = self;
    const struct rect cards = lay_out(bench->middle, hand_is_working(quest->board)).cards;
    return algebra_bench_pick(bench, quest, card_grid(cards), input);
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
    const struct desk *desk = board;
    const bool sinks = event->type == &algebra_test_event &&
                       !event_get(event, algebra_test_fields).line &&
                       claim_of(&desk->task, desk->wrong).count > 0;
    if (sinks || event->type == &algebra_wake_event)
        return (struct pacing){sinks ? ANSWER_MS : WAKE_MS, .min_frames = 3,
                               .hold = HOLD_SKIPPABLE};
    return algebra_bench_pace(board, event, (int)(ANSWER_MS * STONES_FALLEN));
}

static struct river_moment moment_of(const struct quest_scene *quest, const struct showing *showing)
{
    const struct roots *roots = quest->board;
    const struct desk *desk = showing->desk;
    const struct cue *wake = quest_cue_to_come(quest, &algebra_wake_event);
    struct river_moment moment = {roots->hand.solved_count, 1, .trying = showing->progress};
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
        struct rect card = algebra_bench_card_at(card_grid(cards), i);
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
    const struct bench *bench = self;
    const struct roots *roots = quest->board;
    int serpent = NO_CHOICE;
    const struct showing showing = algebra_bench_showing(bench, quest, &serpent);
    const struct river_moment moment = moment_of(quest, &showing);
    const bool tries_stones = showing.is_running && moment.claimed.count > 0;
    const struct roots_layout layout =
        lay_out(bench->middle, serpent != NO_CHOICE && !showing.is_answer && !tries_stones);
    algebra_draw_river(canvas, layout.river, layout.surface, roots, &moment);
    if (algebra_roots_is_stranded(roots) && !quest->running) /* any may be chosen again */
        draw_cards(canvas, layout.cards, roots, 0, NO_CHOICE);
    else
        draw_cards(canvas, layout.cards, roots, algebra_hand_solved(&roots->hand, moment.woken),
                   serpent);
    if (layout.desk.h > 0)
        draw_desk(canvas, layout.desk, &showing, &moment);
    const struct rect river = layout.river;
    quest_celebrate(quest,
                    &(struct burst){plot_cell_centre(river.x + river.w - 6, layout.surface - 1), 40,
                                    10, 30, COLOUR_GOLD, U'✦'},
                    canvas);
    algebra_entry_draw(&bench->entry, quest,
                       hand_is_working(&roots->hand) ? "Next line ▸" : "Serpent   ▸", canvas);
}

const struct quest_view algebra_roots_view = {
    sizeof(struct bench), update, take_input, algebra_bench_act, pace, draw, NULL};
