#include "progress/tallies.h"

#include "base/alloc.h"
#include "base/text.h"

#include <limits.h>

/* Holds when a column of the round, or else a key of its telemetry, is within the range. */
struct condition {
    const char *key;
    int low, high;
};

#define AT_LEAST(key, low)                                                                         \
    {                                                                                              \
        key, low, INT_MAX                                                                          \
    }
#define AT_MOST(key, high)                                                                         \
    {                                                                                              \
        key, 0, high                                                                               \
    }
#define WON AT_LEAST("won", 1)

/* The names are stored. A new or changed row needs a migration that counts the old rounds. */
static const struct tally {
    const char *name;
    const char *game, *level; /* NULL for any */
    struct condition conditions[3];
    const char *amount; /* the key to add up; NULL counts rounds */
} tallies[] = {
    {"wins", .conditions = {WON}},
    {"daily.wins", .conditions = {WON, AT_LEAST("daily", 1)}},
    {"money.quick", "money", .conditions = {AT_LEAST("stars", 3)}},
    {"money.streak_5", "money", .conditions = {AT_LEAST("streak", 5)}},
    {"money.expert", "money", "expert", .conditions = {WON}},
    {"plinko.balls", "plinko", .amount = "balls"},
    {"plinko.shaped", "plinko",
     .conditions = {WON, AT_LEAST("match", 95), AT_LEAST("pegs_changed", 1)}},
    {"vector.par", "vector", .conditions = {WON, AT_MOST("over_par", 0), AT_MOST("launches", 1)}},
    {"vector.windy", "vector", .conditions = {WON, AT_LEAST("windy", 1), AT_MOST("crashes", 0)}},
    {"pinball.one_shot", "pinball", .conditions = {WON, AT_MOST("shots", 1)}},
    {"pinball.bounces", "pinball", .amount = "bounces"},
    {"trig.perfect", "trig", .conditions = {WON, AT_LEAST("match", 100)}},
    {"trig.four_circles", "trig",
     .conditions = {WON, AT_LEAST("circles", 4), AT_LEAST("match", 95)}},
    {"algebra.problems", "algebra", .amount = "problems_solved"},
    {"algebra.combo_10", "algebra", .conditions = {AT_LEAST("best_combo", 10)}},
    {"algebra.flawless", "algebra",
     .conditions = {AT_LEAST("stars", 3), AT_MOST("misses", 0), AT_MOST("hints", 0)}},
    {"algebra.questions", "algebra", .amount = "questions"},
    {"algebra.worms", "algebra", .amount = "worms_caught"},
};

static double figure(const json_t *record, const char *key)
{
    const json_t *telemetry = json_object_get(record, "telemetry");
    if (text_equal(key, "won"))
        return text_equal(json_text_at(record, "status"), "won");
    if (text_equal(key, "daily"))
        return text_equal(json_text_at(record, "origin"), "daily");
    if (text_equal(key, "over_par"))
        return json_int_at(telemetry, "vectors") > json_int_at(telemetry, "par");
    const json_t *value = json_object_get(record, key);
    if (!value)
        value = json_object_get(telemetry, key);
    return json_is_true(value) ? 1 : json_number_value(value);
}

static bool applies(const struct tally *tally, const json_t *record)
{
    if ((tally->game && !text_equal(tally->game, json_text_at(record, "game"))) ||
        (tally->level && !text_equal(tally->level, json_text_at(record, "level"))))
        return false;
    for (size_t i = 0; i < COUNT_OF(tally->conditions) && tally->conditions[i].key; i++) {
        const double value = figure(record, tally->conditions[i].key);
        if (value < tally->conditions[i].low || value > tally->conditions[i].high)
            return false;
    }
    return true;
}

json_t *tallies_of_round(const json_t *record)
{
    json_t *amounts = json_object();
    for (size_t i = 0; i < COUNT_OF(tallies); i++) {
        const struct tally *tally = &tallies[i];
        const double amount = tally->amount ? figure(record, tally->amount) : 1;
        if (amount >= 1 && applies(tally, record))
            json_object_set_new(amounts, tally->name, json_integer((json_int_t)amount));
    }
    return amounts;
}
