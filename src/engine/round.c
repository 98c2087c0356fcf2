#include "engine/round.h"

#include "base/alloc.h"
#include "base/rng.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FRESH_SEED_CHARS = 8 };

struct round_setup round_setup_default(const struct rules *rules)
{
    return (struct round_setup){
        .rules = rules,
        .level = "1",
        .inputs = {.seed = SEED_DEFAULT, .time_percent = TIME_NORMAL},
    };
}

void round_setup_fresh_seed(struct round_setup *setup)
{
    /* Without vowels it spells no word, and without 0, 1 and l it is read out correctly. */
    random_text(setup->inputs.seed, FRESH_SEED_CHARS + 1, "23456789bcdfghjkmnpqrstvwxz");
    setup->origin = SEED_FRESH;
}

void round_setup_repeat(struct round_setup *setup)
{
    if (setup->origin != SEED_ASSIGNED || rules_for_level(setup->rules, setup->level)->once_only)
        setup->origin = SEED_REPEATED;
}

bool seed_is_assigned(const char *seed)
{
    return strncmp(seed, SEED_ASSIGNED_PREFIX, strlen(SEED_ASSIGNED_PREFIX)) == 0;
}

bool seed_is_of_race(const char *seed)
{
    return strncmp(seed, SEED_RACE_PREFIX, strlen(SEED_RACE_PREFIX)) == 0;
}

bool round_setup_is_assigned(const struct round_setup *setup)
{
    return setup->origin == SEED_ASSIGNED ||
           (setup->origin == SEED_REPEATED && seed_is_assigned(setup->inputs.seed));
}

bool round_setup_typed_seed(struct round_setup *setup, const char *seed, struct error *error)
{
    if (strlen(seed) > SEED_MAX_BYTES)
        return fail(error, "a seed is at most %d bytes long", SEED_MAX_BYTES);
    if (!utf8_is_printable(seed))
        return fail(error, "a seed must be printable UTF-8 text, without control characters");
    text_copy(setup->inputs.seed, sizeof setup->inputs.seed, *seed ? seed : SEED_DEFAULT);
    setup->origin = SEED_TYPED;
    return true;
}

struct round *round_generate(const struct round_setup *setup, const struct puzzle_sources *sources,
                             struct error *error)
{
    const struct catalog *catalog = catalog_of(setup->rules);
    struct level level;
    const struct puzzle_request request = {&level, setup->inputs.seed,
                                           sources ? *sources : (struct puzzle_sources){0}};
    /* Whichever level was named, or easy problems could rank as hard ones. */
    const bool is_pack =
        request.sources.pack && catalog_pack(catalog, request.sources.pack, &level);
    if (!is_pack && !catalog_find(catalog, setup->level, &level, error))
        return NULL;
    struct round_setup named = *setup;
    text_copy(named.level, sizeof named.level, level.id);
    json_t *puzzle = rules_for_level(setup->rules, level.id)->generate(&request, error);
    struct round *round = puzzle ? round_start(&named, puzzle, error) : NULL;
    json_decref(puzzle);
    return round;
}

struct round *round_start(const struct round_setup *setup, const json_t *puzzle,
                          struct error *error)
{
    struct round *round = alloc_zeroed(1, sizeof *round);
    const struct rules *rules = rules_for_level(setup->rules, setup->level);
    round->setup = *setup;
    round->setup.rules = rules;
    if (setup->inputs.version == 0)
        round->setup.inputs.version = rules->version;
    if (!rules->has_allowance)
        round->setup.inputs.time_percent = TIME_NORMAL;
    /* A replay names each of its game's options. */
    const struct catalog *catalog = catalog_of(setup->rules);
    for (int i = 0; i < catalog->option_count; i++)
        game_option_set(&round->setup.inputs.options, catalog->options[i].id,
                        game_option_is_on(&setup->inputs.options, catalog->options[i].id));
    /* Going through text means that the puzzle played is, to the last bit, the puzzle stored. */
    char *text = json_dumps(puzzle, JSON_COMPACT | JSON_DIGITS);
    round->puzzle = text ? json_loads(text, 0, NULL) : NULL;
    free(text);
    round->state = alloc_zeroed(1, rules->state_size);
    if (rules->start(round->state, round->puzzle, &round->setup.inputs, error)) {
        round->status = rules_status(rules, round->state);
        return round;
    }
    round_free(round);
    return NULL;
}

static void forget_moves_from(struct round *round, size_t first)
{
    while (round->move_count > first) {
        char *line = round->moves[--round->move_count].line;
        round->move_bytes -= strlen(line);
        free(line);
    }
}

void round_free(struct round *round)
{
    if (!round)
        return;
    forget_moves_from(round, 0);
    free(round->moves);
    free((void *)round->slips);
    free(round->state);
    json_decref(round->puzzle);
    free(round);
}

struct status round_status(const struct round *round)
{
    return round->status;
}

static bool deadline_passed(const struct round *round, int64_t at_ms, int64_t *deadline_ms)
{
    const struct status status = round_status(round);
    *deadline_ms = status.deadline_ms;
    return status.outcome == OUTCOME_PLAYING && status.deadline_ms != NO_DEADLINE &&
           status.deadline_ms <= at_ms;
}

/* The only place where a round changes. After a refusal the caller restores the state. */
static bool apply_and_record(struct round *round, const struct move *move, struct events *events,
                             struct error *why)
{
    if (round_status(round).outcome != OUTCOME_PLAYING)
        return fail(why, "the round is over");
    if (round->move_count == ROUND_MAX_MOVES)
        return fail(why, "a round is at most %s moves long", text_grouped(ROUND_MAX_MOVES).digits);
    if (!round->setup.rules->apply(round->state, move, events, why))
        return false;
    round->moves = alloc_reserve(round->moves, &round->move_capacity, round->move_count + 1,
                                 sizeof *round->moves);
    round->moves[round->move_count++] =
        (struct recorded_move){move->at_ms, alloc_string(move->line)};
    round->move_bytes += strlen(move->line);
    round->now_ms = move->at_ms;
    round->status = rules_status(round->setup.rules, round->state);
    return true;
}

static bool apply_with_timeouts(struct round *round, const struct move *move, struct events *events,
                                struct error *why)
{
    struct move timeout = {.verb = VERB_TIMEOUT, .line = "timeout"};
    bool timed_out = false;
    while (deadline_passed(round, move->at_ms, &timeout.at_ms)) {
        if (!apply_and_record(round, &timeout, events, why))
            return false;
        timed_out = true;
    }
    if (move->verb == VERB_TIMEOUT)
        return timed_out || fail(why, "no deadline has passed");
    return apply_and_record(round, move, events, why);
}

static void note_slip(struct round *round, const char *slip)
{
    if (!slip)
        return;
    round->slips = (const char **)alloc_reserve((void *)round->slips, &round->slip_capacity,
                                                round->slip_count + 1, sizeof *round->slips);
    round->slips[round->slip_count++] = slip;
}

static bool play_move(struct round *round, const struct move *move, struct events *events,
                      struct error *why)
{
    if (move->at_ms < round->now_ms)
        return fail(why, "time cannot go back: the last move was at @%" PRId64, round->now_ms);
    struct events discarded = {0};
    struct events *list = events ? events : &discarded;
    const size_t event_count = list->count;
    const struct round before = *round;
    round->state = alloc_copy(before.state, round->setup.rules->state_size);

    const bool accepted = apply_with_timeouts(round, move, list, why);
    /* The state keeps its address, so that views may hold on to it. */
    if (accepted) {
        memcpy(before.state, round->state, round->setup.rules->state_size);
        for (size_t i = event_count; i < list->count; i++)
            note_slip(round, list->items[i].slip);
    } else {
        forget_moves_from(round, before.move_count);
        round->now_ms = before.now_ms;
        round->status = before.status;
        list->count = event_count;
    }
    free(round->state);
    round->state = before.state;
    events_free(&discarded);
    return accepted;
}

/* For a line that cannot be parsed: the reason then names no move of another quest. */
static bool refuse_line(const struct round *round, const char *line, struct error *why)
{
    const struct rules *rules = round->setup.rules;
    struct verb *offered = alloc_zeroed(rules->verb_count, sizeof *offered);
    size_t count = 0;
    for (size_t i = 0; i < rules->verb_count; i++)
        if (rules_offer(rules, round->state, i))
            offered[count++] = rules->verbs[i];
    move_parse(offered, count, line, 0, &(struct move){0}, why);
    free(offered);
    return false;
}

static bool play_line(struct round *round, const char *line, int64_t default_ms,
                      struct events *events, struct error *why)
{
    const struct rules *rules = round->setup.rules;
    struct move move;
    return move_parse(rules->verbs, rules->verb_count, line, default_ms, &move, why)
               ? play_move(round, &move, events, why)
               : refuse_line(round, line, why);
}

bool round_play(struct round *round, const char *line, struct events *events, struct error *why)
{
    return play_line(round, line, round->now_ms, events, why);
}

bool round_play_at(struct round *round, const char *line, int64_t at_ms, struct events *events,
                   struct error *why)
{
    if (strchr(line, '@'))
        return fail(why, "leave out the @ time: here the real clock times each move");
    /* Only in live play: a longer round that was stored earlier must still be read. */
    if (round->move_bytes + strlen(line) > ROUND_MAX_BYTES)
        return fail(why, "a round holds at most 2 MiB of moves; start it afresh");
    return play_line(round, line, at_ms, events, why);
}

bool round_advance(struct round *round, int64_t at_ms, struct events *events)
{
    int64_t deadline_ms = 0;
    return deadline_passed(round, at_ms, &deadline_ms) &&
           play_line(round, "timeout", at_ms, events, NULL);
}

struct round *round_rewound(const struct round *round, size_t move_count)
{
    struct round *copy = round_start(&round->setup, round->puzzle, NULL);
    for (size_t i = 0; copy && i < move_count; i++)
        play_line(copy, round->moves[i].line, round->moves[i].at_ms, NULL, NULL);
    return copy;
}
