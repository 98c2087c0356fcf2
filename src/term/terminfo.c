#include "term/terminfo.h"

#include <curses.h>
#include <string.h>

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

/* Leaves out delays such as $<50>, which only a terminal on a serial line needed. */
static void append(char controls[CONTROLS_MAX_BYTES], const char *value)
{
    size_t length = strlen(controls);
    if (length + strlen(value) >= CONTROLS_MAX_BYTES)
        return;
    for (; *value; value++) {
        const char *delay_end = value[0] == '$' && value[1] == '<' ? strchr(value, '>') : NULL;
        if (delay_end)
            value = delay_end;
        else
            controls[length++] = *value;
    }
    controls[length] = '\0';
}

static enum colour_depth colour_depth(void)
{
    const int colours = has_colors() ? tigetnum("colors") : 0;
    return colours >= 0x1000000 ? DEPTH_DIRECT
           : colours >= 256     ? DEPTH_256
           : colours >= 8       ? DEPTH_8
                                : DEPTH_NONE;
}

void terminfo_describe(struct abilities *abilities)
{
    abilities->depth = colour_depth();
    abilities->is_ansi = strncmp(capability("cup"), "\033[", 2) == 0;
    abilities->is_xterm_like =
        abilities->is_ansi && *capability("kmous") && strncmp(abilities->name, "linux", 5) != 0;
    append(abilities->enter, capability("smcup"));
    append(abilities->enter, capability("civis"));
    append(abilities->leave, capability("sgr0"));
    if (!*capability("rmcup"))
        append(abilities->leave, capability("clear"));
    append(abilities->leave, capability("cnorm"));
    append(abilities->leave, capability("rmcup"));
}

/* In place, as ncurses offers no way to set a capability. The new value is part of the old. */
static void keep_only(const char *name, const char *parameters)
{
    const char *value = capability(name);
    if (strncmp(value, "\033[%?", 4) == 0 && strstr(value, parameters))
        text_format(tigetstr(name), strlen(value) + 1, "\033[%sm", parameters);
}

void terminfo_simplify_256_colours(void)
{
    keep_only("setaf", "38;5;%p1%d");
    keep_only("setab", "48;5;%p1%d");
}

bool terminfo_has_dim(bool with_colour)
{
    enum { NCV_DIM = 16 };
    const int clashes = tigetnum("ncv");
    return *capability("dim") && !(with_colour && clashes > 0 && (clashes & NCV_DIM));
}
