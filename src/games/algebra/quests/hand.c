#include "games/algebra/quests/hand.h"

#include <string.h>

static bool read_card(const json_t *value, const struct card_kind *kind, struct card *card,
                      struct error *error)
{
    struct algebra_task task;
    if (!json_read_string(value, kind->noun, card->problem, CARD_BYTES, error) ||
        !algebra_task_read(card->problem, &task, error))
        return false;
    if (task.kind != kind->task || task_letter(&task) != 'x' || strlen(task.line) >= CARD_BYTES ||
        strlen(task.answer) >= CARD_BYTES)
        return fail(error, "a %s is a short %s in x", kind->noun,
                    kind->task == TASK_LINEAR      ? "linear equation"
                    : kind->task == TASK_QUADRATIC ? "quadratic"
                                                   : "inequality");
    text_copy(card->problem, CARD_BYTES, task.line);
    text_copy(card->answer, CARD_BYTES, task.answer);
    card->solutions = task.solutions;
    return true;
}

bool algebra_hand_open(struct hand *hand, const struct card_kind *kind, int stage,
                       const json_t *puzzle, struct error *error)
{
    const json_t *cards = json_object_get(puzzle, kind->key);
    if (!json_read_list(cards, kind->key, kind->count, kind->count, &hand->count, error))
        return false;
    for (int i = 0; i < hand->count; i++)
        if (!read_card(json_array_get(cards, (size_t)i), kind, &hand->cards[i], error))
            return false;
    hand->chosen = NO_CHOICE;
    return algebra_desk_set(&hand->desk, stage, hand->cards[0].problem, kind->task, error);
}

unsigned algebra_hand_solved(const struct hand *hand, int count)
{
    unsigned solved = 0;
    for (int i = 0; i < count; i++)
        solved |= 1U << hand->solved[i];
    return solved;
}

void algebra_hand_clear_desk(struct hand *hand)
{
    algebra_choice_set_out(&hand->desk, hand->cards[0].problem);
    hand->chosen = NO_CHOICE;
}

static bool choose(struct hand *hand, const char *noun, const char *typed, struct events *events,
                   struct error *why)
{
    const unsigned choice = algebra_choice_read(typed);
    if (__builtin_popcount(choice) != 1 || choice >> hand->count)
        return fail(why, "choose one %s, from A to %c", noun, 'A' + hand->count - 1);
    const int card = __builtin_ctz(choice);
    if (choice & hand_all_solved(hand))
        return fail(why, "%s %c is solved already", noun, 'A' + card);
    if (card == hand->chosen) {
        algebra_hand_clear_desk(hand);
        events_add(events, &algebra_choice_event, "You put %s %c back.", noun, 'A' + card);
        return true;
    }
    hand->chosen = card;
    algebra_choice_set_out(&hand->desk, hand->cards[card].problem);
    events_add(events, &algebra_choice_event, "On the desk is %s %c: %s", noun, 'A' + card,
               hand->cards[card].problem);
    return true;
}

bool algebra_hand_apply(struct hand *hand, const struct card_kind *kind, const struct move *move,
                        struct events *events, struct verdict *verdict, struct error *why)
{
    if (move->verb == MOVE_CHOOSE)
        return choose(hand, kind->noun, move->text, events, why);
    if (!hand_is_working(hand))
        return fail(why, "first choose a %s to solve, by its letter", kind->noun);
    if (!algebra_desk_apply(&hand->desk, move, events, verdict, why))
        return false;
    if (desk_is_solved(&hand->desk))
        hand->solved[hand->solved_count++] = hand->chosen;
    return true;
}

void algebra_hand_hint(const struct hand *hand, unsigned wanted, const char *merit,
                       struct text *out)
{
    if (wanted & hand_in_work(hand)) {
        algebra_desk_hint(&hand->desk, HINT_FIRST_STEP, "", out);
        return;
    }
    const int card = __builtin_ctz(wanted);
    struct algebra_task task;
    algebra_task_read(hand->cards[card].problem, &task, NULL);
    text_add(out, "%c %s. Choose it, and %s.", 'A' + card, merit,
             algebra_task_coach(&task, task.line, 0).how);
}

static void add_steps(const struct card *card, const char *before, struct text *lines)
{
    struct algebra_task task;
    algebra_task_read(card->problem, &task, NULL);
    algebra_task_work_out(&task, task.line, before, "\n", lines);
}

void algebra_hand_solve(const struct hand *hand, unsigned wanted, struct text *moves)
{
    for (int i = 0; i < hand->count; i++)
        if (wanted >> i & 1) {
            text_add(moves, "choose %c\n", 'A' + i);
            add_steps(&hand->cards[i], "step ", moves);
        }
}

void algebra_hand_guess(const void *board, struct rng *rng, struct text *moves)
{
    const int count = ((const struct hand *)board)->count;
    const int first = rng_below(rng, count);
    text_add(moves, "choose %c\n", 'A' + first);
    algebra_desk_guess(board, rng, moves);
    text_add(moves, "choose %c\n", 'A' + (first + rng_between(rng, 1, count - 1)) % count);
    algebra_desk_guess(board, rng, moves);
}

json_t *algebra_hand_to_json(const struct hand *hand, const char *key)
{
    json_t *plan =
        algebra_choice_to_json(&hand->desk, hand->chosen == NO_CHOICE ? 0 : 1U << hand->chosen);
    json_t *solved = json_array();
    for (int i = 0; i < hand->solved_count; i++)
        json_array_append_new(solved, json_sprintf("%c", 'A' + hand->solved[i]));
    json_object_set_new(plan, key, solved);
    return plan;
}

void algebra_hand_work_out(const struct hand *hand, int card, struct desk *desk)
{
    struct text lines = {0};
    *desk = hand->desk;
    algebra_choice_set_out(desk, hand->cards[card].problem);
    add_steps(&hand->cards[card], "", &lines);
    char *rest = lines.bytes;
    for (const char *line;
         desk->line_count < DESK_LINES_MAX && (line = strsep(&rest, "\n")) && *line;) {
        text_copy(desk->before, sizeof desk->before, desk_last_line(desk));
        text_copy(desk->lines[desk->line_count++], EQUATION_BYTES, line);
    }
    desk->reached = stage_bit(STAGE_SOLVED);
    text_free(&lines);
}
