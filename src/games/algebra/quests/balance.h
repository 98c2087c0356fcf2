/* Balance: an airship to be trimmed with crates, each kind of which is weighed by solving its
 * equation. One with no solution is a fake, and one that every number solves is wild. */
#pragma once

#include "games/algebra/quests/hand.h"

enum { CRATE_KINDS = 3, HOLD_CRATES = 5, WEIGHT_MAX = 99 };
enum {
    BALANCE_ONE_STEP,
    BALANCE_TWO_STEPS,
    BALANCE_BOTH_SIDES,
    BALANCE_BRACKETS,
    BALANCE_FRACTIONS,
    BALANCE_NONE_OR_ALL
};

struct cargo {
    int kinds[HOLD_CRATES], count;
    int fill; /* what a wild crate weighs */
    bool is_filled;
};

struct ballast {
    struct hand hand; /* the kinds of crate, of which those solved have been weighed */
    int target;
    struct cargo cargo;
    bool has_flown; /* with this cargo */
};

extern const struct event_type algebra_load_event, algebra_launch_event;

/* For any kind but a fake. */
int algebra_crate_weight(const struct ballast *ballast, const struct cargo *cargo, int kind);
int algebra_cargo_weight(const struct ballast *ballast, const struct cargo *cargo);

/* Such as "AAC", or "none". */
struct phrase algebra_cargo_letters(const struct cargo *cargo);

/* Such as "7 + 7 - 4 = 10". */
struct phrase algebra_cargo_sum(const struct ballast *ballast, const struct cargo *cargo);

/* True for two or more crates' letters, which only a load can mean. */
bool algebra_cargo_is_typed(const char *typed);

/* True once a wild crate has been weighed. */
bool algebra_ballast_has_wild(const struct ballast *ballast);

/* After a launch that failed. */
struct misplan algebra_ballast_misplan(const struct ballast *ballast);

/* balance_deal.c */
json_t *algebra_balance_deal(int stage, struct rng *rng);

static inline bool crate_is_fake(const struct ballast *ballast, int kind)
{
    return ballast->hand.cards[kind].solutions.extent == EXTENT_NONE;
}

static inline bool crate_is_wild(const struct ballast *ballast, int kind)
{
    return ballast->hand.cards[kind].solutions.extent == EXTENT_EVERY;
}
