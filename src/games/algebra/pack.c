/* A teacher's file: one equation a line, as it might be pasted from a worksheet. */
#include "games/algebra/algebra.h"

#include "base/alloc.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FAULTS_TOLD = 3, QUOTED_BYTES = 40, LABEL_DIGITS_MAX = 5 };

static bool starts_with_space(const char *text)
{
    return maths_skip_spaces(text) != text;
}

/* Steps over a list's label: 1) 1. 1: (1) a) (a) Q1. or a bullet. A minus is never a bullet. */
static const char *skip_label(const char *line)
{
    const char *at = line;
    const uint32_t first = *at ? utf8_next(&at) : 0;
    if (first == U'•' || first == U'◦' || first == U'▪' || first == U'·' || first == '*')
        return at;
    at = line + (first == '(');
    at += (*at == 'Q' || *at == 'q') && isdigit((unsigned char)at[1]);
    const size_t digits = strspn(at, "0123456789");
    if (digits > LABEL_DIGITS_MAX || (digits == 0 && !isalpha((unsigned char)*at)))
        return line;
    at += digits ? digits : 1;
    if (first != '(' && at[0] == '.' && at[1] == ')')
        at++;
    if (first != '(' && (*at == ')' || *at == ':'))
        return at + 1;
    /* Without the space, 1.5x and (2)x are maths; so is (2) + x. */
    if (*at != (first == '(' ? ')' : '.') || !starts_with_space(at + 1))
        return line;
    const char *rest = maths_skip_spaces(at + 1);
    const char symbol = (char)(*rest ? maths_symbol(utf8_next(&rest)) : 0);
    const bool is_operand =
        symbol && (strchr("+*/=", symbol) || (symbol == '-' && starts_with_space(rest)));
    return first == '(' && is_operand ? line : at + 1;
}

/* Cuts off the comment, and the spaces and punctuation that end a line in a list. */
static void trim_end(char *line)
{
    char *end = line;
    for (const char *at = line; *at && *at != '#';) {
        const char symbol = maths_symbol(utf8_next(&at));
        if (!symbol || !strchr(" .,;", symbol))
            end = line + (at - line);
    }
    *end = '\0';
}

static bool read_problem(const char *text, json_t *problems, struct error *why)
{
    struct equation equation;
    struct route route;
    if (!method_route(text, &equation, &route, why))
        return false;
    json_array_append_new(problems, json_string(equation.text));
    return true;
}

/* Returns how many lines are bad, and describes the first few. */
static int read_lines(char *text, json_t *problems, struct text *faults)
{
    int bad = 0;
    char *next = text;
    for (int number = 1; next && bad + (int)json_array_size(problems) <= LIST_MAX_ROWS; number++) {
        char *line = next;
        next = strchr(line, '\n');
        if (next)
            *next++ = '\0';
        trim_end(line);
        const char *start = maths_skip_spaces(line);
        if (!*start)
            continue;
        const char *problem = maths_skip_spaces(skip_label(start));
        struct error why;
        if (!read_problem(problem, problems, &why) && ++bad <= FAULTS_TOLD) {
            char quoted[QUOTED_BYTES];
            text_copy(quoted, sizeof quoted, problem);
            text_add(faults, "%sline %d (\"%s%s\"): %s", bad > 1 ? "; " : "", number, quoted,
                     text_equal(quoted, problem) ? "" : "...", why.text);
        }
    }
    return bad;
}

json_t *algebra_read_pack(const char *text, struct error *error)
{
    char *copy = alloc_string(text);
    json_t *problems = json_array();
    struct text faults = {0};
    const int bad = read_lines(copy, problems, &faults);
    const int count = bad + (int)json_array_size(problems);
    if (bad > FAULTS_TOLD)
        text_add(&faults, "; and %d more", bad - FAULTS_TOLD);
    if (count > LIST_MAX_ROWS)
        error_set(error, "a pack holds at most %s problems", text_grouped(LIST_MAX_ROWS).digits);
    else if (bad > 0)
        error_set(error, "%s. Mend each, or start it with # to skip it", text_string(&faults));
    else if (count == 0)
        error_set(error, "there are no problems in it: write one a line, such as 2x + 3 = 11");
    text_free(&faults);
    free(copy);
    if (bad == 0 && count > 0 && count <= LIST_MAX_ROWS)
        return problems;
    json_decref(problems);
    return NULL;
}
