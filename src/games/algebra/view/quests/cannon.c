#include "games/algebra/view/quests/cannon.h"

#include "gfx/write.h"
#include "ui/effects.h"

#define SEA RGB(0x005f87)

enum { GEARS_MAX = 3, SEA_REACH = SAMPLE_SUBJECT_MAX + 1, NOTE_ROWS = 2 };

/* When each shot of a volley is loaded, fired, and lands, as shares of the test. */
static const struct shot_times {
    double loaded, fired, landed;
} shots[FORMULA_SAMPLES] = {{0, 0.32, SUSPENSE}, {0.53, 0.62, 0.7}, {0.76, 0.84, 0.92}};

static const double sinking = 0.08;

static const struct node *aiming_side(const struct algebra_task *task, const struct statement *line)
{
    for (int i = 0; i < SIDES && line->count == 1; i++)
        if (algebra_node_count_letter(line->clauses[0].sides[i], task_letter(task)) == 0)
            return line->clauses[0].sides[i];
    return NULL;
}

/* Each stage is the one before it with one more thing done. Returns how many there are. */
static int find_stages(const struct node *node, int spare, const struct node *stages[GEARS_MAX + 1])
{
    node = algebra_node_unwrapped(node);
    const bool is_gear = node->second && node->kind != NODE_POWER && spare > 0;
    const int before = is_gear ? find_stages(node->first, spare - 1, stages) : 0;
    stages[before] = node;
    return before + 1;
}

static struct phrase node_text(const struct statement *line, const struct node *node,
                               const struct sample *sample)
{
    if (sample)
        return algebra_rational_text(algebra_sample_value(sample, line, node), false);
    struct text text = {0};
    algebra_node_write(node, 0, NULL, &text);
    const struct phrase written = phrase_of("%s", text.bytes);
    text_free(&text);
    return written;
}

/* With a sample it is in numbers, and the gears light up in turn as `turned` goes from 0 to 1.
 * Returns the next column. */
static int write_train(struct canvas *canvas, struct rect row, const struct statement *line,
                       const struct node *side, const struct sample *sample, double turned)
{
    static const char *const signs[] = {
        [NODE_ADD] = "+", [NODE_SUBTRACT] = "−", [NODE_MULTIPLY] = "×", [NODE_DIVIDE] = "÷"};
    const struct node *stages[GEARS_MAX + 1];
    const int count = find_stages(side, GEARS_MAX, stages);
    const bool shows_between = sample && row.w >= 14 * count;
    int x = write_text(canvas, row.x, row.y, bold(COLOUR_BRIGHT),
                       node_text(line, stages[0], sample).text);
    for (int i = 1; i < count; i++) {
        const bool has_turned = turned * count >= i;
        x = write_text(canvas, x, row.y, ink(COLOUR_MUTED), " ▸");
        x = write_format(canvas, x, row.y, reversed(has_turned ? COLOUR_GOLD : COLOUR_STEEL),
                         " %s %s ", signs[stages[i]->kind],
                         node_text(line, stages[i]->second, sample).text);
        if (shows_between && has_turned && i + 1 < count)
            x = write_format(canvas, x, row.y, bold(COLOUR_BRIGHT), "▸ %s",
                             node_text(line, stages[i], sample).text);
    }
    return write_text(canvas, x, row.y, ink(COLOUR_MUTED), count > 1 ? "▸ " : " ▸ ");
}

void algebra_draw_gears(struct canvas *canvas, struct rect row, const struct algebra_task *task,
                        const char *text)
{
    struct statement line;
    struct maths_fault fault;
    const struct node *side =
        algebra_task_parse(task, text, &line, &fault) ? aiming_side(task, &line) : NULL;
    if (!side)
        return;
    row.x = write_text(canvas, row.x, row.y, ink(COLOUR_MUTED), "Aim: ");
    write_text(canvas, write_train(canvas, row, &line, side, NULL, 0), row.y, ink(COLOUR_MUTED),
               "?");
}

/* The water at that distance, or at the scene's edge if it lies beyond. */
static struct vec water_at(struct rect scene, double distance)
{
    const double unit = (scene.w - CANNON_COLUMNS - 1) / (double)SEA_REACH;
    return plot_cell_centre(scene.x +
                                round_int(clamp(CANNON_COLUMNS + distance * unit, 0, scene.w - 1)),
                            scene.y + scene.h - 1);
}

void algebra_draw_sea(struct canvas *canvas, struct rect scene)
{
    struct rect water = rect_of(scene.x, scene.y + scene.h - 1, scene.w, 1);
    canvas_fill(canvas, rect_take_left(&water, CANNON_COLUMNS), U'▒', ink(COLOUR_STEEL));
    canvas_fill(canvas, water, '~', (struct style){COLOUR_LETTER, SEA, 0});
    for (int distance = 0; distance < SEA_REACH; distance += water.w < 4 * SEA_REACH ? 2 : 1)
        write_format(canvas, plot_column(water_at(scene, distance)), water.y, bold(COLOUR_BRIGHT),
                     "%d", distance);
}

static struct rect berth_of(struct rect scene, const struct algebra_task *task, int ship)
{
    const struct vec at = water_at(scene, algebra_sample_subject(task, ship));
    return rect_of(plot_column(at) - SHIP_COLUMNS / 2, plot_row(at) - SHIP_ROWS, SHIP_COLUMNS,
                   SHIP_ROWS);
}

static void draw_ship(struct canvas *canvas, struct rect berth, double sunk)
{
    const struct rect clip = canvas_clip(canvas, berth);
    algebra_draw_ship(canvas, berth.x, berth.y + round_int(sunk * SHIP_ROWS));
    canvas->clip = clip;
}

void algebra_draw_fleet(struct canvas *canvas, struct rect scene, struct rect clear,
                        const struct algebra_task *task)
{
    for (int ship = 0; ship < FORMULA_SAMPLES; ship++) {
        const struct rect berth = berth_of(scene, task, ship);
        if (rect_contains(clear, berth.x, berth.y))
            draw_ship(canvas, berth, 0);
    }
}

static void draw_flight(struct canvas *canvas, struct rect scene, struct vec end, double flown,
                        colour value)
{
    enum { PIECES = 32 };
    const struct vec muzzle =
        plot_cell_centre(scene.x + CANNON_COLUMNS, scene.y + scene.h - 1 - CANNON_ROWS);
    const double lift = (scene.h - NOTE_ROWS - CANNON_ROWS) * DOTS_DOWN * 0.9;
    struct pen pen = pen_dashed(value, 1, 2);
    pen.behind = true;
    struct vec ball = muzzle;
    for (int i = 1; i <= PIECES; i++) {
        const double share = flown * i / PIECES;
        const struct vec next = {muzzle.x + (end.x - muzzle.x) * share,
                                 muzzle.y + (end.y - muzzle.y) * share -
                                     4 * lift * share * (1 - share)};
        plot_line(canvas, &pen, ball, next);
        ball = next;
    }
    if (flown < 1)
        plot_glyph(canvas, ball, U'●', bold(COLOUR_BRIGHT));
}

static void draw_shot(struct canvas *canvas, struct rect scene, const struct statement *line,
                      int shot, const struct showing *showing)
{
    const struct algebra_task *task = &showing->desk->task;
    const struct node *side = aiming_side(task, line);
    const struct shot_times *times = &shots[shot];
    const double now = showing->progress;
    struct sample sample;
    if (!side ||
        !algebra_sample_find(task, line, showing->is_wrong, FORMULA_SAMPLES - 1 - shot, &sample))
        return;
    const struct rational aim = algebra_sample_value(&sample, line, side);
    const struct rational due = sample.values[task->subject];
    const bool hits = algebra_rational_equal(aim, due);
    const colour value = now < times->landed ? COLOUR_GOLD : hits ? COLOUR_GOOD : COLOUR_BAD;
    struct rect notes = scene;
    const int after_givens = write_text(canvas, notes.x, notes.y, bold(COLOUR_GOLD),
                                        algebra_sample_text(task, &sample, false).text);
    if (now >= times->landed)
        write_text(canvas, after_givens + 2, notes.y, bold(value),
                   hits ? "Hit!"
                        : phrase_of("Ship at %s", algebra_rational_text(due, false).text).text);
    rect_take_top(&notes, 1);
    const int after_train = write_train(canvas, notes, line, side, &sample,
                                        share_between(now, times->loaded, times->fired));
    if (now < times->fired)
        return;
    write_format(canvas, after_train, notes.y, bold(value), "%c = %s", task_letter(task),
                 algebra_rational_text(aim, false).text);
    const struct vec end = water_at(scene, rational_real(aim));
    draw_flight(canvas, scene, end, share_between(now, times->fired, times->landed), value);
    draw_burst(canvas,
               &(struct burst){vec_of(end.x, end.y - DOTS_DOWN), hits ? 26 : 10, 6, hits ? 36 : 14,
                               hits ? COLOUR_WARN : COLOUR_LETTER, hits ? U'✦' : U'•'},
               share_between(now, times->landed, times->landed + sinking));
    if (now >= times->landed && !hits)
        plot_glyph(canvas, end, algebra_cross(canvas), reversed(COLOUR_BAD));
}

/* The furthest ship is first, so that a miss ends on the numbers that the verdict gives. */
void algebra_draw_volley(struct canvas *canvas, struct rect scene, const struct statement *line,
                         const struct showing *showing)
{
    const struct algebra_task *task = &showing->desk->task;
    int current = 0;
    while (current + 1 < FORMULA_SAMPLES && showing->progress >= shots[current + 1].loaded)
        current++;
    for (int shot = 0; shot < FORMULA_SAMPLES; shot++) {
        const double gone =
            share_between(showing->progress, shots[shot].landed, shots[shot].landed + sinking);
        struct rect berth = berth_of(scene, task, FORMULA_SAMPLES - 1 - shot);
        /* A ship that was missed sails off, but the last stays to show the gap. */
        if (showing->is_wrong && shot + 1 < FORMULA_SAMPLES)
            berth.x += round_int(gone * gone * (scene.x + scene.w - berth.x));
        draw_ship(canvas, rect_overlap(berth, scene), showing->is_wrong ? 0 : gone);
    }
    draw_shot(canvas, scene, line, current, showing);
    const struct rect furthest = berth_of(scene, task, FORMULA_SAMPLES - 1);
    showing_draw_prize(canvas, scene, furthest.x, furthest.y + SHIP_ROWS - PRIZE_ROWS, showing);
}
