#include "store/names.h"

#include "base/alloc.h"
#include "base/text.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

char *name_single_spaced(const char *text)
{
    struct text out = {0};
    bool gap = false;
    for (const char *cursor = text; *cursor;) {
        const char *start = cursor;
        if (utf8proc_category((utf8proc_int32_t)utf8_next(&cursor)) == UTF8PROC_CATEGORY_ZS) {
            gap = out.length > 0;
            continue;
        }
        if (gap)
            text_add(&out, " ");
        text_add_bytes(&out, start, (size_t)(cursor - start));
        gap = false;
    }
    return out.bytes ? out.bytes : alloc_string("");
}

/* Frees `mapped`, which may be NULL. */
static char *with_single_spaces(utf8proc_uint8_t *mapped)
{
    char *spaced = name_single_spaced(mapped ? (const char *)mapped : "");
    free(mapped);
    return spaced;
}

char *name_key(const char *name)
{
    char *key = with_single_spaces(utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name));
    /* A word processor curls the apostrophe that a pupil types straight. */
    static const char curly[] = "’";
    for (char *at = key; (at = strstr(at, curly));) {
        *at++ = '\'';
        const char *rest = at + strlen(curly) - 1;
        memmove(at, rest, strlen(rest) + 1);
    }
    return key;
}

char *name_sort_key(const char *name)
{
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name, 0, &mapped,
                 UTF8PROC_NULLTERM | UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD |
                     UTF8PROC_STRIPMARK);
    return with_single_spaces(mapped);
}

json_t *name_key_json(const char *name)
{
    char *key = name_key(name);
    json_t *value = json_string(key);
    free(key);
    return value;
}

bool name_equal(const char *a, const char *b)
{
    char *key_a = name_key(a);
    char *key_b = name_key(b);
    const bool equal = text_equal(key_a, key_b);
    free(key_a);
    free(key_b);
    return equal;
}

bool name_tidy(const char *typed, char name[NAME_BYTES], struct error *error)
{
    if (!utf8_is_valid(typed, strlen(typed)) || !utf8_is_printable(typed))
        return fail(error, "a name must be printable UTF-8 text, without control characters");
    char *tidy = with_single_spaces(utf8proc_NFC((const utf8proc_uint8_t *)typed));
    char *key = name_key(tidy);
    const bool visible = *key && utf8_width(tidy) > 0;
    const bool fits = utf8_length(tidy) <= NAME_MAX_CHARS;
    text_copy(name, NAME_BYTES, tidy);
    free(key);
    free(tidy);
    if (!visible)
        return fail(error, "a name cannot be empty");
    return fits || fail(error, "a name is at most %d characters long", NAME_MAX_CHARS);
}
