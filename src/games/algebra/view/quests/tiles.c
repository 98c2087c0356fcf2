/* Roots: the line's terms as loose tiles, and two factors as the sides of a rectangle. */
#include "games/algebra/view/quests/picture.h"

#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"

#include <stdlib.h>
#include <string.h>

enum { LABEL_COLUMNS = 5 };

static const colour tile_inks[] = {RGB(0xffd32a), RGB(0x9be564), RGB(0x00e5ff)};

static void add_term(struct text *text, struct rational factor, int power, const char *letters)
{
    const struct polynomial term = algebra_polynomial_term(factor, powers_of(0, power));
    algebra_polynomial_write(&term, letters, false, text);
}

static void write_term(struct canvas *canvas, struct rect area, struct style style,
                       struct rational factor, int power, const char *letters)
{
    struct text text = {0};
    add_term(&text, factor, power, letters);
    algebra_write_maths(
        canvas, area.x + (area.w - algebra_maths_width(canvas, text.bytes, text.length)) / 2,
        area.y + (area.h - 1) / 2, style, text.bytes);
    text_free(&text);
}

static struct style tile_style(struct rational factor, int power)
{
    return reversed(factor.top < 0 ? COLOUR_OPERATION : tile_inks[power]);
}

/* A heap for each power: squares, rods and units. */
static void draw_loose(struct canvas *canvas, struct rect area, const struct polynomial *sum,
                       const char *letters)
{
    const int rows = clamp_int(area.h - 4, 2, 6);
    const int heap_columns = area.w / max_int(1, min_int(sum->count, 3));
    area = rect_centred(area, area.w, rows + 2);
    for (int power = 2; power >= 0; power--) {
        const struct rational factor = algebra_polynomial_factor(sum, powers_of(0, power));
        if (factor.top == 0)
            continue;
        struct rect heap = rect_inset(rect_take_left(&area, heap_columns), 1, 0);
        const int width =
            power == 2 ? clamp_int((int)((heap.w + 1) / llabs(factor.top)) - 1, 2, 2 * rows) : 1;
        const int height = power == 2 ? max_int(1, width / 2) : power ? rows : 1;
        const int across = max_int(1, (heap.w + 1) / (width + 1));
        const int count = (int)min_int64(llabs(factor.top), across * (rows / height));
        const int left = heap.x + (heap.w + 1 - min_int(count, across) * (width + 1)) / 2;
        write_term(canvas, rect_take_bottom(&heap, 1), bold(tile_style(factor, power).ink), factor,
                   power, letters);
        if (count < llabs(factor.top))
            write_aligned(canvas, rect_take_bottom(&heap, 1), ALIGN_CENTRE, ink(COLOUR_MUTED),
                          "and more");
        for (int i = 0; i < count; i++)
            canvas_fill(canvas,
                        rect_of(left + i % across * (width + 1),
                                heap.y + rows - (1 + i / across) * height, width, height),
                        power == 0       ? U'■'
                        : factor.top < 0 ? U'▒'
                                         : U'█',
                        ink(tile_style(factor, power).ink));
    }
}

/* Two linear factors, the first taking any number outside them. */
static bool read_factors(const struct statement *line, const struct node *node,
                         struct polynomial factors[2])
{
    node = algebra_node_unwrapped(node);
    const bool is_square = node->kind == NODE_POWER && rational_is(node->second->value.constant, 2);
    if (node->kind != NODE_MULTIPLY && !is_square)
        return false;
    factors[0] = algebra_statement_value(line, node->first).top;
    factors[1] = algebra_statement_value(line, is_square ? node->first : node->second).top;
    return algebra_polynomial_degree(&factors[0], 0) == 1 &&
           algebra_polynomial_degree(&factors[1], 0) == 1 &&
           factors[0].count + factors[1].count > 2;
}

static struct rational factor_of(const struct polynomial *sum, int power)
{
    return algebra_polynomial_factor(sum, powers_of(0, power));
}

/* The problem with 0 on one side, divided through as the product was if that leaves it whole. */
static struct polynomial due_area(const struct algebra_task *task, const struct polynomial *product)
{
    struct statement problem;
    struct maths_fault fault;
    algebra_task_parse(task, task->line, &problem, &fault);
    const struct polynomial gap = algebra_statement_gap(&problem, problem.clauses, 0).top;
    const struct rational times = algebra_rational_div(factor_of(product, 2), factor_of(&gap, 2));
    const struct polynomial scaled = algebra_polynomial_scale(&gap, times);
    const bool is_whole =
        !scaled.broken &&
        rational_is(algebra_polynomial_denominator(&scaled, rational_whole(1)), 1);
    return is_whole ? scaled
                    : algebra_polynomial_scale(&gap, rational_whole(times.top < 0 ? -1 : 1));
}

/* Such as "-3x + 2x is -x, not x", under the rectangle. Returns a bit for each power that is off.
 */
static unsigned write_misfits(struct canvas *canvas, struct rect *area,
                              const struct polynomial factors[2], const struct algebra_task *task)
{
    enum { RECTANGLE_ROWS = 5 };
    const struct polynomial product = algebra_polynomial_mul(&factors[0], &factors[1]);
    const struct polynomial due = due_area(task, &product);
    const struct rational rods[] = {
        algebra_rational_mul(factor_of(&factors[0], 0), factor_of(&factors[1], 1)),
        algebra_rational_mul(factor_of(&factors[0], 1), factor_of(&factors[1], 0))};
    unsigned misfits = 0;
    for (int power = 0; power <= 2; power++) {
        if (algebra_rational_equal(factor_of(&product, power), factor_of(&due, power)))
            continue;
        misfits |= 1U << power;
        if (area->h <= RECTANGLE_ROWS)
            continue;
        struct text text = {0};
        if (power == 1 && rods[0].top && rods[1].top) {
            add_term(&text, rods[0], 1, task->letters);
            text_add(&text, rods[1].top < 0 ? " - " : " + ");
            add_term(&text, rational_abs(rods[1]), 1, task->letters);
            text_add(&text, " is ");
        } else {
            text_add(&text, "That makes ");
        }
        add_term(&text, factor_of(&product, power), power, task->letters);
        text_add(&text, ", not ");
        add_term(&text, factor_of(&due, power), power, task->letters);
        const struct rect row = rect_centred(
            rect_take_bottom(area, 1), 2 + algebra_maths_width(canvas, text.bytes, text.length), 1);
        canvas_put(canvas, row.x, row.y, algebra_cross(canvas), bold(COLOUR_BAD));
        algebra_write_maths(canvas, row.x + 2, row.y, bold(COLOUR_BAD), text.bytes);
        text_free(&text);
    }
    return misfits;
}

/* The four parts slide together. Those of a wrong line spring apart again, and those of the powers
 * in `misfits` are crossed. */
static void draw_rectangle(struct canvas *canvas, struct rect area,
                           const struct polynomial factors[2], unsigned misfits,
                           const struct showing *showing)
{
    const char *letters = showing->desk->task.letters;
    const double judged = share_between(showing->progress, SUSPENSE, 1);
    const int apart = round_int(3 * (1 - ease_out(showing->progress / SUSPENSE)) +
                                (showing->is_wrong ? 2 * ease_there_and_back(judged) : 0));
    area = rect_centred(area, 36, 10);
    if (!showing->is_wrong)
        draw_burst(canvas,
                   &(struct burst){plot_cell_centre(area.x + area.w / 2, area.y + area.h / 2), 60,
                                   0, 48, COLOUR_GOOD, U'✦'},
                   judged);
    const int columns[] = {(area.w - LABEL_COLUMNS) * 3 / 5, (area.w - LABEL_COLUMNS) * 2 / 5 - 1};
    const int rows[] = {(area.h - 1) * 3 / 5, max_int(1, (area.h - 1) * 2 / 5 - 1)};
    for (int i = 0; i < 4; i++) {
        const int column = i % 2;
        const int row = i / 2;
        const struct rational across =
            algebra_polynomial_factor(&factors[1], powers_of(0, 1 - column));
        const struct rational down = algebra_polynomial_factor(&factors[0], powers_of(0, 1 - row));
        const struct rational product = algebra_rational_mul(across, down);
        const struct rect part =
            rect_of(area.x + LABEL_COLUMNS + column * (columns[0] + 1 + 2 * apart),
                    area.y + 1 + row * (rows[0] + apart), columns[column], rows[row]);
        if (product.top == 0)
            continue;
        const bool is_misfit = misfits >> (2 - column - row) & 1;
        const struct style style = is_misfit ? reversed(COLOUR_BAD)
                                   : misfits ? reversed(COLOUR_MUTED)
                                             : tile_style(product, 2 - column - row);
        canvas_fill(canvas, part, ' ', style);
        if (is_misfit)
            canvas_put(canvas, part.x + 1, part.y + (part.h - 1) / 2, algebra_cross(canvas), style);
        write_term(canvas, part, style, product, 2 - column - row, letters);
        write_term(canvas, rect_of(part.x, area.y, part.w, 1), bold(showing_ink(showing)), across,
                   1 - column, letters);
        write_term(canvas, rect_of(area.x, part.y, LABEL_COLUMNS, part.h),
                   bold(showing_ink(showing)), down, 1 - row, letters);
    }
}

static void draw_area(struct canvas *canvas, struct rect row, const struct quotient *area,
                      const struct showing *showing)
{
    const bool is_zero = area->top.count == 0;
    if (is_zero && showing->progress < SUSPENSE)
        return;
    struct text text = {0};
    text_add(&text, "The area is ");
    algebra_quotient_write(area, showing->desk->task.letters, false, &text);
    text_add(&text, is_zero ? ", so a side is 0!" : ", not 0.");
    algebra_write_maths(
        canvas, rect_centred(row, algebra_maths_width(canvas, text.bytes, text.length), 1).x, row.y,
        ink(is_zero ? COLOUR_GOOD : COLOUR_WARN), text.bytes);
    text_free(&text);
}

static bool draw_line(struct canvas *canvas, struct rect area, const char *text,
                      const struct showing *showing)
{
    const struct algebra_task *task = &showing->desk->task;
    struct statement line;
    struct maths_fault fault;
    struct polynomial factors[2];
    if (!algebra_task_parse(task, text, &line, &fault) || line.count != 1)
        return false;
    const struct quotient left = algebra_statement_value(&line, line.clauses[0].sides[0]);
    const struct quotient right = algebra_statement_value(&line, line.clauses[0].sides[1]);
    const bool is_left = read_factors(&line, line.clauses[0].sides[0], factors);
    if (is_left || read_factors(&line, line.clauses[0].sides[1], factors)) {
        /* Factors of anything but 0 give no roots, so the other side must stay in view. */
        const struct quotient *other = is_left ? &right : &left;
        unsigned misfits = 0;
        if (showing_ink(showing) == COLOUR_BAD && other->top.count == 0)
            misfits = write_misfits(canvas, &area, factors, task);
        else
            draw_area(canvas, rect_take_bottom(&area, 1), other, showing);
        draw_rectangle(canvas, area, factors, misfits, showing);
    } else if (left.top.count == 0 || right.top.count == 0) {
        draw_loose(canvas, area, left.top.count ? &left.top : &right.top, task->letters);
    } else {
        draw_loose(canvas, rect_take_left(&area, area.w / 2), &left.top, task->letters);
        write_text(canvas, rect_take_left(&area, 1).x, area.y + area.h / 2 - 1,
                   bold(showing_ink(showing)), "=");
        draw_loose(canvas, area, &right.top, task->letters);
    }
    return true;
}

void algebra_picture_tiles(struct canvas *canvas, struct rect area, const struct showing *showing)
{
    const struct desk *desk = showing->desk;
    /* Two choices have no tiles, and those of an operation would work it out for the pupil. So the
     * last line that had some stays. */
    const bool is_pending = showing->line == desk->pending;
    bool is_drawn = !is_pending && draw_line(canvas, area, showing->line, showing);
    for (int i = showing->sound_lines - 1; i >= 0 && !is_drawn; i--)
        is_drawn = draw_line(canvas, area, desk->lines[i], &(struct showing){desk, .progress = 1});
}
