/* Chase on screen: the figure with its marked angles, and a shape that lights up at each kick. */
#include "games/pinball/quests/chase.h"
#include "games/pinball/view/quest_table.h"
#include "gfx/write.h"

#include <stdlib.h>
#include <string.h>

enum { TUBE_DOTS = 7, LETTER_GAP = 3, MARKS_PER_ROW = 2, CLICK_DOTS = 14 };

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

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct table_view *view = self;
    const struct chase *chase = quest->board;
    struct vec low;
    struct vec high;
    pinball_table_update(view, quest, (chase->marked_count + 1) / MARKS_PER_ROW,
                         "Type x, Enter, y, Enter, z. Then Space launches.", report);
    report->keys = "type or ← → set   ↑ ↓ choose";
    for (int kicker = 0; kicker < KICKERS; kicker++)
        pinball_table_slider(view, report, unknowns[kicker], 1, HALF_TURN - 1, chase->aims[kicker],
                             "°");
    pinball_room_bounds(&chase->table.room, &low, &high);
    view->viewport = viewport_fit(
        rect_inset(view->picture, 1, chase->table.stage != REGULAR_POLYGON), low, high);
}

static bool input(void *self, const struct quest_scene *quest, const struct input *input)
{
    for (int kicker = 0; kicker < KICKERS; kicker++)
        if (input_is_key(input, (uint32_t)CHASE_UNKNOWNS[kicker]) ||
            (input->kind == INPUT_PRESS &&
             vec_distance(plot_cell_centre(input->x, input->y),
                          dots_of(self, quest->board, CHASE_ROUTE[kicker])) < CLICK_DOTS / 2.0)) {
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

static void draw_arc(struct canvas *canvas, struct wedge wedge, colour value)
{
    if (canvas->tier == GLYPHS_FULL)
        plot_arc(canvas, &(struct pen){.ink = value}, wedge.at, wedge.radius, wedge.from,
                 wedge.from + wedge.sweep);
}

static bool is_free(struct canvas *canvas, int x, int y, int width)
{
    for (int column = x - 1; column <= x + width; column++) {
        const struct cell *cell = canvas_cell(canvas, column, y);
        if (cell && cell->style.flags)
            return false;
    }
    return true;
}

/* A size stays on the line that halves its angle, or it could be read as its neighbour's. */
static void write_size(struct canvas *canvas, struct wedge wedge, colour value, const char *text)
{
    const struct vec way = vec_at_angle(wedge.from + wedge.sweep / 2);
    const int width = write_width(canvas, text);
    for (int gap = 2; gap < 2 + 2 * DOTS_DOWN; gap++) {
        const struct vec at = dots_towards(wedge.at, way, wedge.radius + gap + width * fabs(way.x));
        const int x = round_int(at.x / DOTS_ACROSS - width / 2.0);
        if (is_free(canvas, x, plot_row(at), width)) {
            write_text(canvas, x, plot_row(at), bold(value), text);
            return;
        }
    }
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
    const int off = chase->fired[kicker] - chase->design.angles[kicker];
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
        const struct phrase size = pinball_chase_corner_size(chase, letter);
        const int x = plot_column(at) - (way.x > 0 ? write_width(canvas, size.text) : 0);
        const int y = plot_row(at) + (way.y > 0 ? -1 : 1);
        canvas_put(canvas, x, y, (uint32_t)letter, bold(COLOUR_TEXT));
        write_text(canvas, x + 1, y, bold(COLOUR_GOLD), size.text);
    }
}

static void draw_labels(const struct table_view *view, const struct quest_scene *quest, double lit,
                        struct canvas *canvas)
{
    const struct chase *chase = quest->board;
    draw_corners(view, chase, canvas);
    plot_glyph(canvas, dots_of(view, chase, 'T'), 'T', reversed(COLOUR_GOLD));
    for (int kicker = 0; kicker < KICKERS; kicker++) {
        const bool is_in_hand = quest->planning && kicker == kicker_in_hand(quest);
        plot_glyph(canvas, dots_of(view, chase, CHASE_ROUTE[kicker]), (uint32_t)CHASE_ROUTE[kicker],
                   reversed(is_in_hand ? PINBALL_PLAN : PINBALL_LAUNCHER));
    }
    for (int kicker = 0; kicker < KICKERS; kicker++) {
        const struct wedge wedge = wedge_of(view, chase, &pinball_chase_goal(chase, kicker)->angle);
        const bool is_proved = !quest->planning && kicker < fmin(lit, chase->passed);
        write_size(canvas, wedge, is_proved ? lamps[kicker] : PINBALL_PLAN,
                   is_proved ? phrase_of("%d°", chase->fired[kicker]).text : unknowns[kicker]);
    }
    for (const struct chase_angle *mark = chase->marked; mark < chase->marked + chase->marked_count;
         mark++)
        if (!chase_is_corner(chase, mark->name[1]))
            write_size(canvas, wedge_of(view, chase, mark), COLOUR_GOLD,
                       phrase_of("%d°", mark->degrees).text);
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

/* Once the sliders have gone, their rows make room for the sums. */
static void list_reasons(const struct table_view *view, const struct quest_scene *quest, double lit,
                         struct canvas *canvas)
{
    const struct chase *chase = quest->board;
    const int x = view->console.x;
    const int rows = quest->planning ? 1 : 2 + (view->console.h > 2 * KICKERS);
    for (int kicker = 0; kicker < KICKERS; kicker++) {
        const struct chase_link *goal = pinball_chase_goal(chase, kicker);
        const int y = view->console.y + (quest->planning ? 1 : -KICKERS) + kicker * rows;
        const bool is_lit = kicker < lit;
        const bool is_proved = is_lit && kicker < chase->passed;
        if (quest->planning && !is_lit)
            return;
        const int end = write_format(
            canvas, x, y, bold(is_proved ? lamps[kicker] : PINBALL_PLAN), "%s %s ",
            unknowns[kicker],
            quest->planning && !is_proved
                ? "?"
                : phrase_of("%d°", (quest->planning ? chase->fired : chase->aims)[kicker]).text);
        write_text(canvas, end, y, ink(COLOUR_TEXT), is_lit ? goal->reason : "");
        if (is_proved && !quest->planning)
            write_text(canvas, x, y + 1, ink(lamps[kicker]), goal->sum);
    }
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct table_view *view = self;
    const struct chase *chase = quest->board;
    const struct table *table = &chase->table;
    const double lit = quest_steps_shown(quest, &pinball_reason_event, table->shot.legs);
    list_marks(view, chase, canvas);
    list_reasons(view, quest, lit, canvas);
    if (quest->planning && lit == 0)
        pinball_table_draw_dial(view, chase->aims[kicker_in_hand(quest)], canvas);
    const struct rect clip = canvas_clip(canvas, view->picture);
    pinball_table_draw_walls(view, table, canvas);
    draw_route(view, chase, canvas);
    pinball_table_draw_trail(view, quest, canvas);
    for (int kicker = 0; kicker < lit; kicker++)
        light_shape(view, chase, kicker, fmin(1.5 * (lit - kicker), 1), canvas);
    for (int i = 0; i < chase->marked_count; i++)
        draw_arc(canvas, wedge_of(view, chase, &chase->marked[i]), COLOUR_GOLD);
    for (int kicker = 0; kicker < KICKERS; kicker++)
        draw_arc(canvas, wedge_of(view, chase, &pinball_chase_goal(chase, kicker)->angle),
                 PINBALL_PLAN);
    draw_labels(view, quest, lit, canvas);
    if (lit > chase->passed)
        draw_gap(view, chase, canvas);
    if (quest->running || !table->won)
        pinball_table_draw_ball(view, quest, canvas);
    canvas->clip = clip;
}

const struct quest_view pinball_chase_view = {sizeof(struct table_view), update,      input, act,
                                              pinball_table_pace,        .draw = draw};
