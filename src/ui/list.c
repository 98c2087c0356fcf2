#include "ui/list.h"

void list_lay_out(struct list *list, struct rect area, int count)
{
    list->area = area;
    list->count = count;
    list->selected = clamp_int(list->selected, 0, count - 1);
    list->top = clamp_int(list->top, list->selected - area.h + 1, list->selected);
    list->top = clamp_int(list->top, 0, count - area.h);
}

int list_end(const struct list *list)
{
    return min_int(list->count, list->top + list->area.h);
}

static enum list_response move_to(struct list *list, int item)
{
    list->selected = item;
    list_lay_out(list, list->area, list->count);
    return LIST_MOVED;
}

enum list_response list_input(struct list *list, const struct input *input)
{
    if (list->count == 0)
        return LIST_IGNORED;
    if (input->kind == INPUT_WHEEL)
        return move_to(list, list->selected - input->wheel);
    if (input->kind == INPUT_PRESS && rect_contains(list->area, input->x, input->y) &&
        list->top + input->y - list->area.y < list->count) {
        list->selected = list->top + input->y - list->area.y;
        return LIST_CHOSEN;
    }
    switch (input->kind == INPUT_KEY ? input->key : 0) {
    case K_ENTER:
        return LIST_CHOSEN;
    case K_UP:
        return move_to(list, wrap_int(list->selected - 1, list->count));
    case K_DOWN:
        return move_to(list, wrap_int(list->selected + 1, list->count));
    case K_PAGE_UP:
        return move_to(list, list->selected - list->area.h);
    case K_PAGE_DOWN:
        return move_to(list, list->selected + list->area.h);
    case K_HOME:
        return move_to(list, 0);
    case K_END:
        return move_to(list, list->count - 1);
    default:
        return LIST_IGNORED;
    }
}

struct rect list_draw_row(const struct list *list, struct canvas *canvas, int item, colour accent,
                          struct style *style)
{
    const struct rect row = rect_of(list->area.x, list->area.y + item - list->top, list->area.w, 1);
    *style = item == list->selected ? reversed(accent) : ink(COLOUR_TEXT);
    canvas_fill(canvas, row, ' ', *style);
    if (item == list->selected)
        canvas_put(canvas, row.x, row.y, U'▸', *style);
    if (item == list->top && item > 0)
        canvas_put(canvas, row.x + row.w - 1, row.y, U'▲', *style);
    if (item == list_end(list) - 1 && item < list->count - 1)
        canvas_put(canvas, row.x + row.w - 1, row.y, U'▼', *style);
    return rect_inset(row, 2, 0);
}
