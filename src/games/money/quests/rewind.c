/* Rewind: find the start from the end, undo a shuffle by a short cut, or find its missing card. */
#include "games/money/quests/show.h"

#include "base/numbers.h"

enum { UNDO_CARDS_MAX = 3 };

static const struct {
    enum show_task task;
    int cups;
    const char *kinds; /* NULL where they vary */
} stages[] = {{TASK_START, 4, "ss"},
              {TASK_START, 5, "ssss"},
              {TASK_START, 6, "slf"},
              {TASK_UNDO, 6, NULL},
              {TASK_MISSING, 6, "ssssl"}};

/* A slide and then a swap that bring the row home, or else no cards. */
static struct deck short_cut(struct row row)
{
    for (int far = 1; far < row.cups; far++) {
        const struct card slide = 2 * far <= row.cups
                                      ? money_card(row.cups, CARD_LEFT, far, 0)
                                      : money_card(row.cups, CARD_RIGHT, row.cups - far, 0);
        const struct loops astray = money_loops_of(money_row_after(row, slide.gives));
        if (astray.moved == 2)
            return (struct deck){
                SHORT_CUT_CARDS,
                {slide, money_card(row.cups, CARD_SWAP, astray.places[0][0], astray.places[0][1])}};
    }
    return (struct deck){0};
}

/* Neither card of the short cut is one of the dealer's, or its opposite, so neither can be copied.
 */
static bool hides_short_cut(const struct deck *deck, int cups)
{
    const struct deck cut = short_cut(money_deck_gives(deck, cups));
    for (int i = 0; i < deck->count; i++)
        for (int k = 0; k < cut.count; k++)
            if (rows_equal(deck->cards[i].gives, cut.cards[k].gives) ||
                row_is_home(money_row_after(deck->cards[i].gives, cut.cards[k].gives)))
                return false;
    return cut.count > 0;
}

static struct deck deal(int stage, struct rng *rng)
{
    static const char *const long_ways[] = {"sfl", "sff", "ffl", "ssf"};
    const bool undoes = stages[stage].task == TASK_UNDO;
    struct deck deck;
    do
        deck = money_deck_deal(stages[stage].cups,
                               undoes ? RNG_PICK(rng, long_ways) : stages[stage].kinds, rng);
    while (undoes && !hides_short_cut(&deck, stages[stage].cups));
    return deck;
}

static json_t *generate(int stage, struct rng *rng)
{
    const struct deck deck = deal(stage, rng);
    json_t *puzzle = json_pack("{si so}", "cups", stages[stage].cups, "cards",
                               money_cards_json(deck.cards, deck.count));
    if (stages[stage].task == TASK_MISSING) {
        int card = 0;
        do
            card = rng_between(rng, 1, deck.count - 2);
        while (deck.cards[card].kind != CARD_SWAP);
        json_object_set_new(puzzle, "face_down", json_integer(card + 1));
    }
    return puzzle;
}

static bool open_board(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct show *show = board;
    const enum show_task task = stages[stage].task;
    if (!money_show_open(show, task, puzzle, error) ||
        !money_show_read_cards(show, puzzle, task == TASK_UNDO ? UNDO_CARDS_MAX : DEALT_CARDS_MAX,
                               error))
        return false;
    for (int i = 0; i < show->dealt.count; i++)
        if (show->dealt.cards[i].kind >= CARD_S)
            return fail(error, "card %d is of a kind that this level does not have", i + 1);
    if (task == TASK_START)
        show->start = money_row_inverse(money_deck_gives(&show->dealt, show->cups));
    if (task == TASK_UNDO)
        return short_cut(money_deck_gives(&show->dealt, show->cups)).count > 0 ||
               fail(error, "no slide and swap undo these cards");
    if (task != TASK_MISSING)
        return true;
    show->end = money_deck_gives(&show->dealt, show->cups);
    if (!json_read_int_at(puzzle, "face_down", 1, show->dealt.count, &show->face_down, error))
        return false;
    return show->dealt.cards[--show->face_down].kind == CARD_SWAP ||
           fail(error, "the face-down card must be a swap");
}

static struct row row_before(const struct show *show, int card)
{
    return money_row_after_cards(show->start, show->dealt.cards, card);
}

/* `undone` is the shuffle that the player takes for the undoing of the dealer's. */
static void diagnose_undoing(const struct show *show, struct row undone, struct verdict *verdict)
{
    const struct deck same_order = money_deck_opposite(show->dealt);
    const struct deck same_way = money_deck_reversed(show->dealt);
    verdict_suspect(verdict,
                    rows_equal(undone, money_deck_gives(&same_order, show->cups)) ||
                        rows_equal(undone, money_deck_gives(&show->dealt, show->cups)),
                    "same_order",
                    "That takes the cards in the order they were played. Undo the last one first.");
    verdict_suspect(verdict, rows_equal(undone, money_deck_gives(&same_way, show->cups)),
                    "wrong_way",
                    "The order is right, but a slide is undone by sliding the other way.");
}

/* What is certain of a wrong pair of cards in which no slip is seen. */
static const char *short_cut_fault(const struct deck *laid, struct row dealt)
{
    const struct card *slide = NULL;
    for (int i = 0; i < laid->count; i++)
        if (card_slides(&laid->cards[i]))
            slide = &laid->cards[i];
    if (!slide)
        return "You have laid no slide.";
    if (money_loops_of(money_row_after(dealt, slide->gives)).moved != 2)
        return "No swap can mend that slide. The right one brings all but two prizes home.";
    return laid->count == 1 ? "Your slide is right, but it needs a swap too."
                            : "Your slide is right, but your swap trades the wrong two cups.";
}

static void diagnose_short_cut(const struct show *show, struct verdict *verdict)
{
    const struct row dealt = money_deck_gives(&show->dealt, show->cups);
    const struct deck other_order = money_deck_reversed(show->laid);
    const struct deck other_way = money_deck_opposite(show->laid);
    verdict_suspect(verdict, rows_equal(money_deck_gives(&show->laid, show->cups), dealt),
                    "same_order", "Your cards repeat the dealer's shuffle, rather than undo it.");
    verdict_suspect(verdict,
                    row_is_home(money_row_after_cards(dealt, other_order.cards, other_order.count)),
                    "place_for_cup", "Your swap would be right %s.",
                    card_slides(&show->laid.cards[0])
                        ? "before the slide, but the slide has moved those two cups"
                        : "after the slide, but those two cups are not there yet");
    verdict_suspect(verdict,
                    row_is_home(money_row_after_cards(dealt, other_way.cards, other_way.count)),
                    "wrong_way", "Your slide goes the wrong way.");
    if (verdict->suspects != 1)
        text_append(verdict->text, sizeof verdict->text, " %s",
                    short_cut_fault(&show->laid, dealt));
}

static void diagnose_missing(const struct show *show, struct verdict *verdict)
{
    const struct card *hidden = &show->dealt.cards[show->face_down];
    const struct row before = row_before(show, show->face_down);
    const int a = before.prize[hidden->a];
    const int b = before.prize[hidden->b];
    const struct row ends = money_row_inverse(show->end);
    const struct row laid = show->laid.cards[0].gives;
    verdict_suspect(
        verdict,
        rows_equal(laid, money_card(show->cups, CARD_SWAP, a, b).gives) ||
            rows_equal(laid, money_card(show->cups, CARD_SWAP, ends.prize[a], ends.prize[b]).gives),
        "place_for_cup",
        "Those places hold the right prizes at the start or end, but not at that card.");
}

static bool run_laid(struct show *show, struct events *events, struct verdict *verdict,
                     struct error *why)
{
    if (show->laid.count == 0)
        return fail(why, "lay a card first: choose two places to swap");
    struct deck deck = show->dealt;
    for (int i = 0; i < show->laid.count; i++)
        deck.cards[show->task == TASK_MISSING ? show->face_down : deck.count++] =
            show->laid.cards[i];
    money_show_run_cards(show, show->start, &deck, events);
    money_show_lift(show, show->end, events, verdict);
    if (!show->run.missed) {
        verdict_give(verdict, VERDICT_RIGHT, "%s",
                     show->task == TASK_UNDO
                         ? "Undone: every prize is home again!"
                         : "That is the card: every prize ends where it should!");
        return true;
    }
    if (show->task == TASK_UNDO)
        diagnose_short_cut(show, verdict);
    else
        diagnose_missing(show, verdict);
    return true;
}

static bool run_start(struct show *show, struct events *events, struct verdict *verdict,
                      struct error *why)
{
    if (!money_show_bet_is_full(show, why))
        return false;
    money_show_run_cards(show, show->bet, &show->dealt, events);
    money_show_lift(show, show->end, events, verdict);
    if (show->run.missed)
        diagnose_undoing(show, show->bet, verdict);
    return true;
}

static bool lay(struct show *show, struct card card, struct events *events, struct error *why)
{
    if (show->task == TASK_MISSING)
        show->laid.count = 0;
    if (show->laid.count == SHORT_CUT_CARDS)
        return fail(why, "you have only %d cards: undo takes one back", SHORT_CUT_CARDS);
    show->laid.cards[show->laid.count++] = card;
    return money_show_planned(show, events, "You lay %s.", money_card_words(&card).text);
}

/* Slides in a row join into one card. */
static bool lay_slide(struct show *show, int right, struct events *events, struct error *why)
{
    if (show->task != TASK_UNDO)
        return fail(why, "the missing card is a swap");
    const struct card *last = &show->laid.cards[max_int(0, show->laid.count - 1)];
    if (show->laid.count > 0 && card_slides(last)) {
        right += last->kind == CARD_RIGHT ? last->a : -last->a;
        show->laid.count--;
    }
    right %= show->cups;
    if (right == 0)
        return money_show_planned(
            show, events, "That slides every cup back to where it was, so it needs no card.");
    return lay(
        show, money_card(show->cups, right > 0 ? CARD_RIGHT : CARD_LEFT, max_int(right, -right), 0),
        events, why);
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct show *show = board;
    struct card card;
    if (move->verb == MOVE_RUN)
        return (show->task == TASK_START ? run_start : run_laid)(show, events, verdict, why);
    if (show->task == TASK_START)
        return move->verb == MOVE_ROW
                   ? money_show_set_bet(show, move, events, why)
                   : fail(why, "here you set out the start: type row and its letters");
    if (move->verb == MOVE_ROW)
        return fail(why, "here you lay cards, such as swap 1 2");
    if (move->verb == MOVE_SWAP)
        return money_show_read_swap(show, move, &card, why) && lay(show, card, events, why);
    if (move->verb != MOVE_UNDO)
        return lay_slide(show, move->verb == MOVE_RIGHT ? move->ints[0] : -move->ints[0], events,
                         why);
    if (show->laid.count == 0)
        return fail(why, "you have laid no card");
    return money_show_planned(show, events, "You take back %s.",
                              money_card_words(&show->laid.cards[--show->laid.count]).text);
}

static void ask(const void *board, struct text *out)
{
    const struct show *show = board;
    if (show->task == TASK_START)
        text_add(out,
                 "The cards must leave the prizes in order, %s. Set out the row to start from.",
                 ROW(show->end));
    else if (show->task == TASK_UNDO)
        text_add(
            out,
            "The dealer plays %d cards. Bring every prize home with only two: a slide and a swap.",
            show->dealt.count);
    else
        text_add(out,
                 "These cards turned %s into %s. One is face down: lay the swap that it must be.",
                 ROW(show->start), ROW(show->end));
}

static void describe(const void *board, struct text *out)
{
    const struct show *show = board;
    money_deck_describe(&show->dealt, show->face_down, out);
    if (show->task == TASK_START) {
        text_add(out, "Your start is %s. Type row and the letters, then run.\n", ROW(show->bet));
        return;
    }
    text_add(out, "The row starts %s. You have laid%s", ROW(show->start),
             show->laid.count ? "" : " nothing");
    for (int i = 0; i < show->laid.count; i++)
        text_add(out, "%s %s", i ? "," : "", money_card_words(&show->laid.cards[i]).text);
    text_add(out, ". Lay with swap%s, then run.\n",
             show->task == TASK_UNDO ? ", left or right" : "");
}

static void hint_missing(const struct show *show, enum hint hint, struct text *out)
{
    const struct card *hidden = &show->dealt.cards[show->face_down];
    if (hint == HINT_IDEA) {
        text_add(out, "Close in from both ends. Play the cards above the gap on the start, and "
                      "undo those below it from the end. Then compare the two rows.");
        return;
    }
    text_add(out, "The cards above the gap give %s. ", ROW(row_before(show, show->face_down)));
    if (hint == HINT_FIRST_STEP)
        text_add(out, "Now undo the others from %s, last card first.", ROW(show->end));
    else
        text_add(out,
                 "Undoing the others from the end gives %s. The two rows differ only in places %d "
                 "and %d.",
                 ROW(row_before(show, show->face_down + 1)), hidden->a + 1, hidden->b + 1);
}

static void hint_short_cut(const struct show *show, enum hint hint, struct text *out)
{
    const struct row dealt = row_before(show, show->dealt.count);
    const struct deck cut = short_cut(dealt);
    if (hint == HINT_IDEA) {
        text_add(out, "Undo the row, not the cards. Work out the row that the dealer leaves, and "
                      "look for letters that are still in order.");
    } else if (hint == HINT_FIRST_STEP) {
        text_add(out, "The dealer leaves %s. Which slide brings all but two prizes home?",
                 ROW(dealt));
    } else {
        text_add(out, "Slide all but two home, then swap those. The dealer leaves ");
        money_deck_trace(&cut, dealt, out);
        text_add(out, ".");
    }
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    const struct show *show = board;
    const struct deck back = money_deck_opposite(money_deck_reversed(show->dealt));
    const struct row end = row_before(show, show->dealt.count);
    if (show->task == TASK_MISSING) {
        hint_missing(show, hint, out);
    } else if (show->task == TASK_UNDO) {
        hint_short_cut(show, hint, out);
    } else if (hint == HINT_IDEA) {
        text_add(out, "Shoes come off before socks: undo the last card first. A swap or a flip "
                      "undoes itself, and left undoes right.");
    } else if (hint == HINT_FIRST_STEP) {
        text_add(out, "The last card is %s, and %s undoes it. That takes %s back to %s.",
                 money_card_words(&show->dealt.cards[back.count - 1]).text,
                 money_card_words(back.cards).text, ROW(end),
                 ROW(money_row_after(end, back.cards[0].gives)));
    } else {
        text_add(out, "Undo the last card first. From ");
        money_deck_trace(&back, end, out);
        text_add(out, ".");
    }
}

static void solve(const void *board, struct text *moves)
{
    const struct show *show = board;
    if (show->task == TASK_START) {
        money_show_bet_moves(show->start, moves);
        return;
    }
    const struct deck deck = show->task == TASK_UNDO
                                 ? short_cut(row_before(show, show->dealt.count))
                                 : (struct deck){1, {show->dealt.cards[show->face_down]}};
    for (int i = 0; i < deck.count; i++)
        money_card_move(&deck.cards[i], moves);
    text_add(moves, "run\n");
}

static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct show *show = board;
    if (show->task == TASK_START) {
        money_show_bet_moves(money_row_random(show->cups, rng), moves);
        return;
    }
    if (show->task == TASK_UNDO)
        text_add(moves, "left %d\n", rng_between(rng, 1, show->cups - 1));
    const struct card swap = money_card_random(show->cups, CARD_SWAP, rng);
    money_card_move(&swap, moves);
    text_add(moves, "run\n");
}

const struct quest money_rewind_quest = {
    .id = "rewind",
    .verbs = QUEST_VERB(MOVE_ROW) | QUEST_VERB(MOVE_SWAP) | QUEST_VERB(MOVE_LEFT) |
             QUEST_VERB(MOVE_RIGHT) | QUEST_VERB(MOVE_UNDO) | QUEST_VERB(MOVE_RUN),
    .generate = generate,
    .open = open_board,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = money_show_json,
};
