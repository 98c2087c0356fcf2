#include "games/algebra/view/quests/riverside.h"

#include "games/algebra/view/quests/sprites.h"
#include "games/algebra/view/view.h"
#include "gfx/easing.h"
#include "gfx/write.h"
#include "ui/effects.h"

#define GRASS RGB(0x5faf00)
#define RIPPLE RGB(0x5fafff)

enum { BANK_COLUMNS = 3, SCALE_MAX = 6, SAMPLES = 48, HOP_ROWS = 3, OUT_OF_SIGHT = 100 };

/* Shares of a waking, and of a wrong answer's test. */
static const double risen_by = 0.4, hopped_by = 0.6, sunk_by = 0.8;

struct riverside {
    struct canvas *canvas;
    const struct river *river;
    struct rect area;
    int surface, scale; /* a row, and the columns to a unit */
};

colour algebra_serpent_ink(int serpent)
{
    static const colour inks[SERPENTS] = {COLOUR_LETTER, COLOUR_OPERATION, RGB(0xffaf5f),
                                          RGB(0xafafff)};
    return inks[serpent];
}

/* `height` is in rows above the surface. */
static struct vec dots_of(const struct riverside *side, double x, double height)
{
    return vec_add(plot_cell_centre(side->area.x + side->area.w / 2, side->surface),
                   vec_of(clamp(x, -OUT_OF_SIGHT, OUT_OF_SIGHT) * side->scale * DOTS_ACROSS,
                          -height * DOTS_DOWN));
}

static int column_of(const struct riverside *side, double x)
{
    return plot_column(dots_of(side, x, 0));
}

static int sky_rows(const struct riverside *side)
{
    return side->surface - side->area.y;
}

static int depth_rows(const struct riverside *side)
{
    return side->area.h - sky_rows(side) - 1;
}

static void draw_water(const struct riverside *side)
{
    const struct rect area = side->area;
    const int reach = side->river->reach;
    const int left = column_of(side, -reach);
    const int right = column_of(side, reach);
    canvas_fill(side->canvas, rect_of(area.x, side->surface + 1, area.w, area.h), ' ',
                (struct style){COLOUR_TEXT, RIVER_WATER, 0});
    canvas_fill(side->canvas, rect_of(left, side->surface, right - left, 1), U'─', ink(RIPPLE));
    for (int x = 1 - reach; x < reach; x++)
        canvas_put(side->canvas, column_of(side, x), side->surface, U'┬', ink(RIPPLE));
    canvas_fill(side->canvas, rect_of(area.x, side->surface, left - area.x + 1, 1), U'█',
                ink(GRASS));
    canvas_fill(side->canvas, rect_of(right, side->surface, area.w, 1), U'█', ink(GRASS));
    write_text(side->canvas, right + 1, side->surface - 1, bold(COLOUR_GOLD), "|▶");
}

/* Its parabola comes up from the deep, until it cuts the surface at its roots. Only the heights are
 * not to scale. Returns where its head is. */
static struct vec draw_serpent(const struct riverside *side, int index, double risen)
{
    const struct rational *roots = side->river->serpents[index].roots;
    const double middle = (rational_real(roots[0]) + rational_real(roots[1])) / 2;
    const double half = rational_real(roots[1]) - middle;
    const double depth = fmax(1, depth_rows(side) * (0.6 + 0.1 * index));
    const double overhang = fmin(half * (sqrt(1 + (sky_rows(side) - 1) / depth) - 1),
                                 side->river->reach - middle - half);
    const double below = (1 - ease_out(risen)) * side->area.h;
    struct pen pen = pen_solid(algebra_serpent_ink(index));
    struct vec at = {0};
    for (int i = 0; i <= SAMPLES; i++) {
        const double along = (half + overhang) * (2.0 * i / SAMPLES - 1);
        const struct vec next =
            dots_of(side, middle + along, depth * (along * along / (half * half) - 1) - below);
        plot_line(side->canvas, &pen, i ? at : next, next);
        if (side->canvas->tier == GLYPHS_FULL && i)
            plot_line(side->canvas, &pen, vec_add(at, vec_of(0, 1)), vec_add(next, vec_of(0, 1)));
        at = next;
    }
    return at;
}

/* On the first row of the water where it touches no other number. */
static void write_number(const struct riverside *side, struct rational x, struct style style,
                         int rows)
{
    const struct phrase label = algebra_rational_text(x, false);
    const int width = write_width(side->canvas, label.text);
    const int left = column_of(side, rational_real(x)) - width / 2;
    for (int y = side->surface + 1; y <= side->surface + rows; y++) {
        bool is_free = true;
        for (int column = left - 1; column <= left + width; column++) {
            const struct cell *cell = canvas_cell(side->canvas, column, y);
            is_free &= !cell || !(cell->style.flags & STYLE_BOLD) || cell->glyph > '9';
        }
        if (is_free) {
            /* A serpent beside it would pass for a minus or a point. */
            canvas_fill(side->canvas, rect_of(left - 1, y, width + 2, 1), ' ', ink(RIPPLE));
            write_text(side->canvas, left, y, style, label.text);
            return;
        }
    }
}

static void draw_stone(const struct riverside *side, double x, double height, colour value)
{
    const struct vec at = dots_of(side, x, height);
    write_text(side->canvas, plot_column(at) - (side->scale > 2), plot_row(at), ink(value),
               side->scale > 2 ? "▄█▄" : "█");
}

static void draw_stones(const struct riverside *side, const struct roots *roots, int woken)
{
    const struct river *river = side->river;
    struct stones drawn = {0};
    for (int i = 0; i < river->rock_count; i++) {
        draw_stone(side, river->rocks[i], 0, COLOUR_STEEL);
        write_number(side, rational_whole(river->rocks[i]), bold(COLOUR_BRIGHT), 1);
    }
    for (int way = -1; way <= 1; way += 2)
        write_number(side, rational_whole((int64_t)way * river->reach), bold(COLOUR_BRIGHT), 1);
    for (int i = 0; i < 2 * woken; i++) {
        const struct rational root = river->serpents[roots->hand.solved[i / 2]].roots[i % 2];
        const colour value = algebra_serpent_ink(roots->hand.solved[i / 2]);
        bool is_new = true;
        for (int k = 0; k < drawn.count; k++)
            is_new &= !algebra_rational_equal(drawn.at[k], root);
        drawn.at[drawn.count++] = root;
        draw_stone(side, rational_real(root), 0, value);
        if (is_new)
            write_number(side, root, bold(value), 3);
    }
}

/* Such as "4 1/2", which is easier than 9/2 to hold against a hop. */
static struct phrase mixed_text(struct rational length)
{
    const struct rational part = {length.top % length.bottom, length.bottom};
    return phrase_of("%d%s%s", (int)(length.top / length.bottom), part.top ? " " : "",
                     part.top ? algebra_rational_text(part, false).text : "");
}

/* Over each stretch that is too long to hop. */
static void draw_gaps(const struct riverside *side, const struct stones *stones)
{
    const struct river *river = side->river;
    const struct style style = ink(COLOUR_WARN);
    for (struct rational from = rational_whole(-river->reach), to; !rational_is(from, river->reach);
         from = to) {
        to = algebra_stones_next(stones, from);
        const struct rational gap = algebra_rational_sub(to, from);
        if (algebra_rational_compare(gap, rational_whole(river->hop)) <= 0)
            continue;
        const int left = column_of(side, rational_real(from)) + 1;
        const struct rect row =
            rect_of(left, side->surface - 1, column_of(side, rational_real(to)) - left, 1);
        canvas_fill(side->canvas, row, U'╌', style);
        canvas_put(side->canvas, row.x, row.y, U'◂', style);
        canvas_put(side->canvas, row.x + row.w - 1, row.y, U'▸', style);
        /* The frog may sit over its start. */
        const int covered = FROG_COLUMNS / 2;
        struct phrase label = phrase_of(" gap %s ", mixed_text(gap).text);
        if (write_width(side->canvas, label.text) > row.w - covered)
            label = mixed_text(gap);
        write_text(side->canvas,
                   row.x + max_int(covered, (row.w - write_width(side->canvas, label.text)) / 2),
                   row.y, style, label.text);
    }
}

static void draw_frog(const struct riverside *side, double x, double height)
{
    const struct vec at = dots_of(side, x, height + 1);
    if (sky_rows(side) >= FROG_ROWS)
        algebra_draw_frog(side->canvas, plot_column(at) - FROG_COLUMNS / 2,
                          plot_row(at) - FROG_ROWS + 1);
    else
        write_text(side->canvas, plot_column(at) - 1, plot_row(at), bold(COLOUR_WORM), "@_@");
}

static void draw_hopping(const struct riverside *side, struct rational from,
                         const struct stones *hops, double share)
{
    const int done = (int)(share * hops->count);
    const double start = rational_real(done > 0 ? hops->at[done - 1] : from);
    const double flown = share * hops->count - done;
    draw_frog(side, done < hops->count ? lerp(start, rational_real(hops->at[done]), flown) : start,
              clamp_int(sky_rows(side) - FROG_ROWS, 0, HOP_ROWS) * ease_there_and_back(flown));
}

static void draw_splash(const struct riverside *side, double x, double progress)
{
    draw_burst(side->canvas, &(struct burst){dots_of(side, x, 0), 14, 4, 16, COLOUR_BRIGHT, U'•'},
               progress);
}

/* Every false stone sinks alike, however near it is to a root. */
static void draw_claimed(const struct riverside *side, const struct river_moment *moment)
{
    const double fallen = share_between(moment->trying, 0, STONES_FALLEN);
    const double sunk = share_between(moment->trying, hopped_by, sunk_by);
    for (int i = 0; i < moment->claimed.count; i++) {
        const double x = rational_real(moment->claimed.at[i]);
        const bool sinks = moment->false_stones >> i & 1 && sunk > 0;
        if (sinks && sunk >= 1)
            canvas_put(side->canvas, column_of(side, x), side->surface, algebra_cross(side->canvas),
                       bold(COLOUR_BAD));
        else
            draw_stone(side, x,
                       sinks ? -sunk * depth_rows(side) : sky_rows(side) * (1 - fallen * fallen),
                       sinks ? COLOUR_BAD : COLOUR_GOLD);
        write_number(side, moment->claimed.at[i], bold(sinks ? COLOUR_BAD : COLOUR_GOLD), 2);
        if (sinks)
            draw_splash(side, x, share_between(moment->trying, hopped_by, 1));
    }
}

/* The frog trusts the claimed stones. If it gets as far as a false one, it goes under and swims
 * back. */
static void draw_ducking(const struct riverside *side, struct stones stones, struct rational from,
                         const struct river_moment *moment)
{
    const struct stones sound = stones;
    for (int i = 0; i < moment->claimed.count; i++)
        stones.at[stones.count++] = moment->claimed.at[i];
    struct stones hops = algebra_river_hops(side->river, &stones, from);
    int ducked = 0;
    for (int hop = hops.count; hop > 0; hop--) {
        bool is_false = false;
        for (int i = 0; i < moment->claimed.count; i++)
            is_false |= moment->false_stones >> i & 1 &&
                        algebra_rational_equal(moment->claimed.at[i], hops.at[hop - 1]);
        for (int i = 0; i < sound.count; i++)
            is_false &= !algebra_rational_equal(sound.at[i], hops.at[hop - 1]);
        ducked = is_false ? hop : ducked;
    }
    hops.count = ducked;
    if (ducked == 0 || moment->trying >= 1)
        draw_frog(side, rational_real(from), 0);
    else if (moment->trying < hopped_by)
        draw_hopping(side, from, &hops, share_between(moment->trying, STONES_FALLEN, hopped_by));
    else
        draw_frog(side,
                  lerp(rational_real(hops.at[ducked - 1]), rational_real(from),
                       share_between(moment->trying, sunk_by, 1)),
                  -3 * share_between(moment->trying, hopped_by, sunk_by));
}

void algebra_draw_river(struct canvas *canvas, struct rect area, int surface,
                        const struct roots *roots, const struct river_moment *moment)
{
    const struct river *river = &roots->river;
    const struct riverside side = {
        canvas, river, area, surface,
        clamp_int((area.w - 2 * BANK_COLUMNS - 1) / (2 * river->reach), 1, SCALE_MAX)};
    const struct stones stones =
        algebra_river_stones(river, algebra_hand_solved(&roots->hand, moment->woken));
    const struct rect clip = canvas_clip(canvas, area);
    const bool is_still =
        moment->waking >= 1 && (moment->claimed.count == 0 || moment->trying >= 1);
    draw_water(&side);
    struct vec heads[AWAKE_MAX];
    const int shown = depth_rows(&side) > 1 ? moment->woken : 0;
    for (int i = 0; i < shown; i++)
        heads[i] = draw_serpent(&side, roots->hand.solved[i],
                                i + 1 < shown ? 1 : share_between(moment->waking, 0, risen_by));
    for (int i = 0; i < shown; i++)
        write_text(canvas, plot_column(heads[i]) - 1, plot_row(heads[i]),
                   bold(algebra_serpent_ink(roots->hand.solved[i])), "(◉)<");
    if (is_still)
        draw_gaps(&side, &stones);
    draw_stones(&side, roots, moment->woken);
    draw_claimed(&side, moment);
    write_number(&side, rational_whole(0), ink(RIPPLE), 1);
    if (moment->waking < 1) {
        const struct rational from = algebra_roots_frog(roots, moment->woken - 1);
        const struct stones hops = algebra_river_hops(river, &stones, from);
        draw_hopping(&side, from, &hops, share_between(moment->waking, risen_by, 1));
    } else {
        draw_ducking(&side, stones, algebra_roots_frog(roots, moment->woken), moment);
    }
    canvas->clip = clip;
}
