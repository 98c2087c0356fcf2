/* Subject: the letter wrapped in a layer for each thing that is done to it. */
#include "games/algebra/view/quests/picture.h"

#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"

enum { LAYERS_MAX = 5, LABEL_BYTES = 24, CORE_COLUMNS = 5 };

static const colour paper_inks[LAYERS_MAX] = {RGB(0xff79c6), RGB(0xffd32a), RGB(0xbd93f9),
                                              RGB(0xffaf3c), RGB(0x9be564)};

/* Outermost first. */
struct parcel {
    char labels[LAYERS_MAX][LABEL_BYTES];
    int count;
};

struct parcels {
    struct parcel items[2];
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
        text_format(label, LABEL_BYTES, "from %.12s", other.bytes);
    else
        text_format(label, LABEL_BYTES, "%s %.12s",
                    !is_first && node->kind == NODE_DIVIDE ? "under" : signs[node->kind],
                    other.bytes);
    text_free(&other);
}

/* What joins two places of the letter is no layer of either. */
static void find_parcels(const struct node *node, char letter, struct parcel parcel,
                         struct parcels *found)
{
    const int times = algebra_node_count_letter(node, letter);
    if (times == 0)
        return;
    node = algebra_node_unwrapped(node);
    if (node->kind == NODE_LETTER) {
        if (found->count < 2)
            found->items[found->count++] = parcel;
        return;
    }
    const int in_first = algebra_node_count_letter(node->first, letter);
    if ((in_first == 0 || in_first == times) && parcel.count < LAYERS_MAX)
        label_layer(node, in_first > 0, parcel.labels[parcel.count++]);
    find_parcels(node->first, letter, parcel, found);
    find_parcels(node->second, letter, parcel, found);
}

static struct parcels parcels_of(const struct algebra_task *task, const char *text)
{
    struct statement line;
    struct maths_fault fault;
    struct parcels found = {0};
    if (algebra_task_parse(task, text, &line, &fault) && line.count == 1)
        for (int side = 0; side < SIDES; side++)
            find_parcels(line.clauses[0].sides[side], task_letter(task), (struct parcel){0},
                         &found);
    return found;
}

/* The outermost `loose` layers swell and fade by `share`. */
static void draw_parcel(struct canvas *canvas, struct rect area, const struct parcel *parcel,
                        int loose, double share, const struct showing *showing)
{
    const struct rect core = rect_centred(area, CORE_COLUMNS, 1);
    const int across = clamp_int((area.w - CORE_COLUMNS) / 2 / max_int(1, parcel->count), 2, 6);
    for (int i = 0; i < parcel->count; i++) {
        const int depth = parcel->count - i;
        const double gone = i < loose ? share : 0;
        const struct rect box =
            rect_inset(core, -depth * across - round_int(gone * 10), -depth - round_int(gone * 3));
        const colour value = showing_ink(showing) == COLOUR_BAD
                                 ? COLOUR_BAD
                                 : colour_mix(paper_inks[depth - 1], ALGEBRA_PAPER, gone * gone);
        char label[LABEL_BYTES + 2];
        text_format(label, sizeof label, " %s ", parcel->labels[i]);
        canvas_box(canvas, box, false, ink(value));
        write_aligned(canvas, rect_of(box.x + 1, box.y, box.w - 2, 1), ALIGN_CENTRE, bold(value),
                      label);
    }
    const colour value = parcel->count == 0 ? showing_ink(showing) : COLOUR_LETTER;
    write_format(canvas, core.x, core.y, reversed(value), "  %c  ",
                 task_letter(&showing->desk->task));
    showing_draw_prize(canvas, area, core.x + CORE_COLUMNS / 2, core.y - PRIZE_ROWS, showing);
}

/* The paper that a right line has torn off flies away in shreds. */
static void draw_shreds(struct canvas *canvas, struct rect area, int from, int to, double share)
{
    for (int depth = from; depth < to; depth++)
        draw_burst(canvas,
                   &(struct burst){plot_cell_centre(area.x + area.w / 2, area.y + (area.h - 1) / 2),
                                   40 + 12 * depth, 10, 26 + depth, paper_inks[depth], U'■'},
                   share);
}

void algebra_picture_layers(struct canvas *canvas, struct rect area, const struct showing *showing)
{
    const struct algebra_task *task = &showing->desk->task;
    const struct parcels after = parcels_of(task, showing->line);
    /* After a wrong line, the layers snap back on. */
    const bool is_unwrapping = showing->progress < SUSPENSE || showing->is_wrong;
    const double share = share_between(showing->progress, 0, SUSPENSE) -
                         share_between(showing->progress, SUSPENSE, 1);
    const struct parcels before = parcels_of(task, showing->from);
    const struct parcels shown = is_unwrapping ? before : after;
    if (!is_unwrapping)
        draw_shreds(canvas, area, after.items[0].count, before.items[0].count,
                    share_between(showing->progress, SUSPENSE, showing->is_answer ? 0.8 : 1));
    const int columns = area.w / max_int(1, shown.count);
    for (int i = 0; i < shown.count; i++) {
        const int left = i < after.count ? after.items[i].count : 0;
        draw_parcel(canvas, rect_take_left(&area, columns), &shown.items[i],
                    shown.items[i].count - left, share, showing);
    }
}
