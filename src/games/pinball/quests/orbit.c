#include "games/pinball/quests/orbit.h"

static struct phrase end_of_chord(const struct orbit *orbit, int place)
{
    const int apart = FULL_TURN / orbit->studs;
    if (orbit->bombed)
        return phrase_of("hits a bomb");
    if (place == 0)
        return phrase_of("comes home");
    if (ints_contain(orbit->gold, GOLD_STUDS, place))
        return phrase_of("hits the stud at %d°", place);
    if (orbit_shows_studs(orbit) && place % apart == 0)
        return phrase_of("hits stud %d", place / apart);
    return phrase_of("ends %d° round", place);
}

/* A polygon has only one lap. */
static void roll_home(struct orbit *orbit, struct events *events)
{
    const int stage = orbit->table.stage;
    const int each = orbit_chord_degrees(orbit->aim);
    orbit->legs = 0;
    for (bool rolls = true; rolls;) {
        const int place = 2 * orbit->aim * ++orbit->legs % FULL_TURN;
        orbit->bombed = stage == STARS ? each >= orbit->hub
                                       : ints_contain(orbit->bombs, orbit->bomb_count, place);
        events_add_step(events, &pinball_roll_event, orbit->legs - 1, "Chord %d %s.", orbit->legs,
                        end_of_chord(orbit, place).text);
        rolls = place != 0 && !orbit->bombed && orbit->legs < orbit->chords &&
                (stage != POLYGONS || each * orbit->legs < FULL_TURN);
    }
}

/* It does not stop at home, and is one event, or a full charge would count the chords. */
static void spend_charge(struct orbit *orbit, struct events *events)
{
    orbit->legs = orbit->chords;
    events_add_step(events, &pinball_roll_event, 0, "The ball runs %d chord%s.", orbit->legs,
                    text_plural(orbit->legs));
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct orbit *orbit = board;
    const bool counts = orbit->table.stage == CLOSING;
    if (move->verb == MOVE_AIM)
        return counts ? fail(why, "the launcher is locked here: set the chords")
                      : pinball_set_aim(&orbit->aim, move, events, why);
    if (move->verb == MOVE_CHORDS && !counts)
        return fail(why, "the chords are given here: set the aim");
    if (move->verb == MOVE_CHORDS) {
        orbit->chords = move->ints[0];
        events_add(events, &pinball_plan_event, "The ball is charged for %d chord%s.",
                   orbit->chords, text_plural(orbit->chords));
        return true;
    }
    orbit->fired_at = orbit->aim;
    (counts ? spend_charge : roll_home)(orbit, events);
    events_add(events, &pinball_halt_event, "The ball stops.");
    orbit->table.won =
        counts ? orbit->chords == orbit->studs : pinball_orbit_is_right(orbit, orbit->aim);
    const int each =
        orbit->table.stage == GIVEN_ORDER ? 2 * orbit->aim : orbit_chord_degrees(orbit->aim);
    const int laps = each * orbit->legs / FULL_TURN;
    if (orbit->table.won)
        verdict_give(verdict, VERDICT_RIGHT, "Closed! %d chords of %d° make exactly %d lap%s.",
                     orbit->legs, each, laps, text_plural(laps));
    else
        pinball_orbit_judge_miss(orbit, verdict);
    return true;
}

static void ask(const void *board, struct text *out)
{
    const struct orbit *orbit = board;
    const int stage = orbit->table.stage;
    if (stage == POLYGONS)
        text_add(out, "Come home in one lap of equal chords, hitting both studs and no bomb.");
    else if (stage == STARS)
        text_add(out, "Draw a star through all %d studs that cuts the ring but misses the bomb.",
                 orbit->studs);
    else if (stage == GIVEN_ORDER)
        text_add(out, "Hit the %d studs in the order 0, %d, %d and so on.", orbit->studs,
                 orbit->step, 2 * orbit->step % orbit->studs);
    else if (stage == LAPS)
        text_add(out, "Come home after exactly %d chords and %d laps.", orbit->studs, orbit->step);
    else
        text_add(out,
                 "The launcher is locked at %d° to the tangent. Charge the ball with just enough "
                 "chords to come home.",
                 orbit->aim);
    text_add(out, "%s", stage == CLOSING ? "" : " Set x, the angle to the tangent.");
}

static void describe(const void *board, struct text *out)
{
    const struct orbit *orbit = board;
    text_add(out, "The table is a circle, with the launcher on its rim. A chord runs from bounce "
                  "to bounce. The launch angle is measured anticlockwise from the tangent: under "
                  "90°, the ball goes round anticlockwise.\n");
    if (orbit_shows_studs(orbit))
        text_add(out, "Studs 0 to %d are evenly spaced, anticlockwise from the launcher.\n",
                 orbit->studs - 1);
    if (orbit->table.stage == POLYGONS) {
        text_add(out, "Places on the rim are angles at the centre, anticlockwise from home.\n");
        givens_describe(&orbit->table.givens, out);
    }
    if (orbit->table.stage == STARS)
        text_add(out,
                 "A chord cuts the ring if it goes over %d° round the centre, and hits the bomb if "
                 "it goes over %d°.\n",
                 orbit->ring, orbit->hub);
    text_add(out, "The launch angle is %d°, and the ball is charged for %d chord%s.\n", orbit->aim,
             orbit->chords, text_plural(orbit->chords));
}

static void tell_first_step(const struct orbit *orbit, struct text *out)
{
    const int stage = orbit->table.stage;
    const int x = orbit_answer(orbit);
    const int apart = FULL_TURN / orbit->studs;
    if (stage == POLYGONS)
        text_add(out,
                 "A chord's degrees must divide %d, %d and 360. The highest common factor misses "
                 "the bombs.",
                 orbit->gold[0], orbit->gold[1]);
    else if (stage == CLOSING)
        text_add(out,
                 "Each chord goes 2 × %d = %d° round, which is %d/360 of a lap. Put that fraction "
                 "in its lowest terms.",
                 x, 2 * x, 2 * x);
    else if (stage == LAPS)
        text_add(out, "%d laps are %d × 360 = %d°, shared among %d chords.", orbit->step,
                 orbit->step, orbit->step * FULL_TURN, orbit->studs);
    else
        text_add(out, "Neighbouring studs are 360 ÷ %d = %d° apart at the centre.", orbit->studs,
                 apart);
    if (stage == STARS)
        text_add(out, " Steps of %d to %d studs fit.", orbit->ring / apart + 1,
                 (orbit->hub - 1) / apart);
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        [POLYGONS] = "Equal steps must land on each stud, and on 360°.",
        [STARS] = "Step on by a number of studs that shares no factor with how many there are.",
        [GIVEN_ORDER] = "Count the studs in one step, anticlockwise.",
        [LAPS] = "The chords share all the laps equally.",
        [CLOSING] = "It is home when these add up to whole laps."};
    const struct orbit *orbit = board;
    const int stage = orbit->table.stage;
    const int x = orbit_answer(orbit);
    if (hint == HINT_IDEA)
        text_add(out, "Each chord goes round the centre by twice its angle to the tangent. %s",
                 ideas[stage]);
    else
        tell_first_step(orbit, out);
    if (hint != HINT_WORKED)
        return;
    if (stage == CLOSING)
        text_add(out, " It is %d/%d, so %d chords make %d laps.", orbit->step, orbit->studs,
                 orbit->studs, orbit->step);
    else if (stage == STARS)
        text_add(out, " Of those, %d shares no factor with %d.", orbit->step, orbit->studs);
    else if (stage == GIVEN_ORDER)
        text_add(out, " Each chord goes on %d studs.", orbit->step);
    if (stage != CLOSING)
        text_add(out, " So a chord goes %d° round, and x is half of that: %d°.", 2 * x, x);
}

static void solve(const void *board, struct text *moves)
{
    const struct orbit *orbit = board;
    const bool counts = orbit->table.stage == CLOSING;
    text_add(moves, "%s %d\nlaunch\n", counts ? "chords" : "aim",
             counts ? orbit->studs : orbit_answer(orbit));
}

static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct orbit *orbit = board;
    if (orbit->table.stage == CLOSING)
        text_add(moves, "chords %d\nlaunch\n", pinball_orbit_deal_studs(CLOSING, rng));
    else
        text_add(moves, "aim %d\nlaunch\n", orbit_answer(orbit) + rng_between(rng, -6, 6));
}

static json_t *to_json(const void *board)
{
    const struct orbit *orbit = board;
    return json_pack("{si si}", "aim", orbit->aim, "chords", orbit->chords);
}

const struct quest pinball_orbit_quest = {
    .id = "orbit",
    .verbs = QUEST_VERB(MOVE_AIM) | QUEST_VERB(MOVE_CHORDS) | QUEST_VERB(MOVE_LAUNCH),
    .generate = pinball_orbit_generate,
    .open = pinball_orbit_open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
