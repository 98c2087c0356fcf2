/* Sleuth: covered pegs, hatches, the bag, and a chart of the evidence once the cover is off. */
#include "games/plinko/quests/sleuth.h"
#include "games/plinko/view/quest_entry.h"
#include "games/plinko/view/quest_stage.h"
#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"
#include "ui/widgets.h"

#include <string.h>

enum { PANEL_COLUMNS_MIN = 23, PANEL_COLUMNS_MAX = 44, COVER_COLUMNS = 7, BIG_DROP = 50 };
enum { AIM_ROW = 1 + COVERS_MAX, NAMES_ROW = AIM_ROW + 3 }; /* of the panel */

struct sleuth_view {
    struct stage stage; /* first, since most of the view needs nothing else */
    struct whole_entry entry;
};

/* Of the tug: the cover rattles until then, and flies off after. */
static const double gives_way = 0.7;

/* A bag that has run out too soon is followed by a full one. */
static int balls_to_hand(const struct sleuth *sleuth)
{
    return sleuth->bag - (plinko_sleuth_is_spent(sleuth) ? 0 : sleuth->tally.dropped);
}

static struct rect panel_row(const struct stage *stage, int row)
{
    const int gaps = stage->panel.h > 13 ? (row >= AIM_ROW) + (row >= NAMES_ROW - 1) : 0;
    return rect_row(stage->panel, row + gaps);
}

static void update(void *self, const struct quest_scene *quest, struct view_report *report)
{
    struct stage *stage = self;
    const struct sleuth *sleuth = quest->board;
    struct controls *controls = &report->controls;
    const bool lacks = plinko_sleuth_lacking(sleuth);
    plinko_stage_lay_out(stage, quest,
                         clamp_int(quest->area.w * 2 / 5, PANEL_COLUMNS_MIN, PANEL_COLUMNS_MAX),
                         (struct margins){0, 3, 0});
    if (plinko_stage_wants_balls(stage, quest)) {
        stage->loaded = sleuth->tally.dropped;
        memcpy(stage->paths, sleuth->tally.paths, sizeof sleuth->tally.paths);
    }
    plinko_stage_pour(stage, quest, sleuth->tally.dropped);
    controls_add_labelled_slider(controls, "Hatch", panel_row(stage, AIM_ROW), 1, HATCHES,
                                 sleuth->hatch + 1, "");
    for (int i = 0; i < sleuth->cover_count; i++) {
        struct control *slider = controls_add_slider(
            controls, "name", panel_row(stage, NAMES_ROW + i), 0, PERCENT, sleuth->covers[i].named);
        slider->index = i;
        text_format(slider->label, sizeof slider->label, "%c", 'A' + i);
        text_format(slider->reading, sizeof slider->reading, "%3d%%", slider->value);
    }
    if (balls_to_hand(sleuth) > 0)
        controls_add_button(controls, "few", 'd', "Drop %d", HANDFUL);
    if (balls_to_hand(sleuth) > HANDFUL)
        controls_add_button(controls, "many", 'f', "Drop %d",
                            min_int(BIG_DROP, balls_to_hand(sleuth)));
    controls_add_button(controls, "reveal", ' ', "Lift")->disabled =
        lacks || plinko_stage_has_failed(quest);
    text_copy(report->hint, sizeof report->hint,
              lacks ? "← → move the dropper. Enough balls must meet a cover."
                    : "Type the percent sent right. Space lifts the cover.");
    report->keys = "↑ ↓ choose   ← → or type to set";
}

static void aim(const struct quest_scene *quest, int hatch)
{
    if (hatch != ((const struct sleuth *)quest->board)->hatch)
        scene_move(quest->scene, "aim %d", hatch + 1);
}

static void act(void *self, const struct quest_scene *quest, const struct action *action)
{
    const struct sleuth *sleuth = quest->board;
    struct sleuth_view *view = self;
    if (action_is(action, "name"))
        view->entry = (struct whole_entry){0};
    if (action_is(action, "name"))
        scene_move(quest->scene, "name %c %d", 'a' + action->index, action->value);
    else if (action_is(action, "Hatch"))
        aim(quest, action->value - 1);
    else if (!action_is(action, "reveal"))
        scene_move(quest->scene, "sample %d",
                   min_int(action_is(action, "few") ? HANDFUL : BIG_DROP, balls_to_hand(sleuth)));
    else if (plinko_whole_end(&view->entry, quest->scene) && !plinko_stage_has_failed(quest))
        scene_move(quest->scene, "reveal");
}

/* The cell of its mouth. */
static struct rect hatch_at(const struct layout *layout, int hatch)
{
    const struct vec peg = plinko_layout_peg(layout, plinko_hatch_peg(hatch));
    const int above = layout->row_dots > 2 * DOTS_DOWN ? 2 : 1;
    return rect_of(plot_column(peg), max_int(layout->dropper, plot_row(peg) - above), 1, 1);
}

static bool input(void *self, const struct quest_scene *quest, const struct input *input)
{
    struct sleuth_view *view = self;
    const struct stage *stage = &view->stage;
    const struct sleuth *sleuth = quest->board;
    struct focus *focus = &quest->scene->focus;
    const bool is_digit = input->kind == INPUT_KEY && input->key >= '0' && input->key <= '9';
    /* Once the evidence is in, a number is the answer. */
    if ((is_digit || input_is_key(input, '.')) && text_equal(focus->name, "Hatch") &&
        !plinko_sleuth_lacking(sleuth))
        *focus = (struct focus){.name = "name"};
    if (input_is_key(input, ',') && sleuth->cover_count > 1) /* it goes on to the next cover */
        return !plinko_whole_end(&view->entry, quest->scene);
    const struct whole_field field = {phrase_of("name %c", 'a' + focus->index), PERCENT,
                                      .is_percent = true};
    if (text_equal(focus->name, "name") &&
        plinko_whole_input(&view->entry, quest->scene, input, &field))
        return true;
    for (int hatch = 0; hatch < HATCHES && input->kind == INPUT_PRESS; hatch++) {
        const struct rect mouth = hatch_at(&stage->layout, hatch);
        if (rect_contains(rect_of(mouth.x - 2, mouth.y, 5, 2), input->x, input->y)) {
            aim(quest, hatch);
            return true;
        }
    }
    return false;
}

/* From 0, when the covers are on, to 1. */
static double lifted(const struct quest_scene *quest)
{
    const struct machine *machine = quest->board;
    return machine->run == RUN_RIGHT
               ? share_between(plinko_stage_progress(quest, &plinko_lift_event), gives_way, 1)
               : 0;
}

static void draw_cover(const struct stage *stage, const struct quest_scene *quest, int cover,
                       struct canvas *canvas)
{
    const struct sleuth *sleuth = quest->board;
    const struct vec peg = plinko_layout_peg(&stage->layout, sleuth->covers[cover].peg);
    const double tug =
        share_between(plinko_stage_progress(quest, &plinko_lift_event), 0, gives_way);
    const int x =
        plot_column(peg) + round_int(1.4 * shake(1 - tug, 4) * (tug < 1)) - COVER_COLUMNS / 2;
    const int y = plot_row(peg) - round_int(lifted(quest) * 4);
    char label[16];
    text_format(label, sizeof label, "  %c ?  ", 'A' + cover);
    if (lifted(quest) < 1) {
        if (stage->layout.row_dots > 2 * DOTS_DOWN && canvas->tier == GLYPHS_FULL) {
            canvas_fill(canvas, rect_of(x + 1, y - 1, COVER_COLUMNS - 2, 1), U'▄',
                        ink(PLINKO_ACCENT));
            canvas_fill(canvas, rect_of(x, y + 1, COVER_COLUMNS, 1), U'▀', ink(PLINKO_ACCENT));
        }
        write_text(canvas, x, y, reversed(PLINKO_ACCENT), label);
    }
    plinko_stage_celebrate(quest, peg, canvas);
}

static bool meets(const struct stage *stage, int ball, struct peg peg)
{
    return plinko_path_column(stage->paths[ball], peg.row) == peg.column;
}

/* Of the balls that have landed. */
static int count_meetings(const struct stage *stage, struct peg peg)
{
    int met = 0;
    for (int i = 0; i < stage->cascade.landed; i++)
        met += meets(stage, i, peg);
    return met;
}

/* Two standard deviations either side of the true lean, which narrow as the balls meet the peg. */
static void draw_funnel(double lean, int met, struct vec corner, struct vec size,
                        struct canvas *canvas)
{
    for (int x = 1; x <= size.x && met > 0; x += DOTS_ACROSS) {
        const double spread = 2 * sqrt(lean * (1 - lean) / (met * x / size.x));
        for (int side = -1; side <= 1; side += 2) {
            const double share = lean + side * spread;
            const struct vec at = {corner.x + x, corner.y - size.y * share};
            const struct pen pen = pen_solid(COLOUR_MUTED);
            if (share >= 0 && share <= 1)
                plot_dot(canvas, &pen, at);
        }
    }
}

/* The share sent right so far, ball by ball, closing on the true lean. */
static void draw_evidence(const struct stage *stage, const struct sleuth *sleuth, struct rect box,
                          struct canvas *canvas)
{
    const struct rect area = rect_inset(box, 1, 1);
    const struct vec corner = {area.x * DOTS_ACROSS, (area.y + area.h) * DOTS_DOWN - 0.5};
    const struct vec size = {area.w * DOTS_ACROSS - 1, area.h * DOTS_DOWN - 1};
    int most = 1;
    for (int cover = 0; cover < sleuth->cover_count; cover++)
        most = max_int(most, count_meetings(stage, sleuth->covers[cover].peg));
    canvas_box(canvas, box, false, ink(COLOUR_FAINT));
    write_text(canvas, box.x + 1, box.y, ink(COLOUR_MUTED), " share sent right ");
    write_format(canvas, box.x + 1, box.y + box.h - 1, ink(COLOUR_MUTED), " ball 1 to %d ", most);
    for (int cover = 0; cover < sleuth->cover_count; cover++) {
        const struct peg peg = sleuth->covers[cover].peg;
        const double lean = (double)sleuth->machine.board.right[peg.row][peg.column] / PERCENT;
        const double level = corner.y - size.y * lean;
        if (sleuth->cover_count == 1 && canvas->tier == GLYPHS_FULL)
            draw_funnel(lean, most, corner, size, canvas);
        struct pen pen = pen_dashed(PLINKO_TARGET, 2, 2);
        plot_line(canvas, &pen, vec_of(corner.x, level), vec_of(corner.x + size.x, level));
        pen = pen_solid(cover ? PLINKO_BALL : COLOUR_GOLD);
        struct vec last = corner;
        for (int i = 0, met = 0, right = 0; i < stage->count; i++) {
            if (!meets(stage, i, peg))
                continue;
            right += stage->paths[i] >> peg.row & 1;
            met++;
            const struct vec at = {corner.x + size.x * met / most, corner.y - size.y * right / met};
            plot_line(canvas, &pen, met > 1 ? last : at, at);
            last = at;
        }
    }
}

/* What the lean that was named would give, to hold against the counters. */
static void draw_forecast(const struct sleuth *sleuth, struct rect area, struct canvas *canvas)
{
    const int rows = sleuth->machine.board.rows;
    struct text words = {0};
    text_add(&words, "Your answer would give about ");
    for (int bin = 0; bin <= rows; bin++)
        text_add(&words, "%s%.0f", text_separator(bin, rows + 1),
                 plinko_sleuth_forecast(sleuth, bin));
    text_add(&words, " balls.");
    write_wrapped(canvas, area, ALIGN_LEFT, ink(COLOUR_WARN), text_string(&words));
    text_free(&words);
}

/* It hides a bin's stack, whose height would give the lean away without any dividing, and rolls
 * down as the cover comes off. Its counter goes with it. */
static void draw_shutter(const struct stage *stage, int bin, double open, struct canvas *canvas)
{
    struct rect area = plinko_layout_bin(&stage->layout, bin);
    rect_take_top(&area, max_int(area.h > 2, round_int(open * area.h)));
    if (area.h == 0)
        return;
    char count[24];
    text_format(count, sizeof count, " %d ", stage->cascade.bins[bin]);
    plinko_stage_draw_shutter(canvas, area);
    write_aligned(canvas, rect_centred(area, area.w, 1), ALIGN_CENTRE, reversed(PLINKO_BALL),
                  count);
}

/* Its mouth has the dropper or else its number. */
static void draw_hatches(const struct stage *stage, const struct sleuth *sleuth,
                         struct canvas *canvas)
{
    const int chosen = stage->poured_from < stage->count ? sleuth->tally.hatches[stage->poured_from]
                                                         : sleuth->hatch;
    for (int hatch = 0; hatch < HATCHES; hatch++) {
        const struct rect mouth = hatch_at(&stage->layout, hatch);
        write_text(canvas, mouth.x - 1, mouth.y,
                   hatch == chosen ? bold(COLOUR_GOLD) : ink(PLINKO_TARGET),
                   hatch == chosen ? "\\▼/" : phrase_of("\\%d/", hatch + 1).text);
    }
}

/* A meter has no number, since finding how many met the peg is the player's work. */
static void draw_meters(const struct stage *stage, const struct sleuth *sleuth,
                        struct canvas *canvas)
{
    for (int i = 0; i < sleuth->cover_count; i++) {
        const struct cover *cover = &sleuth->covers[i];
        const double share = (double)count_meetings(stage, cover->peg) / cover->needed;
        struct rect row = panel_row(stage, 1 + i);
        if (share >= 1) {
            write_format(canvas, row.x, row.y, reversed(PLINKO_ACCENT), " Enough balls met %c ",
                         'A' + i);
            continue;
        }
        write_aligned(canvas, rect_take_left(&row, 12), ALIGN_LEFT, ink(COLOUR_TEXT),
                      phrase_of("%c needs %d", 'A' + i, cover->needed).text);
        draw_meter(canvas, row, share * 0.95, PLINKO_ACCENT);
    }
}

static void draw_panel(const struct stage *stage, const struct quest_scene *quest,
                       struct canvas *canvas)
{
    const struct sleuth *sleuth = quest->board;
    const int dropped = stage->count - stage->cascade.waiting;
    struct rect panel = stage->panel;
    struct rect row = panel_row(stage, 0);
    int from[HATCHES] = {0};
    for (int i = 0; i < dropped; i++)
        from[sleuth->tally.hatches[i]]++;
    write_aligned(canvas, rect_take_left(&row, 12), ALIGN_LEFT, bold(PLINKO_BALL),
                  phrase_of("Bag %d", sleuth->bag - dropped).text);
    draw_meter(canvas, row, 1 - (double)dropped / sleuth->bag, PLINKO_BALL);
    if (lifted(quest) == 1) {
        rect_take_top(&panel, 2);
        draw_evidence(stage, sleuth, panel, canvas);
        return;
    }
    draw_meters(stage, sleuth, canvas);
    row = panel_row(stage, AIM_ROW + 1);
    write_format(canvas, row.x, row.y, ink(COLOUR_TEXT), "Dropped %d | %d | %d", from[0], from[1],
                 from[2]);
    write_aligned(canvas, panel_row(stage, NAMES_ROW - 1), ALIGN_LEFT, bold(PLINKO_TARGET),
                  sleuth->cover_count > 1 ? "You say they send right" : "You say it sends right");
    for (int i = 0; i < sleuth->cover_count && !quest->planning; i++)
        write_aligned(canvas, panel_row(stage, NAMES_ROW + i), ALIGN_LEFT, ink(COLOUR_TEXT),
                      phrase_of("%c  %d%%", 'A' + i, sleuth->covers[i].named).text);
    rect_take_top(&panel, panel_row(stage, NAMES_ROW + sleuth->cover_count + 1).y - panel.y);
    unsigned covered = 0;
    for (int i = 0; i < sleuth->cover_count; i++)
        covered |= plinko_peg_bit(sleuth->covers[i].peg);
    if (sleuth->machine.run == RUN_WRONG && !quest->running)
        draw_forecast(sleuth, panel, canvas);
    else
        plinko_stage_draw_legend(canvas, panel, &sleuth->machine.board, covered);
}

static void draw(const void *self, const struct quest_scene *quest, struct canvas *canvas)
{
    const struct stage *stage = self;
    const struct layout *layout = &stage->layout;
    const struct sleuth *sleuth = quest->board;
    unsigned covered = 0;
    for (int i = 0; i < sleuth->cover_count && lifted(quest) == 0; i++)
        covered |= plinko_peg_bit(sleuth->covers[i].peg);
    plinko_stage_draw_tree(stage, quest, TOP_PEG, 0, canvas);
    for (int i = 0; i < stage->cascade.falling_count; i++) {
        const struct ball *ball = &stage->cascade.falling[i];
        const int hatch_row = plinko_hatch_peg(sleuth->tally.hatches[ball->number]).row;
        if (ball->rows_down >= hatch_row + 1)
            plinko_draw_ball(layout, canvas, ball, 0, PLINKO_BALL);
    }
    for (int i = 0; i < plinko_board_peg_count(&sleuth->machine.board); i++) {
        const struct paddle paddle = plinko_stage_paddle(&sleuth->machine.board, i);
        if (!(covered >> i & 1))
            plinko_draw_paddle(layout, canvas, &paddle);
    }
    plinko_draw_walls(layout, canvas, 0);
    for (int bin = 0; bin <= layout->rows; bin++) {
        if (lifted(quest) > 0)
            plinko_draw_stack(canvas, plinko_layout_stack(layout, bin),
                              (double)layout->bars.h * stage->cascade.bins[bin] /
                                  max_int(1, sleuth->tally.dropped),
                              PLINKO_BALL);
        draw_shutter(stage, bin, lifted(quest), canvas);
        if (lifted(quest) == 1)
            write_aligned(canvas, plinko_layout_under(layout, bin, -layout->bars.h), ALIGN_CENTRE,
                          bold(PLINKO_BALL), text_grouped(stage->cascade.bins[bin]).digits);
    }
    draw_hatches(stage, sleuth, canvas);
    for (int i = 0; i < sleuth->cover_count; i++)
        draw_cover(stage, quest, i, canvas);
    draw_panel(stage, quest, canvas);
}

const struct quest_view plinko_sleuth_view = {sizeof(struct sleuth_view), update,      input, act,
                                              plinko_stage_pace,          .draw = draw};
