#include "store/names.h"

#include "base/alloc.h"
#include "base/text.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* Frees `mapped`, which may be NULL, and returns it with single plain spaces between its words. */
static char *with_single_spaces(utf8proc_uint8_t *mapped)
{
    struct text out = {0};
    bool gap = false;
    for (const char *cursor = (const char *)mapped; cursor && *cursor;) {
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
    free(mapped);
    return out.bytes ? out.bytes : alloc_string("");
}

char *name_key(const char *name)
{
    return with_single_spaces(utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name));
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
