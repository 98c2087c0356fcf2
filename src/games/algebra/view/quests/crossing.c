/* Pairs: a map of places to dig, which each value narrows down, and the two lines through one. */
#include "games/algebra/view/quests/graph.h"

#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"

#include <stdlib.h>

enum { REACH = 9, BOTH_LETTERS = 3, PINGS = 4 };

static const double lines_drawn_by = 0.7;

struct point {
    struct rational of[2];
    unsigned found; /* a bit for each letter that has a value */
};

static void add_values(struct point *point, const struct algebra_task *task, const char *text)
{
    struct statement line;
    struct maths_fault fault;
    if (!algebra_task_parse(task, text, &line, &fault))
        return;
    for (const struct clause *clause = line.clauses; clause < line.clauses + line.count; clause++)
        if (algebra_clause_solved_for(clause)) {
            const int letter = algebra_clause_solved_for(clause) == task->letters[1];
            point->of[letter] = clause->sides[clause->sides[0]->has_letter]->value.constant;
            point->found |= 1U << letter;
        }
}

/* The letter that is left in a line that has lost the other, or -1. */
static int lone_letter(const struct algebra_task *task, const char *text)
{
    struct statement line;
    struct maths_fault fault;
    struct row row;
    if (!algebra_task_parse(task, text, &line, &fault) || line.count != 1 ||
        !algebra_row_of(&line, line.clauses, &row, NULL) || !row.of[0].top == !row.of[1].top)
        return -1;
    return row.of[0].top == 0;
}

static struct vec dots_of(const struct graph *graph, const struct point *point)
{
    return algebra_graph_dots_within(graph, rational_real(point->of[0]),
                                     rational_real(point->of[1]));
}

/* The places that the `known` values leave, with those that they rule out going by `cleared`. A
 * searchlight crosses them during a test. */
static void draw_sites(struct canvas *canvas, const struct graph *graph, const struct point *known,
                       double cleared, const struct showing *showing)
{
    const struct rect area = graph->area;
    const struct vec at = dots_of(graph, known);
    const int letter = showing->is_tested ? lone_letter(&showing->desk->task, showing->line) : -1;
    for (int x = 1 - REACH; x < REACH; x++)
        for (int y = area.y; y < area.y + area.h; y++) {
            const int column = plot_column(algebra_graph_dots(graph, x, 0));
            const double away =
                fmax(known->found & 1 ? abs(column - plot_column(at)) / (double)area.w : 0,
                     known->found & 2 ? abs(y - plot_row(at)) / (double)area.h : 0);
            const double along =
                letter == 1 ? (y - area.y + 0.5) / area.h : (column - area.x + 0.5) / area.w;
            const bool is_lit = showing->is_running && known->found == 0 &&
                                fabs(along - ease_there_and_back(showing->progress)) < 0.07;
            const struct cell *cell = canvas_cell(canvas, column, y);
            if (is_lit || (known->found && away == 0))
                canvas_put(canvas, column, y, is_lit ? U'•' : '?', ink(COLOUR_GOLD));
            else if (away <= 1 - cleared && y != plot_row(graph->origin) && cell &&
                     cell->glyph == ' ')
                canvas_put(canvas, column, y, U'·', ink(COLOUR_FAINT));
        }
    if (letter >= 0 && known->found == 0 && !showing->is_wrong && showing->progress >= 1)
        write_format(canvas, area.x, area.y, bold(COLOUR_GOOD), "%c is gone! Now find the %s. ",
                     showing->desk->task.letters[1 - letter], letter ? "row" : "column");
}

/* A line with the row's slope, which grows both ways from `middle`. */
static void draw_slope(struct canvas *canvas, const struct graph *graph, const struct row *row,
                       struct vec middle, struct pen pen, double share)
{
    const struct vec way = vec_unit(vec_of(rational_real(row->of[1]) * graph->scale.x,
                                           rational_real(row->of[0]) * graph->scale.y));
    const double across = fmin(graph->area.w * DOTS_ACROSS / fmax(fabs(way.x), 0.01),
                               graph->area.h * DOTS_DOWN / fmax(fabs(way.y), 0.01));
    const struct vec arm = vec_scale(way, share * across);
    plot_line(canvas, &pen, vec_sub(middle, arm), vec_add(middle, arm));
}

static colour line_ink(int line)
{
    return line ? COLOUR_OPERATION : COLOUR_LETTER;
}

static double growth(const struct showing *showing, int line)
{
    return share_between(showing->progress, 0.2 * line, lines_drawn_by - 0.2 * (1 - line));
}

/* Right or wrong, both lines are drawn through the player's own point. One that fails its equation
 * there is broken, and says what it comes to. */
static void draw_dig(struct canvas *canvas, const struct graph *graph, const struct point *point,
                     const struct showing *showing)
{
    const struct algebra_task *task = &showing->desk->task;
    const struct vec at = dots_of(graph, point);
    const bool is_high = plot_row(at) < graph->area.y + graph->area.h / 2;
    const bool is_shown_up = showing_ink(showing) == COLOUR_BAD;
    struct statement problem;
    struct maths_fault fault;
    algebra_task_parse(task, task->line, &problem, &fault);
    for (int i = 0; i < 2; i++) {
        const struct sides_at sides = algebra_graph_sides_at(&problem, i, point->of);
        const bool fails = is_shown_up && !algebra_rational_equal(sides.left, sides.right);
        draw_slope(canvas, graph, &task->rows[i], at,
                   fails ? pen_dashed(COLOUR_BAD, 2, 3) : pen_solid(line_ink(i)),
                   growth(showing, i));
    }
    draw_ripple(canvas, at, 2, 24, showing_ink(showing),
                fmod(PINGS * share_between(showing->progress, 0, lines_drawn_by), 1));
    struct rect notes = graph->area;
    notes = is_high ? rect_take_bottom(&notes, 2) : notes;
    for (int i = 0; i < 2 && is_shown_up; i++) {
        struct text subject = {0};
        algebra_node_write(problem.clauses[i].sides[0], 0, NULL, &subject);
        text_add(&subject, " is");
        algebra_graph_write_check(canvas, rect_take_top(&notes, 1), subject.bytes,
                                  algebra_graph_sides_at(&problem, i, point->of));
        text_free(&subject);
    }
    algebra_graph_draw_prize(canvas, graph, at, showing);
    algebra_graph_number_axis(canvas, graph, REACH);
    const struct phrase label =
        phrase_of("(%s, %s)", algebra_rational_text(point->of[0], false).text,
                  algebra_rational_text(point->of[1], false).text);
    plot_glyph(canvas, at, is_shown_up ? algebra_cross(canvas) : U'◉', bold(showing_ink(showing)));
    const bool is_on_axis = plot_row(at) == plot_row(graph->origin);
    write_text(canvas,
               plot_column(at) + (point->of[0].top > 0 ? -1 - write_width(canvas, label.text) : 2),
               plot_row(at) + (is_on_axis ? (is_shown_up ? 1 : -1) : 0), bold(showing_ink(showing)),
               label.text);
}

static struct phrase slope_words(const struct row *row)
{
    const struct rational slope = algebra_rational_div(rational_negated(row->of[0]), row->of[1]);
    return rational_is_valid(slope) ? algebra_rational_text(slope, false) : phrase_of("upright");
}

/* A right claim has the true lines. Against a wrong one, it is enough that their slopes differ. */
static void draw_claim(struct canvas *canvas, const struct graph *graph,
                       const struct showing *showing)
{
    const struct algebra_task *task = &showing->desk->task;
    const struct rect area = graph->area;
    if (showing->is_wrong && task->solutions.extent != EXTENT_SOME)
        return;
    for (int i = 0; i < 2; i++) {
        const struct row *row = &task->rows[i];
        const struct vec normal = {rational_real(row->of[0]), rational_real(row->of[1])};
        const struct vec nearest =
            vec_scale(vec_unit(normal), -rational_real(row->of[2]) / vec_length(normal));
        draw_slope(canvas, graph, row,
                   showing->is_wrong ? graph->origin
                                     : algebra_graph_dots(graph, nearest.x, nearest.y),
                   pen_dashed(line_ink(i), 2, showing->is_wrong ? 3 : 0), growth(showing, i));
    }
    if (showing_ink(showing) == COLOUR_BAD)
        write_format(canvas, area.x, area.y, bold(COLOUR_BAD), "Slopes: %s and %s ",
                     slope_words(&task->rows[0]).text, slope_words(&task->rows[1]).text);
    algebra_graph_number_axis(canvas, graph, REACH);
    showing_draw_prize(canvas, area, area.x + area.w, area.y + area.h, showing);
}

void algebra_picture_crossing(struct canvas *canvas, struct rect area,
                              const struct showing *showing)
{
    const struct desk *desk = showing->desk;
    const struct graph graph = {
        area,
        plot_cell_centre(area.x + area.w / 2, area.y + area.h / 2),
        {area.w * DOTS_ACROSS / (2.0 * REACH), (area.h - 1) * DOTS_DOWN / (2.0 * (REACH - 1))}};
    struct point before = {{{0, 1}, {0, 1}}, 0};
    for (int i = 1; i < showing->sound_lines; i++)
        add_values(&before, &desk->task, desk->lines[i]);
    struct point given = before;
    if (showing->is_tested)
        add_values(&given, &desk->task, showing->line);
    const bool is_claim = algebra_statement_claim(showing->line) != EXTENT_SOME;
    const bool narrows =
        given.found != before.found && !showing->is_wrong && showing->progress >= SUSPENSE;
    struct statement line;
    struct maths_fault fault;
    const bool is_shown_up = showing_ink(showing) == COLOUR_BAD && !is_claim &&
                             algebra_task_parse(&desk->task, showing->line, &line, &fault);
    if (is_shown_up && given.found != BOTH_LETTERS) {
        struct blend blend;
        if (algebra_blend_of_problem(&desk->task, showing->from, &line, &blend)) {
            algebra_picture_ledger(canvas, area, &desk->task, &blend);
            return;
        }
        struct point clash = {.found = BOTH_LETTERS};
        if (algebra_pair_clash(&desk->task, desk->reached, &line, clash.of))
            given = clash;
    }
    algebra_graph_draw_axes(canvas, &graph);
    algebra_graph_number_axis(canvas, &graph, REACH);
    if (given.found == BOTH_LETTERS) {
        draw_dig(canvas, &graph, &given, showing);
    } else if (is_claim) {
        draw_claim(canvas, &graph, showing);
    } else {
        draw_sites(canvas, &graph, narrows ? &given : &before,
                   narrows ? share_between(showing->progress, SUSPENSE, 1) : 1, showing);
        if (given.found != before.found && !narrows)
            draw_slope(
                canvas, &graph,
                &(struct row){{rational_whole(given.found == 1), rational_whole(given.found == 2)}},
                dots_of(&graph, &given), pen_dashed(showing_ink(showing), 2, 2),
                share_between(showing->progress, 0, SUSPENSE));
    }
}
