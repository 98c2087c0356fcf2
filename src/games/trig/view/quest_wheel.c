/* The Ferris wheel at night. A platform slides out only if the car comes to rest at it. */
#include "games/trig/quests/wheel.h"
#include "games/trig/view/quest_console.h"
#include "games/trig/view/view.h"
#include "gfx/write.h"
#include "ui/effects.h"

#define STEEL RGB(0x6a6a88)
#define GRASS RGB(0x3f7a4a)

enum { STOP_MS = 1700, SPOKES = 8, BOARD_COLUMNS = 32, WIDE_BOARD_COLUMNS = 35, LAMP_MS = 500 };

/* Shares of one stop's time. */
static const double platform_from = 0.4, halt_at = 0.62, walked_at = 0.92;

struct wheel_view {
    struct console_view console;
    struct rect fair, notes, riders, table;
    struct vec hub; /* in dots */
    double radius;
    struct givens givens;
    struct phrase places[STOPS];
};

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    static const char *const labels[STOPS] = {"Stop 1", "Stop 2", "Stop 3", "Stop 4"};
    struct wheel_view *view = self;
    const struct ferris *ferris = quest->board;
    if (view->givens.count == 0) {
        view->givens = trig_ferris_givens(ferris);
        for (int i = 0; i < STOPS; i++)
            view->places[i] = trig_ferris_clue(ferris, i);
    }
    struct rect area = rect_centred(quest->area, 2 * quest->area.h + 48, quest->area.h);
    view->table = rect_take_bottom(&area, 1);
    const bool roomy = area.h > 11;
    struct rect board =
        rect_take_right(&area, 1 + (area.w > 70 ? WIDE_BOARD_COLUMNS : BOARD_COLUMNS));
    board = rect_centred(board, board.w - 1, 2 * STOPS + 3 + roomy);
    view->fair = area;
    view->notes = rect_take_top(&board, 2 + roomy);
    view->riders = rect_take_top(&board, STOPS + 1);
    for (int i = 0; i < STOPS; i++) {
        view->console.rows[i] = rect_take_top(&board, 1);
        view->console.labels[i] = labels[i];
        view->console.inks[i] = TRIG_ACCENT;
    }
    const int rows = (area.h - 3) / 2;
    view->hub =
        plot_cell_centre(area.x + area.w / 2, area.y + area.h - 3 - rows + (area.h % 2 == 1));
    view->radius = rows * DOTS_DOWN;
    trig_console_report(&view->console, quest, "Type each stop, with Enter between. Space spins.",
                        report);
    report->decorated = true;
}

static struct vec on_rim(const struct wheel_view *view, double degrees)
{
    const struct vec arm = vec_scale(vec_at_angle(degrees), view->radius);
    return vec_of(view->hub.x + arm.x, view->hub.y - arm.y);
}

static colour rider_colour(int platform)
{
    return trig_circle_colour(platform < 2 ? 0 : 2);
}

/* How far the stop has been played out, from 0 to 1. */
static double stop_share(const struct quest_scene *quest, int stop)
{
    const struct cue *spin = trig_spin_cue(quest);
    const int now = spin ? event_step(&spin->event) : 0;
    return !spin || stop == now ? trig_spin_share(quest) : stop < now;
}

/* How far the wheel has turned in the ride on show. It is back at the start for the next plan. */
static double turned_now(const struct quest_scene *quest, const struct ride *ride)
{
    const struct ferris *ferris = quest->board;
    const struct cue *spin = trig_spin_cue(quest);
    if (!spin && (quest->planning || !ferris->console.has_spun))
        return 0;
    const int stop = spin ? event_step(&spin->event) : STOPS - 1;
    const double to = fmin(ride->halts[stop].turned, ferris->power);
    return spin ? lerp(stop ? ride->halts[stop - 1].turned : 0, to,
                       ease_in_out(spin->progress / halt_at))
                : to;
}

static void draw_frame(const struct wheel_view *view, const struct quest_scene *quest, double angle,
                       struct canvas *canvas)
{
    const struct rect fair = view->fair;
    const int ground = fair.y + fair.h - 1;
    const int64_t blink = quest->scene->decor_ms / LAMP_MS;
    struct pen faint = pen_solid(TRIG_GRID);
    struct pen steel = pen_solid(STEEL);
    for (int i = 1; i < SPOKES && canvas->tier == GLYPHS_FULL && !canvas->few_colours; i++)
        plot_line(canvas, &faint, view->hub, on_rim(view, angle + (double)i * FULL_TURN / SPOKES));
    for (int side = -1; side <= 1; side += 2)
        plot_line(canvas, &steel, view->hub,
                  vec_of(view->hub.x + side * view->radius * 0.55, ground * DOTS_DOWN));
    plot_circle(canvas, &(struct pen){.ink = TRIG_ACCENT, .covers = true}, view->hub, view->radius);
    for (int i = 1; i < SPOKES && canvas->tier == GLYPHS_FULL; i++)
        plot_glyph(canvas, on_rim(view, angle + (double)i * FULL_TURN / SPOKES), U'•',
                   ink((i + blink) % 2 ? COLOUR_GOLD : TRIG_ACCENT));
    canvas_fill(canvas, rect_of(fair.x + 1, ground, fair.w - 2, 1), U'▔', ink(GRASS));
}

static struct vec halt_place(const struct wheel_view *view, const struct ferris *ferris,
                             const struct halt *halt)
{
    return on_rim(view, ferris->start + halt->turned);
}

/* It comes in from the side, and its rider walks along it. */
static void draw_platform(const struct wheel_view *view, const struct ferris *ferris,
                          const struct halt *halt, double share, struct canvas *canvas)
{
    const struct vec end = halt_place(view, ferris, halt);
    const int side = end.x < view->hub.x - 1 ? -1 : 1;
    const int outer = plot_column(view->hub) +
                      side * min_int((int)view->radius / DOTS_ACROSS + 6, view->fair.w / 2 - 2);
    const int inner = round_int(lerp(outer, plot_column(end) + 2 * side,
                                     ease_out(share_between(share, platform_from, halt_at))));
    const colour own = rider_colour(halt->platform);
    const bool leaves = halt->platform % 2;
    const double walked = share_between(share, halt_at, walked_at);
    canvas_fill(canvas,
                rect_of(min_int(inner, outer), plot_row(end), (outer - inner) * side + 1, 1), U'═',
                bold(own));
    if (!halt->serves)
        return;
    if (leaves ? walked > 0 : walked < 1)
        canvas_put(canvas, round_int(lerp(outer, inner, leaves ? 1 - walked : walked)),
                   plot_row(end), (uint32_t)*trig_rider_name(halt->platform), reversed(own));
    if (leaves)
        draw_burst(canvas, &(struct burst){end, 12, 4, 14, COLOUR_GOLD, U'✦'},
                   share_between(share, halt_at, 1));
}

/* A tape measures where the car stopped. The platforms stay in, or the next try could be read off
 * the rim. */
static void draw_miss(const struct wheel_view *view, const struct ferris *ferris,
                      const struct halt *halt, double share, struct canvas *canvas)
{
    const struct vec car = halt_place(view, ferris, halt);
    const bool across = ferris->console.stage == WHEEL_COSINE;
    const struct vec base = across ? vec_of(view->hub.x, car.y)
                                   : vec_of(car.x, (view->fair.y + view->fair.h - 1) * DOTS_DOWN);
    const struct vec tape = vec_scale(vec_sub(base, car), share_between(share, halt_at, walked_at));
    const double metres = trig_ferris_offset(ferris, ferris->start + halt->turned);
    const struct phrase reading = phrase_of("%g m", across ? fabs(metres) : ferris->hub + metres);
    const int width = write_width(canvas, reading.text);
    plot_line(canvas, &(struct pen){.ink = COLOUR_WARN, .covers = true}, car, vec_add(car, tape));
    write_text(canvas,
               clamp_int(plot_column(car) + (car.x < view->hub.x - 1 ? -2 - width : 3),
                         view->fair.x, view->fair.x + view->fair.w - width),
               plot_row(car), bold(COLOUR_WARN), reading.text);
}

/* Only the latest miss is measured, and once the ride is over the first, which the verdict is
 * about. */
static void draw_halts(const struct wheel_view *view, const struct quest_scene *quest,
                       const struct ride *ride, struct canvas *canvas)
{
    const struct ferris *ferris = quest->board;
    int measured = -1;
    for (int stop = 0; stop < ride->made; stop++) {
        const struct halt *halt = &ride->halts[stop];
        const double share = stop_share(quest, stop);
        if (halt->platform != NO_PLATFORM && share > platform_from)
            draw_platform(view, ferris, halt, share, canvas);
        else if (share >= halt_at && (measured < 0 || trig_spin_cue(quest)))
            measured = stop;
    }
    if (measured >= 0)
        draw_miss(view, ferris, &ride->halts[measured], stop_share(quest, measured), canvas);
    for (int stop = 0; stop < ride->made; stop++)
        if (stop_share(quest, stop) >= halt_at && !ride->halts[stop].serves)
            plot_glyph(canvas, halt_place(view, ferris, &ride->halts[stop]), U'✗',
                       bold(COLOUR_WARN));
}

/* The plan, as numbers on the rim. */
static void draw_stops(const struct wheel_view *view, const struct ferris *ferris,
                       struct canvas *canvas)
{
    for (int stop = STOPS - 1; stop >= 0; stop--) {
        const struct knob *knob = &ferris->console.knobs[stop];
        if (knob->touched)
            plot_glyph(canvas, on_rim(view, trig_ferris_angle(ferris, knob->value)),
                       (uint32_t)('1' + stop), reversed(TRIG_ACCENT));
    }
}

/* Whether the ride on show has got that far through its stop at the platform. */
static bool is_served(const struct quest_scene *quest, const struct ride *ride, int platform,
                      double share)
{
    for (int stop = 0; stop < ride->made; stop++)
        if (ride->halts[stop].serves && ride->halts[stop].platform == platform)
            return stop_share(quest, stop) >= share;
    return false;
}

static void draw_car(const struct quest_scene *quest, const struct ride *ride, struct vec at,
                     struct canvas *canvas)
{
    const int x = plot_column(at) - 1;
    write_text(canvas, x, plot_row(at), reversed(COLOUR_BRIGHT), "[  ]");
    for (int on = 0; on < STOPS && !quest->planning; on += 2)
        if (is_served(quest, ride, on, walked_at) && !is_served(quest, ride, on + 1, halt_at))
            canvas_put(canvas, x + 1 + on / 2, plot_row(at), (uint32_t)*trig_rider_name(on),
                       reversed(rider_colour(on)));
}

/* The power that is left drains along the ground. */
static void draw_power(const struct wheel_view *view, const struct ferris *ferris, double turned,
                       struct canvas *canvas)
{
    struct rect row =
        rect_of(view->fair.x + 1, view->fair.y + view->fair.h - 1, view->fair.w - 2, 1);
    const double left = 1 - turned / ferris->power;
    const char *name = left > 0 ? "Power " : "No power ";
    write_text(canvas, row.x, row.y, ink(left > 0 ? COLOUR_TEXT : COLOUR_WARN), name);
    rect_take_left(&row, write_width(canvas, name));
    canvas_fill(canvas, row, ' ', ink(COLOUR_GOLD));
    row.w = (int)ceil(row.w * left);
    canvas_fill(canvas, row, U'━', ink(COLOUR_GOLD));
}

static void draw_board(const struct wheel_view *view, const struct quest_scene *quest,
                       const struct ride *ride, struct canvas *canvas)
{
    for (int i = 0; i < view->givens.count; i++) {
        const struct given *given = &view->givens.items[i];
        const int y = view->notes.y + i / 2;
        const int x = write_text(canvas, view->notes.x + i % 2 * (view->notes.w / 2 + 1), y,
                                 ink(COLOUR_MUTED), given->name);
        write_text(canvas, x + 1, y, bold(COLOUR_GOLD), given->value);
    }
    for (int i = 0; i < STOPS; i++) {
        const int x = view->riders.x;
        const int y = view->riders.y + i;
        if (i % 2 == 0)
            write_text(canvas, x, y, reversed(rider_colour(i)), trig_rider_name(i));
        write_text(canvas, x + 4, y, ink(COLOUR_MUTED), i % 2 ? "off" : "on");
        const int end = write_text(canvas, x + 8, y, bold(rider_colour(i)), view->places[i].text);
        /* ASCII's tick is a v, which after "rising" would be read as an arrow. */
        if (is_served(quest, ride, i, walked_at))
            write_text(canvas, end + 1, y, bold(COLOUR_GOLD),
                       canvas->tier == GLYPHS_FULL ? "✓" : "ok");
    }
    write_aligned(canvas, view->table, ALIGN_CENTRE, ink(COLOUR_MUTED),
                  trig_ferris_table(quest->board));
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct wheel_view *view = self;
    const struct ferris *ferris = quest->board;
    const struct ride ride = trig_ferris_ride(ferris);
    const double turned = turned_now(quest, &ride);
    const struct vec car = on_rim(view, ferris->start + turned);
    const struct vec zero = on_rim(view, 0);
    const struct rect clip = canvas_clip(canvas, view->fair);
    draw_frame(view, quest, ferris->start + turned, canvas);
    plot_line(canvas, &(struct pen){.ink = COLOUR_BRIGHT, .covers = true}, view->hub, car);
    plot_glyph(canvas, view->hub, U'●', ink(COLOUR_TEXT));
    write_text(canvas, plot_column(zero) + 2, plot_row(zero), ink(COLOUR_MUTED),
               ferris->period ? "" : trig_ferris_turn_text(ferris, 0).text);
    plot_glyph(canvas, vec_add(on_rim(view, 25), vec_of(3 * DOTS_ACROSS, 0)), U'↑',
               ink(COLOUR_MUTED));
    draw_halts(view, quest, &ride, canvas);
    draw_car(quest, &ride, car, canvas);
    if (quest->planning)
        draw_stops(view, ferris, canvas);
    else if (turned > 0)
        draw_power(view, ferris, turned, canvas);
    canvas->clip = clip;
    draw_board(view, quest, &ride, canvas);
    trig_console_draw(&view->console, quest, canvas);
}

static struct pacing pace(const void *board, const struct event *event)
{
    (void)board;
    return trig_spin_pacing(event, STOP_MS);
}

const struct quest_view trig_wheel_view = {sizeof(struct wheel_view), update, trig_console_input,
                                           trig_console_act,          pace,   .draw = draw};
