/* After a classic round: the whole shuffle as a braid, running left to right. */
#include "games/money/view/view.h"

#include "games/money/view/braid.h"
#include "gfx/write.h"

#include <stdlib.h>

#define PICKED RGB(0x5fd7ff)

enum { START_COLUMNS = 7, END_COLUMNS = 17, SWAP_COLUMNS_MAX = 12, PLACE_ROWS_MAX = 3 };

struct strand {
    int places[MONEY_SWAPS_MAX + 1];
};

static struct strand strand_ending_at(const struct money *money, int end)
{
    struct strand strand;
    strand.places[money->swap_count] = end;
    for (int i = money->swap_count - 1; i >= 0; i--)
        strand.places[i] = money_place_after_swap(money->swaps[i], strand.places[i + 1]);
    return strand;
}

/* The last swap in which the picked shell and the money traded places, or -1. */
static int last_crossing(const struct money *money)
{
    const struct strand gold = strand_ending_at(money, money_final_place(money));
    const struct strand picked = strand_ending_at(money, money->picked);
    int swap = money->swap_count - 1;
    while (swap >= 0 && (gold.places[swap] == gold.places[swap + 1] ||
                         gold.places[swap] != picked.places[swap + 1]))
        swap--;
    return swap;
}

/* Without Braille, a strand runs along its place's row, and straight up or down at each swap. */
static void draw_track(const struct money *money, const struct braid *braid, struct canvas *canvas,
                       int end, uint32_t along, uint32_t across, struct style style)
{
    const struct strand strand = strand_ending_at(money, end);
    for (int swap = 0; swap < money->swap_count; swap++) {
        const struct vec from = money_braid_point(braid, swap, strand.places[swap]);
        const struct vec to = money_braid_point(braid, swap + 1, strand.places[swap + 1]);
        const int turn = plot_column(money_braid_point(braid, swap + 0.5, 0));
        canvas_fill(canvas,
                    rect_of(turn, min_int(plot_row(from), plot_row(to)), 1,
                            abs(plot_row(to) - plot_row(from)) + 1),
                    across, style);
        for (int x = plot_column(from); x <= plot_column(to); x++)
            if (x != turn || plot_row(from) == plot_row(to))
                canvas_put(canvas, x, plot_row(x < turn ? from : to), along, style);
    }
}

static void draw_tracks(const struct money *money, const struct braid *braid, struct canvas *canvas)
{
    for (int end = 0; end < money->shells; end++)
        draw_track(money, braid, canvas, end, U'─', U'│', ink(COLOUR_FAINT));
    draw_track(money, braid, canvas, money->picked, 'o', 'o', bold(PICKED));
    draw_track(money, braid, canvas, money_final_place(money), '$', '$', bold(COLOUR_GOLD));
}

static void draw_strands(const struct money *money, const struct braid *braid,
                         struct canvas *canvas)
{
    /* Without colour, the strands differ by their dots and their beads. */
    for (int end = 0; end < money->shells; end++)
        money_braid_draw_strand(braid, canvas,
                                pen_dashed(COLOUR_FAINT, 1, canvas->few_colours ? 3 : 0),
                                strand_ending_at(money, end).places, money->swap_count);
    struct pen picked = pen_solid(PICKED);
    struct pen gold = pen_solid(COLOUR_GOLD);
    picked.covers = gold.covers = true;
    const struct strand followed = strand_ending_at(money, money->picked);
    money_braid_draw_strand(braid, canvas, picked, followed.places, money->swap_count);
    const struct strand route = strand_ending_at(money, money_final_place(money));
    money_braid_draw_strand(braid, canvas, gold, route.places, money->swap_count);
    for (int step = 0; step <= money->swap_count; step++) {
        plot_glyph(canvas, money_braid_point(braid, step, followed.places[step]), U'●',
                   bold(PICKED));
        plot_glyph(canvas, money_braid_point(braid, step, route.places[step]), '$',
                   bold(COLOUR_GOLD));
    }
}

static void draw_ends(const struct money *money, const struct braid *braid, struct canvas *canvas)
{
    for (int place = 0; place < money->shells; place++) {
        const struct vec start = money_braid_point(braid, 0, place);
        const int x = plot_column(money_braid_point(braid, money->swap_count, place)) + 2;
        const int y = plot_row(start);
        const bool found = place == money_final_place(money);
        const bool picked = place == money->picked;
        const colour value = found ? COLOUR_GOLD : picked ? PICKED : COLOUR_MUTED;
        write_format(canvas, plot_column(start) - 4, y,
                     place == money->start ? reversed(COLOUR_GOLD) : ink(COLOUR_MUTED), " %d ",
                     place + 1);
        write_format(canvas, x, y, found || picked ? reversed(value) : ink(value), " %d ",
                     place + 1);
        write_text(canvas, x + 4, y, bold(value),
                   found && picked ? "found!"
                   : found         ? "money"
                   : picked        ? "your pick"
                                   : "");
    }
}

void money_draw_recap(const struct money *money, struct canvas *canvas, struct rect area)
{
    const int columns =
        clamp_int((area.w - START_COLUMNS - END_COLUMNS) / money->swap_count, 1, SWAP_COLUMNS_MAX);
    const int rows = clamp_int((area.h - 3) / (money->shells - 1), 1, PLACE_ROWS_MAX);
    struct rect box = rect_centred(area, START_COLUMNS + columns * money->swap_count + END_COLUMNS,
                                   rows * (money->shells - 1) + 5);
    const struct braid braid = {plot_cell_centre(box.x + START_COLUMNS, box.y + 1),
                                vec_of(columns * DOTS_ACROSS, 0), vec_of(0, rows * DOTS_DOWN)};
    const int crossing = last_crossing(money);
    (canvas->tier == GLYPHS_FULL ? draw_strands : draw_tracks)(money, &braid, canvas);
    draw_ends(money, &braid, canvas);
    write_text(canvas, box.x + 1, box.y, ink(COLOUR_MUTED), "Swap");
    for (int swap = 0; swap < money->swap_count; swap++)
        write_format(canvas, plot_column(money_braid_point(&braid, swap + 0.5, 0)) - (swap >= 9),
                     box.y, swap == crossing ? reversed(PICKED) : ink(COLOUR_MUTED), "%d",
                     swap + 1);
    char text[64] = "Your shell never traded places with the money.";
    if (crossing >= 0)
        text_format(text, sizeof text, "Your shell and the money last crossed at swap %d.",
                    crossing + 1);
    if (money->picked != money_final_place(money))
        write_aligned(canvas, rect_of(area.x, box.y + box.h - 1, area.w, 1), ALIGN_CENTRE,
                      ink(PICKED), text);
}
