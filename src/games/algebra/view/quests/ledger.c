/* Pairs: a wrong scaling, sum or difference, set out in columns. */
#include "games/algebra/view/quests/picture.h"

#include "gfx/write.h"

enum { LEDGER_COLUMNS = 32, LEDGER_ROWS = 6, EQUALS_COLUMN = 19 };

/* With its = in the same column as every other's. */
static void write_row(struct canvas *canvas, struct rect *area, const char *sign,
                      const struct row *row, const char *letters, colour right_ink)
{
    const struct rect at = rect_take_top(area, 1);
    struct polynomial left = algebra_polynomial_term(row->of[0], powers_of(0, 1));
    const struct polynomial second = algebra_polynomial_term(row->of[1], powers_of(1, 1));
    struct text text = {0};
    algebra_polynomial_add(&left, &second, rational_whole(1));
    algebra_polynomial_write(&left, letters, false, &text);
    text_add(&text, " = ");
    write_text(canvas, at.x, at.y, bold(COLOUR_GOLD), sign);
    algebra_write_maths(canvas,
                        at.x + EQUALS_COLUMN - algebra_maths_width(canvas, text.bytes, text.length),
                        at.y, ink(COLOUR_BRIGHT), text.bytes);
    algebra_write_maths(canvas, at.x + EQUALS_COLUMN, at.y, bold(right_ink),
                        algebra_rational_text(rational_negated(row->of[2]), false).text);
    text_free(&text);
}

static struct phrase bracketed(struct rational value)
{
    return phrase_of(value.top < 0 ? "(%s)" : "%s", algebra_rational_text(value, false).text);
}

/* The sum that is wrong is left for the pupil to do. */
static void draw_blend(struct canvas *canvas, struct rect area, const struct algebra_task *task,
                       const struct blend *blend)
{
    area = rect_centred(area, LEDGER_COLUMNS, LEDGER_ROWS);
    struct phrase fault;
    if (blend->times[0].top && blend->times[1].top) {
        const struct blend_sum sum = algebra_blend_sum(task->rows, blend);
        for (int i = 0; i < 2; i++) {
            if (!rational_is(sum.times[i], 1))
                write_format(canvas, area.x + EQUALS_COLUMN + 6, area.y, ink(COLOUR_MUTED),
                             "(× %s)", algebra_rational_text(sum.times[i], false).text);
            write_row(canvas, &area,
                      !i              ? ""
                      : sum.subtracts ? "−"
                                      : "+",
                      &sum.rows[i], task->letters, COLOUR_GOLD);
        }
        fault = algebra_blend_fault(task, blend);
    } else {
        const int used = blend->times[0].top == 0;
        const struct phrase times = bracketed(blend->times[used]);
        write_row(canvas, &area, "", &task->rows[used], task->letters, COLOUR_GOLD);
        const int y = rect_take_top(&area, 1).y;
        write_format(canvas, area.x + EQUALS_COLUMN - 9, y, bold(COLOUR_GOLD), "× %s", times.text);
        write_text(canvas, area.x + EQUALS_COLUMN, y, bold(COLOUR_BAD), "× ?");
        fault = phrase_of(
            "%s * %s is not %s",
            algebra_rational_text(rational_negated(task->rows[used].of[2]), false).text, times.text,
            algebra_rational_text(rational_negated(blend->row.of[2]), false).text);
    }
    canvas_fill(canvas, rect_of(area.x, rect_take_top(&area, 1).y, EQUALS_COLUMN + 5, 1), U'─',
                ink(COLOUR_MUTED));
    write_row(canvas, &area, "", &blend->row, task->letters,
              blend->column == COLUMN_RIGHT ? COLOUR_BAD : COLOUR_GOLD);
    const int y = rect_take_bottom(&area, 1).y;
    canvas_put(canvas, area.x, y, algebra_cross(canvas), bold(COLOUR_BAD));
    algebra_write_maths(canvas, area.x + 2, y, bold(COLOUR_BAD), fault.text);
}

bool algebra_picture_ledger(struct canvas *canvas, struct rect area, const struct showing *showing)
{
    const struct algebra_task *task = &showing->desk->task;
    struct statement line;
    struct maths_fault fault;
    struct blend blend;
    if (showing_ink(showing) != COLOUR_BAD ||
        !algebra_task_parse(task, showing->line, &line, &fault) ||
        (line.count == 2 && algebra_clause_solved_for(line.clauses)) ||
        !algebra_blend_of_problem(task, showing->from, &line, &blend))
        return false;
    draw_blend(canvas, area, task, &blend);
    return true;
}
