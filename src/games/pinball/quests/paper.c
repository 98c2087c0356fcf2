/* The quests on paper. */
#include "engine/paper.h"

#include "base/alloc.h"
#include "base/numbers.h"
#include "games/pinball/quests/chase.h"
#include "games/pinball/quests/images.h"
#include "games/pinball/quests/orbit.h"
#include "games/pinball/quests/periscope.h"

enum { SKETCH_WIDTH_PX = 270, SKETCH_HEIGHT_PX = 190, GRID_WIDTH_PX = 600, GRID_HEIGHT_PX = 300 };
enum { WEB_WIDTH_PX = 520, WEB_HEIGHT_PX = 190 };
enum { SQUARE_PX = 15, RIM_PX = 70, STUDS_NUMBERED_MAX = 20 };

struct extent {
    struct vec low, high;
};

static void extend(struct extent *extent, struct vec point)
{
    extent->low = vec_of(fmin(extent->low.x, point.x), fmin(extent->low.y, point.y));
    extent->high = vec_of(fmax(extent->high.x, point.x), fmax(extent->high.y, point.y));
}

static void fit(struct figure *figure, struct extent extent, int width, int height, double most)
{
    const struct vec size = vec_sub(extent.high, extent.low);
    const double scale = fmin(most, fmin(width / fmax(size.x, 1), height / fmax(size.y, 1)));
    figure->scale = vec_of(scale, scale);
}

/* It takes in the origin and every mirrored room, and so says nothing of where the image is. */
static void draw_squares(const struct images *images, struct figure *figure)
{
    const struct room *room = &images->table.room;
    struct extent extent = {0};
    for (int first = 0; first <= images->folds.count; first++) {
        struct folds last = {.count = images->folds.count - first};
        for (int i = 0; i < last.count; i++)
            last.lines[i] = images->folds.lines[first + i];
        for (int i = 0; i < room->wall_count; i++) {
            const struct vec corner = pinball_unfolded(&last, room->walls[i].from, last.count);
            extend(&extent, vec_of(round(corner.x) - 1, round(corner.y) - 1));
            extend(&extent, vec_of(round(corner.x) + 1, round(corner.y) + 1));
        }
    }
    fit(figure, extent, GRID_WIDTH_PX, GRID_HEIGHT_PX, SQUARE_PX);
    figure_grid(figure, &(struct squared_paper){extent.low, extent.high, {1, 1}, {2, 2}, ""});
}

static void print_images(const void *solved, struct question *question)
{
    const struct images *images = solved;
    const struct room *room = &images->table.room;
    struct figure *figure = &question->figure;
    text_add(&question->rules,
             "To bounce off a wall and hit the target T, the ball B is aimed at the target's "
             "mirror image in that wall.%s",
             images->folds.count > 1 ? " With several walls, each image is mirrored in turn." : "");

    draw_squares(images, figure);
    for (int i = 0; i < room->wall_count; i++)
        figure_line(figure, (struct stroke){.width = 1.5}, room->walls[i].from, room->walls[i].to);
    for (int i = 0; i < images->folds.count; i++) {
        const struct wall *wall = &images->folds.lines[i];
        text_add(&question->given, "%s %s\n", i ? "then off" : "It must bounce off",
                 pinball_line_name(wall).text);
        figure_line(figure, (struct stroke){.width = 4}, wall->from, wall->to);
    }

    text_add(&question->task, "B is at %s, and T at %s. Where must the ball be aimed?",
             pinball_place(room->launcher).text, pinball_place(images->target).text);
    figure_label(figure, room->launcher, vec_of(4, 3), "B");
    figure_label(figure, images->target, vec_of(5, 3), "T");
    figure_circle(figure, stroke_black, room->launcher, 3);
    figure_circle(figure, stroke_white, images->target, 4);
    question_blank(question, "Aim at", "", "%s", pinball_place(images->marker).text);
    question->room = images->folds.count;
}

static void draw_web(const struct chase *chase, struct figure *figure)
{
    const struct web *web = &chase->web;
    struct extent extent = {web->points[0], web->points[0]};
    for (const char *letter = pinball_web_sketch(web)->order; *letter; letter++)
        extend(&extent, web->points[pinball_web_point(web, *letter)]);
    fit(figure, extent, WEB_WIDTH_PX, WEB_HEIGHT_PX, SQUARE_PX);
    for (int a = 0; a < WEB_POINTS; a++)
        for (int b = 0; b < a; b++)
            if (web_joins(web, a, b))
                figure_line(figure, web_has_lane(web, a, b) ? stroke_thin : stroke_dashed,
                            web->points[a], web->points[b]);
    for (const char *letter = pinball_web_sketch(web)->order; *letter; letter++) {
        const int point = pinball_web_point(web, *letter);
        const struct vec at = web->points[point];
        figure_label(figure, at, vec_of(0, 2 * at.y > extent.low.y + extent.high.y ? 6 : -6),
                     "%c%s", *letter,
                     point == chase->tube                     ? " (tube)"
                     : ints_contain(chase->gems, GEMS, point) ? " (gem)"
                                                              : "");
    }
}

static void print_chase(const void *solved, struct question *question)
{
    struct chase chase = *(const struct chase *)solved;
    const struct web *web = &chase.web;
    const struct trail route = chase.play.trail;
    struct text cups = {0};
    struct text angles = {0};
    chase.play = chase_logged(&chase, 0)->before;
    text_add(&question->rules,
             "A ball is kicked along the lanes from letter to letter, never straight back. It must "
             "collect a gem, then reach the tube. Each kick needs the angle between the lane that "
             "the ball came by and the lane that it takes. Only some of those can be worked out: "
             "find a route that uses no others, and give your reasons. Do not measure.");
    text_add(&question->task, "The ball has come from %c to %c, and has %d kicks. %s",
             WEB_LETTERS[route.cups[0]], WEB_LETTERS[route.cups[1]], chase.kicks,
             pinball_chase_premise(&chase).text);
    draw_web(&chase, &question->figure);
    for (int i = 0; i < chase.given_count; i++) {
        const struct web_angle *mark = &web->angles[chase.marks[i]];
        figure_angle(&question->figure, web->points[mark->vertex],
                     pinball_web_heading(web, mark->vertex, mark->from),
                     pinball_web_turn(web, mark->from, mark->vertex, mark->to), "%d°",
                     mark->degrees);
        text_add(&question->given, "%s∠%s = %d°", i ? ",\u2003" : "",
                 pinball_web_name(web, chase.marks[i]).text, mark->degrees);
    }
    for (const int *cup = route.cups + 2; cup < route.cups + route.count; cup++) {
        text_add(&cups, "%s%c", cups.length ? ", " : "", WEB_LETTERS[*cup]);
        text_add(&angles, "%s%d°", angles.length ? ", " : "",
                 web->angles[web->angle_of[cup[-2]][cup[-1]][*cup]].degrees);
    }
    question_blank(question, "Kick to", "", "%s", text_string(&cups))->lines = 1;
    question_blank(question, "Angles", "", "%s", text_string(&angles))->lines = 1;
    question->has_other_answers = true;
    pinball_chase_tell_route(&chase, true, &question->working);
    text_free(&cups);
    text_free(&angles);
}

static void draw_beam(const struct periscope *periscope, struct figure *figure)
{
    const struct vec *stations = periscope->stations;
    struct extent extent = {0};
    for (int i = 0; i <= periscope->legs; i++)
        extend(&extent, stations[i]);
    fit(figure, extent, SKETCH_WIDTH_PX - 50, SKETCH_HEIGHT_PX - 60, 2.2);
    for (int i = 0; i < periscope->legs; i++) {
        figure_line(figure, stroke_thin, stations[i], stations[i + 1]);
        figure_arrow(figure, stroke_thin, stations[i],
                     vec_lerp(stations[i], stations[i + 1], 0.55));
    }
    for (int i = 0; i <= periscope->legs; i++) {
        const struct vec in = i ? vec_at_angle(periscope->headings[i - 1]) : vec_of(0, 0);
        const struct vec out =
            i < periscope->legs ? vec_at_angle(periscope->headings[i]) : vec_of(0, 0);
        const struct vec away = vec_scale(vec_unit(vec_sub(in, out)), 9);
        const bool is_mirror = i > 0 && i <= periscope->count;
        figure_circle(figure, is_mirror ? stroke_white : stroke_black, stations[i], 4);
        if (is_mirror)
            figure_label(figure, stations[i], away, "M%d", i);
        else
            figure_label(figure, stations[i], away, i ? "sensor" : "lamp");
    }
}

static void print_periscope(const void *solved, struct question *question)
{
    const struct periscope *periscope = solved;
    const struct table *table = &periscope->table;
    text_add(
        &question->rules,
        "Headings run anticlockwise: 0° is right, and 90° is up. So do mirrors: 0° lies flat, and "
        "90° stands upright. Give a mirror's angle from 0° to 179°. Work it out: do not measure.");
    text_add(&question->task, "%s",
             periscope->returns
                 ? "Which angles send the beam to M2, and back to the lamp the way it came?"
             : periscope->count > 1 ? "Which angles of the mirrors steer the beam to the sensor?"
                                    : "Which angle of the mirror steers the beam to the sensor?");
    for (int i = 0; i < table->givens.count; i++)
        text_add(&question->given, "%s%s %s\n", table->givens.items[i].name,
                 i < periscope->legs ? ": heading" : "", table->givens.items[i].value);
    draw_beam(periscope, &question->figure);
    for (int i = 0; i < periscope->count; i++)
        if (i != periscope->stuck)
            question_blank(question, (const char[]){'M', (char)('1' + i), '\0'}, "°", "%d",
                           periscope->mirrors[i]);
}

/* The shot is drawn at one angle in every puzzle, so that a protractor is no help. */
static void draw_round_table(const struct orbit *orbit, const char *angle, struct figure *figure)
{
    enum { DRAWN_DEGREES = 55 };
    const struct vec home = orbit_rim(0);
    figure->scale = vec_of(RIM_PX, RIM_PX);
    figure_circle(figure, stroke_bold, vec_of(0, 0), RIM_PX);
    figure_circle(figure, stroke_black, vec_of(0, 0), 1);
    figure_line(figure, stroke_dashed, vec_add(home, vec_of(-1.2, 0)),
                vec_add(home, vec_of(1.2, 0)));
    figure_label(figure, vec_add(home, vec_of(1.2, 0)), vec_of(4, 0), "tangent");
    figure_arrow(figure, stroke_thin, home,
                 vec_add(home, vec_scale(vec_at_angle(DRAWN_DEGREES), 0.9)));
    figure_angle(figure, home, 0, DRAWN_DEGREES, "%s", angle);
    for (int stud = 0; stud < (orbit_shows_studs(orbit) ? orbit->studs : 1); stud++) {
        const struct vec at = vec_at_angle((double)FULL_TURN * stud / orbit->studs - QUARTER_TURN);
        figure_circle(figure, stroke_black, at, 2);
        if (orbit_shows_studs(orbit) && stud % (orbit->studs > STUDS_NUMBERED_MAX ? 5 : 1) == 0)
            figure_label(figure, at, vec_scale(at, 5), "%d", stud);
    }
    for (int i = 0; orbit->table.stage == POLYGONS && i < GOLD_STUDS + orbit->bomb_count; i++) {
        const int place = i < GOLD_STUDS ? orbit->gold[i] : orbit->bombs[i - GOLD_STUDS];
        figure_circle(figure, i < GOLD_STUDS ? stroke_white : stroke_black, orbit_rim(place), 4);
        figure_label(figure, orbit_rim(place), vec_scale(orbit_rim(place), 7), "%d°", place);
    }
}

static void print_orbit(const void *solved, struct question *question)
{
    const struct orbit *orbit = solved;
    const int stage = orbit->table.stage;
    text_add(&question->rules,
             "A ball is shot from the rim of a round table, at x° to the tangent. It bounces along "
             "equal chords%s. The angle is not drawn to scale.",
             orbit_shows_studs(orbit) ? ", and the studs are evenly spaced" : "");
    if (stage == POLYGONS)
        text_add(&question->task,
                 "Which x comes home in one lap, hitting the white studs, %d° and %d° round the "
                 "centre, but no black bomb?",
                 orbit->gold[0], orbit->gold[1]);
    else if (stage == STARS)
        text_add(&question->task,
                 "Which x draws a star through all %d studs, with chords that each go between %d° "
                 "and %d° round the centre?",
                 orbit->studs, orbit->ring, orbit->hub);
    else if (stage == GIVEN_ORDER)
        text_add(&question->task, "Which x hits the %d studs in the order 0, %d, %d and so on?",
                 orbit->studs, orbit->step, 2 * orbit->step % orbit->studs);
    else if (stage == LAPS)
        text_add(&question->task,
                 "Which x brings the ball home after exactly %d chords and %d laps?", orbit->studs,
                 orbit->step);
    else
        text_add(&question->task, "x is %d°. After how many chords does the ball first come home?",
                 orbit->aim);
    draw_round_table(orbit, "x", &question->figure);
    if (stage == CLOSING)
        question_blank(question, "Chords", "", "%d", orbit->chords);
    else if (stage == GIVEN_ORDER)
        question_blank(question, "x =", "°", "%d", orbit->aim);
    else
        question_blank(question, "x =", "°", "%d° or %d", orbit->aim, HALF_TURN - orbit->aim);
}

static const struct paper_form forms[] = {{&pinball_images_quest, print_images},
                                          {&pinball_chase_quest, print_chase},
                                          {&pinball_periscope_quest, print_periscope},
                                          {&pinball_orbit_quest, print_orbit}};

const struct paper pinball_paper = {.forms = forms, .form_count = COUNT_OF(forms)};
