/* Odds: a line in each ordered bin, and a workbench for the loose pegs. */
#include "games/plinko/quests/odds.h"
#include "games/plinko/view/quest_entry.h"
#include "games/plinko/view/quest_stage.h"
#include "gfx/solid.h"
#include "gfx/write.h"
#include "ui/drag.h"

enum { PANEL_COLUMNS = 20 };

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
    controls_add_button(&report->controls, "even", 'e', "Make even");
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
        lean(view, quest, action_is(action, "lean") ? action->value * LEAN_STEP : LEAN_EVEN);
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
        return lean(view, quest, LEAN_EVEN);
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
    }
}

/* Both sides are given, so that the percent that is typed is always on the peg. */
static void draw_peg(const struct odds_view *view, const struct quest_scene *quest, int number,
                     struct canvas *canvas)
{
    const struct odds *odds = quest->board;
    struct paddle paddle = plinko_stage_paddle(&odds->machine.board, number);
    const struct phrase sides = phrase_of("◂%d %d▸", PERCENT - paddle.right, paddle.right);
    paddle.label = sides.text;
    paddle.rusted = odds->rusted >> number & 1;
    paddle.chosen = quest->planning && number == view->cursor;
    plinko_draw_paddle(&view->stage.layout, canvas, &paddle);
}

/* What the last pour left in an ordered bin, whose line is that many rows up. */
static void draw_catch(const struct stage *stage, const struct board *board,
                       const struct order *order, double rows, struct canvas *canvas)
{
    const struct rect area = plinko_layout_stack(&stage->layout, order->bin);
    const struct exact chance = plinko_chance(board, TOP_PEG, BIN(order->bin));
    const bool is_exact = exact_equal(chance, order->chance);
    const double revealed = plinko_stage_revealed(stage);
    if (!is_exact || revealed < 1)
        plinko_stage_draw_shutter(canvas, area);
    if (is_exact)
        solid_column(canvas, area, rows * revealed, PLINKO_BALL);
    else if (revealed >= 1)
        write_aligned(canvas, rect_of(area.x, area.y + area.h / 2, area.w, 1), ALIGN_CENTRE,
                      bold(COLOUR_WARN),
                      exact_value(chance) > exact_value(order->chance) ? "over!" : "short");
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct odds_view *view = self;
    const struct stage *stage = &view->stage;
    const struct layout *layout = &stage->layout;
    const struct odds *odds = quest->board;
    const struct board *board = &odds->machine.board;
    unsigned ordered = 0;
    double highest = 0.5;
    for (int i = 0; i < odds->order_count; i++) {
        ordered |= BIN(odds->orders[i].bin);
        highest = fmax(highest, exact_value(odds->orders[i].chance));
    }
    const double scale = layout->bars.h / fmin(1, highest * 1.3);
    plinko_stage_draw_tree(stage, quest, TOP_PEG, ordered, canvas);
    plinko_stage_draw_dropper(stage, canvas);
    plinko_stage_draw_balls(stage, canvas);
    const int pegs = plinko_board_peg_count(board);
    for (int i = 1; i <= pegs; i++) /* the chosen one last, to keep its brackets */
        draw_peg(view, quest, (view->cursor + i) % pegs, canvas);
    plinko_draw_walls(layout, canvas, ordered);
    double shares[BINS_MAX];
    plinko_board_shares(board, shares);
    const bool is_won = odds->machine.run == RUN_RIGHT && !quest->running;
    for (int bin = 0; bin <= board->rows; bin++) {
        if (ordered & BIN(bin))
            continue;
        if (is_won)
            solid_column(canvas, plinko_layout_stack(layout, bin),
                         plinko_level_rows(shares[bin] * scale),
                         colour_mix(PLINKO_PAPER, PLINKO_BALL, 0.5));
        else
            plinko_stage_draw_shutter(canvas, plinko_layout_bin(layout, bin));
    }
    for (const struct order *order = odds->orders; order < odds->orders + odds->order_count;
         order++) {
        const double rows = plinko_level_rows(exact_value(order->chance) * scale);
        const struct rect under = plinko_layout_under(layout, order->bin, 1);
        const colour line = is_won ? COLOUR_GOOD : PLINKO_TARGET;
        if (odds->machine.run)
            draw_catch(stage, board, order, rows, canvas);
        plinko_draw_level(layout, canvas, order->bin, rows, line);
        write_aligned(canvas, under, ALIGN_CENTRE, bold(line),
                      plinko_odds_text(order->chance).text);
        plinko_stage_celebrate(
            quest,
            vec_of((under.x + under.w / 2.0) * DOTS_ACROSS, plinko_layout_level(layout, rows)),
            canvas);
    }
    draw_bench(view, quest, canvas);
}

const struct quest_view plinko_odds_view = {sizeof(struct odds_view), update,      input, act,
                                            plinko_stage_pace,        .draw = draw};
