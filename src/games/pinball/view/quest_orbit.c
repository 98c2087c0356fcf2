/* Orbit on screen: the round table, its studs, and the figure that the ball draws. */
#include "games/pinball/quests/orbit.h"
#include "games/pinball/view/quest_table.h"
#include "gfx/write.h"

#include <stdlib.h>

#define BOMB RGB(0xd75f87)

enum { NUMBERED_FROM_DOTS = 9, NAMED_FROM_COLUMNS = 52, TAIL_CHORDS = 2 };
enum { LABELLED_ABOVE_DEGREES = 20, LIMITS_ROWS = 5, MARK_DEGREES = 75 };
enum { RUN_MS = 1400, MS_PER_CHORD = 90 };

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct table_view *view = self;
    const struct orbit *orbit = quest->board;
    const bool counts = orbit->table.stage == CLOSING;
    pinball_table_update(
        view, quest, orbit->table.givens.count + (orbit->table.stage == STARS ? LIMITS_ROWS : 0),
        counts                           ? "A chord runs from bounce to bounce. Type how many."
        : orbit->table.stage == POLYGONS ? "The given angles are at the centre. Type x, then Space."
                                         : "Type the angle x, then press Space to launch.",
        report);
    if (counts)
        pinball_table_slider(view, report, "chords", 1, CHORDS_MAX, orbit->chords, "");
    else
        pinball_table_slider(view, report, "x", 1, HALF_TURN - 1, orbit->aim, "°");
    struct rect table = view->picture;
    rect_take_top(&table, orbit->table.stage == POLYGONS || orbit->table.stage == GIVEN_ORDER);
    view->viewport = viewport_fit(table, vec_of(-1, -1.02), vec_of(1, 1.02));
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    (void)self;
    scene_move(quest->scene, "%s %d", action_is(action, "x") ? "aim" : "chords", action->value);
}

static struct pacing pace(const void *board, const struct event *event)
{
    const struct orbit *orbit = board;
    if (event->type != &pinball_roll_event)
        return pinball_table_pace(board, event);
    const int run_ms = RUN_MS + MS_PER_CHORD * orbit->legs;
    return (struct pacing){orbit->table.stage == CLOSING ? run_ms : run_ms / orbit->legs,
                           .hold = HOLD_SKIPPABLE};
}

/* The radius of the circle that chords of so many degrees just touch. */
static double touched_by(int chord_degrees)
{
    return vec_at_angle(chord_degrees / 2.0).x;
}

/* The share of its chord that the ball covers before it meets the bomb in the middle. */
static double share_before_hub(const struct orbit *orbit)
{
    const struct vec half = vec_at_angle(acute_angle(orbit->fired_at));
    const double hub = touched_by(orbit->hub);
    return (1 - sqrt(fmax(hub * hub - half.x * half.x, 0)) / half.y) / 2;
}

static double chords_run(const struct quest_scene *quest)
{
    const struct orbit *orbit = quest->board;
    return orbit->table.stage == CLOSING
               ? orbit->legs * quest_steps_shown(quest, &pinball_roll_event, 1)
               : quest_steps_shown(quest, &pinball_roll_event, orbit->legs);
}

static struct vec dots_after(const struct table_view *view, const struct orbit *orbit,
                             double chords)
{
    if (orbit->bombed && orbit->table.stage == STARS)
        chords *= share_before_hub(orbit);
    const int whole = floor_int(chords);
    return table_dots(view, vec_lerp(orbit_rim(2 * orbit->fired_at * whole % FULL_TURN),
                                     orbit_rim(2 * orbit->fired_at * (whole + 1) % FULL_TURN),
                                     chords - whole));
}

/* Where the chords are to be found, the ball has only a tail, for the points of its star could be
 * counted. The whole star is the prize. */
static void draw_trail(const struct table_view *view, const struct quest_scene *quest,
                       struct canvas *canvas)
{
    const struct orbit *orbit = quest->board;
    const double to = chords_run(quest);
    double from = orbit->table.stage == CLOSING ? fmax(0, to - TAIL_CHORDS) : 0;
    if (orbit->table.won) {
        const struct cue *halt = quest_cue(quest, &pinball_halt_event);
        from *= halt ? 1 - halt->progress : to < orbit->legs;
    }
    struct pen pen = pen_solid(quest->planning ? PINBALL_OLD_TRAIL : PINBALL_TRAIL);
    for (int chord = floor_int(from); chord < to; chord++)
        plot_line(canvas, &pen, dots_after(view, orbit, fmax(from, chord)),
                  dots_after(view, orbit, fmin(to, chord + 1)));
}

static void draw_stud(const struct table_view *view, const struct orbit *orbit, int place, int legs,
                      struct canvas *canvas)
{
    bool is_hit = false;
    for (int leg = 1; leg <= min_int(legs, orbit->legs - orbit->bombed); leg++)
        is_hit |= 2 * orbit->fired_at * leg % FULL_TURN == place;
    plot_glyph(canvas, table_dots(view, orbit_rim(place)), is_hit ? U'◉' : U'○',
               bold(is_hit ? COLOUR_GOLD : COLOUR_WARN));
}

/* Outside the rim, on the row of what it names; or at the top, where rows are shared, above it. */
static void label_place(const struct table_view *view, int place, struct style style,
                        const char *text, struct canvas *canvas)
{
    const struct vec at = table_dots(view, orbit_rim(place));
    const bool is_above = abs(place - HALF_TURN) <= LABELLED_ABOVE_DEGREES;
    const int gap = is_above ? -1 : 2;
    const int x = place <= HALF_TURN ? plot_column(at) + gap
                                     : plot_column(at) - gap + 1 - write_width(canvas, text);
    const int y = plot_row(at) - is_above;
    canvas_fill(canvas, rect_of(x - 1, y, write_width(canvas, text) + 2, 1), ' ', style);
    write_text(canvas, x, y, style, text);
}

static void draw_places(const struct table_view *view, const struct orbit *orbit, int legs,
                        struct canvas *canvas)
{
    /* Spokes show where the angles are measured, until the shot has its own. */
    for (int i = 0; orbit->legs == 0 && i <= GOLD_STUDS; i++)
        plot_line(canvas, &(struct pen){.ink = COLOUR_MUTED, .on = 1, .off = 2, .behind = true},
                  view->viewport.origin, table_dots(view, orbit_rim(i ? orbit->gold[i - 1] : 0)));
    for (int leg = 1; leg <= legs; leg++)
        plot_glyph(canvas, dots_after(view, orbit, leg), U'●', ink(PINBALL_TRAIL));
    for (int i = 0; i < orbit->bomb_count; i++)
        plot_glyph(canvas, table_dots(view, orbit_rim(orbit->bombs[i])), '#', reversed(BOMB));
    for (int i = 0; i < GOLD_STUDS; i++)
        draw_stud(view, orbit, orbit->gold[i], legs, canvas);
    if (orbit->legs == 0) {
        const struct vec home = table_dots(view, orbit_rim(0));
        write_aligned(
            canvas,
            rect_of(view->picture.x, plot_row(home), plot_column(home) - view->picture.x, 1),
            ALIGN_RIGHT, bold(PINBALL_LAUNCHER), "home 0° ");
    }
    for (int i = 0; i < GOLD_STUDS + orbit->bomb_count; i++) {
        const bool is_stud = i < GOLD_STUDS;
        const int place = is_stud ? orbit->gold[i] : orbit->bombs[i - GOLD_STUDS];
        label_place(view, place, bold(is_stud ? COLOUR_GOLD : BOMB),
                    phrase_of("%s%d°",
                              is_stud || view->picture.w < NAMED_FROM_COLUMNS ? "" : "bomb ", place)
                        .text,
                    canvas);
    }
}

static void draw_ring_and_hub(const struct table_view *view, const struct orbit *orbit,
                              struct canvas *canvas)
{
    const struct vec centre = view->viewport.origin;
    const double ring = view->viewport.scale * touched_by(orbit->ring);
    const double hub = view->viewport.scale * touched_by(orbit->hub);
    plot_circle(canvas, &(struct pen){.ink = COLOUR_GOLD, .on = 1, .off = 2}, centre, ring);
    plot_disc(canvas, &(struct pen){.ink = BOMB}, centre, hub, '#');
    if (orbit->legs > 0)
        return;
    write_text(canvas, plot_column(centre) - 2, plot_row(centre), reversed(BOMB), "bomb");
    /* Clear of the bomb's name, and of the studs on the rim. */
    const double up = clamp(ring, DOTS_DOWN, view->viewport.scale - 1.5 * DOTS_DOWN);
    write_text(canvas, plot_column(centre) - 2, plot_row(vec_of(0, centre.y - up)),
               bold(COLOUR_GOLD), "ring");
}

static void tell_limits(const struct table_view *view, const struct orbit *orbit,
                        struct canvas *canvas)
{
    struct rect area = view->notes;
    rect_take_top(&area, orbit->table.givens.count);
    write_wrapped(
        canvas, rect_take_top(&area, 3), ALIGN_LEFT, ink(COLOUR_GOLD),
        phrase_of("A chord that goes over %d° round the centre cuts the ring", orbit->ring).text);
    write_wrapped(canvas, area, ALIGN_LEFT, ink(BOMB),
                  phrase_of("One that goes over %d° hits the bomb", orbit->hub).text);
}

static void draw_studs(const struct table_view *view, const struct orbit *orbit, int legs,
                       struct canvas *canvas)
{
    const int apart = FULL_TURN / orbit->studs;
    const bool has_room = view->viewport.scale * apart * PI / HALF_TURN >= NUMBERED_FROM_DOTS;
    for (int stud = 1; stud < orbit->studs; stud++)
        draw_stud(view, orbit, stud * apart, legs, canvas);
    for (int stud = 1; stud < orbit->studs && orbit->table.stage == GIVEN_ORDER; stud++)
        if (has_room || stud % 2 == 0)
            pinball_tag(canvas, table_dots(view, orbit_rim(stud * apart)), orbit_rim(stud * apart),
                        4, bold(COLOUR_MUTED), text_grouped(stud).digits);
}

/* In degrees round the centre: below 0 if it is counted clockwise. */
static int first_chord(const struct orbit *orbit)
{
    const bool is_clockwise = orbit->fired_at > QUARTER_TURN && orbit->table.stage != GIVEN_ORDER;
    return 2 * orbit->fired_at - (is_clockwise ? FULL_TURN : 0);
}

/* Once the ball has stopped, the angles that its first chord makes at the centre and the tangent.
 */
static void draw_angles(const struct table_view *view, const struct orbit *orbit,
                        struct canvas *canvas)
{
    const struct vec centre = view->viewport.origin;
    const int end = first_chord(orbit);
    struct pen radius = pen_dashed(PINBALL_PLAN, 1, 1);
    plot_line(canvas, &radius, centre, table_dots(view, orbit_rim(0)));
    plot_line(canvas, &radius, centre, table_dots(view, orbit_rim(2 * orbit->fired_at)));
    plot_arc(canvas, &(struct pen){.ink = PINBALL_PLAN}, centre, view->viewport.scale / 5,
             min_int(end, 0) - QUARTER_TURN, max_int(end, 0) - QUARTER_TURN);
    pinball_draw_arc(canvas, PINBALL_PLAN, table_dots(view, orbit_rim(0)), view->viewport.scale / 3,
                     0, orbit->fired_at);
}

/* Where x opens from. It does not follow the plan, which could then be lined up by eye. */
static void mark_x(const struct table_view *view, struct canvas *canvas)
{
    const struct vec launcher = table_dots(view, orbit_rim(0));
    const double radius = view->viewport.scale / 3;
    const struct vec tip = dots_towards(launcher, vec_at_angle(MARK_DEGREES), radius);
    struct pen pen = {.ink = PINBALL_PLAN, .covers = true};
    plot_line(canvas, &pen, launcher, vec_of(launcher.x + 2.4 * radius, launcher.y));
    pinball_draw_arc(canvas, PINBALL_PLAN, launcher, radius, 0, MARK_DEGREES);
    plot_glyph(canvas, tip, U'◂', bold(PINBALL_PLAN));
    plot_glyph(canvas, dots_towards(launcher, vec_at_angle(MARK_DEGREES / 2.0), radius + 2), 'x',
               reversed(PINBALL_PLAN));
}

/* They come after the dots and studs, so as to find a place among them. */
static void label_angles(const struct table_view *view, const struct orbit *orbit,
                         struct canvas *canvas)
{
    const struct vec launcher = table_dots(view, orbit_rim(0));
    const double radius = view->viewport.scale / 3;
    const struct vec middle = vec_at_angle(orbit->fired_at / 2.0);
    const int end = first_chord(orbit);
    pinball_tag(canvas, view->viewport.origin, orbit_rim(end / 2), view->viewport.scale / 5 + 1,
                bold(PINBALL_PLAN), phrase_of("%d°", abs(end)).text);
    pinball_tag(canvas, dots_towards(launcher, middle, radius), middle, 1, bold(PINBALL_PLAN),
                phrase_of("x=%d°", orbit->fired_at).text);
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct table_view *view = self;
    const struct orbit *orbit = quest->board;
    const struct table *table = &orbit->table;
    const double radius = view->viewport.scale;
    const struct vec launcher = table_dots(view, table->room.launcher);
    const double run = chords_run(quest);
    const int legs = floor_int(run);
    const bool has_stopped = orbit->legs > 0 && legs == orbit->legs;
    struct table_view rest = *view;
    const struct rect tally = rect_take_bottom(&rest.console, 2);
    quest_draw_givens(canvas, view->notes, &table->givens);
    if (table->stage == STARS)
        tell_limits(view, orbit, canvas);
    pinball_table_draw_dial(&rest, orbit->aim, canvas);
    if (table->stage == CLOSING ? has_stopped : orbit->legs > 0) {
        write_format(canvas, tally.x, tally.y, ink(PINBALL_PLAN), "%d × %d° = %d°", legs,
                     abs(first_chord(orbit)), legs * abs(first_chord(orbit)));
        write_text(canvas, tally.x, tally.y + 1, ink(COLOUR_MUTED), "round the centre");
    }
    const struct rect clip = canvas_clip(canvas, view->picture);
    plot_line(canvas, &(struct pen){.ink = PINBALL_PROTRACTOR, .on = 2, .off = 2},
              vec_of(launcher.x - radius, launcher.y),
              vec_of(launcher.x + 1.2 * radius, launcher.y));
    plot_circle(canvas, &(struct pen){.ink = PINBALL_WALL}, view->viewport.origin, radius);
    if (table->stage == STARS)
        draw_ring_and_hub(view, orbit, canvas);
    draw_trail(view, quest, canvas);
    const struct cue *halt = quest_cue(quest, &pinball_halt_event);
    if (halt && orbit->bombed)
        draw_burst(canvas, &(struct burst){dots_after(view, orbit, run), 30, 6, 36, BOMB, '*'},
                   halt->progress);
    write_text(canvas, plot_column(launcher) + round_int(0.45 * radius), plot_row(launcher),
               bold(PINBALL_PROTRACTOR), "tangent");
    if (orbit->legs == 0 && table->stage != CLOSING)
        mark_x(view, canvas);
    if (orbit_shows_studs(orbit))
        draw_studs(view, orbit, legs, canvas);
    plot_glyph(canvas, launcher, table->stage == GIVEN_ORDER ? '0' : U'●',
               table->stage == GIVEN_ORDER ? reversed(PINBALL_LAUNCHER) : bold(PINBALL_LAUNCHER));
    const bool shows_angles = has_stopped && (table->stage != CLOSING || table->won);
    if (shows_angles)
        draw_angles(view, orbit, canvas);
    if (table->stage == POLYGONS)
        draw_places(view, orbit, legs, canvas);
    if (orbit->legs > 0)
        plot_glyph(canvas, dots_after(view, orbit, run), U'●', bold(COLOUR_BRIGHT));
    if (shows_angles)
        label_angles(view, orbit, canvas);
    if (has_stopped)
        pinball_table_draw_halt(quest, dots_after(view, orbit, run), canvas);
    canvas->clip = clip;
}

const struct quest_view pinball_orbit_view = {sizeof(struct table_view), update, .act = act,
                                              .pace = pace, .draw = draw};
