#include "base/text.h"

#include "base/alloc.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Drops a character of which only the first bytes fitted. */
static void end_at_whole_character(char *text, size_t length)
{
    size_t start = length;
    while (start > 0 && ((unsigned char)text[start - 1] & 0xC0) == 0x80)
        start--;
    if (start == 0)
        return;
    const unsigned char lead = (unsigned char)text[--start];
    const size_t needed = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1;
    if (length - start < needed)
        text[start] = '\0';
}

void text_copy(char *out, size_t size, const char *string)
{
    const size_t length = strnlen(string, size - 1);
    const bool cut = string[length] != '\0';
    memmove(out, string, length);
    out[length] = '\0';
    if (cut)
        end_at_whole_character(out, length);
}

void text_vformat(char *out, size_t size, const char *format, va_list arguments)
{
    const int length = vsnprintf(out, size, format, arguments);
    if (length < 0)
        out[0] = '\0';
    else if ((size_t)length >= size)
        end_at_whole_character(out, size - 1);
}

void text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out, size, format, arguments);
    va_end(arguments);
}

void text_append(char *out, size_t size, const char *format, ...)
{
    const size_t length = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(out + length, size - length, format, arguments);
    va_end(arguments);
}

struct phrase phrase_of(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

const char *text_separator(int index, int count)
{
    return index == 0 ? "" : index + 1 < count ? ", " : " and ";
}

const char *text_choice_separator(int index, int count)
{
    return index == 0 ? "" : index + 1 < count ? ", " : " or ";
}

struct phrase text_minutes(int64_t seconds)
{
    enum { S_PER_MINUTE = 60 };
    return phrase_of("%" PRId64 ":%02d", seconds / S_PER_MINUTE, (int)(seconds % S_PER_MINUTE));
}

bool text_equal(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

const char *text_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

struct grouped_number text_grouped(int64_t number)
{
    struct grouped_number grouped = {{0}};
    char plain[sizeof grouped.digits];
    const int length = snprintf(plain, sizeof plain, "%" PRId64, number);
    char *out = grouped.digits;
    for (int i = 0; i < length; i++) {
        if (i > 0 && plain[i - 1] != '-' && (length - i) % 3 == 0)
            *out++ = ',';
        *out++ = plain[i];
    }
    return grouped;
}

/* Lengthens the text by `count` bytes and returns where they go. */
static char *extend(struct text *text, size_t count)
{
    text->bytes = alloc_reserve(text->bytes, &text->capacity, text->length + count + 1, 1);
    text->length += count;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - count;
}

void text_vadd(struct text *text, const char *format, va_list arguments)
{
    char usual[256];
    va_list trial;
    va_copy(trial, arguments);
    const int length = vsnprintf(usual, sizeof usual, format, trial);
    va_end(trial);
    if (length > 0 && (size_t)length < sizeof usual)
        text_add_bytes(text, usual, (size_t)length);
    else if (length > 0)
        vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format, arguments);
}

void text_add(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vadd(text, format, arguments);
    va_end(arguments);
}

void text_add_bytes(struct text *text, const char *bytes, size_t count)
{
    memcpy(extend(text, count), bytes, count);
}

const char *text_string(const struct text *text)
{
    return text->bytes ? text->bytes : "";
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}
