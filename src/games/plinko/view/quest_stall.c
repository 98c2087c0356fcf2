/* Stall: piles of prizes in the bins, the price on a sign, and the customers or the till beside. */
#include "games/plinko/view/quest_entry.h"
#include "games/plinko/view/quest_till.h"
#include "gfx/solid.h"
#include "gfx/write.h"

#include <stdlib.h>

enum { PANEL_COLUMNS_MIN = 22, PANEL_COLUMNS_MAX = 52, AWNING_STRIPE = 3, SIGN_COLUMNS = 10 };
enum { STACKS = 6, PEG_REACH = 3 /* columns from its middle */, THE_PRICE = -1 };

struct stall_view {
    struct stage stage;
    struct till till;
    struct rect chart, sign;
    int prize_bin;        /* where a single prize goes */
    struct typing typing; /* the price */
    struct whole_entry pile;
    struct pull pull;
    int pulled; /* a bin, or THE_PRICE */
};

static int price_steps(const struct stall *stall)
{
    return round_int(exact_value(stall->price) * PRICE_STEPS);
}

static void list_sliders(struct stall_view *view, const struct stall *stall, struct rect *panel,
                         struct controls *controls)
{
    const int rows = stall->machine.board.rows;
    for (int bin = 0; bin <= rows; bin++)
        view->prize_bin = stall->piles[bin] > 0 ? bin : view->prize_bin;
    for (int bin = 0; bin <= rows; bin++) {
        if (!(stall->loose & BIN(bin)) || (stall->task == PLACE_PRIZE && bin != view->prize_bin))
            continue;
        struct control *slider =
            controls_add_slider(controls, "pile", rect_take_top(panel, 1), 0,
                                plinko_stall_pile_max(stall), stall->piles[bin]);
        slider->index = stall->task == PLACE_PRIZE ? 0 : bin;
        text_format(slider->label, sizeof slider->label,
                    stall->task == PLACE_PRIZE ? "Prize" : "Bin %d", bin + 1);
        text_format(slider->reading, sizeof slider->reading, "%*d",
                    stall->task == SET_JACKPOT ? 6 : 3, slider->value);
    }
    if (stall->task == PLACE_PRIZE)
        controls_add_labelled_slider(controls, "Bin  ", rect_take_top(panel, 1), 1, rows + 1,
                                     view->prize_bin + 1, "")
            ->name = "bin";
    if (stall->task == SET_JACKPOT) {
        struct control *slider =
            controls_add_labelled_slider(controls, "Price", rect_take_top(panel, 1), 0,
                                         PRICE_MAX * PRICE_STEPS, price_steps(stall), "");
        text_format(slider->reading, sizeof slider->reading, "%6s",
                    *view->typing.text ? view->typing.text
                                       : plinko_decimal_text(stall->price).text);
    }
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct stall_view *view = self;
    struct stage *stage = &view->stage;
    const struct stall *stall = quest->board;
    plinko_stage_lay_out(stage, quest,
                         clamp_int(quest->area.w * 2 / 5, PANEL_COLUMNS_MIN, PANEL_COLUMNS_MAX),
                         (struct margins){0, 3, 1});
    view->sign = rect_of(stage->layout.bars.x, stage->layout.dropper + 1, SIGN_COLUMNS, 2);
    view->chart = stage->panel;
    if (plinko_stage_wants_balls(stage, quest)) {
        plinko_stage_load(stage, &stall->machine.board, stall->customers);
        plinko_till_count(&view->till, stage, stall);
    }
    plinko_stage_pour(stage, quest, stall->machine.run ? stall->customers : 0);
    if (!quest->planning)
        return;
    list_sliders(view, stall, &view->chart, &report->controls);
    rect_take_top(&view->chart, view->chart.h > 9);
    controls_add_button(&report->controls, "open", ' ', "Open the stall")->disabled =
        plinko_stage_has_failed(quest);
    text_copy(report->hint, sizeof report->hint,
              "Drag the piles, or type. Space plays an average night.");
    report->keys = "↑ ↓ choose   ← → or type to set";
}

static const char *pile_verb(const struct stall *stall)
{
    return stall->task == STOCK_SHELVES ? "stock" : "prize";
}

/* True, with the reason on screen, if what was typed is no price. */
static bool refuses_price(struct stall_view *view, const struct quest_scene *quest)
{
    const struct typing typed = view->typing;
    view->typing = (struct typing){0};
    return *typed.text && !plinko_price_read(typed.text, &(struct exact){0}, NULL) &&
           !scene_move(quest->scene, "price %s", typed.text);
}

/* A bin's pile, or the price in steps. */
static void set(struct stall_view *view, const struct quest_scene *quest, int part, int value)
{
    const struct stall *stall = quest->board;
    if (part == THE_PRICE) {
        value = clamp_int(value, 0, PRICE_MAX * PRICE_STEPS);
        if (value != price_steps(stall))
            scene_move(quest->scene, "price %s",
                       plinko_decimal_text(exact_of(value, PRICE_STEPS)).text);
        return;
    }
    view->prize_bin = part;
    view->pile = (struct whole_entry){0};
    value = clamp_int(value, 0, plinko_stall_pile_max(stall));
    if (value != stall->piles[part])
        scene_move(quest->scene, "%s %d %d", pile_verb(stall), part + 1, value);
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    struct stall_view *view = self;
    const struct stall *stall = quest->board;
    if (action_is(action, "pile"))
        set(view, quest, stall->task == PLACE_PRIZE ? view->prize_bin : action->index,
            action->value);
    else if (action_is(action, "bin"))
        set(view, quest, action->value - 1, stall->piles[view->prize_bin]);
    else if (action_is(action, "Price"))
        set(view, quest, THE_PRICE, action->value);
    else if (!refuses_price(view, quest) && plinko_whole_end(&view->pile, quest->scene) &&
             !plinko_stage_has_failed(quest))
        scene_move(quest->scene, "open");
    view->typing = (struct typing){0};
}

static bool grab(struct stall_view *view, const struct quest_scene *quest,
                 const struct input *input)
{
    const struct stall *stall = quest->board;
    const struct layout *layout = &view->stage.layout;
    const bool moves_prize = stall->task == PLACE_PRIZE;
    if (stall->task == SET_JACKPOT && rect_contains(view->sign, input->x, input->y)) {
        quest->scene->focus = (struct focus){.name = "Price"};
        set(view, quest, view->pulled = THE_PRICE,
            plinko_pull_grab(&view->pull, input, price_steps(stall), 1));
        return true;
    }
    for (int bin = 0; bin <= layout->rows; bin++) {
        if (!(stall->loose & BIN(bin)) ||
            !rect_contains(rect_inset(plinko_layout_bin(layout, bin), 0, -2), input->x, input->y))
            continue;
        quest->scene->focus = (struct focus){"pile", moves_prize ? 0 : bin, false};
        set(view, quest, view->pulled = bin,
            plinko_pull_grab(&view->pull, input, stall->piles[moves_prize ? view->prize_bin : bin],
                             1));
        return true;
    }
    return false;
}

static bool input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct stall_view *view = self;
    const struct stall *stall = quest->board;
    const struct focus *focus = &quest->scene->focus;
    const int bin = stall->task == PLACE_PRIZE ? view->prize_bin : focus->index;
    const struct whole_field field = {phrase_of("%s %d", pile_verb(stall), bin + 1),
                                      .most = plinko_stall_pile_max(stall)};
    int value = 0;
    if (text_equal(focus->name, "pile") &&
        plinko_whole_input(&view->pile, quest->scene, input, &field))
        return true;
    if (plinko_typing_is_left(input) && refuses_price(view, quest))
        return true;
    if (text_equal(focus->name, "Price") && plinko_typing_input(&view->typing, input)) {
        const char *typed = *view->typing.text ? view->typing.text : "0";
        if (plinko_price_read(typed, &(struct exact){0}, NULL))
            scene_move(quest->scene, "price %s", typed);
        return true;
    }
    view->typing = (struct typing){0};
    if (!plinko_pull_follow(&view->pull, input, &value))
        return (input->kind == INPUT_PRESS || input->kind == INPUT_WHEEL) &&
               grab(view, quest, input);
    set(view, quest, view->pulled, value);
    return true;
}

/* Stacks side by side, where the bin is wide enough for that. */
static void draw_pile(struct rect bin, int count, int most, colour value, struct canvas *canvas)
{
    const int stacks = clamp_int(bin.w, 1, STACKS);
    const int height = (most + stacks - 1) / stacks;
    const int pitch = max_int(1, (bin.w + 1) / stacks - (bin.w + 1 == 2 * stacks));
    struct rect row = rect_centred(bin, (count + height - 1) / height * pitch, bin.h);
    for (int i = 0; count > 0; count -= height, i++) {
        struct rect stack = rect_take_left(&row, pitch);
        stack.w -= pitch > 2;
        solid_column(canvas, stack, (double)bin.h * min_int(count, height) / height,
                     i % 2 ? colour_mix(PLINKO_PAPER, value, 0.75) : value);
    }
}

/* The toys go as the balls land. A wrong stock is always out by a third, so that the right one
 * cannot be read from it. */
static int toys_left(const struct stage *stage, const struct stall *stall, int bin)
{
    const int stock = stall->piles[bin];
    const int visits = plinko_stall_visits(stall, bin);
    const int taken = stock + (stock + 2) / 3 * ((visits > stock) - (visits < stock));
    return stock - taken * stage->cascade.bins[bin] / max_int(1, visits);
}

static void draw_bin(const struct stall_view *view, const struct quest_scene *quest, int bin,
                     struct canvas *canvas)
{
    const struct stall *stall = quest->board;
    const struct layout *layout = &view->stage.layout;
    const struct rect under = plinko_layout_under(layout, bin, 1);
    const bool stocks = stall->task == STOCK_SHELVES;
    const bool is_loose = stall->loose & BIN(bin);
    const bool is_chosen =
        quest->planning && is_loose &&
        (stall->task == PLACE_PRIZE
             ? bin == view->prize_bin
             : text_equal(quest->scene->focus.name, "pile") && bin == quest->scene->focus.index);
    const struct rect inside = plinko_layout_bin(layout, bin);
    const int most = plinko_stall_pile_max(stall);
    const int left = stocks ? toys_left(&view->stage, stall, bin) : stall->piles[bin];
    const bool is_spare = stocks && left > 0 && plinko_stage_has_failed(quest) && !quest->running;
    const colour own = left < 0 || is_spare ? COLOUR_WARN : is_loose ? PLINKO_TARGET : COLOUR_GOLD;
    if (is_spare)
        solid_column(canvas, inside, 1, PLINKO_TARGET);
    else
        draw_pile(inside, max_int(0, left), most, own, canvas);
    if (left < 0 || is_spare)
        write_aligned(canvas, plinko_layout_under(layout, bin, -1 - is_spare), ALIGN_CENTRE,
                      bold(own), is_spare ? "spare" : "out!");
    const char *word =
        stocks || under.w < write_width(canvas, phrase_of("[pays %d]", most).text) ? "" : "pays ";
    write_aligned(canvas, under, ALIGN_CENTRE, is_chosen ? reversed(own) : bold(own),
                  phrase_of(is_loose ? "[%s%d]" : "%s%d", word, stall->piles[bin]).text);
}

static void draw_awning(const struct layout *layout, struct canvas *canvas)
{
    for (int x = 0; x < layout->bars.w; x++) {
        const int out = abs(layout->bars.x + x - layout->centre);
        if (out > 1)
            canvas_put(canvas, layout->bars.x + x, layout->dropper, U'▀',
                       ink((out + 1) / AWNING_STRIPE % 2 ? RGB(0xe5484d) : COLOUR_TEXT));
    }
}

/* The price, and a row of coins that comes to it, as far as the nearest peg allows. */
static void draw_sign(const struct stall *stall, const struct layout *layout, struct rect sign,
                      struct canvas *canvas)
{
    const colour own = stall->task == SET_JACKPOT ? PLINKO_TARGET : COLOUR_GOLD;
    const int row = plot_row(plinko_layout_peg(layout, (struct peg){1, 0})) <= sign.y + 1;
    const int room = clamp_int(plinko_layout_x(layout, row, 0) - PEG_REACH - 1 - sign.x, 0, sign.w);
    const int coins = min_int(room, (int)exact_value(stall->price));
    write_format(canvas, sign.x, sign.y, bold(own),
                 stall->task == SET_JACKPOT ? "[%s] a go" : "%s a go",
                 plinko_decimal_text(stall->price).text);
    canvas_fill(canvas, rect_of(sign.x, sign.y + 1, coins, 1), plinko_ball_glyph(canvas), ink(own));
    if (exact_value(stall->price) > coins)
        canvas_put(canvas, sign.x + coins, sign.y + 1,
                   exact_value(stall->price) < coins + 1 ? U'•' : '+', ink(own));
}

/* A ball for each customer who has yet to play, as far as there is room. */
static void draw_queue(const struct stall_view *view, const struct quest_scene *quest,
                       struct canvas *canvas)
{
    const struct stall *stall = quest->board;
    const struct rect area = rect_inset(view->chart, 1, 1);
    const int waiting = view->stage.count ? view->stage.cascade.waiting : stall->customers;
    canvas_box(canvas, view->chart, false, ink(COLOUR_FAINT));
    write_format(canvas, area.x, view->chart.y, bold(PLINKO_BALL), " %d in the queue ", waiting);
    plinko_draw_stack(canvas, area,
                      (double)waiting * area.h / max_int(area.w * area.h, stall->customers),
                      PLINKO_BALL);
    plinko_stage_celebrate(
        quest, plot_cell_centre(view->stage.layout.centre, view->stage.layout.bars.y), canvas);
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct stall_view *view = self;
    const struct stage *stage = &view->stage;
    const struct layout *layout = &stage->layout;
    const struct stall *stall = quest->board;
    draw_awning(layout, canvas);
    plinko_stage_draw_tree(stage, quest, TOP_PEG, 0, canvas);
    plinko_stage_draw_dropper(stage, canvas);
    plinko_draw_walls(layout, canvas, 0);
    for (int bin = 0; bin <= layout->rows; bin++)
        draw_bin(view, quest, bin, canvas);
    plinko_stage_draw_balls(stage, canvas);
    for (int i = 0; i < plinko_board_peg_count(&stall->machine.board); i++) {
        const struct paddle paddle = plinko_stage_paddle(&stall->machine.board, i);
        plinko_draw_paddle(layout, canvas, &paddle);
    }
    if (stall->task == STOCK_SHELVES) {
        draw_queue(view, quest, canvas);
        return;
    }
    draw_sign(stall, layout, view->sign, canvas);
    plinko_till_draw(&view->till, stage, quest, view->chart, canvas);
    if (stage->count == 0 && plinko_board_pegs_changed(&stall->machine.board) > 0)
        plinko_stage_draw_legend(canvas, rect_inset(view->chart, 2, 1), &stall->machine.board, 0);
}

const struct quest_view plinko_stall_view = {sizeof(struct stall_view), update,      input, act,
                                             plinko_stage_pace,         .draw = draw};
