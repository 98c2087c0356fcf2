#include "engine/quest_round.h"

#include "base/clock.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { PUZZLE_POINTS = 500, FAULT_COST = 100, SPEED_POINTS = 120, GAUNTLET_POINTS = 100 };
enum { COMBO_PER_STEP = 3, MULTIPLIER_MAX = 5 };

const struct event_type quest_step_event = {.name = "step"};
const struct event_type quest_right_event = {.name = "right"};
const struct event_type quest_wrong_event = {.name = "wrong"};
const struct event_type quest_hint_event = {.name = "hint"};
const struct event_type quest_worked_event = {.name = "worked"};
const struct event_type quest_puzzle_event = {.name = "puzzle"};

const struct quest *quest_round_quest(const struct quest_round *round)
{
    return round->set->quests[round->puzzles[round->current].quest];
}

const void *quest_round_board(const void *state)
{
    return &((const struct quest_round *)state)->board;
}

static int puzzles_needed(const struct quest_round *round)
{
    return round->gauntlet ? GAUNTLET_PUZZLES : QUEST_PUZZLES;
}

bool quest_round_is_over(const struct quest_round *round)
{
    return round->solved == puzzles_needed(round) ||
           (round->gauntlet ? round->wrong_tries == GAUNTLET_LIVES
                            : round->worked == QUEST_WORKED_MAX);
}

const char *quest_round_goal(const struct quest_round *round)
{
    if (round->gauntlet)
        return "Solve up to 30 puzzles from all the quests. A wrong try costs one of three lives, "
               "and there are no hints. Stars come at 10, 20 and 30.";
    return "Solve three puzzles. Work each move out before you make it: you learn if it was right "
           "only once it has run. No wrong try and no hint earns three stars; two in all, two "
           "stars. The third hint, or the third wrong try, shows the whole solution and deals a "
           "fresh puzzle.";
}

const char *quest_round_takeaway(const struct quest_round *round)
{
    struct level level;
    catalog_quest_level(catalog_of(round->set->rules), round->puzzles[round->current].quest,
                        round->puzzles[round->current].stage, &level);
    return level.takeaway;
}

bool quest_opens_with_example(const struct level *level, const struct round_setup *setup, int stars)
{
    return level->kind == LEVEL_QUEST && level->stage == 0 && stars == 0 &&
           (setup->origin == SEED_FRESH || setup->origin == SEED_ASSIGNED);
}

int quest_round_multiplier(const struct quest_round *round)
{
    return min_int(1 + round->combo / COMBO_PER_STEP, MULTIPLIER_MAX);
}

static struct event *say(struct quest_round *round, enum quest_remark kind,
                         const struct event_type *type, const char *text, struct events *events)
{
    round->said = kind;
    memset(round->remark, 0, sizeof round->remark);
    text_copy(round->remark, sizeof round->remark, text);
    return events_add(events, type, "%s", text);
}

static void say_hint(struct quest_round *round, enum hint hint, struct events *events)
{
    struct text words = {0};
    quest_round_quest(round)->hint(&round->board, hint, &words);
    say(round, SAID_HINT, hint == HINT_WORKED ? &quest_worked_event : &quest_hint_event,
        text_string(&words), events);
    text_free(&words);
}

/* Plays the solver's moves on a fresh board, so that the view runs them like the player's own. */
static void work_it_out(struct quest_round *round, int64_t at_ms, struct events *events)
{
    const struct quest *quest = quest_round_quest(round);
    const struct rules *rules = round->set->rules;
    round->tried = round->board;
    if (quest->clear_plan)
        quest->clear_plan(&round->board);
    else
        quest_round_open_board(round, round->current, &round->board, NULL);
    say_hint(round, HINT_WORKED, events);
    struct text moves = {0};
    quest->solve(&round->board, &moves);
    char *rest = moves.bytes;
    for (const char *line; (line = strsep(&rest, "\n"));) {
        struct move move;
        struct error why;
        if (*line && move_parse(rules->verbs, rules->verb_count, line, at_ms, &move, &why))
            quest->apply(&round->board, &move, events, &(struct verdict){0}, &why);
    }
    text_free(&moves);
    round->phase = QUEST_WORKED;
    round->worked++;
}

static void open_next(struct quest_round *round, int64_t at_ms, struct events *events)
{
    quest_round_open_board(round, ++round->current, &round->board, NULL);
    round->phase = QUEST_PLANNING;
    round->opened_ms = at_ms;
    round->tries_here = round->hints_here = 0;
    round->said = SAID_NOTHING;
    struct text task = {0};
    quest_round_quest(round)->ask(&round->board, &task);
    events_add(events, &quest_puzzle_event, "Puzzle %d of %d. %s", round->solved + 1,
               puzzles_needed(round), text_string(&task));
    text_free(&task);
}

static void count_right(struct quest_round *round, int64_t at_ms)
{
    const int speed = (int)max_int64(0, SPEED_POINTS - (at_ms - round->opened_ms) / MS_PER_S);
    if (round->gauntlet)
        round->score += (GAUNTLET_POINTS + speed / 2) * quest_round_multiplier(round);
    else
        round->score +=
            PUZZLE_POINTS - FAULT_COST * (round->tries_here + round->hints_here) + speed;
    round->phase = QUEST_SOLVED;
    round->solved++;
    round->best_combo = max_int(round->best_combo, ++round->combo);
}

static void count_wrong(struct quest_round *round, const struct verdict *verdict, int64_t at_ms,
                        struct events *events)
{
    const bool named = verdict->suspects == 1;
    char text[REMARK_BYTES];
    text_format(text, sizeof text, "%s%s%s", verdict->text,
                named && *verdict->text && *verdict->slip_text ? " " : "",
                named ? verdict->slip_text : "");
    say(round, SAID_WRONG, &quest_wrong_event, text, events)->slip = named ? verdict->slip : NULL;
    round->wrong_tries++;
    round->combo = 0;
    round->tries_here++;
    if (round->gauntlet ? round->wrong_tries == GAUNTLET_LIVES : round->tries_here == QUEST_TRIES)
        work_it_out(round, at_ms, events);
}

bool quest_round_offers(const void *state, int verb)
{
    const struct quest_round *round = state;
    if (verb < QUEST_FIRST_VERB)
        return verb == QUEST_NEXT || !round->gauntlet;
    return quest_round_quest(round)->verbs & QUEST_VERB(verb);
}

static bool refuse_verb(const struct quest_round *round, int verb, struct error *why)
{
    const struct rules *rules = round->set->rules;
    if (verb == QUEST_HINT)
        return fail(why, "there are no hints in the gauntlet");
    struct text names = {0};
    for (int i = QUEST_FIRST_VERB; i < (int)rules->verb_count; i++)
        if (quest_round_offers(round, i))
            text_add(&names, "%s%s", names.length ? ", " : "", rules->verbs[i].name);
    error_set(why, "%s is a move of another quest; the moves here are %s", rules->verbs[verb].name,
              text_string(&names));
    text_free(&names);
    return false;
}

bool quest_round_apply(void *state, const struct move *move, struct events *events,
                       struct error *why)
{
    struct quest_round *round = state;
    if (round->phase != QUEST_PLANNING)
        open_next(round, move->at_ms, events);
    else if (move->verb == QUEST_NEXT)
        return fail(why, "this puzzle is still to be solved");
    if (move->verb == QUEST_NEXT)
        return true;
    if (!quest_round_offers(round, move->verb))
        return refuse_verb(round, move->verb, why);
    if (move->verb == QUEST_HINT) {
        round->hints++;
        if (++round->hints_here == HINT_WORKED)
            work_it_out(round, move->at_ms, events);
        else
            say_hint(round, (enum hint)round->hints_here, events);
        return true;
    }
    struct verdict verdict = {0};
    if (!quest_round_quest(round)->apply(&round->board, move, events, &verdict, why))
        return false;
    if (verdict.kind == VERDICT_WRONG)
        count_wrong(round, &verdict, move->at_ms, events);
    else if (verdict.kind != VERDICT_NONE)
        say(round, SAID_RIGHT,
            verdict.kind == VERDICT_STEP ? &quest_step_event : &quest_right_event, verdict.text,
            events);
    else if (round->said != SAID_HINT &&
             quest_round_quest(round)->replanning_verbs & QUEST_VERB(move->verb))
        round->said = SAID_NOTHING;
    if (verdict.kind == VERDICT_RIGHT)
        count_right(round, move->at_ms);
    return true;
}

static int stars_of(const struct quest_round *round)
{
    const int faults = round->wrong_tries + round->hints;
    if (round->gauntlet)
        return round->solved / GAUNTLET_PUZZLES_PER_STAR;
    return round->solved < QUEST_PUZZLES     ? 0
           : faults == 0                     ? STARS_MAX
           : faults <= QUEST_TWO_STAR_FAULTS ? 2
                                             : 1;
}

void quest_round_status(const void *state, struct status *status)
{
    static const char *const needs[STARS_MAX] = {"solve three puzzles yourself",
                                                 "at most two wrong tries or hints",
                                                 "no wrong try and no hint"};
    const struct quest_round *round = state;
    status->measures = (struct measures){round->wrong_tries, round->hints, round->solved};
    status->score = round->score;
    if (!quest_round_is_over(round))
        return;
    status->stars = stars_of(round);
    status->outcome = status->stars > 0 ? OUTCOME_WON : OUTCOME_LOST;
    status_add_fact(status, "Solved", "%d of %d", round->solved, puzzles_needed(round));
    if (round->gauntlet) {
        status_add_fact(status, "Best combo", "%d", round->best_combo);
        text_format(status->next_star, sizeof status->next_star, "solve %d puzzles",
                    (status->stars + 1) * GAUNTLET_PUZZLES_PER_STAR);
    } else {
        status_add_fact(status, "Wrong tries", "%d", round->wrong_tries);
        status_add_fact(status, "Hints", "%d", round->hints);
        text_copy(status->next_star, sizeof status->next_star,
                  needs[min_int(status->stars, STARS_MAX - 1)]);
    }
}

void quest_round_describe(const void *state, struct text *out)
{
    const struct quest_round *round = state;
    const struct quest *quest = quest_round_quest(round);
    text_add(out, "Puzzle %d of %d. ", round->solved + (round->phase != QUEST_SOLVED),
             puzzles_needed(round));
    quest->ask(&round->board, out);
    text_add(out, "\n");
    quest->describe(&round->board, out);
    if (round->gauntlet)
        text_add(out, "Lives: %d. Multiplier: %d.\n", GAUNTLET_LIVES - round->wrong_tries,
                 quest_round_multiplier(round));
    if (round->phase != QUEST_PLANNING && !quest_round_is_over(round))
        text_add(out, "This one is finished. Type next.\n");
}

json_t *quest_round_to_json(const void *state)
{
    static const char *const phases[] = {"planning", "solved", "worked"};
    const struct quest_round *round = state;
    const struct quest *quest = quest_round_quest(round);
    return json_pack("{si ss ss si si si so}", "puzzle", round->current + 1, "quest", quest->id,
                     "phase", phases[round->phase], "solved", round->solved, "worked",
                     round->worked, "combo", round->combo, "plan", quest->to_json(&round->board));
}

bool quest_round_solve(const void *state, struct text *moves, struct error *error)
{
    const struct quest_round *round = state;
    struct quest_board board;
    for (int i = 0; i < puzzles_needed(round); i++) {
        if (!quest_round_open_board(round, i, &board, error))
            return false;
        text_add(moves, "%s", i > 0 ? "next\n" : "");
        round->set->quests[round->puzzles[i].quest]->solve(&board, moves);
    }
    return true;
}

json_t *quest_round_telemetry(const void *state)
{
    const struct quest_round *round = state;
    return json_pack("{si si si}", "solved", round->solved, "worked", round->worked, "longest_run",
                     round->best_combo);
}

void quest_round_count(const void *state, struct counts *counts)
{
    const struct quest_round *round = state;
    const int stars = stars_of(round);
    if (round->gauntlet) {
        counts_add(counts, "gauntlet", stars);
        return;
    }
    const struct quest_entry *entry =
        &catalog_of(round->set->rules)->quests[round->puzzles[0].quest];
    counts_add(counts, "quests", stars > 0);
    counts_add(counts, "perfect_quests", stars == STARS_MAX);
    counts_add(counts, entry->id, stars > 0 && round->puzzles[0].stage == entry->level_count - 1);
}
