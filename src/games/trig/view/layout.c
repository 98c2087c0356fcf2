/* Where the wheel, the wave and the rows of sliders go. */
#include "games/trig/view/view.h"

#include "ui/sizes.h"

#include <string.h>

enum { SPARE_FROM_ROWS = 14, SCALE_COLUMNS = 3 };
enum { LABELS_FROM_COLUMNS = 68, FULL_LABELS_FROM_COLUMNS = 100, PANEL_COLUMNS_MIN = 35 };
enum { SPEED_COLUMNS = 26, SPEED_FROM_COLUMNS = 76, ROWS_COLUMNS_MAX = 128 };
enum { NUMBER_COLUMNS = 4, TALL_PITCH = DIAL_COUNT + 1, TALL_COLUMNS_MAX = 56 };

const char *trig_slider_name(enum dial dial)
{
    /* Not "phase": the tutorial would take the slider and its move for the same thing. */
    return dial == DIAL_PHASE ? "shift" : trig_dial_name(dial);
}

static struct rect plot_within(struct rect area)
{
    rect_take_left(&area, SCALE_COLUMNS);
    rect_take_right(&area, 1);
    rect_take_bottom(&area, 1);
    return area;
}

static void take_sliders_below(struct stage *stage, struct rect *area, int rows)
{
    const int gap = area->h >= TALL_FROM_ROWS;
    rect_take_bottom(area, gap);
    stage->rows = rect_centred(rect_take_bottom(area, rows), ROWS_COLUMNS_MAX, rows);
    rect_take_bottom(area, gap);
    stage->equation = rect_take_bottom(area, 1);
    rect_take_bottom(area, gap);
}

static void place_panel(struct stage *stage, struct rect panel, int rows)
{
    stage->status = rect_inset(rect_take_top(&panel, 1), 1, 0);
    rect_take_top(&panel, panel.h > rows + 1);
    stage->heading = rect_take_top(&panel, 1);
    stage->rows = rect_take_top(&panel, rows);
}

static void lay_out_beside(struct stage *stage, struct rect area, int rows)
{
    take_sliders_below(stage, &area, rows);
    /* An odd height puts y = 0 in the middle of a row. */
    rect_take_bottom(&area, area.h % 2 == 0 && area.h > SPARE_FROM_ROWS);
    stage->wheel = rect_take_left(&area, min_int(2 * area.h, area.w * 2 / 5) + 1);
    stage->status = rect_take_top(&area, 1);
    rect_take_left(&stage->status, SCALE_COLUMNS);
    if (stage->status.w >= SPEED_FROM_COLUMNS)
        stage->speed = rect_take_right(&stage->status, SPEED_COLUMNS);
    stage->plot = plot_within(area);
    stage->beside = 1;
}

/* With few rows to spare, the sliders move up beside the wheel. */
static void lay_out_stacked(struct stage *stage, struct rect area, int rows)
{
    if (area.h >= TALL_FROM_ROWS) {
        take_sliders_below(stage, &area, rows + 1);
        stage->heading = rect_take_top(&stage->rows, 1);
        stage->status = rect_inset(rect_take_top(&area, 1), 1, 0);
        stage->wheel = rect_take_top(&area, area.h / 2);
    } else {
        stage->equation = rect_take_bottom(&area, 1);
        struct rect top = rect_take_top(&area, area.h / 2);
        stage->wheel = rect_take_left(&top, min_int(2 * top.h + 1, top.w - PANEL_COLUMNS_MIN));
        place_panel(stage, top, rows);
    }
    stage->plot = plot_within(area);
}

static void lay_out_trace(struct stage *stage, struct rect area, int rows)
{
    if (field_is_narrow(area) && area.h >= TALL_FROM_ROWS) {
        struct rect panel = rect_take_bottom(&area, PUZZLE_CIRCLES_MAX + 3);
        stage->equation = rect_take_bottom(&panel, 1);
        stage->wheel = area;
        place_panel(stage, panel, rows);
        return;
    }
    stage->equation = rect_take_bottom(&area, 1);
    stage->wheel = rect_take_left(&area, min_int(2 * area.h + 2, area.w - PANEL_COLUMNS_MIN));
    area = rect_centred(area, TALL_COLUMNS_MAX, area.h);
    stage->status = rect_inset(rect_take_top(&area, 2), 1, 0);
    stage->rows = area;
    stage->pitch = TALL_PITCH;
}

/* While the mouse holds an arm, the scale stays as it is. */
static void fit_wheel(struct trig_view *view, const struct trig *trig)
{
    static const double margin = 0.2;
    const struct stage *stage = &view->stage;
    const double least = trig->goal == TRIG_ART ? trig_dial_value(DIAL_AMP, AMP_STEPS_MAX)
                                                : trig_wave_reach(&trig->target) + margin;
    if (!view->drag.held)
        view->reach = fmax(least, trig_pose_reach(&view->pose));
    /* Beside the wheel, the plot has two rows fewer, and the wave must fit in that too. */
    const double high = stage->beside && !view->drag.held
                            ? view->peak * stage->wheel.h / max_int(1, stage->plot.h)
                            : 0;
    view->reach = fmax(view->reach, high);
    view->wheel = viewport_fit(stage->wheel, vec_of(-view->reach, -view->reach),
                               vec_of(view->reach, view->reach));
}

void trig_stage_lay_out(struct trig_view *view, const struct scene *scene)
{
    const struct trig *trig = scene->state;
    struct stage *stage = &view->stage;
    /* Empty rows show how many circles the target has. */
    const int wanted = max_int(trig->wave.count, trig->target.count);
    const int rows = min_int(wanted, max_int(PUZZLE_CIRCLES_MAX, scene->field.h / 5));
    *stage = (struct stage){.first = stage->first, .pitch = 1};
    if (view->as_trace)
        lay_out_trace(stage, scene->field, wanted);
    else if (field_is_narrow(scene->field))
        lay_out_stacked(stage, scene->field, rows);
    else
        lay_out_beside(stage, scene->field, rows);
    stage->shown =
        min_int(stage->rows.h / stage->pitch, min_int(wanted + 1, trig->circles_allowed));
    stage->first = clamp_int(stage->first, view->selected - stage->shown + 1, view->selected);
    stage->first = clamp_int(stage->first, 0, wanted - stage->shown);
    fit_wheel(view, trig);
}

int trig_stage_row(const struct stage *stage, int circle)
{
    return stage->rows.y + (circle - stage->first) * stage->pitch;
}

static const char *slider_label(const struct stage *stage, const struct trig *trig, enum dial dial)
{
    static const char *const aligned[DIAL_COUNT] = {"amp  ", "freq ", "phase"};
    if (stage->pitch > 1)
        return aligned[dial];
    if (stage->heading.h > 0 || stage->rows.w < LABELS_FROM_COLUMNS)
        return "";
    const bool roomy = stage->rows.w >= FULL_LABELS_FROM_COLUMNS || trig->dials < DIAL_COUNT;
    return roomy ? trig_dial_name(dial) : trig_dial_key(dial);
}

static int reading_columns(const struct stage *stage, const struct trig *trig, enum dial dial)
{
    return dial == DIAL_PHASE || stage->pitch > 1       ? 4
           : dial == DIAL_AMP || trig->goal == TRIG_ART ? 3
                                                        : 1;
}

/* All of a slider but its track: label, arrows and reading. */
static int fixed_columns(const struct stage *stage, const struct trig *trig, enum dial dial)
{
    const int label = (int)strlen(slider_label(stage, trig, dial)); /* all are ASCII */
    return label + (label > 0) + 3 + reading_columns(stage, trig, dial);
}

struct rect trig_stage_slider(const struct stage *stage, const struct trig *trig, int circle,
                              enum dial dial)
{
    const bool art = trig->goal == TRIG_ART;
    const int steps[DIAL_COUNT] = {AMP_STEPS_MAX + 1, art ? 2 * ART_FREQ_MAX + 1 : FREQ_MAX * 3 / 2,
                                   PHASE_STEPS};
    const int gap = art ? 2 : 3; /* for the tick */
    struct rect row = rect_of(stage->rows.x, trig_stage_row(stage, circle), stage->rows.w, 1);
    rect_take_left(&row, NUMBER_COLUMNS);
    rect_take_right(&row, trig->circles_allowed > 1 ? CROSS_COLUMNS - 1 : 0);
    if (stage->pitch > 1)
        return rect_of(row.x, row.y + (int)dial, row.w - gap, 1);
    int spare = row.w;
    int weight = 0;
    for (int i = 0; i < trig->dials && i < DIAL_COUNT; i++) {
        spare -= fixed_columns(stage, trig, (enum dial)i) + gap;
        weight += steps[i];
    }
    struct rect slider = {0};
    for (enum dial i = DIAL_AMP; i <= dial; i++) {
        const int track = spare * steps[i] / max_int(1, weight);
        slider = rect_take_left(&row, fixed_columns(stage, trig, i) + track);
        rect_take_left(&row, gap);
    }
    return slider;
}

static void add_slider(const struct trig_view *view, const struct trig *trig, int circle,
                       enum dial dial, struct controls *controls)
{
    const bool art = trig->goal == TRIG_ART;
    const int low[DIAL_COUNT] = {0, art ? -ART_FREQ_MAX : 1, 0};
    const int high[DIAL_COUNT] = {AMP_STEPS_MAX, art ? ART_FREQ_MAX : FREQ_MAX, PHASE_STEPS - 1};
    const int steps = view->wave.circles[circle].steps[dial];
    struct control *slider = controls_add_slider(
        controls, trig_slider_name(dial), trig_stage_slider(&view->stage, trig, circle, dial),
        low[dial], high[dial], steps);
    slider->index = circle;
    slider->ink = trig_circle_colour(circle);
    text_copy(slider->label, sizeof slider->label, slider_label(&view->stage, trig, dial));
    const int columns = reading_columns(&view->stage, trig, dial);
    if (dial == DIAL_AMP)
        text_format(slider->reading, sizeof slider->reading, "%*d.%d", columns - 2,
                    steps / AMP_STEPS_PER_UNIT, steps % AMP_STEPS_PER_UNIT);
    else if (dial == DIAL_FREQ)
        text_format(slider->reading, sizeof slider->reading, "%*d", columns, steps);
    else
        text_format(slider->reading, sizeof slider->reading, "%3d°", steps * PHASE_STEP_DEGREES);
}

void trig_stage_add_sliders(const struct trig_view *view, const struct trig *trig,
                            struct controls *controls)
{
    const int end = min_int(view->wave.count, view->stage.first + view->stage.shown);
    for (int circle = view->stage.first; circle < end; circle++)
        for (int dial = 0; dial < trig->dials && dial < DIAL_COUNT; dial++)
            add_slider(view, trig, circle, (enum dial)dial, controls);
}
