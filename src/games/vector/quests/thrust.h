/* Thrust: reaching a point with whole multiples of a few fixed vectors. */
#pragma once

#include "games/vector/quests/sky.h"

#include <stdlib.h>

enum { ONE_AT_A_TIME, TWO_THRUSTERS, SKEW_PAIR, REVERSE, FEWEST_BURNS };

/* The burns go far past any answer, so that every slip can be flown. */
enum { THRUSTERS_MAX = 3, BURNS_MAX = 20 };

struct thrust {
    struct sky sky;
    struct pair thrusters[THRUSTERS_MAX], beacon;
    int count;
    bool reverses;
    int fuel; /* the most burns in all, or 0 for no limit */
    int answer[THRUSTERS_MAX], answer_first;

    int burns[THRUSTERS_MAX];
    int first; /* the others follow in turn */
};

extern const struct quest vector_thrust_quest;

static inline struct pair thrust_end(const struct thrust *thrust, const int *burns)
{
    struct pair end = {0, 0};
    for (int i = 0; i < thrust->count && i < THRUSTERS_MAX; i++)
        end = pair_add(end, pair_scale(thrust->thrusters[i], burns[i]));
    return end;
}

static inline int thrust_total(const int *burns)
{
    return abs(burns[0]) + abs(burns[1]) + abs(burns[2]);
}

/* Which thruster fires at that turn, from 0. */
static inline int thrust_in_turn(const struct thrust *thrust, int turn)
{
    return (thrust->first + turn) % thrust->count;
}

/* Whether it matters which thruster fires first. */
static inline bool thrust_has_order(const struct thrust *thrust)
{
    return thrust->sky.rock_count || thrust->sky.depot_count;
}

/* The depot that so many burns of one thruster reach from the start, or -1. */
int vector_thrust_depot(const struct thrust *thrust, int thruster, int burns);

/* As JSON: thrust_deal.c. */
json_t *vector_thrust_generate(int stage, struct rng *rng);
bool vector_thrust_open(void *board, int stage, const json_t *puzzle, struct error *error);
