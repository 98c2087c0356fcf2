/* Odds: a customer waits on each bin with a line, a cat sleeps in another, and a workbench leans
 * the loose pegs. */
#include "games/plinko/quests/odds.h"
#include "games/plinko/view/quest_entry.h"
#include "games/plinko/view/quest_stage.h"
#include "gfx/solid.h"
#include "gfx/write.h"
#include "ui/drag.h"

enum { PANEL_COLUMNS = 20, BENCH_ROWS = 6, FIGURE_ROWS = 3 };

/* Shares of a bin's height. A miss ends at the same level however far out it is, or the answer
 * could be read off. */
static const double line_level = 0.625, short_level = 0.25;

struct odds_view {
    struct stage stage;
    int cursor; /* a peg's number */
    struct whole_entry entry;
    struct drag drag;
    int drag_x, drag_from;
};

static int lean_at(const struct odds_view *view, const struct odds *odds)
{
    const struct peg peg = plinko_board_peg(view->cursor);
    return odds->machine.board.right[peg.row][peg.column];
}

static int start_at(const struct odds_view *view, const struct odds *odds)
{
    const struct peg peg = plinko_board_peg(view->cursor);
    return odds->start.right[peg.row][peg.column];
}

static void step_cursor(struct odds_view *view, const struct odds *odds, int step)
{
    do
        view->cursor = wrap_int(view->cursor + step, plinko_board_peg_count(&odds->answer));
    while (odds->rusted >> view->cursor & 1);
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct odds_view *view = self;
    const struct odds *odds = quest->board;
    if (odds->rusted >> view->cursor & 1)
        step_cursor(view, odds, 1);
    plinko_stage_lay_out(&view->stage, quest, PANEL_COLUMNS, (struct margins){0, 4, 1});
    plinko_stage_pour_show(&view->stage, quest);
    const struct rect panel = view->stage.panel;
    controls_add_slider(&report->controls, "lean", rect_of(panel.x, panel.y + 2, panel.w, 1), 0,
                        PERCENT / LEAN_STEP, lean_at(view, odds) / LEAN_STEP);
    controls_add_button(&report->controls, "drop", ' ', "Pour")->disabled =
        plinko_stage_has_failed(quest);
    controls_add_button(&report->controls, "back", 'b', "Put back");
    text_copy(report->hint, sizeof report->hint,
              "Lean with ← →, or type the whole percent sent right.");
    report->keys = "↑ ↓ choose a peg   ← → lean";
}

static bool lean(struct odds_view *view, const struct quest_scene *quest, int right)
{
    const struct peg peg = plinko_board_peg(view->cursor);
    view->entry = (struct whole_entry){0};
    right = clamp_int(right, 0, PERCENT);
    if (right != lean_at(view, quest->board))
        scene_move(quest->scene, "peg %d %d %d", peg.row + 1, peg.column + 1, right);
    return true;
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    struct odds_view *view = self;
    if (!action_is(action, "drop"))
        lean(view, quest,
             action_is(action, "lean") ? action->value * LEAN_STEP : start_at(view, quest->board));
    else if (plinko_whole_end(&view->entry, quest->scene) && !plinko_stage_has_failed(quest))
        scene_move(quest->scene, "drop");
}

static bool mouse_input(struct odds_view *view, const struct quest_scene *quest,
                        const struct input *input)
{
    const struct odds *odds = quest->board;
    struct peg peg;
    if (input->kind == INPUT_PRESS || input->kind == INPUT_WHEEL) {
        drag_hold(&view->drag, false);
        if (!plinko_layout_find_peg(&view->stage.layout, input->x, input->y, &peg))
            return false;
        if (odds->rusted & plinko_peg_bit(peg)) {
            scene_say(quest->scene, TONE_WARNING, "That peg is rusted, and will not move.");
            return true;
        }
        view->cursor = __builtin_ctz(plinko_peg_bit(peg));
        view->drag_x = input->x;
        view->drag_from = lean_at(view, odds);
        drag_hold(&view->drag, input->kind == INPUT_PRESS);
        return lean(view, quest, view->drag_from + input->wheel * LEAN_STEP);
    }
    return drag_follow(&view->drag, input) != DRAG_IGNORED &&
           lean(view, quest, view->drag_from + (input->x - view->drag_x) * LEAN_STEP);
}

static bool input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct odds_view *view = self;
    const uint32_t key = input->kind == INPUT_KEY ? input->key : 0;
    const struct peg peg = plinko_board_peg(view->cursor);
    const struct whole_field field = {phrase_of("peg %d %d", peg.row + 1, peg.column + 1), PERCENT,
                                      .is_percent = true};
    if (plinko_whole_input(&view->entry, quest->scene, input, &field))
        return true;
    if (input_is_mouse(input))
        return mouse_input(view, quest, input);
    if (key == K_UP || key == K_DOWN || key == K_ENTER) {
        step_cursor(view, quest->board, key == K_UP ? -1 : 1);
        return true;
    }
    if (key == K_BACKSPACE)
        return lean(view, quest, start_at(view, quest->board));
    const int step = (key == '+' || key == '=') - (key == '-' || key == '_');
    return step && lean(view, quest, lean_at(view, quest->board) + step * LEAN_STEP);
}

static void draw_bench(const struct odds_view *view, const struct quest_scene *quest,
                       struct canvas *canvas)
{
    const struct odds *odds = quest->board;
    const struct peg peg = plinko_board_peg(view->cursor);
    struct rect panel = view->stage.panel;
    char text[32];
    rect_take_top(&panel, 1);
    if (quest->planning) {
        write_format(canvas, panel.x, panel.y, bold(COLOUR_TEXT), "Peg %d,%d", peg.row + 1,
                     peg.column + 1);
        text_format(text, sizeof text, "%d of %d used",
                    __builtin_popcount(plinko_odds_leaned(odds, &odds->machine.board)),
                    odds->allowed);
        write_aligned(canvas, panel, ALIGN_RIGHT, ink(COLOUR_MUTED), text);
        rect_take_top(&panel, 2);
        write_format(canvas, panel.x, panel.y, ink(PLINKO_LEFT), "%d%% left",
                     PERCENT - lean_at(view, odds));
        text_format(text, sizeof text, "%d%% right", lean_at(view, odds));
        write_aligned(canvas, panel, ALIGN_RIGHT, ink(PLINKO_RIGHT), text);
        if (lean_at(view, odds) != start_at(view, odds))
            write_format(canvas, panel.x, panel.y + 1, ink(COLOUR_MUTED), "It was ◂%d %d▸",
                         PERCENT - start_at(view, odds), start_at(view, odds));
        if (odds->machine.run && !plinko_odds_fills_orders(odds, &odds->machine.board))
            write_format(canvas, panel.x, panel.y + 2, ink(COLOUR_WARN), "Bins not to scale");
    }
}

/* Both sides are given, so that the percent that is typed is always on the peg. */
static void draw_peg(const struct odds_view *view, const struct quest_scene *quest, int number,
                     struct canvas *canvas)
{
    const struct odds *odds = quest->board;
    struct paddle paddle = plinko_stage_paddle(&odds->machine.board, number);
    paddle.rusted = odds->rusted >> number & 1;
    /* Rust replaces the arrows: on a tight board, a mark beside them would touch the next peg. */
    const struct phrase sides =
        phrase_of(paddle.rusted ? "#%d %d#" : "◂%d %d▸", PERCENT - paddle.right, paddle.right);
    paddle.label = sides.text;
    paddle.chosen = quest->planning && number == view->cursor;
    plinko_draw_paddle(&view->stage.layout, canvas, &paddle);
}

/* Rows of one width, in the middle of the bottom of `area`. A narrow bin cuts off the tail. */
static void draw_figure(struct canvas *canvas, struct rect area,
                        const char *const rows[FIGURE_ROWS], colour value)
{
    for (int i = FIGURE_ROWS - 1; i >= 0 && area.h > 0; i--)
        write_aligned(canvas, rect_take_bottom(&area, 1), ALIGN_CENTRE, bold(value),
                      phrase_of("%.*s", area.w, rows[i]).text);
}

/* Such as "exactly 36%", or "=36%" where the bin is narrow. */
static void draw_demand(const struct layout *layout, int bin, bool is_limit, const char *share,
                        colour value, struct canvas *canvas)
{
    const struct rect under = plinko_layout_under(layout, bin, 1);
    struct phrase demand = phrase_of(is_limit ? "under %s" : "exactly %s", share);
    if (write_width(canvas, demand.text) > under.w)
        demand = phrase_of(is_limit ? "<%s" : "=%s", share);
    write_aligned(canvas, under, ALIGN_CENTRE, bold(value), demand.text);
}

static bool is_over(const struct quest_scene *quest, enum run run)
{
    return ((const struct machine *)quest->board)->run == run && !quest->running;
}

static void draw_order(const struct stage *stage, const struct quest_scene *quest,
                       const struct order *order, struct canvas *canvas)
{
    const struct machine *machine = quest->board;
    const struct layout *layout = &stage->layout;
    const struct rect area = plinko_layout_stack(layout, order->bin);
    const int64_t excess =
        exact_subtract(plinko_odds_chance(&machine->board, order->bin), order->chance).top;
    const double line = plinko_level_rows(area.h * line_level);
    const double level = excess == 0 ? line : excess > 0 ? area.h : area.h * short_level;
    const double risen = machine->run ? (double)area.h * stage->cascade.landed / SHOW_BALLS : 0;
    const bool has_run = machine->run && !quest->running;
    const colour mark = has_run && excess == 0 ? COLOUR_GOOD : PLINKO_TARGET;
    solid_column(canvas, area, fmin(level, risen), PLINKO_BALL);
    plinko_draw_level(layout, canvas, order->bin, line, mark);
    if (has_run && excess != 0)
        write_aligned(canvas, rect_of(area.x, area.y, area.w, 1), ALIGN_CENTRE, bold(COLOUR_WARN),
                      excess > 0 ? "over!" : "short");
    draw_demand(layout, order->bin, false, plinko_odds_text(order->chance).text, mark, canvas);
    plinko_stage_celebrate(
        quest, vec_of((area.x + area.w / 2.0) * DOTS_ACROSS, plinko_layout_level(layout, line)),
        canvas);
}

/* Rounded to fit the narrowest bin. */
static struct phrase share_text(const struct board *board, int bin)
{
    return phrase_of("%.4g%%", exact_value(plinko_odds_chance(board, bin)) * PERCENT);
}

static void draw_cat(const struct stage *stage, const struct quest_scene *quest,
                     struct canvas *canvas)
{
    static const char *const asleep[] = {" /\\_/\\ zZ", "(=-.-=)  ", "(_____)~ "};
    static const char *const awake[] = {" /\\_/\\ !!", "(=O.O=) /", "/|^^^|\\/ "};
    const struct odds *odds = quest->board;
    const struct board *board = &odds->machine.board;
    const bool wakes = odds->machine.run && plinko_stage_revealed(stage) > 0.5 &&
                       plinko_odds_wakes_cat(odds, board);
    const colour fur = wakes ? COLOUR_BAD : PLINKO_RIGHT;
    const struct rect area = plinko_layout_bin(&stage->layout, odds->cat.bin);
    draw_figure(canvas, area, wakes ? awake : asleep, fur);
    if (area.h > FIGURE_ROWS && (wakes || is_over(quest, RUN_RIGHT)))
        write_aligned(canvas, rect_of(area.x, area.y + area.h - FIGURE_ROWS - 1, area.w, 1),
                      ALIGN_CENTRE, bold(fur),
                      wakes ? "HISS!" : share_text(board, odds->cat.bin).text);
    draw_demand(&stage->layout, odds->cat.bin, true, phrase_of("%d%%", odds->cat.limit).text, fur,
                canvas);
}

static void draw_customer(const struct stage *stage, const struct quest_scene *quest,
                          struct canvas *canvas)
{
    static const char *const waiting[] = {" o ", "/█\\", "/ \\"};
    static const char *const cheering[] = {"\\o/", " █ ", "/ \\"};
    const struct odds *odds = quest->board;
    const bool is_won = is_over(quest, RUN_RIGHT);
    const struct phrase words =
        is_won ? phrase_of("Just right!")
        : !is_over(quest, RUN_WRONG)
            ? phrase_of(odds->order_count > 1 ? "To the lines, please" : "To the line, please")
        : plinko_odds_fills_orders(odds, &odds->machine.board) ? phrase_of("You woke my cat!")
                                                               : phrase_of("That's not my order!");
    struct rect area = stage->panel;
    area.h = stage->layout.bars.y + stage->layout.bars.h + 1 - area.y;
    rect_take_top(&area, BENCH_ROWS);
    draw_figure(canvas, area, is_won ? cheering : waiting, is_won ? COLOUR_GOOD : PLINKO_TARGET);
    write_aligned(canvas, rect_of(area.x, area.y + area.h - FIGURE_ROWS - 1, area.w, 1),
                  ALIGN_CENTRE, ink(COLOUR_TEXT), words.text);
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct odds_view *view = self;
    const struct stage *stage = &view->stage;
    const struct layout *layout = &stage->layout;
    const struct odds *odds = quest->board;
    const struct board *board = &odds->machine.board;
    unsigned ordered = 0;
    for (int i = 0; i < odds->order_count; i++)
        ordered |= BIN(odds->orders[i].bin);
    plinko_stage_draw_tree(stage, quest, TOP_PEG, ordered, canvas);
    plinko_stage_draw_dropper(stage, canvas);
    plinko_stage_draw_balls(stage, canvas);
    const int pegs = plinko_board_peg_count(board);
    for (int i = 1; i <= pegs; i++) /* the chosen one last, to keep its brackets */
        draw_peg(view, quest, (view->cursor + i) % pegs, canvas);
    plinko_draw_walls(layout, canvas, ordered);
    for (int bin = 0; bin <= board->rows; bin++) {
        if (ordered & BIN(bin))
            continue;
        if (odds->cat.limit > 0 && bin == odds->cat.bin)
            draw_cat(stage, quest, canvas);
        else if (is_over(quest, RUN_RIGHT))
            write_aligned(canvas, plinko_layout_under(layout, bin, -1), ALIGN_CENTRE,
                          ink(PLINKO_BALL), share_text(board, bin).text);
    }
    for (int i = 0; i < odds->order_count; i++)
        draw_order(stage, quest, &odds->orders[i], canvas);
    draw_customer(stage, quest, canvas);
    draw_bench(view, quest, canvas);
}

const struct quest_view plinko_odds_view = {sizeof(struct odds_view), update,      input, act,
                                            plinko_stage_pace,        .draw = draw};
