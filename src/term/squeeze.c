#include "term/squeeze.h"

#include "base/utf8.h"
#include "gfx/glyphs.h"

enum { SHIFT_IN = 0x0F };

static bool is_at_end_of_gap(const struct squeeze *squeeze)
{
    return squeeze->is_placed && squeeze->shown.y == squeeze->wanted.y &&
           squeeze->shown.x + squeeze->gap_length == squeeze->wanted.x;
}

static void bring_cursor(struct squeeze *squeeze, struct text *out)
{
    if (squeeze->is_lost)
        return;
    if (!is_at_end_of_gap(squeeze)) {
        ansi_move(squeeze->is_placed ? &squeeze->shown : NULL, squeeze->wanted, out);
    } else if (squeeze->gap_length > 0) {
        text_add_bytes(out, squeeze->gap, (size_t)squeeze->gap_length);
    }
    squeeze->shown = squeeze->wanted;
    squeeze->is_placed = true;
    squeeze->gap_length = 0;
}

static void pass_on(struct squeeze *squeeze, const char *start, const char *end, bool blank,
                    struct text *out)
{
    bring_cursor(squeeze, out);
    sgr_catch_up(&squeeze->sgr, blank, out);
    text_add_bytes(out, start, (size_t)(end - start));
}

/* After a sequence that may have moved anything, as scrolling does. */
static void lose_track(struct squeeze *squeeze, struct changes *changes)
{
    squeeze->is_lost = true;
    squeeze->is_placed = false;
    changes->cells = NULL;
}

static const char *take_csi(struct squeeze *squeeze, const char *start, struct changes *changes,
                            struct text *out)
{
    const struct csi csi = ansi_read(start);
    if (csi.final == 'H')
        squeeze->is_lost = false;
    if (csi.final == 'm') {
        sgr_read(&squeeze->sgr, start + 2);
    } else if (squeeze->is_lost || !ansi_follow_move(&squeeze->wanted, csi)) {
        pass_on(squeeze, start, csi.end, true, out);
        if (csi.final == 'J')
            changes->cells = NULL;
        else if (csi.final != 'X' && csi.final != 'K')
            lose_track(squeeze, changes);
    }
    return csi.end;
}

static bool is_unchanged(const struct changes *changes, struct place at)
{
    return changes->cells && at.x < changes->width && at.y < changes->height &&
           !changes->cells[at.y * changes->width + at.x];
}

static void leave_out(struct squeeze *squeeze, char first_byte)
{
    const bool is_cheap =
        (unsigned char)first_byte < 0x80 && sgr_is_caught_up(&squeeze->sgr, first_byte == ' ');
    if (is_cheap && is_at_end_of_gap(squeeze) && squeeze->gap_length < SQUEEZE_GAP_MAX_BYTES)
        squeeze->gap[squeeze->gap_length++] = first_byte;
}

static int next_width(const char **cursor)
{
    const uint32_t glyph = utf8_next(cursor);
    return glyph < 0x7F || glyph_is_drawing(glyph) ? 1 : utf8_char_width(glyph);
}

/* Takes one character, with its combining marks or its repeats. */
static const char *take_character(struct squeeze *squeeze, const char *start,
                                  const struct changes *changes, struct text *out)
{
    const char *end = start;
    int width = next_width(&end);
    bool is_simple = width == 1;
    for (const char *next = end; (unsigned char)*next >= 0x80; end = next, is_simple = false)
        if (next_width(&next) != 0)
            break;
    if ((unsigned char)*start < 0x80 && ansi_is_csi(end) && ansi_read(end).final == 'b') {
        width += ansi_read(end).first;
        end = ansi_read(end).end;
        is_simple = false;
    }

    if (is_simple && !squeeze->is_lost && is_unchanged(changes, squeeze->wanted)) {
        leave_out(squeeze, *start);
    } else {
        pass_on(squeeze, start, end, is_simple && *start == ' ', out);
        squeeze->shown.x += width;
        /* Terminals differ over wide characters and marks, and in the last column. */
        squeeze->is_placed = is_simple && !squeeze->is_lost && squeeze->shown.x < changes->width;
    }
    squeeze->wanted.x += width;
    if (squeeze->wanted.x >= changes->width && squeeze->wanted.y + 1 < changes->height)
        squeeze->wanted = (struct place){0, squeeze->wanted.y + 1};
    return end;
}

static const char *take_control(struct squeeze *squeeze, const char *start, struct changes *changes,
                                struct text *out)
{
    const char *end = start + 1;
    if (!squeeze->is_lost && (*start == '\r' || *start == '\b')) {
        squeeze->wanted.x = *start == '\r' ? 0 : squeeze->wanted.x - 1;
        return end;
    }
    while (*start == ESC && *end >= ' ' && *end < '0')
        end++;
    end += *start == ESC && *end;
    pass_on(squeeze, start, end, true, out);
    lose_track(squeeze, changes);
    return end;
}

void squeeze_frame(struct squeeze *squeeze, const char *bytes, struct changes changes,
                   struct text *out)
{
    squeeze->is_placed = false; /* so that one misplaced character spoils no later frame */
    while (*bytes) {
        /* The line-drawing character set is never entered, so it need not be left. */
        if (bytes[0] == SHIFT_IN)
            bytes++;
        else if (bytes[0] == ESC && bytes[1] == '(' && bytes[2] == 'B')
            bytes += 3;
        else if (ansi_is_csi(bytes))
            bytes = take_csi(squeeze, bytes, &changes, out);
        else if ((unsigned char)bytes[0] < ' ')
            bytes = take_control(squeeze, bytes, &changes, out);
        else
            bytes = take_character(squeeze, bytes, &changes, out);
    }
}
