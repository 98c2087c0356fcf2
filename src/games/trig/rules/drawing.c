#include "games/trig/rules/drawing.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "engine/figure.h"

enum { WIDTH_PX = 800, MARGIN_PX = 50, CAPTION_PX = 40, WAVE_HEIGHT_PX = 460, FONT_PX = 24 };
enum { POINTS_PER_HUE = 120, POINTS = POINTS_PER_HUE * DRAWING_HUES };

uint32_t trig_drawing_hue(int index)
{
    static const uint32_t hues[DRAWING_HUES] = {0x4fc3f7, 0x7c9cff, 0xb388ff, 0xe57ff0,
                                                0xf06292, 0xff8a65, 0xffb74d, 0xffd54f,
                                                0xdce775, 0xaed581, 0x69f0ae, 0x4de1e1};
    return hues[wrap_int(index, DRAWING_HUES)];
}

json_t *trig_drawing_to_json(const struct drawing *drawing)
{
    return json_pack("{so ss so*}", "circles", trig_wave_to_json(&drawing->wave), "view",
                     drawing->as_trace ? "trace" : "wave", "sketch",
                     drawing->sketch.count ? trig_sketch_to_json(&drawing->sketch) : NULL);
}

json_t *trig_drawing_of(const struct trig *trig, bool as_trace, struct error *why)
{
    struct drawing drawing = {trig->wave, .as_trace = as_trace || trig->sketching};
    if (trig->sketching)
        drawing.sketch = trig->sketch;
    if (!trig->sketching || trig->sketch.count >= SHAPE_POINTS_MIN)
        return trig_drawing_to_json(&drawing);
    error_set(why, "a sketch needs at least %d points", SHAPE_POINTS_MIN);
    return NULL;
}

bool trig_drawing_read(const json_t *saved, struct drawing *drawing, struct error *error)
{
    const char *view = json_text_at(saved, "view");
    const json_t *sketch = json_object_get(saved, "sketch");
    *drawing = (struct drawing){.as_trace = text_equal(view, "trace")};
    return (!sketch || trig_sketch_read(sketch, &drawing->sketch, error)) &&
           trig_wave_read(json_object_get(saved, "circles"), "the drawing's circles", 1,
                          CIRCLES_MAX, true, &drawing->wave, error) &&
           (drawing->as_trace || text_equal(view, "wave") ||
            fail(error, "the drawing's view must be \"trace\" or \"wave\""));
}

void trig_drawing_moves(const struct trig *trig, const struct drawing *drawing, struct text *moves)
{
    if (drawing->sketch.count > 0) {
        trig_sketch_moves(&drawing->sketch, moves);
        return;
    }
    text_add(moves, "%s", trig->sketching ? "sketch\n" : "");
    trig_moves_to(trig, &drawing->wave, moves);
}

/* Fits the line to the picture, which is `height` pixels high without its caption. */
static void place_points(const struct drawing *drawing, int height, struct vec points[POINTS + 1])
{
    struct epicycles epicycles = trig_sketch_epicycles(&drawing->sketch);
    epicycles.centre = vec_of(0, 0);
    double reach = trig_dial_value(DIAL_AMP, 1);
    for (int i = 0; i <= POINTS; i++) {
        const double x = (double)FULL_TURN * i / POINTS;
        points[i] = epicycles.count ? trig_epicycles_joint(&epicycles, epicycles.count, x)
                                    : trig_wave_tip(&drawing->wave, x);
        reach = fmax(reach, fmax(fabs(points[i].y), drawing->as_trace ? fabs(points[i].x) : 0));
    }
    const double scale = (height / 2.0 - MARGIN_PX) / reach;
    for (int i = 0; i <= POINTS; i++)
        points[i] =
            vec_of(drawing->as_trace ? WIDTH_PX / 2.0 + points[i].x * scale
                                     : lerp(MARGIN_PX, WIDTH_PX - MARGIN_PX, (double)i / POINTS),
                   height / 2.0 - points[i].y * scale);
}

bool trig_drawing_svg(const json_t *saved, const char *name, struct text *out, struct error *error)
{
    struct drawing drawing;
    if (!trig_drawing_read(saved, &drawing, error))
        return false;
    const int height = drawing.as_trace ? WIDTH_PX : WAVE_HEIGHT_PX;
    struct figure figure = {.scale = {1, -1}}; /* pixels from the top left */
    struct vec points[POINTS + 1];
    place_points(&drawing, height, points);
    for (int first = 0; first < POINTS; first += POINTS_PER_HUE)
        figure_path(&figure,
                    (struct stroke){.width = 4, .colour = trig_drawing_hue(first / POINTS_PER_HUE)},
                    &points[first], POINTS_PER_HUE + 1);
    /* A letter is about two thirds as wide as it is high: a long name gets smaller ones. */
    const int font_px = min_int(FONT_PX, WIDTH_PX * 4 / 3 / max_int(1, utf8_width(name)));
    figure_text(&figure, vec_of(WIDTH_PX / 2.0, height), font_px, 0xe4e4ee, name);

    struct text about = {0};
    if (drawing.sketch.count)
        text_add(&about, "A sketch, redrawn by %d circle%s", drawing.sketch.circles,
                 text_plural(drawing.sketch.circles));
    else
        trig_wave_equation(&drawing.wave, &about);
    figure_svg_file(
        &figure,
        &(struct figure_file){name, text_string(&about), WIDTH_PX, height + CAPTION_PX, 0x0d1117},
        out);
    text_free(&about);
    figure_free(&figure);
    return true;
}
