#include "games/plinko/view/quest_till.h"

#include "gfx/write.h"

/* The way to a profit climbs this share of the graph's height. */
static const double climb = 0.4;

/* The share of the height that the till strays by. It tells a loss from too small a profit, but not
 * by how much, which would give the answer away. */
static double room_to_stray(const struct stall *stall, double takings)
{
    if (stall->profit == 0)
        return 0.5;
    return takings < -0.01 ? 0.65 : takings < 0.01 ? climb : 0.25;
}

void plinko_till_count(struct till *till, const struct stage *stage, const struct stall *stall)
{
    const double aim = exact_value(stall->price) - (double)stall->profit / stall->customers;
    double reach = 1;
    int paid = 0;
    for (int i = 1; i <= stage->loaded; i++) {
        paid += stall->piles[plinko_path_column(stage->paths[i - 1], stall->machine.board.rows)];
        till->ahead[i] = i * aim - paid;
        reach = fmax(reach, fabs(till->ahead[i]));
    }
    till->scale = room_to_stray(stall, till->ahead[stage->loaded] + stall->profit) / reach;
    if (stall->machine.run == RUN_RIGHT && stall->profit > 0)
        till->scale = fmin(till->scale, climb / stall->profit);
}

static struct vec place_of(const struct stall *stall, struct rect area, int customers, double above)
{
    const double along = (double)customers / stall->customers;
    const double height = 0.5 + (stall->profit > 0 ? climb * (along - 0.5) : 0) + above;
    return vec_of(area.x * DOTS_ACROSS + (area.w * DOTS_ACROSS - 1.0) * along,
                  area.y * DOTS_DOWN + 0.5 + (area.h * DOTS_DOWN - 1) * (1 - clamp(height, 0, 1)));
}

static struct phrase title_of(const struct till *till, const struct stall *stall, int played)
{
    if (played < stall->customers)
        return phrase_of(" Till ");
    if (stall->machine.run == RUN_RIGHT)
        return phrase_of(" Till %d ", stall->profit);
    return phrase_of(till->ahead[played] > 0 ? " Till over " : " Till short ");
}

void plinko_till_draw(const struct till *till, const struct stage *stage,
                      const struct quest_scene *quest, struct rect box, struct canvas *canvas)
{
    const struct stall *stall = quest->board;
    const struct rect area = rect_inset(box, 1, 1);
    const int played = stage->cascade.landed;
    const bool has_missed = stall->machine.run == RUN_WRONG && played == stall->customers;
    const struct vec aim = place_of(stall, area, stall->customers, 0);
    struct vec last = place_of(stall, area, 0, 0);
    struct pen pen = pen_dashed(PLINKO_TARGET, 2, 2);
    canvas_box(canvas, box, false, ink(COLOUR_FAINT));
    plot_line(canvas, &pen, last, aim);
    pen = pen_solid(COLOUR_GOLD);
    for (int i = 0; i < played;) {
        i = min_int(played, i + max_int(1, stall->customers / max_int(1, area.w)));
        const struct vec next = place_of(stall, area, i, till->ahead[i] * till->scale);
        plot_line(canvas, &pen, last, next);
        last = next;
    }
    canvas_put(canvas, area.x + area.w, plot_row(aim), U'◀', bold(PLINKO_TARGET));
    write_text(canvas, area.x, box.y, bold(has_missed ? COLOUR_WARN : COLOUR_GOLD),
               title_of(till, stall, played).text);
    write_aligned(canvas, rect_inset(box, 1, 0), ALIGN_RIGHT, ink(PLINKO_TARGET),
                  phrase_of(" aim %d ", stall->profit).text);
    write_format(canvas, area.x, area.y + area.h, ink(COLOUR_MUTED), " %d of %d played ", played,
                 stall->customers);
    plinko_stage_celebrate(quest, aim, canvas);
}
