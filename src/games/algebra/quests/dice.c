#include "games/algebra/quests/dice.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

static int roll_signed(struct rng *rng)
{
    const int number = rng_between(rng, -9, 8);
    return number + (number >= 0);
}

struct dice algebra_roll(struct rng *rng)
{
    struct dice dice;
    dice.a = rng_between(rng, 2, 6);
    dice.b = rng_between(rng, 2, 5);
    dice.b += dice.b >= dice.a;
    dice.c = rng_between(rng, 1, 9);
    dice.d = rng_between(rng, 1, 9);
    dice.x = roll_signed(rng);
    dice.y = roll_signed(rng);
    dice.form = rng_below(rng, 12);
    return dice;
}

struct written algebra_written(const char *format, ...)
{
    struct written out = {0};
    char raw[sizeof out.text];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(raw, sizeof raw, format, arguments);
    va_end(arguments);
    size_t length = 0;
    for (const char *at = raw; *at; at++) {
        const bool starts_number = at == raw || !isdigit((unsigned char)at[-1]);
        out.has_zero |= starts_number && *at == '0' && (at[1] || at < raw + 2 || at[-2] != '=');
        if (*at == '-' && length >= 2 && strchr("+-", out.text[length - 2]) &&
            out.text[length - 1] == ' ')
            out.text[length - 2] = out.text[length - 2] == '+' ? '-' : '+';
        else if (!(starts_number && *at == '1' && (isalpha((unsigned char)at[1]) || at[1] == '(')))
            out.text[length++] = *at;
    }
    return out;
}
