#include "games/money/view/table.h"

#include "gfx/easing.h"
#include "gfx/solid.h"
#include "gfx/write.h"

#include <stdlib.h>

#define CLOTH_EDGE RGB(0x00875f)
#define CUP RGB(0xd70000)
#define CUP_BEHIND RGB(0x870000)
#define CUP_IN_FRONT RGB(0xff5f5f)
#define CUP_LIT RGB(0xff875f)
#define BAG COLOUR_GOLD

enum { MINIATURE_BELOW_ROWS = 10, DETAIL_FROM_HALF_ROWS = 8 };

static const double cup_top_share = 0.58; /* of its width at the rim */

/* A picture this small has no labels, and the cups take all of it. */
static struct table lay_out_miniature(struct rect area, int shells)
{
    struct table table = {.area = area, .shells = shells, .sway = 1};
    table.pitch = floor(fmin((double)area.w / shells, area.h * 1.6));
    table.cup_width = floor(table.pitch * 0.9);
    table.cup_height = area.h;
    table.lift = area.h - 1;
    table.floor = 2 * (area.y + area.h) - 1;
    return table;
}

struct table money_table_lay_out(struct rect area, int shells)
{
    if (area.h < MINIATURE_BELOW_ROWS)
        return lay_out_miniature(area, shells);
    struct table table = {.area = area, .shells = shells};
    table.pitch = floor(fmin(area.w / (shells + 0.1), area.h * 1.35));
    const double width = fmin(table.pitch * 0.8, area.h * 0.85);
    table.cup_width = 2 * floor(width / 2);
    table.cup_height = max_int(4, 2 * round_int(fmin(table.cup_width * 0.5, area.h * 0.4)));
    table.sway = clamp_int(area.h / 6, 1, table.cup_height / 4);
    table.lift = table.cup_height * 3 / 4;
    const int used_rows = (table.lift + table.cup_height + table.sway + 1) / 2 + 3;
    const int top_row = area.y + max_int(0, area.h - used_rows + 1) / 2;
    table.floor =
        2 * min_int(top_row + (table.lift + table.cup_height + 1) / 2, area.y + area.h - 1);
    return table;
}

double money_table_centre(const struct table *table, double place)
{
    const double first = table->area.x + (table->area.w - table->pitch * (table->shells - 1)) / 2;
    return floor(first) + table->shift + place * table->pitch;
}

struct rect money_table_place_area(const struct table *table, int place)
{
    return rect_of(round_int(money_table_centre(table, place) - table->pitch / 2), table->area.y,
                   (int)table->pitch, table->area.h);
}

int money_table_label_row(const struct table *table)
{
    return (table->floor + table->sway + 1) / 2 + 1;
}

static double bag_radius(const struct table *table)
{
    return table->lift * 0.39;
}

struct vec money_table_bag_centre(const struct table *table, double place)
{
    return vec_of(money_table_centre(table, place) * DOTS_ACROSS,
                  (table->floor - bag_radius(table)) * 2);
}

void money_table_draw_cloth(const struct table *table, struct canvas *canvas)
{
    const int half = round_int(table->pitch * table->shells / 2) + 2;
    const int middle = round_int(money_table_centre(table, (table->shells - 1) / 2.0));
    const struct rect edge = rect_of(middle - half, money_table_label_row(table) - 1, 2 * half, 1);
    struct rect cloth = edge;
    for (; cloth.y >= (table->floor - table->sway) / 2 - 1;
         cloth.y--, cloth = rect_inset(cloth, 1, 0))
        canvas_fill(canvas, cloth, ' ', (struct style){TABLE_CLOTH, TABLE_CLOTH, 0});
    canvas_fill(canvas, edge, canvas->tier == GLYPHS_FULL ? U'▄' : U'═', ink(CLOTH_EDGE));
}

void money_table_draw_bag(const struct table *table, struct canvas *canvas, double place)
{
    const double centre = money_table_centre(table, place);
    const double radius = bag_radius(table);
    const int label_row = floor_int((table->floor - radius) / 2);
    if (canvas->tier != GLYPHS_FULL && table->area.h < MINIATURE_BELOW_ROWS) {
        write_text(canvas, round_int(centre) - 2, table->floor / 2, bold(BAG), "($$)");
        return;
    }
    if (canvas->tier != GLYPHS_FULL) {
        const int x = round_int(centre) - 3;
        write_text(canvas, x, table->floor / 2 - 3, bold(BAG), "  \\/  ");
        write_text(canvas, x, table->floor / 2 - 2, bold(BAG), " /$$\\ ");
        write_text(canvas, x, table->floor / 2 - 1, bold(BAG), "(_$$_)");
        return;
    }
    /* A round sack, tied at the neck, with a tuft above. */
    for (int up = 0; up < table->lift; up++) {
        const double rise = (up + 0.5 - radius * 0.85) / radius;
        const double half = rise < 0.95 ? 1.25 * radius * sqrt(1 - rise * rise)
                                        : radius * (0.2 + 0.8 * (rise - 0.95));
        solid_span(canvas, table->floor - 1 - up, centre - half, centre + half, BAG);
    }
    if (table->lift >= DETAIL_FROM_HALF_ROWS - 2)
        write_text(canvas, round_int(centre) - 1, label_row,
                   (struct style){BAG, TABLE_PAPER, STYLE_REVERSE | STYLE_BOLD}, "$$");
}

struct cup_shape {
    double centre, tilt, width;
    int bottom, height; /* half-rows */
    bool striped;
};

/* The edges of the cup, `up` half-rows above its rim. */
static void cup_edges(const struct cup_shape *shape, double up, double *left, double *right)
{
    const double share = up / shape->height;
    const double half = shape->width / 2 * lerp(0.93, cup_top_share, share);
    *left = shape->centre + shape->tilt * share - half;
    *right = *left + 2 * half;
}

/* One half-row of a cup. */
struct slice {
    double left, right;
    colour value;
};

static struct slice slice_of(const struct cup_shape *shape, int up, colour body, bool monochrome)
{
    struct slice slice = {0};
    if (up < 0 || up >= shape->height)
        return slice;
    cup_edges(shape, up + 0.5, &slice.left, &slice.right);
    const bool rim = up < max_int(1, shape->height / 10);
    const bool detailed = shape->height >= DETAIL_FROM_HALF_ROWS;
    const bool stripe = detailed && shape->striped && up == shape->height * 2 / 3;
    const double flare = rim ? shape->width * 0.05 : detailed && up == shape->height - 1 ? -0.5 : 0;
    /* Each change of colour costs bytes, so the cup behind is a plain shadow, and the one in front
     * keeps only its stripe. */
    const bool plain = body == CUP_BEHIND || (shape->height <= 4 && (int)shape->width % 2);
    const bool trimmed = !plain && (stripe || (rim && body != CUP_IN_FRONT));
    if (stripe && monochrome)
        return (struct slice){0};
    return (struct slice){slice.left - flare, slice.right + flare, trimmed ? COLOUR_TEXT : body};
}

/* The cells that both of a row's slices cover are filled whole, which is far quicker. */
static void draw_solid_cup(const struct cup_shape *shape, struct canvas *canvas, colour body)
{
    for (int y = (shape->bottom - 1) / 2; 2 * y + 1 >= shape->bottom - shape->height; y--) {
        const int up = shape->bottom - 2 - 2 * y;
        const struct slice slices[] = {slice_of(shape, up, body, canvas->monochrome),
                                       slice_of(shape, up + 1, body, canvas->monochrome)};
        const int first = -floor_int(-fmax(slices[0].left, slices[1].left));
        const int end = floor_int(fmin(slices[0].right, slices[1].right));
        const bool has_core = first < end && slices[0].value == slices[1].value;
        if (has_core)
            canvas_fill(canvas, rect_of(first, y, end - first, 1), U'█', ink(slices[0].value));
        for (int i = 0; i < 2; i++) {
            const struct slice *slice = &slices[i];
            solid_span(canvas, 2 * y + 1 - i, slice->left, has_core ? first : slice->right,
                       slice->value);
            if (has_core)
                solid_span(canvas, 2 * y + 1 - i, end, slice->right, slice->value);
        }
    }
}

/* For a slow link: coloured blanks are the cheapest cells to send. */
static void draw_block_cup(const struct cup_shape *shape, struct canvas *canvas, colour body)
{
    for (int up = 0; up < shape->height; up += 2) {
        double left = 0;
        double right = 0;
        cup_edges(shape, up, &left, &right);
        const int x = round_int(left);
        canvas_fill(canvas, rect_of(x, (shape->bottom - 1 - up) / 2, round_int(right) - x, 1), ' ',
                    (struct style){body, body, 0});
    }
}

/* In the lower tiers, and wherever a solid cup would merge with the one behind it. */
static void draw_outline_cup(const struct cup_shape *shape, struct canvas *canvas, colour body,
                             uint32_t fill)
{
    const int rows = shape->height / 2;
    const int bottom_row = (shape->bottom + 1) / 2 - 1;
    for (int up = 0; up <= rows; up++) {
        double left = 0;
        double right = 0;
        cup_edges(shape, 2 * min_int(up, rows - 1), &left, &right);
        const int odd = (int)shape->width % 2;
        const int width = 2 * round_int((right - left - odd) / 2) + odd;
        const struct rect row =
            rect_of(round_int((left + right - width) / 2), bottom_row - up, width, 1);
        if (up == rows) {
            canvas_fill(canvas, rect_inset(row, 1, 0), '_', ink(body));
            break;
        }
        canvas_fill(canvas, row, up == 0 ? '=' : fill, ink(up == 0 ? COLOUR_TEXT : body));
        canvas_put(canvas, row.x, row.y, '/', ink(body));
        canvas_put(canvas, row.x + row.w - 1, row.y, '\\', ink(body));
    }
}

/* Only its walls, with the bag carried along inside. */
static void draw_glass_cup(const struct table *table, const struct cup_shape *shape,
                           struct canvas *canvas, colour body, const struct cup_pose *pose)
{
    struct table carried = *table;
    carried.floor = shape->bottom;
    if (canvas->tier != GLYPHS_FULL)
        draw_outline_cup(shape, canvas, body, ' ');
    for (int up = 0; canvas->tier == GLYPHS_FULL && up < shape->height; up++) {
        double left = 0;
        double right = 0;
        cup_edges(shape, up + 0.5, &left, &right);
        const int half_row = shape->bottom - 1 - up;
        solid_span(canvas, half_row, left, up + 1 == shape->height ? right : left + 1, body);
        solid_span(canvas, half_row, right - 1, right, body);
    }
    if (pose->holds_bag)
        money_table_draw_bag(&carried, canvas, pose->place);
}

static void draw_cup(const struct table *table, struct canvas *canvas, const struct cup_pose *pose)
{
    const double drop = pose->depth * table->sway - pose->lift * table->lift;
    const double centre = money_table_centre(table, pose->place);
    /* Each step redraws a cup's whole outline, so the one behind takes half as many. */
    const struct cup_shape shape = {
        .centre = pose->depth < 0 ? round(centre - table->shift) + table->shift : centre,
        /* In whole cells, so that a wobble redraws the cup a few times and not in every frame. */
        .tilt = round(pose->tilt * table->cup_width * 0.2),
        .width = table->cup_width,
        .bottom = table->floor + (pose->depth < 0 ? 2 * round_int(drop / 2) : round_int(drop)),
        .height = table->cup_height,
        .striped = !pose->letter,
    };
    const colour plain = pose->lit            ? CUP_LIT
                         : pose->depth < -0.3 ? CUP_BEHIND
                         : pose->depth > 0.3  ? CUP_IN_FRONT
                                              : CUP;
    const colour body = pose->paint ? pose->paint : plain;
    const bool would_merge = canvas->few_colours && plain != CUP;
    if (pose->see_through)
        draw_glass_cup(table, &shape, canvas, body, pose);
    else if (canvas->sparing && !canvas->monochrome && !would_merge)
        draw_block_cup(&shape, canvas, body);
    else if (canvas->tier == GLYPHS_FULL && !would_merge)
        draw_solid_cup(&shape, canvas, body);
    else
        draw_outline_cup(&shape, canvas, body,
                         plain == CUP_BEHIND ? U'░'
                         : plain == CUP      ? U'█'
                                             : U'▒');
    if (pose->letter)
        canvas_put(canvas, floor_int(shape.centre), (shape.bottom - 1 - shape.height / 2) / 2,
                   pose->letter, (struct style){body, TABLE_PAPER, STYLE_REVERSE | STYLE_BOLD});
}

void money_table_draw_cups(const struct table *table, struct canvas *canvas,
                           const struct cup_pose *poses)
{
    for (int layer = -1; layer <= 1; layer++)
        for (int i = 0; i < table->shells; i++)
            if ((poses[i].depth > 0) - (poses[i].depth < 0) == layer)
                draw_cup(table, canvas, &poses[i]);
}

void money_table_pose_swap(struct money_swap swap, double progress, struct cup_pose *poses)
{
    const double along = ease_in_out(progress);
    double apart = ease_there_and_back(progress);
    /* The two ends of the row change places round the other cups: one in front of them all, and
     * one over their heads, so that neither is ever hidden. */
    if (abs(swap.front - swap.back) > 1) {
        apart = fmin(1, apart * 2.2);
        poses[swap.back].lift = apart * 0.85;
    }
    poses[swap.front].place = lerp(swap.front, swap.back, along);
    poses[swap.front].depth = apart;
    poses[swap.back].place = lerp(swap.back, swap.front, along);
    poses[swap.back].depth = -apart;
}
