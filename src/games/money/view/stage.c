/* Lays the stage out, and draws its rows and its cups. */
#include "games/money/view/stage.h"

#include "games/money/quests/tidy.h"
#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/sizes.h"

enum {
    MARGIN_COLUMNS = 13,
    VERDICT_COLUMNS = 9,
    NAMES_FROM_COLUMNS = 9,
    BOXES_FROM_ROWS = 16,
    BAND_ROWS_MAX = 18
};
enum {
    CURTAIN_MS = 550,
    CARD_MS = 750,
    LIVE_SWAP_MS = 350,
    LIFT_MS = 420,
    AUDIT_MS = 2200,
    TURN_MS = 600,
    TURNS_MS_MAX = 6000
};

colour money_prize_colour(int prize)
{
    static const colour colours[CUPS_MAX] = {RGB(0xff8787), RGB(0x5fafff), RGB(0xffd75f),
                                             RGB(0xd787ff), RGB(0xd7af87), RGB(0x5fd7d7),
                                             RGB(0xafd75f), RGB(0xff9f3f), RGB(0x8787ff)};
    return colours[prize];
}

void money_stage_lay_out(struct stage *stage, const struct quest_scene *quest)
{
    const struct show *show = quest->board;
    const bool tall = quest->area.h >= TALL_FROM_ROWS;
    const int cup_rows = tall ? 5 : quest->area.h >= BOXES_FROM_ROWS ? 3 : 2;
    const int slot_rows = show_takes_row(show) && quest->area.h >= BOXES_FROM_ROWS ? 3 : 1;
    const int beside = MARGIN_COLUMNS + (show->task == TASK_AUDIT ? VERDICT_COLUMNS : 0);
    const int pitch = min_int((quest->area.w - beside) / show->cups, tall ? 13 : 10);
    struct rect area = rect_centred(quest->area, beside + pitch * show->cups,
                                    BAND_ROWS_MAX + cup_rows + slot_rows + 4);
    stage->margin = rect_take_left(&area, MARGIN_COLUMNS);
    stage->margin.w--;
    area.w = pitch * show->cups;
    stage->top = rect_take_top(&area, show->task == TASK_START ? slot_rows : 1);
    stage->bottom = rect_take_bottom(&area, show->task == TASK_START ? 1 : slot_rows);
    stage->numbers = rect_take_bottom(&area, 1);
    stage->cups = rect_take_bottom(&area, cup_rows + (tall ? 2 : 1));
    stage->band = area;
    stage->table = (struct table){.area = stage->cups,
                                  .shells = show->cups,
                                  .pitch = pitch,
                                  .cup_width = min_int(2 * cup_rows + 1, (pitch - 2) | 1),
                                  .cup_height = 2 * cup_rows,
                                  .floor = 2 * stage->numbers.y,
                                  .sway = 1,
                                  .lift = 2 * (stage->cups.h - cup_rows),
                                  .shift = 0.5};
}

/* The part of `row` that is in line with a place. */
static struct rect cell_of(const struct stage *stage, struct rect row, int place)
{
    const int width = ((int)stage->table.pitch - 1) | 1;
    return rect_of(floor_int(money_table_centre(&stage->table, place)) - width / 2, row.y, width,
                   row.h);
}

int money_stage_place_at(const struct stage *stage, const struct input *input)
{
    const struct rect columns =
        rect_of(stage->top.x, stage->margin.y, stage->top.w, stage->margin.h);
    return rect_contains(columns, input->x, input->y)
               ? (input->x - columns.x) / (int)stage->table.pitch
               : -1;
}

struct pacing money_stage_pace(const void *board, const struct event *event)
{
    const struct show *show = board;
    const struct event_type *type = event->type;
    if (type == &money_plan_event)
        return (struct pacing){.cuts = show->swapping};
    if (show->swapping)
        return (struct pacing){LIVE_SWAP_MS, .cuts = true};
    const int ms = type == &money_curtain_event ? CURTAIN_MS
                   : type == &money_card_event  ? CARD_MS
                   : type == &money_lift_event  ? LIFT_MS
                   : type == &money_audit_event
                       ? AUDIT_MS
                       : min_int(TURN_MS * (show->run.turns + 1), TURNS_MS_MAX);
    return (struct pacing){ms, .hold = HOLD_SKIPPABLE, .waits = true};
}

void money_stage_draw_prize(struct canvas *canvas, struct rect cell, int prize)
{
    static const char *const names[CUPS_MAX] = {"Apple", "Bell", "Crown", "Drum", "Egg",
                                                "Flute", "Gem",  "Hat",   "Ink"};
    const bool named = cell.w >= NAMES_FROM_COLUMNS;
    const struct rect chip = rect_centred(cell, named ? 7 : 3, 1);
    const struct style style = reversed(money_prize_colour(prize));
    canvas_fill(canvas, chip, ' ', style);
    const int x = chip.x + (named ? (chip.w - write_width(canvas, names[prize])) / 2 : 1);
    if (named)
        write_text(canvas, x, chip.y, style, names[prize]);
    canvas_put(canvas, x, chip.y, (uint32_t)('A' + prize),
               (struct style){style.ink,
                              .flags = STYLE_REVERSE | STYLE_BOLD | (named ? STYLE_UNDERLINE : 0)});
}

static void draw_row_name(const struct stage *stage, struct canvas *canvas, struct rect row,
                          colour value, const char *name)
{
    write_aligned(canvas, rect_of(stage->margin.x, row.y + row.h / 2, stage->margin.w, 1),
                  ALIGN_RIGHT, ink(value), name);
}

static void draw_row(const struct stage *stage, struct canvas *canvas, struct rect row,
                     struct row prizes, const char *name)
{
    draw_row_name(stage, canvas, row, COLOUR_MUTED, name);
    for (int place = 0; place < prizes.cups; place++)
        money_stage_draw_prize(canvas, cell_of(stage, row, place), prizes.prize[place]);
}

static void draw_bet(const struct stage *stage, const struct quest_scene *quest,
                     struct canvas *canvas, struct rect row, const char *name)
{
    const struct show *show = quest->board;
    draw_row_name(stage, canvas, row, COLOUR_GOLD, name);
    for (int place = 0; place < show->cups; place++) {
        const struct rect cell = cell_of(stage, row, place);
        const struct rect slot = rect_centred(cell, cell.w >= NAMES_FROM_COLUMNS ? 9 : 5, row.h);
        const bool chosen = quest->planning && !stage->notes.writing && place == stage->cursor;
        const struct style edge = chosen ? bold(COLOUR_GOLD) : ink(COLOUR_FAINT);
        const int prize =
            chosen && stage->drag.held && stage->drag.moved ? stage->held : show->bet.prize[place];
        if (prize == NO_PRIZE)
            write_aligned(canvas, rect_centred(cell, 1, 1), ALIGN_LEFT, edge, "?");
        else
            money_stage_draw_prize(canvas, cell, prize);
        if (row.h > 1) {
            canvas_box(canvas, slot, chosen, edge);
        } else {
            canvas_put(canvas, slot.x, row.y, chosen ? U'▸' : '[', edge);
            canvas_put(canvas, slot.x + slot.w - 1, row.y, chosen ? U'◂' : ']', edge);
        }
    }
}

/* The row on the table, and how far the cups have come through the next shuffle. */
struct moment {
    struct row row, shuffle;
    double share;
};

static struct moment moment_in_deck(struct row from, const struct deck *deck, double at)
{
    const int done = min_int((int)at, deck->count);
    return (struct moment){money_row_after_cards(from, deck->cards, done),
                           done < deck->count ? deck->cards[done].gives : money_row_home(from.cups),
                           at - done};
}

static struct moment moment_of(const struct stage *stage, const struct quest_scene *quest)
{
    const struct show *show = quest->board;
    const struct run *run = &show->run;
    const struct row still = money_row_home(show->cups);
    if (show->task == TASK_AUDIT) {
        const double at = quest_steps_shown(quest, &money_audit_event, run->checked);
        if (!quest->running && quest->planning)
            return (struct moment){show->dealers[stage->cursor].row, .shuffle = still};
        const int dealer = clamp_int((int)at, 0, run->shown ? run->checked - 1 : 0);
        const struct deck deck = money_tidy_swaps(show->dealers[dealer].row, true);
        return moment_in_deck(show->dealers[dealer].row, &deck,
                              run->shown ? deck.count * share_between(at - dealer, 0.15, 0.85) : 0);
    }
    if (!run->shown)
        return (struct moment){show->start, .shuffle = still};
    if (!show_has_machine(show))
        return moment_in_deck(run->from, &run->deck,
                              quest_steps_shown(quest, &money_card_event, run->deck.count));
    const double turns = money_band_turns(quest);
    /* The cups wait for the beads on the wires. That shows each turn's row, and saves bytes. */
    return (struct moment){money_row_repeated(show->machine, (int)turns), show->machine,
                           share_between(turns - floor(turns), 0.55, 1)};
}

static double cups_lifted(const struct quest_scene *quest)
{
    const struct show *show = quest->board;
    return show->run.shown && show_hides_prizes(show)
               ? quest_steps_shown(quest, &money_lift_event, show->run.checked)
               : 0;
}

static void draw_cups(const struct stage *stage, const struct quest_scene *quest,
                      struct canvas *canvas)
{
    const struct show *show = quest->board;
    struct moment moment = moment_of(stage, quest);
    if (canvas->sparing && show_has_machine(show)) /* the beads show the turn for fewer bytes */
        moment.share = 0;
    const struct row sends = money_row_inverse(moment.shuffle);
    const bool lettered = !prizes_are_hidden(quest) && (show->run.shown || show->task >= TASK_HOME);
    const double lifted = cups_lifted(quest);
    struct cup_pose poses[CUPS_MAX];
    for (int place = 0; place < show->cups; place++) {
        const int to = sends.prize[place];
        const int prize = moment.row.prize[place];
        const bool held =
            quest->planning && stage->holding && show->swapping && place == stage->held;
        const bool stuck = show_keeps_miss_covered(show) && place + 1 == show->run.checked;
        const double rising = fmax(0, lifted - place);
        poses[place] = (struct cup_pose){
            .place = lerp(place, to, ease_in_out(moment.share)),
            .depth = ((to > place) - (to < place)) * ease_there_and_back(moment.share),
            .lift = held    ? 1
                    : stuck ? 0
                            : ease_out(2 * rising),
            .tilt = stuck && rising < 1 ? sin(4 * M_PI * rising) : 0,
            .paint = lettered ? money_prize_colour(prize) : COLOUR_KEEP,
            .letter = lettered ? (uint32_t)('A' + prize) : 0};
        if (rising > 0 && !stuck)
            money_stage_draw_prize(
                canvas, cell_of(stage, rect_of(0, stage->numbers.y - 1, 0, 1), place), prize);
    }
    /* A raised cup in outline goes without its lid, which would cover the last wire. */
    const struct rect clip =
        canvas_clip(canvas, rect_of(quest->area.x, stage->cups.y, quest->area.w, quest->area.h));
    money_table_draw_cups(&stage->table, canvas, poses);
    canvas->clip = clip;
}

static void draw_numbers(const struct stage *stage, const struct quest_scene *quest,
                         struct canvas *canvas)
{
    const struct show *show = quest->board;
    const struct run *run = &show->run;
    const struct row wanted =
        show_takes_row(show) && show->task != TASK_START ? show->bet : show->end;
    const bool over = run->shown && !quest->running && !show->swapping && show->task != TASK_AUDIT;
    const int marked = show_hides_prizes(show) ? (int)(cups_lifted(quest) + 0.5)
                       : over                  ? show->cups
                                               : 0;
    canvas_fill(canvas, stage->numbers, ' ', (struct style){TABLE_CLOTH, TABLE_CLOTH, 0});
    draw_row_name(stage, canvas, stage->numbers, COLOUR_MUTED, "Place");
    for (int place = 0; place < show->cups; place++) {
        const int x = floor_int(money_table_centre(&stage->table, place));
        const int y = stage->numbers.y;
        const bool choosing = quest->planning && !stage->notes.writing && show_takes_pair(show);
        const bool held = choosing && stage->holding && place == stage->held;
        const bool right = run->to.prize[place] == wanted.prize[place];
        write_format(canvas, x - 1, y, held ? reversed(COLOUR_GOLD) : bold(COLOUR_BRIGHT), " %d ",
                     place + 1);
        if (choosing && place == stage->cursor) {
            canvas_put(canvas, x - 2, y, U'▸', bold(COLOUR_GOLD));
            canvas_put(canvas, x + 2, y, U'◂', bold(COLOUR_GOLD));
        }
        if (place < marked)
            canvas_put(canvas, x + 1, y, right ? U'✓' : U'✗',
                       right ? bold(COLOUR_GOOD) : reversed(COLOUR_BAD));
    }
}

void money_stage_draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct stage *stage = self;
    const struct show *show = quest->board;
    money_band_draw(stage, quest, canvas);
    if (show->task == TASK_START)
        draw_bet(stage, quest, canvas, stage->top, "Your start");
    else
        draw_row(stage, canvas, stage->top, show->start, "Start");
    draw_cups(stage, quest, canvas);
    money_band_draw_curtain(stage, quest, canvas);
    draw_numbers(stage, quest, canvas);
    if (show->task == TASK_END || show->task == TASK_REPEAT)
        draw_bet(stage, quest, canvas, stage->bottom, "Your bet");
    else if (show->task != TASK_AUDIT && !(quest->planning && show_takes_bid(show)))
        draw_row(stage, canvas, stage->bottom, show->end, "Must end");
    const struct vec middle = plot_cell_centre(stage->cups.x + stage->cups.w / 2, stage->cups.y);
    quest_celebrate(quest, &(struct burst){middle, stage->cups.w, 12, 48, COLOUR_GOLD, U'●'},
                    canvas);
}
