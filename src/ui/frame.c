#include "ui/frame.h"

#include "gfx/write.h"

#include <string.h>

enum { MARGIN = 2, ROWS_BELOW_FIELD = 4, MESSAGE_ROWS_MAX = 4 };

void message_from_error(struct message *message, const struct error *error)
{
    const size_t length = strlen(error->text);
    const bool ended = length == 0 || strchr(".?!", error->text[length - 1]);
    message->tone = TONE_WARNING;
    text_format(message->text, sizeof message->text, "%s%s", error->text, ended ? "" : ".");
    /* A lone letter is a variable, and keeps its case. */
    char *text = message->text;
    if (text[0] >= 'a' && text[0] <= 'z' && (text[0] == 'a' || (text[1] >= 'a' && text[1] <= 'z')))
        text[0] = (char)(text[0] - ('a' - 'A'));
}

struct rect frame_field(const struct canvas *canvas)
{
    return rect_of(1, 1, canvas->width - 2, canvas->height - 1 - ROWS_BELOW_FIELD);
}

static struct rect row_from_bottom(const struct canvas *canvas, int row)
{
    return rect_of(MARGIN, canvas->height - row, canvas->width - 2 * MARGIN, 1);
}

struct rect frame_message_row(const struct canvas *canvas)
{
    return row_from_bottom(canvas, ROWS_BELOW_FIELD);
}

void frame_lay_out(struct controls *controls, const struct canvas *canvas)
{
    /* Buttons that need a second row take the place of the rule above them. */
    struct rect bar = row_from_bottom(canvas, 3);
    bar.h = 2;
    controls_lay_out(controls, canvas, bar, false);

    struct rect border = row_from_bottom(canvas, 1);
    rect_take_right(&border, 1);
    for (int i = controls->count - 1; i >= 0; i--) {
        struct control *link = &controls->items[i];
        if (link->kind == CONTROL_LINK && link->area.w == 0) {
            link->area = rect_take_right(&border, control_width(link, canvas));
            rect_take_right(&border, 2);
        }
    }
}

/* Writes on a border, with a space on each side. */
static void write_on_border(struct canvas *canvas, struct rect area, enum align align,
                            struct style style, const char *text)
{
    if (!text || !*text)
        return;
    const int width = min_int(area.w, write_width(canvas, text) + 2);
    area = align == ALIGN_LEFT ? rect_take_left(&area, width) : rect_take_right(&area, width);
    canvas_fill(canvas, area, ' ', style);
    write_aligned(canvas, rect_inset(area, 1, 0), ALIGN_LEFT, style, text);
}

static void draw_top(const struct frame *frame, struct canvas *canvas)
{
    struct rect top = row_from_bottom(canvas, canvas->height);
    if (frame->corner) {
        const int width = min_int(write_width(canvas, frame->corner) + 2, top.w * 3 / 5);
        write_on_border(canvas, rect_take_right(&top, width), ALIGN_RIGHT, ink(COLOUR_GOLD),
                        frame->corner);
    }
    write_on_border(canvas, top, ALIGN_LEFT, bold(frame->accent), frame->title);
}

static void draw_message(const struct message *message, struct canvas *canvas, struct rect area)
{
    static const colour inks[] = {[TONE_HINT] = COLOUR_TEXT,
                                  [TONE_EVENT] = COLOUR_BRIGHT,
                                  [TONE_GOOD] = COLOUR_GOOD,
                                  [TONE_WARNING] = COLOUR_WARN,
                                  [TONE_TUTORIAL] = COLOUR_GOLD};
    const struct style style = {inks[message->tone], canvas->cells[0].style.paper,
                                message->tone >= TONE_WARNING ? STYLE_BOLD : 0};
    canvas_fill(canvas, rect_inset(area, -1, 0), ' ', (struct style){style.ink, style.paper, 0});
    write_wrapped(canvas, area, ALIGN_LEFT, style, message->text);
}

static bool has_rule(const struct controls *controls, const struct canvas *canvas)
{
    for (int i = 0; i < controls->count; i++)
        if (controls->items[i].area.y == canvas->height - 3)
            return false;
    return true;
}

static struct rect message_area(const struct frame *frame, bool ruled, const struct canvas *canvas)
{
    struct rect area = frame_message_row(canvas);
    area.h = clamp_int(write_rows(canvas, area.w, frame->message.text), 1, MESSAGE_ROWS_MAX);
    area.y -= area.h - 1 - (ruled && area.h > 1);
    return area;
}

void frame_raise_message(const struct frame *frame, const struct controls *controls,
                         struct canvas *canvas)
{
    const struct rect area = message_area(frame, has_rule(controls, canvas), canvas);
    if (area.y < frame_message_row(canvas).y)
        draw_message(&frame->message, canvas, area);
}

void frame_draw(const struct frame *frame, const struct controls *controls, struct canvas *canvas)
{
    const struct style line = ink(COLOUR_FAINT);
    const int rule_y = canvas->height - 3;
    struct rect keys = row_from_bottom(canvas, 1);
    const bool ruled = has_rule(controls, canvas);
    canvas_box(canvas, canvas_area(canvas), false, line);
    for (int i = 0; i < controls->count; i++) {
        const struct rect area = controls->items[i].area;
        if (area.y == keys.y) {
            canvas_fill(canvas, rect_inset(area, -1, 0), ' ', line);
            keys.w = min_int(keys.w, area.x - 1 - keys.x);
        }
    }
    const struct rect message = message_area(frame, ruled, canvas);
    if (ruled && message.h == 1) {
        canvas_fill(canvas, rect_of(0, rule_y, canvas->width, 1), U'─', line);
        canvas_put(canvas, 0, rule_y, U'├', line);
        canvas_put(canvas, canvas->width - 1, rule_y, U'┤', line);
    }
    draw_top(frame, canvas);
    draw_message(&frame->message, canvas, message);
    write_on_border(canvas, keys, ALIGN_LEFT, ink(COLOUR_MUTED), frame->keys);
}
