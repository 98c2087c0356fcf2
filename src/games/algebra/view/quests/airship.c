#include "games/algebra/view/quests/airship.h"

#include "games/algebra/view/quests/bench.h"
#include "gfx/write.h"

#define ENVELOPE_INK RGB(0xff5f5f)
#define STRIPE_INK RGB(0xffe9c7)
#define HULL_INK RGB(0xc98a4b)
#define SEA_INK RGB(0x3f8cff)

enum { ENVELOPE_ROWS = 5, SLOT_COLUMNS = 5, SIGN_COLUMNS = 11 };

struct rect algebra_airship_berth(struct rect sky)
{
    return rect_of(sky.x + (sky.w - AIRSHIP_COLUMNS) / 2,
                   sky.y + max_int(0, sky.h - 1 - AIRSHIP_ROWS) / 2, AIRSHIP_COLUMNS, AIRSHIP_ROWS);
}

struct rect algebra_airship_slot(struct rect ship, int index)
{
    return rect_of(ship.x + 2 + index * SLOT_COLUMNS, ship.y + ENVELOPE_ROWS, SLOT_COLUMNS - 1, 2);
}

/* An ellipse with fins at its left end. Its rows are half a cell high. */
static bool is_envelope(int column, int row)
{
    const double across = (column - 14) / 12.6;
    const double down = (row - 4.5) / 5;
    return across * across + down * down <= 1 ||
           (column < 4 && fabs(row - 4.5) < 4 - column * 0.6 && fabs(row - 4.5) > 2 - column);
}

static void draw_envelope(struct canvas *canvas, struct rect ship, int target)
{
    for (int row = 0; row < ENVELOPE_ROWS; row++)
        for (int column = 0; column < AIRSHIP_COLUMNS; column++) {
            const bool upper = is_envelope(column, 2 * row);
            const bool lower = is_envelope(column, 2 * row + 1);
            if (upper || lower)
                canvas_put(canvas, ship.x + column, ship.y + row,
                           upper && lower ? U'█'
                           : upper        ? U'▀'
                                          : U'▄',
                           ink(column / 3 % 2 ? STRIPE_INK : ENVELOPE_INK));
        }
    const struct rect sign = rect_of(ship.x + 9, ship.y + 1, SIGN_COLUMNS, MATHS_LARGE_ROWS);
    canvas_fill(canvas, sign, ' ', ink(COLOUR_TEXT));
    algebra_draw_maths(canvas, sign, bold(COLOUR_GOLD), phrase_of("%d", target).text);
}

static void draw_crate(struct canvas *canvas, struct rect slot, const struct ballast *ballast,
                       int kind)
{
    const int weight = algebra_crate_weight(ballast, &ballast->cargo, kind);
    const colour value = algebra_card_ink(kind);
    const bool is_unknown = crate_is_wild(ballast, kind) && !ballast->cargo.is_filled;
    const struct style style = weight < 0 ? bold(value) : reversed(value);
    write_format(canvas, slot.x, slot.y, style, weight < 0 ? "(%c )" : " %c  ", 'A' + kind);
    write_text(canvas, slot.x, slot.y + 1, style,
               is_unknown ? " ?  " : phrase_of(weight < 0 ? "%3d " : " %-3d", weight).text);
}

void algebra_draw_airship(struct canvas *canvas, struct rect ship, const struct ballast *ballast,
                          int count)
{
    const int hull_y = ship.y + AIRSHIP_ROWS - 1;
    draw_envelope(canvas, ship, ballast->target);
    canvas_fill(canvas, rect_of(ship.x + 1, hull_y, ship.w - 1, 1), U'▀', ink(HULL_INK));
    for (int i = 0; i <= HOLD_CRATES; i++) {
        const struct rect slot = algebra_airship_slot(ship, i);
        canvas_fill(canvas, rect_of(slot.x - 1, slot.y, 1, slot.h), U'│', ink(HULL_INK));
        if (i < count)
            draw_crate(canvas, slot, ballast, ballast->cargo.kinds[i]);
        else if (i < HOLD_CRATES)
            canvas_fill(canvas, slot, ' ', ink(HULL_INK));
    }
}

static void draw_sea(struct canvas *canvas, struct rect area, double drifted)
{
    for (int i = 0; i < area.w; i++)
        canvas_put(canvas, area.x + i, area.y + area.h - 1,
                   (i + (int)(drifted * 30)) % 6 < 3 ? U'▄' : U'▂', ink(SEA_INK));
}

void algebra_draw_sky(struct canvas *canvas, struct rect area, double drifted)
{
    for (int i = 0; i < area.w * area.h / 300; i++)
        write_text(canvas, area.x + wrap_int(37 * i - (int)(drifted * 40), area.w - 6),
                   area.y + 7 * i % max_int(1, area.h - 2), ink(COLOUR_FAINT), "░░░░░░");
    draw_sea(canvas, area, drifted);
}

void algebra_draw_flight(struct canvas *canvas, struct rect area, struct rect berth,
                         const struct ballast *ballast, double progress)
{
    const int excess = algebra_cargo_weight(ballast, &ballast->cargo) - ballast->target;
    const double fate = share_between(progress, SUSPENSE, 0.9);
    const int sea_y = area.y + area.h - 1;
    const int mast_x = area.x + area.w - 2;
    const int end_y = excess > 0   ? sea_y - ENVELOPE_ROWS + 1
                      : excess < 0 ? area.y - AIRSHIP_ROWS
                                   : berth.y;
    struct rect ship = berth;
    ship.x = round_int(
        lerp(berth.x, mast_x - ship.w, ease_in_out(progress) * (1 - 0.3 * fate * (excess != 0))));
    ship.y = round_int(lerp(berth.y, end_y, fate * fate));
    algebra_draw_sky(canvas, area, progress);
    canvas_fill(canvas, rect_of(mast_x, berth.y + 2, 1, sea_y - berth.y - 2), U'┃',
                ink(COLOUR_STEEL));
    canvas_put(canvas, mast_x, berth.y + 2, U'◎', bold(COLOUR_GOLD));
    const struct rect clip = canvas_clip(canvas, rect_of(area.x, area.y, area.w, area.h - 1));
    algebra_draw_airship(canvas, ship, ballast, ballast->cargo.count);
    canvas->clip = clip;
    if (excess > 0)
        draw_burst(canvas,
                   &(struct burst){plot_cell_centre(ship.x + ship.w / 2, sea_y - 1), 40, 12, 50,
                                   SEA_INK, U'•'},
                   share_between(progress, 0.75, 1));
}
