#include "games/trig/rules/trig.h"

#include "base/alloc.h"
#include "base/exact.h"
#include "base/numbers.h"
#include "games/trig/rules/drawing.h"
#include "games/trig/rules/survey.h"

/* The first verbs are the dials. */
enum {
    ADD = DIAL_COUNT,
    REMOVE,
    RESET,
    SUBMIT,
    LEFT,
    FIRST_SURVEY,
    FIRST_PAD = FIRST_SURVEY + SURVEY_ZEROS + 1
};
enum { POINTS_PER_PERCENT = 10, TWO_STAR_MATCH = 80, THREE_STAR_MATCH = 95 };

json_t *trig_data(void);

static const struct verb verbs[] = {
    [DIAL_AMP] = {"amp",
                  "set circle N's amplitude, in steps of 0.1",
                  {{"N", ARG_INT, 1, CIRCLES_MAX},
                   {"V", ARG_NUMBER, 0, AMP_STEPS_MAX / AMP_STEPS_PER_UNIT}}},
    [DIAL_FREQ] = {"freq",
                   "set circle N's frequency: 1 to 9, or in art mode -12 to 12",
                   {{"N", ARG_INT, 1, CIRCLES_MAX}, {"V", ARG_INT, -ART_FREQ_MAX, ART_FREQ_MAX}}},
    [DIAL_PHASE] = {"phase",
                    "set circle N's phase, in steps of 15 or pi/12",
                    {{"N", ARG_INT, 1, CIRCLES_MAX}, {"DEGREES", .type = ARG_TEXT}}},
    [ADD] = {.name = "add", .help = "put a new circle on the last one's tip"},
    [REMOVE] = {"remove", "take circle N away", {{"N", ARG_INT, 1, CIRCLES_MAX}}},
    [RESET] = {.name = "reset", .help = "go back to the circle that the level began with"},
    [SUBMIT] = {.name = "submit", .help = "end the level, once the match is good enough"},
    [LEFT] = {.name = "left",
              .help = "read what is left, the target minus your wave; or switch back"},
    SURVEY_VERBS,
    [FIRST_PAD +
        PAD_SWITCH] = {.name = "sketch", .help = "switch between the sketch pad and the turntable"},
    [FIRST_PAD + PAD_POINT] = {"point",
                               "add a corner to the sketch: X from -80 to 80, Y from -50 to 50",
                               {{"X", ARG_INT, -SKETCH_ACROSS, SKETCH_ACROSS},
                                {"Y", ARG_INT, -SKETCH_UP, SKETCH_UP}}},
    [FIRST_PAD + PAD_RUB] = {.name = "rub", .help = "rub out the sketch's last point"},
    [FIRST_PAD + PAD_WIPE] = {.name = "wipe", .help = "begin a new sketch"},
    [FIRST_PAD + PAD_CIRCLES] = {"circles",
                                 "set how many circles redraw the sketch",
                                 {{"N", ARG_INT, 1, SKETCH_CIRCLES_MAX}}},
};

/* Takes the new match, and tells it after the sentence. */
static void tell_change(struct trig *trig, struct events *events, const struct event_type *type,
                        int circle, const char *sentence)
{
    trig->changes++;
    trig->sketching = false;
    trig->match = trig_wave_match(&trig->wave, &trig->target);
    struct event *event = trig->goal == TRIG_ART
                              ? events_add(events, type, "%s", sentence)
                              : events_add(events, type, "%s Match %d%%.", sentence, trig->match);
    event_set(event, trig_circle_fields, circle);
}

static bool check_circle(const struct trig *trig, int circle, struct error *why)
{
    return circle < trig->wave.count ||
           fail(why, "there is no circle %d: you have only %d", circle + 1, trig->wave.count);
}

static const struct event_type *const dial_events[DIAL_COUNT] = {&trig_amp_event, &trig_freq_event,
                                                                 &trig_phase_event};

/* A whole number is read as in any other move, where "45%" is 45: scripts may rely on that. */
static bool read_plain_phase(const struct move *move, double *degrees)
{
    struct verb plain = verbs[DIAL_PHASE];
    struct move read;
    plain.args[1] = (struct arg_spec){plain.args[1].name, ARG_INT, -FULL_TURN, FULL_TURN};
    if (!move_parse(&plain, 1, move->line, move->at_ms, &read, &(struct error){{0}}))
        return false;
    *degrees = read.numbers[1];
    return true;
}

static bool read_value(const struct move *move, double *value, struct error *why)
{
    struct exact angle;
    *value = move->numbers[1];
    if (move->verb != DIAL_PHASE || read_plain_phase(move, value))
        return true;
    if (!exact_read(move->text, &angle, why))
        return false;
    *value = exact_value(exact_degrees(angle));
    return fabs(*value) <= FULL_TURN ||
           fail(why, "a phase goes from -360 to 360 degrees, or -2pi to 2pi");
}

static bool turn_dial(struct trig *trig, const struct move *move, struct events *events,
                      struct error *why)
{
    const enum dial dial = (enum dial)move->verb;
    const int circle = move->ints[0] - 1;
    int steps = 0;
    double value = 0;
    if (move->verb >= trig->dials)
        return fail(why, "the %s is locked until level %d", trig_dial_name(dial), move->verb + 1);
    if (!check_circle(trig, circle, why) || !read_value(move, &value, why) ||
        !trig_dial_steps(dial, value, trig->goal == TRIG_ART, &steps, why))
        return false;

    const bool was_held = trig_locks(trig, &trig->wave).held[circle][dial];
    trig->wave.circles[circle].steps[dial] = steps;
    char sentence[EVENT_TEXT_BYTES];
    text_format(sentence, sizeof sentence, "Circle %d has %s %g%s.", circle + 1,
                trig_dial_name(dial), trig_dial_value(dial, steps),
                dial == DIAL_PHASE ? " degrees" : "");
    tell_change(trig, events, dial_events[dial], circle, sentence);
    if (!was_held && trig_locks(trig, &trig->wave).held[circle][dial]) {
        struct event *lock = events_add(events, &trig_lock_event, "Circle %d's %s locks in.",
                                        circle + 1, trig_dial_name(dial));
        event_set(lock, trig_circle_fields, circle);
    }
    return true;
}

static bool add_circle(struct trig *trig, struct events *events, struct error *why)
{
    struct wave *wave = &trig->wave;
    if (trig->circles_allowed == 1)
        return fail(why, "adding circles is locked until level 4");
    if (wave->count == trig->circles_allowed)
        return fail(why, "%d circles is the most that this level allows", wave->count);
    const struct circle circle = trig_new_circle(trig, wave);
    wave->circles[wave->count++] = circle;
    char sentence[EVENT_TEXT_BYTES];
    text_format(sentence, sizeof sentence, "Circle %d joins, with amplitude %g and frequency %d.",
                wave->count, trig_dial_value(DIAL_AMP, circle.steps[DIAL_AMP]),
                circle.steps[DIAL_FREQ]);
    tell_change(trig, events, &trig_add_event, wave->count - 1, sentence);
    return true;
}

static bool remove_circle(struct trig *trig, int circle, struct events *events, struct error *why)
{
    struct wave *wave = &trig->wave;
    if (!check_circle(trig, circle, why))
        return false;
    if (wave->count == 1)
        return fail(why, "the only circle cannot be removed");
    wave->count--;
    for (int i = circle; i < wave->count; i++)
        wave->circles[i] = wave->circles[i + 1];
    wave->circles[wave->count] = (struct circle){0};
    char sentence[EVENT_TEXT_BYTES];
    text_format(sentence, sizeof sentence, "Circle %d is gone%s.", circle + 1,
                circle < wave->count ? ", and those after it move up" : "");
    tell_change(trig, events, &trig_remove_event, min_int(circle, wave->count - 1), sentence);
    return true;
}

static bool submit(struct trig *trig, struct events *events, struct error *why)
{
    if (trig->goal == TRIG_ART)
        return fail(why, "art mode has no target, so there is nothing to submit");
    if (trig->match < trig->threshold && trig->goal == TRIG_VALUES) {
        const bool in_step =
            trig_wave_has_frequency(&trig->target, trig->wave.circles[0].steps[DIAL_FREQ]);
        return fail(why, "the %s must be within %d%% of the target's: the match is only %d%%",
                    trig_dial_name(in_step ? DIAL_AMP : DIAL_FREQ), PERCENT - trig->threshold,
                    trig->match);
    }
    if (trig->match < trig->threshold)
        return fail(why, "the match is %d%% and you need %d%%: keep tuning", trig->match,
                    trig->threshold);
    trig->won = true;
    events_add(events, &trig_won_event, "Your wave matches the target %d%%.%s", trig->match,
               trig->shape == SHAPE_SQUARE
                   ? " Its amplitudes are about 1, 1/3, 1/5 and 1/7 of the first. Go on like that, "
                     "and the corners become square."
                   : "");
    return true;
}

static bool read_target(struct trig *trig, const struct move *move, struct events *events,
                        struct error *why)
{
    if (trig->goal == TRIG_ART)
        return fail(why, "art mode has no target to read");
    if (move->verb != LEFT)
        return trig_survey(&(struct curve){trig_read_height, trig, FULL_TURN},
                           (enum survey)(move->verb - FIRST_SURVEY), move->text, &trig->cursor,
                           events, why);
    trig->shows_left = !trig->shows_left;
    events_add(events, &trig_left_event,
               trig->shows_left ? "Now reading what is left: the target minus your wave."
                                : "Now reading the target.");
    return true;
}

static bool offers(const void *state, int verb)
{
    const struct trig *trig = state;
    return verb < SUBMIT || (verb >= FIRST_PAD) == (trig->goal == TRIG_ART);
}

static bool apply(void *state, const struct move *move, struct events *events, struct error *why)
{
    struct trig *trig = state;
    if (move->verb >= FIRST_PAD)
        return trig_pad_apply(trig, (enum pad_move)(move->verb - FIRST_PAD), move, events, why);
    if (move->verb >= LEFT)
        return read_target(trig, move, events, why);
    switch (move->verb) {
    case ADD:
        return add_circle(trig, events, why);
    case REMOVE:
        return remove_circle(trig, move->ints[0] - 1, events, why);
    case RESET:
        trig->wave = trig->start;
        tell_change(trig, events, &trig_reset_event, 0, "You are back to the first circle.");
        return true;
    case SUBMIT:
        return submit(trig, events, why);
    default:
        return turn_dial(trig, move, events, why);
    }
}

static void status(const void *state, struct status *status)
{
    const struct trig *trig = state;
    status->unscored = trig->goal == TRIG_ART;
    if (!status->unscored)
        status_add_fact(status, "Match", "%d%%", trig->match);
    status_add_fact(status, "Circles", "%d", trig->wave.count);
    if (!trig->won)
        return;
    status->outcome = OUTCOME_WON;
    status->stars = stars_for_match(trig->match);
    text_format(status->next_star, sizeof status->next_star, "a match of %d%%",
                status->stars < 2 ? TWO_STAR_MATCH : THREE_STAR_MATCH);
    status->score = trig->match * POINTS_PER_PERCENT;
    text_format(status->reason, sizeof status->reason, "%d points for each percent matched",
                POINTS_PER_PERCENT);
}

/* A circle with no radius draws nothing, so it earns no achievement. */
static int circles_that_draw(const struct wave *wave)
{
    int circles = 0;
    for (int i = 0; i < wave->count; i++)
        circles += wave->circles[i].steps[DIAL_AMP] > 0;
    return circles;
}

static json_t *telemetry(const void *state)
{
    const struct trig *trig = state;
    return json_pack("{si si si}", "circles", circles_that_draw(&trig->wave), "match", trig->match,
                     "changes", trig->changes);
}

static void count(const void *state, struct counts *counts)
{
    const struct trig *trig = state;
    counts_add(counts, "perfect", trig->match == PERCENT);
    counts_add(counts, "four_circles",
               circles_that_draw(&trig->wave) >= PUZZLE_CIRCLES_MAX &&
                   stars_for_match(trig->match) == STARS_MAX);
}

static bool drawing_moves(const void *state, const json_t *saved, struct text *moves,
                          struct error *error)
{
    struct drawing opened;
    if (!trig_drawing_read(saved, &opened, error))
        return false;
    trig_drawing_moves(state, &opened, moves);
    return true;
}

static json_t *drawing(const void *state, struct error *why)
{
    return trig_drawing_of(state, true, why);
}

extern const struct rules trig_quest_rules;

const struct rules trig_rules = {
    .id = "trig",
    .version = TRIG_PHASE_NEEDS_FREQ,
    .data = trig_data,
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .state_size = sizeof(struct trig),
    .quests = &trig_quest_rules,
    .generate = trig_generate,
    .start = trig_start,
    .apply = apply,
    .offers = offers,
    .status = status,
    .describe = trig_describe,
    .to_json = trig_to_json,
    .solve = trig_solve,
    .telemetry = telemetry,
    .count = count,
    .drawing = drawing,
    .drawing_svg = trig_drawing_svg,
    .drawing_moves = drawing_moves,
};
