#include "games/algebra/view/quests/lines.h"

#include "gfx/write.h"

#include <string.h>

enum { WORKING_COLUMNS = 22 };

static bool is_given(const struct row_list *list, const char *equation)
{
    for (int i = 0; i < list->kept; i++)
        if (text_equal(list->rows[i].text, equation))
            return true;
    return false;
}

/* A pair takes two rows, but for an equation that it only copies from the problem. */
static void list_line(struct row_list *list, const char *line, uint32_t mark, colour value)
{
    const char *second = strstr(line, "; ");
    const int first_row = list->count;
    for (int i = 0; i <= (second != NULL); i++) {
        char *text = list->rows[list->count].text;
        text_format(text, EQUATION_BYTES, "%.*s",
                    second && i == 0 ? (int)(second - line) : EQUATION_MAX_CHARS,
                    i ? second + 2 : line);
        if (second && is_given(list, text) && (i == 0 || list->count > first_row))
            continue;
        list->rows[list->count].mark = list->count > first_row ? ' ' : mark;
        list->rows[list->count++].ink = value;
    }
}

void algebra_list_working(struct row_list *list, uint32_t cross, const struct showing *showing)
{
    const struct desk *desk = showing->desk;
    const bool is_known = showing->is_tested && showing->progress >= 1;
    if (desk->task.kind == TASK_FORMULA)
        list_line(list, algebra_task_order(&desk->task).text, 0, COLOUR_LETTER);
    list_line(list, desk->lines[0], ' ', COLOUR_BRIGHT);
    list->kept = list->count;
    for (int i = 1; i < showing->sound_lines + (is_known && !showing->is_wrong); i++)
        list_line(list, desk->lines[i], U'✓', COLOUR_TEXT);
    if (is_known && showing->is_wrong)
        list_line(list, showing->line, cross, COLOUR_BAD);
    else if (showing->line == desk->pending)
        list_line(list, desk->pending, U'▸', COLOUR_GOLD);
}

void algebra_list_drop_problem(struct row_list *list)
{
    list->count -= list->kept;
    memmove(list->rows, list->rows + list->kept, (size_t)list->count * sizeof *list->rows);
    list->kept = 0;
}

int algebra_list_columns(const struct canvas *canvas, const struct row_list *list)
{
    int width = WORKING_COLUMNS;
    for (int i = 0; i < list->count; i++)
        width = max_int(
            width, 3 + algebra_maths_width(canvas, list->rows[i].text, strlen(list->rows[i].text)));
    return width;
}

void algebra_draw_list(struct canvas *canvas, struct rect column, const struct row_list *list)
{
    const struct rect clip = canvas_clip(canvas, column);
    rect_take_top(&column, list->count < column.h);
    const int skipped = list->count > column.h ? list->count - column.h + 1 : 0;
    for (int i = 0; i < list->count; i++) {
        const int y = rect_take_top(&column, 1).y;
        if (skipped > 0 && i == list->kept) {
            write_format(canvas, column.x + 2, y, ink(COLOUR_MUTED), "… %d more", skipped);
            i += skipped - 1;
        } else if (!list->rows[i].mark) {
            write_text(canvas, column.x + 2, y, bold(list->rows[i].ink), list->rows[i].text);
        } else {
            canvas_put(canvas, column.x, y, list->rows[i].mark,
                       ink(list->rows[i].ink == COLOUR_BAD ? COLOUR_BAD : COLOUR_GOOD));
            algebra_write_maths_within(canvas, rect_of(column.x + 2, y, column.w - 2, 1),
                                       ink(list->rows[i].ink), list->rows[i].text);
        }
    }
    canvas->clip = clip;
}
