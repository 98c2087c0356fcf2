/* The common mistakes in a bearing or a distance, and what is said of a miss. */
#include "games/vector/quests/bearing.h"

/* A wrong heading this near may be a careless reading or rounding, so no slip is named. */
enum { NEAR_DEGREES = 5, HEADING_SLIPS_MAX = 5 };

static bool is_near(const struct pirate *pirate, int heading)
{
    return abs(turn_between(bearing_aim_at(pirate->at).heading, heading)) <= NEAR_DEGREES;
}

static int sides_added(struct pair offset)
{
    return abs(offset.x) + abs(offset.y);
}

struct heading_slips {
    struct heading_slip {
        int heading;
        const char *id;
        struct phrase text;
    } items[HEADING_SLIPS_MAX];
    int count;
};

static void add_slip(struct heading_slips *slips, int heading, const char *id, const char *text)
{
    slips->items[slips->count++] =
        (struct heading_slip){wrap_int(heading, FULL_TURN), id, phrase_of("%s", text)};
}

static void add_bare_angle(struct heading_slips *slips, int angle)
{
    add_slip(slips, angle, "bare_angle",
             "That is only the small angle. A bearing is measured all the way from north.");
}

static void add_wrong_side(struct heading_slips *slips, struct slant slant)
{
    add_slip(
        slips, slant.from - slant.turn, "wrong_side",
        phrase_of("You turned the wrong way from due %s.", vector_compass_point(slant.from)).text);
}

/* The heading that each common mistake gives on a pirate. Some are listed because they agree with
 * another, so that neither is named. */
static struct heading_slips slips_on(int stage, const struct pirate *pirate)
{
    static const char mirrored[] =
        "Taking it from 180 or 360 mirrors it. Turning round adds or takes 180.";
    const struct pair offset = pirate->at;
    const int right = bearing_aim_at(offset).heading;
    const int other_axis = right + QUARTER_TURN - 2 * (right % QUARTER_TURN);
    const int back = right + HALF_TURN;
    const struct slant slant = vector_bearing_slant(offset);
    struct heading_slips slips = {0};
    if (stage == THREE_FIGURES || stage == TANGENT) {
        add_slip(&slips, -right, "anticlockwise",
                 "You measured anticlockwise. Bearings go clockwise from north.");
        /* West of north, it is what is left if the step of taking it from 360 is forgotten. */
        if (offset.x < 0 && offset.y > 0)
            add_bare_angle(&slips, acute_angle(right));
    }
    if (stage == THREE_FIGURES) {
        add_bare_angle(&slips, abs(slant.turn));
        add_wrong_side(&slips, slant);
        add_slip(&slips, other_axis, "wrong_axis",
                 phrase_of("Start at %s, the last letter, and turn from there.",
                           vector_compass_point(slant.from))
                     .text);
    } else if (stage == TANGENT) {
        add_slip(&slips, other_axis, "wrong_axis",
                 "That uses the triangle's other angle. Find the one from north or south.");
        if (right > QUARTER_TURN)
            add_bare_angle(&slips, QUARTER_TURN - acute_angle(right));
        if (offset.y < 0) {
            add_bare_angle(&slips, acute_angle(right));
            add_wrong_side(&slips, (struct slant){HALF_TURN, right - HALF_TURN});
        }
    } else if (pirate->is_logged_back) {
        add_slip(&slips, back, "not_reversed",
                 "That is the way from the pirate to you. Turn it round.");
        add_slip(&slips, FULL_TURN - back, "mirrored", mirrored);
        add_slip(&slips, HALF_TURN - back, "mirrored", mirrored);
    } else if (stage == RETURN_BEARING) {
        add_slip(&slips, back, "needless_reverse",
                 "That one was already from the ship, so it needed no turning round.");
    }
    return slips;
}

/* Whether a wrong heading could have been worked out for, or copied from, another pirate. */
static bool heading_suits_another(const struct bearing *bearing, int pirate, int heading)
{
    for (int i = 0; i < bearing->count; i++) {
        const struct pirate *other = &bearing->pirates[i];
        const int turn = wrap_int(heading - bearing_aim_at(other->at).heading, FULL_TURN);
        if (i != pirate && (turn == 0 || (turn == HALF_TURN && other->is_logged_back)))
            return true;
    }
    return false;
}

static bool range_suits_any(const struct bearing *bearing, int range)
{
    for (int i = 0; i < bearing->count; i++)
        if (range == bearing_aim_at(bearing->pirates[i].at).range)
            return true;
    return false;
}

bool vector_bearing_tells_slips(const struct bearing *bearing)
{
    for (int i = 0; i < bearing->count; i++) {
        const struct pirate *pirate = &bearing->pirates[i];
        const struct heading_slips slips = slips_on(bearing->stage, pirate);
        if (bearing->sets_range && range_suits_any(bearing, sides_added(pirate->at)))
            return false;
        for (int k = 0; k < slips.count; k++)
            if (is_near(pirate, slips.items[k].heading) ||
                heading_suits_another(bearing, i, slips.items[k].heading))
                return false;
    }
    return true;
}

/* "north-east", or "due east". */
static struct phrase quarter_of(int heading)
{
    if (heading % QUARTER_TURN == 0)
        return phrase_of("due %s", vector_compass_point(heading));
    return phrase_of("%s-%s", abs(turn_between(0, heading)) < QUARTER_TURN ? "north" : "south",
                     heading < HALF_TURN ? "east" : "west");
}

static struct phrase heading_fault(const struct pirate *pirate, int heading)
{
    const int right = bearing_aim_at(pirate->at).heading;
    if (is_near(pirate, heading))
        return phrase_of("is close, but a shot needs the exact degree");
    if (!text_equal(quarter_of(heading).text, quarter_of(right).text))
        return phrase_of("is %s, not %s", quarter_of(heading).text, quarter_of(right).text);
    return phrase_of(turn_between(right, heading) > 0 ? "turns too far clockwise"
                                                      : "is not far enough clockwise");
}

static struct phrase rule_for(const struct bearing *bearing, const struct pirate *pirate)
{
    const struct slant slant = vector_bearing_slant(pirate->at);
    return bearing->stage == THREE_FIGURES
               ? phrase_of(" The %d° is from %s, but a bearing is clockwise from north.",
                           abs(slant.turn), vector_compass_point(slant.from))
               : phrase_of(" A bearing is the whole turn clockwise from north.");
}

/* Where several thoughts give the heading, none is named, and the rule that they all break is
 * told. */
static void judge_heading(const struct bearing *bearing, struct verdict *verdict)
{
    const struct shot *shot = &bearing->last;
    const struct pirate *pirate = &bearing->pirates[shot->pirate];
    const struct heading_slips slips = slips_on(bearing->stage, pirate);
    const int heading = shot->aim.heading;
    const bool may_be_slip =
        !is_near(pirate, heading) && !heading_suits_another(bearing, shot->pirate, heading);
    for (int i = 0; i < slips.count; i++)
        verdict_suspect(verdict, may_be_slip && heading == slips.items[i].heading,
                        slips.items[i].id, "%s", slips.items[i].text.text);
    verdict_give(verdict, VERDICT_WRONG, "Missed %c: %03d° %s.%s", 'A' + shot->pirate, heading,
                 heading_fault(pirate, heading).text,
                 verdict->suspects > 1 ? rule_for(bearing, pirate).text : "");
}

/* "Too far" or "too near" would lead to the answer by halving. */
static void judge_range(const struct bearing *bearing, struct verdict *verdict)
{
    const struct shot *shot = &bearing->last;
    const struct pair at = bearing->pirates[shot->pirate].at;
    const int range = shot->aim.range;
    if (bearing->stage == TANGENT && fabs(range - pair_length(at)) < 1) {
        verdict_give(verdict, VERDICT_WRONG,
                     "Missed %c: %d is close. Round to the nearest whole number.",
                     'A' + shot->pirate, range);
        return;
    }
    const bool may_be_slip = !range_suits_any(bearing, range);
    verdict_suspect(verdict, may_be_slip && range == sides_added(at), "lengths_added",
                    "You added the two sides. Square them, add, then take the square root.");
    verdict_suspect(verdict, may_be_slip && range == bearing_squares_added(at), "root_missing",
                    "You squared and added. Now take the square root.");
    verdict_give(
        verdict, VERDICT_WRONG, "Missed %c: %d is not its distance.%s", 'A' + shot->pirate, range,
        verdict->suspects == 1 ? "" : " Square the two sides, add, then take the square root.");
}

void vector_bearing_judge_miss(const struct bearing *bearing, struct verdict *verdict)
{
    if (bearing_last_heading_is_right(bearing))
        judge_range(bearing, verdict);
    else
        judge_heading(bearing, verdict);
}
