#include "engine/quest.h"

void verdict_give(struct verdict *verdict, enum verdict_kind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    verdict->kind = kind;
    text_vformat(verdict->text, sizeof verdict->text, format, arguments);
    va_end(arguments);
}

void verdict_suspect(struct verdict *verdict, bool fits, const char *slip, const char *format, ...)
{
    if (!fits || text_equal(verdict->slip, slip))
        return;
    va_list arguments;
    va_start(arguments, format);
    verdict->suspects++;
    verdict->slip = slip;
    text_vformat(verdict->slip_text, sizeof verdict->slip_text, format, arguments);
    va_end(arguments);
}

void verdict_tell_slip_now(struct verdict *verdict, struct text *out)
{
    if (verdict->suspects != 1)
        return;
    text_add(out, " %s", verdict->slip_text);
    *verdict->slip_text = '\0';
}
