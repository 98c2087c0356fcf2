/* Chase on screen: the figure with its marked angles, and a shape that lights up at each kick. */
#include "games/pinball/quests/chase.h"
#include "games/pinball/view/quest_table.h"
#include "gfx/write.h"

#include <stdlib.h>
#include <string.h>

enum { TUBE_DOTS = 7, LETTER_GAP = 3, MARKS_PER_ROW = 2, CLICK_DOTS = 14 };
enum { NAME_COLUMNS = 4, CRAMPED_ROWS = 13, FLEE_MS = 1100 };
enum { COST_OF_LINE = 2, COST_OF_WALL = 4, COST_OF_TEXT = 100 };

static const char *const unknowns[KICKERS] = {"x", "y", "z"};
static const colour lamps[KICKERS] = {RGB(0xff9f5f), RGB(0x5fafff), RGB(0xaf87ff)};
static const colour glows[KICKERS] = {RGB(0x46301e), RGB(0x1c3454), RGB(0x3a2a58)};

static struct vec dots_of(const struct table_view *view, const struct chase *chase, char letter)
{
    return table_dots(view, chase_point(chase, letter));
}

static struct vec way_between(const struct chase *chase, char from, char to)
{
    return vec_unit(vec_sub(chase_point(chase, to), chase_point(chase, from)));
}

static int kicker_in_hand(const struct quest_scene *quest)
{
    int kicker = KICKERS - 1;
    while (kicker > 0 && !text_equal(quest->scene->focus.name, unknowns[kicker]))
        kicker--;
    return kicker;
}

/* On Enter, so that a Space meant to skip the run leaves the miss on show. */
static void offer_serve(struct view_report *report)
{
    report->controls.count = 0;
    report->keys = "the targets will move";
    struct control *serve = controls_add_button(&report->controls, "serve", K_ENTER, "Serve again");
    serve->move = "serve";
    serve->ink = COLOUR_GOLD;
}

static void offer_kickers(const struct table_view *view, const struct quest_scene *quest,
                          struct view_report *report)
{
    const struct chase *chase = quest->board;
    struct table_view sliders = *view;
    rect_take_left(&sliders.console, NAME_COLUMNS);
    rect_take_top(&sliders.console, chase->passed);
    report->keys = "type or ← → set   ↑ ↓ choose";
    for (int kicker = chase->passed; kicker < KICKERS; kicker++)
        pinball_table_slider(&sliders, report, unknowns[kicker], 1, HALF_TURN - 1,
                             chase->aims[kicker], "°");
    if (!chase->table.won && (!quest->planning || kicker_in_hand(quest) < chase->passed))
        quest->scene->focus = (struct focus){.name = unknowns[chase->passed]};
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct table_view *view = self;
    const struct chase *chase = quest->board;
    struct vec low;
    struct vec high;
    pinball_table_update(view, quest, (chase->marked_count + 1) / MARKS_PER_ROW,
                         "Type x, then Space. Miss, and the targets run off!", report);
    if (chase->is_out)
        offer_serve(report);
    else
        offer_kickers(view, quest, report);
    pinball_room_bounds(&chase->table.room, &low, &high);
    view->viewport = viewport_fit(
        rect_inset(view->picture, 1, chase->table.stage != REGULAR_POLYGON), low, high);
}

static bool input(void *self, const struct quest_scene *quest, const struct input *input)
{
    const struct chase *chase = quest->board;
    if (chase->is_out)
        return input_is_key(input, K_ENTER) && scene_move(quest->scene, "serve");
    for (int kicker = chase->passed; kicker < KICKERS; kicker++)
        if (input_is_key(input, (uint32_t)CHASE_UNKNOWNS[kicker]) ||
            (input->kind == INPUT_PRESS &&
             vec_distance(plot_cell_centre(input->x, input->y),
                          dots_of(self, chase, CHASE_ROUTE[kicker])) < CLICK_DOTS / 2.0)) {
            quest->scene->focus = (struct focus){.name = unknowns[kicker]};
            return true;
        }
    return false;
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    (void)self;
    scene_move(quest->scene, "angle %s %d", action->name, action->value);
}

static struct pacing pace(const void *board, const struct event *event)
{
    return event->type == &pinball_serve_event ? (struct pacing){FLEE_MS, .hold = HOLD_SKIPPABLE}
                                               : pinball_table_pace(board, event);
}

struct wedge {
    struct vec at;
    double from, sweep, radius;
};

static struct wedge wedge_of(const struct table_view *view, const struct chase *chase,
                             const struct chase_angle *angle)
{
    const struct vec a = way_between(chase, angle->name[1], angle->name[0]);
    const struct vec b = way_between(chase, angle->name[1], angle->name[2]);
    const double size = clamp(view->picture.h / 2.8, 4, 11);
    return (struct wedge){dots_of(view, chase, angle->name[1]),
                          vec_angle(vec_cross(a, b) > 0 ? a : b), angle->degrees,
                          size * (angle->degrees < 56   ? 1.5
                                  : angle->degrees > 89 ? 0.7
                                                        : 1)};
}

/* Without Braille, a narrow angle's arc moves out until it has a cell between the arms. */
static void draw_arc(struct canvas *canvas, struct wedge *wedge, colour value)
{
    const struct vec way = vec_at_angle(wedge->from + wedge->sweep / 2);
    for (int step = 0; canvas->tier != GLYPHS_FULL && step < 2 * DOTS_DOWN; step++) {
        const struct vec at = dots_towards(wedge->at, way, wedge->radius);
        const struct cell *cell = canvas_cell(canvas, plot_column(at), plot_row(at));
        if (!cell || cell->glyph == ' ')
            break;
        wedge->radius++;
    }
    pinball_draw_arc(canvas, value, wedge->at, wedge->radius, wedge->from,
                     wedge->from + wedge->sweep);
}

/* In ASCII a degree mark is a tick, which would be lost among the lines. */
static struct phrase size_of(const struct canvas *canvas, int degrees)
{
    return phrase_of("%d%s", degrees, canvas->tier == GLYPHS_ASCII ? "" : "°");
}

static int cost_of_place(struct canvas *canvas, int x, int y, int width)
{
    int cost = 0;
    for (int column = x - 1; column <= x + width; column++) {
        const struct cell *cell = canvas_cell(canvas, column, y);
        if (cell && cell->style.flags)
            return COST_OF_TEXT;
        if (cell && cell->glyph != ' ' && column >= x && column < x + width)
            cost += cell->style.ink == PINBALL_WALL ? COST_OF_WALL : COST_OF_LINE;
    }
    return cost;
}

/* A size stays on the line that halves its angle, or it could be read as its neighbour's. */
static void write_size(struct canvas *canvas, struct wedge wedge, colour value, const char *text)
{
    const struct vec way = vec_at_angle(wedge.from + wedge.sweep / 2);
    const int width = write_width(canvas, text);
    struct rect best = {0};
    int least = COST_OF_TEXT;
    for (int gap = 2; gap < 2 + 2 * DOTS_DOWN; gap++) {
        const struct vec at = dots_towards(wedge.at, way, wedge.radius + gap + width * fabs(way.x));
        const int x = round_int(at.x / DOTS_ACROSS - width / 2.0);
        const int cost = 2 * gap + cost_of_place(canvas, x, plot_row(at), width);
        if (cost < least) {
            least = cost;
            best = rect_of(x, plot_row(at), width, 1);
        }
    }
    if (best.w > 0)
        write_text(canvas, best.x, best.y, bold(value), text);
}

static void draw_route(const struct table_view *view, const struct chase *chase,
                       struct canvas *canvas)
{
    struct pen dashed = pen_dashed(COLOUR_MUTED, 2, canvas->tier == GLYPHS_FULL);
    for (int kicker = 0; kicker < KICKERS; kicker++)
        plot_line(canvas, &dashed, dots_of(view, chase, CHASE_ROUTE[kicker]),
                  dots_of(view, chase, CHASE_ROUTE[kicker + 1]));
    const struct vec way = way_between(chase, 'Q', 'T');
    for (int side = -1; side <= 1; side += 2) {
        const struct vec lip =
            dots_towards(dots_of(view, chase, 'T'), vec_of(-way.y, way.x), 2 * side);
        plot_line(canvas, &(struct pen){.ink = COLOUR_GOLD, .covers = true}, lip,
                  dots_towards(lip, way, TUBE_DOTS));
    }
}

/* The shape's points run anticlockwise. */
static bool is_inside(const struct chase *chase, const char *shape, struct vec point)
{
    for (; shape[1]; shape++)
        if (vec_cross(vec_sub(chase_point(chase, shape[1]), chase_point(chase, shape[0])),
                      vec_sub(point, chase_point(chase, shape[0]))) < 0)
            return false;
    return true;
}

/* The outline of a kicker's reason is traced, and a closed one floods from the kicker. */
static void light_shape(const struct table_view *view, const struct chase *chase, int kicker,
                        double share, struct canvas *canvas)
{
    const char *shape = pinball_chase_goal(chase, kicker)->shape;
    const int edges = (int)strlen(shape) - 1;
    const struct rect area = view->picture;
    const struct vec source = dots_of(view, chase, CHASE_ROUTE[kicker]);
    for (int edge = 0; edge < edges * share; edge++) {
        const struct vec from = dots_of(view, chase, shape[edge]);
        plot_line(
            canvas, &(struct pen){.ink = lamps[kicker]}, from,
            vec_lerp(from, dots_of(view, chase, shape[edge + 1]), fmin(edges * share - edge, 1)));
    }
    if (shape[0] != shape[edges] || canvas->few_colours || kicker >= chase->passed)
        return;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) {
            struct cell *cell = canvas_cell(canvas, x, y);
            if (cell &&
                vec_distance(plot_cell_centre(x, y), source) < share * area.w * DOTS_ACROSS &&
                is_inside(chase, shape, viewport_pick(&view->viewport, x, y)))
                cell->style.paper = glows[kicker];
        }
}

/* The angle between where the ball should have gone and where it went. */
static void draw_gap(const struct table_view *view, const struct chase *chase,
                     struct canvas *canvas)
{
    const int kicker = chase->passed;
    const int off = chase->aims[kicker] - chase->design.angles[kicker];
    const struct vec at = dots_of(view, chase, CHASE_ROUTE[kicker]);
    const struct vec end = table_dots(view, chase->table.shot.points[kicker + 1]);
    const double meant =
        vec_angle(way_between(chase, CHASE_ROUTE[kicker], CHASE_ROUTE[kicker + 1]));
    const double went = meant + off * pinball_chase_sense(chase, kicker);
    const double radius =
        0.7 * fmin(vec_distance(at, end),
                   vec_distance(at, dots_of(view, chase, CHASE_ROUTE[kicker + 1])));
    const struct vec middle = vec_at_angle((meant + went) / 2);
    plot_arc(canvas, &(struct pen){.ink = COLOUR_WARN, .behind = true}, at, radius,
             fmin(meant, went), fmax(meant, went));
    pinball_tag(canvas, dots_towards(at, middle, radius), middle, 1, reversed(COLOUR_WARN),
                phrase_of("%d° off", abs(off)).text);
}

/* A corner's size goes beside its letter, outside the room. */
static void draw_corners(const struct table_view *view, const struct chase *chase,
                         struct canvas *canvas)
{
    for (int corner = 0; corner < chase_sides(chase); corner++) {
        const char letter = (char)('A' + corner);
        const struct vec way =
            vec_unit(vec_add(chase_outwards(chase, corner - 1), chase_outwards(chase, corner)));
        const struct vec at = dots_of(view, chase, letter);
        if (chase->table.stage == REGULAR_POLYGON) {
            plot_glyph(canvas, vec_of(at.x + copysign(LETTER_GAP + 1, way.x), at.y),
                       (uint32_t)letter, bold(COLOUR_TEXT));
            continue;
        }
        const int degrees = pinball_chase_corner_degrees(chase, letter);
        const struct phrase size =
            degrees ? phrase_of(" %s", size_of(canvas, degrees).text) : (struct phrase){""};
        const int x = plot_column(at) - (way.x > 0 ? write_width(canvas, size.text) : 0);
        const int y = plot_row(at) + (way.y > 0 ? -1 : 1);
        canvas_put(canvas, x, y, (uint32_t)letter, bold(COLOUR_TEXT));
        write_text(canvas, x + 1, y, bold(COLOUR_GOLD), size.text);
    }
}

static void draw_kickers(const struct table_view *view, const struct chase *chase, int in_hand,
                         struct canvas *canvas)
{
    plot_glyph(canvas, dots_of(view, chase, 'T'), 'T', reversed(COLOUR_GOLD));
    for (int kicker = 0; kicker < KICKERS; kicker++)
        plot_glyph(canvas, dots_of(view, chase, CHASE_ROUTE[kicker]), (uint32_t)CHASE_ROUTE[kicker],
                   reversed(kicker == in_hand ? PINBALL_PLAN : PINBALL_LAUNCHER));
}

/* A small polygon has room for one kick's angles. They are all that the kick needs. */
static bool is_cramped(const struct table_view *view, const struct chase *chase)
{
    return chase->table.stage == REGULAR_POLYGON && view->picture.h <= CRAMPED_ROWS;
}

static void draw_one_kick(const struct table_view *view, const struct chase *chase, int kicker,
                          struct canvas *canvas)
{
    const struct chase_angle *mark = &chase->marked[kicker];
    struct wedge own = wedge_of(view, chase, &pinball_chase_goal(chase, kicker)->angle);
    struct wedge given = wedge_of(view, chase, mark);
    draw_arc(canvas, &own, PINBALL_PLAN);
    draw_arc(canvas, &given, COLOUR_GOLD);
    draw_corners(view, chase, canvas);
    draw_kickers(view, chase, kicker, canvas);
    write_size(canvas, own, PINBALL_PLAN, unknowns[kicker]);
    /* There is room outside, but not above the ceiling or below the floor. */
    const struct vec out = chase_outwards(chase, chase->walls[kicker + 1]);
    const struct phrase size = size_of(canvas, mark->degrees);
    if (fabs(out.y) > 0.99)
        write_size(canvas, given, COLOUR_GOLD, size.text);
    else
        write_text(canvas,
                   plot_column(given.at) + (out.x > 0 ? 2 : -1 - write_width(canvas, size.text)),
                   plot_row(given.at), bold(COLOUR_GOLD), size.text);
}

static void draw_angles(const struct table_view *view, const struct quest_scene *quest, double lit,
                        struct canvas *canvas)
{
    const struct chase *chase = quest->board;
    struct {
        struct wedge wedge;
        colour ink;
        struct phrase size;
    } angles[KICKERS + MARKED_MAX];
    int count = 0;
    for (int kicker = 0; kicker < KICKERS; kicker++) {
        const bool is_proved = !quest->planning && kicker < fmin(lit, chase->passed);
        angles[count].wedge = wedge_of(view, chase, &pinball_chase_goal(chase, kicker)->angle);
        angles[count].ink = kicker < fmin(lit, chase->passed) ? lamps[kicker] : PINBALL_PLAN;
        angles[count++].size =
            is_proved ? size_of(canvas, chase->aims[kicker]) : phrase_of("%s", unknowns[kicker]);
    }
    for (int i = 0; i < chase->marked_count; i++) {
        const struct chase_angle *mark = &chase->marked[i];
        angles[count].wedge = wedge_of(view, chase, mark);
        angles[count].ink = COLOUR_GOLD;
        angles[count++].size = chase_is_corner(chase, mark->name[1])
                                   ? (struct phrase){""}
                                   : size_of(canvas, mark->degrees);
    }
    for (int i = 0; i < count; i++)
        draw_arc(canvas, &angles[i].wedge, angles[i].ink);
    draw_corners(view, chase, canvas);
    draw_kickers(view, chase, quest->planning && !chase->is_out ? kicker_in_hand(quest) : -1,
                 canvas);
    for (int i = 0; i < count; i++)
        write_size(canvas, angles[i].wedge, angles[i].ink, angles[i].size.text);
}

static void draw_held_ball(const struct table_view *view, const struct chase *chase,
                           struct canvas *canvas)
{
    const struct vec at = dots_of(view, chase, CHASE_ROUTE[chase->passed]);
    const double side = chase_outwards(chase, chase->walls[chase->passed]).x > 0.1 ? 1 : -1;
    plot_glyph(canvas, vec_of(at.x + side * DOTS_ACROSS, at.y), U'●', bold(COLOUR_BRIGHT));
}

/* The targets slide along their walls, and the angles wait until they have stopped. */
static void draw_flight(const struct table_view *view, const struct chase *chase, double share,
                        struct canvas *canvas)
{
    struct chase moving = *chase;
    for (int i = 0; i <= KICKERS; i++)
        moving.points[CHASE_ROUTE[i] - 'A'] =
            vec_lerp(chase->was[i], chase_point(chase, CHASE_ROUTE[i]), share);
    draw_route(view, &moving, canvas);
    draw_corners(view, &moving, canvas);
    draw_kickers(view, &moving, -1, canvas);
    draw_held_ball(view, &moving, canvas);
}

static void list_marks(const struct table_view *view, const struct chase *chase,
                       struct canvas *canvas)
{
    for (int i = 0; i < chase->marked_count; i++) {
        const int x = view->notes.x + i % MARKS_PER_ROW * view->notes.w / MARKS_PER_ROW;
        const int y = view->notes.y + i / MARKS_PER_ROW;
        write_format(canvas,
                     write_format(canvas, x, y, ink(COLOUR_TEXT), "%s ", chase->marked[i].name), y,
                     bold(COLOUR_GOLD), "%d°", chase->marked[i].degrees);
    }
}

static void write_link(const struct chase *chase, const struct chase_link *link, int x, int y,
                       colour value, struct canvas *canvas)
{
    write_text(canvas,
               write_format(canvas, x, y, bold(value), "%s %d° ",
                            pinball_chase_name(chase, link).text, link->angle.degrees),
               y, ink(COLOUR_TEXT), link->reason);
}

/* Every step from the marks to the angle that was missed. */
static void list_working(const struct table_view *view, const struct chase *chase,
                         struct canvas *canvas)
{
    const struct chase_link *goal = pinball_chase_goal(chase, chase->passed);
    int y = view->console.y;
    for (const struct chase_link *link = chase->chain; link <= goal; link++) {
        const colour value = link == goal ? COLOUR_WARN : PINBALL_PLAN;
        if (!pinball_chase_needs(chase, chase->passed, link))
            continue;
        write_link(chase, link, view->console.x, y++, value, canvas);
        if (*link->sum)
            write_text(canvas, view->console.x, y++, ink(value), link->sum);
    }
}

/* A kicker's row has its angle's name, then its slider until the kick has been made. With no
 * sliders on show, there is room for the sums. */
static void list_kickers(const struct table_view *view, const struct quest_scene *quest, double lit,
                         struct canvas *canvas)
{
    const struct chase *chase = quest->board;
    const bool has_sliders = quest->planning && !chase->is_out;
    const int x = view->console.x;
    const int rows = has_sliders ? 1 : 2 + (view->console.h >= 3 * KICKERS);
    for (int kicker = 0; kicker < KICKERS; kicker++) {
        const struct chase_link *goal = pinball_chase_goal(chase, kicker);
        const int y = view->console.y + kicker * rows;
        if (kicker >= fmin(lit, chase->passed)) {
            write_text(canvas, x, y, ink(PINBALL_PLAN), goal->angle.name);
            if (!has_sliders)
                write_text(canvas, x + NAME_COLUMNS, y, bold(PINBALL_PLAN), unknowns[kicker]);
            continue;
        }
        write_link(chase, goal, x, y, lamps[kicker], canvas);
        if (!has_sliders)
            write_text(canvas, x, y + 1, ink(lamps[kicker]), goal->sum);
    }
    struct table_view rest = *view;
    rect_take_top(&rest.console, KICKERS);
    if (has_sliders)
        pinball_table_draw_dial(&rest, chase->aims[kicker_in_hand(quest)], canvas);
}

static void draw_play(const struct table_view *view, const struct quest_scene *quest, double lit,
                      struct canvas *canvas)
{
    const struct chase *chase = quest->board;
    const bool is_held =
        !chase->is_out && !chase->table.won && !quest_cue_to_come(quest, &pinball_roll_event);
    draw_route(view, chase, canvas);
    pinball_table_draw_trail(view, quest, canvas);
    /* Old shapes would crowd the angles that are still to be found. */
    for (int kicker = quest->planning ? chase->passed : 0; kicker < lit; kicker++)
        light_shape(view, chase, kicker, fmin(1.5 * (lit - kicker), 1), canvas);
    if (is_cramped(view, chase))
        draw_one_kick(view, chase,
                      quest->planning && !chase->is_out
                          ? kicker_in_hand(quest)
                          : clamp_int((int)ceil(lit) - 1, 0, KICKERS - 1),
                      canvas);
    else
        draw_angles(view, quest, lit, canvas);
    if (lit > chase->passed)
        draw_gap(view, chase, canvas);
    if (is_held)
        draw_held_ball(view, chase, canvas);
    else if (quest->running || !chase->table.won)
        pinball_table_draw_ball(view, quest, canvas);
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct table_view *view = self;
    const struct chase *chase = quest->board;
    const double lit = quest_steps_shown(quest, &pinball_reason_event, chase->table.shot.legs);
    const struct cue *serve = quest_cue_to_come(quest, &pinball_serve_event);
    list_marks(view, chase, canvas);
    if (lit > chase->passed)
        list_working(view, chase, canvas);
    else
        list_kickers(view, quest, lit, canvas);
    const struct rect clip = canvas_clip(canvas, view->picture);
    pinball_table_draw_walls(view, &chase->table, canvas);
    if (serve)
        draw_flight(view, chase, serve->progress, canvas);
    else
        draw_play(view, quest, lit, canvas);
    canvas->clip = clip;
}

const struct quest_view pinball_chase_view = {
    sizeof(struct table_view), update, input, act, pace, .draw = draw};
