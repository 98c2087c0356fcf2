/* The bed with its pond, fence and insects, and the circles that grow a flower in it. */
#include "base/alloc.h"
#include "games/trig/quests/flowers.h"
#include "games/trig/view/quest_console.h"
#include "games/trig/view/view.h"
#include "gfx/write.h"
#include "ui/effects.h"

#include <stdlib.h>

#define FENCE RGB(0xb08d5a)
#define WATER RGB(0x4a90d9)

enum { DRAW_MS = 3600, POINTS = 720, BOARD_COLUMNS = 28, ZOOM_STEPS = 4 };

/* How long a visit sparkles, as a share of the spin. */
static const double sparkle = 0.12;

/* The bed, with as much of the line as has been drawn: each frame adds only what is new. */
struct bed_picture {
    struct backdrop still;
    int points;
    int rewinds;
};

struct flowers_view {
    struct console_view console;
    struct rect bed, notes;
    struct viewport viewport;
    struct givens givens;
    struct bed_picture *picture;
};

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    static const char *const labels[KNOBS_MAX] = {"1 radius", "  turns ", "2 radius",
                                                  "  turns ", "3 radius", "  turns "};
    struct flowers_view *view = self;
    const struct garden *garden = quest->board;
    const int knobs = garden->console.count;
    if (!view->picture) {
        view->picture = alloc_zeroed(1, sizeof *view->picture);
        view->givens = trig_garden_givens(garden);
    }
    /* The picture draws back to make room for a flower that is too big. */
    const double zoom = fmin(1, ceil(8 * trig_spin_share(quest) * ZOOM_STEPS) / ZOOM_STEPS);
    const double reach =
        lerp(garden->fence,
             clamp(trig_rosette_spun(garden).reach, garden->fence, 2 * garden->fence), zoom);
    struct rect area = rect_centred(quest->area, 2 * quest->area.h + 44, quest->area.h);
    const bool roomy = area.h > 14;
    struct rect board = rect_take_right(&area, BOARD_COLUMNS + 1 + 4 * roomy);
    board =
        rect_centred(board, board.w - 1, view->givens.count + 1 + knobs + roomy * (knobs / 2 - 1));
    view->bed = area;
    area = rect_inset(area, 3, 0); /* for the insects' numbers */
    view->viewport = viewport_fit(area, vec_scale(vec_of(-reach, -reach), 1.04),
                                  vec_scale(vec_of(reach, reach), 1.04));
    view->notes = rect_take_top(&board, view->givens.count + 1);
    for (int i = 0; i < knobs; i++) {
        view->console.rows[i] = rect_take_top(&board, 1);
        view->console.labels[i] = labels[i];
        view->console.inks[i] = trig_circle_colour(i / 2);
        rect_take_top(&board, roomy && i % 2);
    }
    trig_console_report(
        &view->console, quest,
        garden->wasp ? "Meet each bee, B, but not the wasp, W. Type, then Space." : NULL, report);
}

/* Clockwise from straight up. */
static struct vec arm_at(double turns, double length)
{
    return vec_of(length * sin(2 * PI * turns), length * cos(2 * PI * turns));
}

static struct vec post_place(const struct flowers_view *view, const struct garden *garden, int post)
{
    return viewport_to_dots(&view->viewport, arm_at((double)post / garden->posts, garden->fence));
}

/* The centre of a circle, or past the last the pen, once this share of the line is drawn. */
static struct vec joint(const struct flowers_view *view, const struct rosette *rosette, int circle,
                        double share)
{
    struct vec at = {0, 0};
    for (const struct rotor *rotor = rosette->rotors; rotor < rosette->rotors + circle; rotor++)
        at = vec_add(at, arm_at(share * rotor->freq / rosette->repeats, rotor->radius));
    return viewport_to_dots(&view->viewport, at);
}

static void paint_bed(const struct flowers_view *view, const struct garden *garden,
                      struct canvas *canvas)
{
    const struct vec middle = view->viewport.origin;
    const double pond = garden->pond * view->viewport.scale;
    struct pen rail = pen_dashed(FENCE, 1, 1);
    if (canvas->tier == GLYPHS_FULL || !garden->wasp)
        plot_circle(canvas, &rail, middle, garden->fence * view->viewport.scale);
    else
        for (int post = 0; post < garden->posts; post++)
            plot_glyph(canvas, post_place(view, garden, post), '.', ink(FENCE));
    if (canvas->tier == GLYPHS_FULL && garden->pond)
        plot_circle(canvas, &(struct pen){.ink = WATER, .on = 1, .off = 1}, middle, pond);
    for (int y = view->bed.y; y < view->bed.y + view->bed.h && garden->pond; y++)
        for (int x = view->bed.x; x < view->bed.x + view->bed.w; x++)
            if (vec_distance(plot_cell_centre(x, y), middle) <
                pond - 2 * (canvas->tier == GLYPHS_FULL))
                canvas_put(canvas, x, y, '~', ink(WATER));
}

static void grow_line(const struct flowers_view *view, const struct rosette *mine, int points,
                      bool wilted)
{
    struct bed_picture *picture = view->picture;
    struct vec last = joint(view, mine, mine->count, (double)picture->points / POINTS);
    for (; picture->points < points; picture->points++) {
        const struct vec next = joint(view, mine, mine->count, (picture->points + 1.0) / POINTS);
        struct pen pen = pen_solid(
            wilted ? COLOUR_MUTED : RGB(trig_drawing_hue(picture->points * DRAWING_HUES / POINTS)));
        plot_line(&picture->still.canvas, &pen, last, next);
        last = next;
    }
}

static void refresh_picture(const struct flowers_view *view, const struct quest_scene *quest,
                            const struct rosette *mine, double share, const struct canvas *screen)
{
    struct bed_picture *picture = view->picture;
    const int points = (int)ceil(share * POINTS);
    picture->rewinds += points < picture->points;
    const struct {
        struct rotor rotors[ROTORS_MAX];
        int scale, wilted, rewinds;
    } key = {{mine->rotors[0], mine->rotors[1], mine->rotors[2]},
             round_int(1000 * view->viewport.scale),
             quest->planning,
             picture->rewinds};
    if (backdrop_is_stale(&picture->still, view->bed, screen->tier, TRIG_PAPER, &key, sizeof key)) {
        picture->points = 0;
        paint_bed(view, quest->board, &picture->still.canvas);
    }
    grow_line(view, mine, points, quest->planning);
}

static void draw_circles(const struct flowers_view *view, const struct rosette *rosette,
                         double share, struct canvas *canvas)
{
    struct vec centre = view->viewport.origin;
    for (int i = 0; i < rosette->count; i++) {
        const struct vec tip = joint(view, rosette, i + 1, share);
        struct pen rim = {.ink = colour_mix(trig_circle_colour(i), TRIG_PAPER, 0.5),
                          .on = 1,
                          .off = 2,
                          .behind = true};
        struct pen arm = {.ink = trig_circle_colour(i), .covers = true};
        if (i > 0 && !canvas->sparing && !canvas->few_colours)
            plot_circle(canvas, &rim, centre, rosette->rotors[i].radius * view->viewport.scale);
        plot_line(canvas, &arm, centre, tip);
        centre = tip;
    }
    plot_glyph(canvas, centre, U'●', bold(COLOUR_BRIGHT));
}

/* Once a petal reaches it, a bee is a star. */
static void draw_insect(const struct flowers_view *view, const struct garden *garden,
                        const struct rosette *mine, int post, double share, struct canvas *canvas)
{
    const bool is_wasp = garden->wasp && post == garden->wasp;
    const struct vec at = post_place(view, garden, post);
    const double visit =
        share > 0 && mine->reach == garden->fence ? trig_rosette_visit(mine, garden, post) : 0;
    const bool reached = visit > 0 && share >= visit;
    const colour own = is_wasp ? COLOUR_WARN : COLOUR_GOLD;
    if (reached && share < 1)
        draw_burst(canvas, &(struct burst){at, 10, 2, 8, own, is_wasp ? '!' : U'✦'},
                   share_between(share, visit, visit + sparkle));
    plot_glyph(canvas, at, is_wasp ? (reached ? '!' : 'W') : reached ? U'★' : 'B', reversed(own));
}

/* Outside the fence, unless that would run into a neighbour or its number. */
static void number_post(const struct flowers_view *view, const struct garden *garden, int post,
                        colour own, struct canvas *canvas)
{
    const struct vec at = post_place(view, garden, post);
    const int width = 1 + (post > 9);
    const int side = 2 * post > garden->posts ? -1 : 1;
    for (int i = 1; i <= width + 1; i++) {
        const struct cell *cell = canvas_cell(canvas, plot_column(at) + side * i, plot_row(at));
        if (cell && (cell->glyph == '0' || cell->style.ink == COLOUR_GOLD ||
                     cell->style.ink == COLOUR_WARN))
            return;
    }
    write_format(canvas, plot_column(at) + (side < 0 ? -width : 1), plot_row(at), ink(own), "%d",
                 post);
}

static void draw_insects(const struct flowers_view *view, const struct garden *garden,
                         const struct rosette *mine, double share, struct canvas *canvas)
{
    if (garden->wasp)
        plot_glyph(canvas, post_place(view, garden, 0), '0', ink(FENCE));
    for (int i = 0; i < garden->bee_count; i++)
        draw_insect(view, garden, mine, garden->bees[i], share, canvas);
    if (!garden->wasp)
        return;
    draw_insect(view, garden, mine, garden->wasp, share, canvas);
    for (int i = 0; i < garden->bee_count; i++)
        number_post(view, garden, garden->bees[i], COLOUR_GOLD, canvas);
    number_post(view, garden, garden->wasp, COLOUR_WARN, canvas);
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct flowers_view *view = self;
    const struct garden *garden = quest->board;
    const struct rosette mine = trig_rosette_spun(garden);
    const double share = trig_spin_share(quest);
    refresh_picture(view, quest, &mine, share, canvas);
    const struct rect clip = canvas_clip(canvas, view->bed);
    backdrop_copy(canvas, &view->picture->still);
    if (share > 0 && share < 1)
        draw_circles(view, &mine, share, canvas);
    draw_insects(view, garden, &mine, share, canvas);
    quest_celebrate(
        quest, &(struct burst){view->viewport.origin, view->bed.h * 2.0, 4, 30, COLOUR_GOLD, U'✦'},
        canvas);
    canvas->clip = clip;
    quest_draw_givens(canvas, view->notes, &view->givens);
    trig_console_draw(&view->console, quest, canvas);
}

static struct pacing pace(const void *board, const struct event *event)
{
    (void)board;
    return trig_spin_pacing(event, DRAW_MS);
}

static void close_view(void *self)
{
    struct flowers_view *view = self;
    if (view->picture)
        backdrop_free(&view->picture->still);
    free(view->picture);
}

const struct quest_view trig_flowers_view = {sizeof(struct flowers_view),
                                             update,
                                             trig_console_input,
                                             trig_console_act,
                                             pace,
                                             draw,
                                             close_view};
