/* Gale: the ship moves by its vector plus the wind, so the vector is the gap minus the wind. */
#include "games/vector/quests/gale.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { CROSSWIND, ANY_WIND, CHANGING_WINDS, THE_PROBE, THE_LONG_PROBE };

static int beacon_count(int stage)
{
    return stage == ANY_WIND || stage == CHANGING_WINDS ? 2 : 1;
}

static int probe_burns(int stage)
{
    return stage < THE_PROBE ? 0 : stage - THE_PROBE + 1;
}

static bool is_telling(struct pair vector)
{
    return vector.x != 0 && vector.y != 0 && abs(vector.x) != abs(vector.y);
}

/* The probe's flight is drawn, so it must keep to the chart, and clear of itself and the beacon. */
static bool is_probe_legible(const struct pair *burns, int count, struct pair wind,
                             struct pair beacon)
{
    struct pair points[GALE_LEGS_MAX + 3] = {{0, 0}};
    for (int i = 0; i < count; i++)
        points[i + 1] = pair_add(points[i], burns[i]);
    points[count + 1] = pair_add(points[count], pair_scale(wind, count));
    points[count + 2] = beacon;
    for (int i = 0; i < count; i++)
        if (pair_length(burns[i]) < 3 ||
            distance_to_segment(pair_vec(beacon), pair_vec(points[i]), pair_vec(points[i + 1])) <
                2 ||
            (i > 0 && fabs(vec_cross(pair_vec(burns[i - 1]), pair_vec(burns[i]))) < 8))
            return false;
    for (int i = 1; i <= count + 2; i++) {
        if (abs(points[i].x) > SKY_WIDTH / 2 || abs(points[i].y) > SKY_HEIGHT / 2)
            return false;
        for (int k = 0; k < i; k++)
            if (pair_length(pair_sub(points[i], points[k])) < 2)
                return false;
    }
    return true;
}

static bool draft(int stage, struct rng *rng, struct pair *winds, struct pair *beacons,
                  struct pair *burns)
{
    winds[0] = vector_random_pair(rng, 4, 3);
    if (stage == CROSSWIND)
        *(rng_below(rng, 2) ? &winds[0].x : &winds[0].y) = 0;
    do
        winds[1] = stage == CHANGING_WINDS ? vector_random_pair(rng, 4, 3) : winds[0];
    while (stage == CHANGING_WINDS && pair_equal(winds[0], winds[1]));
    struct pair from = {0, 0};
    for (int i = 0; i < beacon_count(stage); from = beacons[i++])
        do
            beacons[i] = vector_random_pair(rng, SKY_WIDTH / 2 - 1, SKY_HEIGHT / 2);
        while (pair_length(pair_sub(beacons[i], from)) < 3 ||
               !is_telling(pair_sub(pair_sub(beacons[i], from), winds[i])));
    for (int i = 0; i < probe_burns(stage); i++)
        burns[i] = vector_random_pair(rng, 6, 4);
    return probe_burns(stage) == 0 ||
           is_probe_legible(burns, probe_burns(stage), winds[0], beacons[0]);
}

static json_t *generate(int stage, struct rng *rng)
{
    struct pair winds[GALE_LEGS_MAX];
    struct pair beacons[GALE_LEGS_MAX] = {0};
    struct pair burns[GALE_LEGS_MAX];
    while (!draft(stage, rng, winds, beacons, burns))
        continue;
    return json_pack("{so so so}", "beacons", vector_pairs_json(beacons, beacon_count(stage)),
                     "winds", vector_pairs_json(winds, beacon_count(stage)), "probe",
                     vector_pairs_json(burns, probe_burns(stage)));
}

/* How far a leg must take the ship, and the vector that does so. */
static struct pair gap_of(const struct gale *gale, int leg)
{
    return pair_sub(gale->beacons[leg], gale_from(gale, leg));
}

static struct pair answer_of(const struct gale *gale, int leg)
{
    return pair_sub(gap_of(gale, leg), gale->winds[leg]);
}

static bool settle(struct gale *gale, int stage)
{
    struct sky *sky = &gale->sky;
    bool fits = true;
    sky->stage = stage;
    sky->squall = true;
    sky->hides_stop = true; /* its gap from the beacon would be the correction */
    sky->low = (struct pair){-SKY_WIDTH / 2, -SKY_HEIGHT / 2};
    sky->legs.count = sky->beacon_count = beacon_count(stage);
    for (int i = 0; i < sky->beacon_count; i++) {
        const struct pair answer = answer_of(gale, i);
        sky->beacons[i] = pair_vec(gale->beacons[i]);
        fits = fits && abs(answer.x) <= PART_MAX && abs(answer.y) <= PART_MAX &&
               abs(gale->beacons[i].x) <= SKY_WIDTH / 2 &&
               abs(gale->beacons[i].y) <= SKY_HEIGHT / 2;
    }
    return fits;
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct gale *gale = board;
    struct sky *sky = &gale->sky;
    const int count = beacon_count(stage);
    gale->probe_count = probe_burns(stage);
    if (!vector_read_pairs(puzzle, "beacons", count, gale->beacons, error) ||
        !vector_read_pairs(puzzle, "winds", count, gale->winds, error) ||
        !vector_read_pairs(puzzle, "probe", gale->probe_count, gale->probe, error))
        return false;
    givens_add(&sky->givens, "Ship", "(0,0)");
    for (int i = 0; i < count; i++)
        givens_add(&sky->givens,
                   count == 1 ? "Beacon"
                   : i        ? "Beacon B"
                              : "Beacon A",
                   "%s", PAIR(gale->beacons[i]));
    for (int i = 0; i < gale->probe_count; i++) {
        givens_add(&sky->givens, i ? "then" : "Probe set", "%s", PAIR(gale->probe[i]));
        gale->probe_end = pair_add(gale->probe_end, pair_add(gale->probe[i], gale->winds[0]));
    }
    if (gale->probe_count > 0)
        givens_add(&sky->givens, "It ended at", "%s", PAIR(gale->probe_end));
    else
        givens_add(&sky->givens, stage == CHANGING_WINDS ? "Wind, leg 1" : "Wind", "%s",
                   PAIR(gale->winds[0]));
    if (stage == CHANGING_WINDS)
        givens_add(&sky->givens, "Wind, leg 2", "%s", PAIR(gale->winds[1]));
    return settle(gale, stage) || fail(error, "the course does not fit the chart");
}

static void diagnose(const struct gale *gale, int leg, struct verdict *verdict)
{
    const struct pair given = gale->sky.legs.items[leg];
    const struct pair gap = gap_of(gale, leg);
    const struct pair wind = gale->winds[leg];
    vector_suspect_parts(given, answer_of(gale, leg), verdict);
    verdict_suspect(verdict, pair_equal(given, gap), "wind_ignored",
                    "You aimed straight at the beacon, and the wind blew you off.");
    verdict_suspect(verdict, pair_equal(given, pair_add(gap, wind)), "wind_added",
                    "You added the wind, so it counted twice. Take it away.");
    verdict_suspect(verdict, leg > 0 && pair_equal(given, pair_sub(gale->beacons[leg], wind)),
                    "position", "Leg 2 starts from A, not from (0,0).");
    verdict_suspect(
        verdict,
        gale->sky.stage == THE_LONG_PROBE && pair_equal(given, pair_sub(gap, pair_scale(wind, 2))),
        "wind_not_shared", "The probe met the wind twice, so one wind is half its drift.");
}

/* The sum that a leg flew, without its result. */
static void tell_sum(const struct gale *gale, int leg, struct text *out)
{
    if (leg > 0)
        text_add(out, "%s + ", PAIR(gale_from(gale, leg)));
    text_add(out, "%s + wind %s", PAIR(gale->sky.legs.items[leg]), PAIR(gale->winds[leg]));
}

static void launch(struct gale *gale, struct events *events, struct verdict *verdict)
{
    struct sky *sky = &gale->sky;
    struct run *run = &sky->run;
    bool docked = true;
    vector_run_begin(sky);
    for (int leg = 0; docked && leg < sky->legs.count; leg++) {
        vector_run_hop(sky, pair_vec(pair_add(sky->legs.items[leg], gale->winds[leg])), leg,
                       events);
        docked = pair_equal(pair_nearest(run_end(run)), gale->beacons[leg]);
        run->lit_after[leg] = docked ? run->hops : 0;
        run->goal = sky->beacons[leg];
    }
    vector_run_end(sky, docked, events);
    const int last = run->faulty_part = run->hops - 1;
    struct text sum = {0};
    tell_sum(gale, last, &sum);
    if (docked)
        verdict_give(verdict, VERDICT_RIGHT, "Docked at %s = %s!", text_string(&sum),
                     PAIR(gale->beacons[last]));
    else if (gale->probe_count > 0)
        verdict_give(verdict, VERDICT_WRONG, "The ship missed the beacon by about %d.",
                     round_int(vec_distance(run_end(run), run->goal)));
    else
        verdict_give(verdict, VERDICT_WRONG, "%s missed: %s does not make %s.",
                     sky->legs.count > 1 ? phrase_of("Leg %d", last + 1).text : "The ship",
                     text_string(&sum), PAIR(gale->beacons[last]));
    text_free(&sum);
    if (!docked)
        diagnose(gale, last, verdict);
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct gale *gale = board;
    if (move->verb == MOVE_SET)
        return vector_legs_set(&gale->sky.legs, move, events, why);
    if (!vector_legs_are_set(&gale->sky.legs, why))
        return false;
    launch(gale, events, verdict);
    return true;
}

static void ask(const void *board, struct text *out)
{
    static const char *const tasks[] = {
        "The wind is added to your vector. Aim off, so that it blows you onto the beacon.",
        "The wind is added on every leg. Dock at A, then at B.",
        "A different wind is added on each leg. Dock at A, then at B.",
        "A probe left from here, and the wind blew it off its course. Work out the wind, then dock "
        "in one leg.",
        "A probe flew two legs from here, with the same wind on each. Work out the wind, then dock "
        "in one leg.",
    };
    text_add(out, "%s", tasks[((const struct sky *)board)->stage]);
}

static void tell_wind(const struct gale *gale, struct text *out)
{
    const struct pair set =
        pair_sub(gale->probe_end, pair_scale(gale->winds[0], gale->probe_count));
    if (gale->probe_count == 1)
        text_add(out, "The wind is what it moved minus what was set: %s - %s = %s. ",
                 PAIR(gale->probe_end), PAIR(set), PAIR(gale->winds[0]));
    else
        text_add(out, "The probe was set %s in all and moved %s. Two winds make %s, so one is %s. ",
                 PAIR(set), PAIR(gale->probe_end), PAIR(pair_sub(gale->probe_end, set)),
                 PAIR(gale->winds[0]));
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    const struct gale *gale = board;
    if (hint == HINT_IDEA) {
        text_add(out,
                 "Your vector plus the wind must make the move to the beacon. So your vector is "
                 "that move minus the wind.%s",
                 gale->probe_count > 0 ? " The probe shows the wind." : "");
        return;
    }
    if (gale->probe_count > 0)
        tell_wind(gale, out);
    if (hint == HINT_FIRST_STEP && gale->probe_count == 0) {
        text_add(out, "The first move must be %s. Across, that leaves ", PAIR(gap_of(gale, 0)));
        vector_add_difference(out, gap_of(gale, 0).x, gale->winds[0].x);
        text_add(out, " = %d for you.", answer_of(gale, 0).x);
    }
    for (int leg = 0; hint == HINT_WORKED && leg < gale->sky.beacon_count; leg++)
        text_add(out, "%s %s - %s = %s. ",
                 leg ? "From A to B, it is" : "The move minus the wind is", PAIR(gap_of(gale, leg)),
                 PAIR(gale->winds[leg]), PAIR(answer_of(gale, leg)));
}

static void describe(const void *board, struct text *out)
{
    const struct sky *sky = board;
    givens_describe(&sky->givens, out);
    vector_legs_describe(&sky->legs, out);
}

static void guess(const void *board, struct rng *rng, struct text *moves)
{
    struct legs answer = ((const struct sky *)board)->legs;
    for (int leg = 0; leg < answer.count; leg++)
        answer.items[leg] = answer_of(board, leg);
    vector_legs_write_moves(&answer, rng, moves);
}

static void solve(const void *board, struct text *moves)
{
    guess(board, NULL, moves);
}

const struct quest vector_gale_quest = {
    .id = "gale",
    .verbs = QUEST_VERB(MOVE_SET) | QUEST_VERB(MOVE_LAUNCH),
    .generate = generate,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = vector_sky_legs_json,
};
