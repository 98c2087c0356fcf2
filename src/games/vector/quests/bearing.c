#include "games/vector/quests/bearing.h"

#include "base/exact.h"
#include "base/numbers.h"

#include <stdlib.h>

enum { EXACT_FUEL, THREE_FIGURES, RETURN_BEARING, TANGENT };
enum { SET_DISTANCE = 10 };

static const char *point_name(int degrees)
{
    static const char *const names[] = {"north", "east", "south", "west"};
    return names[wrap_int(degrees, FULL_TURN) / QUARTER_TURN];
}

static double bearing_of(struct pair offset)
{
    return QUARTER_TURN - vec_angle(pair_vec(offset));
}

static bool rounds_plainly(double value)
{
    return fabs(value - floor(value) - 0.5) > 0.1;
}

/* Any two sides: triples alone have so few angles that they could be learnt by heart. */
static struct pair random_sides(struct rng *rng)
{
    enum { SIDE_MIN = 5, SIDE_MAX = 24 };
    struct pair offset;
    do
        offset = vector_random_pair(rng, SIDE_MAX, SIDE_MAX);
    while (min_int(abs(offset.x), abs(offset.y)) < SIDE_MIN ||
           !rounds_plainly(pair_length(offset)) || !rounds_plainly(bearing_of(offset)));
    return offset;
}

static json_t *generate(int stage, struct rng *rng)
{
    static const struct pair legs[] = {{3, 4},   {6, 8},   {5, 12},  {9, 12},  {8, 15},
                                       {12, 16}, {7, 24},  {15, 20}, {10, 24}, {20, 21},
                                       {18, 24}, {16, 30}, {21, 28}, {12, 35}, {24, 32}};
    if (stage == TANGENT)
        return json_pack("{so}", "offset", vector_pair_json(random_sides(rng)));
    if (stage == RETURN_BEARING) {
        const int quarter = QUARTER_TURN * rng_below(rng, 4);
        return json_pack("{si}", "outward", quarter + rng_between(rng, 8, 82));
    }
    if (stage == THREE_FIGURES) {
        const int from = QUARTER_TURN * rng_below(rng, 4);
        const int turn = rng_between(rng, 12, 78);
        /* East of north, the angle given would be the answer. */
        const int way = from == 0 ? -1 : rng_sign(rng);
        return json_pack("{si si}", "from", from, "turn", way * (turn + (turn == 45)));
    }
    struct pair offset = RNG_PICK(rng, legs);
    if (rng_below(rng, 2))
        offset = (struct pair){offset.y, offset.x};
    offset.x *= rng_sign(rng);
    offset.y *= rng_sign(rng);
    return json_pack("{so}", "offset", vector_pair_json(offset));
}

static bool open_offset(struct bearing *bearing, const json_t *puzzle, struct error *error)
{
    const struct pair *offset = &bearing->offset;
    if (!vector_read_pair(puzzle, "offset", &bearing->offset, error))
        return false;
    bearing->answer_fuel = round_int(pair_length(*offset));
    bearing->answer_heading = wrap_int(round_int(bearing_of(*offset)), FULL_TURN);
    bearing->sky.beacons[0] = pair_vec(*offset);
    givens_add(&bearing->sky.givens, "Beacon", "%d %s", abs(offset->x),
               offset->x < 0 ? "west" : "east");
    givens_add(&bearing->sky.givens, "and", "%d %s", abs(offset->y),
               offset->y < 0 ? "south" : "north");
    if (offset->x == 0 || offset->y == 0 || bearing->answer_fuel > FUEL_MAX)
        return fail(error, "the offset must have two sides, and be at most %d long", FUEL_MAX);
    return bearing->sky.stage == TANGENT || pair_length(*offset) == bearing->answer_fuel ||
           fail(error, "the offset must be the two short sides of a Pythagorean triple");
}

static bool open_direction(struct bearing *bearing, const json_t *puzzle, struct error *error)
{
    struct sky *sky = &bearing->sky;
    if (sky->stage == RETURN_BEARING) {
        if (!json_read_int_at(puzzle, "outward", 0, FULL_TURN - 1, &bearing->turn, error))
            return false;
        bearing->from = HALF_TURN;
        givens_add(&sky->givens, "Flew out on", "%03d°", bearing->turn);
    } else {
        if (!json_read_int_at(puzzle, "from", 0, FULL_TURN - 1, &bearing->from, error) ||
            !json_read_int_at(puzzle, "turn", 1 - QUARTER_TURN, QUARTER_TURN - 1, &bearing->turn,
                              error))
            return false;
        if (bearing->from % QUARTER_TURN != 0)
            return fail(error, "from must be a point of the compass");
        givens_add(&sky->givens, "Beacon", "%d° %s", abs(bearing->turn),
                   point_name(bearing->from + (bearing->turn < 0 ? -QUARTER_TURN : QUARTER_TURN)));
        givens_add(&sky->givens, "of", "due %s", point_name(bearing->from));
    }
    bearing->answer_heading = wrap_int(bearing->from + bearing->turn, FULL_TURN);
    bearing->answer_fuel = SET_DISTANCE;
    sky->beacons[0] = vec_scale(bearing_way(bearing->answer_heading), SET_DISTANCE);
    return true;
}

static bool open(void *board, int stage, const json_t *puzzle, struct error *error)
{
    struct bearing *bearing = board;
    bearing->sky.stage = stage;
    bearing->sky.beacon_count = 1;
    bearing->sky.fog = stage == RETURN_BEARING;
    bearing->sets_heading = stage != EXACT_FUEL;
    bearing->sets_fuel = stage == EXACT_FUEL || stage == TANGENT;
    return bearing->sets_fuel ? open_offset(bearing, puzzle, error)
                              : open_direction(bearing, puzzle, error);
}

static void diagnose_heading(const struct bearing *bearing, struct verdict *verdict)
{
    const int stage = bearing->sky.stage;
    const int mine = bearing->heading;
    const int right = bearing->answer_heading;
    const int quarter = right - right % QUARTER_TURN;
    const int off_north_south = acute_angle(right);
    if (stage == RETURN_BEARING) {
        verdict_suspect(verdict, mine == bearing->turn, "not_reversed",
                        "That is the way you came, so you flew further out.");
        verdict_suspect(
            verdict, mine == FULL_TURN - bearing->turn || mine == HALF_TURN - bearing->turn,
            "mirrored",
            "Taking the bearing from 180 or 360 mirrors it. Turning round adds or takes 180.");
        return;
    }
    verdict_suspect(verdict, mine == FULL_TURN - right, "anticlockwise",
                    "You measured anticlockwise. Bearings go clockwise from north.");
    verdict_suspect(verdict, mine == (stage == TANGENT ? off_north_south : abs(bearing->turn)),
                    "bare_angle",
                    "That is only the small angle. A bearing is measured all the way from north.");
    verdict_suspect(
        verdict,
        stage == THREE_FIGURES && mine == wrap_int(bearing->from - bearing->turn, FULL_TURN),
        "wrong_side", "You turned the wrong way from due %s.", point_name(bearing->from));
    verdict_suspect(
        verdict, stage == TANGENT && mine == quarter + QUARTER_TURN - right % QUARTER_TURN,
        "ratio_inverted", "That is the triangle's other angle: check which side is opposite.");
}

/* A miss by a degree or two is too fine for the picture, so the words must show it. */
static void tell_miss(const struct bearing *bearing, struct verdict *verdict)
{
    enum { NEAR_DEGREES = 5 };
    const int off = turn_between(bearing->answer_heading, bearing->heading);
    verdict_give(verdict, VERDICT_WRONG, "A heading of %03d° %s.%s", bearing->heading,
                 abs(off) <= NEAR_DEGREES   ? "is close, but docking needs the very degree"
                 : abs(off) >= QUARTER_TURN ? "leads away from the beacon"
                 : off > 0                  ? "turns too far clockwise"
                                            : "is not far enough clockwise",
                 !bearing->sets_fuel                     ? ""
                 : bearing->fuel == bearing->answer_fuel ? " The fuel is right."
                                                         : " The fuel is wrong too.");
}

static void launch(struct bearing *bearing, struct events *events, struct verdict *verdict)
{
    struct sky *sky = &bearing->sky;
    const bool aimed = !bearing->sets_heading || bearing->heading == bearing->answer_heading;
    const int fuel = bearing->sets_fuel ? bearing->fuel : bearing->answer_fuel;
    const struct vec way = aimed ? vec_unit(sky->beacons[0]) : bearing_way(bearing->heading);
    const bool arrives = aimed && fuel == bearing->answer_fuel;
    vector_run_begin(sky);
    vector_run_hop(sky, arrives ? sky->beacons[0] : vec_scale(way, fuel), 0, events);
    vector_run_end(sky, arrives, events);
    if (sky->run.arrived) {
        verdict_give(verdict, VERDICT_RIGHT,
                     bearing->sets_fuel ? "Docked, on the last drop of fuel!"
                                        : "Docked, dead on course!");
    } else if (aimed) {
        verdict_give(verdict, VERDICT_WRONG,
                     fuel < bearing->answer_fuel ? "On course, but the fuel ran out too soon."
                                                 : "On course, but the ship flew past.");
        verdict_suspect(verdict, fuel == abs(bearing->offset.x) + abs(bearing->offset.y),
                        "lengths_added", "You added the two sides. The straight way is shorter.");
    } else {
        tell_miss(bearing, verdict);
        diagnose_heading(bearing, verdict);
        vector_run_tell_ring(sky, "The base", verdict);
    }
}

static bool set_heading(struct bearing *bearing, const char *typed, struct events *events,
                        struct error *why)
{
    struct exact number;
    if (!bearing->sets_heading)
        return fail(why, "the heading is locked on here: just load the fuel");
    if (!exact_read(typed, &number, why))
        return false;
    const struct exact degrees = exact_degrees(number);
    if (exact_value(degrees) < 0 || exact_value(degrees) > FULL_TURN ||
        (degrees.bottom != 1 && bearing->sky.stage != TANGENT))
        return fail(why, "a heading is a whole number of degrees from 000 to 360");
    bearing->heading = round_int(exact_value(degrees)) % FULL_TURN;
    events_add(events, &vector_set_event, "The heading is %03d°.", bearing->heading);
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct bearing *bearing = board;
    if (move->verb == MOVE_HEADING)
        return set_heading(bearing, move->text, events, why);
    if (move->verb == MOVE_FUEL) {
        bearing->fuel = move->ints[0];
        events_add(events, &vector_set_event, "The tank holds %d.", bearing->fuel);
        return bearing->sets_fuel ||
               fail(why, "the fuel is loaded for you here: just set the heading");
    }
    if (bearing->sets_fuel && bearing->fuel == 0)
        return fail(why, "the tank is empty: load some fuel first");
    launch(bearing, events, verdict);
    return true;
}

static void ask(const void *board, struct text *out)
{
    static const char *const tasks[] = {
        "The ship flies straight at the beacon until the tank is dry. Load exactly the distance.",
        "Give the beacon's bearing: degrees clockwise from north.",
        "You flew out from the base, and now it is lost in fog. Give the bearing back to it.",
        "Calculator: steer for the beacon, and load fuel for its distance. Round each to a whole "
        "number.",
    };
    text_add(out, "%s", tasks[((const struct sky *)board)->stage]);
}

static void describe(const void *board, struct text *out)
{
    const struct bearing *bearing = board;
    const struct sky *sky = &bearing->sky;
    for (int i = 0; i < sky->givens.count; i++)
        text_add(out, "%s %s%s", sky->givens.items[i].name, sky->givens.items[i].value,
                 i + 1 < sky->givens.count ? " " : ".\n");
    if (bearing->sets_heading)
        text_add(out, "Your heading is %03d°.\n", bearing->heading);
    if (bearing->sets_fuel)
        text_add(out, "The tank holds %d.\n", bearing->fuel);
}

static void tell_distance(const struct bearing *bearing, bool in_full, struct text *out)
{
    const int x = abs(bearing->offset.x);
    const int y = abs(bearing->offset.y);
    text_add(out, "%d² + %d² = %d + %d = %d. ", x, y, x * x, y * y, x * x + y * y);
    if (in_full)
        text_add(out, "Its square root is %s%d. ",
                 pair_length(bearing->offset) == bearing->answer_fuel ? "" : "about ",
                 bearing->answer_fuel);
    else
        text_add(out, "Which number, times itself, makes that?");
}

static void tell_tangent(const struct bearing *bearing, bool in_full, struct text *out)
{
    const int right = bearing->answer_heading;
    const int from = bearing->offset.y < 0 ? HALF_TURN : right > HALF_TURN ? FULL_TURN : 0;
    text_add(out, "From due %s, tan = %d/%d, so the angle is %d°. ", point_name(from),
             abs(bearing->offset.x), abs(bearing->offset.y), abs(right - from));
    if (!in_full)
        return;
    text_add(out, "The bearing is %d %c %d = %03d°. ", from, right < from ? '-' : '+',
             abs(right - from), right);
    tell_distance(bearing, true, out);
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "The two distances are the short sides of a right-angled triangle. Pythagoras gives the "
        "long one.",
        "North is 000°, east 090°, south 180° and west 270°. Start from one, and add for clockwise "
        "or take away.",
        "The way back is exactly opposite the way out: half a turn, which is 180°.",
        "Tan of the angle from the north-south line is east-west ÷ north-south. Pythagoras gives "
        "the fuel.",
    };
    const struct bearing *bearing = board;
    const int stage = bearing->sky.stage;
    const bool in_full = hint == HINT_WORKED;
    const int from = bearing->from == 0 && bearing->turn < 0 ? FULL_TURN : bearing->from;
    const bool adds = stage == RETURN_BEARING ? bearing->turn < HALF_TURN : bearing->turn > 0;
    if (hint == HINT_IDEA)
        text_add(out, "%s", ideas[stage]);
    else if (stage == EXACT_FUEL)
        tell_distance(bearing, in_full, out);
    else if (stage == TANGENT)
        tell_tangent(bearing, in_full, out);
    else if (stage == THREE_FIGURES)
        text_add(out, "Due %s is %03d°, and the beacon is %s of it. So work out %d %c %d",
                 point_name(from), from, adds ? "clockwise" : "anticlockwise", from,
                 adds ? '+' : '-', abs(bearing->turn));
    else
        text_add(out, "A bearing stays between 000° and 360°, so half a turn here is %d %c 180",
                 bearing->turn, adds ? '+' : '-');
    if (hint != HINT_IDEA && !bearing->sets_fuel)
        text_add(out, in_full ? " = %03d°." : ".", bearing->answer_heading);
}

static void write_moves(const struct bearing *bearing, int heading, int fuel, struct text *moves)
{
    if (bearing->sets_heading)
        text_add(moves, "heading %03d\n", heading);
    if (bearing->sets_fuel)
        text_add(moves, "fuel %d\n", fuel);
    text_add(moves, "launch\n");
}

static void solve(const void *board, struct text *moves)
{
    const struct bearing *bearing = board;
    write_moves(bearing, bearing->answer_heading, bearing->answer_fuel, moves);
}

/* As near as the eye can judge. */
static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct bearing *bearing = board;
    const int heading = wrap_int(bearing->answer_heading + rng_between(rng, -5, 5), FULL_TURN);
    write_moves(bearing, heading, bearing->answer_fuel + rng_between(rng, -2, 3), moves);
}

static json_t *to_json(const void *board)
{
    const struct bearing *bearing = board;
    return json_pack("{si si}", "heading", bearing->heading, "fuel", bearing->fuel);
}

const struct quest vector_bearing_quest = {
    .id = "bearing",
    .verbs = QUEST_VERB(MOVE_HEADING) | QUEST_VERB(MOVE_FUEL) | QUEST_VERB(MOVE_LAUNCH),
    .generate = generate,
    .open = open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
