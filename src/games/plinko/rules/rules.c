#include "games/plinko/rules/plinko.h"

#include "base/alloc.h"
#include "base/numbers.h"

#include <string.h>

enum { PEG, DROP, RESET, SUBMIT, LEAN, ROWS };
enum { FULL_POINTS = 1000, POINTS_PER_VALUE = 180, FULL_BONUS = 500 };

json_t *plinko_data(void);
extern const struct rules plinko_quest_rules;

static const struct verb verbs[] = {
    [PEG] = {"peg",
             "lean a peg, in steps of 5; this empties the bins",
             {{"ROW", ARG_INT, 1, LEVEL_ROWS_MAX},
              {"COLUMN", ARG_INT, 1, LEVEL_ROWS_MAX},
              {"PERCENT_RIGHT", ARG_INT, 0, PERCENT}}},
    [DROP] = {"drop", "drop that many balls", {{"N", ARG_INT, 1, DROP_MAX}}},
    [RESET] = {.name = "reset", .help = "empty the bins; the pegs stay as they are"},
    [SUBMIT] = {.name = "submit", .help = "end the level, with at least 100 balls in the bins"},
    [LEAN] = {"lean",
              "in the sandbox: lean every peg, in steps of 5",
              {{"PERCENT_RIGHT", ARG_INT, 0, PERCENT}}},
    [ROWS] = {"rows",
              "in the sandbox: have that many rows of pegs",
              {{"N", ARG_INT, ROWS_MIN, ROWS_MAX}}},
};

static void empty_bins(struct plinko *plinko)
{
    memset(plinko->bins, 0, sizeof plinko->bins);
    plinko->balls = 0;
}

static bool lean_peg(struct plinko *plinko, const struct move *move, struct events *events,
                     struct error *why)
{
    const int row = move->ints[0];
    const int column = move->ints[1];
    const int right = move->ints[2];
    if (plinko->goal == GOAL_WATCH)
        return fail(why, "the pegs are locked on this level: just drop balls");
    if (plinko->goal == GOAL_SANDBOX)
        return fail(why, "here all the pegs lean as one: use lean");
    if (!plinko_board_check_lean(&plinko->board, (struct peg){row - 1, column - 1}, right, why))
        return false;

    const int was = plinko->board.right[row - 1][column - 1];
    plinko->board.right[row - 1][column - 1] = right;
    if (plinko_board_pegs_changed(&plinko->board) > plinko->pegs_allowed)
        return fail(why, "only %d pegs may lean: first put one back to %d", plinko->pegs_allowed,
                    LEAN_EVEN);
    const bool empties = right != was && plinko->balls > 0;
    if (empties)
        empty_bins(plinko);
    struct event *event =
        events_add(events, &plinko_peg_event, "Peg %d,%d sends %d%% left and %d%% right.%s", row,
                   column, PERCENT - right, right, empties ? " The bins are emptied." : "");
    event_set(event, plinko_peg_fields, row - 1, column - 1);
    return true;
}

static bool rebuild(struct plinko *plinko, int rows, int right, struct events *events,
                    struct error *why)
{
    if (plinko->goal != GOAL_SANDBOX)
        return fail(why, "only the sandbox can be rebuilt");
    if (!plinko_board_check_lean(&plinko->board, (struct peg){0, 0}, right, why))
        return false;
    if (rows != plinko->board.rows || right != plinko->board.right[0][0])
        empty_bins(plinko);
    plinko->board = plinko_board_leaning(rows, right);
    plinko_board_shares(&plinko->board, plinko->target);
    events_add(events, &plinko_rebuilt_event, "In %d rows, every peg sends %d%% right.", rows,
               right);
    return true;
}

static void tell_drop(const struct plinko *plinko, int count, int last_bin, struct text *out)
{
    if (count > 1) {
        text_add(out, "%d balls land. The bins hold", count);
        for (int bin = 0; bin < plinko_bins(plinko); bin++)
            text_add(out, "%s %d", bin ? "," : "", plinko->bins[bin]);
    } else {
        text_add(out, "The ball lands in bin %d", last_bin + 1);
        if (plinko->goal == GOAL_VALUE)
            text_add(out, ", worth %d", plinko->values[last_bin]);
    }
    double shares[BINS_MAX];
    plinko_shares_of_counts(plinko->bins, plinko_bins(plinko), shares);
    if (plinko->goal == GOAL_VALUE)
        text_add(out, ". Mean points %.2f; expected %.2f.",
                 plinko_shares_expectation(shares, plinko->values, plinko_bins(plinko)),
                 plinko_expected_value(plinko, &plinko->board));
    else
        text_add(out, ". Match %d%%.", plinko_match(plinko, plinko->bins));
}

static void drop(struct plinko *plinko, int count, struct events *events)
{
    struct text sentence = {0};
    tell_drop(plinko, count, plinko_drop(plinko, count), &sentence);
    struct event *event = events_add(events, &plinko_drop_event, "%s", text_string(&sentence));
    event_set(event, plinko_drop_fields, plinko->balls_in_all - count, count);
    text_free(&sentence);
    if (plinko->goal == GOAL_WATCH && plinko->balls >= BALLS_TO_WATCH) {
        plinko->won = true;
        events_add(events, &plinko_won_event,
                   "Even pegs make a bell shape: most paths lead to the middle.");
    }
}

static bool apply(void *state, const struct move *move, struct events *events, struct error *why)
{
    struct plinko *plinko = state;
    switch (move->verb) {
    case PEG:
        return lean_peg(plinko, move, events, why);
    case DROP:
        drop(plinko, move->ints[0], events);
        return true;
    case LEAN:
        return rebuild(plinko, plinko->board.rows, move->ints[0], events, why);
    case ROWS:
        return rebuild(plinko, move->ints[0], plinko->board.right[0][0], events, why);
    case RESET:
        empty_bins(plinko);
        events_add(events, &plinko_reset_event, "The bins are empty.");
        return true;
    default:
        plinko->won = true;
        events_add(events, &plinko_won_event, "The board is accepted.");
        return plinko_can_submit(plinko, why);
    }
}

static bool offers(const void *state, int verb)
{
    const bool in_sandbox = ((const struct plinko *)state)->goal == GOAL_SANDBOX;
    return verb == DROP || verb == RESET || (verb == LEAN || verb == ROWS) == in_sandbox;
}

static int points(const struct plinko *plinko)
{
    if (plinko->goal == GOAL_VALUE)
        return (int)(plinko_expected_value(plinko, &plinko->board) * POINTS_PER_VALUE +
                     PLINKO_SLACK);
    if (plinko->goal == GOAL_MATCH)
        return plinko_match(plinko, plinko->bins) * FULL_POINTS / PERCENT;
    return FULL_POINTS;
}

static void status(const void *state, struct status *status)
{
    const struct plinko *plinko = state;
    if (plinko->goal == GOAL_VALUE)
        status_add_fact(status, "Expected value", "%.2f",
                        plinko_expected_value(plinko, &plinko->board));
    else
        status_add_fact(status, "Match", "%d%%", plinko_match(plinko, plinko->bins));
    status_add_fact(status, "Balls in all", "%s", text_grouped(plinko->balls_in_all).digits);
    status->unscored = plinko->goal == GOAL_SANDBOX;
    if (!plinko->won)
        return;
    const int bonus = FULL_BONUS * BALLS_FREE / max_int(plinko->balls_in_all, BALLS_FREE);
    status->outcome = OUTCOME_WON;
    status->stars = plinko_stars(plinko);
    status->score = points(plinko) + bonus;
    text_format(status->reason, sizeof status->reason, "board %d + efficiency bonus %d",
                points(plinko), bonus);
    if (status->stars == STARS_MAX)
        return;
    if (plinko->goal == GOAL_VALUE)
        text_format(status->next_star, sizeof status->next_star, "an expected value of %.1f",
                    plinko->star_values[status->stars]);
    else
        text_format(status->next_star, sizeof status->next_star, "%sa match of %d%%",
                    plinko_is_unlucky(plinko) ? "more balls, for " : "",
                    status->stars == 2 ? 95 : 80);
}

static json_t *telemetry(const void *state)
{
    const struct plinko *plinko = state;
    /* Only a level about matching has a match to be proud of. */
    const int match = plinko->goal == GOAL_MATCH ? plinko_match(plinko, plinko->bins) : 0;
    return json_pack("{si si si}", "balls", plinko->balls_in_all, "match", match, "pegs_changed",
                     plinko_board_pegs_changed(&plinko->board));
}

static void count(const void *state, struct counts *counts)
{
    const struct plinko *plinko = state;
    counts_add(counts, "balls", plinko->balls_in_all);
    counts_add(counts, "shaped", plinko->goal == GOAL_MATCH && plinko_stars(plinko) == STARS_MAX);
}

const struct rules plinko_rules = {
    .id = "plinko",
    .version = 1,
    .data = plinko_data,
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .state_size = sizeof(struct plinko),
    .quests = &plinko_quest_rules,
    .generate = plinko_generate,
    .start = plinko_start,
    .apply = apply,
    .offers = offers,
    .status = status,
    .describe = plinko_describe,
    .disclose = plinko_disclose,
    .to_json = plinko_to_json,
    .solve = plinko_solve,
    .telemetry = telemetry,
    .count = count,
};
