#include "term/sgr.h"

#include <string.h>

enum {
    BASIC_COLOURS = 8,
    SGR_BOLD = 1,
    SGR_DIM = 2,
    SGR_LAST_ATTRIBUTE = 9,
    SGR_NORMAL_WEIGHT = 22,
    SGR_OFF = 20, /* added to an attribute's number */
    SGR_INK = 38,
    SGR_DEFAULT_INK = 39,
    SGR_PAPER = 48,
    SGR_DEFAULT_PAPER = 49,
    WEIGHTS = 1U << SGR_BOLD | 1U << SGR_DIM,
};

static const char *skip_parameter(const char *cursor)
{
    while (*cursor != ';' && *cursor != 'm')
        cursor++;
    return cursor;
}

/* An extended colour goes on for two more parameters (38;5;N) or four (38;2;R;G;B). */
static const char *skip_colour(const char *start, int number)
{
    const char *end = skip_parameter(start);
    if ((number == SGR_INK || number == SGR_PAPER) && start[2] == ';')
        for (int more = end[1] == '5' ? 2 : 4; more > 0 && *end == ';'; more--)
            end = skip_parameter(end + 1);
    return end;
}

/* The N of "38;5;N" or "48;5;N", or -1. */
static int palette_number(const char *start, const char *end)
{
    const size_t prefix = strlen("38;5;");
    if ((size_t)(end - start) <= prefix || start[2] != ';' || start[3] != '5')
        return -1;
    int number = 0;
    for (const char *digit = start + prefix; digit < end; digit++)
        number = number * 10 + *digit - '0';
    return number;
}

static void set_colour(const struct sgr *sgr, char *colour, const char *start, const char *end)
{
    const int number = palette_number(start, end);
    memset(colour, 0, SGR_COLOUR_MAX_BYTES);
    if (number >= 0 && number < BASIC_COLOURS) { /* in the form that every terminal knows */
        colour[0] = *start;
        colour[1] = (char)('0' + number);
    } else if (sgr->shades && number >= SHADE_FIRST) {
        memcpy(colour, start, strlen("38;"));
        memcpy(colour + strlen("38;"), sgr->shades->spellings[number - SHADE_FIRST],
               SHADE_SPELLING_BYTES);
    } else if (end - start < SGR_COLOUR_MAX_BYTES) {
        memcpy(colour, start, (size_t)(end - start));
    }
}

static const char *read_parameter(struct sgr *sgr, const char *start)
{
    struct sgr_state *state = &sgr->wanted;
    int number = 0;
    for (const char *digit = start; *digit >= '0' && *digit <= '9'; digit++)
        number = number * 10 + *digit - '0';
    const int family = number / 10;
    const char *end = skip_colour(start, number);
    if (number == 0)
        memset(state, 0, sizeof *state);
    else if (number <= SGR_LAST_ATTRIBUTE)
        state->attributes |= 1U << number;
    else if (family == 2)
        state->attributes &= ~(number == SGR_NORMAL_WEIGHT ? WEIGHTS : 1U << (number - SGR_OFF));
    else if (family == 3 || family == 9)
        set_colour(sgr, state->ink, start, number == SGR_DEFAULT_INK ? start : end);
    else if (family == 4 || family == 10)
        set_colour(sgr, state->paper, start, number == SGR_DEFAULT_PAPER ? start : end);
    if (number == 0 || number == SGR_DEFAULT_PAPER)
        memcpy(state->paper, sgr->page, sizeof state->paper);
    return end;
}

void sgr_set_page(struct sgr *sgr, int number)
{
    char paper[SGR_COLOUR_MAX_BYTES] = "";
    if (number >= 0)
        text_format(paper, sizeof paper, "48;5;%d", number);
    set_colour(sgr, sgr->page, paper, paper + strlen(paper));
    memcpy(sgr->wanted.paper, sgr->page, sizeof sgr->page);
}

void sgr_read(struct sgr *sgr, const char *parameters)
{
    const char *end = read_parameter(sgr, parameters);
    while (*end != 'm')
        end = read_parameter(sgr, end + 1);
}

static void add_parameter(struct text *out, size_t start, const char *parameter)
{
    if (out->length == start)
        text_add_bytes(out, "\033[", 2);
    else
        text_add_bytes(out, ";", 1);
    text_add_bytes(out, parameter, strlen(parameter));
}

/* xterm misreads a colour with colons in it unless that has a sequence to itself. */
static void add_colour(struct text *out, size_t *start, const char *colour)
{
    if (colour[2] == ':' && out->length > *start) {
        text_add_bytes(out, "m", 1);
        *start = out->length;
    }
    add_parameter(out, *start, colour);
    if (colour[2] == ':') {
        text_add_bytes(out, "m", 1);
        *start = out->length;
    }
}

static void change_attributes(struct sgr_state *shown, const struct sgr_state *wanted,
                              struct text *out, size_t start)
{
    const unsigned dropped = shown->attributes & ~wanted->attributes;
    /* A VT100 can only turn everything off, but a terminal with colour can do better. */
    if (dropped && !(dropped & ~(unsigned)WEIGHTS) && wanted->paper[0]) {
        add_parameter(out, start, "22");
        shown->attributes &= ~(unsigned)WEIGHTS;
    } else if (dropped) {
        add_parameter(out, start, "0");
        memset(shown, 0, sizeof *shown);
    }
    for (unsigned number = 1; number <= SGR_LAST_ATTRIBUTE; number++)
        if (wanted->attributes & ~shown->attributes & 1U << number)
            add_parameter(out, start, (const char[]){(char)('0' + number), '\0'});
    shown->attributes = wanted->attributes;
}

/* A blank shows neither ink nor weight, unless it is reversed or underlined. */
static bool shows_ink(const struct sgr *sgr, bool blank)
{
    return !blank || ((sgr->shown.attributes | sgr->wanted.attributes) & ~(unsigned)WEIGHTS);
}

bool sgr_is_caught_up(const struct sgr *sgr, bool blank)
{
    return shows_ink(sgr, blank)
               ? memcmp(&sgr->shown, &sgr->wanted, sizeof sgr->shown) == 0
               : memcmp(sgr->shown.paper, sgr->wanted.paper, sizeof sgr->shown.paper) == 0;
}

void sgr_catch_up(struct sgr *sgr, bool blank, struct text *out)
{
    if (sgr_is_caught_up(sgr, blank))
        return;
    struct sgr_state *shown = &sgr->shown;
    const struct sgr_state *wanted = &sgr->wanted;
    size_t start = out->length;
    if (shows_ink(sgr, blank)) {
        if (shown->attributes != wanted->attributes)
            change_attributes(shown, wanted, out, start);
        if (memcmp(shown->ink, wanted->ink, sizeof shown->ink) != 0)
            add_colour(out, &start, wanted->ink[0] ? wanted->ink : "39");
        memcpy(shown->ink, wanted->ink, sizeof shown->ink);
    }
    if (memcmp(shown->paper, wanted->paper, sizeof shown->paper) != 0)
        add_colour(out, &start, wanted->paper[0] ? wanted->paper : "49");
    memcpy(shown->paper, wanted->paper, sizeof shown->paper);
    if (out->length > start)
        text_add_bytes(out, "m", 1);
}
