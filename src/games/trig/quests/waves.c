#include "games/trig/quests/waves.h"

#include <stdlib.h>

enum { HALF = TENTHS / 2, REACH = GRAPH_REACH * TENTHS, TUNNEL_FREQ_MAX = 6, SLIDER_FREQ_MAX = 12 };

static const char *const keys[WAVE_KNOBS] = {"amp_tenths", "freq", "phase", "mid_tenths"};

static bool sets(int stage, int knob)
{
    return stage >= WAVES_ALL || (knob == KNOB_AMP && stage != WAVES_PHASE) ||
           (knob == KNOB_FREQ && stage == WAVES_PERIOD) ||
           (knob == KNOB_MID && stage == WAVES_MIDLINE) ||
           (knob == KNOB_PHASE && stage == WAVES_PHASE);
}

static json_t *generate(int stage, struct rng *rng)
{
    int values[WAVE_KNOBS] = {[KNOB_FREQ] = 1};
    /* The first level's midline is given, but is off zero: else the amplitude is a peak's height.
     */
    if (sets(stage, KNOB_MID) || stage == WAVES_AMPLITUDE)
        values[KNOB_MID] = HALF * rng_between(rng, 2, 6);
    values[KNOB_AMP] = HALF * rng_between(rng, stage == WAVES_PHASE ? 6 : 3,
                                          (REACH - HALF - values[KNOB_MID]) / HALF);
    /* Peaks and troughs that are whole numbers are kinder to read. */
    if (values[KNOB_MID] && (values[KNOB_AMP] + values[KNOB_MID]) % TENTHS)
        values[KNOB_MID] -= HALF;
    /* Nor may it be the midline's height, which that level shows. */
    if (stage == WAVES_AMPLITUDE && values[KNOB_AMP] == values[KNOB_MID])
        values[KNOB_AMP] += values[KNOB_AMP] > 2 * TENTHS ? -TENTHS : TENTHS;
    values[KNOB_MID] *= rng_sign(rng);
    if (stage == WAVES_PERIOD || stage == WAVES_MARKED)
        values[KNOB_FREQ] = rng_between(rng, 2, TUNNEL_FREQ_MAX);
    else if (stage != WAVES_PHASE)
        values[KNOB_FREQ] = rng_between(rng, 1, 3);
    while (sets(stage, KNOB_PHASE) && values[KNOB_PHASE] % HALF_TURN == 0) {
        const int peak = PHASE_STEP_DEGREES * rng_between(rng, 1, PHASE_STEPS - 1);
        values[KNOB_PHASE] = wrap_int(QUARTER_TURN - values[KNOB_FREQ] * peak, FULL_TURN);
    }
    json_t *puzzle = json_object();
    for (int i = 0; i < WAVE_KNOBS; i++)
        json_object_set_new(puzzle, keys[i], json_integer(values[i]));
    return puzzle;
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    static const struct knob knobs[WAVE_KNOBS] = {
        {MOVE_AMP, 0, UNIT_TENTHS, .high = 2 * REACH, .step = HALF},
        {MOVE_FREQ, 0, UNIT_WHOLE, .low = 1, .high = SLIDER_FREQ_MAX, .step = 1},
        {MOVE_PHASE, 0, UNIT_DEGREES, .high = FULL_TURN - PHASE_STEP_DEGREES,
         .step = PHASE_STEP_DEGREES},
        {MOVE_MID, 0, UNIT_TENTHS, .low = -REACH, .high = REACH, .step = HALF}};
    struct console *console = board;
    console->stage = stage;
    for (int i = 0; i < WAVE_KNOBS; i++) {
        struct knob knob = knobs[i];
        knob.given = !sets(stage, i);
        if (!json_read_int_at(puzzle, keys[i], i == KNOB_AMP ? 1 : knob.low, knob.high,
                              &knob.answer, error))
            return false;
        trig_console_add(console, knob);
    }
    return console->knobs[KNOB_AMP].answer + abs(console->knobs[KNOB_MID].answer) <= REACH ||
           fail(error, "the wave must stay within %d of zero", GRAPH_REACH);
}

double trig_tunnel_height(const void *board, double degrees)
{
    const struct knob *knobs = ((const struct console *)board)->knobs;
    return from_tenths(knobs[KNOB_MID].answer) +
           from_tenths(knobs[KNOB_AMP].answer) *
               sine_of(knobs[KNOB_FREQ].answer * degrees + knobs[KNOB_PHASE].answer);
}

double trig_tunnel_spun_height(const void *board, double degrees)
{
    const struct knob *knobs = ((const struct console *)board)->knobs;
    return from_tenths(knobs[KNOB_MID].spun) +
           from_tenths(knobs[KNOB_AMP].spun) *
               sine_of(knobs[KNOB_FREQ].spun * degrees + knobs[KNOB_PHASE].spun);
}

static double period_of(const struct console *console)
{
    return (double)FULL_TURN / console->knobs[KNOB_FREQ].answer;
}

double trig_tunnel_seen(const struct console *console)
{
    return console->stage == WAVES_MARKED   ? 0
           : console->stage == WAVES_PERIOD ? period_of(console)
                                            : FULL_TURN;
}

int trig_ring_count(const struct console *console)
{
    return 2 * console->knobs[KNOB_FREQ].answer;
}

struct vec trig_ring(const struct console *console, int index)
{
    const int first = wrap_int(QUARTER_TURN - console->knobs[KNOB_PHASE].answer, HALF_TURN);
    const double x = (double)(first + index * HALF_TURN) / console->knobs[KNOB_FREQ].answer;
    return vec_of(x, trig_rounded(trig_tunnel_height(console, x)));
}

bool trig_ring_is_threaded(const struct console *console, int index)
{
    const struct vec ring = trig_ring(console, index);
    return fabs(trig_tunnel_spun_height(console, ring.x) - ring.y) < 1e-6;
}

static struct vec first_peak(const struct console *console)
{
    return trig_ring(console, trig_ring(console, 0).y < trig_ring(console, 1).y);
}

static void diagnose(const struct console *console, struct verdict *verdict)
{
    const struct knob *amp = &console->knobs[KNOB_AMP];
    const struct knob *freq = &console->knobs[KNOB_FREQ];
    const struct knob *phase = &console->knobs[KNOB_PHASE];
    const struct knob *mid = &console->knobs[KNOB_MID];
    const int shift = phase->answer;
    verdict_suspect(verdict, amp->value == 2 * amp->answer, "peak_to_peak",
                    "You took the tunnel's trough to peak. Halve your amplitude.");
    verdict_suspect(verdict,
                    mid->answer != 0 && amp->value > 0 && amp->value == amp->answer + mid->answer,
                    "peak_for_amplitude",
                    "You took the peak's height. Amplitude is measured from the midline.");
    verdict_suspect(verdict, freq->value * freq->answer == FULL_TURN, "period_for_frequency",
                    "Your %d is the tunnel's period. Frequency is 360° ÷ period.", freq->value);
    verdict_suspect(verdict, freq->value == 2 * freq->answer, "half_period",
                    "Peak to trough is only half of a period.");
    if (freq->value != freq->answer || phase->value == shift || phase->value == 0)
        return;
    verdict_suspect(
        verdict, phase->value == first_peak(console).x, "peak_for_phase",
        "Your phase, %d°, is where the tunnel peaks. At a peak, freq × x + phase = 90°.",
        phase->value);
    verdict_suspect(verdict, phase->value == FULL_TURN - shift, "phase_sign",
                    "Your wave slid the wrong way: adding phase moves it left.");
    verdict_suspect(verdict, phase->value == wrap_int(shift - QUARTER_TURN, FULL_TURN),
                    "sine_for_cosine", "Your phase suits a cosine. A sine peaks 90° later.");
    verdict_suspect(verdict,
                    phase->value * freq->answer == shift ||
                        (FULL_TURN - phase->value) * freq->answer == FULL_TURN - shift,
                    "shift_for_phase",
                    "You gave the slide along x. The phase is the slide times the frequency.");
}

/* The first thing that is wrong, told of the player's own wave: the tunnel is still to be read. */
static void tell_miss(const struct console *console, int threaded, struct verdict *verdict)
{
    const struct knob *knobs = console->knobs;
    const int amp = knobs[KNOB_AMP].value;
    const int freq = knobs[KNOB_FREQ].value;
    const int mid = knobs[KNOB_MID].value;
    char fault[64];
    if (amp == 0)
        text_copy(fault, sizeof fault, "with no amplitude, it is flat");
    else if (freq != knobs[KNOB_FREQ].answer)
        text_format(fault, sizeof fault, "it repeats every %.4g°, which is too %s",
                    (double)FULL_TURN / freq, freq < knobs[KNOB_FREQ].answer ? "slow" : "quick");
    else if (amp != knobs[KNOB_AMP].answer || mid != knobs[KNOB_MID].answer)
        text_format(fault, sizeof fault, "it swings from %g to %g", from_tenths(mid - amp),
                    from_tenths(mid + amp));
    else
        text_format(fault, sizeof fault, "it first peaks at %.4g°",
                    (double)wrap_int(QUARTER_TURN - knobs[KNOB_PHASE].value, FULL_TURN) / freq);
    verdict_give(verdict, VERDICT_WRONG, "Yours threaded %d of %d rings: %s.", threaded,
                 trig_ring_count(console), fault);
}

static void spin(struct console *console, struct events *events, struct verdict *verdict)
{
    bool right = true;
    for (int i = 0; i < WAVE_KNOBS; i++)
        right &= console->knobs[i].value == console->knobs[i].answer;
    trig_console_spin(console, right);
    int threaded = 0;
    for (int i = 0; i < trig_ring_count(console); i++)
        threaded += trig_ring_is_threaded(console, i);
    events_add(events, &trig_spin_event, "The circle turns, and its wave sets off.");
    if (right) {
        verdict_give(verdict, VERDICT_RIGHT,
                     threaded == 2 ? "A clean run, through both rings!"
                                   : "A clean run, through all %d rings!",
                     threaded);
        return;
    }
    tell_miss(console, threaded, verdict);
    diagnose(console, verdict);
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct console *console = board;
    if (move->verb == MOVE_SPIN) {
        spin(console, events, verdict);
        return true;
    }
    if (move->verb < MOVE_SURVEY)
        return trig_console_turn(console, move, events, why);
    if (console->stage == WAVES_MARKED)
        return fail(why, "the tunnel is dark: only the two rings are known");
    return trig_survey(&(struct curve){trig_tunnel_height, console, trig_tunnel_seen(console)},
                       (enum survey)(move->verb - MOVE_SURVEY), move->text, &console->cursor,
                       events, why);
}

static void ask(const void *board, struct text *out)
{
    static const char *const tasks[] = {
        "Set the amplitude: how far the wave must swing from its midline to run the tunnel and "
        "thread every ring.",
        "Only one period of the tunnel is lit. Set amplitude and frequency to run all 360° of it.",
        "Now the midline is for you to find. Set its height, and the amplitude.",
        "This tunnel has slid sideways. Set the phase: the angle that the circle's arm starts at.",
        "Read the tunnel, then set all four to run it.",
        "The tunnel is dark, but for a peak and a trough that are neighbours. Set all four to run "
        "it.",
    };
    text_add(out, "%s", tasks[((const struct console *)board)->stage]);
}

static void describe(const void *board, struct text *out)
{
    const struct console *console = board;
    text_add(out, "Your wave will be y = amp × sin(freq × x + phase) + mid.\n");
    if (console->stage == WAVES_MARKED)
        for (int i = 0; i < 2; i++)
            text_add(out, "A ring is at %g°, at height %g.\n", trig_ring(console, i).x,
                     trig_ring(console, i).y);
    else
        text_add(out,
                 "The tunnel can be seen from 0° to %g°. Read it with at X, peaks and zeros.\n",
                 trig_tunnel_seen(console));
    trig_console_describe(board, out);
}

/* One sentence for each knob to be set, or the first of them without its result. */
static void tell_working(const struct console *console, bool in_full, struct text *out)
{
    const struct knob *knobs = console->knobs;
    const struct vec peak = first_peak(console);
    const double trough = from_tenths(knobs[KNOB_MID].answer - knobs[KNOB_AMP].answer);
    static const int order[WAVE_KNOBS] = {KNOB_FREQ, KNOB_MID, KNOB_AMP, KNOB_PHASE};
    text_add(out, "It peaks at (%g°, %g) and dips to %g. ", peak.x, peak.y, trough);
    for (int i = 0; i < WAVE_KNOBS; i++) {
        const struct knob *knob = &knobs[order[i]];
        if (knob->given)
            continue;
        if (order[i] == KNOB_FREQ)
            text_add(out, "The period is %g°, so freq = 360 ÷ %g", period_of(console),
                     period_of(console));
        else if (order[i] == KNOB_PHASE)
            text_add(out, "Phase = 90 - %d×%g", knobs[KNOB_FREQ].answer, peak.x);
        else
            text_add(out, "%s = (%g %c %g) ÷ 2", order[i] == KNOB_MID ? "Mid" : "Amp", peak.y,
                     (order[i] == KNOB_MID) == (trough < 0) ? '-' : '+', fabs(trough));
        if (!in_full) {
            text_add(out, ".");
            return;
        }
        if (order[i] == KNOB_PHASE && knobs[KNOB_FREQ].answer * peak.x > QUARTER_TURN)
            text_add(out, " + 360");
        text_add(out, " = %s. ", trig_value_text(knob->unit, knob->answer).text);
    }
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "The amplitude is the circle's radius: how far the wave climbs from its middle to a peak.",
        "The period is the length of one whole wave. The frequency is how many periods fit in "
        "360°.",
        "The midline is halfway between peak and trough. The amplitude is from the midline to the "
        "peak.",
        "A sine peaks when its angle is 90°. So at a peak, x + phase = 90°. A phase below 0 is "
        "fine.",
        "Peak and trough give the midline and amplitude, and the period gives the frequency. At a "
        "peak, freq × x + phase = 90°.",
        "From a peak to the next trough is half a period across, and twice the amplitude down. At "
        "a peak, freq × x + phase = 90°.",
    };
    const struct console *console = board;
    if (hint == HINT_IDEA)
        text_add(out, "%s", ideas[console->stage]);
    else
        tell_working(console, hint == HINT_WORKED, out);
}

const struct quest trig_waves_quest = {
    .id = "waves",
    .verbs = QUEST_VERB(MOVE_AMP) | QUEST_VERB(MOVE_FREQ) | QUEST_VERB(MOVE_PHASE) |
             QUEST_VERB(MOVE_MID) | QUEST_VERB(MOVE_SPIN) | SURVEY_VERB_SET,
    .generate = generate,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = trig_console_solve,
    .guess = trig_console_guess,
    .to_json = trig_console_to_json,
};
