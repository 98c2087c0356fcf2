/* A hand of cards, each a problem: the player puts one at a time on the desk, and solves each at
 * most once. The boards of Balance, Ranges and Roots begin with one. */
#pragma once

#include "games/algebra/quests/choice.h"

enum { CARD_BYTES = 32 };

struct card {
    char problem[CARD_BYTES], answer[CARD_BYTES];
    struct solutions solutions;
};

struct hand {
    struct desk desk; /* first, as on every board */
    struct card cards[CHOICES_MAX];
    int count;
    int chosen;              /* the card on the desk, or NO_CHOICE */
    int solved[CHOICES_MAX]; /* in order */
    int solved_count;
};

struct card_kind {
    const char *noun, *key; /* for one, and for the puzzle's list of them */
    enum task_kind task;
    int count;
};

bool algebra_hand_open(struct hand *hand, const struct card_kind *kind, int stage,
                       const json_t *puzzle, struct error *error);

/* Makes a move that chooses a card or works on it. Choosing the one on the desk puts it back. */
bool algebra_hand_apply(struct hand *hand, const struct card_kind *kind, const struct move *move,
                        struct events *events, struct verdict *verdict, struct error *why);
void algebra_hand_clear_desk(struct hand *hand);

/* The set of the first `count` that were solved. */
unsigned algebra_hand_solved(const struct hand *hand, int count);

/* The next step on one of the wanted cards: the one on the desk, if that is among them. */
void algebra_hand_hint(const struct hand *hand, unsigned wanted, const char *merit,
                       struct text *out);
void algebra_hand_solve(const struct hand *hand, unsigned wanted, struct text *moves);
void algebra_hand_guess(const void *board, struct rng *rng, struct text *moves);

/* The desk's plan, with the solved cards' letters under `key`. */
json_t *algebra_hand_to_json(const struct hand *hand, const char *key);

/* A desk with that card on it, and the textbook's lines. */
void algebra_hand_work_out(const struct hand *hand, int card, struct desk *desk);

static inline unsigned hand_all_solved(const struct hand *hand)
{
    return algebra_hand_solved(hand, hand->solved_count);
}

static inline bool hand_is_working(const struct hand *hand)
{
    return hand->chosen != NO_CHOICE && !desk_is_solved(&hand->desk);
}

/* The set of the card that is being solved, if any. */
static inline unsigned hand_in_work(const struct hand *hand)
{
    return hand_is_working(hand) ? 1U << hand->chosen : 0;
}
