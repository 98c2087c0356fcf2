#include "games/trig/quests/wheel.h"

#include "base/alloc.h"
#include "games/trig/quests/wheel_slips.h"

enum { BOTTOM = 270, METRES_MAX = 200, POWER_MAX = 3 * FULL_TURN };
enum { PERIOD_STEP = 12, PERIOD_MAX = 120 };

static int turned(int degrees)
{
    return wrap_int(degrees, FULL_TURN);
}

static bool is_quarter(int degrees)
{
    return degrees % QUARTER_TURN == 0;
}

static bool is_whole_seconds(const struct ferris *ferris, int degrees)
{
    return degrees * ferris->period % FULL_TURN == 0;
}

/* A floor is known by where it meets the right side. */
static int pick_angle(int stage, struct rng *rng)
{
    static const int right_side[] = {0, 30, 45, 60, 90, 270, 300, 315, 330};
    if (stage == WHEEL_QUARTERS)
        return MIDWAY * rng_below(rng, FULL_TURN / MIDWAY);
    const int angle = RNG_PICK(rng, right_side);
    const bool all_round = stage == WHEEL_COSINE || stage == WHEEL_RADIANS;
    return all_round && rng_below(rng, 2) ? turned(HALF_TURN - angle) : angle;
}

static void pick_angles(const struct ferris *ferris, struct rng *rng, int angles[STOPS])
{
    for (int i = 0; i < STOPS; i++)
        do
            angles[i] = pick_angle(ferris->console.stage, rng);
        while (ints_contain(angles, i, angles[i]) || !is_whole_seconds(ferris, angles[i]));
}

static bool one_side_will_do(const struct ferris *ferris)
{
    return trig_ferris_shortest(ferris, SIDE_RIGHT).made == STOPS ||
           trig_ferris_shortest(ferris, SIDE_LEFT).made == STOPS;
}

/* The power is just enough for the shortest ride, so that among floors both solutions are needed.
 */
static bool deal_ride(struct ferris *ferris, struct rng *rng)
{
    int quarters = 0;
    pick_angles(ferris, rng, ferris->platforms);
    for (int i = 0; i < STOPS; i++) {
        const int further = trig_ferris_further(ferris, i);
        if (further % 30 != 0 && further % 45 != 0) /* twelfths of pi are too fiddly to add */
            return false;
        quarters += is_quarter(ferris->platforms[i]);
    }
    const double least = trig_ferris_shortest(ferris, SIDE_EITHER).halts[STOPS - 1].turned;
    ferris->power = QUARTER_TURN * (int)ceil(least / QUARTER_TURN);
    return (ferris->console.stage == WHEEL_QUARTERS ? quarters >= 2 : quarters <= 1) &&
           !(trig_ferris_has_floors(ferris) && one_side_will_do(ferris));
}

static json_t *generate(int stage, struct rng *rng)
{
    struct ferris ferris = {.console.stage = stage, .start = BOTTOM};
    ferris.radius = stage == WHEEL_QUARTERS ? rng_between(rng, 6, 25) : 10 * rng_between(rng, 1, 4);
    ferris.hub = ferris.radius + rng_between(rng, 2, 6);
    if (stage == WHEEL_TIMED)
        ferris.period = PERIOD_STEP * rng_between(rng, 2, PERIOD_MAX / PERIOD_STEP);
    else
        ferris.start = QUARTER_TURN * rng_below(rng, 4);
    for (bool dealt = false; !dealt;)
        dealt = deal_ride(&ferris, rng);
    return json_pack("{si si so si si}", "hub", ferris.hub, "radius", ferris.radius, "platforms",
                     json_of_ints(ferris.platforms, STOPS), "power", ferris.power,
                     ferris.period ? "period" : "start",
                     ferris.period ? ferris.period : ferris.start);
}

static void add_stop(struct ferris *ferris, int number, int turn)
{
    struct knob knob = {MOVE_STOP,
                        number,
                        ferris->console.stage == WHEEL_RADIANS ? UNIT_RADIANS : UNIT_DEGREES,
                        .high = FULL_TURN - PHASE_STEP_DEGREES,
                        .step = PHASE_STEP_DEGREES,
                        .answer = turned(ferris->start + turn)};
    if (ferris->period)
        knob = (struct knob){MOVE_STOP,    number,
                             UNIT_SECONDS, .high = ferris->power * ferris->period / FULL_TURN,
                             .step = 1,    .answer = turn * ferris->period / FULL_TURN};
    trig_console_add(&ferris->console, knob);
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct ferris *ferris = board;
    ferris->console.stage = stage;
    ferris->start = BOTTOM;
    if (!json_read_int_at(puzzle, "radius", 1, METRES_MAX, &ferris->radius, error) ||
        !json_read_int_at(puzzle, "hub", ferris->radius, METRES_MAX, &ferris->hub, error) ||
        !json_read_int_at(puzzle, "power", QUARTER_TURN, POWER_MAX, &ferris->power, error) ||
        !json_read_ints_at(puzzle, "platforms", STOPS, 0, FULL_TURN - 1, ferris->platforms,
                           error) ||
        !(stage == WHEEL_TIMED
              ? json_read_int_at(puzzle, "period", PERIOD_STEP, PERIOD_MAX, &ferris->period, error)
              : json_read_int_at(puzzle, "start", 0, FULL_TURN - 1, &ferris->start, error)))
        return false;
    const struct ride ride = trig_ferris_shortest(ferris, SIDE_EITHER);
    for (int i = 0; i < STOPS; i++) {
        const int turn = (int)ride.halts[i].turned;
        if (ferris->platforms[i] % PHASE_STEP_DEGREES != 0 || !is_whole_seconds(ferris, turn))
            return fail(error, "a platform must be at a multiple of 15°, and at a whole second");
        for (int other = 0; other < i; other++)
            if (trig_ferris_meets(ferris, other, ferris->platforms[i]))
                return fail(error, "two platforms are in one place");
        add_stop(ferris, i + 1, turn);
    }
    return ride.made == STOPS || fail(error, "the power is not enough for any ride");
}

static void tell_halt(const struct ferris *ferris, const struct ride *ride, int stop,
                      struct text *out)
{
    const struct halt *halt = &ride->halts[stop];
    const struct phrase place = trig_ferris_place(ferris, ferris->start + halt->turned);
    const char *rider = trig_rider_name(halt->platform);
    const bool reached = stop < ride->made;
    bool is_repeat = false;
    for (int i = 0; i < stop; i++)
        is_repeat |= ride->halts[i].serves && ride->halts[i].platform == halt->platform;
    text_add(out, reached ? "Stop %d " : "The power ran out, and stop %d ", stop + 1);
    if (halt->platform == NO_PLATFORM)
        text_add(out, reached ? "missed: it was %s." : "would have missed: it is %s.", place.text);
    else if (halt->serves)
        text_add(out, "is %s: %s gets %s.", place.text, rider, halt->platform % 2 ? "off" : "on");
    else if (is_repeat && trig_ferris_has_floors(ferris))
        text_add(out, "was wasted: the car had stopped %s already.", place.text);
    else if (is_repeat)
        text_add(out, "was wasted: the car had been there already.");
    else
        text_add(out, "is where %s gets off, but %s was not on board.", rider, rider);
}

/* A stop in the wrong place is told before a lack of power, which it has often caused. */
static void spin(struct ferris *ferris, struct events *events, struct verdict *verdict)
{
    trig_console_spin(&ferris->console, false);
    const struct ride ride = trig_ferris_ride(ferris);
    const struct phrase used = trig_ferris_turn_text(ferris, ride.halts[STOPS - 1].turned);
    const int fault = trig_ride_first_fault(&ride);
    ferris->console.faulty_knob = fault < STOPS ? fault : 0;
    for (int stop = 0; stop < STOPS; stop++) {
        struct text words = {0};
        tell_halt(ferris, &ride, stop, &words);
        if (stop < ride.made)
            events_add_step(events, &trig_spin_event, stop, "%s", text_string(&words));
        else if (stop == ride.made)
            events_add_step(events, &trig_spin_event, stop,
                            "The power ran out on the way to stop %d.", stop + 1);
        if (stop == fault)
            verdict_give(verdict, VERDICT_WRONG, "%s", text_string(&words));
        text_free(&words);
    }
    ferris->console.was_right = fault == STOPS && ride.made == STOPS;
    if (ferris->console.was_right) {
        verdict_give(verdict, VERDICT_RIGHT, "Both riders are home, after a ride of %s!",
                     used.text);
        return;
    }
    if (fault == STOPS)
        verdict_give(verdict, VERDICT_WRONG,
                     "The power ran out: those stops, in that order, take %s.", used.text);
    trig_wheel_diagnose(ferris, &ride, verdict);
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    if (move->verb != MOVE_SPIN)
        return trig_console_turn(board, move, events, why);
    spin(board, events, verdict);
    return true;
}

static void ask(const void *board, struct text *out)
{
    static const char *const tasks[] = {
        "Plan four stops, as angles, to carry both riders before the power runs out. The car has "
        "two seats.",
        "The car is radius × sin(angle) above the hub. Plan four stops that carry both riders "
        "within the power.",
        "Each floor can be reached on either side of the wheel. Carry both riders: power is short, "
        "so use both sides.",
        "These platforms are measured across from the hub, not up. Carry both riders within the "
        "power.",
        "Each ride's length is in radians: add it to the angle where the rider gets on. Type stops "
        "like 2pi/3.",
        "The car starts at the bottom, and passes each floor on both sides. Time four stops to "
        "carry both riders.",
    };
    text_add(out, "%s", tasks[((const struct console *)board)->stage]);
}

static void describe(const void *board, struct text *out)
{
    const struct ferris *ferris = board;
    const struct givens givens = trig_ferris_givens(ferris);
    text_add(out,
             "The wheel turns only anticlockwise, and its angles count from three o'clock. The "
             "power is how much it can turn in all.\n");
    givens_describe(&givens, out);
    trig_ferris_tell_riders(ferris, out);
    text_add(out, "%s.\n", trig_ferris_table(ferris));
    trig_console_describe(board, out);
}

static void tell_first_step(const struct ferris *ferris, struct text *out)
{
    if (ferris->console.stage == WHEEL_QUARTERS) {
        text_add(out,
                 "The top is %d + %d = %d m up, and the bottom %d m. A quarter of a turn is 90°, "
                 "so midway round one is 45°.",
                 ferris->hub, ferris->radius, ferris->hub + ferris->radius,
                 ferris->hub - ferris->radius);
        return;
    }
    text_add(out, "Where %s gets on, %s. ", trig_rider_name(0), trig_ferris_sum(ferris, 0).text);
    if (trig_ferris_further(ferris, 1))
        text_add(out, "Find that angle, and add %s for where she gets off.",
                 trig_ferris_turn_text(ferris, trig_ferris_further(ferris, 1)).text);
    else
        text_add(out, "Find all four angles like that, then put them in order.");
}

static void tell_working(const struct ferris *ferris, struct text *out)
{
    const struct console *console = &ferris->console;
    const struct ride ride = trig_ferris_shortest(ferris, SIDE_EITHER);
    for (int stop = 0; stop < STOPS; stop++) {
        const struct halt *halt = &ride.halts[stop];
        const int angle = turned(ferris->start + (int)halt->turned);
        text_add(out, "%s %s: %s. ", trig_rider_name(halt->platform),
                 halt->platform % 2 ? "off" : "on",
                 trig_ferris_reason(ferris, halt->platform, angle).text);
    }
    if (!ferris->period) {
        text_add(out, "In that order, it turns %s.",
                 trig_ferris_turn_text(ferris, ride.halts[STOPS - 1].turned).text);
        return;
    }
    text_add(out, "From 270°, at %d s a turn: ", ferris->period);
    for (int stop = 0; stop < STOPS; stop++)
        text_add(out, "%s%d", text_separator(stop, STOPS), console->knobs[stop].answer);
    text_add(out, " s.");
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "The top is hub + radius, at 90°. The car rises at 0° and falls at 180°. It never turns "
        "back, so take the stops as they come round.",
        "Take off the hub's height and divide by the radius: that is the sine. Below the hub, go "
        "back from 360°. Take the stops as they come round.",
        "A floor's two angles are mirror images: one is 180° minus the other. Follow the car "
        "round, and stop wherever it can first be of use.",
        "Across ÷ radius is the cosine, and left is negative. Find the acute angle, then put it in "
        "the right quarter.",
        "π is half a turn. Find where each rider gets on from the sine: falling is π minus "
        "rising. Add the ride, and take off 2π if you pass it.",
        "Find each floor's two angles, and plan the ride. The bottom is 90° before 0°, and each "
        "time is that share of a turn.",
    };
    const struct ferris *ferris = board;
    if (hint == HINT_IDEA)
        text_add(out, "%s", ideas[ferris->console.stage]);
    else
        (hint == HINT_WORKED ? tell_working : tell_first_step)(ferris, out);
}

static void guess(const void *board, struct rng *rng, struct text *moves)
{
    struct ferris other = *(const struct ferris *)board;
    int angles[STOPS] = {0};
    pick_angles(&other, rng, angles);
    other.console.count = 0;
    for (int stop = 0; stop < STOPS; stop++) {
        const bool mirrored = trig_ferris_has_floors(&other) && rng_below(rng, 2);
        add_stop(&other, stop + 1,
                 turned((mirrored ? HALF_TURN - angles[stop] : angles[stop]) - other.start));
    }
    trig_console_solve(&other, moves);
}

const struct quest trig_wheel_quest = {
    .id = "wheel",
    .verbs = QUEST_VERB(MOVE_STOP) | QUEST_VERB(MOVE_SPIN),
    .generate = generate,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = trig_console_solve,
    .guess = guess,
    .to_json = trig_console_to_json,
};
