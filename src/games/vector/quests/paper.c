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
    " The ship flies in straight lines, and must not touch the grey rock.";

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

static void draw_depots(const struct sky *sky, struct figure *figure)
{
    for (int i = 0; i < sky->depot_count; i++) {
        figure_circle(figure, stroke_grey, pair_vec(sky->depots[i]), 3.5);
        figure_label(figure, pair_vec(sky->depots[i]), vec_of(0, 6), "%c", 'P' + i);
    }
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
    draw_depots(sky, figure);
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
    };
    const struct tour *tour = solved;
    const struct sky *sky = &tour->sky;
    struct text order = {0};
    text_add(&question->rules,
             "The ship flies straight legs, and each starts where the last one ended. Write a leg "
             "as (across, up). Left and down are negative.%s",
             tour->tank ? " A leg of (3,−2) burns 3 + 2 = 5 fuel." : "");
    if (tour_star_count(tour))
        vector_beacons_quest.ask(tour, &question->task);
    else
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
             thrust_has_order(thrust) ? " One thruster makes all its burns before the other starts."
                                      : "",
             thrust->sky.rock_count    ? rock_rule
             : thrust->sky.depot_count ? " The change must be made on a depot."
                                       : "");
    text_add(&question->task, "How many burns of each thruster reach the beacon?");
    if (thrust->fuel)
        text_add(&question->task, " There is fuel for only %d in all.", thrust->fuel);
    if (thrust_has_order(thrust))
        text_add(&question->task, " Which must fire first?");
    question->has_other_answers = thrust->fuel > 0;
    question->room = 2;
    list_notes(&thrust->sky, question);
    draw_chart(&thrust->sky, "beacon", &question->figure);
    for (int i = 0; i < thrust->count; i++)
        question_blank(question, (const char[]){(char)('a' + i), '\0'}, "", "%d", thrust->burns[i]);
    if (thrust_has_order(thrust))
        question_blank(question, "First", "", "%c", 'a' + thrust->first);
}

static void draw_north(struct figure *figure, struct vec from, double length)
{
    figure_arrow(figure, stroke_thin, from, vec_add(from, vec_of(0, length)));
    figure_label(figure, vec_add(from, vec_of(0, length)), vec_of(0, 4), "N");
}

/* Only the directions are true. */
static void draw_pirates(const struct bearing *bearing, struct figure *figure)
{
    figure->scale = vec_of(SKETCH_PX / 2.0, SKETCH_PX / 2.0);
    draw_north(figure, vec_of(1.7, -0.3), 0.6);
    for (int i = 0; i < bearing->count; i++) {
        const struct vec at = vec_unit(pair_vec(bearing->pirates[i].at));
        figure_line(figure, stroke_dashed, vec_of(0, 0), at);
        figure_circle(figure, stroke_grey, at, 3.5);
        figure_label(figure, at, vec_scale(at, 7), "%c", 'A' + i);
    }
    figure_circle(figure, stroke_black, vec_of(0, 0), 3.5);
}

static void print_bearing(const void *solved, struct question *question)
{
    static const char *const notes[] = {
        "Distances are in km.",
        "“20° S of E” means: face east, then turn 20° towards south.",
        "Most bearings are given from the pirate to the ship.",
        "Distances are in km. Use a calculator, and round to whole numbers.",
    };
    const struct bearing *bearing = solved;
    struct text order = {0};
    text_add(&question->rules,
             "Pirates surround your ship, the black dot. You zap one each turn, and each by the "
             "turn that is given.%s%s %s Work each answer out: do not measure.",
             bearing->sets_range ? " You cannot zap one that is beyond that turn's reach." : "",
             bearing->sets_heading ? " You cannot zap one that is in that turn's glare. A bearing "
                                     "is the angle clockwise from north, in three figures."
                                   : "",
             notes[bearing->stage]);
    text_add(&question->task, "Find each pirate's %s from the ship, and an order to zap them in.",
             !bearing->sets_heading ? "distance"
             : bearing->sets_range  ? "bearing and distance"
                                    : "bearing");
    for (int i = 0; i < bearing->count; i++) {
        text_add(&question->given, "%s, by turn %d\n", vector_bearing_sighting(bearing, i).text,
                 bearing->pirates[i].due);
        question_blank(question, phrase_of("%c", 'A' + i).text, "", "%s",
                       vector_bearing_plan_text(bearing, i).text);
        text_add(&order, "%s%c", i ? ", " : "", 'A' + bearing->zapped[i]);
    }
    vector_bearing_list_turns(bearing, &question->given);
    question_blank(question, "Order", "", "%s", text_string(&order));
    question->has_other_answers = vector_bearing_orders(bearing, 0) > 1;
    question->room = 2;
    draw_pirates(bearing, &question->figure);
    text_free(&order);
}

static void print_drift(const void *solved, struct question *question)
{
    const struct drift *drift = solved;
    struct text burns = {0};
    text_add(&question->rules,
             "The ship starts at rest at (0,0). On each turn a burn (across, up) is added to its "
             "velocity, and then it moves by that velocity. Each part of a burn is −1, 0 or 1. The "
             "burns (1,0) (1,0) (−1,0) (−1,0) give velocities across of 1, 2, 1 and 0, so the ship "
             "stops at "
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
