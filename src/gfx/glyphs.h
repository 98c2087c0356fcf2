/* Glyph tiers. Code draws with the full set; what a tier lacks is replaced here. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum glyph_tier {
    GLYPHS_FULL,    /* Braille, part blocks, stars */
    GLYPHS_CONSOLE, /* what the Linux console's fonts have: box lines, shades, arrows, Latin-1 */
    GLYPHS_ASCII,
};

enum { GLYPH_SPELLING_MAX = 4 };

/* Writes the characters that stand for `glyph` in the tier ("pi" for π, "E" for É), and returns
 * how many there are; a combining mark may have none. */
int glyph_spell(enum glyph_tier tier, uint32_t glyph, uint32_t spelling[GLYPH_SPELLING_MAX]);

/* "full", "console" and "ascii". */
const char *glyph_tier_name(enum glyph_tier tier);
bool glyph_tier_parse(const char *name, enum glyph_tier *tier);

/* Lines, blocks and Braille: most of any frame, and one column wide without looking them up. */
static inline bool glyph_is_drawing(uint32_t glyph)
{
    return (glyph >= 0x2500 && glyph < 0x25FD) || (glyph >= 0x2800 && glyph <= 0x28FF);
}
