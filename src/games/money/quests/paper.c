/* The quests on paper. */
#include "engine/paper.h"

#include "base/alloc.h"
#include "games/money/quests/show.h"

enum { PLACE_PX = 29, WIRE_DROP = 4 };

/* A box for each place, with its letter if it has one. */
static void draw_row(struct figure *figure, struct row row, double y)
{
    figure->scale = vec_of(PLACE_PX, PLACE_PX);
    for (int place = 0; place < row.cups; place++) {
        figure_box(figure, stroke_white, vec_of(place - 0.4, y - 0.4),
                   vec_of(place + 0.4, y + 0.4));
        if (row.prize[place] != NO_PRIZE)
            figure_label(figure, vec_of(place, y), vec_of(0, 0), "%c", 'A' + row.prize[place]);
    }
}

static void number_places(struct figure *figure, int cups, double y)
{
    for (int place = 0; place < cups; place++)
        figure_label(figure, vec_of(place, y), vec_of(0, 0), "%d", place + 1);
}

static void print_cards(const struct show *show, struct question *question)
{
    struct figure *figure = &question->figure;
    const int count = show->dealt.count;
    bool has[CARD_KINDS] = {false};
    draw_row(figure, show->task == TASK_START ? money_row_empty(show->cups) : show->start, 0);
    number_places(figure, show->cups, 0.75);
    figure_label(figure, vec_of(-0.5, 0), vec_of(-6, 0), "start");
    for (int i = 0; i < count; i++) {
        const struct card *card = &show->dealt.cards[i];
        const bool end_is_given =
            i == count - 1 && (show->task == TASK_START || show->task == TASK_MISSING);
        has[card->kind] = true;
        draw_row(figure, end_is_given ? show->end : money_row_empty(show->cups), -1 - i);
        figure_label(figure, vec_of(-0.5, -1 - i), vec_of(-6, 0), "after %s",
                     i == show->face_down ? "?" : money_card_words(card).text);
        if (card->kind >= CARD_S)
            text_add(&question->given, "%s turns %s into %s.\n", money_card_words(card).text,
                     ROW(money_row_home(show->cups)), ROW(card->gives));
    }
    text_add(&question->rules,
             "Cards shuffle a row of lettered cups, and are played from the top down. Use the "
             "boxes to keep track. %s",
             has[CARD_S] ? "S and T each move whatever is in a place, just as they move the "
                           "letters in the example."
                         : "1↔3 swaps the cups that are then in places 1 and 3.");
    if (has[CARD_LEFT] || has[CARD_RIGHT] || show->task == TASK_UNDO)
        text_add(&question->rules, " Left and right slide every cup that many places, and those "
                                   "that fall off come round: left 1 turns A B C D into B C D A.");
    if (has[CARD_FLIP])
        text_add(&question->rules, " Flip 2-5 reverses the order of the cups in places 2 to 5.");
    question->room = show->task == TASK_UNDO ? 3 : 0;
}

static void ask_for_cards(struct question *question, const char *label, int lines,
                          const struct deck *deck)
{
    struct text cards = {0};
    for (int i = 0; i < deck->count; i++)
        text_add(&cards, "%s%s", i ? ", " : "", money_card_words(&deck->cards[i]).text);
    question_blank(question, label, "", "%s", text_string(&cards))->lines = lines;
    text_free(&cards);
}

static void print_curtain(const void *solved, struct question *question)
{
    const struct show *show = solved;
    text_add(&question->task, "Which row do the cards leave?");
    print_cards(show, question);
    question_blank(question, "The row", "", "%s", ROW(show->bet))->lines = 1;
}

static void print_rewind(const void *solved, struct question *question)
{
    const struct show *show = solved;
    print_cards(show, question);
    if (show->task == TASK_START) {
        text_add(&question->task, "The cards leave the row in order. How did it start?");
        question_blank(question, "The start", "", "%s", ROW(show->bet))->lines = 1;
    } else if (show->task == TASK_UNDO) {
        text_add(
            &question->task,
            "After these cards, which one slide and one swap bring the row back to its start?");
        ask_for_cards(question, "Your cards", 1, &show->laid);
        question->has_other_answers = true;
    } else {
        text_add(&question->task, "The card marked ? is a swap. Which?");
        ask_for_cards(question, "The card", 0, &show->laid);
    }
}

static void print_loops(const void *solved, struct question *question)
{
    const struct show *show = solved;
    const struct row sends = money_row_inverse(show->machine);
    struct figure *figure = &question->figure;
    draw_row(figure, show->start, 0);
    draw_row(figure, money_row_empty(show->cups), -WIRE_DROP);
    number_places(figure, show->cups, 0.75);
    number_places(figure, show->cups, -WIRE_DROP - 0.75);
    for (int place = 0; place < show->cups; place++) {
        if (show->task == TASK_BUILD && place != show->soldered)
            continue;
        figure_arrow(figure, stroke_thin, vec_of(place, -0.4),
                     vec_of(sends.prize[place], 0.45 - WIRE_DROP));
        text_add(&question->given, "%s%d→%d", question->given.length ? ", " : "", place + 1,
                 sends.prize[place] + 1);
    }
    text_add(
        &question->rules,
        "On every turn, a machine moves all the cups at once along its wires. The wire 1→3 sends "
        "whichever cup is in place 1 to place 3. A cup is home in the place where it started.");
    if (show->task == TASK_REPEAT) {
        text_add(&question->task, "What is the row after %d turns?", show->turns);
        question_blank(question, "The row", "", "%s", ROW(show->bet))->lines = 1;
    } else if (show->task == TASK_HOME) {
        text_add(&question->task,
                 "After how many turns are all the cups home together for the first time?");
        question_blank(question, "Turns", "", "%d", show->bid);
    } else {
        const struct loops loops = money_loops_of(show->machine);
        text_add(&question->task,
                 "Draw the other wires, one out of and one into each place, so that all the cups "
                 "are first home together after exactly %d turns. A wire may go straight down. "
                 "List its loops, like 1→4→1.",
                 show->turns);
        question_blank(question, "Your loops", "", "%s", money_loops_words(&loops).text)->lines = 1;
        question->has_other_answers = true;
    }
}

static void print_audit(const struct show *show, struct question *question)
{
    struct text cheats = {0};
    text_add(&question->rules,
             "Each dealer began with %s, and swapped any two cups at a time, perhaps more often "
             "than was needed.",
             ROW(show->start));
    text_add(&question->task, "Whose claim cannot be true? There may be several.");
    for (int i = 0; i < DEALERS; i++) {
        const struct dealer *dealer = &show->dealers[i];
        text_add(&question->given, "Dealer %d: %s in %d swaps\n", i + 1, ROW(dealer->row),
                 dealer->claim);
        if (dealer->accused)
            text_add(&cheats, "%s%d", cheats.length ? ", " : "", i + 1);
    }
    question_blank(question, "Dealers", "", "%s", text_string(&cheats));
    text_free(&cheats);
}

static void print_tidy(const void *solved, struct question *question)
{
    const struct show *show = solved;
    question->room = 4;
    if (show->task == TASK_AUDIT) {
        print_audit(show, question);
        return;
    }
    text_add(&question->rules, "%s Write 1↔2 for a swap of the cups in places 1 and 2.",
             show->any_two ? "Any two cups may swap." : "Only neighbours may swap.");
    text_add(
        &question->task,
        "What is the least number of swaps that puts this row in alphabetical order? List them.");
    draw_row(&question->figure, show->start, 0);
    number_places(&question->figure, show->cups, 0.75);
    question_blank(question, "How many", "", "%d", show->bid);
    ask_for_cards(question, "The swaps", 2, &show->run.deck);
    question->has_other_answers = true;
}

static const struct paper_form forms[] = {{&money_curtain_quest, print_curtain},
                                          {&money_rewind_quest, print_rewind},
                                          {&money_loops_quest, print_loops},
                                          {&money_tidy_quest, print_tidy}};

const struct paper money_paper = {.forms = forms, .form_count = COUNT_OF(forms)};
