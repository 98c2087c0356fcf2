/* The histogram: stacks, the target, the band of chance and the board's exact distribution. */
#include "games/plinko/view/view.h"

#include "gfx/solid.h"
#include "gfx/write.h"

enum { BAND_BALLS = 25 };

static const double headroom = 1.3;
static const double overshoot_min = 0.02;

/* Until there are enough balls to judge by, the stacks grow towards their lines from below. */
static double share_of_one_ball(const struct plinko *plinko, const struct cascade *cascade)
{
    return 1.0 /
           max_int(cascade->landed, plinko->goal == GOAL_WATCH ? BALLS_TO_WATCH : BALLS_TO_SUBMIT);
}

double plinko_bar_share(const struct plinko *plinko, const struct cascade *cascade, int bin)
{
    return cascade->bins[bin] * share_of_one_ball(plinko, cascade);
}

static bool overshoots(const struct plinko *plinko, double share, int bin)
{
    return plinko->goal == GOAL_MATCH && share > plinko->target[bin] + overshoot_min;
}

double plinko_bar_scale(const struct plinko_view *view, const struct plinko *plinko)
{
    double tallest = 0;
    for (int bin = 0; bin < plinko_bins(plinko); bin++)
        tallest = fmax(
            tallest, fmax(view->exact[bin], plinko->goal == GOAL_VALUE ? 0 : plinko->target[bin]));
    return view->layout.bars.h / fmin(1, tallest * headroom);
}

static void draw_stack(const struct plinko_view *view, const struct plinko *plinko,
                       struct canvas *canvas, int bin)
{
    const struct rect area = plinko_layout_stack(&view->layout, bin);
    const double share = view->bars[bin].value;
    const double rows = share * view->scale;
    if (plinko->goal == GOAL_SANDBOX) {
        solid_column(canvas, area, share > 0 ? fmax(rows, 0.125) : 0, PLINKO_BALL);
    } else if (overshoots(plinko, share, bin)) {
        plinko_draw_stack(canvas, area, rows, COLOUR_WARN);
        plinko_draw_stack(canvas, area, plinko->target[bin] * view->scale, PLINKO_BALL);
    } else {
        plinko_draw_stack(canvas, area, rows, PLINKO_BALL);
    }
}

/* Two standard deviations either way: luck alone keeps a bin inside about 19 times in 20. */
static void draw_band(const struct plinko_view *view, const struct plinko *plinko,
                      struct canvas *canvas, int bin)
{
    const struct layout *layout = &view->layout;
    const struct rect area = plinko_layout_bin(layout, bin);
    const double share = view->exact[bin];
    const double scale =
        view->scale * view->cascade.landed * share_of_one_ball(plinko, &view->cascade);
    const double spread = 2 * sqrt(share * (1 - share) / view->cascade.landed);
    const double top = plinko_layout_level(layout, (share + spread) * scale);
    const double bottom = plinko_layout_level(layout, (share - spread) * scale);

    /* Without Braille a solid band would look like another wall. */
    struct pen pen = {.ink = COLOUR_TEXT,
                      .on = 1,
                      .off = canvas->tier != GLYPHS_FULL,
                      .behind = plinko->goal == GOAL_SANDBOX};
    for (int side = 0; side < 2 && share > 0; side++) {
        const double x = (side ? area.x + area.w - 0.75 : area.x + 0.75) * DOTS_ACROSS;
        plot_line(canvas, &pen, vec_of(x, top - 0.4), vec_of(x, bottom + 0.4));
    }
}

/* Over a bar it keeps the bar's colour behind it. */
static void draw_over(struct canvas *canvas, struct vec at, uint32_t glyph)
{
    const struct cell *cell = canvas_cell(canvas, plot_column(at), plot_row(at));
    const colour paper = cell && cell->glyph == U'█' ? cell->style.ink : COLOUR_KEEP;
    plot_glyph(canvas, at, glyph, (struct style){COLOUR_GOLD, paper, 0});
}

static void draw_normal_curve(const struct plinko_view *view, struct canvas *canvas)
{
    const struct layout *layout = &view->layout;
    const struct summary normal = plinko_shares_summary(view->exact, layout->rows + 1);
    struct pen pen = {.ink = COLOUR_GOLD, .behind = true};
    struct vec last = {0, 0};
    for (int i = 0; i < layout->bars.w && normal.deviation > 0; i++) {
        const double z = (0.5 + (double)i / layout->pitch - normal.mean) / normal.deviation;
        const double share = exp(-z * z / 2) / (normal.deviation * sqrt(2 * PI));
        const struct vec at = {(layout->bars.x + i + 0.5) * DOTS_ACROSS,
                               plinko_layout_level(layout, share * view->scale)};
        plot_line(canvas, &pen, i ? last : at, at);
        last = at;
    }
}

static void draw_count(const struct plinko_view *view, const struct plinko *plinko,
                       struct canvas *canvas, int bin)
{
    const struct cascade *cascade = &view->cascade;
    const struct rect mouth = plinko_layout_under(&view->layout, bin, -1 - view->layout.bars.h);
    const bool over = overshoots(plinko, plinko_bar_share(plinko, cascade, bin), bin);
    const int count = cascade->bins[bin];
    struct style style = ink(over                     ? COLOUR_WARN
                             : cascade->splashed[bin] ? COLOUR_BRIGHT
                                                      : PLINKO_BALL);
    char text[24] = "";
    if (view->pascal) {
        text_format(text, sizeof text, "%d", plinko_paths_to(plinko->board.rows, bin));
        style = bold(COLOUR_GOLD);
    } else if (view->theory && cascade->landed == 0) {
        text_format(text, sizeof text, "%.0f%%", view->exact[bin] * PERCENT);
        style = ink(COLOUR_GOLD);
    } else if (cascade->landed > 0) {
        text_format(text, sizeof text, "%d%s", count, over ? "▲" : "");
    }
    if (write_width(canvas, text) > mouth.w)
        text_format(text, sizeof text, "%dk", round_int(count / 1000.0));
    write_aligned(canvas, mouth, ALIGN_CENTRE, style, text);
}

/* A bin's worth lights up as each ball scores it. */
static void draw_value(const struct plinko_view *view, int value, struct canvas *canvas,
                       struct rect row, int bin)
{
    const colour value_ink = value < 0 ? COLOUR_BAD : COLOUR_GOOD;
    char text[16];
    text_format(text, sizeof text, " %+d ", value);
    write_aligned(canvas, row, ALIGN_CENTRE,
                  view->cascade.splashed[bin] ? reversed(value_ink) : bold(value_ink), text);
}

void plinko_label_targets(struct plinko_view *view, const struct plinko *plinko)
{
    const int pitch = view->layout.pitch;
    for (int bin = 0; bin < plinko_bins(plinko); bin++) {
        struct share_label *label = &view->targets[bin];
        if (label->share == plinko->target[bin] && label->pitch == pitch)
            continue;
        *label = (struct share_label){plinko->target[bin], .pitch = pitch};
        text_format(label->text, sizeof label->text, pitch > 6 ? "%.1f%%" : "%.0f%%",
                    label->share * PERCENT);
    }
}

void plinko_draw_bins(const struct plinko_view *view, const struct scene *scene,
                      struct canvas *canvas)
{
    const struct plinko *plinko = scene->state;
    const struct layout *layout = &view->layout;
    struct layout walls = *layout;
    if (plinko->goal == GOAL_SANDBOX) /* low ones, so that the curve stands out */
        rect_take_top(&walls.bars, walls.bars.h - 1);
    plinko_draw_walls(&walls, canvas, view->flow ? BIN(view->flow_bin) : 0);
    if (plinko->goal == GOAL_SANDBOX)
        draw_normal_curve(view, canvas);
    for (int bin = 0; bin < plinko_bins(plinko); bin++) {
        draw_stack(view, plinko, canvas, bin);
        if (view->cascade.landed >= BAND_BALLS)
            draw_band(view, plinko, canvas, bin);
        if (plinko->goal == GOAL_WATCH || plinko->goal == GOAL_MATCH)
            plinko_draw_level(layout, canvas, bin, plinko->target[bin] * view->scale,
                              PLINKO_TARGET);
        if (view->theory)
            draw_over(canvas,
                      vec_of(plinko_layout_x(layout, layout->rows, bin) * DOTS_ACROSS,
                             plinko_layout_level(layout, view->exact[bin] * view->scale)),
                      canvas->tier == GLYPHS_ASCII ? '+' : U'◆');
        draw_count(view, plinko, canvas, bin);
        if (plinko->goal == GOAL_VALUE)
            draw_value(view, plinko->values[bin], canvas, plinko_layout_under(layout, bin, 1), bin);
        else
            write_aligned(canvas, plinko_layout_under(layout, bin, 1), ALIGN_CENTRE,
                          ink(PLINKO_TARGET), view->targets[bin].text);
    }
}
