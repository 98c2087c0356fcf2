/* The way that each prize went through a run. Only a swap is drawn as wires everywhere: those of a
 * card that moves more cups would run into each other, so a label says what it did. */
#include "games/money/view/stage.h"

#include "games/money/view/wiring.h"
#include "gfx/write.h"

static void trace_back(const struct deck *deck, int end, int *places)
{
    places[deck->count] = end;
    for (int i = deck->count - 1; i >= 0; i--)
        places[i] = deck->cards[i].gives.prize[places[i + 1]];
}

static bool is_the_miss(const struct quest_scene *quest, int end)
{
    const struct run *run = &((const struct show *)quest->board)->run;
    return run->missed && !quest->running && end + 1 == run->checked;
}

/* After a wrong try, only the strand that it went wrong on keeps its colour. */
static colour strand_colour(const struct quest_scene *quest, int end)
{
    const struct run *run = &((const struct show *)quest->board)->run;
    return run->missed && !quest->running && !is_the_miss(quest, end)
               ? COLOUR_FAINT
               : money_prize_colour(run->to.prize[end]);
}

static void draw_tail(const struct stage *stage, struct canvas *canvas, struct vec from,
                      colour value)
{
    struct pen pen = pen_solid(value);
    plot_line(canvas, &pen, from, vec_of(from.x, (stage->cups.y + 1) * DOTS_DOWN));
}

/* Without Braille each swap needs a row of its own, so the earliest may scroll away. */
static void draw_swaps(const struct stage *stage, const struct quest_scene *quest,
                       struct canvas *canvas, double steps)
{
    const struct show *show = quest->board;
    const struct run *run = &show->run;
    const bool is_curved = canvas->tier == GLYPHS_FULL;
    const int rows = stage->band.h;
    const int gone = is_curved || run->deck.count <= rows ? 0 : run->deck.count - (rows - 1);
    /* A cup in outline has its top in the gap. */
    const struct braid braid =
        stage_braid(stage, stage->band.y + (gone > 0),
                    is_curved ? (rows + 1.0) / show->bid : fmax(1, (double)rows / show->bid));
    const double shown = fmax(0, steps - gone);
    for (int end = 0; end < show->cups; end++) {
        int places[DECK_MAX + 1];
        trace_back(&run->deck, end, places);
        const colour value = money_prize_colour(run->to.prize[end]);
        if (steps >= run->deck.count)
            draw_tail(stage, canvas, money_braid_point(&braid, shown, end), value);
        if (is_curved)
            money_braid_draw_strand(&braid, canvas, pen_solid(value), places, shown);
        else
            money_ladder_draw_strand(&braid, canvas, value, places + gone, shown,
                                     (uint32_t)('A' + run->to.prize[end]));
    }
    if (gone > 0)
        write_aligned(canvas, stage->band, ALIGN_CENTRE, ink(COLOUR_MUTED),
                      phrase_of("(%d earlier swaps)", gone).text);
}

static bool has_banner(const struct card *card)
{
    return card_slides(card) || (card->kind == CARD_FLIP && card->b - card->a > 2);
}

static struct phrase places_words(int first, int count)
{
    return count == 1 ? phrase_of("%d", first) : phrase_of("%d-%d", first, first + count - 1);
}

static void draw_banner(const struct stage *stage, struct canvas *canvas, const struct card *card,
                        int y)
{
    const int cups = card->gives.cups;
    const bool slides = card_slides(card);
    const bool left = card->kind == CARD_LEFT;
    const int x = floor_int(money_table_centre(&stage->table, slides ? 0 : card->a)) - 1;
    const int end = floor_int(money_table_centre(&stage->table, slides ? cups - 1 : card->b)) + 2;
    const struct rect banner = rect_of(x, y, end - x, 1);
    struct phrase words = {" order reversed "};
    canvas_fill(canvas, banner, !slides ? U'═' : left ? '<' : '>', ink(COLOUR_MUTED));
    if (slides) {
        const struct phrase front = places_words(1, card->a);
        const struct phrase back = places_words(cups - card->a + 1, card->a);
        words = phrase_of(" all slide; %s wrap%s round to %s ", left ? front.text : back.text,
                          card->a == 1 ? "s" : "", left ? back.text : front.text);
    } else {
        canvas_put(canvas, x, y, '[', ink(COLOUR_MUTED));
        canvas_put(canvas, end - 1, y, ']', ink(COLOUR_MUTED));
    }
    write_aligned(canvas, banner, ALIGN_CENTRE, ink(COLOUR_TEXT), words.text);
}

/* One strand through one card, as far as `share`. `places` has its place before and after. */
static void draw_passage(struct canvas *canvas, const struct braid *braid, const struct card *card,
                         const int *places, double share, colour value)
{
    const bool meets_banner = has_banner(card) && places[0] != places[1];
    if (canvas->tier == GLYPHS_FULL && !meets_banner) {
        money_braid_draw_strand(braid, canvas, pen_solid(value), places, share);
    } else if (card->kind < CARD_S) {
        money_ladder_draw_strand(braid, canvas, value, places, share, 0);
    } else if (share >= 0.5) {
        const struct vec label = money_braid_point(braid, 0.5, places[0]);
        money_ladder_draw_strand(braid, canvas, value, (const int[]){places[0], places[0]}, 0.5, 0);
        write_format(canvas, plot_column(label) - 1, plot_row(label), bold(value), "to %d",
                     places[1] + 1);
    }
}

/* A strand grows with the run; or, where the cups hide their prizes, shows as its cup is lifted. */
static void draw_cards_played(const struct stage *stage, const struct quest_scene *quest,
                              struct canvas *canvas, double steps)
{
    const struct show *show = quest->board;
    const struct run *run = &show->run;
    const int rows = money_band_rows_a_card(stage, show);
    const int shown = prizes_are_hidden(quest)
                          ? (int)ceil(quest_steps_shown(quest, &money_lift_event, run->checked))
                          : show->cups;
    const struct braid whole = stage_braid(stage, stage->band.y - 0.5, rows);
    int places[CUPS_MAX][DECK_MAX + 1];
    for (int end = 0; end < shown; end++) {
        trace_back(&run->deck, end, places[end]);
        if (steps >= run->deck.count)
            draw_tail(stage, canvas, money_braid_point(&whole, steps, end),
                      strand_colour(quest, end));
    }
    for (int step = 0; step < steps; step++) {
        const struct card *card = &run->deck.cards[step];
        const struct braid braid = stage_braid(stage, stage->band.y - 0.5 + step * rows, rows);
        /* In one row a card, many long crossings would be a blur: the letters tell it alone. */
        for (int end = 0; end < shown; end++)
            if (rows > 1 || (card->kind == CARD_SWAP && is_the_miss(quest, end)))
                draw_passage(canvas, &braid, card, places[end] + step, fmin(1, steps - step),
                             strand_colour(quest, end));
        if (rows > 1 && has_banner(card))
            draw_banner(stage, canvas, card, plot_row(money_braid_point(&braid, 0.5, 0)));
    }
    for (int end = 0; end < shown; end++)
        for (int step = 1; step <= steps; step++)
            plot_glyph(canvas, money_braid_point(&whole, step, places[end][step]),
                       (uint32_t)('A' + run->to.prize[end]), bold(strand_colour(quest, end)));
}

void money_strands_draw(const struct stage *stage, const struct quest_scene *quest,
                        struct canvas *canvas)
{
    const struct show *show = quest->board;
    const double steps = quest_steps_shown(quest, &money_card_event, show->run.deck.count);
    (show->task == TASK_TIDY ? draw_swaps : draw_cards_played)(stage, quest, canvas, steps);
}
