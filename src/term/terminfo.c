#include "term/terminfo.h"

#include <curses.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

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
    const bool can_set = *capability("setaf") || *capability("setf") || *capability("scp");
    const int colours = can_set ? tigetnum("colors") : 0;
    return colours >= 0x1000000 ? DEPTH_DIRECT
           : colours >= 256     ? DEPTH_256
           : colours >= 8       ? DEPTH_8
                                : DEPTH_NONE;
}

/* False if there is no such description. */
static bool look_up(const char *name, enum colour_depth *depth)
{
    int problem = 0;
    if (setupterm(name, STDOUT_FILENO, &problem) != OK)
        return false;
    *depth = colour_depth();
    del_curterm(cur_term);
    return true;
}

bool terminfo_choose(const char *name, struct abilities *abilities)
{
    static const char substitute[] = "xterm-256color";
    abilities->name_is_substitute = !look_up(name, &abilities->depth);
    text_copy(abilities->name, sizeof abilities->name,
              abilities->name_is_substitute ? substitute : name);
    if (abilities->name_is_substitute)
        return look_up(substitute, &abilities->depth);

    char richer[sizeof abilities->name];
    enum colour_depth depth = DEPTH_NONE;
    text_format(richer, sizeof richer, "%s-256color", name);
    if (abilities->depth != DEPTH_8 || !look_up(richer, &depth))
        return true;
    text_copy(abilities->name, sizeof abilities->name, richer);
    /* PuTTY and xterm give these names by default, and both have long had 256 colours. */
    if (text_equal(name, "xterm") || text_equal(name, "putty"))
        abilities->depth = depth;
    return true;
}

void terminfo_describe(struct abilities *abilities)
{
    abilities->described_depth = has_colors() ? colour_depth() : DEPTH_NONE;
    if (abilities->described_depth == DEPTH_NONE)
        abilities->depth = DEPTH_NONE;
    abilities->takes_any_depth =
        abilities->described_depth == DEPTH_256 && strstr(capability("setaf"), "38;5;%p1%d") &&
        strstr(capability("setab"), "48;5;%p1%d") && strncmp(capability("cup"), "\033[", 2) == 0;
    abilities->is_ansi = strncmp(capability("cup"), "\033[", 2) == 0;
    abilities->is_xterm_like =
        abilities->is_ansi && *capability("kmous") && strncmp(abilities->name, "linux", 5) != 0;
    append(abilities->enter, capability("smcup"));
    append(abilities->enter, capability("civis"));
    append(abilities->leave, capability("sgr0"));
    /* Always, as GNU screen and mosh offer a second screen and then use the only one. */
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

enum { NCV_REVERSE = 4, NCV_DIM = 16 };

static bool clashes_with_colour(int attribute)
{
    const int clashes = tigetnum("ncv");
    return clashes > 0 && (clashes & attribute);
}

bool terminfo_has_dim(bool with_colour)
{
    return *capability("dim") && !(with_colour && clashes_with_colour(NCV_DIM));
}

bool terminfo_treats_papers_alike(void)
{
    return tigetflag("bce") > 0 && !clashes_with_colour(NCV_REVERSE);
}
