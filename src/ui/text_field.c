#include "ui/text_field.h"

#include "base/utf8.h"
#include "gfx/write.h"

#include <string.h>

static size_t previous_character(const struct text_field *field, size_t at)
{
    while (at > 0 && ((unsigned char)field->text[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t next_character(const struct text_field *field, size_t at)
{
    const char *cursor = field->text + at;
    if (*cursor)
        utf8_next(&cursor);
    return (size_t)(cursor - field->text);
}

static void erase(struct text_field *field, size_t from, size_t to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->cursor = from;
}

static void insert(struct text_field *field, uint32_t character)
{
    char bytes[UTF8_MAX_BYTES + 1];
    const size_t size = utf8_encode(character, bytes);
    if (strlen(field->text) + size >= sizeof field->text)
        return;
    char *at = field->text + field->cursor;
    memmove(at + size, at, strlen(at) + 1);
    memcpy(at, bytes, size);
    field->cursor += size;
}

bool text_field_input(struct text_field *field, const struct input *input)
{
    if (input->kind != INPUT_KEY && input->kind != INPUT_PASTE)
        return false;
    switch (input->key) {
    case K_LEFT:
        field->cursor = previous_character(field, field->cursor);
        return true;
    case K_RIGHT:
        field->cursor = next_character(field, field->cursor);
        return true;
    case K_HOME:
        field->cursor = 0;
        return true;
    case K_END:
        field->cursor = strlen(field->text);
        return true;
    case K_BACKSPACE:
        erase(field, previous_character(field, field->cursor), field->cursor);
        return true;
    case K_DELETE:
        erase(field, field->cursor, next_character(field, field->cursor));
        return true;
    case K_ERASE_LINE:
        text_field_set(field, "");
        return true;
    default:
        if (!utf8_char_is_printable(input->key))
            return false;
        insert(field, input->key);
        return true;
    }
}

void text_field_set(struct text_field *field, const char *text)
{
    text_copy(field->text, sizeof field->text, text);
    field->cursor = strlen(field->text);
}

static int columns_before_cursor(const struct text_field *field, const struct canvas *canvas)
{
    char before[sizeof field->text];
    text_copy(before, field->cursor + 1, field->text);
    return write_width(canvas, before);
}

void text_field_draw(const struct text_field *field, struct canvas *canvas, struct rect area,
                     struct style style)
{
    const struct rect clip = canvas_clip(canvas, area);
    const struct style under_cursor = {style.ink, style.paper, STYLE_REVERSE};
    canvas_fill(canvas, area, ' ', style);
    int x = area.x - max_int(0, columns_before_cursor(field, canvas) + 2 - area.w);
    for (const char *at = field->text; *at;) {
        const bool is_cursor = at == field->text + field->cursor;
        x += canvas_put(canvas, x, area.y, utf8_next(&at), is_cursor ? under_cursor : style);
    }
    if (!field->text[field->cursor])
        canvas_put(canvas, x, area.y, ' ', under_cursor);
    canvas->clip = clip;
}
