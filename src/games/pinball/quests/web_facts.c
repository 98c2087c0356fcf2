#include "games/pinball/quests/web_facts.h"

#include <string.h>

enum { PENTAGON = 5 };

static void add(struct facts *facts, struct web_fact fact)
{
    facts->items[facts->count++] = fact;
}

static bool is_straight(const struct web *web, int angle)
{
    return web->angles[angle].degrees == HALF_TURN;
}

/* The two parts that an arm cuts an angle into, or the two that make a full turn with it. */
static void list_parts(const struct web *web, int whole, int arm, struct facts *facts)
{
    const struct web_angle *angle = &web->angles[whole];
    const int a = web->angle_of[angle->from][angle->vertex][arm];
    const int b = web->angle_of[arm][angle->vertex][angle->to];
    if (a == NO_ANGLE || b == NO_ANGLE || is_straight(web, a) || is_straight(web, b))
        return;
    const int sum = web->angles[a].degrees + web->angles[b].degrees;
    if (is_straight(web, whole))
        add(facts, (struct web_fact){FACT_LINE, HALF_TURN, 2, .angles = {a, b}});
    else if (sum == angle->degrees)
        add(facts, (struct web_fact){FACT_POINT, 0, 3, .angles = {whole, a, b}});
    else if (sum + angle->degrees == FULL_TURN && whole < min_int(a, b))
        add(facts, (struct web_fact){FACT_POINT, FULL_TURN, 3, .angles = {whole, a, b}});
}

/* Two more arms, beside a straight line: both on one side of it, or a line that crosses it. */
static void list_pair(const struct web *web, int line, int first, int second, struct facts *facts)
{
    const struct web_angle *straight = &web->angles[line];
    const int a = web->angle_of[straight->from][straight->vertex][first];
    const int b = web->angle_of[first][straight->vertex][second];
    const int c = web->angle_of[second][straight->vertex][straight->to];
    if (a == NO_ANGLE || b == NO_ANGLE || c == NO_ANGLE)
        return;
    if (web->angles[a].degrees + web->angles[b].degrees + web->angles[c].degrees == HALF_TURN)
        add(facts, (struct web_fact){FACT_LINE, HALF_TURN, 3, .angles = {a, b, c}});
    else if (is_straight(web, b) && line < b)
        add(facts, (struct web_fact){FACT_LINE, 0, 2, .angles = {a, c}});
}

/* The Zs and Cs of a line from the first rail to the second. */
static void list_parallels(const struct web *web, const char *line, struct facts *facts)
{
    const size_t last = strlen(line) - 1;
    const int top = pinball_web_point(web, line[0]);
    const int down = pinball_web_point(web, line[1]);
    const int up = pinball_web_point(web, line[last - 1]);
    const int bottom = pinball_web_point(web, line[last]);
    for (int a = 0; a < WEB_POINTS; a++)
        for (int b = 0; web->line_of[top][a] == 0 && b < WEB_POINTS; b++)
            if (web->line_of[bottom][b] == 1) {
                const bool is_c =
                    pinball_web_heading(web, top, a) == pinball_web_heading(web, bottom, b);
                add(facts, (struct web_fact){FACT_PARALLEL, is_c ? HALF_TURN : 0, 2,
                                             .angles = {web->angle_of[a][top][down],
                                                        web->angle_of[up][bottom][b]}});
            }
}

static void list_shape(const struct web *web, int shape, struct facts *facts)
{
    const char *corners = pinball_web_sketch(web)->shapes[shape];
    const int sides = (int)strlen(corners);
    struct web_fact sum = {sides == 3 ? FACT_TRIANGLE : FACT_QUADRILATERAL, (sides - 2) * HALF_TURN,
                           .shape = shape};
    for (int corner = 0; corner < sides; corner++) {
        const int angle = pinball_web_corner(web, corners, corner);
        if (sides > TERMS_MAX)
            add(facts, (struct web_fact){FACT_REGULAR, sum.whole / sides, 1, {angle}, shape});
        else
            sum.angles[sum.count++] = angle;
    }
    if (sum.count > 0)
        add(facts, sum);
}

/* BE cuts an isosceles triangle off a pentagon, and halves a hexagon. */
static void list_diagonal(const struct web *web, struct facts *facts)
{
    const char *piece = pinball_web_sketch(web)->sides == PENTAGON ? "BEA" : "BEFA";
    for (int corner = 0; corner < 2; corner++) {
        const int angle = pinball_web_corner(web, piece, corner);
        add(facts,
            (struct web_fact){FACT_DIAGONAL, web->angles[angle].degrees, 1, .angles = {angle}});
    }
}

void pinball_facts_list(const struct web *web, struct facts *facts)
{
    const struct web_sketch *sketch = pinball_web_sketch(web);
    facts->count = 0;
    for (int angle = 0; angle < web->angle_count; angle++) {
        if (is_straight(web, angle))
            add(facts, (struct web_fact){FACT_POINT, HALF_TURN, 1, .angles = {angle}});
        for (int arm = 0; arm < WEB_POINTS; arm++) {
            list_parts(web, angle, arm, facts);
            for (int other = 0; is_straight(web, angle) && other < WEB_POINTS; other++)
                list_pair(web, angle, arm, other, facts);
        }
    }
    for (int shape = 0; shape < WEB_SHAPES && sketch->shapes[shape]; shape++)
        list_shape(web, shape, facts);
    if (sketch->sides)
        list_diagonal(web, facts);
    for (int line = 2; web->has_parallels && line < pinball_web_line_count(web); line++)
        list_parallels(web, sketch->lines[line], facts);
}

static bool goes_round(const struct web_fact *fact)
{
    return fact->kind == FACT_POINT && fact->whole == FULL_TURN;
}

angle_set pinball_facts_reach(const struct facts *facts, unsigned kinds, angle_set known, int most,
                              struct reach *reach)
{
    angle_set reached = known;
    for (int angle = 0; angle < WEB_ANGLES; angle++)
        reach->steps[angle] = angle_is_in(known, angle) ? 0 : OUT_OF_REACH;
    for (bool is_nearer = true; is_nearer;) {
        is_nearer = false;
        for (int i = 0; i < facts->count; i++) {
            const struct web_fact *fact = &facts->items[i];
            int furthest = fact->angles[0];
            int steps = 1;
            for (int term = 0; term < fact->count; term++) {
                steps += reach->steps[fact->angles[term]];
                if (reach->steps[fact->angles[term]] > reach->steps[furthest])
                    furthest = fact->angles[term];
            }
            steps -= reach->steps[furthest];
            if (!(fact->kind & kinds) || steps > most || steps > reach->steps[furthest])
                continue;
            /* Of two ways that are as short, the one round a point is the harder to see. */
            if (steps == reach->steps[furthest] &&
                (goes_round(fact) || !goes_round(&facts->items[reach->by[furthest]])))
                continue;
            reach->steps[furthest] = steps;
            reach->by[furthest] = i;
            reached |= angle_bit(furthest);
            is_nearer = true;
        }
    }
    return reached;
}

struct working pinball_facts_working(const struct facts *facts, const struct reach *reach,
                                     int angle)
{
    struct working working = {0};
    angle_set needed = angle_bit(angle);
    if (reach->steps[angle] > WORKING_MAX)
        return working;
    for (int steps = reach->steps[angle]; steps > 0; steps--)
        for (int i = 0; i < WEB_ANGLES; i++) {
            if (!angle_is_in(needed, i) || reach->steps[i] != steps)
                continue;
            const struct web_fact *fact = &facts->items[reach->by[i]];
            memmove(working.steps + 1, working.steps,
                    (size_t)working.count++ * sizeof *working.steps);
            working.steps[0] = (struct deduction){i, *fact};
            for (int term = 0; term < fact->count; term++)
                needed |= angle_bit(fact->angles[term]);
        }
    return working;
}

/* A known angle ties the headings of two lines together, and nothing else can. */
angle_set pinball_facts_fixed(const struct web *web, angle_set known)
{
    const int tied = web->has_parallels ? 2 : pinball_web_sketch(web)->sides + 1;
    int group[WEB_LINES];
    angle_set fixed = 0;
    for (int line = 0; line < WEB_LINES; line++)
        group[line] = line < tied ? 0 : line;
    for (int i = 0; i < web->angle_count; i++) {
        const struct web_angle *angle = &web->angles[i];
        const int kept = group[web->line_of[angle->vertex][angle->from]];
        const int merged = group[web->line_of[angle->vertex][angle->to]];
        for (int line = 0; angle_is_in(known, i) && line < WEB_LINES; line++)
            group[line] = group[line] == merged ? kept : group[line];
    }
    for (int i = 0; i < web->angle_count; i++) {
        const struct web_angle *angle = &web->angles[i];
        if (group[web->line_of[angle->vertex][angle->from]] ==
            group[web->line_of[angle->vertex][angle->to]])
            fixed |= angle_bit(i);
    }
    return fixed;
}

struct phrase pinball_deduction_reason(const struct web *web, const struct deduction *step)
{
    const struct web_fact *fact = &step->fact;
    const char *shape = pinball_web_sketch(web)->shapes[fact->shape];
    const bool is_pentagon = pinball_web_sketch(web)->sides == PENTAGON;
    switch (fact->kind) {
    case FACT_POINT:
        return phrase_of("%s", fact->count == 1 ? "straight on"
                               : fact->whole    ? "round a point"
                                                : "side by side");
    case FACT_LINE:
        return phrase_of("%s", fact->whole ? "straight line" : "opposite angles");
    case FACT_PARALLEL:
        return phrase_of("%s", fact->whole ? "co-interior" : "alternate");
    case FACT_REGULAR:
        return phrase_of("regular %s", is_pentagon ? "pentagon" : "hexagon");
    case FACT_DIAGONAL:
        return phrase_of("%s", is_pentagon ? "isosceles ABE" : "half a corner");
    default:
        return phrase_of("%s %s", fact->kind == FACT_TRIANGLE ? "triangle" : "quadrilateral",
                         shape);
    }
}

struct phrase pinball_deduction_sum(const struct web *web, const struct deduction *step)
{
    const struct web_fact *fact = &step->fact;
    const bool is_added = !fact->whole && fact->angles[0] == step->angle;
    if (fact->kind == FACT_REGULAR)
        return phrase_of("180 - 360/%d", pinball_web_sketch(web)->sides);
    if (fact->kind == FACT_DIAGONAL)
        return phrase_of("%s", pinball_web_sketch(web)->sides == PENTAGON ? "(180 - 108) / 2"
                                                                          : "120 / 2");
    struct phrase sum = fact->whole ? phrase_of("%d", fact->whole) : (struct phrase){""};
    for (int term = 0; term < fact->count; term++)
        if (fact->angles[term] != step->angle)
            text_append(sum.text, sizeof sum.text, "%s%d",
                        !*sum.text ? ""
                        : is_added ? " + "
                                   : " - ",
                        web->angles[fact->angles[term]].degrees);
    return sum;
}

struct phrase pinball_deduction_told(const struct web *web, const struct deduction *step)
{
    const struct phrase sum = pinball_deduction_sum(web, step);
    const bool is_a_sum = strchr(sum.text, ' ');
    return phrase_of("%s = %s%s%d° (%s)", pinball_web_name(web, step->angle).text,
                     is_a_sum ? sum.text : "", is_a_sum ? " = " : "",
                     web->angles[step->angle].degrees, pinball_deduction_reason(web, step).text);
}

void pinball_working_tell(const struct web *web, const struct working *working, size_t room,
                          struct text *out)
{
    int first = working->count;
    for (size_t used = 0; first > 0; first--) {
        used += strlen(pinball_deduction_told(web, &working->steps[first - 1]).text);
        if (used > room)
            break;
    }
    for (int i = first; i < working->count; i++)
        text_add(out, " %s.", pinball_deduction_told(web, &working->steps[i]).text);
}

bool pinball_working_passes(const struct web *web, const struct working *working, int degrees)
{
    bool passes = false;
    for (int i = 0; i < working->count; i++) {
        const struct deduction *step = &working->steps[i];
        const struct web_fact *fact = &step->fact;
        passes |= web->angles[step->angle].degrees == degrees;
        for (int term = 0; fact->whole && fact->count > 2 && term < fact->count; term++)
            passes |= fact->angles[term] != step->angle &&
                      fact->whole - web->angles[fact->angles[term]].degrees == degrees;
    }
    return passes;
}
