#include "games/money/quests/show.h"

QUEST_BOARD_FITS(show);

const struct event_type money_plan_event = {.name = "plan"};
const struct event_type money_curtain_event = STEP_EVENT("curtain");
const struct event_type money_card_event = STEP_EVENT("card");
const struct event_type money_turns_event = STEP_EVENT("turns");
const struct event_type money_lift_event = STEP_EVENT("lift");
const struct event_type money_audit_event = STEP_EVENT("audit");

bool money_show_open(struct show *show, enum show_task task, const json_t *puzzle,
                     struct error *error)
{
    if (!json_read_int_at(puzzle, "cups", CUPS_MIN, CUPS_MAX, &show->cups, error))
        return false;
    show->task = task;
    show->start = show->end = show->machine = money_row_home(show->cups);
    show->bet = money_row_empty(show->cups);
    show->face_down = -1;
    show->bid = 1;
    return true;
}

bool money_show_read_cards(struct show *show, const json_t *puzzle, int most, struct error *error)
{
    const json_t *list = json_object_get(puzzle, "cards");
    if (!json_read_list(list, "cards", 1, most, &show->dealt.count, error))
        return false;
    for (int i = 0; i < show->dealt.count; i++)
        if (!money_card_from_json(json_array_get(list, (size_t)i), show->cups,
                                  &show->dealt.cards[i], error))
            return false;
    return true;
}

json_t *money_show_json(const void *board)
{
    const struct show *show = board;
    if (show_takes_row(show))
        return json_pack("{so}", "row", money_row_json(show->bet));
    if (show->task == TASK_UNDO || show->task == TASK_MISSING)
        return json_pack("{so}", "cards", money_cards_json(show->laid.cards, show->laid.count));
    if (show->task == TASK_BUILD)
        return json_pack("{so}", "machine", money_row_json(show->machine));
    if (show->task == TASK_HOME)
        return json_pack("{si}", "bid", show->bid);
    if (show->task == TASK_TIDY)
        return json_pack("{si sb so}", "bid", show->bid, "sealed", show->swapping, "row",
                         money_row_json(show->run.shown ? show->run.to : show->start));
    json_t *accused = json_array();
    for (int i = 0; i < DEALERS; i++)
        if (show->dealers[i].accused)
            json_array_append_new(accused, json_integer(i + 1));
    return json_pack("{so}", "accused", accused);
}

bool money_show_has_places(const struct show *show, const struct move *move, struct error *why)
{
    return (move->ints[0] <= show->cups && move->ints[1] <= show->cups) ||
           fail(why, "there are only %d places", show->cups);
}

bool money_show_read_swap(const struct show *show, const struct move *move, struct card *card,
                          struct error *why)
{
    if (!money_show_has_places(show, move, why))
        return false;
    *card = money_card(show->cups, CARD_SWAP, move->ints[0] - 1, move->ints[1] - 1);
    return card->a != card->b || fail(why, "a swap needs two different places");
}

bool money_show_planned(struct show *show, struct events *events, const char *format, ...)
{

    va_list arguments;
    va_start(arguments, format);
    events_vadd(events, &money_plan_event, format, arguments);
    va_end(arguments);
    show->run.shown = false;
    return true;
}

bool money_show_set_bet(struct show *show, const struct move *move, struct events *events,
                        struct error *why)
{
    return money_row_read(move->text, show->cups, &show->bet, why) &&
           money_show_planned(show, events, "Your row is %s.", ROW(show->bet));
}

bool money_show_bet_is_full(const struct show *show, struct error *why)
{
    for (int place = 0; place < show->cups; place++)
        if (show->bet.prize[place] == NO_PRIZE)
            return fail(why, "place %d still needs a prize", place + 1);
    return true;
}

void money_show_bet_moves(struct row row, struct text *moves)
{
    text_add(moves, "row %s\nrun\n", ROW(row));
}

void money_show_run_cards(struct show *show, struct row from, const struct deck *deck,
                          struct events *events)
{
    show->run = (struct run){true, from, from, .deck = *deck};
    events_add_step(events, &money_curtain_event, 0, "The curtain falls.");
    for (int i = 0; i < deck->count; i++) {
        show->run.to = money_row_after(show->run.to, deck->cards[i].gives);
        events_add_step(events, &money_card_event, i, "Card %d, %s.", i + 1,
                        money_card_words(&deck->cards[i]).text);
    }
    events_add_step(events, &money_curtain_event, 1, "The curtain rises.");
}

void money_show_lift(struct show *show, struct row wanted, struct events *events,
                     struct verdict *verdict)
{
    struct run *run = &show->run;
    const int miss = money_row_difference(run->to, wanted);
    run->missed = miss >= 0;
    run->checked = run->missed ? miss + 1 : show->cups;
    const bool covered = show_keeps_miss_covered(show);
    for (int place = 0; place < run->checked - covered; place++)
        events_add_step(events, &money_lift_event, place, "Cup %d hides %c.", place + 1,
                        'A' + run->to.prize[place]);
    if (covered) {
        events_add_step(events, &money_lift_event, miss, "Cup %d stays down.", miss + 1);
        verdict_give(verdict, VERDICT_WRONG, "Cup %d does not hide %c.", miss + 1,
                     'A' + wanted.prize[miss]);
    } else if (run->missed) {
        verdict_give(verdict, VERDICT_WRONG, "Cup %d hides %c, not %c.", miss + 1,
                     'A' + run->to.prize[miss], 'A' + wanted.prize[miss]);
    } else {
        verdict_give(verdict, VERDICT_RIGHT, "%s: every prize is yours!", ROW(wanted));
    }
}
