/* Building strings: into fixed buffers, which cut at a whole character, or into growing ones. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void text_copy(char *out, size_t size, const char *string);
void text_format(char *out, size_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void text_vformat(char *out, size_t size, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

/* Adds to the end of what `out` holds. */
void text_append(char *out, size_t size, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* A few words by value: printf("%s", phrase_of("M%d", 2).text). */
struct phrase {
    char text[96];
};
struct phrase phrase_of(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* What comes before an item of a list, counted from 0, so that it reads "1, 2 and 4", or "1, 2 or
 * 4". */
const char *text_separator(int index, int count);
const char *text_choice_separator(int index, int count);

/* Such as "2:05". */
struct phrase text_minutes(int64_t seconds);

/* False if either is NULL. */
bool text_equal(const char *a, const char *b);

/* "s" unless the count is 1. */
const char *text_plural(int64_t count);

/* A number with thousands separators, by value: printf("%s", text_grouped(1250).digits). */
struct grouped_number {
    char digits[32];
};
struct grouped_number text_grouped(int64_t number);

/* A growing string. Zeroed, it is empty. */
struct text {
    char *bytes;
    size_t length, capacity;
};

void text_add(struct text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
void text_vadd(struct text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
void text_add_bytes(struct text *text, const char *bytes, size_t count);

/* Never NULL; valid until the text next changes. */
const char *text_string(const struct text *text);

/* Leaves the text empty and usable. */
void text_free(struct text *text);
