#include "term/ansi.h"

enum { MOVE_MAX_BYTES = 32, REPEATS_MAX = 3, PARAMETER_MAX = 10000 };

struct move {
    char bytes[MOVE_MAX_BYTES];
    size_t length;
};

static void add_byte(struct move *move, char byte)
{
    move->bytes[move->length++] = byte;
}

/* A parameter of 1 is the default. */
static void add_parameter(struct move *move, int number)
{
    int unit = 1;
    while (number / unit >= 10)
        unit *= 10;
    for (; number > 1 && unit > 0; unit /= 10)
        add_byte(move, (char)('0' + number / unit % 10));
}

/* `single` is the control character that takes one such step, or 0 if there is none. */
static void add_steps(struct move *move, int count, char final, char single)
{
    if (single && count <= REPEATS_MAX) {
        while (count-- > 0)
            add_byte(move, single);
    } else if (count > 0) {
        add_byte(move, ESC);
        add_byte(move, '[');
        add_parameter(move, count);
        add_byte(move, final);
    }
}

static struct move relative_move(struct place from, struct place to)
{
    struct move move = {.length = 0};
    if (to.y < from.y)
        add_steps(&move, from.y - to.y, 'A', 0);
    else
        add_steps(&move, to.y - from.y, 'B', '\n');
    if (to.x >= from.x)
        add_steps(&move, to.x - from.x, 'C', 0);
    else if (to.x == 0)
        add_byte(&move, '\r');
    else
        add_steps(&move, from.x - to.x, 'D', '\b');
    return move;
}

static struct move absolute_move(struct place to)
{
    struct move move = {{ESC, '['}, 2};
    add_parameter(&move, to.y + 1);
    if (to.x > 0) {
        add_byte(&move, ';');
        add_parameter(&move, to.x + 1);
    }
    add_byte(&move, 'H');
    return move;
}

void ansi_move(const struct place *from, struct place to, struct text *out)
{
    const struct move absolute = absolute_move(to);
    const struct move relative = from ? relative_move(*from, to) : absolute;
    const struct move *shorter = relative.length < absolute.length ? &relative : &absolute;
    text_add_bytes(out, shorter->bytes, shorter->length);
}

struct csi ansi_read(const char *start)
{
    struct csi csi = {.end = start + 2};
    for (int *number = &csi.first; *csi.end >= '0' && *csi.end <= ';'; csi.end++)
        if (*csi.end >= ':')
            number = &csi.second;
        else
            *number = *number % PARAMETER_MAX * 10 + *csi.end - '0';
    csi.first += csi.first == 0;
    csi.second += csi.second == 0;
    csi.final = (char)(*csi.end >= '@' ? *csi.end : 0);
    while (*csi.end && *csi.end++ < '@')
        continue;
    return csi;
}

bool ansi_follow_move(struct place *place, struct csi csi)
{
    switch (csi.final) {
    case 'H':
        *place = (struct place){csi.second - 1, csi.first - 1};
        return true;
    case 'G':
        place->x = csi.first - 1;
        return true;
    case 'd':
        place->y = csi.first - 1;
        return true;
    case 'A':
    case 'B':
        place->y += csi.final == 'A' ? -csi.first : csi.first;
        return true;
    case 'C':
    case 'D':
        place->x += csi.final == 'D' ? -csi.first : csi.first;
        return true;
    default:
        return false;
    }
}
