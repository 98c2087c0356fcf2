#include "games/algebra/view/quests/sea.h"

#include "games/algebra/view/view.h"
#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"

#define CLEAR_WATER RGB(0x000087)
#define FOG RGB(0x303a4e)
#define THICK_FOG RGB(0x3f4a60)
#define SAND RGB(0xd7af5f)
#define CORAL RGB(0x870000)

enum { COLUMNS = 2 * CHART_ACROSS, ROWS = 2 * CHART_UP, NUMBER_COLUMNS = 2, SCALE_MAX = 3 };

/* How far from its net a ship shows when the fog stays, in units: too little to extend by eye. */
static const double glimpse = 1.2;

struct sea algebra_sea_fit(struct rect area)
{
    struct sea sea = {.down = clamp_int((area.h - 2) / ROWS, 1, SCALE_MAX)};
    sea.across = clamp_int((area.w - NUMBER_COLUMNS - 3) / COLUMNS, 2, 2 * sea.down + 1);
    sea.down = min_int(sea.down, (sea.across + 1) / 2);
    const int width = NUMBER_COLUMNS + COLUMNS * sea.across + 3;
    sea.area = rect_centred(rect_take_right(&area, width), width, ROWS * sea.down + 2);
    sea.water = sea.area;
    rect_take_left(&sea.water, NUMBER_COLUMNS);
    rect_take_bottom(&sea.water, 1);
    return sea;
}

static struct vec dots_of(const struct sea *sea, double x, double y)
{
    const struct vec origin =
        plot_cell_centre(sea->water.x + sea->water.w / 2, sea->water.y + sea->water.h / 2);
    return vec_add(origin, vec_of(x * sea->across * DOTS_ACROSS, -y * sea->down * DOTS_DOWN));
}

static int column_of(const struct sea *sea, int x)
{
    return plot_column(dots_of(sea, x, 0));
}

static int row_of(const struct sea *sea, int y)
{
    return plot_row(dots_of(sea, 0, y));
}

bool algebra_sea_spot_at(const struct sea *sea, int x, int y, struct spot *spot)
{
    if (!rect_contains(sea->water, x, y))
        return false;
    spot->x = clamp_int(round_int((double)(x - column_of(sea, 0)) / sea->across), -CHART_ACROSS,
                        CHART_ACROSS);
    spot->y = round_int((double)(row_of(sea, 0) - y) / sea->down);
    return true;
}

colour algebra_lane_ink(int lane)
{
    static const colour inks[LANES] = {COLOUR_LETTER, COLOUR_OPERATION, RGB(0xffaf5f)};
    return inks[lane];
}

double algebra_ship_sailed(int lane, double haul)
{
    const double start = HAUL_SUSPENSE + 0.05 + 0.2 * lane;
    return share_between(haul, start, start + 0.28);
}

/* The fog rolls off to the right as `lifted` goes from 0 to 1. */
static void draw_water(struct canvas *canvas, const struct sea *sea, double lifted, double search)
{
    const struct rect water = sea->water;
    for (int y = 0; y < water.h; y++)
        for (int x = 0; x < water.w; x++) {
            const double along = (x + 0.5) / water.w;
            const double bank = sin(x * 0.7 / sea->across + y * 1.9 / sea->down) +
                                sin(x * 0.3 / sea->across - y * 0.8 / sea->down);
            const bool is_lit =
                search > 0 && search < 1 && fabs(along - ease_there_and_back(search)) < 0.07;
            const bool is_clear = along < lifted || is_lit;
            canvas_put(canvas, water.x + x, water.y + y, !is_clear && bank > 1.5 ? '~' : ' ',
                       (struct style){COLOUR_MUTED,
                                      is_clear     ? CLEAR_WATER
                                      : bank > 0.5 ? THICK_FOG
                                                   : FOG,
                                      0});
        }
}

static void draw_grid(struct canvas *canvas, const struct sea *sea)
{
    const struct rect water = sea->water;
    const struct style faint = ink(COLOUR_MUTED);
    const int bottom = water.y + water.h;
    canvas_fill(canvas, rect_of(water.x, row_of(sea, 0), water.w, 1), U'─', faint);
    canvas_fill(canvas, rect_of(column_of(sea, 0), water.y, 1, water.h), U'│', faint);
    for (int y = -CHART_UP; y <= CHART_UP; y++) {
        write_format(canvas, sea->area.x, row_of(sea, y), faint, "%2d", y);
        for (int x = -CHART_ACROSS; x <= CHART_ACROSS; x++)
            if (!x == !y)
                canvas_put(canvas, column_of(sea, x), row_of(sea, y), x ? U'·' : U'┼', faint);
    }
    for (int x = -CHART_ACROSS; x <= CHART_ACROSS; x++)
        if (sea->across > 2 || x % 2 == 0)
            write_format(canvas, column_of(sea, x) - (x < 0), bottom, faint, "%d", x);
    canvas_put(canvas, water.x + water.w - 1, row_of(sea, 0), 'x', bold(COLOUR_TEXT));
    canvas_put(canvas, column_of(sea, 0), water.y, 'y', bold(COLOUR_TEXT));
}

static void draw_reef(struct canvas *canvas, const struct sea *sea, const struct reef *reef)
{
    const struct style style = {CORAL, SAND, 0};
    const int left = column_of(sea, reef->low.x);
    const int top = row_of(sea, reef->high.y);
    const struct rect points = rect_of(left, top, column_of(sea, reef->high.x) - left + 1,
                                       row_of(sea, reef->low.y) - top + 1);
    canvas_fill(canvas, rect_inset(points, -(sea->across - 1) / 2, -(sea->down - 1) / 2),
                canvas->monochrome ? U'▒' : ' ', style);
    for (int x = reef->low.x; x <= reef->high.x; x++)
        for (int y = reef->low.y; y <= reef->high.y; y++)
            canvas_put(canvas, column_of(sea, x), row_of(sea, y), U'▲', style);
}

/* A value that is found leaves one column or row to search. */
static void draw_found(struct canvas *canvas, const struct sea *sea, const struct pairs *pairs,
                       unsigned found)
{
    const struct solutions *answer = &pairs->desk.task.solutions;
    for (struct spot at = {-CHART_ACROSS, 0}; at.x <= CHART_ACROSS; at.x++)
        for (at.y = -CHART_UP; at.y <= CHART_UP; at.y++)
            if (((found & 1 && rational_is(answer->values[0], at.x)) ||
                 (found & 2 && rational_is(answer->values[1], at.y))) &&
                algebra_chart_is_open(&pairs->chart, at))
                plot_glyph(canvas, dots_of(sea, at.x, at.y), '?', bold(COLOUR_GOLD));
}

/* How far it is from the spot to the chart's edge, in lengths of `way`. */
static double room_towards(struct spot from, struct vec way)
{
    return fmin((CHART_ACROSS + 0.5 - from.x * copysign(1, way.x)) / fabs(way.x),
                (CHART_UP + 0.5 - from.y * copysign(1, way.y)) / fabs(way.y));
}

static void draw_ship(struct canvas *canvas, struct vec at, int lane)
{
    const struct style style = bold(algebra_lane_ink(lane));
    write_format(canvas, plot_column(at) - 1, plot_row(at), style, "\\%c/", 'A' + lane);
    write_text(canvas, plot_column(at), plot_row(at) - 1, bold(COLOUR_BRIGHT), "|▶");
}

/* A ship sails to its net from the further edge, and the rest of its lane follows. In the fog, only
 * its last stretch shows. */
static void draw_voyage(struct canvas *canvas, const struct sea *sea, const struct pairs *pairs,
                        int lane, double sailed)
{
    const struct lane *line = &pairs->chart.lanes[lane];
    const bool is_clear = algebra_pairs_caught(pairs) == ALL_LANES;
    const struct spot net =
        pairs->nets[!(algebra_chart_lanes_at(&pairs->chart, pairs->nets[0]) >> lane & 1)];
    struct vec way = vec_unit(vec_of(line->b, -line->a));
    if (room_towards(net, way) < room_towards(net, vec_scale(way, -1)))
        way = vec_scale(way, -1);
    const double start = is_clear ? room_towards(net, way) : glimpse;
    const double now = start * (1 - sailed);
    const double end = sailed < 1 ? now : -room_towards(net, vec_scale(way, -1));
    struct pen pen = pen_solid(algebra_lane_ink(lane));
    if (is_clear)
        plot_line(canvas, &pen, dots_of(sea, net.x + way.x * start, net.y + way.y * start),
                  dots_of(sea, net.x + way.x * end, net.y + way.y * end));
    if (sailed < 1)
        draw_ship(canvas, dots_of(sea, net.x + way.x * now, net.y + way.y * now), lane);
}

/* It shows its number, or the ships that it holds. */
static void draw_net(struct canvas *canvas, const struct sea *sea, const struct pairs *pairs,
                     int net, const struct sea_moment *moment)
{
    const struct spot spot = pairs->nets[net];
    const struct vec at = dots_of(sea, spot.x, spot.y);
    const bool is_marked = moment->marks_net && net == pairs->in_hand;
    char held[LANES + 1] = "";
    draw_ripple(canvas, at, 12, 2, COLOUR_GOLD, moment->laid[net]);
    draw_ripple(canvas, at, 2, 16, COLOUR_GOLD,
                fmod(2 * share_between(moment->haul, 0, HAUL_SUSPENSE), 1));
    for (int lane = 0; lane < LANES; lane++) {
        if (!(algebra_chart_lanes_at(&pairs->chart, spot) >> lane & 1) ||
            algebra_ship_sailed(lane, moment->haul) < 1)
            continue;
        text_append(held, sizeof held, "%c", 'A' + lane);
        draw_burst(canvas, &(struct burst){at, 16, 4, 14, algebra_lane_ink(lane), U'✦'},
                   algebra_ship_sailed(lane, moment->haul - 0.28) * (moment->haul < 1));
    }
    const struct phrase label = *held ? phrase_of("#%s#", held) : phrase_of("#%d#", net + 1);
    const int width = write_width(canvas, label.text);
    write_text(canvas, min_int(plot_column(at) - 1, sea->water.x + sea->water.w - width),
               plot_row(at), reversed(is_marked ? COLOUR_BRIGHT : COLOUR_GOLD), label.text);
}

void algebra_draw_chart(struct canvas *canvas, const struct sea *sea, const struct pairs *pairs,
                        const struct sea_moment *moment)
{
    const unsigned caught = algebra_pairs_caught(pairs);
    draw_water(canvas, sea,
               caught == ALL_LANES ? share_between(moment->haul, HAUL_SUSPENSE, 0.35) : 0,
               moment->search);
    draw_grid(canvas, sea);
    const struct rect clip = canvas_clip(canvas, sea->water);
    draw_found(canvas, sea, pairs, moment->found);
    for (int lane = 0; lane < LANES; lane++)
        if (caught >> lane & 1 && algebra_ship_sailed(lane, moment->haul) > 0)
            draw_voyage(canvas, sea, pairs, lane, algebra_ship_sailed(lane, moment->haul));
    for (int i = 0; i < pairs->chart.reef_count; i++)
        draw_reef(canvas, sea, &pairs->chart.reefs[i]);
    for (int net = 0; net < pairs->net_count; net++)
        if (moment->laid[net] > 0)
            draw_net(canvas, sea, pairs, net, moment);
    canvas->clip = clip;
}

void algebra_draw_chart_cursor(struct canvas *canvas, const struct sea *sea, struct spot spot)
{
    canvas_put(canvas, column_of(sea, spot.x) - 1, row_of(sea, spot.y), '[', bold(COLOUR_BRIGHT));
    canvas_put(canvas, column_of(sea, spot.x) + 1, row_of(sea, spot.y), ']', bold(COLOUR_BRIGHT));
}
