#include "games/money/quests/deck.h"

#include <string.h>

struct row money_deck_gives(const struct deck *deck, int cups)
{
    return money_row_after_cards(money_row_home(cups), deck->cards, deck->count);
}

struct deck money_deck_reversed(struct deck deck)
{
    struct deck reversed = {.count = deck.count};
    for (int i = 0; i < deck.count; i++)
        reversed.cards[i] = deck.cards[deck.count - 1 - i];
    return reversed;
}

struct deck money_deck_opposite(struct deck deck)
{
    for (int i = 0; i < deck.count; i++)
        deck.cards[i] = money_card_opposite(deck.cards[i]);
    return deck;
}

/* Sliding the wrong way can only be named if no other slip gives the same row. */
static bool hides_wrong_way(const struct deck *deck, int cups)
{
    const struct row end = money_deck_gives(deck, cups);
    const struct deck opposite = money_deck_opposite(*deck);
    const struct deck reversed = money_deck_reversed(*deck);
    const struct row wrong = money_deck_gives(&opposite, cups);
    bool is_shared = rows_equal(wrong, money_deck_gives(&reversed, cups)) ||
                     rows_equal(wrong, money_row_inverse(end));
    for (int i = 0; i < deck->count; i++) {
        struct deck skipping = *deck;
        skipping.cards[i].gives = money_row_home(cups);
        is_shared |= rows_equal(wrong, money_deck_gives(&skipping, cups));
    }
    return is_shared && !rows_equal(wrong, end);
}

static bool is_worth_dealing(const struct deck *deck, int cups)
{
    for (int i = 0; i < deck->count; i++)
        for (int k = 0; k < i; k++)
            if (rows_equal(deck->cards[i].gives, deck->cards[k].gives))
                return false;
    const struct deck reversed = money_deck_reversed(*deck);
    const struct row end = money_deck_gives(deck, cups);
    return money_loops_of(end).moved >= cups - 1 &&
           !rows_equal(end, money_deck_gives(&reversed, cups)) &&
           !rows_equal(end, money_row_inverse(end)) && !hides_wrong_way(deck, cups);
}

struct deck money_deck_deal(int cups, const char *kinds, struct rng *rng)
{
    struct deck deck = {.count = (int)strlen(kinds)};
    do {
        const struct row order = money_row_random(deck.count, rng);
        for (int i = 0; i < deck.count; i++) {
            const char kind = kinds[order.prize[i]];
            deck.cards[i] = money_card_random(cups,
                                              kind == 's'   ? CARD_SWAP
                                              : kind == 'l' ? CARD_LEFT
                                                            : CARD_FLIP,
                                              rng);
        }
    } while (!is_worth_dealing(&deck, cups));
    return deck;
}

const char *money_deck_key(const struct deck *deck)
{
    bool has[CARD_KINDS] = {false};
    for (int i = 0; i < deck->count; i++)
        has[deck->cards[i].kind] = true;
    if (has[CARD_S])
        return "The second card moves whatever the first has left in each place.";
    if (has[CARD_FLIP])
        return "A flip reverses that stretch. Left and right slide all the cups, and those that "
               "fall off come round.";
    if (has[CARD_LEFT] || has[CARD_RIGHT])
        return "Left and right slide all the cups that far. Those that fall off come round to the "
               "other end.";
    return "A card swaps the cups that are then in those places.";
}

void money_deck_describe(const struct deck *deck, int face_down, struct text *out)
{
    for (int i = 0; i < deck->count; i++) {
        const struct card *card = &deck->cards[i];
        if (i == face_down)
            text_add(out, "Card %d is face down.\n", i + 1);
        else if (card->kind == CARD_SWAP)
            text_add(out, "Card %d: swap %d %d.\n", i + 1, card->a + 1, card->b + 1);
        else
            text_add(out, "Card %d: %s.\n", i + 1, money_card_words(card).text);
    }
    text_add(out, "%s\n", money_deck_key(deck));
}

void money_deck_trace(const struct deck *deck, struct row from, struct text *out)
{
    text_add(out, "%s", money_row_letters(from).text);
    for (int i = 0; i < deck->count; i++) {
        from = money_row_after(from, deck->cards[i].gives);
        text_add(out, "; %s gives %s", money_card_words(&deck->cards[i]).text,
                 money_row_letters(from).text);
    }
}
