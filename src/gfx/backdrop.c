#include "gfx/backdrop.h"

#include <string.h>

void backdrop_begin(struct canvas *backdrop, struct rect area, enum glyph_tier tier, colour paper)
{
    if (!backdrop->cells || backdrop->width != area.x + area.w ||
        backdrop->height != area.y + area.h)
        canvas_resize(backdrop, area.x + area.w, area.y + area.h);
    backdrop->tier = tier;
    canvas_clear(backdrop, paper);
}

void backdrop_copy(struct canvas *canvas, const struct canvas *backdrop, struct rect area)
{
    area = rect_overlap(rect_overlap(area, canvas->clip), canvas_area(backdrop));
    for (int y = area.y; y < area.y + area.h && area.w > 0; y++)
        memcpy(&canvas->cells[y * canvas->width + area.x],
               &backdrop->cells[y * backdrop->width + area.x],
               (size_t)area.w * sizeof *canvas->cells);
}
