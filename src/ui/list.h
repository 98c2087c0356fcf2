/* The choice and scrolling of a list with one item to a row. Its owner draws the rows. */
#pragma once

#include "base/input.h"
#include "gfx/canvas.h"

struct list {
    int selected;
    int top; /* the first item in view */
    int count;
    struct rect area;
};

enum list_response { LIST_IGNORED, LIST_MOVED, LIST_CHOSEN };

/* Sets the size, and scrolls the selected item into view. Call it before drawing. */
void list_lay_out(struct list *list, struct rect area, int count);

/* Arrows, page keys and the wheel move; Enter or a click chooses. */
enum list_response list_input(struct list *list, const struct input *input);

/* The items in view are those from list->top up to, but not including, this one. */
int list_end(const struct list *list);

/* Draws an item's highlight and scroll marks, and returns where its text goes and in what style. */
struct rect list_draw_row(const struct list *list, struct canvas *canvas, int item, colour accent,
                          struct style *style);
