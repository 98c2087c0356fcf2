/* Ranges on screen: the number line with the beams' cards under it. The card that is being solved
 * takes the top of the sky. */
#include "games/algebra/view/quests/bench.h"
#include "games/algebra/view/quests/number_line.h"
#include "games/algebra/view/quests/views.h"
#include "gfx/write.h"

enum { SHOT_MS = 2400, CARD_ROWS = 2, CARD_COLUMNS = 32, WORKING_ROWS = 10, ROOMY_ROWS = 20 };

/* A small window has no room for them beside the working. */
static struct rect take_cards(struct rect *area, bool shows_desk)
{
    const int rows = area->h >= ROOMY_ROWS                 ? 2 * CARD_ROWS + 1
                     : !shows_desk                         ? CARD_ROWS + 1
                     : area->h >= WORKING_ROWS + CARD_ROWS ? CARD_ROWS
                                                           : 0;
    struct rect cards = rect_take_bottom(area, rows);
    rect_take_top(&cards, rows % 2);
    return rect_centred(cards, 2 * CARD_COLUMNS, cards.h);
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    const bool is_working = hand_is_working(quest->board);
    algebra_bench_update(self, quest, "Test", report);
    report->keys = is_working ? "A-D another   ↑ copies the line" : "A B C D choose a beam";
    text_copy(report->hint, sizeof report->hint,
              is_working ? "Type lines with <, <=, > or >=. x alone fires it!"
                         : "Which two beams will do it? Press a letter to see one.");
}

static bool take_input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct bench *bench = self;
    const struct hand *hand = quest->board;
    struct rect area = bench->middle;
    const struct rect cards = take_cards(&area, hand_is_working(hand));
    return algebra_bench_pick(bench, quest, cards, input);
}

static struct pacing pace(const void *board, const struct event *event)
{
    return event->type == &algebra_shot_event
               ? (struct pacing){SHOT_MS, .min_frames = 3, .hold = HOLD_SKIPPABLE}
               : algebra_bench_pace(board, event, STEP_TEST_MS);
}

static void draw_cards(struct canvas *canvas, struct rect cards, const struct hand *hand,
                       unsigned fired, int chosen)
{
    for (int i = 0; i < BEAMS && cards.h > 0; i++) {
        struct rect card = rect_inset(algebra_bench_card_at(cards, i), 1, 0);
        const struct style style = fired >> i & 1 ? ink(COLOUR_MUTED) : bold(algebra_card_ink(i));
        write_format(canvas, rect_take_left(&card, 4).x, card.y,
                     i == chosen && !(fired >> i & 1) ? reversed(style.ink) : style,
                     fired >> i & 1 ? " %c "
                     : i == chosen  ? "▸%c "
                                    : "[%c]",
                     'A' + i);
        algebra_write_maths_within(canvas, card, style,
                                   fired >> i & 1
                                       ? phrase_of("fired: %s", hand->cards[i].answer).text
                                       : hand->cards[i].problem);
    }
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct bench *bench = self;
    const struct hand *hand = quest->board;
    int beam = NO_CHOICE;
    const struct showing showing = algebra_bench_showing(bench, quest, &beam);
    const double shots = quest_steps_shown(quest, &algebra_shot_event, hand->solved_count);
    const bool shows_desk = beam != NO_CHOICE && (!showing.is_answer || quest->running);
    struct rect area = quest->worked && !quest->running
                           ? algebra_bench_draw_worked(bench, hand, canvas)
                           : bench->middle;
    draw_cards(canvas, take_cards(&area, shows_desk), hand, algebra_hand_solved(hand, (int)shots),
               beam);
    if (shows_desk) {
        algebra_bench_draw(canvas, area, &showing);
        area = algebra_bench_rest(area, canvas->tier, &showing);
    }
    algebra_draw_number_line(canvas, area, quest->board, shots, shows_desk ? &showing : NULL);
    quest_celebrate(quest,
                    &(struct burst){plot_cell_centre(area.x + area.w / 2, area.y + area.h - 5), 50,
                                    10, 30, COLOUR_GOLD, U'✦'},
                    canvas);
    algebra_entry_draw(&bench->entry, quest, hand_is_working(hand) ? "Next line ▸" : "Beam      ▸",
                       canvas);
}

const struct quest_view algebra_ranges_view = {
    sizeof(struct bench), update, take_input, algebra_bench_act, pace, draw, NULL};
