/* Math Master: solve equations line by line, against the clock. */
#include "games/algebra/rules/algebra.h"

#include "base/alloc.h"
#include "base/utf8.h"

#include <string.h>
#include <strings.h>

json_t *algebra_data(void);
extern const struct rules algebra_quest_rules;

enum { VERB_STEP, VERB_BOTH, VERB_HINT, VERB_ASK, VERB_CHECK, VERB_PLAN, VERB_CATCH };

static const struct verb verbs[] = {
    [VERB_STEP] = {"step", "write the next line, such as 2x = 8", {{"LINE", .type = ARG_TEXT}}},
    [VERB_BOTH] = {"both",
                   "do the same to both sides, such as - 3 or / 2",
                   {{"OP", .type = ARG_OPERATOR}, {"VALUE", .type = ARG_TEXT}}},
    [VERB_HINT] = {"hint", .help = "get the goal, then the operation, then the line itself"},
    [VERB_ASK] = {"ask",
                  "1 what is being done to x, 2 which terms are alike, 3 what undoes this",
                  {{"N", ARG_INT, 1, QUESTION_COUNT}}},
    [VERB_CHECK] = {"check", "put a value into both sides", {{"V", .type = ARG_TEXT}}},
    [VERB_PLAN] = {"plan",
                   "name a good first operation, such as - 3 or expand brackets",
                   {{"OP", .type = ARG_OPERATOR}, {"VALUE", .type = ARG_TEXT}}},
    [VERB_CATCH] = {"catch", "name the number under the worm", {{"V", .type = ARG_TEXT}}},
};

static void time_out(struct algebra *algebra, struct events *events)
{
    algebra->step.lock = STEP_TIMED_OUT;
    algebra->tally.timeouts++;
    events_add(events, &algebra_timeout_event, "Time is up: this step is locked at 0. Keep going!");
}

static bool apply(void *state, const struct move *move, struct events *events, struct error *why)
{
    struct algebra *algebra = state;
    /* Any other move may quote the covered number, so the worm leaves first. */
    if (move->verb != VERB_CATCH && move->verb != VERB_TIMEOUT)
        algebra->worm = algebra->unseen_worm = (struct worm){0};
    switch (move->verb) {
    case VERB_STEP:
        return algebra_step(algebra, move, events, why);
    case VERB_BOTH:
        return algebra_both(algebra, move, events, why);
    case VERB_HINT:
        return algebra_hint(algebra, events, why);
    case VERB_ASK:
        algebra_ask(algebra, move->ints[0], events);
        return true;
    case VERB_CHECK:
        return algebra_check(algebra, move->text, events, why);
    case VERB_PLAN:
        return algebra_plan(algebra, move, events, why);
    case VERB_CATCH:
        return algebra_catch(algebra, move->text, events, why);
    default:
        time_out(algebra, events);
        return true;
    }
}

static void summarise(const struct algebra *algebra, struct status *status)
{
    const struct tally *tally = &algebra->tally;
    const int64_t seconds = algebra->step.start_ms / 1000;
    status->outcome = OUTCOME_WON;
    status->stars = algebra_stars(algebra);
    text_format(status->reason, sizeof status->reason, "speed and bonus on %d step%s, out of %s",
                algebra->total_steps, text_plural(algebra->total_steps),
                text_grouped((STEP_POINTS + STEP_BONUS) * algebra->total_steps).digits);
    if (status->stars < STARS_MAX)
        text_format(status->next_star, sizeof status->next_star, "%s points",
                    text_grouped(algebra_points_for_star(algebra, status->stars + 1)).digits);
    status_add_fact(status, "Solved", "%d in %s", algebra->solved, text_minutes(seconds).text);
    status_add_fact(status, "Average step", "%s points",
                    text_grouped(status->score / algebra->total_steps).digits);
    status_add_fact(status, "Best combo", "%d", tally->best_combo);
    status_add_fact(status, "Wrong lines", "%d", tally->misses);
    status_add_fact(status, "Hints, questions", "%d, %d", tally->hints, tally->questions);
    if (algebra->has_worms)
        status_add_fact(status, "Worms caught", "%d", tally->worms_caught);
}

static void status(const void *state, struct status *status)
{
    const struct algebra *algebra = state;
    status->score = algebra_score(algebra);
    status->measures =
        (struct measures){algebra->tally.misses, algebra->tally.hints, algebra->solved};
    status->deadline_ms = algebra_deadline(algebra);
    if (algebra_is_over(algebra))
        summarise(algebra, status);
}

static void count(const void *state, struct counts *counts)
{
    enum { LONG_COMBO = 10 };
    const struct algebra *algebra = state;
    const struct tally *tally = &algebra->tally;
    counts_add(counts, "problems", algebra->solved);
    counts_add(counts, "combo_10", tally->best_combo >= LONG_COMBO);
    counts_add(counts, "flawless",
               algebra_stars(algebra) == STARS_MAX && tally->misses == 0 && tally->hints == 0);
    counts_add(counts, "questions", tally->questions);
    counts_add(counts, "worms", tally->worms_caught);
}

const struct rules algebra_rules = {
    .id = "algebra",
    .version = ALGEBRA_LATEST_RULES,
    .data = algebra_data,
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .state_size = sizeof(struct algebra),
    .quests = &algebra_quest_rules,
    .timed = true,
    .has_allowance = true,
    .generate = algebra_generate,
    .start = algebra_start,
    .apply = apply,
    .status = status,
    .describe = algebra_describe,
    .to_json = algebra_to_json,
    .spell_out = algebra_spell_out,
    .solve = algebra_solve,
    .telemetry = algebra_telemetry,
    .count = count,
    .read_pack = algebra_read_pack,
};

static bool starts_with_word(const char *text, const char *word)
{
    return strncasecmp(text, word, strlen(word)) == 0 &&
           (text[strlen(word)] == ' ' || text[strlen(word)] == '\0');
}

/* Under -2x = -??, "-14" is the hidden number rather than an operation, if it is that number. */
static bool is_worms_negative(const struct algebra *algebra, const char *digits)
{
    const struct worm *worm = &algebra->worm;
    const char *line = algebra->sheet.lines[algebra->sheet.line_count - 1].text;
    int before = worm->start - 1;
    before -= before > 0 && line[before] == ' ';
    return before >= 0 && line[before] == '-' && strlen(digits) == (size_t)worm->length &&
           strncmp(digits, line + worm->start, (size_t)worm->length) == 0;
}

static bool is_number(const char *typed)
{
    return typed[strspn(typed, "0123456789., ")] == '\0';
}

const char *algebra_implied_verb(const struct algebra *algebra, const char *typed)
{
    for (size_t i = 0; i < algebra_rules.verb_count; i++)
        if (starts_with_word(typed, algebra_rules.verbs[i].name))
            return "";
    const char *rest = typed;
    const char first = algebra_maths_symbol(utf8_next(&rest));
    if (first == '-' && is_worms_negative(algebra, algebra_maths_skip_spaces(rest)))
        return "catch ";
    if (algebra_operation_is_typed(typed))
        return "both ";
    return is_number(typed) && algebra->worm.length > 0 ? "catch " : "step ";
}

void algebra_spell_out(const void *state, const char *typed, struct text *move)
{
    const struct algebra *algebra = state;
    const char *verb = algebra->unseen_worm.length > 0 && is_number(typed)
                           ? "catch "
                           : algebra_implied_verb(algebra, typed);
    /* Without an equals sign, an unknown word is better answered with the list of moves. */
    const bool is_stray = algebra_typed_is_stray(typed);
    text_add(move, "%s%s", is_stray || *typed == '@' ? "" : verb, typed);
}
