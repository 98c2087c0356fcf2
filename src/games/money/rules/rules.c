#include "games/money/rules/money.h"

#include "base/alloc.h"
#include "base/clock.h"
#include "base/numbers.h"

enum { SHUFFLE, PICK };
enum { STREAK_BONUS_MAX = 5, HOT_STREAK = 5, THREE_STAR_S = 1, TWO_STAR_S = 2 };

json_t *money_data(void);

static const struct verb verbs[] = {
    [SHUFFLE] = {.name = "shuffle", .help = "cover the money and swap the shells"},
    [PICK] = {"pick", "lift a shell; you get one pick", {{"N", ARG_INT, 1, MONEY_SHELLS_MAX}}},
};

struct speed_band {
    int64_t up_to_ms;
    int tenths; /* the multiplier */
    int stars;
};

static struct speed_band speed_band(const struct money *money)
{
    static const struct speed_band bands[] = {{(int64_t)THREE_STAR_S * MS_PER_S, 20, 3},
                                              {(int64_t)TWO_STAR_S * MS_PER_S, 12, 2},
                                              {5000, 11, 1},
                                              {INT64_MAX, 10, 1}};
    const struct speed_band *band = bands;
    while (money->pick_ms > band->up_to_ms)
        band++;
    return *band;
}

static bool is_won(const struct money *money)
{
    return money->phase == MONEY_REVEALED && money->picked == money_final_place(money);
}

static int streak_tenths(const struct money *money)
{
    return 10 + min_int(money->inputs.streak, STREAK_BONUS_MAX);
}

static int score(const struct money *money)
{
    if (!is_won(money))
        return 0;
    return (money->base_xp * streak_tenths(money) * speed_band(money).tenths + 50) / 100;
}

static double pick_seconds(const struct money *money)
{
    return (double)money->pick_ms / MS_PER_S;
}

static bool shuffle(struct money *money, int64_t at_ms, struct events *events, struct error *why)
{
    if (money->phase != MONEY_SETUP)
        return fail(why, "the shells are already shuffled: pick one");
    money->phase = MONEY_SELECT;
    money->opened_ms = at_ms;
    events_add(events, &money_cover_event, "Shell %d covers the money.", money->start + 1);
    for (int i = 0; i < money->swap_count; i++) {
        struct event *swap = events_add(events, &money_swap_event, "Shells %d and %d swap.",
                                        money->swaps[i].front + 1, money->swaps[i].back + 1);
        event_set(swap, money_swap_fields, i);
    }
    events_add(events, &money_select_event, "Where is the money? Pick a shell from 1 to %d.",
               money->shells);
    return true;
}

static bool pick(struct money *money, const struct move *move, struct events *events,
                 struct error *why)
{
    if (money->phase != MONEY_SELECT)
        return fail(why, "shuffle first, then pick");
    if (move->ints[0] > money->shells)
        return fail(why, "there are only %d shells", money->shells);
    money->phase = MONEY_REVEALED;
    money->picked = move->ints[0] - 1;
    money->pick_ms = move->at_ms - money->opened_ms;
    if (is_won(money))
        events_add(events, &money_found_event,
                   "The money is under shell %d. You found it in %.2f s!", money->picked + 1,
                   pick_seconds(money));
    else
        events_add(events, &money_miss_event, "Shell %d is empty. The money was under shell %d.",
                   money->picked + 1, money_final_place(money) + 1);
    return true;
}

static bool apply(void *state, const struct move *move, struct events *events, struct error *why)
{
    return move->verb == SHUFFLE ? shuffle(state, move->at_ms, events, why)
                                 : pick(state, move, events, why);
}

static void status(const void *state, struct status *status)
{
    const struct money *money = state;
    if (money->phase != MONEY_REVEALED)
        return;
    status->measures.wrong_tries = !is_won(money);
    status->outcome = is_won(money) ? OUTCOME_WON : OUTCOME_LOST;
    status_add_fact(status, "Your pick", "shell %d", money->picked + 1);
    status_add_fact(status, "The money", "shell %d", money_final_place(money) + 1);
    status_add_fact(status, "Time", "%.2f s", pick_seconds(money));
    status_add_fact(status, "Three stars", "in %d s, two in %d s", THREE_STAR_S, TWO_STAR_S);
    text_format(status->next_star, sizeof status->next_star,
                is_won(money) ? "a pick within %d s" : "the right shell, in any time",
                speed_band(money).stars > 1 ? THREE_STAR_S : TWO_STAR_S);
    if (!is_won(money))
        return;
    status->score = score(money);
    status->stars = speed_band(money).stars;
    text_format(status->reason, sizeof status->reason, "%s %d × streak %.1f × speed %.1f",
                money->difficulty, money->base_xp, streak_tenths(money) / 10.0,
                speed_band(money).tenths / 10.0);
}

static void describe(const void *state, struct text *out)
{
    const struct money *money = state;
    text_add(out, "There are %d shells in a row.\n", money->shells);
    if (money->phase == MONEY_SETUP)
        text_add(out, "The money is under shell %d. Type shuffle to start the %d swaps.\n",
                 money->start + 1, money->swap_count);
    else if (money->phase == MONEY_SELECT)
        text_add(out, "The swaps are over. Type pick and a number from 1 to %d.\n", money->shells);
    else
        text_add(out, "You picked shell %d. The money was under shell %d.\n", money->picked + 1,
                 money_final_place(money) + 1);
    for (int i = 0; money->phase == MONEY_REVEALED && i < money->swap_count; i++)
        if (money_place_after(money, i) != money_place_after(money, i + 1))
            text_add(out, "Swap %d took it to shell %d.\n", i + 1,
                     money_place_after(money, i + 1) + 1);
}

static json_t *to_json(const void *state)
{
    static const char *const phases[] = {"setup", "select", "revealed"};
    const struct money *money = state;
    return json_pack(
        "{ss si so si so}", "phase", phases[money->phase], "start", money->start + 1, "swaps",
        money_swaps_json(money->swaps, money->swap_count), "money", money_final_place(money) + 1,
        "picked", money->phase == MONEY_REVEALED ? json_integer(money->picked + 1) : json_null());
}

static bool solve(const void *state, struct text *moves, struct error *error)
{
    (void)error;
    text_add(moves, "shuffle\npick %d\n", money_final_place(state) + 1);
    return true;
}

static json_t *telemetry(const void *state)
{
    const struct money *money = state;
    json_t *swaps = money_swaps_json(money->swaps, money->swap_count);
    char hash[CHECKSUM_BYTES];
    json_checksum(swaps, hash);
    json_decref(swaps);
    return json_pack("{ss ss si ss si si sI}", "seed", money->inputs.seed, "difficulty",
                     money->difficulty, "initial_money_index", money->start + 1,
                     "shuffle_sequence_hash", hash, "selected_index", money->picked + 1,
                     "correct_index", money_final_place(money) + 1, "time_to_select_ms",
                     (json_int_t)money->pick_ms);
}

static void count(const void *state, struct counts *counts)
{
    const struct money *money = state;
    if (!is_won(money))
        return;
    counts_add(counts, "quick", speed_band(money).stars == STARS_MAX);
    counts_add(counts, "streak_5", money->inputs.streak + 1 >= HOT_STREAK);
    counts_add(counts, "expert", text_equal(money->difficulty, "expert"));
}

static void spell_out(const void *state, const char *typed, struct text *move)
{
    (void)state;
    text_add(move, "%s%s", typed_is_bare(typed) ? "pick " : "", typed);
}

const struct rules money_rules = {
    .id = "money",
    .version = 1,
    .data = money_data,
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .state_size = sizeof(struct money),
    .quests = &money_quest_rules,
    .timed = true,
    .once_only = true,
    .from_memory = true,
    .keeps_streak = true,
    .pay = PAY_THE_SCORE,
    .generate = money_generate,
    .start = money_start,
    .apply = apply,
    .status = status,
    .describe = describe,
    .to_json = to_json,
    .spell_out = spell_out,
    .solve = solve,
    .telemetry = telemetry,
    .count = count,
};
