#include "support/rounds.h"

#include "base/json.h"
#include "support/suite.h"

#include <stdlib.h>

struct round *open_round(const struct rules *rules, const char *level, const char *seed)
{
    struct error error;
    struct round_setup setup = round_setup_default(rules);
    text_copy(setup.level, sizeof setup.level, level);
    text_copy(setup.inputs.seed, sizeof setup.inputs.seed, seed);
    struct round *round = round_generate(&setup, NULL, &error);
    ck_assert_msg(round != NULL, "%s %s %s: %s", rules->id, level, seed, error.text);
    return round;
}

void play_moves(struct round *round, const char *lines)
{
    char *const copy = strdup(lines);
    char *rest = NULL;
    for (char *line = strtok_r(copy, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        struct error why;
        ck_assert_msg(round_play(round, line, NULL, &why), "%s: %s", line, why.text);
    }
    free(copy);
}

void play_solution(struct round *round)
{
    struct text moves = {0};
    struct error error;
    ck_assert_msg(round->setup.rules->solve(round->state, &moves, &error), "%s", error.text);
    play_moves(round, text_string(&moves));
    text_free(&moves);
}

void assert_refused(struct round *round, const char *line, const char *reason)
{
    struct error why;
    ck_assert_msg(!round_play(round, line, NULL, &why), "%s was accepted", line);
    assert_contains(why.text, reason);
}

void assert_state(const struct round *round, const char *key, const char *expected_json)
{
    json_t *state = round->setup.rules->to_json(round->state);
    ck_assert_msg(json_object_get(state, key) != NULL, "the state has no %s", key);
    char *actual = json_canonical(json_object_get(state, key));
    ck_assert_str_eq(actual, expected_json);
    free(actual);
    json_decref(state);
}
