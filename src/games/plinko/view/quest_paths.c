/* Paths: buckets stand on a beam under the bins, and the beam's rope hauls the lift. */
#include "games/plinko/quests/paths.h"
#include "games/plinko/view/quest_entry.h"
#include "games/plinko/view/quest_lift.h"
#include "games/plinko/view/quest_stage.h"
#include "gfx/solid.h"
#include "gfx/write.h"

enum { LIFT_COLUMNS = 15, BUCKET_COLUMNS_MAX = 11, BIN_ROWS_MAX = 3 };
enum { HOPPER_COLUMNS = 13, SACK_COLUMNS = 5 };

/* The parts that can be chosen are the buckets, by their numbers, and this. */
enum { THE_HOPPER = BUCKETS_MAX };

/* Where an overfull bucket would end, however far out it is. 1 is the brim. */
static const double over_level = 1.5;

struct paths_view {
    struct stage stage;
    struct rect bench; /* the board's top left corner, where the chosen part is sized */
    struct rect shelf; /* its top right, for the sacks or the legend */
    int depth;         /* of a bucket, in rows */
    int beam_y;
    double hauled;
    int turns; /* from the first part to the chosen one */
    struct whole_entry entry;
    struct drag drag;
};

/* The hopper comes first, because a share is a share of its balls. */
static int part_after(const struct hoist *hoist, int turns)
{
    const int hoppers = plinko_hoist_chooses_pour(hoist);
    const int part = turns % (plinko_hoist_buckets(hoist) + hoppers) - hoppers;
    return part < 0 ? THE_HOPPER : part;
}

static void choose(struct paths_view *view, const struct hoist *hoist, int part)
{
    view->turns = part == THE_HOPPER ? 0 : part + plinko_hoist_chooses_pour(hoist);
}

static struct phrase part_name(const struct hoist *hoist, int part)
{
    return part == THE_HOPPER                ? phrase_of("Hopper")
           : plinko_hoist_buckets(hoist) > 1 ? phrase_of("Bucket %c", 'A' + part)
                                             : phrase_of("Bucket");
}

static int size_of(const struct hoist *hoist, int part)
{
    return part == THE_HOPPER ? hoist->rig.balls : hoist->rig.buckets[part].size;
}

/* The move that sizes a part, less the number. */
static struct phrase sizing_move(const struct hoist *hoist, int part)
{
    return part == THE_HOPPER
               ? phrase_of("hopper")
               : phrase_of("bucket %c %d", 'a' + part, hoist->rig.buckets[part].bin + 1);
}

/* With its walls, and its floor on the beam. */
static struct rect bucket_area(const struct paths_view *view, const struct hoist *hoist, int number)
{
    const struct layout *layout = &view->stage.layout;
    const struct rect bin = plinko_layout_bin(layout, hoist->rig.buckets[number].bin);
    const struct rect span =
        plinko_hoist_is_wide(hoist) ? layout->bars : rect_centred(bin, BUCKET_COLUMNS_MAX, bin.h);
    return rect_of(span.x, view->beam_y - view->depth, span.w, view->depth + 1);
}

static void lay_out(struct paths_view *view, const struct quest_scene *quest)
{
    const struct hoist *hoist = quest->board;
    struct layout *layout = &view->stage.layout;
    const bool is_shallow = hoist->machine.board.rows <= FRACTION_ROWS_MAX;
    int travel = quest->area.h > 24 ? 4 : 1 + (is_shallow && quest->area.h > 14);
    view->depth = clamp_int(quest->area.h / 5, 2, 5);
    plinko_stage_lay_out(&view->stage, quest, LIFT_COLUMNS + quest->area.w / 25 * 2 - 4,
                         (struct margins){0, 1, view->depth + 1 + travel});
    /* Shutters are dull, so the rows that a small board leaves over go to the buckets. */
    const int spare = max_int(0, layout->bars.h - BIN_ROWS_MAX);
    layout->bars.h -= spare;
    view->depth += spare / 3;
    travel += spare - spare / 3;
    view->hauled = hoist->machine.run ? plinko_stage_progress(quest, &plinko_lift_event) : 0;
    view->beam_y = layout->bars.y + layout->bars.h + 1 + view->depth +
                   (plinko_hoist_pull(hoist) > 0 ? (int)ceil(travel * view->hauled) : 0);
    const int left = 2 * layout->centre - view->stage.panel.x + 3;
    view->bench = rect_of(left, layout->dropper, layout->centre - left, 2);
    const int right = min_int(view->stage.panel.x - 1, layout->centre + 2 * LEGEND_COLUMNS);
    const int room = min_int(LEGEND_COLUMNS, right - layout->centre - HOPPER_COLUMNS / 2 - 1);
    const int width = room < LEGEND_COLUMNS && hoist->sack_count == 0 ? TERSE_LEGEND_COLUMNS : room;
    view->shelf = rect_of(right - width, layout->dropper, width, 2);
}

static struct rect sack_area(const struct paths_view *view, int number)
{
    return rect_of(view->shelf.x + view->shelf.w - (SACKS_MAX - number) * SACK_COLUMNS + 1,
                   view->shelf.y + 1, SACK_COLUMNS, 1);
}

static int next_sack(const struct hoist *hoist)
{
    int loaded = 0;
    while (hoist->sacks[loaded] != hoist->rig.balls)
        loaded++;
    return hoist->sacks[(loaded + 1) % hoist->sack_count];
}

static void list_controls(const struct paths_view *view, const struct quest_scene *quest,
                          struct controls *controls)
{
    static const int steps[] = {-10, -1, 1, 10};
    const struct hoist *hoist = quest->board;
    int x = view->bench.x;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        struct control *link = controls_add_button(controls, "step", 0, "%+d", steps[i]);
        link->kind = CONTROL_LINK;
        link->index = steps[i];
        link->area = rect_of(x, view->bench.y + 1, steps[i] % 10 ? 2 : 3, 1);
        x += link->area.w + 1;
    }
    controls_add_button(controls, "pour", ' ', "Pour")->disabled = plinko_stage_has_failed(quest);
    if (hoist->sack_count > 0)
        controls_add_button(controls, "sack", K_ENTER, "Next sack");
    if (plinko_hoist_buckets(hoist) > 1)
        controls_add_button(controls, "part", K_ENTER, "%s",
                            part_name(hoist, part_after(hoist, view->turns + 1)).text);
}

static const char *prompt(const struct hoist *hoist, int part)
{
    if (part == THE_HOPPER)
        return "Type how many balls to pour. Enter goes on to a bucket.";
    if (plinko_hoist_is_wide(hoist))
        return "← → move the plug. Type the size: balls, or a share.";
    if (hoist->sack_count > 0)
        return "Enter: next sack. ← →: bin. Type what the bucket holds.";
    return hoist->machine.stage == PATHS_ONE
               ? "← → move the bucket. Type how many balls it holds."
               : "← → move the bucket. Type its size: balls, or a share.";
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct paths_view *view = self;
    const struct hoist *hoist = quest->board;
    lay_out(view, quest);
    plinko_stage_pour_show(&view->stage, quest);
    list_controls(view, quest, &report->controls);
    text_copy(report->hint, sizeof report->hint, prompt(hoist, part_after(hoist, view->turns)));
    report->keys = "← → move   ↑ ↓ or digits size";
}

static bool resize(struct paths_view *view, const struct quest_scene *quest, int step)
{
    const struct hoist *hoist = quest->board;
    const int part = part_after(hoist, view->turns);
    const int size = clamp_int(size_of(hoist, part) + step, 0, hoist->hopper);
    view->entry = (struct whole_entry){0};
    if (size != size_of(hoist, part))
        scene_move(quest->scene, "%s %d", sizing_move(hoist, part).text, size);
    return true;
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    struct paths_view *view = self;
    if (action_is(action, "step"))
        resize(view, quest, action->index);
    else if (!plinko_whole_end(&view->entry, quest->scene))
        return;
    else if (action_is(action, "sack"))
        scene_move(quest->scene, "hopper %d", next_sack(quest->board));
    else if (action_is(action, "part"))
        view->turns++;
    else if (!plinko_stage_has_failed(quest))
        scene_move(quest->scene, "drop");
}

/* Carries the chosen bucket to that bin. False if it cannot hang there. */
static bool carry(struct paths_view *view, const struct quest_scene *quest, int bin)
{
    const struct hoist *hoist = quest->board;
    const int part = part_after(hoist, view->turns);
    const struct bucket other = hoist->rig.buckets[1 - part];
    if (!plinko_hoist_has_hook(hoist, bin) || (other.bin == bin && other.size > 0))
        return false;
    if (bin != hoist->rig.buckets[part].bin)
        scene_move(quest->scene, "bucket %c %d %d", 'a' + part, bin + 1, size_of(hoist, part));
    return true;
}

static bool step_aside(struct paths_view *view, const struct quest_scene *quest, int step)
{
    const struct hoist *hoist = quest->board;
    const int part = part_after(hoist, view->turns);
    if (part == THE_HOPPER)
        return resize(view, quest, step);
    int bin = hoist->rig.buckets[part].bin + step;
    while (bin >= 0 && bin <= hoist->machine.board.rows && !carry(view, quest, bin))
        bin += step;
    return true;
}

/* A press takes hold of the bucket at that bin, or else calls the chosen one over. */
static bool mouse_input(struct paths_view *view, const struct quest_scene *quest,
                        const struct input *input)
{
    const struct hoist *hoist = quest->board;
    const struct layout *layout = &view->stage.layout;
    const int bin = floor_int((double)(input->x - layout->bars.x) / layout->pitch);
    const bool has_bucket = part_after(hoist, view->turns) != THE_HOPPER;
    if (input->kind != INPUT_PRESS && input->kind != INPUT_WHEEL)
        return drag_follow(&view->drag, input) != DRAG_IGNORED && has_bucket &&
               carry(view, quest, bin);
    drag_hold(&view->drag, false);
    const bool at_bins =
        input->y >= layout->bars.y && input->y <= view->beam_y && bin >= 0 && bin <= layout->rows;
    const bool at_hopper = plinko_hoist_chooses_pour(hoist) &&
                           rect_contains(rect_of(layout->centre - HOPPER_COLUMNS / 2,
                                                 layout->dropper, HOPPER_COLUMNS, 1),
                                         input->x, input->y);
    if (at_hopper || at_bins) {
        if (!plinko_whole_end(&view->entry, quest->scene))
            return true;
        if (at_hopper || !has_bucket)
            choose(view, hoist, at_hopper ? THE_HOPPER : 0);
        for (int i = 0; at_bins && i < plinko_hoist_buckets(hoist); i++)
            if (hoist->rig.buckets[i].bin == bin)
                choose(view, hoist, i);
    }
    if (input->kind == INPUT_WHEEL)
        return resize(view, quest, input->wheel);
    drag_hold(&view->drag, at_bins && (!plinko_hoist_is_wide(hoist) ||
                                       input->y <= layout->bars.y + layout->bars.h));
    if (view->drag.held && !carry(view, quest, bin))
        scene_say(quest->scene, TONE_WARNING, "Bin %d has no hook: use an outer bin.", bin + 1);
    return at_hopper || at_bins;
}

static bool click_sack(struct paths_view *view, const struct quest_scene *quest,
                       const struct input *input)
{
    const struct hoist *hoist = quest->board;
    for (int i = 0; input->kind == INPUT_PRESS && i < hoist->sack_count; i++) {
        if (!rect_contains(sack_area(view, i), input->x, input->y))
            continue;
        if (plinko_whole_end(&view->entry, quest->scene) && hoist->sacks[i] != hoist->rig.balls)
            scene_move(quest->scene, "hopper %d", hoist->sacks[i]);
        return true;
    }
    return false;
}

static bool input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct paths_view *view = self;
    const struct hoist *hoist = quest->board;
    const int part = part_after(hoist, view->turns);
    const uint32_t key = input->kind == INPUT_KEY ? input->key : 0;
    const struct whole_field field = {sizing_move(hoist, part), hoist->hopper,
                                      .share_of = part == THE_HOPPER ? NULL : &hoist->rig.balls};
    const int step = (key == K_UP || key == '+' || key == '=') - (key == K_DOWN || key == '-') +
                     10 * ((key == K_PAGE_UP) - (key == K_PAGE_DOWN));
    if (step != 0)
        return resize(view, quest, step);
    if (plinko_whole_input(&view->entry, quest->scene, input, &field))
        return true;
    if (key == K_LEFT || key == K_RIGHT)
        return step_aside(view, quest, key == K_LEFT ? -1 : 1);
    if (key == K_BACKSPACE)
        return resize(view, quest, -HOPPER_MAX);
    return input_is_mouse(input) &&
           (click_sack(view, quest, input) || mouse_input(view, quest, input));
}

static colour catch_ink(const struct hoist *hoist)
{
    return hoist->given.row > 0 ? COLOUR_GOLD : PLINKO_BALL;
}

static struct phrase size_text(int size)
{
    return size > 0 ? phrase_of("%d", size) : phrase_of("?");
}

static bool is_chosen(const struct paths_view *view, const struct quest_scene *quest, int part)
{
    return quest->planning && part == part_after(quest->board, view->turns);
}

static void draw_falling(const struct stage *stage, struct peg given, struct canvas *canvas)
{
    for (int i = 0; i < stage->cascade.falling_count; i++) {
        const struct ball *ball = &stage->cascade.falling[i];
        const bool passed = given.row > 0 && ball->rows_down >= given.row + 1;
        plinko_draw_ball(&stage->layout, canvas, ball, 0,
                         !passed ? PLINKO_BALL
                         : plinko_path_column(ball->path, given.row) == given.column
                             ? COLOUR_GOLD
                             : COLOUR_FAINT);
    }
}

/* A small board has room to give both sides of each peg as fractions, and needs no legend. */
static void draw_pegs(const struct paths_view *view, const struct hoist *hoist,
                      struct canvas *canvas)
{
    const struct layout *layout = &view->stage.layout;
    const struct board *board = &hoist->machine.board;
    const bool in_fractions = board->rows <= FRACTION_ROWS_MAX;
    for (int i = 0; i < plinko_board_peg_count(board); i++) {
        struct paddle paddle = plinko_stage_paddle(board, i);
        const struct phrase sides =
            phrase_of("◂%s %s▸", exact_text(exact_of(PERCENT - paddle.right, PERCENT)).text,
                      exact_text(exact_of(paddle.right, PERCENT)).text);
        paddle.label = in_fractions ? sides.text : NULL;
        paddle.ink = in_fractions ? COLOUR_TEXT : 0;
        paddle.chosen = i > 0 && plinko_peg_bit(paddle.peg) == plinko_peg_bit(hoist->given);
        plinko_draw_paddle(layout, canvas, &paddle);
    }
    if (!in_fractions)
        plinko_stage_draw_legend(canvas, view->shelf, board, 0);
}

static void draw_sacks(const struct paths_view *view, const struct hoist *hoist,
                       struct canvas *canvas)
{
    const struct rect middle = sack_area(view, SACKS_MAX / 2);
    write_text(canvas, middle.x, middle.y - 1, ink(COLOUR_MUTED), "Sacks");
    for (int i = 0; i < hoist->sack_count; i++) {
        const bool is_loaded = hoist->sacks[i] == hoist->rig.balls;
        write_aligned(canvas, sack_area(view, i), ALIGN_CENTRE,
                      is_loaded ? reversed(PLINKO_BALL) : bold(PLINKO_BALL),
                      phrase_of(is_loaded ? "[%d]" : "%d", hoist->sacks[i]).text);
    }
}

/* At the nearer end of the gold peg's row, for boards with no room between their pegs. */
static void draw_gold_count_aside(const struct layout *layout, const struct hoist *hoist,
                                  struct canvas *canvas)
{
    const struct peg gold = hoist->given;
    const struct phrase label = phrase_of("%d gold", hoist->rig.balls);
    const int clear = layout->pitch / 2;
    write_text(canvas,
               2 * gold.column > gold.row
                   ? plinko_layout_x(layout, gold.row, gold.row) + clear + 1
                   : plinko_layout_x(layout, gold.row, 0) - clear - write_width(canvas, label.text),
               plot_row(plinko_layout_peg(layout, gold)), bold(COLOUR_GOLD), label.text);
}

/* The count stands over the peg where it holds: the top one, or the gold one. */
static void draw_hopper(const struct paths_view *view, const struct quest_scene *quest,
                        struct canvas *canvas)
{
    const struct hoist *hoist = quest->board;
    const struct layout *layout = &view->stage.layout;
    const struct vec peg = plinko_layout_peg(layout, hoist->given);
    const bool at_top = hoist->given.row == 0;
    const struct phrase label = phrase_of(at_top                               ? "╲ %s balls ╱"
                                          : layout->pitch > HOPPER_COLUMNS + 2 ? "╲ %s gold ╱"
                                                                               : "╲%s╱",
                                          size_text(hoist->rig.balls).text);
    if (!at_top)
        plinko_stage_draw_dropper(&view->stage, canvas);
    if (!at_top && !layout->large) {
        draw_gold_count_aside(layout, hoist, canvas);
        return;
    }
    const bool on_right = plot_column(peg) > layout->centre; /* an odd column goes outwards */
    write_text(canvas, plot_column(peg) - (write_width(canvas, label.text) - on_right) / 2,
               at_top ? layout->dropper : plot_row(peg) - 1,
               is_chosen(view, quest, THE_HOPPER) ? reversed(COLOUR_GOLD) : bold(catch_ink(hoist)),
               label.text);
    if (hoist->sack_count > 0)
        draw_sacks(view, hoist, canvas);
}

/* Shutters hide the bins until a win, which shows what each one got. */
static void draw_bins(const struct paths_view *view, const struct quest_scene *quest,
                      struct canvas *canvas)
{
    const struct hoist *hoist = quest->board;
    const struct layout *layout = &view->stage.layout;
    const struct exact balls = exact_of(hoist->rig.balls, 1);
    for (int bin = 0; bin <= layout->rows; bin++) {
        const struct exact share = plinko_chance(&hoist->machine.board, hoist->given, BIN(bin));
        const struct rect label = plinko_layout_under(layout, bin, -1);
        if (hoist->machine.run != RUN_RIGHT || quest->running) {
            plinko_stage_draw_shutter(canvas, plinko_layout_bin(layout, bin));
            continue;
        }
        canvas_fill(canvas, label, ' ',
                    ink(COLOUR_TEXT)); /* a branch's dots would read as part of the number */
        write_aligned(canvas, label, ALIGN_CENTRE, bold(catch_ink(hoist)),
                      phrase_of("%.4g", exact_value(exact_multiply(share, balls))).text);
    }
}

static void draw_plug(const struct paths_view *view, const struct quest_scene *quest,
                      struct canvas *canvas)
{
    const int bin = ((const struct hoist *)quest->board)->rig.buckets->bin;
    const struct rect plug = plinko_layout_under(&view->stage.layout, bin, 0);
    canvas_fill(canvas, plug, ' ', reversed(PLINKO_RIGHT));
    write_aligned(canvas, plug, ALIGN_CENTRE, reversed(PLINKO_RIGHT),
                  quest->planning ? "◂plug▸" : "plug");
}

/* What an overfull bucket sheds, down both its sides and onto the beam. */
static void draw_spill(const struct paths_view *view, struct rect area, struct canvas *canvas)
{
    const int fallen = view->stage.cascade.landed / 2;
    for (int side = 0; side < 2; side++)
        canvas_put(canvas, area.x - 1 + side * (area.w + 1),
                   area.y + (view->hauled > 0 ? view->depth - 1 : (fallen + side) % view->depth),
                   plinko_ball_glyph(canvas), ink(COLOUR_WARN));
}

/* A mass that cannot be counted. An overfull bucket loses it as it tips. */
static void draw_catch(const struct paths_view *view, const struct hoist *hoist, int number,
                       struct canvas *canvas)
{
    const struct bucket bucket = hoist->rig.buckets[number];
    const struct rect area = bucket_area(view, hoist, number);
    const struct rect inside = rect_of(area.x + 1, area.y, area.w - 2, view->depth);
    const int64_t excess = plinko_hoist_excess(hoist, bucket).top;
    const bool is_empty = plinko_hoist_share(hoist, bucket.bin).top == 0;
    const double revealed = plinko_stage_revealed(&view->stage);
    const double level = excess < 0   ? 0
                         : excess > 0 ? revealed * over_level * (1 - view->hauled)
                                      : revealed;
    if (view->hauled == 0 || (excess < 0 && !is_empty))
        plinko_stage_draw_shutter(canvas, inside);
    solid_column(canvas, inside, inside.h * fmin(1, level), catch_ink(hoist));
    if (excess > 0 && revealed * over_level > 1)
        draw_spill(view, area, canvas);
    if (view->hauled == 0)
        return;
    for (int side = 0; excess > 0 && side < 2; side++)
        canvas_fill(canvas, rect_of(area.x + side * (area.w - 1), area.y, 1, view->depth), U'╱',
                    bold(COLOUR_WARN));
    if (excess != 0)
        write_aligned(canvas, rect_of(area.x, area.y + view->depth / 2, area.w, 1), ALIGN_CENTRE,
                      bold(COLOUR_WARN),
                      excess > 0 ? "over!"
                      : is_empty ? "empty"
                                 : "short");
}

static void draw_bucket(const struct paths_view *view, const struct quest_scene *quest, int number,
                        struct canvas *canvas)
{
    const struct hoist *hoist = quest->board;
    const struct rect area = bucket_area(view, hoist, number);
    const int size = size_of(hoist, number);
    const bool chosen = is_chosen(view, quest, number);
    const colour own = chosen ? COLOUR_GOLD : size > 0 ? PLINKO_TARGET : COLOUR_MUTED;
    if (size == 0 && !quest->planning)
        return;
    const struct rect clip = canvas_clip(canvas, area);
    canvas_box(canvas, rect_of(area.x, area.y - 1, area.w, area.h + 1), size > 0 || chosen,
               bold(own));
    canvas->clip = clip;
    write_aligned(canvas, rect_of(area.x, view->beam_y, area.w, 1), ALIGN_CENTRE,
                  chosen ? reversed(own) : bold(own),
                  phrase_of(area.w > 6 ? " %s " : "%s", size_text(size).text).text);
    if (hoist->machine.run && size > 0) {
        draw_catch(view, hoist, number, canvas);
    } else if (!plinko_hoist_is_wide(hoist)) {
        const char letter = (char)(plinko_hoist_buckets(hoist) > 1 ? 'A' + number : ' ');
        write_aligned(canvas, rect_of(area.x, area.y + view->depth / 2, area.w, 1), ALIGN_CENTRE,
                      bold(own), phrase_of(chosen ? "◂%c▸" : "%c", letter).text);
    }
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct paths_view *view = self;
    const struct stage *stage = &view->stage;
    const struct layout *layout = &stage->layout;
    const struct hoist *hoist = quest->board;
    const int part = part_after(hoist, view->turns);
    unsigned feeders = 0;
    for (int i = 0; i < plinko_hoist_buckets(hoist); i++)
        if (size_of(hoist, i) > 0 || is_chosen(view, quest, i))
            feeders |= plinko_hoist_feeders(hoist, hoist->rig.buckets[i].bin);
    plinko_stage_draw_tree(stage, quest, hoist->given, feeders, canvas);
    draw_falling(stage, hoist->given, canvas);
    draw_pegs(view, hoist, canvas);
    draw_hopper(view, quest, canvas);
    draw_bins(view, quest, canvas);
    plinko_draw_walls(layout, canvas, feeders);
    if (plinko_hoist_is_wide(hoist))
        draw_plug(view, quest, canvas);
    canvas_fill(canvas, rect_of(layout->bars.x, view->beam_y, stage->panel.x - layout->bars.x, 1),
                U'─', ink(COLOUR_MUTED));
    for (int i = 0; i < plinko_hoist_buckets(hoist); i++)
        draw_bucket(view, quest, i, canvas);
    plinko_draw_lift(quest, stage->panel, view->beam_y, view->hauled, canvas);
    if (quest->planning)
        write_aligned(canvas, view->bench, ALIGN_LEFT, bold(COLOUR_GOLD),
                      phrase_of("%s: %s", part_name(hoist, part).text,
                                *view->entry.typing.text && !view->entry.is_ended
                                    ? view->entry.typing.text
                                    : size_text(size_of(hoist, part)).text)
                          .text);
}

const struct quest_view plinko_paths_view = {sizeof(struct paths_view), update,      input, act,
                                             plinko_stage_pace,         .draw = draw};
