#include "games/algebra/view/quests/cannon.h"

#include "gfx/write.h"
#include "ui/effects.h"

#define SEA RGB(0x005f87)

enum { GEARS_MAX = 3, NOTE_ROWS = 2 };

/* When each shot of a volley is loaded, fired, and lands, as shares of a whole volley. */
static const struct shot_times {
    double loaded, fired, landed;
} shots[SHIPS] = {{0, 0.32, SUSPENSE}, {0.53, 0.62, 0.7}, {0.76, 0.84, 0.92}};

static const double sinking = 0.08;

/* In 3r, it is r that goes in, and × 3 that is done to it. */
static bool leads_with_number(const struct node *node)
{
    return node->kind == NODE_MULTIPLY && !node->first->has_letter && node->second->has_letter;
}

/* Each stage is the one before it with one more thing done. Returns how many there are. */
static int find_stages(const struct node *node, int spare, const struct node *stages[GEARS_MAX + 1])
{
    node = algebra_node_unwrapped(node);
    const bool is_gear = node->second && node->kind != NODE_POWER && spare > 0;
    const int before = is_gear ? find_stages(leads_with_number(node) ? node->second : node->first,
                                             spare - 1, stages)
                               : 0;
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
        const struct node *gear =
            leads_with_number(stages[i]) ? stages[i]->first : stages[i]->second;
        x = write_text(canvas, x, row.y, ink(COLOUR_MUTED), " ▸");
        x = write_format(canvas, x, row.y, reversed(has_turned ? COLOUR_GOLD : COLOUR_STEEL),
                         " %s %s ", signs[stages[i]->kind], node_text(line, gear, sample).text);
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
        algebra_task_parse(task, text, &line, &fault) ? algebra_aiming_side(task, &line) : NULL;
    if (!side)
        return;
    row.x = write_text(canvas, row.x, row.y, ink(COLOUR_MUTED), "Aim: ");
    write_text(canvas, write_train(canvas, row, &line, side, NULL, 0), row.y, ink(COLOUR_MUTED),
               "?");
}

/* The water at that range, or at the scene's edge if it lies beyond. */
static struct vec water_at(struct rect scene, const struct cannon *cannon, double range)
{
    const double unit =
        (scene.w - CANNON_COLUMNS - SHIP_COLUMNS) / (double)cannon->ships[SHIPS - 1];
    return plot_cell_centre(scene.x +
                                round_int(clamp(CANNON_COLUMNS + range * unit, 0, scene.w - 1)),
                            scene.y + scene.h - 1);
}

void algebra_draw_sea(struct canvas *canvas, struct rect scene, const struct cannon *cannon)
{
    struct rect water = rect_of(scene.x, scene.y + scene.h - 1, scene.w, 1);
    canvas_fill(canvas, rect_take_left(&water, CANNON_COLUMNS), U'▒', ink(COLOUR_STEEL));
    canvas_fill(canvas, water, '~', (struct style){COLOUR_LETTER, SEA, 0});
    for (int i = 0; i < SHIPS; i++)
        write_format(canvas, plot_column(water_at(scene, cannon, cannon->ships[i])), water.y,
                     bold(COLOUR_BRIGHT), "%d", cannon->ships[i]);
}

static struct rect berth_of(struct rect scene, const struct cannon *cannon, int ship)
{
    const struct vec at = water_at(scene, cannon, cannon->ships[ship]);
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
                        const struct cannon *cannon)
{
    for (int ship = 0; ship < SHIPS; ship++) {
        const struct rect berth = berth_of(scene, cannon, ship);
        if (rect_contains(clear, berth.x, berth.y))
            draw_ship(canvas, berth, 0);
    }
}

static struct vec muzzle_of(struct rect scene)
{
    return plot_cell_centre(scene.x + CANNON_COLUMNS, scene.y + scene.h - 1 - CANNON_ROWS);
}

static void draw_flight(struct canvas *canvas, struct rect scene, struct vec end, double flown,
                        colour value)
{
    enum { PIECES = 32 };
    const struct vec muzzle = muzzle_of(scene);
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

static void write_outcome(struct canvas *canvas, int x, int y, const struct shot *shot)
{
    if (shot->hits)
        write_text(canvas, x, y, bold(COLOUR_GOOD), "Hit!");
    else if (rational_is_valid(shot->range))
        write_format(canvas, x, y, bold(COLOUR_BAD), "Miss: %s",
                     algebra_rational_text(shot->range, false).text);
    else
        write_text(canvas, x, y, bold(COLOUR_BAD), shot->lacks_notch ? "No notch!" : "Jammed!");
}

static void draw_shot(struct canvas *canvas, struct rect scene, const struct statement *line,
                      const struct shot *shot, int ship, const struct showing *showing)
{
    const struct cannon *cannon = (const void *)showing->desk;
    const struct algebra_task *task = &showing->desk->task;
    const struct shot_times *times = &shots[ship];
    const double now = showing->progress;
    const colour value = now < times->landed ? COLOUR_GOLD : shot->hits ? COLOUR_GOOD : COLOUR_BAD;
    struct rect notes = scene;
    const int after_givens = write_text(canvas, notes.x, notes.y, bold(COLOUR_GOLD),
                                        algebra_sample_text(task, &shot->sample, false).text);
    if (now >= times->landed)
        write_outcome(canvas, after_givens + 2, notes.y, shot);
    rect_take_top(&notes, 1);
    const int after_train =
        write_train(canvas, notes, line, algebra_aiming_side(task, line), &shot->sample,
                    share_between(now, times->loaded, times->fired));
    if (now < times->fired)
        return;
    write_format(canvas, after_train, notes.y, bold(value), "%c = %s", task_letter(task),
                 rational_is_valid(shot->setting) ? algebra_rational_text(shot->setting, false).text
                                                  : "?");
    const double flown = share_between(now, times->fired, times->landed);
    if (!rational_is_valid(shot->range)) {
        draw_burst(canvas, &(struct burst){muzzle_of(scene), 12, -6, 20, COLOUR_MUTED, U'░'},
                   flown);
        return;
    }
    const struct vec end = water_at(scene, cannon, rational_real(shot->range));
    draw_flight(canvas, scene, end, flown, value);
    draw_burst(canvas,
               &(struct burst){vec_of(end.x, end.y - DOTS_DOWN), shot->hits ? 26 : 10, 6,
                               shot->hits ? 36 : 14, shot->hits ? COLOUR_WARN : COLOUR_LETTER,
                               shot->hits ? U'✦' : U'•'},
               share_between(now, times->landed, times->landed + sinking));
    if (now >= times->landed && !shot->hits)
        plot_glyph(canvas, end, algebra_cross(canvas), reversed(COLOUR_BAD));
}

double algebra_volley_share(const struct volley *volley)
{
    return shots[volley->count - 1].landed + sinking;
}

/* It ends on the first shot that fails, so that its numbers stay in view. */
void algebra_draw_volley(struct canvas *canvas, struct rect scene, const struct statement *line,
                         const struct volley *volley, const struct showing *showing)
{
    const struct cannon *cannon = (const void *)showing->desk;
    int current = 0;
    while (current + 1 < volley->count && showing->progress >= shots[current + 1].loaded)
        current++;
    const struct shot shot = volley->shots[current];
    for (int ship = 0; ship < SHIPS; ship++) {
        const bool is_hit = ship < current + shot.hits;
        draw_ship(canvas, rect_overlap(berth_of(scene, cannon, ship), scene),
                  is_hit ? share_between(showing->progress, shots[ship].landed,
                                         shots[ship].landed + sinking)
                         : 0);
    }
    draw_shot(canvas, scene, line, &shot, current, showing);
    const struct rect furthest = berth_of(scene, cannon, SHIPS - 1);
    if (volley_sinks_all(volley))
        showing_draw_prize(canvas, scene, furthest.x, furthest.y + SHIP_ROWS - PRIZE_ROWS, showing);
}
