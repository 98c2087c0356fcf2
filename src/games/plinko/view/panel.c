/* Beside the board: the goal's meter, the chosen peg, and the statistics. */
#include "games/plinko/view/view.h"

#include "gfx/write.h"
#include "ui/panel.h"
#include "ui/widgets.h"

enum { MILESTONE_MS = 1200, FIGURE_COLUMNS = 7, CHART_SPREAD = 4 };

bool plinko_milestone_is_showing(const struct plinko_view *view, const struct scene *scene)
{
    return view->milestone > 0 && scene->motion_ms < view->milestone_ms + MILESTONE_MS;
}

static void draw_goal(const struct plinko_view *view, const struct scene *scene,
                      struct canvas *canvas)
{
    const struct plinko *plinko = scene->state;
    const struct rect area = view->goal;
    struct rect rest = area;
    char figure[32];
    char note[64];
    if (plinko->goal == GOAL_VALUE) {
        const double value = plinko_expected_value(plinko, &view->board);
        text_format(figure, sizeof figure, "%.2f", value);
        text_format(note, sizeof note, "need %.1f, ★★★ %.1f", plinko->star_values[0],
                    plinko->star_values[2]);
        panel_meter(canvas, &rest, "Expected value", figure,
                    value / fmax(plinko->star_values[2], 1), note);
        return;
    }
    text_format(figure, sizeof figure, "%d%%", (int)view->match.value);
    if (plinko->goal == GOAL_WATCH)
        text_format(note, sizeof note, "%d of %d balls", view->cascade.landed, BALLS_TO_WATCH);
    else
        text_format(note, sizeof note, "need %d%%, ★★★ 95%%", plinko->threshold);
    panel_meter(canvas, &rest, "Match", figure, view->match.value / PERCENT, note);
    if (plinko_milestone_is_showing(view, scene))
        write_format(canvas, area.x + 6, area.y, reversed(COLOUR_GOLD), "✦ %d%%! ✦",
                     view->milestone);
}

static void draw_lean(const struct plinko_view *view, const struct plinko *plinko,
                      struct canvas *canvas)
{
    const struct rect area = view->lean;
    const int right = view->board.right[view->cursor.row][view->cursor.column];
    char text[48];
    if (plinko->goal == GOAL_SANDBOX)
        write_text(canvas, area.x, area.y, bold(COLOUR_TEXT), "Every peg");
    else
        write_format(canvas, area.x, area.y, bold(COLOUR_TEXT), "Peg %d,%d", view->cursor.row + 1,
                     view->cursor.column + 1);
    if (plinko->goal == GOAL_VALUE) {
        text_format(text, sizeof text, "%d of %d used", plinko_board_pegs_changed(&view->board),
                    plinko->pegs_allowed);
        write_aligned(canvas, area, ALIGN_RIGHT, ink(COLOUR_MUTED), text);
    }
    write_format(canvas, area.x, area.y + 2, ink(PLINKO_LEFT), "%d%% left", PERCENT - right);
    text_format(text, sizeof text, "%d%% right", right);
    write_aligned(canvas, rect_of(area.x, area.y + 2, area.w, 1), ALIGN_RIGHT, ink(PLINKO_RIGHT),
                  text);
}

enum figure { FIGURE_BALLS, FIGURE_MEAN, FIGURE_DEVIATION, FIGURE_FULLEST, FIGURE_POINTS };

static struct phrase fullest_text(unsigned bins)
{
    struct phrase out;
    const int ties = __builtin_popcount(bins);
    const int first = __builtin_ctz(bins) + 1;
    if (ties > 2)
        text_format(out.text, sizeof out.text, "%d tie", ties);
    else if (ties == 2)
        text_format(out.text, sizeof out.text, "%d,%d", first,
                    __builtin_ctz(bins & (bins - 1)) + 1);
    else
        text_format(out.text, sizeof out.text, "%d", first);
    return out;
}

static struct phrase figure_text(const struct plinko *plinko, const double *shares,
                                 enum figure figure)
{
    if (figure == FIGURE_FULLEST)
        return fullest_text(plinko_shares_fullest(shares, plinko_bins(plinko)));
    const struct summary summary = plinko_shares_summary(shares, plinko_bins(plinko));
    struct phrase out;
    text_format(out.text, sizeof out.text, "%.2f",
                figure == FIGURE_MEAN ? summary.mean
                : figure == FIGURE_DEVIATION
                    ? summary.deviation
                    : plinko_shares_expectation(shares, plinko->values, plinko_bins(plinko)));
    return out;
}

static void draw_stats(const struct plinko_view *view, const struct plinko *plinko,
                       struct canvas *canvas)
{
    static const char *const labels[] = {"balls", "mean bin", "std dev", "fullest", "points"};
    struct rect area = view->stats;
    double sample[BINS_MAX];
    plinko_shares_of_counts(view->cascade.bins, plinko_bins(plinko), sample);
    canvas_fill(canvas, rect_inset(area, -1, 0), ' ', ink(COLOUR_TEXT));
    write_aligned(canvas, rect_take_top(&area, 1), ALIGN_RIGHT, ink(COLOUR_MUTED), "yours theory");
    for (enum figure figure = FIGURE_BALLS; figure <= FIGURE_POINTS && area.h > 0; figure++) {
        struct rect row = rect_take_top(&area, 1);
        write_aligned(canvas, row, ALIGN_LEFT, ink(COLOUR_MUTED), labels[figure]);
        const struct rect theory = rect_take_right(&row, FIGURE_COLUMNS);
        if (figure == FIGURE_BALLS) {
            write_aligned(canvas, row, ALIGN_RIGHT, ink(COLOUR_TEXT),
                          text_grouped(view->cascade.landed).digits);
            continue;
        }
        write_aligned(canvas, theory, ALIGN_RIGHT, ink(COLOUR_GOLD),
                      figure_text(plinko, view->exact, figure).text);
        if (view->cascade.landed > 0)
            write_aligned(canvas, row, ALIGN_RIGHT, ink(COLOUR_TEXT),
                          figure_text(plinko, sample, figure).text);
    }
}

/* The mean points so far, ball by ball, closing on the dashed line of the expected value. */
static void draw_running_mean(const struct plinko_view *view, const struct plinko *plinko,
                              struct canvas *canvas)
{
    const struct rect area = view->chart;
    const struct rect clip = canvas_clip(canvas, area);
    const double expected = plinko_expected_value(plinko, &plinko->board);
    const struct vec start = {area.x * DOTS_ACROSS, (area.y + area.h / 2.0) * DOTS_DOWN};
    const double width = area.w * DOTS_ACROSS;
    struct pen pen = pen_dashed(COLOUR_GOLD, 1, 1);
    plot_line(canvas, &pen, start, vec_of(start.x + width, start.y));

    const int balls = min_int(view->cascade.landed, TRAIL_BALLS);
    struct vec last = start;
    pen = pen_solid(COLOUR_BRIGHT);
    for (int i = 0; i < balls; i++) {
        const double mean = (double)view->paths.trail_points[i] / (i + 1);
        const double off = clamp((mean - expected) / CHART_SPREAD, -0.95, 0.95);
        const struct vec next = {start.x + width * i / max_int(balls, BALLS_TO_SUBMIT),
                                 start.y - off * area.h * DOTS_DOWN / 2};
        plot_line(canvas, &pen, i ? last : next, next);
        last = next;
    }
    canvas->clip = clip;
}

void plinko_draw_panel(const struct plinko_view *view, const struct scene *scene,
                       struct canvas *canvas)
{
    const struct plinko *plinko = scene->state;
    if (plinko->goal == GOAL_SANDBOX)
        write_format(canvas, view->goal.x, view->goal.y, bold(COLOUR_TEXT), "%d rows",
                     plinko->board.rows);
    else
        draw_goal(view, scene, canvas);
    if (view->shows_hidden)
        write_wrapped(canvas, view->lean, ALIGN_LEFT, bold(PLINKO_TARGET),
                      "◂ The hidden board that made the target");
    else if (view->lean.h > 0)
        draw_lean(view, plinko, canvas);
    if (view->stats.h > 0)
        draw_stats(view, plinko, canvas);
    if (view->chart.h > 0)
        draw_running_mean(view, plinko, canvas);
}
