#include "games/trig/quests/peel.h"

#include "base/alloc.h"

#include <stdlib.h>

enum { HALF = TENTHS / 2, REACH = GRAPH_REACH * TENTHS, LAYER_FREQ_MAX = 16 };

static bool is_series(int stage)
{
    return stage >= PEEL_SQUARE;
}

static int layer_count(int stage)
{
    return stage == PEEL_SAWTOOTH ? LAYERS_MAX : stage >= PEEL_THREE ? 3 : 2;
}

static void deal_series(int stage, struct rng *rng, int *amps, int *freqs)
{
    const bool square = stage == PEEL_SQUARE;
    const int size = square ? 15 * rng_between(rng, 2, 4) : 12 * rng_between(rng, 2, 3);
    const int first = size * rng_sign(rng);
    const int freq = rng_between(rng, 1, 3);
    const bool alternates = !square && rng_below(rng, 2);
    for (int i = 0; i < layer_count(stage); i++) {
        const int k = square ? 2 * i + 1 : i + 1;
        amps[i] = first / k * (alternates && i % 2 ? -1 : 1);
        freqs[i] = k * freq;
    }
}

/* Each frequency is an even multiple of the one before, so at the slowest wave's first crest the
 * rest are all zero, and its amplitude can be read exactly. */
static void deal_sum(int stage, struct rng *rng, int *amps, int *freqs)
{
    static const int ripples[][3] = {{1, 6}, {1, 8}, {1, 10}, {1, 12}, {2, 8}, {2, 12}, {3, 12}};
    static const int close[][3] = {{1, 2}, {1, 4}, {2, 4}, {3, 6}, {1, 6}, {2, 8}};
    static const int threes[][3] = {{1, 2, 8}, {1, 4, 8}, {1, 2, 12},
                                    {1, 2, 4}, {2, 4, 8}, {1, 6, 12}};
    static const int halves[][3][2] = {
        {{5, 9}, {1, 3}}, {{4, 6}, {4, 6}}, {{4, 6}, {3, 4}, {1, 2}}};
    const int *chosen = stage == PEEL_RIPPLE  ? RNG_PICK(rng, ripples)
                        : stage == PEEL_CLOSE ? RNG_PICK(rng, close)
                                              : RNG_PICK(rng, threes);
    for (int i = 0; i < layer_count(stage); i++) {
        freqs[i] = chosen[i];
        amps[i] = HALF * rng_between(rng, halves[stage][i][0], halves[stage][i][1]);
        amps[i] *= stage == PEEL_RIPPLE ? 1 : rng_sign(rng);
    }
}

static json_t *generate(int stage, struct rng *rng)
{
    int amps[LAYERS_MAX] = {0};
    int freqs[LAYERS_MAX] = {0};
    (is_series(stage) ? deal_series : deal_sum)(stage, rng, amps, freqs);
    return json_pack("{so so}", "amps_tenths", json_of_ints(amps, layer_count(stage)), "freqs",
                     json_of_ints(freqs, layer_count(stage)));
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct peel *peel = board;
    int amps[LAYERS_MAX];
    int freqs[LAYERS_MAX];
    peel->console.stage = stage;
    peel->count = layer_count(stage);
    if (!json_read_ints_at(puzzle, "amps_tenths", peel->count, stage == PEEL_RIPPLE ? 0 : -REACH,
                           REACH, amps, error) ||
        !json_read_ints_at(puzzle, "freqs", peel->count, 1, LAYER_FREQ_MAX, freqs, error))
        return false;
    for (int i = 0; i < peel->count; i++) {
        if (amps[i] == 0 || (i > 0 && freqs[i] <= freqs[i - 1]))
            return fail(error, "each circle must have a size, and be quicker than the one before");
        peel->layers[i] = (struct layer){amps[i], freqs[i], 0};
    }
    peel->peeled = peel->layers[0].peeled = is_series(stage);
    const int most = is_series(stage) ? REACH / 2 : REACH;
    trig_console_add(&peel->console,
                     (struct knob){MOVE_AMP, 0, UNIT_TENTHS,
                                   .low = stage == PEEL_RIPPLE ? 0 : -most, .high = most,
                                   .step = is_series(stage) ? 1 : HALF});
    trig_console_add(&peel->console, (struct knob){MOVE_FREQ, 0, UNIT_WHOLE, .low = 1,
                                                   .high = LAYER_FREQ_MAX, .step = 1});
    return true;
}

double trig_layer_height(struct layer layer, double degrees)
{
    return from_tenths(layer.amp) * sine_of(layer.freq * degrees);
}

/* A sawtooth whose layers alternate in sign slopes through x = 0; the other kind jumps there. */
static bool alternates(const struct peel *peel)
{
    return (peel->layers[0].amp < 0) != (peel->layers[1].amp < 0);
}

static double shape_height(const struct peel *peel, double degrees)
{
    const double amp = from_tenths(peel->layers[0].amp);
    const double turns = peel->layers[0].freq * degrees / FULL_TURN + (alternates(peel) ? 0.5 : 0);
    const double share = turns - floor(turns);
    if (share == 0 || share == 0.5)
        return 0;
    if (peel->console.stage == PEEL_SQUARE)
        return amp * (share < 0.5 ? PI : -PI) / 4;
    return amp * PI * (alternates(peel) ? share - 0.5 : 0.5 - share);
}

double trig_peel_left(const struct peel *peel, int peeled, double degrees)
{
    const bool series = is_series(peel->console.stage);
    double height = series ? shape_height(peel, degrees) : 0;
    for (int i = 0; i < peel->count; i++) {
        const bool gone = peel->layers[i].peeled > 0 && peel->layers[i].peeled <= peeled;
        if (gone == series)
            height += (series ? -1 : 1) * trig_layer_height(peel->layers[i], degrees);
    }
    return height;
}

static double height_now(const void *board, double degrees)
{
    const struct peel *peel = board;
    return trig_peel_left(peel, peel->peeled, degrees);
}

static void diagnose(const struct peel *peel, struct layer mine, struct verdict *verdict)
{
    const struct layer *first = peel->layers;
    int total = 0;
    for (int i = 0; i < peel->count; i++)
        total += peel->layers[i].peeled ? 0 : abs(peel->layers[i].amp);
    verdict_give(verdict, VERDICT_WRONG, "No circle %s has frequency %d.",
                 is_series(peel->console.stage) ? "that comes next" : "that is left", mine.freq);
    for (const struct layer *layer = first; layer < first + peel->count; layer++) {
        if (layer->peeled)
            continue;
        verdict_suspect(verdict, mine.freq * layer->freq == FULL_TURN, "period_for_frequency",
                        "Your %d is a period. Frequency is 360° ÷ period.", mine.freq);
        if (mine.freq != layer->freq)
            continue;
        verdict_give(verdict, VERDICT_WRONG, "Frequency %d is right, but the amplitude is %s.",
                     mine.freq,
                     (mine.amp < 0) != (layer->amp < 0) ? "not"
                     : abs(mine.amp) < abs(layer->amp)  ? "too small to cancel it"
                                                        : "too big");
        verdict_suspect(verdict, mine.amp == 2 * layer->amp, "peak_to_peak",
                        "You took trough to peak. Halve your amplitude.");
        verdict_suspect(verdict, mine.amp == -layer->amp, "upside_down",
                        "Yours is upside down, so taking it away doubled the wave.");
        verdict_suspect(verdict,
                        !is_series(peel->console.stage) && abs(mine.amp) == total &&
                            total != abs(layer->amp),
                        "whole_height", "You gave the height of all the circles together.");
    }
}

static bool spin(struct peel *peel, struct events *events, struct verdict *verdict,
                 struct error *why)
{
    const struct layer mine = {peel->console.knobs[PEEL_AMP].value,
                               peel->console.knobs[PEEL_FREQ].value, 0};
    if (mine.amp == 0)
        return fail(why, "a circle of amplitude 0 takes nothing away: set the amplitude first");
    struct layer *found = NULL;
    for (struct layer *layer = peel->layers; layer < peel->layers + peel->count; layer++)
        if (layer->amp == mine.amp && layer->freq == mine.freq)
            found = layer;
    if (found && found->peeled)
        return fail(why, "that circle is peeled already: set the next one");
    trig_console_spin(&peel->console, found != NULL);
    events_add_step(events, &trig_spin_event, peel->peeled,
                    mine.freq == 1 ? "You take away %g sin(x)." : "You take away %g sin(%dx).",
                    from_tenths(mine.amp), mine.freq);
    if (!found) {
        diagnose(peel, mine, verdict);
        return true;
    }
    found->peeled = ++peel->peeled;
    if (peel->peeled < peel->count)
        verdict_give(verdict, VERDICT_STEP, "Peeled! %d to go. Now read what is left.",
                     peel->count - peel->peeled);
    else
        verdict_give(verdict, VERDICT_RIGHT,
                     is_series(peel->console.stage)
                         ? "Your circles nearly make it. The pattern goes on for ever!"
                         : "Nothing is left: your circles add up to the wave!");
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct peel *peel = board;
    if (move->verb == MOVE_SPIN)
        return spin(peel, events, verdict, why);
    if (move->verb < MOVE_SURVEY)
        return trig_console_turn(&peel->console, move, events, why);
    return trig_survey(&(struct curve){height_now, peel, FULL_TURN},
                       (enum survey)(move->verb - MOVE_SURVEY), move->text, &peel->console.cursor,
                       events, why);
}

static void ask(const void *board, struct text *out)
{
    static const char *const tasks[] = {
        "Two circles made this: a slow wave and a ripple. Build the slow one, and spin to take it "
        "away. Then the other.",
        "Two circles made this. Peel them off, slowest first. One that starts downwards has a "
        "negative amplitude.",
        "Three circles made this. Peel them off, slowest first. An amplitude may be negative.",
        "A square wave has circles 1, 3, 5… times as fast, and 1, 1/3, 1/5… as big. One is peeled; "
        "peel the next two.",
        "A sawtooth has circles 1, 2, 3… times as fast, and 1, 1/2, 1/3… as big. Peel three more; "
        "mind their signs.",
    };
    text_add(out, "%s", tasks[((const struct console *)board)->stage]);
}

static void describe(const void *board, struct text *out)
{
    const struct peel *peel = board;
    for (int i = 0; i < peel->count; i++)
        if (peel->layers[i].peeled)
            text_add(out, "Peeled: amplitude %g, frequency %d.\n", from_tenths(peel->layers[i].amp),
                     peel->layers[i].freq);
    if (peel->console.stage == PEEL_SAWTOOTH)
        text_add(out, "The sawtooth %s x = 0.\n", alternates(peel) ? "slopes through" : "jumps at");
    text_add(out,
             "Read what is left with at X, peaks and zeros. Your circle is amp × sin(freq × x).\n");
    trig_console_describe(board, out);
}

static void tell_layer(const struct peel *peel, const struct layer *layer, bool in_full,
                       struct text *out)
{
    const struct layer *first = peel->layers;
    const int k = layer->freq / first->freq;
    if (is_series(peel->console.stage) && in_full)
        text_add(out, "Freq %d×%d = %d, amp %g ÷ %d = %g. ", k, first->freq, layer->freq,
                 from_tenths(layer->amp * k), k, from_tenths(layer->amp));
    else if (is_series(peel->console.stage))
        text_add(out, "The next has frequency %d × %d, and is %g ÷ %d in size. It starts %s.", k,
                 first->freq, from_tenths(abs(first->amp)), k,
                 layer->amp < 0 ? "downwards" : "upwards");
    else if (in_full)
        text_add(out, "%s every %g°: freq %d. At %g° the height is %g. ",
                 layer == first ? "It repeats" : "Then", (double)FULL_TURN / layer->freq,
                 layer->freq, (double)QUARTER_TURN / layer->freq, from_tenths(layer->amp));
    else
        text_add(out,
                 "The slowest left repeats every %g°. A quarter of the way through that, at %g°, "
                 "read the height.",
                 (double)FULL_TURN / layer->freq, (double)QUARTER_TURN / layer->freq);
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    const struct peel *peel = board;
    if (hint == HINT_IDEA) {
        text_add(
            out, "%s",
            !is_series(peel->console.stage)
                ? "Count how often the whole pattern repeats: that is the slow frequency. At its "
                  "first crest the others are at zero, so the height is its amplitude."
            : peel->console.stage == PEEL_SQUARE
                ? "Multiply the first circle's frequency by 3, and divide its amplitude by 3. Then "
                  "the same with 5."
                : "Multiply the first frequency by 2, 3 and 4, and divide its amplitude. If the "
                  "tooth slopes through x = 0, signs alternate; if it jumps there, they agree.");
        return;
    }
    for (int i = 0; i < peel->count; i++) {
        if (peel->layers[i].peeled)
            continue;
        tell_layer(peel, &peel->layers[i], hint == HINT_WORKED, out);
        if (hint != HINT_WORKED)
            return;
    }
}

static void solve(const void *board, struct text *moves)
{
    const struct peel *peel = board;
    for (int i = peel->peeled; i < peel->count; i++)
        text_add(moves, "amp %g\nfreq %d\nspin\n", from_tenths(peel->layers[i].amp),
                 peel->layers[i].freq);
}

const struct quest trig_peel_quest = {
    .id = "peel",
    .verbs = QUEST_VERB(MOVE_AMP) | QUEST_VERB(MOVE_FREQ) | QUEST_VERB(MOVE_SPIN) | SURVEY_VERB_SET,
    .generate = generate,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = trig_console_guess,
    .to_json = trig_console_to_json,
};
