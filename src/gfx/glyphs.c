#include "gfx/glyphs.h"

#include "base/alloc.h"
#include "base/text.h"
#include "base/utf8.h"

#include <utf8proc.h>

struct stand_in {
    uint32_t glyph;
    uint32_t console; /* 0 where the console does no better than ASCII */
    const char *ascii;
};

/* clang-format off */
static const struct stand_in stand_ins[] = {
    {U'─', U'─', "-"}, {U'│', U'│', "|"}, {U'┌', U'┌', "+"}, {U'┐', U'┐', "+"}, {U'└', U'└', "+"},
    {U'┘', U'┘', "+"}, {U'├', U'├', "+"}, {U'┤', U'┤', "+"}, {U'┬', U'┬', "+"}, {U'┴', U'┴', "+"},
    {U'┼', U'┼', "+"}, {U'╭', U'┌', "+"}, {U'╮', U'┐', "+"}, {U'╰', U'└', "+"}, {U'╯', U'┘', "+"},
    {U'━', 0, "="}, {U'┃', U'│', "|"}, {U'┏', U'┌', "#"}, {U'┓', U'┐', "#"}, {U'┗', U'└', "#"},
    {U'┛', U'┘', "#"}, {U'═', 0, "="}, {U'╌', 0, "-"}, {U'┄', 0, "-"}, {U'╎', 0, ":"},
    {U'┊', 0, ":"}, {U'╱', 0, "/"}, {U'╲', 0, "\\"}, {U'‾', 0, "-"}, {U'▔', 0, "-"},
    {U'█', U'█', "#"}, {U'▓', U'▒', "%"}, {U'▒', U'▒', "%"}, {U'░', U'░', "."}, {U'▀', U'█', "\""},
    {U'▁', 0, "_"}, {U'▂', 0, "_"}, {U'▃', U'░', "."}, {U'▄', U'▒', "="}, {U'▅', U'▒', "="},
    {U'▆', U'█', "#"}, {U'▇', U'█', "#"}, {U'▏', U'░', "."}, {U'▎', U'░', "."}, {U'▍', U'░', "."},
    {U'▌', U'▒', "="}, {U'▋', U'▒', "="}, {U'▊', U'█', "#"}, {U'▉', U'█', "#"}, {U'▐', U'▒', "="},
    {U'★', 0, "*"}, {U'☆', U'·', "."}, {U'✦', 0, "+"}, {U'✓', 0, "v"}, {U'✗', U'×', "x"},
    {U'●', U'●', "O"}, {U'○', 0, "o"}, {U'◉', U'●', "@"}, {U'◎', 0, "O"}, {U'•', U'●', "*"},
    {U'·', U'·', "."}, {U'■', U'■', "#"}, {U'□', 0, "-"}, {U'◆', U'■', "#"}, {U'◇', 0, "o"},
    {U'←', U'←', "<"}, {U'→', U'→', ">"}, {U'↑', U'↑', "^"}, {U'↓', U'↓', "v"}, {U'↔', 0, "<>"},
    {U'↖', 0, "\\"}, {U'↗', 0, "/"}, {U'↘', 0, "\\"}, {U'↙', 0, "/"}, {U'◂', 0, "<"},
    {U'▸', 0, ">"}, {U'◀', 0, "<"}, {U'▶', 0, ">"}, {U'▲', 0, "^"}, {U'▼', 0, "v"},
    {U'▴', 0, "^"}, {U'▾', 0, "v"}, {U'×', U'×', "*"}, {U'÷', U'÷', "/"}, {U'−', 0, "-"},
    {U'±', U'±', "+-"}, {U'π', U'π', "pi"}, {U'≤', U'≤', "<="}, {U'≥', U'≥', ">="},
    {U'≠', 0, "!="}, {U'≈', 0, "~"}, {U'√', 0, "sqrt"}, {U'∞', 0, "..."}, {U'°', U'°', "'"},
    {U'²', U'²', "^2"}, {U'½', U'½', "1/2"}, {U'–', 0, "-"}, {U'—', 0, "-"}, {U'‘', 0, "'"},
    {U'’', 0, "'"}, {U'“', 0, "\""}, {U'”', 0, "\""}, {U'…', 0, "..."}, {U'ß', U'ß', "ss"},
    {U'ø', U'ø', "o"}, {U'Ø', U'Ø', "O"}, {U'æ', U'æ', "ae"}, {U'Æ', U'Æ', "AE"},
    {U'ł', U'ł', "l"}, {U'Ł', U'Ł', "L"},
};
/* clang-format on */

static int spell_ascii(const char *ascii, uint32_t spelling[GLYPH_SPELLING_MAX])
{
    int count = 0;
    for (; ascii[count]; count++)
        spelling[count] = (unsigned char)ascii[count];
    return count;
}

/* For letters in names: the letter without its accents, or '?'. */
static uint32_t base_letter(uint32_t glyph)
{
    utf8proc_int32_t parts[GLYPH_SPELLING_MAX] = {0};
    int boundary = 0;
    const utf8proc_ssize_t count =
        utf8proc_decompose_char((utf8proc_int32_t)glyph, parts, GLYPH_SPELLING_MAX,
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, &boundary);
    return count > 0 && parts[0] >= ' ' && parts[0] < 0x7F ? (uint32_t)parts[0] : '?';
}

int glyph_spell(enum glyph_tier tier, uint32_t glyph, uint32_t spelling[GLYPH_SPELLING_MAX])
{
    spelling[0] = glyph;
    if (tier == GLYPHS_FULL || glyph < 0x7F)
        return 1;
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        if (stand_ins[i].glyph != glyph)
            continue;
        spelling[0] = stand_ins[i].console;
        return tier == GLYPHS_CONSOLE && spelling[0] ? 1
                                                     : spell_ascii(stand_ins[i].ascii, spelling);
    }
    if (utf8_char_width(glyph) == 0)
        return 0;
    /* Latin, Greek and Cyrillic: a console set up for one of them has its letters. */
    if (tier == GLYPHS_ASCII || glyph >= 0x500)
        spelling[0] = base_letter(glyph);
    return 1;
}

const char *glyph_tier_name(enum glyph_tier tier)
{
    static const char *const names[] = {"full", "console", "ascii"};
    return names[tier];
}

bool glyph_tier_parse(const char *name, enum glyph_tier *tier)
{
    for (enum glyph_tier known = GLYPHS_FULL; known <= GLYPHS_ASCII; known++)
        if (text_equal(name, glyph_tier_name(known))) {
            *tier = known;
            return true;
        }
    return false;
}
