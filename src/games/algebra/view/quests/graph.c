#include "games/algebra/view/quests/graph.h"

#include "gfx/write.h"

struct vec algebra_graph_dots(const struct graph *graph, double x, double y)
{
    const double far = 1000;
    return vec_of(graph->origin.x + clamp(x, -far, far) * graph->scale.x,
                  graph->origin.y - clamp(y * graph->scale.y, -far, far));
}

struct vec algebra_graph_dots_within(const struct graph *graph, double x, double y)
{
    const struct rect area = graph->area;
    const struct vec at = algebra_graph_dots(graph, x, y);
    return vec_of(clamp(at.x, area.x * DOTS_ACROSS, (area.x + area.w) * DOTS_ACROSS - 1),
                  clamp(at.y, area.y * DOTS_DOWN, (area.y + area.h) * DOTS_DOWN - 1));
}

void algebra_graph_draw_axes(struct canvas *canvas, const struct graph *graph)
{
    const struct rect area = graph->area;
    const int x = plot_column(graph->origin);
    const int y = plot_row(graph->origin);
    canvas_fill(canvas, rect_of(area.x, y, area.w, 1), U'─', ink(COLOUR_FAINT));
    canvas_fill(canvas, rect_of(x, area.y, 1, area.h), U'│', ink(COLOUR_FAINT));
    canvas_put(canvas, x, y, U'┼', ink(COLOUR_FAINT));
    canvas_put(canvas, area.x + area.w - 1, y, 'x', ink(COLOUR_MUTED));
    canvas_put(canvas, x, area.y, 'y', ink(COLOUR_MUTED));
}

void algebra_graph_number_axis(struct canvas *canvas, const struct graph *graph, int reach)
{
    const int y = plot_row(graph->origin);
    for (int value = -reach / 5 * 5; value < reach; value += 5)
        /* Without the blanks, a minus is lost in the axis. */
        if (value != 0)
            write_format(canvas, plot_column(algebra_graph_dots(graph, value, 0)) - (value < 0) - 1,
                         y, ink(COLOUR_MUTED), " %d ", value);
}

void algebra_graph_draw_prize(struct canvas *canvas, const struct graph *graph, struct vec at,
                              const struct showing *showing)
{
    const struct rect area = graph->area;
    const int row = plot_row(at);
    const int axis = plot_row(graph->origin);
    const int tops[] = {row + 1, row - PRIZE_ROWS, axis + 1, axis - PRIZE_ROWS};
    const int aside = PRIZE_COLUMNS / 2 + 1;
    const int middle = plot_column(graph->origin);
    const int x = plot_column(at) < middle ? min_int(plot_column(at), middle - aside)
                                           : max_int(plot_column(at), middle + aside);
    for (size_t i = 0; i < COUNT_OF(tops); i++) {
        const struct rect place = rect_of(x, tops[i], 1, PRIZE_ROWS);
        if (place.y >= area.y && place.y + place.h <= area.y + area.h &&
            !rect_contains(place, x, axis) && !rect_contains(place, x, row)) {
            showing_draw_prize(canvas, area, x, place.y, showing);
            return;
        }
    }
}

/* A side is quadratic in its first letter at most, and linear in its second. */
static struct rational side_at(const struct statement *line, const struct node *side,
                               const struct rational point[2])
{
    const struct polynomial sum = algebra_statement_value(line, side).top;
    struct rational value = rational_whole(0);
    for (int power = 2; power >= 0; power--)
        value = algebra_rational_add(algebra_rational_mul(value, point[0]),
                                     algebra_polynomial_factor(&sum, powers_of(0, power)));
    return algebra_rational_add(
        value, algebra_rational_mul(point[1], algebra_polynomial_factor(&sum, powers_of(1, 1))));
}

struct sides_at algebra_graph_sides_at(const struct statement *line, int clause,
                                       const struct rational point[2])
{
    return (struct sides_at){side_at(line, line->clauses[clause].sides[0], point),
                             side_at(line, line->clauses[clause].sides[1], point)};
}

void algebra_graph_write_check(struct canvas *canvas, struct rect row, const char *subject,
                               struct sides_at sides)
{
    if (!rational_is_valid(sides.left) || !rational_is_valid(sides.right))
        return;
    const bool holds = algebra_rational_equal(sides.left, sides.right);
    char text[EQUATION_BYTES];
    text_format(text, sizeof text, " %s %s%s%s ", subject,
                algebra_rational_text(sides.left, false).text, holds ? "" : ", not ",
                holds ? "" : algebra_rational_text(sides.right, false).text);
    const struct style style = bold(holds ? COLOUR_GOOD : COLOUR_BAD);
    canvas_put(canvas, row.x, row.y, holds ? U'✓' : algebra_cross(canvas), style);
    algebra_write_maths(canvas, row.x + 1, row.y, style, text);
}
