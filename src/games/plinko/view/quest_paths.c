/* Paths: a hopper feeds the board, and bins drain down a chute into a bucket with a place for each
 * ball. */
#include "games/plinko/quests/paths.h"
#include "games/plinko/view/quest_entry.h"
#include "games/plinko/view/quest_stage.h"
#include "gfx/solid.h"
#include "gfx/write.h"

#include <stdlib.h>
#include <string.h>

enum { PANEL_COLUMNS = 19, WIDE_PANEL_COLUMNS = 34, BUCKET_COLUMNS = 8 };
enum { HOPPER_COLUMNS = 16, HOPPER_ROWS = 8, SPILL_COLUMNS_MAX = 9 };

/* Places for balls, which fill row by row from the bottom left. */
struct tray {
    struct rect area;
    int pitch; /* columns from one place to the next */
};

struct paths_view {
    struct stage stage;
    struct tray bucket, hopper;
    struct rect notes;
    uint32_t counted, caught; /* sets of paths */
    struct typing typing;
    struct pull pull;
    bool pulls_hopper;
};

static int columns_of(struct tray tray)
{
    return (tray.area.w - 1) / tray.pitch + 1;
}

static int spout_x(const struct layout *layout, const struct bucket *bucket)
{
    return (plinko_layout_x(layout, layout->rows, __builtin_ctz(bucket->bins)) +
            plinko_layout_x(layout, layout->rows, 31 - __builtin_clz(bucket->bins))) /
           2;
}

/* It stands under the middle of its bins if there is room. */
static struct tray lay_out_bucket(const struct layout *layout, const struct bucket *bucket,
                                  int depth)
{
    const struct rect bars = layout->bars;
    const int places = max_int(1, bucket->load.places);
    const int rows = min_int(depth, (places + BUCKET_COLUMNS - 1) / BUCKET_COLUMNS);
    const int columns = min_int((places + rows - 1) / rows, bars.w - 2);
    const int pitch = 2 * columns <= bars.w - 2 ? 2 : 1;
    const int width = (columns - 1) * pitch + 1;
    const int x =
        clamp_int(spout_x(layout, bucket) - width / 2, bars.x + 1, bars.x + bars.w - 1 - width);
    return (struct tray){rect_of(x, bars.y + bars.h + 2 + depth - rows, width, rows), pitch};
}

/* The last ball is one for the bucket. */
static void load_balls(struct paths_view *view, const struct bucket *bucket)
{
    const struct board *board = &bucket->machine.board;
    const int caught = plinko_bucket_catch(bucket);
    for (unsigned path = 0; path < 1U << board->rows; path++)
        if (plinko_path_column(path, bucket->given.row) == bucket->given.column) {
            view->counted |= 1U << path;
            view->caught |= (bucket->bins >> plinko_path_column(path, board->rows) & 1) << path;
        }
    plinko_stage_load(&view->stage, board, ~view->counted,
                      plinko_bucket_pour(bucket) - bucket->load.balls);
    plinko_stage_load(&view->stage, board, view->counted & ~view->caught,
                      bucket->load.balls - caught);
    plinko_stage_load(&view->stage, board, view->caught, caught);
    plinko_stage_shuffle(&view->stage);
}

/* What is being typed, unless it is a plain count, which goes straight to the chosen slider. */
static const char *typed_share(const struct paths_view *view)
{
    return strpbrk(view->typing.text, "/.%") ? view->typing.text : NULL;
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct paths_view *view = self;
    const struct bucket *bucket = quest->board;
    const bool is_wide = quest->area.w > 100;
    const int depth = clamp_int(quest->area.h / 6, bucket->machine.board.rows > 2 ? 2 : 3, 4);
    plinko_stage_lay_out(&view->stage, quest,
                         is_wide ? WIDE_PANEL_COLUMNS : PANEL_COLUMNS + 5 * (quest->area.w > 70),
                         (struct margins){0, quest->area.h > 20 ? 3 : 1, depth + 2});
    struct rect panel = view->stage.panel;
    const int pitch = is_wide ? 2 : 1;
    view->hopper = (struct tray){rect_centred(rect_take_top(&panel, HOPPER_ROWS),
                                              (HOPPER_COLUMNS - 1) * pitch + 1, HOPPER_ROWS),
                                 pitch};
    view->bucket = lay_out_bucket(&view->stage.layout, bucket, depth);
    rect_take_top(&panel, 1 + (panel.h > 6));
    controls_add_labelled_slider(&report->controls, "Bucket", rect_take_top(&panel, 1), 0,
                                 PLACES_MAX, bucket->load.places, "");
    controls_add_labelled_slider(&report->controls, "Hopper", rect_take_top(&panel, 1), 1,
                                 HOPPER_MAX, bucket->load.balls, "");
    rect_take_top(&panel, panel.h > 2);
    view->notes = panel;
    if (plinko_stage_wants_balls(&view->stage, quest))
        load_balls(view, bucket);
    plinko_stage_pour(&view->stage, quest, bucket->machine.run ? POUR_MAX : 0);
    controls_add_button(&report->controls, "pour", ' ', "Pour")->disabled =
        plinko_stage_has_failed(quest);
    text_copy(report->hint, sizeof report->hint,
              "Size both, or type 3/8 for 3 in every 8. Space pours.");
    report->keys = "↑ ↓ choose   ← → or drag to size";
}

static void resize(const struct quest_scene *quest, bool of_hopper, int value)
{
    const struct load was = ((const struct bucket *)quest->board)->load;
    const struct load load = {of_hopper ? was.places : clamp_int(value, 0, PLACES_MAX),
                              of_hopper ? clamp_int(value, 1, HOPPER_MAX) : was.balls};
    if (load.places != was.places || load.balls != was.balls)
        scene_move(quest->scene, "bucket %d/%d", load.places, load.balls);
}

/* True, with the reason on screen, if what was typed is no share. */
static bool refuses_share(struct paths_view *view, const struct quest_scene *quest)
{
    const char *typed = typed_share(view);
    const bool refused = typed && !plinko_load_read(typed, &(struct load){0}, NULL) &&
                         !scene_move(quest->scene, "bucket %s", typed);
    view->typing = (struct typing){0};
    return refused;
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    struct paths_view *view = self;
    if (!action_is(action, "pour"))
        resize(quest, action_is(action, "Hopper"), action->value);
    else if (!refuses_share(view, quest) && !plinko_stage_has_failed(quest))
        scene_move(quest->scene, "drop");
    view->typing = (struct typing){0};
}

static bool mouse_input(struct paths_view *view, const struct quest_scene *quest,
                        const struct input *input)
{
    const struct load load = ((const struct bucket *)quest->board)->load;
    const struct rect hopper = view->hopper.area;
    const struct rect bucket = view->bucket.area;
    int value = 0;
    if (!plinko_pull_follow(&view->pull, input, &value)) {
        view->pulls_hopper = rect_contains(hopper, input->x, input->y);
        if ((input->kind != INPUT_PRESS && input->kind != INPUT_WHEEL) ||
            (!view->pulls_hopper && !rect_contains(rect_inset(bucket, -2, -1), input->x, input->y)))
            return false;
        value = plinko_pull_grab(&view->pull, input, view->pulls_hopper ? load.balls : load.places,
                                 input->x < bucket.x + bucket.w / 2 ? -1 : 1);
        quest->scene->focus = (struct focus){.name = view->pulls_hopper ? "Hopper" : "Bucket"};
    }
    if (view->pulls_hopper && input->kind != INPUT_WHEEL) /* it fills up to the pointer */
        value = (hopper.y + hopper.h - 1 - input->y) * HOPPER_COLUMNS +
                clamp_int((input->x - hopper.x) / view->hopper.pitch + 1, 1, HOPPER_COLUMNS);
    resize(quest, view->pulls_hopper, value);
    return true;
}

static void type_count(const struct quest_scene *quest, const char *typed)
{
    const bool of_hopper = text_equal(quest->scene->focus.name, "Hopper");
    const int most = of_hopper ? HOPPER_MAX : PLACES_MAX;
    const int64_t count = strtoll(typed, NULL, 10);
    resize(quest, of_hopper, count > most ? most : (int)count);
    if (count > most)
        scene_say(quest->scene, TONE_WARNING, "%s does not fit: this holds at most %d.", typed,
                  most);
}

static bool input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct paths_view *view = self;
    if (plinko_typing_is_left(input) && refuses_share(view, quest))
        return true;
    if (!plinko_typing_input(&view->typing, input))
        return input_is_mouse(input) && mouse_input(view, quest, input);
    if (!typed_share(view))
        type_count(quest, view->typing.text);
    else if (plinko_load_read(view->typing.text, &(struct load){0}, NULL))
        scene_move(quest->scene, "bucket %s", view->typing.text);
    return true;
}

static colour catch_ink(const struct bucket *bucket)
{
    return bucket->given.row > 0 ? COLOUR_GOLD : PLINKO_BALL;
}

/* Its walls, and a floor that bears the label. */
static void draw_tray(struct tray tray, struct style style, const char *label,
                      struct canvas *canvas)
{
    const struct rect area = tray.area;
    const struct rect clip =
        canvas_clip(canvas, rect_of(area.x - 1, area.y, area.w + 2, area.h + 1));
    canvas_box(canvas, rect_inset(area, -1, -1), true, style);
    canvas->clip = clip;
    write_text(canvas, area.x + area.w / 2 - write_width(canvas, label) / 2, area.y + area.h, style,
               label);
}

/* Where there is too little room for them all, fewer stand for the same share. */
static void draw_places(struct tray tray, int places, int balls, colour value,
                        struct canvas *canvas)
{
    const int columns = columns_of(tray);
    const int shown = min_int(places, columns * tray.area.h);
    balls = balls * shown / max_int(1, places);
    for (int i = 0; i < shown; i++)
        canvas_put(canvas, tray.area.x + i % columns * tray.pitch,
                   tray.area.y + tray.area.h - 1 - i / columns,
                   i < balls ? plinko_ball_glyph(canvas) : U'·',
                   ink(i < balls ? value : COLOUR_TEXT));
}

static void draw_hopper(const struct paths_view *view, const struct quest_scene *quest,
                        struct canvas *canvas)
{
    const struct bucket *bucket = quest->board;
    const struct stage *stage = &view->stage;
    const int from = stage->layout.centre + 1;
    int balls = bucket->load.balls;
    for (int i = 0; i < stage->count - stage->cascade.waiting && !quest->planning; i++)
        balls -= (int)(view->counted >> stage->paths[i] & 1);
    draw_tray(
        view->hopper, ink(PLINKO_WALL),
        phrase_of(bucket->given.row > 0 ? " %d gold " : " %d to pour ", bucket->load.balls).text,
        canvas);
    canvas_fill(canvas, rect_of(from, stage->layout.dropper, view->hopper.area.x - 1 - from, 1),
                U'─', ink(PLINKO_WALL));
    const int room = HOPPER_COLUMNS * HOPPER_ROWS;
    const int shown = balls * room / max_int(room, bucket->load.balls);
    draw_places(view->hopper, shown, shown, catch_ink(bucket), canvas);
}

static void draw_chute(const struct layout *layout, const struct bucket *bucket,
                       struct canvas *canvas)
{
    const int y = layout->bars.y + layout->bars.h + 1;
    const int spout = spout_x(layout, bucket);
    const int reach = spout - plinko_layout_x(layout, layout->rows, __builtin_ctz(bucket->bins));
    const struct style style = ink(COLOUR_GOLD);
    canvas_fill(canvas, rect_of(spout - reach, y, 2 * reach, 1), U'─', style);
    for (unsigned rest = bucket->bins; rest; rest &= rest - 1)
        canvas_put(canvas, plinko_layout_x(layout, layout->rows, __builtin_ctz(rest)), y,
                   rest == bucket->bins ? U'╰'
                   : rest & (rest - 1)  ? U'┴'
                                        : U'╯',
                   style);
    canvas_put(canvas, spout, y, U'▼', style);
}

/* Rolls the balls in the chute, and returns how many are through it. Those that missed are behind
 * shutters until the puzzle is won. */
static int draw_landed(const struct paths_view *view, const struct bucket *bucket, bool is_won,
                       struct canvas *canvas)
{
    const struct stage *stage = &view->stage;
    const struct layout *layout = &stage->layout;
    int missed[BINS_MAX] = {0};
    int through = 0;
    for (int i = 0; i < stage->cascade.landed; i++) {
        if (!(view->counted >> stage->paths[i] & 1))
            continue;
        const int bin = plinko_path_column(stage->paths[i], layout->rows);
        const double rolled = plinko_stage_rows_down(stage, i) - layout->rows - 1;
        if (!(bucket->bins & BIN(bin)))
            missed[bin]++;
        else if (rolled >= 1)
            through++;
        else
            canvas_put(canvas,
                       round_int(lerp(plinko_layout_x(layout, layout->rows, bin),
                                      spout_x(layout, bucket), rolled)),
                       layout->bars.y + layout->bars.h + 1, plinko_ball_glyph(canvas),
                       ink(catch_ink(bucket)));
    }
    for (int bin = 0; bin <= layout->rows; bin++)
        if (is_won)
            plinko_draw_stack(canvas, plinko_layout_bin(layout, bin),
                              (double)missed[bin] / (layout->pitch - 1),
                              colour_mix(PLINKO_PAPER, catch_ink(bucket), 0.6));
        else if (!(bucket->bins & BIN(bin)))
            plinko_stage_draw_shutter(canvas, plinko_layout_bin(layout, bin));
    return through;
}

/* A mass that cannot be counted. What is over the brim lies in a heap on either side, as far
 * as the board reaches. */
static void draw_level(struct rect area, struct rect bars, double level, colour value,
                       struct canvas *canvas)
{
    const int reach = (int)ceil((level - 1) * SPILL_COLUMNS_MAX);
    solid_column(canvas, area, area.h * fmin(1, level), value);
    for (int i = 0; i < 2 * reach; i++) {
        const int out = i / 2;
        const int x = i % 2 ? area.x - 2 - out : area.x + area.w + 1 + out;
        if (x >= bars.x && x < bars.x + bars.w)
            solid_column(canvas, rect_of(x, area.y + area.h - 1, 1, 2), 0.3 + 0.2 * (reach - out),
                         COLOUR_WARN);
    }
}

static void draw_bucket(const struct paths_view *view, const struct quest_scene *quest,
                        struct canvas *canvas)
{
    const struct bucket *bucket = quest->board;
    const struct rect area = view->bucket.area;
    const int places = bucket->load.places;
    const bool is_won = bucket->machine.run == RUN_RIGHT && !quest->running;
    const int caught = draw_landed(view, bucket, is_won, canvas);
    const double level =
        caught ? plinko_bucket_level(bucket) * caught / max_int(caught, plinko_bucket_catch(bucket))
               : 0;
    if (caught > 0 && !is_won) {
        draw_level(area, view->stage.layout.bars, level, catch_ink(bucket), canvas);
    } else {
        /* So that the top row ends at the brim. */
        const int plug =
            max_int(0, columns_of(view->bucket) * area.h - max_int(1, places)) * view->bucket.pitch;
        canvas_fill(canvas, rect_of(area.x + area.w - plug, area.y, plug, 1), U'▒',
                    ink(PLINKO_TARGET));
        draw_places(view->bucket, places, caught, catch_ink(bucket), canvas);
    }
    draw_tray(view->bucket,
              bold(is_won      ? COLOUR_GOOD
                   : level > 1 ? COLOUR_WARN
                               : PLINKO_TARGET),
              text_grouped(places).digits, canvas);
    plinko_stage_celebrate(quest, plot_cell_centre(area.x + area.w / 2, area.y), canvas);
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct paths_view *view = self;
    const struct stage *stage = &view->stage;
    const struct layout *layout = &stage->layout;
    const struct bucket *bucket = quest->board;
    const struct board *board = &bucket->machine.board;
    plinko_stage_draw_tree(stage, quest, bucket->given, bucket->bins, canvas);
    draw_hopper(view, quest, canvas);
    plinko_stage_draw_dropper(stage, canvas);
    for (int i = 0; i < stage->cascade.falling_count; i++) {
        const struct ball *ball = &stage->cascade.falling[i];
        const bool passed = bucket->given.row > 0 && ball->rows_down >= bucket->given.row + 1;
        plinko_draw_ball(layout, canvas, ball, 0,
                         !passed                           ? PLINKO_BALL
                         : view->counted >> ball->path & 1 ? COLOUR_GOLD
                                                           : COLOUR_FAINT);
    }
    for (int i = 0; i < plinko_board_peg_count(board); i++) {
        struct paddle paddle = plinko_stage_paddle(board, i);
        paddle.chosen = i > 0 && plinko_peg_bit(paddle.peg) == plinko_peg_bit(bucket->given);
        plinko_draw_paddle(layout, canvas, &paddle);
    }
    plinko_draw_walls(layout, canvas, bucket->bins);
    draw_chute(layout, bucket, canvas);
    draw_bucket(view, quest, canvas);
    if (typed_share(view))
        write_format(canvas, view->notes.x, view->notes.y, bold(COLOUR_BRIGHT), "Share %s_",
                     view->typing.text);
    else if (plinko_board_pegs_changed(board) > 0)
        plinko_stage_draw_legend(canvas, view->notes);
}

const struct quest_view plinko_paths_view = {sizeof(struct paths_view), update,      input, act,
                                             plinko_stage_pace,         .draw = draw};
