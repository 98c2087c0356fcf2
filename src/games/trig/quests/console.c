#include "games/trig/quests/console.h"

/* Far enough for a period to be typed as a frequency, or an angle as a time. */
enum { TYPED_MAX = FULL_TURN };

const struct event_type trig_knob_event = {.name = "set"};
const struct event_type trig_spin_event = STEP_EVENT("spin");

void trig_console_add(struct console *console, struct knob knob)
{
    knob.value = knob.given ? knob.answer : clamp_int(0, knob.low, knob.high);
    console->knobs[console->count++] = knob;
}

struct phrase trig_value_text(enum unit unit, int value)
{
    struct phrase out;
    if (unit == UNIT_RADIANS) {
        struct exact angle = exact_of(value, HALF_TURN);
        angle.times_pi = true;
        return exact_text(angle);
    }
    text_format(out.text, sizeof out.text, "%g%s", unit == UNIT_TENTHS ? from_tenths(value) : value,
                unit == UNIT_DEGREES   ? "°"
                : unit == UNIT_SECONDS ? " s"
                                       : "");
    return out;
}

struct phrase trig_knob_name(const struct knob *knob)
{
    const char *verb = trig_quest_verbs[knob->verb].name;
    if (knob->number && knob->verb >= MOVE_AMP && knob->verb <= MOVE_MID)
        return phrase_of("%s %c", verb, flyer_letter(knob->number - 1));
    return phrase_of(knob->number ? "%s %d" : "%s", verb, knob->number);
}

void trig_knob_move(const struct knob *knob, int value, struct text *move)
{
    text_add(move, "%s %g", trig_knob_name(knob).text,
             knob->unit == UNIT_TENTHS ? from_tenths(value) : value);
}

static bool read_value(const struct knob *knob, const char *typed, int *value, struct error *why)
{
    const bool is_angle = knob->unit == UNIT_DEGREES || knob->unit == UNIT_RADIANS;
    const int per_unit = knob->unit == UNIT_TENTHS ? TENTHS : 1;
    struct exact number;
    if (!exact_read(typed, &number, why))
        return false;
    if (number.times_pi && !is_angle)
        return fail(why, "%s is not an angle, so it cannot have pi in it",
                    trig_knob_name(knob).text);
    if (knob->unit == UNIT_RADIANS && !number.times_pi && number.top != 0 &&
        (number.bottom != 1 || fabs(exact_value(number)) < 2 * PI))
        return fail(why, "%g radians is about %.2fπ: give an exact multiple of pi, such as 2pi/3",
                    exact_value(number), exact_value(number) / PI);
    const char *wanted = number.times_pi
                             ? "an exact fraction of pi that makes whole degrees, such as 5pi/6"
                         : is_angle     ? "whole degrees, or radians with pi, such as 3pi/4"
                         : per_unit > 1 ? "a number with at most one decimal place"
                                        : "a whole number";
    number = exact_multiply(exact_degrees(number), exact_of(per_unit, 1));
    if (number.bottom != 1)
        return fail(why, "give %s", wanted);
    if (is_angle) {
        *value = wrap_int((int)(number.top % FULL_TURN), FULL_TURN);
        return true;
    }
    const int low = knob->low < 0 ? -TYPED_MAX : knob->low;
    if (number.top < low || number.top > TYPED_MAX)
        return fail(why, "the slider for %s goes from %s to %s", trig_knob_name(knob).text,
                    trig_value_text(knob->unit, knob->low).text,
                    trig_value_text(knob->unit, knob->high).text);
    *value = (int)number.top;
    return true;
}

bool trig_console_turn(struct console *console, const struct move *move, struct events *events,
                       struct error *why)
{
    const struct knob asked = {move->verb, .number = move->ints[0]};
    for (struct knob *knob = console->knobs; knob < console->knobs + console->count; knob++) {
        if (knob->verb != asked.verb || knob->number != asked.number)
            continue;
        if (knob->given)
            return fail(why, "%s is set to %s for you here", trig_knob_name(knob).text,
                        trig_value_text(knob->unit, knob->value).text);
        if (!read_value(knob, move->text, &knob->value, why))
            return false;
        knob->touched = true;
        events_add(events, &trig_knob_event, "You set %s to %s.", trig_knob_name(knob).text,
                   trig_value_text(knob->unit, knob->value).text);
        return true;
    }
    return fail(why, "there is no %s in this puzzle", trig_knob_name(&asked).text);
}

void trig_console_spin(struct console *console, bool right)
{
    for (int i = 0; i < console->count; i++)
        console->knobs[i].spun = console->knobs[i].value;
    console->has_spun = true;
    console->faulty_knob = 0;
    console->was_right = right;
}

void trig_console_describe(const void *board, struct text *out)
{
    const struct console *console = board;
    for (int i = 0; i < console->count; i++) {
        const struct knob *knob = &console->knobs[i];
        text_add(out, "%s %s is %s%s", i ? "," : "Your plan:", trig_knob_name(knob).text,
                 trig_value_text(knob->unit, knob->value).text, knob->given ? " (fixed)" : "");
    }
    text_add(out, ".\n");
}

/* With an rng, any values that the sliders reach; without, the answers. */
static void write_plan(const struct console *console, struct rng *rng, struct text *moves)
{
    for (const struct knob *knob = console->knobs; knob < console->knobs + console->count; knob++) {
        if (knob->given)
            continue;
        trig_knob_move(knob,
                       rng ? knob->step *
                                 rng_between(rng, knob->low / knob->step, knob->high / knob->step)
                           : knob->answer,
                       moves);
        text_add(moves, "\n");
    }
    text_add(moves, "spin\n");
}

void trig_console_solve(const void *board, struct text *moves)
{
    write_plan(board, NULL, moves);
}

void trig_console_guess(const void *board, struct rng *rng, struct text *moves)
{
    write_plan(board, rng, moves);
}

json_t *trig_console_to_json(const void *board)
{
    const struct console *console = board;
    json_t *plan = json_object();
    for (const struct knob *knob = console->knobs; knob < console->knobs + console->count; knob++)
        json_object_set_new(plan, trig_knob_name(knob).text,
                            knob->unit == UNIT_TENTHS ? json_real(from_tenths(knob->value))
                                                      : json_integer(knob->value));
    return plan;
}
