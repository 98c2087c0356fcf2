/* The desk's working, as a column of lines with their marks. */
#pragma once

#include "games/algebra/view/quests/picture.h"

struct row_list {
    struct {
        char text[EQUATION_BYTES];
        uint32_t mark;
        colour ink;
    } rows[2 * (DESK_LINES_MAX + 2)];
    int count, kept; /* the first `kept` are the problem */
};

/* Fills an empty list. */
void algebra_list_working(struct row_list *list, uint32_t cross, const struct showing *showing);

/* For a problem that is in view elsewhere. */
void algebra_list_drop_problem(struct row_list *list);

int algebra_list_columns(const struct canvas *canvas, const struct row_list *list);

/* The problem always stays in view, and a gap shows where lines have scrolled away. */
void algebra_draw_list(struct canvas *canvas, struct rect column, const struct row_list *list);
