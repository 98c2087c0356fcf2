#include "games/algebra/view/quests/treetop.h"

#include "games/algebra/view/quests/picture.h"
#include "gfx/write.h"
#include "ui/effects.h"

#define COLOUR_WOOD RGB(0xc08850)
#define COLOUR_LEAF RGB(0x3faf6f)

enum {
    SCENE_COLUMNS = 96,
    DEED_COLUMNS = 8,
    NEST_COLUMNS = 11,
    FORK_COLUMNS = 3,
    PITCH_MAX = 5,
    PECKS = 3
};

/* When the bird has reached the branch, and when what happens there is over. */
#define ARRIVED 0.3
#define SETTLED 0.75

static struct rect scene_of(struct rect area)
{
    return rect_centred(area, SCENE_COLUMNS, BRANCHES * PITCH_MAX);
}

struct rect algebra_branch_place(struct rect area, int index)
{
    area = scene_of(area);
    const int pitch = area.h / BRANCHES;
    const int left = BIRD_COLUMNS + FORK_COLUMNS;
    const int top = area.y + (area.h - (BRANCHES - 1) * pitch - 1) / 2;
    return rect_of(area.x + left, top + index * pitch, area.w - left - NEST_COLUMNS, 2);
}

static int wood_row(struct rect area, int index)
{
    return algebra_branch_place(area, index).y + 1;
}

/* How far the branch that held has come towards being the bird's perch. */
static double moving_on(const struct treetop *top)
{
    const bool holds = top->is_flying && (top->flight == FLIGHT_HOP || top->flight == FLIGHT_CATCH);
    return holds ? ease_in_out(share_between(top->progress, SETTLED, 1)) : 0;
}

static void draw_worm(struct canvas *canvas, int from_x, int end_x, int y, double wriggle)
{
    for (int x = from_x; x < end_x; x++)
        canvas_put(canvas, x, y,
                   x + 1 == end_x                 ? U'◉'
                   : canvas->tier != GLYPHS_FULL  ? '~'
                   : sin(2 * x + 9 * wriggle) > 0 ? U'▀'
                                                  : U'▄',
                   bold(COLOUR_WORM));
}

static void draw_fork(struct canvas *canvas, struct rect area)
{
    const int x = algebra_branch_place(area, 0).x - 1;
    const int middle = wood_row(area, 1);
    const int left = scene_of(area).x;
    canvas_fill(canvas, rect_of(left, middle, x - left, 1), U'━', ink(COLOUR_WOOD));
    for (int y = wood_row(area, 0); y <= wood_row(area, BRANCHES - 1); y++)
        canvas_put(canvas, x, y, U'█', ink(COLOUR_WOOD));
}

/* A broken one hangs by `droop` rows at its tip. */
static void draw_wood(struct canvas *canvas, struct rect place, double droop)
{
    const int y = place.y + 1;
    const int whole = droop > 0 ? place.w - DEED_COLUMNS : place.w - 3;
    canvas_fill(canvas, rect_of(place.x, y, whole, 1), droop > 0 ? U'╌' : U'━', ink(COLOUR_WOOD));
    if (droop > 0) {
        struct pen pen = pen_solid(COLOUR_WOOD);
        plot_line(
            canvas, &pen, plot_cell_centre(place.x + whole, y),
            vec_add(plot_cell_centre(place.x + place.w - 3, y), vec_of(0, DOTS_DOWN * droop)));
        return;
    }
    write_text(canvas, place.x + whole, y, ink(COLOUR_LEAF), "▓▒");
    write_text(canvas, place.x + whole, y - 1, ink(COLOUR_LEAF), "▒░");
}

/* Returns the column after its line. */
static int draw_branch(struct canvas *canvas, struct rect place, const struct treetop *top,
                       int index)
{
    const struct perch *perch = &top->tree->perches[top->perch];
    const struct branch *branch = &perch->branches[index];
    const bool is_picked = index == top->pick;
    const bool is_tried = is_picked && top->is_flying;
    const double shown = is_tried ? share_between(top->progress, SUSPENSE, SETTLED) : 0;
    const bool is_mended = top->flight == FLIGHT_CATCH && shown > 0;
    const double droop = is_tried && top->flight == FLIGHT_SNAP
                             ? ease_spring(shown)
                             : perch->snapped[index] && !is_mended;
    draw_wood(canvas, place, shown > 0 || !is_tried || top->flight != FLIGHT_SNAP ? droop : 0);
    if (is_picked)
        canvas_fill(canvas, rect_of(place.x, place.y, place.w - 3, 1), ' ',
                    (struct style){COLOUR_TEXT, COLOUR_PANEL, 0});
    write_text(canvas, place.x, place.y, bold(COLOUR_GOLD), is_picked ? "▸" : " ");
    algebra_write_maths(canvas, place.x + 1, place.y, bold(COLOUR_OPERATION),
                        algebra_deed_text(branch->deed).text);
    const bool is_proved = is_mended || (top->flight == FLIGHT_HOP && shown > 0);
    const int end_x =
        algebra_write_maths(canvas, place.x + DEED_COLUMNS, place.y,
                            is_proved   ? bold(COLOUR_GOOD)
                            : droop > 0 ? ink(COLOUR_BAD)
                            : is_picked ? bold(COLOUR_BRIGHT)
                                        : ink(COLOUR_TEXT),
                            algebra_tree_line_text(is_mended ? branch->sound : branch->shown).text);
    if (droop > 0)
        draw_worm(canvas, place.x + DEED_COLUMNS, place.x + DEED_COLUMNS + 4, place.y + 1,
                  top->wriggle);
    return end_x;
}

/* Returns the column after the picked line. */
static int draw_branches(struct canvas *canvas, struct rect area, const struct treetop *top)
{
    const struct rect picked = algebra_branch_place(area, top->pick);
    const double gone = moving_on(top);
    if (gone > 0) {
        const int shift = round_int(gone * (picked.w - 3));
        const int y = round_int(lerp(picked.y, algebra_branch_place(area, 1).y, gone));
        const struct rect clip = canvas_clip(canvas, scene_of(area));
        const int end_x =
            draw_branch(canvas, rect_of(picked.x - shift, y, picked.w, picked.h), top, top->pick);
        canvas->clip = clip;
        return end_x + shift;
    }
    draw_fork(canvas, area);
    for (int i = 0; i < BRANCHES; i++)
        if (i != top->pick)
            draw_branch(canvas, algebra_branch_place(area, i), top, i);
    return draw_branch(canvas, picked, top, top->pick);
}

/* It flies out to the branch, and pecks or lands. */
static struct vec bird_at(struct rect area, const struct treetop *top, int line_end)
{
    const struct vec home = vec_of(scene_of(area).x + BIRD_COLUMNS - 1, wood_row(area, 1) - 2);
    if (!top->is_flying)
        return home;
    const struct rect place = algebra_branch_place(area, top->pick);
    const struct vec there =
        vec_of(min_int(line_end + BIRD_COLUMNS, place.x + place.w), place.y - 1);
    const double out = ease_in_out(top->progress / ARRIVED);
    const double back = ease_in_out(share_between(top->progress, SETTLED, 1));
    const double tried = share_between(top->progress, ARRIVED, SUSPENSE);
    const double shown = share_between(top->progress, SUSPENSE, SETTLED);
    struct vec at = vec_lerp(home, there, out - back);
    at.y -= ease_there_and_back(out);
    if (top->flight >= FLIGHT_CATCH)
        at.y += fabs(sin(PECKS * PI * tried));
    if (top->flight == FLIGHT_SNAP)
        at.y += 3 * ease_there_and_back(shown);
    return at;
}

static void draw_chick(struct canvas *canvas, int x, int y, bool is_fed, double wriggle)
{
    const bool gapes = sin(7 * wriggle + x) > -0.3;
    write_text(canvas, x, y, bold(COLOUR_GOLD), is_fed ? "(^^)" : gapes ? "(\\/)" : "(oo)");
}

static void draw_nest(struct canvas *canvas, struct rect column, const struct treetop *top,
                      int worms)
{
    const int hops = top->perch + (moving_on(top) > 0);
    const int left = top->tree->hops_allowed - hops;
    write_format(canvas, column.x, column.y, bold(left > 1 ? COLOUR_TEXT : COLOUR_WARN),
                 "%d hop%s left", left, left == 1 ? "" : "s");
    for (int i = 0; i < top->tree->hops_allowed; i++)
        canvas_put(canvas, column.x + i, column.y + 1, i < left ? U'●' : U'·', ink(COLOUR_WARN));
    const int y = column.y + column.h - 2;
    if (worms < CHICKS)
        write_aligned(canvas, rect_of(column.x, y - 1, column.w, 1),
                      worms ? ALIGN_RIGHT : ALIGN_CENTRE, ink(COLOUR_GOLD),
                      worms ? "and me" : "feed us!");
    for (int i = 0; i < CHICKS; i++) {
        if (i < worms)
            draw_worm(canvas, column.x + 1 + 5 * i, column.x + 4 + 5 * i, y - 1, top->wriggle);
        draw_chick(canvas, column.x + 1 + 5 * i, y, i < worms, top->wriggle);
    }
    write_text(canvas, column.x, y + 1, ink(COLOUR_WOOD), "╲▓▒▓▒▓▒▓▒▓╱");
}

/* The way that the bird came, as the working that it is. */
static void draw_way_home(struct canvas *canvas, struct rect area, const struct treetop *top)
{
    const struct tree *tree = top->tree;
    const struct rect scene = scene_of(area);
    const int first = max_int(0, tree->hops + 1 - scene.h);
    int y = scene.y + (scene.h - (tree->hops + 1 - first)) / 2;
    for (int i = first; i <= tree->hops; i++, y++) {
        const int end_x = algebra_write_maths(
            canvas, scene.x + DEED_COLUMNS, y,
            i == tree->hops ? bold(COLOUR_GOOD) : ink(COLOUR_TEXT), tree->desk.lines[i]);
        if (i == 0)
            continue;
        const struct perch *from = &tree->perches[i - 1];
        algebra_write_maths(canvas, scene.x + 1, y, ink(COLOUR_OPERATION),
                            algebra_deed_text(from->branches[from->left_by].deed).text);
        if (tree->perches[i].worms > from->worms)
            draw_worm(canvas, end_x + 1, end_x + 4, y, top->wriggle);
    }
    const int nest_x = scene.x + scene.w - NEST_COLUMNS;
    algebra_draw_bird(canvas, nest_x - 1 - round_int(12 * (1 - ease_out(top->homecoming))),
                      wood_row(area, BRANCHES - 1) - 1);
    if (top->prize != NO_PRIZE)
        algebra_draw_prize(canvas,
                           rect_of(nest_x - BIRD_COLUMNS - PRIZE_COLUMNS - 1,
                                   wood_row(area, BRANCHES - 1) + 1 - PRIZE_ROWS, PRIZE_COLUMNS,
                                   PRIZE_ROWS),
                           top->prize, top->homecoming);
}

void algebra_draw_treetop(struct canvas *canvas, struct rect area, const struct treetop *top)
{
    const struct rect scene = scene_of(area);
    const struct perch *perch = &top->tree->perches[top->perch];
    const bool catches = top->is_flying && top->flight == FLIGHT_CATCH;
    const int top_row = algebra_branch_place(area, 0).y;
    const struct rect nest = rect_of(scene.x + scene.w - NEST_COLUMNS, top_row, NEST_COLUMNS,
                                     wood_row(area, BRANCHES - 1) + 1 - top_row);
    draw_nest(canvas, nest, top, perch->worms + (catches && top->progress >= SETTLED));
    if (algebra_tree_steps(perch->line) == 0) {
        draw_way_home(canvas, area, top);
        return;
    }
    const int line_end = draw_branches(canvas, area, top);
    const struct vec bird = bird_at(area, top, line_end);
    algebra_draw_bird(canvas, round_int(bird.x), round_int(bird.y));
    const double carried = catches ? share_between(top->progress, SUSPENSE, SETTLED) : 0;
    if (carried > 0 && carried < 1) {
        const struct vec from = vec_of(line_end + 1, algebra_branch_place(area, top->pick).y);
        const struct vec to =
            vec_of(nest.x + 1 + 5 * min_int(perch->worms, CHICKS - 1), nest.y + nest.h - 3);
        const struct vec at = vec_lerp(from, to, ease_in_out(carried));
        draw_burst(
            canvas,
            &(struct burst){plot_cell_centre(line_end, (int)from.y), 24, 6, 18, COLOUR_WORM, U'•'},
            carried);
        draw_worm(canvas, round_int(at.x), round_int(at.x) + 4,
                  round_int(at.y - 2 * ease_there_and_back(carried)), top->progress * 3);
    }
    if (top->is_flying && top->ends_in_dark && top->progress >= SETTLED)
        canvas_dim(canvas, area);
}
