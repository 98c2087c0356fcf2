#include "gfx/write.h"

#include "base/utf8.h"

#include <string.h>

enum { FORMATTED_MAX_BYTES = 1024 };

struct span {
    const char *start, *end;
    int width;
};

static inline uint32_t next_glyph(const char **cursor)
{
    return (unsigned char)**cursor < 0x80 ? (unsigned char)*(*cursor)++ : utf8_next(cursor);
}

static int spelled_width(const struct canvas *canvas, uint32_t glyph)
{
    if (!utf8_char_is_printable(glyph))
        return 1;
    uint32_t spelling[GLYPH_SPELLING_MAX];
    int width = 0;
    for (int i = glyph_spell(canvas->tier, glyph, spelling); i > 0; i--)
        width += utf8_char_width(spelling[i - 1]);
    return width;
}

static inline int glyph_width(const struct canvas *canvas, uint32_t glyph)
{
    return glyph < 0x7F ? 1 : spelled_width(canvas, glyph);
}

int write_width(const struct canvas *canvas, const char *text)
{
    int width = 0;
    while (*text)
        width += glyph_width(canvas, next_glyph(&text));
    return width;
}

/* As much of the line as fits in `width`. */
static struct span fitting(const struct canvas *canvas, const char *text, int width)
{
    struct span span = {text, text, 0};
    while (*text && *text != '\n') {
        const int next = span.width + glyph_width(canvas, next_glyph(&text));
        if (next > width)
            break;
        span = (struct span){span.start, text, next};
    }
    return span;
}

static int write_span(struct canvas *canvas, int x, int y, struct style style, struct span span)
{
    for (uint32_t last = 0; span.start < span.end;) {
        const char *plain = span.start;
        while (span.start < span.end && *span.start >= ' ' && *span.start < 0x7F)
            last = (unsigned char)*span.start++;
        x += canvas_put_ascii(canvas, x, y, plain, (int)(span.start - plain), style);
        if (span.start == span.end)
            break;
        const uint32_t glyph = next_glyph(&span.start);
        /* Between spaces a middle dot parts two phrases, and a full stop would not. */
        const bool parts = canvas->tier == GLYPHS_ASCII && glyph == U'·' && last == ' ';
        x += canvas_put(canvas, x, y, parts ? '-' : glyph, style);
        last = glyph;
    }
    return x;
}

static int aligned_x(struct rect area, enum align align, int width)
{
    const int spare = area.w - width;
    return area.x + (align == ALIGN_LEFT ? 0 : align == ALIGN_CENTRE ? spare / 2 : spare);
}

int write_text(struct canvas *canvas, int x, int y, struct style style, const char *text)
{
    return write_span(canvas, x, y, style, (struct span){text, text + strlen(text), 0});
}

int write_format(struct canvas *canvas, int x, int y, struct style style, const char *format, ...)
{
    char text[FORMATTED_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    return write_text(canvas, x, y, style, text);
}

int write_aligned(struct canvas *canvas, struct rect area, enum align align, struct style style,
                  const char *text)
{
    if (area.h <= 0)
        return area.x;
    const struct span whole = fitting(canvas, text, area.w);
    if (!*whole.end)
        return write_span(canvas, aligned_x(area, align, whole.width), area.y, style, whole);
    const int room = area.w - glyph_width(canvas, U'…');
    if (room <= 0)
        return write_span(canvas, area.x, area.y, style, whole);
    const int x = write_span(canvas, area.x, area.y, style, fitting(canvas, text, room));
    return x + canvas_put(canvas, x, area.y, U'…', style);
}

/* Takes the next row off *text. */
static struct span next_row(const struct canvas *canvas, const char **text, int width)
{
    struct span row = fitting(canvas, *text, width);
    if (*row.end && *row.end != '\n' && *row.end != ' ') {
        struct span shorter = row;
        while (shorter.end > shorter.start && *shorter.end != ' ')
            shorter.end--;
        if (shorter.end > shorter.start) {
            for (const char *cut = shorter.end; cut < row.end;)
                shorter.width -= glyph_width(canvas, utf8_next(&cut));
            row = shorter;
        } else if (row.end == row.start) {
            utf8_next(&row.end); /* too narrow for even one character: still move on */
        }
    }
    *text = *row.end == '\n' ? row.end + 1 : row.end + strspn(row.end, " ");
    return row;
}

int write_wrapped(struct canvas *canvas, struct rect area, enum align align, struct style style,
                  const char *text)
{
    int rows = 0;
    for (; *text; rows++) {
        const struct span row = next_row(canvas, &text, area.w);
        if (rows < area.h)
            write_span(canvas, aligned_x(area, align, row.width), area.y + rows, style, row);
    }
    return rows;
}

int write_rows(const struct canvas *canvas, int width, const char *text)
{
    int rows = 0;
    for (; *text; rows++)
        next_row(canvas, &text, width);
    return rows;
}
