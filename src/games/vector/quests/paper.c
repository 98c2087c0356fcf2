/* The quests on paper. */
#include "engine/paper.h"

#include "base/alloc.h"
#include "base/numbers.h"
#include "games/vector/quests/bearing.h"
#include "games/vector/quests/drift.h"
#include "games/vector/quests/gale.h"
#include "games/vector/quests/thrust.h"
#include "games/vector/quests/tour.h"

#include <stdlib.h>
#include <string.h>

enum { SQUARE_PX = 16, SKETCH_PX = 110, SHARED_LINE_MAX = 26 };

static const char rock_rule[] =
    " The ship flies in straight lines, and must not touch the grey rock, whose radius is r.";

static void list_notes(const struct sky *sky, struct question *question)
{
    for (int i = 0; i < sky->givens.count; i++) {
        const bool follows = text_equal(sky->givens.items[i].name, "then");
        /* Over a chart, two short ones share a line. */
        const bool shares = !sky->fog && i % 2 == 1 &&
                            strlen(sky->givens.items[i - 1].name) +
                                    strlen(sky->givens.items[i].name) +
                                    strlen(sky->givens.items[i].value) <=
                                SHARED_LINE_MAX;
        text_add(&question->given, "%s%s%s %s",
                 follows  ? ", "
                 : shares ? "\u2003"
                 : i      ? "\n"
                          : "",
                 sky->givens.items[i].name, follows ? "" : ":", sky->givens.items[i].value);
    }
}

static void draw_ship(struct figure *figure, struct vec at, const char *name, struct vec away)
{
    figure_circle(figure, stroke_black, at, 3.5);
    figure_label(figure, at, vec_scale(vec_unit(away), 7), "%s", name);
}

static void draw_chart(const struct sky *sky, const char *goal, struct figure *figure)
{
    const struct vec low = pair_vec(sky->low);
    figure->scale = vec_of(SQUARE_PX, SQUARE_PX);
    figure_grid(figure, &(struct squared_paper){
                            low, vec_add(low, vec_of(SKY_WIDTH, SKY_HEIGHT)), {1, 1}, {2, 2}, ""});
    for (int i = 0; i < sky->rock_count; i++) {
        figure_circle(figure, stroke_grey, pair_vec(sky->rocks[i]), ROCK_RADIUS * SQUARE_PX);
        figure_circle(figure, stroke_black, pair_vec(sky->rocks[i]), 1);
    }
    for (int i = 0; i < sky->beacon_count && !sky->fog; i++) {
        figure_circle(figure, stroke_white, sky->beacons[i], 4.5);
        figure_label(figure, sky->beacons[i], vec_of(0, 7), "%s",
                     sky->beacon_count == 1 ? goal : phrase_of("%c", 'A' + i).text);
    }
    draw_ship(figure, sky->ship, "ship", vec_of(0, 1));
}

static void print_beacons(const void *solved, struct question *question)
{
    static const char *const tasks[] = {
        "Stop on any two beacons, flying only right and up.",
        "Stop on every beacon, in an order that misses the rock.",
        "Stop on every beacon, in an order that misses the rocks.",
        "Stop on every beacon, in an order that the fuel allows.",
        "From the base, stop on two beacons that the fuel allows, then fly back.",
        "Beacons A and B each lie part of the way to a star. Stop on both, in an order that misses "
        "the rock.",
    };
    const struct tour *tour = solved;
    const struct sky *sky = &tour->sky;
    struct text order = {0};
    text_add(&question->rules,
             "The ship flies straight legs, and each starts where the last one ended. Write a leg "
             "as (across, up). Left and down are negative.%s",
             tour->tank ? " A leg of (3,−2) burns 3 + 2 = 5 fuel." : "");
    text_add(&question->task, "%s", tasks[sky->stage]);
    question->room = sky->givens.count ? 2 : 0;
    question->has_other_answers = tour->route_count > 1;
    list_notes(sky, question);
    if (!tour->tank)
        draw_chart(sky, "beacon", &question->figure);
    for (int leg = 0; leg < sky->legs.count - tour_comes_home(tour); leg++)
        text_add(&order, "%s%s", leg ? ", " : "", vector_tour_name(tour, tour->route[leg]));
    question_blank(question, "Order", "", "%s", text_string(&order));
    for (int leg = 0; leg < sky->legs.count; leg++)
        question_blank(question, phrase_of("Leg %d", leg + 1).text, "", "%s",
                       PAIR(sky->legs.items[leg]));
    text_free(&order);
}

static void print_gale(const void *solved, struct question *question)
{
    const struct gale *gale = solved;
    const struct legs *legs = &gale->sky.legs;
    text_add(&question->rules, "On each leg, a ship moves by the vector that was set plus the "
                               "wind. Write a vector as (across, up).");
    if (gale->probe_count)
        text_add(&question->task,
                 "A probe flew %s. Find the wind, then the vector to set so that the ship reaches "
                 "the beacon in one leg.",
                 gale->probe_count > 1 ? "two legs, with the same wind on each"
                                       : "one leg in the wind");
    else
        text_add(&question->task, "%s",
                 legs->count > 1 ? "Which vectors must be set to fly to A, then from A to B?"
                                 : "Which vector must be set to reach the beacon?");
    question->room = 2;
    list_notes(&gale->sky, question);
    draw_chart(&gale->sky, "beacon", &question->figure);
    if (gale->probe_count)
        question_blank(question, "Wind", "", "%s", PAIR(gale->winds[0]));
    for (int leg = 0; leg < legs->count; leg++)
        question_blank(question,
                       legs->count == 1 ? "Vector"
                       : leg            ? "A to B"
                                        : "Ship to A",
                       "", "%s", PAIR(legs->items[leg]));
}

static void print_thrust(const void *solved, struct question *question)
{
    const struct thrust *thrust = solved;
    text_add(&question->rules,
             "The ship starts at (0,0). Each burn of a thruster moves it by that thruster's "
             "vector.%s%s%s",
             thrust->reverses ? " A negative number of burns moves it the opposite way." : "",
             thrust->sky.rock_count ? " One thruster makes all its burns before the other starts."
                                    : "",
             thrust->sky.rock_count ? rock_rule : "");
    text_add(&question->task, "How many burns %sreach the beacon?",
             thrust->count > 1 ? "of each thruster " : "");
    if (thrust->fuel)
        text_add(&question->task, " There is fuel for only %d in all.", thrust->fuel);
    if (thrust->sky.rock_count)
        text_add(&question->task, " Which must fire first?");
    question->has_other_answers = thrust->fuel > 0;
    question->room = 2;
    list_notes(&thrust->sky, question);
    draw_chart(&thrust->sky, "beacon", &question->figure);
    for (int i = 0; i < thrust->count; i++)
        question_blank(question, (const char[]){(char)('a' + i), '\0'}, "", "%d", thrust->burns[i]);
    if (thrust->sky.rock_count)
        question_blank(question, "First", "", "%c", 'a' + thrust->first);
}

static void draw_north(struct figure *figure, double length)
{
    figure_arrow(figure, stroke_thin, vec_of(0, 0), vec_of(0, length));
    figure_label(figure, vec_of(0, length), vec_of(0, 4), "N");
}

static void print_offset(const struct bearing *bearing, struct question *question)
{
    struct figure *figure = &question->figure;
    const struct pair offset = bearing->offset;
    const struct vec end =
        vec_scale(pair_vec(offset), (double)SKETCH_PX / max_int(abs(offset.x), abs(offset.y)));
    const struct vec sides = {copysign(1, end.x), copysign(1, end.y)};
    const struct vec corner = {0, end.y};
    text_add(&question->task, "The beacon is %d km %s and %d km %s of the ship. %s", abs(offset.x),
             offset.x < 0 ? "west" : "east", abs(offset.y), offset.y < 0 ? "south" : "north",
             bearing->sets_heading ? "With a calculator, find its bearing and its distance, each "
                                     "to the nearest whole number."
                                   : "How far away is it, in a straight line?");
    draw_north(figure, fmax(end.y, 0) + 26);
    figure_path(figure, stroke_dashed, (struct vec[]){{0, 0}, corner, end}, 3);
    figure_box(figure, stroke_thin, corner, vec_add(corner, vec_of(7 * sides.x, -7 * sides.y)));
    figure_line(figure, stroke_bold, vec_of(0, 0), end);
    figure_label(figure, vec_scale(corner, 0.5), vec_of(-5 * sides.x, 0), "%d km", abs(offset.y));
    figure_label(figure, vec_of(sides.x * fmax(24, fabs(end.x) / 2), end.y), vec_of(0, 6 * sides.y),
                 "%d km", abs(offset.x));
    figure_circle(figure, stroke_white, end, 4.5);
    figure_label(figure, end, vec_of(9 * sides.x, 0), "beacon");
    draw_ship(figure, vec_of(0, 0), "ship", vec_of(-sides.x, 0));
}

static void print_direction(const struct bearing *bearing, struct question *question)
{
    struct figure *figure = &question->figure;
    const struct sky *sky = &bearing->sky;
    const int from = sky->fog ? 0 : bearing->from;
    const struct vec end = vec_scale(bearing_way(from + bearing->turn), 0.7 * SKETCH_PX);
    if (sky->fog)
        text_add(&question->task,
                 "The ship flew out from its base on a bearing of %03d°. What is the bearing back "
                 "to the base?",
                 bearing->turn);
    else
        text_add(&question->task, "The beacon is %s of %s. What is its bearing from the ship?",
                 sky->givens.items[0].value, sky->givens.items[1].value);
    for (int point = QUARTER_TURN; point < FULL_TURN; point += QUARTER_TURN)
        figure_line(figure, stroke_dashed, vec_of(0, 0), vec_scale(bearing_way(point), 60));
    draw_north(figure, 60);
    figure_line(figure, stroke_bold, vec_of(0, 0), end);
    figure_angle(figure, vec_of(0, 0), QUARTER_TURN - from, -bearing->turn, "%d°",
                 abs(bearing->turn));
    if (bearing->turn < FULL_TURN - QUARTER_TURN)
        draw_ship(figure, vec_of(0, 0), sky->fog ? "base" : "ship",
                  sky->fog ? vec_of(-1, 1) : vec_of(-copysign(1, end.x), -copysign(1, end.y)));
    draw_ship(figure, end, sky->fog ? "ship" : "beacon", end);
}

static void print_bearing(const void *solved, struct question *question)
{
    const struct bearing *bearing = solved;
    text_add(&question->rules, "%sWork each answer out: do not measure.",
             bearing->sets_heading
                 ? "A bearing is the angle clockwise from north, in three figures. "
                 : "");
    question->figure.scale = vec_of(1, 1);
    (bearing->sets_fuel ? print_offset : print_direction)(bearing, question);
    if (bearing->sets_heading)
        question_blank(question, "Bearing", "°", "%03d", bearing->heading);
    if (bearing->sets_fuel)
        question_blank(question, "Distance", " km", "%d", bearing->fuel);
}

static void print_drift(const void *solved, struct question *question)
{
    const struct drift *drift = solved;
    struct text burns = {0};
    text_add(&question->rules,
             "The ship starts at rest at (0,0). On each turn a burn (across, up) is added to its "
             "velocity, and then it moves by that velocity. Each part of a burn is −1, 0 or 1. The "
             "burns (1,0) (1,0) (−1,0) (−1,0) give speeds of 1, 2, 1 and 0, so the ship stops at "
             "(4,0).%s",
             drift->sky.rock_count ? rock_rule : "");
    text_add(
        &question->task,
        "List burns that leave the ship on the pad with a velocity of (0,0), in at most %d turns.",
        drift->turns_allowed);
    list_notes(&drift->sky, question);
    draw_chart(&drift->sky, "pad", &question->figure);
    for (int turn = 0; turn < drift->plan.count; turn++)
        text_add(&burns, "%s%s", turn ? " " : "", PAIR(drift->plan.items[turn]));
    question_blank(question, "Burns", "", "%s", text_string(&burns))->lines = 2;
    question->has_other_answers = true;
    text_free(&burns);
}

static const struct paper_form forms[] = {{&vector_beacons_quest, print_beacons},
                                          {&vector_thrust_quest, print_thrust},
                                          {&vector_gale_quest, print_gale},
                                          {&vector_bearing_quest, print_bearing},
                                          {&vector_drift_quest, print_drift}};

const struct paper vector_paper = {.forms = forms, .form_count = COUNT_OF(forms)};
