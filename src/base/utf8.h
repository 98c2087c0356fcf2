/* Reading and measuring UTF-8. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX_BYTES = 4, UTF8_REPLACEMENT = 0xFFFD };

/* Returns the character at *cursor and steps past it. An invalid byte gives UTF8_REPLACEMENT. */
uint32_t utf8_next(const char **cursor);

/* Writes the character and a NUL; returns its length in bytes. */
size_t utf8_encode(uint32_t character, char out[UTF8_MAX_BYTES + 1]);

size_t utf8_length(const char *text);

/* Terminal columns: 0 for a combining mark, 2 for a wide character. */
int utf8_char_width(uint32_t character);
int utf8_width(const char *text);

/* Printable leaves out controls, line separators and the marks that reorder text on screen. */
bool utf8_char_is_printable(uint32_t character);
bool utf8_is_printable(const char *text);

/* Replaces each byte of what is invalid or not printable with '?'. */
void utf8_make_printable(char *text);

bool utf8_is_valid(const char *bytes, size_t size);
