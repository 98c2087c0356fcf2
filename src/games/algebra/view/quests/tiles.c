/* Roots: a quadratic as a rectangle whose sides are to be found, and two factors as those sides. */
#include "games/algebra/view/quests/picture.h"

#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"

#include <string.h>

enum { LABEL_COLUMNS = 5 };

static const colour tile_inks[] = {RGB(0xffd32a), RGB(0x9be564), RGB(0x00e5ff)};

static void add_term(struct text *text, struct rational factor, int power, const char *letters)
{
    const struct polynomial term = algebra_polynomial_term(factor, powers_of(0, power));
    algebra_polynomial_write(&term, letters, false, text);
}

static void write_centred(struct canvas *canvas, struct rect area, struct style style,
                          const char *maths)
{
    const struct rect at = rect_centred(area, algebra_maths_width(canvas, maths, strlen(maths)), 1);
    algebra_write_maths(canvas, at.x, area.y + (area.h - 1) / 2, style, maths);
}

static void write_term(struct canvas *canvas, struct rect area, struct style style,
                       struct rational factor, int power, const char *letters)
{
    struct text text = {0};
    add_term(&text, factor, power, letters);
    write_centred(canvas, area, style, text.bytes);
    text_free(&text);
}

static struct style tile_style(struct rational factor, int power)
{
    return reversed(factor.top < 0 ? COLOUR_OPERATION : tile_inks[power]);
}

static struct rect rectangle_in(struct rect area)
{
    return rect_centred(area, 36, 10);
}

/* One of the rectangle's four parts, with room above and to the left for its sides. */
static struct rect part_at(struct rect area, int column, int row, int apart)
{
    const int columns[] = {(area.w - LABEL_COLUMNS) * 3 / 5, (area.w - LABEL_COLUMNS) * 2 / 5 - 1};
    const int rows[] = {(area.h - 1) * 3 / 5, max_int(1, (area.h - 1) * 2 / 5 - 1)};
    return rect_of(area.x + LABEL_COLUMNS + column * (columns[0] + 1 + 2 * apart),
                   area.y + 1 + row * (rows[0] + apart), columns[column], rows[row]);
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
    area = rectangle_in(area);
    if (!showing->is_wrong)
        draw_burst(canvas,
                   &(struct burst){plot_cell_centre(area.x + area.w / 2, area.y + area.h / 2), 60,
                                   0, 48, COLOUR_GOOD, U'✦'},
                   judged);
    for (int i = 0; i < 4; i++) {
        const int column = i % 2;
        const int row = i / 2;
        const struct rational across =
            algebra_polynomial_factor(&factors[1], powers_of(0, 1 - column));
        const struct rational down = algebra_polynomial_factor(&factors[0], powers_of(0, 1 - row));
        const struct rational product = algebra_rational_mul(across, down);
        const struct rect part = part_at(area, column, row, apart);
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
    write_centred(canvas, row, ink(is_zero ? COLOUR_GOOD : COLOUR_WARN), text.bytes);
    text_free(&text);
}

static void draw_tile(struct canvas *canvas, struct rect part, struct rational factor, int power,
                      const char *letters)
{
    canvas_fill(canvas, part, ' ', tile_style(factor, power));
    write_term(canvas, part, tile_style(factor, power), factor, power, letters);
}

static void draw_blank(struct canvas *canvas, struct rect part, const char *label)
{
    canvas_fill(canvas, part, U'░', ink(COLOUR_MUTED));
    write_aligned(canvas, rect_of(part.x, part.y + (part.h - 1) / 2, part.w, 1), ALIGN_CENTRE,
                  bold(COLOUR_GOLD), label);
}

/* The terms of ax² + bx + c that have their places, and what the two that share bx must make. With
 * no c there is one row, whose height is the common factor. */
static void draw_unfactorised(struct canvas *canvas, struct rect area, const struct polynomial *sum,
                              const char *letters)
{
    const struct rational a = factor_of(sum, 2);
    const struct rational b = factor_of(sum, 1);
    const struct rational c = factor_of(sum, 0);
    const struct style style = bold(COLOUR_GOLD);
    area = rect_centred(area, area.w, 11);
    const struct rect caption = rect_take_bottom(&area, 1);
    area = rectangle_in(area);
    draw_tile(canvas, part_at(area, 0, 0, 0), a, 2, letters);
    /* With a number before x², the two that are sought are not the sides' numbers. */
    for (int i = 0; i < 2 && (c.top == 0 || rational_is(a, 1)); i++) {
        const struct rect part = part_at(area, i, i, 0);
        const char *side = i == 0 && c.top ? letters : "?";
        write_centred(canvas, rect_of(part.x, area.y, part.w, 1), style, side);
        if (i == 0 || c.top)
            write_centred(canvas, rect_of(area.x, part.y, LABEL_COLUMNS, part.h), style, side);
    }
    if (c.top == 0) {
        draw_tile(canvas, part_at(area, 1, 0, 0), b, 1, letters);
        write_aligned(canvas, caption, ALIGN_CENTRE, style, "Both parts share one side.");
        return;
    }
    draw_tile(canvas, part_at(area, 1, 1, 0), c, 0, letters);
    for (int i = 0; i < 2; i++)
        draw_blank(canvas, part_at(area, i, 1 - i, 0), phrase_of(" ?%s ", letters).text);
    write_centred(canvas, caption, style,
                  phrase_of("? * ? = %s and ? + ? = %s",
                            algebra_rational_text(algebra_rational_mul(a, c), false).text,
                            algebra_rational_text(b, false).text)
                      .text);
}

/* `area` is NULL until the line gives it. */
static void draw_square(struct canvas *canvas, struct rect room, const struct rational *area,
                        const char *letters)
{
    room = rect_centred(room, room.w, 9);
    const struct rect caption = rect_take_bottom(&room, 1);
    struct rect square = rect_centred(room, 2 * (room.h - 1), room.h);
    write_centred(canvas, rect_take_top(&square, 1), bold(COLOUR_GOLD), letters);
    write_centred(canvas, rect_of(square.x - 3, square.y, 3, square.h), bold(COLOUR_GOLD), letters);
    if (area) {
        draw_tile(canvas, square, *area, 0, letters);
        write_centred(
            canvas, caption, bold(COLOUR_GOLD),
            phrase_of("%s * %s = %s", letters, letters, algebra_rational_text(*area, false).text)
                .text);
    } else {
        draw_blank(canvas, square, " ? ");
        write_centred(canvas, caption, bold(COLOUR_GOLD),
                      phrase_of("First find its area, %s^2.", letters).text);
    }
}

/* Only numbers that the line itself shows are put in, so nothing is worked out for the pupil. */
static bool draw_unsolved(struct canvas *canvas, struct rect area, const struct statement *line,
                          const struct polynomial sides[SIDES], const char *letters)
{
    const struct polynomial gap = algebra_statement_gap(line, line->clauses, 0).top;
    if (algebra_polynomial_degree(&gap, 0) != 2)
        return false;
    const int at = factor_of(&sides[0], 2).top == 0;
    const struct node *const *nodes = line->clauses[0].sides;
    const bool is_expanded = !strchr(line->pool.text, '(');
    if (is_expanded && sides[1 - at].count == 0 && sides[at].count > 1) {
        draw_unfactorised(canvas, area, &sides[at], letters);
    } else if (is_expanded && !factor_of(&sides[0], 1).top && !factor_of(&sides[1], 1).top) {
        const bool is_alone =
            nodes[at]->kind == NODE_POWER && algebra_node_is_simplest(nodes[1 - at]);
        draw_square(canvas, area, is_alone ? &nodes[1 - at]->value.constant : NULL, letters);
    } else {
        area = rect_centred(area, area.w, 11);
        write_aligned(canvas, rect_take_bottom(&area, 1), ALIGN_CENTRE, bold(COLOUR_GOLD),
                      is_expanded ? "First get 0 on one side." : "First expand the brackets.");
        for (int i = 0; i < 4; i++)
            draw_blank(canvas, part_at(rectangle_in(area), i % 2, i / 2, 0), " ? ");
    }
    return true;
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
        return true;
    }
    return showing_ink(showing) != COLOUR_BAD &&
           draw_unsolved(canvas, area, &line, (struct polynomial[]){left.top, right.top},
                         task->letters);
}

void algebra_picture_tiles(struct canvas *canvas, struct rect area, const struct showing *showing)
{
    const struct desk *desk = showing->desk;
    /* Only a quadratic has tiles, and those of an operation would work it out for the pupil. So the
     * last line that had some stays. */
    const bool is_pending = showing->line == desk->pending;
    bool is_drawn = !is_pending && draw_line(canvas, area, showing->line, showing);
    for (int i = showing->sound_lines - 1; i >= 0 && !is_drawn; i--)
        is_drawn = draw_line(canvas, area, desk->lines[i], &(struct showing){desk, .progress = 1});
}
