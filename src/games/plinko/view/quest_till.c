#include "games/plinko/view/quest_till.h"

#include "gfx/write.h"

void plinko_till_count(struct till *till, const struct stage *stage, const struct stall *stall)
{
    const double price = exact_value(stall->price);
    int paid = 0;
    till->reach = 1;
    for (int i = 1; i <= stage->loaded; i++) {
        paid += stall->piles[plinko_path_column(stage->paths[i - 1], stall->machine.board.rows)];
        till->after[i] = i * price - paid;
        till->reach = fmax(till->reach, fmax(-till->after[i], till->after[i] - stall->profit));
    }
}

/* The scale is the same above and below the aim, so it does not tell where the night will end. */
static struct vec place_of(const struct till *till, const struct stall *stall, struct rect area,
                           int customers, double coins)
{
    const double reach = fmax(1, till->reach);
    return vec_of(area.x * DOTS_ACROSS +
                      (area.w * DOTS_ACROSS - 1.0) * customers / stall->customers,
                  area.y * DOTS_DOWN + 0.5 +
                      (area.h * DOTS_DOWN - 1) * (stall->profit + reach - coins) /
                          (stall->profit + 2 * reach));
}

void plinko_till_draw(const struct till *till, const struct stage *stage,
                      const struct quest_scene *quest, struct rect box, struct canvas *canvas)
{
    const struct stall *stall = quest->board;
    const struct rect area = rect_inset(box, 1, 1);
    const int played = stage->cascade.landed;
    const bool has_missed = stall->machine.run == RUN_WRONG && played == stall->customers;
    const struct vec aim = place_of(till, stall, area, stall->customers, stall->profit);
    struct vec last = place_of(till, stall, area, 0, 0);
    struct pen pen = pen_dashed(PLINKO_TARGET, 2, 2);
    canvas_box(canvas, box, false, ink(COLOUR_FAINT));
    plot_line(canvas, &pen, last, aim);
    pen = pen_solid(COLOUR_GOLD);
    for (int i = 0; i < played;) {
        i = min_int(played, i + max_int(1, stall->customers / max_int(1, area.w)));
        const struct vec next = place_of(till, stall, area, i, till->after[i]);
        plot_line(canvas, &pen, last, next);
        last = next;
    }
    canvas_put(canvas, area.x + area.w, plot_row(aim), U'◀', bold(PLINKO_TARGET));
    /* The size of a miss would give the answer away. */
    if (has_missed)
        write_text(canvas, area.x, box.y, bold(COLOUR_WARN),
                   till->after[played] > stall->profit ? " Till over " : " Till short ");
    else
        write_format(canvas, area.x, box.y, bold(COLOUR_GOLD), " Till %d ",
                     round_int(till->after[played]));
    write_aligned(canvas, rect_inset(box, 1, 0), ALIGN_RIGHT, ink(PLINKO_TARGET),
                  phrase_of(" aim %d ", stall->profit).text);
    write_format(canvas, area.x, area.y + area.h, ink(COLOUR_MUTED), " %d of %d played ", played,
                 stall->customers);
    plinko_stage_celebrate(quest, aim, canvas);
}
