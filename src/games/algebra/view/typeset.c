#include "games/algebra/view/typeset.h"

#include "base/alloc.h"
#include "base/utf8.h"
#include "games/algebra/rules/tokens.h"
#include "gfx/solid.h"
#include "gfx/write.h"
#include "ui/big_text.h"

#include <ctype.h>
#include <string.h>

enum { PIXEL_ROWS = 5 };
enum level { ABOVE = -1, ON_THE_LINE, BELOW };

/* What the shared large font lacks, as five rows of pixels. Its letters are all capitals. */
static const struct {
    uint32_t glyph;
    const char *pixels;
} shapes[] = {
    {'a', ".... .##. #.#. #.#. .###"},
    {'b', "#.. #.. ##. #.# ##."},
    {'c', "... .## #.. #.. .##"},
    {'d', "..# ..# .## #.# .##"},
    {'h', "#.. #.. ##. #.# #.#"},
    {'k', "#.. #.# ##. ##. #.#"},
    {'m', "..... ####. #.#.# #.#.# #.#.#"},
    {'n', "... ##. #.# #.# #.#"},
    {'p', "... ##. #.# ##. #.."},
    {'q', "... .## #.# .## ..#"},
    {'r', "... #.# ##. #.. #.."},
    {'t', ".#. ### .#. .#. .##"},
    {'u', "... #.# #.# #.# ###"},
    {'v', "..... #...# #...# .#.#. ..#.."},
    {'w', "..... #...# #.#.# #.#.# .#.#."},
    {'x', "#...# .#.#. ..#.. .#.#. #...#"},
    {'y', "#...# .#.#. ..#.. .#... #...."},
    {'<', "..# .#. #.. .#. ..#"},
    {'>', "#.. .#. ..# .#. #.."},
    {U'≤', "..## ##.. ..## .... ####"},
    {U'≥', "##.. ..## ##.. .... ####"},
    {U'×', "... #.# .#. #.# ..."},
    {U'−', "... ... ### ... ..."},
    {';', ".... #... .... #... #..."},
    {'[', "## #. #. #. ##"},
    {']', "## .# .# .# ##"},
};

/* It measures when it has no canvas. */
struct press {
    struct canvas *canvas;
    enum glyph_tier tier;
    struct style style;
    int scale;          /* of large type; 0 for ordinary */
    bool stacks, tight; /* tight leaves out the spaces */
    int x, y;           /* y is the middle row of the line */
    bool has_fraction, lacks_shape;
};

/* The character to show for the next bytes. */
static uint32_t take_glyph(const char **at)
{
    static const struct {
        const char *text;
        uint32_t glyph;
    } forms[] = {{"<=", U'≤'}, {">=", U'≥'}, {"^2", U'²'},
                 {"-", U'−'},  {"*", U'×'},  {"sqrt", U'√'}};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (**at == *forms[i].text && strncmp(*at, forms[i].text, strlen(forms[i].text)) == 0) {
            *at += strlen(forms[i].text);
            return forms[i].glyph;
        }
    return utf8_next(at);
}

static struct style style_of(uint32_t glyph, struct style style)
{
    if (glyph == '?')
        return (struct style){COLOUR_WORM, style.paper, STYLE_BOLD | STYLE_REVERSE};
    if (glyph < 0x7F && isalpha((int)glyph) && style.ink == COLOUR_BRIGHT)
        style.ink = COLOUR_LETTER;
    return style;
}

static void put_small(struct press *press, uint32_t glyph, int y, struct style style)
{
    uint32_t spelling[GLYPH_SPELLING_MAX];
    if (press->canvas)
        canvas_put(press->canvas, press->x, y, glyph, style);
    press->x += glyph_spell(press->tier, glyph, spelling);
}

static void put_large(struct press *press, uint32_t glyph, int top, int scale)
{
    const colour value = style_of(glyph, press->style).ink;
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        if (shapes[i].glyph != glyph)
            continue;
        const int width = (int)strcspn(shapes[i].pixels, " ");
        for (int row = 0; press->canvas && row < PIXEL_ROWS * scale; row++)
            for (int column = 0; column < width; column++)
                if (shapes[i].pixels[row / scale * (width + 1) + column] == '#')
                    solid_span(press->canvas, 2 * top + row, press->x + column * scale,
                               press->x + (column + 1) * scale, value);
        press->x += (width + 1) * scale;
        return;
    }
    const char text[] = {(char)glyph, '\0'};
    press->lacks_shape |= glyph >= 'a';
    if (press->canvas)
        big_text_draw(press->canvas, press->x, top, scale, value, text);
    press->x += big_text_width(text, scale) + scale;
}

static void set_plain(struct press *press, const char *at, const char *end, enum level level)
{
    const int y = press->y + (int)level * (press->scale + 1);
    while (at < end) {
        if (strncmp(at, " or ", strlen(" or ")) == 0) {
            for (size_t i = 0; i < strlen(" or "); i++)
                put_small(press, (uint32_t)*at++, y, press->style);
            press->x += press->scale;
            continue;
        }
        const uint32_t glyph = take_glyph(&at);
        if (press->scale && (glyph == U'²' || (glyph == '^' && isdigit((unsigned char)*at)))) {
            press->x--;
            const uint32_t power = glyph == '^' ? (uint32_t)*at++ : '2';
            if (press->scale > 1)
                put_large(press, power, y - press->scale, 1);
            else
                put_small(press, power, y - 1, press->style);
        } else if (press->scale && glyph != ' ') {
            put_large(press, glyph, y - press->scale, press->scale);
        } else if (glyph != ' ' || !press->tight) {
            put_small(press, glyph, y, style_of(glyph, press->style));
        }
    }
}

static bool is_part_of_term(char byte)
{
    return isalnum((unsigned char)byte) || (byte && strchr(".^?", byte));
}

/* Where the brackets and products that start here end. A fraction inside brackets does not count.
 */
static const char *term_end(const char *at, const char *end)
{
    for (int depth = 0; at < end; at++) {
        if (strchr("([{", *at))
            depth++;
        else if (depth > 0)
            depth -= strchr(")]}", *at) != NULL;
        else if (!is_part_of_term(*at))
            break;
    }
    return at;
}

/* The closing bracket of the one that opens here; otherwise `at`. */
static const char *closer_of(const char *at, const char *end)
{
    int depth = 0;
    for (const char *next = at; *at == '(' && next < end; next++) {
        depth += (*next == '(') - (*next == ')');
        if (depth == 0)
            return next;
    }
    return at;
}

static void set_fraction(struct press *press, const char *top, const char *bar, const char *end)
{
    const char *starts[] = {top, bar + 1};
    const char *ends[] = {bar, end};
    int widths[2];
    for (int i = 0; i < 2; i++) {
        const bool is_bracketed = *starts[i] == '(' && closer_of(starts[i], ends[i]) == ends[i] - 1;
        starts[i] += is_bracketed;
        ends[i] -= is_bracketed;
        struct press gauge = {.tier = press->tier, .scale = press->scale, .tight = press->tight};
        set_plain(&gauge, starts[i], ends[i], ON_THE_LINE);
        widths[i] = gauge.x - press->scale;
    }
    const int x = press->x;
    const int width = max_int(widths[0], widths[1]) + 2 * press->scale;
    for (int i = 0; i < 2; i++) {
        press->x = x + (width - widths[i]) / 2;
        set_plain(press, starts[i], ends[i], i ? BELOW : ABOVE);
    }
    if (press->canvas)
        canvas_fill(press->canvas, rect_of(x, press->y, width, 1), press->scale ? U'▀' : U'─',
                    press->style);
    press->x = x + width + press->scale;
    press->has_fraction = true;
}

static void set_line(struct press *press, const char *start, const char *end)
{
    for (const char *at = start; at < end;) {
        const char *bar = press->stacks ? term_end(at, end) : end;
        const char *closer = closer_of(at, end);
        const char *inner = closer > at ? term_end(at + 1, closer) : at;
        const char *next = at;
        const bool follows_term = at > start && (is_part_of_term(at[-1]) || at[-1] == ')');
        if (bar > at && bar < end && *bar == '/' && term_end(bar + 1, end) > bar + 1) {
            next = term_end(bar + 1, end);
            set_fraction(press, at, bar, next);
        } else if (press->stacks && closer > at && *inner == '/' &&
                   term_end(inner + 1, closer) == closer && closer[1] != '^' && !follows_term) {
            next = closer + 1; /* (3/5)x needs no brackets once it is stacked */
            set_fraction(press, at + 1, inner, closer);
        } else {
            take_glyph(&next);
            next = !press->stacks ? end
                   : strncmp(at, " or ", strlen(" or ")) == 0
                       ? at + strlen(" or ")
                       : next + (*at == '^' && next == at + 1);
            set_plain(press, at, next, ON_THE_LINE);
        }
        at = next;
    }
}

int algebra_write_maths(struct canvas *canvas, int x, int y, struct style style, const char *text)
{
    struct press press = {canvas, canvas->tier, style, .x = x, .y = y};
    set_plain(&press, text, text + strlen(text), ON_THE_LINE);
    return press.x;
}

int algebra_maths_width(const struct canvas *canvas, const char *text, size_t bytes)
{
    struct press gauge = {.tier = canvas->tier};
    set_plain(&gauge, text, text + bytes, ON_THE_LINE);
    return gauge.x;
}

void algebra_write_maths_within(struct canvas *canvas, struct rect row, struct style style,
                                const char *text)
{
    const bool fits = algebra_maths_width(canvas, text, strlen(text)) <= row.w;
    struct text shown = {0};
    for (const char *at = text; *at; at++)
        if (fits || *at != ' ' || at == text ||
            !(strchr("+-*=<>", at[-1]) || strchr("+-*=<>", at[1])))
            text_add_bytes(&shown, at, 1);
    const struct rect clip = canvas_clip(canvas, row);
    if (algebra_write_maths(canvas, row.x, row.y, style, text_string(&shown)) > row.x + row.w)
        write_text(canvas, row.x + row.w - write_width(canvas, "…"), row.y, style, "…");
    canvas->clip = clip;
    text_free(&shown);
}

/* Large type closes up if it must, to fit the width. */
static struct press measure(enum glyph_tier tier, const char *text, int scale, bool stacks,
                            int width)
{
    struct press gauge = {0};
    for (int tight = 0; tight <= (scale == 1 && gauge.x > width && !strchr(text, ';')); tight++) {
        gauge = (struct press){.tier = tier, .scale = scale, .stacks = stacks, .tight = tight};
        set_line(&gauge, text, text + strlen(text));
        gauge.x -= scale;
    }
    return gauge;
}

static bool fits_large(const struct press *gauge, int width)
{
    return gauge->tier == GLYPHS_FULL && !gauge->lacks_shape && gauge->x <= width;
}

static void draw_words(struct canvas *canvas, struct rect area, struct style style,
                       const char *text)
{
    const int width = big_text_width(text, 1);
    if (width <= area.w && area.h >= MATHS_LARGE_ROWS)
        big_text_draw(canvas, area.x + (area.w - width) / 2,
                      area.y + (area.h - MATHS_LARGE_ROWS) / 2, 1, style.ink, text);
    else
        write_aligned(canvas, rect_centred(area, area.w, 1), ALIGN_CENTRE, style, text);
}

static bool draw_whole(struct canvas *canvas, struct rect area, struct style style,
                       const char *text, int scale)
{
    struct press press = measure(canvas->tier, text, scale, area.h >= MATHS_LARGE_ROWS, area.w);
    const int rows = press.has_fraction ? 2 * big_text_rows(scale) + 1 : big_text_rows(scale);
    if (scale > 0 ? !fits_large(&press, area.w) || rows > area.h : press.x > area.w)
        return false;
    press = (struct press){canvas,
                           canvas->tier,
                           style,
                           scale,
                           press.stacks,
                           press.tight,
                           .x = area.x + (area.w - press.x) / 2,
                           .y = area.y + (area.h - 1) / 2};
    set_line(&press, text, text + strlen(text));
    return true;
}

void algebra_draw_maths(struct canvas *canvas, struct rect area, struct style style,
                        const char *text)
{
    const char *second = strstr(text, "; ");
    if (!strpbrk(text, "=<>?")) {
        draw_words(canvas, area, style, text);
    } else if (draw_whole(canvas, area, style, text, 2) ||
               draw_whole(canvas, area, style, text, 1)) {
        return;
    } else if (second && area.h >= MATHS_LARGE_ROWS) {
        char first[EQUATION_BYTES];
        text_format(first, sizeof first, "%.*s", (int)(second - text), text);
        algebra_draw_maths(canvas, rect_take_top(&area, (area.h + 1) / 2), style, first);
        algebra_draw_maths(canvas, area, style, second + strlen("; "));
    } else if (!draw_whole(canvas, area, style, text, 0)) {
        write_wrapped(canvas, area, ALIGN_LEFT, style, text);
    }
}

int algebra_maths_rows(enum glyph_tier tier, const char *text, int width)
{
    const struct press gauge = measure(tier, text, 1, true, width);
    const bool is_tall =
        fits_large(&gauge, width) ? gauge.has_fraction : tier == GLYPHS_FULL && strchr(text, ';');
    return is_tall ? MATHS_TALL_ROWS : MATHS_LARGE_ROWS;
}
