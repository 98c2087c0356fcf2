#include "games/algebra/view/quests/dials.h"

#include "games/algebra/view/view.h"
#include "gfx/write.h"

enum { PANEL_COLUMNS = 56, NAME_COLUMNS = 4, NOTCH_COLUMNS = 3, BRIEF_COLUMNS = 7 };

static bool is_roomy(struct rect area, const struct cannon *cannon)
{
    return area.h >= cannon->dial_count;
}

struct rect algebra_dial_place(struct rect area, const struct cannon *cannon, int dial)
{
    const struct rect panel = rect_centred(area, PANEL_COLUMNS, area.h);
    return is_roomy(area, cannon)
               ? rect_of(panel.x, panel.y + dial, NAME_COLUMNS + NOTCH_COLUMNS * NOTCH_MAX, 1)
               : rect_of(panel.x + BRIEF_COLUMNS * dial, panel.y, BRIEF_COLUMNS, 1);
}

static void draw_notches(struct canvas *canvas, int x, int y, int setting)
{
    for (int notch = 1; notch <= NOTCH_MAX; notch++)
        x = write_format(canvas, x, y, notch == setting ? reversed(COLOUR_GOLD) : ink(COLOUR_MUTED),
                         notch == setting ? "(%d)" : " %d ", notch);
}

void algebra_draw_dials(struct canvas *canvas, struct rect area, const struct cannon *cannon)
{
    struct rect place = area;
    for (int i = 0; i < cannon->dial_count; i++) {
        const bool is_chosen = i == cannon->chosen;
        place = algebra_dial_place(area, cannon, i);
        const int x = write_format(canvas, place.x, place.y,
                                   is_chosen ? reversed(COLOUR_LETTER) : bold(COLOUR_LETTER),
                                   "[%c]", dial_letter(i));
        if (is_roomy(area, cannon))
            draw_notches(canvas, x + 1, place.y, is_chosen ? 0 : cannon->settings[i]);
        else if (is_chosen)
            write_text(canvas, x, place.y, bold(COLOUR_GOLD), "=?");
        else
            write_format(canvas, x, place.y, bold(COLOUR_GOLD), "=%d", cannon->settings[i]);
    }
    int x = place.x + place.w;
    if (!is_roomy(area, cannon))
        x = write_format(canvas, x, area.y, ink(COLOUR_MUTED), "notches 1-%d", NOTCH_MAX);
    x = write_text(canvas, x + 2, area.y, ink(COLOUR_TEXT), "ships r = ");
    write_format(canvas, x, area.y, bold(COLOUR_GOLD), "%d, %d, %d", cannon->ships[0],
                 cannon->ships[1], cannon->ships[2]);
}
