#include "games/algebra/rules/wide/statement.h"

#include "base/alloc.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum extent algebra_statement_claim(const char *text)
{
    static const char *const claims[] = {
        "no solution", "no real solution", "no real root", "no value", "none", "every", "all ",
        "any ",        "infinite"};
    enum { DENIALS = 5 };
    for (size_t i = 0; i < COUNT_OF(claims) && !strpbrk(text, "=<>"); i++)
        if (strncasecmp(text, claims[i], strlen(claims[i])) == 0)
            return i < DENIALS ? EXTENT_NONE : EXTENT_EVERY;
    return EXTENT_SOME;
}

static bool settle_letter(struct token *token, struct reading_rules rules, char *letters,
                          struct maths_fault *fault)
{
    const char typed = token->letter;
    const size_t count = strlen(letters);
    if (!rules.letters && !rules.keeps_case)
        token->letter = (char)tolower(typed);
    else if (rules.letters && !strchr(letters, typed))
        token->letter = (char)(islower(typed) ? toupper(typed) : tolower(typed));
    if (strchr(letters, token->letter))
        return true;
    if (rules.letters)
        return algebra_maths_fail(fault, token->column, "this problem has no letter %c", typed);
    if (count == LETTERS_MAX)
        return algebra_maths_fail(fault, token->column, "a problem has at most %d letters",
                                  LETTERS_MAX);
    letters[count] = token->letter;
    return true;
}

static bool is_one_of(const struct token *token, const char *kinds)
{
    return token->kind != TOKEN_END && strchr(kinds, token->kind);
}

static bool parse_clause(const struct token **next, struct reading_rules rules,
                         struct statement *statement, struct maths_fault *fault)
{
    struct clause *clause = &statement->clauses[statement->count++];
    *clause = (struct clause){0};
    for (;;) {
        clause->sides[clause->count] = algebra_expression_take(next, &statement->pool, fault);
        if (!clause->sides[clause->count++])
            return false;
        if (!is_one_of(*next, "=<>lg") || rules.is_expression)
            break;
        const struct token *sign = (*next)++;
        if (clause->count == CLAUSE_SIDES_MAX ||
            (clause->count > 1 && (sign->kind == '=' || clause->relations[0] == '=')))
            return algebra_maths_fail(fault, sign->column, "this %s sign is one too many",
                                      sign->kind == '=' ? "equals" : "inequality");
        clause->relations[clause->count - 1] = sign->kind;
    }
    if (is_one_of(*next, ")]}"))
        return algebra_maths_fail(fault, (*next)->column, "this bracket was never opened");
    if (clause->count == 1 && statement->count > 1 && rules.lists_choices &&
        clause[-1].sides[0]->kind == NODE_LETTER)
        *clause = (struct clause){{clause[-1].sides[0], clause->sides[0]}, {'='}, SIDES};
    return clause->count > 1 || rules.is_expression ||
           algebra_maths_fail(fault, (*next)->column,
                              "a line needs an equals sign, or an inequality sign, and two sides");
}

static bool parse_clauses(const char *text, struct reading_rules rules, struct statement *statement,
                          struct maths_fault *fault)
{
    struct tokens tokens;
    if (!algebra_tokens_read(text, DIALECT_WIDE, &tokens, fault))
        return false;
    for (struct token *token = tokens.items; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_LETTER && !settle_letter(token, rules, statement->letters, fault))
            return false;
        if (token->kind == TOKEN_AND && rules.lists_choices)
            token->kind = TOKEN_OR;
    }
    for (const struct token *next = tokens.items;; next++) {
        if (!parse_clause(&next, rules, statement, fault))
            return false;
        if (next->kind == TOKEN_END)
            break;
        if (rules.is_expression || !is_one_of(next, ";|") || statement->count == CLAUSES_MAX ||
            (statement->joiner && statement->joiner != next->kind))
            return algebra_maths_fail(fault, next->column, "the line should end here");
        statement->joiner = next->kind;
    }
    return algebra_tokens_write(&tokens, statement->pool.text) ||
           algebra_maths_fail(fault, 0, "a line is at most %d characters long", EQUATION_MAX_CHARS);
}

/* Where ± stands, and how it is spelt. On a keyboard it is +/-, or +- straight after the =. */
static const char *find_both_signs(const char *text, size_t *length)
{
    const char *equals = strchr(text, '=');
    const char *after = equals ? algebra_maths_skip_spaces(equals + 1) : "";
    const char *keyed = strstr(text, "+/-");
    *length = keyed ? strlen("+/-") : strlen("±");
    return keyed ? keyed : strncmp(after, "+-", 2) == 0 ? after : strstr(text, "±");
}

bool algebra_statement_parse(const char *text, struct reading_rules rules,
                             struct statement *statement, struct maths_fault *fault)
{
    struct equation *pool = &statement->pool;
    memset(statement->letters, 0, sizeof statement->letters);
    text_copy(statement->letters, sizeof statement->letters, rules.letters ? rules.letters : "");
    pool->letter = statement->joiner = 0;
    pool->has_division = pool->has_decimal = false;
    pool->node_count = statement->count = 0;
    statement->claim = rules.is_expression ? EXTENT_SOME : algebra_statement_claim(text);
    if (statement->claim != EXTENT_SOME) {
        text_copy(pool->text, sizeof pool->text,
                  statement->claim == EXTENT_NONE  ? "no solution"
                  : strlen(statement->letters) > 1 ? "infinitely many"
                                                   : "every number");
        return true;
    }
    size_t length = 0;
    const char *signs = rules.lists_choices ? find_both_signs(text, &length) : NULL;
    if (!signs)
        return parse_clauses(text, rules, statement, fault);
    const char *equals = strchr(text, '=');
    const bool leads = equals && algebra_maths_skip_spaces(equals + 1) == signs;
    const int before = (int)(signs - text);
    struct text both = {0};
    text_add(&both, "%.*s%s%s or %.*s-%s", before, text, leads ? "" : "+", signs + length, before,
             text, signs + length);
    const bool parsed = parse_clauses(both.bytes, rules, statement, fault);
    text_free(&both);
    return parsed;
}

static struct quotient whole_of(struct rational factor, uint64_t powers)
{
    return (struct quotient){algebra_polynomial_term(factor, powers),
                             algebra_polynomial_term(rational_whole(1), 0)};
}

struct quotient algebra_statement_value(const struct statement *statement, const struct node *node)
{
    static const char signs[] = {
        [NODE_ADD] = '+', [NODE_SUBTRACT] = '-', [NODE_MULTIPLY] = '*', [NODE_DIVIDE] = '/'};
    node = algebra_node_unwrapped(node);
    if (!node->has_letter)
        return whole_of(node->value.constant, 0);
    if (node->kind == NODE_LETTER)
        return whole_of(
            rational_whole(1),
            powers_of((int)(strchr(statement->letters, node->letter) - statement->letters), 1));
    struct quotient value = algebra_statement_value(statement, node->first);
    if (node->kind == NODE_NEGATE) {
        value.top = algebra_polynomial_scale(&value.top, rational_whole(-1));
        return value;
    }
    const struct quotient other =
        node->kind == NODE_POWER ? value : algebra_statement_value(statement, node->second);
    if (node->kind != NODE_POWER)
        return algebra_quotient_operate(&value, signs[node->kind], &other);
    for (int i = 1; i < node->second->value.constant.top; i++)
        value = algebra_quotient_operate(&value, '*', &other);
    return value;
}

struct quotient algebra_statement_gap(const struct statement *statement,
                                      const struct clause *clause, int index)
{
    const struct quotient left = algebra_statement_value(statement, clause->sides[index]);
    const struct quotient right = algebra_statement_value(statement, clause->sides[index + 1]);
    return algebra_quotient_operate(&left, '-', &right);
}

struct linear algebra_statement_side(const struct statement *line, int index)
{
    const struct polynomial value =
        algebra_statement_value(line, line->clauses[0].sides[index]).top;
    return (struct linear){.slope = algebra_polynomial_factor(&value, powers_of(0, 1)),
                           .constant = algebra_polynomial_factor(&value, 0)};
}

int algebra_node_count_letter(const struct node *node, char letter)
{
    if (!node || !node->has_letter)
        return 0;
    return (node->kind == NODE_LETTER && node->letter == letter) +
           algebra_node_count_letter(node->first, letter) +
           algebra_node_count_letter(node->second, letter);
}

static bool needs_no_times(const struct node *node)
{
    return node->kind == NODE_LETTER || node->kind == NODE_BRACKET ||
           (node->kind == NODE_POWER && needs_no_times(node->first));
}

void algebra_node_write(const struct node *node, char letter, const char *replacement,
                        struct text *out)
{
    static const char *const signs[] = {
        [NODE_NEGATE] = "-",     [NODE_BRACKET] = "(",    [NODE_ROOT] = "sqrt", [NODE_ADD] = " + ",
        [NODE_SUBTRACT] = " - ", [NODE_MULTIPLY] = " * ", [NODE_DIVIDE] = "/",  [NODE_POWER] = "^"};
    if (node->kind == NODE_NUMBER) {
        const struct phrase number = algebra_rational_text(node->value.constant, true);
        text_add(out, strchr(number.text, '/') ? "(%s)" : "%s", number.text);
    } else if (node->kind == NODE_LETTER && node->letter == letter) {
        text_add(out, "(%s)", replacement);
    } else if (node->kind == NODE_LETTER) {
        text_add_bytes(out, &node->letter, 1);
    } else if (!node->second) {
        text_add(out, "%s", signs[node->kind]);
        algebra_node_write(node->first, letter, replacement, out);
        text_add_bytes(out, ")", node->kind == NODE_BRACKET);
    } else {
        algebra_node_write(node->first, letter, replacement, out);
        if (node->kind != NODE_MULTIPLY || node->first->kind == NODE_DIVIDE ||
            !needs_no_times(node->second))
            text_add(out, "%s", signs[node->kind]);
        algebra_node_write(node->second, letter, replacement, out);
    }
}

static void write_wrapped_if(const struct node *node, bool wrapped, struct text *out)
{
    text_add_bytes(out, "(", wrapped);
    algebra_node_write(node, 0, NULL, out);
    text_add_bytes(out, ")", wrapped);
}

static bool starts_with_minus(const struct node *node)
{
    return node->kind == NODE_NEGATE || (node->second && starts_with_minus(node->first));
}

void algebra_node_write_operated(const struct node *side, char sign, const struct node *operand,
                                 struct text *out)
{
    operand = algebra_node_unwrapped(operand);
    side = algebra_node_unwrapped(side);
    if (sign == '*' && node_is_sum(side)) {
        write_wrapped_if(operand, node_is_sum(operand) || operand->kind == NODE_DIVIDE, out);
        write_wrapped_if(side, true, out);
        return;
    }
    write_wrapped_if(side, sign == '/' && (node_is_sum(side) || side->kind == NODE_DIVIDE), out);
    text_add(out, sign == '/' ? "%c" : " %c ", sign);
    write_wrapped_if(operand,
                     sign == '/' ? operand->first != NULL
                                 : node_is_sum(operand) || starts_with_minus(operand),
                     out);
}
