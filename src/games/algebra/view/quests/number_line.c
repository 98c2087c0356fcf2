/* Ranges: a rocket stands on each number. A probe holds each against the problem, and the answer
 * launches those that fit. */
#include "games/algebra/view/quests/picture.h"

#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"

#include <string.h>

enum { REACH = 10 };

struct ruler {
    int zero_x, y, reach;
    double step; /* columns for each 1 */
};

static int column_of(const struct ruler *ruler, double value)
{
    return ruler->zero_x +
           round_int(clamp(value, -ruler->reach - 1, ruler->reach + 1) * ruler->step);
}

static void draw_ruler(struct canvas *canvas, const struct ruler *ruler)
{
    const int left = column_of(ruler, -ruler->reach - 1);
    const int right = column_of(ruler, ruler->reach + 1);
    const int every = ruler->step >= 4 ? 1 : ruler->step >= 2 ? 2 : 5;
    canvas_fill(canvas, rect_of(left, ruler->y, right - left + 1, 1), U'─', ink(COLOUR_STEEL));
    for (int value = -ruler->reach; value <= ruler->reach; value++) {
        if (ruler->step >= 2 || value % every == 0)
            canvas_put(canvas, column_of(ruler, value), ruler->y, U'┼', ink(COLOUR_STEEL));
        if (value % every == 0)
            write_format(canvas, column_of(ruler, value) - (value < 0), ruler->y + 1,
                         ink(COLOUR_MUTED), "%d", value);
    }
}

/* Grows out from its end. */
static void draw_range(struct canvas *canvas, const struct ruler *ruler,
                       const struct solutions *range, double share, colour value)
{
    const struct bound bounds[] = {range->low, range->high};
    const int y = ruler->y - 1;
    int ends[2];
    for (int i = 0; i < 2; i++)
        ends[i] = column_of(ruler, bounds[i].exists ? rational_real(bounds[i].at)
                                   : i              ? REACH + 1
                                                    : -REACH - 1);
    const int grown = range->low.exists;
    ends[grown] = round_int(lerp(ends[1 - grown], ends[grown], share));
    canvas_fill(canvas, rect_of(ends[0], y, ends[1] - ends[0] + 1, 1), U'━', bold(value));
    for (int i = 0; i < 2; i++)
        canvas_put(canvas, ends[i], y,
                   !bounds[i].exists    ? (i ? U'▶' : U'◀')
                   : bounds[i].included ? U'●'
                                        : U'○',
                   bold(value));
}

static void write_near(struct canvas *canvas, struct rect area, int x, int y, const char *text)
{
    const int width = algebra_maths_width(canvas, text, strlen(text));
    algebra_write_maths(canvas, max_int(area.x, min_int(x - 1, area.x + area.w - width)), y,
                        ink(COLOUR_BAD), text);
}

/* Marks one number that shows the line to be wrong, and puts it into the problem. */
static void draw_witness(struct canvas *canvas, struct rect area, const struct ruler *ruler,
                         const struct algebra_task *task, const struct solutions *allowed)
{
    struct rational witness;
    if (!algebra_solutions_witness(&task->solutions, allowed, &witness))
        return;
    const bool fits = algebra_solutions_hold(&task->solutions, witness);
    const struct phrase number = algebra_rational_text(witness, true);
    const int x = column_of(ruler, rational_real(witness));
    struct text words = {0};
    for (const char *at = task->line; *at; at++)
        if (*at == task_letter(task))
            text_add(&words, "(%s)", number.text);
        else
            text_add(&words, "%c", *at);
    text_add(&words, " is %s", fits ? "true" : "false");
    write_near(canvas, area, x, ruler->y + 2, words.bytes);
    text_free(&words);
    char label[96];
    text_format(label, sizeof label, "%s is wrongly %s", number.text, fits ? "left out" : "let in");
    write_near(canvas, area, x, ruler->y - 3, label);
    canvas_put(canvas, x, ruler->y - 2, algebra_cross(canvas), bold(COLOUR_BAD));
}

/* It climbs, bursts, and stays in the sky as a star. */
static void draw_launch(struct canvas *canvas, const struct ruler *ruler, int sky_y, int value,
                        double share)
{
    static const colour inks[] = {RGB(0xff79c6), RGB(0xffd32a), RGB(0x00e5ff), RGB(0x9be564),
                                  RGB(0xffaf3c)};
    const int turn = wrap_int(3 * value, (int)COUNT_OF(inks));
    const int x = column_of(ruler, value);
    const int pad_y = ruler->y - 2;
    const double climbed = share_between(share, 0.08 * turn, 0.08 * turn + 0.3);
    const int y = pad_y - round_int(climbed * climbed * (pad_y - sky_y) * (1 - 0.12 * turn));
    canvas_fill(canvas, rect_of(x, y + 1, 1, pad_y - y), U'┊',
                ink(climbed < 1 ? COLOUR_WARN : COLOUR_FAINT));
    draw_burst(canvas, &(struct burst){plot_cell_centre(x, y), 14, 4, 10, inks[turn], U'✦'},
               share_between(share, 0.08 * turn + 0.3, 0.08 * turn + 0.68));
    canvas_put(canvas, x, y, climbed < 1 ? U'▲' : U'★', bold(inks[turn]));
}

/* They light up alike until the answer: where they stopped would give it away. */
static void draw_rockets(struct canvas *canvas, const struct ruler *ruler, int sky_y,
                         const struct showing *showing)
{
    const double after = share_between(showing->progress, SUSPENSE, 1);
    const double probe =
        lerp(-REACH - 1, REACH + 1, showing->is_tested ? showing->progress / SUSPENSE : 0);
    const double wave = lerp(-REACH - 3, REACH + 3, after);
    for (int value = -REACH; value <= REACH; value++) {
        const bool is_judged = after > 0 && (showing->is_wrong || showing->is_answer);
        const bool is_lit = value <= probe && !is_judged;
        const bool hops = is_lit && fabs(value - wave) < 2.5;
        if (is_judged && showing->is_answer &&
            algebra_solutions_hold(&showing->desk->task.solutions, rational_whole(value))) {
            draw_launch(canvas, ruler, sky_y, value, after);
            continue;
        }
        canvas_put(canvas, column_of(ruler, value), ruler->y - 2, U'•', ink(COLOUR_WARN));
        canvas_put(canvas, column_of(ruler, value), ruler->y - 2 - hops, U'▲',
                   is_lit ? bold(after > 0 ? COLOUR_GOOD : COLOUR_GOLD) : ink(COLOUR_FAINT));
    }
    if (fabs(probe) <= REACH)
        canvas_put(canvas, column_of(ruler, probe), ruler->y - 3, U'▼', bold(COLOUR_GOLD));
}

void algebra_picture_range(struct canvas *canvas, struct rect area, const struct showing *showing)
{
    const struct algebra_task *task = &showing->desk->task;
    const struct ruler ruler = {area.x + area.w / 2, area.y + min_int(area.h * 3 / 4, area.h - 3),
                                REACH, max_int(1, (area.w - 1) / (2 * REACH + 2))};
    struct statement line;
    struct solutions allowed;
    struct maths_fault fault;
    draw_ruler(canvas, &ruler);
    draw_rockets(canvas, &ruler, area.y + 1, showing);
    if (!showing->is_tested || !algebra_task_parse(task, showing->line, &line, &fault) ||
        !algebra_solutions_of_inequalities(&line, &allowed, NULL))
        return;
    const bool is_plain =
        line.count > 0 && algebra_clause_solved_for(line.clauses) && allowed.extent == EXTENT_SOME;
    if (is_plain)
        draw_range(canvas, &ruler, &allowed, ease_out(showing->progress / SUSPENSE),
                   showing_ink(showing));
    if (showing_ink(showing) == COLOUR_BAD)
        draw_witness(canvas, area, &ruler, task, &allowed);
}
