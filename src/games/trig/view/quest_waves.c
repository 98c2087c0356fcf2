/* The course of rings and mines, and the flyers that draw their waves through it. */
#include "games/trig/quests/waves.h"
#include "games/trig/view/quest_graph.h"
#include "games/trig/view/view.h"
#include "gfx/write.h"
#include "ui/effects.h"

#include <string.h>

enum { RUN_MS = 4000, BURST_DEGREES = 50, LIST_ROWS = 2, EQUATION_COLUMNS = 27 };
enum { ANGLE_NUMBERS = FULL_TURN / 30 + 1 };

/* The run goes on past the end, for the last bursts to fade. */
enum { RUN_DEGREES = FULL_TURN + BURST_DEGREES / 2 };

struct waves_view {
    struct graph_view graph;
    struct rect lists; /* of the rings and the mines; empty if there is no room */
    struct rect equations[FLYERS_MAX];
    int chosen;              /* the ring or mine that is being read, from 1 */
    int remarks;             /* the verdicts and hints so far */
    struct plan remarked_on; /* the plan at the last of them */
    bool is_touched;         /* since then */
};

/* Neither is like a ring's gold or a mine's red. */
static colour flyer_colour(int who)
{
    return trig_circle_colour(who ? 4 : 0);
}

static int spot_count(const struct course *course)
{
    return course->ring_count + course->mine_count;
}

/* The rings, and then the mines. */
static struct spot spot_at(const struct course *course, int index)
{
    return index < course->ring_count ? course->rings[index]
                                      : course->mines[index - course->ring_count];
}

static struct vec place_of(const struct graph_view *graph, struct spot spot)
{
    return trig_graph_place(graph, spot.x, spot.y);
}

/* Two flyers have a row each. A lone one has its equation over its sliders. */
static void place_flyers(struct waves_view *view, const struct course *course, struct rect rows)
{
    rows = rect_centred(rows, min_int(rows.w - 2, 96), rows.h);
    for (int i = 0; i < course->flyer_count; i++) {
        struct rect row = rect_take_top(&rows, 1);
        view->equations[i] = course->flyer_count > 1 ? rect_take_left(&row, EQUATION_COLUMNS) : row;
        trig_graph_place_sliders(&view->graph, &course->console, i * WAVE_KNOBS, WAVE_KNOBS,
                                 course->flyer_count > 1 ? row : rows, flyer_colour(i));
    }
}

/* Every whole height has a row of its own. */
static void lay_out(struct waves_view *view, const struct quest_scene *quest)
{
    struct rect area = quest->area;
    const int lists = area.h >= 2 * COURSE_REACH + 2 + FLYERS_MAX + LIST_ROWS ? LIST_ROWS : 0;
    const int below = 1 + lists + FLYERS_MAX;
    const int room = max_int(COURSE_REACH, trig_graph_half_room(area, below));
    const int per_unit = room / COURSE_REACH;
    const int reach = min_int(room / per_unit, COURSE_REACH + 1);
    const int rows = 2 * reach * per_unit + 1;
    const int gap = area.h >= rows + below + 2;
    area = rect_centred(area, area.w, rows + below + 2 * gap);
    place_flyers(view, quest->board, rect_take_bottom(&area, FLYERS_MAX));
    rect_take_bottom(&area, gap);
    view->lists = rect_take_bottom(&area, lists);
    view->lists.x = view->equations->x;
    trig_graph_place_plot(&view->graph, area, reach * per_unit, reach);
    view->graph.is_lattice = true;
}

static const char *mine_sign(const struct quest_scene *quest)
{
    return quest->scene->tier == GLYPHS_FULL ? "✗" : "X";
}

static void tell_legend(const struct quest_scene *quest, struct text *out)
{
    const struct console *console = quest->board;
    const bool has_arrows = console->knobs[KNOB_FREQ].given && console->knobs[KNOB_PHASE].given;
    text_add(out, "%s, %s a mine%s. Type values, then Space.",
             console->stage == WAVES_MARKED ? "▲ a peak, ▼ a dip" : "◎ is a ring", mine_sign(quest),
             has_arrows ? ", ↑ ↓ where a flyer turns" : "");
}

static void tell_lists(const struct quest_scene *quest, struct text *out)
{
    const struct course *course = quest->board;
    text_add(out, "Rings %s", course->console.stage == WAVES_MARKED ? "▲▼" : "◎");
    for (int i = 0; i < spot_count(course); i++) {
        if (i == course->ring_count)
            text_add(out, "\nMines %s", mine_sign(quest));
        text_add(out, " %s", trig_spot_text(spot_at(course, i)).text);
    }
}

/* Where a verdict or a hint has taken the lists' place, they come back once the plan is touched. */
static void restore_lists(struct waves_view *view, const struct quest_scene *quest,
                          const char *lists)
{
    struct scene *scene = quest->scene;
    const struct quest_round *round = scene->state;
    const struct plan plan = trig_course_plan(quest->board, PLAN_SET);
    if (view->remarks != round->tries_here + round->hints_here) {
        view->remarks = round->tries_here + round->hints_here;
        view->remarked_on = plan;
        view->is_touched = false;
    }
    view->is_touched |=
        *view->graph.console.typed || memcmp(&plan, &view->remarked_on, sizeof plan) != 0;
    const bool is_wanted =
        quest->planning && view->lists.h == 0 && view->remarks > 0 && view->is_touched;
    if (is_wanted && !*scene->message.text)
        scene_say(scene, TONE_HINT, "%s", lists);
    else if (!is_wanted && text_equal(scene->message.text, lists))
        scene->message = (struct message){0};
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct waves_view *view = self;
    struct text legend = {0};
    struct text lists = {0};
    lay_out(view, quest);
    tell_legend(quest, &legend);
    tell_lists(quest, &lists);
    /* With no room for the lists, they stand in for the legend. */
    trig_graph_report(&view->graph, quest, text_string(view->lists.h > 0 ? &legend : &lists),
                      report);
    restore_lists(view, quest, text_string(&lists));
    text_free(&lists);
    text_free(&legend);
}

static bool input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct waves_view *view = self;
    const int count = spot_count(quest->board);
    if (input_is_key(input, ']')) {
        view->chosen = view->chosen % count + 1;
    } else if (input_is_key(input, '[')) {
        view->chosen = view->chosen > 1 ? view->chosen - 1 : count;
    } else if (input->kind == INPUT_PRESS && rect_contains(view->graph.plot, input->x, input->y)) {
        double nearest = INFINITY;
        for (int i = 0; i < count; i++) {
            const struct vec gap = vec_sub(place_of(&view->graph, spot_at(quest->board, i)),
                                           plot_cell_centre(input->x, input->y));
            if (vec_dot(gap, gap) < nearest) {
                nearest = vec_dot(gap, gap);
                view->chosen = i + 1;
            }
        }
    } else {
        return trig_console_input(self, quest, input);
    }
    return true;
}

static bool has_spot_at(const struct course *course, int x, int y)
{
    for (int i = 0; i < spot_count(course); i++)
        if (spot_at(course, i).x == x && spot_at(course, i).y == y)
            return true;
    return false;
}

static void draw_badge(struct vec at, int who, struct canvas *canvas)
{
    plot_glyph(canvas, at, (uint32_t)flyer_letter(who), reversed(flyer_colour(who)));
}

/* What is fixed of a flyer's wave: its midline, and the columns where it turns. An arrow makes way
 * for a ring or a mine. */
static void draw_guides(const struct graph_view *graph, const struct course *course, int who,
                        struct canvas *canvas)
{
    const struct knob *knobs = course->console.knobs;
    const struct flyer flyer = trig_course_plan(course, PLAN_SET).flyers[who];
    const bool has_line = knobs[KNOB_MID].given && !knobs[KNOB_AMP].given;
    const int mid = has_line ? flyer.knob[KNOB_MID] / TENTHS : 0;
    const struct vec start = trig_graph_place(graph, 0, mid);
    const colour own = has_line ? flyer_colour(who) : COLOUR_MUTED;
    if (has_line) {
        canvas_fill(canvas, rect_of(graph->plot.x, plot_row(start), graph->plot.w, 1), U'╌',
                    ink(own));
        draw_badge(start, who, canvas);
    }
    for (int x = 0; knobs[KNOB_FREQ].given && knobs[KNOB_PHASE].given && x < FULL_TURN;
         x += COURSE_STEP) {
        const int angle = trig_flyer_angle(&flyer, x);
        const int rise = angle < HALF_TURN ? 1 : -1;
        if (angle % HALF_TURN != QUARTER_TURN)
            continue;
        int y = mid;
        while (has_spot_at(course, x, y))
            y -= rise;
        plot_glyph(canvas, trig_graph_place(graph, x, y), rise > 0 ? U'↑' : U'↓', ink(own));
    }
}

/* Flyer B's is broken, so that colour is not needed to tell them apart. */
static struct pen flyer_pen(int who, const struct canvas *canvas)
{
    if (who == 0)
        return pen_solid(flyer_colour(who));
    return canvas->tier == GLYPHS_FULL ? pen_dashed(flyer_colour(who), 3, 3)
                                       : pen_dashed(flyer_colour(who), 1, 2);
}

/* Apart, since two waves may start at one height. No ring or mine is in either column. */
static void name_flyer(const struct graph_view *graph, const struct flyer *flyer, int who,
                       struct canvas *canvas)
{
    const double x = who * 1.5 * COURSE_STEP;
    const struct vec at = trig_graph_place(graph, x, trig_flyer_height(flyer, x));
    if (rect_contains(graph->plot, plot_column(at), plot_row(at)))
        draw_badge(at, who, canvas);
}

static void draw_flyer(const struct graph_view *graph, const struct flyer *flyer, int who,
                       double flown, bool is_flying, struct canvas *canvas)
{
    const int *knob = flyer->knob;
    const colour own = flyer_colour(who);
    const struct vec tip = trig_graph_draw_circle(
        graph, vec_of(0, from_tenths(knob[KNOB_MID])), from_tenths(knob[KNOB_AMP]),
        knob[KNOB_FREQ] * flown + knob[KNOB_PHASE], own, canvas);
    trig_graph_draw_curve(graph, &(struct curve){trig_flyer_height, flyer, flown},
                          flyer_pen(who, canvas), canvas);
    if (is_flying)
        trig_graph_draw_pen(graph, tip, flown, canvas);
}

static void draw_crash(const struct graph_view *graph, const struct flyer *flyer, int end,
                       double run, struct canvas *canvas)
{
    const struct vec at = trig_graph_place(graph, end, trig_flyer_height(flyer, end));
    const double progress = share_between(run, end, fmin(end + 2 * BURST_DEGREES, RUN_DEGREES));
    draw_ripple(canvas, at, 2, 3 * graph->per_unit, COLOUR_WARN, progress);
    draw_burst(canvas, &(struct burst){at, 4 * graph->per_unit, 6, 20, COLOUR_BAD, '*'}, progress);
}

static uint32_t ring_glyph(struct spot ring)
{
    return ring.turn > 0 ? U'▲' : ring.turn < 0 ? U'▼' : U'◎';
}

static void draw_spot(const struct graph_view *graph, struct spot spot, uint32_t glyph,
                      struct style style, struct canvas *canvas)
{
    if (canvas->tier == GLYPHS_FULL && graph->per_unit > 2 * DOTS_DOWN)
        plot_circle(canvas, &(struct pen){.ink = style.ink, .behind = true}, place_of(graph, spot),
                    graph->per_unit * 0.4);
    plot_glyph(canvas, place_of(graph, spot), glyph, style);
}

/* Once the plan can be changed again, every ring is back to be collected. */
static void draw_spots(const struct graph_view *graph, const struct quest_scene *quest,
                       const struct flight *flight, double run, struct canvas *canvas)
{
    const struct course *course = quest->board;
    for (int i = 0; i < course->ring_count; i++) {
        const struct spot ring = course->rings[i];
        if (run > ring.x && flight->takers[i] != NOBODY)
            draw_burst(canvas,
                       &(struct burst){place_of(graph, ring), 2 * graph->per_unit, 2, 8,
                                       COLOUR_GOLD, U'✦'},
                       share_between(run, ring.x, fmin(ring.x + BURST_DEGREES, RUN_DEGREES)));
    }
    for (int i = 0; i < course->mine_count; i++) {
        struct style style = bold(COLOUR_BAD);
        for (int who = 0; who < course->flyer_count; who++)
            if (flight->struck[who] == i && run > course->mines[i].x)
                style.flags |= STYLE_REVERSE;
        draw_spot(graph, course->mines[i], canvas->tier == GLYPHS_FULL ? U'✗' : U'X', style,
                  canvas);
    }
    for (int i = 0; i < course->ring_count; i++) {
        const struct spot ring = course->rings[i];
        const bool is_taken = run > ring.x && flight->takers[i] != NOBODY;
        struct style style = bold(COLOUR_GOLD);
        if (run > ring.x && !is_taken)
            style.flags |= STYLE_REVERSE;
        draw_spot(graph, ring, is_taken && !quest->planning ? U'★' : ring_glyph(ring), style,
                  canvas);
    }
}

/* The label goes under its spot, among the angles, where it hides nothing of the course. */
static void draw_reading(const struct waves_view *view, const struct course *course,
                         struct canvas *canvas)
{
    const struct rect plot = view->graph.plot;
    const bool is_ring = view->chosen <= course->ring_count;
    const struct spot spot = spot_at(course, view->chosen - 1);
    const struct phrase label =
        phrase_of(" %s %s ", is_ring ? "Ring" : "Mine", trig_spot_text(spot).text);
    const int width = write_width(canvas, label.text);
    const int x = plot_column(place_of(&view->graph, spot));
    const int y = plot_row(place_of(&view->graph, spot));
    struct style style = bold(is_ring ? COLOUR_GOLD : COLOUR_BAD);
    style.flags |= STYLE_REVERSE;
    canvas_put(canvas, x - 1, y, '[', bold(COLOUR_BRIGHT));
    canvas_put(canvas, x + 1, y, ']', bold(COLOUR_BRIGHT));
    /* It begins and ends where the angles' numbers do, so as to leave no part of one. */
    const int per_number = (plot.w - 1) / (ANGLE_NUMBERS - 1);
    const int numbers = (width + per_number - 1) / per_number;
    const int first = clamp_int((x - plot.x - width / 2 + per_number / 2) / per_number, 0,
                                ANGLE_NUMBERS - numbers);
    const struct rect room =
        rect_of(plot.x + first * per_number - 1, plot.y + plot.h, numbers * per_number, 1);
    canvas_fill(canvas, room, ' ', ink(COLOUR_TEXT));
    write_text(canvas, clamp_int(x - width / 2, room.x, room.x + room.w - width), room.y, style,
               label.text);
}

static void write_lists(struct rect area, const struct course *course, struct canvas *canvas)
{
    int x = 0;
    for (int i = 0; i < spot_count(course); i++) {
        const bool is_mine = i >= course->ring_count;
        if (i == 0 || i == course->ring_count)
            x = write_text(canvas, area.x, area.y + is_mine,
                           bold(is_mine ? COLOUR_BAD : COLOUR_GOLD), is_mine ? "Mines" : "Rings");
        x = write_text(canvas, x + 1, area.y + is_mine, ink(COLOUR_TEXT),
                       trig_spot_text(spot_at(course, i)).text);
    }
}

static void write_equation(struct rect area, const struct course *course, int who,
                           struct canvas *canvas)
{
    struct text equation = {0};
    if (course->flyer_count > 1)
        text_add(&equation, "%c: ", flyer_letter(who));
    trig_flyer_equation(course, who, false, &equation);
    write_aligned(canvas, area, ALIGN_LEFT, bold(flyer_colour(who)), text_string(&equation));
    text_free(&equation);
}

static void refresh_backdrop(const struct waves_view *view, const struct quest_scene *quest,
                             const struct canvas *screen)
{
    const struct course *course = quest->board;
    const int key[] = {quest->planning, screen->few_colours};
    struct canvas *canvas = &view->graph.backdrop->canvas;
    if (!backdrop_is_stale(view->graph.backdrop, quest->area, screen->tier, TRIG_PAPER, key,
                           sizeof key))
        return;
    canvas->few_colours = screen->few_colours;
    trig_graph_draw_paper(&view->graph, canvas);
    for (int i = 0; quest->planning && i < course->flyer_count; i++)
        draw_guides(&view->graph, course, i, canvas);
    if (view->lists.h > 0)
        write_lists(view->lists, course, canvas);
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct waves_view *view = self;
    const struct graph_view *graph = &view->graph;
    const struct course *course = quest->board;
    const struct plan plan = trig_course_plan(course, PLAN_SPUN);
    const struct flight flight = trig_course_fly(course, &plan);
    const double run = RUN_DEGREES * trig_spin_share(quest);
    refresh_backdrop(view, quest, canvas);
    backdrop_copy(canvas, graph->backdrop);
    if (run == 0)
        trig_graph_draw_idle(graph, quest, canvas);
    for (int i = 0; run > 0 && i < course->flyer_count; i++) {
        draw_flyer(graph, &plan.flyers[i], i, fmin(run, flight.ends[i]), run < flight.ends[i],
                   canvas);
        if (flight.ends[i] < FULL_TURN)
            draw_crash(graph, &plan.flyers[i], flight.ends[i], run, canvas);
    }
    for (int i = 0; run > 0 && course->flyer_count > 1 && i < course->flyer_count; i++)
        name_flyer(graph, &plan.flyers[i], i, canvas);
    draw_spots(graph, quest, &flight, run, canvas);
    if (quest->planning && view->chosen)
        draw_reading(view, course, canvas);
    for (int i = 0; i < course->flyer_count; i++)
        write_equation(view->equations[i], course, i, canvas);
    trig_console_draw(&graph->console, quest, canvas);
}

static struct pacing pace(const void *board, const struct event *event)
{
    (void)board;
    return trig_spin_pacing(event, RUN_MS);
}

const struct quest_view trig_waves_view = {
    sizeof(struct waves_view), update, input, trig_console_act, pace, draw, trig_graph_close};
