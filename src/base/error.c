#include "base/error.h"

#include "base/text.h"
#include "base/utf8.h"

#include <stdarg.h>

void error_set(struct error *error, const char *format, ...)
{
    if (!error)
        return;
    struct error next;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(next.text, sizeof next.text, format, arguments);
    va_end(arguments);
    utf8_make_printable(next.text);
    *error = next;
}
