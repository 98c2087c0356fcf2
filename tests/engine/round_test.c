/* Moves, rounds, replays and ranking, through a game in which one adds up to 10 against the clock.
 */
#include "engine/ranking.h"
#include "engine/replay.h"
#include "support/rounds.h"
#include "support/suite.h"

enum { DEADLINE_MS = 1000, LIVES = 3 };

struct sum {
    double total;
    int timeouts;
};

static const struct verb verbs[] = {{"add", "add it", {{"N", ARG_NUMBER, -20, 20}}}};

static bool start(void *state, const json_t *puzzle, const struct round_inputs *inputs,
                  struct error *error)
{
    (void)inputs;
    return json_read_number(json_object_get(puzzle, "from"), "from", 0, 9,
                            &((struct sum *)state)->total, error);
}

static bool apply(void *state, const struct move *move, struct events *events, struct error *why)
{
    struct sum *sum = state;
    sum->timeouts += move->verb == VERB_TIMEOUT;
    sum->total += move->numbers[0];
    static const struct event_type move_event = {.name = "move"};
    events_add(events, &move_event, "%s", move->line);
    return sum->total <= 10 || fail(why, "too much");
}

static void status(const void *state, struct status *status)
{
    const struct sum *sum = state;
    status->outcome = sum->total == 10         ? OUTCOME_WON
                      : sum->timeouts == LIVES ? OUTCOME_LOST
                                               : OUTCOME_PLAYING;
    status->score = LIVES - sum->timeouts;
    status->deadline_ms = (int64_t)(sum->timeouts + 1) * DEADLINE_MS;
}

static json_t *data(void)
{
    return json_pack("{ss ss s{ss ss} s[{ss ss}]}", "title", "Sum", "blurb", "Add.", "help", "goal",
                     "Ten.", "maths", "Sums.", "levels", "title", "One", "about", "Reach ten.");
}

static const struct rules rules = {.id = "sum",
                                   .data = data,
                                   .version = 1,
                                   .verbs = verbs,
                                   .verb_count = 1,
                                   .state_size = sizeof(struct sum),
                                   .timed = true,
                                   .once_only = true,
                                   .from_memory = true,
                                   .start = start,
                                   .apply = apply,
                                   .status = status};

static struct round *open_sum(void)
{
    const struct round_setup setup = round_setup_default(&rules);
    json_t *puzzle = json_pack("{si}", "from", 0);
    struct round *round = round_start(&setup, puzzle, NULL);
    json_decref(puzzle);
    return round;
}

START_TEST(moves_are_read_as_people_type_them)
{
    struct round *round = open_sum();
    play_moves(round, "\xEF\xBB\xBF ADD\t.5\r\nadd 0,25 # a comment\n@7 add −2\nadd +3°");
    ck_assert(((const struct sum *)round->state)->total == 1.75);
    ck_assert_int_eq(round->moves[3].at_ms, 7);
    assert_refused(round, "add", "N is missing: write \"add N\"");
    assert_refused(round, "add 1 2", "too many values");
    assert_refused(round, "add 1e1", "from -20 to 20");
    assert_refused(round, "add 21", "from -20 to 20");
    assert_refused(round, "take 1", "the moves are add");
    assert_refused(round, "@-1 add 1", "not a time");
    assert_refused(round, "@99999999999999999999 add 1", "not a time");
    assert_refused(round, "@6 add 1", "cannot go back");
    ck_assert(!round_play_at(round, "@8 add 1", 8, NULL, NULL));
    round_free(round);
}
END_TEST

START_TEST(deadlines_become_moves_unless_the_move_is_refused)
{
    struct round *round = open_sum();
    ck_assert(!round_advance(round, 999, NULL));
    assert_refused(round, "@2500 add 11", "too much");
    ck_assert(round->move_count == 0 && round->now_ms == 0 && round_status(round).score == 3);
    play_moves(round, "@2500 add 1");
    ck_assert_uint_eq(round->move_count, 3);
    ck_assert_str_eq(round->moves[1].line, "timeout");
    ck_assert_int_eq(round->moves[1].at_ms, 2000);
    ck_assert(round_advance(round, 50000, NULL));
    ck_assert_int_eq(round_status(round).outcome, OUTCOME_LOST);
    assert_refused(round, "add 9", "over");
    round_free(round);
}
END_TEST

START_TEST(a_round_stops_at_its_limit_of_moves)
{
    struct round *round = open_sum();
    while (round_play(round, "add 0", NULL, NULL) && round->move_count <= ROUND_MAX_MOVES) {
    }
    ck_assert_uint_eq(round->move_count, 100000);
    assert_refused(round, "add 0", "100,000 moves");
    round_free(round);
}
END_TEST

static void assert_altered(json_t *replay, const char *key, json_t *value, const char *reason)
{
    json_t *altered = json_copy(replay);
    json_object_set_new(altered, key, value);
    struct error error;
    ck_assert_ptr_null(replay_run(&rules, altered, &error));
    assert_contains(error.text, reason);
    json_decref(altered);
}

START_TEST(a_replay_keeps_its_timeouts_and_names_what_was_altered)
{
    struct round *round = open_sum();
    play_moves(round, "@1500 add 10");
    json_t *replay = replay_record(round);
    struct round *again = replay_run(&rules, replay, NULL);
    ck_assert(again && again->move_count == 2 && round_status(again).score == 2);
    assert_altered(replay, "moves", json_pack("[s]", "@5 add 10"),
                   "recorded as 2, but the moves give 3");
    assert_altered(replay, "moves", json_pack("[s]", "add 11"), "move 1 (add 11) is refused");
    assert_altered(replay, "rules", json_integer(2), "newer matharcade");
    assert_altered(replay, "puzzle", json_null(), "puzzle is not valid");
    round_free(again);
    round_free(round);
    json_decref(replay);
}
END_TEST

START_TEST(unlike_rounds_rank_apart)
{
    struct round_setup setup = round_setup_default(&rules);
    char board[BOARD_BYTES];
    ranking_board(&setup, board);
    ck_assert_str_eq(board, "standard");
    ck_assert(!ranking_is_practice(&setup));
    ck_assert(round_setup_typed_seed(&setup, "abc", NULL) && ranking_is_practice(&setup));
    setup.line_mode = true;
    setup.inputs.time_percent = 150;
    ranking_board(&setup, board);
    ck_assert_str_eq(board, "seeded+plain+time-150");
}
END_TEST

TEST_SUITE("rounds", moves_are_read_as_people_type_them,
           deadlines_become_moves_unless_the_move_is_refused, a_round_stops_at_its_limit_of_moves,
           a_replay_keeps_its_timeouts_and_names_what_was_altered, unlike_rounds_rank_apart)
