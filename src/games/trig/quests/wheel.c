#include "games/trig/quests/wheel.h"

#include "base/alloc.h"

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
        return QUARTER_TURN * rng_below(rng, 4);
    const int angle = RNG_PICK(rng, right_side);
    const bool all_round = stage == WHEEL_COSINE || stage == WHEEL_RADIANS;
    return all_round && rng_below(rng, 2) ? turned(HALF_TURN - angle) : angle;
}

static bool is_among(const int *angles, int count, int angle)
{
    for (int i = 0; i < count; i++)
        if (angles[i] == angle)
            return true;
    return false;
}

static void pick_angles(const struct ferris *ferris, struct rng *rng, int angles[STOPS])
{
    for (int i = 0; i < STOPS; i++)
        do
            angles[i] = pick_angle(ferris->console.stage, rng);
        while (is_among(angles, i, angles[i]) || !is_whole_seconds(ferris, angles[i]));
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
    for (int i = 0; i < STOPS; i++)
        quarters += is_quarter(ferris->platforms[i]);
    const double least = trig_ferris_shortest(ferris, SIDE_EITHER).halts[STOPS - 1].turned;
    ferris->power = QUARTER_TURN * (int)ceil(least / QUARTER_TURN);
    return (ferris->console.stage == WHEEL_QUARTERS || quarters <= 1) &&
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

enum mistake { OTHER_SOLUTION, WRONG_SIGN, SINE_FOR_COSINE, START_IGNORED };

/* The angle that was meant, if making this mistake gave that one. */
static int meant(const struct ferris *ferris, enum mistake mistake, int angle)
{
    if (mistake == START_IGNORED)
        return ferris->period ? angle - ferris->start : angle;
    if (mistake == SINE_FOR_COSINE)
        return is_quarter(angle) ? angle : angle + QUARTER_TURN - 2 * (angle % QUARTER_TURN);
    const bool across = ferris->console.stage == WHEEL_COSINE;
    return (mistake == WRONG_SIGN) == across ? HALF_TURN - angle : -angle;
}

/* The first stop, from 1, of a plan that would serve everyone but for this mistake; or 0. */
static int made_at(const struct ferris *ferris, const int angles[STOPS], enum mistake mistake)
{
    for (int order = 0; order < RIDE_ORDERS; order++) {
        int first = 0;
        bool fits = true;
        for (int stop = STOPS - 1; stop >= 0 && fits; stop--) {
            const int platform = trig_ride_orders[order][stop];
            /* A wrong start moves every stop; the other slips may be made just once. */
            if (mistake != START_IGNORED && trig_ferris_meets(ferris, platform, angles[stop]))
                continue;
            first = stop + 1;
            fits = trig_ferris_meets(ferris, platform, meant(ferris, mistake, angles[stop]));
        }
        if (fits)
            return first;
    }
    return 0;
}

/* Whether they are all on one side, along which no ride is short enough. */
static bool needs_other_side(const struct ferris *ferris, const int angles[STOPS])
{
    int sides = 0;
    for (int stop = 0; stop < STOPS; stop++) {
        const double across = vec_at_angle(angles[stop]).x;
        sides |= across > 0 ? SIDE_RIGHT : across < 0 ? SIDE_LEFT : 0;
    }
    return sides != SIDE_EITHER && trig_ferris_shortest(ferris, (enum sides)sides).made < STOPS;
}

/* A slip is named only if it accounts for the whole plan. */
static void diagnose(const struct ferris *ferris, const struct ride *ride, struct verdict *verdict)
{
    int angles[STOPS];
    bool visited[STOPS] = {0};
    int visits = 0;
    for (int stop = 0; stop < STOPS; stop++) {
        const struct knob *knob = &ferris->console.knobs[stop];
        const double angle = trig_ferris_angle(ferris, knob->spun);
        const int platform = ride->halts[stop].platform;
        if (!knob->touched || angle != floor(angle))
            return;
        angles[stop] = turned((int)angle);
        if (platform != NO_PLATFORM) {
            visits += !visited[platform];
            visited[platform] = true;
        }
    }
    if (visits == STOPS) { /* the angles are right, so the fault is in the route */
        verdict_suspect(verdict,
                        trig_ferris_has_floors(ferris) && ride->served == STOPS &&
                            needs_other_side(ferris, angles),
                        "one_solution",
                        "You kept to one side, but the car passes each floor twice a turn.");
        return;
    }
    int stop = made_at(ferris, angles, OTHER_SOLUTION);
    verdict_suspect(verdict, stop > 0, "other_solution", "Stop %d is the other angle with that %s.",
                    stop, ferris->console.stage == WHEEL_COSINE ? "cosine" : "sine");
    stop = made_at(ferris, angles, WRONG_SIGN);
    verdict_suspect(verdict, stop > 0, "wrong_sign",
                    "Stop %d is the right distance from the hub, but on its other side.", stop);
    stop = made_at(ferris, angles, SINE_FOR_COSINE);
    verdict_suspect(verdict, stop > 0, "sine_for_cosine",
                    "Stop %d swaps sine and cosine: sine gives up, and cosine across.", stop);
    verdict_suspect(verdict, made_at(ferris, angles, START_IGNORED) > 0, "start_ignored",
                    "You counted from three o'clock, but the car starts at the bottom.");
}

static void tell_halt(const struct ferris *ferris, const struct ride *ride, int stop,
                      struct text *out)
{
    const struct halt *halt = &ride->halts[stop];
    const struct phrase place = trig_ferris_place(ferris, ferris->start + halt->turned);
    const char *rider = trig_rider_name(halt->platform);
    bool is_repeat = false;
    for (int i = 0; i < stop; i++)
        is_repeat |= ride->halts[i].serves && ride->halts[i].platform == halt->platform;
    if (stop == ride->made)
        text_add(out, "The power ran out on the way to stop %d.", stop + 1);
    else if (halt->platform == NO_PLATFORM)
        text_add(out, "Stop %d missed: it was %s.", stop + 1, place.text);
    else if (halt->serves)
        text_add(out, "Stop %d is %s: %s gets %s.", stop + 1, place.text, rider,
                 halt->platform % 2 ? "off" : "on");
    else if (is_repeat)
        text_add(out, "Stop %d was wasted: the car had been there already.", stop + 1);
    else
        text_add(out, "Stop %d is where %s gets off, but %s was not on board.", stop + 1, rider,
                 rider);
}

static void spin(struct ferris *ferris, struct events *events, struct verdict *verdict)
{
    trig_console_spin(&ferris->console, false);
    const struct ride ride = trig_ferris_ride(ferris);
    ferris->console.was_right = true;
    for (int stop = 0; stop < STOPS && stop <= ride.made; stop++) {
        struct text words = {0};
        tell_halt(ferris, &ride, stop, &words);
        events_add_step(events, &trig_spin_event, stop, "%s", text_string(&words));
        if (ferris->console.was_right && (stop == ride.made || !ride.halts[stop].serves)) {
            ferris->console.was_right = false;
            verdict_give(verdict, VERDICT_WRONG, "%s", text_string(&words));
        }
        text_free(&words);
    }
    const struct phrase used = trig_ferris_turn_text(ferris, ride.halts[STOPS - 1].turned);
    if (ferris->console.was_right) {
        verdict_give(verdict, VERDICT_RIGHT, "Both riders are home, after a ride of %s!",
                     used.text);
        return;
    }
    if (ride.served == STOPS)
        verdict_give(verdict, VERDICT_WRONG,
                     "The power ran out: those stops, in that order, take %s.", used.text);
    diagnose(ferris, &ride, verdict);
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
        "This wheel's dial is in radians, like 2pi/3. Carry both riders within the power.",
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
    if (*trig_ferris_table(ferris))
        text_add(out, "%s.\n", trig_ferris_table(ferris));
    trig_console_describe(board, out);
}

static double ratio_at(const struct ferris *ferris, int angle)
{
    const struct vec arm = vec_at_angle(angle);
    return round_int(1000 * (ferris->console.stage == WHEEL_COSINE ? arm.x : arm.y)) / 1000.0;
}

static void tell_first_step(const struct ferris *ferris, struct text *out)
{
    const int angle = ferris->platforms[0];
    const double metres = trig_ferris_offset(ferris, angle);
    if (ferris->console.stage == WHEEL_QUARTERS) {
        text_add(
            out,
            "The top is %d + %d = %d m up, and the bottom %d m. Each quarter of a turn is 90°.",
            ferris->hub, ferris->radius, ferris->hub + ferris->radius,
            ferris->hub - ferris->radius);
        return;
    }
    text_add(out, "Where %s gets on, ", trig_rider_name(0));
    if (ferris->console.stage == WHEEL_COSINE)
        text_add(out, "cos = %g ÷ %d", metres, ferris->radius);
    else
        text_add(out, "sin = (%g - %d) ÷ %d", ferris->hub + metres, ferris->hub, ferris->radius);
    text_add(out, ", or about %g. Find all four angles like that, then put them in order.",
             ratio_at(ferris, angle));
}

static void tell_working(const struct ferris *ferris, struct text *out)
{
    const struct console *console = &ferris->console;
    const enum unit unit = console->stage == WHEEL_RADIANS ? UNIT_RADIANS : UNIT_DEGREES;
    const struct ride ride = trig_ferris_shortest(ferris, SIDE_EITHER);
    for (int stop = 0; stop < STOPS; stop++) {
        const struct halt *halt = &ride.halts[stop];
        const int angle = turned(ferris->start + (int)halt->turned);
        text_add(out, "%s %s: ", trig_rider_name(halt->platform),
                 halt->platform % 2 ? "off" : "on");
        if (console->stage == WHEEL_QUARTERS)
            text_add(out, "%s, is %d°. ", trig_ferris_place(ferris, angle).text, angle);
        else
            text_add(out, "%s %s = %g. ", console->stage == WHEEL_COSINE ? "cos" : "sin",
                     trig_value_text(unit, angle).text, ratio_at(ferris, angle));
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
        "π is half a turn. Find each angle from its sine. The falling side is π minus the rising "
        "one, give or take 2π.",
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
