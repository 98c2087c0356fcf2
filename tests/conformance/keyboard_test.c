/* Every move of every game can be made from the keyboard alone. */
#include "base/alloc.h"
#include "support/arcade_driver.h"
#include "support/random_moves.h"
#include "support/suite.h"

enum { TRIES_PER_LEVEL = 150, COARSE_FRAME_MS = 500 };

/* One bit for each verb that the round has recorded. */
static unsigned verbs_used(const struct round *round)
{
    const struct rules *rules = round->setup.rules;
    unsigned used = 0;
    for (size_t i = 0; i < round->move_count; i++) {
        struct move move;
        if (move_parse(rules->verbs, rules->verb_count, round->moves[i].line, 0, &move, NULL) &&
            move.verb != VERB_TIMEOUT)
            used |= 1U << move.verb;
    }
    return used;
}

static void type_random_move(struct driver *driver, struct rng *rng)
{
    struct text line = {0};
    random_move(driver_round(driver)->setup.rules, rng, &line);
    driver_move(driver, text_string(&line));
    driver_settle(driver);
    text_free(&line);
}

static unsigned verbs_reached(const char *game, const char *level)
{
    struct rng rng = rng_from_seed(game, level);
    unsigned reached = 0;
    /* Some moves make sense only at the start, some after a first step, and some at the end. */
    static const int openings[] = {0, 1, ROUND_MAX_MOVES};
    for (size_t k = 0; k < COUNT_OF(openings); k++) {
        struct driver *driver = driver_play(game, level, "keyboard");
        driver->frame_ms = COARSE_FRAME_MS;
        driver_begin_solving(driver, openings[k]);
        for (int i = 0; i < TRIES_PER_LEVEL && !driver_play_screen(driver)->finished; i++)
            type_random_move(driver, &rng);
        reached |= verbs_used(driver_round(driver));
        driver_close(driver);
    }
    return reached;
}

START_TEST(every_verb_can_be_typed)
{
    for (size_t i = 0; i < registry_count(); i++) {
        const struct rules *rules = registry_at(i)->rules;
        const unsigned all = (1U << rules->verb_count) - 1;
        const struct catalog *catalog = catalog_of(rules);
        struct level level;
        unsigned reached = 0;
        for (int number = catalog->level_count;
             reached != all && catalog_level(catalog, number, &level); number--)
            reached |= verbs_reached(rules->id, level.id);
        for (size_t verb = 0; verb < rules->verb_count; verb++)
            ck_assert_msg(reached >> verb & 1, "%s: no %s was accepted", rules->id,
                          rules->verbs[verb].name);
    }
}
END_TEST

TEST_SUITE("keyboard conformance", every_verb_can_be_typed)
