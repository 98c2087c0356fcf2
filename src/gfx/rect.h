/* A rectangle of cells. */
#pragma once

#include "base/numbers.h"

#include <stdbool.h>

struct rect {
    int x, y, w, h;
};

static inline struct rect rect_of(int x, int y, int w, int h)
{
    return (struct rect){x, y, w, h};
}

static inline bool rect_contains(struct rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.w && y >= rect.y && y < rect.y + rect.h;
}

static inline struct rect rect_inset(struct rect rect, int columns, int rows)
{
    return rect_of(rect.x + columns, rect.y + rows, max_int(0, rect.w - 2 * columns),
                   max_int(0, rect.h - 2 * rows));
}

static inline struct rect rect_overlap(struct rect a, struct rect b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return rect_of(x, y, max_int(0, min_int(a.x + a.w, b.x + b.w) - x),
                   max_int(0, min_int(a.y + a.h, b.y + b.h) - y));
}

/* A rectangle of at most w by h in the middle of `outer`. */
static inline struct rect rect_centred(struct rect outer, int w, int h)
{
    w = min_int(w, outer.w);
    h = min_int(h, outer.h);
    return rect_of(outer.x + (outer.w - w) / 2, outer.y + (outer.h - h) / 2, w, h);
}

/* Counted from its top. */
static inline struct rect rect_row(struct rect rect, int row)
{
    return rect_of(rect.x, rect.y + row, rect.w, 1);
}

/* Each of these cuts a strip off one side of *rect and returns the strip. */
static inline struct rect rect_take_top(struct rect *rect, int rows)
{
    rows = clamp_int(rows, 0, rect->h);
    rect->y += rows;
    rect->h -= rows;
    return rect_of(rect->x, rect->y - rows, rect->w, rows);
}

static inline struct rect rect_take_bottom(struct rect *rect, int rows)
{
    rows = clamp_int(rows, 0, rect->h);
    rect->h -= rows;
    return rect_of(rect->x, rect->y + rect->h, rect->w, rows);
}

static inline struct rect rect_take_left(struct rect *rect, int columns)
{
    columns = clamp_int(columns, 0, rect->w);
    rect->x += columns;
    rect->w -= columns;
    return rect_of(rect->x - columns, rect->y, columns, rect->h);
}

static inline struct rect rect_take_right(struct rect *rect, int columns)
{
    columns = clamp_int(columns, 0, rect->w);
    rect->w -= columns;
    return rect_of(rect->x + rect->w, rect->y, columns, rect->h);
}
