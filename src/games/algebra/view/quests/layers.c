/* Subject: the letter is a cannon, wrapped in a layer for each thing that is done to it. */
#include "games/algebra/view/quests/cannon.h"

#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"

enum { LAYERS_MAX = 5, LABEL_BYTES = 48, SCENE_ROWS = 16, SCENE_COLUMNS = 90 };

/* The share of a finished formula's test in which the last paper flies off. */
static const double torn_by = 0.15;

static const colour paper_inks[LAYERS_MAX] = {RGB(0xff79c6), RGB(0xffd32a), RGB(0xbd93f9),
                                              RGB(0xffaf3c), RGB(0x9be564)};

/* Outermost first. */
struct parcel {
    char labels[LAYERS_MAX][LABEL_BYTES];
    int count;
    char core[LABEL_BYTES]; /* the letter, or the least that holds it in all its places */
};

/* One for each side that has the letter. */
struct parcels {
    struct parcel items[SIDES];
    int count;
};

static void label_layer(const struct node *node, bool is_first, char label[LABEL_BYTES])
{
    static const char *const signs[] = {[NODE_ADD] = "+",
                                        [NODE_SUBTRACT] = "−",
                                        [NODE_MULTIPLY] = "×",
                                        [NODE_DIVIDE] = "÷",
                                        [NODE_POWER] = "^"};
    if (node->kind == NODE_NEGATE) {
        text_copy(label, LABEL_BYTES, "× −1");
        return;
    }
    struct text other = {0};
    algebra_node_write(is_first ? node->second : node->first, 0, NULL, &other);
    if (!is_first && node->kind == NODE_SUBTRACT)
        text_format(label, LABEL_BYTES, "from %s", other.bytes);
    else
        text_format(label, LABEL_BYTES, "%s %s",
                    !is_first && node->kind == NODE_DIVIDE ? "under" : signs[node->kind],
                    other.bytes);
    text_free(&other);
}

/* What joins two places of the letter is no layer: it cannot be undone until it is factorised. */
static struct parcel parcel_of(const struct node *node, char letter)
{
    struct parcel parcel = {0};
    const int times = algebra_node_count_letter(node, letter);
    for (node = algebra_node_unwrapped(node);
         node->kind != NODE_LETTER && parcel.count < LAYERS_MAX;) {
        const int in_first = algebra_node_count_letter(node->first, letter);
        if (in_first != 0 && in_first != times)
            break;
        label_layer(node, in_first > 0, parcel.labels[parcel.count++]);
        node = algebra_node_unwrapped(in_first > 0 ? node->first : node->second);
    }
    struct text core = {0};
    algebra_node_write(node, 0, NULL, &core);
    text_format(parcel.core, sizeof parcel.core, " %s ", core.bytes);
    text_free(&core);
    return parcel;
}

/* An operation takes nothing off, and puts nothing on, until it is worked out. */
static struct parcels parcels_of(const struct desk *desk, const char *text)
{
    const struct algebra_task *task = &desk->task;
    text = text_equal(text, desk->pending) ? desk_last_line(desk) : text;
    struct statement line;
    struct maths_fault fault;
    struct parcels found = {0};
    if (algebra_task_parse(task, text, &line, &fault) && line.count == 1)
        for (int side = 0; side < SIDES; side++)
            if (algebra_node_count_letter(line.clauses[0].sides[side], task_letter(task)) > 0)
                found.items[found.count++] =
                    parcel_of(line.clauses[0].sides[side], task_letter(task));
    return found;
}

/* Wide enough for the cannon, and for each layer round it to hold its label. */
static int core_columns(const struct canvas *canvas, const struct parcel *parcel, int across)
{
    enum { MARGINS = 4 };
    int columns = max_int(CANNON_COLUMNS, write_width(canvas, parcel->core));
    for (int i = 0; i < parcel->count; i++)
        columns = max_int(columns, write_width(canvas, parcel->labels[i]) + MARGINS -
                                       2 * (parcel->count - i) * across);
    return columns;
}

/* It stands at the bottom left of the area. The outermost `loose` layers lift and fade by `share`.
 * Returns the core's place. */
static struct rect draw_parcel(struct canvas *canvas, struct rect area, const struct parcel *parcel,
                               int loose, double share)
{
    const int across = area.w >= 50 ? 3 : 2;
    const int core_rows = clamp_int(area.h - parcel->count, 1, CANNON_ROWS);
    const struct rect core = rect_of(area.x + parcel->count * across, area.y + area.h - core_rows,
                                     core_columns(canvas, parcel, across), core_rows);
    const struct rect clip = canvas_clip(canvas, area);
    for (int i = 0; i < parcel->count; i++) {
        const int depth = parcel->count - i;
        const double gone = i < loose ? share : 0;
        struct rect box = rect_inset(core, -depth * across, -depth);
        box.y -= round_int(gone * 3);
        const colour value = colour_mix(paper_inks[depth - 1], ALGEBRA_PAPER, gone * gone);
        char label[LABEL_BYTES + 2];
        text_format(label, sizeof label, " %s ", parcel->labels[i]);
        canvas_fill(canvas, box, ' ',
                    (struct style){value, colour_mix(value, ALGEBRA_PAPER, 0.8), 0});
        canvas_box(canvas, box, i == 0, ink(value));
        write_aligned(canvas, rect_of(box.x + 1, box.y, box.w - 2, 1), ALIGN_CENTRE,
                      i == 0 ? reversed(value) : bold(value), label);
    }
    const int x = core.x + (core.w - CANNON_COLUMNS) / 2;
    if (core_rows == CANNON_ROWS)
        algebra_draw_cannon(canvas, x, core.y);
    write_text(canvas,
               min_int(x + (core_rows == CANNON_ROWS ? 1 : 2),
                       core.x + core.w - write_width(canvas, parcel->core)),
               core.y + core.h - 1,
               (struct style){COLOUR_LETTER, ALGEBRA_PAPER, STYLE_BOLD | STYLE_REVERSE},
               parcel->core);
    canvas->clip = clip;
    return core;
}

/* The paper that a line has torn off flies away in shreds. */
static void draw_shreds(struct canvas *canvas, struct rect core, int from, int to, double share)
{
    for (int depth = from; depth < to; depth++)
        draw_burst(canvas,
                   &(struct burst){plot_cell_centre(core.x + core.w / 2, core.y - 1),
                                   40 + 12 * depth, 10, 26 + depth, paper_inks[depth], U'■'},
                   share);
}

/* Numbers that fit the formula, and what each side of the wrong line comes to with them. */
static void write_counterexample(struct canvas *canvas, struct rect *area,
                                 const struct cannon *cannon, const struct statement *line)
{
    const struct algebra_task *task = &cannon->desk.task;
    struct sample sample;
    if (!algebra_cannon_counterexample(cannon, line->pool.text, &sample))
        return;
    write_text(canvas, area->x, rect_take_top(area, 1).y, bold(COLOUR_GOLD),
               algebra_sample_text(task, &sample, true).text);
    for (int i = 0; i < SIDES; i++) {
        const struct node *side = line->clauses[0].sides[i];
        struct text text = {0};
        algebra_node_write(side, 0, NULL, &text);
        if (side->has_letter)
            text_add(&text, " is %s",
                     algebra_rational_text(algebra_sample_value(&sample, line, side), false).text);
        text_add(&text, "%s", i ? "" : ", against");
        algebra_write_maths(canvas, area->x, rect_take_top(area, 1).y, bold(COLOUR_BAD),
                            text.bytes);
        text_free(&text);
    }
}

void algebra_picture_layers(struct canvas *canvas, struct rect area, const struct showing *showing)
{
    const struct algebra_task *task = &showing->desk->task;
    const struct cannon *cannon = (const void *)showing->desk;
    struct statement line;
    struct maths_fault fault;
    const bool is_read = algebra_task_parse(task, showing->line, &line, &fault);
    const struct parcels before = parcels_of(showing->desk, showing->from);
    const struct parcels after = parcels_of(showing->desk, showing->line);
    /* Right or wrong, a finished formula is fired. */
    struct volley volley;
    const bool fires = showing->is_tested &&
                       algebra_cannon_volley(cannon, showing->line, !showing->is_wrong, &volley);
    /* After any other wrong line, the layers snap back on. */
    const bool is_wrapped = !fires && (showing->progress < SUSPENSE || showing->is_wrong);
    const struct parcels *shown = is_wrapped ? &before : &after;
    const double share = share_between(showing->progress, 0, SUSPENSE) -
                         share_between(showing->progress, SUSPENSE, 1);
    area = rect_centred(area, SCENE_COLUMNS, SCENE_ROWS);
    struct rect quay = area;
    rect_take_bottom(&quay, 1);
    if (cannon->chosen == NO_CHOICE) {
        algebra_draw_sea(canvas, area, cannon);
        algebra_draw_fleet(canvas, area, quay, cannon);
        algebra_draw_cannon(canvas, quay.x, quay.y + quay.h - CANNON_ROWS);
        return;
    }
    if (is_read && !fires && showing_ink(showing) == COLOUR_BAD)
        write_counterexample(canvas, &quay, cannon, &line);
    else if (!fires)
        algebra_draw_gears(canvas, rect_take_top(&quay, 1), task,
                           is_wrapped ? showing->from : showing->line);
    struct rect core = quay;
    for (int i = 0; i < shown->count; i++) {
        const int left = i < after.count ? after.items[i].count : 0;
        if (i > 0)
            write_text(canvas, rect_take_left(&quay, 1).x, quay.y + quay.h - 1, bold(COLOUR_BRIGHT),
                       "=");
        core = draw_parcel(canvas, quay, &shown->items[i], shown->items[i].count - left, share);
        rect_take_left(&quay, 2 * (core.x - quay.x) + core.w);
    }
    algebra_draw_sea(canvas, area, cannon);
    if (fires)
        algebra_draw_volley(canvas, area, &line, &volley, showing);
    else
        algebra_draw_fleet(canvas, area, quay, cannon);
    if (!is_wrapped)
        draw_shreds(canvas, core, after.items[0].count, before.items[0].count,
                    fires ? share_between(showing->progress, 0, torn_by)
                          : share_between(showing->progress, SUSPENSE, 1));
}
