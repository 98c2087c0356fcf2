/* Bearing's moves, its task and its hints. */
#include "games/vector/quests/bearing.h"

#include "base/exact.h"

#include <ctype.h>

static bool set_target(struct bearing *bearing, const char *name, struct events *events,
                       struct error *why)
{
    const int pirate = toupper((unsigned char)name[0]) - 'A';
    if (pirate < 0 || pirate >= bearing->count || name[1])
        return fail(why, "name a pirate, from A to %c", 'A' + bearing->count - 1);
    if (!bearing_is_at_large(bearing, pirate))
        return fail(why, "%c is already zapped", 'A' + pirate);
    bearing->target = pirate;
    events_add(events, &vector_set_event, "The target is %c.", 'A' + pirate);
    return true;
}

static bool set_heading(struct bearing *bearing, const char *typed, struct events *events,
                        struct error *why)
{
    struct aim *plan = &bearing->pirates[bearing->target].plan;
    struct exact number;
    if (!bearing->sets_heading)
        return fail(why, "the ship turns by itself here: just give the range");
    if (!exact_read(typed, &number, why))
        return false;
    const struct exact degrees = exact_degrees(number);
    if (exact_value(degrees) < 0 || exact_value(degrees) > FULL_TURN ||
        (degrees.bottom != 1 && bearing->stage != TANGENT))
        return fail(why, "a bearing is a whole number of degrees from 000 to 360");
    plan->heading = round_int(exact_value(degrees)) % FULL_TURN;
    events_add(events, &vector_set_event, "The bearing for %c is %03d°.", 'A' + bearing->target,
               plan->heading);
    return true;
}

static bool set_range(struct bearing *bearing, int range, struct events *events, struct error *why)
{
    if (!bearing->sets_range)
        return fail(why, "the range is set for you here: just give the bearing");
    bearing->pirates[bearing->target].plan.range = range;
    events_add(events, &vector_set_event, "The range for %c is %d.", 'A' + bearing->target, range);
    return true;
}

static bool apply(void *board, const struct move *move, struct events *events,
                  struct verdict *verdict, struct error *why)
{
    struct bearing *bearing = board;
    if (move->verb == MOVE_TARGET)
        return set_target(bearing, move->word, events, why);
    if (bearing->target == NO_PIRATE)
        return fail(why, "choose a pirate first");
    if (move->verb == MOVE_BEARING)
        return set_heading(bearing, move->text, events, why);
    if (move->verb == MOVE_RANGE)
        return set_range(bearing, move->ints[0], events, why);
    const struct aim plan = bearing->pirates[bearing->target].plan;
    if (bearing->sets_heading && plan.heading == 0)
        return fail(why, "give the bearing of %c first", 'A' + bearing->target);
    if (bearing->sets_range && plan.range == 0)
        return fail(why, "give the range of %c first", 'A' + bearing->target);
    vector_bearing_fire(bearing, events, verdict);
    return true;
}

static void ask(const void *board, struct text *out)
{
    static const char *const tasks[] = {
        "Zap one pirate a turn, each before its rocket lands. Give its exact distance, which must "
        "be in reach.",
        "Zap one pirate a turn, each before its rocket lands. Give its bearing. The sun's glare "
        "hides some.",
        "Zap each pirate in time, and not in the glare. Give its bearing from your ship: most are "
        "listed backwards.",
        "Calculator: give each pirate's bearing and distance, rounded. Zap it in time, in reach, "
        "out of the glare.",
    };
    text_add(out, "%s", tasks[((const struct bearing *)board)->stage]);
}

static void describe(const void *board, struct text *out)
{
    const struct bearing *bearing = board;
    for (int i = 0; i < bearing->count; i++)
        if (bearing_is_at_large(bearing, i))
            text_add(out, "%s. Zap it by turn %d. Your aim: %s\n",
                     vector_bearing_sighting(bearing, i).text, bearing->pirates[i].due,
                     vector_bearing_plan_text(bearing, i).text);
    vector_bearing_list_turns(bearing, out);
    if (bearing->target != NO_PIRATE)
        text_add(out, "It is turn %d, and the target is %c.\n", bearing->turn + 1,
                 'A' + bearing->target);
    else if (bearing->turn < bearing->count)
        text_add(out, "It is turn %d. Choose a target.\n", bearing->turn + 1);
}

static struct phrase root_of(struct pair offset)
{
    const int square = bearing_squares_added(offset);
    const int range = bearing_aim_at(offset).range;
    return phrase_of(range * range == square ? "√%d = %d" : "√%d, about %d", square, range);
}

static void tell_tangent(struct pair offset, struct text *out)
{
    const int right = bearing_aim_at(offset).heading;
    const int from = offset.y < 0 ? HALF_TURN : right > HALF_TURN ? FULL_TURN : 0;
    text_add(out, "tan = %d/%d gives %d°, ", abs(offset.x), abs(offset.y), abs(right - from));
    if (from)
        text_add(out, "%d %c %d = ", from, right < from ? '-' : '+', abs(right - from));
    text_add(out, "%s%03d°; %s. ", from ? "" : "so ", right, root_of(offset).text);
}

static void tell_working(const struct bearing *bearing, int pirate, struct text *out)
{
    const struct pair at = bearing->pirates[pirate].at;
    const int right = bearing_aim_at(at).heading;
    const struct slant slant = vector_bearing_slant(at);
    text_add(out, "%c: ", 'A' + pirate);
    if (bearing->stage == PYTHAGORAS)
        text_add(out, "%d² + %d² = %d, %s. ", abs(at.x), abs(at.y), bearing_squares_added(at),
                 root_of(at).text);
    else if (bearing->stage == TANGENT)
        tell_tangent(at, out);
    else if (bearing->stage == THREE_FIGURES)
        text_add(out, "from %s, %d %c %d = %03d°. ", vector_compass_point(slant.from), slant.from,
                 slant.turn < 0 ? '-' : '+', abs(slant.turn), right);
    else if (bearing->pirates[pirate].is_logged_back)
        text_add(out, "%d %c 180 = %03d°. ", (right + HALF_TURN) % FULL_TURN,
                 right < HALF_TURN ? '-' : '+', right);
    else
        text_add(out, "%03d°, as given. ", right);
}

static unsigned turns_open(const struct bearing *bearing, int pirate)
{
    unsigned turns = 0;
    for (int turn = bearing->turn; turn < bearing->count; turn++)
        turns |= (unsigned)vector_bearing_can_zap(bearing, pirate, turn) << turn;
    return turns;
}

/* The pirate with the fewest turns to choose from is the one to plan round. */
static void tell_first_step(const struct bearing *bearing, struct text *out)
{
    int tightest =
        vector_bearing_good_target(bearing, bearing_zapped_before(bearing, bearing->turn));
    for (int i = 0; i < bearing->count; i++)
        if (bearing_is_at_large(bearing, i) &&
            __builtin_popcount(turns_open(bearing, i)) <
                __builtin_popcount(turns_open(bearing, tightest)))
            tightest = i;
    const unsigned turns = turns_open(bearing, tightest);
    tell_working(bearing, tightest, out);
    text_add(out, "It is due by turn %d, and can be hit only on turn ",
             bearing->pirates[tightest].due);
    for (int turn = 0, listed = 0; turn < bearing->count; turn++)
        if (turns >> turn & 1)
            text_add(out, "%s%d", text_choice_separator(listed++, __builtin_popcount(turns)),
                     turn + 1);
    text_add(out, bearing->turn + 1 < bearing->count ? ". Find the others' turns too." : ".");
}

static void hint(const void *board, enum hint hint, struct text *out)
{
    static const char *const ideas[] = {
        "Square the two sides, add, and take the square root: for 9 E, 40 N, √(81 + 1600) = 41. "
        "Find every distance, then give each pirate a turn that reaches it.",
        "North is 000°, east 090°, south 180°, west 270°. For 20° S of E, turn 20° from east "
        "towards south: 110°. Find every bearing, then plan the turns.",
        "Read which way each bearing runs. If it is from the pirate to you, add or take 180°. Find "
        "them all, then plan the turns round the glare.",
        "Tan of the angle from north or south is east-west ÷ north-south. Turn that far from 000°, "
        "180° or 360°. Pythagoras gives the range. Then plan the turns.",
    };
    const struct bearing *bearing = board;
    if (hint == HINT_IDEA) {
        text_add(out, "%s", ideas[bearing->stage]);
        return;
    }
    if (hint == HINT_FIRST_STEP) {
        tell_first_step(bearing, out);
        return;
    }
    unsigned zapped = 0;
    for (int turn = 0; turn < bearing->count; turn++) {
        const int pirate = vector_bearing_good_target(bearing, zapped);
        tell_working(bearing, pirate, out);
        zapped |= 1U << pirate;
    }
    text_add(out, "Zap them in that order.");
}

static void write_shot(const struct bearing *bearing, int pirate, struct aim aim,
                       struct text *moves)
{
    text_add(moves, "target %c\n", 'A' + pirate);
    if (bearing->sets_heading)
        text_add(moves, "bearing %03d\n", aim.heading);
    if (bearing->sets_range)
        text_add(moves, "range %d\n", aim.range);
    text_add(moves, "launch\n");
}

static void solve(const void *board, struct text *moves)
{
    const struct bearing *bearing = board;
    unsigned zapped = bearing_zapped_before(bearing, bearing->turn);
    for (int turn = bearing->turn; turn < bearing->count; turn++) {
        const int pirate = vector_bearing_good_target(bearing, zapped);
        write_shot(bearing, pirate, bearing_aim_at(bearing->pirates[pirate].at), moves);
        zapped |= 1U << pirate;
    }
}

/* The most urgent first, aimed as near as the eye can judge. */
static void guess(const void *board, struct rng *rng, struct text *moves)
{
    const struct bearing *bearing = board;
    for (int due = 1; due <= bearing->count; due++)
        for (int i = 0; i < bearing->count; i++) {
            if (bearing->pirates[i].due != due || !bearing_is_at_large(bearing, i))
                continue;
            struct aim aim = bearing_aim_at(bearing->pirates[i].at);
            aim.heading = wrap_int(aim.heading + rng_between(rng, -5, 5), FULL_TURN);
            aim.range = max_int(1, aim.range + rng_between(rng, -2, 2));
            write_shot(bearing, i, aim, moves);
        }
}

static json_t *to_json(const void *board)
{
    const struct bearing *bearing = board;
    int zapped[PIRATES_MAX];
    int headings[PIRATES_MAX];
    int ranges[PIRATES_MAX];
    for (int i = 0; i < bearing->count; i++) {
        zapped[i] = bearing->zapped[i] + 1;
        headings[i] = bearing->pirates[i].plan.heading;
        ranges[i] = bearing->pirates[i].plan.range;
    }
    return json_pack("{si so so so}", "target", bearing->target + 1, "zapped",
                     json_of_ints(zapped, bearing->turn), "bearings",
                     json_of_ints(headings, bearing->count), "ranges",
                     json_of_ints(ranges, bearing->count));
}

const struct quest vector_bearing_quest = {
    .id = "bearing",
    .verbs = QUEST_VERB(MOVE_TARGET) | QUEST_VERB(MOVE_BEARING) | QUEST_VERB(MOVE_RANGE) |
             QUEST_VERB(MOVE_LAUNCH),
    .replanning_verbs = QUEST_VERB(MOVE_TARGET),
    .generate = vector_bearing_generate,
    .open = vector_bearing_open,
    .apply = apply,
    .ask = ask,
    .describe = describe,
    .hint = hint,
    .solve = solve,
    .guess = guess,
    .to_json = to_json,
};
