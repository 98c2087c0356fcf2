/* The middle of the stage: the cards with their curtain and braid, the machine, or the dealers. */
#include "games/money/view/stage.h"

#include "games/money/quests/tidy.h"
#include "games/money/view/wiring.h"
#include "gfx/easing.h"
#include "gfx/solid.h"
#include "gfx/write.h"
#include "ui/big_text.h"

#include <string.h>

#define VELVET RGB(0x87005f)
#define VELVET_FOLD RGB(0xaf005f)

enum { CARD_COLUMNS = 10, BOX_ROWS = 3, STEADY_TURNS = 4 };

static struct rect margin_row(const struct stage *stage, int y)
{
    return rect_of(stage->margin.x, y, stage->margin.w, 1);
}

/* Every card that the run will have, laid or not. */
static int slot_count(const struct show *show)
{
    return show->task == TASK_TIDY
               ? show->bid
               : show->dealt.count + (show->task == TASK_UNDO ? SHORT_CUT_CARDS : 0);
}

/* The gap above the cups counts as one more row. */
int money_band_rows_a_card(const struct stage *stage, const struct show *show)
{
    return (stage->band.h + 1) / slot_count(show);
}

int money_band_card_row(const struct stage *stage, const struct show *show, int card)
{
    const int rows = money_band_rows_a_card(stage, show);
    return stage->band.y + (card + 1) * rows - 1;
}

static void draw_cards(const struct stage *stage, const struct quest_scene *quest,
                       struct canvas *canvas)
{
    const struct show *show = quest->board;
    const int rows = money_band_rows_a_card(stage, show);
    const struct cue *playing = quest_cue(quest, &money_card_event);
    const int active = playing && cue_is_running(playing) ? event_step(&playing->event) : -1;
    for (int i = 0; i < slot_count(show); i++) {
        const int own = i == show->face_down ? 0 : i - show->dealt.count;
        const struct card *card = own < 0                  ? &show->dealt.cards[i]
                                  : own < show->laid.count ? &show->laid.cards[own]
                                                           : NULL;
        const struct rect face =
            rect_of(stage->margin.x + stage->margin.w - CARD_COLUMNS - 1,
                    money_band_card_row(stage, show, i) - rows / 2, CARD_COLUMNS, 1);
        const colour value = own >= 0             ? COLOUR_ACCENT
                             : i == active        ? COLOUR_GOLD
                             : i % 2 && rows == 1 ? RGB(0xbcbcbc)
                                                  : COLOUR_TEXT;
        const struct style style = !card              ? ink(value)
                                   : rows >= BOX_ROWS ? bold(value)
                                                      : reversed(value);
        struct phrase words = card ? money_card_words(card) : (struct phrase){"?"};
        if (quest->planning && stage->holding &&
            own == (show->task == TASK_UNDO ? show->laid.count : 0))
            text_format(words.text, sizeof words.text, "%d↔?", stage->held + 1);
        if (rows >= BOX_ROWS)
            canvas_box(canvas, rect_of(face.x - 1, face.y - 1, face.w + 2, BOX_ROWS), i == active,
                       ink(value));
        else
            write_format(canvas, face.x, face.y, style, card ? " %*s " : "[%*s]", CARD_COLUMNS - 2,
                         "");
        write_aligned(canvas, face, ALIGN_CENTRE, style, words.text);
        if (i == active && rows < BOX_ROWS)
            canvas_put(canvas, face.x - 1, face.y, U'▸', bold(COLOUR_GOLD));
    }
}

static void draw_counter(struct canvas *canvas, struct rect area, const char *name, int count,
                         colour value)
{
    const struct grouped_number number = text_grouped(count);
    const struct rect box = rect_centred(area, area.w, big_text_rows(1) + 1);
    big_text_draw(canvas, rect_centred(box, big_text_width(number.digits, 1), 1).x, box.y, 1, value,
                  number.digits);
    write_aligned(canvas, rect_of(box.x, box.y + box.h - 1, box.w, 1), ALIGN_CENTRE,
                  ink(COLOUR_MUTED), name);
}

static struct rect beside_band(const struct stage *stage)
{
    return rect_of(stage->margin.x, stage->band.y + 1, stage->margin.w, stage->band.h - 1);
}

double money_band_turns(const struct quest_scene *quest)
{
    const struct run *run = &((const struct show *)quest->board)->run;
    const double share = quest_steps_shown(quest, &money_turns_event, 1);
    /* The more turns there are, the sharper the rush in the middle. */
    const double power = 1 + log10(run->turns);
    const double rushed = pow(share, power) / (pow(share, power) + pow(1 - share, power));
    const int steady = min_int(run->turns, STEADY_TURNS);
    return steady * share + (run->turns - steady) * rushed;
}

/* After a run, a colour for each loop; after a wrong bet, only the loop that it went wrong in. */
static colour wire_colour(const struct quest_scene *quest, int from)
{
    const struct show *show = quest->board;
    const struct run *run = &show->run;
    if (!run->shown || quest->running)
        return money_prize_colour(from);
    int first = from;
    bool holds_miss = from == run->checked - 1;
    for (int place = show->machine.prize[from]; place != from; place = show->machine.prize[place]) {
        first = min_int(first, place);
        holds_miss |= place == run->checked - 1;
    }
    return run->missed && !holds_miss ? COLOUR_MUTED : money_prize_colour(first);
}

static void plot_curves(const struct quest_scene *quest, const struct braid *braid,
                        struct canvas *canvas)
{
    const struct row sends = money_row_inverse(((const struct show *)quest->board)->machine);
    for (int from = 0; from < sends.cups; from++)
        money_braid_draw_strand(braid, canvas, pen_solid(wire_colour(quest, from)),
                                (const int[]){from, sends.prize[from]}, 1);
}

/* They stay the same for a whole run, and plotting them would be half of each frame's drawing. */
void money_band_keep_curves(struct stage *stage, const struct quest_scene *quest)
{
    struct canvas *curves = &stage->curves;
    const bool is_wanted = quest->running && show_has_machine(quest->board);
    const int rows = stage->band.h - 1;
    if (is_wanted && curves->width == stage->band.w && curves->height == rows)
        return;
    canvas_free(curves);
    if (!is_wanted)
        return;
    struct braid braid = stage_braid(stage, 0, rows);
    braid.origin.x -= stage->band.x * DOTS_ACROSS;
    canvas_resize(curves, stage->band.w, rows);
    canvas_clear(curves, TABLE_PAPER);
    plot_curves(quest, &braid, curves);
}

static void paste_curves(const struct stage *stage, struct canvas *canvas)
{
    const struct canvas *curves = &stage->curves;
    for (int y = 0; y < curves->height; y++) {
        struct cell *row = canvas_cell(canvas, stage->band.x, stage->band.y + 1 + y);
        if (row && canvas_cell(canvas, stage->band.x + curves->width - 1, stage->band.y + 1 + y))
            memcpy(row, curves->cells + (size_t)y * (size_t)curves->width,
                   (size_t)curves->width * sizeof *row);
    }
}

static void draw_machine(const struct stage *stage, const struct quest_scene *quest,
                         struct canvas *canvas)
{
    const struct show *show = quest->board;
    const struct row sends = money_row_inverse(show->machine);
    const struct braid braid = stage_braid(stage, stage->band.y + 1, stage->band.h - 1);
    const double turns = show->run.shown ? money_band_turns(quest) : 0;
    const double share = turns - floor(turns);
    const struct circuit circuit = money_circuit_route(&braid, sends);
    const bool is_curved = canvas->tier == GLYPHS_FULL;
    if (is_curved && stage->curves.cells)
        paste_curves(stage, canvas);
    else if (is_curved)
        plot_curves(quest, &braid, canvas);
    else if (!circuit.fits)
        money_circuit_draw_casing(&circuit, canvas, rect_inset(stage->band, 1, 0));
    write_aligned(canvas, margin_row(stage, stage->band.y), ALIGN_RIGHT, ink(COLOUR_MUTED),
                  "Goes to");
    for (int from = 0; from < show->cups; from++) {
        const int to = sends.prize[from];
        const colour value = wire_colour(quest, from);
        const bool held =
            quest->planning && stage->holding && show->task == TASK_BUILD && from == stage->held;
        const bool soldered = show->task == TASK_BUILD && from == show->soldered;
        const int x = floor_int(money_table_centre(&stage->table, from));
        if (is_curved) {
            canvas_put(canvas, floor_int(money_table_centre(&stage->table, to)), stage->cups.y,
                       U'▾', ink(value));
        } else if (circuit.fits) {
            money_circuit_draw_wire(&circuit, canvas, from, value);
        }
        write_format(canvas, x - 1, stage->band.y,
                     held       ? reversed(COLOUR_GOLD)
                     : soldered ? reversed(COLOUR_MUTED)
                                : bold(value),
                     "→%c", held ? '?' : '1' + to);
    }
    const struct row riding = money_row_repeated(show->machine, (int)turns);
    for (int from = 0; share > 0 && from < show->cups; from++) {
        const double place = lerp(from, sends.prize[from], ease_in_out(share));
        const struct vec at = is_curved ? money_braid_point(&braid, share, place)
                                        : money_circuit_point(&circuit, from, share);
        if (prizes_are_hidden(quest))
            plot_glyph(canvas, at, U'●', ink(wire_colour(quest, from)));
        else
            plot_glyph(canvas, at, (uint32_t)('A' + riding.prize[from]),
                       ink(money_prize_colour(riding.prize[from])));
    }
    if (!canvas->sparing)
        solid_bar(canvas, margin_row(stage, stage->cups.y + 1), share * stage->margin.w,
                  COLOUR_GOLD);
    draw_counter(canvas, beside_band(stage), "turns",
                 show->run.shown           ? (int)turns
                 : show->task == TASK_HOME ? show->bid
                                           : show->turns,
                 COLOUR_GOLD);
}

int money_band_dealer_row(const struct stage *stage, int dealer)
{
    const int rows = max_int(1, stage->band.h / DEALERS);
    return stage->band.y + 1 + dealer * rows;
}

static void draw_swap_count(const struct stage *stage, struct canvas *canvas, int y,
                            const char *name, int swaps, struct style style)
{
    write_format(canvas, stage->margin.x, y, style, "%s %d: %s", name, swaps,
                 swaps % 2 ? "odd" : "even");
}

static void draw_dealers(const struct stage *stage, const struct quest_scene *quest,
                         struct canvas *canvas)
{
    const struct show *show = quest->board;
    const struct run *run = &show->run;
    const double audited =
        run->shown ? quest_steps_shown(quest, &money_audit_event, run->checked) : -1;
    for (int i = 0; i < DEALERS; i++) {
        const struct dealer *dealer = &show->dealers[i];
        const int y = money_band_dealer_row(stage, i);
        const int after = stage->band.x + stage->band.w;
        const bool chosen =
            quest->running ? i == (int)audited : quest->planning && i == stage->cursor;
        canvas_put(canvas, stage->margin.x, y, chosen ? U'▸' : ' ', bold(COLOUR_GOLD));
        write_format(canvas, stage->margin.x + 1, y,
                     dealer->accused ? reversed(COLOUR_WARN)
                                     : bold(chosen ? COLOUR_GOLD : COLOUR_TEXT),
                     "%d: %2d swaps", i + 1, dealer->claim);
        for (int place = 0; place < show->cups; place++)
            canvas_put(canvas, floor_int(money_table_centre(&stage->table, place)), y,
                       (uint32_t)('A' + dealer->row.prize[place]),
                       bold(money_prize_colour(dealer->row.prize[place])));
        if (dealer->accused)
            write_text(canvas, after, y, reversed(COLOUR_WARN), " CHEAT ");
        else
            write_text(canvas, after, y, ink(COLOUR_MUTED), "[trust]");
        const bool missed = run->missed && i + 1 == run->checked;
        if (audited >= i + 0.9)
            canvas_put(canvas, after + 8, y, missed ? U'✗' : U'✓',
                       missed ? reversed(COLOUR_BAD) : bold(COLOUR_GOOD));
        if (audited >= i + 0.9 && stage->band.h >= 2 * DEALERS)
            draw_swap_count(stage, canvas, y + 1, "needs",
                            money_tidy_swaps(dealer->row, true).count, ink(COLOUR_ACCENT));
    }
    if (!run->shown || quest->planning) {
        write_format(canvas, stage->margin.x + 4, stage->numbers.y - 1, ink(COLOUR_MUTED),
                     "Dealer %d", stage->cursor + 1);
        return;
    }
    const int dealer = min_int((int)audited, run->checked - 1);
    const int swaps = (int)(money_tidy_swaps(show->dealers[dealer].row, true).count *
                            share_between(audited - dealer, 0.15, 0.85));
    draw_swap_count(stage, canvas, stage->numbers.y - 1, "swap", swaps, bold(COLOUR_GOLD));
}

void money_band_draw(const struct stage *stage, const struct quest_scene *quest,
                     struct canvas *canvas)
{
    const struct show *show = quest->board;
    if (show->task == TASK_AUDIT) {
        draw_dealers(stage, quest, canvas);
        return;
    }
    if (show_has_machine(show)) {
        draw_machine(stage, quest, canvas);
        return;
    }
    if (show->run.shown)
        money_strands_draw(stage, quest, canvas);
    for (int place = 0; show->task == TASK_TIDY && !show->run.shown && place < show->cups;
         place++) {
        const struct braid braid = stage_braid(stage, stage->band.y, stage->band.h + 1);
        money_braid_draw_strand(&braid, canvas,
                                pen_solid(money_prize_colour(show->start.prize[place])),
                                (const int[]){place, place}, 1);
    }
    if (show->task != TASK_TIDY)
        draw_cards(stage, quest, canvas);
    else if (!show->run.shown || (quest->planning && !show->swapping))
        draw_counter(canvas, beside_band(stage), "your bid", show->bid, COLOUR_GOLD);
    else
        draw_counter(canvas, beside_band(stage), "swaps left",
                     show->bid -
                         (int)quest_steps_shown(quest, &money_card_event, show->run.deck.count),
                     COLOUR_ACCENT);
}

void money_band_draw_curtain(const struct stage *stage, const struct quest_scene *quest,
                             struct canvas *canvas)
{
    const struct show *show = quest->board;
    if (show_has_machine(show) || show->task == TASK_TIDY || show->task == TASK_AUDIT)
        return;
    /* At its lowest it leaves only the cups' rims in sight. */
    const int lowest = quest->worked ? 0 : stage->band.h + stage->cups.h - 1;
    const double at = show->run.shown && !stage->notes.writing
                          ? quest_steps_shown(quest, &money_curtain_event, 2)
                          : 0;
    struct rect cloth = stage->band;
    cloth.h = round_int(at < 1 ? lerp(stage->band.h, lowest, ease_in_out(at))
                               : lerp(lowest, 0, ease_in_out(at - 1)));
    for (int x = cloth.x; cloth.h > 0 && x < cloth.x + cloth.w; x++) {
        const int fold = (x - cloth.x) % 4;
        const colour shade = fold == 1 || fold == 2 ? VELVET_FOLD : VELVET;
        canvas_fill(canvas, rect_of(x, cloth.y, 1, cloth.h),
                    canvas->few_colours && (x - cloth.x) % (int)stage->table.pitch == 0 ? U'│'
                                                                                        : ' ',
                    (struct style){TABLE_PAPER, shade, 0});
        canvas_put(canvas, x, cloth.y + cloth.h - 1, canvas->tier == GLYPHS_FULL ? U'┉' : '~',
                   ink(COLOUR_GOLD));
    }
    for (int place = 0; cloth.h > 1 && place < show->cups; place++)
        canvas_put(canvas, floor_int(money_table_centre(&stage->table, place)), cloth.y,
                   (uint32_t)('1' + place), bold(COLOUR_GOLD));
    money_notes_draw(stage, show, cloth, canvas);
}
