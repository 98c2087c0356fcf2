/* The layout, and the sky behind the plan: stars, grid, axes, asteroids and wind. */
#include "games/vector/view/view.h"

#include "base/alloc.h"
#include "base/rng.h"
#include "gfx/write.h"
#include "ui/axes.h"

#include <string.h>

enum { BORDER_COLUMNS = 2, ROWS_AROUND = 4 };
enum { PANEL_COLUMNS = 21, WIDE_PANEL_COLUMNS = 27, PANEL_ROWS_AROUND_LIST = 11 };
enum { STARS = 44, GUST_DOTS_PER_SECOND = 5 };

/* Dots to a unit. At 4, each lattice point has a cell of its own; characters need whole rows. */
static int largest_scale(struct rect field, struct pair size, enum glyph_tier tier)
{
    const int columns = field.w - AXES_NUMBER_COLUMNS - 2 * BORDER_COLUMNS - 2 - PANEL_COLUMNS;
    const int rows = field.h - ROWS_AROUND - 1;
    const int scale = min_int(columns * DOTS_ACROSS / size.x, rows * DOTS_DOWN / size.y);
    return scale - scale % (tier == GLYPHS_FULL ? DOTS_ACROSS : DOTS_DOWN);
}

static struct chart_layout layout_for(const struct scene *scene)
{
    const struct sector *sector = scene_sector(scene);
    const struct pair size = pair_sub(sector->high, sector->low);
    const int fitting = largest_scale(scene->field, size, scene->tier);
    const int scale = max_int(fitting, DOTS_DOWN);
    struct chart_layout layout = {.compact = fitting < DOTS_DOWN};
    const int border = !layout.compact;
    const int columns = size.x * scale / DOTS_ACROSS + 1 + 2 * border * BORDER_COLUMNS;
    const int rows = (size.y * scale + DOTS_DOWN - 1) / DOTS_DOWN + 1;

    struct rect area =
        rect_centred(scene->field, AXES_NUMBER_COLUMNS + columns + 1 + WIDE_PANEL_COLUMNS,
                     rows + border * ROWS_AROUND);
    layout.sum = border ? rect_take_bottom(&area, 1) : rect_of(area.x + 4, area.y, columns - 1, 1);
    rect_take_left(&area, AXES_NUMBER_COLUMNS);
    layout.chart = rect_take_left(&area, columns);
    layout.chart.h -= border;
    rect_take_left(&area, 1);
    layout.panel = area;
    if (border)
        layout.list = rect_of(area.x, area.y + PANEL_ROWS_AROUND_LIST - 2, area.w,
                              area.h - PANEL_ROWS_AROUND_LIST);

    const struct vec corner =
        plot_cell_centre(layout.chart.x + border * BORDER_COLUMNS, layout.chart.y + border);
    layout.viewport = (struct viewport){
        vec_add(corner, vec_of(-sector->low.x * scale, sector->high.y * scale)), scale};
    return layout;
}

static struct rect inside_border(const struct chart_layout *layout)
{
    return layout->compact ? layout->chart : rect_inset(layout->chart, 1, 1);
}

static void draw_stars(struct canvas *canvas, struct rect area)
{
    static const colour tints[] = {RGB(0x8888b8), RGB(0x6a6a98), RGB(0xb8b8dc), RGB(0x9888a8)};
    struct rng rng = rng_from_seed("", "stars");
    /* As characters, stars look like pieces of arrow, so there are fewer. */
    for (int i = canvas->tier == GLYPHS_FULL ? STARS : STARS / 4; i > 0; i--) {
        const struct pen pen = {.ink = tints[i % 4], .behind = true};
        const double x = (area.x + area.w * rng_share(&rng)) * DOTS_ACROSS;
        plot_dot(canvas, &pen, vec_of(x, (area.y + area.h * rng_share(&rng)) * DOTS_DOWN));
    }
}

static bool is_in_crater(struct vec offset, struct vec turn)
{
    static const struct {
        struct vec centre;
        double radius;
    } craters[] = {{{0.38, 0.2}, 0.24}, {{-0.4, 0.3}, 0.17}, {{-0.1, -0.5}, 0.2}};
    const struct vec turned = {vec_dot(offset, turn), vec_cross(turn, offset)};
    for (size_t i = 0; i < COUNT_OF(craters); i++)
        if (vec_distance(turned, craters[i].centre) < craters[i].radius)
            return true;
    return false;
}

/* Rock-coloured paper keeps an asteroid whole where an arrow or a crater replaces its dots. */
static void shade_inside(struct canvas *canvas, struct vec centre, double radius)
{
    const struct vec low = vec_sub(centre, vec_of(radius, radius));
    const struct vec high = vec_add(centre, vec_of(radius, radius));
    for (int y = plot_row(low); y <= plot_row(high); y++)
        for (int x = plot_column(low); x <= plot_column(high); x++) {
            const struct vec offset = vec_sub(plot_cell_centre(x, y), centre);
            if (vec_length(vec_of(fabs(offset.x) + 0.5, fabs(offset.y) + 1.5)) <= radius)
                canvas_put(canvas, x, y, ' ', (struct style){SPACE_ROCK, SPACE_ROCK_PAPER, 0});
        }
}

/* The rim is the true one, since that is what the ship must clear. */
void vector_chart_draw_asteroid(struct canvas *canvas, struct vec centre, double radius)
{
    if (canvas->tier != GLYPHS_FULL) {
        const struct pen pen = pen_solid(SPACE_ROCK);
        plot_disc(canvas, &pen, centre, radius, canvas->tier == GLYPHS_ASCII ? '#' : U'▒');
        return;
    }
    shade_inside(canvas, centre, radius);
    const struct vec turn = vec_at_angle(centre.x * 37 + centre.y * 11);
    for (int y = floor_int(centre.y - radius); y <= centre.y + radius; y++)
        for (int x = floor_int(centre.x - radius); x <= centre.x + radius; x++) {
            const struct vec dot = {x + 0.5, y + 0.5};
            const struct vec offset = vec_scale(vec_sub(dot, centre), 1 / radius);
            if (vec_length(offset) > 1)
                continue;
            const bool shaded = vec_length(vec_add(offset, vec_of(0.35, 0.35))) > 1;
            const struct pen pen = pen_solid(shaded ? SPACE_ROCK_SHADED : SPACE_ROCK);
            if (!is_in_crater(offset, turn))
                plot_dot(canvas, &pen, dot);
        }
}

void vector_chart_lay_out(struct voyage_view *view, const struct scene *scene)
{
    const struct sector *sector = scene_sector(scene);
    if (!backdrop_is_stale(&view->backdrop, scene->field, scene->tier, SPACE_PAPER, NULL, 0))
        return;
    view->layout = layout_for(scene);

    struct canvas *canvas = &view->backdrop.canvas;
    const struct rect chart = view->layout.chart;
    const struct lattice lattice = {view->layout.viewport, sector->low.x, sector->low.y,
                                    sector->high.x, sector->high.y};
    if (!view->layout.compact)
        canvas_box(canvas, view->layout.chart, false, ink(SPACE_AXIS));
    const struct rect clip = canvas_clip(canvas, inside_border(&view->layout));
    axes_draw_grid(canvas, &lattice, canvas->clip, SPACE_GRID);
    draw_stars(canvas, canvas->clip);
    for (int i = 0; i < sector->asteroid_count; i++)
        vector_chart_draw_asteroid(canvas, chart_dots(view, sector->asteroids[i].centre),
                                   sector->asteroids[i].radius * view->layout.viewport.scale);
    canvas->clip = clip;
    axes_draw_numbers(canvas, &lattice, chart.x, chart.y + chart.h - view->layout.compact);
}

static bool is_near_asteroid(const struct voyage_view *view, const struct sector *sector,
                             struct vec at, double margin)
{
    for (int i = 0; i < sector->asteroid_count; i++)
        if (vec_distance(at, chart_dots(view, sector->asteroids[i].centre)) <
            sector->asteroids[i].radius * view->layout.viewport.scale + margin)
            return true;
    return false;
}

void vector_chart_draw_gust(struct canvas *canvas, struct vec at, struct vec half)
{
    struct pen pen = {.ink = SPACE_WIND, .covers = true};
    if (canvas->tier == GLYPHS_FULL) {
        plot_line(canvas, &pen, vec_sub(at, half), vec_add(at, half));
        return;
    }
    const bool across = fabs(half.x) >= fabs(half.y);
    plot_glyph(canvas, vec_sub(at, half), '~', ink(SPACE_WIND));
    plot_glyph(canvas, at, across ? U"←→"[half.x > 0] : U"↑↓"[half.y > 0], ink(SPACE_WIND));
}

struct vec vector_chart_gust_place(struct rect area, struct vec way, int64_t ms, int index)
{
    const struct vec drift = vec_scale(way, (double)(ms * GUST_DOTS_PER_SECOND / 1000 % 100000));
    const int across = max_int(1, area.w * DOTS_ACROSS);
    const int down = max_int(1, area.h * DOTS_DOWN);
    /* Five steps down for each one across spreads them evenly. */
    return vec_of(
        area.x * DOTS_ACROSS + wrap_int(across * index / GUSTS + round_int(drift.x), across) + 0.5,
        area.y * DOTS_DOWN + wrap_int(down * index * 5 / GUSTS + round_int(drift.y), down) + 0.5);
}

static void draw_wind(const struct voyage_view *view, const struct scene *scene,
                      struct canvas *canvas)
{
    const struct sector *sector = scene_sector(scene);
    const struct rect area = inside_border(&view->layout);
    const struct rect clip = canvas_clip(canvas, area);
    const struct vec way = vec_unit(vec_of(sector->wind.x, -sector->wind.y));
    const double length = 3 + view->layout.viewport.scale;
    for (int i = 0; i < GUSTS; i++) {
        const struct vec at = vector_chart_gust_place(area, way, scene->decor_ms, i);
        if (!is_near_asteroid(view, sector, at, length / 2 + 1))
            vector_chart_draw_gust(canvas, at, vec_scale(way, length / 2));
    }
    canvas->clip = clip;
}

void vector_chart_draw_backdrop(const struct voyage_view *view, const struct scene *scene,
                                struct canvas *canvas)
{
    backdrop_copy(canvas, &view->backdrop);
    if (sector_is_windy(scene_sector(scene)))
        draw_wind(view, scene, canvas);
}
