/* Bearing's numbers in words, for the screen, the line mode and paper alike. */
#include "games/vector/quests/bearing.h"

#include <ctype.h>

const char *vector_compass_point(int degrees)
{
    static const char *const names[] = {"north", "east", "south", "west"};
    return names[wrap_int(degrees, FULL_TURN) / QUARTER_TURN];
}

/* Either neighbouring point may be used, but east of north the angle given would be the answer. */
struct slant vector_bearing_slant(struct pair offset)
{
    const int heading = bearing_aim_at(offset).heading;
    const int past = heading % QUARTER_TURN;
    return heading < QUARTER_TURN || heading % 2
               ? (struct slant){heading - past + QUARTER_TURN, past - QUARTER_TURN}
               : (struct slant){heading - past, past};
}

static char initial_of(int degrees)
{
    return (char)toupper(*vector_compass_point(degrees));
}

struct phrase vector_bearing_sighting(const struct bearing *bearing, int pirate)
{
    const struct pair at = bearing->pirates[pirate].at;
    const int heading = bearing_aim_at(at).heading;
    const struct slant slant = vector_bearing_slant(at);
    const int name = 'A' + pirate;
    if (bearing->sets_range)
        return phrase_of("%c: %d %c, %d %c", name, abs(at.x), at.x < 0 ? 'W' : 'E', abs(at.y),
                         at.y < 0 ? 'S' : 'N');
    if (bearing->stage == THREE_FIGURES)
        return phrase_of("%c: %d° %c of %c", name, abs(slant.turn),
                         initial_of(slant.from + (slant.turn < 0 ? -QUARTER_TURN : QUARTER_TURN)),
                         initial_of(slant.from));
    return bearing->pirates[pirate].is_logged_back
               ? phrase_of("%c to ship %03d°", name, (heading + HALF_TURN) % FULL_TURN)
               : phrase_of("Ship to %c %03d°", name, heading);
}

struct phrase vector_bearing_glare_text(const struct bearing *bearing, int turn)
{
    return phrase_of("%03d° to %03d°", bearing_glare_start(bearing, turn),
                     bearing_glare_start(bearing, turn + 1));
}

struct phrase vector_bearing_plan_text(const struct bearing *bearing, int pirate)
{
    const struct aim plan = bearing->pirates[pirate].plan;
    const struct phrase heading = plan.heading ? phrase_of("%03d°", plan.heading) : phrase_of("?");
    const struct phrase range = plan.range ? phrase_of("%d", plan.range) : phrase_of("?");
    return !bearing->sets_range     ? heading
           : !bearing->sets_heading ? range
                                    : phrase_of("%s, %s", heading.text, range.text);
}

void vector_bearing_list_turns(const struct bearing *bearing, struct text *out)
{
    for (int turn = 0; turn < bearing->count; turn++) {
        text_add(out, "Turn %d:", turn + 1);
        if (bearing->sets_heading)
            text_add(out, " glare %s%s", vector_bearing_glare_text(bearing, turn).text,
                     bearing->sets_range ? "," : "");
        if (bearing->sets_range)
            text_add(out, " reach %d", bearing->reaches[turn]);
        text_add(out, "\n");
    }
}
