#include "games/plinko/view/quest_lift.h"

#include "games/plinko/view/quest_stage.h"
#include "gfx/easing.h"
#include "gfx/write.h"

enum { CAR_COLUMNS = 5, CAR_ROWS = 4 };

/* The share of the haul in which the car moves. In the rest, the passenger steps out or reels. */
static const double rising = 0.7;

/* Rows are those of the car's floor. It is not to scale, so that a near miss is plain to see. */
struct shaft {
    int x; /* of the car's left side */
    int ground, ledge, roof;
    struct rect rock; /* under the ledge */
};

static struct shaft shaft_in(struct rect area)
{
    struct shaft shaft = {area.x + 2, area.y + area.h - 1, .roof = area.y + 1 + CAR_ROWS};
    const int x = shaft.x + CAR_COLUMNS;
    shaft.ledge = shaft.roof + max_int(2, (shaft.ground - shaft.roof) / 4);
    shaft.rock = rect_of(x, shaft.ledge, area.x + area.w - x, shaft.ground - shaft.ledge + 1);
    return shaft;
}

static int stop_for(const struct shaft *shaft, const struct hoist *hoist, int pull)
{
    if (pull >= hoist->low)
        return pull > hoist->high ? shaft->roof : shaft->ledge;
    return (int)floor(lerp(shaft->ground, shaft->ledge + 2, (double)pull / hoist->low));
}

static void draw_ledge(const struct shaft *shaft, const struct hoist *hoist, bool is_reached,
                       struct canvas *canvas)
{
    struct rect rock = shaft->rock;
    const struct style style = bold(is_reached ? COLOUR_GOOD : PLINKO_TARGET);
    const struct phrase window = phrase_of("%d to %d", hoist->low, hoist->high);
    canvas_put(canvas, rock.x + rock.w - 2, rock.y - 1, U'★', bold(COLOUR_GOLD));
    canvas_fill(canvas, rect_take_top(&rock, 1), U'█', style);
    write_aligned(canvas, rect_take_top(&rock, 1), ALIGN_CENTRE, style,
                  write_width(canvas, window.text) <= rock.w
                      ? window.text
                      : phrase_of("%d-%d", hoist->low, hoist->high).text);
    write_aligned(canvas, rect_take_top(&rock, 1), ALIGN_CENTRE, ink(PLINKO_TARGET), "balls");
    canvas_fill(canvas, rock, U'░', ink(colour_mix(PLINKO_PAPER, PLINKO_TARGET, 0.4)));
}

/* Three columns wide, standing on `floor_y`. */
static void draw_passenger(int x, int floor_y, const char *head, const char *body,
                           struct canvas *canvas)
{
    write_text(canvas, x, floor_y - 2, bold(COLOUR_BRIGHT), head);
    write_text(canvas, x, floor_y - 1, bold(PLINKO_RIGHT), body);
}

void plinko_draw_lift(const struct quest_scene *quest, struct rect area, int beam_y, double hauled,
                      struct canvas *canvas)
{
    const struct hoist *hoist = quest->board;
    const struct shaft shaft = shaft_in(area);
    const struct style rope = ink(COLOUR_MUTED);
    const int stop = stop_for(&shaft, hoist, plinko_hoist_pull(hoist));
    const double risen = fmin(1, hauled / rising);
    const int y =
        round_int(lerp(shaft.ground, stop, stop == shaft.roof ? risen * risen : ease_out(risen)));
    const bool has_arrived = risen == 1 && stop == shaft.ledge;
    const bool has_banged = risen == 1 && stop == shaft.roof;
    const int middle = shaft.x + CAR_COLUMNS / 2;

    canvas_fill(canvas, rect_of(shaft.x, area.y + 1, area.w - 2, 1), U'▓',
                ink(has_banged ? COLOUR_WARN : PLINKO_WALL));
    write_text(canvas, area.x, area.y, rope, "╭─◎─╮");
    canvas_fill(canvas, rect_of(area.x, area.y + 1, 1, beam_y - area.y - 1), U'│', rope);
    canvas_put(canvas, area.x, beam_y, U'╯', rope);
    canvas_fill(canvas, rect_of(middle, area.y + 1, 1, y - CAR_ROWS - area.y), U'│', rope);
    draw_ledge(&shaft, hoist, has_arrived, canvas);
    canvas_box(canvas, rect_of(shaft.x, y + 1 - CAR_ROWS, CAR_COLUMNS, CAR_ROWS), false,
               ink(COLOUR_GOLD));
    canvas_put(canvas, middle, y + 1 - CAR_ROWS, U'┴', ink(COLOUR_GOLD));
    if (has_banged)
        write_text(canvas, shaft.rock.x + 1, y + 1 - CAR_ROWS, bold(COLOUR_WARN), "BANG!");
    if (!has_arrived) {
        draw_passenger(shaft.x + 1, y,
                       has_banged    ? "*o*"
                       : hauled == 1 ? " o?"
                                     : " o ",
                       "/█\\", canvas);
        return;
    }
    const int walked = round_int((CAR_COLUMNS + 1) * (hauled - rising) / (1 - rising));
    canvas_fill(canvas, rect_of(shaft.rock.x - 1, y - 2, 1, 2), ' ', rope);
    draw_passenger(shaft.x + 1 + walked, y, "\\o/", " █ ", canvas);
    plinko_stage_celebrate(quest, plot_cell_centre(shaft.rock.x + shaft.rock.w / 2, y - 2), canvas);
}
