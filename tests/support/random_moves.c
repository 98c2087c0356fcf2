#include "support/random_moves.h"

#include "base/alloc.h"
#include "base/numbers.h"

#include <inttypes.h>

enum { NEAR_ZERO = 12, THINKING_MAX_MS = 200 };

static void add_argument(const struct arg_spec *spec, struct rng *rng, struct text *line)
{
    static const char *const operators[] = {"+", "-", "*", "/"};
    static const char *const texts[] = {"x = %d", "%dx = 12", "%d", "%dx", "x + %d = 7", "%d/3"};
    /* A range is often far wider than the values that a puzzle has a use for. */
    const bool near_zero = spec->low < NEAR_ZERO && spec->high > -NEAR_ZERO && rng_below(rng, 2);
    const int low = near_zero ? max_int(spec->low, -NEAR_ZERO) : spec->low;
    const int high = near_zero ? min_int(spec->high, NEAR_ZERO) : spec->high;
    text_add(line, " ");
    if (spec->type == ARG_INT)
        text_add(line, "%d", rng_between(rng, low, high));
    else if (spec->type == ARG_NUMBER)
        text_add(line, "%.2f", lerp(low, high, rng_share(rng)));
    else if (spec->type == ARG_OPERATOR)
        text_add(line, "%s", operators[rng_below(rng, COUNT_OF(operators))]);
    else {
        const char *format = texts[rng_below(rng, COUNT_OF(texts))];
        text_add(line, format, rng_between(rng, -NEAR_ZERO, NEAR_ZERO));
    }
}

void random_move(const struct rules *rules, struct rng *rng, struct text *line)
{
    const struct verb *verb = &rules->verbs[rng_below(rng, (int)rules->verb_count)];
    text_add(line, "%s", verb->name);
    for (int i = 0; i < MOVE_MAX_ARGS && verb->args[i].name; i++)
        add_argument(&verb->args[i], rng, line);
}

bool play_random_move(struct round *round, struct rng *rng)
{
    struct text line = {0};
    text_add(&line, "@%" PRId64 " ", round->now_ms + rng_below(rng, THINKING_MAX_MS));
    random_move(round->setup.rules, rng, &line);
    struct error why;
    const bool accepted = round_play(round, text_string(&line), NULL, &why);
    text_free(&line);
    return accepted;
}
