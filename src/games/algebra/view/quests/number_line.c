#include "games/algebra/view/quests/number_line.h"

#include "games/algebra/view/quests/bench.h"
#include "gfx/write.h"
#include "ui/effects.h"

#include <string.h>

/* Shares of a shot: the beam has come down, and those that it hit have fallen. */
#define LANDED 0.4
#define FALLEN 0.75

struct ruler {
    int zero_x, y;
    int step; /* columns for each 1 */
    struct rect sky;
};

static int column_of(const struct ruler *ruler, double value)
{
    const double end = LINE_REACH + 3.0 / ruler->step;
    return ruler->zero_x + round_int(clamp(value, -end, end) * ruler->step);
}

static void draw_ruler(struct canvas *canvas, const struct ruler *ruler, unsigned taken)
{
    const int left = column_of(ruler, -INFINITY);
    canvas_fill(canvas, rect_of(left, ruler->y, column_of(ruler, INFINITY) - left + 1, 1), U'─',
                ink(COLOUR_STEEL));
    for (int value = -LINE_REACH; value <= LINE_REACH; value++) {
        const bool is_taken = taken & place_bit(value);
        canvas_put(canvas, column_of(ruler, value), ruler->y, is_taken ? U'┼' : U'┬',
                   ink(COLOUR_STEEL));
        write_format(canvas, column_of(ruler, value) - (value < 0), ruler->y + 1,
                     is_taken ? bold(COLOUR_BRIGHT) : ink(COLOUR_FAINT), "%d", value);
    }
}

static int end_column(const struct ruler *ruler, const struct solutions *range, bool is_high)
{
    const struct bound bound = is_high ? range->high : range->low;
    return column_of(ruler, bound.exists ? rational_real(bound.at)
                            : is_high    ? INFINITY
                                         : -INFINITY);
}

/* Grows out from its end. */
static void draw_range(struct canvas *canvas, const struct ruler *ruler,
                       const struct solutions *range, double share, colour value)
{
    const struct bound bounds[] = {range->low, range->high};
    int ends[] = {end_column(ruler, range, false), end_column(ruler, range, true)};
    const int grown = range->low.exists;
    ends[grown] = round_int(lerp(ends[1 - grown], ends[grown], share));
    canvas_fill(canvas, rect_of(ends[0], ruler->y, ends[1] - ends[0] + 1, 1), U'━', bold(value));
    for (int i = 0; i < 2; i++)
        canvas_put(canvas, ends[i], ruler->y,
                   !bounds[i].exists    ? (i ? U'▶' : U'◀')
                   : bounds[i].included ? U'●'
                                        : U'○',
                   bold(value));
}

/* Marks one number that shows the line to be wrong, and puts it into the problem. */
static void draw_witness(struct canvas *canvas, const struct ruler *ruler,
                         const struct algebra_task *task, const struct solutions *allowed)
{
    struct rational witness;
    if (!algebra_solutions_witness(&task->solutions, allowed, &witness))
        return;
    const bool fits = algebra_solutions_hold(&task->solutions, witness);
    const struct phrase number = algebra_rational_text(witness, true);
    struct text words = {0};
    text_add(&words, "%s is wrongly %s: ", number.text, fits ? "left out" : "let in");
    for (const char *at = task->line; *at; at++)
        if (*at == task_letter(task))
            text_add(&words, "(%s)", number.text);
        else
            text_add(&words, "%c", *at);
    text_add(&words, " is %s", fits ? "true" : "false");
    struct rect sky = ruler->sky;
    const struct rect row = rect_take_bottom(&sky, 1);
    canvas_fill(canvas, row, ' ', ink(COLOUR_BAD));
    algebra_write_maths_within(
        canvas, rect_centred(row, algebra_maths_width(canvas, words.bytes, words.length), 1),
        ink(COLOUR_BAD), words.bytes);
    text_free(&words);
    const int x = column_of(ruler, rational_real(witness));
    canvas_fill(canvas, rect_of(x - 1, ruler->y + 1, 2, 1), ' ', ink(COLOUR_BAD));
    canvas_put(canvas, x, ruler->y + 1, algebra_cross(canvas), bold(COLOUR_BAD));
}

/* A probe holds each number against the problem. All light up alike: where they stopped would give
 * the answer away. */
static void draw_test(struct canvas *canvas, const struct ruler *ruler,
                      const struct showing *showing)
{
    const struct algebra_task *task = &showing->desk->task;
    const double probe = lerp(-LINE_REACH - 1, LINE_REACH + 1, showing->progress / SUSPENSE);
    struct statement line;
    struct solutions allowed;
    struct maths_fault fault;
    for (int value = -LINE_REACH; value <= LINE_REACH && value <= probe; value++)
        if (showing->is_running && showing_ink(showing) == COLOUR_GOLD)
            canvas_put(canvas, column_of(ruler, value), ruler->y, U'•',
                       bold(showing->progress < SUSPENSE ? COLOUR_GOLD : COLOUR_GOOD));
    if (fabs(probe) <= LINE_REACH)
        canvas_put(canvas, column_of(ruler, probe), ruler->y - FIGURE_ROWS - 1, U'▼',
                   bold(COLOUR_GOLD));
    if (!algebra_task_parse(task, showing->line, &line, &fault) ||
        !algebra_solutions_of_inequalities(&line, &allowed, NULL))
        return;
    if (line.count > 0 && algebra_clause_solved_for(line.clauses) && allowed.extent == EXTENT_SOME)
        draw_range(canvas, ruler, &allowed, ease_out(showing->progress / SUSPENSE),
                   showing_ink(showing));
    if (showing_ink(showing) == COLOUR_BAD)
        draw_witness(canvas, ruler, task, &allowed);
}

/* A curtain that comes down over the range. It stops short of an end that is left out. */
static void draw_beam(struct canvas *canvas, const struct ruler *ruler,
                      const struct solutions *range, double share, colour value)
{
    const int clear = FIGURE_COLUMNS / 2 + 1;
    const int left =
        end_column(ruler, range, false) + (range->low.exists && !range->low.included ? clear : 0);
    const int right =
        end_column(ruler, range, true) - (range->high.exists && !range->high.included ? clear : 0);
    const int top = round_int(lerp(ruler->sky.y, ruler->y, share_between(share, FALLEN, 1)));
    const int foot = round_int(lerp(ruler->sky.y, ruler->y, share_between(share, 0, LANDED)));
    for (int x = left; x <= right; x++)
        canvas_fill(canvas, rect_of(x, top, 1, foot - top),
                    wrap_int(x + (int)(share * 12), 2) ? U'┊' : U'│', bold(value));
}

static void draw_gunship(struct canvas *canvas, const struct ruler *ruler, int spent)
{
    struct rect sky = rect_centred(ruler->sky, 2 * LINE_REACH * ruler->step + 4, ruler->sky.h);
    if (sky.h > GUNSHIP_ROWS)
        algebra_draw_gunship(canvas, ruler->zero_x - GUNSHIP_COLUMNS / 2,
                             sky.y + (sky.h - GUNSHIP_ROWS) / 3);
    if (sky.h == 0)
        return;
    int x = write_text(canvas, rect_take_right(&sky, 13).x, sky.y, ink(COLOUR_TEXT), "Shots");
    for (int i = BATTERY_SHOTS; i > 0; i--)
        x = write_text(canvas, x + 1, sky.y, i > spent ? bold(COLOUR_GOLD) : ink(COLOUR_FAINT),
                       i > spent ? "███" : "░░░");
}

static void draw_figures(struct canvas *canvas, const struct ruler *ruler, unsigned places,
                         enum figure_kind kind)
{
    for (int value = -LINE_REACH; value <= LINE_REACH; value++)
        if (places & place_bit(value))
            algebra_draw_figure(canvas, column_of(ruler, value) - FIGURE_COLUMNS / 2,
                                ruler->y - FIGURE_ROWS, kind);
}

static void draw_zaps(struct canvas *canvas, const struct ruler *ruler, unsigned places,
                      double share)
{
    for (int value = -LINE_REACH; value <= LINE_REACH; value++)
        if (places & place_bit(value))
            draw_burst(canvas,
                       &(struct burst){plot_cell_centre(column_of(ruler, value), ruler->y - 2), 16,
                                       4, 18, COLOUR_WORM, U'✦'},
                       share);
}

void algebra_draw_number_line(struct canvas *canvas, struct rect area, const struct ranges *ranges,
                              double shots, const struct showing *showing)
{
    const struct hand *hand = &ranges->hand;
    const int y = area.y + area.h - 2;
    const struct ruler ruler = {
        area.x + area.w / 2, y, max_int(1, (area.w - 7) / (2 * LINE_REACH)),
        rect_of(area.x, area.y, area.w, max_int(0, area.h - 2 - FIGURE_ROWS))};
    const int over = (int)shots;
    const double share = shots - over;
    const int landed = over + (share >= LANDED);
    const struct battle battle = algebra_ranges_battle(ranges, algebra_hand_solved(hand, landed));
    unsigned fallen = 0;
    draw_ruler(canvas, &ruler, battle.invaders | ranges->crew);
    for (int i = 0; i < over + (share > 0); i++) {
        const int beam = hand->solved[i];
        const unsigned struck = i < landed ? algebra_ranges_hit(ranges, beam) & ranges->crew : 0;
        if (struck && beam != hand->chosen)
            continue;
        fallen |= struck;
        const colour value = struck ? COLOUR_BAD : algebra_card_ink(beam);
        draw_range(canvas, &ruler, &hand->cards[beam].solutions, 1, value);
        if (i == over)
            draw_beam(canvas, &ruler, &hand->cards[beam].solutions, share, value);
    }
    draw_gunship(canvas, &ruler, battle.shots);
    draw_figures(canvas, &ruler, battle.invaders, FIGURE_INVADER);
    draw_figures(canvas, &ruler, ranges->crew & ~fallen,
                 battle.invaders ? FIGURE_CREW : FIGURE_CHEERING);
    draw_figures(canvas, &ruler, fallen, FIGURE_FALLEN);
    draw_zaps(canvas, &ruler,
              algebra_ranges_battle(ranges, algebra_hand_solved(hand, over)).invaders &
                  ~battle.invaders,
              share_between(share, LANDED, 1));
    if (showing && showing->is_tested && (showing->is_running || !showing->is_answer))
        draw_test(canvas, &ruler, showing);
}
