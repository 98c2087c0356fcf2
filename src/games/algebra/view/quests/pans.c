/* Balance: boxes and weights on the pans. What a line takes away floats off before it is weighed.
 */
#include "games/algebra/view/quests/picture.h"

#include "games/algebra/quests/balance.h"
#include "gfx/easing.h"
#include "gfx/write.h"

#include <stdlib.h>
#include <string.h>

#define WEIGHT_INK RGB(0xffd32a)

enum { THINGS_MAX = 24, COPIES_MAX = 9, BAGS_MAX = 6, PAN_GAP = 3, STACK_ROWS = 3 };

/* A box, a weight, or a bag of them. A negative one is a balloon. */
struct thing {
    char label[24];
    struct linear weight;
    int x, row; /* from the pan's left end, and up from it */
    bool has_letter, lifts, stays, is_open;
};

struct load {
    struct thing things[THINGS_MAX];
    int count;
};

static void add_thing(struct load *load, const char *label, bool has_letter, struct linear weight)
{
    if (load->count == THINGS_MAX)
        return;
    struct thing *thing = &load->things[load->count++];
    *thing = (struct thing){.weight = weight, .has_letter = has_letter, .lifts = *label == '-'};
    for (size_t length = 0; *label && length + 1 < sizeof thing->label; label++)
        if (*label != ' ')
            thing->label[length++] = *label;
}

static void add_term(struct load *load, struct term term, struct notation notation, bool counts)
{
    const int64_t size = llabs(term.factor.top);
    const bool is_counted = counts && term.body && term.factor.bottom == 1 &&
                            size <= (term_is_bracket(term) ? BAGS_MAX : COPIES_MAX);
    if (is_counted)
        term.factor = rational_whole(rational_sign(term.factor));
    for (int i = 0; i < (is_counted ? size : size > 0); i++)
        add_thing(load, algebra_term_text(term, notation).text, term.body != NULL,
                  algebra_term_value(term));
}

/* A term with arithmetic still in it, such as 10/2, is shown as written: that is the pupil's job.
 */
static void add_sum(struct load *load, const struct node *node, int sign, struct notation notation,
                    bool counts)
{
    if (node_is_sum(node)) {
        add_sum(load, node->first, sign, notation, counts);
        add_sum(load, node->second, node->kind == NODE_ADD ? sign : -sign, notation, counts);
        return;
    }
    struct terms terms = {0};
    struct text written = {0};
    text_add(&written, "%s", sign < 0 ? "-" : "");
    algebra_node_write(node, 0, NULL, &written);
    algebra_terms_add(&terms, node, rational_whole(sign));
    if (terms.count == 1 &&
        text_equal(algebra_term_text(terms.items[0], notation).text, written.bytes))
        add_term(load, terms.items[0], notation, counts);
    else
        add_thing(load, written.bytes, node->has_letter,
                  algebra_linear_scale(node->value, rational_whole(sign)));
    text_free(&written);
}

static int width_of(const struct thing *thing)
{
    return (int)strlen(thing->label) + 2;
}

/* Stacks them up from the pan. Returns the rows that they take. */
static int stack(struct load *load, int columns)
{
    int row = 0;
    for (int first = 0, end = 0; first < load->count; first = end, row++) {
        int width = width_of(&load->things[end++]);
        for (; end < load->count && width + 1 + width_of(&load->things[end]) <= columns; end++)
            width += 1 + width_of(&load->things[end]);
        for (int i = first, x = (columns - width) / 2; i < end;
             x += 1 + width_of(&load->things[i++])) {
            load->things[i].x = x;
            load->things[i].row = row;
        }
    }
    return row;
}

/* Boxes are shown one by one if the area has room for them all. */
static bool read_loads(const char *text, char letter, struct rect area, struct load loads[SIDES])
{
    const struct rect pan = algebra_scales_in(area, PAN_GAP, 0).pans[0];
    struct equation line;
    struct maths_fault fault;
    loads[0].count = loads[1].count = 0;
    if (!algebra_equation_parse(text, letter, &line, &fault))
        return false;
    for (int side = 0; side < SIDES; side++)
        for (int counts = 1; counts >= 0; counts--) {
            loads[side].count = 0;
            add_sum(&loads[side], line.sides[side], 1, algebra_notation_of(&line), counts);
            if (stack(&loads[side], pan.w) <= min_int(STACK_ROWS, pan.y - area.y))
                break;
        }
    return true;
}

static void mark_staying(struct load *before, const struct load *after)
{
    for (int i = 0; i < after->count; i++)
        for (int j = 0; j < before->count; j++)
            if (!before->things[j].stays &&
                text_equal(before->things[j].label, after->things[i].label)) {
                before->things[j].stays = true;
                break;
            }
}

/* Every other row is darker, so that a stack does not run together. */
static void draw_thing(struct canvas *canvas, int x, int y, const struct thing *thing, double fade)
{
    const colour value = colour_mix(thing->is_open      ? COLOUR_GOOD
                                    : thing->lifts      ? COLOUR_OPERATION
                                    : thing->has_letter ? COLOUR_LETTER
                                                        : WEIGHT_INK,
                                    ALGEBRA_PAPER, thing->row % 2 ? lerp(0.3, 1, fade) : fade);
    const char *ends = thing->lifts                                      ? "()"
                       : thing->has_letter && !strchr(thing->label, '(') ? "[]"
                                                                         : "  ";
    write_format(canvas, x, y, thing->lifts ? bold(value) : reversed(value), "%c%s%c", ends[0],
                 thing->label, ends[1]);
}

/* `leaving` lifts off those that do not stay. */
static void draw_load(struct canvas *canvas, struct rect pan, const struct load *load,
                      double leaving)
{
    for (const struct thing *thing = load->things; thing < load->things + load->count; thing++) {
        const double gone = thing->stays ? 0 : leaving;
        draw_thing(canvas, pan.x + thing->x, pan.y - 1 - thing->row - round_int(gone * 4), thing,
                   gone * gone);
    }
}

struct lean {
    int side;  /* 1 if the left pan is the heavier, and -1 if the right is */
    char sign; /* between them */
};

/* How a line's sides truly compare. Where a crate may be a fake or wild, that would give it away,
 * so a line with boxes is left in doubt until there is a verdict. */
static struct lean lean_of(const struct desk *desk, const char *text, bool is_judged)
{
    static const struct lean in_doubt = {0, '?'};
    const struct solutions *due = &desk->task.solutions;
    struct equation line;
    struct maths_fault fault;
    if (!algebra_equation_parse(text, task_letter(&desk->task), &line, &fault))
        return in_doubt;
    const struct linear gap = algebra_linear_sub(line.sides[0]->value, line.sides[1]->value);
    const bool has_boxes = line.sides[0]->has_letter || line.sides[1]->has_letter;
    if ((has_boxes && !is_judged && desk->stage == BALANCE_NONE_OR_ALL) ||
        (due->count != 1 && gap.slope.top != 0))
        return in_doubt;
    const int side =
        rational_sign(due->count == 1 ? algebra_linear_at(gap, due->values[0]) : gap.constant);
    return (struct lean){side, "<=>"[side + 1]};
}

/* An answer in words leaves the line before it on the pans. */
static struct lean final_lean(const struct showing *showing, bool is_weighed)
{
    return lean_of(showing->desk, is_weighed ? showing->line : showing->from,
                   showing->is_wrong || showing->is_answer);
}

/* Opens the first `share` of the boxes, each to show its weight. Returns what the load weighs. */
static struct rational open_boxes(struct load *load, struct rational x, double share)
{
    struct rational total = rational_whole(0);
    for (int i = 0; i < load->count; i++) {
        struct thing *thing = &load->things[i];
        const struct rational weight = algebra_linear_at(thing->weight, x);
        total = algebra_rational_add(total, weight);
        if (!thing->has_letter || i >= share * load->count || !rational_is_valid(weight))
            continue;
        text_copy(thing->label, sizeof thing->label, algebra_rational_text(weight, false).text);
        thing->is_open = true;
        thing->lifts = weight.top < 0;
    }
    return total;
}

/* The answer's proof: the problem is put back on the pans, and its boxes are opened. */
static void draw_proof(struct canvas *canvas, const struct rect pans[SIDES], struct rect area,
                       const struct showing *showing)
{
    const struct algebra_task *task = &showing->desk->task;
    const double share = share_between(showing->progress, SUSPENSE + 0.05, 0.75);
    struct load loads[SIDES];
    read_loads(task->line, task_letter(task), area, loads);
    for (int side = 0; side < SIDES; side++) {
        const struct rational total =
            open_boxes(&loads[side], task->solutions.values[0], 2 * share - side);
        stack(&loads[side], pans[side].w);
        draw_load(canvas, pans[side], &loads[side], 0);
        if (2 * share - side >= 1 && rational_is_valid(total))
            write_aligned(canvas, pans[side], ALIGN_CENTRE, bold(COLOUR_GOOD),
                          phrase_of(" weighs %s ", algebra_rational_text(total, false).text).text);
    }
}

void algebra_picture_pans(struct canvas *canvas, struct rect area, const struct showing *showing)
{
    const char letter = task_letter(&showing->desk->task);
    struct load loads[SIDES];
    struct load before[SIDES];
    const bool is_weighed = read_loads(showing->line, letter, area, loads);
    const bool has_before = read_loads(showing->from, letter, area, before);
    const bool is_leaving = has_before && (showing->progress < SUSPENSE || !is_weighed);
    const double settling = share_between(showing->progress, SUSPENSE, 1);
    const struct lean first = lean_of(showing->desk, showing->from, false);
    const struct lean last = final_lean(showing, is_weighed);
    const bool wobbles = last.side == 0 && !showing->is_wrong && !showing->is_answer;
    const double tilt = lerp(first.side, last.side, ease_spring(settling)) +
                        (wobbles ? 0.7 * sin(settling * 3 * PI) * (1 - settling) : 0);
    const struct scales scales = algebra_scales_in(area, PAN_GAP, tilt);
    const struct rect *pans = scales.pans;
    algebra_draw_scales(canvas, &scales, showing_ink(showing),
                        (showing->progress < SUSPENSE ? first : last).sign);
    if (showing_ink(showing) == COLOUR_GOOD && showing->desk->task.solutions.count == 1) {
        draw_proof(canvas, pans, area, showing);
        return;
    }
    for (int side = 0; side < SIDES; side++) {
        mark_staying(&before[side], &loads[side]);
        draw_load(canvas, pans[side], is_leaving ? &before[side] : &loads[side],
                  is_leaving && is_weighed ? showing->progress / SUSPENSE : 0);
    }
}

static bool has_thing(const struct load *load, const char *label)
{
    for (int i = 0; i < load->count; i++)
        if (text_equal(load->things[i].label, label))
            return true;
    return false;
}

struct phrase algebra_pans_thing_at(struct rect area, const struct showing *showing, int x, int y)
{
    const char letter = task_letter(&showing->desk->task);
    struct load loads[SIDES];
    struct load sound[SIDES];
    const bool is_weighed = read_loads(showing->line, letter, area, loads);
    const struct scales scales =
        algebra_scales_in(area, PAN_GAP, final_lean(showing, is_weighed).side);
    read_loads(desk_last_line(showing->desk), letter, area, sound);
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < loads[side].count; i++) {
            const struct thing *thing = &loads[side].things[i];
            const struct rect pan = scales.pans[side];
            if (rect_contains(rect_of(pan.x + thing->x, pan.y - 1 - thing->row, width_of(thing), 1),
                              x, y) &&
                has_thing(&sound[side], thing->label))
                return phrase_of("%s", thing->label);
        }
    return phrase_of("%s", "");
}
