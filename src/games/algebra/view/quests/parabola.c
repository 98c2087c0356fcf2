/* Roots: the answers float as hoops on the water, and a fish dives through them along the parabola.
 */
#include "games/algebra/view/quests/graph.h"

#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"

#define WATER RGB(0x005f87)
#define FISH RGB(0xff8700)

enum { REACH = 14, SAMPLES = 60, RUN_UP = 3, MISS_ROWS = 2 };

static double height_at(const struct polynomial *curve, double x)
{
    double height = 0;
    for (int power = 2; power >= 0; power--)
        height = height * x + rational_real(algebra_polynomial_factor(curve, powers_of(0, power)));
    return height;
}

static void draw_dive(struct canvas *canvas, struct graph graph, const struct statement *problem,
                      const struct showing *showing)
{
    const struct solutions *roots = &showing->desk->task.solutions;
    const struct polynomial curve = algebra_statement_gap(problem, problem->clauses, 0).top;
    const struct rect area = graph.area;
    const double ends[] = {rational_real(roots->values[0]),
                           rational_real(roots->values[roots->count - 1])};
    const double middle = (ends[0] + ends[1]) / 2;
    const double spread = fmax(0.75 * (ends[1] - ends[0]), roots->count == 1 ? RUN_UP : 0);
    const double share = share_between(showing->progress, SUSPENSE, 0.9);
    graph.scale.y = (area.y + area.h - 1 - plot_row(graph.origin)) * DOTS_DOWN /
                    fmax(fabs(height_at(&curve, middle)), roots->count == 1 ? RUN_UP : 0);
    struct pen pen = pen_solid(COLOUR_LETTER);
    struct vec at = {0};
    for (int i = 0; i <= SAMPLES * share; i++) {
        const double x = middle + spread * (2.0 * i / SAMPLES - 1);
        const struct vec next = algebra_graph_dots(&graph, x, height_at(&curve, x));
        plot_line(canvas, &pen, i ? at : next, next);
        at = next;
    }
    if (share > 0 && share < 1)
        write_text(canvas, plot_column(at) - 2, plot_row(at), bold(FISH), "><(°>");
    for (int i = 0; i < 2; i++) {
        const double passed = (ends[i] - middle + spread) / (2 * spread);
        draw_burst(
            canvas,
            &(struct burst){algebra_graph_dots(&graph, ends[i], 0), 14, 4, 16, COLOUR_BRIGHT, U'•'},
            share_between(share, passed, fmin(1, passed + 0.3)));
    }
    showing_draw_prize(canvas, area, middle > 0 ? area.x : area.x + area.w, area.y, showing);
}

/* A hoop that is no root hangs over the water or sinks, always as far, and says what it gives. */
static void draw_hoop(struct canvas *canvas, const struct graph *graph, struct rational x,
                      struct sides_at sides, bool is_first, const struct showing *showing)
{
    const struct vec surface = algebra_graph_dots_within(graph, rational_real(x), 0);
    const int column = plot_column(surface);
    const int row = plot_row(surface);
    const bool is_judged = showing->progress >= SUSPENSE;
    const bool misses = is_judged && !algebra_rational_equal(sides.left, sides.right);
    const int way = algebra_rational_sub(sides.left, sides.right).top < 0 ? 1 : -1;
    const int off = way * round_int(MISS_ROWS * share_between(showing->progress, SUSPENSE, 0.6));
    const double fallen = share_between(showing->progress, 0, SUSPENSE);
    const int y = misses ? row + off : round_int(lerp(graph->area.y, row, fallen * fallen));
    const struct style style = bold(!is_judged ? COLOUR_GOLD : misses ? COLOUR_BAD : COLOUR_GOOD);
    const struct phrase label = algebra_rational_text(x, false);
    if (misses)
        canvas_fill(canvas, rect_of(column, min_int(y, row), 1, way * off + 1), U'┊', style);
    canvas_put(canvas, column, y, U'◉', style);
    write_text(canvas, column + (is_first ? -1 - write_width(canvas, label.text) : 2), row + 1,
               style, label.text);
}

void algebra_picture_parabola(struct canvas *canvas, struct rect area,
                              const struct showing *showing)
{
    const struct algebra_task *task = &showing->desk->task;
    struct statement line;
    struct solutions given;
    struct maths_fault fault;
    if (!algebra_task_parse(task, showing->line, &line, &fault) ||
        !algebra_solutions_of_equations(&line, &given, NULL) || task->solutions.count == 0)
        return;
    algebra_task_parse(task, task->line, &line, &fault);
    const int surface = area.y + area.h * 3 / 5;
    const struct graph graph = {area,
                                plot_cell_centre(area.x + area.w / 2, surface),
                                {area.w * DOTS_ACROSS / (2.0 * REACH), 0}};
    canvas_fill(canvas, rect_of(area.x, surface + 1, area.w, area.h), ' ',
                (struct style){COLOUR_TEXT, WATER, 0});
    algebra_graph_draw_axes(canvas, &graph);
    if (showing->is_answer)
        draw_dive(canvas, graph, &line, showing);
    bool all_hold = true;
    for (int i = 0; i < given.count; i++) {
        const struct rational x = given.values[i];
        const struct sides_at sides =
            algebra_graph_sides_at(&line, 0, (const struct rational[]){x, {0, 1}});
        all_hold &= algebra_rational_equal(sides.left, sides.right);
        draw_hoop(canvas, &graph, x, sides, i == 0, showing);
        if (showing_ink(showing) == COLOUR_BAD)
            algebra_graph_write_check(
                canvas, rect_take_top(&area, 1),
                phrase_of("%c = %s gives", task_letter(task), algebra_rational_text(x, false).text)
                    .text,
                sides);
    }
    if (showing_ink(showing) == COLOUR_BAD && all_hold)
        write_text(canvas, area.x, area.y, bold(COLOUR_WARN), "? A hoop is missing. ");
}
