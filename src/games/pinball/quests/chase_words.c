/* Chase in words: the task, the line mode and the hints. */
#include "games/pinball/quests/chase.h"

static const char *const ideas[] = {
    [ON_A_LINE] = "Angles side by side on a straight line add up to 180°. Look for cups where a "
                  "mark sits beside the angle that you need, and plan a route through those.",
    [PARALLEL_RAILS] = "Between parallel rails, the two angles of a Z are equal, and those of a C "
                       "add up to 180°. So a mark at one end of a lane helps at the other.",
    [TRIANGLES] = "The three angles inside a triangle add up to 180°. Look for triangles where you "
                  "can get two, and plan a route through the third.",
    [QUADRILATERALS] =
        "The four angles inside a quadrilateral add up to 360°. Find the one in this "
        "web, get three of its angles, and plan a route by the fourth.",
    [REGULAR_POLYGON] = "Each corner of a regular polygon is 180° less 360° ÷ its sides. BE cuts "
                        "an isosceles triangle off a pentagon, and halves a hexagon.",
    [ALL_TOGETHER] =
        "Carry marks from rail to rail by Z and C shapes. Then use them in a triangle, "
        "which makes 180°, or a quadrilateral, which makes 360°.",
};

struct phrase pinball_chase_asked(const struct chase *chase, const struct chase_play *play)
{
    return pinball_web_name(&chase->web, chase_angle_to(chase, &play->trail, play->target));
}

struct phrase pinball_chase_premise(const struct chase *chase)
{
    const struct web_sketch *sketch = pinball_web_sketch(&chase->web);
    if (chase->web.has_parallels)
        return phrase_of("%s and %s are parallel.", sketch->lines[0], sketch->lines[1]);
    return sketch->sides ? phrase_of("%s is regular.", sketch->shapes[0]) : (struct phrase){""};
}

void pinball_chase_ask(const void *board, struct text *out)
{
    const struct chase *chase = board;
    const struct phrase premise = pinball_chase_premise(chase);
    text_add(
        out,
        "Kick the ball ◉ to a gem ◆, then the tube [%c]. Only some angles can be worked out%s%s",
        web_letter(chase->tube), *premise.text ? ". " : ", so plan ahead!", premise.text);
}

static void describe_plan(const struct chase *chase, struct text *out)
{
    const struct chase_play *play = &chase->play;
    text_add(out, "The ball is in %c, and came from %c. It has %s gem, and %d kick%s left.\n",
             web_letter(trail_end(&play->trail)), web_letter(trail_behind(&play->trail)),
             play->trail.has_gem ? "a" : "no", play->kicks_left, text_plural(play->kicks_left));
    for (int cup = 0; cup < WEB_CUPS; cup++)
        if (pinball_chase_may_kick(chase, play, cup, NULL))
            text_add(out, "Cup %c needs angle %s.\n", web_letter(cup),
                     pinball_web_name(&chase->web, chase_angle_to(chase, &play->trail, cup)).text);
        else if (pinball_chase_is_dead_end(chase, play, cup))
            text_add(out, "Cup %c is a dead end from here.\n", web_letter(cup));
    if (play->target != NO_POINT)
        text_add(out, "The kick is to %c, at %d°.\n", web_letter(play->target), play->aim);
}

/* Without the picture, the order of the lines round each cup says which angles are side by side. */
static void describe_cup(const struct web *web, int cup, struct text *out)
{
    text_add(out, " %c: ", web_letter(cup));
    for (int heading = 0; heading < FULL_TURN; heading++)
        for (int to = 0; to < WEB_POINTS; to++)
            if (web_joins(web, cup, to) && pinball_web_heading(web, cup, to) == heading)
                text_add(out, "%c", web_letter(to));
    text_add(out, ".");
}

void pinball_chase_describe(const void *board, struct text *out)
{
    const struct chase *chase = board;
    const struct web *web = &chase->web;
    const struct web_sketch *sketch = pinball_web_sketch(web);
    const int lines = pinball_web_line_count(web);
    int shapes = 0;
    while (shapes < WEB_SHAPES && sketch->shapes[shapes])
        shapes++;
    text_add(out, "The straight lines are ");
    for (int i = 0; i < lines; i++)
        text_add(out, "%s%s", text_separator(i, lines), sketch->lines[i]);
    text_add(out, ".%s They enclose ",
             pinball_web_point(web, 'P') == NO_POINT ? "" : " Letters from P on are not cups.");
    for (int i = 0; i < shapes; i++)
        text_add(out, "%s%s", text_separator(i, shapes), sketch->shapes[i]);
    text_add(out, ".\nGoing round each cup, its lines lead to these points.");
    for (int cup = 0; cup < WEB_CUPS; cup++)
        if (pinball_web_point(web, web_letter(cup)) != NO_POINT)
            describe_cup(web, cup, out);
    text_add(out, "\nThe gems are in %c and %c. The tube is %s.\n", web_letter(chase->gems[0]),
             web_letter(chase->gems[1]),
             chase->play.trail.has_gem ? "open" : "shut until the ball has one");
    for (int i = 0; i < chase->play.mark_count; i++)
        text_add(out, "Angle %s is %d°.\n", pinball_web_name(web, chase->marks[i]).text,
                 web->angles[chase->marks[i]].degrees);
    for (int i = 0; i < chase->play.caved_count; i++)
        text_add(out, "Lane %c%c has caved in.\n", web_letter(chase->play.caved[i][0]),
                 web_letter(chase->play.caved[i][1]));
    if (!chase_is_won(chase))
        describe_plan(chase, out);
}

void pinball_chase_tell_route(const struct chase *chase, bool in_full, struct text *out)
{
    const struct route route = pinball_chase_best_route(chase);
    struct chase ahead = *chase;
    text_add(out, "Kick to ");
    for (int kick = 0; kick < route.kicks; kick++)
        text_add(out, "%s%c", text_separator(kick, route.kicks), web_letter(route.cups[kick]));
    text_add(out, ".");
    for (int kick = 0; kick < route.kicks; kick++) {
        const int angle = route.angles[kick];
        const struct working working = pinball_chase_working(&ahead, angle);
        if (in_full && working.count > 0)
            pinball_working_tell(&chase->web, &working, SIZE_MAX, out);
        else if (working.count > 1)
            text_add(out, " %s = %d° (in %d steps).", pinball_web_name(&chase->web, angle).text,
                     chase->web.angles[angle].degrees, working.count);
        else
            text_add(out, " %s = %d° (%s).", pinball_web_name(&chase->web, angle).text,
                     chase->web.angles[angle].degrees,
                     working.count ? pinball_deduction_reason(&chase->web, working.steps).text
                                   : "marked");
        pinball_chase_mark(&ahead, angle);
    }
}

static void tell_first_step(const struct chase *chase, struct text *out)
{
    const struct route route = pinball_chase_best_route(chase);
    const struct working working = pinball_chase_working(chase, route.angles[0]);
    text_add(out, "A good route goes to %c next, by angle %s", web_letter(route.cups[0]),
             pinball_web_name(&chase->web, route.angles[0]).text);
    if (working.count == 0)
        text_add(out, ", which is marked.");
    else
        text_add(out, ". %s%s.", working.count > 1 ? "Start with " : "",
                 pinball_deduction_told(&chase->web, &working.steps[0]).text);
}

void pinball_chase_hint(const void *board, enum hint hint, struct text *out)
{
    const struct chase *chase = board;
    if (hint == HINT_IDEA)
        text_add(out, "%s", ideas[chase->stage]);
    else if (hint == HINT_FIRST_STEP)
        tell_first_step(chase, out);
    else
        pinball_chase_tell_route(chase, false, out);
}
